#include <fmt/format.h>

#include "encoders/dimacs/dimacs_writer.hpp"
#include "support/text.hpp"
#include "workflows/batch.hpp"
#include "workflows/cnf_comments.hpp"
#include "workflows/commands.hpp"

namespace puzzlesat {

namespace {

void write_refutation(const Job& job, const Entry& entry, Reporter& reporter) {
    const std::string reason = entry.puzzle->contradiction().value_or("presolve finds no solution");
    reporter.tell("note",
                  reason + ", so the formula is the empty clause; --presolve none keeps the whole problem");
    reporter.write_document([&](TextSink& out) {
        write_cnf_comments(out, job, entry, nullptr);
        DimacsWriter(out, {0, 1}).add_clause({});
    });
}

ExitCode encode_one(const Job& job, const Entry& entry, Reporter& reporter) {
    const Deadline deadline = job.start_clock();
    const Config& config = job.config;
    const Model model = entry.puzzle->model(Use::encode);
    const std::optional<Domains> domains = presolve(model, config.presolve, deadline);
    if (!domains) {
        write_refutation(job, entry, reporter);
        return ExitCode::success;
    }

    // DIMACS wants its size first. Encoding twice is the price of holding no copy of the formula.
    NullSink nowhere;
    ModelEncoder counter(model, *domains, config.encoding, config.repeats(), nowhere, deadline);
    const FormulaSize size = counter.size();
    if (size.variables == 0) {
        reporter.tell(
            "note",
            "presolve solves this puzzle, so the formula is empty; --presolve none keeps the whole problem");
    }
    if (job.stats) {
        reporter.tell("stats", fmt::format("{}, {}", counted(size.variables, "variable"),
                                           counted(size.clauses, "clause")));
    }

    // A file appears whole or not at all. A pipe cannot be taken back, so no time limit cuts it short.
    const Deadline writing = job.output_path.empty() ? Deadline(std::nullopt, job.cancel) : deadline;
    reporter.write_document([&](TextSink& out) {
        write_cnf_comments(out, job, entry, &counter.store());
        DimacsWriter writer(out, size);
        const ModelEncoder written(model, *domains, config.encoding, config.repeats(), writer, writing);
        if (written.size() != size) throw InternalError("the formula changed between counting and writing");
    });
    return ExitCode::success;
}

}  // namespace

ExitCode encode_puzzles(const Job& job) {
    const auto encode = [&](const Entry& entry, Reporter& reporter) {
        return encode_one(job, entry, reporter);
    };
    return run_batch(job, {encode, {}, ".cnf"});
}

}  // namespace puzzlesat
