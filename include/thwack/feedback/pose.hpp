#pragma once

#include "comfort.hpp"
#include "state_data.hpp"

namespace thwack {

struct CameraView {
    Vec3 offset = {};    ///< Add to the camera's position, in the game's units.
    Vec3 rotation = {};  ///< Radians. z is roll.
    Fix zoom = 1_fx;     ///< Above 1 is closer.

    friend constexpr bool operator==(const CameraView&, const CameraView&) = default;
    static constexpr void fields(auto&& field) {
        field("offset", &CameraView::offset);
        field("rotation", &CameraView::rotation);
        field("zoom", &CameraView::zoom);
    }
};

/// Copy `i`, from 1 to `count`, lies at `step * i` from the actor, and is fainter the further it is.
struct Trail {
    int count = 0;
    Vec3 step = {};    ///< In the game's units.
    Fix opacity = {};  ///< Of the nearest copy, 0 to 1.

    friend constexpr bool operator==(const Trail&, const Trail&) = default;
    static constexpr void fields(auto&& field) {
        field("count", &Trail::count);
        field("step", &Trail::step);
        field("opacity", &Trail::opacity);
    }
};

struct ActorView {
    Vec3 offset = {};  ///< Add to the sprite's position, in the game's units.
    Vec3 scale = {1_fx, 1_fx, 1_fx};
    Color flash = {};
    Vec3 rotation = {};  ///< Radians.
    Vec3 shear = {};     ///< The xy, xz and yz terms of a squash that lies along no axis.
    Trail trail = {};
    bool visible = true;

    /// A point of the sprite, given from its pivot, after scale and shear.
    [[nodiscard]] constexpr Vec3 deformed(Vec3 point) const {
        return {dot({scale.x, shear.x, shear.y}, point), dot({shear.x, scale.y, shear.z}, point),
                dot({shear.y, shear.z, scale.z}, point)};
    }

    friend constexpr bool operator==(const ActorView&, const ActorView&) = default;
    static constexpr void fields(auto&& field) {
        field("offset", &ActorView::offset);
        field("scale", &ActorView::scale);
        field("flash", &ActorView::flash);
        field("rotation", &ActorView::rotation);
        field("shear", &ActorView::shear);
        field("trail", &ActorView::trail);
        field("visible", &ActorView::visible);
    }
};

struct Streak {
    Fix amount = {};      ///< 0 to 1.
    Vec3 direction = {};  ///< Length 1, or zero for outwards from the centre.

    friend constexpr bool operator==(const Streak&, const Streak&) = default;
    static constexpr void fields(auto&& field) {
        field("amount", &Streak::amount);
        field("direction", &Streak::direction);
    }
};

struct ScreenView {
    Color flash = {};
    Color vignette = {};
    Color fade = {};
    Streak speed_lines = {};
    Streak motion_blur = {};

    friend constexpr bool operator==(const ScreenView&, const ScreenView&) = default;
    static constexpr void fields(auto&& field) {
        field("flash", &ScreenView::flash);
        field("vignette", &ScreenView::vignette);
        field("fade", &ScreenView::fade);
        field("speed_lines", &ScreenView::speed_lines);
        field("motion_blur", &ScreenView::motion_blur);
    }
};

namespace detail {

/// All that turns rows into what is drawn.
struct Scene {
    const Settings* settings = nullptr;
    Instant instant;
    i64 now = 0;
    Comfort comfort;
};

/// The sum of the effects on one camera or one actor.
class Pose {
public:
    constexpr Pose(Rows<Effect> rows, const Scene& scene, u64 seed) : scene_{scene} {
        bool shaken_by_trauma = false;
        for (const Effect& row : rows) {
            const i64 age = scene.instant.age(row.life, row.clock);
            shaken_by_trauma = shaken_by_trauma || row.property == Property::trauma;
            if (row.life.shows(age)) { add(row, age, row.level(age)); }
        }
        if (shaken_by_trauma) { add_trauma(trauma_of(rows, scene.instant), seed); }
    }

    [[nodiscard]] constexpr CameraView camera() const {
        const Comfort& comfort = scene_.comfort;
        return {(shake_.total() + push_.total()) * comfort.shake * scene_.settings->pixel,
                wobble_.total() * comfort.shake, greater(1_fx + zoom_.total().x * comfort.zoom, 0.0625_fx)};
    }

    [[nodiscard]] constexpr ActorView actor() const {
        const Comfort& comfort = scene_.comfort;
        const Fix pixel = scene_.settings->pixel;
        ActorView view;
        if (shake_.used()) { view.offset = shake_.total() * comfort.shake; }
        if (push_.used()) { view.offset += push_.total(); }
        if (pixel != 1_fx) { view.offset *= pixel; }
        if (wobble_.used()) { view.rotation = wobble_.total() * comfort.shake; }
        if (squash_ != Fix{}) {
            const Stretch stretch = stretch_along(squash_axis_, squash_, scene_.settings->space);
            view.scale = stretch.diagonal;
            view.shear = stretch.shear;
        }
        if (scale_.used()) {
            const Vec3 factor = ones + scale_.total();
            for (int i = 0; i < 3; ++i) { axis(view.scale, i) *= greater(axis(factor, i), Fix{}); }
        }
        if (flash_.color().a != 0) { view.flash = faded(flash_.color(), comfort.flash); }
        if (const Fix opacity = unit_range(trail_.opacity * comfort.motion); opacity > Fix{}) {
            view.trail = {trail_.count, trail_.step * pixel, opacity};
        }
        view.visible = !hidden_ || comfort.flash == Fix{};
        return view;
    }

private:
    constexpr void add(const Effect& row, i64 age, i64 level) {
        const Vec3 reach = scale_q30(row.amount, level);
        switch (row.property) {
        case Property::shake:
        case Property::jitter: shake_.add(shaken(reach, row.property, row.seed, age, row.frequency), reach); break;
        case Property::wobble: wobble_.add(shaken(reach, row.property, row.seed, age, row.frequency), reach); break;
        case Property::push: push_.add(reach); break;
        case Property::zoom: zoom_.add(reach); break;
        case Property::pop: scale_.add(reach); break;
        case Property::bounce: scale_.add(scale_q30(reach, bounce_at(row, age))); break;
        case Property::flash: flash_.add(row.color, level, age); break;
        case Property::blink: hidden_ = hidden_ || blink_hides(row, age); break;
        case Property::squash:
            // Only the strongest applies: a blend of two would not keep the area.
            if (const Fix amount = scale_q30(row.shape, level); abs(amount) > abs(squash_)) {
                squash_ = amount;
                squash_axis_ = row.amount;
            }
            break;
        case Property::trail:
            if (const Fix opacity = scale_q30(opacity_of(row.color), level); opacity > trail_.opacity) {
                trail_ = {bounded(row.shape.to_int(), 0, most_afterimages), row.amount, opacity};
            }
            break;
        default: break;
        }
    }

    constexpr void add_trauma(Fix trauma, u64 seed) {
        const TraumaSettings& settings = scene_.settings->trauma;
        i64 size = to_q30(trauma);
        for (int power = 1; power < lesser(settings.power, 3); ++power) { size = mul_q30(size, to_q30(trauma)); }
        const u64 own = hash_of(scene_.settings->seed, seed);
        const Vec3 offset = scale_q30(settings.max_offset, size);
        const Vec3 rotation = scale_q30(settings.max_rotation, size);
        shake_.add(shaken(offset, Property::shake, own, scene_.now, settings.frequency), offset);
        wobble_.add(shaken(rotation, Property::wobble, own, scene_.now, settings.frequency), rotation);
    }

    const Scene& scene_;
    Mix shake_;
    Mix wobble_;
    Mix push_;
    Mix zoom_;
    Mix scale_;
    Fix squash_;
    Vec3 squash_axis_;
    Tint flash_;
    Trail trail_;
    bool hidden_ = false;
};

constexpr ScreenView screen_of(Rows<Effect> rows, const Scene& scene) {
    Tint flash;
    Tint vignette;
    Tint fade;
    ScreenView view;
    for (const Effect& row : rows) {
        const i64 age = scene.instant.age(row.life, row.clock);
        if (!row.life.shows(age) || (scene.comfort.limit_flashes && row.gate != Gate::within)) { continue; }
        const i64 level = row.level(age);
        const auto strengthen = [&](Streak& streak) {
            const Fix amount = unit_range(scale_q30(row.shape, level) * scene.comfort.motion);
            if (amount > streak.amount) { streak = {amount, row.amount}; }
        };
        switch (row.property) {
        case Property::flash: flash.add(row.color, level, age); break;
        case Property::vignette: vignette.add(row.color, level, age); break;
        case Property::fade: fade.add(row.color, level, age); break;
        case Property::speed_lines: strengthen(view.speed_lines); break;
        case Property::motion_blur: strengthen(view.motion_blur); break;
        default: break;
        }
    }
    view.flash = faded(flash.color(), scene.comfort.flash);
    view.vignette = faded(vignette.color(), scene.comfort.flash);
    view.fade = fade.color();
    return view;
}

}  // namespace detail
}  // namespace thwack
