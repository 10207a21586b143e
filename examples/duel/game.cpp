#include "game.hpp"

#include <algorithm>

namespace duel {
namespace {

constexpr tw::CancelWindow light_into_heavy{.opens = 4_frames, .needs_hit = true};

constexpr tw::Duration freeze_length = 20_frames;
/// Four frames after the press. A super counts its time from the end of its freeze.
constexpr tw::Duration freeze_begins = 4_frames - freeze_length;

void line_up(Game& game) {
    for (std::size_t i = 0; i < 2; ++i) {
        Fighter fresh;
        fresh.at = {tw::Fix{stage_width / 2 + (i == 0 ? -80 : 80)}, ground};
        fresh.facing = i == 0 ? 1 : -1;
        fresh.wins = game.fighters[i].wins;
        fresh.hits = game.fighters[i].hits;
        game.fighters[i] = fresh;
    }
    game.round_ends = {};
}

bool overlap(const Box& a, const Box& b) {
    return a.low.x < b.high.x && b.low.x < a.high.x && a.low.y < b.high.y && b.low.y < a.high.y;
}

/// One fighter's part of a step.
class Turn {
public:
    Turn(Game& game, int id, const Rules& rules)
        : game_{game},
          rules_{rules},
          id_{id},
          self_{game.fighters[id == 0 ? 0 : 1]},
          other_{game.fighters[id == 0 ? 1 : 0]},
          dt_{game.feel.dt(id)} {}

    /// Presses are read even in a pause, and wait in the buffer until it ends.
    void read(Input input) {
        self_.presses.advance(dt_);
        for (const Input action : {button::jump, button::light, button::heavy, button::dash}) {
            if ((input & action) == 0 || (self_.held & action) != 0) { continue; }
            self_.presses.press(action);
            if (action == button::light || action == button::heavy) {
                const std::uint32_t kind = action == button::heavy ? 1 : 0;
                self_.pressed.at(kind) = static_cast<std::uint32_t>(game_.feel.tick_count()) * 2 + kind;
            }
        }
        self_.held = input;
    }

    void act() {
        if (game_.feel.paused(id_)) { return; }
        self_.into += dt_;
        if (self_.action == Action::super && self_.into >= freeze_begins && self_.into - dt_ < freeze_begins) {
            freeze();
        }
        self_.footing.advance(dt_, grounded());
        const Move* move = move_of(self_.action);
        const tw::Duration length =
            move != nullptr ? move->ends : (self_.action == Action::dash ? 10_frames : 16_frames);
        if (self_.action != Action::down && self_.into >= length) { self_.action = Action::idle; }
        if (self_.action == Action::idle || self_.action == Action::block) {
            choose();
        } else if (self_.action == Action::light && light_into_heavy.open(self_.into, self_.has_hit) &&
                   self_.presses.take(button::heavy)) {
            attack_heavily();
        }
        travel();
    }

    [[nodiscard]] const Move* lands() const {
        const std::optional<Box> fist = self_.fist();
        const bool can_hit = fist && !game_.feel.paused(id_) && !self_.has_hit && other_.action != Action::down;
        return can_hit && overlap(*fist, other_.body()) ? move_of(self_.action) : nullptr;
    }

    void strike(const Move& move) {
        self_.has_hit = true;
        const bool blocked = other_.action == Action::block;
        const tw::Fix way{self_.facing};
        const tw::Event event{.source = id_,
                              .target = 1 - id_,
                              .at = tw::Vec2{other_.at.x - way * 14, self_.at.y - 72_fx},
                              .direction = {way},
                              .key = self_.key,
                              .amount = move.damage,
                              .player = tw::everyone,
                              .confirmed_only = game_.feel.tick_count() - other_.free_at < game_.doubt};
        other_.velocity.x = way * move.push / (blocked ? 2 : 1);
        if (blocked) {
            play(rules_.block, event);
            return;
        }
        ++self_.hits;
        self_.landed = game_.plain ? 0 : self_.key;
        self_.meter = std::min(self_.meter + 1, full_meter);
        other_.health = std::max(other_.health - move.damage, 0);
        other_.lagging_health.retarget(game_.feel.now(), tw::Fix{other_.health});
        other_.action = other_.health == 0 ? Action::down : Action::stunned;
        other_.into = {};
        game_.feel.stop(other_.swing);
        const bool is_critical = other_.health == 0 || &move == move_of(Action::super);
        play(
            is_critical ? rules_.critical_hit : (&move == move_of(Action::heavy) ? rules_.heavy_hit : rules_.light_hit),
            event);
        if (other_.health == 0) {
            ++self_.wins;
            other_.velocity = {way * 260, -330_fx};
            game_.round_ends = game_.feel.now() + knockout_time;
            play(rules_.death, event);
        } else if (other_.health <= low_health) {
            play(rules_.low_health, event);
        }
    }

    /// The charge ends by itself when the super strikes or is cut short.
    void charge() {
        const tw::Duration strikes = move_of(Action::super)->starts;
        if (game_.plain || self_.action != Action::super || self_.into >= strikes) { return; }
        tw::Event event = own_event(self_.facing, self_.key);
        event.strength = (self_.into + freeze_length + 1_frames) / (strikes + freeze_length);
        event.pitch = tw::semitones(12 * event.strength);
        game_.feel.sustain(rules_.charge, event);
    }

    tw::Playing play(const tw::Bundle& bundle, const tw::Event& event) {
        if (!game_.plain) { return game_.feel.play(bundle, event); }
        // With the feel off, what is left is the first sound.
        return game_.feel.play({.sounds = {bundle.sounds[0]}}, event);
    }

private:
    [[nodiscard]] bool grounded() const { return self_.at.y >= ground && self_.velocity.y >= 0_fx; }
    [[nodiscard]] int leaning() const {
        return ((self_.held & button::right) != 0 ? 1 : 0) - ((self_.held & button::left) != 0 ? 1 : 0);
    }
    [[nodiscard]] tw::Event own_event(int way = 0, tw::Id key = {}) const {
        return {.source = id_, .at = self_.at, .direction = {tw::Fix{way}}, .key = key, .player = id_};
    }

    void begin(Action action) {
        self_.action = action;
        self_.into = {};
        self_.has_hit = false;
    }

    void attack(Action action, const tw::Bundle& bundle) {
        begin(action);
        self_.key = self_.pressed.at(action == Action::light ? 0 : 1);
        game_.feel.stop(self_.swing);
        self_.swing = play(bundle, own_event(self_.facing, self_.key));
    }

    void attack_heavily() {
        if (self_.meter < full_meter) {
            attack(Action::heavy, rules_.heavy_attack);
            return;
        }
        self_.meter = 0;
        attack(Action::super, {});
        self_.into = game_.plain ? 0_s : -freeze_length;
    }

    /// The attacker moves through the freeze, and spends it winding up.
    void freeze() {
        game_.feel.super_freeze(freeze_length, id_);
        self_.swing = play(rules_.super, own_event(self_.facing, self_.key));
    }

    void choose() {
        self_.free_at = static_cast<int>(game_.feel.tick_count());
        if (grounded() && other_.at.x != self_.at.x) { self_.facing = other_.at.x > self_.at.x ? 1 : -1; }
        begin(grounded() && (self_.held & button::block) != 0 ? Action::block : Action::idle);
        if (self_.action == Action::block) { return; }
        if (grounded()) { self_.velocity.x = 170_fx * leaning(); }
        if (self_.presses.take(button::light)) {
            attack(Action::light, rules_.light_attack);
        } else if (self_.presses.take(button::heavy)) {
            attack_heavily();
        } else if (self_.presses.take(button::dash)) {
            const int way = leaning() == 0 ? self_.facing : leaning();
            begin(Action::dash);
            self_.velocity.x = 620_fx * way;
            play(rules_.dash, own_event(way));
        } else if (self_.footing.open() && self_.presses.take(button::jump) && self_.footing.take()) {
            self_.velocity.y = -640_fx;
            play(rules_.jump, own_event());
        }
    }

    void travel() {
        const bool was_grounded = grounded();
        if (!was_grounded) { self_.velocity.y += tw::travel(1900_fx, dt_); }
        if (was_grounded && self_.action != Action::idle) {
            const tw::Fix friction = tw::travel(1500_fx, dt_);
            self_.velocity.x -= clamp(self_.velocity.x, -friction, friction);
        }
        const tw::Vec2 moved = tw::travel(self_.velocity, dt_);
        self_.at += moved;
        if (!was_grounded && grounded()) {
            self_.at.y = ground;
            self_.velocity.y = {};
            play(rules_.landing, own_event());
        }
        self_.stride += was_grounded && self_.action == Action::idle ? abs(moved.x) : 0_fx;
        if (self_.stride >= stride_length) {
            self_.stride -= stride_length;
            play(rules_.footstep, own_event());
        }
    }

    Game& game_;
    const Rules& rules_;
    int id_;
    Fighter& self_;
    Fighter& other_;
    tw::Duration dt_;
};

void separate(Fighter& a, Fighter& b) {
    if (overlap(a.body(), b.body())) {
        const tw::Fix push = (36_fx - abs(a.at.x - b.at.x)) / (a.at.x <= b.at.x ? 2 : -2);
        a.at.x -= push;
        b.at.x += push;
    }
    for (Fighter* fighter : {&a, &b}) { fighter->at.x = clamp(fighter->at.x, 40_fx, tw::Fix{stage_width - 40}); }
}

/// The two share a screen, so they share a heartbeat. It lasts until one is down.
void beat_heart(Game& game, const Rules& rules) {
    const auto [least, most] = std::minmax(game.fighters[0].health, game.fighters[1].health);
    if (game.plain || least == 0 || least > low_health) { return; }
    const int weaker = game.fighters[0].health == least ? 0 : 1;
    game.feel.sustain(rules.heartbeat, {.player = most <= low_health ? tw::everyone : weaker});
}

void frame_fighters(Game& game) {
    const auto is_jumping = [](const Fighter& one) { return one.at.y < ground && one.action != Action::down; };
    // The top of a jump must stay under the health bars.
    const tw::Fix closest = std::ranges::any_of(game.fighters, is_jumping) ? 1.15_fx : 1.45_fx;
    constexpr tw::Fix room = 220_fx;  // Beside the two, in all.
    constexpr tw::Fix slack = 45_fx;  // A camera that mostly holds still lets a shake stand out.
    const tw::Fix first = game.fighters[0].at.x;
    const tw::Fix second = game.fighters[1].at.x;
    const tw::Fix pan = (first + second - tw::Fix{stage_width}) / 2;
    if (abs(pan - game.framing.pan.target()) > slack) { game.framing.pan.set_target(game.feel.now(), pan); }
    game.framing.zoom.set_target(game.feel.now(),
                                 clamp(tw::Fix{stage_width} / (abs(first - second) + room), 1_fx, closest));
}

}  // namespace

const Move* move_of(Action action) {
    static constexpr Move moves[] = {{3_frames, 6_frames, 15_frames, 62_fx, 6, 150_fx},
                                     {7_frames, 11_frames, 28_frames, 76_fx, 14, 330_fx},
                                     {7_frames, 12_frames, 34_frames, 104_fx, 24, 460_fx}};
    const int index = static_cast<int>(action) - static_cast<int>(Action::light);
    return index >= 0 && index < 3 ? &moves[index] : nullptr;
}

std::optional<Box> Fighter::fist() const {
    const Move* move = move_of(action);
    if (move == nullptr || into < move->starts || into >= move->stops) { return std::nullopt; }
    const tw::Fix tip = at.x + move->reach * facing;
    return Box{{std::min(at.x, tip), at.y - 84_fx}, {std::max(at.x, tip), at.y - 60_fx}};
}

Game::Game(std::uint64_t seed, int doubt_ticks) : feel{{.seed = seed}}, doubt{doubt_ticks} {
    line_up(*this);
    frame_fighters(*this);
    framing.zoom.snap(framing.zoom.target());
}

void Game::step(Inputs inputs, const Rules& rules) {
    if (!feel.configure(rules.settings)) { throw std::logic_error{"the duel's settings are out of range"}; }
    feel.tick();
    plain = (inputs[0] & button::plain) != 0;
    Turn turns[] = {{*this, 0, rules}, {*this, 1, rules}};
    if (round_ends != tw::Time{} && feel.now() >= round_ends) {
        line_up(*this);
        for (int id = 0; id < 2; ++id) {
            feel.forget(id);
            turns[id].play(rules.respawn, {.target = id});
        }
    }
    turns[0].read(inputs[0]);
    turns[1].read(inputs[1]);
    for (Turn& turn : turns) { turn.act(); }
    separate(fighters[0], fighters[1]);
    for (std::size_t id = 0; id < 2 && !plain; ++id) { feel.place(id, fighters.at(id).at); }

    // Both are judged before either is hurt, so that they can trade hits.
    const Move* landed[] = {turns[0].lands(), turns[1].lands()};
    for (int id = 0; id < 2; ++id) {
        if (landed[id] != nullptr) { turns[id].strike(*landed[id]); }
    }
    for (Turn& turn : turns) { turn.charge(); }
    beat_heart(*this, rules);
    frame_fighters(*this);
    feel.lead(0, {plain ? 0_fx : (fighters[0].velocity.x + fighters[1].velocity.x) / 2});
}

std::uint64_t Game::outcome() const {
    auto sum = static_cast<std::uint64_t>(feel.world_now().since_start().flicks());
    for (const Fighter& fighter : fighters) {
        for (const int part :
             {fighter.at.x.raw(), fighter.at.y.raw(), fighter.health, fighter.meter, fighter.wins, fighter.hits}) {
            sum = sum * 1000003 + static_cast<std::uint32_t>(part);
        }
    }
    return sum;
}

}  // namespace duel
