// The inspector in a Dear ImGui with no window. tests/examples/inspector.sh drives it in a real one.

#include <thwack/interop/imgui.hpp>
#include <thwack/interop/toml.hpp>

#include "../support.hpp"

namespace {

/// A game that has added the inspector.
struct Host {
    Tuning tuning;
    State feel{{.pixel = 0.5}};
    Presenter shown;
    Inspector inspector;
    ImVec2 size;
    int fires = 0;

    explicit Host(ImVec2 window = {900, 700}) : size{window} {
        ImGui::CreateContext();
        ImGuiIO& io = ImGui::GetIO();
        io.IniFilename = nullptr;
        io.DisplaySize = size;
        unsigned char* pixels = nullptr;
        int width = 0;
        io.Fonts->GetTexDataAsAlpha8(&pixels, &width, &width);
        for (int i = 0; i < 3; ++i) { frame(); }
    }
    ~Host() { ImGui::DestroyContext(); }
    Host(const Host&) = delete;
    Host& operator=(const Host&) = delete;

    void frame() {
        feel.tick();
        ImGui::NewFrame();
        ImGui::SetNextWindowPos({});
        ImGui::SetNextWindowSize(size);
        ImGui::Begin("Feel", nullptr, ImGuiWindowFlags_NoDecoration);
        const State before = feel;
        fires += inspector.draw(tuning, feel, shown).fire ? 1 : 0;
        REQUIRE((feel == before));
        ImGui::End();
        ImGui::Render();
        inspector.apply(feel);
    }

    void mouse(ImVec2 at, bool is_down) {
#if IMGUI_VERSION_NUM < 18700
        ImGui::GetIO().MousePos = at;
        ImGui::GetIO().MouseDown[0] = is_down;
#else
        ImGui::GetIO().AddMousePosEvent(at.x, at.y);
        ImGui::GetIO().AddMouseButtonEvent(0, is_down);
#endif
        frame();
    }
    void click(Vec2 at) {
        for (const bool is_down : {false, true, false, false}) { mouse({at.x.to_float(), at.y.to_float()}, is_down); }
    }
};

// Where these are with the default font and style.
constexpr Vec2 fire_button{24, 17};
constexpr Vec2 stop_button{68, 17};
constexpr Vec2 undo_button{112, 17};
constexpr Vec2 redo_button{156, 17};
constexpr Vec2 settings_tab{685, 41};
constexpr Vec2 event_tab{628, 41};
constexpr Vec2 tick_box_of_at{527, 109};
constexpr Vec2 new_sequence_button{50, 682};
constexpr Vec2 delay_of_beat{260, 160};
constexpr int cameras_slider = 127;
constexpr int middle_of_up_y = 633;
constexpr float first_slider_of_shake = 229;

}  // namespace

TEST_CASE("an inspector that is left alone changes nothing and fires nothing") {
    Host host;
    State untouched = host.feel;
    for (int i = 0; i < 30; ++i, untouched.tick()) { host.frame(); }
    CHECK((host.tuning == Tuning{}));
    CHECK(host.feel == untouched);
    CHECK(host.fires == 0);
}

TEST_CASE("a drag fires a few times a second and once at its end, and one undo takes all of it back") {
    Host host;
    host.mouse({200, first_slider_of_shake}, false);
    for (int i = 0; i <= 60; ++i) { host.mouse({200 + 2 * static_cast<float>(i), first_slider_of_shake}, true); }
    CHECK(host.fires >= 3);
    CHECK(host.fires <= 4);
    const int during = host.fires;
    host.mouse({320, first_slider_of_shake}, false);
    CHECK(host.fires == during + 1);
    const Tuning dragged = host.tuning;
    REQUIRE(dragged.bundles.size() == 1);
    CHECK(dragged.bundles.begin()->second.shake.amplitude > 25_fx);

    host.click(undo_button);
    CHECK((host.tuning == Tuning{}));
    host.click(redo_button);
    CHECK((host.tuning == dragged));
}

TEST_CASE("firing again takes the place of the last play, and Stop ends it") {
    Host host;
    host.tuning.bundles["hum"] = {.flash = {.duration = endless, .fall = 0_s}};
    host.inspector.select("HUM");
    for (int i = 0; i < 3; ++i) { host.click(fire_button); }
    host.inspector.select("humm");
    host.frame();
    CHECK(host.inspector.selected() == "hum");
    CHECK(host.feel.used().actor_effects == 1);
    host.click(stop_button);
    CHECK(host.feel.at_rest());
}

TEST_CASE("a sequence is fired whole, whichever beat is shown, and Stop ends all of it") {
    Host host;
    const Bundle hum{.flash = {.duration = endless, .fall = 0_s}};
    const Bundle lean{.zoom = {.amount = 1, .duration = 1_s}};
    host.tuning.sequences["both"] = {{{hum}, {lean, 10_s}}};
    host.inspector.select("both");
    host.frame();
    CHECK(host.inspector.selected() == "both.beats[0]");
    host.inspector.select("both.beats[1]");
    host.click(fire_button);
    CHECK(host.inspector.bundle() == lean);
    REQUIRE(host.inspector.sequence() != nullptr);
    CHECK(*host.inspector.sequence() == host.tuning.sequences.at("both"));
    CHECK(host.feel.used().actor_effects == 1);
    CHECK(host.feel.used().camera_effects == 1);
    host.click(stop_button);
    CHECK(host.feel.at_rest());
    host.inspector.select("jump");
    host.frame();
    CHECK(host.inspector.sequence() == nullptr);
}

TEST_CASE("a new sequence can be edited, and undone") {
    Host host;
    host.click(new_sequence_button);
    CHECK(host.inspector.selected() == "new_sequence.beats[0]");
    host.inspector.select("new_sequence.beats[2]");
    host.click(delay_of_beat);
    const Sequence edited = host.tuning.sequences.at("new_sequence");
    CHECK(edited.beats[2].delay > 0_s);
    CHECK(edited == Sequence{{{}, {}, {.delay = edited.beats[2].delay}}});
    host.click(undo_button);
    host.click(undo_button);
    CHECK((host.tuning == Tuning{}));
}

TEST_CASE("an event's place is given by its tick box or by an axis, and can be left out again") {
    Host host;
    host.click(event_tab);
    host.click(tick_box_of_at);
    CHECK(host.inspector.event.at == OptionalVec3{Vec3{}});
    host.click(tick_box_of_at);
    CHECK(!host.inspector.event.at.given());
    host.click(tick_box_of_at + Vec2{70, 0});
    CHECK(host.inspector.event.at.x > 0_fx);
    host.click(tick_box_of_at);
    CHECK(!host.inspector.event.at.given());
}

TEST_CASE("the live view counts plays, repeats and places") {
    Host host{{900, 2000}};
    host.feel.place(1, Vec3{5});
    host.feel.play(presets::heartbeat);
    ImGui::NewFrame();
    ImGui::SetNextWindowSize(host.size);
    ImGui::Begin("Live");
    ImGui::LogToClipboard();
    detail::ui::draw_live(host.feel);
    ImGui::LogFinish();
    ImGui::End();
    ImGui::Render();
    std::string text = ImGui::GetClipboardText();
    std::erase_if(text, [](char c) { return c == ' ' || c == '|'; });
    for (const char* row : {"plays1of", "repeats1of", "places1of"}) {
        CHECK_MESSAGE(text.find(row) != std::string::npos, std::string{row});
    }
}

TEST_CASE("apply changes only the settings that the user did") {
    Host host;
    host.tuning.settings.trauma.decay = 7;  // As by a reload, which is for the game to apply.
    host.frame();
    CHECK(host.feel.settings() == Settings{.pixel = 0.5});
    host.tuning.settings.lead.limit = 3;
    host.frame();
    REQUIRE(host.feel.configure({.pixel = 0.5, .trauma = {.decay = 7}, .lead = {.limit = 3}}));
    host.click(undo_button);
    CHECK(host.feel.settings() == Settings{.pixel = 0.5, .trauma = {.decay = 7}});
}

TEST_CASE("a setting that is edited reaches the state, unless it is out of range") {
    Host host;
    host.click(settings_tab);
    host.click({745, cameras_slider});
    CHECK(host.tuning.settings == Settings{.cameras = 4});
    CHECK(host.feel.settings() == Settings{.cameras = 4, .pixel = 0.5});

    host.tuning.settings.up = {0, 0.5};
    host.click({middle_of_up_y, cameras_slider + 46});
    CHECK(host.tuning.settings.up == Vec3{0, 0.5});
    host.click({middle_of_up_y + 32, cameras_slider + 46});
    CHECK(host.tuning.settings.up.y > 0.25_fx);
    CHECK(host.tuning.settings.up != Vec3{0, 0.5});
}

TEST_CASE("after any clicks and drags the tuning can be saved, and undo leads back to the start") {
    for (const ImVec2 size : {ImVec2{900, 700}, ImVec2{420, 500}}) {
        Host host{size};
        REQUIRE(read_tuning(host.tuning, "bundles.'a##%s' = 'explosion'\ntiers.t.low = 'a##%s'"));
        host.frame();
        Rng dice{5};
        const auto anywhere = [&] {
            // The buttons and the tabs are near the top.
            const std::uint32_t height = dice.below(3) == 0 ? 90 : static_cast<std::uint32_t>(size.y);
            const auto x = static_cast<float>(dice.below(static_cast<std::uint32_t>(size.x)));
            return ImVec2{x, 28 + static_cast<float>(dice.below(height))};
        };
        std::set<std::string> texts;
        for (int gesture = 0; gesture < 150; ++gesture) {
            const ImVec2 from = anywhere();
            host.mouse(from, false);
            host.mouse(from, true);
            host.mouse(dice.below(4) == 0 ? anywhere() : from, true);
            host.mouse(ImGui::GetIO().MousePos, false);
            if (const auto [text, is_new] = texts.insert(write_tuning(host.tuning)); is_new) {
                Tuning again;
                CHECK(read_tuning(again, *text).message() == "");
                CHECK((again == host.tuning));
            }
        }
        CHECK(texts.size() > 3);
        for (std::size_t i = 0; i < 150 && host.tuning != Tuning{}; ++i) { host.click(undo_button); }
        CHECK((host.tuning == Tuning{}));
    }
}
