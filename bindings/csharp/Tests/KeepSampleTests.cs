// The 2D sample, from its first frame to the hash that C ends on.

using System;
using System.Diagnostics;
using System.Linq;
using Stockade.Unity;
using Stockade.Unity.Samples;
using UnityEngine;
using UnityStandIns;
using static Stockade.Tests.UnityScene;

namespace Stockade.Tests
{
    internal static class KeepSampleTests
    {
        private static readonly Rect Level = new Rect(0, 0, 32, 19);

        public static void LeftAloneItEndsOnTheSameHashAsCAtAnyFrameRate()
        {
            using var inC = Process.Start(new ProcessStartInfo("build/examples/keep") { RedirectStandardOutput = true, UseShellExecute = false });
            string expected = inC.StandardOutput.ReadToEnd().TrimEnd().Split('\n').Last();
            Assert.Contains("outcome won", expected);
            foreach (float seconds in new[] { 1 / 13f, 1 / 75f })
            {
                Start();
                Until(() => Engine.Messages.Count > 0, seconds);
                Assert.Sequence(Engine.Messages, expected);
                Engine.Messages.Clear();
                Engine.Stop();
            }
        }

        public static void ItsPicturesShowTheLevelAndEachActorInOneDrawCall()
        {
            StockadeWorld world = Start().World;
            bool Warns(string area) => world.Render(1).ToArray().Any(row => row.Archetype == world.Def(DefKind.Area, area) && row.Health is > 0.5f and < 1);
            foreach ((string name, Func<bool> isDue) in new (string, Func<bool>)[] { ("siege", () => world.Info.Time > 25 && Warns("quake")), ("duel", () => Warns("ray")) })
            {
                Until(isDue, 1 / 60f);
                var picture = new Picture(Level, zoom: 30);
                picture.Save($"build/csharp/keep-{name}.ppm");
                const string Wall = "4a5272", Floor = "1c2030", Pit = "0b0c14";
                Assert.Equal((Wall, Pit, 1), (picture[0.25f, 0.75f], picture[10.5f, 9.5f], Picture.DrawCalls.Count));
                RenderRow[] actors = world.Render(1, LayerFlags.Actors).ToArray();
                Assert.True(actors.All(row => picture[row.Position.X / 32, row.Position.Y / 32] != Floor), "a sprite on each actor");
            }
        }

        public static void APlayerSteersAndChoosesByKeyOrTouchWhileTheGameWaits()
        {
            StockadeWorld world = Start().World;
            ActorBehaviour knight = Engine.Find<ActorBehaviour>().Single();
            Engine.Stick = new Vector2(-1, 0);
            Engine.Frames(30);
            (Engine.Stick, Engine.Touch) = (default, new Vector2(Screen.width, Screen.height / 2));
            Assert.True(knight.transform.position.x < 15, "a knight who obeys the keys");
            Engine.Frames(60);
            Assert.True(knight.transform.position.x > 17, "a knight who follows the finger");

            foreach (Action chooseSecond in new Action[] { () => Engine.Digit = 2, () => Engine.Touch = new Vector2(Screen.width / 2, Screen.height / 2) })
            {
                (Engine.Touch, Engine.Digit) = (null, 0);
                world.Builds.AddExperience(knight.Id, knight.Offer.Experience.Needed);
                Engine.Frames(2);
                (ulong tick, HeldModifier second) = (world.Info.Tick, knight.Offer[1]);
                Engine.Frames(10);
                Assert.Equal((tick, $"2: {knight.Offer.NameOf(1)}, rank {second.Rank}"), (world.Info.Tick, Engine.Widgets[2].Text));
                chooseSecond();
                Engine.Frames(3);
                Assert.True(world.Info.Tick > tick && world.Builds.Modifiers(knight.Id).ToArray().Any(held => held.Modifier == second.Modifier && held.Rank == second.Rank));
            }
        }

        public static void AWarmGameAllocatesNothing()
        {
            StockadeWorld world = Start().World;
            ActorBehaviour knight = Engine.Find<ActorBehaviour>().Single();

            // Playing the same frames once before grows each buffer to its peak. They take in the siege and some of the duel.
            byte[] start = world.Save();
            Engine.Frames(1100, seconds: 1 / 20f);
            world.Restore(start);
            Engine.Frames(1, seconds: 0);
            Assert.Equal(0, Assert.BytesAllocatedBy(() => Engine.Frames(1100, seconds: 1 / 20f)));
            Assert.True(knight.Offer.Experience.Level > 3 && !world.Actors.First(TeamSet.All, ActorFlags.Boss).IsNull, "a real game");
        }

        private static WorldBehaviour Start()
        {
            Picture.ImportShader();
            Engine.Device.IsPlayer = true;
            Engine.Resources["StockadeKeep"] = Import("examples-c/content/keep.json");
            KeepSample sample = Add<KeepSample>();
            Engine.Frames(1, seconds: 0);
            return sample.GetComponent<WorldBehaviour>();
        }

        private static void Until(Func<bool> isDone, float seconds)
        {
            for (int frame = 0; !isDone(); frame++)
            {
                Assert.True(frame * seconds < 300, "an end within five minutes");
                Engine.Frames(1, seconds);
            }
        }
    }
}
