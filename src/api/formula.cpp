#include "puzzlesat/formula.hpp"

#include <fmt/format.h>

#include "api/bridge.hpp"
#include "operations/dimacs/decoding.hpp"
#include "operations/dimacs/exported_formula.hpp"

namespace puzzlesat::api {

namespace {

/// Throws UserError at a clause that the assignment falsifies.
struct ModelChecker final : ClauseSink {
    void add_clause(std::span<const Lit> clause) override {
        ++seen;
        if (std::ranges::none_of(clause,
                                 [&](Lit lit) { return is_true[lit.variable()] == lit.is_positive(); }))
            throw UserError(fmt::format("this is no model of the formula: it falsifies clause {}", seen));
    }

    std::vector<bool> is_true;
    std::uint64_t seen = 0;
};

}  // namespace

struct FormulaData {
    FormulaData(Puzzle its_puzzle, const Options& options, bool breaks_symmetry)
        : puzzle(std::move(its_puzzle)),
          request(PuzzleData::of(puzzle), options),
          resources(request.fresh_resources()),
          model(
              model_to_export(request, PuzzleData::of(puzzle).puzzle(), breaks_symmetry, resources.deadline)),
          formula(request, PuzzleData::of(puzzle).entry, model, resources) {
        if (breaks_symmetry) formula.note_broken_symmetry();
        request.cancel = nullptr;  // The flag need not outlive the constructor.
    }

    Puzzle puzzle;
    PlannedRequest request;
    Resources resources;
    model::Model model;
    ExportedFormula formula;
};

Formula::Formula(const Puzzle& puzzle, const Options& options, bool break_symmetry)
    : data_(with_public_errors(
          [&] { return std::make_shared<FormulaData>(puzzle, options, break_symmetry); })) {}

int Formula::variable_count() const {
    return data_->formula.size().variables;
}

std::uint64_t Formula::clause_count() const {
    return data_->formula.size().clauses;
}

Clauses Formula::clauses(const std::atomic<bool>* cancel) const {
    ClauseCollector collector;
    with_public_errors([&] { data_->formula.encode_into(collector, {std::nullopt, cancel}); });
    return std::move(collector.clauses);
}

void Formula::write(std::ostream& out, const std::atomic<bool>* cancel) const {
    StreamSink text(out);
    with_public_errors([&] { data_->formula.write(text, {std::nullopt, cancel}); });
}

Solution Formula::decode(const std::vector<int>& literals, const std::atomic<bool>* cancel) const {
    ModelChecker checker;
    checker.is_true.resize(variable_count() + 1);
    for (const int literal : literals) {
        if (literal == 0 || magnitude(literal) > variable_count())
            throw Error(fmt::format("{} is no literal of a formula of {}", literal,
                                    counted(variable_count(), "variable")));
        if (literal > 0) checker.is_true[literal] = true;
    }
    for (const int literal : literals) {
        if (literal < 0 && checker.is_true[-literal])
            throw Error(fmt::format("{} is both true and false", -literal));
    }
    return with_public_errors([&] {
        data_->formula.encode_into(checker, {std::nullopt, cancel});
        Assignment values =
            data_->formula.decode([&](int variable) -> bool { return checker.is_true[variable]; });
        return public_solution(checked_solution(PuzzleData::of(data_->puzzle).puzzle(), std::move(values)));
    });
}

Decoded decode(std::string cnf, std::string answer, const Options& options) {
    return with_public_errors([&] {
        const auto lines = LineReader::from_text(std::move(cnf), {"<cnf>", 1});
        lines->set_deadline({std::nullopt, options.cancel});
        CnfComments comments = read_cnf_comments(*lines);
        const PlannedRequest request(*comments.kind, {}, options);
        const CheckedAnswer checked = read_checked_answer(
            *lines, comments, *LineReader::from_text(std::move(answer), {"<answer>", 1}), request);
        Result result = public_result(decoded(comments.entry, comments.variables, checked));
        result.is_complete = checked.is_confirmed;
        return Decoded{std::move(result),
                       PuzzleData::wrap(*comments.kind, comments.settings, std::move(comments.entry))};
    });
}

}  // namespace puzzlesat::api
