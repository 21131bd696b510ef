#pragma once

#include <list>
#include <string>
#include <string_view>
#include <unordered_map>

#include "formats/drawing.hpp"
#include "layers.hpp"

namespace puzzlesat::app {

/// Pictures of one size, one for each frame of a page.
///
/// Most of a picture stays from one frame to the next, so each element is stored once, with the frames that
/// show it.
class Flipbook {
public:
    /// Frames must rise.
    void add(const Drawing& drawing, int frame);

    [[nodiscard]] bool is_empty() const { return view_.empty(); }

    /// What shows in the frame `held` stays for all later ones.
    [[nodiscard]] std::string svg(std::optional<int> held = std::nullopt) const;

private:
    struct Element {
        std::string svg;
        int first_frame;
        int last_frame;
    };

    std::string view_;
    std::list<Element> elements_;  ///< In the order of painting.
    std::unordered_map<std::string, std::list<Element>::iterator> latest_;
};

/// The attributes of an element that shows from the first frame to the last, or with no last to the end.
std::string shown_in(int first, std::optional<int> last);

/// The buttons and the slider. A page has them once.
std::string frame_controls(int frame_count);

/// A self-contained page that shows one frame at a time. The links of a list go to the frames in turn, and an
/// element of the class `here` is scrolled to within its `figure`.
std::string page_of_frames(std::string_view title, std::string_view style, std::string_view body);

}  // namespace puzzlesat::app
