using System;

namespace Thwack
{
    /// <summary>
    /// What can be played: a bundle, tiers or a sequence. A field is named by its path, as in a tuning file:
    /// "shake.amplitude", "bursts[0].count", "low.flash.duration", "beats[1].delay".
    /// </summary>
    public abstract class Feedback : IDisposable
    {
        internal Feedback(Block block) => Block = block;

        internal Block Block { get; }

        // The game's own bytes, once a tuning file has been laid over them.
        internal byte[] Untuned { get; set; }

        /// <summary>Allocates a list of every preset.</summary>
        public static NamedFeedback[] ListPresets() => Lists.Read<NamedFeedback>(Native.thwack_list_presets);

        /// <summary>The id of a sound, a label or a parameter by its name, such as "impact" or one of yours.</summary>
        public static uint IdOf(string name)
        {
            Native.thwack_id_of(Require.Text(name, nameof(name)), out uint id).Check();
            return id;
        }

        /// <summary>Lets go of its memory now, and not when it is collected.</summary>
        public void Dispose()
        {
            Block.Dispose();
            GC.SuppressFinalize(this);
        }

        /// <summary>Reads a number, an id, a flag or a time in seconds. A sound that has no id gives -1.</summary>
        public double GetNumber(string field)
        {
            Native.thwack_bundle_get_number(Block, Require.Text(field, nameof(field)), out double value).Check();
            return value;
        }

        /// <summary>Reads a field that is a colour.</summary>
        public Rgba GetColor(string field)
        {
            Native.thwack_bundle_get_color(Block, Require.Text(field, nameof(field)), out Rgba color).Check();
            return color;
        }

        /// <summary>Allocates any field as a tuning file spells it. Setting that text gives the same bits.</summary>
        public string GetText(string field) =>
            Lists.Text((ref byte text, UIntPtr room, out UIntPtr length) =>
                Native.thwack_bundle_get_text(Block, Require.Text(field, nameof(field)), ref text, room, out length));

        /// <summary>Copies a tier, as "low", or a beat's bundle, as "beats[0].bundle", and returns the copy.</summary>
        public FeelBundle GetPart(string field, FeelBundle into)
        {
            Block part = Require.NotNull(into, nameof(into)).Block;
            Native.thwack_bundle_get_part(Block, Require.Text(field, nameof(field)), part).Check();
            return into;
        }

        /// <summary>Allocates a list of its fields, in order, with their units, ranges and help.</summary>
        public FeelField[] ListFields() =>
            Lists.Read((ref FeelField first, UIntPtr room, out UIntPtr count) =>
                Native.thwack_bundle_list_fields(Block, ref first, room, out count));

        /// <summary>Allocates a list of the rules of game feel that it breaks, which is empty if it passes.</summary>
        public FeelFinding[] Audit() =>
            Lists.Read((ref FeelFinding first, UIntPtr room, out UIntPtr count) =>
                Native.thwack_audit(Block, ref first, room, out count));
    }
}
