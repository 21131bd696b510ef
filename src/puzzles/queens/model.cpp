#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "base/distinct.hpp"
#include "puzzles/common/board_symmetry.hpp"
#include "puzzles/queens/queens.hpp"

namespace puzzlesat {

Queens::Queens(int size, std::vector<Square> placed, bool distinct)
    : size_(size), placed_(std::move(placed)), distinct_(distinct) {
    sort_distinct(placed_);
}

Model Queens::build_model(Use use, const Deadline& /*deadline*/) const {
    constexpr int largest_model = 10'000;  // Its domains take a bit for each square.
    if (size_ > largest_model) {
        throw Refusal(fmt::format(
            "above {} queens only the kernel can run: solve with --engine local and no other engine option",
            largest_model));
    }
    if (distinct_ && use == Use::encode)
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
    for (const Square queen : placed_) premises.names.push_back(queen.name());
    return premises;
}

bool Queens::is_counted(const Assignment& solution) const {
    Assignment image(size_);
    for (unsigned symmetry = 1; distinct_ && symmetry < symmetry_count; ++symmetry) {
        for (int row = 0; row < size_; ++row) {
            const Square square = image_of({row, solution[row] - 1}, symmetry, size_);
            image[square.row] = square.column + 1;
        }
        const auto is_kept = [&](Square queen) { return image[queen.row] == queen.column + 1; };
        if (image < solution && std::ranges::all_of(placed_, is_kept)) return false;
    }
    return true;
}

}  // namespace puzzlesat
