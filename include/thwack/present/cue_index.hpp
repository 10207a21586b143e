#pragma once

// Finds a presenter's cues by a hash, so that a frame's work grows with the count of cues and not with its square.

#include "tracked_cue.hpp"

namespace thwack::detail {

/// Chains of entries. It is built again for each pass, over only the entries that the pass can match.
class CueIndex {
public:
    /// `chains` has as many elements as there are entries, and at least one.
    template <Takes<const TrackedCue&> Wanted, Takes<const TrackedCue&> Hash>
    constexpr CueIndex(Span<TrackedCue> entries, u32* chains, Wanted is_wanted, Hash hash_of_entry)
        : entries_{entries}, chains_{chains}, count_{static_cast<u32>(greater(entries.count, 1))} {
        for (u32 i = 0; i < count_; ++i) { chains[i] = 0; }
        for (int i = entries.count; i > 0; --i) {
            TrackedCue& entry = entries[i - 1];
            if (!is_wanted(entry)) { continue; }
            u32& first = chain_of(hash_of_entry(entry));
            entry.next = first;
            first = static_cast<u32>(i);
            is_empty_ = false;
        }
    }

    [[nodiscard]] constexpr bool empty() const { return is_empty_; }

    /// Takes out the entry for which `gap` is least, and returns it. The gap is -1 for an entry of another kind,
    /// and INT64_MAX for one that is out of reach. Among a crowd of one kind, it looks only at the first few.
    template <Takes<const TrackedCue&> Gap>
    constexpr TrackedCue* take_nearest(u64 hash, Gap gap) const {
        constexpr int most_looks = 64;
        u32* best = nullptr;
        i64 least = INT64_MAX;
        u32* link = &chain_of(hash);
        for (int looks = 0; *link != 0 && least > 0 && looks < most_looks; link = &at(*link).next) {
            const i64 found = gap(at(*link));
            looks += found >= 0 ? 1 : 0;
            if (found >= 0 && found < least) {
                best = link;
                least = found;
            }
        }
        if (best == nullptr) { return nullptr; }
        TrackedCue& entry = at(*best);
        *best = entry.next;
        return &entry;
    }

private:
    [[nodiscard]] constexpr TrackedCue& at(u32 link) const { return entries_.first[link - 1]; }
    [[nodiscard]] constexpr u32& chain_of(u64 hash) const { return chains_[(hash >> 32) * count_ >> 32]; }

    Span<TrackedCue> entries_;
    u32* chains_;
    u32 count_;
    bool is_empty_ = true;
};

/// The passes that pair the log's rows with entries, from the surest on.
enum class Likeness : u8 { exact, same_tick, moved };

constexpr u64 likeness_hash(Likeness likeness, const CueRow& cue, i64 tick) {
    u64 more = likeness == Likeness::moved ? 0 : static_cast<u64>(tick);
    if (likeness == Likeness::exact) {
        const auto bits = [](Fix value) { return static_cast<u32>(value.raw()); };
        more += pair_of(bits(cue.at.x), bits(cue.at.y) + bits(cue.at.z)) * golden_ratio +
                pair_of(bits(cue.volume), bits(cue.pitch));
    }
    return scramble(identity_hash(cue) + more);
}

/// How far an entry is from being this row, for `take_nearest`.
constexpr i64 likeness_gap(Likeness likeness, const TrackedCue& entry, const LoggedCue& row, const CueSource& source,
                           const Patience& patience) {
    if (!same_identity(entry.cue, row.cue)) { return -1; }
    if (likeness == Likeness::moved) {
        const auto ticks = static_cast<i64>(magnitude(entry.tick - row.tick));
        return entry.may_have_become(row, source, patience) ? ticks * 2 + (entry.cue == row.cue ? 0 : 1) : INT64_MAX;
    }
    return entry.tick == row.tick && (likeness == Likeness::same_tick || entry.cue == row.cue) ? 0 : -1;
}

}  // namespace thwack::detail
