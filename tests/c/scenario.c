// See c_scenario.h. Numbers are hashed in the order of the C++ structs' `fields`.

#include "scenario.h"

enum { most_listed = 4096 };

static void ok(CScenario* run, ThwackResult result) {
    if (run->refusal.error == THWACK_OK) { run->refusal = result; }
}

static int roll(CScenario* run, int bound) {
    run->dice = run->dice * 6364136223846793005U + 1442695040888963407U;
    return (int)((run->dice >> 33) % (uint64_t)bound);
}
/// In steps of 1/64, from -`range` to `range`.
static double number(CScenario* run, int range) { return (roll(run, range * 128 + 1) - range * 64) / 64.0; }
static double share(CScenario* run) { return roll(run, 65) / 64.0; }
static double frames(CScenario* run, int bound) { return roll(run, bound) / 60.0; }
static ThwackActor actor(CScenario* run) { return roll(run, 4) - 1; }

static ThwackVec2 point(CScenario* run, int range) {
    ThwackVec2 made;
    made.x = number(run, range);
    made.y = number(run, range);
    return made;
}
static ThwackVec3 place(CScenario* run, int range) {
    ThwackVec3 made;
    made.x = number(run, range);
    made.y = number(run, range);
    made.z = number(run, range);
    return made;
}

static void see_word(CScenario* run, uint64_t word) { run->seen = (run->seen ^ word ^ (word >> 32)) * 0x100000001B3; }
static void see_whole(CScenario* run, int64_t whole) { see_word(run, (uint64_t)whole); }
static void see(CScenario* run, double value) {
    union {
        double value;
        uint64_t bits;
    } both;
    both.value = value;
    see_word(run, both.bits);
}
static void see_vec(CScenario* run, ThwackVec3 v) {
    see(run, v.x);
    see(run, v.y);
    see(run, v.z);
}
static void see_color(CScenario* run, ThwackColor c) {
    see_word(run, (uint32_t)c.r << 24 | (uint32_t)c.g << 16 | (uint32_t)c.b << 8 | c.a);
}

/// Every field differs from its default.
static ThwackSettings any_settings(CScenario* run, uint64_t seed) {
    ThwackSettings s = thwack_default_settings();
    s.seed = seed;
    s.tick_rate = 50 + roll(run, 100);
    s.cameras = 2 + roll(run, 2);
    s.pixel = 0.5 + share(run);
    s.up = place(run, 1);
    s.up.y += 2;
    s.space = roll(run, 2);
    s.trauma.decay = share(run);
    s.trauma.max_offset = place(run, 9);
    s.trauma.max_rotation = place(run, 1);
    s.trauma.frequency = 20 * share(run);
    s.trauma.power = 1 + roll(run, 3);
    s.lead.look_ahead = frames(run, 30);
    s.lead.limit = 90 * share(run);
    s.lead.threshold = 9 * share(run);
    s.lead.spring.frequency = 1 + share(run);
    s.lead.spring.damping = 0.25 + share(run);
    s.lead.spring.tolerance = share(run);
    s.near_miss.inner = 9 * share(run);
    s.near_miss.outer = 60 + share(run);
    s.near_miss.across = 50 + share(run);
    s.near_miss.pay = roll(run, 3);
    s.near_miss.laser_cooldown = frames(run, 30);
    s.focus.full = 30 + roll(run, 9);
    s.focus.reward = 2 + roll(run, 3);
    s.focus.burst_cost = roll(run, 9);
    s.focus.shield_cost = 9 + roll(run, 9);
    s.focus.burst = frames(run, 30);
    s.focus.shield = frames(run, 9);
    s.risk.window = frames(run, 90);
    s.risk.full = 11 + roll(run, 9);
    s.risk.per_kill = 2 + roll(run, 3);
    s.trauma_clock = roll(run, 3);
    s.pauses_wait = roll(run, 2);
    s.whole_pixels = roll(run, 4) == 0;
    return s;
}

static void make_bundles(CScenario* run) {
    static const struct {
        const char* field;
        double value;
    } numbers[] = {{"shake.amplitude", 4.5},
                   {"shake.duration", 0.25},
                   {"shake.axes.y", 0.5},
                   {"shake.aimed", 1},
                   {"kick.distance", 6},
                   {"kick.duration", 13 / 60.0},
                   {"blink.duration", 0.2},
                   {"afterimages.duration", 0.5},
                   {"speed_lines.amount", 0.5},
                   {"speed_lines.duration", 0.3},
                   {"motion_blur.amount", 0.25},
                   {"motion_blur.duration", 0.4},
                   {"bursts[1].count", 30},
                   {"bursts[1].duration", 0.2},
                   {"bursts[1].spin", 9},
                   {"bursts[1].label", 7},
                   {"bursts[1].follows", 1},
                   {"popup.duration", 0.6},
                   {"popup.spin", 2},
                   {"popup.label", 5},
                   {"popup.follows", 1},
                   {"parameters[0].id", 1},
                   {"parameters[0].amount", 2},
                   {"parameters[0].duration", 0.3},
                   {"sounds[0].id", 9}};
    const ThwackColor orange = {255, 128, 0, 200};
    ThwackBundle* own = &run->bundles[3];
    ok(run, thwack_bundle_init(&run->bundles[0], sizeof(ThwackBundle), "critical_hit"));
    ok(run, thwack_bundle_init(&run->bundles[1], sizeof(ThwackBundle), "damage_taken"));
    ok(run, thwack_bundle_init(&run->bundles[2], sizeof(ThwackBundle), "death"));
    ok(run, thwack_bundle_combine(&run->bundles[2], &run->bundles[0]));
    ok(run, thwack_bundle_init(own, sizeof(ThwackBundle), NULL));
    for (size_t i = 0; i < sizeof(numbers) / sizeof(numbers[0]); ++i) {
        ok(run, thwack_bundle_set_number(own, numbers[i].field, numbers[i].value));
    }
    ok(run, thwack_bundle_set_text(own, "kick.ease", "out_back(2.5)"));
    ok(run, thwack_bundle_set_text(own, "popup.overlap", "stack"));
    ok(run, thwack_bundle_set_text(own, "sounds[0].loop", "20 frames"));
    ok(run, thwack_bundle_set_color(own, "bursts[1].color", orange));

    double amplitude = 0;
    ok(run, thwack_bundle_get_number(&run->bundles[0], "shake.amplitude", &amplitude));
    see(run, amplitude);
}

void c_scenario_start(CScenario* run, uint64_t seed) {
    const ThwackPlaying none = {0, 0};
    run->dice = seed;
    run->seen = 0;
    run->playing = none;
    run->refusal.error = THWACK_OK;
    run->refusal.message[0] = '\0';

    const ThwackSettings settings = any_settings(run, seed);
    ok(run, thwack_state_init(&run->feel, sizeof(run->feel), &settings));
    run->snapshot = run->feel;
    make_bundles(run);

    ThwackPresenterSettings presenting = thwack_default_presenter_settings();
    presenting.hold = frames(run, 9);
    presenting.tolerance = frames(run, 4);
    ok(run, thwack_view_presenter_init(&run->shown, sizeof(run->shown), &presenting));
    ok(run, thwack_cue_presenter_init(&run->cues, sizeof(run->cues), &presenting));
    ok(run, thwack_rumble_presenter_init(&run->motors));

    ThwackSpringSettings bouncy = thwack_default_spring_settings();
    bouncy.damping = 0.25;
    ok(run, thwack_spring_init(&run->spring, &bouncy, 3));
    ok(run, thwack_curve_init(&run->curve, "out_elastic(2, 0.5)"));
}

static void play(CScenario* run) {
    ThwackEvent event = thwack_default_event();
    event.source = actor(run);
    event.target = actor(run);
    event.at = place(run, 200);
    event.direction = place(run, 1);
    event.strength = 0.5 + share(run);
    event.key = (uint32_t)roll(run, 3);
    event.amount = number(run, 40);
    event.player = roll(run, 3) - 1;
    event.camera = roll(run, 3) - 1;
    event.surface = roll(run, 256);
    const int kind = roll(run, 4);
    if (kind < 2) { event.amount = kind == 0 ? THWACK_NO_AMOUNT : 7000000019.0; }
    ok(run, thwack_play(&run->feel, &run->bundles[roll(run, 4)], &event, &run->playing));
}

static ThwackCue any_cue(CScenario* run) {
    ThwackCue cue = thwack_default_cue();
    cue.id = (uint32_t)roll(run, 2);
    cue.source = actor(run);
    cue.target = 5;
    cue.key = (uint32_t)roll(run, 2);
    cue.at = place(run, 90);
    cue.volume = share(run);
    cue.pitch = 1 + share(run);
    cue.variation = roll(run, 256);
    cue.surface = roll(run, 256);
    cue.late = roll(run, 3);
    cue.confirmed_only = roll(run, 2);
    cue.priority = roll(run, 4);
    cue.copies = roll(run, 4);
    cue.length = roll(run, 900) / 1000.0;
    cue.cuts_oldest = roll(run, 2);
    return cue;
}

static void act(CScenario* run) {
    ThwackState* feel = &run->feel;
    const int choice = roll(run, 64);
    const ThwackActor who = actor(run);
    const int seat = roll(run, 3);
    const double time = frames(run, 6);
    const double amount = share(run);
    const ThwackVec3 where = place(run, 300);
    const ThwackCue cue = any_cue(run);
    const ThwackActor exempt[] = {who, 2};
    ThwackSettings settings = any_settings(run, 0);
    ThwackSettings running;
    ok(run, thwack_get_settings(feel, &running));
    settings.tick_rate = running.tick_rate;
    switch (choice) {
    case 0: ok(run, thwack_hit_pause(feel, time)); break;
    case 1: ok(run, thwack_actor_hit_pause(feel, who, time)); break;
    case 2: ok(run, thwack_super_freeze(feel, time, exempt, 2)); break;
    case 3: ok(run, thwack_clear_pause(feel)); break;
    case 4: ok(run, thwack_clear_actor_pause(feel, who)); break;
    case 5: ok(run, thwack_slow_motion(feel, amount, time, &run->playing)); break;
    case 6: ok(run, thwack_stop(feel, run->playing)); break;
    case 7: ok(run, thwack_forget(feel, who)); break;
    case 8: ok(run, thwack_add_trauma(feel, amount)); break;
    case 9: ok(run, thwack_add_actor_trauma(feel, who, amount)); break;
    case 10: ok(run, thwack_set_listener(feel, seat, where, 50, 900)); break;
    case 11: ok(run, thwack_lead(feel, seat, where)); break;
    case 12: ok(run, thwack_cut_lead(feel, seat - 1)); break;
    case 13: ok(run, thwack_move_origin(feel, where)); break;
    case 14: ok(run, thwack_cue(feel, &cue)); break;
    case 15: ok(run, thwack_loop(feel, &cue)); break;
    case 16: ok(run, thwack_stop_loop(feel, &cue)); break;
    case 17: ok(run, thwack_add_focus(feel, seat, 3)); break;
    case 18: see_whole(run, thwack_spend_focus(feel, seat, cue.confirmed_only).error); break;
    case 19: ok(run, thwack_add_risk(feel, seat, 2)); break;
    case 20: ok(run, thwack_configure(feel, &settings)); break;
    case 21: ok(run, thwack_reset(feel)); break;
    case 22: ok(run, thwack_play(feel, &run->bundles[3], NULL, NULL)); break;
    default:
        if (choice < 32) { play(run); }
    }
}

static void see_rewards(CScenario* run, const ThwackNearMiss* rewards, size_t paid) {
    see_word(run, paid);
    for (const ThwackNearMiss* reward = rewards; reward != rewards + paid; ++reward) {
        see_whole(run, reward->player);
        see_whole(run, reward->slot);
        see_whole(run, reward->serial);
        see(run, reward->at.x);
        see(run, reward->at.y);
        see(run, reward->distance);
        see(run, reward->closeness);
    }
}

static void dodge(CScenario* run, int frame) {
    ThwackShip ship = thwack_default_ship();
    ship.player = roll(run, 3);
    ship.from = point(run, 20);
    ship.to = point(run, 20);
    ship.shielded = roll(run, 8) == 0;
    ship.actor = actor(run);

    ThwackShot shots[5];
    for (int i = 0; i < 5; ++i) {
        shots[i] = thwack_default_shot();
        shots[i].slot = (uint32_t)i;
        shots[i].serial = (uint32_t)frame / 30;
        shots[i].from = point(run, 200);
        shots[i].to = point(run, 200);
        shots[i].radius = 4 * share(run);
        shots[i].hostile = roll(run, 4);
    }
    ThwackLaser laser = thwack_default_laser();
    laser.slot = 1;
    laser.serial = (uint32_t)frame / 50;
    laser.from.start = point(run, 200);
    laser.from.end = point(run, 200);
    laser.to.start = point(run, 200);
    laser.to.end = point(run, 200);
    laser.radius = 4 * share(run);
    laser.hostile = roll(run, 4);

    ThwackNearMiss rewards[5];
    size_t paid = 0;
    ok(run, thwack_near_miss_shots(&run->feel, &ship, shots, 5, NULL, rewards, 5, &paid));
    see_rewards(run, rewards, paid);
    ok(run, thwack_near_miss_lasers(&run->feel, &ship, &laser, 1, &run->bundles[1], rewards, 5, &paid));
    see_rewards(run, rewards, paid);
}

static void ask(CScenario* run) {
    const ThwackActor who = actor(run);
    const int seat = roll(run, 3);
    ThwackStepTime time;
    ok(run, thwack_get_time(&run->feel, who, &time));
    see_whole(run, time.tick_count);
    see(run, time.now);
    see(run, time.world_now);
    see(run, time.dt);
    see(run, time.scale);
    see_whole(run, time.paused);

    ThwackMeters meters;
    ok(run, thwack_get_meters(&run->feel, seat, &meters));
    see_word(run, meters.close_calls);
    see(run, meters.focus);
    see(run, meters.risk);
    see(run, meters.burst_left);
    see(run, meters.shield_left);
    see_whole(run, meters.focus_points);

    double value = 0;
    uint32_t drawn = 0;
    int32_t at_rest = 0;
    ThwackTableUse use;
    ok(run, thwack_get_trauma(&run->feel, seat, &value));
    see(run, value);
    ok(run, thwack_get_actor_trauma(&run->feel, who, &value));
    see(run, value);
    ok(run, thwack_random_between(&run->feel, -3, 8.5, &value));
    see(run, value);
    ok(run, thwack_random_below(&run->feel, 1000, &drawn));
    see_whole(run, drawn);
    ok(run, thwack_get_at_rest(&run->feel, &at_rest));
    see_whole(run, at_rest);
    ok(run, thwack_get_table_use(&run->feel, "camera_effects", &use));
    see_whole(run, use.capacity);
    see_whole(run, use.used);
    see_whole(run, use.dropped);

    const double goal = number(run, 50);
    switch (roll(run, 40)) {
    case 0: ok(run, thwack_spring_set_target(&run->spring, time.now, goal)); break;
    case 1: ok(run, thwack_spring_kick(&run->spring, time.now, goal)); break;
    case 2: ok(run, thwack_spring_release(&run->spring, time.now, goal, 7)); break;
    case 3: ok(run, thwack_spring_snap(&run->spring, goal)); break;
    default: break;
    }
    ok(run, thwack_ease(&run->curve, share(run), &value));
    see(run, value);
}

static void see_actor(CScenario* run, const ThwackActorView* look) {
    see_whole(run, look->actor);
    see_vec(run, look->offset);
    see_vec(run, look->scale);
    see_color(run, look->flash);
    see_vec(run, look->rotation);
    see_vec(run, look->shear);
    see_whole(run, look->trail.count);
    see_vec(run, look->trail.step);
    see(run, look->trail.opacity);
    see_whole(run, look->visible);
    see(run, look->opacity);
    see(run, look->behind);
}

static void see_lists(CScenario* run, const ThwackView* view) {
    static ThwackActorView actors[8];
    static ThwackParticle particles[most_listed];
    static ThwackPopupView popups[64];
    size_t count = 0;
    ok(run, thwack_view_actors(view, actors, 8, &count));
    for (size_t i = 0; i < count; ++i) { see_actor(run, &actors[i]); }

    ok(run, thwack_view_particles(view, particles, most_listed, &count));
    for (const ThwackParticle* particle = particles; particle != particles + count; ++particle) {
        see_vec(run, particle->at);
        see_vec(run, particle->velocity);
        see(run, particle->size);
        see_color(run, particle->color);
        see_whole(run, particle->label);
        see_whole(run, particle->index);
        see(run, particle->progress);
        see(run, particle->rotation);
        see_whole(run, particle->follows);
    }

    ok(run, thwack_view_popups(view, popups, 64, &count));
    for (const ThwackPopupView* popup = popups; popup != popups + count; ++popup) {
        see_vec(run, popup->at);
        see(run, popup->amount);
        see_whole(run, popup->has_amount);
        see_whole(run, popup->label);
        see_color(run, popup->color);
        see(run, popup->scale);
        see_whole(run, popup->index);
        see(run, popup->progress);
        see(run, popup->rotation);
        see_whole(run, popup->follows);
    }
}

static void draw(CScenario* run, const ThwackView* view) {
    const ThwackActor who = actor(run);
    const int seat = roll(run, 3);
    ThwackViewTime time;
    ok(run, thwack_view_time(view, &time));
    see_whole(run, time.tick_count);
    see(run, time.now);
    see(run, time.world_now);

    ThwackSpringView spring;
    ok(run, thwack_spring_read(&run->spring, time.now, &spring));
    see(run, spring.value);
    see(run, spring.velocity);
    see(run, spring.target);
    see_whole(run, spring.at_rest);

    ThwackCameraView camera;
    ok(run, thwack_view_camera(view, seat, &camera));
    see_vec(run, camera.offset);
    see_vec(run, camera.rotation);
    see(run, camera.zoom);
    see_vec(run, camera.local_offset);
    see_vec(run, camera.world_offset);

    ThwackActorView look;
    ok(run, thwack_view_actor(view, who, &look));
    see_actor(run, &look);

    ThwackScreenView screen;
    ok(run, thwack_view_screen(view, seat - 1, &screen));
    see_color(run, screen.flash);
    see_color(run, screen.vignette);
    see_color(run, screen.fade);
    see(run, screen.speed_lines.amount);
    see_vec(run, screen.speed_lines.direction);
    see(run, screen.motion_blur.amount);
    see_vec(run, screen.motion_blur.direction);

    double value = 0;
    ThwackMotors motors;
    ok(run, thwack_view_parameter(view, 1, &value));
    see(run, value);
    ok(run, thwack_view_actor_parameter(view, 1, who, &value));
    see(run, value);
    ok(run, thwack_view_rumble(view, seat, &motors));
    see(run, motors.low);
    see(run, motors.high);
    see_lists(run, view);
}

static void see_cues(CScenario* run, const ThwackCueEvent* events, size_t count) {
    for (const ThwackCueEvent* event = events; event != events + count; ++event) {
        const ThwackCue* cue = &event->cue;
        see_whole(run, event->phase);
        see_whole(run, cue->id);
        see_whole(run, cue->source);
        see_whole(run, cue->target);
        see_whole(run, cue->key);
        see_vec(run, cue->at);
        see(run, cue->volume);
        see(run, cue->pitch);
        see_whole(run, cue->variation);
        see_whole(run, cue->surface);
        see_whole(run, cue->late);
        see_whole(run, cue->confirmed_only);
        see_whole(run, cue->priority);
        see_whole(run, cue->copies);
        see(run, cue->length);
        see_whole(run, cue->cuts_oldest);
        see(run, event->age);
        see_whole(run, event->handle);
        see(run, event->offset);
        see_whole(run, event->tick);
        see_whole(run, event->loop);
        see_whole(run, event->replaces);
    }
}

static void see_rumbles(CScenario* run, const ThwackRumbleEvent* events, size_t count) {
    for (const ThwackRumbleEvent* event = events; event != events + count; ++event) {
        see_whole(run, event->player);
        see(run, event->motors.low);
        see(run, event->motors.high);
        see(run, event->duration);
    }
}

static void present(CScenario* run, int frame) {
    static ThwackCueEvent cues[THWACK_MAX_CUE_EVENTS];
    ThwackRumbleEvent rumbles[THWACK_MAX_RUMBLE_EVENTS];
    size_t count = 0;
    if (frame % 90 == 50) {
        ok(run, thwack_view_presenter_seek(&run->shown, &run->feel));
        ok(run, thwack_cue_presenter_seek(&run->cues, &run->feel, cues, THWACK_MAX_CUE_EVENTS, &count));
        see_cues(run, cues, count);
    }
    if (frame % 40 == 30) {
        ok(run, thwack_cue_presenter_pause(&run->cues, &run->feel, cues, THWACK_MAX_CUE_EVENTS, &count));
        see_cues(run, cues, count);
        ok(run, thwack_rumble_presenter_pause(&run->motors, rumbles, THWACK_MAX_RUMBLE_EVENTS, &count));
        see_rumbles(run, rumbles, count);
    }

    ThwackComfort comfort = thwack_default_comfort();
    comfort.shake = share(run);
    comfort.zoom = share(run);
    comfort.flash = share(run);
    comfort.rumble = share(run);
    comfort.motion = share(run);
    comfort.limit_flashes = frame / 100 % 2;
    comfort.limit_screen = frame / 50 % 2;
    const ThwackComfort reduced = thwack_reduced_motion();
    ThwackView view;
    ok(run, thwack_view_init(&view, &run->feel, 0.25, frame % 2 == 0 ? NULL : &reduced));
    draw(run, &view);
    ok(run, thwack_view_presenter_update(&run->shown, &run->feel, 8, share(run), &comfort, &view));
    draw(run, &view);

    ok(run, thwack_cue_presenter_update(&run->cues, &run->feel, 8, cues, THWACK_MAX_CUE_EVENTS, &count));
    see_cues(run, cues, count);
    ok(run, thwack_rumble_presenter_update(&run->motors, &view, rumbles, THWACK_MAX_RUMBLE_EVENTS, &count));
    see_rumbles(run, rumbles, count);
}

static void see_totals(CScenario* run) {
    ThwackViewCounts effects;
    ok(run, thwack_view_presenter_get_counts(&run->shown, &effects));
    see_word(run, effects.late);
    see_word(run, effects.too_late);
    see_word(run, effects.moved);
    see_word(run, effects.undone);
    see_word(run, effects.overfull);

    ThwackCueCounts cues;
    ok(run, thwack_cue_presenter_get_counts(&run->cues, &cues));
    see_word(run, cues.started);
    see_word(run, cues.cancelled);
    see_word(run, cues.confirmed);
    see_word(run, cues.too_late);
    see_word(run, cues.missed);

    const ThwackBundle* rules[] = {&run->bundles[0], &run->bundles[1], &run->bundles[2], &run->bundles[3]};
    uint64_t sum = 0;
    ok(run, thwack_checksum(&run->feel, &sum));
    see_word(run, sum);
    ok(run, thwack_gameplay_checksum(&run->feel, &sum));
    see_word(run, sum);
    ok(run, thwack_fingerprint(&run->feel, NULL, 0, &sum));
    see_word(run, sum);
    ok(run, thwack_fingerprint(&run->feel, rules, 4, &sum));
    see_word(run, sum);
    ok(run, thwack_gameplay_fingerprint(&run->feel, rules, 4, &sum));
    see_word(run, sum);
    ok(run, thwack_lobby_fingerprint(&run->feel, rules, 4, &sum));
    see_word(run, sum);
}

/// The state goes through a save, and its settings through their C struct. Neither may change it.
static void go_round(CScenario* run) {
    static unsigned char bytes[THWACK_SAVE_SIZE];
    size_t size = 0;
    ThwackSettings settings;
    ok(run, thwack_save(&run->feel, bytes, sizeof(bytes), &size));
    ok(run, thwack_state_init(&run->feel, sizeof(run->feel), NULL));
    ok(run, thwack_load(&run->feel, bytes, size));
    ok(run, thwack_get_settings(&run->feel, &settings));
    ok(run, thwack_configure(&run->feel, &settings));
}

void c_scenario_frame(CScenario* run, int frame) {
    // Every tenth frame takes back three steps, and the steps that follow are others.
    if (frame % 10 == 3) { run->snapshot = run->feel; }
    if (frame % 10 == 6) { run->feel = run->snapshot; }
    for (int steps = frame % 10 == 6 ? 4 : 1; steps > 0; --steps) {
        ok(run, thwack_tick(&run->feel));
        act(run);
        dodge(run, frame);
        ask(run);
    }
    present(run, frame);
    if (frame % 20 == 0) {
        see_totals(run);
        go_round(run);
    }
}
