#include "engines/team/objective_sum.hpp"

#include <algorithm>
#include <deque>
#include <map>
#include <set>

#include "model/linear.hpp"

namespace puzzlesat::engines {

namespace {

class ObjectiveExpander {
public:
    explicit ObjectiveExpander(const Model& model) : domains_(model.domains()) {
        for (const Constraint& constraint : model.constraints()) {
            const auto* sum = constraint.guard ? nullptr : std::get_if<Linear>(&constraint.body);
            if (sum == nullptr || sum->comparison != Comparison::equal) continue;
            for (const auto [coefficient, x] : sum->terms) {
                if (std::abs(coefficient) == 1 && domains_.size(x) > 2) equations_.emplace(x, sum);
            }
        }
    }

    ObjectiveSum run(Var objective) && {
        weights_[objective] = 1;
        for (std::deque waiting{objective}; !waiting.empty(); waiting.pop_front()) {
            const Var x = waiting.front();
            const std::optional<ObjectiveSum> parts =
                replaced_.contains(x) ? std::nullopt : best_definition({weights_[x], x});
            if (!parts) continue;
            sum_.totals.push_back({weights_.extract(x).mapped(), x});
            replaced_.insert(x);
            sum_.constant += parts->constant;
            for (const auto [weight, part] : parts->terms) {
                weights_[part] += weight;
                waiting.push_back(part);
            }
        }
        if (sum_.totals.empty()) sum_.totals.push_back({1, objective});
        for (const auto& [x, weight] : weights_) {
            if (weight != 0) sum_.terms.push_back({weight, x});
        }
        return std::move(sum_);
    }

private:
    /// Nothing unless it is an equation for that variable, in variables that are still there, with modest
    /// weights.
    [[nodiscard]] std::optional<ObjectiveSum> solved_for(WeightedTerm term, const Linear& equation) const {
        constexpr Int128 heaviest = Int128{1} << 50U;
        const std::vector<WeightedTerm> terms = merged_terms(equation);
        const auto own = std::ranges::find(terms, term.var, &WeightedTerm::var);
        if (own == terms.end() || std::abs(own->coefficient) != 1) return std::nullopt;
        const Int128 factor = term.coefficient * own->coefficient;
        Int128 size = magnitude(factor * equation.bound);
        ObjectiveSum parts;
        for (const auto [coefficient, x] : terms) {
            size += magnitude(factor * coefficient);
            if (size <= heaviest)
                size += magnitude(factor * coefficient) * std::max(-domains_.min(x), domains_.max(x));
            if (size > heaviest || replaced_.contains(x)) return std::nullopt;
            if (x != term.var) parts.terms.push_back({static_cast<Value>(-factor * coefficient), x});
        }
        parts.constant = static_cast<Value>(factor * equation.bound);
        return parts;
    }

    /// The one with the highest bound. Within a sum, an equation that would lower the bound is no definition.
    [[nodiscard]] std::optional<ObjectiveSum> best_definition(WeightedTerm term) const {
        std::optional<ObjectiveSum> best;
        Value highest = weights_.size() == 1 ? -largest_value : range_of(term, domains_).low;
        for (auto [next, end] = equations_.equal_range(term.var); next != end && term.coefficient != 0;
             ++next) {
            std::optional<ObjectiveSum> parts = solved_for(term, *next->second);
            if (!parts) continue;
            Value least = parts->constant;
            for (const WeightedTerm& part : parts->terms) least += range_of(part, domains_).low;
            if (least < highest) continue;
            highest = least;
            best = std::move(parts);
        }
        return best;
    }

    const Domains& domains_;
    std::multimap<Var, const Linear*> equations_;
    std::map<Var, Value> weights_;
    std::set<Var> replaced_;
    ObjectiveSum sum_;
};

}  // namespace

ObjectiveSum objective_sum(const Model& model) {
    return model.objective() ? ObjectiveExpander(model).run(*model.objective()) : ObjectiveSum();
}

}  // namespace puzzlesat::engines
