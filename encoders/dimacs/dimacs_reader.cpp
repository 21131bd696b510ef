#include "encoders/dimacs/dimacs_reader.hpp"

#include <vector>

#include <fmt/format.h>

#include "support/text.hpp"

namespace puzzlesat {

namespace {

/// The words of the next line that is neither blank nor a comment; none at the end.
std::vector<std::string_view> next_words(LineReader& input, const DimacsComments& note) {
    while (const auto line = input.next()) {
        std::vector<std::string_view> words = split_words(*line);
        if (words.empty()) continue;
        if (words.front() == "%") break;
        if (!words.front().starts_with('c')) return words;
        if (note) note(words);
    }
    return {};
}

}  // namespace

FormulaSize read_dimacs_header(LineReader& input, const DimacsComments& note) {
    const std::vector<std::string_view> words = next_words(input, note);
    if (words.size() == 4 && words[0] == "p" && words[1] == "cnf") {
        const auto variables = parse_integer(words[2]);
        const auto clauses = parse_integer<std::uint64_t>(words[3]);
        if (variables && clauses && *variables >= 0 && !Lit(*variables).is_constant()) {
            return {*variables, *clauses};
        }
    }
    throw InputError(input.here(), "expected 'p cnf VARIABLES CLAUSES'");
}

int read_dimacs_literal(std::string_view word, int variables, const LineReader& input) {
    const auto literal = parse_integer(word);
    if (!literal) throw InputError(input.here(), in_quotes(word) + " is not a literal");
    if (*literal < -variables || *literal > variables) {
        throw InputError(input.here(), fmt::format("literal {} is not in the formula, which has {}", *literal,
                                                   counted(variables, "variable")));
    }
    return *literal;
}

void read_dimacs_clauses(LineReader& input, FormulaSize size,
                         const std::function<void(std::span<const Lit>)>& take, const DimacsComments& note) {
    std::uint64_t count = 0;
    std::vector<Lit> clause;
    for (auto words = next_words(input, note); !words.empty(); words = next_words(input, note)) {
        for (const std::string_view word : words) {
            if (const int literal = read_dimacs_literal(word, size.variables, input); literal != 0) {
                clause.emplace_back(literal);
                continue;
            }
            take(clause);
            clause.clear();
            ++count;
        }
    }
    if (!clause.empty()) throw InputError(input.here(), "the last clause does not end in 0");
    if (count != size.clauses) {
        throw InputError(input.here(), fmt::format("the header promises {} but the file holds {}",
                                                   counted(size.clauses, "clause"), count));
    }
}

}  // namespace puzzlesat
