#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "formats/drawing.hpp"

namespace puzzlesat::app {

/// A PDF file in the making, with its fonts embedded. Places are in points from the top left of the page.
class PdfCanvas {
public:
    /// Throws UserError if Cairo is not installed.
    static void require_library();

    PdfCanvas(Spot page_size, std::string_view title);
    PdfCanvas(const PdfCanvas&) = delete;
    PdfCanvas& operator=(const PdfCanvas&) = delete;
    ~PdfCanvas();

    // These throw UserError for a character that no installed font has.

    /// With its top left corner there.
    void paint(const Drawing& drawing, Spot corner, double scale);
    void write(const Drawing::Lettering& lettering);
    double width_of(const std::string& text, double size, bool is_bold);

    void end_page();
    /// The bytes of the file.
    std::string finish();

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace puzzlesat::app
