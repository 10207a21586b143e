#if UNITY_2021_3_OR_NEWER
using System;
using System.Collections;
using System.Collections.Generic;
using UnityEngine;

namespace Thwack.Unity
{
    /// <summary>
    /// Owns a state and its presenter. It ticks before the game's scripts in each fixed step, and shows a frame after
    /// them in each drawn one.
    /// </summary>
    /// <remarks>
    /// A hit-pause does not stop Unity's physics or animators. Scale them, and gravity, by the actor's
    /// <see cref="StepTime.Scale"/>. Leave <c>Time.timeScale</c> at 1, or at 0 for a menu. Under rollback, turn
    /// <see cref="TicksItself"/> off, tick the state as the netcode advances, and set <see cref="Unconfirmed"/>,
    /// <see cref="Alpha"/> and each sprite's actor.
    /// </remarks>
    [DefaultExecutionOrder(-32000), DisallowMultipleComponent]
    public sealed class ThwackFeel : MonoBehaviour
    {
        [Tooltip("Decides every random choice.")]
        public uint Seed;

        [Tooltip("Metres in one of a bundle's pixels.")]
        public double Pixel = 0.02;

        [Tooltip("Plane for a 2D game, and Volume for a 3D one.")]
        public FeelSpace Space;

        [Tooltip("Turn it off if your netcode calls State.Tick().")]
        public bool TicksItself = true;

        [Tooltip("Turn it on for a menu's, which goes on while Time.timeScale is 0.")]
        public bool UnscaledTime;

        private static readonly List<ThwackFeel> Enabled = new List<ThwackFeel>();

        private FeelState state;
        private Presenter presenter;
        private FixedStep unscaledClock;
        private int tickRate;
        private bool hasShown;
        private ThwackLateUpdate late;

        /// <summary>
        /// Each frame, for the sounds, the particles, the popups and the screen. On a restart and when this is
        /// disabled, one more frame cancels the loops.
        /// </summary>
        public event Action<FeelView> Presented;

        /// <summary>
        /// The first that is enabled, with any on unscaled time last. A component that names no other shows this one.
        /// </summary>
        public static ThwackFeel Main =>
            Enabled.Count == 0 ? null : Enabled[Math.Max(0, Enabled.FindIndex(feel => !feel.UnscaledTime))];

        /// <summary>Play on it in <c>FixedUpdate</c>. It is made at its first use.</summary>
        public FeelState State
        {
            get
            {
                if (state == null)
                {
                    Restart(NewSettings());
                }
                return state;
            }
        }

        /// <summary>This player's preferences, if they are not the defaults.</summary>
        public ComfortSettings Comfort { get; set; }

        /// <summary>How many of the latest ticks a rollback may still undo: 0 offline.</summary>
        public int Unconfirmed { get; set; }

        /// <summary>How far into the next tick to show, 0 to 1. Set it if <see cref="TicksItself"/> is off.</summary>
        public double Alpha { get; set; }

        /// <summary>Allocates settings from the fields above and Unity's fixed step, with y up.</summary>
        public FeelSettings NewSettings() =>
            new FeelSettings { Seed = Seed, TickRate = FixedRate(), Pixel = Pixel, Up = new Vec3(0, 1), Space = Space };

        /// <summary>Replaces the state and the presenter.</summary>
        /// <param name="settings">With null, those of <see cref="NewSettings"/>.</param>
        /// <param name="capacity">With null, the one named "crowd".</param>
        /// <param name="presenterSettings">With null, the defaults.</param>
        public void Restart(FeelSettings settings, FeelCapacity capacity = null,
            PresenterSettings presenterSettings = null)
        {
            capacity = capacity ?? FeelCapacity.Named("crowd");
            var newState = new FeelState(settings ?? NewSettings(), capacity);
            var newPresenter = new Presenter(presenterSettings, capacity);
            EndLoops();
            Release();
            state = newState;
            presenter = newPresenter;
            tickRate = state.GetSettings().TickRate;
            unscaledClock = new FixedStep(new FixedStepSettings { TickRate = tickRate });
        }

        internal void Present()
        {
            FeelState shown = State;
            if (TicksItself && !UnscaledTime)
            {
                Alpha = (Time.timeAsDouble - Time.fixedTimeAsDouble) / Time.fixedDeltaTime;
            }
            hasShown = true;
            Show(UnscaledTime || Time.timeScale > 0
                ? presenter.Update(shown, Unconfirmed, Alpha, Comfort, Time.unscaledDeltaTime)
                : presenter.Pause(shown, Comfort));
        }

        // Under netcode only the game may change the state, or peers would differ.
        internal void Despawn(uint actor)
        {
            if (TicksItself)
            {
                state?.Forget(actor);
            }
        }

        private static int FixedRate()
        {
            double rate = 1.0 / Time.fixedDeltaTime;
            double whole = Math.Round(rate);
            if (!(Math.Abs(rate - whole) <= whole * 0.0005))
            {
                throw new InvalidOperationException(FormattableString.Invariant(
                    $"Time.fixedDeltaTime is {Time.fixedDeltaTime:0.######}, or {rate:0.##} steps a second. ") +
                    "Thwack needs a whole number of them: set Fixed Timestep to 0.02 for 50, or 0.016667 for 60.");
            }
            return (int)whole;
        }

        private static IEnumerator RestoreAfterEachFrame()
        {
            var drawn = new WaitForEndOfFrame();
            while (true)
            {
                yield return drawn;
                ThwackOutput.RestoreAll();
            }
        }

        private void OnEnable()
        {
            Enabled.Add(this);
            late = gameObject.AddComponent<ThwackLateUpdate>();
            late.hideFlags = HideFlags.HideAndDontSave;
            late.Feel = this;
            StartCoroutine(RestoreAfterEachFrame());
        }

        private void OnDisable()
        {
            late.enabled = false;
            Destroy(late);
            StopAllCoroutines();
            try
            {
                EndLoops();
            }
            finally
            {
                Enabled.Remove(this);
            }
        }

        private void OnDestroy() => Release();

        // A frame has no end in batch mode, or while the editor shows no Game view. So these two restore as well.
        private void Update()
        {
            ThwackOutput.RestoreAll();
            if (TicksItself && UnscaledTime)
            {
                FeelState ticked = State;
                FeelSteps steps = unscaledClock.Advance(Time.unscaledDeltaTime);
                Alpha = steps.Alpha;
                for (int i = 0; i < steps.Ticks; i++)
                {
                    Tick(ticked);
                }
            }
        }

        private void FixedUpdate()
        {
            ThwackOutput.RestoreAll();
            if (!TicksItself || UnscaledTime)
            {
                return;
            }
            FeelState ticked = State;
            if (FixedRate() != tickRate)
            {
                throw new InvalidOperationException($"Time.fixedDeltaTime gives {FixedRate()} steps a second, and " +
                    $"the state has a TickRate of {tickRate}. Call Restart after changing it.");
            }
            Tick(ticked);
        }

        private void Tick(FeelState ticked)
        {
            ticked.Tick();
            ThwackOutput.StepAll(this);
        }

        private void Show(FeelView frame)
        {
            ThwackOutput.ApplyAll(this, frame);
            Presented?.Invoke(frame);
        }

        private void EndLoops()
        {
            try
            {
                if (hasShown)
                {
                    hasShown = false;
                    Show(presenter.Pause(state));
                }
            }
            finally
            {
                ThwackOutput.RestoreAll();
            }
        }

        private void Release()
        {
            state?.Dispose();
            presenter?.Dispose();
            state = null;
        }
    }
}
#endif
