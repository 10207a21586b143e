#pragma once

/// @file
/// fmt formatters for Thwack's types. Structs print as {name: value, ...}.

#include "../platform/public_header.hpp"

#ifdef THWACK_DETAIL_CXX20

#include <fmt/format.h>

#include <utility>

#include "../thwack.hpp"

namespace thwack {

/// Never defined. Argument-dependent lookup finds it only for Thwack's own types, so that a game's
/// struct with a `fields` list keeps whatever formatter it has.
void detail_belongs_to_thwack(const void* value);

}  // namespace thwack

// Outside the namespace, where ordinary lookup cannot see that function.
namespace thwack_detail {
template <class T>
concept Ours = requires(const T* value) { detail_belongs_to_thwack(value); };
}  // namespace thwack_detail

namespace thwack::detail {

template <class T>
concept Printable = (thwack_detail::Ours<T> && (Listed<T> || Spelled<T>)) ||
                    OneOf<T, Duration, Time, Color, Id, OptionalId, Result, Finding, Findings, Difference, Differences,
                          SyncResult, View>;

inline void print_text(fmt::memory_buffer& out, fmt::string_view text) { out.append(text.begin(), text.end()); }

inline void print_value(fmt::memory_buffer& out, Value value);

/// A field with no name only groups others, and gets no brackets of its own.
inline void print_fields(fmt::memory_buffer& out, Value value, const char*& before) {
    for (const Field& field : value.type->members()) {
        if (*field.name == '\0') {
            print_fields(out, value[field], before);
        } else {
            print_text(out, std::exchange(before, ", "));
            if (!value.type->is(trait::vector)) { fmt::format_to(fmt::appender(out), "{}: ", field.name); }
            print_value(out, value[field]);
        }
    }
}

inline void print_value(fmt::memory_buffer& out, Value value) {
    const Type& type = *value.type;
    const char* before = "";
    if (type.is(trait::curve)) {
        const auto number = [&out](auto part) { print_text(out, text_of(part).c_str()); };
        spell_curve(typed<Curve>(value), [&out](const char* word) { print_text(out, word); }, number, number);
    } else if (type.is_single()) {
        print_text(out, scalar_text(value).c_str());
    } else if (type.kind == Kind::record) {
        print_text(out, type.is(trait::vector) ? "(" : "{");
        print_fields(out, value, before);
        print_text(out, type.is(trait::vector) ? ")" : "}");
    } else {
        print_text(out, "[");
        for (u32 i = 0; i < value.length(); ++i) {
            print_text(out, std::exchange(before, ", "));
            print_value(out, value.at(i));
        }
        print_text(out, "]");
    }
}

template <class T>
void print(fmt::memory_buffer& out, const T& value) {
    const fmt::appender to{out};
    if constexpr (Listed<T> || scalar_kind<T>() != Kind::bytes) {
        print_value(out, value_of(value));
    } else if constexpr (OneOf<T, Findings, Differences>) {
        const char* before = "";
        for (const auto& line : value) {
            print_text(out, std::exchange(before, "\n"));
            print(out, line);
        }
        if (const auto more = value.count() - (value.end() - value.begin()); more > 0) {
            fmt::format_to(to, "\nand {} more", more);
        }
    } else if constexpr (std::same_as<T, Result>) {
        print_text(out, value.message());
        if (*value.field() != '\0' && value.refusal() != Refusal::bad_setting) {
            fmt::format_to(to, " ({})", value.field());
        }
    } else if constexpr (std::same_as<T, Finding>) {
        const bool both = *value.tier != '\0' && *value.channel != '\0';
        const bool either = *value.tier != '\0' || *value.channel != '\0';
        fmt::format_to(to, "{}{}{}{}{}: {}", value.tier, both ? "." : "", value.channel, either ? ": " : "",
                       text_of(value.fault).c_str(), value.advice);
    } else if constexpr (std::same_as<T, Difference>) {
        fmt::format_to(to, "{}: {} != {}", value.field(), value.a(), value.b());
    } else if constexpr (std::same_as<T, SyncResult>) {
        fmt::format_to(to, "{} tick {}{}", value.synced ? "in sync through" : "desync at", value.tick,
                       value.synced ? "" : ", ");
        if (!value.synced) { print(out, value.first); }
    } else {
        static_assert(std::same_as<T, View>);
        print_text(out, "{camera: ");
        print(out, value.camera());
        print_text(out, ", screen: ");
        print(out, value.screen());
        print_text(out, "}");
    }
}

}  // namespace thwack::detail

// Declared here, since including <fmt/ranges.h> would clash with a game's own formatters for containers.
/// @cond
FMT_BEGIN_NAMESPACE
template <typename T, typename Char>
struct is_range;  // NOLINT(readability-identifier-naming): fmt's own name.
FMT_END_NAMESPACE
/// @endcond

/// Findings print as lines of text, and not as `<fmt/ranges.h>` would print a range.
template <class Char>
struct fmt::is_range<thwack::Findings, Char> : std::false_type {};
/// Differences print as lines of text, and not as `<fmt/ranges.h>` would print a range.
template <class Char>
struct fmt::is_range<thwack::Differences, Char> : std::false_type {};

/// Prints any of Thwack's values, and a struct as `{name: value, ...}`. It takes a string's width and alignment.
template <thwack::detail::Printable T>
struct fmt::formatter<T, char> : fmt::formatter<fmt::string_view> {
    /// The whole text is padded as one string.
    auto format(const T& value, fmt::format_context& context) const {
        fmt::memory_buffer text;
        thwack::detail::print(text, value);
        return fmt::formatter<fmt::string_view>::format({text.data(), text.size()}, context);
    }
};

/// `{}` is the shortest decimal that reads back as the same bits. Any other format is a double's.
template <>
struct fmt::formatter<thwack::Fix, char> : fmt::formatter<double> {
    /// Takes whatever a double's formatter does.
    constexpr auto parse(fmt::format_parse_context& context) {
        plain_ = context.begin() == context.end() || *context.begin() == '}';
        return fmt::formatter<double>::parse(context);
    }
    /// With any format but `{}`, it prints `to_double()`.
    auto format(thwack::Fix value, fmt::format_context& context) const {
        if (plain_) { return fmt::format_to(context.out(), "{}", thwack::detail::text_of(value).c_str()); }
        return fmt::formatter<double>::format(value.to_double(), context);
    }

private:
    bool plain_ = true;
};

#endif
