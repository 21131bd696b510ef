#include "generators/variant/trial_board.hpp"

#include "puzzles/variant/variant_grid.hpp"

namespace puzzlesat::generators {

TrialBoard::TrialBoard(const Board& board, const Deadline& deadline) : deadline_(deadline) {
    const VariantGrid puzzle(board);
    const Model model = puzzle.model({Use::count, deadline});
    cells_ = own_variables(puzzle);
    if (has_bit_filters(model)) search_.emplace(model, model.domains(), deadline);
}

void TrialBoard::hint(std::span<const int> values) {
    for (const Var x : search_ ? std::span(cells_) : std::span<Var>()) search_->hint(x, values[x.index]);
}

TrialBoard::Count TrialBoard::count(std::span<const int> givens, std::uint64_t limit, std::uint64_t work,
                                    std::optional<Condition> also) {
    deadline_.check();
    if (!search_) return {};
    assumptions_.clear();
    if (also) assumptions_.push_back(*also);
    for (const Var x : cells_) {
        if (givens[x.index] != 0) assumptions_.push_back({x, Relation::equal, givens[x.index]});
    }
    search_->start(assumptions_, cells_);
    const std::uint64_t end = search_->work() + work;
    for (std::uint64_t found = 0; found < limit; ++found) {
        const Verdict verdict = search_->next(deadline_, end);
        if (verdict == Verdict::unknown) deadline_.check();
        if (verdict != Verdict::solved) return {found, verdict == Verdict::unsatisfiable};
        solution_ = as_ints(search_->solution());
        solution_.resize(cells_.size());
    }
    return {limit, true};
}

}  // namespace puzzlesat::generators
