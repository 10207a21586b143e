// F1 opens the inspector under the two peers.

#include "../common/gui.hpp"
#include "../common/tuning_desk.hpp"
#include "tuner.hpp"

namespace duel {
namespace {

constexpr int panel_height = 400;

class InspectorTuner : public Tuner {
public:
    InspectorTuner(Display& display, const TuningFile& file)
        : display_{display}, game_size_{display.size()}, gui_{display}, desk_{file} {
        // The event's place is from the target's feet.
        desk_.inspector.event = {.source = 0,
                                 .target = 1,
                                 .at = {-14_fx, -72_fx},
                                 .direction = {1_fx},
                                 .amount = 14_fx,
                                 .player = tw::everyone};
        desk_.inspector.built_in.clear();
        desk_.inspector.built_in_sequences.clear();
        desk_.inspector.select("heavy_hit");
        desk_.status = "A bundle is fired on a copy of the game, while the match waits. P pauses the match.";
    }

    /// A drag is one change, since a replay holds each.
    const tw::Tuning* poll() override {
        has_change_ = desk_.poll() || has_change_;
        const bool is_dragging = is_open_ && ImGui::IsAnyItemActive();
        return !is_dragging && std::exchange(has_change_, false) ? &desk_.tuning() : nullptr;
    }
    [[nodiscard]] std::string errors() const override {
        return is_open_ || !desk_.is_file_broken() ? "" : desk_.file().errors();
    }

    bool on_event(const SDL_Event& event) override {
        // Dear ImGui would keep what came while it was closed for when it next opens, but it must see a key come up.
        if (is_open_ || event.type == SDL_KEYUP) { Gui::on_event(event); }
        const SDL_Keycode key = pressed_key(event);
        if (key == SDLK_F1 || (key == SDLK_ESCAPE && is_open_ && !Gui::is_typing())) {
            is_open_ = !is_open_;
            // Dear ImGui's letters break up if they are scaled down.
            SDL_SetWindowMinimumSize(display_.window(), 1, 1);
            display_.resize({game_size_.x, game_size_.y + (is_open_ ? panel_height : 0)});
            if (is_open_) { SDL_SetWindowMinimumSize(display_.window(), display_.size().x, display_.size().y); }
            return true;
        }
        if (is_open_ && key == SDLK_s && (event.key.keysym.mod & KMOD_CTRL) != 0) { desk_.save(); }
        return event.type == SDL_KEYDOWN && has_keyboard();
    }
    [[nodiscard]] bool has_keyboard() const override {
        return is_open_ && (Gui::is_typing() || (SDL_GetModState() & KMOD_CTRL) != 0);
    }

    void draw(const Game& game, const tw::Presenter& shown, std::unique_ptr<Rehearsal>& rehearsal) override {
        if (!is_open_) { return; }
        gui_.begin_frame();
        const tw::InspectorResult asked = [&] {
            const Panel scope{"inspector", {0, game_size_.y, game_size_.x, panel_height}};
            desk_.draw_file_bar();
            return desk_.draw(rehearsal ? rehearsal->game.feel : game.feel, shown);
        }();
        gui_.end_frame();

        has_change_ = has_change_ || asked.changed;
        if (asked.fire) {
            rehearsal = std::make_unique<Rehearsal>(Rehearsal{game, Rules::from(Rules::changes_in(desk_.tuning()))});
        }
        if (rehearsal) { apply(rehearsal->game); }
    }

private:
    void apply(Game& copy) {
        tw::Event& event = desk_.inspector.event;
        const tw::OptionalVec3 from_feet = event.at;
        event.at = from_feet.value() + copy.fighters.at(event.target.value % 2).at;
        desk_.inspector.apply(copy.feel);
        event.at = from_feet;
    }

    Display& display_;
    SDL_Point game_size_;
    Gui gui_;
    TuningDesk desk_;
    bool is_open_ = false;
    bool has_change_ = false;
};

}  // namespace

std::unique_ptr<Tuner> make_tuner(Display& display, const TuningFile& file, const std::string& new_file) {
    return std::make_unique<InspectorTuner>(display, file.path().empty() ? TuningFile{new_file, Rules::own()} : file);
}

}  // namespace duel
