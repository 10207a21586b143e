#pragma once

// Fills a state from the sections of a save, and checks every value on the way.

#include "../feedback/state_data.hpp"
#include "../store/row_values.hpp"
#include "save_frame.hpp"
#include "save_v1.hpp"
#include "upgrade_v1.hpp"

namespace thwack::detail {

/// The sections of a body of any version.
class AnySections {
public:
    constexpr explicit AnySections(const SaveBody& body = {})
        : is_v1_{body.version == 1}, old_{body.bytes}, current_{body.bytes} {}

    [[nodiscard]] constexpr bool done() const { return is_v1_ ? old_.done() : current_.done(); }
    constexpr bool next(Section& section) { return is_v1_ ? old_.next(section) : current_.next(section); }

private:
    bool is_v1_;
    v1::SectionReader old_;
    SectionReader current_;
};

/// It runs once only to check and once more to write, so a refusal changes nothing and no second state is needed.
template <class Lazy = void>
class Loader {
public:
    constexpr Loader(const SaveBody& body, bool writes) : body_{body}, writes_{writes} {}

    constexpr Result load(Value state) {
        index_sections();
        for (unsigned i = 0; i < section_count_; ++i) { require_known(is_known(state, index_[i].name)); }
        each_section(state, [this](const Field& field, Value part) {
            if (result_ && !part.type->is(trait::derived)) { load_section(field, part); }
        });
        return result_;
    }

private:
    static constexpr unsigned most_sections = 64;

    [[nodiscard]] constexpr bool is_v1() const { return body_.version == 1; }

    THWACK_DETAIL_SHARED void refuse_unless(bool holds, Refusal why, const char* message) {
        if (result_ && !holds) { result_ = {why, message, field_.name}; }
    }
    constexpr void require(bool holds) {
        refuse_unless(holds, Refusal::invalid_state,
                      "the save holds an invalid state: a value is out of range or out of order");
    }
    constexpr void require_room(bool holds) {
        refuse_unless(holds, Refusal::too_large, "the save has more rows than this capacity holds");
    }
    /// To skip what is not known would lose it.
    constexpr void require_known(bool holds) {
        refuse_unless(holds, Refusal::newer_version,
                      "the save holds something that only a newer version of Thwack knows");
    }

    /// Notes where each section begins, so that they may come in any order.
    constexpr void index_sections() {
        for (AnySections reader{body_}; result_ && !reader.done();) {
            const AnySections start = reader;
            require(section_count_ < most_sections && reader.next(section_));
            for (unsigned i = 0; i < section_count_; ++i) { require(index_[i].name != section_.name); }
            if (result_) { index_[section_count_++] = {section_.name, start}; }
        }
    }

    static constexpr bool is_known(Value state, u32 section) {
        bool known = false;
        each_section(state, [&](const Field& field, Value /*part*/) { known = known || field.id == section; });
        for (const u32 retired : retired_sections) { known = known || retired == section; }
        return known;
    }

    /// Its place in the index, or the count of sections if the save lacks it.
    [[nodiscard]] constexpr unsigned find_section(u32 id) const {
        unsigned at = 0;
        while (at < section_count_ && index_[at].name != id) { ++at; }
        return at;
    }

    constexpr void load_section(const Field& field, Value part) {
        field_ = field;
        const RowLayout layout{row_type(part)};
        open_section(layout);
        blank_ = {};
        if (part.type->kind == Kind::table) {
            fill_in_blank(layout, blank_.as(row_type(part)));
            load_table(part, layout);
        } else {
            copy_blank_part(blank_.as(row_type(part)));
            load_fixed(part, layout);
        }
    }

    /// Reads the header of the section, and finds each wanted column in it. One that is missing has no rows.
    constexpr void open_section(const RowLayout& wanted) {
        const unsigned found = find_section(field_.id);
        if (found == section_count_) {
            section_.counts = {};
            return;
        }
        AnySections{index_[found].start}.next(section_);
        unsigned present = 0;
        for (Source* source = sources_; const RowLayout::Scalar& scalar : wanted.scalars()) {
            *source = {section_.find(scalar.name), scalar.type};
            if (source->column == nullptr && scalar.former != nullptr) {
                *source = {section_.find(scalar.former_name), scalar.former->type, true};
            }
            present += source->column != nullptr ? 1U : 0U;
            require(source->column == nullptr || source->column->width == source->type->size);
            ++source;
        }
        require_known(present == section_.column_count);
    }

    /// In a table, a column that a save lacks is 0, but for these.
    static constexpr void fill_in_blank(const RowLayout& layout, Value row) {
        constexpr auto normal = static_cast<u32>(Priority::normal);
        constexpr u32 columns[][2] = {{name_id("priority"), normal},
                                      {name_id("bundle_priority"), normal},
                                      {name_id("cue.priority"), normal},
                                      {name_id("cue.length_ms"), CueRow{}.length_ms}};
        for (const RowLayout::Scalar& scalar : layout.scalars()) {
            for (const auto& [name, bits] : columns) {
                if (scalar.name == name) { scalar.in(row).set_bits(bits); }
            }
        }
    }

    /// Elsewhere, it is as in a new state that has the save's seed and tick rate.
    constexpr void copy_blank_part(Value row) const {
        StateData<Later<Capacity, Lazy>{capacities::none}> fresh{{},
                                                                 {{Counters::at_start(moment_.tick_rate)}, Rng{seed_}}};
        with_value(fresh, [&](Value state) {
            each_section(state, [&](const Field& field, Value part) {
                if (field.id == field_.id) { row.assign(row_in(part, 0)); }
            });
            return true;
        });
    }

    /// Past the section's last row, it is the blank one. It lasts until the next call.
    THWACK_DETAIL_SHARED Value read_row(const Type& type, const RowLayout& layout, u32 index) {
        row_ = blank_;
        const Value row = row_.as(type);
        for (int i = 0; i < layout.scalars().count && index < section_.counts.rows; ++i) {
            const Source& source = sources_[i];
            if (source.column == nullptr) { continue; }
            ByteReader in{section_.rows.after(std::size_t{index} * section_.row_size + source.column->offset)};
            const u64 bits = source.type->extended(in(source.column->width));
            require(source.type->can_hold(bits));
            if (!result_) { return row; }
            const RowLayout::Scalar& scalar = layout.scalars()[i];
            if (source.is_former) {
                Scratch<sizeof(bits)> old;
                old.as(*source.type).set_bits(bits);
                scalar.former->convert({old.as(*source.type), scalar.in(row), row});
            } else {
                scalar.in(row).set_bits(bits);
            }
        }
        inspect(row);
        return row;
    }

    [[nodiscard]] constexpr bool is_in(std::same_as<u32> auto... sections) const {
        return ((field_.id == sections) || ...);
    }

    constexpr void inspect(Value row) {
        constexpr u32 settings = name_id("settings");
        constexpr u32 counters = name_id("counters");
        constexpr u32 effects[] = {name_id("actor_effects"), name_id("camera_effects"), name_id("screen_effects")};
        if (is_in(settings)) {
            moment_.tick_rate = held_tick_rate(typed<Settings>(row).tick_rate);
            seed_ = typed<Settings>(row).seed;
        } else if (is_in(counters)) {
            moment_.tick = typed<Counters>(row).tick;
        } else if (is_in(effects[0], effects[1], effects[2])) {
            auto effect = typed<Effect>(row);
            if (is_v1()) {
                require(v1::upgrade(effect));
                set_typed(row, effect);
            }
            require_known(effect_readers<Bundle>.can_read(effect));
        }
        if (row.type->is_checked) { require(row.type->is_valid(row, moment_)); }
    }

    constexpr void load_fixed(Value part, const RowLayout& layout) {
        require(section_.counts.dropped == 0);
        require_room(section_.counts.rows <= rows_in(part));
        for (u32 i = 0; i < rows_in(part) && result_; ++i) {
            const Value row = read_row(row_type(part), layout, i);
            if (writes_) { row_in(part, i).assign(row); }
        }
    }

    constexpr void load_table(Value table, const RowLayout& layout) {
        const Type& type = *table.type;
        const auto room = static_cast<u32>(type.count);
        if (writes_) { table.empty_table(section_.counts.dropped); }
        u32 needed = 0;
        for (u32 i = 0; i < section_.counts.rows && result_; ++i) {
            needed += is_needed(type, read_row(*type.element, layout, i)) ? 1U : 0U;
            require_room(needed <= room);
        }
        Scratch<largest_row> previous;
        for (u32 i = 0; i < section_.counts.rows && result_; ++i) {
            const Value row = read_row(*type.element, layout, i);
            needed -= is_needed(type, row) ? 1U : 0U;
            require(i == 0 || !type.is_sorted || may_follow(type, previous.as(*row.type), row));
            if (writes_ && table.length() + needed < room) { insert(table, row); }
            previous.as(*row.type).assign(row);
        }
    }

    /// A save loads without the other rows, if they find no room. A curve is needed while an effect that plays follows
    /// it.
    static constexpr bool is_needed(const Type& table, Value row) {
        if (!table.is(trait::bookkeeping)) { return !is_spent(row); }
        const Value standing = row.field("standing");
        return standing.type != nullptr && standing.bits() > 0;
    }

    [[nodiscard]] constexpr bool may_follow(const Type& table, Value previous, Value row) const {
        const Order order = table.order(previous, row);
        if (table.is(trait::unique)) { return order == Order::before; }
        // In version 1, cues with one identity were in the order in which they came.
        return order != Order::after || (is_v1() && is_in(name_id("cues"), name_id("held_cues")));
    }

    static constexpr void insert(Value table, Value row) {
        u32 place = table.length();
        table.set_counts(place + 1, table.dropped());
        for (; place > 0 && table.type->is_sorted && table.type->order(row, table.at(place - 1)) == Order::before;
             --place) {
            table.at(place).assign(table.at(place - 1));
        }
        table.at(place).assign(row);
    }

    /// Where a save has one scalar of a row.
    struct Source {
        const Column* column = nullptr;  ///< Null if it is missing.
        const Type* type = nullptr;
        bool is_former = false;
    };

    struct Indexed {
        u32 name = 0;
        AnySections start;
    };

    SaveBody body_;
    bool writes_;
    Indexed index_[most_sections];
    unsigned section_count_ = 0;
    // The section that is being read.
    Field field_;
    Section section_;
    Source sources_[most_columns];
    Scratch<largest_row> blank_;
    Scratch<largest_row> row_;

    // What is known of the state so far.
    Moment moment_;
    u64 seed_ = 0;
    Result result_;
};

THWACK_DETAIL_LAZY constexpr Result load_state(Value state, Bytes bytes, SaveBody& body) {
    Result result = open_save(bytes, body);
    if (result) { result = Loader<>{body, false}.load(state); }
    return result ? Loader<>{body, true}.load(state) : result;
}

/// What is left to do once a state's sections are in place.
THWACK_DETAIL_LAZY constexpr void finish_load(const Core& core, u64 version) {
    if (version == 1) { v1::upgrade(core); }
    chart_leads(core.cosmetics.lead_curves, core.cosmetics.rigs, core.settings.lead);
}

}  // namespace thwack::detail
