#pragma once

#include <fmt/ranges.h>

#include <string>
#include <thwack/interop/fmt.hpp>

#include "../common/names.hpp"

namespace playground {

/// A name as an identifier. The ending keeps it clear of keywords and macros.
inline std::string identifier(std::string_view name) {
    std::string made;
    for (const char c : name) {
        const bool is_word = (c >= '0' && c <= '9') || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
        if (is_word || (!made.empty() && made.back() != '_')) { made += is_word ? c : '_'; }
    }
    if (made.empty() || made.front() <= '9') { made.insert(0, "my_"); }
    return made + (made.back() == '_' ? "bundle" : "_bundle");
}

/// What the C++ names of the enums are.
template <class T>
inline constexpr const char* type_name = "";
template <>
inline constexpr const char* type_name<tw::Aim> = "Aim";
template <>
inline constexpr const char* type_name<tw::Clock> = "Clock";
template <>
inline constexpr const char* type_name<tw::Late> = "Late";
template <>
inline constexpr const char* type_name<tw::Overlap> = "Overlap";
template <>
inline constexpr const char* type_name<tw::Priority> = "Priority";
template <>
inline constexpr const char* type_name<tw::Role> = "Role";
template <>
inline constexpr const char* type_name<tw::ShakeStyle> = "ShakeStyle";
template <>
inline constexpr const char* type_name<tw::Who> = "Who";

/// An initialiser for `value` that names only what differs from a default one.
template <std::regular T>
std::string initialiser(const T& value, const char* gap = " ") {
    if constexpr (std::same_as<T, tw::Fix>) {
        return fmt::format("{}_fx", value);
    } else if constexpr (std::same_as<T, tw::Duration>) {
        std::string text = fmt::format("{}", value);
        return value == tw::endless ? "thwack::endless" : text.replace(text.find(' '), 1, "_");
    } else if constexpr (std::same_as<T, tw::Color>) {
        return fmt::format(R"("{}")", value);
    } else if constexpr (std::same_as<T, tw::Id> || std::same_as<T, tw::OptionalId>) {
        return fmt::format(fmt::runtime(value.value > 0xFFFF ? "0x{:X}" : "{}"), value.value);
    } else if constexpr (std::same_as<T, tw::Vec3>) {
        return fmt::format("{{{}_fx, {}_fx, {}_fx}}", value.x, value.y, value.z);
    } else if constexpr (std::same_as<T, tw::Curve>) {
        const std::string text = fmt::format("{}", value);
        const std::size_t bracket = text.find('(');
        if (bracket == std::string::npos) { return text == "none" ? "thwack::Curve::none()" : "thwack::Ease::" + text; }
        const std::string name = text.substr(0, bracket);
        const std::string numbers = text.substr(bracket + 1, text.size() - bracket - 2);
        if (name == "cubic_bezier") { return fmt::format("thwack::CubicBezier{{{}}}", numbers); }
        return name == "keys" ? fmt::format("thwack::Curve::keys({{{}}})", numbers) : "thwack::Curve::" + text;
    } else if constexpr (std::is_enum_v<T>) {
        static_assert(*type_name<T> != '\0', "give this enum its C++ name");
        return fmt::format("thwack::{}::{}", type_name<T>, value);
    } else if constexpr (std::is_integral_v<T>) {
        return fmt::format("{}", value);
    } else {
        std::vector<std::string> parts;
        T::fields([&]<class Member>(const char* name, Member T::* member) {
            if constexpr (std::is_array_v<Member>) {
                std::vector<std::string> layers;
                for (const auto& layer : value.*member) { layers.push_back(initialiser(layer)); }
                while (!layers.empty() && layers.back() == "{}") { layers.pop_back(); }
                if (!layers.empty()) {
                    parts.push_back(fmt::format(".{} = {{{}}}", name, fmt::join(layers, ",\n               ")));
                }
            } else if (!(value.*member == T{}.*member)) {
                parts.push_back(fmt::format(".{} = {}", name, initialiser(value.*member)));
            }
        });
        return fmt::format("{{{}{}}}", *gap == '\n' ? gap : "", fmt::join(parts, std::string{","} + gap));
    }
}

/// The name reaches the code only as letters and digits, so nothing in a file can become code.
inline std::string to_cpp(std::string_view name, const tw::Bundle& bundle) {
    return fmt::format("using namespace thwack::literals;\ninline constexpr thwack::Bundle {}{};\n", identifier(name),
                       initialiser(bundle, "\n    "));
}

}  // namespace playground
