// How sprites are placed, turned, animated and coloured, read from rasterised pictures.

using System.Linq;
using Stockade.Unity;
using UnityEngine;
using UnityEngine.U2D;
using UnityStandIns;
using static Stockade.Tests.SpriteScene;

namespace Stockade.Tests
{
    internal static class SpriteTests
    {
        public static void EachKindOfFacingPutsTheArtsTopLeftWhereItSays()
        {
            var scene = new SpriteScene();
            SpriteLook look = scene.Look(LookLayers.Actors, "", Quarters());
            scene.Spawn("dummy", (-30, 0), facing: (-1, 0));
            scene.Spawn("dummy", (0, 0), facing: (0, 1));
            scene.Spawn("dummy", (30, 0), facing: (1, 0));
            string[] TopLefts(SpriteFacing facing)
            {
                look.Facing = facing;
                Picture picture = After(1);
                return new[] { -3, 0, 3 }.Select(x => picture[x - 0.5f, 0.5f]).ToArray();
            }

            Assert.Sequence(TopLefts(SpriteFacing.Fixed), Red, Red, Red);
            Assert.Sequence(TopLefts(SpriteFacing.FlipsFromRight), Green, Red, Red);
            Assert.Sequence(TopLefts(SpriteFacing.FlipsFromLeft), Red, Red, Green);
            Assert.Sequence(TopLefts(SpriteFacing.TurnsFromRight), Yellow, Green, Red);
            Assert.Sequence(TopLefts(SpriteFacing.TurnsFromUp), Green, Red, Blue);
        }

        public static void ASpriteFitsItsCircleOrKeepsItsSizeAndStandsOnItsPivot()
        {
            var scene = new SpriteScene();
            SpriteLook look = scene.Look(LookLayers.Actors, "", Quarters(pivotY: 0));
            scene.Spawn("dummy", (0, 0), (1, 0));
            Picture picture = After(1);
            Assert.Equal((1.0, Blue, Black), (picture.AreaOf(Red), picture[-0.5f, 0.5f], picture[-0.5f, -0.1f]));
            look.Scale = 1.5f;
            Assert.Equal(2.25, After(1).AreaOf(Red));

            // A pixel of this art is two units wide.
            (look.FitsShape, look.Scale) = (false, 1);
            Assert.Equal(4, After(1).AreaOf(Red));
        }

        public static void ATightlyPackedSpriteShowsNoneOfItsNeighbours()
        {
            var scene = new SpriteScene();
            Sprite packed = Quarters();

            // One triangle, which the packer has turned and put inside the yellow quarter.
            packed.vertices = new[] { new Vector2(0, 0), new Vector2(2, 0), new Vector2(0, 2) };
            (packed.uv, packed.triangles) = (new[] { new Vector2(0.9f, 0.4f), new Vector2(0.9f, 0.1f), new Vector2(0.6f, 0.4f) }, new ushort[] { 0, 1, 2 });
            scene.Look(LookLayers.Actors, "", packed);
            scene.Spawn("dummy", (0, 0), (1, 0));
            Picture picture = After(1);
            Assert.Near(0.5, picture.AreaOf(Yellow), 0.03);
            Assert.Near(100, picture.AreaOf(Yellow) + picture.AreaOf(Black));
        }

        public static void AStatesFramesPlayOverItsSecondsAndALoopFollowsTheWorldsClock()
        {
            var scene = new SpriteScene();
            SpriteLook look = scene.Look(LookLayers.Actors, "ogre", Flat(White));
            look.States.Add(new StateFrames { State = "swing", Frames = Flat(Red, Green, Blue) });
            look.States.Add(new StateFrames { State = "dance", Frames = Flat(Red, Yellow), Loops = true });
            look.FramesPerSecond = 6;
            ActorId ogre = scene.Spawn("ogre", (0, 0), (1, 0));
            string Next(int frames) => After(frames, zoom: 2)[0, 0];
            Assert.Equal(White, Next(1));

            // Each of the swing's frames lasts for 10 ticks of its 30, and so does each of the dance's.
            scene.World.Scripts.Cue(ogre, scene.World.Def(DefKind.State, "swing"));
            Assert.Sequence(new[] { Next(5), Next(10), Next(10), Next(10) }, Red, Green, Blue, White);
            scene.World.Scripts.Cue(ogre, scene.World.Def(DefKind.State, "dance"));
            string[] dance = Enumerable.Range(0, 40).Select(_ => Next(1)).ToArray();
            Assert.Equal((20, 20), (dance.Count(color => color == Red), dance.Count(color => color == Yellow)));
            Assert.True(Enumerable.Range(0, 30).All(i => dance[i] != dance[i + 10]), "a change every 10 ticks");
            Time.timeScale = 0;
            Assert.Equal(dance.Last(), Next(10));
        }

        public static void AHordeDoesNotMarchInStep()
        {
            var scene = new SpriteScene();
            scene.Look(LookLayers.Actors, "", Flat(Red, Green));
            Enumerable.Range(0, 25).ToList().ForEach(i => scene.Spawn("dummy", ((i % 5 * 20) - 40, (i / 5 * 20) - 40), (1, 0)));
            Assert.Near(50, After(1, zoom: 2).AreaOf(Red), within: 20);
        }

        public static void ATintMultipliesAndAFlashFades()
        {
            var scene = new SpriteScene();
            SpriteLook look = scene.Look(LookLayers.Actors, "", Flat(Yellow));
            (look.Tint, look.Flash, look.FlashSeconds) = (new Color(1, 0, 1), new Color(0, 0, 1), 1);
            ActorId dummy = scene.Spawn("dummy", (0, 0), (1, 0));
            Assert.Equal(Red, After(1)[0, 0]);
            scene.World.Actors.Damage(dummy, 1);
            int BlueAfter(int frames) => System.Convert.ToInt32(After(frames)[0, 0].Substring(4), 16);
            Assert.Near(255, BlueAfter(1), within: 10);
            Assert.Near(127, BlueAfter(29), within: 6);
            Assert.Equal(Red, After(32)[0, 0]);
        }

        public static void ALinearProjectGetsLinearColours()
        {
            Engine.Device.IsLinear = true;
            var scene = new SpriteScene();
            scene.Look(LookLayers.Actors).Tint = new Color(0.5f, 1, 0);
            scene.Spawn("dummy", (0, 0), (1, 0));

            // Half in sRGB is 21.4% of the light.
            Assert.Equal("37ff00", After(1)[0, 0]);
        }

        public static void TheDeadAndTheBrokenShowTheirFallenSpriteOrTerrainNothing()
        {
            var scene = new SpriteScene();
            scene.Look(LookLayers.Actors, "", Flat(Green)).Fallen = Flat(Red)[0];
            SpriteLook pillars = scene.Look(LookLayers.Pillars, "", Flat(White));
            ActorId hero = scene.Spawn("hero", (-40, -40), (1, 0));
            TerrainId pillar = scene.World.AddPillar(10, 10);
            Assert.Equal((Green, White), (After(1)[-4, -4], After(1)[1, 1]));
            scene.World.Actors.Damage(hero, 1000);
            scene.World.Terrain.Damage(pillar, 1000);
            Assert.Equal((Red, Black), (After(20)[-4, -4], After(1)[1, 1]));
            pillars.Fallen = Flat(Blue)[0];
            Engine.Send(scene.Sprites, "OnValidate");
            Assert.Equal(Blue, After(1)[1, 1]);
        }

        public static void ALobbedShotIsHighestHalfWay()
        {
            var scene = new SpriteScene();
            scene.Look(LookLayers.Projectiles, "", Flat(Red)).LobHeight = 3;
            scene.World.Defs.DefineBehaviour(DefKind.Actor, "twin", @"{ ""script"": { ""fire"": ""bolt"", ""angle"": 0, ""range"": 60, ""offset"": 0 } }");
            scene.Spawn("twin", (-30, 0), (1, 0));
            Picture picture = After(32);
            Assert.Equal((Red, Red, Black), (picture[0, 2.1f], picture[0, 3.9f], picture[0, 0]));
        }

        public static void AnAtlasThatArrivesLateIsUsed()
        {
            var scene = new SpriteScene();
            Sprite waiting = Flat(White)[0];
            scene.Look(LookLayers.Actors, "", waiting);
            scene.Spawn("dummy", (0, 0), (1, 0));
            Engine.Frames(1);
            waiting.texture = Flat(Green)[0].texture;
            SpriteAtlasManager.Register();
            Assert.Equal(Green, After(1)[0, 0]);
        }

        public static void ABadLookIsNamedOnceAndItsRowsArePlainShapes()
        {
            var scene = new SpriteScene();
            scene.Spawn("ogre", (0, 0), (1, 0));
            void Refused(string message, System.Action<SpriteLook> spoil)
            {
                scene.Sprites.Looks.Clear();
                spoil(scene.Look(LookLayers.Actors, "ogre", Flat(Red)));
                Assert.True(After(3)[0, 0] is not (Red or Black), "a plain shape");
                Assert.Logged(message);
            }

            Refused("no archetype in Actors is named \"orge\"", look => look.Archetype = "orge");
            Refused("swign", look => look.States.Add(new StateFrames { State = "swign" }));
            Refused("a frame with no sprite", look => look.Frames = new Sprite[1]);
            Refused("No sorting layer is named \"Ski\"", look => look.SortingLayer = "Ski");
        }
    }
}
