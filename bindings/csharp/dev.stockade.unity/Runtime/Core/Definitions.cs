// A world's named definitions. The New, Define and Get methods of each kind are generated.

#nullable enable

using System;
using Stockade.Interop;

namespace Stockade
{
    /// <summary>The definitions of one world. Whatever a content file can say, these calls can say too.</summary>
    public sealed partial class Definitions
    {
        private readonly WorldHandle _world;
        private readonly NameCache _names = new NameCache();

        internal Definitions(WorldHandle world) => _world = world;

        /// <summary>Finds a definition by its kind and name, or throws.</summary>
        public DefId Find(DefKind kind, string name) => Calls.DefFind(_world, kind, name);

        /// <summary>Finds a definition, if one has that name.</summary>
        public bool TryFind(DefKind kind, string name, out DefId id) => Calls.TryDefFind(_world, kind, name, out id);

        /// <summary>A definition's name. Only the first call for each makes garbage.</summary>
        public string NameOf(DefId id) => _names.NameOf(_world, id);

        /// <summary>Lists the definitions of a kind, in the order that their names were first given.</summary>
        public ReadOnlySpan<DefId> List(DefKind kind, RowBuffer<DefId>? buffer = null) => Calls.DefsList(_world, kind, buffer);

        /// <summary>Sets the emitters that actors of an archetype start with.</summary>
        public void SetEmitters(DefId archetype, ReadOnlySpan<DefId> emitters) => Calls.ActorDefSetEmitters(_world, archetype, emitters);

        /// <summary>Sets an archetype's phases, from phase 1 up.</summary>
        public void SetPhases(DefId archetype, ReadOnlySpan<Phase> phases) => Calls.ActorDefSetPhases(_world, archetype, phases);

        /// <summary>Sets the actors that an encounter starts with.</summary>
        public void SetGroups(DefId encounter, ReadOnlySpan<SpawnGroup> groups) => Calls.EncounterDefSetGroups(_world, encounter, groups);

        /// <summary>Sets the waves that start and stop with an encounter.</summary>
        public void SetWaves(DefId encounter, ReadOnlySpan<DefId> waves) => Calls.EncounterDefSetWaves(_world, encounter, waves);

        /// <summary>Sets the encounters of zones that start and stop with an encounter.</summary>
        public void SetEncounters(DefId encounter, ReadOnlySpan<DefId> encounters) => Calls.EncounterDefSetEncounters(_world, encounter, encounters);

        /// <summary>Sets a level's tiles, which lie in the columns and rows from 0 to 4095.</summary>
        public void SetTiles(DefId level, ReadOnlySpan<TileFill> tiles) => Calls.LevelDefSetTiles(_world, level, tiles);

        /// <summary>Sets a level's shapes, markers, zones and doors. Polygons index into <paramref name="corners"/>.</summary>
        public void SetTerrain(DefId level, ReadOnlySpan<TerrainItem> terrain, ReadOnlySpan<Vec2> corners = default) =>
            Calls.LevelDefSetTerrain(_world, level, terrain, corners);

        /// <summary>The default part of a pattern, for pillars or for hazard zones.</summary>
        public PatternPart NewPatternPart(TerrainKind kind) => Calls.PatternPartInit(_world, kind);

        /// <summary>Defines a pattern, or replaces the one of that name, which keeps its id.</summary>
        public DefId Define(string name, ReadOnlySpan<PatternPart> parts) => Calls.PatternDefine(_world, name, parts);

        /// <summary>Reads a pattern's parts.</summary>
        public ReadOnlySpan<PatternPart> GetPattern(DefId id, RowBuffer<PatternPart>? buffer = null) => Calls.PatternParts(_world, id, buffer);

        /// <summary>Replaces a definition's script, triggers and states with those of a JSON object. A new script is defined.</summary>
        public DefId DefineBehaviour(DefKind kind, string name, ReadOnlySpan<byte> json) => Calls.BehaviourDefine(_world, kind, name, json);

        /// <inheritdoc cref="DefineBehaviour(DefKind, string, ReadOnlySpan{byte})"/>
        public DefId DefineBehaviour(DefKind kind, string name, string json) => DefineBehaviour(kind, name, Utf8.Encode(json, nameof(json)));

        /// <summary>Copies a table's pools into the world, over those of the same names.</summary>
        public void AddPools(PoolTable pools) => Calls.WorldAddPools(_world, Require.NotNull(pools, nameof(pools)).Handle);

        /// <summary>Replaces a table's pools with a copy of the world's, for the game's own picks.</summary>
        public void CopyPoolsTo(PoolTable pools) => Calls.WorldCopyPools(_world, Require.NotNull(pools, nameof(pools)).Handle);

        /// <summary>Replaces a tuning curve with points whose x rises. With none, it is the built-in one again.</summary>
        public void SetCurve(CurveKind kind, ReadOnlySpan<CurvePoint> points) => Calls.WorldSetCurve(_world, kind, points);

        /// <summary>The height of a tuning curve, as this world has it.</summary>
        public double CurveAt(CurveKind kind, double x) => Calls.WorldCurveAt(_world, kind, x);
    }
}
