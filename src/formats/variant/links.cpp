// Links that hold a puzzle in the f-puzzles format.

#include "base/text.hpp"
#include "formats/variant/building.hpp"
#include "formats/variant/lz_string.hpp"
#include "formats/variant/readers.hpp"

namespace puzzlesat::formats {

namespace {

constexpr std::array puzzle_sites{"f-puzzles.com", "sudokupad.app", "app.crackingthecryptic.com",
                                  "sudokumaker.app"};

/// What follows the host, if it is one of those.
std::optional<std::string_view> path_on_puzzle_site(std::string_view link) {
    const std::string lower = lower_case(link.substr(0, 60));
    std::size_t at = 0;
    for (const std::string_view lead : {"https://", "http://", "www.", "beta."}) {
        if (lower.substr(at).starts_with(lead)) at += lead.size();
    }
    for (const std::string_view site : puzzle_sites) {
        if (lower.substr(at).starts_with(site) && lower.size() > at + site.size() + 1)
            return link.substr(at + site.size() + 1);
    }
    return std::nullopt;
}

/// The packed puzzle, if the text holds one.
std::optional<std::string_view> packed_data_in(std::string_view text) {
    for (const std::string_view lead : {"sudoku/", "?puzzleid=", "?load=", "fpuzzles", "fpuz"}) {
        if (text.starts_with(lead)) text.remove_prefix(lead.size());
    }
    // Packed JSON starts with a brace.
    return text.starts_with("N4") || text.starts_with("N6")
               ? std::optional(text.substr(0, text.find_first_of("?&#")))
               : std::nullopt;
}

}  // namespace

bool is_puzzle_link(std::string_view line) {
    return path_on_puzzle_site(line) || line.starts_with("N4Ig") || line.starts_with("fpuzzlesN") ||
           line.starts_with("fpuzN");
}

RawGrid read_puzzle_link(std::string_view line, std::size_t number, const GridRequest& request) {
    const std::string_view path = path_on_puzzle_site(line).value_or(line);
    const std::optional<std::string_view> packed = packed_data_in(path);
    constexpr std::size_t longest_name = 100;
    if (!packed) {
        throw VariantError(number, path.size() < longest_name
                                       ? "this short link only names a puzzle, and puzzlesat does not use "
                                         "the network; give the long f-puzzles link, which holds it"
                                       : "this version reads only links in the f-puzzles format; SudokuPad's "
                                         "own (scl, ctc, scf) and Sudoku Maker's are others");
    }
    std::string data = percent_decoded(percent_decoded(*packed));
    std::ranges::replace(data, ' ', '+');
    const std::optional<std::string> text = lz_unpack_json(data);
    if (!text) throw VariantError(number, "the f-puzzles link is cut short or damaged");
    if (text->size() > longest_unpacked) throw VariantError(number, "a link may hold at most 2 MiB of JSON");
    std::string flat = *text;
    std::ranges::replace(flat, '\n', ' ');
    const auto parsed = parse_json({std::move(flat), number});
    const auto* values = std::get_if<std::vector<JsonNode>>(&parsed);
    if (values == nullptr || values->size() != 1 || !is_fpuzzles(values->front()))
        throw VariantError(number, "the link holds no puzzle in the f-puzzles format");
    return read_fpuzzles(values->front(), request);
}

}  // namespace puzzlesat::formats
