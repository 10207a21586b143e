#pragma once

// Turns a state's log of cues into starts and cancels.

#include "cue_index.hpp"

namespace thwack {

/// Plays each cue once, however often its tick is resimulated. Keep it outside the snapshot and call
/// `update` once for each drawn frame. It remembers `Room` cues: at least twice a state's `cues + held_cues`.
template <std::uint32_t Room>
class BasicCuePresenter {
public:
    /// With the default `PresenterSettings`.
    constexpr BasicCuePresenter() = default;
    /// The settings are this player's own, so peers may differ.
    constexpr explicit BasicCuePresenter(const PresenterSettings& settings) : settings_{settings} {}

    /// For a game with no rollback: every cue is confirmed as it starts.
    template <Capacity C, std::invocable<const CueEvent&> OnCue>
    constexpr void update(const BasicState<C>& state, OnCue&& on_cue) {
        update(state, Confirmed{state.tick_count()}, on_cue);
    }

    /// For netcode that only says how far it may roll back. A cue is confirmed once it is that old.
    template <Capacity C, std::invocable<const CueEvent&> OnCue>
    constexpr void update(const BasicState<C>& state, Window window, OnCue&& on_cue) {
        update(state, Confirmed{state.tick_count() - window.ticks}, on_cue);
    }

    /// For netcode that says which tick is final. Call it after any resimulation.
    template <Capacity C, std::invocable<const CueEvent&> OnCue>
    constexpr void update(const BasicState<C>& state, Confirmed confirmed, OnCue&& on_cue) {
        static_assert(2 * (C.cues + C.held_cues) <= Room,
                      "use a BasicCuePresenter with room for twice cues + held_cues");
        const detail::CueSource source = detail::CueSource::of(state, confirmed.tick);
        watch_.note(source.tick != source_tick_);
        source_tick_ = source.tick;
        for (Tracked& entry : entries()) { entry.matched = false; }
        follow_origin(source, on_cue);

        bool claimed[C.cues + 1] = {};
        constexpr Likeness passes[] = {Likeness::exact, Likeness::same_tick, Likeness::moved};
        std::uint32_t unclaimed = source.log.size();
        for (const Likeness likeness : passes) {
            if (unclaimed > 0) { unclaimed -= claim(likeness, claimed, source, on_cue); }
        }
        follow_loops(source, on_cue);
        settle_absent(source, on_cue);
        make_room(unclaimed);
        for (const bool* flag = claimed; const detail::LoggedCue& row : source.log) {
            if (!*flag++ && row.tick > forgotten_[static_cast<int>(row.cue.priority)]) {
                track(row.cue, row.tick, source);
            }
        }
        for (Tracked& entry : entries()) {
            if (!entry.loop && (entry.matched || entry.was_let_go(source))) { advance(entry, source, on_cue); }
        }
    }

    /// After a replay's seek or a load. It cancels what is unconfirmed and every loop, and treats the cues already in
    /// `state` as played. The next `update` starts that state's loops, and its `Late::seek` cues from where they have
    /// got to.
    template <Capacity C, std::invocable<const CueEvent&> OnCue>
    constexpr void seek(const BasicState<C>& state, OnCue&& on_cue) {
        const detail::CueSource source = detail::CueSource::of(state, state.tick_count());
        for (Tracked& entry : entries()) {
            if (entry.stage == Stage::playing) { announce(CuePhase::cancel, entry, source, on_cue); }
        }
        size_ = 0;
        for (detail::i64& tick : forgotten_) { tick = -1; }
        gone_ = source.gone.count;
        origin_ = source.origin;
        // After a step of a rewind they are playing already.
        const bool resumes = source_tick_ < 0 || detail::magnitude(source.tick - source_tick_) >
                                                     static_cast<detail::u64>(hold_ticks(source));
        for (const detail::LoggedCue& row : source.log) {
            if (Tracked* entry = track(row.cue, row.tick, source)) {
                entry->stage = resumes && row.cue.late == Late::seek ? Stage::waiting : Stage::over;
                entry->is_final = true;
            }
        }
    }

    /// As a pause menu opens: cancels every loop. Call `update` again once it closes, and they start again.
    template <Capacity C, std::invocable<const CueEvent&> OnCue>
    constexpr void pause(const BasicState<C>& state, OnCue&& on_cue) {
        const detail::CueSource source = detail::CueSource::of(state, state.tick_count());
        std::uint32_t kept = 0;
        for (Tracked& entry : entries()) {
            if (entry.loop) {
                announce(CuePhase::cancel, entry, source, on_cue);
            } else {
                entries_[kept++] = entry;
            }
        }
        size_ = kept;
    }

    /// Since it was made. A `seek` does not clear them.
    [[nodiscard]] constexpr const PresenterCounts& counts() const { return counts_; }

private:
    using Tracked = detail::TrackedCue;
    using Stage = Tracked::Stage;
    using Likeness = detail::Likeness;

    constexpr detail::Span<Tracked> entries() { return {entries_, static_cast<int>(size_)}; }
    [[nodiscard]] constexpr detail::i64 hold_ticks(const detail::CueSource& source) const {
        return detail::to_ticks(settings_.hold, source.tick_rate);
    }

    constexpr void announce(CuePhase phase, Tracked& entry, const detail::CueSource& source, auto& on_cue,
                            Duration loop_age = {}) {
        const Duration age = entry.loop ? loop_age : age_of(entry, source);
        if (phase == CuePhase::start) {
            last_handle_ = last_handle_ == UINT32_MAX ? 1 : last_handle_ + 1;
            entry.handle = last_handle_;
            ++counts_.started;
        }
        counts_.cancelled += phase == CuePhase::cancel ? 1 : 0;
        counts_.confirmed += phase == CuePhase::confirm ? 1 : 0;
        entry.stage = phase == CuePhase::start || phase == CuePhase::update ? Stage::playing : Stage::over;
        const CueEvent event{phase,
                             entry.cue.cue(),
                             age,
                             entry.handle,
                             entry.cue.late == Late::seek ? age : Duration{},
                             entry.loop ? 0 : entry.tick,
                             entry.loop};
        on_cue(event);
    }

    static constexpr Duration age_of(const Tracked& entry, const detail::CueSource& source) {
        return detail::tick_time(detail::greater<detail::i64>(source.tick - entry.tick, 0), source.tick_rate);
    }

    /// Loops are left, since they are told of any change as they are followed.
    constexpr void follow_origin(const detail::CueSource& source, auto& on_cue) {
        if (source.origin == origin_) { return; }
        for (Tracked& entry : entries()) {
            if (entry.loop) { continue; }
            detail::rebase(entry.cue.at, source.origin.since(origin_));
            if (entry.stage == Stage::playing) { announce(CuePhase::update, entry, source, on_cue); }
        }
        origin_ = source.origin;
    }

    /// Pairs rows of the log with entries, and returns how many.
    constexpr std::uint32_t claim(Likeness likeness, bool* claimed, const detail::CueSource& source, auto& on_cue) {
        const detail::CueIndex index{
            entries(), chains_,
            [likeness](const Tracked& entry) {
                return !entry.matched && !entry.loop && (likeness != Likeness::moved || !entry.is_final);
            },
            [likeness](const Tracked& entry) { return detail::likeness_hash(likeness, entry.cue, entry.tick); }};
        std::uint32_t count = 0;
        for (const detail::LoggedCue* row = source.log.first; row != source.log.last && !index.empty();
             ++row, ++claimed) {
            if (*claimed) { continue; }
            Tracked* entry = index.take_nearest(
                detail::likeness_hash(likeness, row->cue, row->tick),
                [&](const Tracked& some) { return detail::likeness_gap(likeness, some, *row, source); });
            if (entry == nullptr) { continue; }
            *claimed = true;
            ++count;
            const bool changed = likeness != Likeness::exact && (entry->tick != row->tick || entry->cue != row->cue);
            see(*entry, row->cue, row->tick, source);
            if (changed && entry->stage == Stage::playing) { announce(CuePhase::update, *entry, source, on_cue); }
        }
        return count;
    }

    static constexpr Tracked* take_same(const detail::CueIndex& index, const detail::CueRow& cue) {
        return index.take_nearest(detail::identity_hash(cue), [&cue](const Tracked& entry) {
            return detail::same_identity(entry.cue, cue) ? 0 : -1;
        });
    }

    static constexpr void see(Tracked& entry, const detail::CueRow& cue, detail::i64 tick,
                              const detail::CueSource& source) {
        entry.cue = cue;
        entry.tick = tick;
        entry.last_seen = source.tick;
        entry.digest = detail::digest_of_tick(source.digests, tick);
        entry.matched = true;
        entry.is_final = entry.is_final || tick <= source.confirmed;
        entry.left = false;
    }

    constexpr void follow_loops(const detail::CueSource& source, auto& on_cue) {
        if (source.held.empty()) { return; }
        make_room(source.held.size());
        const detail::CueIndex index{entries(), chains_, [](const Tracked& entry) { return entry.loop; },
                                     [](const Tracked& entry) { return detail::identity_hash(entry.cue); }};
        detail::each_loop(source.held, [&](const detail::CueRow& cue, Duration age) {
            Tracked* entry = take_same(index, cue);
            if (entry == nullptr) {
                start_loop(cue, age, source, on_cue);
                return;
            }
            const bool changed = entry->cue != cue;
            see(*entry, cue, entry->tick, source);
            if (changed) { announce(CuePhase::update, *entry, source, on_cue, age); }
        });
    }

    constexpr void start_loop(const detail::CueRow& cue, Duration age, const detail::CueSource& source, auto& on_cue) {
        const detail::i64 predicted_ticks = source.tick - detail::greater<detail::i64>(source.confirmed, 0);
        const bool may_be_undone = age < detail::tick_time(predicted_ticks, source.tick_rate);
        if (cue.confirmed_only() && may_be_undone) { return; }
        if (Tracked* entry = track(cue, source.tick - detail::to_ticks(age, source.tick_rate), source)) {
            entry->loop = true;
            announce(CuePhase::start, *entry, source, on_cue, age);
        }
    }

    /// Deals with the entries that are not in the state: ended loops, cues that the log let go, and cues that a
    /// correction removed.
    constexpr void settle_absent(const detail::CueSource& source, auto& on_cue) {
        const auto patience = detail::Patience::of(source.tick, source.confirmed, settings_.hold, source.tick_rate);
        std::uint32_t kept = 0;
        for (Tracked& entry : entries()) {
            if (entry.matched || keeps_absent(entry, patience, source, on_cue)) { entries_[kept++] = entry; }
        }
        size_ = kept;

        counts_.missed += static_cast<std::uint64_t>(detail::greater<detail::i64>(source.gone.count - gone_, 0));
        gone_ = source.gone.count;
    }

    constexpr bool keeps_absent(Tracked& entry, const detail::Patience& patience, const detail::CueSource& source,
                                auto& on_cue) {
        const bool has_left = !entry.loop && entry.tick <= source.gone.tick;
        gone_ += has_left && !entry.left ? 1 : 0;
        entry.left = has_left;
        if (entry.stage == Stage::over) { return entry.may_return(source, patience); }
        if (entry.was_let_go(source)) { return true; }
        if (entry.is_awaited(patience) && !watch_.is_stalled()) {
            if (entry.loop && entry.cue.volume != Fix{}) {
                entry.cue.volume = {};
                announce(CuePhase::update, entry, source, on_cue);
            }
            return true;
        }
        if (entry.stage == Stage::playing) { announce(CuePhase::cancel, entry, source, on_cue); }
        return false;
    }

    constexpr void advance(Tracked& entry, const detail::CueSource& source, auto& on_cue) {
        const bool is_final = entry.tick <= source.confirmed;
        entry.is_final = entry.is_final || is_final;
        if (entry.stage == Stage::waiting && (is_final || !entry.cue.confirmed_only())) {
            if (entry.cue.late == Late::drop && !entry.cue.confirmed_only() &&
                age_of(entry, source) > settings_.tolerance) {
                entry.stage = Stage::over;
                ++counts_.too_late;
            } else {
                announce(CuePhase::start, entry, source, on_cue);
            }
        }
        if (entry.stage == Stage::playing && is_final) { announce(CuePhase::confirm, entry, source, on_cue); }
    }

    /// It forgets the earliest cues that are over and out of the log, and starts nothing as old at their priority
    /// again.
    constexpr void make_room(std::uint32_t wanted) {
        if (size_ + wanted <= Room) { return; }
        std::uint32_t excess = size_ + wanted - Room;
        std::uint32_t kept = 0;
        for (const Tracked& entry : entries()) {
            if (excess == 0 || entry.stage != Stage::over || entry.matched) {
                entries_[kept++] = entry;
                continue;
            }
            --excess;
            detail::i64& forgotten = forgotten_[static_cast<int>(entry.cue.priority)];
            if (entry.tick < source_tick_) { forgotten = detail::greater(forgotten, entry.tick); }
        }
        size_ = kept;
    }

    /// Null if it is full.
    constexpr Tracked* track(const detail::CueRow& cue, detail::i64 tick, const detail::CueSource& source) {
        if (size_ == Room) { return nullptr; }
        entries_[size_] = {};
        see(entries_[size_], cue, tick, source);
        return &entries_[size_++];
    }

    PresenterSettings settings_;
    PresenterCounts counts_;
    Tracked entries_[Room];
    std::uint32_t chains_[Room + 1] = {};
    std::uint32_t size_ = 0;
    std::uint32_t last_handle_ = 0;
    detail::StallWatch watch_;
    detail::WorldOrigin origin_;
    detail::i64 source_tick_ = -1;
    detail::i64 gone_ = 0;                                              // Cues known to have left the log.
    detail::i64 forgotten_[detail::priority_count] = {-1, -1, -1, -1};  // For each priority.
};

}  // namespace thwack
