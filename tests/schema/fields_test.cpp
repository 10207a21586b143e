#include "../support.hpp"

namespace {

/// Calls `visit(path, info, field)` for every field at any depth. A vector is one field.
template <class T>
void each_deep_field(T& whole, const std::string& path, auto&& visit) {
    for_each_field(whole, [&]<class Member>(const FieldInfo& info, Member& field) {
        const std::string inner = path + info.name;
        visit(inner, info, field);
        if constexpr (std::is_array_v<Member>) {
            each_deep_field(field[0], inner + ".", visit);
        } else if constexpr (HasFields<Member> && !detail::OneOf<Member, Vec3, OptionalVec3>) {
            each_deep_field(field, inner + ".", visit);
        }
    });
}

template <class T>
int check_described(T whole) {
    int fields = 0;
    each_deep_field(whole, "", [&]<class Member>(const std::string& path, const FieldInfo& info, Member& /*field*/) {
        CAPTURE(path);
        ++fields;
        const std::string_view help = info.help;
        CHECK(help.ends_with('.'));
        CHECK(help.size() <= 100);
        CHECK((*info.choices != '\0') == std::is_enum_v<Member>);
        if constexpr (detail::OneOf<Member, Fix, Vec3, OptionalVec3, Duration, int, std::uint32_t>) {
            CHECK(*info.unit != '\0');
            CHECK(info.usual.low < info.usual.high);
            CHECK(info.usual.low >= std::max(info.limits.low, -32768.0));
            CHECK(info.usual.high <= std::min(info.limits.high, 32768.0));
            CHECK((std::string_view{info.unit} == "seconds") == std::same_as<Member, Duration>);
        }
    });
    return fields;
}

}  // namespace

TEST_CASE("every field of the options has a line of help, and every number a unit and a range") {
    CHECK(check_described(Tiers{}) > 900);
    CHECK(check_described(Settings{}) > 30);
    CHECK(check_described(Event{}) + check_described(Comfort{}) + check_described(Capacity{}) >= 32);
}

TEST_CASE("the walk gives each field by reference, in the order of the struct") {
    Bundle bundle;
    const char* next = reinterpret_cast<const char*>(&bundle);
    for_each_field(bundle, [&next](const FieldInfo& info, auto& field) {
        INFO(std::string{info.name});
        CHECK(reinterpret_cast<const char*>(&field) - next >= 0);
        CHECK(reinterpret_cast<const char*>(&field) - next < 8);
        next = reinterpret_cast<const char*>(&field) + sizeof(field);
    });
    CHECK(next - reinterpret_cast<const char*>(&bundle) > static_cast<std::ptrdiff_t>(sizeof(Bundle)) - 8);

    for_each_field(bundle.shake, []<class T>(const FieldInfo& info, T& field) {
        if constexpr (std::same_as<T, Fix>) { field = std::string_view{info.unit} == "hertz" ? 3_fx : field; }
        if constexpr (std::same_as<T, ShakeStyle>) { CHECK(std::string{info.choices} == "smooth jitter wave"); }
    });
    CHECK(bundle.shake == Shake{.frequency = 3_fx});
}

TEST_CASE("the limits of the settings are those that validate holds them to") {
    Settings settings{.near_miss = {.inner = 0_fx}};
    int limited = 0;
    each_deep_field(settings, "", [&]<class Member>(const std::string& path, const FieldInfo& info, Member& field) {
        if constexpr (detail::OneOf<Member, Fix, int>) {
            CAPTURE(path);
            const Member before = field;
            const auto is_valid_at = [&](double value) {
                if constexpr (std::same_as<Member, Fix>) {
                    field = Fix::from_double(value);
                } else {
                    field = static_cast<int>(value);
                }
                return static_cast<bool>(validate(settings, {.cameras = 8}));
            };
            const double step = std::same_as<Member, Fix> ? lsb : 1;
            const double low = std::max(info.limits.low, -30000.0);
            CHECK(is_valid_at(low));
            CHECK(is_valid_at(low - step) == (low != info.limits.low));
            if (info.limits.high < 30000) {
                CHECK(is_valid_at(info.limits.high));
                CHECK(!is_valid_at(info.limits.high + step));
            }
            limited += low == info.limits.low ? 1 : 0;
            field = before;
        }
    });
    CHECK(limited >= 15);
}

TEST_CASE("the walk over channels gives every layer, and says what is on and when it ends") {
    std::string on;
    int all = 0;
    for_each_channel(presets::heavy_attack, [&](const char* name, const auto& channel) {
        ++all;
        if (is_on(channel)) { on += fmt::format("{} {}, ", name, end_of(channel)); }
    });
    CHECK(on == "wind_up 5 frames, follow_through 28 frames, sounds 0 s, sounds 4 frames, ");
    CHECK(all >= 40);
}
