#include "encoders/dimacs/solver_answer.hpp"

#include <array>
#include <optional>
#include <span>

#include <fmt/format.h>

#include "base/choices.hpp"
#include "base/text.hpp"
#include "encoders/dimacs/dimacs.hpp"

namespace puzzlesat::encoders {

namespace {

constexpr std::array<Choice<Verdict>, 7> verdict_words{{
    {Verdict::solved, "SATISFIABLE"},
    {Verdict::solved, "SAT"},
    {Verdict::unsatisfiable, "UNSATISFIABLE"},
    {Verdict::unsatisfiable, "UNSAT"},
    {Verdict::unknown, "UNKNOWN"},
    {Verdict::unknown, "INDETERMINATE"},
    {Verdict::unknown, "INDET"},
}};

class AnswerReader {
public:
    AnswerReader(LineReader& input, int variables) : input_(input), variables_(variables) {}

    SolverAnswer read() {
        while (const auto line = input_.next()) {
            const std::vector<std::string_view> words = split_words(*line);
            if (!words.empty()) read_line(words);
        }
        if (!verdict_ && gave_up_) verdict_ = Verdict::unknown;
        if (!verdict_) {
            throw InputError(
                input_.at(0),
                "no verdict: expected a SAT solver's 's SATISFIABLE' line or MiniSat's result file");
        }
        if (*verdict_ == Verdict::solved && !ended_) {
            throw InputError(input_.here(), assigned_.empty()
                                                ? "satisfiable, but no model follows; for MiniSat, give the "
                                                  "file that 'minisat CNF RESULT' writes"
                                                : "the model is cut off: it does not end in 0");
        }
        answer_.verdict = *verdict_;
        return answer_;
    }

private:
    /// Lines that are neither a verdict nor literals are a solver's log.
    void read_line(std::span<const std::string_view> words) {
        const bool is_status = words.size() == 1 || (words.size() == 2 && words[0] == "s");
        gave_up_ = gave_up_ ||
                   (words.size() == 2 && words[0] == "c" && words[1] == "UNKNOWN");  // As CaDiCaL puts it.
        if (const auto said = is_status ? value_named(verdict_words, words.back()) : std::nullopt) {
            if (verdict_ && verdict_ != said) {
                throw InputError(input_.here(), "a second verdict contradicts the first");
            }
            verdict_ = said;
        } else if (words.size() == 7 && words[0] == "c" && words[2] == "'p" && words[3] == "cnf") {
            const auto variables = parse_integer(words[4]);
            const auto clauses = parse_integer<std::uint64_t>(trim(words[5], "'"));
            if (variables && clauses) answer_.formula = {*variables, *clauses};
        } else if (words[0] == "v") {
            read_literals(words.subspan(1));
        } else if (verdict_ == Verdict::solved && !ended_ && parse_integer<long long>(words[0])) {
            read_literals(words);
        }
    }

    void read_literals(std::span<const std::string_view> words) {
        for (const std::string_view word : words) {
            if (ended_) throw InputError(input_.here(), "a second model; decode takes one at a time");
            const Lit lit(read_dimacs_literal(word, variables_, input_));
            ended_ = lit.dimacs() == 0;
            if (!ended_) assign(lit);
        }
    }

    void assign(Lit lit) {
        if (lit.variable() >= std::ssize(assigned_)) {
            assigned_.resize(lit.variable() + 1);
            answer_.values.resize(lit.variable() + 1);
        }
        if (assigned_[lit.variable()] && !answer_.is_true(lit)) {
            throw InputError(input_.here(),
                             fmt::format("variable {} is both true and false", lit.variable()));
        }
        assigned_[lit.variable()] = true;
        answer_.values[lit.variable()] = lit.is_positive();
    }

    LineReader& input_;
    int variables_;
    std::optional<Verdict> verdict_;
    SolverAnswer answer_;
    std::vector<bool> assigned_;
    bool ended_ = false;
    bool gave_up_ = false;
};

}  // namespace

SolverAnswer read_solver_answer(LineReader& input, int variables) {
    return AnswerReader(input, variables).read();
}

}  // namespace puzzlesat::encoders
