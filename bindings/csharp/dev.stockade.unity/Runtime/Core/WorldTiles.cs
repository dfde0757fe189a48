// Setting, reading, polling and damaging tiles.

#nullable enable

using System;
using Stockade.Interop;

namespace Stockade
{
    /// <summary>The tile map of one world. It has no bounds, and an empty cell's kind is a null id.</summary>
    public sealed class WorldTiles
    {
        private readonly WorldHandle _world;
        private readonly RowBuffer<TileInfo> _changes = new RowBuffer<TileInfo>();

        internal WorldTiles(WorldHandle world) => _world = world;

        /// <summary>The kind of the tile in a column and a row. Setting it gives the tile its full health.</summary>
        public DefId this[int x, int y]
        {
            get
            {
                Span<DefId> kind = stackalloc DefId[1];
                Calls.TryTilesGet(_world, x, y, 1, 1, kind, out _);
                return kind[0];
            }

            set => Set(new TileFill(value, x, y));
        }

        /// <summary>Sets boxes of tiles in order, all or none.</summary>
        public void Set(ReadOnlySpan<TileFill> fills) => Calls.TilesSet(_world, fills);

        /// <summary>Sets one box of tiles.</summary>
        public void Set(in TileFill fill) => Set(stackalloc[] { fill });

        /// <summary>Lists the kinds of a box of tiles, row after row from its first column and row.</summary>
        public ReadOnlySpan<DefId> Kinds(int x, int y, int width, int height, RowBuffer<DefId>? buffer = null) =>
            Calls.TilesGet(_world, x, y, unchecked((uint)width), unchecked((uint)height), buffer);

        /// <summary>Reads the tile that each of some points is in.</summary>
        public void At(ReadOnlySpan<Vec2> points, Span<TileInfo> results) => Calls.TilesAt(_world, points, results);

        /// <summary>Reads the tile that a point is in.</summary>
        public TileInfo At(Vec2 point)
        {
            Span<TileInfo> result = stackalloc TileInfo[1];
            At(stackalloc[] { point }, result);
            return result[0];
        }

        /// <summary>
        /// Takes each tile whose kind has changed since the last poll: by an edit, a hit, a level or a restore. The first
        /// poll takes every tile that is not empty. With no buffer, they last until the next such poll.
        /// </summary>
        public ReadOnlySpan<TileInfo> Poll(RowBuffer<TileInfo>? buffer = null) => Calls.TilesPoll(_world, buffer ?? _changes);

        /// <summary>Takes the changed tiles if they all fit. If not, it takes none, and counts them.</summary>
        public bool TryPoll(Span<TileInfo> tiles, out int count)
        {
            bool fits = Calls.TryTilesPoll(_world, tiles, out uint needed);
            count = (int)needed;
            return fits;
        }

        /// <summary>Damages a tile, and says whether that broke it. One that can't be broken is left as it is.</summary>
        public bool Damage(int x, int y, double amount) => Calls.TileDamage(_world, x, y, amount) != 0;
    }
}
