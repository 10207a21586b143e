#pragma once

// The constants of a leading camera's spring, which take several times longer to work out than to read.

#include "camera.hpp"

namespace thwack::detail {

struct LeadCurve {
    /// It follows from the lead and the settings, so checksums and saves skip it, and `load` works it out again.
    static constexpr bool bookkeeping = true;
    static constexpr bool is_derived = true;

    Oscillator oscillator = {};
    i64 settles = 0;  ///< Flicks from the lead's start.
    Weights weights[3] = {{0, 0, 0}, {0, 0, 0}, {0, 0, 0}};
    Padding<4> unused = {};

    THWACK_DETAIL_LAZY [[nodiscard]] THWACK_DETAIL_SHARED static LeadCurve of(const Lead& lead,
                                                                              const LeadSettings& settings) {
        if (!lead.has_moved()) { return {}; }
        LeadCurve curve{Oscillator{settings.spring}};
        for (int i = 0; i < 3; ++i) {
            const i64 offset = i64{axis(lead.from, i).raw()} - axis(lead.target, i).raw();
            const i64 speed = axis(lead.speed, i).raw();
            curve.weights[i] = curve.oscillator.position(offset, speed);
            const Duration length = curve.oscillator.settles_within(
                curve.weights[i], curve.oscillator.velocity(offset, speed), settings.spring.tolerance);
            curve.settles = greater(curve.settles, length.flicks());
        }
        return curve;
    }

    /// The same as the value of the lead's spring.
    THWACK_DETAIL_LAZY [[nodiscard]] constexpr Vec3 value(const Lead& lead, Time now) const {
        const i64 age = greater<i64>((now - lead.start).flicks(), 0);
        if (age == 0 || age >= settles) { return age >= settles ? lead.target : lead.from; }
        const Modes modes = oscillator.modes(static_cast<u64>(age));
        const auto part = [&](int i) { return Fix::from_raw(axis(lead.target, i).raw() + weights[i].of(modes)); };
        return {part(0), part(1), part(2)};
    }

    THWACK_DETAIL_FIELDS(LeadCurve, oscillator, settles, weights, unused);
};

/// After any change to the leads or their spring. There is a row for each camera up to the last that leads, or none in
/// a state with no room for them.
THWACK_DETAIL_LAZY THWACK_DETAIL_SHARED void chart_leads(const TableRef<LeadCurve>& curves, Seats<CameraRig> rigs,
                                                         const LeadSettings& settings) {
    curves.clear();
    for (u32 camera = 0; camera < curves.capacity(); ++camera) {
        const Lead& lead = rigs[static_cast<int>(camera)].lead;
        if (lead.has_moved()) { curves.reach(camera) = LeadCurve::of(lead, settings); }
    }
}

}  // namespace thwack::detail
