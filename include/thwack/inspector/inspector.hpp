#pragma once

// The inspector, which lays out its panes and says what the user asked for.

#include <functional>

#include "beats.hpp"
#include "bundle_list.hpp"
#include "channels.hpp"
#include "history.hpp"
#include "live.hpp"
#include "preview.hpp"

namespace thwack {

/// What the user asked for in one frame.
struct InspectorResult {
    bool changed = false;  ///< The tuning was edited.
    bool fire = false;     ///< Play the inspector's `sequence()`, or else its `bundle()`, with its `event`.
    bool stop = false;     ///< Stop the last such play.
};

/// Edits a tuning, fires its bundles, and shows a state as it runs. Keep it outside the snapshot. It uses the heap.
///
/// - It touches no file. If the game loads the tuning again, that is one more step to undo, and the new settings are
///   the game's to `configure`.
/// - Undo keeps 200 steps, or as many as fit in 64 MiB. A drag is one step.
/// - Once the tuning has read a file, an entry of the game's own cannot be renamed, and Delete gives it the game's
///   values back.
/// - Tiers and beats that start from a bundle follow its edits and its name, except in the fields that they set
///   themselves.
/// - A typed value is read as in a tuning file, and may lie past the ends of its slider. Settings that `validate`
///   refuses are not taken.
/// - Ticking a channel or changing one of its fields gives it the duration or the size that it lacked. Unticking it
///   clears it.
/// - Mute and solo change only what it fires, and last until another bundle or beat is picked. A solo silences the
///   other beats too.
/// - An edit fires too, up to about three times a second in a drag. Each play stops the one before. Cooldowns and
///   chances still hold.
/// - The plots follow one play for up to 4 s.
class Inspector {
public:
    /// What `plot` draws. Its fields are a `title`; `lines`, each with a `name` and float `values` at even steps; the
    /// `end` of their scale, from 0; its `unit`; and an optional `cursor`, which marks a place on it.
    using Plot = detail::ui::Plot;

    /// What a bundle is fired with. Point it at actors of the game's. The user can change it too.
    Event event = {.source = 1, .target = 2, .direction = {1_fx}, .amount = 20_fx};
    /// The bundles that the game has without a tuning. When one is edited, the tuning gets a copy under its name.
    std::map<std::string, Bundle> built_in = detail::all_presets();
    /// The same for sequences.
    std::map<std::string, Sequence> built_in_sequences = {{"boss_death", presets::boss_death}};

    /// Fills the current window of Dear ImGui's. It only reads the state and the `Presenter`, which may be left out, or
    /// given as its parts.
    template <Capacity C>
    InspectorResult draw(Tuning& tuning, const BasicState<C>& feel, const detail::ui::Counting auto&... presenters) {
        return draw_panes(tuning, {feel.settings(), C, seconds_since_fired(feel.now()),
                                   [&] { detail::ui::draw_live(feel, presenters...); }});
    }

    /// Does to a state what has been asked for since the last call: it changes the settings that were edited, and stops
    /// or fires. Online, that would desync the game's own state, so give it a copy.
    template <Capacity C>
    void apply(BasicState<C>& feel) {
        Settings wanted = feel.settings();
        detail::carry_over(applied_settings_, settings_, wanted, false);
        applied_settings_ = settings_;
        if (const Result result = feel.configure(wanted); !result) { refusal_ = result.message(); }
        if (waiting_.fire || waiting_.stop) { feel.stop(playing_); }
        if (waiting_.fire) {
            playing_ = sequence_ ? feel.play(*sequence_, event) : feel.play(bundle_, event);
            fired_at_ = last_now_ = feel.now();
        }
        waiting_ = {};
    }

    /// Shows this bundle from the next `draw`. A tier is named as in "blows.high", and a beat as in "finale.beats[2]".
    /// A sequence's name shows its first beat. If there is none of that name, the inspector says so and stays where it
    /// was.
    void select(std::string_view name) { wanted_ = name; }
    /// The name of the bundle that is shown, as `select` takes it.
    [[nodiscard]] std::string selected() const { return pick_.label(); }
    /// The selected one as of the last `draw`, less the channels that are muted.
    [[nodiscard]] const Bundle& bundle() const { return bundle_; }
    /// The same for the whole sequence, when the selected bundle is one of its beats. Otherwise null.
    [[nodiscard]] const Sequence* sequence() const { return sequence_ ? &*sequence_ : nullptr; }

    /// Draws the inspector's widgets for any options, such as a `Comfort` or a struct of the game's. True if one was
    /// changed. In the game's struct, numbers and times are text boxes, and floats and its own enums cannot be edited.
    template <HasFields T>
    bool edit(T& options) {
        ImGui::PushID(&options);
        const bool has_changed = widgets_.edit_fields(options) != nullptr;
        ImGui::PopID();
        return has_changed;
    }
    /// Draws values of the game's as the inspector's own plots are. With no size, it is as wide as the window.
    static void plot(const Plot& lines, ImVec2 size = {}) { detail::ui::draw_plot(lines, size); }

private:
    /// The game, whatever its capacity.
    struct Game {
        const Settings& settings;
        Capacity capacity;
        std::optional<float> since_fired;
        std::function<void()> draw_live;
    };
    struct Pane {
        const char* name;
        std::function<void()> draw;
    };

    InspectorResult draw_panes(Tuning& tuning, const Game& game) {
        const detail::Catalog catalog{tuning, built_in, built_in_sequences};
        // What changed from outside, such as by a reload, can be undone too. It is for the game to apply.
        history_.note(tuning, pick_, is_in_gesture_);
        detail::carry_over(settings_, tuning.settings, applied_settings_, false);
        follow(catalog);
        const detail::Pick picked = pick_;
        const Bundle heard = bundle_;
        const std::optional<Sequence> heard_whole = sequence_;
        const Event aimed = event;

        ImGui::PushID(this);
        InspectorResult asked = draw_toolbar(tuning);
        follow(catalog);
        lay_out({{"Bundles", [&] { list_.draw(catalog, pick_, refusal_); }},
                 {"Channels", [&] { draw_channels(catalog); }},
                 {"Plots", [&] { draw_plots(catalog, game); }},
                 {"Live", game.draw_live},
                 {"Event", [this] { widgets_.edit_fields(event); }},
                 {"Settings", [&] { draw_settings(tuning.settings, game.capacity); }}});
        ImGui::PopID();

        is_in_gesture_ = ImGui::IsAnyItemActive();
        asked.changed = history_.note(tuning, picked, is_in_gesture_) || asked.changed;
        follow(catalog);
        // Another beat of one sequence sounds the same.
        const bool is_another =
            sequence_ ? !pick_.is_in(picked) || sequence_ != heard_whole : pick_ != picked || bundle_ != heard;
        is_stale_ = refires_ && (is_stale_ || asked.changed || is_another || event != aimed);
        asked.fire = asked.fire || is_refire_due();
        if (asked.fire) { last_fire_ = ImGui::GetTime(); }
        if (asked.fire || asked.stop) {
            is_stale_ = false;
            waiting_ = asked;
        }
        return asked;
    }

    /// Brings what is derived from the tuning up to date.
    void follow(const detail::Catalog& catalog) {
        pick_ = catalog.nearest(pick_);
        if (wanted_) {
            if (const std::optional<detail::Pick> found = catalog.named(*wanted_)) {
                pick_ = *found;
            } else {
                refusal_ = "There is no bundle " + detail::shown(*wanted_) + ".";
            }
            wanted_.reset();
        }
        if (pick_ != mixed_pick_) {
            mixing_ = {};
            widgets_.forget_refusal();
        }
        mixed_pick_ = pick_;
        const Bundle* found = catalog.find(pick_);
        bundle_ = found != nullptr ? mixing_.of(*found) : Bundle{};
        const Sequence* whole = catalog.sequence_of(pick_);
        sequence_ = whole != nullptr ? std::optional{mixing_.of(*whole, pick_.part)} : std::nullopt;
        settings_ = catalog.tuning.settings;
    }

    /// None once the game has gone back from a copy on which it fired.
    std::optional<float> seconds_since_fired(Time now) {
        if (last_now_ && now < std::exchange(*last_now_, now)) { fired_at_.reset(); }
        if (!fired_at_) { return {}; }
        return static_cast<float>((now - *fired_at_).to_double());
    }

    /// A drag fires a few times a second, since on every frame a hit-pause would never end.
    [[nodiscard]] bool is_refire_due() const {
        constexpr double seconds_apart = 0.3;
        return is_stale_ && (!is_in_gesture_ || ImGui::GetTime() - last_fire_ >= seconds_apart);
    }

    InspectorResult draw_toolbar(Tuning& tuning) {
        using namespace detail::ui;
        const ImGuiIO& io = ImGui::GetIO();
        const bool hears_keys =
            io.KeyCtrl && !ImGui::IsAnyItemActive() && ImGui::IsWindowFocused(ImGuiFocusedFlags_RootAndChildWindows);
        const bool has_z = hears_keys && is_pressed(ImGuiKey_Z);
        InspectorResult asked;
        asked.fire = button("Fire", true, "Play the selected bundle or sequence.");
        ImGui::SameLine();
        asked.stop = button("Stop", true, "Stop the last play, as for a channel that is endless.");
        ImGui::SameLine();
        const bool undoes = button("Undo", history_.can_undo(), "Ctrl+Z") || (has_z && !io.KeyShift);
        ImGui::SameLine();
        const bool redoes = button("Redo", history_.can_redo(), "Ctrl+Y, or Ctrl+Shift+Z") || (has_z && io.KeyShift) ||
                            (hears_keys && is_pressed(ImGuiKey_Y));
        asked.changed = (undoes && history_.can_undo()) || (redoes && history_.can_redo());
        if (undoes) { history_.undo(tuning, pick_); }
        if (redoes) { history_.redo(tuning, pick_); }
        ImGui::SameLine();
        ImGui::Checkbox("fire on edit", &refires_);
        beside_if_room(ems(8));
        label(detail::shown(pick_.label(), false), accent);
        if (ImGui::IsMouseClicked(ImGuiMouseButton_Left)) { refusal_.clear(); }
        if (!refusal_.empty()) {
            // On this line, so that nothing moves under a drag.
            ImGui::SameLine();
            label(refusal_, warning);
            explain(refusal_);
        }
        return asked;
    }

    /// In a wide window the first two are columns. The rest are tabs.
    static void lay_out(std::initializer_list<Pane> panes) {
        using detail::ui::ems;
        const auto fill = [](const Pane& pane, float width) {
            if (ImGui::BeginChild(pane.name, {width, 0})) { pane.draw(); }
            ImGui::EndChild();
        };
        const Pane* pane = panes.begin();
        if (ImGui::GetContentRegionAvail().x >= ems(60)) {
            for (const float width : {ems(11), ems(27)}) {
                fill(*pane++, width);
                ImGui::SameLine();
            }
        }
        if (ImGui::BeginChild("rest") && ImGui::BeginTabBar("tabs")) {
            for (; pane != panes.end(); ++pane) {
                if (!ImGui::BeginTabItem(pane->name)) { continue; }
                fill(*pane, 0);
                ImGui::EndTabItem();
            }
            ImGui::EndTabBar();
        }
        ImGui::EndChild();
    }

    void draw_channels(const detail::Catalog& catalog) {
        for_each_field(event, [this](const FieldInfo& info, auto& field) {
            if (detail::place_in("direction strength amount", info.name) >= 0) { widgets_.edit(info, field); }
        });
        ImGui::Separator();
        if (catalog.find(pick_) == nullptr) { return; }
        if (ImGui::BeginChild("channels")) {
            if (pick_.is_tier()) { draw_thresholds(catalog.tuning.tiers.at(pick_.name)); }
            if (pick_.is_beat()) { detail::ui::edit_beat(catalog, pick_, widgets_, refusal_); }
            const Bundle& found = *catalog.find(pick_);
            Bundle edited = found;
            detail::ui::edit_bundle(edited, widgets_, mixing_);
            if (edited != found) { refusal_ = catalog.change(pick_, edited, history_.before_this_step()); }
        }
        ImGui::EndChild();
    }

    void draw_thresholds(Tiers& tiers) {
        for_each_field(tiers, [this]<class T>(const FieldInfo& info, T& field) {
            if constexpr (!std::same_as<T, Bundle>) { widgets_.edit(info, field); }
        });
    }

    void draw_plots(const detail::Catalog& catalog, const Game& game) {
        using namespace detail::ui;
        const Bundle* found = catalog.find(pick_);
        if (found == nullptr) { return; }
        const Sequence* whole = catalog.sequence_of(pick_);
        const Findings findings = whole != nullptr ? audit(*whole) : audit(*found);
        if (findings.empty()) { label("The audit finds nothing.", dim()); }
        for (const Finding& finding : findings) {
            const std::string place = finding.tier + std::string{*finding.tier != '\0' ? "." : ""} + finding.channel;
            paragraph(place + (place.empty() ? "" : ": ") + finding.advice, warning);
        }
        sequence_ ? preview_.update_sequence(*sequence_, event, game.settings)
                  : preview_.update(bundle_, event, game.settings);
        preview_.draw(game.since_fired);
    }

    void draw_settings(Settings& settings, const Capacity& capacity) {
        detail::ui::paragraph("A running state keeps its seed and its tick rate.", detail::ui::dim());
        Settings edited = settings;
        if (widgets_.edit_fields(edited) == nullptr) { return; }
        const Result result = validate(edited, capacity);
        refusal_ = result ? "" : result.message();
        if (result) { settings = edited; }
    }

    detail::History history_;
    detail::ui::BundleList list_;
    detail::ui::FieldWidgets widgets_;
    detail::ui::Preview preview_;
    detail::Pick pick_;
    std::optional<std::string> wanted_;  // By `select`.
    detail::Pick mixed_pick_;            // The one that the mixing is for.
    detail::Mixing mixing_;
    Bundle bundle_;
    std::optional<Sequence> sequence_;
    std::string refusal_;
    bool is_in_gesture_ = false;

    bool refires_ = true;
    bool is_stale_ = false;  // An edit has yet to be fired.
    double last_fire_ = -1;  // On Dear ImGui's clock.

    // For `apply`.
    InspectorResult waiting_;
    Settings settings_;
    Settings applied_settings_;
    Playing playing_;
    std::optional<Time> fired_at_ = Time{};  // Until `apply` fires, a state is taken to have begun with the play.
    std::optional<Time> last_now_;
};

}  // namespace thwack
