#pragma once

#include <thwack/interop/imgui.hpp>

#include "tuning_file.hpp"

/// The library's inspector, on a tuning file that it saves and that may change under it.
class TuningDesk {
public:
    /// The file need not exist yet.
    explicit TuningDesk(TuningFile file);
    /// Prints the tuning if it has edits that were not saved, so that they are not lost.
    ~TuningDesk();
    TuningDesk(const TuningDesk&) = delete;
    TuningDesk& operator=(const TuningDesk&) = delete;

    tw::Inspector inspector;
    std::string status;  ///< What was last done, for the file's bar.

    [[nodiscard]] const tw::Tuning& tuning() const { return edited_; }
    [[nodiscard]] const TuningFile& file() const { return file_; }

    /// It is there, and has errors.
    [[nodiscard]] bool is_file_broken() const;

    /// Takes in changes to the file, and says whether there were any.
    bool poll();
    void save();
    /// On one line: Save, and the status.
    void draw_file_bar();
    /// The file's errors, if it has any, and then the inspector.
    tw::InspectorResult draw(const tw::State& feel, const tw::Presenter& shown);

private:
    TuningFile file_;
    tw::Tuning edited_;
};
