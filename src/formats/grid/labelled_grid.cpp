#include <algorithm>
#include <span>
#include <utility>

#include "base/text.hpp"
#include "formats/grid/layouts.hpp"

namespace puzzlesat::formats {

namespace {

constexpr std::string_view after_label = " \t|,;:\"";

/// Whether the labels count up from 0, 1 or A, perhaps after a word that they share, as in `c1`.
bool counts_up(std::span<const std::string> labels) {
    const std::string& first = labels.front();
    const std::string stem = first.substr(0, first.size() - 1);
    const bool by_letters = stem.empty() && to_upper(first.back()) == 'A';
    if (!by_letters && ((first.back() != '0' && first.back() != '1') || std::ranges::any_of(stem, is_digit)))
        return false;
    for (int i = 0; i < std::ssize(labels); ++i) {
        // Lettered rows often leave out I.
        const bool by_letter = labels[i].size() == 1 &&
                               (labels[i][0] == first[0] + i || (i >= 8 && labels[i][0] == first[0] + i + 1));
        if (by_letters ? !by_letter : labels[i] != stem + std::to_string(first.back() - '0' + i))
            return false;
    }
    return true;
}

/// A row's label, and the row without it.
std::pair<std::string, Line> cut_label(const Line& line) {
    const std::string_view text =
        std::string_view(line.text).substr(std::min(line.text.find_first_not_of(" |\""), line.text.size()));
    const std::size_t end = std::min(text.find_first_of(after_label), text.size());
    std::string_view rest = text.substr(end);
    if (rest.starts_with('"')) rest.remove_prefix(1);
    rest = trim(rest, " ");
    if (!rest.empty() && std::string_view("\t,;:").find(rest.front()) != std::string_view::npos)
        rest.remove_prefix(1);
    return {std::string(text.substr(0, end)), scan_line(rest, line.number)};
}

bool is_between_rows(const Line& line) {
    return line.kind == Line::Kind::rule ||
           (line.kind == Line::Kind::filler && line.text.find("--") != std::string::npos);
}

std::size_t skip_between_rows(LineWindow& window, std::size_t at) {
    while (window.peek(at) != nullptr && is_between_rows(*window.peek(at))) ++at;
    return at;
}

}  // namespace

std::optional<FoundGrid> read_labelled_grid(LineWindow& window, Boxes boxes) {
    const Line& top = *window.peek();
    if (std::ssize(top.tokens) < smallest_boxed_side || std::ssize(top.tokens) > largest_side + 2)
        return std::nullopt;
    std::vector<std::string> labels = top.tokens;
    std::erase(labels, "");
    const bool has_corner_word = labels.size() > 1 && !counts_up(labels) &&
                                 !Symbol::from_text(labels.front()).value_or(Symbol('?')).is_blank();
    if (has_corner_word) labels.erase(labels.begin());
    const int side = static_cast<int>(labels.size());
    if (side < smallest_boxed_side || !counts_up(labels)) return std::nullopt;

    std::vector<Line> rows;
    std::vector<Line> cut_rows;
    std::vector<std::string> row_labels;
    bool has_gap = false;
    std::size_t end = 1;
    for (; std::ssize(rows) < side; ++end) {
        const Line* line = window.peek(end);
        if (line == nullptr) return std::nullopt;
        has_gap = has_gap || line->kind == Line::Kind::blank || line->kind == Line::Kind::comment;
        if (line->tokens.empty() || is_between_rows(*line)) continue;
        rows.push_back(*line);
        auto [label, rest] = cut_label(*line);
        row_labels.push_back(label.empty() ? "?" : std::move(label));
        cut_rows.push_back(std::move(rest));
    }
    const auto all_fit = [&](const std::vector<Line>& lines) {
        return std::ranges::all_of(lines, [&](const Line& line) { return line.fits(side); });
    };
    // A Latin square with a blank corner may well count up along both edges.
    const bool may_be_cells = boxes == Boxes::none && top.kind == Line::Kind::cells && top.fits(side + 1) &&
                              labels.front() == row_labels.front();
    if (counts_up(row_labels) && all_fit(cut_rows) && !may_be_cells) {
        rows = std::move(cut_rows);
    } else {
        end = skip_between_rows(window, end);
        const Line* after = window.peek(end);
        const bool goes_on = after != nullptr && after->kind == Line::Kind::cells && after->fits(side);
        if (has_gap || goes_on || has_corner_word || !all_fit(rows)) return std::nullopt;
    }

    LineWindow bare(std::move(rows));
    FoundGrid found{read_block(bare, top_square(side)).front(), end};
    if (top.kind == Line::Kind::cells)
        found.grid.warnings.emplace_back("the line above the grid is read as labels of its columns");
    return found;
}

}  // namespace puzzlesat::formats
