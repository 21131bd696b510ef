#include "propagation/relaxation/simplex.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <limits>
#include <numeric>
#include <span>

#include "base/random.hpp"

namespace puzzlesat::propagation {

namespace {

constexpr double tolerance = 1e-9;
constexpr double endless_slack = std::numeric_limits<double>::infinity();

/// The dual simplex method with bounded variables, on a dense tableau. Each row has a slack, which is
/// numbered after the variables. A basic variable falls by `at(row, column)` as the column's own rises by 1.
class DualSimplex {
public:
    explicit DualSimplex(const LinearProgram& program)
        : columns_(program.variables),
          tableau_(program.rows.size() * columns_),
          costs_(columns_),
          values_(columns_),
          uppers_(columns_, 1),
          nonbasic_(columns_) {
        std::iota(nonbasic_.begin(), nonbasic_.end(), 0);
        if (program.minimised) costs_[*program.minimised] = 1;
        // With no costs every step would be a tie, and the method could go round in circles.
        Random random(0);
        for (std::size_t i = 0; !program.minimised && i < columns_; ++i)
            costs_[i] = random.between(1000, 2000);
        for (const auto& [terms, is_equation, bound] : program.rows) {
            double largest = 0;
            for (const auto& [variable, coefficient] : terms)
                largest = std::max(largest, std::abs(coefficient));
            for (const auto& [variable, coefficient] : terms)
                at(basic_.size(), variable) = coefficient / largest;
            scales_.push_back(largest);
            basic_.push_back(values_.size());
            values_.push_back(bound / largest);
            uppers_.push_back(is_equation ? 0 : endless_slack);
        }
    }

    std::vector<double> run(const Deadline& deadline) && {
        while (work_left_ > 0) {
            deadline.check();
            const auto leaving =
                std::ranges::max_element(basic_, {}, [&](std::size_t x) { return violation(x); });
            if (violation(*leaving) <= tolerance) break;
            const auto row = static_cast<std::size_t>(leaving - basic_.begin());
            const double sign = values_[*leaving] < 0 ? 1 : -1;
            const std::optional<std::size_t> column = entering(row, sign);
            if (!column) return refutation(row, sign);
            pivot(row, *column, sign > 0 ? 0 : uppers_[*leaving]);
        }
        return weights_in(costs_, 1);
    }

private:
    double& at(std::size_t row, std::size_t column) { return tableau_[row * columns_ + column]; }
    std::span<double> row_at(std::size_t row) { return {&at(row, 0), columns_}; }
    [[nodiscard]] double violation(std::size_t x) const {
        return std::max(-values_[x], values_[x] - uppers_[x]);
    }

    /// The cheapest column that can move the row's variable up, or with a negative sign down.
    std::optional<std::size_t> entering(std::size_t row, double sign) {
        std::optional<std::size_t> best;
        double least_ratio = endless_slack;
        for (std::size_t column = 0; column < columns_; ++column) {
            const std::size_t x = nonbasic_[column];
            const double gain = (values_[x] > 0 ? sign : -sign) * at(row, column);
            if (uppers_[x] == 0 || gain <= tolerance) continue;
            // Among ties, the largest pivot is the most stable.
            const double ratio = (std::abs(costs_[column]) + tolerance * tolerance) / gain;
            if (ratio < least_ratio) best = column;
            least_ratio = std::min(least_ratio, ratio);
        }
        return best;
    }

    void pivot(std::size_t row, std::size_t column, double target) {
        const double element = at(row, column);
        const double rise = (values_[basic_[row]] - target) / element;
        for (std::size_t other = 0; other < basic_.size(); ++other)
            values_[basic_[other]] -= at(other, column) * rise;
        values_[basic_[row]] = target;
        values_[nonbasic_[column]] += rise;
        std::swap(basic_[row], nonbasic_[column]);

        const std::span<double> solved = row_at(row);
        solved[column] = 1;
        for (double& each : solved) each /= element;
        const auto eliminate = [&](std::span<double> other) {
            const double factor = std::exchange(other[column], 0);
            work_left_ -= factor == 0 ? 1 : static_cast<std::int64_t>(columns_);
            for (std::size_t i = 0; factor != 0 && i < columns_; ++i) other[i] -= factor * solved[i];
        };
        for (std::size_t other = 0; other < basic_.size(); ++other) {
            if (other != row) eliminate(row_at(other));
        }
        eliminate(costs_);
        work_left_ -= work_of_a_pivot + 8 * static_cast<std::int64_t>(columns_ + basic_.size());
    }

    [[nodiscard]] std::vector<double> weights_in(std::span<const double> line, double sign) const {
        std::vector<double> weights(basic_.size());
        for (std::size_t column = 0; column < columns_; ++column) {
            const std::size_t x = nonbasic_[column];
            if (x >= columns_) weights[x - columns_] = sign * line[column] / scales_[x - columns_];
        }
        return weights;
    }

    std::vector<double> refutation(std::size_t row, double sign) {
        std::vector<double> weights = weights_in(row_at(row), sign);
        if (const std::size_t x = basic_[row]; x >= columns_)
            weights[x - columns_] = sign / scales_[x - columns_];
        return weights;
    }

    static constexpr std::int64_t work_of_a_pivot = 10'000;

    std::size_t columns_;
    std::vector<double> tableau_;
    std::vector<double> costs_;   ///< By column.
    std::vector<double> values_;  ///< By variable, as are the upper bounds.
    std::vector<double> uppers_;
    std::vector<double> scales_;  ///< What each row was divided by.
    std::vector<std::size_t> basic_;
    std::vector<std::size_t> nonbasic_;
    std::int64_t work_left_ = 400'000'000;
};

}  // namespace

std::vector<double> dual_weights(const LinearProgram& program, const Deadline& deadline) {
    constexpr std::size_t largest_tableau = 8'000'000;
    if (program.rows.empty() || program.rows.size() * program.variables > largest_tableau)
        return std::vector<double>(program.rows.size());
    return DualSimplex(program).run(deadline);
}

}  // namespace puzzlesat::propagation
