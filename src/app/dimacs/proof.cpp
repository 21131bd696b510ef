#include "app/dimacs/proof.hpp"

#include <fmt/format.h>

#include "operations/dimacs/exported_formula.hpp"
#include "solve/run.hpp"

namespace puzzlesat::app {

namespace {

/// The files appear only if there is something to prove.
Record search_and_write(Job job, const Entry& entry, const Model& model, std::size_t excluded,
                        const Record::Proof& paths, const Resources& resources) {
    job.refuse_overwriting(paths.formula_path, "--proof");
    OutputFile proof_file(paths.path);
    OutputFile formula_file(paths.formula_path);
    ExportedFormula formula(job, entry, model, resources);
    // CaDiCaL writes no last step for an empty clause that it was given, and some checkers want one.
    const std::optional<std::uint64_t> empty = formula.empty_clause();
    if (!empty)
        job.plan.config.evidence = {proof_file.stream(), job.options.proof.format, formula.size(),
                                    job.options.proof.certifies};
    Record record = run(job.plan, *entry.puzzle, resources, {.model = &model});
    if (record.status != Status::unsatisfiable) return record;

    if (empty && job.options.proof.format == ProofFormat::lrat) {
        proof_file.write(fmt::format("{} 0 {} 0\n", formula.size().clauses + 1, *empty));
    } else if (empty) {
        proof_file.write("0\n");
    }
    proof_file.flush();
    if (excluded > 0)
        formula.add_comment(fmt::format("excludes {}, by the last clauses", counted(excluded, "solution")));
    formula.write(formula_file, Deadline(std::nullopt, job.cancel));
    formula_file.commit();
    proof_file.commit();
    return record;
}

}  // namespace

Record search_with_proof(const Job& job, const Entry& entry, std::span<const Assignment> known,
                         Reporter& reporter, const Resources& resources) {
    const Puzzle& puzzle = *entry.puzzle;
    Model model = puzzle.model({Use::encode, resources.deadline});
    for (const Assignment& solution : known) model.add({differing_from(solution, counted_variables(puzzle))});

    Job plain = job;
    plain.plan = job.plan.for_proof();
    plain.plan.config.evidence.is_checked = job.options.proof.certifies;
    Record::Proof proof{{}, {}, job.options.proof.certifies};
    if (!job.options.proof.path.empty())
        proof = {reporter.proof_path(), reporter.proof_path() + ".cnf", job.options.proof.certifies};
    Record record = proof.path.empty()
                        ? run(plain.plan, puzzle, resources, {.model = &model})
                        : search_and_write(plain, entry, model, known.size(), proof, resources);
    if (record.status != Status::unsatisfiable) return record;

    record.proof = proof;
    if (job.format == OutputFormat::json) return record;
    if (proof.is_certified) reporter.tell("note", "CaDiCaL's checker has verified the refutation");
    if (!proof.path.empty())
        reporter.tell("note", fmt::format("{} refutes the formula in {}", proof.path, proof.formula_path));
    return record;
}

}  // namespace puzzlesat::app
