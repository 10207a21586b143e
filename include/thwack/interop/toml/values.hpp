#pragma once

#include <algorithm>
#include <optional>

#include "../../rollback/text.hpp"
#include "../tuning.hpp"

/// Single values, from the text that people type.
namespace thwack::detail {

inline constexpr const char* sfx_names =
    "impact voice surroundings heavy_layer blast roar stagger thud swing wind_up contact whoosh scuff footstep pickup "
    "hurt heal sting click close_call";

inline std::vector<std::string> words_of(std::string_view list) {
    std::vector<std::string> words;
    for (std::size_t at = 0; at < list.size(); at += words.back().size() + 1) {
        words.emplace_back(list.substr(at, list.find(' ', at) - at));
    }
    return words;
}

inline std::optional<std::size_t> index_of(std::string_view name, const std::vector<std::string>& names) {
    const std::string wanted = folded(name);
    const auto found = std::find_if(names.begin(), names.end(),
                                    [&wanted](const std::string& other) { return folded(other) == wanted; });
    return found == names.end() ? std::nullopt : std::optional{static_cast<std::size_t>(found - names.begin())};
}

/// Levenshtein's.
inline std::size_t edit_distance(std::string_view a, std::string_view b) {
    std::vector<std::size_t> row(b.size() + 1);
    for (std::size_t j = 0; j < row.size(); ++j) { row[j] = j; }
    for (const char letter : a) {
        std::size_t diagonal = row[0]++;
        for (std::size_t j = 1; j < row.size(); ++j) {
            const std::size_t best = std::min({row[j] + 1, row[j - 1] + 1, diagonal + (letter == b[j - 1] ? 0 : 1)});
            diagonal = row[j];
            row[j] = best;
        }
    }
    return row.back();
}

/// Quoted for an error: cut short, and with no control character that could move a terminal's cursor.
inline std::string shown(std::string_view text, bool quotes = true) {
    std::size_t size = std::min<std::size_t>(text.size(), quotes ? 48 : 240);
    while (size > 0 && size < text.size() && static_cast<u8>(text[size]) >> 6 == 2) { --size; }
    std::string plain{text.substr(0, size)};
    std::replace_if(plain.begin(), plain.end(), [](char c) { return static_cast<u8>(c) < ' ' || c == 0x7F; }, '?');
    plain += size < text.size() ? "..." : "";
    return quotes ? '"' + plain + '"' : plain;
}

/// The nearest name if one is close, and then what is allowed.
inline std::string choices(std::string_view given, const std::vector<std::string>& names) {
    const std::string typed = folded(given.substr(0, 48));
    std::string nearest;
    std::string all;
    std::size_t least = typed.size() / 3 + 2;
    for (const std::string& name : names) {
        if (const std::size_t distance = edit_distance(typed, folded(std::string_view{name}.substr(0, 48)));
            distance < least) {
            least = distance;
            nearest = name;
        }
        if (all.size() < 600) { all += (all.empty() ? "" : ", ") + shown(name, false); }
    }
    return (nearest.empty() ? "" : "did you mean " + shown(nearest) + "? ") + "Allowed: " + all;
}

inline std::string_view trimmed(std::string_view text) {
    const std::size_t first = text.find_first_not_of(" \t");
    return first == std::string_view::npos ? std::string_view{}
                                           : text.substr(first, text.find_last_not_of(" \t") + 1 - first);
}

inline std::optional<i64> scaled_from(std::string_view text, i64 scale, i64 limit) {
    text = trimmed(text);
    const Decimal number = parse_decimal(text.data(), text.data() + text.size(), scale);
    return number.valid && static_cast<i64>(magnitude(number.value)) <= limit ? std::optional{number.value}
                                                                              : std::nullopt;
}

inline std::optional<Fix> fix_from(std::string_view text) {
    const std::optional<i64> raw = scaled_from(text, 65536, INT32_MAX);
    return raw ? std::optional{Fix::from_raw(*raw)} : std::nullopt;
}

/// "4" and "4.0" alike, up to 2^64 - 1.
inline std::optional<u64> count_from(std::string_view text) {
    text = trimmed(text);
    const std::size_t point = std::min(text.find('.'), text.size());
    if (point == 0 || text.find_first_not_of('0', point + 1) != std::string_view::npos) { return std::nullopt; }
    u64 value = 0;
    for (const char c : text.substr(0, point)) {
        const auto digit = static_cast<u64>(c - '0');
        if (!is_digit(c) || value > (UINT64_MAX - digit) / 10) { return std::nullopt; }
        value = value * 10 + digit;
    }
    return value;
}

/// Not negative. Only zero may go without a unit.
inline std::optional<Duration> duration_from(std::string_view text) {
    const std::size_t digits = text.find_last_of("0123456789.") + 1;
    std::string unit{text.substr(digits)};
    std::erase_if(unit, [](char c) { return c == '\xC2' || c == '\xA0'; });
    if (digits == 0) { return index_of(unit, words_of("endless forever inf")) ? std::optional{endless} : std::nullopt; }
    i64 scale = 0;
    if (index_of(unit, words_of("ms msec millisecond milliseconds"))) { scale = flicks_per_ms; }
    if (index_of(unit, words_of("s sec secs second seconds"))) { scale = flicks_per_second; }
    if (index_of(unit, words_of("f frame frames"))) { scale = flicks_per_frame; }
    const std::optional<i64> flicks =
        scaled_from(text.substr(0, digits), scale == 0 ? flicks_per_second : scale, INT64_MAX - 1);
    if (!flicks || *flicks < 0 || (scale == 0 && *flicks != 0)) { return std::nullopt; }
    return Duration::from_flicks(*flicks);
}

/// "#RRGGBB", "#RRGGBBAA" or "0xRRGGBBAA". Six digits after 0x could be either end of the word, so they are refused.
inline std::optional<Color> color_from(std::string_view text) {
    std::string digits = folded(text);
    const bool hash = digits.starts_with('#');
    if (!hash && !digits.starts_with("0x")) { return std::nullopt; }
    digits.erase(0, hash ? 1 : 2);
    digits += hash && digits.size() == 6 ? "ff" : "";
    if (digits.size() != 8 || digits.find_first_not_of("0123456789abcdef") != std::string::npos) {
        return std::nullopt;
    }
    u32 rgba = 0;
    for (const char c : digits) { rgba = rgba << 4 | static_cast<u32>(is_digit(c) ? c - '0' : c - 'a' + 10); }
    return Color{rgba};
}

inline std::optional<Id> id_from(std::string_view text) {
    if (const auto index = index_of(text, words_of(sfx_names))) {
        return Id{static_cast<u32>(presets::Sfx::impact) + *index};
    }
    const std::optional<u64> number = count_from(text);
    return number && *number <= UINT32_MAX ? std::optional{Id{*number}} : std::nullopt;
}

/// The preset sound that an id stands for, or "".
inline std::string sfx_name(Id id) {
    const std::vector<std::string> names = words_of(sfx_names);
    const u32 index = id.value - static_cast<u32>(presets::Sfx::impact);
    return index < names.size() ? names[index] : "";
}

}  // namespace thwack::detail
