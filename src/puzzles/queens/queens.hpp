#pragma once

#include <vector>

#include "puzzles/common/reading.hpp"

namespace puzzlesat {

/// As many queens as the board has rows, none attacking another. A solution gives each row's column, from 1.
class Queens final : public Puzzle {
public:
    static constexpr int largest_size = 100'000'000;

    /// `placed` must lie on the board. With `distinct`, solutions that are images of each other count once.
    Queens(int size, std::vector<Square> placed, bool distinct);

    [[nodiscard]] Model build_model(Use use, const Deadline& deadline) const override;
    [[nodiscard]] int variable_count() const override { return size_; }
    [[nodiscard]] std::string variable_name(Var x) const override {
        return 'r' + std::to_string(x.index + 1);
    }
    [[nodiscard]] std::optional<std::string> broken_rule(const Assignment& solution) const override;
    [[nodiscard]] std::string draw(const Picture& picture) const override;
    void describe(Json& object) const override;

    [[nodiscard]] std::optional<std::string> contradiction(const Deadline& deadline) const override;
    [[nodiscard]] Premises premises() const override;

    /// With `distinct`: whether it is the first, in dictionary order, of its images that keep the placed
    /// queens.
    [[nodiscard]] bool is_counted(const Assignment& solution) const override;

    /// Places queens by min-conflicts, and counts by bitmasks.
    [[nodiscard]] std::optional<KernelAnswer> run_kernel(KernelGoal goal, const Config& config,
                                                         const Resources& resources) const override;

private:
    [[nodiscard]] std::optional<KernelAnswer> place(const Config& config, const Deadline& deadline) const;
    [[nodiscard]] std::optional<KernelAnswer> count(std::optional<std::uint64_t> limit, const Config& config,
                                                    const Resources& resources) const;

    [[nodiscard]] bool is_placed(Square square) const;
    [[nodiscard]] std::vector<Square> marked_squares(const Picture& picture) const;
    [[nodiscard]] std::string as_line(const Assignment* solution) const;
    [[nodiscard]] std::string as_board(const Picture& picture) const;
    [[nodiscard]] std::string as_svg(const Picture& picture) const;

    int size_;
    std::vector<Square> placed_;  ///< Sorted, each once.
    bool distinct_;
};

std::unique_ptr<Generator> make_queens_generator(const KindSettings& settings,
                                                 std::unique_ptr<LineReader> input);

Kind queens_kind();

}  // namespace puzzlesat
