#pragma once

// What tells a row of a sorted table from the others wherever it sits, for `diff` and `dump` to label it by.

#include "../feedback/bundle.hpp"
#include "../schema/scalar_text.hpp"

namespace thwack::detail {

template <class B = Bundle>
constexpr const char* channel_name(u64 slot) {
    const char* name = "effect";
    cosmetic_channels<B>([&]<class T>(T B::* /*member*/, const auto& /*recipe*/, const ChannelLine& line) {
        if (slot >= line.slot && slot - line.slot < greater<std::size_t>(std::extent_v<T>, 1)) { name = line.name; }
    });
    return name;
}

/// Such as "flash owner=3 play=5C1F09AB".
THWACK_DETAIL_LAZY THWACK_DETAIL_SHARED Text label_of(Value row) {
    enum class Style : u8 { plain, hash, unless_zero };
    struct Part {
        const char* word;
        const char* within;  ///< Or "" for the row itself.
        const char* field;
        Style style = Style::plain;
    };
    constexpr Part parts[] = {{"tick=", "", "tick"},
                              {"cue=", "cue", "id"},
                              {"source=", "cue", "source"},
                              {"target=", "cue", "target"},
                              {"key=", "cue", "key"},
                              {"owner=", "life", "owner"},
                              {"actor=", "", "actor"},
                              {"has_actor=", "", "has_actor", Style::unless_zero},
                              {"exempts=", "", "exempts", Style::unless_zero},
                              {"id=", "", "id"},
                              {"key=", "", "key", Style::hash},
                              {"play=", "life", "handle", Style::hash},
                              {"play=", "", "handle", Style::hash}};
    Text label;
    if (const Value channel = row.field("channel"); channel.type != nullptr) { label << channel_name(channel.bits()); }
    for (const Part& part : parts) {
        const Value owner = *part.within == '\0' ? row : row.field(part.within);
        const Value value = owner.type != nullptr ? owner.field(part.field) : Value{};
        if (value.type == nullptr || (part.style == Style::unless_zero && value.bits() == 0)) { continue; }
        label << (label.empty() ? "" : " ") << part.word;
        part.style == Style::hash ? label.digits(value.bits(), 16, static_cast<int>(2 * value.type->size))
                                  : label << scalar_text(value).c_str();
    }
    return label.empty() ? label << "row" : label;
}

}  // namespace thwack::detail
