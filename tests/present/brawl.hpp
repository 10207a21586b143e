#pragma once

// A brawler for up to eight, with blocks, dodges, flurries, projectiles, knockouts and rematches.

#include <array>
#include <utility>

#include "../support.hpp"

namespace brawl {

inline constexpr Capacity room{.players = 8, .cameras = 8};
using Feel = BasicState<room>;

struct Move {
    int startup;  ///< Frames.
    int damage;
    int reach;     ///< Pixels, or 0 for a projectile.
    int hits = 1;  ///< Three frames apart.
};

inline constexpr Move moves[] = {{3, 5, 64},    {5, 6, 70},    {9, 12, 80}, {12, 14, 84},
                                 {20, 26, 100}, {6, 3, 76, 4}, {14, 8, 0}};

struct Input {
    int walk = 0;
    int dodge = 0;   ///< Which way.
    int attack = 0;  ///< One more than the place of the move whose button is held.
    bool block = false;
};
using Inputs = std::array<Input, 8>;

/// One blow that reached one fighter.
struct Hit {
    int blow = 0;  ///< From the tick of the press, its place in a flurry and the attacker: no correction changes it.
    int victim = 0;

    [[nodiscard]] int attacker() const { return blow % 8; }
    friend auto operator<=>(const Hit&, const Hit&) = default;
};

enum class Keys : std::uint8_t { none, good, counter };

struct Rules {
    int players = 2;
    Keys keys = Keys::good;
    bool hits_pause_all = players == 2;  ///< Or only the two that are in it, as in most games for more.
    int doubt = 0;                       ///< If not 0, the netcode's window: a hit that it could undo waits.

    /// The presets, made so that a viewer can tell whose they are. A popup gives the blow and the victim. The shake is
    /// on the attacker's own camera, where no other can cancel it, and has no frequency, so that the offset is its
    /// envelope. No channel moves a body.
    [[nodiscard]] Bundle hit(int damage, bool is_thrown) const {
        Bundle made = presets::hits.pick(Fix{damage});
        made.shake.frequency = {};
        made.punch = made.knockback = made.recoil = {};
        made.popup.overlap = Overlap::ignore;
        return with_pauses(made, is_thrown);
    }

    [[nodiscard]] Bundle block(bool is_thrown) const {
        return with_pauses({.hit_pause = {.duration = 3_frames}, .sounds = {{.id = 100}}}, is_thrown);
    }

private:
    [[nodiscard]] Bundle with_pauses(Bundle made, bool is_thrown) const {
        if (hits_pause_all) { return made; }
        made.target_pause = std::exchange(made.hit_pause, {});
        if (!is_thrown) { made.source_pause = made.target_pause; }
        return made;
    }
};

/// A hit, with its victim's place and the time of its animation as it landed.
struct Wound {
    Hit hit;
    Duration pose = -1_s;
    Fix x;
};

struct Projectile {
    Fix x;
    int way = 0;  ///< 0 when there is none.
    int blow = 0;
};

struct Fighter {
    Duration pose;  ///< The time of its animation.
    Duration busy;  ///< Until it can act.
    Duration into;  ///< Its move.
    Fix x;
    Fix speed;  ///< Pixels a frame.
    int health = 100;
    int move = 0;  ///< As `Input::attack`.
    int struck = 0;
    int pressed = 0;  ///< The tick at which the move began.
    int blows = 0;    ///< That it has landed or had blocked, in the whole match.
    int stride = 0;
    int set_off = 0;  ///< The tick at which the stick last moved.
    int free_at = 0;  ///< The last tick at which a button could have changed what it does.
    bool is_dodging = false;
    bool is_blocking = false;
    Input held;
    Projectile shot;
    std::array<Wound, 4> wounds;
};

class Game {
public:
    Feel feel;
    std::vector<std::pair<Hit, Fix>> landed;  ///< In the last step, each with the amplitude of its shake.

    explicit Game(const Rules& rules) : feel{{.cameras = rules.players}}, rules_{rules} { line_up(); }

    [[nodiscard]] const Fighter& fighter(int id) const { return fighters_.at(static_cast<std::size_t>(id)); }

    void step(const Inputs& inputs) {
        feel.tick();
        landed.clear();
        if (tick() == rematch_at_) {
            feel.reset();
            line_up();
        }
        for (int id = 0; id < rules_.players; ++id) { act(id, inputs.at(static_cast<std::size_t>(id))); }
        for (int id = 0; id < rules_.players; ++id) {
            strike(id);
            fly(id);
        }
        for (int id = 0; id < rules_.players; ++id) { feel.place(id, {fighter(id).x}); }
    }

private:
    Fighter& edit(int id) { return fighters_.at(static_cast<std::size_t>(id)); }
    [[nodiscard]] int tick() const { return static_cast<int>(feel.tick_count()); }

    void line_up() {
        for (int id = 0; id < rules_.players; ++id) {
            Fighter fresh;
            fresh.pose = fighter(id).pose;
            fresh.blows = fighter(id).blows;
            fresh.x = 60 + 120 * id;
            edit(id) = fresh;
        }
        rematch_at_ = 0;
    }

    void act(int id, const Input& input) {
        Fighter& self = edit(id);
        const Input before = std::exchange(self.held, input);
        if (input.walk != before.walk) {
            self.set_off = tick();
            self.stride = 0;
        }
        if (feel.paused(id)) { return; }
        const Duration dt = feel.dt(id);
        self.pose += dt;
        self.into += dt;
        self.busy -= dt;
        if (self.busy <= 0_s && self.health > 0) {
            choose(id, before);
        } else if (!self.is_dodging) {
            self.speed -= clamp(self.speed, -feel.time_scale(), feel.time_scale());
        }
        self.x = clamp(self.x + self.speed * feel.time_scale(), 0_fx, Fix{120 * rules_.players});
    }

    void choose(int id, const Input& before) {
        Fighter& self = edit(id);
        const Input& input = self.held;
        self.free_at = tick();
        self.move = 0;
        self.is_blocking = input.block;
        self.is_dodging = input.dodge != 0 && input.dodge != before.dodge;
        self.speed = self.is_dodging ? 8 * input.dodge : 4 * input.walk;
        if (self.is_dodging) {
            self.busy = 10_frames;
        } else if (input.attack != 0 && input.attack != before.attack) {
            const Move& move = moves[input.attack - 1];
            self.move = input.attack;
            self.into = {};
            self.struck = 0;
            self.pressed = tick();
            self.busy = 1_frames * (move.startup + 3 * move.hits + 6);
        } else if (input.walk != 0 && ++self.stride % 14 == 5) {
            // Its place tells a listener which step of which walk it is.
            feel.play(presets::footstep, {.source = id, .at = {Fix{self.set_off}, Fix{self.stride}}});
        }
    }

    /// The nearest other fighter within reach of a place, or -1.
    [[nodiscard]] int nearest(int id, Fix x, Fix reach) const {
        int found = -1;
        for (int other = 0; other < rules_.players; ++other) {
            if (const Fix gap = abs(fighter(other).x - x); other != id && gap < reach && fighter(other).health > 0) {
                found = other;
                reach = gap;
            }
        }
        return found;
    }

    void strike(int id) {
        Fighter& self = edit(id);
        if (self.move == 0) { return; }
        const Move& move = moves[self.move - 1];
        if (self.struck == move.hits || self.into < 1_frames * (move.startup + 3 * self.struck)) { return; }
        const int blow = (self.pressed * 4 + self.struck++) * 8 + id;
        const int victim = nearest(id, self.x, move.reach == 0 ? 9999 : move.reach);
        if (victim < 0) { return; }
        const int way = fighter(victim).x < self.x ? -1 : 1;
        if (move.reach == 0) {
            self.shot = {self.x, way, blow};
        } else {
            land({blow, victim}, move.damage, way, false);
        }
    }

    void fly(int id) {
        Projectile& shot = edit(id).shot;
        if (shot.way == 0) { return; }
        shot.x += feel.time_scale() * 6 * shot.way;
        const int victim = nearest(id, shot.x, 24);
        const bool is_spent = victim >= 0 && land({shot.blow, victim}, moves[6].damage, shot.way, true);
        if (is_spent || abs(shot.x - 60 * rules_.players) > 60 * rules_.players) { shot = {}; }
    }

    /// The manual's rule, on the machine of player 0: a remote player who is near could act within the window.
    [[nodiscard]] bool is_doubtful(const Hit& hit) const {
        bool found = false;
        for (int other = 1; other < rules_.players; ++other) {
            const bool is_near = abs(fighter(other).x - fighter(hit.victim).x) < 240;
            found = found || (other != hit.attacker() && is_near && tick() - fighter(other).free_at < rules_.doubt);
        }
        return found;
    }

    /// False if it was dodged.
    bool land(const Hit& hit, int damage, int way, bool is_thrown) {
        Fighter& other = edit(hit.victim);
        if (other.is_dodging) { return false; }
        const int keys[] = {0, hit.blow, ++edit(hit.attacker()).blows};
        const Event event{.source = hit.attacker(),
                          .target = hit.victim,
                          .at = {Fix{hit.victim}, other.x},
                          .direction = rightward,
                          .key = keys[static_cast<int>(rules_.keys)],
                          .amount = hit.blow,
                          .player = hit.victim,
                          .camera = hit.attacker(),
                          .confirmed_only = is_doubtful(hit)};
        if (other.is_blocking) {
            other.speed = 3 * way;
            other.busy = 6_frames;
            feel.play(rules_.block(is_thrown), event);
            return true;
        }
        other.speed = (3 + damage / 3) * way;
        other.busy = 1_frames * (10 + damage / 2);
        other.move = 0;
        other.health -= damage;
        std::shift_right(other.wounds.begin(), other.wounds.end(), 1);
        other.wounds[0] = {hit, other.pose, other.x};
        const Bundle bundle = rules_.hit(damage, is_thrown);
        landed.emplace_back(hit, bundle.shake.amplitude);
        feel.play(bundle, event);
        if (other.health <= 0 && rematch_at_ == 0) {
            feel.play(presets::death, {.target = hit.victim});
            rematch_at_ = tick() + 100;
        }
        return true;
    }

    Rules rules_;
    std::array<Fighter, 8> fighters_;
    int rematch_at_ = 0;
};

}  // namespace brawl
