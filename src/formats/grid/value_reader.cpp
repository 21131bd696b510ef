#include "formats/grid/value_reader.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "base/distinct.hpp"
#include "base/text.hpp"

namespace puzzlesat::formats {

namespace {

constexpr std::size_t most_waiting_cells = std::size_t{1} << 21U;
constexpr std::size_t most_waiting_grids = std::size_t{1} << 13U;

/// Decimal, odometer and base 36: all that fit a grid of digits, so that another such grid changes nothing.
constexpr AlphabetSet digit_alphabets(0b111);

void blame_symbol(ValueGrid& grid, int cell, Symbol symbol) {
    const int side = grid.raw.side;
    const bool may_be_marks = side <= 9 && symbol.text().size() > 1 && parse_integer(symbol.text());
    grid.raw.fault =
        fmt::format("{0} at {1} is not a symbol of a {2}x{2} grid ({3} to {4}){5}", in_quotes(symbol.text()),
                    cell_name(cell, side), side, spell(grid.alphabet, 1), spell(grid.alphabet, side),
                    may_be_marks ? "; for pencil marks pass --format candidates" : "");
    grid.raw.fault_line = grid.raw.line_of(cell);
}

/// One candidate is a given, and all of them are no restriction.
void read_marks(ValueGrid& grid, const AlphabetSurvey& survey) {
    grid.marks.resize(grid.cells.size());
    for (const auto& [cell, symbol] : grid.raw.marks) {
        const int value = survey.interpret(symbol, grid.alphabet).value_or(0);
        if (value == 0) return blame_symbol(grid, cell, symbol);
        grid.marks[cell].push_back(value);
    }
    for (std::size_t cell = 0; cell < grid.cells.size(); ++cell) {
        std::vector<int>& values = grid.marks[cell];
        sort_distinct(values);
        if (values.size() == 1) grid.cells[cell] = values.front();
        if (values.size() == 1 || std::ssize(values) == grid.raw.side) values.clear();
    }
    if (std::ranges::all_of(grid.marks, &std::vector<int>::empty)) grid.marks.clear();
}

}  // namespace

ValueGrid read_values(RawGrid raw, const AlphabetSurvey& survey, Alphabet alphabet) {
    ValueGrid grid{std::move(raw), alphabet, {}};
    if (!can_spell(alphabet, grid.raw.side)) {
        grid.raw = RawGrid::faulty(grid.raw.line, fmt::format("{0} has too few symbols for a {1}x{1} grid",
                                                              name_of(alphabets, alphabet), grid.raw.side));
    }
    grid.cells.reserve(grid.raw.cells.size());
    for (const Symbol symbol : grid.raw.cells) {
        const auto value = survey.interpret(symbol, alphabet);
        if (!value) {
            blame_symbol(grid, static_cast<int>(grid.cells.size()), symbol);
            return grid;
        }
        grid.cells.push_back(*value);
    }
    if (!grid.raw.marks.empty()) read_marks(grid, survey);
    return grid;
}

bool ValueReader::read_ahead() {
    std::optional<RawGrid> raw;
    try {
        if (!fault_) raw = source_.next(options_.side);
    } catch (const InputError&) {
        fault_ = std::current_exception();
    }
    if (!raw) return false;

    // A file that states its symbols knows best: JSON, for one, is spelled in them only by its reader.
    if (!raw->stated.alphabet) raw->stated.alphabet = options_.alphabet;
    AlphabetSurvey survey(*raw);
    if (raw->fault.empty() && !raw->stated.alphabet) {
        AlphabetSet& common = common_.try_emplace(raw->side, AlphabetSet().set()).first->second;
        if ((common & survey.fitting()).any()) common &= survey.fitting();
    }
    waiting_cells_ += raw->cells.size();
    waiting_.push_back({std::move(*raw), std::move(survey)});
    return true;
}

bool ValueReader::is_in_doubt(const Waiting& grid) {
    return grid.raw.fault.empty() && !grid.raw.stated.alphabet &&
           leaves_doubt(common_[grid.raw.side] & grid.survey.fitting(), grid.raw.side);
}

void ValueReader::take_classic_lines(const LineReader::Taker& take) {
    const auto common = common_.find(9);
    const bool is_decimal = options_.alphabet ? options_.alphabet == Alphabet::decimal
                                              : common != common_.end() && common->second == digit_alphabets;
    if (is_decimal && waiting_.empty() && !fault_) source_.take_classic_lines(take);
}

std::optional<ValueGrid> ValueReader::next() {
    if (waiting_.empty() && !read_ahead()) {
        if (fault_) std::rethrow_exception(fault_);
        return std::nullopt;
    }
    while (is_in_doubt(waiting_.front()) && waiting_cells_ < most_waiting_cells &&
           waiting_.size() < most_waiting_grids) {
        if (!read_ahead()) break;
    }
    auto [raw, survey] = std::move(waiting_.front());
    waiting_.pop_front();
    waiting_cells_ -= raw.cells.size();
    if (!raw.fault.empty()) return ValueGrid{std::move(raw), {}, {}};

    const std::optional<Alphabet> stated = raw.stated.alphabet;
    const Alphabet alphabet = stated ? *stated : survey.choose(common_[raw.side]);
    ValueGrid grid = read_values(std::move(raw), survey, alphabet);
    if (auto doubt = survey.doubt(alphabet, stated.has_value())) {
        grid.raw.warnings.push_back(std::move(*doubt));
    }
    const auto givens = std::ssize(grid.cells) - std::ranges::count(grid.cells, 0);
    if (const auto promised = grid.raw.stated.givens; promised && promised != givens) {
        grid.raw.warnings.push_back(
            fmt::format("the header promises {} but the grid holds {}", counted(*promised, "given"), givens));
    }
    return grid;
}

}  // namespace puzzlesat::formats
