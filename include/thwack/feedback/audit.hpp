#pragma once

// Checks a bundle or a sequence against the usual rules of game feel.

#include "compose.hpp"
#include "sequence.hpp"
#include "unseen.hpp"

namespace thwack {

/// A rule of game feel that a bundle breaks.
enum class Fault : std::uint8_t {
    late_onset,         ///< Nothing begins within 100 ms, or 200 ms if it is `heavy`, and it is not `telegraphed`.
    silent,             ///< Nothing responds, or a channel or a repeat that is filled in does nothing.
    missing_sense,      ///< It lacks the sight, sound, rumble or camera that its `Role` asks for.
    over_juiced,        ///< More than eight kinds of visual at once, or shake or hit-pause on a `routine` action.
    uniform_intensity,  ///< A tier is no stronger than one below it, on a channel that they share.
    feedback_lie,       ///< A `miss` has a hit-pause or a hit flash.
    never_rests,        ///< A channel or a repeat has no end, and the bundle is not `sustained`.
};

/// One fault, where it is and how to mend it. The texts that `audit` gives are literals.
struct Finding {
    Fault fault = {};          ///< The rule that is broken.
    const char* channel = "";  ///< The bundle's field, or "" for the whole bundle.
    const char* advice = "";   ///< What to change.
    const char* tier = "";     ///< "low", "middle" or "high" in tiers, and "beats[0]" and so on in a sequence.
};

/// What an audit found. It holds the first 64, and counts the rest.
class [[nodiscard]] Findings {
public:
    /// True when the audit passed.
    [[nodiscard]] constexpr bool empty() const { return count_ == 0; }
    /// Of all that were found, even past the 64 that it holds.
    [[nodiscard]] constexpr int count() const { return count_; }
    ///@{
    /// Over those that it holds, in the order in which they were found.
    [[nodiscard]] constexpr const Finding* begin() const { return list_; }
    [[nodiscard]] constexpr const Finding* end() const { return list_ + detail::lesser(count_, room); }
    ///@}
    /// It looks only among those that it holds.
    [[nodiscard]] constexpr bool has(Fault fault) const {
        bool found = false;
        for (const Finding& finding : *this) { found = found || finding.fault == fault; }
        return found;
    }

    /// For a studio's own rules too.
    constexpr void add(const Finding& finding) {
        if (count_ < room) { list_[count_] = finding; }
        ++count_;
    }

private:
    static constexpr int room = 64;

    Finding list_[room];
    int count_ = 0;
};

namespace detail {

constexpr const char* names_of(Tag<Fault> /*unused*/) {
    return "late_onset silent missing_sense over_juiced uniform_intensity feedback_lie never_rests";
}

/// A channel that is on, as far as an audit cares.
struct Audited {
    ChannelLine line = {};
    const char* part = "";  ///< Its tier or its beat.
    bool is_in_miss = false;
    Duration begins = {};
    Duration length = {};
    Duration every = {};  ///< Zero if it plays once.
    Duration span = {};   ///< From its first round to its last.

    [[nodiscard]] constexpr bool shows_at(Duration time) const {
        i64 age = time.flicks() - begins.flicks();
        if (age < 0) { return false; }
        if (every.flicks() > 0) { age -= lesser(age - age % every.flicks(), span.flicks()); }
        return age <= length.flicks();
    }
    [[nodiscard]] constexpr u64 visual_kind() const {
        return is_visual(line.response) ? u64{1} << static_cast<int>(line.response) : 0;
    }
};

/// Judges up to `Bundles` bundles as one response.
template <unsigned Bundles>
class Auditor {
public:
    /// `whole` names it in the findings that concern no one bundle.
    constexpr Auditor(const char* whole, Findings& findings) : whole_{whole}, findings_{findings} {}

    constexpr void add(const Bundle& bundle, const char* part, Duration delay = {}) {
        const Repeat& repeat = bundle.repeat;
        const Repeats kind = kind_of(repeat);
        const unsigned first = count_;
        each_channel(bundle, [&](const auto& channel, const ChannelLine& line) {
            const char* const advice = why_unseen(channel);
            this->report(advice != nullptr, Fault::silent, line.name, advice, part);
            if (!is_on(channel) || advice != nullptr) { return; }
            channels_[count_++] = {line, part, bundle.intent.miss, delay + greater(channel.delay, Duration{}),
                                   time_of(channel)};
        });
        const bool is_filled_in = repeat.count != 0 || repeat.scatter != Vec3{} || repeat.strength_jitter != Fix{};
        report(is_filled_in && (repeat.every <= Duration{} || repeat.every == endless), Fault::silent, "repeat",
               "it plays only once: set repeat.every to the time between rounds", part);
        if (count_ == first) { return; }

        for (unsigned i = first; i < count_; ++i) {
            Audited& channel = channels_[i];
            if (kind != Repeats::no && channel.length != endless) {
                channel.every = repeat.every;
                channel.span = span_of(repeat);
            }
            if (i == 0 || channel.begins < channels_[earliest_].begins) {
                earliest_ = i;
                intent_.heavy = bundle.intent.heavy;
                intent_.telegraphed = bundle.intent.telegraphed;
            }
        }
        intent_.role = greater(intent_.role, bundle.intent.role);
        intent_.sustained = intent_.sustained || bundle.intent.sustained;
        if (kind == Repeats::until_stopped) { endless_parts_[endless_count_++] = part; }
    }

    constexpr void run() {
        if (count_ == 0) {
            report(true, Fault::silent, "", "nothing responds: add a sound or something to see", whole_);
            return;
        }
        onset();
        senses();
        excess();
        if (!intent_.sustained) { rest(); }
    }

private:
    [[nodiscard]] constexpr Rows<Audited> channels() const { return {channels_, channels_ + count_}; }

    [[nodiscard]] constexpr bool any(auto matches) const {
        bool found = false;
        for (const Audited& channel : channels()) { found = found || matches(channel.line); }
        return found;
    }
    [[nodiscard]] constexpr bool has(Response response) const {
        return any([response](const ChannelLine& line) { return line.response == response; });
    }

    /// Whether more than eight kinds of visual response overlap. The most is reached as a round of one begins.
    [[nodiscard]] constexpr bool is_crowded() const {
        constexpr int most_rounds = 32;  // So that it can be worked out at compile time.
        const auto is_many = [](u64 kinds) {
            for (int i = 0; i < 8 && kinds != 0; ++i) { kinds &= kinds - 1; }
            return kinds != 0;
        };
        u64 all = 0;
        Duration settled;  // After this, only what has no end plays.
        for (const Audited& channel : channels()) {
            all |= channel.visual_kind();
            settled = greater(settled, channel.begins + (channel.length == endless ? Duration{} : channel.length) +
                                           (channel.span == endless ? Duration{} : channel.span));
        }
        if (!is_many(all)) { return false; }
        for (const Audited& beginning : channels()) {
            if (beginning.visual_kind() == 0) { continue; }
            const Duration last = lesser(beginning.begins + beginning.span, settled + beginning.every);
            for (int round = 0; round < (beginning.every > Duration{} ? most_rounds : 1); ++round) {
                const Duration time = beginning.begins + beginning.every * round;
                if (time > last) { break; }
                u64 kinds = 0;
                for (const Audited& other : channels()) { kinds |= other.shows_at(time) ? other.visual_kind() : 0; }
                if (is_many(kinds)) { return true; }
            }
        }
        return false;
    }

    constexpr void report(bool found, Fault fault, const char* channel, const char* advice, const char* part) {
        if (found) { findings_.add({fault, channel, advice, part}); }
    }

    constexpr void onset() {
        if (intent_.telegraphed) { return; }
        const Audited& first = channels_[earliest_];
        report(first.begins > 200_ms, Fault::late_onset, first.line.name,
               "nothing begins within 200 ms: shorten this delay, or set intent.telegraphed", first.part);
        report(first.begins > 100_ms && first.begins <= 200_ms && !intent_.heavy, Fault::late_onset, first.line.name,
               "nothing begins within 100 ms: shorten this delay, or set intent.heavy", first.part);
    }

    constexpr void senses() {
        const auto needs = [this](Role from, bool is_there, const char* channel, const char* advice) {
            this->report(intent_.role >= from && !is_there, Fault::missing_sense, channel, advice, whole_);
        };
        needs(Role::significant, any([](const ChannelLine& line) { return is_visual(line.response); }), "flash",
              "there is nothing to see with the sound off: add a flash, a burst or a pop");
        needs(Role::significant, has(Response::sound), "sounds", "there is nothing to hear: add a sound");
        needs(Role::core, has(Response::rumble), "rumble", "a core action should be felt: add rumble");
        needs(Role::big, any([](const ChannelLine& line) { return line.owner == Owner::cameras; }), "shake",
              "a big action should move the camera: add a shake, a kick or a zoom");
    }

    constexpr void excess() {
        report(is_crowded(), Fault::over_juiced, "",
               "more than eight kinds of visual play at once: remove or delay some", whole_);
        for (const Audited& channel : channels()) {
            const Unfit unfit = channel.line.unfit;
            const bool not_routine = unfit == Unfit::in_routine || unfit == Unfit::in_routine_or_miss;
            const bool not_miss = unfit == Unfit::in_miss || unfit == Unfit::in_routine_or_miss;
            report(not_routine && intent_.role == Role::routine, Fault::over_juiced, channel.line.name,
                   "too much for a routine action: remove it, or raise intent.role", channel.part);
            report(not_miss && channel.is_in_miss, Fault::feedback_lie, channel.line.name,
                   "it says that something was hit: remove it from a miss", channel.part);
        }
    }

    constexpr void rest() {
        for (const Audited& channel : channels()) {
            report(channel.begins + channel.length == endless, Fault::never_rests, channel.line.name,
                   "it never ends: give it a duration or damping above 0, or set intent.sustained if the game stops it",
                   channel.part);
        }
        for (unsigned i = 0; i < endless_count_; ++i) {
            report(true, Fault::never_rests, "repeat",
                   "it never ends: give it a count, or set intent.sustained if the game stops it", endless_parts_[i]);
        }
    }

    Intent intent_ = {.role = Role::routine};  // Of the whole.
    const char* whole_;
    Findings& findings_;
    Audited channels_[Bundles * channel_totals<Bundle>.layers];
    unsigned count_ = 0;
    unsigned earliest_ = 0;
    const char* endless_parts_[Bundles] = {};  // Those that repeat until they are stopped.
    unsigned endless_count_ = 0;
};

THWACK_DETAIL_LAZY constexpr void audit_alone(const Bundle& bundle, const char* tier, Findings& findings) {
    Auditor<1> auditor{tier, findings};
    auditor.add(bundle, tier);
    auditor.run();
}

/// Layers are paired by their ids if they have them, as sounds do, and else by place.
template <Channel T>
constexpr bool are_paired(const T& below, const T& above, bool same_place) {
    if constexpr (requires { below.id; }) {
        return below.id.value == above.id.value;
    } else {
        return same_place;
    }
}

/// Reports each channel that the tiers share and on which `upper` is not the stronger.
THWACK_DETAIL_LAZY constexpr void compare_tiers(const Bundle& lower, const Bundle& upper, const char* tier,
                                                Findings& findings) {
    const auto compare = [&]<Channel T>(const char* name, const T& below, const T& above) {
        if (!is_on(below) || !is_on(above)) { return; }
        if (size_of(below) > size_of(above) || impact_of(below) > impact_of(above)) {
            findings.add(
                {Fault::uniform_intensity, name, "weaker than the tier below: make it larger or longer", tier});
        } else if (impact_of(below) == impact_of(above)) {
            findings.add(
                {Fault::uniform_intensity, name, "the same as the tier below: make it larger or longer", tier});
        }
    };
    channel_table<Bundle>([&]<class T>(T Bundle::* member, const auto& /*recipe*/, const ChannelLine& line) {
        const T& below = lower.*member;
        const T& above = upper.*member;
        if constexpr (!std::is_array_v<T>) {
            compare(line.name, below, above);
        } else {
            for (std::size_t i = 0; i < std::extent_v<T>; ++i) {
                for (std::size_t j = 0; j < std::extent_v<T>; ++j) {
                    if (are_paired(below[i], above[j], i == j)) { compare(line.name, below[i], above[j]); }
                }
            }
        }
    });
}

}  // namespace detail

/// Checks a bundle against its intent. `static_assert(audit(bundle).empty())` works.
THWACK_DETAIL_LAZY constexpr Findings audit(const Bundle& bundle) {
    Findings findings;
    detail::audit_alone(bundle, "", findings);
    return findings;
}

/// Checks each tier, and that each is stronger than those below on every channel that they share.
THWACK_DETAIL_LAZY constexpr Findings audit(const Tiers& tiers) {
    Findings findings;
    detail::audit_alone(tiers.low, "low", findings);
    detail::audit_alone(tiers.middle, "middle", findings);
    detail::audit_alone(tiers.high, "high", findings);
    detail::compare_tiers(tiers.low, tiers.middle, "middle", findings);
    detail::compare_tiers(combine(tiers.middle, tiers.low), tiers.high, "high", findings);
    return findings;
}

/// Checks a sequence as one response. Its role is the highest of its beats', it is `sustained` if any is, and the beat
/// that begins first says how late that may be. A beat with no strength counts as switched off.
template <class Lazy = void>
constexpr Findings audit(const Sequence& sequence) {
    constexpr const char* names[] = {"beats[0]", "beats[1]", "beats[2]", "beats[3]", "beats[4]", "beats[5]"};
    constexpr unsigned count = std::extent_v<decltype(detail::Later<Sequence, Lazy>::beats)>;
    static_assert(std::extent_v<decltype(names)> == count);
    Findings findings;
    detail::Auditor<count> auditor{"", findings};
    for (unsigned i = 0; i < count; ++i) {
        const Beat& beat = sequence.beats[i];
        if (beat.strength > Fix{}) { auditor.add(beat.bundle, names[i], detail::greater(beat.delay, Duration{})); }
    }
    auditor.run();
    return findings;
}

}  // namespace thwack
