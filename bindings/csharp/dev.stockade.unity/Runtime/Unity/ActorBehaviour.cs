// Ties a GameObject to an actor.

using System;
using UnityEngine;
using UnityEngine.Events;

namespace Stockade.Unity
{
    /// <summary>Which of an actor and its GameObject moves the other.</summary>
    public enum ActorMovement
    {
        /// <summary>The world moves the actor, and the transform follows.</summary>
        ActorMovesTransform,

        /// <summary>The game moves the transform, and the actor follows. Its archetype's motion must be <c>host</c>.</summary>
        TransformMovesActor,
    }

    /// <summary>An actor with a GameObject of its own, such as a player or a boss. Draw hordes with <see cref="WorldSprites"/> or <see cref="InstancedRenderer"/>.</summary>
    [AddComponentMenu("Stockade/Actor")]
    public sealed class ActorBehaviour : WorldComponent, IActorView
    {
        /// <summary>The name of its archetype. With none, it waits for <see cref="Adopt"/>.</summary>
        public string Archetype = "";

        /// <summary>Whether it takes an actor of that archetype that the encounter has spawned, and spawns none.</summary>
        public bool AdoptsExisting;

        /// <summary>Which one moves the other.</summary>
        public ActorMovement Movement;

        /// <summary>Whether a transform that follows its actor also turns with it.</summary>
        public bool Rotates = true;

        /// <summary>Whether each actor that it spawns or adopts steers from then on as in a world without paths.</summary>
        [Tooltip("Off leaves it to the archetype.")]
        public bool NoPaths;

        /// <summary>Its actor entered the state of this name: wire it to <c>Animator.Play</c>.</summary>
        public UnityEvent<string> StateEntered = new UnityEvent<string>();

        /// <summary>A script sent its actor the signal of this name.</summary>
        public UnityEvent<string> Signalled = new UnityEvent<string>();

        /// <summary>Its actor reached this level.</summary>
        public UnityEvent<int> LevelUp = new UnityEvent<int>();

        /// <summary>Its actor has upgrades to choose from.</summary>
        public UnityEvent<OpenOffer> Offered = new UnityEvent<OpenOffer>();

        [NonSerialized]
        private bool _ownsActor;
        private ActorId _id;

        /// <summary>Raised for each event whose target is the actor.</summary>
        public event WorldEventHandler EventRaised;

        /// <summary>Its actor, which may have died since, or a null id while it has none.</summary>
        public ActorId Id => IsAttached ? _id : default;

        /// <summary>The state that its actor was last drawn in, or a null id.</summary>
        public DefId State { get; private set; }

        /// <summary>How far through that state it was, from 0 to 1, or its seconds in one that has no set time.</summary>
        public float Progress { get; private set; }

        /// <summary>The offer that its actor has open, if it has one. Look at this after a restore, which raises no event.</summary>
        public OpenOffer Offer => Id.IsNull ? default : new OpenOffer(Joined.World, _id);

        /// <summary>The actors of its world, or null while it has no actor.</summary>
        internal WorldActors Actors => Id.IsNull ? null : Joined.World.Actors;

        /// <summary>Reads its actor, unless it has none or that is gone.</summary>
        public bool TryGet(out Actor actor)
        {
            actor = default;
            return Actors != null && Actors.TryGet(_id, out actor);
        }

        /// <summary>Steers it to a velocity in scene units, along the plane's two axes. False if it has no living actor.</summary>
        public bool Drive(Vector2 velocity) => Actors != null && Actors.Drive(_id, velocity.ToVec2() * Joined.Space.PixelsPerUnit);

        /// <summary>Puts its actor in the state of a name, such as a roll. False if it has no living actor.</summary>
        public bool EnterState(string state) => Cue(DefKind.State, state, 0);

        /// <summary>Sends its actor's triggers the signal of a name. False if it has no living actor.</summary>
        public bool Signal(string signal, double amount = 0) => Cue(DefKind.Signal, signal, amount);

        /// <summary>Holds or releases the trigger of one of its actor's emitters. False if it has no actor, or that lacks the emitter.</summary>
        public bool SetGun(string emitter, GunFlags flags) =>
            !Id.IsNull && Joined.World.Scripts.SetGun(_id, Joined.World.Defs.Find(DefKind.Emitter, emitter), flags);

        /// <summary>Puts it and its actor at a place in the scene. False if it has no living actor.</summary>
        public bool Teleport(Vector3 position)
        {
            bool moved = Actors != null && Actors.Teleport(_id, Joined.Space.ToWorld(position));
            if (moved)
            {
                transform.position = position;
            }

            return moved;
        }

        /// <summary>Lets go of its actor, and stands for another, which it will never remove. False if that one has a GameObject.</summary>
        /// <exception cref="InvalidOperationException">It is not attached yet, or cannot move that actor.</exception>
        public bool Adopt(ActorId actor)
        {
            StockadeWorld world = IsAttached ? Joined.World : throw new InvalidOperationException($"{name} is not in a running world yet.");
            Actor row = world.Actors[actor];
            CheckMotion(row.Motion);
            if (!Joined.Loop.TryLink(actor, this))
            {
                return actor == _id;
            }

            Detach(world);
            _id = actor;
            if (NoPaths)
            {
                world.Actors.Change(new Actor(actor) { Flags = row.Flags | ActorFlags.NoPaths });
            }

            Place(row.Position);
            return true;
        }

        bool IActorView.TryGetPosition(out Vec2 position)
        {
            bool moves = Movement == ActorMovement.TransformMovesActor;
            position = moves ? Joined.Space.ToWorld(transform.position) : default;
            return moves;
        }

        void IActorView.Show(in RenderRow row)
        {
            (State, Progress) = (row.State, row.Progress);
            if (Movement == ActorMovement.ActorMovesTransform)
            {
                Place(row.Position);
                if (Rotates)
                {
                    transform.rotation = Joined.Space.Rotation(row.Facing);
                }
            }
        }

        void IActorView.OnEvent(in WorldEvent happened)
        {
            switch (happened.Kind)
            {
                case EventKind.State:
                    StateEntered.Invoke(Joined.World.Defs.NameOf(happened.State));
                    break;
                case EventKind.Signal:
                    Signalled.Invoke(Joined.World.Defs.NameOf(happened.Signal));
                    break;
                case EventKind.LevelUp:
                    LevelUp.Invoke(happened.Number);
                    break;
                case EventKind.Offered when Offer.IsOpen:
                    Offered.Invoke(Offer);
                    break;
            }

            EventRaised?.Invoke(happened);
        }

        internal override AttachStage StageIn(StockadeWorld world)
        {
            bool spawnsPlayer = !AdoptsExisting && !string.IsNullOrEmpty(Archetype) && world.Defs.TryFind(DefKind.Actor, Archetype, out DefId id)
                && (world.Defs.GetActor(id).Flags & ActorFlags.Player) != 0;
            return spawnsPlayer ? AttachStage.Players : AttachStage.Rest;
        }

        private protected override void Attach(StockadeWorld world)
        {
            (_id, _ownsActor) = (default, false);
            if (string.IsNullOrEmpty(Archetype))
            {
                return;
            }

            DefId archetype = world.Defs.Find(DefKind.Actor, Archetype);
            CheckMotion(world.Defs.GetActor(archetype).Motion);
            if (!AdoptsExisting)
            {
                _ownsActor = Adopt(world.Actors.Spawn(archetype, Joined.Space.ToWorld(transform.position)));
                return;
            }

            foreach (ActorId id in world.Actors.List(TeamSet.All))
            {
                if (world.Actors[id].Archetype == archetype && Adopt(id))
                {
                    return;
                }
            }

            throw new InvalidOperationException($"{name} has no \"{Archetype}\" to adopt: none is alive, or each has a GameObject.");
        }

        private protected override void Detach(StockadeWorld world)
        {
            Joined.Loop.Unlink(_id);
            if (_ownsActor)
            {
                world.Actors.Remove(_id);
            }

            (_id, _ownsActor, State, Progress) = (default, false, default, 0);
        }

        private bool Cue(DefKind kind, string what, double amount) =>
            !Id.IsNull && Joined.World.Scripts.Cue(_id, Joined.World.Defs.Find(kind, what), amount);

        private void Place(Vec2 position) => transform.position = Joined.Space.ToScene(position, Joined.Space.DepthOf(transform.position));

        private void CheckMotion(MotionKind motion)
        {
            if (Movement == ActorMovement.TransformMovesActor && motion != MotionKind.Host)
            {
                throw new InvalidOperationException($"{name} moves its actor, so the archetype needs \"motion\": \"host\".");
            }
        }
    }
}
