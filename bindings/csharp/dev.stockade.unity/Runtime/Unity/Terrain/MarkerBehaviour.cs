// A named point to spawn at.

using UnityEngine;

namespace Stockade.Unity
{
    /// <summary>A marker at this transform. Groups, waves and scripts find it by its place, which several may share.</summary>
    [AddComponentMenu("Stockade/Marker")]
    public sealed class MarkerBehaviour : TerrainBehaviour
    {
        private protected override TerrainItem Describe(StockadeWorld world) => new TerrainItem { Kind = TerrainKind.Marker, Place = NeededPlace(world) };

        private protected override void Trace(Footprint footprint) => footprint.AddCircle(Joined.Space.ToWorld(transform.position), 0);

        private void OnDrawGizmos()
        {
            Gizmos.color = Color.yellow;
            Gizmos.DrawWireSphere(transform.position, 0.25f);
        }
    }
}
