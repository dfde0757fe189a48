// Walls, pits and crates, from 2D colliders.

using System;
using UnityEngine;
using UnityEngine.Events;

namespace Stockade.Unity
{
    /// <summary>
    /// Makes an obstacle of each solid, fixed 2D collider at or below it, so one on a level's root covers the level. It leaves out
    /// triggers, and the colliders of actors, of tiles and of other terrain components.
    /// </summary>
    /// <remarks>
    /// The <see cref="TerrainKind"/> of what it adds is not promised, so don't tell doors from obstacles by that. A plain one is now
    /// a shut door that no encounter moves, since a sealing arena clears every other kind of fixed obstacle.
    /// </remarks>
    [AddComponentMenu("Stockade/Obstacle")]
    public sealed class ObstacleBehaviour : ShapedTerrainBehaviour
    {
        /// <summary>What it stops.</summary>
        public TerrainBlocks Blocks = (TerrainBlocks)BlockFlags.All;

        /// <summary>Its health, or 0 if it can't be broken. One that can must be a single convex shape.</summary>
        [Tooltip("0 can't be broken.")]
        [Min(0)]
        public float Hp;

        /// <summary>Whether an arena that seals round it removes it, as it does a level's shapes. One with health always stays.</summary>
        public bool ClearedByArenas;

        /// <summary>It broke, or an arena has cleared it.</summary>
        public UnityEvent Broken = new UnityEvent();

        /// <summary>It is whole again, after a restore or a restart.</summary>
        public UnityEvent Mended = new UnityEvent();

        /// <summary>Whether it was broken at the end of the last frame.</summary>
        public bool IsBroken { get; private set; }

#if STOCKADE_PHYSICS_2D
        private protected override Collider2D[] Outline => Colliders.Under(this);

        private protected override bool MayBeBox => GetComponentInChildren<Collider2D>() == null;
#endif

        private protected override TerrainItem Describe(StockadeWorld world) => new TerrainItem
        {
            // A door that nothing opens is the one fixed obstacle that sealing leaves.
            Kind = Hp != 0 ? TerrainKind.Prop : ClearedByArenas ? TerrainKind.Floater : TerrainKind.Door,
            Flags = TerrainFlags.Shut | TerrainFlags.Manual,
            Place = FindPlace(world, Place),
            Blocks = Needed(Blocks),
            Hp = Hp,
        };

        private protected override void Trace(Footprint footprint)
        {
            base.Trace(footprint);
            if (Hp != 0 && footprint.Count > 1)
            {
                throw new InvalidOperationException($"{name} has Hp, so it must be one convex shape, but its colliders make {footprint.Count}.");
            }
        }

        private void LateUpdate()
        {
            // A restore raises no event, so this looks at the world.
            if ((Hp != 0 || ClearedByArenas) && Stands() == IsBroken)
            {
                IsBroken = !IsBroken;
                (IsBroken ? Broken : Mended).Invoke();
            }
        }
    }
}
