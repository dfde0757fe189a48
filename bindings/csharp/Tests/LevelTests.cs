// Levels, places, doors, rooms that lock, and sleep.

using System;
using System.Diagnostics;
using System.Linq;

namespace Stockade.Tests
{
    internal static class LevelTests
    {
        public static void TheDungeonEndsAsTheCExampleDoes()
        {
            using var example = Process.Start(new ProcessStartInfo("build/examples/dungeon") { RedirectStandardOutput = true, UseShellExecute = false });
            string inC = example.StandardOutput.ReadToEnd().TrimEnd().Split('\n').Last();
            using var world = StockadeWorld.FromContent(Scene.CryptFile, out DefId crypt, seed: 1);
            world.StartEncounter(crypt);
            while (world.Info is { Outcome: OutcomeKind.Running, Tick: < 36000 })
            {
                world.Step();
                world.Poll();
                world.WalkTheKnight();
            }

            Assert.Sequence(Outcomes(world), OutcomeKind.Won, OutcomeKind.Won, OutcomeKind.Won);
            Assert.Equal(inC, FormattableString.Invariant($"tick {world.Info.Tick} hash {world.StateHash():x16} outcome won"));
        }

        public static void ALevelBringsItsGridTilesAndTerrainAndTakesThemAway()
        {
            using var world = new StockadeWorld();
            LevelDef grid = world.Defs.NewLevel();
            (grid.TileSize, grid.Origin, grid.Width) = ((10, 20), (100, 200), 5);
            DefId level = world.Defs.Define("cell", grid), wall = world.Defs.Define("wall", world.Defs.NewTile()), altar = NewPlace(world, "altar");
            var wedge = new TerrainItem { Kind = TerrainKind.Piece, Shape = ShapeKind.Polygon, CornerCount = 3, Place = altar };
            world.Defs.SetTiles(level, new[] { new TileFill(wall, 2, 1) });
            world.Defs.SetTerrain(level, new[] { TerrainItem.NewMarker(altar, (5, 6)), wedge }, new Vec2[] { (0, 0), (30, 0), (0, 30) });
            Assert.True(world.Level.Info.Level.IsNull && world.Defs.GetLevel(level).Width == 5 && world.Defs.GetPlace(altar).Flags == PlaceFlags.None);

            world.Level.Load(level);
            Assert.Equal((level, 20f), (world.Level.Info.Level, world.Level.Info.TileSize.Y));
            Assert.Near((125, 230), world.Tiles.Poll().ToArray().Single().Position);
            TerrainItem[] named = world.Level.ListPlace(altar).ToArray();
            Assert.Sequence(named.Select(item => item.Flags), TerrainFlags.Level, TerrainFlags.Level);
            Assert.Near((5, 6), named.Single(item => item.Kind == TerrainKind.Marker).Position);
            Assert.Near((10, 10), named.Single(item => item.Kind == TerrainKind.Piece).Position);

            world.Level.Load(default);
            Assert.True(world.Tiles.Poll().ToArray().Single().Kind.IsNull && world.Level.ListPlace(altar).IsEmpty);
        }

        public static void ADoorBlocksWhileItIsShutAndItsEventsNameIt()
        {
            using var world = new StockadeWorld();
            DefId gate = NewPlace(world, "gate");
            TerrainId door = world.Terrain.Add(TerrainItem.NewDoor(gate, (100, 0), (10, 50), TerrainFlags.Shut));
            TerrainId zone = world.Terrain.Add(TerrainItem.NewZone(gate, (50, 0), (10, 50)));
            Assert.False(world.Queries.InSight((0, 0), (200, 0)));
            Assert.True(world.Level.SetDoor(door, shut: false) && world.Queries.InSight((0, 0), (200, 0)));
            Assert.Equal(1, world.Level.SetDoors(new[] { door }, shut: true).Applied);
            Assert.Refused(Status.Invalid, "is no door", () => world.Level.SetDoor(zone, shut: true));
            Assert.Sequence(
                world.Poll().ToArray().Select(moved => (moved.Kind, moved.Terrain, moved.Place, moved.Cell.HasValue)),
                (EventKind.DoorOpened, door, gate, false),
                (EventKind.DoorShut, door, gate, false));
            Assert.True(world.Terrain.Remove(door) && !world.Level.SetDoor(door, shut: false));
        }

        public static void ARoomWaitsLocksAndLetsGoWhenItIsStopped()
        {
            using StockadeWorld world = Scene.NewWorld();
            DefId den = NewPlace(world, "den"), nest = NewPlace(world, "nest");
            world.Terrain.Add(new[] { TerrainItem.NewZone(den, (400, 0), (200, 100)), TerrainItem.NewMarker(nest, (500, 50)) });
            TerrainId door = world.Terrain.Add(new TerrainItem { Kind = TerrainKind.Door, Position = (-900, 0), Radius = 10, Zone = den });
            EncounterDef room = world.Defs.NewEncounter(), whole = room;
            (room.Zone, room.Win, whole.Win) = (den, GoalFlags.EnemiesDead, GoalFlags.EncountersWon);
            DefId fight = world.Defs.Define("fight", room), all = world.Defs.Define("all", whole);
            world.Defs.SetGroups(fight, new[] { new SpawnGroup { Spawn = world.Def(DefKind.Actor, "dummy"), Count = 1, At = nest, Flags = GroupFlags.Asleep } });
            world.Defs.SetEncounters(all, new[] { fight });
            ActorId ship = world.Spawn("ship");
            world.StartEncounter(all);
            world.Run(2);
            ActorId sleeper = world.Actors.First(TeamSet.All, ActorFlags.Asleep);
            Assert.Sequence(Outcomes(world), OutcomeKind.Waiting);
            Assert.Near((500, 50), world.Actors[sleeper].Position);

            world.Actors.Teleport(ship, (300, 0));
            Assert.Equal(den, world.Run(1, EventKind.ZoneEntered).Single().Place);
            Assert.Sequence(Outcomes(world), OutcomeKind.Running);
            Assert.True(world.Terrain[door].Flags == TerrainFlags.Locked && !world.Actors[sleeper].IsAsleep);

            world.Level.StopEncounter(fight);
            Assert.True(world.Level.ListEncounters().IsEmpty && !world.Terrain[door].Alive);
        }

        public static void ASleeperStandsStillUntilItIsWokenAndKeepsItsOtherFlags()
        {
            using StockadeWorld world = Scene.NewWorld();
            ActorId bat = world.Actors.Spawn(new Actor(world.Def(DefKind.Actor, "chaser"), (0, 0)) { Flags = ActorFlags.Flyer });
            world.Spawn("ship", 500);
            Assert.True(world.Actors.SetAsleep(bat, true));
            world.Run(10);
            Assert.True(world.Actors[bat] is { IsAsleep: true, Flags: ActorFlags.Flyer | ActorFlags.Asleep, Position: { X: 0 } });
            Assert.True(world.Actors.SetAsleep(bat, false));
            world.Run(10);
            Assert.True(world.Actors[bat] is { Flags: ActorFlags.Flyer, Position: { X: > 1 } });
            Assert.True(world.Actors.Remove(bat) && !world.Actors.SetAsleep(bat, true));
        }

        private static DefId NewPlace(StockadeWorld world, string name) => world.Defs.Define(name, world.Defs.NewPlace());

        private static OutcomeKind[] Outcomes(StockadeWorld world) => world.Level.ListEncounters().ToArray().Select(room => room.Outcome).ToArray();
    }
}
