// A door that the encounters of zones, scripts or the game open and shut.

using System;
using UnityEngine;
using UnityEngine.Events;

namespace Stockade.Unity
{
    /// <summary>An obstacle that blocks while it is shut. The encounter of each zone that it touches locks it.</summary>
    [AddComponentMenu("Stockade/Door")]
    public sealed class DoorBehaviour : ShapedTerrainBehaviour
    {
        /// <summary>The place whose encounters move it, or empty for those of every zone that it touches.</summary>
        [Tooltip("Leave empty for every zone that it touches.")]
        public string Zone = "";

        /// <summary>Whether it is shut until the game opens it, or an encounter of its zone is won.</summary>
        public bool StartsShut;

        /// <summary>Whether no encounter moves it.</summary>
        public bool Manual;

        /// <summary>What it stops while it is shut.</summary>
        public TerrainBlocks Blocks = (TerrainBlocks)BlockFlags.All;

        /// <summary>Whether it is shut: raised in its first frame, and after each change. Wire it to the sprite of its bars.</summary>
        public UnityEvent<bool> Changed = new UnityEvent<bool>();

        private bool? _shown;

        /// <summary>Whether it is shut now.</summary>
        public bool IsShut => Stands() == true;

        /// <summary>One with no art would be a wall that can't be seen.</summary>
        private protected override bool IsDrawnByScene => GetComponentInChildren<Renderer>(includeInactive: true) != null;

        /// <summary>Opens it, even if an encounter is holding it.</summary>
        public void Open() => Set(shut: false);

        /// <summary>Shuts it.</summary>
        public void Shut() => Set(shut: true);

        private protected override TerrainItem Describe(StockadeWorld world) => new TerrainItem
        {
            Kind = TerrainKind.Door,
            Place = FindPlace(world, Place),
            Zone = FindPlace(world, Zone),
            Blocks = Needed(Blocks),
            Flags = (StartsShut ? TerrainFlags.Shut : 0) | (Manual ? TerrainFlags.Manual : 0),
        };

        private protected override void Release()
        {
            base.Release();
            _shown = null;
        }

        private void Set(bool shut) =>
            (IsAttached ? Joined.World : throw new InvalidOperationException($"{name} is not in a running world yet.")).Level.SetDoors(Ids, shut);

        private void LateUpdate()
        {
            // A restore raises no event, so this looks at the world.
            if (Stands() is bool isShut && isShut != _shown)
            {
                _shown = isShut;
                Changed.Invoke(isShut);
            }
        }
    }
}
