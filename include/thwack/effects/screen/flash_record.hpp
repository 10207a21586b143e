#pragma once

// Holds the colours over one actor or one screen to a number of changes a second.
//
// It knows neither what is drawn beneath them nor in what order, so it measures no luminance. It counts every rise or
// fall of an opacity and every switch of a colour, however small, as one of WCAG's transitions, general or red. Two
// things that move together can add up to a flicker, so only one layer of the picture at a time moves for free.

#include "../common/blend.hpp"

namespace thwack::detail {

/// WCAG 2.3.1 allows three flashes in any second, and a flash is two opposing changes.
inline constexpr int most_changes = 6;

/// All that can flash on an actor or a screen. An actor that blinks has a cover where a screen has its fade.
struct Layers {
    static constexpr int count = 3;

    Color colors[count] = {};

    [[nodiscard]] static constexpr Layers of(const Blend& blend) {
        return {{blend.flash.color(), blend.vignette.color(), blend.hidden ? Color{0x000000FF} : blend.fade.color()}};
    }
    [[nodiscard]] constexpr Color flash() const { return colors[0]; }
    [[nodiscard]] constexpr Color vignette() const { return colors[1]; }
    [[nodiscard]] constexpr Color fade() const { return colors[2]; }
    [[nodiscard]] constexpr bool is_hidden() const { return colors[2].a != 0; }

    /// The index of the one layer that differs, or -1 if there is not just one.
    [[nodiscard]] constexpr int only_difference(const Layers& other) const {
        int found = -1;
        int differences = 0;
        for (int i = 0; i < count; ++i) {
            if (colors[i] == other.colors[i]) { continue; }
            found = i;
            ++differences;
        }
        return differences == 1 ? found : -1;
    }

    THWACK_DETAIL_INLINE friend bool operator==(const Layers& a, const Layers& b) {
        return a.colors[0] == b.colors[0] && a.colors[1] == b.colors[1] && a.colors[2] == b.colors[2];
    }
    static constexpr void fields(auto&& field) { field("colors", &Layers::colors); }
};

/// What would be shown with no limit.
struct FlashWish {
    Layers all;
    Layers lasting;  ///< From only the effects that last. It is what shows when there is no room for the rest.
};

/// What one actor or screen may do in one tick.
struct Allowance {
    int changes = 0;
    u16 memory = 0;  ///< Ticks for which a change counts.
    /// Whether what is seen through it, or what it is seen through, moved just before the tick began, and as it did.
    bool crossed_before = false;
    bool crossed_during = false;
};

/// The latest change. While one layer goes on rising, or falling, that is one change however long it takes.
struct Slope {
    enum class Way : u8 { none, up, down };

    u16 counts_for = 0;  ///< More ticks.
    Way way = Way::none;
    u8 layer = 0;
    u8 from = 0;        ///< The opacity at which it began.
    bool bent = false;  ///< It counts twice.

    /// A switch of colour goes no way.
    [[nodiscard]] static constexpr Way between(Color from, Color to) {
        if (from.a != 0 && to.a != 0 && from.rgba() >> 8 != to.rgba() >> 8) { return Way::none; }
        return to.a > from.a ? Way::up : Way::down;
    }

    [[nodiscard]] constexpr bool leads(Color shown, Color next) const {
        return counts_for > 0 && way != Way::none && way == between(shown, next);
    }

    /// A blend from one colour to another can be darkest, or reddest, in its middle, unless it is to black or white.
    /// A test shows that a short stretch of it cannot hold a transition each way.
    [[nodiscard]] constexpr bool may_bend(Color shown, Color next) const {
        constexpr u64 short_stretch = 96;
        const u32 rgb = (shown.a != 0 ? shown : next).rgba() >> 8;
        return rgb != 0 && rgb != 0xFFFFFF && magnitude(next.a - from) > short_stretch;
    }

    /// Whether following it to its end is all that it takes to get from `shown` to `lasting`.
    [[nodiscard]] constexpr bool is_way_out(const Layers& shown, const Layers& lasting) const {
        return shown.only_difference(lasting) == layer && leads(shown.colors[layer], lasting.colors[layer]);
    }

    [[nodiscard]] constexpr int changes() const { return counts_for == 0 ? 0 : (bent ? 2 : 1); }

    friend constexpr bool operator==(const Slope&, const Slope&) = default;
    static constexpr void fields(auto&& field) {
        field("counts_for", &Slope::counts_for);
        field("way", &Slope::way);
        field("layer", &Slope::layer);
        field("from", &Slope::from);
        field("bent", &Slope::bent);
    }
};

constexpr const char* names_of(Tag<Slope::Way> /*unused*/) { return "none up down"; }

/// What an actor or a screen shows under the limit, and its changes of the last second.
struct FlashRecord {
    Id owner = {};
    Layers shown = {};
    Slope slope = {};
    u16 ended[most_changes - 1] = {};  ///< The ticks for which each earlier change still counts.
    u16 waited = 0;                    ///< Ticks for which a layer has stood still while another moved.
    bool owes = false;                 ///< It shows something brief, so a change is set aside to end that.
    bool refused = false;              ///< It has turned something down at this instant, and its answer stands.
    bool moved = false;                ///< At the last offer.
    Padding<3> unused = {};

    [[nodiscard]] constexpr int changes() const {
        int count = slope.changes() + (owes ? 1 : 0);
        for (const u16 ticks : ended) { count += ticks > 0 ? 1 : 0; }
        return count;
    }
    [[nodiscard]] constexpr bool is_lit() const { return shown != Layers{}; }

    /// Whether it shows all that it was last offered, which was something.
    [[nodiscard]] constexpr bool has_its_wish() const { return is_lit() && !refused && waited == 0; }

    constexpr void age(int ticks) {
        const auto less = [ticks](u16 left) { return static_cast<u16>(greater(left - ticks, 0)); };
        slope.counts_for = less(slope.counts_for);
        if ((ended[0] | ended[1] | ended[2] | ended[3] | ended[4]) != 0) {
            for (u16& left : ended) { left = less(left); }
        }
        if (waited > 0) { waited = static_cast<u16>(lesser(waited + ticks, 0xFFFF)); }
        refused = refused && ticks == 0;
    }

    /// Shows all that is wished for if there is room, or else what lasts, or else what it showed.
    THWACK_DETAIL_INLINE void offer(const FlashWish& wish, Allowance allowed, bool is_crossed) {
        moved = false;
        if (is_crossed) { slope.way = Slope::Way::none; }
        const bool is_content = shown == wish.all && owes == (wish.all != wish.lasting) && !refused && waited == 0;
        if (!is_content || (slope.bent && owes)) { decide(wish, allowed); }
    }

    static constexpr bool unique = true;
    /// A state that has less room keeps fewer, and only the limited view can tell.
    static constexpr bool bookkeeping = true;

    friend constexpr bool precedes(const FlashRecord& a, const FlashRecord& b) { return a.owner < b.owner; }
    friend constexpr bool is_valid(const FlashRecord& record, const Moment& /*moment*/) {
        return record.slope.layer < Layers::count;
    }
    friend constexpr bool operator==(const FlashRecord&, const FlashRecord&) = default;
    static constexpr void fields(auto&& field) {
        field("owner", &FlashRecord::owner);
        field("shown", &FlashRecord::shown);
        field("slope", &FlashRecord::slope);
        field("ended", &FlashRecord::ended);
        field("waited", &FlashRecord::waited);
        field("owes", &FlashRecord::owes);
        field("refused", &FlashRecord::refused);
        field("moved", &FlashRecord::moved);
        field("unused", &FlashRecord::unused);
    }

private:
    THWACK_DETAIL_SHARED void decide(const FlashWish& wish, Allowance allowed) {
        if (!refused && approach(wish.all, wish.lasting, allowed)) { return; }
        refused = true;
        if (!approach(wish.lasting, wish.lasting, allowed)) { step_to(wish.lasting, wish.lasting, false, allowed); }
    }

    /// Moves one layer to what is wanted, and the others too if one of them cannot wait.
    THWACK_DETAIL_SHARED bool approach(const Layers& wanted, const Layers& lasting, Allowance allowed) {
        const int first = leader(wanted, allowed);
        bool can_wait = waited < allowed.memory;
        for (int i = 0; i < Layers::count; ++i) {
            can_wait = can_wait && (i == first || is_near(shown.colors[i], wanted.colors[i]));
        }
        Layers next = can_wait ? shown : wanted;
        next.colors[first] = wanted.colors[first];
        const bool is_behind = next != wanted;
        if (!step_to(next, lasting, wanted != lasting || (owes && is_behind), allowed)) { return false; }
        waited = is_behind ? greater<u16>(waited, 1) : u16{0};
        return true;
    }

    [[nodiscard]] static constexpr bool is_near(Color a, Color b) {
        constexpr u64 most_apart = 64;
        return a.rgba() >> 8 == b.rgba() >> 8 && (a.a == 0) == (b.a == 0) && magnitude(a.a - b.a) <= most_apart;
    }

    /// The layer whose slope goes on, even if it is too slow to move in every tick. Or else the one that is furthest
    /// off.
    [[nodiscard]] constexpr int leader(const Layers& wanted, Allowance allowed) const {
        const Color own = shown.colors[slope.layer];
        const bool may_go_on =
            slope.way != Slope::Way::none && own.a != 0 && own.a != 255 && slope.counts_for * 8 > allowed.memory * 7;
        const Color next = wanted.colors[slope.layer];
        if (may_go_on && (own == next || slope.leads(own, next))) { return slope.layer; }
        const auto gap = [&](int i) { return magnitude(shown.colors[i].a - wanted.colors[i].a); };
        int furthest = 0;
        for (int i = 1; i < Layers::count; ++i) { furthest = gap(i) > gap(furthest) ? i : furthest; }
        return furthest;
    }

    /// A step is one change, however many layers it moves, unless it goes on along the slope. False if there is no
    /// room.
    THWACK_DETAIL_SHARED bool step_to(const Layers& next, const Layers& lasting, bool is_brief, Allowance allowed) {
        FlashRecord after = *this;
        after.owes = is_brief;
        if (next != shown) { after.move_to(next, allowed); }
        if (after.slope.bent && after.slope.is_way_out(next, lasting)) { after.owes = false; }
        const int added = (next == shown ? 0 : cost_of(next)) + (after.owes ? 1 : 0) - (owes ? 1 : 0);
        // What adds nothing always fits, even if the allowance has shrunk.
        if (added > 0 && changes() + added > allowed.changes) { return false; }
        *this = after;
        return true;
    }

    [[nodiscard]] constexpr bool goes_on_to(const Layers& next) const {
        return shown.only_difference(next) == slope.layer &&
               slope.leads(shown.colors[slope.layer], next.colors[slope.layer]);
    }

    [[nodiscard]] constexpr int cost_of(const Layers& next) const {
        if (!goes_on_to(next)) { return 1; }
        return !slope.bent && slope.may_bend(shown.colors[slope.layer], next.colors[slope.layer]) ? 1 : 0;
    }

    constexpr void move_to(const Layers& next, Allowance allowed) {
        if (goes_on_to(next)) {
            slope.bent = slope.bent || cost_of(next) > 0;
        } else {
            for (int left = slope.changes(); left > 0; --left) {
                u16* soonest = ended;
                for (u16& ticks : ended) { soonest = ticks < *soonest ? &ticks : soonest; }
                *soonest = greater(*soonest, slope.counts_for);
            }
            slope = {};
            if (const int layer = shown.only_difference(next); layer >= 0) {
                const Color from = shown.colors[layer];
                slope = {0, Slope::between(from, next.colors[layer]), static_cast<u8>(layer), from.a};
            }
        }
        slope.counts_for = allowed.memory;
        shown = next;
        moved = true;
    }
};

/// A table has three records for every four rows of actors' effects, and an eighth more that a crowd leaves for high
/// priorities.
constexpr u32 flash_room_for(u32 effects) {
    const u32 ordinary = effects - effects / 4;
    return ordinary + ordinary / 8;
}
constexpr u32 ordinary_flash_room(u32 room) { return room - room / 9; }

/// The records of a state or a presenter, to change.
struct FlashRecords {
    TableRef<FlashRecord> actors;
    TableRef<FlashRecord> screens;
};

/// The same, to read.
struct FlashHistory {
    Rows<FlashRecord> actors;
    Rows<FlashRecord> screens;
    u32 room = 0;             ///< For actors.
    bool is_decided = false;  ///< They hold what shows now. A state's hold what showed as its step began.
};

/// The bytes behind those.
template <u32 Actors, u32 Screens>
struct FlashTables {
    Table<FlashRecord, flash_room_for(Actors)> actors;
    Table<FlashRecord, Screens> screens;

    THWACK_DETAIL_INLINE FlashRecords ref() { return {actors.ref(), screens.ref()}; }
    [[nodiscard]] constexpr FlashHistory history() const {
        return {actors.rows(), screens.rows(), flash_room_for(Actors)};
    }

    friend constexpr bool operator==(const FlashTables&, const FlashTables&) = default;
    static constexpr void fields(auto&& field) {
        field("flashing_actors", &FlashTables::actors);
        field("flashing_screens", &FlashTables::screens);
    }
};

}  // namespace thwack::detail
