#pragma once

// A state of any capacity, to read: how its rows become what is drawn.

#include "comfort.hpp"
#include "lights.hpp"
#include "state_data.hpp"

namespace thwack::detail {

struct Scene {
    const Settings* settings = nullptr;
    Comfort comfort;
    Instant instant;
    i64 tick = 0;
    Time now;
    Time world_now;
    int tick_rate = 60;
    Seats<const CameraRig> rigs;  ///< Those in use.
    Runs<Effect> actors;
    Rows<Effect> cameras;
    Rows<Effect> screen;
    Runs<BurstRow> bursts;
    Runs<PopupRow> popups;
    Rows<Effect> rumbles;
    Rows<CurveRow> curves;
    Rows<Light> lights = {};
    bool has_lights = false;  ///< A presenter has decided what the flash limit lets through.

    /// The moment on the cameras' clock for trauma.
    [[nodiscard]] constexpr Time trauma_now() const { return settings->trauma_clock == Clock::real ? now : world_now; }

    /// `alpha` of the way into the next tick.
    template <Capacity C>
    [[nodiscard]] static constexpr Scene of(const StateData<C>& data, Fix alpha = {}, const Comfort& wanted = {}) {
        const Counters& counters = data.gameplay.clocks.counters;
        const CosmeticData<C>& shown = data.cosmetics;
        const Instant moment{data.gameplay.clocks.next_pace(), unit_range(alpha)};
        return {.settings = &data.settings,
                .comfort = held_comfort(wanted),
                .instant = moment,
                .tick = counters.tick,
                .now = counters.now() + Duration::from_flicks(moment.part_of(moment.pace.real)),
                .world_now = counters.world_now() + Duration::from_flicks(moment.part_of(moment.pace.world())),
                .tick_rate = counters.tick_rate,
                .rigs = in_use<const CameraRig>({shown.rigs, shown.cameras}, data.settings),
                .actors = Runs<Effect>::of(shown.actor_effects.rows()),
                .cameras = shown.camera_effects.rows(),
                .screen = shown.screen_effects.rows(),
                .bursts = Runs<BurstRow>::of(shown.bursts.rows()),
                .popups = Runs<PopupRow>::of(shown.popups.rows()),
                .rumbles = shown.rumbles.rows(),
                .curves = shown.curves.rows()};
    }
};

/// Adds each row that shows to `blend`, through its channel's reader. False if none does.
template <class B = Bundle>
THWACK_DETAIL_INLINE bool read_rows(const Runs<Effect>& rows, const Scene& scene, Blend& blend) {
    bool shows = false;
    for (Runs<Effect> left = rows; !left.empty();) {
        for (const Effect& row : left.take_stretch()) {
            const i64 age = scene.instant.age(row.life, row.clock);
            if (!row.life.shows(age) || row.life.is_silent()) { continue; }
            shows = shows || !is_parameter(row);
            // Every row has a reader: `play` gives it its channel, and `load` refuses one that has none.
            effect_readers<B>.by_slot[row.channel]({row, age, level_of(row, age, scene.curves)}, blend);
        }
    }
    return shows;
}

/// The same as one shared function, for what is read once in a frame.
THWACK_DETAIL_LAZY THWACK_DETAIL_SHARED void read_effects(const Runs<Effect>& rows, const Scene& scene, Blend& blend) {
    read_rows(rows, scene, blend);
}

/// For `Settings::whole_pixels`.
THWACK_DETAIL_SHARED Vec3 in_whole_pixels(Vec3 offset, Fix pixel) {
    for (int i = 0; i < 3; ++i) { axis(offset, i) = pixel * round_div(axis(offset, i).raw(), pixel.raw()); }
    return offset;
}

/// One layer of the owner of `rows`, under the flash limit.
THWACK_DETAIL_LAZY constexpr Color limited_color(const Scene& scene, const Runs<Effect>& rows, Id owner, Layer layer) {
    return scene.has_lights ? shown_color(scene.lights, {owner, layer})
                            : calm_color(rows, layer, scene.instant, scene.tick_rate);
}

THWACK_DETAIL_LAZY constexpr CameraView camera_view(const Scene& scene, int camera) {
    const Settings& settings = *scene.settings;
    if (!scene.rigs.has(camera)) { return {}; }
    const CameraRig& rig = scene.rigs[camera];
    Blend blend;
    blend.trauma.added = rig.trauma.at(scene.trauma_now(), settings.trauma.decay);
    read_effects({rows_of(scene.cameras, camera)}, scene, blend);
    TraumaSettings trauma = settings.trauma;
    if (is_z_up(settings)) { trauma.max_offset = upright(trauma.max_offset); }
    shake_by_trauma(blend.trauma.total(), trauma, settings.seed, camera_noise(camera), scene.trauma_now(), blend);

    const Comfort& comfort = scene.comfort;
    const auto in_units = [&](Vec3 pixels) { return scaled(scaled(pixels, comfort.shake), settings.pixel); };
    const Vec3 own = blend.own_shake();
    const Vec3 pushed = sum_of(blend.push.total(), blend.aimed_shake(settings.space != Space::volume));
    constexpr Fix least_zoom = 0.0625_fx;
    CameraView view{.offset = in_units(sum_of(own, pushed)),
                    .rotation = scaled(blend.turn(), comfort.shake),
                    .zoom = greater(1_fx + blend.zoom.total().x * comfort.zoom, least_zoom),
                    .local_offset = in_units(is_z_up(settings) ? Vec3{own.x, own.z, own.y} : own),
                    .world_offset = in_units(pushed)};
    if (rig.lead.has_moved()) {
        const Vec3 lead = scaled(rig.lead.spring(settings.lead).value(scene.world_now), comfort.motion);
        view.offset = sum_of(view.offset, lead);
        view.world_offset = sum_of(view.world_offset, lead);
    }
    if (settings.whole_pixels) {
        view.local_offset = in_whole_pixels(view.local_offset, settings.pixel);
        view.offset = in_whole_pixels(view.offset, settings.pixel);
        view.world_offset = view.offset - in_whole_pixels(in_units(own), settings.pixel);
    }
    return view;
}

/// Fills in `view`, which must be at rest, through a `blend` that is clear. False if nothing plays on the actor.
THWACK_DETAIL_LAZY THWACK_DETAIL_SHARED bool read_actor(const Scene& scene, Id actor, const Runs<Effect>& rows,
                                                        Blend& blend, ActorView& view) {
    const Settings& settings = *scene.settings;
    const bool shows = read_rows(rows, scene, blend);
    if (!shows && !scene.comfort.limit_flashes) { return false; }
    if (blend.trauma.added != Fix{}) {
        const bool is_own_time = settings.trauma_clock == Clock::actor && blend.trauma_time >= 0;
        const Time now = is_own_time ? Time{} + Duration::from_flicks(blend.trauma_time) : scene.trauma_now();
        shake_by_trauma(blend.trauma.total(), settings.trauma, settings.seed, actor.value, now, blend);
    }

    const Comfort& comfort = scene.comfort;
    if (blend.has_rare_shakes) {
        view.offset = sum_of(blend.own_shake(), blend.aimed_shake(true));
    } else if (blend.shake.used()) {
        blend.shake.add_to(view.offset);
    }
    if (comfort.shake != 1_fx) { view.offset = scaled(view.offset, comfort.shake); }
    if (blend.push.used()) { blend.push.add_to(view.offset); }
    if (settings.pixel != 1_fx) { view.offset = scaled(view.offset, settings.pixel); }
    if (settings.whole_pixels) { view.offset = in_whole_pixels(view.offset, settings.pixel); }
    if (blend.wobble.used() || blend.has_rare_shakes) { view.rotation = scaled(blend.turn(), comfort.shake); }
    if (blend.squash != Fix{}) {
        const Stretch stretch = stretch_along(blend.squash_axis, blend.squash, settings.space);
        view.scale = stretch.diagonal;
        view.shear = stretch.shear;
    }
    if (blend.scale.used()) {
        const Vec3 factor = sum_of(ones, blend.scale.total());
        for (int i = 0; i < 3; ++i) { axis(view.scale, i) *= greater(axis(factor, i), Fix{}); }
    }
    view.flash = blend.flash.color();
    view.visible = !blend.hidden;
    Color behind = blend.behind.color();
    if (comfort.limit_flashes) {
        view.flash = limited_color(scene, rows, actor, Layer::tint);
        behind = limited_color(scene, rows, actor, Layer::cover);
        view.visible = behind != blinked_out;
        if (!view.visible) { behind = {}; }
    }
    if (behind.a != 0) { view.opacity = 1_fx - opacity_of(behind); }
    if (comfort.flash != 1_fx) {
        view.flash = faded(view.flash, comfort.flash);
        view.visible = view.visible || comfort.flash == Fix{};
    }
    if (blend.trail.opacity > Fix{}) {
        const Fix opacity = unit_range(blend.trail.opacity * comfort.motion);
        if (opacity > Fix{}) { view.trail = {blend.trail.count, scaled(blend.trail.step, settings.pixel), opacity}; }
    }
    return shows || view.flash.a != 0 || !view.visible || behind.a != 0;
}

THWACK_DETAIL_LAZY constexpr ActorView actor_view(const Scene& scene, Id actor) {
    ActorView view;
    const Runs<Effect> rows = scene.actors.on(actor);
    if (!rows.empty() || scene.comfort.limit_flashes) {
        Blend blend;
        read_actor(scene, actor, rows, blend, view);
    }
    return view;
}

/// A walk over the actors that have something playing. Under the flash limit, one may show a colour with no row.
struct ActorWalk {
    Runs<Effect> rows;
    Rows<Light> lights;
    Id id = {};
    ActorView view = {};
    Blend blend = {};
};

/// False at the end.
THWACK_DETAIL_LAZY constexpr bool next_actor(const Scene& scene, ActorWalk& walk) {
    const auto has_light = [&walk] { return !walk.lights.empty() && !walk.lights.first->is_on_screen(); };
    while (!walk.rows.empty() || has_light()) {
        walk.id = walk.rows.empty() ? walk.lights.first->owner : walk.rows.next_owner();
        while (has_light() && walk.lights.first->owner <= walk.id) { walk.id = walk.lights.first++->owner; }
        walk.view = {};
        walk.blend.clear_for_actor();
        if (read_actor(scene, walk.id, walk.rows.take(walk.id), walk.blend, walk.view)) { return true; }
    }
    return false;
}

/// Those for everyone, and then its own. The screen of `everyone` shows all of them.
constexpr Runs<Effect> rows_on_screen(Rows<Effect> rows, Id screen) {
    if (screen == screen_of(everyone)) { return {rows}; }
    return {leading_rows_of(rows, screen_of(everyone)), rows_of(rows, screen)};
}

THWACK_DETAIL_LAZY constexpr ScreenView screen_view(const Scene& scene, int camera) {
    if (camera != everyone && !scene.rigs.has(camera)) { return {}; }
    Blend blend;
    const Runs<Effect> rows = rows_on_screen(scene.screen, screen_of(camera));
    read_effects(rows, scene, blend);
    const auto color = [&](Layer layer) {
        return scene.comfort.limit_flashes ? limited_color(scene, rows, screen_of(camera), layer)
                                           : color_of(blend, layer);
    };
    const auto calmed = [&scene](const Streak& streak) {
        const Fix amount = unit_range(streak.amount * scene.comfort.motion);
        return amount > Fix{} ? Streak{amount, streak.direction} : Streak{};
    };
    return {faded(color(Layer::flash), scene.comfort.flash), faded(color(Layer::vignette), scene.comfort.flash),
            color(Layer::fade), calmed(blend.speed_lines), calmed(blend.motion_blur)};
}

/// Over every play, or with an actor over those on it.
THWACK_DETAIL_LAZY constexpr Fix parameter(const Scene& scene, Id id, OptionalId actor) {
    return parameter_in(actor.given ? scene.actors.on(actor.id()) : scene.actors, id, actor.given, scene.instant,
                        scene.curves);
}

constexpr bool are_spent(const auto& rows) {
    for (const auto& row : rows) {
        if (!row.life.is_spent()) { return false; }
    }
    return true;
}

/// Whether nothing that is seen or felt is playing or waiting to.
THWACK_DETAIL_LAZY constexpr bool is_still(const Scene& scene) {
    bool still = are_spent(scene.actors) && are_spent(scene.cameras) && are_spent(scene.screen) &&
                 are_spent(scene.bursts) && are_spent(scene.popups) && are_spent(scene.rumbles);
    for (const CameraRig& rig : scene.rigs) {
        still = still && rig.trauma.at(scene.trauma_now(), scene.settings->trauma.decay) == Fix{} &&
                rig.lead.idle(scene.world_now, scene.settings->lead);
    }
    return still;
}

}  // namespace thwack::detail
