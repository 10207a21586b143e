#pragma once

// Walks over the table of channels, and what can be asked of any channel.

#include "channel_table.hpp"

namespace thwack::detail {

/// The options of a channel. Its header defines `size_of`, which is zero when it is off.
template <class T>
concept Channel = requires(const T& channel) {
    { size_of(channel) } -> std::same_as<Fix>;
    { channel.delay } -> std::convertible_to<Duration>;
    { channel.chance } -> std::convertible_to<Fix>;
    { channel.cooldown } -> std::convertible_to<Duration>;
};

/// A channel that is off. A compiler copies this into a bundle much faster than it works out `{}` again.
template <Channel T>
inline constexpr T off = {};

/// `size_of`, as one copy for all who ask.
template <Channel T>
THWACK_DETAIL_SHARED Fix shared_size_of(const T& channel) {
    return size_of(channel);
}

/// One that waits for ever is not.
template <Channel T>
THWACK_DETAIL_INLINE bool is_set(const T& channel) {
    return shared_size_of(channel).raw() != 0 && channel.delay != endless;
}

/// Most channels are off, and this says so of most of those with no call.
template <Channel T>
THWACK_DETAIL_INLINE bool may_be_set(const T& channel) {
    if constexpr (requires { channel.fall; }) {
        return channel.duration.flicks() > 0;
    } else {
        return true;
    }
}

/// How long a channel plays for: its header's `length_of`, or else its duration.
template <Channel T>
constexpr Duration time_of(const T& channel) {
    if constexpr (requires { length_of(channel); }) {
        return length_of(channel);
    } else if constexpr (requires { channel.duration; }) {
        return channel.duration;
    } else {
        return {};
    }
}

/// Turns the table's lines into calls of `visit(channel, recipe, line)` on one bundle, with one for each layer.
template <class B, class Visit>
struct LayerWalk {
    const B& bundle;
    Visit& visit;

    template <Channel T, class How>
    THWACK_DETAIL_INLINE void operator()(T B::* member, const How& recipe, const ChannelLine& line) const {
        visit(bundle.*member, recipe, line);
    }
    template <Channel T, std::size_t N, class How>
    THWACK_DETAIL_INLINE void operator()(T (B::*member)[N], const How& recipe, ChannelLine line) const {
        for (const T& layer : bundle.*member) {
            visit(layer, recipe, line);
            ++line.slot;
        }
    }
};

/// Calls `visit(channel, line)` for every channel and layer, on or off.
template <class B>
constexpr void each_channel(const B& bundle, auto&& visit) {
    auto without_recipe = [&visit](const auto& channel, const auto& /*recipe*/, const ChannelLine& line) {
        visit(channel, line);
    };
    channel_table<B>(LayerWalk<B, decltype(without_recipe)>{bundle, without_recipe});
}

/// The table's part of a bundle's `fields` list.
template <class B>
constexpr void describe_channels(auto& field) {
    channel_table<B>([&field](auto member, const auto& /*recipe*/, const ChannelLine& line) {
        describe(field, member, {.name = line.name, .help = line.help});
    });
}

/// The table's lines added up, to size things by and to see that none is missing or repeated.
template <class B>
struct ChannelTally {
    const B& bundle;
    std::size_t bytes = 0;
    unsigned layers = 0;
    bool all_differ = true;
    bool slot_is_taken[256] = {};
    const void* listed[64] = {};  // The field of each layer.

    template <class T, class How>
    constexpr void operator()(T B::* member, const How& /*recipe*/, const ChannelLine& line) {
        bytes += sizeof(T);
        add(&(bundle.*member), line.slot, greater<std::size_t>(std::extent_v<T>, 1));
    }

    constexpr void add(const void* field, std::size_t slot, std::size_t count) {
        for (unsigned i = 0; i < layers; ++i) { all_differ = all_differ && listed[i] != field; }
        for (; count > 0; --count, ++slot) {
            all_differ = all_differ && !slot_is_taken[slot];
            slot_is_taken[slot] = true;
            listed[layers++] = field;
        }
    }
};

struct ChannelTotals {
    unsigned layers;
    std::size_t bytes;
    bool all_differ;
};

template <class B>
constexpr ChannelTotals add_up_channels() {
    const B bundle{};
    ChannelTally<B> tally{bundle};
    channel_table<B>(tally);
    return {tally.layers, tally.bytes, tally.all_differ};
}

template <class B>
inline constexpr ChannelTotals channel_totals = add_up_channels<B>();

/// `other_bytes` is the size of the bundle's other fields. All that may be left over is padding.
template <class B>
constexpr bool lists_every_channel(std::size_t other_bytes) {
    return channel_totals<B>.all_differ && sizeof(B) - channel_totals<B>.bytes - other_bytes < alignof(B);
}

/// The readers of effects by slot. A slot that makes no effect has none.
struct EffectReaders {
    static constexpr unsigned room = 64;

    EffectReader by_slot[room] = {};
    bool known[room] = {};  // Under sanitizers, g++ cannot compare a function's address with null at compile time.
    Response responses[room] = {};

    [[nodiscard]] constexpr bool can_read(const Effect& row) const { return row.channel < room && known[row.channel]; }

    template <class T, class B>
    constexpr void operator()(T B::* /*member*/, const Recipe<std::remove_extent_t<T>>& recipe,
                              const ChannelLine& line) {
        for (std::size_t layer = 0; layer < greater<std::size_t>(std::extent_v<T>, 1); ++layer) {
            by_slot[line.slot + layer] = recipe.read;
            known[line.slot + layer] = true;
            responses[line.slot + layer] = line.response;
        }
    }
    template <class T, class B>
    constexpr void operator()(T B::* /*member*/, OwnTable /*recipe*/, const ChannelLine& /*line*/) {}
};

template <class B>
constexpr EffectReaders gather_readers() {
    EffectReaders readers;
    cosmetic_channels<B>(readers);
    return readers;
}

template <class B>
inline constexpr EffectReaders effect_readers = gather_readers<B>();

}  // namespace thwack::detail
