#pragma once

// A state and its presenters as they stand: what is playing, each table's use and losses, and the counts.

#include "../tuning/tuning.hpp"
#include "plot.hpp"

namespace thwack::detail::ui {

/// Something that is playing, or waiting to.
struct Activity {
    std::string what;
    std::string where;
    std::string time;
};

inline std::string seconds_text(i64 flicks) {
    return number_text(std::round(Duration::from_flicks(flicks).to_double() * 100) / 100) + " s";
}

/// `length` is `longest_time` for what has no end.
inline std::string time_text(i64 age, i64 length) {
    if (age < 0) { return "in " + seconds_text(-age); }
    return length == longest_time ? "until stopped" : seconds_text(length - age) + " left";
}

inline std::string numbered(const char* kind, u32 number) { return kind + (" " + std::to_string(number)); }

inline void list_effects(const Scene& scene, Rows<HeldCue> held_cues, std::vector<Activity>& list) {
    const auto add = [&list](const Life& life, std::string what, std::string where) {
        if (!life.is_spent()) { list.push_back({std::move(what), std::move(where), time_text(life.age, life.length)}); }
    };
    for (const Effect& row : scene.cameras) {
        add(row.life, channel_name(row.channel), numbered("camera", row.life.owner.value));
    }
    for (const Effect& row : scene.actors) {
        add(row.life, channel_name(row.channel), is_parameter(row) ? "" : numbered("actor", row.life.owner.value));
    }
    for (const Effect& row : scene.screen) {
        const bool is_for_all = row.life.owner == screen_of(everyone);
        add(row.life, channel_name(row.channel),
            is_for_all ? "the screen" : numbered("screen", row.life.owner.value - 1));
    }
    for (const BurstRow& row : scene.bursts) { add(row.life, "burst", ""); }
    for (const PopupRow& row : scene.popups) { add(row.life, "popup", ""); }
    for (const Effect& row : scene.rumbles) { add(row.life, "rumble", numbered("player", row.life.owner.value)); }
    for (const HeldCue& row : held_cues) {
        add(row.life, (row.loops() ? "loop " : "sound ") + typed_text(value_of(row.cue.id)), "");
    }
}

template <Capacity C>
std::vector<Activity> activities(const BasicState<C>& feel) {
    const StateData<C>& data = Access::data(feel);
    const auto& clocks = data.gameplay.clocks;
    const i64 step = clocks.counters.step;
    std::vector<Activity> list;
    const auto add_pause = [&](const char* what, std::string where, const Countdown& steps) {
        if (!steps.idle()) {
            list.push_back({what, std::move(where), time_text(0, (i64{steps.left} + steps.now) * step)});
        }
    };
    add_pause("hit_pause", "the world", clocks.pauses.world.pause);
    add_pause("super freeze", "the world", clocks.pauses.world.freeze);
    for (const Hold& hold : clocks.pauses.holds.rows()) {
        add_pause(hold.exempts != 0 ? "exemption" : "pause", numbered("actor", hold.actor.value), hold.steps);
    }
    for (const DelayedPause& pause : clocks.pauses.delayed.rows()) {
        list.push_back({"pause", pause.has_actor != 0 ? numbered("actor", pause.actor.value) : "the world",
                        time_text(-pause.wait * step, 0)});
    }
    for (const Slowdown& slow : clocks.slowdowns.rows()) {
        list.push_back(
            {"slow_motion", "the world",
             time_text(slow.age * step, slow.length == Slowdown::sustained ? longest_time : slow.length * step)});
    }
    for (int camera = 0; camera < most_seats; ++camera) {
        if (const Fix level = feel.camera_trauma(camera); level > Fix{}) {
            list.push_back({"trauma", numbered("camera", static_cast<u32>(camera)),
                            "at " + number_text(std::ceil(level.to_double() * 100) / 100)});
        }
    }
    list_effects(Scene::of(data), data.cosmetics.audio.held.rows(), list);
    return list;
}

inline void cells(std::initializer_list<std::string_view> texts, ImU32 color) {
    ImGui::TableNextRow();
    for (const std::string_view text : texts) {
        ImGui::TableNextColumn();
        label(text, color);
    }
}

inline bool begin_section(const char* title, std::initializer_list<std::string_view> columns) {
    if (!ImGui::CollapsingHeader(title, ImGuiTreeNodeFlags_DefaultOpen) ||
        !ImGui::BeginTable(title, static_cast<int>(columns.size()),
                           ImGuiTableFlags_RowBg | ImGuiTableFlags_SizingStretchSame)) {
        return false;
    }
    ImGui::TableSetupColumn("", ImGuiTableColumnFlags_WidthFixed, ems(11));
    cells(columns, dim());
    return true;
}

/// It keeps one height, so that what is under it stays put.
inline void draw_activities(const std::vector<Activity>& list) {
    if (!ImGui::CollapsingHeader("Playing", ImGuiTreeNodeFlags_DefaultOpen)) { return; }
    if (ImGui::BeginTable("playing", 3,
                          ImGuiTableFlags_RowBg | ImGuiTableFlags_ScrollY | ImGuiTableFlags_SizingStretchSame,
                          {0, ems(13)})) {
        if (list.empty()) { cells({"nothing"}, dim()); }
        for (const Activity& activity : list) { cells({activity.what, activity.where, activity.time}, plain()); }
        ImGui::EndTable();
    }
}

inline void draw_tables(const Capacity& room, const Capacity& used, const Capacity& dropped) {
    if (!begin_section("Tables", {"", "in use", "lost"})) { return; }
    Capacity::fields([&](std::string_view name, u32 Capacity::* table) {
        const bool is_seats = table == &Capacity::players || table == &Capacity::cameras;
        const u32 rows = table == &Capacity::curves ? curve_room(room) : room.*table;
        if ((is_seats || rows == 0) && dropped.*table == 0) { return; }
        cells({name, is_seats ? "" : std::to_string(used.*table) + " of " + std::to_string(rows),
               std::to_string(dropped.*table)},
              dropped.*table > 0 ? warning : (used.*table > 0 ? plain() : dim()));
    });
    ImGui::EndTable();
}

template <class T>
concept Counting = requires(const T& presenter) {
    { presenter.counts() } -> HasFields;
};

/// `index` tells apart two presenters of one kind.
template <HasFields Counts>
void draw_counts(const Counts& counts, int index) {
    ImGui::PushID(index);
    if (begin_section(std::same_as<Counts, ViewCounts> ? "Effects shown" : "Cues heard", {"", "so far"})) {
        for_each_field(counts, [](const FieldInfo& info, u64 count) {
            cells({info.name, std::to_string(count)}, count > 0 ? plain() : dim());
            explain(info.help);
        });
        ImGui::EndTable();
    }
    ImGui::PopID();
}

inline void draw_counts(const ShownCounts& counts, int index) {
    draw_counts(counts.effects, index);
    draw_counts(counts.cues, index);
}

template <Capacity C>
void draw_live(const BasicState<C>& feel, const Counting auto&... presenters) {
    label("tick " + std::to_string(feel.tick_count()) + ", time scale " + number_text(feel.time_scale().to_double()));
    draw_activities(activities(feel));
    [[maybe_unused]] int index = 0;
    (draw_counts(presenters.counts(), index++), ...);
    draw_tables(C, feel.used(), feel.dropped());
}

}  // namespace thwack::detail::ui
