// Making and removing projectiles, areas and pickups.

#nullable enable

using System;
using Stockade.Interop;

namespace Stockade
{
    /// <summary>The projectiles, areas and pickups of one world. An <c>ids</c> span is empty, or gets one for each row.</summary>
    public sealed unsafe class WorldCombat
    {
        private readonly WorldHandle _world;

        internal WorldCombat(WorldHandle world) => _world = world;

        /// <summary>Fires volleys, as far as the limit allows. Each id is that of its volley's first projectile, or null.</summary>
        public Batch Fire(ReadOnlySpan<Shot> shots, Span<ProjectileId> ids = default) => Calls.ProjectilesFire(_world, shots, ids);

        /// <summary>Fires one volley, and gives its first projectile: a null id if the source is gone or the world is full.</summary>
        public ProjectileId Fire(in Shot shot)
        {
            Span<ProjectileId> id = stackalloc ProjectileId[1];
            Fire(stackalloc[] { shot }, id);
            return id[0];
        }

        /// <summary>Lists the projectiles that a filter matches. The default matches all.</summary>
        public ReadOnlySpan<ProjectileState> ListProjectiles(ProjectileFilter filter = default, RowBuffer<ProjectileState>? buffer = null) =>
            Calls.ProjectilesList(_world, &filter, buffer);

        /// <summary>Writes the properties that each row has had set. Their scripts go on from there.</summary>
        public Batch ChangeProjectiles(ReadOnlySpan<ProjectileState> rows) => Calls.ProjectilesChange(_world, rows);

        /// <summary>Ends and counts the projectiles that a filter matches. Each has an event, and leaves the pickup if that is not null.</summary>
        public int ClearProjectiles(ProjectileFilter filter = default, DefId pickup = default) => (int)Calls.ProjectilesClear(_world, &filter, pickup);

        /// <summary>Sets off areas, which first pulse in the next step.</summary>
        public Batch SpawnAreas(ReadOnlySpan<Shot> shots, Span<AreaId> ids = default) => Calls.AreasSpawn(_world, shots, ids);

        /// <summary>Sets off one volley of areas, and gives the first: a null id if the source is gone or the world is full.</summary>
        public AreaId SpawnArea(in Shot shot)
        {
            Span<AreaId> id = stackalloc AreaId[1];
            SpawnAreas(stackalloc[] { shot }, id);
            return id[0];
        }

        /// <summary>Drops pickups. Past the world's limit, an id is that of the pickup that the new one merged into.</summary>
        public void SpawnPickups(ReadOnlySpan<PickupSpawn> rows, Span<PickupId> ids = default) => Calls.PickupsSpawn(_world, rows, ids);

        /// <summary>Drops one pickup.</summary>
        public PickupId SpawnPickup(in PickupSpawn row)
        {
            Span<PickupId> id = stackalloc PickupId[1];
            SpawnPickups(stackalloc[] { row }, id);
            return id[0];
        }

        /// <summary>Removes projectiles, with no event.</summary>
        public Batch Remove(ReadOnlySpan<ProjectileId> ids) => Calls.ProjectilesRemove(_world, ids);

        /// <summary>Removes areas.</summary>
        public Batch Remove(ReadOnlySpan<AreaId> ids) => Calls.AreasRemove(_world, ids);

        /// <summary>Removes pickups, uncollected.</summary>
        public Batch Remove(ReadOnlySpan<PickupId> ids) => Calls.PickupsRemove(_world, ids);

        /// <summary>Removes and counts the projectiles and areas of a source and an archetype. A null id matches any.</summary>
        public int RemoveShots(ActorId source = default, DefId weapon = default) => (int)Calls.ShotsRemove(_world, source, weapon);
    }
}
