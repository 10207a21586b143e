#pragma once

// Undo and redo for a whole tuning.

#include <deque>
#include <optional>

#include "../tuning/entries.hpp"

namespace thwack::detail {

class History {
public:
    /// Looks for a change since the last call, and says whether there was one. Changes are one step for as long as
    /// `goes_on`, as a drag does. `pick` is what was selected when it was made.
    bool note(const Tuning& tuning, const Pick& pick, bool goes_on) {
        const bool has_changed = seen_ && *seen_ != tuning;
        if (has_changed && !is_open_) {
            past_.push_back({std::move(*seen_), pick});
            future_.clear();
            trim();
        }
        if (has_changed || !seen_ || seen_->wording != tuning.wording) { seen_ = tuning; }
        is_open_ = goes_on && (is_open_ || has_changed);
        return has_changed;
    }

    /// The tuning before the step that is under way, or null.
    [[nodiscard]] const Tuning* before_this_step() const { return is_open_ ? &past_.back().tuning : nullptr; }

    [[nodiscard]] bool can_undo() const { return !past_.empty(); }
    [[nodiscard]] bool can_redo() const { return !future_.empty(); }
    void undo(Tuning& tuning, Pick& pick) { step(past_, future_, tuning, pick); }
    void redo(Tuning& tuning, Pick& pick) { step(future_, past_, tuning, pick); }

private:
    struct Step {
        Tuning tuning;
        Pick pick;
    };

    void step(std::deque<Step>& from, std::deque<Step>& to, Tuning& tuning, Pick& pick) {
        if (from.empty()) { return; }
        std::swap(tuning, from.back().tuning);
        // No step takes back a load or a save.
        Wording latest = from.back().tuning.wording;
        latest.presets = std::move(tuning.wording.presets);
        tuning.wording = std::move(latest);
        // The step's own bundle is shown both ways, unless it is not there.
        const Pick wanted = from.back().pick;
        if (has_entry(from.back().tuning, pick) && !has_entry(tuning, pick)) { from.back().pick = pick; }
        pick = wanted;
        to.push_back(std::move(from.back()));
        from.pop_back();
        seen_ = tuning;
        is_open_ = false;
    }

    /// Each step is a whole copy, so a large tuning gets fewer.
    void trim() {
        constexpr std::size_t most_bytes = std::size_t{64} << 20;
        constexpr std::size_t most_steps = 200;
        const Tuning& last = past_.back().tuning;
        const std::size_t bytes = 1 + last.bundles.size() * sizeof(Bundle) + last.tiers.size() * sizeof(Tiers) +
                                  last.sequences.size() * sizeof(Sequence);
        while (past_.size() > std::clamp<std::size_t>(most_bytes / bytes, 1, most_steps)) { past_.pop_front(); }
    }

    std::optional<Tuning> seen_;
    std::deque<Step> past_;
    std::deque<Step> future_;
    bool is_open_ = false;
};

}  // namespace thwack::detail
