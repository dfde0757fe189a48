// Setting, reading, polling, breaking and rolling back tiles.

using System;
using System.Linq;

namespace Stockade.Tests
{
    internal static class TileTests
    {
        public static void TilesAreSetInOrderAndReadRowAfterRow()
        {
            using StockadeWorld world = NewYard(out DefId pit, out DefId crate);
            world.Tiles.Set(new[] { new TileFill(pit, -2, -1, 3, 2), new TileFill(crate, -1, -1) });
            world.Tiles[0, 0] = default;
            Assert.Sequence(world.Tiles.Kinds(-2, -1, 3, 2).ToArray(), pit, crate, pit, pit, pit, default);
            Assert.Equal((crate, 20.0), (world.Tiles[-1, -1], world.Defs.GetTile(crate).Hp));
            var tiles = new TileInfo[2];
            world.Tiles.At(new Vec2[] { (-1, -1), (1, 1) }, tiles);
            Assert.Sequence(tiles.Select(tile => (tile.X, tile.Y, tile.Hp)), (-1, -1, 20.0), (0, 0, 0.0));
            Assert.Near((-48, 16), world.Tiles.At((-60, 5)).Position);
        }

        public static void ABadBoxThrowsAndChangesNothing()
        {
            using StockadeWorld world = NewYard(out DefId pit, out _);
            TileFill[] fills = { new TileFill(pit, 0, 0), new TileFill(pit, 0, 0, width: -1) };
            Assert.Equal(1, Assert.Refused(Status.Invalid, "width", () => world.Tiles.Set(fills)).Row);
            Assert.Refused(Status.Invalid, "height", () => world.Tiles.Kinds(0, 0, 1, -1));
            Assert.Refused(Status.Invalid, "x:", () => _ = world.Tiles[int.MaxValue, 0]);
            Assert.Equal(0, world.Tiles.Poll().Length);
        }

        public static void APollThatDoesNotFitLosesNothing()
        {
            using StockadeWorld world = NewYard(out DefId pit, out _);
            world.Tiles.Set(new TileFill(pit, 0, 0, 10, 10));
            Assert.True(!world.Tiles.TryPoll(new TileInfo[99], out int count) && count == 100);
            Assert.Equal(100, world.Tiles.Poll().Length);
            Assert.True(world.Tiles.TryPoll(default, out count) && count == 0);
        }

        public static void ATileBreaksOnceAndItsEventsNameItsCellAndNoId()
        {
            using StockadeWorld world = NewYard(out _, out DefId crate);
            world.Tiles[-3, -2] = crate;
            Assert.Sequence(new[] { 15, 15, 15 }.Select(amount => world.Tiles.Damage(-3, -2, amount)).ToList(), false, true, false);
            Assert.Equal((-3, -2), world.Run(0, EventKind.TileBroken).Single().Cell);

            world.Tiles[2, 1] = crate;
            world.Combat.Fire(new Shot { Weapon = world.Def(DefKind.Projectile, "bolt"), Position = (0, 48), Direction = (1, 0) });
            WorldEvent hit = world.Run(30, EventKind.TileHit).Single();
            Assert.Equal((CauseKind.Projectile, (2, 1), 16.0), (hit.Cause, hit.Cell.Value, world.Tiles.At((80, 48)).Hp));
            Assert.True(hit.Projectile.IsNull && hit.Area.IsNull && hit.Terrain.IsNull && hit.Place.IsNull, "a cell that is taken for no id");
        }

        public static void ACastIsStoppedByWhatBlocksItsKind()
        {
            using StockadeWorld world = NewYard(out DefId pit, out DefId crate);
            (world.Tiles[2, 1], world.Tiles[4, 1]) = (pit, crate);
            TerrainId smoke = world.Terrain.Add(new TerrainItem { Kind = TerrainKind.Piece, Position = (300, 48), Radius = 10, Blocks = BlockFlags.Sight });
            BlockFlags[] kinds = { BlockFlags.None, BlockFlags.Walkers, BlockFlags.Sight, BlockFlags.Flyers };
            var hits = new CastHit[4];
            world.Queries.Cast(kinds.Select(blocks => new Cast { From = (0, 48), To = (900, 48), Blocks = blocks }).ToArray(), hits);
            Assert.Sequence(hits.Select(hit => hit.Kind), StruckKind.Tile, StruckKind.Tile, StruckKind.Terrain, StruckKind.Nothing);
            Assert.Equal((crate, 4, 1, pit, smoke), (hits[0].Tile, hits[0].TileX, hits[0].TileY, hits[1].Tile, hits[2].Terrain));
        }

        public static void ALightSnapshotRollsTilesBackAndAnotherWorldRefusesIt()
        {
            using StockadeWorld world = NewYard(out _, out DefId crate);
            using var other = new StockadeWorld();
            world.Tiles.Set(new TileFill(crate, 0, 0, width: 4));
            (ulong before, byte[] light) = (world.StateHash(), world.SaveLight(new byte[] { 7 }));
            Assert.True(Snapshot.Info(light).Light && !Snapshot.Info(world.Save()).Light && Snapshot.Blob(light)[0] == 7);
            Assert.True(!world.TrySaveLight(default, out int length, new byte[] { 7 }) && length == light.Length);
            Assert.True(world.Tiles.Damage(1, 0, 20) && world.Tiles.Poll().Length == 3);
            world.Restore(light);
            Assert.Sequence(world.Tiles.Poll().ToArray().Select(tile => (tile.X, tile.Kind)), (1, crate));
            Assert.Equal(before, world.StateHash());
            Assert.Refused(Status.Data, "is light", () => other.Restore(light));
        }

        public static void WarmFramesThatSetPollAndRollBackTilesAllocateNothing()
        {
            using StockadeWorld world = NewYard(out DefId pit, out _);
            (var snapshot, var kinds, var rooms) = (new RowBuffer<byte>(), new RowBuffer<DefId>(), new RowBuffer<ZoneEncounter>());
            int changes = 0;
            void Play()
            {
                for (int frame = 0; frame < 100; frame++)
                {
                    ReadOnlySpan<byte> saved = world.SaveLightInto(snapshot);
                    world.Tiles[frame, 0] = pit;
                    changes += world.Tiles.At((32 * frame, 0)).Kind == world.Tiles[frame, 0] ? world.Tiles.Poll().Length : 0;
                    world.Restore(saved);
                    changes += world.Tiles.Poll().Length;
                    world.Tiles.Kinds(0, 0, 8, 8, kinds);
                    world.Level.ListEncounters(rooms);
                }
            }

            Action play = Play;
            play();
            Assert.Equal(0, Assert.BytesAllocatedBy(play));
            Assert.Equal(400, changes);
        }

        /// <summary>Its tiles are 32 wide.</summary>
        private static StockadeWorld NewYard(out DefId pit, out DefId crate)
        {
            StockadeWorld world = Scene.NewWorld();
            TileDef def = world.Defs.NewTile();
            def.Blocks = BlockFlags.Walkers;
            pit = world.Defs.Define("pit", def);
            (def.Blocks, def.Hp) = (BlockFlags.Walkers | BlockFlags.Shots, 20);
            crate = world.Defs.Define("crate", def);
            return world;
        }
    }
}
