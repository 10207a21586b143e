#pragma once

#include "../feedback/state.hpp"
#include "bytes.hpp"
#include "walk.hpp"

// docs/formats.md describes the format.
namespace thwack {
namespace detail {

inline constexpr u64 save_magic = 0x4B574854;  // "THWK"
inline constexpr u64 save_version = 1;
inline constexpr std::size_t save_header_size = 16;

/// The header carries its own check, so that a flipped bit in it is not taken for a cut or a newer file.
constexpr Result open_save(std::span<const std::byte> bytes, std::span<const std::byte>& body) {
    ByteReader header{bytes};
    const auto seen = lesser<std::size_t>(bytes.size(), 4);
    if (header(seen) != (save_magic & ((u64{1} << (8 * seen)) - 1))) {
        return {Refusal::not_a_save, "not a Thwack save: it does not begin with THWK"};
    }
    const u64 version = header(4);
    const u64 size = header(4);
    const u64 header_check = header(4);
    if (header.overran) { return {Refusal::truncated, "the save is truncated: its header is incomplete"}; }
    if (header_check != crc32(bytes.first(12)) || version == 0 || size < save_header_size + 4) {
        return {Refusal::damaged, "the save is damaged: its header fails its integrity check"};
    }
    if (version > save_version) {
        return {Refusal::newer_version, "the save was written by a newer version of Thwack"};
    }
    if (bytes.size() < size) {
        return {Refusal::truncated, "the save is truncated: it is shorter than its header says"};
    }
    const auto checked = static_cast<std::size_t>(size - 4);
    body = bytes.subspan(save_header_size, checked - save_header_size);
    if (ByteReader{bytes.subspan(checked)}(4) != crc32(body)) {
        return {Refusal::damaged, "the save is damaged: it fails its integrity check"};
    }
    return {};
}

/// Reads a save's sections. It runs once only to check and once more to write, so a refusal changes
/// nothing and no second state is needed.
class Loader {
public:
    constexpr Loader(std::span<const std::byte> body, bool writes) : in_{body}, writes_{writes} {}

    template <Capacity C>
    constexpr Result load(StateData<C>& data) {
        u64 tag = 0;
        StateData<C>::fields([&](const char* name, auto member) {
            const bool in_order = in_(4) == ++tag;
            const u64 size = in_(4);
            const std::size_t before = in_.left.size();
            require(in_order, name);
            part(data.*member, name);
            require(before - in_.left.size() == size, name);
        });
        require(in_.left.empty(), "");
        return result_;
    }

private:
    constexpr void require(bool holds, const char* name) {
        if (result_ && (!holds || in_.overran)) {
            result_ = {Refusal::invalid_state,
                       "the save holds an invalid state: a value is out of range or out of order", name};
        }
    }

    template <class T>
    constexpr void part(T& target, const char* name) {
        if (!result_) { return; }
        if constexpr (Tabular<T>) {
            table(target, name);
        } else if constexpr (holds_tables<T>()) {
            T::fields([&](const char* inner, auto member) { part(target.*member, inner); });
        } else if constexpr (std::is_array_v<T>) {
            for (auto& element : target) { part(element, name); }
        } else {
            const T value = checked<T>(name);
            if (writes_) { target = value; }
        }
    }

    template <Plain Row, u32 N>
    constexpr void table(Table<Row, N>& target, const char* name) {
        const auto count = static_cast<u32>(in_(4));
        const auto dropped = static_cast<u32>(in_(4));
        require(u64{count} * sizeof(Row) <= in_.left.size(), name);
        if (result_ && count > N) {
            result_ = {Refusal::too_large, "the save has more rows than this capacity holds", name};
        }
        if (!result_) { return; }
        if (writes_) {
            target.keep([](const Row& /*row*/) { return false; });
            target.count = count;
            target.dropped = dropped;
        }
        Row previous{};
        for (u32 i = 0; N > 0 && i < count && result_; ++i) {
            const Row row = checked<Row>(name);
            if constexpr (requires { Row::unique; }) {
                require(i == 0 || precedes(previous, row), name);
            } else if constexpr (requires { precedes(row, row); }) {
                require(i == 0 || !precedes(row, previous), name);
            }
            if (writes_) { target.begin()[i] = row; }
            previous = row;
        }
    }

    template <class T>
    constexpr T checked(const char* name) {
        T value{};
        require(read(value), name);
        if constexpr (std::same_as<T, Settings>) { moment_.tick_rate = bounded(value.tick_rate, 1, highest_tick_rate); }
        if constexpr (std::same_as<T, Counters>) { moment_.tick = value.tick; }
        if constexpr (requires { is_valid(value, moment_); }) { require(is_valid(value, moment_), name); }
        return value;
    }

    /// False for bits that the type never holds.
    template <class T>
    constexpr bool read(T& value) {
        bool fits = true;
        if constexpr (std::is_array_v<T>) {
            for (auto& element : value) { fits = read(element) && fits; }
        } else if constexpr (Listed<T>) {
            T::fields([&](const char* /*name*/, auto member) { fits = read(value.*member) && fits; });
        } else {
            const u64 bits = in_(sizeof(T));
            value = scalar<T>(bits);
            auto compare = [&](u64 again, int bytes) { fits = (again & (UINT64_MAX >> (64 - 8 * bytes))) == bits; };
            each_scalar(value, compare);
            if constexpr (Spelled<T>) { fits = spelling_of(value).size > 0; }
        }
        return fits;
    }

    template <class T>
    static constexpr T scalar(u64 bits) {
        if constexpr (std::same_as<T, Fix>) {
            return Fix::from_raw(static_cast<i32>(bits));
        } else if constexpr (std::same_as<T, Duration>) {
            return Duration::from_flicks(static_cast<i64>(bits));
        } else if constexpr (std::same_as<T, Time>) {
            return Time{} + scalar<Duration>(bits);
        } else if constexpr (std::same_as<T, Color>) {
            const auto word = static_cast<u32>(bits);
            return Color{(std::rotl(word, 8) & 0x00FF00FF) | (std::rotr(word, 8) & 0xFF00FF00)};
        } else {
            return static_cast<T>(bits);
        }
    }

    ByteReader in_;
    bool writes_;
    Moment moment_;
    Result result_;
};

}  // namespace detail

/// Returns the part of `buffer` that was written, or an empty span, with nothing written, when it is
/// too short. `max_save_size` is always enough.
template <Capacity C>
[[nodiscard]] constexpr std::span<std::byte> save(const BasicState<C>& state, std::span<std::byte> buffer) {
    using namespace detail;
    const StateData<C>& data = Access::data(state);
    const auto size_of_part = [](const auto& part) {
        std::size_t total = 0;
        auto count = [&total](u64 /*value*/, int bytes) { total += static_cast<std::size_t>(bytes); };
        each_scalar(part, count);
        return total;
    };
    const std::size_t size = size_of_part(data) + save_overhead;
    if (buffer.size() < size) { return {}; }

    ByteWriter out{buffer};
    out(save_magic, 4);
    out(save_version, 4);
    out(size, 4);
    out(crc32(buffer.first(12)), 4);
    u64 tag = 0;
    StateData<C>::fields([&](const char* /*name*/, auto member) {
        out(++tag, 4);
        out(size_of_part(data.*member), 4);
        each_scalar(data.*member, out);
    });
    out(crc32(buffer.subspan(save_header_size, out.size - save_header_size)), 4);
    return buffer.first(size);
}

/// A refusal leaves `state` as it was. Bytes after the save's end are ignored.
template <Capacity C>
constexpr Result load(BasicState<C>& state, std::span<const std::byte> bytes) {
    std::span<const std::byte> body;
    Result result = detail::open_save(bytes, body);
    if (result) { result = detail::Loader{body, false}.load(detail::Access::data(state)); }
    if (result) { result = detail::Loader{body, true}.load(detail::Access::data(state)); }
    return result;
}

}  // namespace thwack
