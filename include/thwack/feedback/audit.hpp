#pragma once

#include "compose.hpp"

namespace thwack {

enum class Fault : std::uint8_t {
    late_onset,
    silent,
    missing_sense,
    over_juiced,
    uniform_intensity,
    feedback_lie,
    never_rests,
};

struct Finding {
    Fault fault = {};
    const char* channel = "";  ///< The bundle's field, or "" for the whole bundle.
    const char* advice = "";   ///< What to change.
    const char* tier = "";     ///< "low", "middle" or "high" when tiers are audited.
};

/// What an audit found. It holds the first 64, and counts the rest.
class [[nodiscard]] Findings {
public:
    [[nodiscard]] constexpr bool empty() const { return count_ == 0; }
    [[nodiscard]] constexpr int count() const { return count_; }
    [[nodiscard]] constexpr const Finding* begin() const { return list_; }
    [[nodiscard]] constexpr const Finding* end() const { return list_ + detail::lesser(count_, room); }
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

template <Channel T>
constexpr bool is_on(const T& channel) {
    return size_of(channel) != Fix{} && channel.chance > Fix{};
}
template <Channel T, std::size_t N>
constexpr bool is_on(const T (&layers)[N]) {
    bool found = false;
    for (const T& layer : layers) { found = found || is_on(layer); }
    return found;
}

/// From the start of the event to the end of the channel.
template <Channel T>
constexpr Duration end_of(const T& channel) {
    if constexpr (std::same_as<T, Sound>) {
        return channel.delay + channel.loop;
    } else if constexpr (std::same_as<T, Bounce>) {
        return channel.delay + bounce_length(channel.amount, channel.spring);
    } else if constexpr (std::same_as<T, Trauma>) {
        return channel.delay;
    } else {
        return channel.delay + channel.duration;
    }
}

/// The most kinds of visual response that overlap.
THWACK_DETAIL_LAZY constexpr int visuals_at_once(const Bundle& b) {
    const auto count_at = [&b](Duration at) {
        const auto shows = [at](const auto& channel) {
            return is_on(channel) && channel.delay <= at && at <= end_of(channel);
        };
        const auto kind = [&shows](const auto&... channels) { return (shows(channels) || ...) ? 1 : 0; };
        return kind(b.shake, b.trauma, b.shudder) + kind(b.kick, b.punch, b.dip) + kind(b.zoom, b.pull) +
               kind(b.flash) + kind(b.knockback, b.recoil, b.wind_up, b.follow_through, b.magnet) +
               kind(b.pop, b.bounce, b.squash, b.stretch) + kind(b.blink) + kind(b.afterimages) +
               kind(b.screen_flash, b.vignette, b.fade) + kind(b.speed_lines, b.motion_blur) +
               kind(b.bursts[0], b.bursts[1], b.bursts[2]) + kind(b.popup);
    };
    int most = 0;
    Duration last = -endless;
    each_channel(b, [&](const char* /*name*/, const auto& channel) {
        if (channel.delay != last && is_on(channel)) {
            last = channel.delay;
            most = greater(most, count_at(last));
        }
    });
    return most;
}

THWACK_DETAIL_LAZY class Auditor {
public:
    constexpr Auditor(const Bundle& bundle, const char* tier, Findings& findings)
        : b_{bundle}, tier_{tier}, findings_{findings} {}

    constexpr void run() {
        if (!onset()) {
            report(true, Fault::silent, "", "nothing responds: add a sound or something to see");
            return;
        }
        senses();
        excess();
        each_channel(b_, [this](const char* name, const auto& channel) {
            report(
                !b_.intent.sustained && is_on(channel) && end_of(channel) == endless, Fault::never_rests, name,
                "it never ends: give it a duration or damping above 0, or set intent.sustained if the game stops it");
        });
    }

private:
    constexpr void report(bool found, Fault fault, const char* channel, const char* advice) {
        if (found) { findings_.add({fault, channel, advice, tier_}); }
    }

    /// False when nothing is on.
    constexpr bool onset() {
        const char* first = nullptr;
        Duration delay = endless;
        each_channel(b_, [&](const char* name, const auto& channel) {
            if (is_on(channel) && (first == nullptr || channel.delay < delay)) {
                first = name;
                delay = channel.delay;
            }
        });
        if (first == nullptr) { return false; }
        if (b_.intent.telegraphed) { return true; }
        report(delay > 200_ms, Fault::late_onset, first,
               "nothing begins within 200 ms: shorten this delay, or set intent.telegraphed");
        report(delay > 100_ms && delay <= 200_ms && !b_.intent.heavy, Fault::late_onset, first,
               "nothing begins within 100 ms: shorten this delay, or set intent.heavy");
        return true;
    }

    constexpr void senses() {
        const Role role = b_.intent.role;
        const bool camera = is_on(b_.shake) || is_on(b_.trauma) || is_on(b_.kick) || is_on(b_.punch) || is_on(b_.dip) ||
                            is_on(b_.zoom) || is_on(b_.pull);
        report(role >= Role::significant && visuals_at_once(b_) == 0, Fault::missing_sense, "flash",
               "there is nothing to see with the sound off: add a flash, a burst or a pop");
        report(role >= Role::significant && !is_on(b_.sounds), Fault::missing_sense, "sounds",
               "there is nothing to hear: add a sound");
        report(role >= Role::core && !is_on(b_.rumble), Fault::missing_sense, "rumble",
               "a core action should be felt: add rumble");
        report(role >= Role::big && !camera, Fault::missing_sense, "shake",
               "a big action should move the camera: add a shake, a kick or a zoom");
    }

    constexpr void excess() {
        report(visuals_at_once(b_) > 8, Fault::over_juiced, "",
               "more than eight kinds of visual play at once: remove or delay some");
        const auto forbid = [this](const auto& channel, const char* name, bool if_routine, bool if_miss) {
            report(is_on(channel) && if_routine && b_.intent.role == Role::routine, Fault::over_juiced, name,
                   "too much for a routine action: remove it, or raise intent.role");
            report(is_on(channel) && if_miss && b_.intent.miss, Fault::feedback_lie, name,
                   "it says that something was hit: remove it from a miss");
        };
        forbid(b_.hit_pause, "hit_pause", true, true);
        forbid(b_.source_pause, "source_pause", true, true);
        forbid(b_.target_pause, "target_pause", true, true);
        forbid(b_.shake, "shake", true, false);
        forbid(b_.trauma, "trauma", true, false);
        forbid(b_.flash, "flash", false, true);
    }

    const Bundle& b_;
    const char* tier_;
    Findings& findings_;
};

/// Reports each channel that the tiers share and on which `upper` is not the stronger. Sounds are
/// paired by id, and bursts by place.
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
    Bundle::fields([&]<class T>(const char* name, T Bundle::* member) {
        if constexpr (Channel<T>) { compare(name, lower.*member, upper.*member); }
    });
    for (std::size_t i = 0; i < std::extent_v<decltype(lower.bursts)>; ++i) {
        compare("bursts", lower.bursts[i], upper.bursts[i]);
    }
    for (const Sound& below : lower.sounds) {
        for (const Sound& above : upper.sounds) {
            if (below.id.value == above.id.value) { compare("sounds", below, above); }
        }
    }
}

}  // namespace detail

/// Checks a bundle against its intent. `static_assert(audit(bundle).empty())` works.
THWACK_DETAIL_LAZY constexpr Findings audit(const Bundle& bundle) {
    Findings findings;
    detail::Auditor<>{bundle, "", findings}.run();
    return findings;
}

/// Checks each tier, and that each is stronger than those below on every channel that they share.
THWACK_DETAIL_LAZY constexpr Findings audit(const Tiers& tiers) {
    Findings findings;
    detail::Auditor<>{tiers.low, "low", findings}.run();
    detail::Auditor<>{tiers.middle, "middle", findings}.run();
    detail::Auditor<>{tiers.high, "high", findings}.run();
    detail::compare_tiers(tiers.low, tiers.middle, "middle", findings);
    detail::compare_tiers(combine(tiers.middle, tiers.low), tiers.high, "high", findings);
    return findings;
}

}  // namespace thwack
