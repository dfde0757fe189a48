// Reusable storage for what the library lists.

import CStockade

/// Rows that the library wrote. Keep one and pass it again: it allocates only to grow.
///
/// It is a value like an array, so a copy keeps its rows when the original is filled again.
public struct RowBuffer<Element>: RandomAccessCollection {
  @usableFromInline var storage: [Element] = []

  /// The number of rows.
  public private(set) var endIndex = 0

  /// An empty buffer.
  public init() {}

  /// Always 0.
  @inlinable public var startIndex: Int { 0 }

  /// One row.
  @inlinable public subscript(index: Int) -> Element {
    precondition(index < endIndex, "Index out of range")
    return storage[index]
  }

  /// Lends the rows where they are, for example to copy them to the GPU.
  @inlinable public func withContiguousStorageIfAvailable<Result>(
    _ body: (UnsafeBufferPointer<Element>) throws -> Result
  ) rethrows -> Result? {
    try storage.withUnsafeBufferPointer { try body(UnsafeBufferPointer(rebasing: $0[..<endIndex])) }
  }
}

extension RowBuffer: Sendable where Element: Sendable {}

extension RowBuffer where Element: CLayout {
  typealias Out = UnsafeMutablePointer<Element.Raw>?

  /// Makes a call that lists rows, growing if it asks for more room. A failure keeps the old rows.
  mutating func fill(_ call: (Out, UInt32, CountOut, ErrorOut) -> Int32) throws {
    var count: UInt32 = 0
    try check { error in
      let status = withStorage { call($0, $1, &count, error) }
      guard status == STK_ERROR_SHORT_BUFFER else { return status }
      reserve(Int(count))
      return withStorage { call($0, $1, &count, error) }
    }
    endIndex = Int(count)
  }

  /// Makes a call that writes a known number of rows.
  mutating func fill(count: UInt32, _ call: (Out, ErrorOut) -> Int32) throws {
    guard count <= STK_MAX_ROWS else {
      throw StockadeError(code: .limit, message: "count: expected 0 to \(STK_MAX_ROWS) rows")
    }
    reserve(Int(count))
    try check { error in withStorage { rows, _ in call(rows, error) } }
    endIndex = Int(count)
  }

  mutating func clear() { endIndex = 0 }

  private mutating func withStorage(_ call: (Out, UInt32) -> Int32) -> Int32 {
    storage.withUnsafeMutableBufferPointer {
      call(UnsafeMutablePointer(OpaquePointer($0.baseAddress)), $0.count.raw)
    }
  }

  mutating func reserve(_ needed: Int) {
    guard needed > storage.count else { return }
    let capacity = Swift.max(needed, 2 * storage.count)
    storage += [Element](unsafeUninitializedCapacity: capacity - storage.count) { rows, count in
      // All zeros is a value of every C type.
      UnsafeMutableRawBufferPointer(rows).initializeMemory(as: UInt8.self, repeating: 0)
      count = rows.count
    }
  }
}

extension Array {
  /// The rows that `fill` puts in a new buffer.
  init(filling fill: (inout RowBuffer<Element>) throws -> Void) rethrows {
    var buffer = RowBuffer<Element>()
    try fill(&buffer)
    buffer.storage.removeLast(buffer.storage.count - buffer.count)
    self = buffer.storage
  }
}
