// Routes, reach and fields. None of them changes the world.

#nullable enable

using System;
using System.Runtime.InteropServices;
using Stockade.Interop;

namespace Stockade
{
    /// <summary>
    /// Questions about the way from one point to another in one world, which need not have <see cref="WorldFlags.Paths"/>.
    /// Any number of threads may ask at once.
    /// </summary>
    public sealed unsafe class WorldPaths
    {
        private readonly WorldHandle _world;

        internal WorldPaths(WorldHandle world) => _world = world;

        /// <summary>Writes one result for each query: its route's length, cost and end.</summary>
        public void Measure(ReadOnlySpan<PathQuery> queries, Span<MeasuredPath> results) => Calls.PathsMeasure(_world, queries, results);

        /// <summary>The length, cost and end of one route.</summary>
        public MeasuredPath Measure(in PathQuery query)
        {
            Span<MeasuredPath> result = stackalloc MeasuredPath[1];
            Measure(stackalloc[] { query }, result);
            return result[0];
        }

        /// <summary>Lists the waypoints of each query's route in turn. One that can't get to its <c>To</c> ends as near as it can.</summary>
        public ReadOnlySpan<PathWaypoint> Find(ReadOnlySpan<PathQuery> queries, RowBuffer<PathWaypoint>? buffer = null) =>
            Calls.PathsFind(_world, queries, buffer);

        /// <summary>Lists the waypoints of one route, from its start to its end.</summary>
        public ReadOnlySpan<PathWaypoint> Find(PathQuery query, RowBuffer<PathWaypoint>? buffer = null) => Find(new ReadOnlySpan<PathQuery>(&query, 1), buffer);

        /// <summary>Lists waypoints into a span. If that is too short, it writes nothing, and counts them.</summary>
        public bool TryFind(ReadOnlySpan<PathQuery> queries, Span<PathWaypoint> results, out int count)
        {
            bool fits = Calls.TryPathsFind(_world, queries, results, out uint needed);
            count = (int)needed;
            return fits;
        }

        /// <summary>Says, for each query, whether its circle can get to touch its <c>To</c>. It costs far less than a route.</summary>
        public void CanReach(ReadOnlySpan<PathQuery> queries, Span<bool> results) =>
            Calls.PathsReachable(_world, queries, MemoryMarshal.AsBytes(results));

        /// <summary>Whether a circle can get to touch a point. It costs far less than a route.</summary>
        public bool CanReach(in PathQuery query)
        {
            Span<bool> result = stackalloc bool[1];
            CanReach(stackalloc[] { query }, result);
            return result[0];
        }

        /// <summary>
        /// Writes, for each point, the nearest at which a circle is clear of terrain and walls. With none in the reach
        /// of paths, it is the point itself. The results may be written over the points.
        /// </summary>
        public void NearestFree(ReadOnlySpan<Vec2> points, float radius, Span<Vec2> results, PathFlags flags = PathFlags.None) =>
            Calls.PathsNearestFree(_world, points, radius, flags, results);

        /// <summary>The nearest point at which a circle is clear of terrain and walls. With none in the reach of paths, it is the point itself.</summary>
        public Vec2 NearestFree(Vec2 point, float radius, PathFlags flags = PathFlags.None)
        {
            Span<Vec2> result = stackalloc Vec2[1];
            NearestFree(stackalloc[] { point }, radius, result, flags);
            return result[0];
        }

        /// <summary>
        /// Reads, at each point, the field that leads a circle to the nearest living actor of some teams. It is the
        /// field that actors follow, or if none does, one that is built for this call.
        /// </summary>
        public void Flow(ReadOnlySpan<Vec2> points, TeamSet teams, float radius, Span<FlowSample> results, PathFlags flags = PathFlags.None) =>
            Calls.PathsFlow(_world, points, teams.Bits, radius, flags, results);

        /// <summary>Reads the field that leads to some teams at one point. Each call may build it, so ask for many points in one batch.</summary>
        public FlowSample Flow(Vec2 point, TeamSet teams, float radius, PathFlags flags = PathFlags.None)
        {
            Span<FlowSample> result = stackalloc FlowSample[1];
            Flow(stackalloc[] { point }, teams, radius, result, flags);
            return result[0];
        }
    }
}
