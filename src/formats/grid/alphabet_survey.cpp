#include "formats/grid/alphabet_survey.hpp"

#include <algorithm>
#include <set>

#include <fmt/format.h>

#include "base/text.hpp"

namespace puzzlesat::formats {

namespace {

constexpr std::size_t most_distinct = std::size_t{2} * largest_side;

std::size_t bit(Alphabet alphabet) {
    return static_cast<std::size_t>(alphabet);
}

/// Whether the zeros lie as a value would in a full grid: one in each row and column.
bool zeros_lie_like_a_value(const RawGrid& grid) {
    std::set<int> rows;
    std::set<int> columns;
    for (int cell = 0; cell < std::ssize(grid.cells); ++cell) {
        if (grid.cells[cell].is('0') &&
            (!rows.insert(cell / grid.side).second || !columns.insert(cell % grid.side).second)) {
            return false;
        }
    }
    return std::ssize(rows) == grid.side;
}

}  // namespace

bool leaves_doubt(AlphabetSet set, int side) {
    std::string last_symbol;
    for (const auto& [alphabet, name] : alphabets) {
        if (!set[bit(alphabet)]) continue;
        if (!last_symbol.empty() && last_symbol != spell(alphabet, side)) return true;
        last_symbol = spell(alphabet, side);
    }
    return false;
}

AlphabetSurvey::AlphabetSurvey(const RawGrid& grid) : side_(grid.side) {
    std::bitset<256> seen;
    const auto note = [&](Symbol symbol) {
        zeros_ += symbol.is('0') ? 1 : 0;
        const auto first = static_cast<unsigned char>(symbol.text().front());
        const bool single = symbol.text().size() == 1;
        if (single ? seen[first] : std::ranges::find(distinct_, symbol) != distinct_.end()) return;
        seen[first] = seen[first] || single;
        if (distinct_.size() < most_distinct) distinct_.push_back(symbol);
    };
    for (const Symbol symbol : grid.cells) note(symbol);
    for (const Mark& mark : grid.marks) note(mark.symbol);
    marks_blanks_ = std::ranges::any_of(distinct_, [](Symbol symbol) { return symbol.is_blank(); });

    for (const auto& [alphabet, name] : alphabets) fitting_[bit(alphabet)] = explains(alphabet);
    fitting_.reset(bit(Alphabet::from_zero));
    const bool has_symbols = !std::ranges::all_of(distinct_, [](Symbol symbol) { return symbol.is_blank(); });
    if (side_ > 9 && (grid.run_together || !has_symbols)) fitting_.reset(bit(Alphabet::decimal));
    if (side_ != hex_side || grid.stated.zero_is_blank) fitting_.reset(bit(Alphabet::hex));

    zero_may_be_value_ = zeros_ > 0 && fitting_[bit(Alphabet::hex)];
    if (zero_may_be_value_) {
        const bool is_value =
            has_other_blank_than(Symbol('0'), Alphabet::hex) || zeros_lie_like_a_value(grid);
        fitting_ = is_value ? AlphabetSet().set(bit(Alphabet::hex)) : fitting_.reset(bit(Alphabet::hex));
    }
}

bool AlphabetSurvey::has_other_blank_than(Symbol symbol, Alphabet alphabet) const {
    return std::ranges::any_of(distinct_, [&](Symbol other) {
        return other != symbol && (other.is_blank() || (other.is('0') && alphabet != Alphabet::hex) ||
                                   (other.may_be_blank() && (!other.is('X') || symbol.is('0'))));
    });
}

std::optional<int> AlphabetSurvey::interpret(Symbol symbol, Alphabet alphabet) const {
    if (symbol.is_blank()) return 0;
    if (const int value = value_of(symbol, alphabet); value >= 1 && value <= side_) return value;
    if (symbol.is('0') || (symbol.may_be_blank() && !has_other_blank_than(symbol, alphabet))) return 0;
    return std::nullopt;
}

int AlphabetSurvey::misfits(Alphabet alphabet) const {
    if (!can_spell(alphabet, side_)) return static_cast<int>(distinct_.size()) + 1;
    return static_cast<int>(
        std::ranges::count_if(distinct_, [&](Symbol symbol) { return !interpret(symbol, alphabet); }));
}

Alphabet AlphabetSurvey::choose(AlphabetSet favoured) const {
    const AlphabetSet choices = (fitting_ & favoured).any() ? fitting_ & favoured : fitting_;
    for (const auto& [alphabet, name] : alphabets) {
        if (choices[bit(alphabet)]) return alphabet;
    }
    const auto distance = [&](const auto& row) {
        const bool is_unlikely =
            row.value == Alphabet::from_zero || (row.value == Alphabet::hex && side_ != hex_side);
        return is_unlikely ? std::ssize(distinct_) + 1 : misfits(row.value);
    };
    return std::ranges::min(alphabets, {}, distance).value;
}

std::optional<std::string> AlphabetSurvey::doubt(Alphabet chosen, bool stated) const {
    if (zeros_ > 0 && value_of(Symbol('0'), chosen) == 0 && marks_blanks_) {
        return fmt::format("{} of 0 {} read as blank, although other blanks are written differently",
                           counted(zeros_, "cell"), zeros_ == 1 ? "is" : "are");
    }
    if (stated) return std::nullopt;
    if (zero_may_be_value_ && chosen == Alphabet::hex) {
        return "0 is read as a value, as in hex; if it is a blank, pass --symbols odometer";
    }
    if (zero_may_be_value_ && zeros_ <= side_) {
        return "0 is read as a blank; if it is a value, pass --symbols hex";
    }
    const Symbol x('X');
    const auto reads_x_otherwise = [&](const auto& row) {
        return fitting_[bit(row.value)] && (interpret(x, row.value) == 0) != (interpret(x, chosen) == 0);
    };
    if (std::ranges::find(distinct_, x) != distinct_.end() &&
        std::ranges::any_of(alphabets, reads_x_otherwise)) {
        return fmt::format("X could be a value or a blank; it is read as in {}, and --symbols overrides that",
                           name_of(alphabets, chosen));
    }
    return std::nullopt;
}

}  // namespace puzzlesat::formats
