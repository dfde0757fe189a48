// Modifiers, stats, experience and offers.

#nullable enable

using System;
using Stockade.Interop;

namespace Stockade
{
    /// <summary>The builds of one world's actors: their modifiers, stats, experience and offers.</summary>
    public sealed class WorldBuilds
    {
        private readonly WorldHandle _world;

        internal WorldBuilds(WorldHandle world) => _world = world;

        /// <summary>Gives actors ranks of modifiers, or takes them away.</summary>
        public Batch Grant(ReadOnlySpan<ModifierGrant> rows) => Calls.ActorsGrant(_world, rows);

        /// <summary>Gives one actor ranks of a modifier, or if they are negative, takes them. False if it is dead or gone.</summary>
        public bool Grant(ActorId actor, DefId modifier, int ranks = 1) => Grant(stackalloc[] { new ModifierGrant(actor, modifier, ranks) }).Applied == 1;

        /// <summary>Lists an actor's modifiers, in the order that they were defined.</summary>
        public ReadOnlySpan<HeldModifier> Modifiers(ActorId actor, RowBuffer<HeldModifier>? buffer = null) => Calls.ActorModifiers(_world, actor, buffer);

        /// <summary>One stat of an actor. The weapon is an emitter to read that one's number, or for resistance a tag.</summary>
        public StatReading Stat(ActorId actor, DefId stat, DefId weapon = default) => Calls.ActorStat(_world, actor, stat, weapon);

        /// <summary>Lists all an actor's stats. With an emitter, they are those of that weapon, and with a tag, resistance.</summary>
        public ReadOnlySpan<StatReading> Stats(ActorId actor, DefId weapon = default, RowBuffer<StatReading>? buffer = null) =>
            Calls.ActorStats(_world, actor, weapon, buffer);

        /// <summary>Lists the stats that would change if an actor gained some ranks of a modifier, or lost them.</summary>
        public ReadOnlySpan<StatChange> Preview(ActorId actor, DefId modifier, int ranks = 1, RowBuffer<StatChange>? buffer = null) =>
            Calls.ActorPreview(_world, actor, modifier, ranks, buffer);

        /// <summary>An actor's level and experience, and how its offers stand.</summary>
        public ActorExperience Experience(ActorId actor) => Calls.ActorExperience(_world, actor);

        /// <summary>Gives a living actor experience, which its stats multiply.</summary>
        public void AddExperience(ActorId actor, double amount) => Calls.ActorAddExperience(_world, actor, amount);

        /// <summary>Adds an offer to the end of a living actor's queue.</summary>
        public void Offer(ActorId actor, DefId offer) => Calls.ActorOffer(_world, actor, offer);

        /// <summary>Lists the choices of an actor's open offer. There are none if it has no offer.</summary>
        public ReadOnlySpan<HeldModifier> Choices(ActorId actor, RowBuffer<HeldModifier>? buffer = null) => Calls.ActorChoices(_world, actor, buffer);

        /// <summary>Answers an actor's open offer. The upgrade is the choice to take or to banish.</summary>
        public void Answer(ActorId actor, AnswerKind kind, DefId upgrade = default) => Calls.ActorAnswer(_world, actor, kind, upgrade);
    }
}
