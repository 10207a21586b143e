#pragma once

// Saves that open on every platform and in every later version. docs/formats.md describes the format.

#include "../feedback/state.hpp"
#include "loader.hpp"

namespace thwack {
namespace detail {

template <Capacity C>
constexpr void write_body(const StateData<C>& data, ByteWriter& out) {
    each_section(data, "", [&out]<class Part>(const char* name, const Part& part) {
        if constexpr (requires { Part::RowType::is_derived; }) {
        } else if constexpr (Tabular<Part>) {
            write_section(out, name, part.rows(), part.counts.dropped);
        } else {
            write_section(out, name, Rows<typename Part::value_type>{part.data(), part.data() + part.size()}, 0);
        }
    });
}

template <Capacity C>
constexpr std::size_t save_size(const StateData<C>& data) {
    ByteWriter counter;
    write_body(data, counter);
    return save_header_size + counter.size + save_trailer_size;
}

}  // namespace detail

/// Returns the part of `buffer` that was written, or an empty span, with nothing written, when it is
/// too short. `max_save_size` is always enough.
template <Capacity C>
[[nodiscard]] constexpr std::span<std::byte> save(const BasicState<C>& state, std::span<std::byte> buffer) {
    using namespace detail;
    const std::size_t size = save_size(Access::data(state));
    if (buffer.size() < size) { return {}; }

    ByteWriter out{buffer.data(), size, save_header_size};
    write_body(Access::data(state), out);
    seal_save(buffer.data(), size);
    return buffer.first(size);
}

/// A refusal leaves `state` as it was. Bytes after the save's end are ignored.
template <Capacity C>
constexpr Result load(BasicState<C>& state, std::span<const std::byte> bytes) {
    using namespace detail;
    SaveBody body;
    if (const Result opened = open_save({bytes.data(), bytes.size()}, body); !opened) { return opened; }
    const Result checked = Loader<>{body, false}.load(Access::data(state));
    return checked ? Loader<>{body, true}.load(Access::data(state)) : checked;
}

}  // namespace thwack
