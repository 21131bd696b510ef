#pragma once

#include <climits>
#include <cstddef>
#include <deque>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "platform/line_reader.hpp"

namespace puzzlesat::formats {

// Boards as people type them and as spreadsheets save them: with titles, labels, and empty rows and columns.

/// The fields of a line, if commas, semicolons or tabs part them.
std::optional<std::vector<std::string>> delimited_fields(std::string_view line);

/// Lines with lookahead, without frames and code fences.
class Sheet {
public:
    struct Line {
        std::string text;  ///< With the tabs round it.
        Location where;

        [[nodiscard]] bool is_blank() const { return text.empty(); }
        [[nodiscard]] bool is_empty_row() const;  ///< Or blank.
    };

    enum class Remarks : std::uint8_t { dropped, kept };

    Sheet(LineReader& input, Remarks remarks) : input_(input), remarks_(remarks) {}

    /// Null at the end. Valid until it is dropped. Throws InputError if it is too far ahead.
    const Line* peek(std::size_t ahead = 0);
    void drop(std::size_t count = 1);

    /// The position of the first line from there on that is not blank; and of the first that is.
    std::size_t skip_blanks(std::size_t from);
    std::size_t end_of_paragraph(std::size_t from);

    /// Whether that line is yet to be written.
    [[nodiscard]] bool would_wait(std::size_t ahead) { return ahead >= lines_.size() && input_.would_wait(); }

private:
    LineReader& input_;
    Remarks remarks_;
    std::deque<Line> lines_;
};

/// Whether the line has words, or labels columns with letters. Throws InputError if it states a rule.
bool is_title(const Sheet::Line& line);

struct NumberRow {
    static constexpr int empty_field = INT_MIN;

    std::vector<int> numbers;  ///< 0 for a cell that is marked as blank.
    Location where;
};

using NumberRows = std::vector<NumberRow>;

/// A whole number, also as data frames write it: `5.0`. 0 for a blank such as `.` or `NaN`.
std::optional<int> number_in_cell(std::string_view cell);

/// Takes the paragraph at the top of the sheet, and those below it if they are just the rows that it lacks.
/// `row_of` may throw InputError; the paragraph is gone all the same.
NumberRows take_rows(Sheet& sheet, const std::function<NumberRow(const Sheet::Line&)>& row_of);

/// The squares that the rows hold, without labels and padding and with 0 for an empty field. Rows that make
/// none come back as one. Throws InputError if it is in doubt which empty rows are padding.
std::vector<NumberRows> squares_in(NumberRows rows, bool is_below_title);

}  // namespace puzzlesat::formats
