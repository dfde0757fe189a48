// Named pools of weighted entries, for the game's own picks.

#nullable enable

using System;
using System.Collections.Generic;
using System.IO;
using System.Runtime.InteropServices;
using Stockade.Interop;

namespace Stockade
{
    /// <summary>
    /// A table of pools. Any number of threads may pick from it at once. An unknown pool is no error: it has nothing
    /// in it. The forms that use indices make no garbage, and those that use names do.
    /// </summary>
    public sealed unsafe class PoolTable : IDisposable
    {
        /// <summary>Makes an empty table.</summary>
        public PoolTable() => Handle = Calls.PoolsCreate();

        /// <summary>The names of the pools, in the order of their first rows.</summary>
        public string[] Names => Table((int)Calls.PoolsCount(Handle), index => Utf8.Decode(Calls.PoolsName(Handle, (uint)index, null)));

        internal PoolsHandle Handle { get; }

        /// <summary>Replaces the table with some rows. Pools and entries keep their order.</summary>
        public void Build(IEnumerable<(string Pool, string Entry, double Weight)> rows)
        {
            var all = new List<(string Pool, string Entry, double Weight)>(Require.NotNull(rows, nameof(rows)));
            using var text = new MemoryStream();
            long[] offsets = Table(2 * all.Count, i => Append(text, i < all.Count ? all[i].Pool : all[i - all.Count].Entry));
            fixed (byte* start = text.GetBuffer())
            fixed (IntPtr* names = new IntPtr[offsets.Length])
            fixed (double* weights = Table(all.Count, i => all[i].Weight))
            {
                for (int i = 0; i < offsets.Length; i++)
                {
                    names[i] = (IntPtr)(start + offsets[i]);
                }

                Calls.PoolsBuild(Handle, (byte**)names, (byte**)names + all.Count, weights, (uint)all.Count);
            }

            static long Append(MemoryStream text, string name)
            {
                long offset = text.Position;
                text.Write(Utf8.Terminated(name, nameof(rows), stackalloc byte[Utf8.NameBytes]));
                return offset;
            }
        }

        /// <summary>Replaces the table with a file of pool, entry and weight, in any encoding that a spreadsheet saves.</summary>
        public void LoadCsv(ReadOnlySpan<byte> file) => Calls.PoolsLoadCsv(Handle, file);

        /// <summary>Replaces the table with CSV text of pool, entry and weight.</summary>
        public void LoadCsv(string text) => LoadCsv(Utf8.Encode(text, nameof(text)));

        /// <summary>
        /// Replaces the table with the named columns of a file, and ignores the others. Each is a heading, or a column's
        /// number from 1. For a file with no pool column, the pool is <c>=</c> and the name of its one pool.
        /// </summary>
        public void LoadCsv(ReadOnlySpan<byte> file, (string Pool, string Entry, string Weight) columns) =>
            Calls.PoolsLoadCsvColumns(Handle, file, columns.Pool, columns.Entry, columns.Weight);

        /// <summary>Replaces the table with the named columns of CSV text.</summary>
        public void LoadCsv(string text, (string Pool, string Entry, string Weight) columns) => LoadCsv(Utf8.Encode(text, nameof(text)), columns);

        /// <summary>Whether a pool exists.</summary>
        public bool Has(string pool) => Calls.PoolsHas(Handle, pool) != 0;

        /// <summary>Lists a pool's entries, each with its weight and its chance from 0 to 1.</summary>
        public (string Entry, double Weight, double Chance)[] GetAll(string pool)
        {
            PoolOdds[] odds = Calls.PoolsGetAll(Handle, pool, null).ToArray();
            return Table(odds.Length, index => (EntryName(pool, index), odds[index].Weight, odds[index].Chance));
        }

        /// <summary>The name of the entry at an index.</summary>
        public string EntryName(string pool, int index) => Utf8.Decode(Calls.PoolsEntryName(Handle, pool, unchecked((uint)index), null));

        /// <summary>The index of an entry, or -1.</summary>
        public int IndexOf(string pool, string entry) => unchecked((int)Calls.PoolsFindEntry(Handle, pool, entry));

        /// <summary>Picks an index among those not excluded, or among all if that leaves none. An unknown pool gives -1.</summary>
        public int PickIndex(string pool, ref Rng rng, ReadOnlySpan<int> exclude = default) =>
            unchecked((int)Calls.PoolsPick(Handle, pool, ref rng, MemoryMarshal.Cast<int, uint>(exclude)));

        /// <summary>As <see cref="PickIndex"/>, by name. An unknown pool gives null.</summary>
        public string? Pick(string pool, ref Rng rng, params string[] exclude)
        {
            int index = PickIndex(pool, ref rng, Array.ConvertAll(Require.NotNull(exclude, nameof(exclude)), entry => IndexOf(pool, entry)));
            return index < 0 ? null : EntryName(pool, index);
        }

        /// <summary>Picks several indices.</summary>
        public ReadOnlySpan<int> PickIndices(string pool, int count, ref Rng rng, PickMode mode = PickMode.Distinct, RowBuffer<uint>? buffer = null) =>
            MemoryMarshal.Cast<uint, int>(Calls.PoolsPickN(Handle, pool, unchecked((uint)count), ref rng, (uint)mode, buffer));

        /// <summary>As <see cref="PickIndices"/>, by name.</summary>
        public string[] PickMany(string pool, int count, ref Rng rng, PickMode mode = PickMode.Distinct) =>
            Array.ConvertAll(PickIndices(pool, count, ref rng, mode).ToArray(), index => EntryName(pool, index));

        /// <summary>Frees it, as soon as no other thread is in a call on it. Doing so again is harmless.</summary>
        public void Dispose() => Handle.Dispose();

        // This is not LINQ so that a player need not compile System.Core ahead of time for it.
        private static T[] Table<T>(int count, Func<int, T> at)
        {
            var items = new T[count];
            for (int index = 0; index < count; index++)
            {
                items[index] = at(index);
            }

            return items;
        }
    }
}
