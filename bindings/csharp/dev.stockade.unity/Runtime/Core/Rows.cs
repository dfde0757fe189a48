// Constructors and typed views for the generated structs. Flag tests avoid HasFlag, which boxes on Mono.

#nullable enable

using System;
using Stockade.Interop;

namespace Stockade
{
    public partial struct WorldDef
    {
        /// <summary>The default settings, to change before making a world. A zeroed one is refused.</summary>
        public static WorldDef Default => Calls.WorldDefInit();

        /// <summary>The settings that a content file asks for, over the defaults.</summary>
        public static WorldDef FromContent(ReadOnlySpan<byte> content) => Calls.ContentWorldDef(content);

        /// <inheritdoc cref="FromContent(ReadOnlySpan{byte})"/>
        public static WorldDef FromContent(string json) => FromContent(Utf8.Encode(json, nameof(json)));
    }

    public readonly partial struct DefId
    {
        /// <summary>What it defines, such as whether an emitter's weapon is a projectile or an area. A null id gives 0.</summary>
        public DefKind Kind => Calls.DefKind(this);
    }

    public partial struct WorldInfo
    {
        /// <summary>Whether the world has a room.</summary>
        public readonly bool HasRoom => (Flags & InfoFlags.HasRoom) != 0;

        /// <summary>Whether that room is a sealed arena.</summary>
        public readonly bool IsSealed => (Flags & InfoFlags.Sealed) != 0;

        /// <summary>Whether a player has been found dead since <see cref="StockadeWorld.ResetPlayerDied"/>.</summary>
        public readonly bool PlayerDied => (Flags & InfoFlags.PlayerDied) != 0;
    }

    public partial struct WorldEvent
    {
        /// <summary>Whether the target is a player.</summary>
        public readonly bool IsPlayer => (Flags & EventFlags.Player) != 0;

        /// <summary>Whether the target is a boss.</summary>
        public readonly bool IsBoss => (Flags & EventFlags.Boss) != 0;

        /// <summary>Whether this same event was polled before a rollback, and so has been shown.</summary>
        public readonly bool IsRepeat => (Flags & EventFlags.Repeat) != 0;

        /// <summary>The projectile that took part, or a null id.</summary>
        public readonly ProjectileId Projectile =>
            new ProjectileId((Cause == CauseKind.Projectile && !IsOnGround) || IsOnProjectile ? Object : 0);

        /// <summary>The area that took part, or a null id.</summary>
        public readonly AreaId Area =>
            new AreaId((Cause == CauseKind.Area && !IsOnGround && !IsOnProjectile) || Kind is EventKind.AreaPulsed or EventKind.Interrupted ? Object : 0);

        /// <summary>The pickup that was collected, or a null id.</summary>
        public readonly PickupId Pickup => new PickupId(Kind == EventKind.PickupCollected ? Object : 0);

        /// <summary>The terrain or the door that it happened to, or the hazard zone that dealt it, or a null id.</summary>
        public readonly TerrainId Terrain => new TerrainId(IsOnTerrain || Cause == CauseKind.Hazard ? Object : 0);

        /// <summary>The column and the row of the tile that was hit or broke, or null for other kinds.</summary>
        public readonly (int X, int Y)? Cell => IsOnTile ? (unchecked((int)Object), unchecked((int)(Object >> 32))) : ((int, int)?)null;

        /// <summary>The zone that was entered or left, or the name of the door that shut or opened, or a null id.</summary>
        public readonly DefId Place => Kind is EventKind.ZoneEntered or EventKind.ZoneLeft || IsOnDoor ? Weapon : default;

        /// <summary>The state that the target entered, or a null id.</summary>
        public readonly DefId State => Kind == EventKind.State ? Weapon : default;

        /// <summary>The modifier whose rank changed, or the upgrade that was taken, or a null id.</summary>
        public readonly DefId Modifier => Kind == EventKind.ModifierChanged || Kind == EventKind.Chosen ? Weapon : default;

        /// <summary>The signal that a script sent, or a null id.</summary>
        public readonly DefId Signal => Kind == EventKind.Signal ? Weapon : default;

        private readonly bool IsOnProjectile => Kind is EventKind.ProjectileEnded or EventKind.Reflected;

        private readonly bool IsOnDoor => Kind is EventKind.DoorShut or EventKind.DoorOpened;

        private readonly bool IsOnTile => Kind is EventKind.TileHit or EventKind.TileBroken;

        private readonly bool IsOnTerrain => Kind is EventKind.TerrainHit or EventKind.TerrainBroken or EventKind.TerrainRemoved || IsOnDoor;

        private readonly bool IsOnGround => IsOnTerrain || IsOnTile;
    }

    public partial struct RenderRow
    {
        /// <summary>The actor that it draws, or a null id in other layers.</summary>
        public readonly ActorId Actor => new ActorId(Layer == LayerFlags.Actors ? Id : 0);

        /// <summary>The terrain that it draws, or a null id in other layers.</summary>
        public readonly TerrainId Terrain => new TerrainId(Layer is LayerFlags.Hazards or LayerFlags.Pillars or LayerFlags.Obstacles ? Id : 0);
    }

    public partial struct Actor
    {
        /// <summary>A row that spawns an archetype at a place. Set other properties to override the archetype.</summary>
        public Actor(DefId archetype, Vec2 position)
            : this() => (Archetype, Position) = (archetype, position);

        /// <summary>A row that changes whichever properties are then set.</summary>
        public Actor(ActorId id)
            : this() => Id = id;

        /// <summary>Whether its health has reached zero.</summary>
        public readonly bool IsDead => (Flags & ActorFlags.Dead) != 0;

        /// <summary>Whether it does nothing until it is woken.</summary>
        public readonly bool IsAsleep => (Flags & ActorFlags.Asleep) != 0;
    }

    public partial struct ActorVector
    {
        /// <summary>Pairs an actor with a vector.</summary>
        public ActorVector(ActorId actor, Vec2 vector) => (Actor, Vector) = (actor, vector);
    }

    public partial struct Damage
    {
        /// <summary>An amount for a target, from nobody.</summary>
        public Damage(ActorId target, double amount)
            : this() => (Target, Amount) = (target, amount);
    }

    public partial struct Equipment
    {
        /// <summary>An emitter on an actor. Set other properties to override the emitter.</summary>
        public Equipment(ActorId actor, DefId emitter)
            : this() => (Actor, Emitter) = (actor, emitter);
    }

    public partial struct ActorCue
    {
        /// <summary>A signal, a state, a script or a counter's value for an actor.</summary>
        public ActorCue(ActorId actor, DefId what, double amount = 0)
            : this() => (Actor, What, Amount) = (actor, what, amount);
    }

    public partial struct ModifierGrant
    {
        /// <summary>Ranks of a modifier to give an actor, or if they are negative, to take.</summary>
        public ModifierGrant(ActorId actor, DefId modifier, int ranks = 1)
            : this() => (Actor, Modifier, Ranks) = (actor, modifier, ranks);
    }

    public partial struct GunState
    {
        /// <summary>What an actor does with one of its emitters.</summary>
        public GunState(ActorId actor, DefId emitter, GunFlags flags)
            : this() => (Actor, Emitter, Flags) = (actor, emitter, flags);
    }

    public partial struct ProjectileState
    {
        /// <summary>A row that changes whichever properties are then set.</summary>
        public ProjectileState(ProjectileId id)
            : this() => Id = id;
    }

    public partial struct TileFill
    {
        /// <summary>A box of tiles of one kind, from its first column and row. A null id empties them.</summary>
        public TileFill(DefId kind, int x, int y, int width = 1, int height = 1) => (Kind, X, Y, Width, Height) = (kind, x, y, width, height);
    }

    public partial struct TerrainItem
    {
        /// <summary>A point of a place, to spawn at.</summary>
        public static TerrainItem NewMarker(DefId place, Vec2 point) => new TerrainItem { Kind = TerrainKind.Marker, Place = place, Position = point };

        /// <summary>A box of a place's zone.</summary>
        public static TerrainItem NewZone(DefId place, Vec2 center, Vec2 halfSize) =>
            new TerrainItem { Kind = TerrainKind.Zone, Place = place, Shape = ShapeKind.Box, Position = center, HalfSize = halfSize };

        /// <summary>A box that blocks while it is shut. The encounters of each zone that it touches move it. Its place may be null.</summary>
        public static TerrainItem NewDoor(DefId place, Vec2 center, Vec2 halfSize, TerrainFlags flags = TerrainFlags.None) =>
            new TerrainItem { Kind = TerrainKind.Door, Place = place, Shape = ShapeKind.Box, Position = center, HalfSize = halfSize, Flags = flags };
    }

    public partial struct PathQuery
    {
        /// <summary>A circle that wants to get from one point to another. With no radius it is a point.</summary>
        public PathQuery(Vec2 from, Vec2 to, float radius = 0, PathFlags flags = PathFlags.None) => (From, To, Radius, Flags) = (from, to, radius, flags);
    }

    public partial struct Aabb
    {
        /// <summary>The box between two corners.</summary>
        public Aabb(Vec2 min, Vec2 max) => (Min, Max) = (min, max);
    }

    public partial struct CurvePoint
    {
        /// <summary>A curve's value at an input.</summary>
        public CurvePoint(double x, double y) => (X, Y) = (x, y);
    }

    public unsafe partial struct Rules
    {
        /// <summary>The teams that a team hurts.</summary>
        public TeamSet this[int team]
        {
            get => new TeamSet(Hurts[Require.Index(team, Limits.MaxTeams, nameof(team))]);
            set => Hurts[Require.Index(team, Limits.MaxTeams, nameof(team))] = value.Bits;
        }
    }
}
