#include "engines/learning/vocabulary.hpp"

#include <algorithm>

namespace puzzlesat::engines::learning {

Vocabulary::Vocabulary(const Domains& domains, BoundSolver& solver)
    : domains_(domains), solver_(solver), equalities_(domains.variable_count()) {
    for (Var x; x.index < domains.variable_count(); ++x.index) {
        const Shifted side{solver.add_variable(domains.min(x), domains.max(x))};
        if (domains.size(x) == domains.max(x) - domains.min(x) + 1) continue;
        const IntegerSet values = domains.as_set(x);
        for (std::size_t i = 1; i < values.ranges().size(); ++i)
            solver.add_clause(
                {side.at_most(values.ranges()[i - 1].high), side.at_least(values.ranges()[i].low)});
    }
}

bool Vocabulary::is_inner(Var x, Value value) const {
    return value > min(x) && value < max(x) && domains_.contains(x, value);
}

std::optional<Bound> Vocabulary::known_equality(Var x, Value value) const {
    const std::span<const Equality> known = equalities(x);
    const auto found = std::ranges::lower_bound(known, value, {}, &Equality::value);
    return found != known.end() && found->value == value ? std::optional(found->truth) : std::nullopt;
}

Bound Vocabulary::equals(Var x, Value value) {
    if (const std::optional<Bound> known = known_equality(x, value)) return *known;
    const Shifted side{side_of(x)};
    if (!domains_.contains(x, value)) return ~always;
    if (value <= min(x)) return side.at_most(value);
    if (value >= max(x)) return side.at_least(value);
    const Bound truth = solver_.add_truth();
    tie(x, value, truth);
    return truth;
}

void Vocabulary::tie(Var x, Value value, Bound truth) {
    std::vector<Equality>& known = equalities_[x.index];
    known.insert(std::ranges::lower_bound(known, value, {}, &Equality::value), {value, truth});
    const Shifted side{side_of(x)};
    solver_.add_clause({~truth, side.at_least(value)});
    solver_.add_clause({~truth, side.at_most(value)});
    solver_.add_clause({truth, side.at_most(value - 1), side.at_least(value + 1)});
}

Bound Vocabulary::bound_for(const Condition& condition) {
    const auto [x, relation, value] = condition;
    if (relation == Relation::equal) return equals(x, value);
    if (relation == Relation::not_equal) return ~equals(x, value);
    const Bound at_most = Shifted{side_of(x)}.at_most(value);
    return relation == Relation::at_most ? at_most : ~at_most;
}

void Vocabulary::append(const Condition& condition, std::vector<Bound>& clause) {
    constexpr int many_values = 1024;
    const auto [x, relation, value] = condition;
    if (relation == Relation::not_equal && domains_.size(x) > many_values && !known_equality(x, value)) {
        clause.insert(clause.end(),
                      {Shifted{side_of(x)}.at_most(value - 1), Shifted{side_of(x)}.at_least(value + 1)});
    } else {
        clause.push_back(bound_for(condition));
    }
}

bool Vocabulary::adopt(const Condition& condition, Bound truth) {
    const auto [x, relation, value] = condition;
    if ((relation != Relation::equal && relation != Relation::not_equal) || !is_inner(x, value) ||
        known_equality(x, value))
        return false;
    tie(x, value, relation == Relation::equal ? truth : ~truth);
    return true;
}

std::span<const Vocabulary::Equality> Vocabulary::inner_equalities(Var x) const {
    const std::span<const Equality> known = equalities(x);
    const auto first = std::ranges::upper_bound(known, min(x), {}, &Equality::value);
    return {first, std::ranges::lower_bound(first, known.end(), max(x), {}, &Equality::value)};
}

bool Vocabulary::contains(Var x, Value value) const {
    return value >= min(x) && value <= max(x) && domains_.contains(x, value) &&
           !solver_.trail().fails(known_equality(x, value).value_or(always));
}

int Vocabulary::size(Var x) const {
    if (max(x) - min(x) < 2 || domains_.is_wide(x))
        return static_cast<int>(std::min<Value>(max(x) - min(x) + 1, Domains::largest_size));
    const std::span<const Equality> inner = inner_equalities(x);
    solver_.spend(inner.size() + 4);
    const auto gone =
        std::ranges::count_if(inner, [&](const Equality& each) { return solver_.trail().fails(each.truth); });
    return domains_.rank(x, max(x)) - domains_.rank(x, min(x)) + 1 - static_cast<int>(gone);
}

Value Vocabulary::value_at(Var x, int rank) const {
    if (domains_.is_wide(x)) return min(x) + rank;
    rank += domains_.rank(x, min(x));
    for (const auto& [value, truth] : inner_equalities(x)) {
        if (solver_.trail().fails(truth) && domains_.rank(x, value) <= rank) ++rank;
    }
    return domains_.value_at(x, rank);
}

}  // namespace puzzlesat::engines::learning
