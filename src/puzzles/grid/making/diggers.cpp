#include "puzzles/grid/making/diggers.hpp"

#include "puzzles/grid/completion.hpp"
#include "puzzles/grid/deduction/deducer.hpp"

namespace puzzlesat {

namespace {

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
        const auto is_new = [&](int place, int value) {
            return place != cell || value != dig.solution()[cell];
        };
        const CoverAnswer answer =
            search_cover(completions_of(dig.grid(), dig.solution(), is_new), most_decisions, deadline);
        dig.effort += answer.effort;
        return answer.verdict;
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
