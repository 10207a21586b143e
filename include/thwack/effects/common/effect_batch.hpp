#pragma once

// Gathers the rows that one play puts on one owner, so that the rows after them in the table move only once.

#include "effect.hpp"

namespace thwack::detail {

/// It gives the same table as `TableRef::add` of each row. It empties itself whenever it is full, so no number of
/// channels can overrun it.
class EffectBatch {
public:
    THWACK_DETAIL_LAZY constexpr void add(const TableRef<Effect>& table, const Effect& row) {
        const bool joins = count_ < room && table_ == &table && rows_[0].life.order() == row.life.order();
        if (count_ > 0 && (!joins || table.size() + count_ == table.capacity())) { flush(); }
        if (table.full()) {
            table.add(row);
            return;
        }
        table_ = &table;
        rows_[count_++] = row;
    }

    THWACK_DETAIL_LAZY THWACK_DETAIL_SHARED void flush() {
        if (count_ > 0) { table_->insert_run({rows_, rows_ + count_}); }
        count_ = 0;
    }

private:
    static constexpr unsigned room = 3;

    const TableRef<Effect>* table_ = nullptr;
    unsigned count_ = 0;
    Effect rows_[room];
};

}  // namespace thwack::detail
