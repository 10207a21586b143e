#pragma once

// The mistakes on which toml++ 3.3 crashes. tests/tuning/toml_guards.sh shows each one.

#include "tuning.hpp"

namespace thwack::detail {

/// As "1979-05-27T" and "1979-05-27 0" do, where toml++ passes over any underscores.
inline bool ends_in_half_a_time(std::string_view text) {
    const bool has_space = text.size() > 2 && is_digit(text.back()) && text[text.size() - 2] == ' ';
    if (!has_space && !text.ends_with('t') && !text.ends_with('T')) { return false; }
    text.remove_suffix(has_space ? 2 : 1);
    constexpr std::size_t longest = 128;  // That toml++ looks at.
    text.remove_prefix(text.size() - lesser(text.size(), longest));
    std::string date{text.substr(text.find_last_of(" \n=[,") + 1)};
    std::erase(date, '_');
    return date.size() == 10 && is_digit(date[0]) && date[4] == '-' && date[7] == '-';
}

struct Hazard {
    const char* what = nullptr;  ///< Null if there is none.
    int line = 0;
};

/// The first, in the `skeleton` of a tidied text.
inline Hazard first_hazard(std::string_view text) {
    std::string open;  // Brackets.
    int line = 1;
    int dots = 0;
    bool in_key = true;
    bool needs_name = false;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const char c = text[at];
        const char before = at == 0 ? '\n' : text[at - 1];
        const bool follows_string = before == '"' || before == '\r';
        const bool continues_value = !in_key && std::string_view{" \n=[,"}.find(before) == std::string_view::npos;
        const bool opens_header = c == '[' && in_key && (open.empty() || (open == "[" && before == '['));
        const bool is_in_key = c == ' ' || c == '"' || is_bare_key(c);
        dots = c == '.' ? dots + 1 : (is_in_key ? dots : 0);

        const std::pair<bool, const char*> hazards[] = {
            {static_cast<u8>(c) > 0x7F, "a character from outside ASCII may stand only in quotes or a comment"},
            {needs_name && !opens_header && !is_in_key, "a header needs a name, as in [bundles.punch]"},
            {c == '}' && open.ends_with('['), "a list that opens with [ must close with ]"},
            {(continues_value && (c == '"' || c == '=' || c == '[' || c == '{')) || (c == '"' && follows_string),
             "this value runs on into a quote, a bracket or an equals sign: text goes in quotes"},
            {!in_key && !is_digit(c) && ends_in_half_a_time(text.substr(0, at)), "the time of this date is cut short"},
            {open.size() > tuning_depth_limit || dots >= tuning_depth_limit, "this is nested more than 16 deep"}};
        for (const auto& [is_there, what] : hazards) {
            if (is_there) { return {what, line}; }
        }

        if (c == '[' || c == '{') { open += c; }
        if ((c == ']' || c == '}') && !open.empty()) { open.pop_back(); }
        const bool starts_key = open.empty() ? c == '\n' : open.back() == '{' && (c == '{' || c == ',');
        in_key = starts_key || (in_key && c != '=' && c != '}');
        needs_name = opens_header || (needs_name && c == ' ');
        line += c == '\n' || c == '\r' ? 1 : 0;
    }
    return {};
}

}  // namespace thwack::detail
