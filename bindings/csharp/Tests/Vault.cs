// The level that the tests of paths share.

namespace Stockade.Tests
{
    /// <summary>A ring of pits round columns 1 to 7 and rows 1 to 5, of tiles 32 wide. Its one gap is a door in column 4 of row 0.</summary>
    internal static class Vault
    {
        internal static readonly Vec2 Middle = (144, 112);

        /// <summary>Outside, on the side that is furthest from the door.</summary>
        internal static readonly Vec2 Behind = (144, 272);

        /// <summary>Builds it, spawns a player, and gives its door, which is open.</summary>
        internal static TerrainId Build(StockadeWorld world, Vec2 player)
        {
            TileDef pit = world.Defs.NewTile();
            pit.Blocks = BlockFlags.Walkers;
            world.Tiles.Set(new[] { new TileFill(world.Defs.Define("pit", pit), 0, 0, 9, 7), new TileFill(default, 1, 1, 7, 5), new TileFill(default, 4, 0) });
            world.Spawn("ship", player.X, player.Y);
            return world.Terrain.Add(TerrainItem.NewDoor(default, (144, 16), (16, 16)));
        }

        internal static bool IsBehind(Vec2 point) => point.Y > 7 * 32;
    }
}
