#include "puzzles/sudoku/nines/digger.hpp"

#include "puzzles/sudoku/nines/kernel.hpp"

namespace puzzlesat {

void dig_nines(std::span<Dig> digs, const Deadline& deadline) {
    std::vector<Dig*> asking;
    std::vector<PackedGrid> questions;
    do {
        asking.clear();
        questions.clear();
        for (Dig& dig : digs) {
            const std::optional<int> cell = dig.next_question();
            if (!cell) continue;
            asking.push_back(&dig);
            questions.emplace_back(nine_cells(dig.grid().values()))
                .remove(*cell, 1U << (dig.solution()[*cell] - 1));
        }
        const std::vector<NineResult> results =
            search_nines(questions, {.most_rounds = std::nullopt}, deadline);
        deadline.check();
        for (std::size_t i = 0; i < asking.size(); ++i)
            asking[i]->answer(results[i].count > 0 ? Verdict::solved : Verdict::unsatisfiable);
    } while (!asking.empty());
}

}  // namespace puzzlesat
