#include "propagation/bit_sets/network.hpp"

#include <map>

#include "base/distinct.hpp"
#include "model/linear.hpp"
#include "propagation/implied_sums.hpp"

namespace puzzlesat::propagation {

namespace {

constexpr int largest_summand = 1 << 12;

/// Values from 1 to 32 all start at 1, so that one bit is one digit in every cell.
int base_for(const Domains& domains, Var x) {
    if (domains.size(x) == 0) return 1;
    return domains.min(x) >= 1 && domains.max(x) <= BitNetwork::mask_bits ? 1 : domains.narrow_min(x);
}

std::vector<Var> distinct_variables(const Constraint& constraint) {
    std::vector<Var> vars;
    for_each_variable(constraint, [&](Var x) { vars.push_back(x); });
    sort_distinct(vars);
    return vars;
}

bool has_bit_filter(const Constraint& constraint, const Domains& domains) {
    if (const auto* sum = std::get_if<Linear>(&constraint.body)) {
        const auto is_small = [](const WeightedTerm& term) {
            return std::abs(term.coefficient) <= largest_summand;
        };
        if (sum->comparison != Comparison::not_equal && sum->terms.size() <= 1000 &&
            std::ranges::all_of(sum->terms, is_small))
            return true;
    } else if (const auto* distinct = std::get_if<AllDifferent>(&constraint.body)) {
        const auto is_digit = [&](Term term) { return term.offset == 0 && base_for(domains, term.var) == 1; };
        if (!constraint.guard && std::ranges::all_of(distinct->terms, is_digit)) return true;
    } else if (const auto* table = std::get_if<Table>(&constraint.body)) {
        if (table->mode == Table::Mode::allowed) return true;
    }
    return std::holds_alternative<Clause>(constraint.body) || distinct_variables(constraint).size() <= 2;
}

/// Joins the rows that differ in one column alone.
void merge_rows(std::vector<std::vector<ValueMask>>& rows, std::size_t column) {
    for (std::vector<ValueMask>& row : rows) std::swap(row[column], row.back());
    std::ranges::sort(rows);
    std::size_t kept = 0;
    for (std::vector<ValueMask>& row : rows) {
        if (kept > 0 && std::equal(row.begin(), row.end() - 1, rows[kept - 1].begin())) {
            rows[kept - 1].back() |= row.back();
        } else {
            std::swap(rows[kept++], row);
        }
    }
    rows.resize(kept);
    for (std::vector<ValueMask>& row : rows) std::swap(row[column], row.back());
}

}  // namespace

bool fits_bit_sets(const Model& model) {
    return has_bit_filters(model) && permutations_in(model).size() >= fewest_houses;
}

bool has_bit_filters(const Model& model) {
    const Domains& domains = model.domains();
    if (model.objective() || model.variable_count() == 0 ||
        model.variable_count() > most_variables_for_houses)
        return false;
    for (Var x; x.index < model.variable_count(); ++x.index) {
        if (domains.is_wide(x) || domains.size(x) == 0 ||
            domains.max(x) - domains.min(x) >= BitNetwork::mask_bits ||
            std::abs(domains.min(x)) > largest_summand)
            return false;
    }
    return std::ranges::all_of(model.constraints(),
                               [&](const Constraint& each) { return has_bit_filter(each, domains); });
}

BitNetwork::BitNetwork(const Model& model, const Domains& domains, const Deadline& deadline)
    : peers(model.variable_count()),
      words((model.variable_count() + 63) / 64),
      arcs(model.variable_count()),
      watchers(model.variable_count()) {
    peer_bits.resize(peers.size() * words);
    for (Var x; x.index < model.variable_count(); ++x.index) {
        bases.push_back(base_for(model.domains(), x));
        masks.push_back(static_cast<ValueMask>(domains.window(x, bases.back())));
    }
    // The sums come last, as their groups depend on which variables differ.
    DeadlinePacer pacer(deadline);
    for (const bool takes_sums : {false, true}) {
        for (const Constraint& constraint : model.constraints()) {
            pacer.tick();
            if (std::holds_alternative<Linear>(constraint.body) == takes_sums) add(constraint);
        }
    }
}

MaskLiteral BitNetwork::literal_for(const Condition& condition) const {
    const Value bit = std::clamp<Value>(condition.value, -2 * largest_summand, 2 * largest_summand) -
                      bases[condition.var.index];
    const auto up_to = static_cast<ValueMask>(low_bits(bit + 1));
    const auto just = static_cast<ValueMask>(up_to & ~low_bits(bit));
    const std::array by_relation{just, ~just, up_to, ~up_to};
    return {condition.var.index, by_relation[static_cast<std::size_t>(condition.relation)]};
}

void BitNetwork::add(const Constraint& constraint) {
    if (const auto* clause = std::get_if<Clause>(&constraint.body))
        return add_clause(*clause, constraint.guard);
    const auto is_digit = [&](Term term) { return term.offset == 0 && bases[term.var.index] == 1; };
    const auto* distinct = std::get_if<AllDifferent>(&constraint.body);
    if (distinct != nullptr && !constraint.guard && std::ranges::all_of(distinct->terms, is_digit))
        return add_distinct(*distinct);
    const auto* unequal = std::get_if<NotEqual>(&constraint.body);
    if (unequal != nullptr && !constraint.guard && is_digit(unequal->left) && is_digit(unequal->right))
        return add_peers(unequal->left.var.index, unequal->right.var.index);
    const std::vector<Var> vars = distinct_variables(constraint);
    const auto* sum = std::get_if<Linear>(&constraint.body);
    const bool is_cage = sum != nullptr && sum->comparison == Comparison::equal && vars.size() == 2 &&
                         sum->terms.size() == 2 && sum->terms[0].coefficient == 1 &&
                         sum->terms[1].coefficient == 1 && are_peers(vars[0].index, vars[1].index);
    if (vars.empty()) return satisfies({}, constraint) ? void() : add_clause({}, std::nullopt);
    if (vars.size() <= 2 && !is_cage) return add_relation(constraint, vars.front(), vars.back());
    const auto guard = constraint.guard ? std::optional(literal_for(*constraint.guard)) : std::nullopt;
    return sum != nullptr ? add_sum(*sum, guard) : add_rows(std::get<Table>(constraint.body), guard);
}

void BitNetwork::add_peers(int x, int y) {
    if (x == y) masks[x] = 0;
    if (x == y || are_peers(x, y)) return;
    for (const auto& [one, other] : {std::pair(x, y), std::pair(y, x)}) {
        peers[one].push_back(other);
        peer_bits[one * words + other / 64] |= std::uint64_t{1} << static_cast<unsigned>(other % 64);
    }
}

void BitNetwork::add_distinct(const AllDifferent& distinct) {
    std::vector<int> vars;
    ValueMask all = 0;
    for (const Term& term : distinct.terms) {
        for (const int earlier : vars) add_peers(earlier, term.var.index);
        vars.push_back(term.var.index);
        all |= masks[term.var.index];
    }
    if (std::ssize(vars) + 1 >= count_bits(all)) add_filter({Distinct{vars}, vars});
}

void BitNetwork::add_relation(const Constraint& constraint, Var x, Var y) {
    std::array<ValueMask, mask_bits> forward{};
    std::array<ValueMask, mask_bits> backward{};
    const auto allow = [&](int a, int b) {
        if (std::min(a, b) < 0 || std::max(a, b) >= mask_bits) return;
        forward[a] |= 1U << static_cast<unsigned>(b);
        backward[b] |= 1U << static_cast<unsigned>(a);
    };
    const auto* table = std::get_if<Table>(&constraint.body);
    if (table != nullptr && table->mode == Table::Mode::allowed && !constraint.guard &&
        table->vars.size() == 2 && x != y) {
        const std::size_t first = table->vars[0] == x ? 0 : 1;
        for (const std::vector<int>& tuple : table->tuples)
            allow(tuple[first] - bases[x.index], tuple[1 - first] - bases[y.index]);
    } else {
        trial_.resize(masks.size());
        for_each_bit(masks[x.index], [&](int a) {
            for_each_bit(x == y ? 1U << static_cast<unsigned>(a) : masks[y.index], [&](int b) {
                trial_[x.index] = bases[x.index] + a;
                trial_[y.index] = bases[y.index] + b;
                if (satisfies(trial_, constraint)) allow(a, b);
            });
        });
    }
    bool may_be_equal = false;
    for (unsigned bit = 0; bit < mask_bits; ++bit) {
        if (forward[bit] == 0) masks[x.index] &= ~(1U << bit);
        may_be_equal = may_be_equal || (forward[bit] >> bit) % 2 == 1;
    }
    if (x == y) return;
    if (!may_be_equal && bases[x.index] == 1 && bases[y.index] == 1) add_peers(x.index, y.index);
    add_arc(x.index, y.index, forward);
    add_arc(y.index, x.index, backward);
}

/// Two relations on one pair become one, which prunes more.
void BitNetwork::add_arc(int source, int target, std::span<const ValueMask> supports) {
    constexpr unsigned chunk_size = 1U << chunk_bits;
    const unsigned chunks = (std::bit_width(masks[source]) + chunk_bits - 1) / chunk_bits;
    auto arc = std::ranges::find(arcs[source], target, &Arc::target);
    if (arc == arcs[source].end()) {
        arc = arcs[source].insert(arc, {target, static_cast<int>(arc_tables.size())});
        arc_tables.resize(arc_tables.size() + chunks * chunk_size, ~0U);
    }
    for (unsigned chunk = 0; chunk < chunks; ++chunk) {
        const std::span table = std::span(arc_tables).subspan(arc->table + chunk * chunk_size, chunk_size);
        table[0] = 0;
        for (unsigned bits = 1; bits < chunk_size; ++bits) {
            const unsigned value = chunk * chunk_bits + std::countr_zero(bits);
            const unsigned rest = bits & (bits - 1);
            if (rest != 0) table[bits] = table[rest] | table[bits ^ rest];
            if (rest == 0)
                table[bits] &=
                    value >= mask_bits ? 0 : supports[value] & ~(are_peers(source, target) ? 1U << value : 0);
        }
    }
}

std::vector<BitNetwork::Outlook> BitNetwork::outlooks_on(const std::vector<int>& group) const {
    if (group.size() < 2) return {};
    std::vector<ValueMask> seen(masks.size());
    for (unsigned member = 0; member < group.size(); ++member) {
        for (const int peer : peers[group[member]]) seen[peer] |= 1U << member;
    }
    for (const int member : group) seen[member] = 0;
    std::vector<Outlook> outlooks;
    std::vector<ValueMask> keys;
    for (int x = 0; x < variable_count(); ++x) {
        if (is_single(seen[x]) || is_single(masks[x])) continue;
        const std::size_t at = std::ranges::find(keys, seen[x]) - keys.begin();
        if (at == keys.size()) {
            keys.push_back(seen[x]);
            outlooks.emplace_back();
            for_each_bit(static_cast<ValueMask>(~seen[x] & low_bits(std::ssize(group))),
                         [&](int member) { outlooks[at].unseen.push_back(group[member]); });
        }
        outlooks[at].watchers.push_back(x);
    }
    return outlooks;
}

/// Each group starts at the term that has the most peers left.
std::vector<BitNetwork::Sum::Group> BitNetwork::groups_of(std::vector<WeightedTerm> terms) const {
    const auto fit = [&](const WeightedTerm& a, const WeightedTerm& b) {
        return a.coefficient == b.coefficient && (masks[a.var.index] | masks[b.var.index]) < 1U << 16U &&
               are_peers(a.var.index, b.var.index);
    };
    std::vector<Sum::Group> groups;
    while (!terms.empty()) {
        std::vector<WeightedTerm> open = terms;
        Sum::Group group;
        while (!open.empty()) {
            const WeightedTerm next = std::ranges::max(open, {}, [&](const WeightedTerm& term) {
                return open.size() > 64 ? 0 : std::ranges::count_if(open, [&](const WeightedTerm& other) {
                    return fit(term, other);
                });
            });
            group.coefficient = static_cast<int>(next.coefficient);
            group.vars.push_back(next.var.index);
            std::erase_if(open, [&](const WeightedTerm& other) { return !fit(next, other); });
            std::erase_if(terms, [&](const WeightedTerm& other) { return other.var == next.var; });
        }
        group.outlooks = outlooks_on(group.vars);
        groups.push_back(std::move(group));
    }
    return groups;
}

void BitNetwork::add_sum(const Linear& sum, std::optional<MaskLiteral> guard) {
    constexpr std::int64_t unreachable = 1 << 29;
    const std::vector<WeightedTerm> terms = merged_terms(sum);
    std::int64_t bound = sum.bound;
    BitFilter filter{Sum{groups_of(terms), 0, 0}, {}, guard};
    Sum& body = std::get<Sum>(filter.body);
    for (const auto [coefficient, x] : terms) {
        bound -= coefficient * (bases[x.index] - 1);
        filter.vars.push_back(x.index);
        body.is_unit = body.is_unit && std::abs(coefficient) == 1;
    }
    body.high = static_cast<int>(std::clamp(bound, -unreachable, unreachable));
    body.low = sum.comparison == Comparison::equal ? body.high : -2 * static_cast<int>(unreachable);
    for (const Sum::Group& group : body.groups) {
        for (const int x : group.vars) {
            if (group.vars.size() > 1)
                largest_digit = std::max(largest_digit, static_cast<int>(std::bit_width(masks[x])));
        }
    }
    add_filter(std::move(filter));
}

void BitNetwork::add_rows(const Table& table, std::optional<MaskLiteral> guard) {
    std::vector<int> vars;
    vars.reserve(table.vars.size());
    for (const Var x : table.vars) vars.push_back(x.index);
    std::vector<std::vector<ValueMask>> rows;
    for (const std::vector<int>& tuple : table.tuples) {
        std::vector<ValueMask> row;
        for (std::size_t i = 0; i < vars.size(); ++i) {
            row.push_back(literal_for({table.vars[i], Relation::equal, tuple[i]}).values & masks[vars[i]]);
            for (std::size_t j = 0; j < i; ++j) {
                if (vars[i] == vars[j] ? row[i] != row[j] : row[i] == row[j] && are_peers(vars[i], vars[j]))
                    row[i] = 0;
            }
        }
        if (std::ranges::count(row, 0) == 0) rows.push_back(std::move(row));
    }
    for (std::size_t column = 0; column < vars.size() && vars.size() <= 3; ++column)
        merge_rows(rows, (column + 1) % vars.size());
    Rows body{vars, {}};
    for (const std::vector<ValueMask>& row : rows)
        body.masks.insert(body.masks.end(), row.begin(), row.end());
    add_filter({std::move(body), std::move(vars), guard});
}

void BitNetwork::add_clause(const Clause& clause, std::optional<Condition> guard) {
    std::map<int, ValueMask> values;
    for (const Condition& condition : clause.conditions)
        values[condition.var.index] |= literal_for(condition).values;
    if (guard) values[guard->var.index] |= ~literal_for(*guard).values;
    if (values.size() <= 1) {
        masks[values.empty() ? 0 : values.begin()->first] &= values.empty() ? 0 : values.begin()->second;
        return;
    }
    BitFilter filter{Disjunction(), {}};
    for (const auto& [x, mask] : values) {
        std::get<Disjunction>(filter.body).literals.push_back({x, mask});
        filter.vars.push_back(x);
    }
    add_filter(std::move(filter));
}

void BitNetwork::add_filter(BitFilter filter) {
    if (filter.guard) filter.vars.push_back(filter.guard->var);
    filters.push_back(std::move(filter));
    const int count = static_cast<int>(filters.size());
    if (count <= filter_bits * filters_each_bit) return watch(count - 1);
    filters_each_bit *= 2;
    std::ranges::fill(watchers, FilterSet{});
    for (int each = 0; each < count; ++each) watch(each);
}

void BitNetwork::watch(int filter) {
    const int bit = filter / filters_each_bit;
    for (const int x : filters[filter].vars)
        watchers[x][bit / 64] |= std::uint64_t{1} << static_cast<unsigned>(bit % 64);
}

}  // namespace puzzlesat::propagation
