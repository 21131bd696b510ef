#include "encoders/linear/value_sets.hpp"

#include <algorithm>
#include <numeric>

#include "base/distinct.hpp"

namespace puzzlesat::encoders {

namespace {

constexpr std::size_t most_values_of_sets = 64;
constexpr std::size_t most_value_sets = 32;  // With more, as in a magic square, the totalizer is faster.

/// Lists the sets of so many values with a given total, from the highest value down.
class SetLister {
public:
    explicit SetLister(ValueSets& found) : found_(found), below_(found.values.size() + 1) {
        std::inclusive_scan(found.values.begin(), found.values.end(), below_.begin() + 1, std::plus(),
                            std::int64_t{0});
    }

    /// From the first `open` values. False if there are too many, or they take too long to find.
    bool list(std::size_t open, std::size_t count, std::int64_t total, std::uint64_t chosen) {
        if (count > open || total < below_[count] || total > below_[open] - below_[open - count]) return true;
        if (--steps_left_ == 0) return false;
        if (count == 0) {
            found_.sets.push_back(chosen);
            return found_.sets.size() <= most_value_sets;
        }
        const std::size_t last = open - 1;
        return list(last, count - 1, total - found_.values[last], chosen | std::uint64_t{1} << last) &&
               list(last, count, total, chosen);
    }

private:
    ValueSets& found_;
    std::vector<std::int64_t> below_;  ///< The totals of the first so many values.
    std::size_t steps_left_ = 1000 * most_value_sets;
};

}  // namespace

Forecast ValueSets::size(std::size_t variables) const {
    return {static_cast<double>(sets.size() + values.size()),
            static_cast<double>(values.size() * (sets.size() + variables + 3))};
}

AllDifferentIndex::AllDifferentIndex(const Model& model)
    : places_(model.variable_count(), [&](auto add) {
          for (int index = 0; index < std::ssize(model.constraints()); ++index) {
              const Constraint& constraint = model.constraints()[index];
              const auto* body = std::get_if<AllDifferent>(&constraint.body);
              if (body == nullptr || constraint.guard) continue;
              for (const Term term : body->terms) add(term.var.index, std::pair(index, term.offset));
          }
      }) {}

bool AllDifferentIndex::all_differ(const Linear& sum) const {
    return std::ranges::any_of(places_[sum.terms.front().var.index], [&](std::pair<int, int> place) {
        return std::ranges::all_of(sum.terms, [&](const WeightedTerm& term) {
            return std::ranges::count(places_[term.var.index], place) > 0;
        });
    });
}

std::optional<ValueSets> AllDifferentIndex::value_sets(const Linear& sum, const Domains& domains) const {
    if (sum.comparison != Comparison::equal || sum.terms.size() < 2) return std::nullopt;
    const std::int64_t coefficient = sum.terms.front().coefficient;
    const auto is_plain = [&](const WeightedTerm& term) {
        return term.coefficient == coefficient &&
               std::cmp_less_equal(domains.size(term.var), most_values_of_sets);
    };
    if (!std::ranges::all_of(sum.terms, is_plain) || !all_differ(sum)) return std::nullopt;

    ValueSets found;
    for (const WeightedTerm& term : sum.terms)
        domains.for_each(term.var, [&](Value value) { found.values.push_back(value); });
    sort_distinct(found.values);
    if (found.values.size() > most_values_of_sets) return std::nullopt;
    if (sum.bound % coefficient == 0 &&
        !SetLister(found).list(found.values.size(), sum.terms.size(), sum.bound / coefficient, 0))
        return std::nullopt;
    return found;
}

void encode_by_value_sets(const Linear& sum, const ValueSets& fitting, LiteralStore& store,
                          ClauseWriter& out) {
    const std::vector<Lit> chosen = out.new_literals(fitting.sets.size());
    out.add(chosen);
    for (std::size_t i = 0; i < fitting.values.size(); ++i) {
        const Lit is_taken = out.new_literal();
        std::vector<Lit> takers{~is_taken};
        for (const WeightedTerm& term : sum.terms)
            out.add({~takers.emplace_back(store.equals(term.var, fitting.values[i])), is_taken});
        out.add(takers);

        std::vector<Lit> sets_with{~is_taken};
        std::vector<Lit> sets_without{is_taken};
        for (std::size_t s = 0; s < chosen.size(); ++s) {
            const bool has_it = (fitting.sets[s] >> i) % 2 == 1;
            out.add({~chosen[s], has_it ? is_taken : ~is_taken});
            (has_it ? sets_with : sets_without).push_back(chosen[s]);
        }
        out.add(sets_with);
        out.add(sets_without);
    }
}

}  // namespace puzzlesat::encoders
