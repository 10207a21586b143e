// Every function of thwack.h through the binding, each judged by what it gives or by what it changes.

using System;
using System.Linq;

namespace Thwack.Tests
{
    internal static class Calls
    {
        private const string Tuning =
            "[settings]\nseed = 5\n[bundles.punch]\nshake.amplitude = 9\n" +
            "[tiers.blows]\nlow = 'light_hit'\nmiddle = 'heavy_hit'\nhigh = 'critical_hit'\nhigh_from = 70\n";

        public static void SettingsGoInAndComeOut()
        {
            var feel = new FeelState(new FeelSettings { Seed = ulong.MaxValue, TickRate = 50, Up = new Vec3(0, 1) });
            FeelSettings settings = feel.GetSettings();
            Check.Equal((settings.Seed, settings.TickRate, settings.Up.Y), (ulong.MaxValue, 50, 1));
            settings.TraumaDecay = 3;
            feel.Configure(settings);
            Check.Equal(feel.GetSettings().TraumaDecay, 3);
            Check.Equal(new FeelState().Checksum(), new FeelState(new FeelSettings()).Checksum());
            Check.Equal(FeelState.LibraryVersion, Native.Version);
        }

        public static void RandomNumbersKeepToTheirRange()
        {
            var feel = new FeelState();
            var drawn = Enumerable.Range(0, 30).Select(_ => feel.RandomBelow(3));
            Check.Equal(string.Concat(drawn.Distinct().OrderBy(number => number)), "012");
            double between = feel.RandomBetween(5, 6);
            Check.That(between > 5 && between < 6);
        }

        public static void PausesFreezeWhomTheyName()
        {
            var feel = new FeelState();
            feel.HitPause(1);
            Check.Equal(FrozenInNextStep(feel), "####");
            feel.ClearPause();
            feel.ActorHitPause(2, 1);
            Check.Equal(FrozenInNextStep(feel), "..#.");
            feel.ClearActorPause(2);
            Check.Equal(FrozenInNextStep(feel), "....");
            feel.SuperFreeze(1);
            Check.Equal(FrozenInNextStep(feel), "####");
            feel.ClearPause();
            feel.SuperFreeze(1, 1);
            feel.SuperFreeze(1, 3);
            Check.Equal(FrozenInNextStep(feel), "#.#.");
            Check.Equal(feel.GetTime().TickCount, 5);
        }

        public static void SlowMotionLastsUntilItsHandleStopsIt()
        {
            var feel = new FeelState(new FeelSettings { TickRate = 64 });
            PlayHandle slow = feel.SlowMotion(0.25, double.PositiveInfinity);
            Tick(feel, 32);
            Check.Equal((feel.GetTime().Scale, feel.GetTime().DeltaTime, feel.GetTime().Now), (0.25, 0.25 / 64, 0.5));
            feel.Stop(new PlayHandle(slow.Gameplay, slow.Cosmetic));
            Tick(feel, 32);
            Check.Equal(feel.GetTime().Scale, 1);
        }

        public static void ABundlesFieldsAreSetByName()
        {
            FeelBundle bundle = new FeelBundle().Set("shake.amplitude", 2.5).Set("shake.duration", "250 ms");
            Check.Equal((bundle.GetNumber("shake.amplitude"), bundle.GetNumber("shake.duration")), (2.5, 0.25));
            Check.Equal(bundle.Set("confirmed_only", true).GetNumber("confirmed_only"), 1);

            FeelBundle flash = new FeelBundle().Set("flash.color", new Rgba(1, 2, 3)).Set("flash.duration", 1);
            FeelBundle both = new FeelBundle().CopyFrom(bundle).Combine(flash);
            Check.Equal((both.GetNumber("shake.amplitude"), bundle.GetNumber("flash.duration")), (2.5, 0));
            var feel = new FeelState();
            feel.Play(both, new FeelEvent { Target = uint.MaxValue });
            Check.Equal(Look(feel).GetActor(uint.MaxValue).Flash.ToString(), "#010203FF");
        }

        public static void ForgetAndResetEndEffects()
        {
            var feel = new FeelState();
            feel.Play(new FeelBundle().Set("flash.duration", 1), new FeelEvent { Target = 0 });
            feel.Tick();
            Check.Equal(Look(feel).GetActors(new ActorView[4]).ToArray().Single().Actor, 0u);
            feel.Forget(0);
            Check.Equal(Look(feel).CountActors(), 0);

            feel.Play(new FeelBundle("explosion"));
            TableUse use = feel.GetTableUse("bursts");
            Check.That(use.Used > 0 && use.Capacity > use.Used && !feel.IsAtRest);
            feel.Reset();
            Check.Equal(feel.GetTableUse("bursts").Used, 0u);
            Check.That(new FeelState().IsAtRest);
        }

        public static void TraumaIsKeptForCamerasAndActors()
        {
            var feel = new FeelState();
            feel.AddTrauma(0.5);
            feel.AddActorTrauma(3, 0.25);
            Check.Equal((feel.GetTrauma(), feel.GetActorTrauma(3), feel.GetActorTrauma(4)), (0.5, 0.25, 0));
        }

        public static void ACameraFeelsWhatIsNearAndLeads()
        {
            var feel = new FeelState(new FeelSettings { Cameras = 2 });
            feel.SetListener(0, new Vec3(1000, 0), 10, 20);
            feel.SetListener(1, new Vec3(0, 1000), 10, 20);
            feel.Play(new FeelBundle("explosion"), new FeelEvent { At = new Vec3(0, 1000) });
            Tick(feel, 3);
            Check.Equal(Look(feel).GetCamera(0).Offset, default);
            Check.That(Look(feel).GetCamera(1).Offset.X != 0);

            feel.Lead(0, new Vec3(-300, 0));
            Tick(feel, 10);
            Check.That(Look(feel).GetCamera().Offset.X < 0);
            feel.CutLead();
            Check.Equal(Look(feel).GetCamera().Offset, default);
        }

        public static void ListsGiveAsManyAsFit()
        {
            var feel = new FeelState();
            FeelBundle bundle = new FeelBundle("heavy_hit").Combine(new FeelBundle("explosion"));
            feel.Play(bundle, new FeelEvent { Target = 1, At = new Vec3(100, 0), Amount = 1L << 40 });
            Tick(feel, 8);
            FeelView view = Look(feel);
            int particles = view.CountParticles();
            Check.That(particles > 2);
            Check.Equal(view.GetParticles(new ParticleView[particles + 1]).Length, particles);
            Check.Equal(view.GetParticles(Array.Empty<ParticleView>()).Length + view.GetParticles(null).Length, 0);

            var guarded = new ParticleView[3];
            Check.Equal(view.GetParticles(new Span<ParticleView>(guarded, 0, 2)).Length, 2);
            Check.Equal((guarded[1].Index, guarded[1].Follows, guarded[2].Size), (1u, null, 0));

            PopupView popup = view.GetPopups(new PopupView[4]).ToArray().Single();
            Check.Equal(default(FeelEvent).Amount, FeelEvent.NoAmount);
            Check.Equal((view.CountPopups(), popup.Amount, popup.HasAmount), (1, 1L << 40, true));
            feel.MoveOrigin(new Vec3(64, 0));
            Check.Equal(Look(feel).GetPopups(new PopupView[1])[0].At.X, popup.At.X - 64);
        }

        public static void AViewReadsBetweenTicksAndWithComfort()
        {
            var feel = new FeelState(new FeelSettings { TickRate = 64 });
            FeelBundle bundle = new FeelBundle("explosion").Set("screen_flash.duration", 1)
                .Set("parameters[0].id", 7).Set("parameters[0].amount", 2).Set("parameters[0].duration", 1);
            feel.Play(bundle, new FeelEvent { Target = 3, Player = 1 });
            feel.Tick();
            var view = new FeelView();
            view.Update(feel, 0.5);
            Check.Equal((view.Time.TickCount, view.Time.Now), (1, 1.5 / 64));
            Check.That(view.GetParameter(7) > 1 && view.GetActorParameter(7, 3) == view.GetParameter(7));
            Check.Equal((view.GetParameter(3), view.GetActorParameter(3, 7), view.GetRumble(0).Low), (0, 0, 0));
            Check.That(view.GetRumble(1).Low > 0 && view.GetScreen().Flash.A > 0 && view.GetCamera().Offset.X != 0);

            view.Update(feel, 0.5, ComfortSettings.ReducedMotion());
            Check.Equal(view.GetCamera().Offset, default);
            view.Update(feel, 0.5, new ComfortSettings { Flash = 0 });
            Check.That(view.GetScreen().Flash.A == 0 && view.GetCamera().Offset.X != 0);
        }

        public static void NearMissesPayForBoosts()
        {
            var feel = new FeelState(new FeelSettings { FocusShieldCost = 5, FocusShield = 2 });
            var ship = new NearMissShip { Player = 1 };
            var shots = new NearMissShot[3];
            shots[0] = new NearMissShot(0, 1, new Vec2(-99, 40), new Vec2(99, 40), isHostile: false);
            shots[2] = new NearMissShot(2, 9, new Vec2(-99, 45), new Vec2(99, 45), radius: 5);
            var rewards = new NearMissReward[3];
            Check.Equal(feel.NearMissShots(ship, shots, rewards), 1);
            Check.Equal((rewards[0].Slot, rewards[0].Serial, rewards[0].Distance, rewards[0].Player), (2u, 9u, 40, 1));
            Check.Equal(feel.NearMissShots(ship, shots) + feel.NearMissShots(ship, null), 0);

            Check.Equal((feel.HasPaid(1, shots[2]), feel.HasPaid(0, shots[2])), (true, false));
            Check.That(!feel.HasPaid(1, shots[1]) && !feel.HasPaid(1, default(NearMissLaser)));
            Check.Equal((feel.GetNearMissBand().Inner, feel.GetNearMissBand().Outer), (31, 57));

            var beam = new LaserSegment(new Vec2(-99, 40), new Vec2(99, 40));
            FeelBundle pause = new FeelBundle().Set("hit_pause.duration", 1);
            NearMissLaser[] lasers = { new NearMissLaser(0, 1, beam, beam) };
            Check.That(!feel.HasPaid(1, lasers[0]));
            Check.Equal((feel.NearMissLasers(ship, lasers, feedback: pause), feel.HasPaid(1, lasers[0])), (1, true));
            feel.Tick();
            Check.That(feel.GetTime().IsPaused);

            Check.That(!feel.TrySpendFocus(1, FocusBoost.Shield));
            feel.AddFocus(1, 4);
            Check.That(feel.TrySpendFocus(1, FocusBoost.Shield));
            feel.AddRisk(1);
            PlayerMeters meters = feel.GetMeters(1);
            Check.Equal((meters.CloseCalls, meters.FocusPoints, meters.ShieldLeft, meters.Risk > 0), (2ul, 1, 2, true));
        }

        public static void AViewPresenterShowsALateFlashUnlessItSeeks()
        {
            var feel = new FeelState();
            ViewPresenter patient = new ViewPresenter(), seeking = new ViewPresenter(), strict = new ViewPresenter(0);
            patient.Update(feel);
            seeking.Update(feel);
            strict.Update(feel);
            feel.Tick();
            FeelBundle blink = new FeelBundle().Set("flash.duration", "1 frames").Set("late", "drop");
            feel.Play(blink, new FeelEvent { Target = 1 });
            Tick(feel, 4);
            seeking.Seek(feel);
            Check.That(patient.Update(feel, 8).GetActor(1).Flash.A > 0);
            Check.Equal(seeking.Update(feel, 8).GetActor(1).Flash.A + strict.Update(feel, 8).GetActor(1).Flash.A, 0);
            Check.Equal((patient.Counts.Late, strict.Counts.TooLate), (1ul, 1ul));
        }

        public static void ACuePresenterPlaysEachCueOnce()
        {
            var feel = new FeelState();
            var heard = new CuePresenter();
            Check.Equal(Phases(heard.Update(feel)), "");
            feel.Tick();
            feel.Cue(new FeelCue { Id = 4, Pitch = 2 });
            CueEvent started = heard.Update(feel, 8).ToArray().Single();
            Check.Equal(started.Phase, CuePhase.Start);
            Check.Equal((started.Cue.Source.HasValue, started.Cue.Target.HasValue), (false, false));
            Check.Equal((started.Cue.Id, started.Cue.Pitch, started.Cue.Volume), (4u, 2, 1));
            Check.Equal(Phases(heard.Update(feel, 8)), "");
            Check.Equal(Phases(heard.Seek(feel)), "Cancel");

            feel.Loop(new FeelCue { Id = 5 });
            Check.That(heard.Update(feel).ToArray().Single().IsLoop);
            Check.Equal(Phases(heard.Pause(feel)), "Cancel");
            Check.Equal(Phases(heard.Update(feel)), "Start");
            feel.StopLoop(new FeelCue { Id = 5 });
            Check.Equal(Phases(heard.Update(feel)), "Cancel");
            Check.Equal((heard.Counts.Started, heard.Counts.Cancelled), (3ul, 3ul));
        }

        public static void ACuePresenterTakesItsSettings()
        {
            var feel = new FeelState();
            var before = new FeelState();
            CuePresenter[] all = { new CuePresenter(), new CuePresenter(tolerance: 0), new CuePresenter(hold: 0) };
            Func<string> updateEach = () => string.Join("|", all.Select(one => Phases(one.Update(feel, 8))));

            Check.Equal(updateEach(), "||");
            feel.Tick();
            feel.Cue(new FeelCue { Id = 4, Late = LateCue.Drop });
            Tick(feel, 2);
            Check.Equal(updateEach(), "Start||Start");
            feel.CopyFrom(before);
            Tick(feel, 4);
            Check.Equal(updateEach(), "||");
            Check.Equal(string.Join("|", all.Select(one => Phases(one.Update(feel, 3)))), "||Cancel");
        }

        public static void ARumblePresenterStartsAndStopsMotors()
        {
            var feel = new FeelState();
            var felt = new RumblePresenter();
            feel.Play(new FeelBundle("explosion"), new FeelEvent { Player = 2 });
            RumbleEvent start = felt.Update(Look(feel)).ToArray().Single();
            Check.That(start.Player == 2 && start.Motors.Low > 0 && start.Duration > 0);
            RumbleEvent stop = felt.Pause().ToArray().Single();
            Check.Equal((stop.Player, stop.Motors.Low), (2, 0));
        }

        public static void EasesAndSpringsMove()
        {
            Check.Equal(new EaseCurve("in_quad").Evaluate(0.5), 0.25);

            var spring = new FeelSpring(1, frequency: 1, damping: 0.25);
            spring.SetTarget(0, 10);
            FeelSpring snapshot = spring;
            Check.That(spring.Read(0.5).Value > 10 && !spring.Read(0.5).IsAtRest);
            spring.Release(1, 3, 4);
            spring.Kick(1, 2);
            Check.Equal((spring.Read(1).Value, spring.Read(1).Velocity, spring.Read(1).Target), (3, 6, 10));
            spring.Snap(7);
            Check.Equal((spring.Read(2).Value, spring.Read(2).IsAtRest), (7, true));
            Check.That(snapshot.Read(0).Value == 1 && !snapshot.Equals(spring));

            var loose = new FeelSpring(0, tolerance: 5);
            loose.SetTarget(0, 1);
            Check.That(loose.Read(0.01).IsAtRest);
        }

        public static void SnapshotsAndSavesBringAStateBack()
        {
            var feel = new FeelState();
            feel.Play(new FeelBundle("heavy_hit"), new FeelEvent { Source = 1, Target = 2 });
            var save = new byte[new FeelState().MaxSaveBytes];
            var buffer = new byte[new FeelState().SnapshotBytes + 3];
            Array.Resize(ref save, feel.Save(save));
            feel.TakeSnapshot(new Span<byte>(buffer).Slice(3));

            FeelState copied = new FeelState(), restored = new FeelState();
            FeelState loaded = new FeelState(), tried = new FeelState();
            Check.That(copied.Checksum() != feel.Checksum());
            copied.CopyFrom(feel);
            restored.RestoreSnapshot(new Span<byte>(buffer).Slice(3));
            loaded.Load(save);
            Check.Equal((tried.TryLoad(save, out ThwackError error), error), (true, ThwackError.None));
            Check.That(new[] { copied, restored, loaded, tried }.All(other => other.Checksum() == feel.Checksum()));
        }

        public static void EachHashCoversWhatItSays()
        {
            FeelState plain = new FeelState(), shaken = new FeelState();
            var seeded = new FeelState(new FeelSettings { Seed = 9 });
            shaken.AddTrauma(1);
            Check.That(plain.Checksum() != shaken.Checksum() && plain.GameplayChecksum() == shaken.GameplayChecksum());
            Check.That(plain.GameplayChecksum() != seeded.GameplayChecksum());

            FeelBundle hit = new FeelBundle("heavy_hit");
            FeelBundle louder = new FeelBundle("heavy_hit").Set("shake.amplitude", 20);
            Check.That(plain.Fingerprint(hit, hit) != plain.Fingerprint(hit, louder));
            Check.That(plain.Fingerprint() != seeded.Fingerprint());
            Check.Equal(plain.GameplayFingerprint(hit), plain.GameplayFingerprint(louder));
            Check.That(plain.GameplayFingerprint(hit) != seeded.GameplayFingerprint(hit));
            Check.Equal(plain.LobbyFingerprint(hit), seeded.LobbyFingerprint(hit));
            Check.That(plain.LobbyFingerprint(hit) != plain.LobbyFingerprint(new FeelBundle("light_hit")));
        }

        public static void ATuningFileReplacesBundlesIfTheLibraryReadsThem()
        {
            var punch = new TuningEntry("punch", new FeelBundle());
            var high = new TuningEntry("blows.high", new FeelBundle());
            var settings = new FeelSettings { Cameras = 2 };
            try
            {
                TuningFile.Read(Tuning, new[] { punch, high }, settings);
            }
            catch (ThwackException refusal) when (refusal.Error == ThwackError.NotBuilt)
            {
                Check.That(refusal.Message.Contains("THWACK_C_TUNING", StringComparison.Ordinal));
                Console.Error.WriteLine("This library reads no tuning files, so only its refusal was checked.");
                return;
            }
            Check.Equal((punch.Bundle.GetNumber("shake.amplitude"), punch.From, high.From), (9, 0, 70));
            Check.Equal((settings.Seed, settings.Cameras), (5ul, 2));
            Check.Refuses(ThwackError.BadTuning, "zoöm", () =>
                TuningFile.Read("[bundles.punch]\nshaek = 1\n'zoöm' = 2\n", new[] { punch }));
            Check.Refuses(ThwackError.UnknownName, "punch", () => TuningFile.Read("", new[] { punch }));

            FeelBundle own = new FeelBundle("light_hit").Set("shake.amplitude", 2);
            string[] warnings = TuningFile.Read("settings.cameras = 3\n[bundles.jab]\nshake.duration = '2 s'\n[bundles.jap]",
                new[] { new TuningEntry("jab", own) }, settings);
            Check.Equal((own.GetNumber("shake.amplitude"), own.GetNumber("shake.duration")), (2, 2));
            Check.Equal((settings.Seed, settings.Cameras), (0ul, 3));
            Check.That(warnings.Length == 1 && warnings[0].StartsWith("tuning:4: bundles.jap", StringComparison.Ordinal));
            Check.That(TuningFile.Read("", new[] { new TuningEntry("jab", own) }, settings).Length == 0);
            Check.Equal((own.GetNumber("shake.duration"), settings.Cameras),
                (new FeelBundle("light_hit").GetNumber("shake.duration"), 2));
        }

        public static void ATuningFileIsListedAndWritten()
        {
            NamedFeedback[] names = null;
            if ((Check.Thrown(() => names = TuningFile.List(Tuning)) as ThwackException)?.Error == ThwackError.NotBuilt)
            {
                Check.Refuses(ThwackError.NotBuilt, "TUNING", () =>
                    new TuningFile(Array.Empty<TuningEntry>()).Write("", text => { }));
                Check.Refuses(ThwackError.NotBuilt, "TUNING", () => TuningFile.WriteCpp("punch", new FeelBundle()));
                return;
            }
            Check.Equal(string.Join(" ", names.Select(it => $"{it.Name}:{it.Kind}")), "punch:Bundle blows:Tiers");

            var blows = new FeelTiers();
            TuningFile.Read(Tuning, new[] { new TuningEntry("blows", blows) });
            Check.Equal(blows.GetNumber("high_from"), 70);

            const string Text = "# Größe\n[settings]\nseed = 5\n[bundles.jab]\nshake.amplitude = 9\n";
            var settings = new FeelSettings { Cameras = 2 };
            TuningEntry[] jab = { new TuningEntry("jab", new FeelBundle("heavy_hit")) };
            TuningFile withoutSettings = new TuningFile(jab), whole = new TuningFile(jab, settings);
            withoutSettings.Read(Text);
            whole.Read(Text);
            jab[0].Bundle.Set("shake.amplitude", 4);
            Check.Equal(TuningFiles.Saved(withoutSettings, Text), Text.Replace('9', '4'));
            settings.Seed = 6;
            Check.Equal(TuningFiles.Saved(whole, Text), Text.Replace('9', '4').Replace('5', '6'));

            var mine = new TuningEntry("mine", new FeelBundle());
            var again = new TuningEntry("mine", new FeelBundle());
            var fresh = new TuningFile(new[] { mine });
            mine.Bundle.CopyFrom(jab[0].Bundle);
            TuningFile.Read(TuningFiles.Saved(fresh, ""), new[] { again });
            Check.Equal(new FeelState().Fingerprint(again.Bundle), new FeelState().Fingerprint(jab[0].Bundle));
            Check.That(TuningFile.WriteCpp("jab", again.Bundle).Contains(".amplitude = 4", StringComparison.Ordinal));
        }

        public static void TiersStartAsAPreset()
        {
            Check.That(new FeelTiers("hits").GetNumber("high.shake.amplitude") > 0);
            Check.Equal(new FeelTiers().GetNumber("high.shake.duration"), 0);
            Check.Refuses(ThwackError.UnknownName, "hits", () => new FeelTiers("hit").Dispose());
        }

        public static void AStateHasTheCapacityThatItIsGiven()
        {
            FeelCapacity crowd = FeelCapacity.Named("crowd");
            crowd.Bursts = 777;
            FeelState feel = new FeelState(null, crowd), other = new FeelState(null, crowd), usual = new FeelState();
            Check.Equal((feel.GetCapacity().Bursts, feel.GetTableUse("bursts").Capacity), (777u, 777u));
            Check.That(feel.SnapshotBytes > usual.SnapshotBytes && feel.MaxSaveBytes > usual.MaxSaveBytes);
            usual.CopyFrom(new FeelState(null, new FeelCapacity()));

            var shown = new Presenter(capacity: crowd);
            shown.Update(feel);
            feel.Tick();
            FeelBundle blink = new FeelBundle().Set("flash.duration", 1);
            for (uint actor = 0; actor < crowd.ActorEffects; actor++)
            {
                feel.Play(blink, new FeelEvent { Target = actor });
            }
            Check.Equal(shown.Update(feel).CountActors(), (int)crowd.ActorEffects);
            var snapshot = new byte[feel.SnapshotBytes];
            feel.TakeSnapshot(snapshot);
            other.RestoreSnapshot(snapshot);
            Check.Equal(other.Checksum(), feel.Checksum());
        }

        public static void APresenterGivesThePictureTheSoundsAndTheRumble()
        {
            var feel = new FeelState();
            Presenter shown = new Presenter(), seeking = new Presenter();
            shown.Update(feel);
            seeking.Update(feel);
            feel.Tick();
            feel.Play(new FeelBundle("explosion"), new FeelEvent { Player = 2 });
            feel.Tick();
            FeelView frame = shown.Update(feel, 8, 0.5);
            Check.That(frame.GetCamera().Offset.X != 0 && frame.Time.Now > feel.GetTime().Now);
            Check.That(frame.Cues.ToArray().Any(it => it.Phase == CuePhase.Start && it.Cue.Id == PresetSounds.Blast));
            Check.That(frame.Rumbles.ToArray().Single().Player == 2 && frame.Rumbles[0].Motors.Low > 0);
            Check.Equal(shown.Counts.Cues.Started, (ulong)frame.Cues.Length);
            frame.Update(feel);
            Check.Equal(frame.Cues.Length + frame.Rumbles.Length, 0);

            Check.Equal(Phases(shown.Update(feel, 8).Cues), "");
            Check.Equal(shown.Pause(feel).Rumbles.ToArray().Single().Motors.Low, 0);
            Check.Equal(shown.Update(feel, 8, comfort: ComfortSettings.ReducedMotion()).GetCamera().Offset, default);
            seeking.Seek(feel);
            Check.Equal(Phases(seeking.Update(feel, 8).Cues), "");
        }

        public static void AFixedStepCutsFramesIntoTicks()
        {
            FeelSteps steps = new FixedStep(new FixedStepSettings { TickRate = 64 }).Advance(2.5 / 64);
            Check.Equal((steps.Ticks, steps.Alpha, steps.Elapsed), (2, 0.5, 2.5 / 64));
            var feel = new FeelState(new FeelSettings { TickRate = 64 });
            Check.Equal(new Presenter().Update(feel, steps).Time.Now, 0.5 / 64);
        }

        public static void APlayIsSustainedChangedAndPlaced()
        {
            var feel = new FeelState();
            FeelBundle glow = new FeelBundle().Set("parameters[0].id", 7).Set("parameters[0].amount", 2)
                .Set("parameters[0].duration", double.PositiveInfinity).Set("parameters[0].fall", 0);
            PlayHandle held = feel.Sustain(glow);
            feel.Tick();
            Check.Equal((feel.Sustain(glow), Look(feel).GetParameter(7)), (held, 2));
            feel.SetStrength(held, 0.5);
            Check.Equal((feel.IsPlaying(held), Look(feel).GetParameter(7)), (true, 1));
            Tick(feel, 30);
            Check.That(!feel.IsPlaying(held));

            feel.Place(1, new Vec3(500, 0));
            PlayHandle hit = feel.Play(new FeelBundle("heavy_hit"), new FeelEvent { Target = 1, Amount = 5 });
            Func<double> across = () => Math.Round(Look(feel).GetPopups(new PopupView[1])[0].At.X / 100);
            Check.Equal(across(), 5);
            feel.Move(hit, new Vec3(900, 0));
            Check.Equal(across(), 9);
        }

        public static void TiersAndSequencesHoldBundles()
        {
            FeelBundle blink = new FeelBundle().Set("flash.duration", 1), part = new FeelBundle();
            FeelTiers tiers = new FeelTiers().SetPart("high", blink).Set("high_from", 70);
            Check.Equal(tiers.Pick(69, part).GetNumber("flash.duration"), 0);
            Check.Equal(tiers.GetPart("high", part).GetNumber("flash.duration"), 1);
            var feel = new FeelState();
            feel.Play(tiers, new FeelEvent { Target = 1, Amount = 69 });
            feel.Play(tiers, new FeelEvent { Target = 2, Amount = 70 });
            feel.Play(new FeelSequence().SetPart("beats[1].bundle", blink).Set("beats[1].delay", 0.25),
                new FeelEvent { Target = 3 });
            Check.Equal(Look(feel).GetActors(new ActorView[4]).ToArray().Single().Actor, 2u);
            Tick(feel, 20);
            Check.That(Look(feel).GetActor(3).Flash.A > 0);
            ulong withPreset = feel.Fingerprint(tiers, new FeelSequence("boss_death"));
            Check.That(withPreset != feel.Fingerprint(tiers, new FeelSequence()));
        }

        public static void ASoundMayHaveANameOfTheGamesOwn()
        {
            Check.Equal(Feedback.IdOf("a"), 0x80000000 + (0xE40C292C >> 1)); // FNV-1a's published vector.
            Check.Equal(new FeelBundle().Set("sounds[0].id", "uppercut").GetNumber("sounds[0].id"),
                (double)Feedback.IdOf("uppercut"));
        }

        public static void PresetsFieldsAndFindingsAreListed()
        {
            NamedFeedback[] presets = Feedback.ListPresets();
            Check.Equal(presets.Single(it => it.Name == "heavy_hit").Kind, FeedbackKind.Bundle);
            Check.Equal(presets.Single(it => it.Name == "boss_death").Kind, FeedbackKind.Sequence);

            FeelBundle hit = new FeelBundle("heavy_hit").Set("flash.color", "#01020304"), copy = new FeelBundle();
            FeelField[] fields = hit.ListFields();
            FeelField amplitude = fields.Single(it => it.Path == "shake.amplitude");
            Check.That(amplitude.Unit == "pixels" && amplitude.Help.Length > 0 && amplitude.UsualHigh > 0);
            Check.Equal(fields.Single(it => it.Path == "late").Choices, "play seek drop");
            Array.ForEach(fields, field => copy.Set(field.Path, hit.GetText(field.Path)));
            Check.Equal(new FeelState().Fingerprint(copy), new FeelState().Fingerprint(hit));
            Check.Equal(copy.GetColor("flash.color"), new Rgba(1, 2, 3, 4));

            Check.Equal(new FeelBundle("heavy_hit").Audit().Length, 0);
            FeelFinding finding = new FeelBundle().Audit()[0];
            Check.That(finding.Fault == FeelFault.Silent && finding.Advice.Length > 0);
        }

        public static void ParticlesFillTheArraysThatAreGiven()
        {
            var feel = new FeelState();
            feel.Play(new FeelBundle("explosion"), new FeelEvent { At = new Vec3(100, 200) });
            Tick(feel, 8);
            FeelView view = Look(feel);
            ParticleView[] all = view.GetParticles(new ParticleView[999]).ToArray();
            var arrays = new ParticleArrays { Y = new float[999], Color = new Rgba[999], Follows = new long[999] };
            Check.Equal(view.GetParticleArrays(arrays), all.Length);
            Check.That(Math.Abs(arrays.Y[2] - all[2].At.Y) < 0.1 && arrays.Color[2].A > 0 && arrays.Follows[2] == -1);

            arrays.Y = new float[999];
            arrays.Size = new float[2];
            Check.Refuses(ThwackError.ShortBuffer, "Size has 2 elements", () => view.GetParticleArrays(arrays));
            Check.Equal(arrays.Y[1], 0);

            arrays = new ParticleArrays { Y = new float[2] };
            Check.Equal((view.GetParticleArrays(arrays), arrays.Y[1] > 0, arrays.IsCut), (2, true, true));
            arrays.Y = new float[all.Length];
            Check.Equal((view.GetParticleArrays(arrays), arrays.IsCut), (all.Length, false));
            Check.Equal(view.GetParticleArrays(new ParticleArrays()), 0);
        }

        public static void TweensAndTurnsMove()
        {
            var settings = new TweenSettings { From = 2, To = 10, Duration = 2 };
            FeelTween linear = new FeelTween(settings), eased = new FeelTween(settings, new EaseCurve("in_quad"));
            linear.Start(1);
            eased.Seek(2, 1);
            Check.Equal((linear.Read(2).Value, eased.Read(2).Value, eased.Read(2).EndsAt), (6, 4, 3));
            Check.Equal((linear.JustPassed(0.75, 2, 0.5), linear.JustPassed(0.25, 2, 0.5)), (true, false));
            Check.Equal((linear.Read(3, 0.5).JustDone, linear.Read(4, 0.5).JustDone), (true, false));
            linear.Reverse(2);
            Check.Equal((linear.Read(2.5).Value, linear.Read(2.5).IsReversed, linear.Read(3).IsDone), (4, true, true));
            eased.Retarget(2, 20);
            linear.TurnTo(3, 350, 360);
            Check.Equal((eased.Read(9).Value, linear.Read(3).Value, linear.Read(9).Value), (20, 362, 350));

            FeelSpring spring = FeelSpring.Lasting(0, 4);
            spring.TurnTo(0, 350, 360);
            Check.That(spring.Read(0.5).Target == 350 && spring.Read(0.5).Value > 351);
        }

        public static void ADiffAndADumpNameFields()
        {
            FeelState feel = new FeelState(), drawn = new FeelState();
            Check.Equal(feel.Diff(drawn), "");
            drawn.RandomBelow(9);
            Check.That(feel.Diff(drawn).StartsWith("gameplay.rng.state: ", StringComparison.Ordinal));
            Check.That(feel.Dump().Contains("gameplay.rng.state", StringComparison.Ordinal));
            Check.That(feel.Dump() != drawn.Dump());
        }

        private static void Tick(FeelState feel, int ticks)
        {
            for (int i = 0; i < ticks; i++)
            {
                feel.Tick();
            }
        }

        // A mark for the world, and for actors 1 to 3.
        private static string FrozenInNextStep(FeelState feel)
        {
            feel.Tick();
            uint?[] actors = { null, 1, 2, 3 };
            return string.Concat(actors.Select(actor => feel.GetTime(actor).IsPaused ? '#' : '.'));
        }

        private static FeelView Look(FeelState feel)
        {
            var view = new FeelView();
            view.Update(feel);
            return view;
        }

        private static string Phases(ReadOnlySpan<CueEvent> events) =>
            string.Join(" ", events.ToArray().Select(one => one.Phase));
    }
}
