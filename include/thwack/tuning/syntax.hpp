#pragma once

// Says why a line is not TOML, from the place at which toml++ stopped.

#include "value_text.hpp"

namespace thwack::detail {

/// The value that reaches to `at`. A comma between two digits is part of it.
inline std::string_view value_around(std::string_view line, std::size_t at) {
    const auto is_edge = [line](std::size_t i) {
        const bool is_decimal = i > 0 && i + 1 < line.size() && is_digit(line[i - 1]) && is_digit(line[i + 1]);
        return line[i] == ',' ? !is_decimal : std::string_view{"=[]{}"}.find(line[i]) != std::string_view::npos;
    };
    std::size_t first = lesser(at, line.size());
    std::size_t last = first;
    while (first > 0 && !is_edge(first - 1)) { --first; }
    while (last < line.size() && !is_edge(last)) { ++last; }
    const Word value = trimmed(line.substr(first, last - first));
    return {value.first, value.size()};
}

/// What to write in place of a value, or nothing if it is not the cause.
inline std::string value_advice(std::string_view value) {
    const std::string found = "found " + shown(value) + ": ";
    if (value.find("//") != std::string_view::npos) { return "a comment begins with #"; }
    if (value.ends_with(';')) { return "a line ends with no semicolon"; }
    if (value.empty() || value.find_first_of("\"'") != std::string_view::npos) { return ""; }
    if (place_in("true false", value) >= 0) {
        return folded(value) == value ? "" : found + "write " + folded(value) + ", in lower case";
    }
    if (Fix number; read_typed(value, number)) {
        const std::string plain = text_of(number).c_str();
        return plain == value ? ""
                              : found + "write " + plain + ", with a digit on each side of any point, and no extra 0";
    }
    if (std::string pointed{value}; mend_decimal_comma(pointed.data(), pointed.data() + pointed.size())) {
        if (Fix number; read_typed(pointed, number)) { return found + "a decimal has a point: write " + pointed; }
    }
    if (value.find(',') != std::string_view::npos &&
        value.find_first_not_of("0123456789,.-") == std::string_view::npos) {
        return found + "a number has no commas, and a list goes in [ and ]";
    }
    return "times, colours, names and numbers with a unit go in quotes: write " + shown(value);
}

/// The cause of an error at byte `at` of a line that has no comment. Empty where the parser's own words are the best.
inline std::string syntax_cause(std::string_view line, std::size_t at) {
    const std::size_t equals = line.find('=');
    std::string key = string_of(trimmed(line.substr(0, equals)));
    const std::size_t index = key.find('[', 2);
    if (index != std::string::npos && key.find(']', index) != std::string::npos) {
        key.erase(key.find(']', index), 1);
        key[index] = '.';
        return "a place in a list follows a dot: write " + shown(key, false);
    }
    if (key.starts_with("```")) { return "this is the fence of a block in Markdown: delete the line"; }
    if (key.starts_with("//") || key.starts_with(';')) { return "a comment begins with #"; }
    if (equals == std::string_view::npos) {
        const bool is_field = !key.empty() && is_bare_key(key[0]) && at >= line.find(key[0]) + 1;
        return is_field ? "this line is not of the form name = value, and a comment begins with #" : "";
    }
    if (at < equals) { return ""; }
    if (trimmed(line.substr(equals + 1)).empty()) {
        return R"(this has no value. A # begins a comment, so colours go in quotes, as in "#FFE0C0")";
    }
    return value_advice(value_around(line, at));
}

}  // namespace thwack::detail
