// What holds for the binding as a whole: its names, its properties, and that a frame's calls allocate nothing.

using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;

namespace Thwack.Tests
{
    internal static class Surface
    {
        public static void NoPublicTypeSharesItsNameWithOneOfSystems()
        {
            Type[] members = { typeof(object), typeof(Uri), typeof(Enumerable) };
            var theirs = members.SelectMany(type => type.Assembly.GetExportedTypes()).Select(type => type.Name);
            var ours = typeof(FeelState).Assembly.GetExportedTypes().Select(type => type.Name).ToList();
            Check.That(ours.Contains(nameof(FeelState)));
            Check.Equal(string.Join(" ", ours.Intersect(theirs)), "");
        }

        public static void EachPropertySetsTheNativeFieldOfItsName()
        {
            Func<object>[] makers =
            {
                () => new FeelSettings(),
                () => new ComfortSettings(),
                () => new FeelCapacity(),
                () => new PresenterSettings(),
                () => new FixedStepSettings(),
                () => Native.thwack_default_tween_settings(),
                () => Native.thwack_default_event(),
                () => Native.thwack_default_cue(),
                () => Native.thwack_default_ship(),
            };
            foreach (Func<object> make in makers)
            {
                var reached = new List<string>();
                foreach (PropertyInfo property in make().GetType().GetProperties())
                {
                    object options = make();
                    object value = Unlike(property.GetValue(options), property.PropertyType);
                    property.SetValue(options, value);
                    Check.Equal(property.GetValue(options), value);

                    string changed = Leaves(options, "").Except(Leaves(make(), "")).Single().Path;
                    string name = property.Name == "IsShielded" ? "Shielded" : property.Name;
                    Check.Equal(changed, Layouts.Fold(name));
                    reached.Add(changed);
                }
                var fields = Leaves(make(), "").Select(leaf => leaf.Path);
                Check.Equal(string.Join(" ", fields.Except(reached)), "");
            }
        }

        public static void NoCallThatAFrameMakesAllocates()
        {
            var frame = new Frame();
            Check.Equal(Allocated(frame.Run), 0);
            Check.That(frame.Seen > 0);
        }

        public static void TheMeasureSeesOneSmallObject() =>
            Check.That(Allocated(() => GC.KeepAlive(new object())) > 0);

        private static long Allocated(Action work)
        {
            work();  // The runtime allocates for itself as it first compiles a method.
            long before = GC.GetAllocatedBytesForCurrentThread();
            for (int i = 0; i < 50; i++)
            {
                work();
            }
            return GC.GetAllocatedBytesForCurrentThread() - before;
        }

        private static object Unlike(object value, Type type)
        {
            if (type == typeof(bool))
            {
                return !(bool)value;
            }
            if (type == typeof(Vec2) || type == typeof(Vec3))
            {
                return type == typeof(Vec2) ? new Vec2(77, 78) : (object)new Vec3(77, 78, 79);
            }
            return type.IsEnum
                ? Enum.ToObject(type, 77)
                : Convert.ChangeType(77, Nullable.GetUnderlyingType(type) ?? type, null);
        }

        // The fields that a game can set, by their paths as the flat properties spell them.
        private static IEnumerable<(string Path, object Value)> Leaves(object whole, string path)
        {
            foreach (FieldInfo field in whole.GetType().GetFields(Layouts.Fields))
            {
                string name = Layouts.Fold(field.Name);
                object value = field.GetValue(whole);
                if (name.StartsWith("UNUSED", StringComparison.Ordinal) || name == "CHECK" || name == "UNTUNED")
                {
                    continue;
                }
                if (field.FieldType.DeclaringType == typeof(Native))
                {
                    foreach (var leaf in Leaves(value, name == "VALUES" || name == "SPRING" ? path : path + name))
                    {
                        yield return leaf;
                    }
                }
                else
                {
                    yield return (path + name, value);
                }
            }
        }

        // Every call that is not said to allocate, and that is not a constructor or a Dispose.
        private sealed class Frame
        {
            private readonly FeelState feel = new FeelState(), copy = new FeelState();
            private readonly FeelSettings settings = new FeelSettings();
            private readonly FeelBundle hit = new FeelBundle("heavy_hit"), variant = new FeelBundle();
            private readonly FeelView plain = new FeelView();
            private readonly ViewPresenter shown = new ViewPresenter();
            private readonly CuePresenter heard = new CuePresenter();
            private readonly RumblePresenter felt = new RumblePresenter();
            private readonly EaseCurve curve = new EaseCurve("out_back");
            private readonly byte[] snapshot = new byte[new FeelState().SnapshotBytes];
            private readonly byte[] save = new byte[new FeelState().MaxSaveBytes];
            private readonly NearMissShot[] shots = new NearMissShot[1];
            private readonly NearMissLaser[] lasers = new NearMissLaser[1];
            private readonly NearMissReward[] rewards = new NearMissReward[1];
            private readonly ActorView[] actors = new ActorView[4];
            private readonly ParticleView[] particles = new ParticleView[2];
            private readonly PopupView[] popups = new PopupView[4];
            private readonly Presenter presenter = new Presenter();
            private readonly FeelTiers tiers = new FeelTiers();
            private readonly FeelSequence sequence = new FeelSequence("boss_death");
            private readonly FixedStep clock = new FixedStep();
            private readonly ParticleArrays arrays = new ParticleArrays { X = new float[2], Color = new Rgba[2] };
            private FeelSpring spring;
            private FeelTween tween;

            public double Seen { get; private set; }

            public void Run()
            {
                Simulate();
                Steer();
                Copy();
                Present();
            }

            private void Simulate()
            {
                feel.Reset();
                feel.Configure(settings);
                feel.Tick();
                feel.HitPause(1);
                feel.ActorHitPause(1, 1);
                feel.SuperFreeze(1, 2);
                feel.ClearPause();
                feel.ClearActorPause(1);
                PlayHandle slow = feel.SlowMotion(0.5, 1);
                Seen += EqualityComparer<PlayHandle>.Default.Equals(slow, default) ? 0 : 1;
                feel.Stop(slow);
                variant.CopyFrom(hit).Combine(hit).Set("shake.amplitude", hit.GetNumber("shake.amplitude"))
                    .Set("flash.color", new Rgba(1, 2, 3)).Set("shake.rise", "10 ms").Set("confirmed_only", false);
                feel.Play(variant, new FeelEvent { Source = 1, Target = 2, Amount = feel.RandomBetween(1, 9) });
                feel.Forget(3);
                feel.AddTrauma(feel.GetTrauma());
                feel.AddActorTrauma(1, feel.GetActorTrauma(1));
                feel.SetListener(0, default, 100, 200);
                feel.Lead(0, new Vec3(1, 2));
                feel.CutLead();
                feel.MoveOrigin(new Vec3(1, 0));
                feel.Cue(new FeelCue { Id = feel.RandomBelow(9) });
                feel.Loop(new FeelCue { Id = 10 });
                feel.StopLoop(new FeelCue { Id = 11 });
                shots[0] = new NearMissShot(0, feel.RandomBelow(999), new Vec2(-99, 40), new Vec2(99, 40));
                lasers[0] = new NearMissLaser(0, 1, default, default);
                Seen += feel.NearMissShots(default, shots, rewards) + feel.NearMissLasers(default, lasers);
                feel.AddFocus(0, 1);
                feel.AddRisk(0);
                Seen += feel.TrySpendFocus(0, FocusBoost.Shield) || feel.IsAtRest ? 1 : 0;
                Seen += feel.GetMeters(0).Focus + feel.GetTableUse("bursts").Used + curve.Evaluate(0.5);

                double now = feel.GetTime().Now;
                spring = new FeelSpring(0, frequency: 2);
                spring.Snap(0);
                spring.Release(now, 1);
                spring.SetTarget(now, 2);
                spring.Kick(now, 3);
                Seen += spring.Read(now).Value;
            }

            private void Steer()
            {
                feel.Play(tiers.SetPart("low", hit));
                feel.Play(sequence);
                tiers.Pick(1, tiers.GetPart("low", variant));
                PlayHandle held = feel.Sustain(hit);
                feel.SetStrength(held, hit.GetColor("flash.color").A / 255.0);
                feel.Move(held, new Vec3(1, 2));
                feel.Place(1, new Vec3(feel.GetNearMissBand().Inner, 0));
                Seen += feel.IsPlaying(held) | feel.HasPaid(0, shots[0]) | feel.HasPaid(0, lasers[0]) ? 1 : 0;

                spring = FeelSpring.Lasting(0, 1);
                spring.TurnTo(0, 1);
                tween = new FeelTween(new TweenSettings { To = 1, Duration = 1 }, curve);
                tween.Start(0);
                tween.Seek(0, 0.5);
                tween.Reverse(0);
                tween.Retarget(0, 2);
                tween.TurnTo(0, 3);
                Seen += tween.Read(1).Value + (tween.JustPassed(0.5, 1, 1) ? 1 : 0);
            }

            private void Copy()
            {
                copy.CopyFrom(feel);
                copy.TakeSnapshot(snapshot);
                feel.RestoreSnapshot(snapshot);
                feel.Save(save);
                copy.Load(save);
                Seen += copy.TryLoad(snapshot, out _) || copy.Checksum() == feel.GameplayChecksum() ? 1 : 0;
            }

            private void Present()
            {
                plain.Update(feel);
                shown.Seek(feel);
                FeelView view = shown.Update(feel, 4, 0.5);
                Seen += view.Time.Now + view.GetCamera().Zoom + view.GetActor(2).Scale.X + view.GetScreen().Flash.A;
                Seen += view.GetParameter(1) + view.GetActorParameter(1, 2) + view.GetRumble(0).Low;
                Seen += plain.CountActors() + plain.CountParticles() + plain.CountPopups();
                Seen += view.GetPopups(popups).Length;
                foreach (ActorView actor in view.GetActors(actors))
                {
                    Seen += actor.Actor ?? 0;
                }
                foreach (ParticleView particle in view.GetParticles(particles))
                {
                    Seen += particle.Size;
                }
                foreach (CueEvent cue in heard.Update(feel, 4))
                {
                    Seen += cue.Cue.Volume;
                }
                Seen += heard.Pause(feel).Length + heard.Seek(feel).Length;
                Seen += felt.Update(view).Length + felt.Pause().Length;
                Seen += shown.Counts.Late + heard.Counts.Started;

                view = presenter.Update(feel, clock.Advance(0.01), 4);
                Seen += view.Cues.Length + view.Rumbles.Length + view.GetParticleArrays(arrays);
                Seen += presenter.Pause(feel).Cues.Length + (double)presenter.Counts.Cues.Started;
                presenter.Seek(feel);
            }
        }
    }
}
