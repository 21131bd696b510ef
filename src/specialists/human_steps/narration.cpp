// Deductions in words.

#include <algorithm>
#include <map>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "puzzles/grid/latin_grid.hpp"
#include "specialists/catalog.hpp"
#include "specialists/human_steps/deducer.hpp"

namespace puzzlesat::specialists {

namespace {

class Narrator {
public:
    Narrator(const HouseMap& houses, Alphabet alphabet) : houses_(houses), alphabet_(alphabet) {}

    [[nodiscard]] SolvingStep tell(const Deduction& step) const {
        SolvingStep told{name_of(technique_names, step.technique),
                         step.placed ? placement(step) : removal(step)};
        if (step.placed) told.placed = {Var{step.placed->cell}, Relation::equal, step.placed->value};
        for (const auto [cell, value] : step.removed)
            told.removed.push_back({Var{cell}, Relation::equal, value});
        return told;
    }

private:
    [[nodiscard]] std::string placement(const Deduction& step) const {
        const std::string fact =
            fmt::format("{} is {}", cells({step.placed->cell}), symbols({step.placed->value}));
        if (step.technique == Technique::lone_single) return fact + ", its last candidate";
        if (step.technique == Technique::guess) return fact + ", out of " + symbols(step.values);
        return fact + ", which has no other place in " + houses_.name(step.houses[0]);
    }

    [[nodiscard]] std::string removal(const Deduction& step) const {
        std::map<int, std::vector<int>> cells_by_value;
        for (const auto [cell, value] : step.removed) cells_by_value[value].push_back(cell);
        std::vector<std::string> losses;
        losses.reserve(cells_by_value.size());
        for (const auto& [value, where] : cells_by_value)
            losses.push_back(symbols({value}) + " from " + cells(where));
        return fmt::format("{}; remove {}", pattern(step), fmt::join(losses, ", "));
    }

    [[nodiscard]] std::string pattern(const Deduction& step) const {
        const std::string first = houses_.name(step.houses.front());
        const std::string last = houses_.name(step.houses.back());
        if (step.technique == Technique::naked_pair || step.technique == Technique::naked_triple)
            return fmt::format("in {}, {} can hold only {}", first, cells(step.cells), symbols(step.values));
        const std::string only = fmt::format("{} can go only in {}", symbols(step.values), cells(step.cells));
        if (step.technique == Technique::x_wing) return fmt::format("in {} and {}, {}", first, last, only);
        return fmt::format("in {}, {}{}", first, only, first == last ? "" : ", all in " + last);
    }

    [[nodiscard]] std::string cells(const std::vector<int>& numbers) const {
        std::string text;
        for (const int cell : numbers) text += ' ' + cell_name(cell, houses_.side());
        return text.substr(1);
    }

    [[nodiscard]] std::string symbols(const std::vector<int>& values) const {
        std::string text;
        for (const int value : values) text += ' ' + spell(alphabet_, value);
        return text.substr(1);
    }

    const HouseMap& houses_;
    Alphabet alphabet_;
};

}  // namespace

Grade human_steps(const LatinGrid& puzzle, const Assignment& solution, const StepVisitor& visit,
                  const Deadline& deadline) {
    const Grid& grid = puzzle.grid();
    const HouseMap houses(grid.box);
    Deducer deducer(PartialGrid(houses, grid.givens));
    for (int cell = 0; cell < std::ssize(grid.marks); ++cell) {
        for (int value = 1; value <= grid.side(); ++value) {
            if (!grid.allows(cell, value)) deducer.remove({cell, value});
        }
    }

    const Narrator narrator(houses, grid.alphabet);
    Technique hardest = Technique::none;
    for (DeadlinePacer pacer(deadline); !deducer.is_solved(); pacer.tick()) {
        if (!deducer.step(Technique::guess)) deducer.guess(solution);
        const Deduction& step = deducer.last();
        const auto is_in_solution = [&](Candidate each) { return solution[each.cell] == each.value; };
        if (step.placed ? !is_in_solution(*step.placed) : std::ranges::any_of(step.removed, is_in_solution))
            throw InternalError("a deduction contradicts the solution");
        hardest = std::max(hardest, step.technique);
        visit(narrator.tell(step), deducer.candidates());
    }
    return name_of(technique_names, hardest);
}

}  // namespace puzzlesat::specialists
