#pragma once

// Holds settings to the limits that their `describe` lines give.

#include "../base/result.hpp"
#include "../base/text.hpp"
#include "../schema/fields.hpp"
#include "../schema/type_of.hpp"
#include "settings.hpp"

namespace thwack {
namespace detail {

/// The limits of one setting that is an int or a Fix. A `Result` needs texts that last, so these are made at compile
/// time.
struct SettingLimit {
    u32 offset = 0;
    i32 low = 0;  ///< Raw steps, for a Fix.
    i32 high = 0;
    Text path = {};
    Text message = {};
};

THWACK_DETAIL_LAZY constexpr SettingLimit limit_of(const Field& field, u32 offset, const Text& path) {
    const FieldRange& limits = field.info->limits;
    const i64 unit = field.type->kind == Kind::fix ? 65536 : 1;
    const auto raw = [unit](double end) {
        return static_cast<i32>(bounded<double>(end * static_cast<double>(unit), INT32_MIN, INT32_MAX));
    };
    SettingLimit limit{offset, raw(limits.low), raw(limits.high), path, path};
    if (limit.high < INT32_MAX) {
        ((limit.message << " must be from ").decimal(limit.low, unit) << " to ").decimal(limit.high, unit);
    } else if (limit.low == 0 || (limit.low == 1 && unit > 1)) {
        limit.message << (limit.low == 0 ? " must not be negative" : " must be above 0");
    } else {
        (limit.message << " must be at least ").decimal(limit.low, unit);
    }
    return limit;
}

/// Returns how many there are, and writes as many as `out` has room for.
THWACK_DETAIL_LAZY constexpr int list_limits(const Type& type, u32 offset, const Text& prefix, Span<SettingLimit> out,
                                             int count = 0) {
    for (const Field& field : type.members()) {
        if (!field.has_info) { continue; }
        const Kind kind = field.type->kind;
        const bool is_limited =
            field.info->limits.low > FieldRange{}.low || field.info->limits.high < FieldRange{}.high;
        if (kind == Kind::record) {
            count = list_limits(*field.type, offset + field.offset, Text{prefix} << field.name << '.', out, count);
        } else if (is_limited && (kind == Kind::fix || (kind == Kind::integer && field.type->size == sizeof(i32)))) {
            if (out.has(count)) { out[count] = limit_of(field, offset + field.offset, Text{prefix} << field.name); }
            ++count;
        }
    }
    return count;
}

template <class T>
struct SettingLimits {
    static constexpr int count = list_limits(type_of<T>, 0, {}, {});

    SettingLimit all[static_cast<unsigned>(count)];

    constexpr SettingLimits() { list_limits(type_of<T>, 0, {}, {all, count}); }
};
template <class T>
inline constexpr SettingLimits<T> setting_limits{};

/// A state holds no enum value that `load` would refuse.
template <HasFields T>
constexpr T with_named_enums(T settings) {
    for_each_field(settings, []<class Member>(const FieldInfo& /*info*/, Member& member) {
        if constexpr (Spelled<Member>) {
            constexpr auto last = last_named<Member>();
            member = lesser(member, last);
        } else if constexpr (HasFields<Member> && !Vector<Member>) {
            member = with_named_enums(member);
        }
    });
    return settings;
}

}  // namespace detail

/// Names the first setting that is out of range for a state of this capacity.
template <class Lazy = void>
constexpr Result validate(const Settings& settings, const Capacity& capacity = {}) {
    using namespace detail;
    if (settings.cameras < 1 || settings.cameras > seats_for(capacity.cameras)) {
        return {Refusal::bad_setting, "cameras must be from 1 to 4, or up to 8 with Capacity::cameras", "cameras"};
    }
    if (settings.up == Vec3{}) { return {Refusal::bad_setting, "up must not be the zero vector", "up"}; }
    if (const NearMissSettings band = near_miss_band(settings);
        settings.pixel > Fix{} && band.inner >= Fix{} && band.inner > band.outer) {
        return {Refusal::bad_setting, "near_miss.inner must not be above near_miss.outer", "near_miss.inner"};
    }
    const auto image = std::bit_cast<Image<sizeof(Settings)>>(settings);
    for (const SettingLimit& limit : setting_limits<Later<Settings, Lazy>>.all) {
        const auto raw = static_cast<i32>(number_at(image.bytes + limit.offset, sizeof(i32)));
        if (raw < limit.low || raw > limit.high) {
            return {Refusal::bad_setting, limit.message.c_str(), limit.path.c_str()};
        }
    }
    return {};
}

}  // namespace thwack
