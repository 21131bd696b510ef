#include <algorithm>
#include <array>
#include <span>

#include <fmt/format.h>

#include "puzzles/grid/grid_reader.hpp"
#include "puzzles/grid/one_line_grid.hpp"
#include "support/csv.hpp"
#include "support/text.hpp"

namespace puzzlesat {

namespace {

constexpr std::array<std::string_view, 8> puzzle_columns{"puzzle",   "puzzles", "quiz",  "quizzes",
                                                         "question", "sudoku",  "board", "grid"};
constexpr std::array<std::string_view, 3> solution_columns{"solution", "solutions", "answer"};

std::optional<std::size_t> find_column(const std::vector<std::string>& header,
                                       std::span<const std::string_view> names) {
    const auto found = std::find_first_of(header.begin(), header.end(), names.begin(), names.end());
    if (found == header.end()) return std::nullopt;
    return found - header.begin();
}

bool is_row_of_cells(const Line& line, char delimiter) {
    const std::vector<std::string> fields = split_csv(line.text, delimiter);
    const auto is_cell = [](const std::string& field) { return Symbol::from_text(field).has_value(); };
    return line.may_be_row() && (fields.size() == 1 || std::ranges::all_of(fields, is_cell));
}

class TableReader final : public GridReader {
public:
    TableReader(LineWindow& window, char delimiter, std::size_t column)
        : window_(window), delimiter_(delimiter), column_(column) {}

    std::optional<RawGrid> next(std::optional<int> /*expected_side*/) override {
        for (const Line* line = window_.peek(); line != nullptr; line = window_.peek()) {
            std::optional<RawGrid> grid;
            const bool is_comment =
                line->text.starts_with('#') && line->text.find(delimiter_) == std::string::npos;
            if (!trim(line->text, ",;\t \"").empty() && !is_comment) grid = read_record(*line);
            window_.drop();
            if (grid) return grid;
        }
        return std::nullopt;
    }

private:
    [[nodiscard]] RawGrid read_record(const Line& record) const {
        const std::vector<std::string> fields = split_csv(record.text, delimiter_);
        if (column_ >= fields.size() || fields[column_].empty()) {
            RawGrid grid =
                RawGrid::faulty(record.number, fmt::format("column {} holds no grid", column_ + 1));
            grid.is_status = column_ < fields.size();
            return grid;
        }
        const Line field = scan_line(fields[column_], record.number);
        if (!field.may_be_row()) {
            return RawGrid::faulty(record.number, in_quotes(field.text) + " is not a puzzle");
        }
        return read_one_liner(field);
    }

    LineWindow& window_;
    char delimiter_;
    std::size_t column_;
};

}  // namespace

std::unique_ptr<GridReader> open_table(LineWindow& window, Wanted wanted) {
    const std::size_t at = window.next_content(0);
    const Line* line = window.peek(at);
    const std::size_t first_delimiter = line != nullptr && line->kind == Line::Kind::text
                                            ? line->text.find_first_of(",;\t")
                                            : std::string::npos;
    if (first_delimiter == std::string::npos) return nullptr;

    const char delimiter = line->text[first_delimiter];
    const std::vector<std::string> header = split_csv(lower_case(line->text), delimiter);
    const auto puzzles = find_column(header, puzzle_columns);
    const auto solutions = find_column(header, solution_columns);
    const auto column = (wanted == Wanted::solutions && solutions) || !puzzles ? solutions : puzzles;

    // A title such as "Sudoku, easy" has no record below it.
    const Line* record = window.peek(window.next_content(at + 1));
    if (!column || (record != nullptr && is_row_of_cells(*record, delimiter))) return nullptr;
    // Our own results, which have a status, hold solutions alone. Elsewhere the puzzles are in some other
    // column.
    if (wanted == Wanted::puzzles && !puzzles && std::ranges::find(header, "status") == header.end()) {
        return refuse_file(line->number, "no column is called 'puzzle'");
    }
    window.drop(at + 1);
    return std::make_unique<TableReader>(window, delimiter, *column);
}

}  // namespace puzzlesat
