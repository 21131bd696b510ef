#pragma once

#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "puzzles/bundle.hpp"
#include "puzzles/sudoku/nines/search.hpp"

namespace puzzlesat {

/// Classic 9x9 puzzles in digits, from one input.
class NineBundle final : public Bundle {
public:
    explicit NineBundle(std::string file) : file_(std::move(file)) {}

    /// Enough that the last few puzzles, which cannot fill the lanes, cost little.
    [[nodiscard]] bool is_full() const { return size() == 2048; }

    void add(const NineCells& givens, std::size_t line) { puzzles_.push_back({givens, line}); }

    /// False, with nothing added, unless the entry is such a puzzle and has no warning.
    bool add(const Entry& entry);

    [[nodiscard]] std::size_t size() const override { return puzzles_.size(); }
    void run_kernel(KernelGoal goal) override;
    bool append_line(std::size_t index, std::string& text) const override;
    [[nodiscard]] Entry entry(std::size_t index) const override;

private:
    struct Member {
        NineCells givens;
        std::size_t line;
    };

    std::string file_;
    std::vector<Member> puzzles_;
    KernelGoal goal_;
    std::vector<NineResult> results_;
    std::vector<NineResult> counts_;  ///< Up to 2, if the goal asks for that.
    double seconds_each_ = 0;
};

}  // namespace puzzlesat
