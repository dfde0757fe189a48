// Tilemaps as a world's tiles, and as the picture of them.

using System;
using System.Collections.Generic;
using System.Linq;
using Stockade.Unity;
using UnityEngine;
using UnityEngine.Tilemaps;
using UnityStandIns;
using static Stockade.Tests.UnityScene;

namespace Stockade.Tests
{
    internal static class UnityTilemapTests
    {
        private const string Json = @"{ 'version': 1, 'world': { 'paths': true },
          'tiles': { 'wall': { 'blocks': 'all' }, 'crate': { 'blocks': 'all', 'hp': 5, 'breaks_into': 'rubble' }, 'rubble': {}, 'mud': { 'speed': 0.5 } },
          'levels': {
            'west': { 'origin': [-64, 32], 'legend': { '#': 'wall', 'x': 'crate' }, 'rows': ['#x'] },
            'east': { 'origin': [64, 32], 'legend': { '#': 'wall', 'x': 'crate' }, 'rows': ['#x'] },
            'fine': { 'tile_size': 16, 'legend': { '#': 'wall' }, 'rows': ['#'] }
          },
          'actors': { 'hero': { 'player': true, 'team': 0 }, 'rat': { 'steering': 'chase', 'radius': 8 } } }";

        public static void PaintedTilesBecomeTheWorldsWhereTheyAreInTheScene()
        {
            var scene = new Painted();
            (scene.Walls.transform.position, scene.Walls.cellSize) = (new Vector3(0.25f, -10, 0), new Vector3(0.5f, 2, 1));
            scene.Paint(scene.Walls, "##x#~", x: -3, y: -2);
            Engine.Frames(1);
            Assert.Equal((new Vec2(8, -320), new Vec2(16, 64)), (scene.World.Level.Info.Origin, scene.World.Level.Info.TileSize));
            Assert.Equal(".##x#..", scene.Kinds(-4, -2, 7));
            Assert.Equal("crate", scene.World.Defs.NameOf(scene.World.Tiles.At((0, -400)).Kind));
            Assert.Equal("##x#~", scene.Shown(scene.Walls, -3, -2, 5));
            scene.Tiles.enabled = false;
            Assert.Equal(".......", scene.Kinds(-4, -2, 7));
        }

        public static void AHordeFindsItsWayRoundPaintedWalls()
        {
            var scene = new Painted();
            scene.Paint(scene.Walls, "#########", -4, 0);
            scene.Paint(scene.Walls, "#.......#", -4, -1);
            Engine.Frames(1);
            scene.World.Spawn("hero", 16, 80);
            ActorId rat = scene.World.Spawn("rat", 16, -16);
            Engine.Frames(360);
            Assert.True(scene.World.Actors[rat].Position.Y > 48, "a rat on the far side");
        }

        public static void AHigherTilemapWinsAndOneOfDecorationMayLieAnyhow()
        {
            var scene = new Painted();
            Tilemap props = Add<Tilemap>(2, 0).Under(scene.Tiles), vines = Add<Tilemap>(0.5f, 0.5f).Under(scene.Tiles);
            vines.cellLayout = GridLayout.CellLayout.Isometric;
            scene.Paint(scene.Walls, "####", 0, 0);
            scene.Paint(vines, "~", 0, 0);
            props.SetTile(new Vector3Int(0, 0, 3), scene.Assets['x']);
            Engine.Frames(1);
            Assert.Equal("##x#", scene.Kinds(0, 0, 4));
            scene.World.Tiles.Damage(2, 0, 5);
            Engine.Frames(1);
            Assert.True(props.GetTile(new Vector3Int(0, 0, 3)) == scene.Assets[','] && scene.Shown(scene.Walls, 0, 0, 4) == "####");
        }

        public static void ARestoreARestartAndAReloadEachBringBackTheVeryTileThatWasPainted()
        {
            var scene = new Painted();
            scene.Paint(scene.Walls, "xX#", 0, 0);
            var second = new Vector3Int(1, 0, 0);
            scene.Walls.SetColor(second, Color.red);
            scene.Walls.SetTransformMatrix(second, default);
            Engine.Frames(1);
            byte[] whole = scene.World.Save();
            foreach (Action mend in new Action[] { () => scene.World.Restore(whole), scene.Host.Restart, Engine.Reload })
            {
                scene.World.Tiles.Damage(1, 0, 5);
                scene.World.Tiles[2, 0] = default;
                scene.World.Tiles[3, 0] = scene.World.Def(DefKind.Tile, "wall");
                Engine.Frames(1);
                Assert.Equal("x,.#", scene.Shown(scene.Walls, 0, 0, 4));
                mend();
                Engine.Frames(1);
                Assert.Equal(("xX#.", "xx#."), (scene.Shown(scene.Walls, 0, 0, 4), scene.Kinds(0, 0, 4)));
                Assert.Equal((Color.red, default(Matrix4x4)), (scene.Walls.GetColor(second), scene.Walls.GetTransformMatrix(second)));
            }
        }

        public static void ALevelOfTheContentTakesThePlaceOfWhatIsShownAndTellsOfItsChanges()
        {
            var scene = new Painted();
            scene.Paint(scene.Walls, "#", 0, 1);
            Engine.Frames(1);
            string Load(string level)
            {
                scene.World.Level.Load(scene.World.Def(DefKind.Level, level));
                Engine.Frames(2);
                return scene.Shown(scene.Walls, -2, 1, 6);
            }

            // These two have the same kinds in the same columns, so a poll tells of nothing between them.
            Assert.Equal(("#x....", "....#x"), (Load("west"), Load("east")));
            var changes = new List<TileInfo>();
            scene.Tiles.TileChanged += changes.Add;
            scene.World.Tiles.Damage(1, 0, 5);
            Engine.Frames(1);
            Assert.Equal(("....#,", new Vec2(112, 48)), (scene.Shown(scene.Walls, -2, 1, 6), changes.Single().Position));
            Load("fine");
            Assert.Logged("which are (16, 16) from (0, 0): its cells are (32, 32)");
            Assert.Equal("#x....", Load("west"));
        }

        public static void AnEmptyTilemapThatIsEnabledAgainShowsTheLevelAndLeavesItLoaded()
        {
            var scene = new Painted();
            scene.Tiles.Tiles.Add(new TileMapping { Tile = scene.Assets['#'], Kind = "wall" });
            scene.World.Level.Load(scene.World.Def(DefKind.Level, "east"));
            for (int turn = 0; turn < 2; turn++)
            {
                scene.Tiles.enabled = true;
                Engine.Frames(1);
                Assert.Equal("#x", scene.Shown(scene.Walls, 2, 1, 2));
                scene.Tiles.enabled = false;
                Assert.Equal(("..", "#x"), (scene.Shown(scene.Walls, 2, 1, 2), scene.Kinds(0, 0, 2)));
            }
        }

        public static void EachMistakeIsNamedAndChangesNothing()
        {
            (string, Action<Painted>)[] mistakes =
            {
                ("Only a Rectangle grid", scene => scene.Walls.cellLayout = GridLayout.CellLayout.Hexagon),
                ("turned, mirrored", scene => scene.Walls.transform.rotation = Quaternion.Euler(0, 0, 90)),
                ("turned, mirrored", scene => scene.Walls.transform.localScale = new Vector3(1, -1, 1)),
                ("not on the world's plane, XZ", scene => scene.Host.Space.Plane = ScenePlane.XZ),
                ("do not line up", scene => scene.Paint(Add<Tilemap>(0.5f, 0).Under(scene.Tiles), "x", 0, 0)),
                ("wal", scene => scene.Tiles.Layers[0].Kind = "wal"),
                ("has no Tilemap", scene => (scene.Walls.transform.parent, scene.Tiles.Layers[0].Tilemap) = (null, null)),
            };
            foreach ((string message, Action<Painted> spoil) in mistakes)
            {
                var scene = new Painted();
                scene.Paint(scene.Walls, "#", 0, 0);
                spoil(scene);
                Engine.Frames(3);
                Assert.Logged(message);
                Assert.Equal((true, "#"), (scene.World.Level.Info.Level.IsNull, scene.Shown(scene.Walls, 0, 0, 1)));
                Engine.Stop();
            }

            _ = (new Painted(), Add<TilemapBehaviour>(9, 9));
            Engine.Frames(1);
            Assert.Logged("has a Tilemap component already");
        }

        /// <summary>A Tilemap of walls. Its assets are a wall, two crates, rubble, and a vine that is decoration.</summary>
        private sealed class Painted
        {
            internal Painted()
            {
                Walls = Add<Tilemap>().Under(Tiles);
                Tiles.Layers.Add(new TilemapMapping { Tilemap = Walls, Kind = "wall" });
                Tiles.Tiles.AddRange("xX,~".Zip(new[] { "crate", "crate", "rubble", "" }, (letter, kind) => new TileMapping { Tile = Assets[letter], Kind = kind }));
            }

            internal WorldBehaviour Host { get; } = AddWorld(Json, 32);

            internal TilemapBehaviour Tiles { get; } = Add<TilemapBehaviour>();

            internal Dictionary<char, TileBase> Assets { get; } = "#xX,~".ToDictionary(letter => letter, _ => (TileBase)new Tile());

            internal Tilemap Walls { get; }

            internal StockadeWorld World => Host.World;

            internal void Paint(Tilemap map, string row, int x, int y)
            {
                for (int i = 0; i < row.Length; i++)
                {
                    map.SetTile(new Vector3Int(x + i, y, 0), Assets.GetValueOrDefault(row[i]));
                }
            }

            internal string Shown(Tilemap map, int x, int y, int width) =>
                string.Concat(map.GetTilesBlock(new BoundsInt(x, y, 0, width, 1, 1)).Select(tile => tile == null ? '.' : Assets.Single(asset => asset.Value == tile).Key));

            internal string Kinds(int x, int y, int width) =>
                string.Concat(World.Tiles.Kinds(x, y, width, 1).ToArray().Select(kind => kind.IsNull ? '.' : World.Defs.NameOf(kind) == "wall" ? '#' : 'x'));
        }
    }
}
