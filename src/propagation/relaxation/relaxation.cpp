#include "propagation/relaxation/relaxation.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <map>

#include "model/linear.hpp"
#include "propagation/domain_store.hpp"
#include "propagation/relaxation/simplex.hpp"

namespace puzzlesat::propagation {

namespace {

constexpr std::size_t terms_of_a_long_sum = 6;

std::optional<Linear> as_row(const Constraint& constraint, const Domains& domains) {
    if (constraint.guard) return std::nullopt;
    if (const auto* sum = std::get_if<Linear>(&constraint.body))
        return sum->comparison != Comparison::not_equal && is_modest(*sum, domains)
                   ? without_fixed_terms(*sum, domains)
                   : std::nullopt;
    const auto* clause = std::get_if<Clause>(&constraint.body);
    if (clause == nullptr) return std::nullopt;
    Linear row{{}, Comparison::at_most, -1};
    for (const Condition& condition : clause->conditions) {
        const Var x = condition.var;
        const Value low = domains.min(x);
        if (domains.is_wide(x) || domains.max(x) > low + 1) return std::nullopt;
        const bool holds_low = condition.holds_for(low);
        if (holds_low == condition.holds_for(domains.max(x))) {
            if (holds_low) return std::nullopt;
            continue;
        }
        row.terms.push_back({holds_low ? 1 : -1, x});
        row.bound += holds_low ? low + 1 : -low;
    }
    return without_fixed_terms(row, domains);
}

/// An inequality that follows from the relaxation, as how far the variables may stray from the ends that suit
/// it.
class Surrogate {
public:
    Surrogate(const Model& model, const Domains& domains, const Deadline& deadline) : domains_(domains) {
        std::vector<Linear> rows;
        DeadlinePacer pacer(deadline);
        for (const Constraint& constraint : model.constraints()) {
            pacer.tick();
            std::optional<Linear> row = as_row(constraint, domains);
            if (row && row->terms.size() > 1) rows.push_back(std::move(*row));
        }
        add_up(rows, dual_weights(program_of(rows, model.objective()), deadline));
    }

    [[nodiscard]] bool is_impossible() const { return slack_ < 0; }

    /// Divided and rounded to small numbers. Nothing unless it bounds the objective from below.
    [[nodiscard]] std::optional<Linear> bound_on(Var objective) const {
        constexpr Int128 fine_enough = 128;
        const Int128 weight = coefficients_.contains(objective) ? -coefficients_.at(objective) : 0;
        if (weight <= 0) return std::nullopt;
        const Int128 unit = weight / std::clamp<Int128>(fine_enough / (slack_ / weight + 1), 1, weight);
        Int128 bound = slack_ / unit;
        const Int128 too_far = bound + 1;
        Int128 total = 0;
        Linear sum{{}, Comparison::at_most};
        for (const auto& [x, coefficient] : coefficients_) {
            const Int128 size = std::min(magnitude(coefficient) / unit, too_far);
            if (size > largest_modest_sum) return std::nullopt;
            if (size == 0) continue;
            const WeightedTerm term =
                sum.terms.emplace_back(WeightedTerm{static_cast<Value>(coefficient > 0 ? size : -size), x});
            bound += Int128{term.coefficient} * suitable_end(x, coefficient);
            total += size * std::max({Value{1}, -domains_.min(x), domains_.max(x)});
            if (total + magnitude(bound) > largest_modest_sum) return std::nullopt;
        }
        sum.bound = static_cast<Value>(bound);
        return sum;
    }

private:
    [[nodiscard]] Value suitable_end(Var x, Int128 coefficient) const {
        return coefficient > 0 ? domains_.min(x) : domains_.max(x);
    }

    /// The objective may go below its least value, so that the relaxation says what holds it up.
    [[nodiscard]] LinearProgram program_of(std::span<const Linear> rows, std::optional<Var> objective) const {
        LinearProgram program;
        std::map<Var, int> columns;
        for (const Linear& row : rows) {
            LinearProgram::Row& scaled =
                program.rows.emplace_back(LinearProgram::Row{{}, row.comparison == Comparison::equal, 0});
            Int128 bound = row.bound;
            for (const auto [coefficient, x] : row.terms) {
                const Int128 width = domains_.max(x) - domains_.min(x);
                const Int128 low = domains_.min(x) - (x == objective ? width : 0);
                const int column = columns.try_emplace(x, columns.size()).first->second;
                scaled.terms.emplace_back(column, static_cast<double>(coefficient * (domains_.max(x) - low)));
                bound -= coefficient * low;
            }
            scaled.bound = static_cast<double>(bound);
        }
        program.variables = static_cast<int>(columns.size());
        if (objective && columns.contains(*objective)) program.minimised = columns.at(*objective);
        return program;
    }

    void add_up(std::span<const Linear> rows, std::span<const double> weights) {
        constexpr double heaviest = 0x1p44;  // With millions of modest sums, the total still fits.
        double largest = 0;
        for (const double weight : weights)
            largest = std::isfinite(weight) ? std::max(largest, std::abs(weight)) : largest;
        for (std::size_t i = 0; largest > 0 && i < rows.size(); ++i) {
            const Int128 weight =
                std::isfinite(weights[i]) ? std::llround(weights[i] / largest * heaviest) : 0;
            if (weight == 0 || (weight < 0 && rows[i].comparison != Comparison::equal)) continue;
            slack_ += weight * rows[i].bound;
            for (const auto [coefficient, x] : rows[i].terms) coefficients_[x] += weight * coefficient;
        }
        for (const auto& [x, coefficient] : coefficients_)
            slack_ -= coefficient * suitable_end(x, coefficient);
    }

    const Domains& domains_;
    std::map<Var, Int128> coefficients_;
    Int128 slack_ = 0;
};

/// A sum with a constant bound has far stronger encodings than one with a variable bound. So this states each
/// long sum that holds the objective up once more, with the objective at its highest.
std::vector<Linear> sums_below_highest_cost(const Model& model, const Domains& domains) {
    std::vector<Linear> rows;
    for (const Constraint& constraint : model.constraints()) {
        std::optional<Linear> row =
            std::holds_alternative<Linear>(constraint.body) ? as_row(constraint, domains) : std::nullopt;
        if (row) rows.push_back(std::move(*row));
    }
    // The objective may be the image of the variable that the sum names.
    std::map<Var, bool> rises_with_cost{{model.objective().value(), true}};
    for (const Linear& row : rows) {
        for (std::size_t i = 0; row.terms.size() == 2 && row.comparison == Comparison::equal && i < 2; ++i) {
            if (row.terms[i].var == model.objective())
                rises_with_cost.emplace(row.terms[1 - i].var,
                                        (row.terms[0].coefficient > 0) != (row.terms[1].coefficient > 0));
        }
    }
    std::vector<Linear> sums;
    for (Linear& row : rows) {
        const auto cost = std::ranges::find_if(
            row.terms, [&](const WeightedTerm& term) { return rises_with_cost.contains(term.var); });
        if (row.terms.size() < terms_of_a_long_sum || cost == row.terms.end()) continue;
        const bool rises = rises_with_cost.at(cost->var);
        const int sign = (cost->coefficient < 0) == rises ? 1 : -1;
        if (sign < 0 && row.comparison != Comparison::equal) continue;
        row.bound = sign * (row.bound -
                            cost->coefficient * (rises ? domains.max(cost->var) : domains.min(cost->var)));
        row.terms.erase(cost);
        for (WeightedTerm& term : row.terms) term.coefficient *= sign;
        row.comparison = Comparison::at_most;
        sums.push_back(std::move(row));
    }
    return sums;
}

}  // namespace

bool is_refuted_by_relaxation(const Model& model, const Domains& domains, const Deadline& deadline) {
    return Surrogate(model, domains, deadline).is_impossible();
}

std::optional<Tightening> tightened_for(const Model& model, const Domains& domains, IntegerSet::Range costs,
                                        PresolveLevel level, const Resources& resources) {
    const Var objective = model.objective().value();
    Model tight = model;
    const auto narrow_to = [&](std::optional<Domains> narrower) {
        if (narrower) tight.narrow_to(std::move(*narrower));
        return narrower.has_value();
    };
    const std::array within{Condition{objective, Relation::greater, costs.low - 1},
                            Condition{objective, Relation::at_most, costs.high}};
    if (!narrow_to(assuming(domains, within)) || !narrow_to(presolve(tight, level, resources)))
        return std::nullopt;

    const Surrogate surrogate(tight, tight.domains(), resources.deadline);
    if (surrogate.is_impossible()) return std::nullopt;
    if (std::optional<Linear> bound = surrogate.bound_on(objective)) {
        tight.add({std::move(*bound)});
        if (!narrow_to(presolve(tight, level, resources))) return std::nullopt;
    }
    for (Linear& sum : sums_below_highest_cost(tight, tight.domains())) tight.add({std::move(sum)});
    const bool is_stronger = std::ranges::any_of(
        std::span(tight.constraints()).subspan(model.constraints().size()), [](const Constraint& added) {
            return std::get<Linear>(added.body).terms.size() >= terms_of_a_long_sum;
        });
    return Tightening{std::move(tight), is_stronger};
}

}  // namespace puzzlesat::propagation
