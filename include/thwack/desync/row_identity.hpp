#pragma once

// What identifies a row of a sorted table wherever it sits, so that `diff` can match it and `dump` can label it.

#include "../base/text.hpp"
#include "../feedback/bundle.hpp"

namespace thwack::detail {

template <class T>
concept SortedTable = Tabular<T> && requires(const typename T::RowType& row) { precedes(row, row); };

template <Plain Row>
constexpr bool is_same_row(const Row& a, const Row& b) {
    return !precedes(a, b) && !precedes(b, a) && is_same_part(a, b);
}

template <class B = Bundle>
constexpr const char* channel_name(std::size_t slot) {
    const char* name = "effect";
    cosmetic_channels<B>([&]<class T>(T B::* /*member*/, const auto& /*recipe*/, const ChannelLine& line) {
        if (slot >= line.slot && slot - line.slot < greater<std::size_t>(std::extent_v<T>, 1)) { name = line.name; }
    });
    return name;
}

/// Such as "flash owner=3 play=5C1F09AB".
template <Plain Row>
constexpr Text label_of(const Row& row) {
    Text label;
    const auto word = [&label](const char* text) -> Text& { return label << (label.empty() ? "" : " ") << text; };
    if constexpr (requires { row.channel; }) { word(channel_name(row.channel)); }
    if constexpr (requires { row.tick; }) { word("tick=").decimal(row.tick, 1); }
    if constexpr (requires { row.cue; }) {
        word("cue=").digits(row.cue.id.value);
        word("source=") << text_of(row.cue.cue().source).c_str();
        word("target=") << text_of(row.cue.cue().target).c_str();
        word("key=").digits(row.cue.key.value);
    } else if constexpr (requires { row.life; }) {
        word("owner=").digits(row.life.owner.value);
    }
    if constexpr (requires { row.exempts; }) { word(row.exempts != 0 ? "exempt=" : "actor=").digits(row.actor.value); }
    if constexpr (requires { row.whom(); }) { word("actor=") << text_of(row.whom()).c_str(); }
    if constexpr (requires { row.id; }) { word("id=").digits(row.id.value); }
    if constexpr (requires { u64{row.key}; }) { word("key=").digits(row.key, 16, 16); }
    if constexpr (requires { row.life; }) { word("play=").digits(row.life.handle, 16, 8); }
    if constexpr (requires { row.handle; }) { word("play=").digits(row.handle, 16, 8); }
    return label.empty() ? word("row") : label;
}

}  // namespace thwack::detail
