#include <algorithm>
#include <map>

#include <fmt/format.h>

#include "api/model_terms.hpp"

namespace puzzlesat::api {

namespace {

constexpr Value first_index = 0;

template <class Item>
std::vector<model::Term> column_of(const std::vector<Item>& items, Term Item::*member) {
    std::vector<model::Term> terms;
    terms.reserve(items.size());
    for (const Item& item : items) terms.push_back(inner_term(item.*member));
    return terms;
}

}  // namespace

void Model::add_all_different_except(const std::vector<Term>& terms,
                                     const std::vector<std::int64_t>& exempt) {
    for (const Value value : exempt) check_value(value);
    call(*data_, "fzn_alldifferent_except", {inner_terms(terms), IntegerSet(exempt)});
}

void Model::add_global_cardinality(const std::vector<Term>& terms, const std::vector<std::int64_t>& values,
                                   const std::vector<Term>& counts) {
    call(*data_, "fzn_global_cardinality", {inner_terms(terms), values, inner_terms(counts)});
}

void Model::add_inverse(const std::vector<Term>& there, const std::vector<Term>& back) {
    call(*data_, "puzzlesat_inverse", {inner_terms(there), inner_terms(back), first_index, first_index});
}

void Model::add_circuit(const std::vector<Term>& successors) {
    if (successors.size() < 2) throw Error("a circuit needs two nodes or more");
    call(*data_, "puzzlesat_circuit", {inner_terms(successors), first_index});
}

void Model::add_subcircuit(const std::vector<Term>& successors) {
    call(*data_, "puzzlesat_subcircuit", {inner_terms(successors), first_index});
}

void Model::add_no_overlap(const std::vector<Task>& tasks) {
    call(*data_, "fzn_disjunctive", {column_of(tasks, &Task::start), column_of(tasks, &Task::duration)});
}

void Model::add_no_overlap_2d(const std::vector<Rectangle>& rectangles) {
    call(*data_, "fzn_diffn",
         {column_of(rectangles, &Rectangle::x), column_of(rectangles, &Rectangle::y),
          column_of(rectangles, &Rectangle::width), column_of(rectangles, &Rectangle::height)});
}

void Model::add_cumulative(const std::vector<Task>& tasks, const std::vector<Term>& demands, Term capacity) {
    call(*data_, "fzn_cumulative",
         {column_of(tasks, &Task::start), column_of(tasks, &Task::duration), inner_terms(demands),
          inner_term(capacity)});
}

void Model::add_bin_packing(const std::vector<Term>& bins, const std::vector<std::int64_t>& weights,
                            const std::vector<Term>& loads) {
    call(*data_, "puzzlesat_bin_loads", {inner_terms(bins), weights, inner_terms(loads), first_index});
}

void Model::add_lex_less(const std::vector<Term>& first, const std::vector<Term>& second, bool or_equal) {
    call(*data_, or_equal ? "fzn_lex_lesseq_int" : "fzn_lex_less_int",
         {inner_terms(first), inner_terms(second)});
}

void Model::add_value_precedence(const std::vector<Term>& terms, const std::vector<std::int64_t>& chain) {
    call(*data_, "puzzlesat_value_precede_chain", {inner_terms(terms), chain});
}

/// The builtin counts states and letters from 1, and has a move for each pair.
void Model::add_regular(const std::vector<Term>& word, const Automaton& automaton) {
    constexpr Value most_pairs = 10'000'000;
    std::map<int, Value> states{{automaton.start, 1}};
    Value lowest = automaton.moves.empty() ? 1 : automaton.moves.front().letter;
    Value letters = 1;
    for (const Automaton::Move& move : automaton.moves) {
        for (const int state : {move.from, move.to}) states.try_emplace(state, std::ssize(states) + 1);
        lowest = std::min<Value>(lowest, move.letter);
    }
    for (const Automaton::Move& move : automaton.moves) letters = std::max(letters, move.letter - lowest + 1);
    if (letters * std::ssize(states) > most_pairs || magnitude(lowest) > Domains::largest_narrow / 2)
        throw Error(
            "an automaton's letters must stay below 2^27, and their range times its states below 10 million");

    std::vector<Value> next(letters * states.size());
    for (const auto [from, letter, to] : automaton.moves) {
        Value& target = next[(states.at(from) - 1) * letters + letter - lowest];
        if (target != 0 && target != states.at(to))
            throw Error(
                fmt::format("the automaton has two moves from state {} on the letter {}", from, letter));
        target = states.at(to);
    }
    std::vector<Value> accepting;
    for (const int state : automaton.accepting) {
        if (states.contains(state)) accepting.push_back(states.at(state));
    }
    for (const Term x : word) std::ignore = bounds(x);
    std::vector<model::Term> shifted = inner_terms(word);
    for (model::Term& x : shifted) x.offset += static_cast<int>(1 - lowest);
    call(*data_, "puzzlesat_regular", {shifted, letters, next, Value{1}, IntegerSet(accepting)});
}

}  // namespace puzzlesat::api
