// The components' switch, settings and opt-out for paths, and the questions with Unity's vectors.

using System.Text;
using Stockade.Unity;
using UnityEngine;
using UnityStandIns;
using static Stockade.Tests.UnityScene;

namespace Stockade.Tests
{
    internal static class UnityPathTests
    {
        private const string Tuned = @"{ ""version"": 1,
          ""world"": { ""seed"": 9, ""physics"": false, ""paths"": true, ""path_cell"": 24, ""path_reach"": 64, ""path_interval"": 1 } }";

        public static void TheContentsSettingsStandUntilTheWorldsOwnAreSet()
        {
            WorldBehaviour host = Add<WorldBehaviour>();
            host.Content = EncounterAsset.FromBytes(Encoding.UTF8.GetBytes(Tuned));
            const WorldFlags Both = WorldFlags.Paths | WorldFlags.NoPhysics;
            Assert.Equal((Both, 24, 64, 1), SettingsOf(host));
            (host.Paths, host.PathCell, host.PathReach, host.PathInterval) = (true, 16, 100, 0.5f);
            host.Restart();
            Assert.Equal((Both, 16, 100, 0.5f), SettingsOf(host));
            Assert.Equal(9u, host.World.Settings.Seed);
        }

        public static void AWorldWithNoContentTakesTheSettingsAndKeepsThemOverADomainReload()
        {
            WorldBehaviour host = Add<WorldBehaviour>();
            Assert.Equal((WorldFlags.None, 0, 0, 0), SettingsOf(host));
            (host.Paths, host.PathCell, host.PathReach, host.PathInterval) = (true, 16, 100, 0.5f);
            Engine.Frames(1);
            Engine.Reload();
            Engine.Frames(1);
            Assert.Equal((WorldFlags.Paths, 16, 100, 0.5f), SettingsOf(host));
        }

        public static void ABadSettingIsLoggedOnceAndNeverReplacesAGoodWorld()
        {
            WorldBehaviour broken = AddWorld(), good = AddWorld();
            broken.PathReach = Limits.MaxPathReach + 1;
            Engine.Frames(5);
            Assert.Logged("path_reach");
            Assert.False(broken.enabled || broken.IsRunning);

            good.PathInterval = -1;
            Assert.Refused(Status.Invalid, "path_interval", good.Restart);
            Assert.True(good.World.Info.Tick > 0);
        }

        public static void AChasersTransformLeavesByTheDoorUnlessItOptsOut()
        {
            WorldBehaviour host = AddWorld();
            (host.Paths, host.Space.PixelsPerUnit) = (true, 1);
            Vault.Build(host.World, Vault.Behind);
            ActorBehaviour clever = AddActor("chaser", Vault.Middle.X, Vault.Middle.Y - 32), dull = AddActor("chaser", Vault.Middle.X, Vault.Middle.Y);
            dull.NoPaths = true;
            Engine.Frames(120, seconds: 0.1f);
            Assert.True(Vault.IsBehind(host.Space.ToWorld(clever.transform.position)));
            Assert.False(Vault.IsBehind(host.Space.ToWorld(dull.transform.position)));
        }

        public static void AnAdoptedActorOptsOutAndKeepsItsOtherFlags()
        {
            AddWorld(startsEncounter: true).Paths = true;
            ActorBehaviour boss = AddActor("boss");
            (boss.AdoptsExisting, boss.NoPaths) = (true, true);
            Engine.Frames(1);
            Assert.True(boss.TryGet(out Actor actor));
            Assert.Equal(ActorFlags.Boss | ActorFlags.NoPaths, actor.Flags);
        }

        public static void AnArchetypesOwnOptOutStands()
        {
            AddWorld().Content.Json = new TextAsset(Scene.Json.Replace("\"steering\"", "\"paths\": false, \"steering\""));
            ActorBehaviour chaser = AddActor("chaser");
            Engine.Frames(1);
            Assert.True(chaser.TryGet(out Actor actor));
            Assert.Equal(ActorFlags.NoPaths, actor.Flags);
        }

        public static void UnitysVectorsAreAccepted()
        {
            using StockadeWorld world = Scene.NewWorld();
            Vault.Build(world, Vault.Middle);
            Vector2 outside = new Vector2(48, -16), inside = new Vector2(48, 48), inPit = new Vector2(80, 4);
            Assert.Equal((8 * 32, 2 * 32), (world.Paths.Measure(outside, inside, 10).Cost, world.Paths.Measure(outside, inside, 10, PathFlags.Flyer).Cost));
            Assert.Equal(inside.ToVec2(), world.Paths.Find(outside, inside, 10, PathFlags.Flyer)[1].Position);
            Assert.True(!world.Paths.CanReach(outside, inside, 20) && world.Paths.CanReach(outside, inside, 20, PathFlags.Flyer));
            Assert.Near((80, -10), world.Paths.NearestFree(inPit, 10).ToVec2(), 0.5);
            Assert.Equal(7 * 32, world.Paths.Flow(outside, TeamSet.Of(0), 10).Cost);
        }

        private static (WorldFlags, float, int, float) SettingsOf(WorldBehaviour host)
        {
            WorldDef def = host.World.Settings;
            return (def.Flags, def.PathCell, def.PathReach, def.PathInterval);
        }
    }
}
