#pragma once

#include <list>
#include <string>
#include <string_view>
#include <unordered_map>

#include "formats/drawing.hpp"
#include "puzzles/solving_step.hpp"

namespace puzzlesat::app {

/// One self-contained web page, with a picture and some words for each frame.
///
/// Most of a picture stays from one frame to the next, so each element is stored once, with the frames that
/// show it.
class Walkthrough {
public:
    /// The drawing is of the grid before the step.
    void add_step(const SolvingStep& step, const Drawing& drawing);
    /// The last frame.
    void add_verdict(std::string_view text, const Drawing* drawing);

    [[nodiscard]] std::string page(std::string_view title) const;

private:
    struct Element {
        std::string svg;
        int first_frame;
        int last_frame;
    };

    void add_picture(const Drawing& drawing);

    int frame_count_ = 0;
    std::string view_;
    std::list<Element> elements_;  ///< In the order of painting.
    std::unordered_map<std::string, std::list<Element>::iterator> latest_;
    std::string sections_;
    std::string index_;
};

}  // namespace puzzlesat::app
