// The inspector's API, as a program written against version 1.1 would use it. It only has to compile.
// Add to this file. Never change or remove a line of it: that would be a break.

#include <thwack/interop/imgui.hpp>

namespace released {

namespace tw = thwack;

bool use_inspector(tw::Inspector& inspector, tw::Tuning& tuning, tw::State& feel, const tw::ViewPresenter& shown,
                   const tw::CuePresenter& cues) {
    inspector.event = tw::Event{.source = 1};
    std::map<std::string, tw::Bundle>& built_in = inspector.built_in;
    built_in["mine"] = inspector.bundle();
    inspector.select(std::string_view{"mine"});
    const std::string name = inspector.selected();

    std::map<std::string, tw::Sequence>& sequences = inspector.built_in_sequences;
    if (const tw::Sequence* sequence = inspector.sequence()) { sequences["mine"] = *sequence; }

    const tw::InspectorResult asked = inspector.draw(tuning, std::as_const(feel), shown, cues);
    inspector.draw(tuning, feel);
    inspector.apply(feel);

    const tw::Inspector::Plot plot{
        .title = name, .lines = {{.name = "x", .values = {0.0F, 1.0F}}}, .end = 2.0F, .unit = "s", .cursor = 1.0F};
    tw::Inspector::plot(plot);
    tw::Inspector::plot(plot, ImVec2{100, 50});

    tw::Comfort comfort;
    return inspector.edit(comfort) || asked.changed || asked.fire || asked.stop;
}

}  // namespace released
