#pragma once

// Fills a state from the sections of a save, and checks every value on the way.

#include "../feedback/state_data.hpp"
#include "save_frame.hpp"
#include "save_v1.hpp"
#include "upgrade_v1.hpp"

namespace thwack::detail {

template <class T>
constexpr T scalar_from(u64 bits) {
    if constexpr (std::same_as<T, Fix>) {
        return Fix::from_raw(static_cast<i32>(bits));
    } else if constexpr (std::same_as<T, Duration>) {
        return Duration::from_flicks(static_cast<i64>(bits));
    } else if constexpr (std::same_as<T, Time>) {
        return Time{} + scalar_from<Duration>(bits);
    } else if constexpr (std::same_as<T, Color>) {
        const auto word = static_cast<u32>(bits);
        return Color::from_rgba((std::rotl(word, 8) & 0x00FF00FF) | (std::rotr(word, 8) & 0xFF00FF00));
    } else {
        return static_cast<T>(bits);
    }
}

/// False for bits that the type never holds.
template <class T>
constexpr bool read_scalar(T& value, u64 bits) {
    value = scalar_from<T>(bits);
    bool fits = true;
    auto compare = [&](u64 again, int bytes) { fits = (again & (UINT64_MAX >> (64 - 8 * bytes))) == bits; };
    each_scalar(value, compare);
    if constexpr (Spelled<T>) { fits = spelling_of(value).size > 0; }
    return fits;
}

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
THWACK_DETAIL_LAZY class Loader {
public:
    constexpr Loader(const SaveBody& body, bool writes) : body_{body}, writes_{writes} {}

    template <Capacity C>
    constexpr Result load(StateData<C>& data) {
        index_sections();
        unsigned known = 0;
        each_section(data, "", [&](const char* name, const auto& /*part*/) {
            known += find_section(name) < section_count_ ? 1U : 0U;
        });
        require_known(known == section_count_);
        each_section(data, "", [this](const char* name, auto&& part) {
            name_ = name;
            if (!result_) { return; }
            if constexpr (Tabular<std::remove_cvref_t<decltype(part)>>) {
                load_table(part.ref(), part.counts);
            } else {
                load_fixed(part);
            }
        });
        if (result_ && writes_ && is_v1()) { v1::upgrade(data.ref()); }
        if (result_ && writes_) {
            const Core core = data.ref();
            chart_leads(core.cosmetics.lead_curves, core.cosmetics.rigs, data.settings.lead);
        }
        return result_;
    }

private:
    static constexpr unsigned most_sections = 64;

    [[nodiscard]] constexpr bool is_v1() const { return body_.version == 1; }

    constexpr void refuse_unless(bool holds, Refusal why, const char* message) {
        if (result_ && !holds) { result_ = {why, message, name_}; }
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

    /// Its place in the index, or the count of sections if the save lacks it.
    [[nodiscard]] constexpr unsigned find_section(const char* name) const {
        const u32 id = NameId{}.field(name).value();
        unsigned at = 0;
        while (at < section_count_ && index_[at].name != id) { ++at; }
        return at;
    }

    /// Reads the header of the section called `name_`, and finds each wanted column in it. One that is missing has no
    /// rows.
    constexpr void open_section(const Section& wanted) {
        const unsigned found = find_section(name_);
        if (found == section_count_) {
            section_.counts = {};
            return;
        }
        AnySections{index_[found].start}.next(section_);

        unsigned present = 0;
        for (unsigned i = 0; i < wanted.column_count; ++i) {
            columns_[i] = section_.find(wanted.columns[i].name);
            present += columns_[i] != nullptr ? 1U : 0U;
            require(columns_[i] == nullptr || columns_[i]->width == wanted.columns[i].width);
        }
        require_known(present == section_.column_count);
    }

    /// What a row holds in the columns that a save lacks.
    template <Plain Row>
    [[nodiscard]] constexpr Row default_row() const {
        if constexpr (std::same_as<Row, Counters>) {
            return Counters::at_start(moment_.tick_rate);
        } else if constexpr (std::same_as<Row, Rng>) {
            return Rng{seed_};
        } else if constexpr (std::same_as<Row, RumbleRow>) {
            return {.bundle_priority = Priority::normal};
        } else if constexpr (requires { &Row::priority; }) {
            return {.priority = Priority::normal};
        } else if constexpr (requires { &Row::cue; }) {
            return {.cue = {.volume = {}, .pitch = {}}};
        } else {
            return Row{};
        }
    }

    /// Past the section's last row, it is the default.
    template <Plain Row>
    constexpr Row read_row(u32 index) {
        Row row = default_row<Row>();
        if (index < section_.counts.rows) {
            const Bytes bytes = section_.rows.after(std::size_t{index} * section_.row_size);
            const Column* const* next = columns_;
            each_column(row, Nameless{}, [&](Nameless /*name*/, auto& scalar) {
                if (const Column* column = *next++) {
                    require(read_scalar(scalar, ByteReader{bytes.after(column->offset)}(sizeof(scalar))));
                }
            });
        }
        inspect(row);
        return row;
    }

    template <Plain Row>
    constexpr void inspect(Row& row) {
        if constexpr (std::same_as<Row, Settings>) {
            moment_.tick_rate = held_tick_rate(row.tick_rate);
            seed_ = row.seed;
        } else if constexpr (std::same_as<Row, Counters>) {
            moment_.tick = row.tick;
        } else if constexpr (std::same_as<Row, Effect>) {
            if (is_v1()) { require(v1::upgrade(row)); }
            require_known(effect_readers<Bundle>.can_read(row));
        }
        if constexpr (requires { is_valid(row, moment_); }) { require(is_valid(row, moment_)); }
    }

    template <Plain Row>
    constexpr void load_fixed(std::span<Row> rows) {
        open_section(layout_of<Row>());
        require(section_.counts.dropped == 0);
        require_room(section_.counts.rows <= rows.size());
        for (u32 i = 0; i < rows.size() && result_; ++i) {
            const Row row = read_row<Row>(i);
            if (writes_) { rows[i] = row; }
        }
    }

    template <Plain Row>
    constexpr void load_table(const TableRef<Row>& table, TableCounts& counts) {
        open_section(layout_of<Row>());
        if (writes_) {
            table.clear();
            counts.dropped = section_.counts.dropped;
        }
        u32 needed = 0;
        for (u32 i = 0; i < section_.counts.rows && result_; ++i) {
            needed += is_needed(read_row<Row>(i)) ? 1U : 0U;
            require_room(needed <= table.capacity());
        }
        Row previous{};
        for (u32 i = 0; i < section_.counts.rows && result_; ++i) {
            const Row row = read_row<Row>(i);
            needed -= is_needed(row) ? 1U : 0U;
            if constexpr (requires { precedes(row, row); }) { require(i == 0 || may_follow(previous, row)); }
            const bool yields = is_spent(row) || (std::same_as<Row, CurveRow> && !is_needed(row));
            if (writes_ && (!yields || table.size() + needed < table.capacity())) { store(table, row, i); }
            previous = row;
        }
    }

    /// A save loads without the other rows, if they find no room.
    template <Plain Row>
    static constexpr bool is_needed(const Row& row) {
        if constexpr (std::same_as<Row, CurveRow>) {
            return row.standing > 0;
        } else {
            return !requires { Row::bookkeeping; } && !is_spent(row);
        }
    }

    template <Plain Row>
    static constexpr void store(const TableRef<Row>& table, const Row& row, u32 index) {
        if constexpr (!requires { precedes(row, row); }) {
            if (index < table.capacity()) { table.reach(index) = row; }
        } else {
            table.push(row);
        }
    }

    template <Plain Row>
    [[nodiscard]] constexpr bool may_follow(const Row& previous, const Row& row) const {
        if constexpr (requires { Row::unique; }) {
            return precedes(previous, row);
        } else {
            return !precedes(row, previous) || (is_v1() && !v1::sorts_alike<Row>);
        }
    }

    struct Indexed {
        u32 name = 0;
        AnySections start;
    };

    SaveBody body_;
    bool writes_;
    Indexed index_[most_sections];
    unsigned section_count_ = 0;
    // The section that is being read.
    const char* name_ = "";
    Section section_;
    const Column* columns_[Section::most_columns] = {};  // For each column of the row, in order. Null if it is missing.
    // What is known of the state so far.
    Moment moment_;
    u64 seed_ = 0;
    Result result_;
};

}  // namespace thwack::detail
