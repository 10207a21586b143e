// Run on a native library of version 1.2.3, which has no function but thwack_version.

using System;
using System.Runtime.InteropServices;

namespace Thwack.Tests
{
    internal static class OtherVersion
    {
        public static void EveryFirstCallIsRefusedWithBothVersions()
        {
            var fromAFile = new FeelSpring[1];
            MemoryMarshal.AsBytes(new Span<FeelSpring>(fromAFile)).Fill(1);
            Func<object>[] calls =
            {
                () => new NearMissShot(0, 0, default, default),
                () => new NearMissLaser(0, 0, default, default),
                () => new FeelState(),
                () => new FeelSettings(),
                () => new FeelCapacity(),
                () => new ComfortSettings(),
                () => ComfortSettings.ReducedMotion(),
                () => new PresenterSettings(),
                () => new FixedStepSettings(),
                () => new FeelEvent { Target = 1 },
                () => default(FeelCue).Volume,
                () => new NearMissShip { Player = 1 },
                () => new TweenSettings { To = 1 },
                () => new FeelBundle(),
                () => new FeelTiers(),
                () => new FeelSequence(),
                () => Feedback.ListPresets(),
                () => new Presenter(),
                () => new ViewPresenter(),
                () => new CuePresenter(),
                () => new RumblePresenter(),
                () => new EaseCurve("linear"),
                () => new FeelSpring(0),
                () => FeelSpring.Lasting(0, 1),
                () => fromAFile[0].Read(0),
                () => default(FeelTween).Read(0),
                () => new FixedStep(),
                () => TuningFile.List(""),
                () => TuningFile.Read("", Array.Empty<TuningEntry>()),
                () => new TuningFile(Array.Empty<TuningEntry>()),
            };
            string both = $"is version 1.2.3, and the C# binding is version {Native.Version / 10000}.";
            Array.ForEach(calls, call => Check.Refuses(ThwackError.WrongType, both, () => call()));
            Check.Equal(FeelState.LibraryVersion, 10203);
        }
    }
}
