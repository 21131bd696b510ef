#include "workflows/exported_formula.hpp"

#include <fmt/format.h>

#include "encoders/dimacs/dimacs_writer.hpp"
#include "support/text.hpp"
#include "workflows/cnf_comments.hpp"

namespace puzzlesat {

ExportedFormula::ExportedFormula(const Job& job, const Entry& entry, const Model& model,
                                 const Deadline& deadline)
    : job_(job), entry_(entry), model_(model), domains_(presolve(model, job.config.presolve, deadline)) {
    if (domains_)
        counter_.emplace(model, *domains_, job.config.encoding, job.config.repeats(), watcher_, deadline);
}

void ExportedFormula::write(TextSink& out, const Deadline& deadline, std::size_t excluded) {
    write_cnf_comments(out, job_, entry_, counter_ ? &counter_->store() : nullptr);
    if (excluded > 0)
        out.write(fmt::format("c excludes {}, by the last clauses\n", counted(excluded, "solution")));
    DimacsWriter writer(out, size());
    if (!domains_) return writer.add_clause({});
    const ModelEncoder written(model_, *domains_, job_.config.encoding, job_.config.repeats(), writer,
                               deadline);
    if (written.size() != size()) throw InternalError("the formula changed between counting and writing");
}

}  // namespace puzzlesat
