// What the components make of rooms, tiles, markers, zones and doors.

using System;
using System.Collections.Generic;
using System.Linq;
using Stockade.Unity;
using UnityEngine;
using UnityStandIns;
using static Stockade.Tests.UnityScene;

namespace Stockade.Tests
{
    internal static class UnityLevelTests
    {
        public static void EachRoomRaisesZoneWonAndOnlyTheWholeDungeonRaisesWon()
        {
            WorldBehaviour host = AddCrypt();
            (List<string> zones, Func<int> wins) = (Record(host.ZoneWon), Count(host.Won));
            host.BeforeTick += () => host.World.WalkTheKnight();
            Engine.Frames(600, seconds: 0.1f);
            Assert.Sequence(zones, "hall", "ossuary", "tomb");
            Assert.Equal(1, wins());
        }

        public static void ADeathInARoomRaisesLostOnce()
        {
            WorldBehaviour host = AddCrypt();
            Func<int> losses = Count(host.Lost);
            Engine.Frames(1);
            ActorId knight = host.World.Actors.First(TeamSet.All, ActorFlags.Player);
            host.World.Actors.Teleport(knight, (400, 208));
            Engine.Frames(5);
            host.World.Actors.Change(new Actor(knight) { Hp = 0 });
            Engine.Frames(5);
            Assert.Equal((OutcomeKind.Lost, 1), (host.World.Level.ListEncounters()[0].Outcome, losses()));
        }

        public static void ATileRaisesTileBrokenAndNotTerrainBroken()
        {
            WorldBehaviour host = AddCrypt();
            host.Space.PixelsPerUnit = 32;
            (List<Vector3> tiles, List<Vector3> terrain) = (Record(host.TileBroken), Record(host.TerrainBroken));
            Engine.Frames(1);
            host.World.Tiles.Damage(10, 3, 20);
            Engine.Frames(1);
            AssertAt(tiles.Single(), 10.5f, 3.5f, 0);
            Assert.Equal(0, terrain.Count);
        }

        public static void TheRendererDrawsShutDoorsByTheirNameAndNoMarkerOrZone()
        {
            WorldBehaviour host = AddCrypt();
            Material iron = NewMaterial(), plain = NewMaterial();
            InstancedRenderer drawing = Add<InstancedRenderer>();
            drawing.Looks.Add(new Look { Layers = LookLayers.Obstacles, Archetype = "gate", Mesh = new Mesh(), Material = iron });
            drawing.Looks.Add(new Look { Layers = LookLayers.Obstacles | LookLayers.Pillars | LookLayers.Hazards, Mesh = new Mesh(), Material = plain });
            Engine.Frames(2);
            Assert.Equal(0, Engine.Drawn.Count);

            DefId gate = host.World.Def(DefKind.Place, "gate");
            host.World.Level.SetDoor(host.World.Level.ListPlace(gate)[0].Id, shut: true);
            host.World.Terrain.Add(new TerrainItem { Kind = TerrainKind.Pillar, Place = gate, Radius = 5, Hp = 1 });
            Engine.Frames(1);
            Assert.Sequence(Engine.Drawn.Select(drawn => drawn.With.material), iron, plain);
        }

        private static WorldBehaviour AddCrypt()
        {
            WorldBehaviour host = AddWorld(startsEncounter: true);
            (host.Content, host.Seed) = (EncounterAsset.FromBytes(Scene.CryptFile), 1);
            return host;
        }
    }
}
