#include "encoders/literal_store.hpp"

#include <algorithm>
#include <bit>
#include <cassert>

namespace puzzlesat::encoders {

namespace {

bool is_slow_to_rank(Var x, const Domains& domains) {
    return domains.is_wide(x) || domains.room(x).high - domains.room(x).low > 512;
}

}  // namespace

LiteralStore::LiteralStore(const Domains& domains, std::vector<View> canonical, AmoEncoder at_most_one,
                           Formula& formula, bool mixes_views, std::span<const float> priorities)
    : domains_(domains),
      canonical_(std::move(canonical)),
      mixes_views_(mixes_views),
      formula_(formula),
      out_(ClauseWriter::for_definitions(formula)),
      first_(domains.variable_count()) {
    // CaDiCaL breaks ties between decisions by number, so numbering small domains first makes it fail first.
    std::vector<Var> open;
    for (int i = 0; i < domains.variable_count(); ++i) {
        if (domains.size(Var{i}) > 1) open.push_back(Var{i});
        if (!is_log(Var{i}) && is_slow_to_rank(Var{i}, domains)) listed_values_[i] = domains.values(Var{i});
    }
    std::ranges::stable_sort(open, {}, [&](Var x) { return domains.size(x); });
    if (!priorities.empty())
        std::ranges::stable_sort(open, std::greater(), [&](Var x) { return priorities[x.index]; });
    for (const Var x : open) allocate(x, canonical_view(x));

    for (int i = 0; i < domains.variable_count(); ++i) {
        if (!domains.is_fixed(Var{i})) formula.sink().begin_domain(Var{i});
        if (domains.size(Var{i}) == 0) out_.add({});
        if (domains.size(Var{i}) > 1) constrain_canonical(Var{i}, at_most_one);
    }
}

int LiteralStore::rank_of(Var x, Value value) const {
    if (!is_slow_to_rank(x, domains_)) return domains_.rank(x, value);
    const std::vector<Value>& values = listed_values_.at(x.index);
    return static_cast<int>(std::ranges::lower_bound(values, value) - values.begin());
}

Lit LiteralStore::equals(Var x, Value value) {
    if (!domains_.contains(x, value)) return Lit::constant(false);
    if (domains_.is_fixed(x)) return Lit::constant(true);
    if (has_one_boolean(x)) return value == domains_.min(x) ? ~is_larger(x) : is_larger(x);
    if (is_log(x)) return log_views_.at(x.index).equals(value, out_);
    return Lit(first(x, View::direct) + rank_of(x, value));
}

Lit LiteralStore::at_most(Var x, Value value) {
    if (is_log(x)) {
        if (value < domains_.min(x) || value >= domains_.max(x))
            return Lit::constant(value >= domains_.min(x));
        return log_views_.at(x.index).at_most(value, out_);
    }
    const int admitted = rank_of(x, value + 1);
    if (admitted == 0 || admitted == domains_.size(x)) return Lit::constant(admitted != 0);
    if (has_one_boolean(x)) return ~is_larger(x);
    return Lit(first(x, View::order) + admitted - 1);
}

Lit LiteralStore::literal(const Condition& condition) {
    const auto [x, relation, value] = condition;
    if (relation == Relation::equal) return equals(x, value);
    if (relation == Relation::not_equal) return ~equals(x, value);
    return relation == Relation::at_most ? at_most(x, value) : ~at_most(x, value);
}

Lit LiteralStore::bit(Var x, int position) {
    if (position >= bits_to_number(domains_.size(x))) return Lit::constant(false);
    if (has_one_boolean(x)) return is_larger(x);
    return Lit(first(x, View::bits) + position);
}

const LogView& LiteralStore::log_view(Var x) {
    if (const auto known = log_views_.find(x.index); known != log_views_.end()) return known->second;
    const Value base =
        domains_.size(x) <= 2 ? domains_.min(x) : LogView::shape_for(domains_.min(x), domains_.max(x)).base;
    return log_views_.try_emplace(x.index, base, tabulate(x, [&](Value value) { return value - base; }))
        .first->second;
}

Bits LiteralStore::tabulate(Var x, const std::function<std::uint64_t(Value)>& number) {
    const std::vector<Value> values = domains_.values(x);
    std::uint64_t used = 0;
    for (const Value value : values) used |= number(value);
    Bits bits(std::bit_width(used), Lit::constant(false));
    std::vector<Lit> clause;
    for (; used != 0; used &= used - 1) {
        const auto position = static_cast<std::size_t>(std::countr_zero(used));
        const auto is_set = [&](Value value) { return (number(value) >> position) % 2 == 1; };
        if (const auto setters = std::ranges::count_if(values, is_set);
            setters == std::ssize(values) || values.size() == 2) {
            bits[position] = setters == std::ssize(values) ? Lit::constant(true)
                                                           : equals(x, *std::ranges::find_if(values, is_set));
            continue;
        }
        bits[position] = out_.new_literal();
        for (auto start = values.begin(), end = start; start != values.end(); start = end) {
            clause.assign(1, is_set(*start) ? bits[position] : ~bits[position]);
            if (canonical_view(x) == View::order) {
                // One clause does for a whole run of values that agree in the bit.
                end = std::find_if(start, values.end(),
                                   [&](Value value) { return is_set(value) != is_set(*start); });
                clause.insert(clause.end(), {at_most(x, *start - 1), ~at_most(x, end[-1])});
            } else {
                append_differs(x, *end++, clause);
            }
            out_.add(clause);
        }
    }
    return bits;
}

int LiteralStore::canonical_width(Var x) const {
    if (domains_.size(x) < 2) return 0;
    return is_log(x) ? LogView::shape_for(domains_.min(x), domains_.max(x)).width
                     : view_width(canonical_view(x), domains_.size(x));
}

std::vector<Lit> LiteralStore::spelling(Var x, Value value) const {
    if (is_log(x)) return log_views_.at(x.index).spelling(value);
    std::vector<Lit> literals;
    const int rank = rank_of(x, value);
    for (int i = 0; i < canonical_width(x); ++i) {
        const Lit lit(first_canonical(x) + i);
        literals.push_back(is_set_for(canonical_view(x), i, rank) ? lit : ~lit);
    }
    return literals;
}

void LiteralStore::append_differs(Var x, Value value, std::vector<Lit>& clause) {
    const bool is_mixed = mixes_views_ && !is_log(x) && domains_.size(x) <= largest_mixed;
    if (canonical_view(x) == View::direct || is_mixed || !domains_.contains(x, value)) {
        clause.push_back(~equals(x, value));
    } else if (canonical_view(x) == View::order) {
        clause.push_back(at_most(x, value - 1));
        clause.push_back(~at_most(x, value));
    } else {
        for (const Lit lit : spelling(x, value)) clause.push_back(~lit);
    }
}

Assignment LiteralStore::decode(const std::function<bool(int)>& is_true) const {
    Assignment assignment(domains_.variable_count());
    for (int i = 0; i < domains_.variable_count(); ++i) {
        const Var x{i};
        const auto is_set = [&](int k) { return is_true(first_canonical(x) + k); };
        if (is_log(x)) {
            assignment[i] = static_cast<Value>(read_log(log_views_.at(i).base(), canonical_width(x), is_set));
            continue;
        }
        const std::optional<int> rank =
            domains_.is_fixed(x) ? 0 : read_rank(canonical_view(x), domains_.size(x), is_set);
        if (!rank) throw InternalError("the SAT model gives a variable no value");
        assignment[i] = domains_.value_at(x, *rank);
    }
    return assignment;
}

int LiteralStore::allocate(Var x, View view) {
    assert(domains_.size(x) > 1 && first_[x.index][static_cast<std::size_t>(view)] == 0);
    const int count = view == View::log ? canonical_width(x) : view_width(view, domains_.size(x));
    const int first = formula_.new_variables(count, x);
    formula_.sink().note_view(x, view, first, count);
    return first_[x.index][static_cast<std::size_t>(view)] = first;
}

int LiteralStore::first(Var x, View view) {
    if (const int known = first_[x.index][static_cast<std::size_t>(view)]; known != 0) return known;

    // The direct view is the hub: each of the other two is channelled to it.
    const int made = allocate(x, view);
    const View other = view == View::direct ? canonical_view(x) : view;
    if (view == View::order) chain_order(x);
    if (other == View::order) {
        channel_order(x);
    } else {
        channel_bits(x);
    }
    return made;
}

std::vector<Lit> LiteralStore::direct_literals(Var x) {
    const int start = first(x, View::direct);
    std::vector<Lit> literals;
    literals.reserve(domains_.size(x));
    for (int rank = 0; rank < domains_.size(x); ++rank) literals.emplace_back(start + rank);
    return literals;
}

void LiteralStore::constrain_canonical(Var x, AmoEncoder at_most_one) {
    if (is_log(x)) {
        Bits bits;
        while (std::ssize(bits) < canonical_width(x))
            bits.emplace_back(first_canonical(x) + static_cast<int>(bits.size()));
        const Value base = LogView::shape_for(domains_.min(x), domains_.max(x)).base;
        log_views_.try_emplace(x.index, base, std::move(bits))
            .first->second.confine_to(domains_.as_set(x), out_);
    } else if (canonical_view(x) == View::direct) {
        const std::vector<Lit> literals = direct_literals(x);
        out_.add(literals);
        at_most_one(literals, out_);
    } else if (canonical_view(x) == View::order) {
        chain_order(x);
    } else {
        // The code is at most the largest rank: where that has a 0, the code cannot have a 1 there along
        // with all of its higher 1s.
        const std::size_t largest = domains_.size(x) - 1;
        std::vector<Lit> clause;
        for (int b = bits_to_number(largest + 1) - 1; b >= 0; --b) {
            clause.push_back(~bit(x, b));
            if (agrees_with(bit(x, b), b, largest).is_positive()) continue;
            out_.add(clause);
            clause.pop_back();
        }
    }
}

/// x <= v implies x <= the next value.
void LiteralStore::chain_order(Var x) {
    const int start = first(x, View::order);
    for (int rank = 0; rank + 2 < domains_.size(x); ++rank) {
        out_.add({~Lit(start + rank), Lit(start + rank + 1)});
    }
}

/// x = v exactly if x <= v and not x <= v - 1.
void LiteralStore::channel_order(Var x) {
    domains_.for_each(x, [&](Value value) {
        const Lit equal = equals(x, value);
        out_.add({~equal, at_most(x, value)});
        out_.add({~equal, ~at_most(x, value - 1)});
        out_.add({equal, ~at_most(x, value), at_most(x, value - 1)});
    });
}

/// x = v spells the rank of v, and x has some value.
void LiteralStore::channel_bits(Var x) {
    const std::vector<Lit> literals = direct_literals(x);
    if (canonical_view(x) == View::bits) out_.add(literals);
    for (std::size_t rank = 0; rank < literals.size(); ++rank) {
        for (int b = 0; b < bits_to_number(literals.size()); ++b) {
            out_.add({~literals[rank], agrees_with(bit(x, b), b, rank)});
        }
    }
}

}  // namespace puzzlesat::encoders
