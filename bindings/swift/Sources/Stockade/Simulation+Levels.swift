// The level that is loaded: its places, its doors and the encounters of its zones.

import CStockade

extension Simulation {
  /// Replaces all tiles and the last level's terrain with a level's, or with nothing.
  ///
  /// The encounters of zones go, with their actors. All else stays where it is.
  public func loadLevel(_ level: DefID?) throws {
    try check { stk_level_load(handle, level?.raw ?? .init(), $0) }
  }

  /// Which level is loaded, and the grid that tiles lie on.
  public var levelInfo: LevelInfo {
    get throws { try record { stk_level_info(handle, $0, $1, $2) } }
  }

  /// Lists all terrain that goes by a place: its markers, the parts of its zone, its doors and its shapes.
  public func terrain(of place: DefID, into rows: inout RowBuffer<TerrainInfo>) throws {
    try rows.fill { stk_place_list(handle, place.raw, $0, $1, TerrainInfo.size, $2, $3) }
  }

  /// Lists all terrain that goes by a place in a new array.
  public func terrain(of place: DefID) throws -> [TerrainInfo] {
    try Array { try terrain(of: place, into: &$0) }
  }

  /// Shuts doors, or opens them even if an encounter is holding them.
  @discardableResult
  public func setDoors(_ doors: some Collection<TerrainID>, shut: Bool) throws -> BatchResult {
    try doors.lend { doors, count in try result { stk_doors_set(handle, doors, count, shut ? 1 : 0, $0, $1) }
    }
  }

  /// Shuts or opens one door.
  @discardableResult
  public func setDoor(_ door: TerrainID, shut: Bool) throws -> BatchResult {
    try setDoors(Single(door), shut: shut)
  }

  /// Lists the encounters of zones that wait, run or are over, in the order that they began to wait.
  public func zoneEncounters(into rows: inout RowBuffer<ZoneEncounter>) throws {
    try rows.fill { stk_zone_encounters_list(handle, $0, $1, ZoneEncounter.size, $2, $3) }
  }

  /// Lists the encounters of zones in a new array.
  public func zoneEncounters() throws -> [ZoneEncounter] {
    try Array { try zoneEncounters(into: &$0) }
  }

  /// Forgets the encounter of a zone. Its waves stop and it lets go of its doors. Its actors stay.
  public func stopZoneEncounter(_ encounter: DefID) throws {
    try check { stk_zone_encounter_stop(handle, encounter.raw, $0) }
  }
}
