// Offers, signals and states as events, and the Inspector's lists.

using System;
using System.Collections;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using System.Runtime.CompilerServices;
using Stockade.Unity;
using UnityEngine;
using UnityEngine.Rendering;
using UnityStandIns;
using static Stockade.Tests.UnityScene;

namespace Stockade.Tests
{
    internal static class UnityEventTests
    {
        private const string Json = @"{ 'version': 1, 'signals': ['whistle', 'bark'], 'curves': { 'xp_for_level': [[1, 10], [2, 10]] },
          'actors': {
            'hero': {
              'player': true, 'team': 0, 'offer': 'level_up', 'emitters': ['gun'], 'stats': { 'rerolls': 1, 'skips': 1, 'banishes': 1 },
              'states': { 'walk': {}, 'roll': { 'seconds': 0.1, 'next': 'walk' } },
              'triggers': { 'signal': 'whistle', 'do': { 'signal': 'bark' } }
            } },
          'emitters': { 'gun': { 'weapon': 'bolt', 'aim': 'fixed', 'manual': true } }, 'projectiles': { 'bolt': {} },
          'modifiers': { 'a': { 'ranks': 9 }, 'b': { 'ranks': 9 }, 'c': { 'ranks': 9 }, 'd': { 'ranks': 9 } },
          'offers': { 'level_up': { 'upgrades': ['a', 'b', 'c', 'd'], 'choices': 2 } } }";

        public static void EachOfferArrivesOnceAndIsAnsweredByIndex()
        {
            WorldBehaviour host = AddWorld(Json, 10);
            ActorBehaviour hero = AddActor("hero");
            (List<OpenOffer> toWorld, List<OpenOffer> toHero, List<int> levels) = (Record(host.Offered), Record(hero.Offered), Record(hero.LevelUp));
            Assert.False(hero.Offer.IsOpen);
            Engine.Frames(1);
            host.World.Builds.AddExperience(hero.Id, 20);
            Time.timeScale = 0;
            Engine.Frames(2);
            OpenOffer offer = toWorld.Single();
            Assert.Equal((hero.Id, 2, 1), (offer.Actor, offer.Count, toHero.Count));
            Assert.Sequence(levels, 2, 3);
            Assert.Throws<ArgumentOutOfRangeException>(() => offer.Take(2));

            string taken = offer.NameOf(1);
            offer.Take(1);
            Engine.Frames(1);
            Assert.Equal((taken, 2), (host.World.Defs.NameOf(host.World.Builds.Modifiers(hero.Id)[0].Modifier), toWorld.Count));

            // What is answered before its event comes is not raised.
            string banished = offer.NameOf(0);
            offer.Banish(0);
            offer.Reroll();
            Assert.True(offer.NameOf(0) != banished && offer.NameOf(1) != banished && offer.Experience is { Rerolls: 0, Banishes: 0, Skips: 1 });
            offer.Skip();
            Engine.Frames(1);
            Assert.Equal((false, 2, 2), (offer.IsOpen, toWorld.Count, toHero.Count));
        }

        public static void AnOfferIsShutOnceItsActorIsDeadOrItsWorldIsGone()
        {
            WorldBehaviour host = AddWorld(Json, 10);
            ActorBehaviour hero = AddActor("hero");
            Engine.Frames(1);
            host.World.Builds.AddExperience(hero.Id, 10);
            (OpenOffer offer, byte[] open) = (hero.Offer, host.World.Save());
            host.World.Actors.Damage(hero.Id, 1e6);
            Assert.False(offer.IsOpen);
            host.World.Restore(open);
            Assert.True(offer.IsOpen);
            host.Restart();
            Assert.False(offer.IsOpen);
        }

        public static void SignalsAndStatesGoBothWaysByNameWithNoGarbage()
        {
            WorldBehaviour host = AddWorld(Json, 10);
            ActorBehaviour hero = AddActor("hero", 3, 4);
            (List<string> states, List<string> signals, var heard) = (Record(hero.StateEntered), Record(hero.Signalled), new List<(string, Vector3)>());
            (states.Capacity, signals.Capacity, heard.Capacity) = (9, 9, 9);
            host.Signalled.AddListener((name, at) => heard.Add((name, at)));
            Assert.False(hero.EnterState("roll") || hero.Signal("whistle") || hero.SetGun("gun", GunFlags.Held));
            Engine.Frames(1);
            void Play()
            {
                Assert.True(hero.EnterState("roll") && hero.Signal("whistle") && hero.SetGun("gun", GunFlags.Held));
                Engine.Frames(10);
            }

            Play();
            Assert.Sequence(states, "walk", "roll", "walk");
            Assert.Equal(("bark", "bark", 1), (signals.Last(), heard.Last().Item1, host.World.Info.Projectiles));
            AssertAt(heard.Last().Item2, 3, 4, 0);
            Assert.Equal(0, Assert.BytesAllocatedBy(Play));
        }

        public static void ANameIsRightAfterARestoreHasGivenItsIdAnother()
        {
            using StockadeWorld world = new StockadeWorld(), other = new StockadeWorld();
            DefId id = world.Defs.Define("cat", world.Defs.NewActor());
            Assert.Equal((id, "cat"), (other.Defs.Define("dog", other.Defs.NewActor()), world.Defs.NameOf(id)));
            world.Restore(other.Save());
            Assert.Equal("dog", world.Defs.NameOf(id));
        }

        public static void AnEntryThatTheInspectorAddsToAnyListHasItsDefaults()
        {
            static IEnumerable<FieldInfo> Lists(Type type) => type.GetFields().Where(field => field.FieldType.Name == typeof(List<>).Name);
            static string Show(object value) => value is IList list ? string.Concat(list.Cast<object>()) : value is Color c ? $"{c.r} {c.g} {c.b} {c.a}" : $"{value}";
            static string[] Values(object entry) => entry.GetType().GetFields().Select(field => $"{field.Name} {Show(field.GetValue(entry))}").ToArray();
            static object Zeroed(FieldInfo list) => RuntimeHelpers.GetUninitializedObject(list.FieldType.GetGenericArguments()[0]);
            FieldInfo[] lists = typeof(WorldBehaviour).Assembly.GetExportedTypes().SelectMany(Lists).ToArray();
            Assert.True(lists.Length >= 5, "every list");
            foreach (FieldInfo field in lists)
            {
                object entry = Zeroed(field);
                if (typeof(Component).IsAssignableFrom(field.DeclaringType))
                {
                    var component = (Component)Activator.CreateInstance(field.DeclaringType);
                    var list = (IList)field.GetValue(component);
                    list.Add(entry);
                    Engine.Send(component, "OnValidate");
                    entry = list[0];
                }

                Assert.Sequence(Values(entry), Values(Activator.CreateInstance(entry.GetType())));
            }

            InstancedRenderer edited = Add<InstancedRenderer>();
            edited.Looks.Add(new Look { Layers = 0, Scale = 0, Archetype = "kept" });
            Engine.Send(edited, "OnValidate");
            Assert.Equal("kept", edited.Looks[0].Archetype);
        }

        public static void MeshesAreDrawnWhereThereIsNoInstancingAndWithShadowsIfAsked()
        {
            Engine.Device.HasInstancing = false;
            StockadeWorld world = AddWorld().World;
            Add<InstancedRenderer>().Looks.Add(new Look { Mesh = new Mesh(), Material = NewMaterial(), CastsShadows = true, ReceivesShadows = true });
            world.Actors.Spawn(world.Horde(600));
            Engine.Frames(1);
            Assert.Equal(600, Engine.Drawn.Count(drawn => drawn.With is { shadowCastingMode: ShadowCastingMode.On, receiveShadows: true }));
        }
    }
}
