#include "operations/dimacs/exported_formula.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "encoders/dimacs/cube_splitter.hpp"
#include "encoders/dimacs/dimacs.hpp"
#include "encoders/size_check.hpp"
#include "operations/dimacs/annotator.hpp"
#include "operations/dimacs/cnf_comments.hpp"
#include "platform/executor.hpp"

namespace puzzlesat::operations {

Model model_to_export(const Request& request, const Puzzle& puzzle, bool breaks_symmetry,
                      const Deadline& deadline) {
    std::ignore = request.plan.written_encoding();
    Model model = puzzle.model({Use::encode, deadline});
    if (!breaks_symmetry) return model;
    const auto* symmetric = puzzle.as<HasSymmetries>();
    if (symmetric == nullptr)
        throw Refusal(fmt::format("--break-symmetry knows no symmetry of the kind {}", request.kind->name));
    symmetric->break_symmetry(model, deadline);
    return model;
}

ExportedFormula::ExportedFormula(const Request& request, const Entry& entry, const Model& model,
                                 const Resources& resources)
    : request_(request),
      entry_(entry),
      model_(model),
      domains_(presolve(model, request.plan.config.presolve, resources)) {
    if (!domains_) return;
    refuse_oversized_file(model, *domains_, request.plan.config.encoding);
    counter_.emplace(model, *domains_, request.plan.config.encoding, request.plan.config.repeats(), watcher_,
                     resources.deadline);
}

void ExportedFormula::write(TextSink& out, const Deadline& deadline) {
    write_cnf_comments(out, request_, entry_, counter_ ? &counter_->store() : nullptr);
    out.write(comments_);
    DimacsWriter writer(out, size());
    write_clauses(writer, out, deadline);
}

std::uint64_t ExportedFormula::write_with_cubes(TextSink& out, int depth, const Resources& resources) {
    const DeferredDelete splitter(std::make_shared<CubeSplitter>(size().variables), resources);
    encode_into(*splitter, resources.deadline);
    std::vector<std::vector<Lit>> cubes;
    splitter->split(depth, resources.deadline,
                    [&](std::span<const Lit> cube) { cubes.emplace_back(cube.begin(), cube.end()); });

    write_cnf_comments(out, request_, entry_, counter_ ? &counter_->store() : nullptr);
    out.write(comments_);
    DimacsWriter writer(out, size(), DimacsWriter::Dialect::icnf);
    write_clauses(writer, out, Deadline(std::nullopt, request_.cancel));
    for (const std::vector<Lit>& cube : cubes) writer.add_cube(cube);
    return cubes.size();
}

void ExportedFormula::write_clauses(DimacsWriter& writer, TextSink& out, const Deadline& deadline) const {
    if (!is_annotated_ || !domains_) return encode_into(writer, deadline);
    Annotator annotator(writer, out, *domains_, wording_for(request_.kind->format, *entry_.puzzle));
    encode_into(annotator, deadline);
    annotator.flush();
}

void ExportedFormula::encode_into(ClauseSink& sink, const Deadline& deadline) const {
    if (!domains_) return sink.add_clause({});
    const ModelEncoder written(model_, *domains_, request_.plan.config.encoding,
                               request_.plan.config.repeats(), sink, deadline);
    if (written.size() != size()) throw InternalError("the formula changed between counting and writing");
}

}  // namespace puzzlesat::operations
