// Content files, definitions made by calls, and pools.

using System;
using System.IO;
using System.Linq;
using System.Text;

namespace Stockade.Tests
{
    internal static class ContentTests
    {
        public static void ContentIsTheSameAsTextAndInAnyEncoding()
        {
            using StockadeWorld utf8 = Scene.NewWorld(), text = new StockadeWorld();
            using var utf16 = StockadeWorld.FromContent(Encoding.Unicode.GetBytes("\ufeff" + Scene.Json), out DefId start);
            text.LoadContent(Scene.Json);
            Assert.Sequence(new[] { text.StateHash(), utf16.StateHash() }, utf8.StateHash(), utf8.StateHash());
            Assert.Equal("duel", utf16.Defs.NameOf(start));
            Assert.Equal(30, WorldDef.FromContent("{\"version\": 1, \"world\": {\"tick_rate\": 30}}").TickRate);
        }

        public static void ABadReloadNamesItsPlaceAndChangesNothingAndAGoodOneKeepsIds()
        {
            using StockadeWorld world = Scene.NewWorld();
            DefId gem = world.Def(DefKind.Pickup, "gem");
            ulong before = world.StateHash();
            string typo = Scene.Json.Replace("\"chase\"", "\"chace\"");
            Assert.Contains("line 7", Assert.Refused(Status.Data, "did you mean \"chase\"", () => world.LoadContent(typo)).Message);
            Assert.Equal(before, world.StateHash());
            world.LoadContent(Scene.Json.Replace("2.5", "7.5"));
            Assert.Equal(7.5, world.Defs.GetPickup(gem).Value);
        }

        public static void TheFileThatTheToolStartsADesignerWithPlaysToAnEnd()
        {
            using var world = StockadeWorld.FromContent(File.ReadAllBytes("src/bin/stockade/starter.json"), out DefId fight);
            world.StartEncounter(fight);
            Assert.Equal(OutcomeKind.Running, world.Info.Outcome);
            while (world.Info is { Outcome: OutcomeKind.Running, Tick: < 36000 })
            {
                world.Run(60);
            }

            Assert.True(world.Info.Outcome is OutcomeKind.Won or OutcomeKind.Lost);
        }

        public static void AnUnknownNameThrowsOrGivesFalse()
        {
            using StockadeWorld world = Scene.NewWorld();
            Assert.Refused(Status.NotFound, "SHIP", () => world.Def(DefKind.Actor, "SHIP"));
            Assert.False(world.Defs.TryFind(DefKind.Pickup, "ship", out _));
        }

        public static void AWholeFightCanBeDefinedByCalls()
        {
            using var world = new StockadeWorld();
            Definitions defs = world.Defs;
            EffectDef stun = defs.NewEffect();
            stun.StunSeconds = 1;
            ProjectileDef bolt = defs.NewProjectile();
            (bolt.Damage, bolt.Effect) = (6, defs.Define("stun", stun));
            EmitterDef gun = defs.NewEmitter();
            gun.Weapon = defs.Define("bolt", bolt);
            ActorDef ship = defs.NewActor(), boss = defs.NewActor();
            (ship.Flags, ship.Team, boss.Flags) = (ActorFlags.Player, 0, ActorFlags.Boss);
            DefId shipId = defs.Define("ship", ship), bossId = defs.Define("boss", boss), gunId = defs.Define("gun", gun);
            defs.SetEmitters(shipId, new[] { gunId });
            PatternPart pad = defs.NewPatternPart(TerrainKind.Hazard);
            pad.From = (0.5f, 0.5f);
            defs.SetPhases(bossId, new[] { new Phase { Threshold = 0.5f, Pattern = defs.Define("pad", new[] { pad }) } });
            WaveDef wave = defs.NewWave();
            (wave.Spawn, wave.Total) = (defs.Define("minion", defs.NewActor()), 1);
            EncounterDef fight = defs.NewEncounter();
            fight.Room = RoomKind.Sealed;
            DefId fightId = defs.Define("fight", fight), waveId = defs.Define("wave", wave);
            defs.SetWaves(fightId, new[] { waveId });
            defs.SetGroups(fightId, new[] { new SpawnGroup { Spawn = shipId, Count = 1 }, new SpawnGroup { Spawn = bossId, Count = 1, Offset = (100, 0) } });

            world.StartEncounter(fightId);
            Assert.Equal(1, world.Run(30, EventKind.PatternApplied).Count);
            Assert.Equal(3, world.Info.Actors);
            Assert.Equal(1, world.Run(60, EventKind.EncounterWon).Count);
            Assert.Equal((1f, 6f, 70f), (defs.GetEffect(bolt.Effect).StunSeconds, defs.GetProjectile(gun.Weapon).Damage, defs.GetPattern(world.Def(DefKind.Pattern, "pad"))[0].Radius));
            Assert.Equal((gun.Weapon, 1, RoomKind.Sealed), (defs.GetEmitter(gunId).Weapon, defs.GetWave(waveId).Total, defs.GetEncounter(fightId).Room));
        }

        public static void DefaultsFollowTheLengthScale()
        {
            WorldDef def = WorldDef.Default;
            def.LengthScale = 0.5f;
            using var world = new StockadeWorld(def);
            Assert.Equal(50f, world.Defs.GetArea(world.Defs.Define("area", world.Defs.NewArea())).Radius);
            Assert.Equal(3f, world.Defs.GetPickup(world.Defs.Define("gem", world.Defs.NewPickup())).Radius);
        }

        public static void AWaveSpawnsFromACsvPoolOutsideTheView()
        {
            using StockadeWorld world = Scene.NewWorld();
            using PoolTable pools = new PoolTable(), copy = new PoolTable();
            pools.LoadCsv("mob,dummy,1\nmob,boss,0\n");
            world.Defs.AddPools(pools);
            world.Defs.CopyPoolsTo(copy);
            Assert.Sequence(copy.Names, "mob");
            WaveDef def = world.Defs.NewWave();
            (def.Spawn, def.Place, def.Count) = (world.Def(DefKind.Pool, "mob"), PlaceKind.OutsideView, 20);
            DefId wave = world.Defs.Define("wave", def);
            world.Spawn("ship");
            world.SetView(new Aabb((-2000, -2000), (2000, 2000)));
            world.StartWave(wave);
            world.Step();
            world.StopWave(wave);
            Assert.Equal(20, world.Run(120, EventKind.Spawned).Count(spawn => spawn.Position.Length >= 2000 && world.Defs.NameOf(spawn.TargetDef) == "dummy"));
        }

        public static void ACurveCanBeReplacedAndPutBack()
        {
            using var world = new StockadeWorld();
            world.Defs.SetCurve(CurveKind.XpForLevel, new[] { new CurvePoint(0, 0), new CurvePoint(40, 10) });
            Assert.Equal(5, world.Defs.CurveAt(CurveKind.XpForLevel, 20));
            world.Defs.SetCurve(CurveKind.XpForLevel, default);
            Assert.Equal(400, world.Defs.CurveAt(CurveKind.XpForLevel, 20));
        }

        public static void NamedColumnsAreReadRecordedAndReplayed()
        {
            const string Drops = "commodity,group,freq\nore,mine,3\ngem,mine,1\n";
            using PoolTable sheet = new PoolTable(), copy = new PoolTable();
            Assert.Refused(Status.Data, "\"commodity\", \"group\", \"freq\"; name the columns", () => sheet.LoadCsv(Drops));
            sheet.LoadCsv(Encoding.Unicode.GetBytes(Drops), ("=all", "1", "3"));
            Assert.Refused(Status.Data, "no column is headed \"rate\"", () => sheet.LoadCsv(Drops, ("group", "commodity", "rate")));
            Assert.Sequence(sheet.Names, "all");
            sheet.LoadCsv(Drops, columns: ("group", "commodity", "freq"));
            using StockadeWorld world = new StockadeWorld(), viewer = new StockadeWorld();
            world.StartRecording();
            world.Defs.AddPools(sheet);
            world.Step();
            using var replay = new Replay(world.SaveRecording());
            replay.Seek(viewer, 1);
            viewer.Defs.CopyPoolsTo(copy);
            Assert.Sequence(copy.GetAll("mine"), ("ore", 3.0, 0.75), ("gem", 1.0, 0.25));
        }

        public static void AGermanSpreadsheetGivesTheSameTableAsRows()
        {
            using PoolTable sheet = new PoolTable(), rows = new PoolTable();
            sheet.LoadCsv(Encoding.Unicode.GetBytes("\ufeffPool;Entry;Weight\r\nbeute;Schlüssel;1,5\r\nbeute;İksir;4,5\r\n"));
            rows.Build(new[] { ("beute", "Schlüssel", 1.5), ("beute", "İksir", 4.5) });
            Assert.Sequence(sheet.GetAll("beute"), ("Schlüssel", 1.5, 0.25), ("İksir", 4.5, 0.75));
            Assert.Sequence(rows.GetAll("beute"), sheet.GetAll("beute"));
            Assert.Refused(Status.Data, "line 2", () => sheet.LoadCsv("a,b,1\na,c,-1\n"));
            Assert.Equal(1, Assert.Throws<StockadeException>(() => sheet.Build(new[] { ("a", "b", 1), ("a", "c", double.NaN) })).Row);
            Assert.True(sheet.Has("beute") && !sheet.Has("a"));
            rows.Build(Enumerable.Empty<(string, string, double)>());
            Assert.Sequence(rows.Names);
        }

        public static void PicksFollowTheDrawsAndTheExclusions()
        {
            using var pools = new PoolTable();
            pools.Build(new[] { ("p", "a", 1.0), ("p", "b", 1.0) });

            // Seed 1 draws 0.627, 0.003 and 0.527.
            var rng = new Rng(1);
            Assert.Sequence(pools.PickMany("p", 3, ref rng, PickMode.AllowDupes), "b", "a", "b");
            Assert.Equal("a", pools.Pick("p", ref rng, "b", "unknown"));
            Assert.Equal((2, 5), (pools.PickMany("p", 5, ref rng, PickMode.Strict).Length, pools.PickMany("p", 5, ref rng).Length));
            Assert.Equal((null, -1, -1), (pools.Pick("none", ref rng), pools.PickIndex("none", ref rng), pools.IndexOf("p", "c")));
            Action pick = () => pools.PickIndex("p", ref rng);
            pick();
            Assert.Equal(0, Assert.BytesAllocatedBy(pick));
            Assert.Throws<StockadeException>(() => pools.PickMany("p", -1, ref rng));
        }
    }
}
