// Terrain, its chunks, patterns and the hazard tick.

#nullable enable

using System;
using System.Threading;
using Stockade.Interop;

namespace Stockade
{
    /// <summary>The pillars, hazard zones, props, pieces, floaters, markers, zones and doors of one world.</summary>
    public sealed unsafe class WorldTerrain
    {
        private readonly WorldHandle _world;
        private RowBuffer<HazardHit>? _spareHits;

        internal WorldTerrain(WorldHandle world) => _world = world;

        /// <summary>Reads one item, or throws if it is gone.</summary>
        public TerrainItem this[TerrainId id] => Calls.TerrainGet(_world, id);

        /// <summary>Reads one item, unless it is gone or the id is null.</summary>
        public bool TryGet(TerrainId id, out TerrainItem item)
        {
            item = default;
            return !id.IsNull && Calls.TryTerrainGet(_world, id, out item);
        }

        /// <summary>Adds terrain, all or none. Polygons index into <paramref name="corners"/>.</summary>
        public void Add(ReadOnlySpan<TerrainItem> rows, ReadOnlySpan<Vec2> corners = default, Span<TerrainId> ids = default) =>
            Calls.TerrainAdd(_world, rows, corners, ids);

        /// <summary>Adds one item. A polygon takes all of <paramref name="corners"/>.</summary>
        public TerrainId Add(TerrainItem item, ReadOnlySpan<Vec2> corners = default)
        {
            (item.FirstCorner, item.CornerCount) = (0, corners.Length);
            Span<TerrainId> id = stackalloc TerrainId[1];
            Add(stackalloc[] { item }, corners, id);
            return id[0];
        }

        /// <summary>Removes terrain of any kind, with no event.</summary>
        public Batch Remove(ReadOnlySpan<TerrainId> ids) => Calls.TerrainRemove(_world, ids);

        /// <summary>Removes one item, and says whether it was still there.</summary>
        public bool Remove(TerrainId id) => Remove(stackalloc[] { id }).Applied == 1;

        /// <summary>Lists all terrain of one kind, in an order that is the same on every device.</summary>
        public ReadOnlySpan<TerrainItem> List(TerrainKind kind, RowBuffer<TerrainItem>? buffer = null) => Calls.TerrainList(_world, kind, buffer);

        /// <summary>Lists the corners of a box or a polygon, where they are in the world.</summary>
        public ReadOnlySpan<Vec2> Corners(TerrainId id, RowBuffer<Vec2>? buffer = null) => Calls.TerrainCorners(_world, id, buffer);

        /// <summary>Whether an item is a pillar or a hazard zone.</summary>
        public bool IsBossTerrain(TerrainId id) => Calls.TerrainIsBoss(_world, id) != 0;

        /// <summary>Damages a pillar or a prop. It gives true exactly once: when that breaks.</summary>
        public bool Damage(TerrainId id, double amount) => Calls.TerrainDamage(_world, id, amount) != 0;

        /// <summary>As <see cref="Damage"/>, but gives false if the item is gone.</summary>
        public bool TryDamage(TerrainId id, double amount, out bool broke)
        {
            bool exists = Calls.TryTerrainDamage(_world, id, amount, out byte flag);
            broke = flag != 0;
            return exists;
        }

        /// <summary>Removes and counts all pillars and hazard zones but the level's own, with no events.</summary>
        public int Cull() => (int)Calls.TerrainCull(_world);

        /// <summary>Removes and counts the broken pillars.</summary>
        public int Reap() => (int)Calls.TerrainReap(_world);

        /// <summary>The chunk that a point is in.</summary>
        public (int X, int Y) ChunkAt(Vec2 point)
        {
            Calls.ChunkAt(_world, &point, out int x, out int y);
            return (x, y);
        }

        /// <summary>Lists the pieces whose centroids are in a chunk.</summary>
        public ReadOnlySpan<TerrainItem> ListChunk(int x, int y, RowBuffer<TerrainItem>? buffer = null) => Calls.ChunkList(_world, x, y, buffer);

        /// <summary>Removes and counts a chunk's pieces.</summary>
        public int RemoveChunk(int x, int y) => (int)Calls.ChunkRemove(_world, x, y);

        /// <summary>Replaces the boss terrain with a pattern in the room's target size, and counts what it placed.</summary>
        public int ApplyPattern(DefId pattern) => (int)Calls.PatternApply(_world, pattern);

        /// <summary>Lists where a pattern would put its things in any room. A circle's radius is <c>halfSize.X</c>.</summary>
        public ReadOnlySpan<TerrainItem> PreviewPattern(
            DefId pattern, ShapeKind shape, Vec2 center, Vec2 halfSize, RowBuffer<TerrainItem>? buffer = null) =>
            Calls.PatternPreview(_world, pattern, shape, &center, &halfSize, buffer);

        /// <summary>Throws if a pattern would put a pillar outside such a room, or on the player's spawn.</summary>
        public void CheckPattern(DefId pattern, ShapeKind shape, Vec2 center, Vec2 halfSize) =>
            Calls.PatternCheck(_world, pattern, shape, &center, &halfSize);

        /// <summary>
        /// The hazard tick, for the game's own ship: grows every zone's phase, and lists what each zone that
        /// overlaps the ship does to it. It deals no damage.
        /// </summary>
        public ReadOnlySpan<HazardHit> TickHazards(Vec2 position, float radius, double seconds, RowBuffer<HazardHit>? buffer = null) =>
            Calls.HazardsTick(_world, &position, radius, seconds, buffer);

        /// <summary>The hazard tick, with one call of <paramref name="onHit"/> for each zone. That may use the world.</summary>
        public void TickHazards(Vec2 position, float radius, double seconds, Action<HazardHit> onHit)
        {
            Require.NotNull(onHit, nameof(onHit));

            // Taking the buffer keeps a tick that the closure starts from overwriting this one's hits.
            RowBuffer<HazardHit> hits = Interlocked.Exchange(ref _spareHits, null) ?? new RowBuffer<HazardHit>();
            foreach (HazardHit hit in TickHazards(position, radius, seconds, hits))
            {
                onHit(hit);
            }

            _spareHits = hits;
        }
    }
}
