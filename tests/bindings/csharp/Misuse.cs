// What a game may get wrong. Each mistake must throw or be harmless, and none may reach memory that is not its own.

using System;
using System.Runtime.InteropServices;
using System.Threading;

namespace Thwack.Tests
{
    internal static class Misuse
    {
        public static void ARefusalCarriesItsCodeAndTheNativeMessage()
        {
            var feel = new FeelState();
            var bundle = new FeelBundle("heavy_hit");
            ulong before = feel.Checksum();
            Check.Refuses(ThwackError.BadSetting, "tick_rate", () =>
                new FeelState(new FeelSettings { TickRate = 0 }).Tick());
            Check.Refuses(ThwackError.UnknownName, "did you mean \"heavy_hit\"", () =>
                new FeelBundle("hevy_hit").Dispose());
            Check.Refuses(ThwackError.UnknownName, "...", () => bundle.Set(new string('x', 10_000), 1));
            Check.Refuses(ThwackError.UnknownName, "out_back", () => new EaseCurve("out_bak").Evaluate(0));
            Check.Refuses(ThwackError.WrongType, "flash.color", () => bundle.Set("flash.color", 1));
            Check.Refuses(ThwackError.NotANumber, "event.at.y", () =>
                feel.Play(bundle, new FeelEvent { At = new Vec3(0, double.NaN) }));
            Check.Refuses(ThwackError.BadValue, "cue.late", () => feel.Cue(new FeelCue { Late = (LateCue)9 }));
            Check.Refuses(ThwackError.NoSuchPlayer, "player", () => feel.TrySpendFocus(99, FocusBoost.Burst));
            Check.Refuses(ThwackError.BadValue, "NUL", () => bundle.Set("shake.amplitude\0.x", 1));
            Check.Refuses(ThwackError.BadValue, "NUL", () => new FeelBundle("jump\0ing").Dispose());
            Check.Refuses(ThwackError.BadTuning, "zoöm.toml:1", () =>
                TuningFile.Read("?", Array.Empty<TuningEntry>(), fileName: "zoöm.toml"));
            Check.Equal(feel.Checksum(), before);
        }

        public static void ARefusedCallLeavesAViewGood()
        {
            var feel = new FeelState();
            var shown = new ViewPresenter();
            FeelView view = shown.Update(feel);
            Check.Refuses(ThwackError.NotANumber, "amount", () => feel.AddTrauma(double.NaN));
            Check.Refuses(ThwackError.NotANumber, "alpha", () => shown.Update(feel, alpha: double.NaN));
            Check.That(!feel.TrySpendFocus(0, FocusBoost.Burst) && !feel.TryLoad(null, out _));
            Check.Equal(view.GetCamera().Zoom, 1);
        }

        public static void NullIsRefused()
        {
            var feel = new FeelState();
            Action[] calls =
            {
                () => feel.Play(null),
                () => feel.Configure(null),
                () => feel.CopyFrom(null),
                () => feel.GetTableUse(null),
                () => feel.Fingerprint(null),
                () => feel.Fingerprint(new FeelBundle(), null),
                () => new FeelBundle().Set(null, 1),
                () => new FeelBundle().Set("flash.color", null),
                () => new FeelBundle().Combine(null),
                () => new FeelView().Update(null),
                () => new FeelTiers().SetPart("low", null),
                () => new FeelTiers().GetPart("low", null),
                () => new FeelTiers().Pick(1, null),
                () => feel.Sustain(null),
                () => feel.Diff(null),
                () => FeelCapacity.Named(null),
                () => new Presenter().Update(null),
                () => new Presenter().Update(feel).GetParticleArrays(null),
                () => TuningFile.List(null),
                () => new TuningFile(null).Read(""),
                () => new TuningFile(Array.Empty<TuningEntry>()).Write("", null),
                () => TuningFile.WriteCpp("punch", null),
                () => new ViewPresenter().Update(null),
                () => new CuePresenter().Update(null),
                () => new RumblePresenter().Update(null),
                () => TuningFile.Read("", new TuningEntry[1]),
            };
            Array.ForEach(calls, call => Check.Throws<ArgumentNullException>(call));
        }

        public static void WhatIsDisposedOfIsRefused()
        {
            FeelState feel = new FeelState(), gone = new FeelState();
            var bundle = new FeelBundle();
            var shown = new ViewPresenter();
            var heard = new CuePresenter();
            var felt = new RumblePresenter();
            var whole = new Presenter();
            FeelView goneFrame = whole.Update(feel);
            FeelView ofGonePresenter = shown.Update(feel), ofGoneState = new ViewPresenter().Update(gone);
            foreach (IDisposable owner in new IDisposable[] { gone, gone, bundle, shown, heard, felt, whole })
            {
                owner.Dispose();
            }
            Action[] calls =
            {
                () => ofGoneState.GetCamera(),
                () => ofGonePresenter.CountParticles(),
                () => new RumblePresenter().Update(ofGoneState),
                () => goneFrame.Cues.ToArray(),
                () => whole.Update(feel),
                () => bundle.ListFields(),
                () => gone.Tick(),
                () => gone.Checksum(),
                () => gone.CopyFrom(feel),
                () => gone.TakeSnapshot(new byte[new FeelState().SnapshotBytes]),
                () => gone.RestoreSnapshot(new byte[new FeelState().SnapshotBytes]),
                () => shown.Update(feel),
                () => heard.Update(feel),
                () => felt.Pause(),
                () => feel.CopyFrom(gone),
                () => feel.Play(bundle),
                () => feel.Fingerprint(bundle),
                () => feel.NearMissShots(default, default, feedback: bundle),
                () => TuningFile.Read("", new[] { new TuningEntry("punch", bundle) }),
            };
            Array.ForEach(calls, call => Check.Throws<ObjectDisposedException>(call));
        }

        public static void AViewIsRefusedOnceItsStateOrItsPresenterChanges()
        {
            Check.Refuses(ThwackError.StaleView, "Update", () => new FeelView().GetCamera());

            var feel = new FeelState();
            var shown = new ViewPresenter();
            var snapshot = new byte[new FeelState().SnapshotBytes];
            var save = new byte[new FeelState().MaxSaveBytes];
            feel.TakeSnapshot(snapshot);
            feel.Save(save);
            Action[] changes =
            {
                () => feel.RestoreSnapshot(snapshot),
                () => feel.CopyFrom(new FeelState()),
                () => feel.Load(save),
                () => feel.Play(new FeelBundle("explosion")),
                () => feel.Reset(),
                () => feel.Tick(),
                () => shown.Seek(feel),
            };
            foreach (Action change in changes)
            {
                FeelView view = shown.Update(feel);
                feel.TakeSnapshot(new byte[new FeelState().SnapshotBytes]);
                Check.Equal(view.Time.TickCount, feel.GetTime().TickCount);
                change();
                Check.Refuses(ThwackError.StaleView, "has changed", () => view.CountParticles());
            }
        }

        public static void AFramesEventsAreRefusedOnceItsStateChanges()
        {
            var feel = new FeelState();
            FeelView frame = new Presenter().Update(feel);
            feel.Place(1, new Vec3(1, 0));
            Check.Refuses(ThwackError.StaleView, "has changed", () => frame.Cues.ToArray());
            Check.Refuses(ThwackError.StaleView, "has changed", () => frame.Rumbles.ToArray());
        }

        public static void ACopyBetweenCapacitiesIsRefused()
        {
            FeelCapacity[] all =
            {
                null,
                FeelCapacity.Named("menu"),
                new FeelCapacity { Shots = 64, Lasers = 32 },
                new FeelCapacity { Shots = 32, Lasers = 64 },
            };
            for (int i = 0; i < all.Length; i++)
            {
                FeelState from = new FeelState(null, all[i]), to = new FeelState(null, all[(i + 1) % all.Length]);
                var snapshot = new byte[from.SnapshotBytes];
                from.Tick();
                from.TakeSnapshot(snapshot);
                Check.Refuses(ThwackError.WrongType, "source has another capacity", () => to.CopyFrom(from));
                Check.Refuses(ThwackError.WrongType, "snapshot has another capacity", () =>
                    to.RestoreSnapshot(snapshot));
                Check.Equal(to.GetTime().TickCount, 0);
            }
            Check.Refuses(ThwackError.UnknownName, "crowd", () => FeelCapacity.Named("crow"));
            Check.Refuses(ThwackError.BadValue, "bursts", () =>
                new FeelState(null, new FeelCapacity { Bursts = uint.MaxValue }).Tick());
        }

        public static void AViewKeepsItsStateAndItsPresenterThroughCollections()
        {
            FeelView view = null;
            WeakReference unviewed = null;
            // On a thread that ends, so that no stale word of a stack keeps anything alive or in place.
            OnAnotherThread(() =>
            {
                var feel = new FeelState();
                feel.Play(new FeelBundle("explosion"));
                feel.Tick();
                view = new ViewPresenter().Update(feel);
                unviewed = new WeakReference(new FeelState().Block);
            });
            Vec3 offset = default;
            int particles = 0;
            OnAnotherThread(() => offset = view.GetCamera().Offset);
            OnAnotherThread(() => particles = view.CountParticles());

            CollectAndOverwrite();
            Check.That(!unviewed.IsAlive && particles > 0);
            Check.Equal((view.GetCamera().Offset, view.CountParticles()), (offset, particles));
        }

        // With a bundle, since Mono never moves an array as large as a state's.
        public static void ACollectionMovesNoObjectAwayFromItsNativeAddress()
        {
            FeelBundle bundle = null;
            OnAnotherThread(() => bundle = new FeelBundle());
            CollectAndOverwrite();
            bundle.Set("shake.amplitude", 3);
            Check.Equal(new FeelBundle().CopyFrom(bundle).GetNumber("shake.amplitude"), 3);
        }

        public static void ABufferThatIsTooShortIsRefused()
        {
            var feel = new FeelState();
            Check.Refuses(ThwackError.ShortBuffer, "snapshot", () =>
                feel.TakeSnapshot(new byte[new FeelState().SnapshotBytes - 1]));
            Check.Refuses(ThwackError.ShortBuffer, "buffer", () => feel.Save(new byte[10]));
            Check.Refuses(ThwackError.ShortBuffer, "buffer", () => feel.Save(null));
            Check.Refuses(ThwackError.ShortBuffer, "rewards", () =>
                feel.NearMissShots(default, new NearMissShot[2], new NearMissReward[1]));
        }

        public static void ARefusalAtAnotherCapacityNamesTheSizeToUse()
        {
            var feel = new FeelState(null, FeelCapacity.Named("crowd"));
            var usual = new byte[new FeelState().SnapshotBytes];
            Check.Refuses(ThwackError.ShortBuffer, "SnapshotBytes", () => feel.TakeSnapshot(usual));
            Check.Refuses(ThwackError.Truncated, "SnapshotBytes", () => feel.RestoreSnapshot(usual));
            Check.Refuses(ThwackError.ShortBuffer, "MaxSaveBytes", () => feel.Save(new byte[10]));
        }

        public static void BytesThatAreNotASnapshotDoNotGetIn()
        {
            var feel = new FeelState();
            var snapshot = new byte[new FeelState().SnapshotBytes];
            Check.Refuses(ThwackError.Damaged, "TakeSnapshot", () => feel.RestoreSnapshot(snapshot));
            feel.TakeSnapshot(snapshot);
            feel.Tick();
            Check.Refuses(ThwackError.Truncated, "snapshot", () =>
                feel.RestoreSnapshot(new Span<byte>(snapshot).Slice(1)));
            for (int place = snapshot.Length - 1; place >= 0; place -= snapshot.Length / 100)
            {
                snapshot[place] ^= 0x80;
                Check.Refuses(ThwackError.Damaged, "TakeSnapshot", () => feel.RestoreSnapshot(snapshot));
                snapshot[place] ^= 0x80;
            }
            Check.Equal(feel.GetTime().TickCount, 1);
        }

        public static void ABadSaveIsRefusedWithItsReason()
        {
            var feel = new FeelState();
            var save = new byte[new FeelState().MaxSaveBytes];
            Check.Refuses(ThwackError.NotASave, "thwack_load", () => feel.Load(save));
            int size = feel.Save(save);
            feel.Tick();
            Check.Equal((feel.TryLoad(null, out ThwackError error), error), (false, ThwackError.Truncated));
            Check.That(!feel.TryLoad(new Span<byte>(save, 0, size - 1), out error) && error == ThwackError.Truncated);
            save[size / 2] ^= 1;
            Check.Equal((feel.TryLoad(save, out error), error), (false, ThwackError.Damaged));
            Check.Equal(feel.GetTime().TickCount, 1);
        }

        public static void ZeroedOptionsAreTheDefaults()
        {
            Check.Equal((default(FeelEvent).Strength, default(FeelEvent).Source), (1, null));
            Check.Equal(default(FeelCue).Volume, 1);
            Check.Equal((new FeelEvent { Strength = 0 }.Strength, new NearMissShip { Player = 1 }.Actor), (0, null));

            Func<FeelEvent, ulong> after = happened =>
            {
                var feel = new FeelState();
                feel.Play(new FeelBundle("explosion"), happened);
                return feel.Checksum();
            };
            Check.Equal(after(default), after(new FeelEvent { Strength = 1 }));
            Check.That(after(default) != after(new FeelEvent { Strength = 0 }));

            Check.Equal((default(TweenSettings).Loops, default(FeelTween).Read(1).Value), (1, 0));
            FeelSpring zeroed = default, made = new FeelSpring(0);
            zeroed.SetTarget(0, 1);
            made.SetTarget(0, 1);
            Check.That(zeroed.Equals(made) && zeroed.Read(0.05).Value > 0 && zeroed.Read(0.05).Value < 1);
        }

        public static void ASpringWorksInAPackedStruct()
        {
            var packed = new Packed[2];
            for (int i = 0; i < packed.Length; i++)
            {
                packed[i].Spring.Snap(5);
                Check.Equal(packed[i].Spring.Read(0).Value, 5);
            }
        }

        private static void CollectAndOverwrite()
        {
            for (int round = 0; round < 3; round++)
            {
                GC.Collect(GC.MaxGeneration, GCCollectionMode.Forced, blocking: true, compacting: true);
                GC.WaitForPendingFinalizers();
                for (int i = 0; i < 100; i++)
                {
                    Array.Fill(new byte[new FeelState().SnapshotBytes], byte.MaxValue);
                }
            }
        }

        private static void OnAnotherThread(ThreadStart work)
        {
            var thread = new Thread(work);
            thread.Start();
            thread.Join();
        }

        [StructLayout(LayoutKind.Sequential, Pack = 1)]
        private struct Packed
        {
            public byte Before;
            public FeelSpring Spring;
        }
    }
}
