#include "gui.hpp"

#include <fmt/core.h>

#include <algorithm>

#if __has_include(<backends/imgui_impl_sdl2.h>)
#include <backends/imgui_impl_sdl2.h>
#else
#include <backends/imgui_impl_sdl.h>
#endif

namespace playground {

Gui::Gui(const Display& display) : renderer_{display.renderer()} {
    ImGui::CreateContext();
    ImGui::GetIO().IniFilename = nullptr;
    ImGui::GetIO().BackendFlags |= ImGuiBackendFlags_RendererHasVtxOffset;
    // SDL's software renderer snaps corners to whole pixels, which breaks up soft edges.
    ImGui::GetStyle().AntiAliasedLines = ImGui::GetStyle().AntiAliasedFill = false;
    // This one has the same arguments in every version, and touches no OpenGL.
    ImGui_ImplSDL2_InitForOpenGL(display.window(), nullptr);
    unsigned char* pixels = nullptr;
    int width = 0;
    int height = 0;
    ImGui::GetIO().Fonts->GetTexDataAsRGBA32(&pixels, &width, &height);
    font_ = SDL_CreateTexture(renderer_, SDL_PIXELFORMAT_RGBA32, SDL_TEXTUREACCESS_STATIC, width, height);
    SDL_UpdateTexture(font_, nullptr, pixels, width * 4);
    SDL_SetTextureBlendMode(font_, SDL_BLENDMODE_BLEND);
}

Gui::~Gui() {
    SDL_DestroyTexture(font_);
    ImGui_ImplSDL2_Shutdown();
    ImGui::DestroyContext();
}

void Gui::on_event(const SDL_Event& event) { ImGui_ImplSDL2_ProcessEvent(&event); }

void Gui::begin_frame() {
    ImGui_ImplSDL2_NewFrame();
    ImGui::NewFrame();
}

void Gui::end_frame() const {
    ImGui::Render();
    const ImDrawData& data = *ImGui::GetDrawData();
    for (int i = 0; i < data.CmdListsCount; ++i) {
        const ImDrawList& list = *data.CmdLists[i];
        for (const ImDrawCmd& command : list.CmdBuffer) {
            const ImVec4 edges = command.ClipRect;
            const SDL_Rect clip{static_cast<int>(edges.x), static_cast<int>(edges.y),
                                static_cast<int>(edges.z - edges.x), static_cast<int>(edges.w - edges.y)};
            if (clip.w <= 0 || clip.h <= 0 || command.ElemCount == 0) { continue; }
            const ImDrawVert& first = list.VtxBuffer[static_cast<int>(command.VtxOffset)];
            SDL_RenderSetClipRect(renderer_, &clip);
            SDL_RenderGeometryRaw(
                renderer_, font_, &first.pos.x, sizeof(first), reinterpret_cast<const SDL_Color*>(&first.col),
                sizeof(first), &first.uv.x, sizeof(first), list.VtxBuffer.Size - static_cast<int>(command.VtxOffset),
                list.IdxBuffer.Data + command.IdxOffset, static_cast<int>(command.ElemCount), sizeof(ImDrawIdx));
        }
    }
    SDL_RenderSetClipRect(renderer_, nullptr);
}

Panel::Panel(const char* name, SDL_Rect area) {
    ImGui::SetNextWindowPos({static_cast<float>(area.x), static_cast<float>(area.y)});
    ImGui::SetNextWindowSize({static_cast<float>(area.w), static_cast<float>(area.h)});
    ImGui::Begin(name, nullptr, ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoResize);
}

ImU32 packed(tw::Color color) {
    return ImGui::ColorConvertFloat4ToU32({static_cast<float>(color.r) / 255, static_cast<float>(color.g) / 255,
                                           static_cast<float>(color.b) / 255, static_cast<float>(color.a) / 255});
}

void say(const std::string& text, tw::Color color) {
    ImGui::PushStyleColor(ImGuiCol_Text, packed(color));
    ImGui::TextWrapped("%s", text.substr(0, 1500).c_str());
    ImGui::PopStyleColor();
}

void plot(const std::string& title, ImVec2 size, const std::vector<Series>& lines, float low, float high,
          float cursor) {
    for (const Series& line : lines) {
        low = std::min(low, *std::min_element(line.values.begin(), line.values.end()));
        high = std::max(high, *std::max_element(line.values.begin(), line.values.end()));
    }
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const auto place = [&](float t, float value) {
        return ImVec2{corner.x + 4 + t * (size.x - 8), corner.y + 20 + (high - value) / (high - low) * (size.y - 26)};
    };
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddRectFilled(corner, {corner.x + size.x, corner.y + size.y}, packed(0x1F2536FF));
    list.AddText({corner.x + 4, corner.y + 3}, packed(0xE8ECF4FF), title.c_str());
    for (const float level : {0.0F, 1.0F}) {
        if (level >= low && level <= high && (level == 0 || high < 3)) {
            list.AddLine(place(0, level), place(1, level), packed(0x3A425CFF), 1.2F);
        }
    }
    for (const Series& line : lines) {
        const auto last = static_cast<float>(line.values.size() - 1);
        for (std::size_t i = 1; i < line.values.size(); ++i) {
            const ImVec2 from = place(static_cast<float>(i - 1) / last, line.values[i - 1]);
            const ImVec2 to = place(static_cast<float>(i) / last, line.values[i]);
            // A dot on each pixel of the way: short thin quads vanish in the software renderer.
            const int dots = 1 + static_cast<int>(std::max(to.x - from.x, SDL_fabsf(to.y - from.y)));
            for (int dot = 0; dot < dots; ++dot) {
                const float t = static_cast<float>(dot) / static_cast<float>(dots);
                const ImVec2 at{SDL_floorf(from.x + (to.x - from.x) * t), SDL_floorf(from.y + (to.y - from.y) * t)};
                list.AddRectFilled(at, {at.x + 2, at.y + 2}, packed(line.color));
            }
        }
    }
    if (cursor >= 0) { list.AddLine(place(cursor, low), place(cursor, high), packed(0xE8ECF4FF), 1.2F); }
    ImGui::Dummy(size);
}

}  // namespace playground
