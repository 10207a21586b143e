using System;

namespace Thwack
{
    // Copying a state, and comparing two.
    public sealed partial class FeelState
    {
        /// <summary>The bytes that <see cref="TakeSnapshot"/> writes.</summary>
        public int SnapshotBytes { get; }

        /// <summary>Bytes that are enough for any save of this state.</summary>
        public int MaxSaveBytes { get; }

        // Snapshots, which are copies of the bytes and only for this build of the library

        /// <summary>Becomes a copy of another state of the same capacity. It is the quickest snapshot.</summary>
        public void CopyFrom(FeelState source)
        {
            Snapshot.CheckCapacity(Require.NotNull(source, nameof(source)).capacityHash, capacityHash, nameof(source));
            Block.CopyFrom(source.Block.Bytes);
        }

        /// <summary>Copies the state to the first <see cref="SnapshotBytes"/> of a buffer.</summary>
        public void TakeSnapshot(Span<byte> buffer) => Snapshot.Take(Block, capacityHash, buffer);

        /// <summary>
        /// Goes back to what <see cref="TakeSnapshot"/> wrote. It refuses bytes that are not a snapshot by accident,
        /// but is no defence against a forgery: send a save to another machine.
        /// </summary>
        public void RestoreSnapshot(ReadOnlySpan<byte> snapshot) => Snapshot.Restore(Block, capacityHash, snapshot);

        // Saves, checksums and fingerprints, which are those of the C++ API

        /// <summary>Writes a save for a file or another machine, and returns its size in bytes.</summary>
        public int Save(Span<byte> buffer)
        {
            Native.Result result = Native.thwack_save(Block, ref Native.First(buffer), (UIntPtr)buffer.Length,
                out UIntPtr size);
            if (!result.Check(ThwackError.ShortBuffer))
            {
                throw new ThwackException(result.Error,
                    $"{Native.ReadText(result.Message)}. Size it by this state's {nameof(MaxSaveBytes)}.");
            }
            return (int)size;
        }

        /// <summary>Reads a save from any release so far. Bytes after its end are ignored.</summary>
        public void Load(ReadOnlySpan<byte> save) => ReadSave(save).CheckEdit(Block);

        /// <summary>The same, but a save that is refused gives false and the reason.</summary>
        public bool TryLoad(ReadOnlySpan<byte> save, out ThwackError error)
        {
            Native.Result result = ReadSave(save);
            error = result.Error;
            return result.CheckEdit(Block, error);
        }

        /// <summary>A hash of the whole state.</summary>
        public ulong Checksum()
        {
            Native.thwack_checksum(Block, out ulong checksum).Check();
            return checksum;
        }

        /// <summary>A hash that no cosmetic can change. Netcode should compare this one.</summary>
        public ulong GameplayChecksum()
        {
            Native.thwack_gameplay_checksum(Block, out ulong checksum).Check();
            return checksum;
        }

        /// <summary>
        /// For peers to compare before a match: a hash of the version, the capacity, the settings and the bundles, in
        /// order. Like the other fingerprints, it allocates.
        /// </summary>
        public ulong Fingerprint(params Feedback[] bundles)
        {
            Native.thwack_fingerprint(Block, AddressesOf(bundles), (UIntPtr)bundles.Length, out ulong hash).Check();
            GC.KeepAlive(bundles);
            return hash;
        }

        /// <summary>A fingerprint of only what can change gameplay.</summary>
        public ulong GameplayFingerprint(params Feedback[] bundles)
        {
            Native.thwack_gameplay_fingerprint(Block, AddressesOf(bundles), (UIntPtr)bundles.Length, out ulong hash)
                .Check();
            GC.KeepAlive(bundles);
            return hash;
        }

        /// <summary>The same as <see cref="GameplayFingerprint"/>, without the seed.</summary>
        public ulong LobbyFingerprint(params Feedback[] bundles)
        {
            Native.thwack_lobby_fingerprint(Block, AddressesOf(bundles), (UIntPtr)bundles.Length, out ulong hash)
                .Check();
            GC.KeepAlive(bundles);
            return hash;
        }

        /// <summary>Allocates a line for each field in which two states differ. It is empty if none does.</summary>
        public string Diff(FeelState other)
        {
            Block theirs = Require.NotNull(other, nameof(other)).Block;
            return Lists.Text((ref byte text, UIntPtr room, out UIntPtr length) =>
                Native.thwack_diff(Block, theirs, ref text, room, out length));
        }

        /// <summary>Allocates a line for each field that the checksum covers, to compare with a peer's log.</summary>
        public string Dump() =>
            Lists.Text((ref byte text, UIntPtr room, out UIntPtr length) =>
                Native.thwack_dump(Block, ref text, room, out length));

        private static IntPtr[] AddressesOf(Feedback[] bundles) =>
            Array.ConvertAll(Require.NotNull(bundles, nameof(bundles)),
                bundle => Require.NotNull(bundle, nameof(bundles)).Block.Address);

        private Native.Result ReadSave(ReadOnlySpan<byte> save) =>
            Native.thwack_load(Block, ref Native.First(save), (UIntPtr)save.Length);
    }
}
