// A 2D game with a level, paths, behaviours and upgrades: add this to a GameObject in an empty scene, and press Play.

using System;
using UnityEngine;
using UnityEngine.Tilemaps;

namespace Stockade.Unity.Samples
{
    /// <summary>Builds the scene. The knight plays by itself until you steer it, and then the game waits for your choice of upgrades.</summary>
    public sealed class KeepSample : MonoBehaviour
    {
        private const int Columns = 32, Rows = 19, TileSide = 32;

        private WorldBehaviour _world;
        private ActorBehaviour _knight;
        private Camera _camera;
        private bool _isSteered;
        private string[] _cards = Array.Empty<string>();

        private void Start()
        {
            _world = gameObject.AddComponent<WorldBehaviour>();
            _world.Content = Resources.Load<EncounterAsset>("StockadeKeep");
            _world.Space.PixelsPerUnit = TileSide;
            _world.Won.AddListener(Finish);
            _world.Lost.AddListener(Finish);

            _knight = new GameObject("Knight").AddComponent<ActorBehaviour>();
            (_knight.Host, _knight.Archetype, _knight.AdoptsExisting) = (_world, "knight", true);
            _knight.Offered.AddListener(OnOffered);

            _camera = Camera.main != null ? Camera.main : new GameObject("Camera").AddComponent<Camera>();
            (_camera.orthographic, _camera.orthographicSize) = (true, Mathf.Max(Rows, Columns / _camera.aspect) / 2);
            (_camera.clearFlags, _camera.backgroundColor) = (CameraClearFlags.SolidColor, Color.black);
            _camera.transform.position = new Vector3(Columns / 2f, Rows / 2f, -10);

            var art = new KeepArt();
            AddTilemaps(art);
            AddSprites(art);
            useGUILayout = false;
        }

        private static Tile NewTile(Sprite[] frames)
        {
            Tile tile = ScriptableObject.CreateInstance<Tile>();
            tile.sprite = frames[0];
            return tile;
        }

        private static Tilemap AddTilemap(Grid grid, string name, int order)
        {
            var holder = new GameObject(name);
            holder.transform.parent = grid.transform;
            Tilemap map = holder.AddComponent<Tilemap>();
            map.tileAnchor = new Vector3(0.5f, 0.5f, 0);
            holder.AddComponent<TilemapRenderer>().sortingOrder = order;
            return map;
        }

        /// <summary>The floor is decoration. The upper Tilemap starts empty, and shows the content's level.</summary>
        private void AddTilemaps(KeepArt art)
        {
            Grid grid = new GameObject("Grid").AddComponent<Grid>();
            (Tilemap floor, Tile flagstone) = (AddTilemap(grid, "Floor", order: -1), NewTile(art["floor"]));
            for (int cell = 0; cell < Columns * Rows; cell++)
            {
                floor.SetTile(new Vector3Int(cell % Columns, cell / Columns, 0), flagstone);
            }

            TilemapBehaviour tiles = grid.gameObject.AddComponent<TilemapBehaviour>();
            tiles.Host = _world;
            tiles.Layers.Add(new TilemapMapping { Tilemap = AddTilemap(grid, "Level", order: 0) });
            foreach (string kind in new[] { "wall", "pit", "crate", "rubble" })
            {
                tiles.Tiles.Add(new TileMapping { Tile = NewTile(art[kind]), Kind = kind });
            }
        }

        private void AddSprites(KeepArt art)
        {
            WorldSprites sprites = gameObject.AddComponent<WorldSprites>();
            sprites.CullTo = _camera;
            Draw(LookLayers.Actors, "knight", scale: 1.5f).Flash = Color.red;
            Draw(LookLayers.Actors, "bones", scale: 1.4f);
            Draw(LookLayers.Actors, "bat", scale: 1.5f).FramesPerSecond = 12;
            Draw(LookLayers.Actors, "ogre", scale: 1.3f).States.Add(new StateFrames { State = "stomp", Frames = art["stomp"] });
            SpriteLook warlock = Draw(LookLayers.Actors, "warlock", scale: 1.5f);
            warlock.States.Add(new StateFrames { State = "scorch", Frames = art["cast"] });
            warlock.States.Add(new StateFrames { State = "scatter", Frames = art["cast"] });
            Draw(LookLayers.Projectiles, "arrow", scale: 3).Facing = SpriteFacing.TurnsFromRight;
            Draw(LookLayers.Projectiles, "orb", scale: 1.3f);
            Draw(LookLayers.Pickups, "gem", scale: 1);
            Draw(LookLayers.Obstacles, "gate", scale: 1).Fallen = art["sill"][0];

            // These have no frames, so they are drawn as their own shapes.
            Draw(LookLayers.Areas, "slash", scale: 1).Tint = new Color(1, 1, 1, 0.4f);
            Draw(LookLayers.Areas, "quake", scale: 1).Tint = new Color(1, 0.6f, 0.2f, 0.6f);
            Draw(LookLayers.Areas, "ray", scale: 1).Tint = new Color(0.8f, 0.5f, 1, 0.9f);

            SpriteLook Draw(LookLayers layer, string archetype, float scale)
            {
                var look = new SpriteLook { Layers = layer, Archetype = archetype, Frames = art[archetype], Scale = scale };
                sprites.Looks.Add(look);
                return look;
            }
        }

        private void Update()
        {
            if (_cards.Length > 0)
            {
                Choose();
                return;
            }

            Vector2 stick = KeepInput.IsHeld ? _camera.ScreenToWorldPoint(KeepInput.Pointer) - _knight.transform.position : (Vector3)KeepInput.Stick;
            _isSteered |= stick.x != 0 || stick.y != 0;
            if (_isSteered && _knight.TryGet(out Actor knight))
            {
                // Its speed has its upgrades in it.
                _knight.Drive(Vector2.ClampMagnitude(stick, 1) * (knight.Speed / TileSide));
            }
        }

        private void OnOffered(OpenOffer offer)
        {
            while (!_isSteered && offer.IsOpen)
            {
                offer.Take(0);
            }

            _cards = offer.IsOpen ? new string[offer.Count] : Array.Empty<string>();
            for (int i = 0; i < _cards.Length; i++)
            {
                _cards[i] = FormattableString.Invariant($"{i + 1}: {offer.NameOf(i)}, rank {offer[i].Rank}");
            }

            Time.timeScale = offer.IsOpen ? 0 : 1;
        }

        private void Choose()
        {
            for (int i = 0; i < _cards.Length; i++)
            {
                if (KeepInput.WasChosen(i) || (KeepInput.WasTapped && Card(i).Contains(KeepInput.Pointer)))
                {
                    _knight.Offer.Take(i);
                    OnOffered(_knight.Offer);
                    return;
                }
            }
        }

        /// <summary>It is in the middle of the height, so it is the same whether y counts up or down.</summary>
        private Rect Card(int index) =>
            new Rect(Screen.width * (index + 0.1f) / _cards.Length, Screen.height * 0.4f, Screen.width * 0.8f / _cards.Length, Screen.height * 0.2f);

        private void OnGUI()
        {
            GUI.skin.box.fontSize = Screen.height / 30;
            if (_knight.TryGet(out Actor knight))
            {
                GUI.DrawTexture(new Rect(0, 0, Screen.width * (float)(knight.Hp / knight.MaxHp), Screen.height / 80f), Texture2D.whiteTexture);
            }

            for (int i = 0; i < _cards.Length; i++)
            {
                GUI.Box(Card(i), _cards[i]);
            }
        }

        /// <summary>Winning the siege only starts the duel. Left to itself, the game ends on the same hash on every device.</summary>
        private void Finish()
        {
            WorldInfo info = _world.World.Info;
            if (info.Outcome != OutcomeKind.Running)
            {
                string outcome = info.Outcome == OutcomeKind.Won ? "won" : "lost";
                Debug.Log(FormattableString.Invariant($"tick {info.Tick} hash {_world.World.StateHash():x16} outcome {outcome}"));
                _isSteered = false;
                OnOffered(default);
                _world.Seed = _world.World.Settings.Seed + 1;
                _world.Restart();
            }
        }
    }
}
