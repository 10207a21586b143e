// Every function of the C API with each of its arguments spoilt in turn.

#include <array>
#include <fstream>
#include <functional>
#include <memory>
#include <set>

#include "support.hpp"

namespace {

/// All that a call could change, but for counts.
struct CWorld {
    ThwackState feel;
    ThwackBundle bundle;
    ThwackTiers tiers;
    ThwackSequence sequence;
    ThwackPresenter presenter;
    ThwackView frame;
    ThwackTween tween;
    ThwackFixedStep clock;
    ThwackViewPresenter shown;
    ThwackCuePresenter cues;
    ThwackRumblePresenter motors;
    ThwackView view;
    ThwackCurve curve;
    ThwackSpring spring;
    ThwackSettings settings;
    alignas(8) unsigned char out[THWACK_MAX_CUE_EVENTS * sizeof(ThwackCueEvent)];
};

/// Stands for a pointer to any kind of result.
struct AnyOutput {
    void* bytes;

    template <class T>
    operator T*() const {
        return static_cast<T*>(bytes);
    }
};

/// One argument's bytes, and the ways in which it can be wrong.
struct CArgument {
    alignas(8) unsigned char bytes[sizeof(ThwackVec3)] = {};
    bool is_pointer = false;
    bool needs_alignment = false;
    bool is_object = false;
    bool is_actor = false;
    std::size_t doubles = 0;

    template <class T>
    static CArgument of(T value) {
        using Target = std::remove_pointer_t<T>;
        CArgument made{.is_pointer = std::is_pointer_v<T>,
                       .is_object = std::is_union_v<Target>,
                       .is_actor = std::same_as<T, ThwackActor>,
                       .doubles = std::same_as<T, double> ? 1U : (std::same_as<T, ThwackVec3> ? 3U : 0U)};
        if constexpr (std::is_pointer_v<T> && !std::is_void_v<Target>) { made.needs_alignment = alignof(Target) > 1; }
        made.put(value);
        return made;
    }
    template <class T>
    void put(T value, std::size_t at = 0) {
        std::ranges::copy(std::bit_cast<std::array<unsigned char, sizeof(T[1])>>(value), bytes + at);
    }
    template <class T>
    [[nodiscard]] T get() const {
        std::array<unsigned char, sizeof(T[1])> own{};
        std::copy_n(bytes, own.size(), own.begin());
        return std::bit_cast<T>(own);
    }
};

class Misuser {
public:
    std::unique_ptr<CWorld> world = std::make_unique<CWorld>();
    CWorld& w = *world;
    AnyOutput out{w.out};
    std::size_t count = 0;
    std::set<std::string> tried;

    Misuser() {
        w.feel = c_state();
        w.bundle = c_bundle("critical_hit");
        w.settings = thwack_default_settings();
        succeeds(thwack_add_focus(&w.feel, 0, 25));
        succeeds(thwack_play(&w.feel, &w.bundle, nullptr, nullptr));
        succeeds(thwack_view_presenter_init(&w.shown, sizeof(w.shown), nullptr));
        succeeds(thwack_cue_presenter_init(&w.cues, sizeof(w.cues), nullptr));
        succeeds(thwack_rumble_presenter_init(&w.motors));
        succeeds(thwack_view_init(&w.view, &w.feel, 0, nullptr));
        succeeds(thwack_curve_init(&w.curve, "linear"));
        succeeds(thwack_spring_init(&w.spring, nullptr, 0));
        const ThwackTweenSettings still = thwack_default_tween_settings();
        succeeds(thwack_tween_init(&w.tween, &still, nullptr));
        succeeds(thwack_fixed_step_init(&w.clock, nullptr));
        succeeds(thwack_tiers_init(&w.tiers, sizeof(w.tiers), nullptr));
        succeeds(thwack_sequence_init(&w.sequence, sizeof(w.sequence), nullptr));
        succeeds(thwack_presenter_init(&w.presenter, sizeof(w.presenter), nullptr, nullptr));
        succeeds(thwack_presenter_update(&w.presenter, &w.feel, 0, 0, 0, nullptr, &w.frame));
        *start_ = w;
    }

    /// `roles` has a letter for each argument: o may be NULL, n is an object that the call sets up, s is a size that
    /// is too short at 7, f is any feedback, and a dot is any other.
    template <class... Parameters>
    void misuse(const char* name, ThwackResult (*function)(Parameters...), const char* roles,
                std::type_identity_t<Parameters>... good) {
        spoil_each(name, roles, {CArgument::of(good)...}, [function](const CArgument* arguments) {
            return [&]<std::size_t... Place>(std::index_sequence<Place...>) {
                return function(arguments[Place].template get<Parameters>()...);
            }(std::index_sequence_for<Parameters...>{});
        });
    }

    void check_unchanged() { CHECK(same_bytes(w, *start_)); }

private:
    void spoil_each(const std::string& name, std::string_view roles, const std::vector<CArgument>& good,
                    const std::function<ThwackResult(const CArgument*)>& call) {
        CAPTURE(name);
        tried.insert(name);
        REQUIRE(roles.size() == good.size());
        for (std::size_t place = 0; place < good.size(); ++place) {
            CAPTURE(place);
            const CArgument& argument = good[place];
            const auto with = [&](auto value, std::size_t at = 0) {
                std::vector<CArgument> spoilt = good;
                spoilt[place].put(value, at);
                return call(spoilt.data());
            };
            const auto is_refused = [&](const ThwackResult& result, int error, const char* cause) {
                refuses(result, error, cause);
                CHECK(std::string{result.message}.starts_with(name + ": "));
                check_unchanged();
            };
            if (roles[place] == 'o') {
                succeeds(with(static_cast<void*>(nullptr)));
                w = *start_;
            } else if (argument.is_pointer) {
                is_refused(with(static_cast<void*>(nullptr)), THWACK_ERROR_NULL_POINTER, " is a null pointer");
            }
            if (argument.needs_alignment || roles[place] == 'f') {
                is_refused(with(argument.get<char*>() + 1), THWACK_ERROR_MISALIGNED, " is not aligned to ");
            }
            if ((argument.is_object && roles[place] != 'n') || roles[place] == 'f') {
                void* const other = argument.get<void*>() == &w.curve ? static_cast<void*>(&w.feel) : &w.curve;
                is_refused(with(other), THWACK_ERROR_WRONG_TYPE, " is not a Thwack");
                is_refused(with(out.bytes), THWACK_ERROR_WRONG_TYPE, " is not a Thwack");
            }
            if (argument.is_actor) {
                is_refused(with(ThwackActor{-2}), THWACK_ERROR_BAD_VALUE, "actor is -2");
                is_refused(with(ThwackActor{1} << 32), THWACK_ERROR_BAD_VALUE, "actor is 4294967296");
            }
            if (roles[place] == 's') { is_refused(with(std::size_t{7}), THWACK_ERROR_SHORT_BUFFER, ", and has 7"); }
            for (std::size_t part = 0; part < argument.doubles; ++part) {
                is_refused(with(not_a_number, part * sizeof(double)), THWACK_ERROR_NOT_A_NUMBER, " is NaN");
                for (const double huge : {infinity, -infinity, 1e300, 5e-324}) {
                    CHECK(with(huge, part * sizeof(double)).error != THWACK_ERROR_NOT_A_NUMBER);
                    w = *start_;
                }
            }
        }
        succeeds(call(good.data()));
        w = *start_;
    }

    std::unique_ptr<CWorld> start_ = std::make_unique<CWorld>();
};

ThwackShot c_passing_shot() {
    ThwackShot shot = thwack_default_shot();
    shot.from = {40, -99};
    shot.to = {40, 99};
    return shot;
}

/// Those that thwack.h declares to return a result.
std::set<std::string> c_functions() {
    std::ifstream header{THWACK_SOURCE_DIR "/include/thwack/thwack.h"};
    const std::string opening = "THWACK_C_API ThwackResult ";
    std::set<std::string> names;
    for (std::string line; std::getline(header, line);) {
        if (line.starts_with(opening)) { names.insert(line.substr(opening.size(), line.find('(') - opening.size())); }
    }
    return names;
}

/// What a call says when each 8 bytes of its options in turn are a NaN, where that is what it refuses.
template <class Options>
std::string nans_named(Misuser& user, Options options, auto call) {
    std::string names;
    for (std::size_t at = 0; at < sizeof(options); at += sizeof(double)) {
        Options spoilt = options;
        std::memcpy(reinterpret_cast<char*>(&spoilt) + at, &not_a_number, sizeof(double));
        ThwackState feel = user.w.feel;
        const ThwackResult result = call(&feel, &spoilt);
        if (result.error != THWACK_ERROR_NOT_A_NUMBER) { continue; }
        CHECK(same_bytes(feel, user.w.feel));
        const std::string message = result.message;
        const std::size_t first = message.find('.') + 1;
        names += message.substr(first, message.find(" is NaN") - first) + " ";
    }
    return names;
}

}  // namespace

#define MISUSE(function, ...) user.misuse(#function, function, __VA_ARGS__)

TEST_CASE("every C function names a bad argument, and changes nothing") {
    Misuser user;
    CWorld& w = user.w;
    ThwackState* const feel = &w.feel;
    const AnyOutput out = user.out;
    std::size_t* const count = &user.count;
    const ThwackEvent event = thwack_default_event();
    const ThwackCue cue = thwack_default_cue();
    const ThwackShip ship = thwack_default_ship();
    const ThwackComfort comfort = thwack_default_comfort();
    const ThwackPresenterSettings presenting = thwack_default_presenter_settings();
    const ThwackSpringSettings bouncy = thwack_default_spring_settings();
    const ThwackActor exempt[] = {1, 2};
    const ThwackShot shots[8] = {c_passing_shot()};
    const ThwackLaser lasers[8] = {};
    const ThwackBundle* const rules[] = {&w.bundle};
    const std::vector<std::byte> bytes = saved(State{{.seed = 3}});
    const std::string file = "[bundles.a]";
    ThwackTuningEntry entry{"a", &w.bundle, 0, nullptr};
    char errors[9];

    MISUSE(thwack_state_init, "nso", feel, sizeof(*feel), &w.settings);
    MISUSE(thwack_get_settings, "..", feel, out);
    MISUSE(thwack_configure, "..", feel, &w.settings);
    MISUSE(thwack_reset, ".", feel);
    MISUSE(thwack_random_below, "...", feel, 9, out);
    MISUSE(thwack_random_between, "....", feel, 1, 2, out);
    MISUSE(thwack_get_table_use, "...", feel, "bursts", out);
    MISUSE(thwack_get_at_rest, "..", feel, out);
    MISUSE(thwack_tick, ".", feel);
    MISUSE(thwack_get_time, "...", feel, 1, out);
    MISUSE(thwack_hit_pause, "..", feel, 1);
    MISUSE(thwack_actor_hit_pause, "...", feel, 1, 1);
    MISUSE(thwack_super_freeze, "....", feel, 1, exempt, 2);
    MISUSE(thwack_clear_pause, ".", feel);
    MISUSE(thwack_clear_actor_pause, "..", feel, 1);
    MISUSE(thwack_slow_motion, "...o", feel, 0.5, 1, out);
    MISUSE(thwack_bundle_init, "nso", &w.bundle, sizeof(w.bundle), "jump");
    MISUSE(thwack_bundle_set_number, "f..", &w.bundle, "shake.duration", 1);
    MISUSE(thwack_bundle_set_text, "f..", &w.bundle, "shake.style", "wave");
    MISUSE(thwack_bundle_set_color, "f..", &w.bundle, "flash.color", {});
    MISUSE(thwack_bundle_get_number, "f..", &w.bundle, "id", out);
    MISUSE(thwack_bundle_combine, "..", &w.bundle, &w.bundle);
    MISUSE(thwack_play, ".foo", feel, &w.bundle, &event, out);
    MISUSE(thwack_stop, "..", feel, {});
    MISUSE(thwack_forget, "..", feel, 1);
    MISUSE(thwack_add_trauma, "..", feel, 1);
    MISUSE(thwack_add_actor_trauma, "...", feel, 1, 1);
    MISUSE(thwack_get_trauma, "...", feel, 0, out);
    MISUSE(thwack_get_actor_trauma, "...", feel, 1, out);
    MISUSE(thwack_set_listener, ".....", feel, 0, {}, 1, 2);
    MISUSE(thwack_lead, "...", feel, 0, {9, 9, 9});
    MISUSE(thwack_cut_lead, "..", feel, 0);
    MISUSE(thwack_move_origin, "..", feel, {9, 9, 9});
    MISUSE(thwack_cue, "..", feel, &cue);
    MISUSE(thwack_loop, "..", feel, &cue);
    MISUSE(thwack_stop_loop, "..", feel, &cue);
    MISUSE(thwack_near_miss_shots, "....ooso", feel, &ship, shots, 8, &w.bundle, out, 8, count);
    MISUSE(thwack_near_miss_lasers, "....ooso", feel, &ship, lasers, 8, &w.bundle, out, 8, count);
    MISUSE(thwack_get_meters, "...", feel, 0, out);
    MISUSE(thwack_add_focus, "...", feel, 1, 1);
    MISUSE(thwack_spend_focus, "...", feel, 0, THWACK_BOOST_SHIELD);
    MISUSE(thwack_add_risk, "...", feel, 0, 1);
    MISUSE(thwack_view_init, "n..o", &w.view, feel, 0.5, &comfort);
    MISUSE(thwack_view_time, "..", &w.view, out);
    MISUSE(thwack_view_camera, "...", &w.view, 0, out);
    MISUSE(thwack_view_actor, "...", &w.view, 1, out);
    MISUSE(thwack_view_screen, "...", &w.view, 0, out);
    MISUSE(thwack_view_parameter, "...", &w.view, 1, out);
    MISUSE(thwack_view_actor_parameter, "....", &w.view, 1, 1, out);
    MISUSE(thwack_view_rumble, "...", &w.view, 0, out);
    MISUSE(thwack_view_actors, "....", &w.view, out, 500, count);
    MISUSE(thwack_view_particles, "....", &w.view, out, 500, count);
    MISUSE(thwack_view_popups, "....", &w.view, out, 500, count);
    MISUSE(thwack_view_presenter_init, "nso", &w.shown, sizeof(w.shown), &presenting);
    MISUSE(thwack_view_presenter_update, "....on", &w.shown, feel, 8, 0.5, &comfort, &w.view);
    MISUSE(thwack_view_presenter_seek, "..", &w.shown, feel);
    MISUSE(thwack_view_presenter_get_counts, "..", &w.shown, out);
    MISUSE(thwack_cue_presenter_init, "nso", &w.cues, sizeof(w.cues), &presenting);
    MISUSE(thwack_cue_presenter_update, "....s.", &w.cues, feel, 8, out, THWACK_MAX_CUE_EVENTS, count);
    MISUSE(thwack_cue_presenter_seek, "...s.", &w.cues, feel, out, THWACK_MAX_CUE_EVENTS, count);
    MISUSE(thwack_cue_presenter_pause, "...s.", &w.cues, feel, out, THWACK_MAX_CUE_EVENTS, count);
    MISUSE(thwack_cue_presenter_get_counts, "..", &w.cues, out);
    MISUSE(thwack_rumble_presenter_init, "n", &w.motors);
    MISUSE(thwack_rumble_presenter_update, "...s.", &w.motors, &w.view, out, THWACK_MAX_RUMBLE_EVENTS, count);
    MISUSE(thwack_rumble_presenter_pause, "..s.", &w.motors, out, THWACK_MAX_RUMBLE_EVENTS, count);
    MISUSE(thwack_curve_init, "n.", &w.curve, "steps(2)");
    MISUSE(thwack_ease, "...", &w.curve, 0.5, out);
    MISUSE(thwack_spring_init, "no.", &w.spring, &bouncy, 1);
    MISUSE(thwack_spring_set_target, "...", &w.spring, 1, 1);
    MISUSE(thwack_spring_kick, "...", &w.spring, 1, 1);
    MISUSE(thwack_spring_release, "....", &w.spring, 1, 1, 1);
    MISUSE(thwack_spring_snap, "..", &w.spring, 1);
    MISUSE(thwack_spring_read, "...", &w.spring, 1, out);
    MISUSE(thwack_checksum, "..", feel, out);
    MISUSE(thwack_gameplay_checksum, "..", feel, out);
    MISUSE(thwack_fingerprint, "....", feel, rules, 1, out);
    MISUSE(thwack_gameplay_fingerprint, "....", feel, rules, 1, out);
    MISUSE(thwack_lobby_fingerprint, "....", feel, rules, 1, out);
    MISUSE(thwack_save, "..s.", feel, out, THWACK_SAVE_SIZE, count);
    MISUSE(thwack_load, "...", feel, bytes.data(), bytes.size());
    MISUSE(thwack_read_tuning, "..o..oo.", file.data(), file.size(), "a.toml", &entry, 1, &w.settings, errors,
           sizeof(errors));

    const ThwackCapacity room = thwack_default_capacity();
    const ThwackFixedStepSettings stepping = thwack_default_fixed_step_settings();
    const ThwackTweenSettings tweening = thwack_default_tween_settings();
    const ThwackLaser laser = thwack_default_laser();
    const ThwackParticleArrays arrays{};
    constexpr std::size_t bytes_out = sizeof(w.out);
    MISUSE(thwack_sizes_for, "..", &room, out);
    MISUSE(thwack_id_of, "..", "uppercut", out);
    MISUSE(thwack_named_capacity, "..", "menu", out);
    MISUSE(thwack_state_init_with, "nsoo", feel, sizeof(*feel), &w.settings, &room);
    MISUSE(thwack_get_capacity, "..", feel, out);
    MISUSE(thwack_fixed_step_init, "no", &w.clock, &stepping);
    MISUSE(thwack_fixed_step_advance, "...", &w.clock, 1, out);
    MISUSE(thwack_list_presets, "...", out, 99, count);
    MISUSE(thwack_tiers_init, "nso", &w.tiers, sizeof(w.tiers), "hits");
    MISUSE(thwack_sequence_init, "nso", &w.sequence, sizeof(w.sequence), "boss_death");
    MISUSE(thwack_bundle_list_fields, "f...", &w.bundle, out, 1000, count);
    MISUSE(thwack_bundle_set_part, "f..", &w.sequence, "beats[5].bundle", &w.bundle);
    MISUSE(thwack_bundle_get_part, "f..", &w.tiers, "high", &w.bundle);
    MISUSE(thwack_bundle_get_text, "f....", &w.bundle, "id", out, bytes_out, count);
    MISUSE(thwack_bundle_get_color, "f..", &w.bundle, "flash.color", out);
    MISUSE(thwack_tiers_pick, "...", &w.tiers, 12, &w.bundle);
    MISUSE(thwack_audit, "f...", &w.tiers, out, 64, count);
    MISUSE(thwack_sustain, "..oo", feel, &w.bundle, &event, out);
    MISUSE(thwack_is_playing, "...", feel, {}, out);
    MISUSE(thwack_set_strength, "...", feel, {}, 2);
    MISUSE(thwack_move, "...", feel, {}, {9, 9, 9});
    MISUSE(thwack_place, "...", feel, 1, {9, 9, 9});
    MISUSE(thwack_shot_has_paid, "....", feel, 0, shots, out);
    MISUSE(thwack_laser_has_paid, "....", feel, 0, &laser, out);
    MISUSE(thwack_get_near_miss_band, "..", feel, out);
    MISUSE(thwack_view_particle_arrays, "....", &w.view, &arrays, 500, count);
    MISUSE(thwack_presenter_init, "nsoo", &w.presenter, sizeof(w.presenter), &presenting, &room);
    MISUSE(thwack_presenter_update, ".....on", &w.presenter, feel, 8, 0.5, 0.01, &comfort, &w.view);
    MISUSE(thwack_presenter_pause, "..on", &w.presenter, feel, &comfort, &w.view);
    MISUSE(thwack_presenter_seek, "..", &w.presenter, feel);
    MISUSE(thwack_presenter_get_counts, "..", &w.presenter, out);
    MISUSE(thwack_view_cues, "..s.", &w.frame, out, THWACK_MAX_CUE_EVENTS, count);
    MISUSE(thwack_view_rumbles, "..s.", &w.frame, out, THWACK_MAX_RUMBLE_EVENTS, count);
    MISUSE(thwack_spring_settings_for, "....", 1, 0.5, 9, out);
    MISUSE(thwack_spring_turn_to, "....", &w.spring, 1, 1, 360);
    MISUSE(thwack_tween_init, "n.o", &w.tween, &tweening, &w.curve);
    MISUSE(thwack_tween_start, "..", &w.tween, 1);
    MISUSE(thwack_tween_seek, "...", &w.tween, 1, 1);
    MISUSE(thwack_tween_reverse, "..", &w.tween, 1);
    MISUSE(thwack_tween_retarget, "...", &w.tween, 1, 1);
    MISUSE(thwack_tween_turn_to, "....", &w.tween, 1, 1, 360);
    MISUSE(thwack_tween_read, "....", &w.tween, 1, 1, out);
    MISUSE(thwack_tween_just_passed, ".....", &w.tween, 1, 1, 1, out);
    MISUSE(thwack_diff, ".....", feel, feel, out, bytes_out, count);
    MISUSE(thwack_dump, "....", feel, out, bytes_out, count);
    MISUSE(thwack_list_tuning, "..o...", file.data(), file.size(), "a.toml", out, 9, count);
    MISUSE(thwack_write_tuning, "......oo...", file.data(), file.size(), file.data(), file.size(), &entry, 1,
           &w.settings, &w.settings, out, bytes_out, count);
    MISUSE(thwack_write_cpp, ".f...", "a", &w.bundle, out, bytes_out, count);

    for (const std::string& name : c_functions()) { CHECK_MESSAGE(user.tried.erase(name) == 1, name); }
    CHECK(user.tried.empty());
}

#undef MISUSE

TEST_CASE("a NaN anywhere in a C struct is refused by its name") {
    Misuser user;
    const ThwackShip ship = thwack_default_ship();
    const auto play = [&](ThwackState* feel, auto* event) { return thwack_play(feel, &user.w.bundle, event, nullptr); };
    const auto fly = [](ThwackState* feel, auto* spoilt) {
        return thwack_near_miss_shots(feel, spoilt, nullptr, 0, nullptr, nullptr, 0, nullptr);
    };
    const auto shoot = [&](ThwackState* feel, auto* shot) {
        return thwack_near_miss_shots(feel, &ship, shot, 1, nullptr, nullptr, 0, nullptr);
    };
    const auto look = [&](ThwackState* feel, auto* comfort) { return thwack_view_init(user.out, feel, 0, comfort); };
    ThwackShot shot = thwack_default_shot();
    shot.hostile = 0;

    CHECK(nans_named(user, thwack_default_event(), play) ==
          "at.x at.y at.z direction.x direction.y direction.z strength amount pitch delay ");
    CHECK(nans_named(user, thwack_default_cue(), thwack_cue) == "at.x at.y at.z volume pitch length ");
    CHECK(nans_named(user, ship, fly) == "from.x from.y to.x to.y ");
    CHECK(nans_named(user, shot, shoot).empty());
    shot.hostile = 1;
    CHECK(nans_named(user, shot, shoot) == "from.x from.y to.x to.y radius ");
    CHECK(nans_named(user, thwack_default_comfort(), look) == "shake zoom flash rumble motion ");
    CHECK(
        nans_named(user, thwack_default_settings(), thwack_configure) ==
        "pixel up.x up.y up.z trauma.decay trauma.max_offset.x trauma.max_offset.y trauma.max_offset.z "
        "trauma.max_rotation.x trauma.max_rotation.y trauma.max_rotation.z trauma.frequency lead.look_ahead lead.limit "
        "lead.threshold lead.spring.frequency lead.spring.damping lead.spring.tolerance near_miss.inner "
        "near_miss.outer "
        "near_miss.across near_miss.laser_cooldown focus.burst focus.shield risk.window ");
}

TEST_CASE("C is told which value is out of range, and which element is bad") {
    Misuser user;
    ThwackState* const feel = &user.w.feel;
    const ThwackEvent zeroed{};
    refuses(thwack_play(feel, &user.w.bundle, &zeroed, nullptr), THWACK_ERROR_WRONG_TYPE, "event must start as");

    const ThwackSpringSettings slack{};
    refuses(thwack_spring_init(&user.w.spring, &slack, 0), THWACK_ERROR_WRONG_TYPE, "settings must start as");
    ThwackSettings with_slack = thwack_default_settings();
    with_slack.lead.spring = slack;
    refuses(thwack_configure(feel, &with_slack), THWACK_ERROR_WRONG_TYPE, "settings.lead.spring must start as");

    ThwackCue cue = thwack_default_cue();
    cue.source = -2;
    refuses(thwack_cue(feel, &cue), THWACK_ERROR_BAD_VALUE, "cue.source");
    cue.source = THWACK_NOBODY;
    cue.length = infinity;
    cue.copies = 256;
    refuses(thwack_cue(feel, &cue), THWACK_ERROR_BAD_VALUE, "cue.copies is 256. Allowed: 0 to 255");
    cue.late = 3;
    refuses(thwack_cue(feel, &cue), THWACK_ERROR_BAD_VALUE, "cue.late is 3. Allowed: 0 to 2");

    ThwackSettings settings = thwack_default_settings();
    settings.cameras = 5;
    refuses(thwack_state_init(feel, sizeof(*feel), &settings), THWACK_ERROR_BAD_SETTING, "cameras must be from 1 to 4");
    refuses(thwack_configure(feel, &settings), THWACK_ERROR_BAD_SETTING, "cameras must be from 1 to 4");

    const ThwackShip ship = thwack_default_ship();
    ThwackShot shots[] = {c_passing_shot(), thwack_default_shot()};
    shots[1].to.y = not_a_number;
    user.count = 9;
    refuses(thwack_near_miss_shots(feel, &ship, shots, 2, nullptr, nullptr, 0, &user.count), THWACK_ERROR_NOT_A_NUMBER,
            "shots[1].to.y is NaN");
    CHECK(user.count == 0);
    shots[1] = {};
    shots[1].to.y = 9;
    refuses(thwack_near_miss_shots(feel, &ship, shots, 2, nullptr, nullptr, 0, nullptr), THWACK_ERROR_WRONG_TYPE,
            "shots[1] must start as");

    const ThwackActor exempt[] = {1, -7};
    const ThwackBundle* const rules[] = {&user.w.bundle, nullptr};
    refuses(thwack_super_freeze(feel, 1, exempt, 2), THWACK_ERROR_BAD_VALUE, "exempt[1] is -7");
    refuses(thwack_fingerprint(feel, rules, 2, user.out), THWACK_ERROR_NULL_POINTER, "bundles[1] is a null pointer");
    refuses(thwack_spend_focus(feel, 0, 2), THWACK_ERROR_BAD_VALUE, "boost is 2");
    refuses(thwack_spend_focus(feel, 1, THWACK_BOOST_BURST), THWACK_ERROR_NOT_ENOUGH_FOCUS, "FOCUS");
    refuses(thwack_get_table_use(feel, "burst", user.out), THWACK_ERROR_UNKNOWN_NAME, R"(did you mean "bursts"?)");
    refuses(thwack_curve_init(&user.w.curve, "out_bak"), THWACK_ERROR_UNKNOWN_NAME, R"(did you mean "out_back"?)");

    std::vector<std::byte> bytes = saved(State{});
    refuses(thwack_load(feel, bytes.data() + 1, bytes.size() - 1), THWACK_ERROR_NOT_A_SAVE, "save");
    refuses(thwack_load(feel, bytes.data(), bytes.size() - 1), THWACK_ERROR_TRUNCATED, "save");
    CHECK(thwack_load(feel, nullptr, 0).error == static_cast<int>(load(*std::make_unique<State>(), {}).refusal()));
    refuses(thwack_save(feel, nullptr, 0, &user.count), THWACK_ERROR_SHORT_BUFFER, "bytes, and has 0");
    succeeds(thwack_read_tuning(nullptr, 0, nullptr, nullptr, 0, nullptr, nullptr, 0));
    bytes[bytes.size() / 2] ^= std::byte{1};
    refuses(thwack_load(feel, bytes.data(), bytes.size()), THWACK_ERROR_DAMAGED, "save");
    user.check_unchanged();
}

TEST_CASE("C is refused a player or a camera that the state has no seat for") {
    Misuser user;
    ThwackState* const feel = &user.w.feel;
    const ThwackView* const view = &user.w.view;
    const auto no_player = [](const ThwackResult& result) {
        refuses(result, THWACK_ERROR_NO_SUCH_PLAYER, "player is");
    };
    const auto no_camera = [](const ThwackResult& result) { refuses(result, THWACK_ERROR_BAD_VALUE, "camera is"); };
    for (const int seat : {4, -2, -3, INT32_MAX, INT32_MIN, int{THWACK_EVERYONE}}) {
        CAPTURE(seat);
        ThwackShip ship = thwack_default_ship();
        ship.player = seat;
        no_player(thwack_near_miss_shots(feel, &ship, nullptr, 0, nullptr, nullptr, 0, nullptr));
        no_player(thwack_near_miss_lasers(feel, &ship, nullptr, 0, nullptr, nullptr, 0, nullptr));
        no_player(thwack_get_meters(feel, seat, user.out));
        no_player(thwack_add_focus(feel, seat, 1));
        no_player(thwack_spend_focus(feel, seat, THWACK_BOOST_BURST));
        no_player(thwack_add_risk(feel, seat, 1));
        no_player(thwack_view_rumble(view, seat, user.out));
        no_camera(thwack_get_trauma(feel, seat, user.out));
        no_camera(thwack_set_listener(feel, seat, {}, 1, 2));
        no_camera(thwack_lead(feel, seat, {}));
        no_camera(thwack_view_camera(view, seat, user.out));
        if (seat == THWACK_EVERYONE) { continue; }

        no_camera(thwack_cut_lead(feel, seat));
        no_camera(thwack_view_screen(view, seat, user.out));
        if (seat == THWACK_NO_ONE) { continue; }

        ThwackEvent event = thwack_default_event();
        event.camera = seat;
        no_camera(thwack_play(feel, &user.w.bundle, &event, nullptr));
        event.player = seat;
        no_player(thwack_play(feel, &user.w.bundle, &event, nullptr));
    }
    user.check_unchanged();
    succeeds(thwack_add_focus(feel, 3, 1));
    succeeds(thwack_lead(feel, 3, {}));
}
