// A world: its lifetime, clock, events and render rows. Its other parts hang from it.

#nullable enable

using System;
using Stockade.Interop;

namespace Stockade
{
    /// <summary>
    /// One game's actors, weapons, terrain and content. A call that the library refuses throws a
    /// <see cref="StockadeException"/> and changes nothing. Any number of threads may read at once, and a call
    /// that meets a change on another thread throws with <see cref="Status.Busy"/>.
    /// </summary>
    public sealed unsafe partial class StockadeWorld : IDisposable
    {
        private readonly WorldHandle _world;
        private readonly RowBuffer<WorldEvent> _events = new RowBuffer<WorldEvent>();
        private readonly RowBuffer<RenderRow> _rows = new RowBuffer<RenderRow>();

        /// <summary>Makes a world with the default settings.</summary>
        public StockadeWorld()
            : this(Calls.WorldCreate(null))
        {
        }

        /// <summary>Makes a world. Start from <see cref="WorldDef.Default"/>, or from a content file's settings.</summary>
        public StockadeWorld(WorldDef def)
            : this(Calls.WorldCreate(&def))
        {
        }

        internal StockadeWorld(WorldHandle world)
        {
            _world = world;
            Defs = new Definitions(world);
            Actors = new WorldActors(world);
            Combat = new WorldCombat(world);
            Queries = new WorldQueries(world);
            Room = new WorldRoom(world);
            Terrain = new WorldTerrain(world);
            Tiles = new WorldTiles(world);
            Level = new WorldLevel(world);
            Paths = new WorldPaths(world);
            Scripts = new WorldScripts(world);
            Builds = new WorldBuilds(world);
        }

        /// <summary>Its archetypes, weapons, waves, patterns, encounters, levels, pools and curves.</summary>
        public Definitions Defs { get; }

        /// <summary>Its actors.</summary>
        public WorldActors Actors { get; }

        /// <summary>Its projectiles, areas and pickups.</summary>
        public WorldCombat Combat { get; }

        /// <summary>Searches, casts and lines of sight.</summary>
        public WorldQueries Queries { get; }

        /// <summary>Its sealed arena or closing room.</summary>
        public WorldRoom Room { get; }

        /// <summary>Its pillars, hazard zones, props, pieces, floaters, markers, zones and doors.</summary>
        public WorldTerrain Terrain { get; }

        /// <summary>Its tile map.</summary>
        public WorldTiles Tiles { get; }

        /// <summary>The level that is loaded: its places, its doors and the encounters of its zones.</summary>
        public WorldLevel Level { get; }

        /// <summary>Routes, reach and fields.</summary>
        public WorldPaths Paths { get; }

        /// <summary>Cues, counters, held triggers, and defining behaviours.</summary>
        public WorldScripts Scripts { get; }

        /// <summary>Modifiers, stats, experience and offers.</summary>
        public WorldBuilds Builds { get; }

        /// <summary>Whether it has been disposed, after which every call throws <see cref="ObjectDisposedException"/>.</summary>
        public bool IsDisposed => _world.IsDisposed;

        /// <summary>The settings that it was made with.</summary>
        public WorldDef Settings => Calls.WorldDefGet(_world);

        /// <summary>Its tick, counts and flags, and how its encounter stands.</summary>
        public WorldInfo Info => Calls.WorldInfo(_world);

        /// <summary>Whether added time makes no tick due.</summary>
        public bool IsPaused
        {
            get => (Info.Flags & InfoFlags.Paused) != 0;
            set => Calls.WorldSetPaused(_world, (byte)(value ? 1 : 0));
        }

        /// <summary>The game seconds that pass for each one that is added, from 0 to 1000.</summary>
        public double TimeScale
        {
            get => Info.TimeScale;
            set => Calls.WorldSetTimeScale(_world, value);
        }

        /// <summary>The kinds of event that are queued. All are at first.</summary>
        public EventSet EventMask
        {
            get => Info.EventMask;
            set => Calls.WorldSetEventMask(_world, value.Bits);
        }

        /// <summary>Who can hurt whom. Change a copy, then assign it back.</summary>
        public Rules Rules
        {
            get => Calls.WorldRules(_world);
            set => Calls.WorldSetRules(_world, &value);
        }

        /// <summary>Makes a world with a content file's settings and definitions.</summary>
        /// <param name="content">The file, in any encoding that the library reads.</param>
        /// <param name="start">The encounter that the file starts with, or a null id. It is not started.</param>
        /// <param name="seed">A seed to use in place of the file's.</param>
        public static StockadeWorld FromContent(ReadOnlySpan<byte> content, out DefId start, uint? seed = null)
        {
            var def = WorldDef.FromContent(content);
            def.Seed = seed ?? def.Seed;
            return FromContent(content, def, out start);
        }

        /// <summary>Makes a world with a content file's definitions, and settings of the caller's own.</summary>
        /// <param name="content">The file, in any encoding that the library reads.</param>
        /// <param name="def">The settings. Start from the file's, which <see cref="WorldDef"/> reads.</param>
        /// <param name="start">The encounter that the file starts with, or a null id. It is not started.</param>
        public static StockadeWorld FromContent(ReadOnlySpan<byte> content, WorldDef def, out DefId start)
        {
            var world = new StockadeWorld(def);
            try
            {
                start = world.LoadContent(content);
                return world;
            }
            catch
            {
                world.Dispose();
                throw;
            }
        }

        /// <summary>Hashes all that decides the future. Equal hashes mean equal games, on any device.</summary>
        public ulong StateHash() => Calls.WorldHash(_world);

        /// <summary>Adds a frame's time, and says how many times to <see cref="Step"/>.</summary>
        public Due AddTime(double seconds) => Calls.WorldAddTime(_world, seconds);

        /// <summary>Runs one tick, whatever the clock says.</summary>
        public void Step() => Calls.WorldStep(_world);

        /// <summary>Sizes the buffers that <see cref="Poll"/> and <see cref="Render"/> use when given none, so that neither grows in play.</summary>
        public void Reserve(int events, int rows)
        {
            _events.Reserve(events);
            _rows.Reserve(rows);
        }

        /// <summary>Takes the unread events, oldest first. With no buffer, they last until the next such poll.</summary>
        public ReadOnlySpan<WorldEvent> Poll(RowBuffer<WorldEvent>? buffer = null) => Calls.WorldPoll(_world, buffer ?? _events);

        /// <summary>Takes the unread events if they all fit. If not, it takes none, and counts them.</summary>
        public bool TryPoll(Span<WorldEvent> events, out int count)
        {
            bool fits = Calls.TryWorldPoll(_world, events, out uint needed);
            count = (int)needed;
            return fits;
        }

        /// <summary>Lists what to draw, back to front.</summary>
        /// <param name="alpha">From 0, the tick before last, to 1, the last: see <see cref="Due.Alpha"/>.</param>
        /// <param name="layers">The kinds of thing to list.</param>
        /// <param name="view">A box to cull to.</param>
        /// <param name="buffer">Without one, the rows last until the next such call, which only one thread may make.</param>
        public ReadOnlySpan<RenderRow> Render(
            float alpha, LayerFlags layers = LayerFlags.All, Aabb? view = null, RowBuffer<RenderRow>? buffer = null)
        {
            Aabb box = view.GetValueOrDefault();
            return Calls.WorldRender(_world, alpha, layers, view.HasValue ? &box : null, buffer ?? _rows);
        }

        /// <summary>As <see cref="Render"/>, into a span. If that is too short, it writes none, and counts them.</summary>
        public bool TryRender(float alpha, Span<RenderRow> rows, out int count, LayerFlags layers = LayerFlags.All, Aabb? view = null)
        {
            Aabb box = view.GetValueOrDefault();
            bool fits = Calls.TryWorldRender(_world, alpha, layers, view.HasValue ? &box : null, rows, out uint needed);
            count = (int)needed;
            return fits;
        }

        /// <summary>Says what the players see, for waves that spawn outside it. It is state, so peers must agree on it.</summary>
        public void SetView(Aabb? view)
        {
            Aabb box = view.GetValueOrDefault();
            Calls.WorldSetView(_world, view.HasValue ? &box : null);
        }

        /// <summary>Makes a point the new origin, by taking it from every position.</summary>
        public void ShiftOrigin(Vec2 offset) => Calls.WorldShiftOrigin(_world, &offset);

        /// <summary>Lowers <see cref="WorldInfo.PlayerDied"/>. The next step raises it if a player is still dead.</summary>
        public void ResetPlayerDied() => Calls.WorldResetPlayerDied(_world);

        /// <summary>Starts or stops timing the stages of each step. The times never enter the state.</summary>
        public void SetProfiling(bool on) => Calls.WorldSetProfiling(_world, (byte)(on ? 1 : 0));

        /// <summary>Lists the time that each stage of the last step took, if profiling was on for it.</summary>
        public ReadOnlySpan<StageTime> Profile(RowBuffer<StageTime>? buffer = null) => Calls.WorldProfile(_world, buffer);

        /// <summary>Adds a content file's definitions over those of the same names. A bad file changes nothing.</summary>
        /// <returns>The encounter that the file starts with, or a null id.</returns>
        public DefId LoadContent(ReadOnlySpan<byte> content) => Calls.ContentLoad(_world, content);

        /// <inheritdoc cref="LoadContent(ReadOnlySpan{byte})"/>
        public DefId LoadContent(string json) => LoadContent(Utf8.Encode(json, nameof(json)));

        /// <summary>Sets up an encounter's room, pattern, actors and waves, in place of the one that is running.</summary>
        public void StartEncounter(DefId encounter) => Calls.EncounterStart(_world, encounter);

        /// <summary>Removes the walls, the boss terrain and the room, and stops the encounter if one is running.</summary>
        public void EndEncounter() => Calls.EncounterEnd(_world);

        /// <summary>Starts a wave, or starts it again.</summary>
        public void StartWave(DefId wave) => Calls.WaveStart(_world, wave);

        /// <summary>Ends a wave's spawning. It is cleared when the last of its actors is gone.</summary>
        public void StopWave(DefId wave) => Calls.WaveStop(_world, wave);

        /// <summary>The pointer for <see cref="Native"/> calls. Keep this world alive and undisposed while you use it.</summary>
        public IntPtr DangerousGetPointer()
        {
            using Lease lease = _world.Lease();
            return lease.Pointer;
        }

        /// <summary>Frees it, as soon as no other thread is in a call on it. Doing so again is harmless.</summary>
        public void Dispose() => _world.Dispose();
    }
}
