// Overloads for Vector2 and NativeArray. They take the world's units: SceneSpace converts from the scene's.

using System;
using System.Runtime.InteropServices;
using Unity.Collections;
using UnityEngine;

namespace Stockade.Unity
{
    /// <summary>
    /// The common calls with Unity's vectors. A <c>NativeArray</c> converts to a span by itself, so every batch call
    /// takes one of Stockade's rows, and <c>AsVec2</c> does the same for one of <c>Vector2</c>.
    /// </summary>
    public static class UnityOverloads
    {
        /// <summary>The same vector, as Stockade's.</summary>
        public static Vec2 ToVec2(this Vector2 vector) => new Vec2(vector.x, vector.y);

        /// <summary>The same vector, as Unity's.</summary>
        public static Vector2 ToVector2(this Vec2 vector) => new Vector2(vector.X, vector.Y);

        /// <summary>The same memory, as Stockade's vectors.</summary>
        public static Span<Vec2> AsVec2(this NativeArray<Vector2> vectors) => MemoryMarshal.Cast<Vector2, Vec2>(vectors.AsSpan());

        /// <inheritdoc cref="WorldActors.Spawn(DefId, Vec2)"/>
        public static ActorId Spawn(this WorldActors actors, DefId archetype, Vector2 position) => actors.Spawn(archetype, position.ToVec2());

        /// <inheritdoc cref="WorldActors.Drive(ActorId, Vec2)"/>
        public static bool Drive(this WorldActors actors, ActorId actor, Vector2 velocity) => actors.Drive(actor, velocity.ToVec2());

        /// <inheritdoc cref="WorldActors.Move(ActorId, Vec2)"/>
        public static bool Move(this WorldActors actors, ActorId actor, Vector2 position) => actors.Move(actor, position.ToVec2());

        /// <inheritdoc cref="WorldActors.Teleport(ActorId, Vec2)"/>
        public static bool Teleport(this WorldActors actors, ActorId actor, Vector2 position) => actors.Teleport(actor, position.ToVec2());

        /// <inheritdoc cref="WorldActors.Push(ActorId, Vec2)"/>
        public static bool Push(this WorldActors actors, ActorId actor, Vector2 impulse) => actors.Push(actor, impulse.ToVec2());

        /// <inheritdoc cref="WorldQueries.TryFindNearest"/>
        public static bool TryFindNearest(this WorldQueries queries, Vector2 position, TeamSet teams, out Found nearest, float range = 0) =>
            queries.TryFindNearest(position.ToVec2(), teams, out nearest, range);

        /// <inheritdoc cref="WorldQueries.InSight(Vec2, Vec2)"/>
        public static bool InSight(this WorldQueries queries, Vector2 from, Vector2 to) => queries.InSight(from.ToVec2(), to.ToVec2());

        /// <inheritdoc cref="WorldQueries.InSight(ReadOnlySpan{Vec2}, ReadOnlySpan{Vec2}, Span{bool})"/>
        public static void InSight(this WorldQueries queries, NativeArray<Vector2> from, NativeArray<Vector2> to, NativeArray<bool> results) =>
            queries.InSight(ReadOnly(from), ReadOnly(to), results.AsSpan());

        /// <inheritdoc cref="WorldPaths.Measure(in PathQuery)"/>
        public static MeasuredPath Measure(this WorldPaths paths, Vector2 from, Vector2 to, float radius, PathFlags flags = PathFlags.None) =>
            paths.Measure(new PathQuery(from.ToVec2(), to.ToVec2(), radius, flags));

        /// <inheritdoc cref="WorldPaths.Find(PathQuery, RowBuffer{PathWaypoint})"/>
        public static ReadOnlySpan<PathWaypoint> Find(
            this WorldPaths paths, Vector2 from, Vector2 to, float radius, PathFlags flags = PathFlags.None, RowBuffer<PathWaypoint> buffer = null) =>
            paths.Find(new PathQuery(from.ToVec2(), to.ToVec2(), radius, flags), buffer);

        /// <inheritdoc cref="WorldPaths.CanReach(in PathQuery)"/>
        public static bool CanReach(this WorldPaths paths, Vector2 from, Vector2 to, float radius, PathFlags flags = PathFlags.None) =>
            paths.CanReach(new PathQuery(from.ToVec2(), to.ToVec2(), radius, flags));

        /// <inheritdoc cref="WorldPaths.NearestFree(Vec2, float, PathFlags)"/>
        public static Vector2 NearestFree(this WorldPaths paths, Vector2 point, float radius, PathFlags flags = PathFlags.None) =>
            paths.NearestFree(point.ToVec2(), radius, flags).ToVector2();

        /// <inheritdoc cref="WorldPaths.Flow(Vec2, TeamSet, float, PathFlags)"/>
        public static FlowSample Flow(this WorldPaths paths, Vector2 point, TeamSet teams, float radius, PathFlags flags = PathFlags.None) =>
            paths.Flow(point.ToVec2(), teams, radius, flags);

        /// <inheritdoc cref="WorldRoom.Contains"/>
        public static bool Contains(this WorldRoom room, Vector2 point) => room.Contains(point.ToVec2());

        /// <summary>The nearest point that is the default margin clear of the current edge.</summary>
        public static Vector2 Clamp(this WorldRoom room, Vector2 point) => room.Clamp(point.ToVec2()).ToVector2();

        /// <inheritdoc cref="WorldRoom.Ring"/>
        public static void Ring(this WorldRoom room, float fraction, NativeArray<Vector2> points) => room.Ring(fraction, points.AsVec2());

        /// <inheritdoc cref="WorldRoom.Edge"/>
        public static void Edge(this WorldRoom room, NativeArray<Vector2> points) => room.Edge(points.AsVec2());

        /// <inheritdoc cref="WorldTerrain.TickHazards(Vec2, float, double, Action{HazardHit})"/>
        public static void TickHazards(this WorldTerrain terrain, Vector2 position, float radius, double seconds, Action<HazardHit> onHit) =>
            terrain.TickHazards(position.ToVec2(), radius, seconds, onHit);

        private static ReadOnlySpan<Vec2> ReadOnly(NativeArray<Vector2> vectors) => MemoryMarshal.Cast<Vector2, Vec2>(vectors.AsReadOnlySpan());
    }
}
