// A grid with lines of rules: puzzlesat's own text, and what people type.

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "base/distinct.hpp"
#include "base/text.hpp"
#include "formats/grid/forms/forms.hpp"
#include "formats/reading.hpp"
#include "formats/variant/building.hpp"
#include "formats/variant/readers.hpp"
#include "formats/variant/rule_text.hpp"
#include "puzzles/variant/board.hpp"

namespace puzzlesat::formats {

namespace {

constexpr std::string_view newest_variant_text = "1";

/// The words of a comment that cannot be passed over, such as `# rules: anti-knight`; else nothing.
std::string_view telling_words(std::string_view comment) {
    return objection_to_comment(comment) ? trim(comment, "# \t") : "";
}

bool reads_words(const GridRequest& request) {
    return request.wanted == Wanted::puzzles && std::ranges::count(request.metadata, "text") == 0;
}

/// `title: "Orbit"`, with or without the quotes of JSON.
bool read_about_line(std::string_view line, About& about) {
    const std::size_t colon = line.find(':');
    const std::string key = colon == std::string_view::npos ? "" : field_key(line.substr(0, colon));
    if (key != "title" && key != "author" && key != "prose") return false;
    const std::string_view text = trim(line.substr(colon + 1));
    const Json quoted = text.starts_with('"') ? Json::parse(text, nullptr, false) : Json();
    (key == "title"    ? about.title
     : key == "author" ? about.author
                       : about.prose) += quoted.is_string() ? quoted.get<std::string>() : std::string(text);
    return true;
}

/// The lines of a file, sorted by what they are. Each passage has an empty line where another has the text.
class SortedLines {
public:
    SortedLines(const Passage& passage, const GridRequest& request)
        : cells_{{}, passage.first_line}, iss_{{}, passage.first_line}, reads_words_(reads_words(request)) {
        const auto lines =
            LineReader::from_text(passage.text, {"", std::max<std::size_t>(passage.first_line, 1)});
        while (const std::optional<std::string_view> line = lines->next()) {
            take(*line, lines->line_number());
            cells_.text += '\n';
            iss_.text += '\n';
        }
    }

    [[nodiscard]] RawGrid puzzle(const GridRequest& request) const {
        std::optional<RawGrid> grid = only_grid(request);
        if (grid && !grid->fault.empty()) return *grid;
        if (!trim(iss_.text, "\n").empty()) {
            grid = read_iss(iss_, std::move(grid));
        } else if (!grid) {
            throw VariantError(cells_.first_line,
                               "there are rules, but no grid; an empty one may be rows of dots");
        } else if (grid->format < GridFormat::variant) {
            grid->format = GridFormat::variant;
        }
        grid->rules.append(stated_);
        if (stated_.about != About()) grid->rules.about = stated_.about;
        if (has_header_ && !grid->stated.box && !grid->rules.has("no-boxes") && !grid->rules.has("grid") &&
            request.boxes == Boxes::none)
            add_usual_boxes(*grid);
        if (has_header_) grid->line = cells_.first_line;
        grid->stands_alone = true;
        return std::move(*grid);
    }

private:
    void take(std::string_view whole, std::size_t number) {
        const std::string_view line = trim(whole);
        const std::string_view bare = trim(line, " \t,;\"");
        is_in_iss_ = !bare.empty() && (is_in_iss_ || is_iss_line(bare));
        if (is_in_iss_ && !line.starts_with('#')) {
            iss_.text += before_comment(bare);
        } else if (lower_case(bare).starts_with(variant_header)) {
            const std::string_view version = trim(bare.substr(variant_header.size()), " \t,;");
            if (version != newest_variant_text)
                throw VariantError(number, fmt::format("this version reads {} {} only", variant_header,
                                                       newest_variant_text));
            has_header_ = true;
        } else if (line.starts_with('#')) {
            if (!take_commented_rule(line, number)) cells_.text += whole;
        } else if (!(has_header_ && field_key(line) == "end") && !read_about_line(line, stated_.about) &&
                   !read_rule_line(line, number, stated_)) {
            refuse_unknown_rule(line, number);
            cells_.text += whole;
        }
    }

    [[nodiscard]] bool is_below_title() const { return row_width_ != 0 || stated_.cell_count > 0; }

    /// Below the header it is switched off. In other files a comment may be a title, or a setting.
    bool take_commented_rule(std::string_view comment, std::size_t number) {
        StatedRules found;
        if (!read_rule_line(telling_words(comment), number, found)) return false;
        if (has_header_) return true;
        if (is_below_title() && comment.find_first_of(":=") == std::string_view::npos)
            throw VariantError(number, in_quotes(comment) +
                                           " may state a rule or switch it off; remove the '#', or the line");
        stated_.append(found);
        return true;
    }

    /// Below the header, words can be nothing but a rule. Other files may have a title, and lines such as
    /// `Source: ...`.
    [[nodiscard]] bool must_be_rule(const Line& line, std::string_view first_word) const {
        const bool is_wordy = std::ranges::count_if(line.text, is_lower) > 2 ||
                              line.text.find(':') != std::string::npos ||
                              (std::ranges::count_if(line.text, is_upper) > 2 && line.width() != row_width_);
        const bool is_harmless =
            role_of_field(first_word) == FieldRole::metadata ||
            is_one_of(field_key(line.text.substr(line.text.find(':') + 1)), "false no off none");
        return line.kind == Line::Kind::text && is_wordy &&
               (has_header_ || (reads_words_ && is_below_title() && !is_harmless));
    }

    void refuse_unknown_rule(std::string_view line, std::size_t number) {
        const Line scanned = scan_line(line, number);
        if (scanned.kind == Line::Kind::cells && scanned.width() > 2) row_width_ = scanned.width();
        const std::vector<std::string_view> words = split_words(line, " \t,;:");
        const bool names_a_cell = std::ranges::any_of(
            words, [&](std::string_view word) { return !cells_named(word, number).empty(); });
        if (words.empty() || !(names_a_cell || must_be_rule(scanned, words[0]) || is_meant_as_rule(line)))
            return;
        throw VariantError(
            number, starts_with_rule_name(line)
                        ? fmt::format("in {}, only numbers and cells such as r1c2 may follow the rule's name",
                                      in_quotes(line))
                        : fmt::format("there is no rule called {}", in_quotes(words[0])));
    }

    [[nodiscard]] std::optional<RawGrid> only_grid(GridRequest request) const {
        if (std::optional<RawGrid> overlapping = overlapping_grid()) return overlapping;
        if (has_header_ || stated_.has("no-boxes"))
            request.boxes = stated_.has("no-boxes") || stated_.has("region") ? Boxes::none : Boxes::present;
        RawGrids grids = grids_in_text(cells_, request, std::nullopt);
        std::erase_if(grids, [](const RawGrid& grid) { return grid.is_status; });
        const auto faulty =
            std::ranges::find_if(grids, [](const RawGrid& grid) { return !grid.fault.empty(); });
        if (faulty != grids.end()) return *faulty;
        if (grids.size() > 1) {
            throw VariantError(
                grids[1].line,
                fmt::format("there is no telling which grid the rules are for; put the line '{} {}' "
                            "above each puzzle, or name the rule with --rule",
                            variant_header, newest_variant_text));
        }
        return grids.empty() ? std::nullopt : std::optional(std::move(grids.front()));
    }

    [[nodiscard]] std::optional<RawGrid> overlapping_grid() const {
        Places corners;
        int side = 0;
        for (const Rule& rule : stated_.rules) {
            if (!rule.is("grid")) continue;
            corners.insert(corners.end(), rule.cells.begin(), rule.cells.end());
            side = box_of_grid_rule(rule).side();
        }
        if (corners.empty()) return std::nullopt;
        sort_distinct(corners);
        if (corners.size() > most_grids)
            throw VariantError(cells_.first_line,
                               fmt::format("a board may have at most {} grids", most_grids));
        const auto lines = LineReader::from_text(cells_.text, {"", cells_.first_line});
        LineWindow window(*lines);
        while (window.peek() != nullptr && !window.peek()->may_be_row()) {
            if (objection_to_line(window.peek()->text)) return std::nullopt;
            window.drop();
        }
        std::optional<FoundGrid> found =
            window.peek() != nullptr ? read_overlapping(window, corners, side) : std::nullopt;
        return found && window.peek(window.next_content(found->lines)) == nullptr ? std::optional(found->grid)
                                                                                  : std::nullopt;
    }

    Passage cells_;
    Passage iss_;
    StatedRules stated_;
    bool reads_words_;
    int row_width_ = 0;  ///< Of the last row of cells.
    bool has_header_ = false;
    bool is_in_iss_ = false;  ///< Constraints go on to the end of their paragraph.
};

}  // namespace

bool has_loose_rules(std::string_view head, const GridRequest& request) {
    for (const std::string_view line : split_words(head.substr(0, reach_of_loose_rules), "\r\n")) {
        if (is_classic_line(line)) continue;
        const std::optional<GridFormat> format = variant_format_of(line);
        if (format == GridFormat::variant) return false;
        if (format == GridFormat::iss && !is_iss_link(line)) return true;
        const std::string_view text = trim(line);
        if (!format && reads_words(request) &&
            is_meant_as_rule(text.starts_with('#') ? telling_words(text) : text))
            return true;
    }
    return false;
}

RawGrid read_rule_file(const Passage& passage, const GridRequest& request) {
    if (passage.text.size() > longest_variant_text) throw VariantError(passage.first_line, too_long_variant);
    return SortedLines(passage, request).puzzle(request);
}

}  // namespace puzzlesat::formats
