// Prints docs/fields.md from the `fields` lists.

#include <cxxabi.h>

#include <algorithm>
#include <cmath>
#include <functional>
#include <memory>
#include <set>
#include <string>
#include <thwack/interop/fmt.hpp>
#include <vector>

using namespace thwack;

namespace {

constexpr const char* introduction = R"(# Channels and settings

Every field of a [bundle](bundles.md), an event, the settings and a player's comfort, in the order that designated initialisers
need. [Tuning files](tuning.md#tuning-files), [C](c.md#bundles) and [the inspector](inspector.md) use the same names. Most values lie in
the usual range, which is a slider's. A tuning file refuses a value that is not allowed.

A channel plays once it has a size and, if it has a `duration`, one above zero. A sound plays once it has an `id`. Pixels are turned into the
game's units by `Settings::pixel`. A `fall` that is `endless` takes all that the rise leaves of the duration.

[A program](../tests/docs/field_page.cpp) writes this page from the library's `fields` lists, and a test keeps it current.
)";

template <class T>
std::string type_name() {
    if constexpr (std::same_as<T, std::uint64_t> || std::same_as<T, std::int64_t>) {
        return std::is_signed_v<T> ? "int64_t" : "uint64_t";
    } else {
        const std::unique_ptr<char, decltype(&std::free)> name{
            abi::__cxa_demangle(typeid(T).name(), nullptr, nullptr, nullptr), std::free};
        const std::string whole = name.get();
        return whole.substr(whole.rfind(':') + 1);
    }
}

std::string link_to(const std::string& heading) {
    std::string anchor = heading;
    std::ranges::transform(anchor, anchor.begin(), [](unsigned char letter) { return std::tolower(letter); });
    return fmt::format("[{}](#{})", heading, anchor);
}

std::string number_text(double number) {
    return number == std::floor(number) ? fmt::format("{:.0f}", number) : fmt::format("{}", Fix::from_double(number));
}

std::string range_text(FieldRange range, const char* suffix) {
    const bool has_low = range.low != FieldRange{}.low;
    const bool has_high = range.high != FieldRange{}.high;
    const std::string low = number_text(range.low);
    const std::string high = number_text(range.high) + suffix;
    if (has_high) { return (has_low ? low : "up") + " to " + high; }
    return has_low ? "from " + low + suffix : "";
}

std::string choices_text(const std::string& choices) {
    std::string text = "`";
    for (const char letter : choices) { text += letter == ' ' ? "`, `" : std::string(1, letter); }
    return text + "`";
}

/// A vector is one value here, though it has fields.
template <class T>
concept Section = HasFields<T> && !detail::OneOf<T, Vec2, Vec3, OptionalVec3>;

class Page {
public:
    /// A section for `T`, and then one for each struct in it that has none yet.
    template <Section T>
    void add() {
        if (!written_.insert(type_name<T>()).second) { return; }
        std::vector<Row> rows;
        std::vector<std::function<void()>> parts;
        const T defaults{};
        for_each_field(defaults, [&]<class Field>(const FieldInfo& info, const Field& value) {
            using Element = std::remove_extent_t<Field>;
            rows.push_back(row_of(info, value));
            if constexpr (Section<Element>) {
                parts.emplace_back([this] { add<Element>(); });
            }
        });
        fmt::print("\n## {}\n\n", type_name<T>());
        print_table(rows);
        for (const auto& part : parts) { part(); }
    }

private:
    using Row = std::vector<std::string>;

    template <class T>
    static Row row_of(const FieldInfo& info, const T& value) {
        const std::string name = fmt::format("`{}`", info.name);
        if constexpr (std::is_array_v<T>) {
            const std::string type = link_to(type_name<std::remove_extent_t<T>>());
            return {name, fmt::format("{} × {}", std::extent_v<T>, type), "", "", "", "", info.help};
        } else if constexpr (Section<T>) {
            return {name,     link_to(type_name<T>()), value == T{} ? "" : fmt::format("`{}`", value), "", "", "",
                    info.help};
        } else if constexpr (std::same_as<T, Curve>) {
            const char* any = "[any ease or curve](motion.md#curves)";
            return {name, type_name<T>(), fmt::format("`{}`", value), "", "", any, info.help};
        } else {
            constexpr bool is_time = std::same_as<T, Duration>;
            const char* suffix = is_time ? " s" : "";
            return {name,
                    type_name<T>(),
                    fmt::format("`{}`", value),
                    is_time ? "" : info.unit,
                    range_text(info.usual, suffix),
                    *info.choices != '\0' ? choices_text(info.choices) : range_text(info.limits, suffix),
                    info.help};
        }
    }

    /// It leaves out a column that is empty in every row, but for the help, which the test looks for.
    static void print_table(std::vector<Row> rows) {
        const Row heading{"field", "type", "default", "unit", "usual", "allowed", "meaning"};
        std::vector<std::size_t> columns;
        for (std::size_t i = 0; i < heading.size(); ++i) {
            if (heading[i] == "meaning" || std::ranges::any_of(rows, [i](const Row& row) { return !row[i].empty(); })) {
                columns.push_back(i);
            }
        }
        rows.insert(rows.begin(), {heading, Row(heading.size(), "---")});
        for (const Row& row : rows) {
            for (const std::size_t i : columns) { fmt::print("| {} ", row[i]); }
            fmt::print("|\n");
        }
    }

    std::set<std::string> written_;
};

}  // namespace

int main() {
    fmt::print("{}", introduction);
    Page page;
    page.add<Bundle>();
    page.add<Sequence>();
    page.add<Tiers>();
    page.add<Event>();
    page.add<Settings>();
    page.add<Comfort>();
    page.add<PresenterSettings>();
    page.add<FixedStepSettings>();
}
