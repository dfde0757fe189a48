// Rows that are kept as bytes of JavaScript's own, and read a column at a time.

import { type InUse, type Reader, unlimited } from "./codecs.js";

type Column = Float32Array | Float64Array | Uint32Array | Int32Array;
type ColumnType<A extends Column> = {
  new (source: number): A;
  new (source: ArrayBuffer): A;
  BYTES_PER_ELEMENT: number;
};

interface Gathered {
  store: Column;
  shown: Column;
  fill: number;
}

/**
 * Rows, with a typed array for each field. A column is gathered when it is first asked for, so only those that you use
 * cost anything. It holds its values until you ask for it again after the next fill, and never detaches.
 */
export abstract class Table<Row> implements Iterable<Row> {
  readonly #layout: Reader<Row>;
  /** By offset and width in words, since a field and its first half begin at one offset. */
  readonly #columns: (Gathered | undefined)[] = [];
  #words = new Int32Array(0);
  #view = new DataView(this.#words.buffer);
  #length = 0;
  #fills = 0;

  /** @internal */
  constructor(layout: Reader<Row>) {
    this.#layout = layout;
  }

  /** How many rows it has. */
  get length(): number {
    return this.#length;
  }

  /** Makes an object of one row. That suits the few rows that a game acts on, and not a loop over all. */
  row(index: number): Row {
    if (!Number.isInteger(index) || index < 0 || index >= this.#length) {
      throw new RangeError(`There is no row ${index} among ${this.#length}`);
    }
    return this.#layout.read(this.#view, index * this.#layout.size);
  }

  /** Makes an object of each row. */
  *[Symbol.iterator](): Iterator<Row> {
    for (let index = 0; index < this.#length; index++) yield this.row(index);
  }

  /** @internal */
  holds(layout: Reader<unknown>): boolean {
    return layout === this.#layout;
  }

  /** @internal */
  fill(memory: ArrayBufferLike, at: number, count: number): void {
    const words = (count * this.#layout.size) / 4;
    if (words > this.#words.length) {
      this.#words = new Int32Array(2 * words);
      this.#view = new DataView(this.#words.buffer);
    }
    this.#words.set(new Int32Array(memory, at, words));
    this.#length = count;
    this.#fills++;
  }

  /** @internal */
  protected column<A extends Column>(type: ColumnType<A>, offset: number, inUse?: InUse): A {
    const width = type.BYTES_PER_ELEMENT / 4;
    const column = this.#stale(type, offset + width);
    if (column) {
      // Copying words keeps this loop to one kind of array, whatever the column's.
      const [from, to, stride] = [this.#words, new Int32Array(column.buffer), this.#layout.size / 4];
      for (let part = 0; part < width; part++) {
        for (
          let next = part, word = offset / 4 + part, end = column.length * width;
          next < end;
          next += width, word += stride
        )
          to[next] = from[word]!;
      }
      if (inUse) {
        for (let row = 0; row < column.length; row++)
          if (!inUse(this.#view, 4 * stride * row)) to[width * row] = to[width * (row + 1) - 1] = 0;
      }
    }
    return this.#columns[offset + width]!.shown as A;
  }

  /** @internal */
  protected wholes(offset: number): Float64Array {
    const column = this.#stale(Float64Array, offset);
    const [from, stride] = [this.#words, this.#layout.size / 4];
    for (let row = 0, word = offset / 4; column && row < column.length; row++, word += stride) {
      column[row] = (from[word]! >>> 0) + (from[word + 1]! >>> 0) * 2 ** 32;
    }
    return this.#columns[offset]!.shown as Float64Array;
  }

  /** @internal */
  protected counts(offset: number): Float64Array {
    const column = this.#stale(Float64Array, offset + 1);
    for (let row = 0; column && row < column.length; row++) {
      column[row] = unlimited.read(this.#view, row * this.#layout.size + offset);
    }
    return this.#columns[offset + 1]!.shown as Float64Array;
  }

  /** A column of the right length to gather into, or nothing if it is up to date. */
  #stale(type: ColumnType<Column>, key: number): Column | undefined {
    let column = this.#columns[key];
    if (column?.fill === this.#fills) return undefined;
    if (!column || column.store.length < this.#length) {
      const store = new type(2 * this.#length);
      column = this.#columns[key] = { store, shown: store, fill: 0 };
    }
    if (column.shown.length !== this.#length) column.shown = column.store.subarray(0, this.#length);
    column.fill = this.#fills;
    return column.shown;
  }
}
