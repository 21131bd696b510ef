#include "formats/grid/line.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "base/text.hpp"
#include "base/unicode.hpp"

namespace puzzlesat::formats {

namespace {

std::ptrdiff_t count_characters(std::string_view text) {
    if (is_ascii(text)) return std::ssize(text);
    std::ptrdiff_t count = 0;
    for (; !text.empty(); ++count) take_character(text);
    return count;
}

/// The ways to take cells from tokens.
enum class Reading : std::uint8_t { characters, filled_tokens, all_fields, fields_before_last };

int count_cells(const Line& line, Reading reading) {
    const auto fields = std::ssize(line.tokens);
    if (reading == Reading::all_fields) return static_cast<int>(fields);
    if (reading == Reading::fields_before_last) {
        return static_cast<int>(fields > 0 && line.tokens.back().empty() ? fields - 1 : fields);
    }
    std::ptrdiff_t count = 0;
    for (const std::string& token : line.tokens) {
        if (token.empty()) continue;
        count += reading == Reading::filled_tokens ? 1 : count_characters(token);
    }
    return static_cast<int>(count);
}

Reading natural_reading(const Line& line) {
    if (line.run_together) return Reading::characters;
    // Empty fields are blanks unless the line marks its blanks, or merely ends in a delimiter.
    const auto& tokens = line.tokens;
    const bool has_gap =
        !tokens.empty() && std::find(tokens.begin(), tokens.end() - 1, "") != tokens.end() - 1;
    const bool marks_blanks = has_gap && std::ranges::any_of(tokens, [](const std::string& token) {
                                  return token.find_first_of("._-") == 0;
                              });
    return has_gap && !marks_blanks ? Reading::all_fields : Reading::filled_tokens;
}

std::optional<Reading> reading_with(const Line& line, int cell_count) {
    for (const Reading reading :
         {natural_reading(line), Reading::all_fields, Reading::fields_before_last, Reading::filled_tokens}) {
        if (count_cells(line, reading) == cell_count) return reading;
        if (line.run_together && !Symbol::from_text(line.tokens.front())) break;  // Too long to be one cell.
    }
    return std::nullopt;
}

}  // namespace

int Line::width() const {
    return count_cells(*this, natural_reading(*this));
}

bool Line::fits(int cell_count) const {
    return reading_with(*this, cell_count).has_value();
}

std::vector<std::string_view> Line::cells(int cell_count) const {
    const Reading reading = reading_with(*this, cell_count).value_or(natural_reading(*this));
    std::vector<std::string_view> result;
    result.reserve(count_cells(*this, reading));
    for (const std::string_view token : tokens) {
        if (reading != Reading::characters) {
            if (!token.empty() || reading != Reading::filled_tokens) result.push_back(token);
            continue;
        }
        for (std::string_view rest = token; !rest.empty();) result.push_back(take_character(rest).bytes);
    }
    if (reading == Reading::fields_before_last) result.resize(cell_count);
    return result;
}

int Line::first_group_width() const {
    if (!run_together) return static_cast<int>(tokens_before_bar);
    return tokens.size() > 1
               ? static_cast<int>(tokens.front().size() * std::max<std::size_t>(tokens_before_bar, 1))
               : 0;
}

void append_cells(const Line& line, int count, RawGrid& grid) {
    grid.run_together = line.run_together;
    if (line.tokens.size() == 1 && line.run_together && std::ssize(line.tokens.front()) == count &&
        line.width() == count) {
        for (const char c : line.tokens.front()) grid.cells.emplace_back(c);  // The common case, made quick.
        return;
    }
    for (const std::string_view text : line.cells(count)) {
        if (const auto symbol = Symbol::from_text(text)) {
            grid.cells.push_back(*symbol);
        } else if (grid.fault.empty()) {
            grid.fault = fmt::format("{} at {} is not a symbol", in_quotes(text),
                                     cell_name(static_cast<int>(grid.cells.size()), grid.side));
            grid.fault_line = line.number;
        }
    }
}

}  // namespace puzzlesat::formats
