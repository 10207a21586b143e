#pragma once

// Fills a game's own struct from the tree in its save, and checks every value on the way.

#include "game_format.hpp"
#include "save.hpp"
#include "value_checks.hpp"

namespace thwack::detail {

/// An enum with no underlying type of its own cannot hold every number that a save may.
template <class T>
concept OpenEnum = requires { T{std::underlying_type_t<T>{}}; };

/// The nearest that the type has to a node's value.
template <PortableScalar T>
constexpr T scalar_in(Node node) {
    if constexpr (std::floating_point<T>) {
        return std::bit_cast<T>(static_cast<std::conditional_t<std::same_as<T, float>, u32, u64>>(node.number));
    } else if constexpr (std::same_as<T, OptionalId>) {
        OptionalId id{node.number};
        id.given = (node.number >> 32) != 0;
        return id;
    } else {
        static_assert(!std::is_enum_v<T> || OpenEnum<T>,
                      "to load this enum, give it an underlying type, as in `enum Action : int`");
        return scalar_from<T>(node.kind == NodeKind::negative ? ~node.number : node.number);
    }
}

/// It runs once only to check and once more to write, so a refusal changes nothing and no second game is needed.
/// The struct's type leads the walk, so no save can make it go deeper than that.
template <GameStruct Game>
class GameLoader {
public:
    constexpr GameLoader(Bytes body, bool writes) : in_{body}, writes_{writes} {}

    constexpr Result load(Game& game) {
        load_member(game);
        require_whole(in_.left.size == 0);
        return result_;
    }

private:
    /// Each of these returns whether the load goes on.
    constexpr bool refuse_unless(bool holds, Refusal why, const char* message) {
        if (result_ && !holds) { result_ = {why, message, name_}; }
        return static_cast<bool>(result_);
    }
    constexpr bool require_whole(bool holds) {
        return refuse_unless(holds, Refusal::invalid_state, "the save is malformed");
    }
    constexpr bool require_kind(bool holds) {
        return refuse_unless(holds, Refusal::invalid_state, "the save holds another kind of value in this field");
    }
    constexpr bool require_range(bool holds) {
        return refuse_unless(holds, Refusal::invalid_state, "the save holds a value that this field cannot");
    }
    constexpr bool require_room(bool holds) {
        return refuse_unless(holds, Refusal::too_large, "the save has more elements than this field holds");
    }
    /// To skip what is not known would lose it.
    constexpr bool require_known(bool holds) {
        return refuse_unless(holds, Refusal::newer_version, "the save has a field that this struct lacks");
    }

    template <class T>
    constexpr void load_member(T& value) {
        Node node;
        if (!require_whole(read_node(in_, node))) { return; }
        if constexpr (is_state<T>) {
            if (require_kind(node.kind == NodeKind::state)) { load_state(value, node.number); }
        } else if constexpr (PortableScalar<T>) {
            load_scalar(value, node);
        } else if constexpr (FixedArray<T>) {
            if (!require_kind(node.kind == NodeKind::array) || !require_room(node.number <= array_length<T>)) {
                return;
            }
            for (std::size_t i = 0; i < node.number && result_; ++i) { load_member(value[i]); }
        } else if constexpr (Tabular<T>) {
            if (require_kind(node.kind == NodeKind::table)) { load_table(value, node.number); }
        } else if constexpr (GameStruct<T>) {
            if (require_kind(node.kind == NodeKind::fields)) { load_struct(value, node.number); }
        } else {
            refuse_member<T>();
        }
    }

    template <PortableScalar T>
    constexpr void load_scalar(T& value, Node node) {
        const T read = scalar_in<T>(node);
        const NodeKind kind = node_of(read).kind;
        require_kind(kind <= NodeKind::negative ? node.kind <= NodeKind::negative : node.kind == kind);
        if constexpr (Spelled<T>) { require_range(spelling_of(read).size > 0); }
        if (require_range(node_of(read) == node) && writes_) { value = read; }
    }

    template <GameStruct T>
    constexpr void load_struct(T& value, u64 count) {
        if constexpr (Checked<T>) {
            // Its fields must agree with each other, so they are tried in a copy.
            T tried = value;
            const bool wrote = writes_;
            writes_ = true;
            load_fields(tried, count);
            writes_ = wrote;
            if (result_ && require_range(is_valid(tried, Alone{})) && writes_) { value = tried; }
        } else {
            load_fields(value, count);
        }
    }

    template <GameStruct T>
    constexpr void load_fields(T& value, u64 count) {
        const char* const own_name = name_;
        bool seen[FieldIds<T>::count + 1] = {};
        for (; count > 0; --count) {
            const std::size_t wanted = field_ids<T>.find(in_(4));
            if (!require_whole(!in_.overran && !seen[wanted]) || !require_known(wanted != FieldIds<T>::count)) {
                return;
            }
            seen[wanted] = true;
            each_saved_field<T>([&](std::size_t index, const char* name, auto member) {
                if (index != wanted) { return; }
                name_ = name;
                this->load_member(value.*member);
            });
            name_ = own_name;
        }
    }

    /// Outside a state there are only the marks of a `NearMissTracker`, which are indexed and not sorted.
    template <Tabular T>
    constexpr void load_table(T& table, u64 count) {
        if (!require_room(count <= table.ref().capacity())) { return; }
        load_member(table.counts.dropped);
        if (writes_) { table.ref().clear(); }
        for (u32 i = 0; i < count && result_; ++i) {
            typename T::RowType unkept{};
            load_member(writes_ ? table.ref().reach(i) : unkept);
        }
    }

    template <Capacity C>
    constexpr void load_state(BasicState<C>& state, u64 size) {
        if (!require_whole(size <= in_.left.size)) { return; }
        const Bytes bytes = in_.left.first(static_cast<std::size_t>(size));
        in_.left = in_.left.after(bytes.size);
        SaveBody body;
        Result inner = open_save(bytes, body);
        if (inner) { inner = Loader<>{body, writes_}.load(Access::data(state)); }
        if (!inner) { result_ = {inner.refusal(), inner.message(), *inner.field() != '\0' ? inner.field() : name_}; }
    }

    ByteReader in_;
    bool writes_;
    const char* name_ = "";  // Of the field that is being read.
    Result result_;
};

}  // namespace thwack::detail
