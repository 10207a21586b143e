#if UNITY_2021_3_OR_NEWER && THWACK_INPUT_SYSTEM
using UnityEngine;
using UnityEngine.InputSystem;

namespace Thwack.Unity
{
    /// <summary>Rumbles one player's gamepad. It needs the Input System package.</summary>
    /// <remarks>It stops the motors on a pause, on loss of focus, and when it is disabled.</remarks>
    public sealed class ThwackGamepad : ThwackOutput
    {
        [Tooltip("The number that events give as their Player, from 0.")]
        public int Player;

        private Gamepad running;
        private double runsUntil;

        /// <summary>This player's. With null it is the one at the player's number in <c>Gamepad.all</c>.</summary>
        public Gamepad Device { get; set; }

        /// <inheritdoc/>
        protected override void Apply(FeelView frame)
        {
            foreach (RumbleEvent command in frame.Rumbles)
            {
                if (command.Player != Player || !Application.isFocused)
                {
                    continue;
                }
                Gamepad pad = Device ?? (Player < Gamepad.all.Count ? Gamepad.all[Player] : null);
                if (pad != running)
                {
                    Stop();
                }
                running = pad;
                runsUntil = Time.unscaledTimeAsDouble + command.Duration;
                pad?.SetMotorSpeeds((float)command.Motors.Low, (float)command.Motors.High);
            }
        }

        /// <summary>The motors run on between frames.</summary>
        protected override void Restore()
        {
        }

        /// <inheritdoc/>
        protected override void OnDisable()
        {
            base.OnDisable();
            Stop();
        }

        // SetMotorSpeeds takes no duration, so a command that is not renewed has to be ended here.
        private void Update()
        {
            if (Time.unscaledTimeAsDouble >= runsUntil)
            {
                Stop();
            }
        }

        private void OnApplicationFocus(bool hasFocus)
        {
            if (!hasFocus)
            {
                Stop();
            }
        }

        private void OnApplicationPause(bool isPaused) => OnApplicationFocus(!isPaused);

        private void Stop()
        {
            if (running != null && running.added)
            {
                running.SetMotorSpeeds(0, 0);
            }
            running = null;
        }
    }
}
#endif
