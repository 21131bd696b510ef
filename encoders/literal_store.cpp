#include "encoders/literal_store.hpp"

#include <algorithm>
#include <cassert>

namespace puzzlesat::encoders {

namespace {

bool is_wide(ValueRange room) {
    return room.high - room.low > 512;
}

}  // namespace

LiteralStore::LiteralStore(const Domains& domains, View canonical, AmoEncoder at_most_one, Formula& formula,
                           bool mixes_views)
    : domains_(domains),
      canonical_(canonical),
      mixes_views_(mixes_views),
      formula_(formula),
      out_(ClauseWriter::for_definitions(formula)),
      first_(domains.variable_count()) {
    // CaDiCaL breaks ties between decisions by number, so numbering small domains first makes it fail first.
    std::vector<Var> open;
    for (int i = 0; i < domains.variable_count(); ++i) {
        if (domains.size(Var{i}) > 1) open.push_back(Var{i});
        if (is_wide(domains.room(Var{i}))) wide_values_[i] = domains.values(Var{i});
    }
    std::ranges::stable_sort(open, {}, [&](Var x) { return domains.size(x); });
    for (const Var x : open) allocate(x, canonical);

    for (int i = 0; i < domains.variable_count(); ++i) {
        if (domains.size(Var{i}) == 0) out_.add({});
        if (domains.size(Var{i}) > 1) constrain_canonical(Var{i}, at_most_one);
    }
}

int LiteralStore::rank_of(Var x, int value) const {
    if (!is_wide(domains_.room(x))) return domains_.rank(x, value);
    const std::vector<int>& values = wide_values_.at(x.index);
    return static_cast<int>(std::ranges::lower_bound(values, value) - values.begin());
}

Lit LiteralStore::equals(Var x, int value) {
    if (!domains_.contains(x, value)) return Lit::constant(false);
    if (domains_.is_fixed(x)) return Lit::constant(true);
    if (has_one_boolean(x)) return value == domains_.min(x) ? ~is_larger(x) : is_larger(x);
    return Lit(first(x, View::direct) + rank_of(x, value));
}

Lit LiteralStore::at_most(Var x, int value) {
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

void LiteralStore::append_differs(Var x, int value, std::vector<Lit>& clause) {
    const bool is_mixed = mixes_views_ && domains_.size(x) <= largest_mixed;
    if (canonical_ == View::direct || is_mixed || !domains_.contains(x, value)) {
        clause.push_back(~equals(x, value));
    } else if (canonical_ == View::order) {
        clause.push_back(at_most(x, value - 1));
        clause.push_back(~at_most(x, value));
    } else {
        const int rank = rank_of(x, value);
        const int width = bits_to_number(domains_.size(x));
        for (int b = 0; b < width; ++b) clause.push_back(~agrees_with(bit(x, b), b, rank));
    }
}

Assignment LiteralStore::decode(const std::function<bool(int)>& is_true) const {
    Assignment assignment(domains_.variable_count());
    for (int i = 0; i < domains_.variable_count(); ++i) {
        const Var x{i};
        std::optional<int> rank = 0;
        if (!domains_.is_fixed(x)) {
            rank = read_rank(canonical_, domains_.size(x),
                             [&](int k) { return is_true(first_canonical(x) + k); });
        }
        if (!rank) throw InternalError("the SAT model gives a variable no value");
        int left = *rank;
        domains_.for_each(x, [&](int value) {
            if (left-- == 0) assignment[i] = value;
        });
    }
    return assignment;
}

int LiteralStore::allocate(Var x, View view) {
    assert(domains_.size(x) > 1 && first_[x.index][static_cast<std::size_t>(view)] == 0);
    return first_[x.index][static_cast<std::size_t>(view)] =
               formula_.new_variables(view_width(view, domains_.size(x)), x);
}

int LiteralStore::first(Var x, View view) {
    if (const int known = first_[x.index][static_cast<std::size_t>(view)]; known != 0) return known;

    // The direct view is the hub: each of the other two is channelled to it.
    const int made = allocate(x, view);
    const View other = view == View::direct ? canonical_ : view;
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
    if (canonical_ == View::direct) {
        const std::vector<Lit> literals = direct_literals(x);
        out_.add(literals);
        at_most_one(literals, out_);
    } else if (canonical_ == View::order) {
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
    domains_.for_each(x, [&](int value) {
        const Lit equal = equals(x, value);
        out_.add({~equal, at_most(x, value)});
        out_.add({~equal, ~at_most(x, value - 1)});
        out_.add({equal, ~at_most(x, value), at_most(x, value - 1)});
    });
}

/// x = v spells the rank of v, and x has some value.
void LiteralStore::channel_bits(Var x) {
    const std::vector<Lit> literals = direct_literals(x);
    if (canonical_ == View::bits) out_.add(literals);
    for (std::size_t rank = 0; rank < literals.size(); ++rank) {
        for (int b = 0; b < bits_to_number(literals.size()); ++b) {
            out_.add({~literals[rank], agrees_with(bit(x, b), b, rank)});
        }
    }
}

}  // namespace puzzlesat::encoders
