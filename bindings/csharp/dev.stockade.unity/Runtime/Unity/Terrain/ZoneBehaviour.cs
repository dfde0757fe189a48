// A named region: a room that locks, somewhere to spawn, or a trigger for the game.

using System;
using UnityEngine;
using UnityEngine.Events;

namespace Stockade.Unity
{
    /// <summary>A part of a place's zone. Those of one place count as one, and each raises the events of the whole.</summary>
    [AddComponentMenu("Stockade/Zone")]
    public sealed class ZoneBehaviour : ShapedTerrainBehaviour
    {
        /// <summary>A player came in, or an actor of the place's <c>teams</c> did.</summary>
        public UnityEvent<ActorId> Entered = new UnityEvent<ActorId>();

        /// <summary>One of those left, died or was removed.</summary>
        public UnityEvent<ActorId> Left = new UnityEvent<ActorId>();

        /// <summary>Its encounter was won.</summary>
        public UnityEvent Won = new UnityEvent();

        [NonSerialized]
        private WorldBehaviour _heard;
        private DefId _place;

        private protected override TerrainItem Describe(StockadeWorld world) => new TerrainItem { Kind = TerrainKind.Zone, Place = _place = NeededPlace(world) };

        private protected override void Trace(Footprint footprint)
        {
            base.Trace(footprint);
            if (footprint.HasLine)
            {
                throw new InvalidOperationException($"{name} is a zone, but an edge has no inside. On a composite collider, set Geometry Type to Polygons.");
            }
        }

        private protected override void Attach(StockadeWorld world)
        {
            base.Attach(world);
            _heard = Joined;
            _heard.ZoneEventRaised += OnEvent;
        }

        private protected override void Release()
        {
            base.Release();
            if (_heard != null)
            {
                _heard.ZoneEventRaised -= OnEvent;
            }

            _heard = null;
        }

        private void OnEvent(DefId place, WorldEvent happened)
        {
            if (place != _place)
            {
                return;
            }

            if (happened.Kind == EventKind.EncounterWon)
            {
                Won.Invoke();
            }
            else
            {
                (happened.Kind == EventKind.ZoneEntered ? Entered : Left).Invoke(happened.Target);
            }
        }
    }
}
