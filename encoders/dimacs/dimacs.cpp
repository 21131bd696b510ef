#include "encoders/dimacs/dimacs.hpp"

#include <algorithm>
#include <array>
#include <utility>
#include <vector>

#include <fmt/format.h>

#include "base/text.hpp"

namespace puzzlesat::encoders {

namespace {

/// The first words of lines that other dialects add to DIMACS, and those after their `p`.
constexpr auto other_lines = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"h", "the hard clauses of WCNF as the kind cnf"},
    {"w", "weights of literals"},
    {"x", "XOR lines here"},
    {"a", "the quantifiers of QDIMACS"},
    {"e", "the quantifiers of QDIMACS"},
    {"r", "random quantifiers"},
    {"d", "the dependencies of DQDIMACS"},
    {"k", "cardinality lines"},
    {"b", "cardinality lines"},
    {"vp", "'vp' lines; write 'c p show'"},
});
constexpr auto other_headers = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"wcnf", "WCNF as the kind cnf"},
    {"inccnf", "iCNF, with its cubes"},
    {"knf", "KNF, with its cardinality lines"},
    {"cnf+", "CNF+, with its cardinality lines"},
    {"gcnf", "GCNF, with its groups of clauses"},
    {"dnf", "DNF"},
    {"pcnf", "'p pcnf'; write 'p cnf' and 'c p show'"},
});

void refuse_other_dialects(std::span<const std::string_view> words, const LineReader& input) {
    if (is_digit(words[0].front()) || words[0].front() == '-') return;
    const bool is_header = words[0] == "p" && words.size() > 1;
    const std::string_view key = is_header ? words[1] : trim(words[0], "-0123456789");
    for (const auto& [word, what] : is_header ? std::span(other_headers.data(), other_headers.size())
                                              : std::span(other_lines.data(), other_lines.size())) {
        if (word == key) throw InputError(input.here(), fmt::format("this version does not read {}", what));
    }
}

/// SATLIB's files have a `0` below their `%`.
void refuse_more_after_end(LineReader& input) {
    while (const auto line = input.next()) {
        const std::string_view text = trim(*line, " \t\x1a");
        if (!text.empty() && text != "0" && !text.starts_with('%'))
            throw InputError(input.here(), "the line '%' above has ended the formula, but this follows: " +
                                               in_quotes(text));
    }
}

std::vector<Lit> xor_literals(std::vector<std::string_view> words, int variables, const LineReader& input) {
    words[0].remove_prefix(1);
    std::vector<Lit> literals;
    for (const std::string_view word : words) {
        if (!word.empty()) literals.emplace_back(read_dimacs_literal(word, variables, input));
    }
    if (literals.empty() || std::ranges::find(literals, Lit(0)) != literals.end() - 1)
        throw InputError(input.here(), "an XOR line must have a 0 at its end, and nowhere else");
    literals.pop_back();
    return literals;
}

FormulaSize size_in(const std::vector<std::string_view>& words, std::string_view first,
                    std::string_view second, const LineReader& input) {
    if (words.size() == 4 && words[0] == first && words[1] == second) {
        const auto variables = parse_integer(words[2]);
        const auto clauses = parse_integer<std::uint64_t>(words[3]);
        if (variables > FormulaSize::most_variables || clauses > std::uint64_t{FormulaSize::most_clauses})
            throw InputError(input.here(), "a formula has at most a billion variables and a billion clauses");
        if (clauses && variables >= 0) return {*variables, *clauses};
    }
    throw InputError(input.here(), fmt::format("expected '{} {} VARIABLES CLAUSES'", first, second));
}

}  // namespace

std::vector<std::string_view> next_dimacs_words(LineReader& input, const DimacsComments& note,
                                                std::string_view end) {
    while (const auto line = input.next()) {
        std::vector<std::string_view> words = split_words(*line);
        if (words.empty()) continue;
        if (words.front() == end) {
            if (end == "%") refuse_more_after_end(input);
            break;
        }
        const auto comment =
            to_upper(words.front().front()) == 'C' ? words.begin() : std::ranges::find(words, "c");
        if (note && comment != words.end()) note({comment, words.end()});
        words.erase(comment, words.end());
        if (words.empty()) continue;
        return words;
    }
    return {};
}

FormulaSize read_dimacs_header(LineReader& input, const DimacsComments& note) {
    std::vector<std::string_view> words = next_dimacs_words(input, note);
    if (words.size() > 1 && words[1] == "xnf") words[1] = "cnf";
    if (!words.empty()) refuse_other_dialects(words, input);
    return size_in(words, "p", "cnf", input);
}

std::optional<FormulaSize> read_icnf_header(LineReader& input) {
    const std::optional<std::string_view> line = input.next();
    if (line && trim(*line) == "p inccnf")
        return size_in(split_words(input.next().value_or("")), "c", "size", input);
    if (line) input.put_back();
    return std::nullopt;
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

void read_dimacs_clauses(LineReader& input, FormulaSize size, const DimacsLiterals& take,
                         const DimacsComments& note, std::string_view end, const DimacsLiterals& take_xor) {
    std::uint64_t count = 0;
    std::uint64_t xor_count = 0;
    std::vector<Lit> clause;
    for (auto words = next_dimacs_words(input, note, end); !words.empty();
         words = next_dimacs_words(input, note, end)) {
        if (take_xor && to_upper(words[0].front()) == 'X') {
            if (!clause.empty())
                throw InputError(input.here(), "the clause above this XOR line does not end in 0");
            take_xor(xor_literals(words, size.variables, input));
            ++xor_count;
            continue;
        }
        refuse_other_dialects(words, input);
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
    if (count != size.clauses && count + xor_count != size.clauses) {
        throw InputError(input.here(), fmt::format("the header promises {} but the file holds {}",
                                                   counted(size.clauses, "clause"), count + xor_count));
    }
}

DimacsWriter::DimacsWriter(TextSink& out, FormulaSize size, Dialect dialect) : out_(out) {
    out_.write(fmt::format("{} {} {}\n", dialect == Dialect::cnf ? "p cnf" : "p inccnf\nc size",
                           size.variables, size.clauses));
}

void DimacsWriter::add_clause(std::span<const Lit> clause) {
    line_.clear();
    for (const Lit lit : clause) {
        const fmt::format_int digits(lit.dimacs());
        line_.append(digits.data(), digits.size()) += ' ';
    }
    out_.write(line_ += "0\n");
}

void DimacsWriter::add_cube(std::span<const Lit> cube) {
    out_.write("a ");
    add_clause(cube);
}

}  // namespace puzzlesat::encoders
