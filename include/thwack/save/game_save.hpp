#pragma once

// Saves of a game's own struct. docs/formats.md describes the format.

#include "game_loader.hpp"

namespace thwack {

/// The bytes that `save` would write now. It changes as the state does.
template <Capacity C>
[[nodiscard]] constexpr std::size_t save_size(const BasicState<C>& state) {
    detail::ByteWriter counter;
    detail::write_body(detail::Access::data(state), counter);
    return detail::save_header_size + counter.size + detail::save_trailer_size;
}

namespace detail {

template <class T>
constexpr void write_member(ByteWriter& out, const T& value) {
    if constexpr (is_state<T>) {
        const std::size_t size = thwack::save_size(value);
        write_node(out, {NodeKind::state, size});
        out.size += out.room == 0 ? size : thwack::save(value, {out.to + out.size, size}).size();
    } else if constexpr (PortableScalar<T>) {
        write_node(out, node_of(value));
    } else if constexpr (FixedArray<T>) {
        write_node(out, {NodeKind::array, array_length<T>});
        for (std::size_t i = 0; i < array_length<T>; ++i) { write_member(out, value[i]); }
    } else if constexpr (Tabular<T>) {
        write_node(out, {NodeKind::table, value.counts.rows});
        write_member(out, value.counts.dropped);
        for (const auto& row : value.rows()) { write_member(out, row); }
    } else if constexpr (GameStruct<T>) {
        write_node(out, {NodeKind::fields, FieldIds<T>::count});
        each_saved_field<T>([&](std::size_t index, const char* /*name*/, auto member) {
            out(field_ids<T>.ids[index], 4);
            write_member(out, value.*member);
        });
    } else {
        refuse_member<T>();
    }
}

}  // namespace detail

/// The bytes that `save` would write now. It changes with the game's values.
template <detail::GameStruct Game>
[[nodiscard]] constexpr std::size_t save_size(const Game& game) {
    detail::ByteWriter counter;
    detail::write_member(counter, game);
    return detail::save_header_size + counter.size + detail::save_trailer_size;
}

/// Saves every field in a struct's `fields` list. Returns the part of `buffer` that was written, or an empty span,
/// with nothing written, when it is shorter than `save_size(game)`.
template <detail::GameStruct Game>
[[nodiscard]] constexpr std::span<std::byte> save(const Game& game, std::span<std::byte> buffer) {
    const std::size_t size = thwack::save_size(game);
    if (buffer.size() < size) { return {}; }
    detail::ByteWriter out{buffer.data(), size, detail::save_header_size};
    detail::write_member(out, game);
    detail::seal_save(buffer.data(), size, detail::game_frame.version, detail::game_frame.magic);
    return buffer.first(size);
}

/// A field that the save lacks keeps the value that it has. A refusal leaves all of `game` as it was.
template <detail::GameStruct Game>
    requires(!std::is_const_v<Game>)
constexpr Result load(Game& game, std::span<const std::byte> bytes) {
    detail::SaveBody body;
    if (const Result opened = detail::open_save({bytes.data(), bytes.size()}, body, detail::game_frame); !opened) {
        return opened;
    }
    const Result checked = detail::GameLoader<Game>{body.bytes, false}.load(game);
    return checked ? detail::GameLoader<Game>{body.bytes, true}.load(game) : checked;
}

}  // namespace thwack
