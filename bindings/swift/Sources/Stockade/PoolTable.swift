// Named pools of weighted entries.

import CStockade

/// Named pools of weighted entries, such as loot tables. It never changes, so threads can share it.
///
/// An unknown pool is no error: it has no entries, and a pick from it gives nothing.
public final class PoolTable: @unchecked Sendable {
  /// One entry of a pool.
  public struct Entry: Hashable, Sendable {
    /// Its name.
    public let name: String
    /// The weight that it was given.
    public let weight: Double
    /// Its chance, from 0 to 1, in a pick that excludes nothing.
    public let chance: Double
  }

  let handle: OpaquePointer?

  init() throws {
    try StockadeLibrary.checkVersion()
    handle = try value(stk_pools_create)
  }

  /// Makes a table of rows. Pools and entries keep their order.
  public convenience init(rows: [(pool: String, entry: String, weight: Double)]) throws {
    try self.init()
    var names: [CChar] = []
    func store(_ name: String) throws -> Int {
      try name.checkName()
      defer { names += name.utf8CString }
      return names.count
    }
    let starts = try rows.map { (pool: try store($0.pool), entry: try store($0.entry)) }
    try names.withUnsafeBufferPointer { names in
      let pools = starts.map { names.baseAddress?.advanced(by: $0.pool) }
      let entries = starts.map { names.baseAddress?.advanced(by: $0.entry) }
      try rows.map(\.weight).pass { stk_pools_build(handle, pools, entries, $0, $1, $2) }
    }
  }

  /// Reads a CSV file of pool, entry and weight, as a spreadsheet saves it.
  public convenience init(csv: some Collection<UInt8>) throws {
    try self.init()
    try csv.pass { stk_pools_load_csv(handle, $0, $1, $2) }
  }

  /// Reads a CSV file from the columns that are named, and ignores the others.
  ///
  /// Each is a heading, or a column's number from 1. For a file with no pool column, `pool` is `=` and
  /// the name of its one pool.
  public convenience init(
    csv: some Collection<UInt8>, columns: (pool: String, entry: String, weight: String)
  ) throws {
    try self.init()
    try columns.pool.lend { pool in
      try columns.entry.lend { entry in
        try columns.weight.lend { weight in
          try csv.pass { stk_pools_load_csv_columns(handle, $0, $1, pool, entry, weight, $2) }
        }
      }
    }
  }

  deinit {
    // This fails only during another call on the table, and every call holds a reference.
    stk_pools_destroy(handle, nil)
  }

  /// The names of the pools, in order.
  public var names: [String] {
    get throws {
      try (0..<value { stk_pools_count(handle, $0, $1) }).map { index in
        try text { stk_pools_name(handle, index, $0, $1, $2, $3) }
      }
    }
  }

  /// Whether a pool exists.
  public func has(_ pool: String) throws -> Bool {
    try pool.lend { pool in try result { stk_pools_has(handle, pool, $0, $1) } }
  }

  /// A pool's entries, in order.
  public func entries(of pool: String) throws -> [Entry] {
    let odds: [PoolOdds] = try pool.lend { pool in
      try list { stk_pools_get_all(handle, pool, $0, $1, PoolOdds.size, $2, $3) }
    }
    return try odds.enumerated().map { index, odds in
      Entry(name: try name(at: index, in: pool), weight: odds.weight, chance: odds.chance)
    }
  }

  /// The name of a pool's entry.
  public func name(at index: Int, in pool: String) throws -> String {
    try pool.lend { pool in try text { stk_pools_entry_name(handle, pool, index.raw, $0, $1, $2, $3) } }
  }

  /// The index of a pool's entry, if it has one of that name.
  public func index(of name: String, in pool: String) throws -> Int? {
    try pool.lend { pool in
      try name.lend { name in try entry { stk_pools_find_entry(handle, pool, name, $0, $1) } }
    }
  }

  /// Picks by weight among the entries that are not excluded, or among all if that leaves none.
  public func pick(
    from pool: String, excluding names: [String] = [], using random: inout SeededRandom
  ) throws -> String? {
    let excluded = try names.compactMap { try index(of: $0, in: pool) }
    return try pickIndex(from: pool, excluding: excluded, using: &random).map { try name(at: $0, in: pool) }
  }

  /// As ``pick(from:excluding:using:)``, by index. With nothing excluded it allocates nothing.
  public func pickIndex(
    from pool: String, excluding indices: [Int] = [], using random: inout SeededRandom
  ) throws -> Int? {
    try pool.lend { pool in
      try indices.map(\.raw).lend { excluded, count in
        try entry { stk_pools_pick(handle, pool, &random.raw, excluded, count, $0, $1) }
      }
    }
  }

  /// Picks several times. By default no entry comes twice until the pool is exhausted.
  public func pick(
    _ count: Int, from pool: String, mode: PickMode = .distinct, using random: inout SeededRandom
  ) throws -> [String] {
    let indices: [UInt32] = try pool.lend { pool in
      try list { stk_pools_pick_n(handle, pool, count.raw, &random.raw, mode.rawValue, $0, $1, $2, $3) }
    }
    return try indices.map { try name(at: Int($0), in: pool) }
  }
}
