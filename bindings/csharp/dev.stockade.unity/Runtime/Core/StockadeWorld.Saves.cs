// Snapshots, rollback, sync tests and recording.

#nullable enable

using System;
using Stockade.Interop;

namespace Stockade
{
    public sealed partial class StockadeWorld
    {
        /// <summary>Saves everything in the world, with some bytes of the game's own, which <see cref="Snapshot.Blob"/> finds.</summary>
        public byte[] Save(ReadOnlySpan<byte> blob = default) => Calls.WorldSave(_world, blob, null).ToArray();

        /// <summary>Saves into a reused buffer, with no garbage: keep one for each tick of a rollback window.</summary>
        public ReadOnlySpan<byte> SaveInto(RowBuffer<byte> buffer, ReadOnlySpan<byte> blob = default) =>
            Calls.WorldSave(_world, blob, Require.NotNull(buffer, nameof(buffer)));

        /// <summary>Saves into a span. If that is too short, <paramref name="length"/> is what it needs.</summary>
        public bool TrySave(Span<byte> snapshot, out int length, ReadOnlySpan<byte> blob = default)
        {
            bool fits = Calls.TryWorldSave(_world, blob, snapshot, out uint needed);
            length = (int)needed;
            return fits;
        }

        /// <summary>
        /// Saves for rollback, and leaves out the terrain, the tiles and the content. It restores only into a world that
        /// has the same or still holds them. Any other throws with <see cref="Status.Data"/>.
        /// </summary>
        public byte[] SaveLight(ReadOnlySpan<byte> blob = default) => Calls.WorldSaveLight(_world, blob, null).ToArray();

        /// <summary>As <see cref="SaveLight"/>, into a reused buffer, with no garbage.</summary>
        public ReadOnlySpan<byte> SaveLightInto(RowBuffer<byte> buffer, ReadOnlySpan<byte> blob = default) =>
            Calls.WorldSaveLight(_world, blob, Require.NotNull(buffer, nameof(buffer)));

        /// <summary>As <see cref="SaveLight"/>, into a span. If that is too short, <paramref name="length"/> is what it needs.</summary>
        public bool TrySaveLight(Span<byte> snapshot, out int length, ReadOnlySpan<byte> blob = default)
        {
            bool fits = Calls.TryWorldSaveLight(_world, blob, snapshot, out uint needed);
            length = (int)needed;
            return fits;
        }

        /// <summary>
        /// Makes this the world that a snapshot holds, settings and content included. Ids from before the save are
        /// valid again. Bytes that are damaged or newer throw with <see cref="Status.Data"/>, and change nothing.
        /// </summary>
        public void Restore(ReadOnlySpan<byte> snapshot) => Calls.WorldRestore(_world, snapshot);

        /// <summary>Sets how many ticks back a restore counts as a rollback, for <see cref="WorldEvent.IsRepeat"/>.</summary>
        public void SetRollbackWindow(int ticks) => Calls.WorldSetRollbackWindow(_world, unchecked((uint)ticks));

        /// <summary>While on, each step runs twice round a restore, and throws with <see cref="Status.Desync"/> if the runs differ.</summary>
        public void SetSyncTest(bool on) => Calls.WorldSetSyncTest(_world, (byte)(on ? 1 : 0));

        /// <summary>
        /// Runs one of the game's own ticks twice, with a rollback between, and throws with <see cref="Status.Desync"/>
        /// if the world or the game's state ends differently. The second run's events are repeats.
        /// </summary>
        /// <param name="tick">The game's tick, which steps the world.</param>
        /// <param name="saveState">Gives the game's own state, as new bytes.</param>
        /// <param name="loadState">Puts back what <paramref name="saveState"/> gave.</param>
        public void RunSyncTested(Action tick, Func<byte[]>? saveState = null, Action<byte[]>? loadState = null)
        {
            Require.NotNull(tick, nameof(tick));
            byte[] world = Save(), state = saveState?.Invoke() ?? Array.Empty<byte>();
            SyncPass(state);
            bool isOpen = true;
            try
            {
                tick();
                SyncPass(saveState?.Invoke());
                loadState?.Invoke(state);
                tick();
                byte[]? result = saveState?.Invoke();
                isOpen = false;
                SyncPass(result);
            }
            finally
            {
                // Only a restore ends a round that the game's own exception has cut short.
                if (isOpen && !IsDisposed)
                {
                    Restore(world);
                    loadState?.Invoke(state);
                }
            }
        }

        /// <summary>
        /// One call of the round that <see cref="RunSyncTested"/> makes. It gives 1 before the first run of the tick,
        /// 2 when the world is back for the second, and 0 when both have agreed.
        /// </summary>
        public int SyncPass(ReadOnlySpan<byte> state = default) => (int)Calls.WorldSyncPass(_world, state);

        /// <summary>Starts to record every change, with a state hash at an interval in ticks. 0 stands for 60.</summary>
        public void StartRecording(int hashInterval = 0) => Calls.RecordingStart(_world, hashInterval >= 0
            ? (uint)hashInterval
            : throw new ArgumentOutOfRangeException(nameof(hashInterval)));

        /// <summary>Gives the recording so far, for <see cref="Replay"/>, and goes on recording.</summary>
        public byte[] SaveRecording() => Calls.RecordingSave(_world, null).ToArray();

        /// <summary>Stops recording, if it is, and forgets the recording.</summary>
        public void StopRecording() => Calls.RecordingStop(_world);

        internal WorldHandle Handle => _world;
    }
}
