#pragma once

#include <optional>
#include <string>

#include <fmt/format.h>

#include "base/text.hpp"
#include "encoders/dimacs/dimacs.hpp"
#include "encoders/model_encoder.hpp"
#include "operations/request.hpp"

namespace puzzlesat::operations {

/// Throws Refusal and Stopped.
Model model_to_export(const Request& request, const Puzzle& puzzle, bool breaks_symmetry,
                      const Deadline& deadline);

/// A model as DIMACS with its puzzle and variable map. DIMACS wants its size first, so the model is encoded
/// twice, which is the price of holding no copy of the formula.
class ExportedFormula {
public:
    /// By the request's presolve and encoding. All three must outlive it. Throws Stopped and Refusal.
    ExportedFormula(const Request& request, const Entry& entry, const Model& model,
                    const Resources& resources);

    /// If so, the formula is the empty clause.
    [[nodiscard]] bool is_refuted_by_presolve() const { return !domains_; }
    [[nodiscard]] FormulaSize size() const { return counter_ ? counter_->size() : FormulaSize{0, 1}; }

    /// The number of its first empty clause, counted from 1.
    [[nodiscard]] std::optional<std::uint64_t> empty_clause() const {
        return domains_ ? watcher_.first_empty : 1;
    }

    /// It will stand above the `p` line.
    void add_comment(std::string_view text) { comments_ += fmt::format("c {}\n", text); }

    void note_broken_symmetry() {
        add_comment("symmetry is broken, so the models are only some of the solutions");
    }

    /// Comments among the clauses will say what they mean.
    void annotate() { is_annotated_ = true; }

    /// Throws Stopped.
    void write(TextSink& out, const Deadline& deadline);

    /// As iCNF, with cubes of at most so many literals. Returns their number. Throws Stopped.
    std::uint64_t write_with_cubes(TextSink& out, int depth, const Resources& resources);

    /// The bare clauses. Throws Stopped.
    void encode_into(ClauseSink& sink, const Deadline& deadline) const;

    /// What a model of the formula stands for.
    [[nodiscard]] Assignment decode(const std::function<bool(int variable)>& is_true) {
        return counter_.value().store().decode(is_true);
    }

private:
    void write_clauses(DimacsWriter& writer, TextSink& out, const Deadline& deadline) const;

    struct EmptyClauseWatcher final : ClauseSink {
        void add_clause(std::span<const Lit> clause) override {
            ++seen;
            if (clause.empty() && !first_empty) first_empty = seen;
        }

        std::uint64_t seen = 0;
        std::optional<std::uint64_t> first_empty;
    };

    const Request& request_;
    const Entry& entry_;
    const Model& model_;
    std::optional<Domains> domains_;
    std::string comments_;
    bool is_annotated_ = false;
    EmptyClauseWatcher watcher_;
    std::optional<ModelEncoder> counter_;
};

}  // namespace puzzlesat::operations
