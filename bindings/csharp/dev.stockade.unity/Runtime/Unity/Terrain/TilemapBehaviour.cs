// Joins a scene's Tilemaps to a world's tiles, in both directions.

#if STOCKADE_TILEMAP
using System;
using System.Collections.Generic;
using System.Linq;
using UnityEngine;
using UnityEngine.Tilemaps;

namespace Stockade.Unity
{
    /// <summary>The kind of tile that a whole Tilemap stands for.</summary>
    [Serializable]
    public sealed class TilemapMapping
    {
        /// <summary>The Tilemap.</summary>
        public Tilemap Tilemap;

        /// <summary>One of the content's <c>tiles</c>.</summary>
        public string Kind = "";
    }

    /// <summary>The kind of tile that a tile asset stands for.</summary>
    [Serializable]
    public sealed class TileMapping
    {
        /// <summary>The asset, which may be a rule tile.</summary>
        public TileBase Tile;

        /// <summary>One of the content's <c>tiles</c>, or empty for decoration.</summary>
        public string Kind = "";
    }

    /// <summary>
    /// Put this on a Grid. What is painted on the Tilemaps below it becomes the world's tiles, and the Tilemaps then show each
    /// change: a crate that breaks, a restore, or a level that the content loads. A world can have one.
    /// </summary>
    [AddComponentMenu("Stockade/Tilemap")]
    public sealed class TilemapBehaviour : WorldComponent
    {
        private const string LevelName = "scene_tilemap";

        /// <summary>Tilemaps whose tiles are all of one kind, apart from those in <see cref="Tiles"/>.</summary>
        [Tooltip("Every tile on such a Tilemap is of its kind, unless Tiles lists it.")]
        public List<TilemapMapping> Layers = new List<TilemapMapping>();

        /// <summary>The kinds of tile assets. The first asset of a kind is what a cell that becomes that kind shows.</summary>
        [Tooltip("A tile that has no kind here or under Layers is decoration.")]
        public List<TileMapping> Tiles = new List<TileMapping>();

        private readonly RowBuffer<TileInfo> _changes = new RowBuffer<TileInfo>();
        private TileCanvas _canvas;
        private DefId _level;
        private (DefId Level, Vec2 Origin, Vec2 Size)? _followed;
        private (int X, int Y)? _offset;

        /// <summary>Raised for each tile that changes. This component takes the world's <c>Tiles.Poll</c>, so listen here instead.</summary>
        public event Action<TileInfo> TileChanged;

        internal override AttachStage StageIn(StockadeWorld world) => AttachStage.Terrain;

        private protected override void Attach(StockadeWorld world)
        {
            if (Joined.HasAnother(this))
            {
                throw new InvalidOperationException($"{name}: its world has a Tilemap component already. Put one on a parent of all the Tilemaps.");
            }

            List<(TileBase Tile, DefId Kind)> assets = Tiles.Where(tile => tile.Tile != null).Select(tile => (tile.Tile, KindOf(tile.Kind))).ToList();
            Tilemap[] maps = MapsInUse(assets);
            var grid = TileGrid.Of(maps[0], Joined.Space);
            var canvas = new TileCanvas(Array.ConvertAll(maps, map => NewLayer(map, maps[0])), assets);
            TileFill[] painted = canvas.Read();
            if (painted.Length > 0)
            {
                LevelDef level = world.Defs.NewLevel();
                (level.Origin, level.TileSize) = (grid.Origin, grid.Size);
                _level = world.Defs.Define(LevelName, level);
                world.Level.Load(_level);
                world.Tiles.Set(painted);
            }

            _canvas = canvas;
        }

        private protected override void Detach(StockadeWorld world)
        {
            if (!_level.IsNull && world.Level.Info.Level == _level)
            {
                world.Level.Load(default);
            }
        }

        private protected override void Release()
        {
            _canvas?.Undo();
            (_canvas, _level, _followed, _offset) = (null, default, null, null);
        }

        /// <summary>Those that hold only decoration are left alone, and may lie on any grid.</summary>
        private Tilemap[] MapsInUse(List<(TileBase Tile, DefId Kind)> assets)
        {
            Tilemap[] listed = Layers.Select(layer => layer.Tilemap).Where(map => map != null).ToArray();
            Tilemap[] all = GetComponentsInChildren<Tilemap>().Union(listed).ToArray();
            Tilemap[] used = Array.FindAll(all, map => listed.Contains(map) || assets.Exists(asset => !asset.Kind.IsNull && map.ContainsTile(asset.Tile)));
            return used.Length > 0 ? used : new[] { all.LastOrDefault() ?? throw new InvalidOperationException($"{name} has no Tilemap at or below it.") };
        }

        private TileLayer NewLayer(Tilemap map, Tilemap first)
        {
            (TileGrid own, TileGrid shared) = (TileGrid.Of(map, Joined.Space), TileGrid.Of(first, Joined.Space));
            (int, int) offset = shared.OffsetOf(own)
                ?? throw new InvalidOperationException($"The cells of {map.name} are {own}, and do not line up with those of {first.name}, {shared}.");
            return new TileLayer(map, offset, KindOf(Layers.Find(layer => layer.Tilemap == map)?.Kind));
        }

        private DefId KindOf(string kind) => string.IsNullOrEmpty(kind) ? default : Joined.World.Defs.Find(DefKind.Tile, kind);

        private void LateUpdate()
        {
            if (!IsAttached || _canvas == null)
            {
                return;
            }

            StockadeWorld world = Joined.World;
            ReadOnlySpan<TileInfo> changes = world.Tiles.Poll(_changes);
            FollowGrid(world, hasTiles: !changes.IsEmpty);
            foreach (ref readonly TileInfo tile in changes)
            {
                if (_offset is (int x, int y))
                {
                    _canvas.Show(tile.X + x, tile.Y + y, tile.Kind);
                }
            }

            foreach (ref readonly TileInfo tile in changes)
            {
                TileChanged?.Invoke(tile);
            }
        }

        /// <summary>A poll tells only of cells whose kinds differ, so a level that begins in another cell is drawn afresh.</summary>
        private void FollowGrid(StockadeWorld world, bool hasTiles)
        {
            LevelInfo level = world.Level.Info;
            if (_followed == (level.Level, level.Origin, level.TileSize) || (level.Level.IsNull && _offset == null && !hasTiles))
            {
                return;
            }

            _followed = (level.Level, level.Origin, level.TileSize);
            (TileGrid own, TileGrid theirs) = (TileGrid.Of(_canvas.First, Joined.Space), new TileGrid(level.Origin, level.TileSize));
            (int X, int Y)? before = _offset;
            _offset = own.OffsetOf(theirs);
            if (_offset == null)
            {
                _canvas.Undo();
                if (level.Chunks > 0)
                {
                    Debug.LogError($"{name} can't show the world's tiles, which are {theirs}: its cells are {own}. Change the Grid, or the world's Pixels Per Unit.", this);
                }
            }
            else if (_offset != before)
            {
                LevelDef size = level.Level.IsNull ? default : world.Defs.GetLevel(level.Level);
                _canvas.Redraw(world.Tiles, _offset.Value, size.Width, size.Height);
            }
        }
    }
}
#endif
