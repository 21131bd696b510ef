#include "puzzles/queens.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <utility>

#include <fmt/format.h>

#include "base/distinct.hpp"
#include "base/text.hpp"
#include "puzzles/place.hpp"

namespace puzzlesat::puzzles {

Queens::Queens(int size, std::vector<Place> placed, bool distinct)
    : size_(size), placed_(std::move(placed)), distinct_(distinct) {
    sort_distinct(placed_);
}

Model Queens::model(const ModelRequest& request) const {
    constexpr int largest_model = 10'000;  // Its domains take a bit for each square.
    if (size_ > largest_model) {
        throw Refusal(fmt::format(
            "above {} queens only the kernel can run: solve with --engine local and no other engine option",
            largest_model));
    }
    if (distinct_ && request.use == Use::encode)
        throw Refusal("--distinct is for counting; a formula holds every solution");

    Model model;
    for (int row = 0; row < size_; ++row) model.add_variable(1, size_);
    for (const auto [row, column] : placed_) model.add({Clause{{{Var{row}, Relation::equal, column + 1}}}});
    for (const int slope : {0, 1, -1}) {
        AllDifferent lines;
        for (int row = 0; row < size_; ++row) lines.terms.push_back({Var{row}, slope * row});
        model.add({std::move(lines)});
    }
    return model;
}

Premises Queens::premises() const {
    Premises premises{"placed queen"};
    for (const Place queen : placed_) premises.names.push_back(queen.name());
    return premises;
}

bool Queens::is_representative(const Assignment& solution) const {
    Assignment image(size_);
    for (unsigned symmetry = 1; distinct_ && symmetry < symmetry_count; ++symmetry) {
        for (int row = 0; row < size_; ++row) {
            const Place square = image_of(queen_in(solution, row), symmetry, size_);
            image[square.row] = square.column + 1;
        }
        const auto is_kept = [&](Place queen) { return image[queen.row] == queen.column + 1; };
        if (image < solution && std::ranges::all_of(placed_, is_kept)) return false;
    }
    return true;
}

// The rules, stated directly. Answers are checked here, so nothing is shared with the model or the kernel.

namespace {

bool attacks(Place a, Place b) {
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

std::optional<std::string> Queens::clash() const {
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
    for (const Place queen : placed_) {
        if (solution[queen.row] != queen.column + 1) return "the queen on " + queen.name() + " has moved";
    }
    return find_attack(size_, size_, [&](int row) { return queen_in(solution, row); });
}

}  // namespace puzzlesat::puzzles
