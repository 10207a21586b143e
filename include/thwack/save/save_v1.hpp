#pragma once

// Saves of version 1, which listed no columns. This describes them for good: never change a width or an order.

#include "sections.hpp"

namespace thwack::detail::v1 {

struct Described {
    const char* name;
    u32 rows;  ///< 0 for a table, whose counts come first.
    /// Split by spaces. Each is 4 bytes wide unless a colon says otherwise, and "-" is skipped.
    const char* columns;
    u32 opens = 0;  ///< The tag of the part of the body that begins with it, which is followed by that part's length.
    u32 skips = 0;  ///< Bytes before it that are no longer of use.
};

inline constexpr const char* effect_columns =
    "life.age:8 life.length:8 life.owner life.handle rise:8 fall:8 amount.x amount.y amount.z frequency shape color "
    "seed:2 channel:1 ease:1 clock:1 -:1 weight:2";

inline constexpr Described sections[] = {
    {"settings", 1,
     "seed:8 tick_rate cameras pixel up.x up.y up.z space trauma.decay trauma.max_offset.x trauma.max_offset.y "
     "trauma.max_offset.z trauma.max_rotation.x trauma.max_rotation.y trauma.max_rotation.z trauma.frequency "
     "trauma.power lead.look_ahead:8 lead.limit lead.threshold lead.spring.frequency lead.spring.damping "
     "near_miss.inner near_miss.outer near_miss.across near_miss.pay near_miss.laser_cooldown:8 focus.full "
     "focus.reward focus.burst_cost focus.shield_cost focus.burst:8 focus.shield:8 risk.window:8 risk.full "
     "risk.per_kill",
     1},
    {"counters", 1, "tick:8 world:8 step:8 tick_rate slow", 2},
    {"world", 1, "pause.left pause.now freeze.left freeze.now"},
    {"paused_actors", 0, "actor exempts steps.left steps.now"},
    {"delayed_pauses", 0, "wait steps handle actor has_actor:8"},
    {"slow_motions", 0, "age length rise fall scale handle"},
    {"rng", 1, "state:8 increment:8"},
    {"gameplay_cooldowns", 0, "key:8 ends:8"},
    {"meters", 4, "burst_ends:8 shield_ends:8 risk_ends:8 close_calls:8 focus streak"},
    {"shots", 0, "serial players[0]:1 players[1]:1 players[2]:1 players[3]:1"},
    {"lasers", 0,
     "mark.serial mark.players[0]:1 mark.players[1]:1 mark.players[2]:1 mark.players[3]:1 pays_again[0]:8 "
     "pays_again[1]:8 pays_again[2]:8 pays_again[3]:8"},
    {"rigs", 4,
     "lead.start:8 lead.from.x lead.from.y lead.from.z lead.speed.x lead.speed.y lead.speed.z lead.target.x "
     "lead.target.y lead.target.z listener.at.x listener.at.y listener.at.z listener.inner listener.outer placed -",
     3},
    {"actor_effects", 0, effect_columns, 0, 8},  // It follows the time of the last screen flash.
    {"camera_effects", 0, effect_columns},
    {"screen_effects", 0, effect_columns},
    {"bursts", 0,
     "life.age:8 life.length:8 life.owner life.handle at.x at.y at.z heading.x heading.y heading.z speed spread "
     "gravity drag size end_size color end_color seed count:2 clock:1 -:1"},
    {"popups", 0,
     "life.age:8 life.length:8 life.owner life.handle from.x from.y from.z to.x to.y to.z amount label color clock:1 "
     "-:3"},
    {"rumbles", 0, "life.age:8 life.length:8 life.owner life.handle motors.low motors.high priority:1 clock:1 -:6"},
    {"gone", 1, "tick:8 count:8"},
    {"cues", 0,
     "tick:8 cue.id cue.source cue.target cue.key cue.at.x cue.at.y cue.at.z cue.volume cue.pitch cue.variation:1 "
     "cue.surface:1 cue.late:1 cue.confirmed_only:1"},
    {"held_cues", 0,
     "life.age:8 life.length:8 life.owner life.handle cue.id cue.source cue.target cue.key cue.at.x cue.at.y cue.at.z "
     "cue.volume cue.pitch cue.variation:1 cue.surface:1 cue.late:1 cue.confirmed_only:1 clock:1 owned:1 -:6"},
    {"sound_history", 0, "played:8 id variation:2 run:2"},
    {"cooldowns", 0, "key:8 ends:8"},
};

/// Visits each column in such a description, and returns the size of a row.
template <Takes<Column> Visit>
constexpr u32 each_column(Word columns, Visit visit) {
    u32 offset = 0;
    for (; !columns.empty(); columns.skip(' ')) {
        const Word name = columns.take_until(' ', ':');
        const u32 width = columns.skip(':') ? static_cast<u32>(*columns.first++ - '0') : 4;
        if (name != "-") { visit(Column{name_id(name), offset, width}); }
        offset += width;
    }
    return offset;
}

/// Reads a body as the sections that version 2 would have made of it. False if it is malformed.
THWACK_DETAIL_LAZY constexpr bool read_sections(Bytes body, Sections& found) {
    ByteReader in{body};
    u64 left_after_part = body.size;
    for (const Described& described : sections) {
        if (described.opens != 0) {
            if (in.left.size != left_after_part || in(4) != described.opens) { return false; }
            const u64 size = in(4);
            left_after_part = in.left.size - size;
        }
        in(described.skips);
        Section section{.name = name_id(described.name),
                        .counts = {described.rows},
                        .row_size = each_column(described.columns, [](Column) {}),
                        .v1_columns = described.columns};
        if (described.rows == 0) { section.counts = {static_cast<u32>(in(4)), static_cast<u32>(in(4))}; }
        if (!found.add(section, in)) { return false; }
    }
    return in.left.size == 0 && left_after_part == 0;
}

}  // namespace thwack::detail::v1
