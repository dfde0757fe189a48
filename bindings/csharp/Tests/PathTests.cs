// Routes, reach, free points and fields, and actors who follow them.

using System;
using System.Linq;

namespace Stockade.Tests
{
    internal static class PathTests
    {
        // Six cells, straight through the doorway.
        private static readonly PathQuery StraightIn = new PathQuery((144, -80), Vault.Middle, 10);

        // Three cells along the outside, two through the doorway, and three back.
        private static readonly PathQuery DoublingBack = new PathQuery((48, -16), (48, 48), 10);

        public static void ARouteHasTheLengthAndCostOfItsCells()
        {
            using StockadeWorld world = NewVault(out _);
            PathQuery[] queries = { StraightIn, DoublingBack, new PathQuery(DoublingBack.From, DoublingBack.To, 10, PathFlags.Flyer) };
            var routes = new MeasuredPath[3];
            world.Paths.Measure(queries, routes);
            Assert.Sequence(routes.Select(route => route.Cost), 6 * 32, 8 * 32, 2 * 32);
            Assert.Sequence(routes.Select(route => (route.Reached, route.End)), queries.Select(query => (true, query.To)).ToArray());
            Assert.Equal((6 * 32f, 2, 2 * 32f), (routes[0].Length, routes[0].Waypoints, routes[2].Length));
            Assert.Equal(routes[1], world.Paths.Measure(DoublingBack));
        }

        public static void WaypointsComeQueryByQueryAndTheBufferGrows()
        {
            using StockadeWorld world = NewVault(out _);
            PathWaypoint[] waypoints = world.Paths.Find(Enumerable.Repeat(StraightIn, 50).ToArray(), new RowBuffer<PathWaypoint>(1)).ToArray();
            Assert.Sequence(waypoints.Select(waypoint => waypoint.Query), Enumerable.Range(0, 100).Select(index => index / 2).ToArray());
            Assert.Sequence(waypoints.Skip(98).Select(waypoint => (waypoint.Position, waypoint.Distance)), (StraightIn.From, 0), (StraightIn.To, 6 * 32));
            Assert.True(world.Paths.Find(DoublingBack).ToArray().Any(waypoint => waypoint.Position.X > 128), "a route by the doorway");
            Assert.Equal(0, world.Paths.Find(ReadOnlySpan<PathQuery>.Empty).Length);
        }

        public static void AShortSpanGetsACountAndNoWaypoint()
        {
            using StockadeWorld world = NewVault(out _);
            var waypoints = new PathWaypoint[2];
            Assert.True(!world.Paths.TryFind(new[] { StraightIn, StraightIn }, waypoints, out int count) && count == 4);
            Assert.Sequence(waypoints, default, default);
            Assert.True(world.Paths.TryFind(new[] { StraightIn }, waypoints, out count) && count == 2 && waypoints[1].Position == Vault.Middle);
        }

        public static void AShutDoorOrTooGreatASizeCutsARouteShort()
        {
            using StockadeWorld world = NewVault(out TerrainId door);
            var answers = new bool[2];
            world.Paths.CanReach(new[] { StraightIn, new PathQuery(StraightIn.From, StraightIn.To, 20) }, answers);
            Assert.Sequence(answers, true, false);
            Assert.True(world.Paths.CanReach(StraightIn));
            world.Level.SetDoor(door, shut: true);
            MeasuredPath route = world.Paths.Measure(new PathQuery((144, -80), (144, 48), 10));
            Assert.False(route.Reached || world.Paths.CanReach(StraightIn));
            Assert.Near((144, -10), route.End, 0.5);
        }

        public static void APointInAPitIsMovedOutOfItsNearerSideUnlessItFlies()
        {
            using StockadeWorld world = NewVault(out _);
            Vec2[] points = { (80, 4), (80, 28) };
            world.Paths.NearestFree(points, 10, points);
            Assert.Near((80, -10), points[0], 0.5);
            Assert.Near((80, 42), points[1], 0.5);
            Assert.Near((80, -5), world.Paths.NearestFree((80, 4), 5), 0.5);
            Assert.Equal(new Vec2(80, 4), world.Paths.NearestFree((80, 4), 10, PathFlags.Flyer));
        }

        public static void AFieldLeadsToTheTeamThatIsAskedFor()
        {
            using StockadeWorld world = NewVault(out TerrainId door);
            (TeamSet players, var samples) = (TeamSet.Of(0), new FlowSample[3]);
            ActorId ship = world.Actors.First(players);
            world.Paths.Flow(new Vec2[] { (48, 112), (48, -16), (48, 16) }, players, 10, samples);
            Assert.Sequence(samples.Select(it => (it.Kind, it.Target, it.Cost)), (FlowKind.Clear, ship, 3 * 32), (FlowKind.Route, ship, 7 * 32), default);
            Assert.Near((1, 0), samples[0].Direction);
            Assert.Equal(FlowKind.None, world.Paths.Flow((48, 112), TeamSet.Of(1), 10).Kind);
            Assert.Equal(4 * 32, world.Paths.Flow((16, 112), players, 10, PathFlags.Flyer).Cost);
            world.Level.SetDoor(door, shut: true);
            Assert.Equal(FlowKind.CutOff, world.Paths.Flow((48, -16), players, 10).Kind);
        }

        public static void AChaserFindsTheDoorOnlyWithPaths()
        {
            Assert.True(GetsOut(WorldFlags.Paths, ActorFlags.None));
            Assert.False(GetsOut(WorldFlags.None, ActorFlags.None));
            Assert.False(GetsOut(WorldFlags.Paths, ActorFlags.NoPaths));

            static bool GetsOut(WorldFlags flags, ActorFlags own)
            {
                WorldDef def = WorldDef.Default;
                def.Flags = flags;
                using var world = StockadeWorld.FromContent(Scene.Bytes, def, out _);
                Vault.Build(world, Vault.Behind);
                ActorId chaser = world.Actors.Spawn(new Actor(world.Def(DefKind.Actor, "chaser"), Vault.Middle) { Flags = own });
                world.Run(720);
                return Vault.IsBehind(world.Actors[chaser].Position);
            }
        }

        public static void ABadRowOrTooFewResultsThrows()
        {
            using StockadeWorld world = NewVault(out _);
            PathQuery[] queries = { StraightIn, new PathQuery(default, default, -1) };
            var routes = new MeasuredPath[2];
            Assert.Equal(1, Assert.Refused(Status.Invalid, "radius", () => world.Paths.Measure(queries, routes)).Row);
            Assert.Sequence(routes, default, default);
            Assert.Refused(Status.Invalid, "teams", () => world.Paths.Flow(Vault.Middle, default, 10));
            Assert.Throws<ArgumentException>(() => world.Paths.Measure(queries, new MeasuredPath[1]));
            Assert.Throws<ArgumentException>(() => world.Paths.CanReach(queries, new bool[1]));
            Assert.Throws<ArgumentException>(() => world.Paths.NearestFree(new Vec2[2], 10, new Vec2[1]));
            Assert.Throws<ArgumentException>(() => world.Paths.Flow(new Vec2[2], TeamSet.All, 10, new FlowSample[1]));
        }

        public static void QuestionsMakeNoGarbage()
        {
            using StockadeWorld world = NewVault(out _);
            var buffer = new RowBuffer<PathWaypoint>();
            Action ask = () =>
            {
                world.Paths.Measure(DoublingBack);
                world.Paths.Find(DoublingBack, buffer);
                world.Paths.CanReach(DoublingBack);
                world.Paths.NearestFree((80, 4), 10);
                world.Paths.Flow(Vault.Behind, TeamSet.All, 10);
            };
            ask();
            Assert.Equal(0, Assert.BytesAllocatedBy(ask));
        }

        private static StockadeWorld NewVault(out TerrainId door)
        {
            StockadeWorld world = Scene.NewWorld();
            door = Vault.Build(world, Vault.Middle);
            return world;
        }
    }
}
