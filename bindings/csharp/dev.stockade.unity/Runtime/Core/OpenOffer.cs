// An actor's offer of upgrades, as a level-up screen reads and answers it.

#nullable enable

using System;
using Stockade.Interop;

namespace Stockade
{
    /// <summary>
    /// Whichever offer an actor has open. It reads the world each time, so after an answer it shows the next offer
    /// that was waiting. Nothing here makes garbage.
    /// </summary>
    public readonly struct OpenOffer
    {
        private readonly StockadeWorld? _world;

        /// <summary>Stands for the offers of an actor.</summary>
        public OpenOffer(StockadeWorld world, ActorId actor) => (_world, Actor) = (Require.NotNull(world, nameof(world)), actor);

        /// <summary>Who is to choose.</summary>
        public ActorId Actor { get; }

        /// <summary>Whether there is a choice to make.</summary>
        public bool IsOpen => Count > 0;

        /// <summary>How many choices it has: 0 if none is open, the actor is dead or gone, or the world is disposed.</summary>
        public int Count => Read(stackalloc HeldModifier[Limits.MaxChoices]);

        /// <summary>The actor's level and experience, and the rerolls, skips and banishes that it has left.</summary>
        public ActorExperience Experience => World.Builds.Experience(Actor);

        private StockadeWorld World => _world ?? throw new InvalidOperationException("This offer belongs to no world.");

        /// <summary>A choice: its modifier, and the rank that taking it would give.</summary>
        public HeldModifier this[int index]
        {
            get
            {
                Span<HeldModifier> choices = stackalloc HeldModifier[Limits.MaxChoices];
                return choices[Require.Index(index, Read(choices), nameof(index))];
            }
        }

        /// <summary>The name of a choice's modifier.</summary>
        public string NameOf(int index) => World.Defs.NameOf(this[index].Modifier);

        /// <summary>Takes a choice.</summary>
        public void Take(int index) => World.Builds.Answer(Actor, AnswerKind.Take, this[index].Modifier);

        /// <summary>Never offers a choice again, and draws another in its place. With no banish left, it throws.</summary>
        public void Banish(int index) => World.Builds.Answer(Actor, AnswerKind.Banish, this[index].Modifier);

        /// <summary>Draws the choices again. With no reroll left, it throws.</summary>
        public void Reroll() => World.Builds.Answer(Actor, AnswerKind.Reroll);

        /// <summary>Takes nothing. With no skip left, it throws.</summary>
        public void Skip() => World.Builds.Answer(Actor, AnswerKind.Skip);

        private int Read(Span<HeldModifier> choices)
        {
            if (_world == null || _world.IsDisposed || !_world.Actors.TryGet(Actor, out Actor row) || row.IsDead)
            {
                return 0;
            }

            Calls.TryActorChoices(_world.Handle, Actor, choices, out uint count);
            return (int)count;
        }
    }
}
