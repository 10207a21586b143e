#pragma once

// Single values and names as std::string, for tuning files and the inspector.

#include <algorithm>

#include "../base/text.hpp"
#include "tuning.hpp"
#include "typed_value.hpp"

namespace thwack::detail {

inline std::vector<std::string> words_of(Word list) {
    std::vector<std::string> words;
    each_name(list, [&words](Word name) { words.emplace_back(name.first, name.last); });
    return words;
}

/// Quoted for an error, and cut short.
inline std::string shown(Word text, bool quotes = true) {
    std::string plain;
    for (const char c : start_of(text, quotes ? 48 : 240)) { plain += printable(c); }
    plain += plain.size() < text.size() ? "..." : "";
    return quotes ? '"' + plain + '"' : plain;
}

/// The nearest name if one is close, and then what is allowed.
inline std::string choices(Word given, const std::vector<std::string>& names) {
    Suggestion suggestion{given};
    std::string all;
    for (const std::string& name : names) {
        suggestion.offer(name);
        if (all.size() < 600) { all += (all.empty() ? "" : ", ") + shown(name, false); }
    }
    const Word nearest = suggestion.nearest();
    return (nearest.empty() ? "" : "did you mean " + shown(nearest) + "? ") + "Allowed: " + all;
}

/// The preset sound that an id stands for, or "".
inline std::string sfx_name(Id id) {
    const std::vector<std::string> names = words_of(sfx_names);
    const u32 index = id.value - static_cast<u32>(presets::Sfx::impact);
    return index < names.size() ? names[index] : "";
}

/// As a person would type it, and as `misread` reads it.
template <std::regular T>
std::string typed_text(const T& value) {
    if constexpr (std::same_as<T, Curve>) {
        std::string text;
        const auto value_text = [&text](auto part) { text += text_of(part).c_str(); };
        spell_curve(value, [&text](const char* word) { text += word; }, value_text, value_text);
        return text;
    } else {
        if constexpr (std::same_as<T, Id> || std::same_as<T, OptionalId>) {
            if (!sfx_name(value.value).empty()) { return sfx_name(value.value); }
        }
        return text_of(value).c_str();
    }
}

/// Sets a value from text, and returns nothing. Or leaves it, and returns what is allowed.
template <std::regular T>
std::string misread(std::string_view text, T& value) {
    if constexpr (std::same_as<T, Curve>) {
        const bool is_whole = text.find('\0') == std::string_view::npos;
        const Result result = read_curve(value, is_whole ? std::string{text}.c_str() : "");
        if (result) { return ""; }
        const Word nearest = nearest_ease(text);
        return (nearest.empty() ? "" : "did you mean " + shown(nearest) + "? Allowed: ") + result.message();
    } else if (read_typed(text, value)) {
        return "";
    } else if constexpr (Spelled<T>) {
        return choices(text, words_of(names_of(Tag<T>{})));
    } else if constexpr (std::same_as<T, OptionalId>) {
        return choices(text, words_of(sfx_names)) + ", or a whole number from 0 to 4294967295";
    } else {
        return hint_for(Tag<T>{});
    }
}

}  // namespace thwack::detail
