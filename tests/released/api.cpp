// A program that uses each part of the C++ API, for the scripts that build it with strict flags and a compiled core.

#include <thwack/fwd.hpp>

void takes_declarations(const thwack::State& feel, const thwack::View& view, thwack::CuePresenter& cues,
                        const thwack::Bundle& bundle);

#include <thwack/thwack.hpp>

#if THWACK_VERSION < 10000 || THWACK_VERSION_MAJOR < 1 || !defined(THWACK_VERSION_MINOR) || \
    !defined(THWACK_VERSION_PATCH)
#error "a version macro is missing"
#endif

namespace tw = thwack;
using namespace tw::literals;

namespace {

constexpr void use(const auto&... /*values*/) {}

bool numbers() {
    tw::Fix x = 1.5_fx;
    use(tw::Fix{3}, tw::Fix::from_raw(98304), tw::Fix::from_double(1.5), tw::Fix::highest(), tw::Fix::lowest(), tw::pi);
    use(x.raw(), x.to_double(), x.to_float(), x.to_int(), +x, -x, x + x, x - 1_fx, x * x, x / 2_fx, x * 2, 2 * x, x / 2,
        x < 1_fx, x <=> 1_fx);
    use(sqrt(x), sin(x), cos(x), atan2(x, x), exp2(x), abs(x), floor(x), clamp(x, x, x), lerp(x, x, x));
    (((x += 1_fx) -= 1_fx) *= 2_fx) /= 2_fx;
    tw::Vec2 flat{.x = x, .y = x};
    tw::Vec3 deep{.x = x, .y = x, .z = x};
    use(flat + flat, flat - tw::Vec2{}, -flat, flat * x, x * flat, flat / x, flat += flat, deep + flat, deep - flat,
        -deep, deep * x, x * deep, deep / x);
    use((flat -= tw::Vec2{}) *= x, ((deep += deep) -= flat) *= x);
    use(length(flat), dot(deep, flat), normalized(deep), lerp(flat, flat, x));
    const tw::Color color{0xFF8800FF};
    use(color.r, color.g, color.b, color.a, color.rgba(), lerp(color, color, x));
    struct Own {
        float x, y;
    };
    struct Paint {
        float r, g, b, a;
    };
    use(tw::to_vec(tw::to<Own>(flat)), tw::to<Paint>(color));
    const tw::Id id = 7;
    const tw::OptionalId maybe = id;
    use(id.value, id < maybe, maybe.given, maybe.value);
    tw::Rng rng{42, 54};
    use(rng.next());
    use(rng.below(6));
    use(rng.between(0_fx, x), noise(1, tw::Time{}, x));
    return x == 1.5_fx;
}

bool times() {
    tw::Duration d = 80_ms + 2_s - 4_frames;
    use(tw::Duration::ms(1), tw::Duration::frames(1), tw::Duration::seconds(1), tw::Duration::from_flicks(1),
        tw::endless);
    use(d.flicks(), d.to_double(), -d, d * 2, 2 * d, d * 2_fx, d / 2, d / 1_s, d < 1_s, travel(1_fx, d));
    tw::Time later = tw::Time{} + ((d += 1_s) -= 1_s);
    use(later.since_start(), later - d, later - tw::Time{}, later < tw::Time{});
    (later += d) -= d;
    tw::FixedStep clock{tw::FixedStepSettings{.tick_rate = 60, .longest_frame = 250_ms}};
    use(clock.advance(0.0), clock.alpha(), clock.skipped());
    return clock.advance(2_frames) == 2;
}

bool motion() {
    using enum tw::Ease;
    use(linear, in_quad, out_quad, in_out_quad, in_cubic, out_cubic, in_out_cubic, in_quart, out_quart, in_out_quart,
        in_quint, out_quint, in_out_quint, in_sine, out_sine, in_out_sine, in_expo, out_expo, in_out_expo, in_circ,
        out_circ, in_out_circ, in_back, out_back, in_out_back, in_elastic, out_elastic, in_out_elastic, in_bounce,
        out_bounce, in_out_bounce, smoothstep);
    const tw::Time now;
    const tw::CubicBezier bezier{.x1 = 0_fx, .y1 = 0_fx, .x2 = 1_fx, .y2 = 1_fx};
    use(ease(out_back, 1_fx), bezier(1_fx), tw::Curve{bezier}(1_fx), tw::Yoyo::off, tw::Yoyo::flip);
    tw::Spring spring{{.frequency = 5_fx, .damping = 1_fx}};
    spring.snap(0_fx);
    spring.release(now, 1_fx);
    spring.set_target(now, 1_fx);
    spring.kick(now, 3_fx);
    use(spring.value(now), spring.velocity(now), spring.target(), spring.at_rest(now));
    use(tw::Spring2{tw::classic_bounce}, tw::Spring3{tw::SpringSettings{}, {}}, tw::BasicSpring<tw::Fix>{});
    const tw::TweenSettings<tw::Fix> settings{.from = 0_fx,
                                              .to = 90_fx,
                                              .duration = 1_s,
                                              .ease = out_quad,
                                              .delay = 0_s,
                                              .loops = tw::endless_loops,
                                              .yoyo = tw::Yoyo::rewind};
    tw::Tween<tw::Fix> tween{stagger(settings, 0, 50_ms)};
    tw::Keyframes<tw::Color, 1> keys{
        tw::KeyframeSettings<tw::Color, 1>{.from = {},
                                           .keys = {tw::Keyframe<tw::Color>{.to = {}, .duration = 1_s, .ease = bezier}},
                                           .delay = {},
                                           .loops = 1,
                                           .yoyo = {}}};
    tw::Punch<tw::Vec2> punch{tw::PunchSettings<tw::Vec2>{.amount = {}, .duration = 1_s, .swings = 3}};
    tween.start(now);
    keys.start(now);
    punch.start(now);
    tween.seek(now, 1_s);
    keys.seek(now, 1_s);
    use(tween.done(now), keys.value(now), keys.done(now), punch.value(now), punch.done(now));
    tw::InputBuffer buffer{100_ms};
    buffer.advance(1_ms);
    buffer.press(1);
    use(buffer.has(1), buffer.take(1), buffer.dropped(), tw::InputBuffer::capacity);
    buffer.clear();
    tw::CoyoteTime coyote{100_ms};
    coyote.advance(1_ms, true);
    use(coyote.open(), coyote.take(), tw::CancelWindow{.opens = {}, .closes = 1_s, .needs_hit = true}.open(1_ms, true));
    return tween.value(now) == 90_fx;
}

#define WHEN .delay = {}, .chance = 1_fx, .cooldown = {}
#define CLOCKED WHEN, .clock = tw::Clock::real
#define ENVELOPE .duration = 1_s, .rise = {}, .fall = {}
constexpr tw::Pause freeze{.duration = 3_frames, .per_amount = {}, .limit = 1_s, .scales = false, WHEN};
constexpr tw::Shake shake{.amplitude = 1_fx,
                          ENVELOPE,
                          .frequency = 9_fx,
                          .axes = {},
                          .rotation = {},
                          .style = tw::ShakeStyle::smooth,
                          CLOCKED};
constexpr tw::Push push{.distance = 1_fx, ENVELOPE, .ease = {}, CLOCKED};
constexpr tw::Pulse pulse{.amount = 1_fx, ENVELOPE, .ease = {}, CLOCKED};
constexpr tw::Flash flash{.color = 0xFFFFFFFF, ENVELOPE, .ease = {}, CLOCKED};
constexpr tw::Squash squash{.amount = 1_fx, ENVELOPE, .ease = {}, .aim = tw::Aim::up, .on = tw::Who::target, CLOCKED};
constexpr tw::Bundle everything{
    .id = 1,
    .intent =
        tw::Intent{.role = tw::Role::big, .heavy = false, .telegraphed = false, .miss = false, .sustained = false},
    .positional = true,
    .hit_pause = freeze,
    .source_pause = freeze,
    .target_pause = freeze,
    .slow_motion = tw::SlowMotion{.scale = 0.5_fx, ENVELOPE, WHEN},
    .shake = shake,
    .trauma = tw::Trauma{.amount = 1_fx, WHEN},
    .kick = push,
    .punch = push,
    .dip = push,
    .zoom = pulse,
    .pull = pulse,
    .flash = flash,
    .shudder = shake,
    .knockback = push,
    .recoil = push,
    .wind_up = push,
    .follow_through = push,
    .magnet = pulse,
    .pop = tw::Pop{.scale = {}, ENVELOPE, .ease = {}, .on = tw::Who::source, CLOCKED},
    .bounce = tw::Bounce{.amount = 1_fx, .spring = {}, .on = {}, CLOCKED},
    .squash = squash,
    .stretch = squash,
    .blink = tw::Blink{.duration = 1_s, .frequency = 1_fx, CLOCKED},
    .afterimages = tw::Afterimages{.count = 1, ENVELOPE, .ease = {}, .spacing = 1_fx, .opacity = 1_fx, CLOCKED},
    .screen_flash = flash,
    .vignette = flash,
    .fade = flash,
    .speed_lines = pulse,
    .motion_blur = pulse,
    .bursts = {tw::Burst{.count = 1,
                         .duration = 1_s,
                         .speed = {},
                         .aim = tw::Aim::forward,
                         .spread = {},
                         .gravity = {},
                         .drag = {},
                         .color = {},
                         .end_color = {},
                         .size = {},
                         .end_size = {},
                         CLOCKED}},
    .popup =
        tw::Popup{.duration = 1_s, .color = {}, .label = 1, .aim = tw::Aim::down, .gap = {}, .distance = {}, CLOCKED},
    .sounds = {tw::Sound{.id = 1,
                         .volume = 1_fx,
                         .pitch = 1_fx,
                         .pitch_jitter = {},
                         .variations = 1,
                         .above = -1_fx,
                         .climb = {},
                         .climb_steps = 1,
                         .climb_window = {},
                         .loop = {},
                         .late = tw::Late::play,
                         .confirmed_only = false,
                         CLOCKED}},
    .rumble = tw::Rumble{.low = 1_fx, .high = 1_fx, .duration = 1_s, .priority = tw::Priority::normal, CLOCKED},
};

bool bundles() {
    using namespace tw::presets;
    use(light_hit, heavy_hit, critical_hit, hits, explosion, boss_attack, boss_stagger, landing, light_attack,
        heavy_attack, jump, dash, turn, footstep, collect, damage_taken, tw::presets::heal, death, ui_press, ui_appear,
        ui_disappear, list_in, list_out, close_call);
    const Named& first = all[0];
    use(first.name, first.bundle, damage_color, healing_color, close_call_color);
    use(Sfx::impact, Sfx::voice, Sfx::surroundings, Sfx::heavy_layer, Sfx::blast, Sfx::roar, Sfx::stagger, Sfx::thud,
        Sfx::swing, Sfx::wind_up, Sfx::contact, Sfx::whoosh, Sfx::scuff, Sfx::footstep, Sfx::pickup, Sfx::hurt,
        Sfx::heal, Sfx::sting, Sfx::click, Sfx::close_call);
    use(tw::Clock::world, tw::Clock::actor, tw::Aim::backward, tw::ShakeStyle::jitter, tw::Late::seek, tw::Late::drop,
        tw::Priority::low, tw::Priority::high, tw::Priority::critical, tw::Role::routine, tw::Role::significant,
        tw::Role::core, freeze(10_fx, 1_fx));
    const tw::Tiers tiers{.low = light_hit,
                          .middle = heavy_hit,
                          .high = combine(critical_hit, everything),
                          .middle_from = 1_fx,
                          .high_from = 2_fx};
    tw::Findings findings = audit(tiers);
    findings.add(tw::Finding{.fault = tw::Fault::silent, .channel = "", .advice = "", .tier = ""});
    use(tw::Fault::late_onset, tw::Fault::missing_sense, tw::Fault::uniform_intensity, tw::Fault::feedback_lie,
        tw::Fault::never_rests);
    use(findings.count(), findings.begin(), findings.end());
    return findings.has(tw::Fault::over_juiced) && audit(tiers.pick(0_fx)).empty();
}

/// These are gameplay, so stored replays depend on them.
static_assert(tw::presets::light_hit.hit_pause == tw::Pause{2_frames} &&
              tw::presets::heavy_hit.hit_pause == tw::Pause{5_frames} &&
              tw::presets::critical_hit.hit_pause == tw::Pause{9_frames} &&
              tw::presets::boss_stagger.hit_pause == tw::Pause{14_frames} &&
              tw::presets::death.slow_motion == tw::SlowMotion{0.25_fx, 1200_ms, 4_frames, 400_ms});

constexpr tw::Settings settings{
    .seed = 7,
    .tick_rate = 60,
    .cameras = 4,
    .pixel = 1_fx,
    .up = {0_fx, 1_fx},
    .space = tw::Space::volume,
    .trauma = tw::TraumaSettings{.decay = 1_fx, .max_offset = {}, .max_rotation = {}, .frequency = 1_fx, .power = 2},
    .lead = tw::LeadSettings{.look_ahead = {}, .limit = {}, .threshold = {}, .spring = {}},
    .near_miss =
        tw::NearMissSettings{
            .inner = 31_fx, .outer = 57_fx, .across = 57_fx, .pay = tw::Pay::on_entry, .laser_cooldown = {}},
    .focus = tw::FocusSettings{.full = 25, .reward = 1, .burst_cost = 1, .shield_cost = 1, .burst = 1_s, .shield = 1_s},
    .risk = tw::RiskSettings{.window = 1_s, .full = 1, .per_kill = 1},
};
constexpr tw::Capacity capacity{.shots = 8,
                                .lasers = 8,
                                .paused_actors = 8,
                                .delayed_pauses = 8,
                                .slow_motions = 8,
                                .gameplay_cooldowns = 8,
                                .actor_effects = 8,
                                .camera_effects = 8,
                                .screen_effects = 8,
                                .bursts = 8,
                                .popups = 8,
                                .cues = 8,
                                .held_cues = 8,
                                .rumbles = 8,
                                .sound_history = 8,
                                .cooldowns = 8};
using Feel = tw::BasicState<capacity>;

bool simulation(Feel& feel) {
    const tw::Result result = feel.configure(feel.settings());
    use(validate(settings), result.refusal(), result.message(), result.field(), Feel::capacity, tw::Space::plane,
        tw::Pay::on_exit);
    feel.tick();
    use(feel.tick_count(), feel.now(), feel.world_now(), feel.dt(), feel.dt(1), feel.paused(), feel.paused(1),
        feel.time_scale(), feel.time_scale(1));
    feel.hit_pause(4_frames);
    feel.hit_pause(1, 4_frames);
    feel.super_freeze(4_frames, 1, tw::Id{2});
    feel.clear_pause();
    feel.clear_pause(1);
    feel.add_trauma(0.4_fx);
    feel.add_trauma(1, 0.4_fx);
    const tw::Playing plays[] = {feel.slow_motion(0.5_fx, 300_ms),
                                 feel.shake(shake),
                                 feel.shake(1, shake),
                                 feel.flash(flash.color, 2_frames),
                                 feel.flash(1, flash.color, 2_frames),
                                 feel.pop(1),
                                 feel.pop(1, everything.pop),
                                 feel.bounce(1, everything.bounce),
                                 feel.rumble(0, everything.rumble),
                                 feel.play({.kick = push})};
    feel.stop(plays[0]);
    feel.forget(1);
    feel.play(everything, tw::Event{.source = 1,
                                    .target = 2,
                                    .at = tw::Vec2{},
                                    .direction = {1_fx},
                                    .strength = 1_fx,
                                    .key = 1,
                                    .amount = 1_fx,
                                    .player = 0,
                                    .camera = tw::everyone,
                                    .surface = 0});
    const tw::Cue cue{.id = 12,
                      .source = 1,
                      .target = 2,
                      .key = 3,
                      .at = {},
                      .volume = 1_fx,
                      .pitch = 1_fx,
                      .variation = 0,
                      .surface = 0,
                      .late = {},
                      .confirmed_only = false};
    feel.cue(cue);
    feel.loop(cue);
    feel.stop_loop(cue);
    feel.set_listener(0, tw::Listener{.at = {}, .inner = 1_fx, .outer = 2_fx});
    feel.lead(0, {});
    use(feel.trauma(), feel.trauma(1), feel.camera_trauma(0), feel.at_rest(), feel.used().cues, feel.dropped().cues,
        feel.rng().next());
    return static_cast<bool>(result);
}

bool near_misses(Feel& feel) {
    const tw::Ship ship{.player = 0, .from = {}, .to = {}, .shielded = false, .actor = 1};
    const tw::Shot shots[] = {{.slot = 3, .serial = 17, .from = {40_fx}, .to = {40_fx}, .radius = {}, .hostile = true}};
    const tw::Laser laser{
        .slot = 0, .serial = 0, .from = tw::Segment{.start = {}, .end = {}}, .to = {}, .radius = {}, .hostile = true};
    int paid = feel.near_miss(ship, shots[0]);
    paid += feel.near_miss(ship, laser);
    paid += feel.near_miss(ship, {shots, 1});
    paid += feel.near_miss(ship, std::span<const tw::Shot>{shots});
    paid += feel.near_miss(
        ship, shots, [](const tw::Shot& shot) { return shot; },
        [](const tw::NearMiss& r) { use(r.player, r.slot, r.serial, r.at, r.distance, r.closeness); }, everything);
    feel.add_focus(0, 1);
    feel.add_risk(0);
    feel.add_risk(0, 2);
    use(feel.has_paid(0, shots[0]), feel.has_paid(0, laser), feel.close_calls(0), feel.focus(0), feel.focus_points(0),
        feel.risk(0), feel.boost_left(0, tw::Boost::shield));
    return paid == 1 && feel.spend_focus(0, tw::Boost::burst);
}

bool drawing(const Feel& feel) {
    const tw::View view{
        feel, 0.5_fx,
        tw::Comfort{
            .shake = 1_fx, .zoom = 1_fx, .flash = 1_fx, .rumble = 1_fx, .motion = 1_fx, .limit_flashes = false}};
    use(tw::View{feel}, tw::View{feel, 1_fx}, tw::reduced_motion, view.now(), view.world_now(), view.tick_count(),
        view.camera(1));
    const tw::CameraView camera = view.camera();
    const tw::ActorView actor = view.actor(2);
    const tw::ScreenView screen = view.screen();
    const tw::Trail trail = actor.trail;
    const tw::Streak lines = screen.speed_lines;
    const tw::Motors motors = view.rumble(0);
    use(camera.offset, camera.rotation, camera.zoom, actor.offset, actor.scale, actor.flash, actor.rotation,
        actor.shear, actor.visible, actor.deformed({}));
    use(trail.count, trail.step, trail.opacity, screen.flash, screen.vignette, screen.fade, screen.motion_blur,
        lines.amount, lines.direction, motors.high);
    view.particles([](const tw::Particle& p) { use(p.at, p.velocity, p.size, p.color); });
    view.popups([](const tw::PopupView& p) { use(p.at, p.amount, p.label, p.color, p.scale); });
    tw::RumblePresenter{}.update(view, [](const tw::RumbleEvent& e) { use(e.player, e.motors, e.duration); });
    return motors.low == 1_fx;
}

bool rollback(Feel& feel) {
    const Feel snapshot = feel;
    use(checksum(feel), gameplay_checksum(feel), checksum32(feel), tw::checksum32(1), fingerprint(feel),
        tw::simulation_version);
    using enum tw::Refusal;
    use(none, bad_setting, not_a_save, truncated, damaged, newer_version, too_large, invalid_state, not_enough_focus,
        no_such_player);
    const auto on_cue = [](const tw::CueEvent& e) { use(e.phase, e.cue, e.age, e.handle, e.offset, e.tick, e.loop); };
    tw::BasicCuePresenter<32> cues{tw::PresenterSettings{.hold = 4_frames, .tolerance = 100_ms}};
    cues.update(feel, on_cue);
    cues.update(feel, tw::Confirmed{feel.tick_count()}, on_cue);
    cues.update(feel, tw::Window{8}, on_cue);
    cues.seek(feel, on_cue);
    const tw::PresenterCounts counts = cues.counts();
    use(counts.started, counts.cancelled, counts.confirmed, counts.too_late, counts.missed, tw::Confirmed{1}.tick,
        tw::Window{1}.ticks);
    use(tw::CuePhase::start, tw::CuePhase::update, tw::CuePhase::cancel, tw::CuePhase::confirm, tw::CuePresenter{},
        tw::State{});
    const tw::SyncResult synced = sync_test(
        feel, [](Feel& game, std::int64_t /*tick*/) { game.tick(); }, tw::SyncTestSettings{.ticks = 3, .rollback = 2});
    const tw::Differences found = diff(feel, snapshot);
    diff(feel, snapshot, [](const tw::Difference& d) { use(d.field(), d.a(), d.b()); });
    use(synced.synced, synced.tick, synced.first, found.count(), found.begin(), found.end());
    std::byte buffer[Feel::max_save_size];
    return synced && !found.empty() && load(feel, save(snapshot, buffer)) && feel == snapshot;
}

/// An actor is taken as an Id by value, so a lambda need not capture a constant, and a binding can name the call's
/// type.
bool actors(Feel& feel) {
    constexpr int player = 1;
    struct Handle {
        operator tw::Id() { return 2; }
    } handle;
    [&feel] { feel.hit_pause(player, 1_s); }();
    feel.forget(handle);
    bool (Feel::* const paused)(tw::OptionalId) const = &Feel::paused;
    void (Feel::* const forget)(tw::OptionalId) = &Feel::forget;
    (feel.*forget)(player);
    return !(feel.*paused)(player);
}

bool modules_alone() {
    const tw::Time now;
    tw::TraumaShake trauma{7, settings.trauma};
    trauma.add(now, 0.4_fx);
    use(tw::TraumaShake{}, tw::TraumaShake{7}, trauma.offset(now), trauma.rotation(now), trauma.settings());
    tw::HitPause pause{60};
    pause.trigger(4_frames);
    pause.tick();
    pause.clear();
    tw::FlashTimer timer{60, 7};
    timer.stop(now);
    timer.start(now, flash);
    use(tw::HitPause{}, tw::FlashTimer{}, tw::FlashTimer{60});
    tw::NearMissTracker<256> grazes{settings.near_miss};
    const tw::Shot shots[] = {{.from = {40_fx}, .to = {40_fx}}};
    int paid = grazes.test(now, {}, shots);
    paid += grazes.test(now, {}, shots[0]);
    paid += grazes.test(now, {}, tw::Laser{});
    paid +=
        grazes.test(now, {}, shots, [](const tw::Shot& shot) { return shot; }, [](const tw::NearMiss& /*reward*/) {});
    use(tw::NearMissTracker<1, 1>{}, grazes.settings(), grazes.dropped(), grazes.has_paid(now, 0, shots[0]));
    return trauma.trauma(now) == 0.4_fx && pause.paused() && timer.color(now) == flash.color && paid == 1;
}

bool tools() {
    using namespace tw::capacities;
    use(none.with(&tw::Capacity::shots, 1), gameplay_only, menu, crowd, tw::HasFields<tw::Shake>);
    for_each_field(shake, [](const tw::FieldInfo& info, const auto& /*value*/) {
        const tw::FieldRange usual = info.usual;
        use(info.name, info.unit, usual.low, usual.high, info.help, info.limits, info.choices);
    });
    bool ends = true;
    for_each_channel(everything, [&ends](const char* /*name*/, const auto& channel) {
        ends = ends && (!is_on(channel) || end_of(channel) < 9_s);
    });
    return ends;
}

bool presenting() {
    tw::State feel;
    tw::Presenter shown{tw::PresenterSettings{}};
    tw::FixedStep clock;
    use(clock.advance(1_frames), clock.elapsed(), shown.update(feel), shown.update(feel, tw::Confirmed{0}, 0.5),
        shown.update(feel, {0.5_fx, 1_frames}, tw::reduced_motion), shown.pause(feel));
    shown.seek(feel);
    feel.play(tw::presets::heavy_hit, {.target = 2});
    const tw::Frame frame = shown.update(feel, tw::Window{8}, clock, {});
    const tw::ShownCounts counts = shown.counts();
    return frame.actor(2).flash.a > 0 && frame.cues().size() == counts.cues.started && frame.rumbles().size() == 1;
}

bool whole_match() {
    constexpr tw::Capacity room{.players = 8, .cameras = 8};
    tw::BasicState<room> feel{{.cameras = 8}};
    tw::BasicViewPresenter<room> shown;
    feel.play({.fade = {.duration = 1_s}, .late = tw::Late::seek, .confirmed_only = false}, {.camera = 7});
    shown.seek(feel);
    use(shown.update(feel), shown.update(feel, tw::Window{8}), shown.update(feel, tw::Confirmed{0}, 0.5_fx, {}),
        shown.update(feel, tw::Window{8}, 0.5_fx, {}), tw::ViewPresenter{tw::PresenterSettings{}},
        tw::NearMissTracker<1, 1, 8>{}, validate(feel.settings(), room));
    const bool fades = shown.update(feel, 0.5_fx, tw::Comfort{}).screen(7).fade.a > 0;
    const tw::ViewCounts counts = shown.counts();
    use(counts.late, counts.too_late, counts.moved, counts.undone, counts.overfull);
    feel.reset();
    return fades && feel.at_rest() && feel.dropped().players + feel.dropped().cameras == 0;
}

bool crowds() {
    Feel feel;
    feel.play({.bursts = {{.count = 2, .duration = 1_s}},
               .popup = {.duration = 1_s, .overlap = tw::Overlap::sum, .spacing = 9_fx},
               .sounds = {{.id = 1, .priority = tw::Priority::low, .copies = 2, .length = 1_s}},
               .priority = tw::Priority::high});
    feel.cue({.id = 2, .priority = tw::Priority::high, .copies = 2, .length = 9_ms});
    use(tw::Overlap::ignore, tw::Overlap::stack);
    const tw::View view{feel};
    view.actors([](tw::Id /*id*/, const tw::ActorView& /*look*/) {});
    float numbers[2] = {};
    tw::Color colors[2];
    const tw::ParticleArrays arrays{.x = numbers,
                                    .y = {},
                                    .z = {},
                                    .velocity_x = {},
                                    .velocity_y = {},
                                    .velocity_z = {},
                                    .size = {},
                                    .color = colors};
    return view.particles(arrays) == 2;
}

bool curves_and_moves() {
    using tw::Curve;
    Curve curve = Curve::none();
    use(Curve::in_back(2), Curve::out_back(2), Curve::in_out_back(2), Curve::in_elastic(1, 0.3),
        Curve::out_elastic(1, 0.3), Curve::in_out_elastic(1, 0.3),
        Curve::keys({tw::CurveKey{.time = 0, .value = 0, .slope = 1}, {1, 1, 1}}));
    use(tw::Color::rgb(0xFF8800), tw::nearest_angle(1, 2), tw::nearest_angle(1, 2, 360), 1 - 0.5_fx);
    const tw::Time now;
    tw::Tween<std::int64_t> score{{.duration = 1_s}};
    score.retarget(now, 1'000'000);
    tw::Tween<tw::Fix> heading;
    heading.turn_to(now, 1);
    heading.turn_to(now, 90, 360);
    tw::Spring spring{{.frequency = 1, .damping = 1, .tolerance = 0.1}};
    spring.turn_to(now, 1);
    spring.turn_to(now, 90, 360);
    spring.release(now, 1, 2);
    use(tw::SpringSettings::from_stiffness(170, 26), tw::SpringSettings::from_stiffness(170, 26, 1, 0.1),
        tw::SpringSettings::from_bounce(1_s, 0.3), tw::SpringSettings::from_bounce(1_s, 0.3, 0.1));
    const auto ask = [now](const auto&... move) { use(move.ends_at()..., move.just_done(now, 1_s)...); };
    const tw::Keyframes<tw::Fix, 1> keys;
    ask(score, spring, keys, tw::Punch<tw::Fix>{});
    use(score.target(), score.just_passed(1_ms, now, 1_s), keys.just_passed(1_ms, now, 1_s));
    return read_curve(curve, "steps(2)") && curve == Curve::steps(2) && score.value(now + 1_s) == 1'000'000;
}

bool driving_anything() {
    constexpr tw::Curve curve = tw::Curve::steps(2);
    use(tw::Push{.ease = curve}, tw::Pulse{.ease = curve}, tw::Flash{.ease = curve}, tw::Pop{.ease = curve},
        tw::Squash{.ease = curve}, tw::Afterimages{.ease = curve}, tw::Capacity{.curves = 1});
    Feel feel{{.trauma_clock = tw::Clock::world, .pauses_wait = true}};
    feel.play({.shake = {.style = tw::ShakeStyle::wave, .aimed = true, .adds = true},
               .bursts = {{.label = 1, .spin = 1, .over = 1_s, .follows = true, .on = tw::Who::source}},
               .popup = {.spin = 1, .follows = true},
               .parameters = {tw::Parameter{.id = 1,
                                            .amount = 2,
                                            ENVELOPE,
                                            .ease = curve,
                                            CLOCKED,
                                            .on = {},
                                            .noise = {},
                                            .spring = {},
                                            .adds = true}},
               .shake_layers = {{}, {}}},
              {.target = 3, .amount = 50'000});
    feel.move_origin({1, 2});
    feel.cut_lead(0);
    const tw::View view{feel};
    use(view.camera().local_offset, view.camera().world_offset, view.parameter(1, 3),
        tw::ParticleArrays{.label = {}, .index = {}, .progress = {}, .rotation = {}, .follows = {}});
    view.particles([](auto& p) { use(p.label, p.index, p.progress, p.rotation, p.follows); });
    view.popups([](auto& p) { use(p.index, p.progress, p.rotation, p.follows); });
    tw::BasicCuePresenter<32>{}.pause(feel, [](const tw::CueEvent& /*event*/) {});
    tw::RumblePresenter{}.pause([](const tw::RumbleEvent& /*event*/) {});
    return view.parameter(1) == 2;
}

}  // namespace

int main() {
    if (Feel fresh; !actors(fresh) || !crowds() || !modules_alone() || !tools() || !whole_match()) { return 1; }
    if (!curves_and_moves() || !driving_anything() || !presenting()) { return 1; }
    Feel feel{settings};
    return numbers() && times() && motion() && bundles() && simulation(feel) && near_misses(feel) && drawing(feel) &&
                   rollback(feel)
               ? 0
               : 1;
}
