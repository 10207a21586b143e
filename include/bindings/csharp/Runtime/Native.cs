using System;
using System.Runtime.InteropServices;
using System.Text;

namespace Thwack
{
    // thwack.h, name for name. Its imports and its structs are in Generated/.
    internal static partial class Native
    {
#if (UNITY_IOS || UNITY_TVOS || UNITY_VISIONOS || UNITY_WEBGL) && !UNITY_EDITOR
        private const string Library = "__Internal";
#else
        // Godot's editor does not look beside an assembly. There, set a DllImportResolver before the first call.
        private const string Library = "thwack-c";
#endif

        private static bool hasRightVersion;

        // Each import that can be a program's first calls this, since another version lays its structs out otherwise.
        public static void CheckVersion()
        {
            if (!hasRightVersion)
            {
                int found = thwack_version();
                if (found != Version)
                {
                    throw new ThwackException(ThwackError.WrongType,
                        $"The native library {Library} is version {Spell(found)}, and the C# binding is version " +
                        $"{Spell(Version)}. Take both from one release of Thwack.");
                }
                hasRightVersion = true;
            }
        }

        public static long FromActor(uint? actor) => actor.HasValue ? actor.Value : (long)Nobody;

        public static uint? ToActor(long actor) => actor == Nobody ? (uint?)null : (uint)actor;

        // Never null, so that an empty buffer is refused for its size, and not as a null pointer.
        public static ref byte First(ReadOnlySpan<byte> bytes) =>
            ref MemoryMarshal.GetReference(bytes.IsEmpty ? new ReadOnlySpan<byte>(Block.Spare) : bytes);

        public static string ReadText(byte[] bytes)
        {
            int end = Array.IndexOf(bytes, (byte)0);
            return Encoding.UTF8.GetString(bytes, 0, end < 0 ? bytes.Length : end);
        }

        public static string ReadText(IntPtr text) => Marshal.PtrToStringUTF8(text) ?? "";

        public static string ReadText<T>(T text) where T : struct =>
            ReadText(MemoryMarshal.AsBytes(new Span<T>(new[] { text })).ToArray());

        private static string Spell(int version) => $"{version / 10000}.{version / 100 % 100}.{version % 100}";

        public partial struct Result
        {
            // True on success, and false for the one refusal that the caller expects. Any other throws.
            public bool Check(ThwackError expected = ThwackError.None)
            {
                if (Error != ThwackError.None && Error != expected)
                {
                    Throw();
                }
                return Error == ThwackError.None;
            }

            // The same for a call that changes a block. One that is refused leaves its views as good as they were.
            public bool CheckEdit(Block edited, ThwackError expected = ThwackError.None)
            {
                if (Error == ThwackError.None)
                {
                    edited.EndLeases();
                }
                return Check(expected);
            }

            private void Throw() => throw new ThwackException(Error, ReadText(Message));
        }
    }
}
