// States, cues, counters, guns, and projectiles in flight.

using System;
using System.Linq;
using System.Text;
using Stockade.Unity;
using UnityStandIns;
using static Stockade.Tests.UnityScene;

namespace Stockade.Tests
{
    internal static class ScriptTests
    {
        private const string Json = @"{
          ""version"": 1, ""signals"": ""dodge"", ""counters"": ""dodges"", ""pickups"": { ""gem"": {} },
          ""projectiles"": { ""dart"": {} }, ""areas"": { ""parry"": { ""reflects_shots"": true } },
          ""emitters"": { ""pistol"": { ""weapon"": ""dart"", ""aim"": ""fixed"", ""manual"": true, ""interval"": 0.1, ""magazine"": 3, ""reload"": 1 } },
          ""actors"": { ""rogue"": { ""team"": 0, ""emitters"": [""pistol""], ""states"": {
            ""walk"": { ""exits"": { ""signal"": ""dodge"", ""to"": ""roll"", ""do"": { ""set"": { ""dodges"": ""dodges + amount * world.dodges"" } } } },
            ""roll"": { ""steering"": ""forward"", ""speed"": 600, ""seconds"": 0.5, ""next"": ""walk"" } } } }
        }";

        public static void ASignalLeadsToAStateThatEventsAndRowsShow()
        {
            using StockadeWorld world = NewWorld(out ActorId rogue);
            (DefId roll, DefId dodges) = (world.Def(DefKind.State, "roll"), world.Def(DefKind.Counter, "dodges"));
            world.Scripts.SetCounter(dodges, 3);
            Assert.True(world.Scripts.Cue(rogue, world.Def(DefKind.Signal, "dodge"), amount: 2));
            Assert.Sequence(world.Run(15, EventKind.State).Select(entered => entered.State), world.Def(DefKind.State, "walk"), roll);
            Assert.Equal((roll, 0.5f), (world.Actors[rogue].State, world.Actors[rogue].Progress));
            Assert.Near((150, 0), world.Actors[rogue].Position);
            Assert.Equal((6.0, 3.0), (world.Scripts.Counter(dodges, rogue), world.Scripts.Counter(dodges)));
            world.Scripts.SetCounter(dodges, 7, rogue);
            Assert.Equal((7.0, 3.0), (world.Scripts.Counter(dodges, rogue), world.Scripts.Counter(dodges)));
            Assert.Refused(Status.Invalid, "what", () => world.Scripts.Cue(rogue, world.Def(DefKind.Pickup, "gem")));
        }

        public static void AHeldTriggerEmptiesTheMagazineAndItsShotsCanBeEditedAndCleared()
        {
            using StockadeWorld world = NewWorld(out ActorId rogue);
            DefId pistol = world.Def(DefKind.Emitter, "pistol");
            world.Scripts.SetGun(rogue, pistol, GunFlags.Held);
            world.Run(43);
            GunState gun = world.Scripts.GetGun(rogue, pistol);
            Assert.Equal((GunFlags.Held | GunFlags.Reloading, 0, 0.5f), (gun.Flags, gun.Rounds, gun.Wait));
            Assert.Sequence(world.Combat.ListProjectiles().ToArray().Select(shot => Math.Round(shot.Position.X)).OrderBy(x => x), 300, 360, 420);
            ProjectileState first = world.Combat.ListProjectiles(new ProjectileFilter { Center = (420, 0), Radius = 5 })[0];
            world.Combat.ChangeProjectiles(new[] { new ProjectileState(first.Id) { Velocity = (0, 60), Team = 1 } });
            Assert.Equal(2, world.Combat.ClearProjectiles(new ProjectileFilter { Teams = new TeamSet(1) }, world.Def(DefKind.Pickup, "gem")));
            world.Run(10);
            Assert.Near((420, 10), world.Combat.ListProjectiles()[0].Position);
        }

        public static void AReflectionNamesItsProjectileAndNoArea()
        {
            using StockadeWorld world = NewWorld(out ActorId rogue);
            ProjectileId dart = world.Combat.Fire(new Shot { Weapon = world.Def(DefKind.Projectile, "dart"), Position = (50, 0), Team = 1 });
            world.Combat.SpawnAreas(new[] { new Shot { Weapon = world.Def(DefKind.Area, "parry"), Source = rogue } });
            WorldEvent reflected = world.Run(1, EventKind.Reflected).Single();
            Assert.Equal((dart, default(AreaId)), (reflected.Projectile, reflected.Area));
        }

        public static void AScriptCanBeDefinedAndRunAndABadOneIsRefused()
        {
            using StockadeWorld world = NewWorld(out ActorId rogue);
            world.Scripts.Cue(rogue, world.Defs.DefineBehaviour(DefKind.Script, "shout", @"{ ""script"": { ""signal"": ""dodge"" } }"));
            Assert.Equal(world.Def(DefKind.Signal, "dodge"), world.Run(0, EventKind.Signal).Single().Signal);
            Assert.Refused(Status.Data, "did you mean \"wait\"?", () => world.Defs.DefineBehaviour(DefKind.Script, "shout", @"{ ""script"": { ""wiat"": 1 } }"));
        }

        public static void AnActorsComponentShowsItsStateAndProgress()
        {
            WorldBehaviour host = AddWorld();
            host.Content = EncounterAsset.FromBytes(Encoding.UTF8.GetBytes(Json));
            ActorBehaviour rogue = AddActor("rogue");
            Engine.Frames(1);
            DefId roll = host.World.Def(DefKind.State, "roll");
            host.World.Scripts.Cue(rogue.Id, roll);
            Engine.Frames(15);
            Assert.Equal(roll, rogue.State);
            Assert.Near(0.5, rogue.Progress, within: 0.04);
        }

        private static StockadeWorld NewWorld(out ActorId rogue)
        {
            var world = StockadeWorld.FromContent(Encoding.UTF8.GetBytes(Json), out _);
            rogue = world.Spawn("rogue");
            return world;
        }
    }
}
