#include "app/books/pdf_canvas.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <map>
#include <numbers>

#include <cairo-ft.h>
#include <cairo-pdf.h>
#include <dlfcn.h>
#include <fmt/format.h>

#include "base/errors.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"

namespace puzzlesat::app {

namespace {

/// Cairo brings some twenty libraries with it. Linking them would double the time that the program takes to
/// start, so they are loaded for the first PDF.
void* cairo_library() {
    static void* const library = [] {
        void* const loaded = dlopen(PUZZLESAT_CAIRO_LIBRARY, RTLD_NOW);
        // Fontconfig, where Cairo brings it, prints a warning unless it is started by this call.
        void* const start_fonts = loaded != nullptr ? dlsym(loaded, "FcInit") : nullptr;
        if (start_fonts != nullptr) reinterpret_cast<int (*)()>(start_fonts)();
        return loaded;
    }();
    return library;
}

template <class Function>
Function* cairo_function(const char* name) {
    void* const library = cairo_library();
    void* const address = library != nullptr ? dlsym(library, name) : nullptr;
    if (address == nullptr)
        throw UserError("PDF needs the library " PUZZLESAT_CAIRO_LIBRARY ", which could not be loaded");
    return reinterpret_cast<Function*>(address);
}

#define CAIRO(name)                                                         \
    ([] {                                                                   \
        static const auto function = cairo_function<decltype(name)>(#name); \
        return function;                                                    \
    }())

void set_colour(cairo_t* pen, std::string_view colour, double opacity) {
    std::array<int, 3> channels{};
    for (std::size_t i = 0; i < channels.size(); ++i)
        std::from_chars(&colour[1 + 2 * i], &colour[2 + 2 * i] + 1, channels[i], 16);
    CAIRO(cairo_set_source_rgba)(pen, channels[0] / 255.0, channels[1] / 255.0, channels[2] / 255.0, opacity);
}

void trace(cairo_t* pen, const Drawing::Path& path) {
    auto spot = path.spots.begin();
    for (const char verb : path.verbs) {
        if (verb == 'Z') {
            CAIRO(cairo_close_path)(pen);
        } else if (verb == 'C') {
            CAIRO(cairo_curve_to)
            (pen, spot[0].real(), spot[0].imag(), spot[1].real(), spot[1].imag(), spot[2].real(),
             spot[2].imag());
            spot += 3;
        } else {
            (verb == 'M' ? CAIRO(cairo_move_to) : CAIRO(cairo_line_to))(pen, spot->real(), spot->imag());
            ++spot;
        }
    }
}

void trace(cairo_t* pen, const Drawing::Rectangle& box) {
    trace(pen, Drawing::Path().rectangle(box.corner, box.size));
}

void trace(cairo_t* pen, const Drawing::Circle& circle) {
    CAIRO(cairo_arc)(pen, circle.centre.real(), circle.centre.imag(), circle.radius, 0, 2 * std::numbers::pi);
}

void paint_shape(cairo_t* pen, const Drawing::Shape& shape) {
    const auto& [fill, stroke, width, style, opacity] = shape.paint;
    CAIRO(cairo_new_path)(pen);
    std::visit([&](const auto& outline) { trace(pen, outline); }, shape.outline);
    if (!fill.empty()) {
        set_colour(pen, fill, opacity);
        CAIRO(cairo_fill_preserve)(pen);
    }
    if (stroke.empty()) return;
    constexpr std::array caps{CAIRO_LINE_CAP_ROUND, CAIRO_LINE_CAP_SQUARE, CAIRO_LINE_CAP_BUTT};
    constexpr std::array dashes{3.0, 2.0};
    set_colour(pen, stroke, opacity);
    CAIRO(cairo_set_line_width)(pen, width);
    CAIRO(cairo_set_line_cap)(pen, caps[static_cast<std::size_t>(style)]);
    CAIRO(cairo_set_line_join)
    (pen, style == Drawing::Stroke::round ? CAIRO_LINE_JOIN_ROUND : CAIRO_LINE_JOIN_MITER);
    CAIRO(cairo_set_dash)(pen, dashes.data(), style == Drawing::Stroke::dashed ? 2 : 0, 0);
    CAIRO(cairo_stroke)(pen);
}

/// For Fontconfig: the face of the SVG pictures, or else one that has the characters.
std::string font_pattern(std::string_view text, bool is_bold) {
    std::string pattern = fmt::format("Helvetica,Arial,sans\\-serif:weight={}:charset=30",
                                      is_bold ? FC_WEIGHT_BOLD : FC_WEIGHT_REGULAR);
    while (!text.empty()) {
        if (const int code = take_character(text).code; code > 127) pattern += fmt::format(" {:x}", code);
    }
    return pattern;
}

}  // namespace

struct PdfCanvas::State {
    template <class Object>
    using Owned = std::unique_ptr<Object, void (*)(Object*)>;

    std::string bytes;
    Owned<cairo_surface_t> surface{nullptr, CAIRO(cairo_surface_destroy)};
    Owned<cairo_t> pen{nullptr, CAIRO(cairo_destroy)};
    std::map<std::string, Owned<cairo_font_face_t>> faces;

    /// Returns the text's width.
    double choose_font(const std::string& text, double size, bool is_bold) {
        const std::string name = font_pattern(text, is_bold);
        const auto [face, is_new] = faces.try_emplace(name, nullptr, CAIRO(cairo_font_face_destroy));
        if (is_new) {
            const Owned<FcPattern> pattern(CAIRO(FcNameParse)(reinterpret_cast<const FcChar8*>(name.c_str())),
                                           CAIRO(FcPatternDestroy));
            face->second.reset(CAIRO(cairo_ft_font_face_create_for_pattern)(pattern.get()));
        }
        CAIRO(cairo_set_font_face)(pen.get(), face->second.get());
        CAIRO(cairo_set_font_size)(pen.get(), size);
        if (is_new) require_glyphs(text);
        cairo_text_extents_t extents{};
        CAIRO(cairo_text_extents)(pen.get(), text.c_str(), &extents);
        return extents.x_advance;
    }

    void require_glyphs(const std::string& text) const {
        cairo_glyph_t* glyphs = nullptr;
        int count = 0;
        const cairo_status_t status = CAIRO(cairo_scaled_font_text_to_glyphs)(
            CAIRO(cairo_get_scaled_font)(pen.get()), 0, 0, text.c_str(), -1, &glyphs, &count, nullptr,
            nullptr, nullptr);
        const Owned<cairo_glyph_t> owner(glyphs, CAIRO(cairo_glyph_free));
        if (status != CAIRO_STATUS_SUCCESS ||
            std::any_of(glyphs, glyphs + count, [](const cairo_glyph_t& glyph) { return glyph.index == 0; }))
            throw UserError(fmt::format("no installed font has all the characters of {}", in_quotes(text)));
    }
};

void PdfCanvas::require_library() {
    static_cast<void>(CAIRO(cairo_create));
}

PdfCanvas::PdfCanvas(Spot page_size, std::string_view title) : state_(std::make_unique<State>()) {
    const auto append = [](void* bytes, const unsigned char* data, unsigned length) {
        static_cast<std::string*>(bytes)->append(reinterpret_cast<const char*>(data), length);
        return CAIRO_STATUS_SUCCESS;
    };
    state_->surface.reset(CAIRO(cairo_pdf_surface_create_for_stream)(append, &state_->bytes, page_size.real(),
                                                                     page_size.imag()));
    state_->pen.reset(CAIRO(cairo_create)(state_->surface.get()));
    CAIRO(cairo_pdf_surface_set_metadata)(state_->surface.get(), CAIRO_PDF_METADATA_CREATOR, "puzzlesat");
    if (!title.empty()) CAIRO(cairo_pdf_surface_set_metadata)
    (state_->surface.get(), CAIRO_PDF_METADATA_TITLE, printable(title).c_str());
}

PdfCanvas::~PdfCanvas() = default;

void PdfCanvas::paint(const Drawing& drawing, Spot corner, double scale) {
    cairo_t* pen = state_->pen.get();
    const Spot origin = corner - scale * drawing.corner;
    CAIRO(cairo_save)(pen);
    CAIRO(cairo_translate)(pen, origin.real(), origin.imag());
    CAIRO(cairo_scale)(pen, scale, scale);
    for (const Drawing::Item& item : drawing.items) {
        const auto* shape = std::get_if<Drawing::Shape>(&item);
        shape != nullptr ? paint_shape(pen, *shape) : write(std::get<Drawing::Lettering>(item));
    }
    CAIRO(cairo_restore)(pen);
}

void PdfCanvas::write(const Drawing::Lettering& lettering) {
    cairo_t* pen = state_->pen.get();
    set_colour(pen, lettering.colour, 1);
    for (const Drawing::Word& word : lettering.words) {
        const std::string text = composed(printable(word.text));
        const Spot start =
            lettering.baseline(word) - state_->choose_font(text, lettering.size, lettering.is_bold) / 2;
        CAIRO(cairo_move_to)(pen, start.real(), start.imag());
        CAIRO(cairo_show_text)(pen, text.c_str());
    }
}

double PdfCanvas::width_of(const std::string& text, double size, bool is_bold) {
    return state_->choose_font(composed(printable(text)), size, is_bold);
}

void PdfCanvas::end_page() {
    CAIRO(cairo_show_page)(state_->pen.get());
}

std::string PdfCanvas::finish() {
    CAIRO(cairo_surface_finish)(state_->surface.get());
    const cairo_status_t status =
        std::max(CAIRO(cairo_status)(state_->pen.get()), CAIRO(cairo_surface_status)(state_->surface.get()));
    if (status != CAIRO_STATUS_SUCCESS)
        throw UserError(fmt::format("the PDF could not be made: {}", CAIRO(cairo_status_to_string)(status)));
    return std::move(state_->bytes);
}

#undef CAIRO

}  // namespace puzzlesat::app
