using System;

namespace Thwack
{
    /// <summary>
    /// Remembers what this player has been shown, so that every play is seen, heard and felt from its beginning, and
    /// once. Keep it outside the snapshot.
    /// </summary>
    public sealed class Presenter : IDisposable
    {
        private readonly Block block;
        private readonly FeelView frame = new FeelView();
        private readonly CueEvent[] cues;
        private readonly RumbleEvent[] rumbles = new RumbleEvent[Native.MaxRumbleEvents];
        private Native.Comfort liked = ComfortSettings.OrDefault(null); // That of the last frame.

        /// <summary>What is left out has the defaults.</summary>
        /// <param name="settings">They are this player's own, so peers may differ.</param>
        /// <param name="capacity">That of the state.</param>
        public Presenter(PresenterSettings settings = null, FeelCapacity capacity = null)
        {
            Native.PresenterSettings wanted = PresenterSettings.OrDefault(settings);
            Native.Capacity rows = FeelCapacity.OrDefault(capacity);
            Native.Sizes sizes = FeelCapacity.SizesOf(capacity);
            block = new Block(nameof(Presenter), sizes.Presenter);
            cues = new CueEvent[sizes.CueEvents];
            Native.thwack_presenter_init(block, block.Size, ref wanted, ref rows).Check();
        }

        /// <summary>Running totals of effects and cues.</summary>
        public ShownCounts Counts
        {
            get
            {
                Native.thwack_presenter_get_counts(block, out ShownCounts counts).Check();
                return counts;
            }
        }

        /// <summary>Lets go of its memory now, and not when it is collected.</summary>
        public void Dispose() => block.Dispose();

        /// <summary>Call it once in each drawn frame, after any resimulation.</summary>
        /// <param name="state">The state to show.</param>
        /// <param name="unconfirmed">How many of the latest ticks a rollback may still undo: 0 offline.</param>
        /// <param name="alpha">How far into the next tick to read, 0 to 1.</param>
        /// <param name="comfort">The player's preferences, if they are not the defaults.</param>
        /// <param name="elapsed">Real seconds since the last frame, or 0 if that is not known.</param>
        /// <returns>The frame to draw, hear and feel, which is the same object each time.</returns>
        public FeelView Update(FeelState state, int unconfirmed = 0, double alpha = 0, ComfortSettings comfort = null,
            double elapsed = 0)
        {
            Block source = Require.NotNull(state, nameof(state)).Block;
            liked = ComfortSettings.OrDefault(comfort);
            Native.thwack_presenter_update(block, source, unconfirmed, alpha, elapsed, ref liked, ref frame.Unchecked)
                .CheckEdit(block);
            return FrameOf(source);
        }

        /// <summary>The same, with the frame's times from a <see cref="FixedStep"/>.</summary>
        public FeelView Update(FeelState state, FeelSteps steps, int unconfirmed = 0, ComfortSettings comfort = null) =>
            Update(state, unconfirmed, steps.Alpha, comfort, steps.Elapsed);

        /// <summary>In place of an update while a menu is open. It cancels every loop and stops the motors.</summary>
        /// <param name="state">The one that it has been showing.</param>
        /// <param name="comfort">The player's preferences, if the menu may change them. Otherwise the last stay.</param>
        /// <returns>The frame to draw.</returns>
        public FeelView Pause(FeelState state, ComfortSettings comfort = null)
        {
            Block source = Require.NotNull(state, nameof(state)).Block;
            liked = comfort == null ? liked : ComfortSettings.OrDefault(comfort);
            Native.thwack_presenter_pause(block, source, ref liked, ref frame.Unchecked).CheckEdit(block);
            return FrameOf(source);
        }

        /// <summary>For a jump that could pass for play: takes the state to have been shown on time.</summary>
        public void Seek(FeelState state) =>
            Native.thwack_presenter_seek(block, Require.NotNull(state, nameof(state)).Block).CheckEdit(block);

        private FeelView FrameOf(Block state)
        {
            frame.Hold(state, block);
            frame.ReadEvents(cues, rumbles);
            return frame;
        }
    }
}
