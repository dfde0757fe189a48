// Small content, and short ways to use it, that the tests share.

using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Text;

namespace Stockade.Tests
{
    internal static class Scene
    {
        internal const string Json = @"{
          ""version"": 1,
          ""actors"": {
            ""ship"": { ""player"": true, ""team"": 0, ""motion"": ""body"", ""hp"": 100, ""agility"": 1000, ""magnet_radius"": 50 },
            ""dummy"": { ""hp"": 10, ""mass"": 2, ""agility"": 0 },
            ""puppet"": { ""motion"": ""host"" },
            ""chaser"": { ""steering"": ""chase"" },
            ""boss"": { ""boss"": true, ""hp"": 100, ""phases"": [{ ""threshold"": 0.5 }] }
          },
          ""projectiles"": { ""bolt"": { ""damage"": 4, ""speed"": 600 } },
          ""areas"": { ""blast"": { ""damage"": 3, ""radius"": 50 } },
          ""pickups"": { ""gem"": { ""value"": 2.5 } },
          ""emitters"": { ""gun"": { ""weapon"": ""bolt"", ""aim"": ""fixed"" } },
          ""encounters"": {
            ""duel"": { ""room"": { ""kind"": ""sealed"", ""half_size"": 500 }, ""groups"": [""ship"", { ""spawn"": ""boss"", ""offset"": [200, 0] }] }
          }
        }";

        internal static byte[] Bytes => Encoding.UTF8.GetBytes(Json);

        internal static byte[] BossFile => File.ReadAllBytes("examples-c/content/boss.json");

        internal static byte[] CryptFile => File.ReadAllBytes("examples-c/content/crypt.json");

        internal static StockadeWorld NewWorld() => StockadeWorld.FromContent(Bytes, out _);

        internal static DefId Def(this StockadeWorld world, DefKind kind, string name) => world.Defs.Find(kind, name);

        internal static ActorId Spawn(this StockadeWorld world, string archetype, float x = 0, float y = 0) =>
            world.Actors.Spawn(world.Def(DefKind.Actor, archetype), (x, y));

        internal static Actor[] Horde(this StockadeWorld world, int count)
        {
            DefId chaser = world.Def(DefKind.Actor, "chaser");
            return Enumerable.Range(0, count).Select(i => new Actor(chaser, (100 + (i % 100 * 25), i / 100 * 25))).ToArray();
        }

        internal static TerrainId AddPillar(this StockadeWorld world, float x, float y) =>
            world.Terrain.Add(new TerrainItem { Kind = TerrainKind.Pillar, Position = (x, y), Radius = 30, Hp = 10 });

        /// <summary>The input of the C example's dungeon: east, but still once a room has been locked for a second.</summary>
        internal static void WalkTheKnight(this StockadeWorld world)
        {
            bool stands = world.Level.ListEncounters().ToArray().Any(room => room is { Outcome: OutcomeKind.Running, Time: >= 1 });
            world.Actors.Drive(world.Actors.First(TeamSet.All, ActorFlags.Player), (stands ? 0 : 160, 0));
        }

        /// <summary>Steps, and gives the events of one kind, those from before included.</summary>
        internal static List<WorldEvent> Run(this StockadeWorld world, int ticks, EventKind kind = EventKind.Hit)
        {
            for (int tick = 0; tick < ticks; tick++)
            {
                world.Step();
            }

            return world.Poll().ToArray().Where(happened => happened.Kind == kind).ToList();
        }
    }
}
