// The rules, stated directly. Answers are checked here, so nothing is shared with the model or the kernel.

#include <array>
#include <cstdlib>

#include <fmt/format.h>

#include "base/text.hpp"
#include "puzzles/queens/queens.hpp"

namespace puzzlesat {

namespace {

bool attacks(Square a, Square b) {
    return a.row == b.row || a.column == b.column || std::abs(a.row - b.row) == std::abs(a.column - b.column);
}

/// `queen(i)` gives each of `count` squares on the board. It takes linear time.
template <class Queen>
std::optional<std::string> find_attack(int size, int count, Queen queen) {
    std::array<std::vector<bool>, 4> taken;
    taken.fill(std::vector<bool>(count > 1 ? 2 * size : 0));
    for (int i = 0; i < count && count > 1; ++i) {
        const auto [row, column] = queen(i);
        const std::array lines{row, column, row + column, row - column + size};
        bool attacked = false;
        for (std::size_t way = 0; way < lines.size(); ++way) {
            attacked = attacked || taken[way][lines[way]];
            taken[way][lines[way]] = true;
        }
        for (int earlier = 0; attacked; ++earlier) {
            if (!attacks(queen(earlier), queen(i))) continue;
            return fmt::format("the queens on {} and {} attack each other", queen(earlier).name(),
                               queen(i).name());
        }
    }
    return std::nullopt;
}

}  // namespace

std::optional<std::string> Queens::contradiction(const Deadline& /*deadline*/) const {
    return find_attack(size_, static_cast<int>(placed_.size()), [&](int i) { return placed_[i]; });
}

std::optional<std::string> Queens::broken_rule(const Assignment& solution) const {
    if (std::ssize(solution) != size_) {
        return fmt::format("the solution has {}, the board {}", counted(solution.size(), "row"), size_);
    }
    for (int row = 0; row < size_; ++row) {
        if (solution[row] < 1 || solution[row] > size_)
            return fmt::format("row {} has no queen on the board", row + 1);
    }
    for (const Square queen : placed_) {
        if (solution[queen.row] != queen.column + 1) return "the queen on " + queen.name() + " has moved";
    }
    return find_attack(size_, size_, [&](int row) { return Square{row, solution[row] - 1}; });
}

}  // namespace puzzlesat
