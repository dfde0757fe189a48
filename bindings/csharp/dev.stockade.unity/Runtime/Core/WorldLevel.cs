// The level that is loaded: its places, its doors and the encounters of its zones.

#nullable enable

using System;
using Stockade.Interop;

namespace Stockade
{
    /// <summary>The level of one world. Places, doors and zones work on terrain that the game added, too.</summary>
    public sealed class WorldLevel
    {
        private readonly WorldHandle _world;

        internal WorldLevel(WorldHandle world) => _world = world;

        /// <summary>Which level is loaded, and the grid that tiles lie on.</summary>
        public LevelInfo Info => Calls.LevelInfo(_world);

        /// <summary>
        /// Replaces all tiles and the last level's terrain with a level's, or with nothing for a null id. The encounters
        /// of zones go, with their actors. All else stays where it is.
        /// </summary>
        public void Load(DefId level) => Calls.LevelLoad(_world, level);

        /// <summary>Lists all terrain that goes by a place: its markers, the parts of its zone, its doors and its shapes.</summary>
        public ReadOnlySpan<TerrainItem> ListPlace(DefId place, RowBuffer<TerrainItem>? buffer = null) => Calls.PlaceList(_world, place, buffer);

        /// <summary>Shuts doors, or opens them even if an encounter is holding them.</summary>
        public Batch SetDoors(ReadOnlySpan<TerrainId> doors, bool shut) => Calls.DoorsSet(_world, doors, (byte)(shut ? 1 : 0));

        /// <summary>Shuts or opens one door, and says whether it was still there.</summary>
        public bool SetDoor(TerrainId door, bool shut) => SetDoors(stackalloc[] { door }, shut).Applied == 1;

        /// <summary>Lists the encounters of zones that wait, run or are over, in the order that they began to wait.</summary>
        public ReadOnlySpan<ZoneEncounter> ListEncounters(RowBuffer<ZoneEncounter>? buffer = null) => Calls.ZoneEncountersList(_world, buffer);

        /// <summary>Forgets the encounter of a zone. Its waves stop and it lets go of its doors. Its actors stay.</summary>
        public void StopEncounter(DefId encounter) => Calls.ZoneEncounterStop(_world, encounter);
    }
}
