// Actors, weapons, pickups and queries.

using System.Linq;

namespace Stockade.Tests
{
    internal static class ActorTests
    {
        public static void SettingAPropertyOverridesTheArchetypeEvenWithZero()
        {
            using StockadeWorld world = Scene.NewWorld();
            ActorId id = world.Actors.Spawn(new Actor(world.Def(DefKind.Actor, "dummy"), (1, 2)) { Team = 0, Hp = 25, User = 99, ContactDamage = 3 });
            Actor read = world.Actors[id];
            Assert.Equal((0, 25.0, 99UL, 3f, 2f, new Vec2(1, 2)), (read.Team, read.MaxHp, read.User, read.ContactDamage, read.Mass, read.Position));

            // A row that was read has nothing marked, so writing it back changes only what was set since.
            world.Actors.Teleport(id, (50, 60));
            read.Armor = 1;
            Assert.True(world.Actors.Change(read));
            Assert.Equal((1f, new Vec2(50, 60)), (world.Actors[id].Armor, world.Actors[id].Position));
        }

        public static void TheLibraryAcceptsEveryPropertyOfEveryMaskedRow()
        {
            using StockadeWorld world = Scene.NewWorld();
            ActorId id = world.Spawn("ship");
            Assert.True(world.Actors.Change(WithAllSet(world.Actors[id])));
            var shot = new Shot { Weapon = world.Def(DefKind.Projectile, "bolt"), Radius = 1, User = 1, Count = 2, Direction = (1, 0) };
            Assert.False(world.Combat.Fire(WithAllSet(shot)).IsNull);
            Assert.True(world.Actors.Equip(WithAllSet(new Equipment(id, world.Def(DefKind.Emitter, "gun")) { Radius = 1, Count = 1, Interval = 1 })));
            Assert.False(world.Combat.SpawnPickup(WithAllSet(new PickupSpawn { Archetype = world.Def(DefKind.Pickup, "gem") })).IsNull);
            world.Defs.SetPhases(world.Def(DefKind.Actor, "boss"), new[] { WithAllSet(new Phase { Threshold = 0.5f }) });
        }

        public static void AShotLeadsItsTargetAndAnEvenFanFliesTrueOnlyIfAsked()
        {
            static int Hits(AimFlags flags)
            {
                using StockadeWorld world = Scene.NewWorld();
                world.Actors.Spawn(new Actor(world.Def(DefKind.Actor, "dummy"), (400, 0)) { Velocity = (0, 200) });
                world.Combat.Fire(new Shot { Weapon = world.Def(DefKind.Projectile, "bolt"), Count = 2, Spread = 2, AimFlags = flags });
                return world.Run(60).Count;
            }

            Assert.Sequence(new[] { AimFlags.Lead, AimFlags.TrueShot, AimFlags.Lead | AimFlags.TrueShot }.Select(Hits), 0, 0, 1);
        }

        public static void AnActorThatIsGoneIsNormalPlay()
        {
            using StockadeWorld world = Scene.NewWorld();
            ActorId gone = world.Spawn("dummy"), alive = world.Spawn("dummy", 100);
            Assert.True(world.Actors.Remove(gone));
            Assert.False(world.Actors.TryGet(gone, out _) || world.Actors.TryGet(default, out _) || world.Actors.Damage(gone, 1) || world.Actors.Remove(gone));
            Assert.Equal(Status.StaleId, Assert.Throws<StockadeException>(() => _ = world.Actors[gone]).Status);
            var rows = new Actor[2];
            Assert.True(world.Actors.Get(new[] { gone, alive }, rows) is { Applied: 1, Skipped: 1 });
            Assert.Sequence(rows.Select(row => row.Id), default, alive);
        }

        public static void TheLivingAreFoundAndCountedByTeamAndFlags()
        {
            using StockadeWorld world = Scene.NewWorld();
            world.Spawn("ship");
            ActorId boss = world.Spawn("boss", 200);
            world.Actors.Damage(world.Spawn("dummy", 100), 10);
            WorldActors actors = world.Actors;
            Assert.Equal((2, 1, 1), (actors.CountLiving(TeamSet.All), actors.CountLiving(TeamSet.Of(1)), actors.CountLiving(TeamSet.All, ActorFlags.Boss)));
            Assert.Equal((boss, default(ActorId)), (actors.First(TeamSet.All, ActorFlags.Boss), actors.First(TeamSet.Of(5))));
        }

        public static void StagesAreTimedOnlyWhileProfiling()
        {
            using StockadeWorld world = Scene.NewWorld();
            world.Step();
            Assert.True(world.Profile().IsEmpty);
            world.SetProfiling(true);
            world.StartEncounter(world.Def(DefKind.Encounter, "duel"));
            world.Run(30);
            Assert.Equal((StageKind.Timers, 0.5), (world.Profile()[0].Stage, world.Info.EncounterTime));
        }

        public static void DrivingSetsTheVelocityAndAPushIsDividedByMass()
        {
            using StockadeWorld world = Scene.NewWorld();
            ActorId ship = world.Spawn("ship"), dummy = world.Spawn("dummy", 0, 500);
            world.Actors.Drive(ship, (60, 0));
            world.Actors.Push(dummy, (0, 10));
            Assert.Near((0, 5), world.Actors[dummy].Velocity);
            world.Run(60);
            Assert.Near((60, 0), world.Actors[ship].Position, within: 2);
        }

        public static void ADeadPlayerRaisesTheFlagAndCanBeRevived()
        {
            using StockadeWorld world = Scene.NewWorld();
            ActorId ship = world.Spawn("ship");
            world.Actors.Damage(ship, 500);
            Assert.True(world.Run(1, EventKind.Death).Single() is { IsPlayer: true, IsBoss: false });
            Assert.True(world.Info.PlayerDied && world.Actors[ship].IsDead && !world.Actors.Heal(ship, 5));
            world.Actors.Revive(ship, 30);
            world.Actors.Heal(ship, 5);
            world.ResetPlayerDied();
            Assert.Equal((35.0, false), (world.Actors[ship].Hp, world.Info.PlayerDied));
        }

        public static void AProjectileHitsOnlyTheTeamsThatTheRulesAllow()
        {
            using StockadeWorld world = Scene.NewWorld();
            ActorId ship = world.Spawn("ship"), dummy = world.Spawn("dummy", 100);
            var shot = new Shot { Weapon = world.Def(DefKind.Projectile, "bolt"), Source = ship, Direction = (1, 0), User = 7 };
            ProjectileId bolt = world.Combat.Fire(shot);
            WorldEvent hit = world.Run(20).Single();
            Assert.Equal((dummy, ship, bolt, 4.0, 7UL), (hit.Target, hit.Source, hit.Projectile, hit.Amount, hit.WeaponUser));
            Assert.True(hit.Area.IsNull && hit.Terrain.IsNull && hit.Weapon.Kind == DefKind.Projectile);

            Rules rules = world.Rules;
            Assert.Equal(~TeamSet.Of(0), rules[0]);
            rules[0] = default;
            world.Rules = rules;
            world.Combat.Fire(shot);
            Assert.Equal(0, world.Run(20).Count);
        }

        public static void AnAreaHurtsWhatIsInItAndAPickupIsCollected()
        {
            using StockadeWorld world = Scene.NewWorld();
            ActorId ship = world.Spawn("ship");
            world.Spawn("dummy", 300);
            AreaId blast = world.Combat.SpawnArea(new Shot { Weapon = world.Def(DefKind.Area, "blast"), Source = ship, Position = (310, 0) });
            Assert.Sequence(world.Run(1).Select(hit => (hit.Area, hit.Amount)), (blast, 3.0));
            PickupId gem = world.Combat.SpawnPickup(new PickupSpawn { Archetype = world.Def(DefKind.Pickup, "gem"), Position = (40, 0) });
            Assert.Sequence(world.Run(20, EventKind.PickupCollected).Select(got => (got.Pickup, got.Amount)), (gem, 2.5));
        }

        public static void ShotsAndPickupsCanBeRemoved()
        {
            using StockadeWorld world = Scene.NewWorld();
            var ring = new Shot { Weapon = world.Def(DefKind.Projectile, "bolt"), Count = 8, Spread = 6, Direction = (1, 0) };
            Assert.Equal(1, world.Combat.Remove(new[] { world.Combat.Fire(ring) }).Applied);
            Assert.Equal(1, world.Combat.Remove(new[] { world.Combat.SpawnArea(new Shot { Weapon = world.Def(DefKind.Area, "blast") }) }).Applied);
            Assert.Equal(1, world.Combat.Remove(new[] { world.Combat.SpawnPickup(new PickupSpawn { Archetype = world.Def(DefKind.Pickup, "gem") }) }).Applied);
            Assert.Equal(7, world.Combat.RemoveShots());
        }

        public static void AnEquippedEmitterFiresWithItsOverrides()
        {
            using StockadeWorld world = Scene.NewWorld();
            ActorId ship = world.Spawn("ship");
            DefId gun = world.Def(DefKind.Emitter, "gun");
            world.Actors.Equip(new Equipment(ship, gun) { Count = 3 });
            Assert.Equal(3, world.Run(1, EventKind.Fired).Single().Number);
            Equipment equipped = world.Actors.EquipmentOf(ship)[0];
            Assert.Equal((gun, Fields.Count, 3, 4f), (equipped.Emitter, equipped.Fields, equipped.Count, equipped.Damage));
            Assert.True(world.Actors.Unequip(ship, gun) && world.Actors.EquipmentOf(ship).IsEmpty);
        }

        public static void QueriesComeNearestFirstAndCastsStopAtCover()
        {
            using StockadeWorld world = Scene.NewWorld();
            ActorId far = world.Spawn("dummy", 300), near = world.Spawn("dummy", 0, 100);
            TerrainId pillar = world.AddPillar(130, 0);
            Query[] circle = { new Query { Kind = QueryKind.Circle, Radius = 400, Teams = TeamSet.All } };
            Assert.Sequence(world.Queries.Find(circle).ToArray().Select(found => (found.Actor, found.Distance)), (near, 100), (far, 300));
            Assert.True(!world.Queries.TryFind(circle, new Found[1], out int count) && count == 2);
            Assert.True(world.Queries.TryFindNearest((0, 0), TeamSet.All, out Found nearest, ignore: near) && nearest.Actor == far);
            Assert.False(world.Queries.TryFindNearest((0, 0), TeamSet.All, out _, range: 50));
            Assert.True(world.Queries.TryCast(new Cast { To = (400, 0), Teams = TeamSet.All }, out CastHit hit) && hit.Terrain == pillar);
            Assert.Near(0.25, hit.Fraction);
            Assert.True(!world.Queries.InSight((0, 0), (300, 0)) && world.Queries.InSight((0, 0), (0, 300)));
        }

        /// <summary>Sets every property to the value that it has, which marks it as present.</summary>
        private static T WithAllSet<T>(T row)
        {
            object boxed = row;
            typeof(T).GetProperties().Where(property => property.CanWrite).ToList().ForEach(property => property.SetValue(boxed, property.GetValue(boxed)));
            return (T)boxed;
        }
    }
}
