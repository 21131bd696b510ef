// The global constraints on the order of a sequence.

#include <algorithm>
#include <array>
#include <map>
#include <set>
#include <utility>

#include "frontends/flatzinc/forms.hpp"
#include "frontends/flatzinc/poster.hpp"

namespace puzzlesat::frontends::flatzinc {

namespace {

/// Each place has a truth that says that the rest must decide the order.
void post_lexicographic(Poster& poster, std::span<const Term> x, std::span<const Term> y, bool is_strict) {
    Condition is_open = poster.always();
    for (std::size_t i = 0; i < std::min(x.size(), y.size()); ++i) {
        poster.linear({{1, x[i]}, {-1, y[i]}}, Comparison::at_most, 0, is_open);
        const Condition is_less = poster.new_truth();
        const Condition was_open = std::exchange(is_open, poster.new_truth());
        poster.linear({{1, x[i]}, {-1, y[i]}}, Comparison::at_most, -1, is_less);
        poster.linear({{-1, x[i]}, {1, y[i]}}, Comparison::at_most, 0, negation(is_less));
        poster.clause({negation(was_open), is_less, is_open});
        poster.clause({was_open, negation(is_open)});
        poster.clause({negation(is_less), negation(is_open)});
    }
    if (is_strict ? x.size() >= y.size() : x.size() > y.size()) poster.clause({negation(is_open)});
}

void post_precedence(Poster& poster, Value earlier, Value later, std::span<const Term> sequence) {
    poster.spend(10 * std::ssize(sequence));
    Condition was_seen = negation(poster.always());
    for (const Term x : sequence) {
        poster.clause({that(x, Relation::not_equal, later), was_seen});
        if (!poster.contains(x, earlier)) continue;
        const Condition is_seen = poster.new_truth();
        poster.clause({negation(is_seen), was_seen, that(x, Relation::equal, earlier)});
        poster.clause({is_seen, negation(was_seen)});
        poster.clause({is_seen, that(x, Relation::not_equal, earlier)});
        was_seen = is_seen;
    }
}

struct Move {
    Value from;
    Value letter;
    Value to;
};

/// For each letter of a word, the moves that can read it.
using Layers = std::vector<std::vector<Move>>;

/// A variable for the state between each two letters, and a table of the moves that lie on a path to an end.
/// Unit propagation keeps that arc consistent.
void post_paths(Poster& poster, std::span<const Term> word, Layers layers, Value start,
                const IntegerSet& ends) {
    if (word.empty() && !ends.contains(start)) poster.clause({});
    std::vector<std::map<Value, Value>> numbers(word.size() + 1);
    for (std::size_t i = word.size(); i-- > 0;) {
        std::erase_if(layers[i], [&](const Move& move) {
            return i + 1 == word.size() ? !ends.contains(move.to) : !numbers[i + 1].contains(move.to);
        });
        for (const Move& move : layers[i]) numbers[i].try_emplace(move.from, numbers[i].size());
    }
    const auto state_before = [&](std::size_t i) {
        return poster.new_variable(0, std::max<Value>(std::ssize(numbers[i]) - 1, 0));
    };
    Term state = state_before(0);
    for (std::size_t i = 0; i < word.size(); ++i) {
        std::vector<Value> cells;
        for (const auto [from, letter, to] : layers[i])
            cells.insert(cells.end(),
                         {numbers[i].at(from), letter, i + 1 == word.size() ? 0 : numbers[i + 1].at(to)});
        const Term before = std::exchange(state, state_before(i + 1));
        post_table(poster, std::array{before, word[i], state}, cells);
    }
}

/// The moves that can be reached from the start. `moves_from(place, state)` lists those of a state.
template <class MovesFrom>
Layers reachable(Poster& poster, std::span<const Term> word, Value start, const MovesFrom& moves_from) {
    Layers layers(word.size());
    std::set<Value> states{start};
    for (std::size_t i = 0; i < word.size(); ++i) {
        for (const Value state : std::exchange(states, {})) {
            for (const Move& move : moves_from(i, state)) {
                poster.spend(10);
                if (!poster.contains(word[i], move.letter)) continue;
                layers[i].push_back(move);
                states.insert(move.to);
            }
        }
    }
    return layers;
}

/// Letters with the same moves from every state form one class, and the tables read classes where those are
/// far fewer.
void post_regular(Poster& poster, std::vector<Term> word, const Call& call) {
    const Value letters = call.operand(1).value;
    const std::vector<Value> next = constants_of(call.array(2));
    std::map<std::vector<Value>, Value> classes;
    std::vector<Term> class_of;
    for (Value letter = 0; letter < letters; ++letter) {
        std::vector<Value> column;
        for (Value at = letter; at < std::ssize(next); at += letters) column.push_back(next[at]);
        class_of.push_back(poster.constant(classes.try_emplace(std::move(column), letter + 1).first->second));
    }
    const bool reads_classes = 2 * std::ssize(classes) <= letters;
    std::vector<Value> read;
    for (Value letter = 1; letter <= letters; ++letter) {
        if (!reads_classes || poster.min(class_of[letter - 1]) == letter) read.push_back(letter);
    }
    for (Term& x : reads_classes ? std::span(word) : std::span<Term>()) {
        poster.clause({that(x, Relation::greater, 0)});
        poster.clause({that(x, Relation::at_most, letters)});
        const Term letter = std::exchange(x, poster.new_variable(IntegerSet(read)));
        post_element(poster, letter, class_of, x);
    }

    std::vector<std::vector<Move>> moves(next.size() / letters + 1);
    for (Value state = 1; state < std::ssize(moves); ++state) {
        for (const Value letter : read) {
            if (const Value to = next[(state - 1) * letters + letter - 1]; to != 0)
                moves[state].push_back({state, letter, to});
        }
    }
    const Value start = call.operand(3).value;
    const auto moves_from = [&](std::size_t /*place*/, Value state) { return std::span(moves[state]); };
    post_paths(poster, word, reachable(poster, word, start, moves_from), start, call.set(4));
}

void post_mdd(Poster& poster, std::span<const Term> word, std::span<const Value> edges) {
    std::map<std::pair<Value, Value>, std::vector<Move>> moves;
    for (std::size_t at = 0; at < edges.size(); at += 4)
        moves[{edges[at], edges[at + 1]}].push_back({edges[at + 1], edges[at + 2], edges[at + 3]});
    const auto moves_from = [&](std::size_t place, Value node) {
        return std::span(moves[{place + 1, node}]);
    };
    post_paths(poster, word, reachable(poster, word, 1, moves_from), 1, {0, 0});
}

}  // namespace

void post_sequence(Poster& poster, const Call& call) {
    const Meaning meaning = call.builtin->meaning;
    const std::vector<Term> sequence = poster.terms(call.array(0));
    if (meaning == Meaning::regular) return post_regular(poster, sequence, call);
    if (meaning == Meaning::mdd) return post_mdd(poster, sequence, constants_of(call.array(1)));
    if (meaning != Meaning::value_precede_chain)
        return post_lexicographic(poster, sequence, poster.terms(call.array(1)),
                                  meaning == Meaning::lex_less);
    const std::span<const Operand> chain = call.array(1);
    for (std::size_t i = 1; i < chain.size(); ++i)
        post_precedence(poster, chain[i - 1].value, chain[i].value, sequence);
}

}  // namespace puzzlesat::frontends::flatzinc
