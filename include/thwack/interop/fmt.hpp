#pragma once

/// @file
/// fmt formatters for Thwack's types. Structs print as {name: value, ...}.

#include "../platform/public_header.hpp"

#ifdef THWACK_DETAIL_CXX20

#include <fmt/format.h>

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

template <class T>
void print(fmt::memory_buffer& out, const T& value);

inline void print_text(fmt::memory_buffer& out, fmt::string_view text) { out.append(text.begin(), text.end()); }

void print_each(fmt::memory_buffer& out, const auto& list, const char* gap) {
    const char* before = "";
    for (const auto& element : list) {
        print_text(out, before);
        print(out, element);
        before = gap;
    }
}

template <Listed T>
void print_fields(fmt::memory_buffer& out, const T& value) {
    const char* before = "{";
    T::fields([&]<class Member>(const char* name, Member T::* member) {
        if (is_padding<Member>) { return; }
        if (*name != '\0') {
            fmt::format_to(fmt::appender(out), "{}{}: ", before, name);
            before = ", ";
        }
        print(out, value.*member);
    });
    print_text(out, *before == ',' ? "}" : "");
}

template <class T>
void print(fmt::memory_buffer& out, const T& value) {
    const fmt::appender to{out};
    if constexpr (Scalar<T>) {
        print_text(out, text_of(value).c_str());
    } else if constexpr (std::is_array_v<T> || Tabular<T> || Vector<T>) {
        print_text(out, Vector<T> ? "(" : "[");
        if constexpr (Vector<T>) {
            const Fix parts[] = {axis(value, 0), axis(value, 1), axis(value, 2)};
            print_each(out, std::span{parts, static_cast<std::size_t>(axis_count<T>)}, ", ");
        } else if constexpr (Tabular<T>) {
            print_each(out, value.rows(), ", ");
        } else {
            print_each(out, value, ", ");
        }
        print_text(out, Vector<T> ? ")" : "]");
    } else if constexpr (std::same_as<T, Curve>) {
        const auto value_text = [&out](auto part) { print_text(out, text_of(part).c_str()); };
        spell_curve(value, [&out](const char* word) { print_text(out, word); }, value_text, value_text);
    } else if constexpr (Listed<T>) {
        print_fields(out, value);
    } else if constexpr (OneOf<T, Findings, Differences>) {
        print_each(out, value, "\n");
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
