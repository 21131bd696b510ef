// The 9x9 search in the terms of a puzzle, for one at a time and for a block.
#include <algorithm>

#include "puzzles/grid/latin_grid.hpp"
#include "specialists/catalog.hpp"
#include "specialists/sudoku9/search.hpp"

namespace puzzlesat::specialists {

namespace {

Sudoku9Query query_for(const Goal& goal) {
    return {.limit = goal.use == Use::count ? goal.limit : 1};
}

Answer answer_of(const Sudoku9Result& result, const Goal& goal) {
    Answer answer{"bit-sliced"};
    if (result.count > 0) {
        const ClassicCells values = result.solution.values();
        answer.solution.emplace(values.begin(), values.end());
    }
    if (goal.use == Use::count) answer.count = BigCount(result.count);
    return answer;
}

std::optional<Answer> solve_classic(const LatinGrid& puzzle, const Goal& goal, const Resources& resources) {
    const Deadline& deadline = resources.deadline;
    const std::array grids{packed(puzzle.grid())};
    Sudoku9Query query = query_for(goal);
    Sudoku9Result result = search_sudoku9(grids, query, deadline).front();
    if (!result.is_settled && result.count == 0) return std::nullopt;
    if (!result.is_settled && goal.use == Use::count && !deadline.expired()) {
        query.most_rounds.reset();  // It is not lost, there are just many.
        const Sudoku9Result longer = search_sudoku9(grids, query, deadline).front();
        if (longer.count >= result.count) result = longer;
    }
    Answer answer = answer_of(result, goal);
    if (!result.is_settled && goal.use == Use::count) answer.stop_reason = deadline.reason();
    return answer;
}

class Sudoku9Block final : public PuzzleBlock {
public:
    explicit Sudoku9Block(ClassicGrids grids) : grids_(std::move(grids)), results_(grids_.members.size()) {}

    [[nodiscard]] std::size_t size() const override { return grids_.members.size(); }

    void solve(const Goal& goal, bool asks_if_unique) override {
        const Stopwatch watch;
        goal_ = goal;
        std::vector<PackedGrid> grids;
        grids.reserve(size());
        for (const ClassicGrids::Member& each : grids_.members) grids.emplace_back(each.givens);
        results_ = search_sudoku9(grids, query_for(goal));
        seconds_each_ = watch.seconds() / static_cast<double>(size());
        if (asks_if_unique) counts_ = search_sudoku9(grids, {.limit = 2});
    }

    [[nodiscard]] bool copy_solution(std::size_t index, std::span<std::uint8_t> cells) const override {
        const Sudoku9Result& result = results_[index];
        if (!result.is_settled || result.count == 0) return false;
        const ClassicCells solution = result.solution.values();
        if (!is_classic_solution(solution, grids_.members[index].givens)) return false;
        std::ranges::copy(solution, cells.begin());
        return true;
    }

    bool append_line(std::size_t index, std::string& text) const override {
        ClassicCells solution;
        if (!copy_solution(index, solution)) return false;
        if (goal_.use == Use::count) {
            text += std::to_string(results_[index].count);
        } else {
            for (std::uint8_t& value : solution) value += '0';
            text.append(reinterpret_cast<const char*>(solution.data()), solution.size());
        }
        text += '\n';
        return true;
    }

    void append_items(std::string_view line, std::string& text) const override {
        std::array<char, 2 * ClassicCells().size()> items;
        for (std::size_t i = 0; i < items.size() / 2; ++i) {
            items[2 * i] = line[i];
            items[2 * i + 1] = ',';
        }
        text.append(items.data(), items.size() - 1);
    }

    [[nodiscard]] std::size_t line_number(std::size_t index) const override {
        return grids_.members[index].line;
    }

    [[nodiscard]] Member member(std::size_t index) const override {
        const auto& [givens, line] = grids_.members[index];
        Member member{
            {grids_.file, line},
            std::make_unique<LatinGrid>(Grid{classic_box, Alphabet::decimal, {givens.begin(), givens.end()}}),
            std::nullopt};
        if (!results_[index].is_settled) return member;
        member.answer = answer_of(results_[index], goal_);
        member.answer->seconds = seconds_each_;
        member.answer->is_known_unique =
            !counts_.empty() && counts_[index].is_settled && counts_[index].count == 1;
        return member;
    }

private:
    ClassicGrids grids_;
    Goal goal_;
    std::vector<Sudoku9Result> results_;
    std::vector<Sudoku9Result> counts_;  ///< Up to 2, if it is asked whether they are unique.
    double seconds_each_ = 0;
};

bool is_classic_grid(const Puzzle& puzzle, const Goal& /*goal*/) {
    const auto* plain = puzzle.as<LatinGrid>();
    return plain != nullptr && plain->grid().is_classic();
}

}  // namespace

const Specialist sudoku9_bit_sliced{is_classic_grid, downcast<solve_classic>};

std::unique_ptr<PuzzleBlock> make_sudoku9_block(ClassicGrids grids) {
    return std::make_unique<Sudoku9Block>(std::move(grids));
}

}  // namespace puzzlesat::specialists
