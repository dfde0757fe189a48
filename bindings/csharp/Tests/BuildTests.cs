// Modifiers, stats, experience and offers.

using System.Linq;
using System.Text;

namespace Stockade.Tests
{
    internal static class BuildTests
    {
        private const string Json = @"{
          ""version"": 1, ""projectiles"": { ""dart"": { ""damage"": 10 } }, ""emitters"": { ""gun"": { ""weapon"": ""dart"", ""aim"": ""fixed"" } },
          ""actors"": { ""knight"": { ""team"": 0, ""emitters"": [""gun""], ""offer"": ""level_up"", ""stats"": { ""skips"": 1 } } },
          ""modifiers"": { ""might"": { ""ranks"": 3, ""stats"": { ""damage"": ""+50%"" } }, ""haste"": { ""seconds"": 2, ""stats"": { ""move_speed"": ""x2"" } } },
          ""offers"": { ""level_up"": { ""upgrades"": [""might""] } }
        }";

        public static void ALevelBringsAnOfferThatIsPreviewedAndTaken()
        {
            using var world = StockadeWorld.FromContent(Encoding.UTF8.GetBytes(Json), out _);
            (ActorId knight, DefId might, DefId gun) = (world.Spawn("knight"), world.Def(DefKind.Modifier, "might"), world.Def(DefKind.Emitter, "gun"));
            world.Builds.AddExperience(knight, 25);
            ActorExperience progress = world.Builds.Experience(knight);
            Assert.Equal((2, 5.0, 1), (progress.Level, progress.Experience, progress.Skips));
            Assert.Sequence(world.Builds.Choices(knight).ToArray().Select(choice => (choice.Modifier, choice.Rank)), (might, 1));
            Assert.Sequence(world.Builds.Preview(knight, might).ToArray().Select(change => (change.Weapon, change.After)), (default, 1.5), (gun, 15));
            Assert.Refused(Status.Invalid, "upgrade", () => world.Builds.Answer(knight, AnswerKind.Take, world.Def(DefKind.Modifier, "haste")));
            world.Builds.Answer(knight, AnswerKind.Take, might);
            Assert.Equal(15.0, world.Builds.Stat(knight, world.Def(DefKind.Stat, "damage"), gun).Value);
            world.Builds.Offer(knight, progress.Offer);
            world.Builds.Answer(knight, AnswerKind.Skip);
            Assert.Sequence(world.Run(1, EventKind.Chosen).Select(chosen => chosen.Modifier), might, default);
        }

        public static void AModifierFromTheHostIsListedUntilItRunsOut()
        {
            using var world = StockadeWorld.FromContent(Encoding.UTF8.GetBytes(Json), out _);
            (ActorId knight, DefId haste, DefId speed) = (world.Spawn("knight"), world.Def(DefKind.Modifier, "haste"), world.Def(DefKind.Stat, "move_speed"));
            Assert.True(world.Builds.Grant(knight, haste));
            world.Run(30);
            Assert.Sequence(world.Builds.Modifiers(knight).ToArray().Select(held => (held.Modifier, held.Seconds)), (haste, 1.5f));
            Assert.Equal(240.0, world.Builds.Stats(knight).ToArray().Single(stat => stat.Stat == speed).Value);
            world.Run(91);
            Assert.Equal(120f, world.Actors[knight].Speed);
        }
    }
}
