#include "puzzles/grid/making/diggers.hpp"

#include "puzzles/grid/deduction/deducer.hpp"
#include "puzzles/grid/making/cover_search.hpp"

namespace puzzlesat {

namespace {

/// Each blank cell is a group, and so is each value that a house lacks.
CoverProblem other_solutions(const Dig& dig, int changed_cell) {
    const HouseMap& houses = dig.grid().houses();
    CoverProblem problem;
    std::vector<int> group_of(houses.count() * houses.side(), CoverProblem::no_group);
    for (int cell = 0; cell < houses.cell_count(); ++cell) {
        if (dig.grid().values()[cell] != 0) continue;
        const int own_group = problem.group_count++;
        dig.grid().for_each_candidate(cell, [&](int value) {
            CoverProblem::Candidate candidate{{own_group, 0, 0, CoverProblem::no_group},
                                              value == dig.solution()[cell]};
            std::size_t next = 1;
            for (const HouseMap::Seat seat : houses.seats(cell)) {
                int& group = group_of[seat.house * houses.side() + value - 1];
                if (group == CoverProblem::no_group) group = problem.group_count++;
                candidate.groups[next++] = group;
            }
            if (cell != changed_cell || !candidate.is_likely) problem.candidates.push_back(candidate);
        });
    }
    return problem;
}

template <class Answer>
Digger one_at_a_time(Answer answer) {
    return [answer](std::span<Dig> digs, const Deadline& deadline) {
        for (Dig& dig : digs) {
            while (const std::optional<int> cell = dig.next_question()) {
                deadline.check();
                dig.answer(answer(dig, *cell, deadline));
            }
        }
    };
}

}  // namespace

Digger searching_digger(std::int64_t most_decisions) {
    return one_at_a_time([most_decisions](Dig& dig, int cell, const Deadline& deadline) {
        const auto [verdict, effort] = search_cover(other_solutions(dig, cell), most_decisions, deadline);
        dig.effort += effort;
        return verdict;
    });
}

Digger deducing_digger(Technique hardest) {
    return one_at_a_time([hardest](Dig& dig, int cell, const Deadline& deadline) {
        Deducer deducer(dig.grid());
        dig.effort += std::int64_t{1000} * dig.grid().houses().cell_count();
        for (DeadlinePacer pacer(deadline); deducer.candidates().size(Var{cell}) > 1; pacer.tick()) {
            if (!deducer.step(hardest)) return Verdict::unknown;
        }
        return Verdict::unsatisfiable;
    });
}

}  // namespace puzzlesat
