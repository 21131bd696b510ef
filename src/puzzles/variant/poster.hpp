#pragma once

#include <functional>

#include "base/deadline.hpp"
#include "model/model.hpp"
#include "puzzles/variant/board.hpp"

namespace puzzlesat::puzzles {

/// Adds the constraints of rules to a model whose first variables are a board's cells.
class Poster {
public:
    using Guard = std::optional<Condition>;
    using Terms = std::vector<WeightedTerm>;
    /// The state after the digit at a position, or nothing if the digit cannot stand there.
    using Transition =
        std::function<std::optional<std::int64_t>(std::int64_t state, int position, int digit)>;

    /// Posting throws Stopped at the deadline.
    Poster(const Board& board, Model& model, const Deadline& deadline)
        : board_(board), model_(model), pacer_(deadline) {}

    [[nodiscard]] const Board& board() const { return board_; }
    [[nodiscard]] int side() const { return board_.side(); }
    [[nodiscard]] Var var(Place cell) const { return {board_.index(cell)}; }
    [[nodiscard]] Condition is(Place cell, int digit) const { return {var(cell), Relation::equal, digit}; }
    [[nodiscard]] Terms terms(const Places& cells, std::int64_t coefficient = 1) const;

    Var add_variable(int low, int high) { return model_.add_variable(low, high); }
    Condition add_flag() { return {add_variable(0, 1), Relation::equal, 1}; }
    void add(Constraint constraint);

    void distinct(const Places& cells);
    void differ(Place one, Place other, int offset = 0) { add({NotEqual{{var(one)}, {var(other), offset}}}); }
    /// The first is at least `gap` below the second.
    void rise(Place low, Place high, int gap = 1);
    void sum(const Places& cells, int total, Guard guard = {}) {
        add({Linear{terms(cells), Comparison::equal, total}, guard});
    }
    /// The cells add up to the terms.
    void balance(const Places& cells, const Terms& other);
    /// Each group of cells has the same sum.
    void equal_sums(std::vector<Places> groups);

    void limit(Place cell, const std::function<bool(int)>& allows);
    void relate(Var x, Var y, const std::function<bool(int, int)>& allows);
    void relate(Place a, Place b, const std::function<bool(int, int)>& allows) {
        relate(var(a), var(b), allows);
    }
    void relate(Place a, Place b, Place c, const std::function<bool(int, int, int)>& allows);
    /// The digits lead an automaton from `start` to `end`. It becomes a table for each cell, or one for them
    /// all.
    void follow(const Places& cells, std::int64_t start, const Transition& next, std::int64_t end);

private:
    const Board& board_;
    Model& model_;
    DeadlinePacer pacer_;
};

}  // namespace puzzlesat::puzzles
