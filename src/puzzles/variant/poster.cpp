#include "puzzles/variant/poster.hpp"

#include <map>
#include <set>
#include <tuple>

#include "model/linear.hpp"

namespace puzzlesat::puzzles {

namespace {

using Tuples = std::vector<std::vector<int>>;

/// For each position, the moves (state, digit, next state) that lie on a way from the start to the end. The
/// states before each position are numbered from 0.
std::vector<Tuples> live_moves(int length, int side, std::int64_t start, const Poster::Transition& next,
                               std::int64_t end, DeadlinePacer& pacer) {
    std::vector<std::set<std::int64_t>> reached(length + 1);
    reached[0] = {start};
    for (int at = 0; at < length; ++at) {
        for (const std::int64_t state : reached[at]) {
            for (int digit = 1; digit <= side; ++digit, pacer.tick()) {
                if (const auto after = next(state, at, digit)) reached[at + 1].insert(*after);
            }
        }
    }
    std::vector<Tuples> moves(length);
    std::map<std::int64_t, int> later{{end, 0}};
    for (int at = length - 1; at >= 0; --at) {
        std::map<std::int64_t, int> live;
        for (const std::int64_t state : reached[at]) {
            for (int digit = 1; digit <= side; ++digit, pacer.tick()) {
                const auto after = next(state, at, digit);
                if (!after || !later.contains(*after)) continue;
                moves[at].push_back(
                    {live.try_emplace(state, live.size()).first->second, digit, later[*after]});
            }
        }
        later = std::move(live);
    }
    return moves;
}

/// The digits of each way through, unless there are many.
std::optional<Tuples> few_words(const std::vector<Tuples>& moves) {
    constexpr std::size_t most = 512;
    Tuples words{{0}};  // Each ends with its state.
    for (const Tuples& layer : moves) {
        Tuples longer;
        for (const std::vector<int>& word : words) {
            for (const std::vector<int>& move : layer) {
                if (move[0] != word.back()) continue;
                if (longer.size() == most) return std::nullopt;
                longer.push_back(word);
                longer.back().back() = move[1];
                longer.back().push_back(move[2]);
            }
        }
        words = std::move(longer);
    }
    for (std::vector<int>& word : words) word.pop_back();
    return words;
}

}  // namespace

Poster::Terms Poster::terms(const Places& cells, std::int64_t coefficient) const {
    Terms result;
    result.reserve(cells.size());
    for (const Place cell : cells) result.push_back({coefficient, var(cell)});
    return result;
}

void Poster::add(Constraint constraint) {
    pacer_.tick();
    model_.add(std::move(constraint));
}

void Poster::distinct(const Places& cells) {
    AllDifferent body;
    body.terms.reserve(cells.size());
    for (const Place cell : cells) body.terms.push_back({var(cell)});
    if (cells.size() > 1) add({std::move(body)});
}

void Poster::rise(Place low, Place high, int gap) {
    add({Linear{{{1, var(low)}, {-1, var(high)}}, Comparison::at_most, -gap}});
}

void Poster::balance(const Places& cells, const Terms& other) {
    Linear equation{terms(cells)};
    for (const auto [coefficient, x] : other) equation.terms.push_back({-coefficient, x});
    equation.terms = merged_terms(equation);
    add({std::move(equation)});
}

/// An equation for each two propagates best. Of many groups, each is tied to the shortest alone.
void Poster::equal_sums(std::vector<Places> groups) {
    constexpr std::size_t most_for_all_pairs = 8;
    std::ranges::stable_sort(groups, {}, &Places::size);
    const bool ties_all = groups.size() <= most_for_all_pairs && !groups.empty() && groups[0].size() > 1;
    for (std::size_t i = 1; i < groups.size(); ++i) {
        for (std::size_t j = 0; j < (ties_all ? i : 1); ++j) balance(groups[i], terms(groups[j]));
    }
}

void Poster::limit(Place cell, const std::function<bool(int)>& allows) {
    for (int digit = 1; digit <= side(); ++digit) {
        if (!allows(digit)) add({Clause{{negation(is(cell, digit))}}});
    }
}

void Poster::relate(Var x, Var y, const std::function<bool(int, int)>& allows) {
    Table table{{x, y}, {}};
    model_.domains().for_each_narrow(x, [&](int a) {
        model_.domains().for_each_narrow(y, [&](int b) {
            if (allows(a, b)) table.tuples.push_back({a, b});
        });
    });
    add({std::move(table)});
}

void Poster::relate(Place a, Place b, Place c, const std::function<bool(int, int, int)>& allows) {
    Table table{{var(a), var(b), var(c)}, {}};
    for (int i = 0; i < side() * side() * side(); ++i) {
        pacer_.tick();
        const std::array digits{i / side() / side() + 1, i / side() % side() + 1, i % side() + 1};
        if (std::apply(allows, digits)) table.tuples.emplace_back(digits.begin(), digits.end());
    }
    add({std::move(table)});
}

void Poster::follow(const Places& cells, std::int64_t start, const Transition& next, std::int64_t end) {
    std::vector<Tuples> moves = live_moves(static_cast<int>(cells.size()), side(), start, next, end, pacer_);
    if (std::optional<Tuples> words = few_words(moves)) {
        Table table{{}, std::move(*words)};
        for (const Place cell : cells) table.vars.push_back(var(cell));
        return add({std::move(table)});
    }
    Var before = add_variable(0, 0);
    for (std::size_t at = 0; at < cells.size(); ++at) {
        const Var after = add_variable(0, at + 1 < cells.size() ? moves[at + 1].back()[0] : 0);
        add({Table{{before, var(cells[at]), after}, std::move(moves[at])}});
        before = after;
    }
}

}  // namespace puzzlesat::puzzles
