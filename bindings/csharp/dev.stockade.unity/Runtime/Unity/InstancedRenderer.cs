// Draws render rows with GPU instancing, and no GameObject for any of them.

using System;
using System.Collections.Generic;
using UnityEngine;

namespace Stockade.Unity
{
    /// <summary>Draws a world's enemies, bullets, pickups and terrain, on the layer of its own GameObject.</summary>
    [AddComponentMenu("Stockade/Instanced Renderer")]
    public sealed class InstancedRenderer : WorldComponent
    {
        private static readonly (LayerFlags Layer, DefKind Kind)[] NamedLayers =
        {
            (LayerFlags.Actors, DefKind.Actor), (LayerFlags.Projectiles, DefKind.Projectile),
            (LayerFlags.Areas, DefKind.Area), (LayerFlags.Pickups, DefKind.Pickup), (LayerFlags.Obstacles, DefKind.Place),
        };

        /// <summary>How things are drawn. The first look that fits wins. Enable the component again to apply a change.</summary>
        public List<Look> Looks = new List<Look>();

        private readonly RowBuffer<RenderRow> _rows = new RowBuffer<RenderRow>(4096);
        private readonly Dictionary<DefId, LookBatch> _byArchetype = new Dictionary<DefId, LookBatch>();
        private readonly List<LookBatch> _batches = new List<LookBatch>();
        [NonSerialized]
        private LayerFlags _layers;

        /// <summary>A box in the world's units to cull to, or null to draw everything.</summary>
        public Aabb? View { get; set; }

        private protected override void Attach(StockadeWorld world)
        {
            Detach(world);
            foreach (Look look in Looks)
            {
                try
                {
                    Add(look, world);
                }
                catch (InvalidOperationException problem)
                {
                    Debug.LogException(problem, this);
                }
            }
        }

        private protected override void Detach(StockadeWorld world)
        {
            _byArchetype.Clear();
            _batches.Clear();
            _layers = LayerFlags.None;
        }

        private void Add(Look look, StockadeWorld world)
        {
            var batch = new LookBatch(look);
            bool isKnown = batch.IsFallback;
            foreach ((LayerFlags layer, DefKind kind) in NamedLayers)
            {
                if (!batch.IsFallback && (batch.Layers & layer) != 0 && world.Defs.TryFind(kind, look.Archetype, out DefId id))
                {
                    _byArchetype.TryAdd(id, batch);
                    isKnown = true;
                }
            }

            _batches.Add(isKnown ? batch : throw new InvalidOperationException($"{name}: no archetype in {look.Layers} is named \"{look.Archetype}\"."));
            _layers |= batch.Layers;
        }

        private void LateUpdate()
        {
            if (!IsAttached || _layers == LayerFlags.None)
            {
                return;
            }

            int layer = gameObject.layer;
            SceneSpace space = Joined.Space;
            (LayerFlags Layer, DefId Archetype, LookBatch Batch) last = default;
            foreach (ref readonly RenderRow row in Joined.World.Render(Joined.Alpha, _layers, View, _rows))
            {
                if (row.Layer != last.Layer || row.Archetype != last.Archetype)
                {
                    last = (row.Layer, row.Archetype, BatchFor(row));
                }

                bool isBrokenOrOpen = row.Health <= 0 && !row.Terrain.IsNull;
                if (!isBrokenOrOpen)
                {
                    last.Batch?.Add(row, space, layer);
                }
            }

            foreach (LookBatch batch in _batches)
            {
                batch.Flush(layer);
            }
        }

        private LookBatch BatchFor(in RenderRow row)
        {
            // Pillars and hazard zones may go by the same place as obstacles.
            if (_byArchetype.TryGetValue(row.Archetype, out LookBatch own) && (own.Layers & row.Layer) != 0)
            {
                return own;
            }

            foreach (LookBatch batch in _batches)
            {
                if (batch.IsFallback && (batch.Layers & row.Layer) != 0)
                {
                    return batch;
                }
            }

            return null;
        }
    }
}
