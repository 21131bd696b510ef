// Another SAT solver, as a program that reads DIMACS.

#include <algorithm>

#include <fmt/format.h>

#include "base/text.hpp"
#include "encoders/dimacs/dimacs.hpp"
#include "encoders/dimacs/solver_answer.hpp"
#include "encoders/model_encoder.hpp"
#include "encoders/size_check.hpp"
#include "engines/loaders.hpp"
#include "engines/sat/cadical_solver.hpp"
#include "platform/limits.hpp"
#include "platform/output_file.hpp"
#include "platform/outside_program.hpp"
#include "platform/process.hpp"

namespace puzzlesat::engines {

namespace {

class ClauseStore final : public ClauseSink {
public:
    void add_clause(std::span<const Lit> clause) override {
        if (!claim_.grow(clause.size_bytes() + sizeof(std::size_t))) throw Stopped("out of memory");
        literals_.insert(literals_.end(), clause.begin(), clause.end());
        starts_.push_back(literals_.size());
    }

    [[nodiscard]] std::size_t size() const { return starts_.size() - 1; }
    [[nodiscard]] std::span<const Lit> operator[](std::size_t index) const {
        return std::span(literals_).subspan(starts_[index], starts_[index + 1] - starts_[index]);
    }

private:
    std::vector<Lit> literals_;
    std::vector<std::size_t> starts_{0};
    MemoryClaim claim_;
};

/// The files go where the command has `{cnf}` and `{result}`, or else at its end. MiniSat and its kin give
/// their model only in a second file.
std::vector<std::string> solver_command(std::string_view text, const std::filesystem::path& folder) {
    std::vector<std::string> words = split_command(text);
    const std::string program = lower_case(std::filesystem::path(words.front()).filename().native());
    if (std::ranges::count(words, "{cnf}") == 0) words.emplace_back("{cnf}");
    if (std::ranges::count(words, "{result}") == 0 &&
        (program.starts_with("minisat") || program.starts_with("glucose")))
        words.emplace_back("{result}");
    for (std::string& word : words) {
        if (word == "{cnf}" || word == "{result}")
            word = folder / (word == "{cnf}" ? "formula.cnf" : "result");
    }
    return words;
}

/// From the last line of its statistics that starts with that word.
std::optional<std::uint64_t> conflicts_in(std::string_view log) {
    std::optional<std::uint64_t> count;
    for (const std::string_view line : split_words(log, "\n")) {
        const std::vector<std::string_view> words =
            split_words(line.substr(line.starts_with("c ") ? 2 : 0, 80), " \t:");
        if (words.size() > 1 && words[0] == "conflicts") count = parse_integer<std::uint64_t>(words[1]);
    }
    return count;
}

/// It keeps nothing from one question to the next, so each is a whole run of the program.
class OutsideEngine final : public Engine {
public:
    OutsideEngine(const Model& model, Domains domains, const Config& config, const Resources& resources)
        : domains_(std::move(domains)),
          command_(config.outside_solver),
          doubts_refutations_(config.doubts_refutations),
          encoder_(model, domains_, config.encoding, config.repeats(), clauses_, resources.deadline) {
        counters_.variables = encoder_.size().variables;
        counters_.clauses = encoder_.size().clauses;
    }

    Verdict solve(std::span<const Condition> assumptions, const Budget& budget) override {
        assumptions_ = std::vector(assumptions.begin(), assumptions.end());
        units_.clear();
        for (const Condition& assumption : assumptions_) {
            const Lit lit = encoder_.store().literal(assumption);
            if (lit.is_false()) return Verdict::unsatisfiable;
            if (!lit.is_true()) units_.push_back(lit);
        }
        try {
            const SolverAnswer answer = ask(budget.deadline);
            if (answer.verdict == Verdict::solved) take_model(answer);
            if (answer.verdict == Verdict::unsatisfiable && doubts_refutations_)
                look_for_a_model(budget.deadline);
            if (answer.verdict == Verdict::unknown) stop_reason_ = in_quotes(command_) + " gave up";
            return answer.verdict;
        } catch (const Stopped& stop) {
            stop_reason_ = stop.what();
            return Verdict::unknown;
        }
    }

    [[nodiscard]] const Assignment& solution() const override { return solution_; }
    [[nodiscard]] const std::vector<Condition>& failed_assumptions() const override { return assumptions_; }
    void add_clause(const Clause& clause) override { encoder_.add(clause); }
    void hint(Var /*x*/, Value /*value*/) override {}
    Enumeration enumerate(std::span<const Var> vars, const Budget& budget,
                          const SolutionVisitor& visit) override {
        return enumerate_by_clauses(*this, vars, budget, visit);
    }
    [[nodiscard]] Counters counters() const override { return counters_; }
    [[nodiscard]] std::string stop_reason() const override { return stop_reason_; }

private:
    template <class Visit>
    void for_each_clause(const Deadline& deadline, Visit visit) const {
        DeadlinePacer pacer(deadline);
        for (std::size_t index = 0; index < clauses_.size(); ++index, pacer.tick()) visit(clauses_[index]);
        for (const Lit& unit : units_) visit(std::span(&unit, 1));
    }

    SolverAnswer ask(const Deadline& deadline) {
        const TemporaryDirectory directory;
        OutputFile formula(directory.folder() / "formula.cnf");
        DimacsWriter writer(formula, {encoder_.size().variables, clauses_.size() + units_.size()});
        for_each_clause(deadline, [&](std::span<const Lit> clause) { writer.add_clause(clause); });
        formula.commit();
        const int code = run_outside_program(solver_command(command_, directory.folder()),
                                             directory.folder() / "log", deadline);

        const std::string log = directory.read("log");
        if (const auto conflicts = conflicts_in(log))
            counters_.conflicts = counters_.conflicts.value_or(0) + *conflicts;
        const std::string result = directory.read("result");
        try {
            return read_solver_answer(
                *LineReader::from_text(result.empty() ? log : result, {"its output", 1}),
                encoder_.size().variables);
        } catch (const InputError& error) {
            const std::vector<std::string_view> lines = split_words(log, "\n");
            throw Refusal(fmt::format("{} ended with code {} and {}", in_quotes(command_), code,
                                      lines.empty() && result.empty()
                                          ? "printed nothing"
                                          : fmt::format("no answer ({}); its last line is {}", error.what(),
                                                        in_quotes(lines.empty() ? "" : lines.back()))));
        }
    }

    void take_model(const SolverAnswer& answer) {
        for_each_clause({}, [&](std::span<const Lit> clause) {
            if (std::ranges::none_of(clause, [&](Lit lit) { return answer.is_true(lit); }))
                throw InternalError(in_quotes(command_) + " gave a model that leaves a clause false");
        });
        solution_ = encoder_.store().decode([&](int variable) { return answer.is_true(Lit(variable)); });
    }

    /// A refutation comes without a proof, so it can only be put to a brief search of our own.
    void look_for_a_model(const Deadline& deadline) const {
        constexpr int most_conflicts = 10'000;
        CadicalSolver solver(SatTuning::stock, 0);
        for_each_clause(deadline, [&](std::span<const Lit> clause) { solver.add_clause(clause); });
        if (solver.solve({}, deadline, most_conflicts) == Verdict::solved)
            throw InternalError(in_quotes(command_) + " says that there is no model, but CaDiCaL finds one");
    }

    Domains domains_;
    std::string_view command_;
    bool doubts_refutations_;
    ClauseStore clauses_;
    ModelEncoder encoder_;
    std::vector<Condition> assumptions_;
    std::vector<Lit> units_;
    Counters counters_;
    Assignment solution_;
    std::string stop_reason_;
};

}  // namespace

std::unique_ptr<Engine> load_outside_engine(const Model& model, Domains domains, const Config& config,
                                            const Resources& resources) {
    refuse_oversized_file(model, domains, config.encoding);
    return std::make_unique<OutsideEngine>(model, std::move(domains), config, resources);
}

}  // namespace puzzlesat::engines
