// Spawning, reading, steering, hurting and arming actors, singly and in batches.

#nullable enable

using System;
using Stockade.Interop;

namespace Stockade
{
    /// <summary>
    /// The actors of one world. One bad row refuses a whole batch. An actor that is dead or gone is normal play:
    /// a batch skips and counts it, and the form for a single actor gives false.
    /// </summary>
    public sealed class WorldActors
    {
        private readonly WorldHandle _world;

        internal WorldActors(WorldHandle world) => _world = world;

        /// <summary>Reads an actor, or throws if it is gone.</summary>
        public Actor this[ActorId id] => Calls.ActorGet(_world, id);

        /// <summary>Reads an actor, unless it is gone or the id is null.</summary>
        public bool TryGet(ActorId id, out Actor actor)
        {
            actor = default;
            return !id.IsNull && Calls.TryActorGet(_world, id, out actor);
        }

        /// <summary>Reads one row for each id. That of an actor who is gone is all zero.</summary>
        public Batch Get(ReadOnlySpan<ActorId> ids, Span<Actor> results) => Calls.ActorsGet(_world, ids, results);

        /// <summary>Lists the actors of some teams that have all of some flags, the dead included.</summary>
        public ReadOnlySpan<ActorId> List(TeamSet teams, ActorFlags flags = ActorFlags.None, RowBuffer<ActorId>? buffer = null) =>
            Calls.ActorsList(_world, teams.Bits, flags, buffer);

        /// <summary>The first living actor of some teams that has all of some flags, else the first dead one, else a null id.</summary>
        public ActorId First(TeamSet teams, ActorFlags flags = ActorFlags.None) => Calls.ActorsFirst(_world, teams.Bits, flags);

        /// <summary>Counts the living actors of some teams that have all of some flags.</summary>
        public int CountLiving(TeamSet teams, ActorFlags flags = ActorFlags.None) => (int)Calls.ActorsCountLiving(_world, teams.Bits, flags);

        /// <summary>Spawns actors, all or none. Unless it is empty, <paramref name="ids"/> gets one for each row.</summary>
        public void Spawn(ReadOnlySpan<Actor> rows, Span<ActorId> ids = default) => Calls.ActorsSpawn(_world, rows, ids);

        /// <summary>Spawns one actor.</summary>
        public ActorId Spawn(in Actor row)
        {
            Span<ActorId> id = stackalloc ActorId[1];
            Spawn(stackalloc[] { row }, id);
            return id[0];
        }

        /// <summary>Spawns one actor, as its archetype has it.</summary>
        public ActorId Spawn(DefId archetype, Vec2 position) => Spawn(new Actor(archetype, position));

        /// <summary>Writes the properties that were set on each row.</summary>
        public Batch Change(ReadOnlySpan<Actor> rows) => Calls.ActorsChange(_world, rows);

        /// <summary>Writes the properties that were set on one row.</summary>
        public bool Change(in Actor row) => Change(stackalloc[] { row }).Applied == 1;

        /// <summary>Puts one actor to sleep, or wakes it.</summary>
        public bool SetAsleep(ActorId actor, bool asleep) => TryGet(actor, out Actor now)
            && Change(new Actor(actor) { Flags = asleep ? now.Flags | ActorFlags.Asleep : now.Flags & ~ActorFlags.Asleep });

        /// <summary>Steers each actor to a velocity, until it is steered otherwise. This is a player's input.</summary>
        public Batch Drive(ReadOnlySpan<ActorVector> velocities) => Calls.ActorsDrive(_world, velocities);

        /// <summary>Steers one actor to a velocity.</summary>
        public bool Drive(ActorId actor, Vec2 velocity) => Drive(stackalloc[] { new ActorVector(actor, velocity) }).Applied == 1;

        /// <summary>Sets the positions of actors that the game moves. They are drawn sliding there.</summary>
        public Batch Move(ReadOnlySpan<ActorVector> positions) => Calls.ActorsMove(_world, positions);

        /// <summary>Sets the position of one actor that the game moves.</summary>
        public bool Move(ActorId actor, Vec2 position) => Move(stackalloc[] { new ActorVector(actor, position) }).Applied == 1;

        /// <summary>Sets positions with nothing drawn in between. The actors keep their velocities.</summary>
        public Batch Teleport(ReadOnlySpan<ActorVector> positions) => Calls.ActorsTeleport(_world, positions);

        /// <summary>Teleports one actor.</summary>
        public bool Teleport(ActorId actor, Vec2 position) => Teleport(stackalloc[] { new ActorVector(actor, position) }).Applied == 1;

        /// <summary>Adds an impulse, divided by its mass, to each actor's velocity.</summary>
        public Batch Push(ReadOnlySpan<ActorVector> impulses) => Calls.ActorsPush(_world, impulses);

        /// <summary>Pushes one actor.</summary>
        public bool Push(ActorId actor, Vec2 impulse) => Push(stackalloc[] { new ActorVector(actor, impulse) }).Applied == 1;

        /// <summary>Removes actors, dead or alive, with no event and no drop.</summary>
        public Batch Remove(ReadOnlySpan<ActorId> ids) => Calls.ActorsRemove(_world, ids);

        /// <summary>Removes one actor.</summary>
        public bool Remove(ActorId actor) => Remove(stackalloc[] { actor }).Applied == 1;

        /// <summary>Deals damage now, whatever the teams. The next step reports the deaths.</summary>
        public Batch Damage(ReadOnlySpan<Damage> rows) => Calls.ActorsDamage(_world, rows);

        /// <summary>Damages one actor.</summary>
        public bool Damage(ActorId target, double amount) => Damage(stackalloc[] { new Damage(target, amount) }).Applied == 1;

        /// <summary>Heals the living, up to their most.</summary>
        public Batch Heal(ReadOnlySpan<Damage> rows) => Calls.ActorsHeal(_world, rows);

        /// <summary>Heals one actor.</summary>
        public bool Heal(ActorId target, double amount) => Heal(stackalloc[] { new Damage(target, amount) }).Applied == 1;

        /// <summary>Brings a dead player back with some health.</summary>
        public void Revive(ActorId player, double hp) => Calls.ActorRevive(_world, player, hp);

        /// <summary>Gives actors emitters, or replaces the overrides of those that they have.</summary>
        public Batch Equip(ReadOnlySpan<Equipment> rows) => Calls.ActorsEquip(_world, rows);

        /// <summary>Gives one actor one emitter.</summary>
        public bool Equip(in Equipment row) => Equip(stackalloc[] { row }).Applied == 1;

        /// <summary>Takes emitters from actors.</summary>
        public Batch Unequip(ReadOnlySpan<Equipment> rows) => Calls.ActorsUnequip(_world, rows);

        /// <summary>Takes one emitter from one actor.</summary>
        public bool Unequip(ActorId actor, DefId emitter) => Unequip(stackalloc[] { new Equipment(actor, emitter) }).Applied == 1;

        /// <summary>Lists the emitters that an actor has, with the values in force. <see cref="Equipment.Fields"/> says which are overrides.</summary>
        public ReadOnlySpan<Equipment> EquipmentOf(ActorId actor, RowBuffer<Equipment>? buffer = null) =>
            Calls.ActorEquipment(_world, actor, buffer);
    }
}
