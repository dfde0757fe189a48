// The clock, events, render rows and the frame loop, and that a warm frame makes no garbage.

using System;
using System.Collections.Generic;
using System.Linq;

namespace Stockade.Tests
{
    internal static class FrameTests
    {
        public static void AThousandWarmFramesOfTheBossFightAllocateNothing()
        {
            using var world = StockadeWorld.FromContent(Scene.BossFile, out DefId fight, seed: 1);
            world.StartEncounter(fight);
            world.Reserve(events: 8192, rows: 8192);
            ActorId ship = world.Actors.List(TeamSet.All, ActorFlags.Player)[0];
            var nearby = new RowBuffer<Found>(8);
            int events = 0, rows = 0;
            void Frame()
            {
                Due due = world.AddTime(1 / 60.0);
                for (int tick = 0; tick < due.Ticks; tick++)
                {
                    world.Actors.Push(ship, (0, 0));
                    world.Step();
                    foreach (ref readonly WorldEvent happened in world.Poll())
                    {
                        events += happened.Kind == EventKind.Hit && world.Actors.TryGet(happened.Target, out _) ? 1 : 0;
                    }
                }

                world.Queries.Find(new Query { Teams = TeamSet.Of(1), Limit = 8, Position = world.Actors[ship].Position }, nearby);
                world.Defs.TryFind(DefKind.Actor, "warden", out _);
                rows += world.Render(due.Alpha).Length;
            }

            Action frame = Frame;
            Times(60, frame);
            Assert.Equal(0, Assert.BytesAllocatedBy(() => Times(1000, frame)));
            Assert.True(world.Info is { Outcome: OutcomeKind.Running, Tick: >= 1059 } && events > 1000 && rows > 1000000, "a real fight");
        }

        public static void WarmCallsOnLevelsBehavioursAndBuildsAllocateNothing()
        {
            using var world = StockadeWorld.FromContent(System.IO.File.ReadAllBytes("examples-c/content/keep.json"), out DefId siege);
            world.StartEncounter(siege);
            world.LoadContent(@"{ ""version"": 1, ""counters"": [""score""] }");
            ActorId knight = world.Actors.First(TeamSet.All, ActorFlags.Player);
            var (held, stats, changes) = (new RowBuffer<HeldModifier>(), new RowBuffer<StatReading>(), new RowBuffer<StatChange>());
            var (gates, rooms, flights) = (new RowBuffer<TerrainItem>(), new RowBuffer<ZoneEncounter>(), new RowBuffer<ProjectileState>());
            int seen = 0;
            Action frame = () =>
            {
                (DefId boots, DefId bow, DefId score) = (world.Def(DefKind.Modifier, "boots"), world.Def(DefKind.Emitter, "bow"), world.Def(DefKind.Counter, "score"));
                world.Level.SetDoor(world.Level.ListPlace(world.Def(DefKind.Place, "gate"), gates)[0].Id, shut: world.Level.ListEncounters(rooms).IsEmpty);
                world.Scripts.SetCounter(score, world.Scripts.Counter(score) + world.Scripts.GetGun(knight, bow).Rounds + world.Level.Info.Chunks);
                world.Scripts.Cue(knight, world.Def(DefKind.Signal, "roar"));
                world.Scripts.SetGun(knight, bow, GunFlags.Held);
                world.Combat.Fire(new Shot { Weapon = world.Def(DefKind.Projectile, "arrow"), Source = knight, Direction = (1, 0) });
                seen += world.Combat.ChangeProjectiles(stackalloc[] { new ProjectileState(world.Combat.ListProjectiles(buffer: flights)[0].Id) }).Applied;
                seen += world.Combat.ClearProjectiles() + world.Builds.Preview(knight, boots, buffer: changes).Length;
                world.Builds.Grant(knight, boots, world.Builds.Modifiers(knight, held).Length > 2 ? -1 : 1);
                world.Builds.Stat(knight, world.Builds.Stats(knight, buffer: stats)[0].Stat);
                world.Builds.AddExperience(knight, world.Builds.Experience(knight).Needed);
                seen += world.Defs.NameOf(world.Builds.Choices(knight, held)[0].Modifier).Length;
            };
            Times(2, frame);
            Assert.Equal(0, Assert.BytesAllocatedBy(() => Times(100, frame)));
            Assert.True(seen > 102 * 5);
        }

        public static void TheAllocationCounterSeesASingleSmallObject() => Assert.True(Assert.BytesAllocatedBy(() => GC.KeepAlive(new object())) > 0);

        public static void TheClockFollowsItsScaleAndItsPause()
        {
            WorldDef def = WorldDef.Default;
            (def.TickRate, def.Seed) = (32, 7);
            using var world = new StockadeWorld(def) { TimeScale = 0.5 };
            Due due = world.AddTime(5 / 32.0);
            Assert.Equal((2, 0.5f, 0.5, 7u), (due.Ticks, due.Alpha, world.TimeScale, world.Settings.Seed));
            world.IsPaused = true;
            Assert.True(world.IsPaused && world.AddTime(1).Ticks == 0);
            world.IsPaused = false;
            Assert.True(world.AddTime(300) is { Ticks: 8, Dropped: > 149 });
        }

        public static void APollThatDoesNotFitLosesNothingAndABufferGrows()
        {
            using StockadeWorld world = Scene.NewWorld();
            var ids = new ActorId[100];
            world.Actors.Spawn(world.Horde(100), ids);
            world.Actors.Damage(ids.Select(id => new Damage(id, 1)).ToArray());
            Assert.False(world.TryPoll(new WorldEvent[99], out int count));
            Assert.Equal(100, count);
            Assert.Sequence(world.Poll(new RowBuffer<WorldEvent>(1)).ToArray().Select(hit => hit.Target), ids);
        }

        public static void MaskedEventsAreNotQueued()
        {
            using StockadeWorld world = Scene.NewWorld();
            world.EventMask = EventSet.All.Without(EventKind.Hit);
            world.Actors.Damage(world.Spawn("dummy"), 10);
            world.Step();
            Assert.Sequence(world.Poll().ToArray().Select(happened => happened.Kind), EventKind.Death);
            Assert.True(world.EventMask.Contains(EventKind.Death) && world.EventMask.With(EventKind.Hit).Contains(EventKind.Hit));
        }

        public static void RenderRowsAreInterpolatedAndCulled()
        {
            using StockadeWorld world = Scene.NewWorld();
            ActorId puppet = world.Spawn("puppet");
            TerrainId pillar = world.AddPillar(500, 0);
            world.Step();
            world.Actors.Move(puppet, (8, 0));
            world.Step();
            RenderRow[] rows = world.Render(0.25f).ToArray();
            Assert.Sequence(rows.Select(row => (row.Terrain, row.Actor)), (pillar, default), (default, puppet));
            Assert.Near((2, 0), rows[1].Position);
            Assert.True(world.TryRender(1, rows, out int count, view: new Aabb((400, -9), (600, 9))) && count == 1 && rows[0].Terrain == pillar);
            Assert.True(!world.TryRender(1, default, out count) && count == 2);
            world.ShiftOrigin((8, 1));
            Assert.Near((0, -1), world.Render(1, LayerFlags.Actors)[0].Position);
        }

        public static void AHandlerThatThrowsCostsNoTickAndNoEvent()
        {
            using StockadeWorld world = Scene.NewWorld();
            var loop = new FrameLoop(world);
            ActorId dummy = world.Spawn("dummy");
            var seen = new List<ulong>();
            loop.BeforeTick += () => world.Actors.Damage(dummy, 1);
            loop.EventRaised += (in WorldEvent hit) =>
            {
                seen.Add(hit.Tick);
                Assert.True(hit.Tick != 1, "a handler's own failure");
            };
            Assert.Contains("own failure", Assert.Throws<InvalidOperationException>(() => loop.Advance(4.5 / 60)).Message);
            Assert.Sequence(seen, 0UL, 1UL, 2UL, 3UL);
            Assert.Near(0.5, loop.Alpha);
            Assert.Equal(0, loop.Advance(0).Ticks);
        }

        public static void AHandlerMayDisposeTheWorldButNotAdvanceTheLoop()
        {
            StockadeWorld world = Scene.NewWorld();
            var loop = new FrameLoop(world);
            int ticks = 0;
            loop.BeforeTick += () =>
            {
                ticks++;
                Assert.Throws<InvalidOperationException>(() => loop.Advance(1));
                world.Dispose();
            };
            loop.Advance(0.1);
            Assert.Equal(1, ticks);
        }

        private static void Times(int count, Action work)
        {
            for (int i = 0; i < count; i++)
            {
                work();
            }
        }
    }
}
