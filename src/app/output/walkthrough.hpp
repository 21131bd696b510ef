#pragma once

#include <string>
#include <string_view>

#include "app/output/flipbook.hpp"
#include "formats/drawing.hpp"
#include "puzzles/solving_step.hpp"

namespace puzzlesat::app {

/// One self-contained web page, with a picture and some words for each frame.
class Walkthrough {
public:
    /// The drawing is of the grid before the step.
    void add_step(const SolvingStep& step, const Drawing& drawing);
    /// The last frame.
    void add_verdict(std::string_view text, const Drawing* drawing);

    [[nodiscard]] std::string page(std::string_view title) const;

private:
    int frame_count_ = 0;
    Flipbook pictures_;
    std::string sections_;
    std::string index_;
};

}  // namespace puzzlesat::app
