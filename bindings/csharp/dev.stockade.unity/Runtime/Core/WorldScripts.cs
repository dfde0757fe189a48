// Taking part in states, triggers and scripts.

#nullable enable

using System;
using Stockade.Interop;

namespace Stockade
{
    /// <summary>The scripts, triggers and states of one world: cues, counters, and emitters' triggers and magazines.</summary>
    public sealed class WorldScripts
    {
        private readonly WorldHandle _world;

        internal WorldScripts(WorldHandle world) => _world = world;

        /// <summary>Sends actors signals, puts them in states, has them run scripts, or sets their counters.</summary>
        public Batch Cue(ReadOnlySpan<ActorCue> rows) => Calls.ActorsCue(_world, rows);

        /// <summary>Gives one actor a signal, a state, a script or a counter's value. False if it is dead or gone.</summary>
        public bool Cue(ActorId actor, DefId what, double amount = 0, ActorId other = default) =>
            Cue(stackalloc[] { new ActorCue(actor, what, amount) { Other = other } }).Applied == 1;

        /// <summary>A counter of an actor, or with a null id, of the world. It is 0 until it is set.</summary>
        public double Counter(DefId counter, ActorId actor = default) => Calls.CounterGet(_world, actor, counter);

        /// <summary>Sets a counter of an actor, or with a null id, of the world. That of a dead actor stays as it is.</summary>
        public void SetCounter(DefId counter, double value, ActorId actor = default) => Calls.CounterSet(_world, actor, counter, value);

        /// <summary>Holds and releases the triggers of actors' emitters, and starts reloads.</summary>
        public Batch SetGuns(ReadOnlySpan<GunState> rows) => Calls.ActorsSetGuns(_world, rows);

        /// <summary>Holds or releases one trigger, and perhaps starts a reload. False if the actor is gone, or lacks the emitter.</summary>
        public bool SetGun(ActorId actor, DefId emitter, GunFlags flags) => SetGuns(stackalloc[] { new GunState(actor, emitter, flags) }).Applied == 1;

        /// <summary>How one of an actor's emitters stands.</summary>
        public GunState GetGun(ActorId actor, DefId emitter) => Calls.ActorGun(_world, actor, emitter);
    }
}
