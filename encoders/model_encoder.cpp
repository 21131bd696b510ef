#include "encoders/model_encoder.hpp"

#include <algorithm>

#include "encoders/circuits/multiplier.hpp"
#include "encoders/linear/linear.hpp"
#include "encoders/table.hpp"
#include "model/linear.hpp"

namespace puzzlesat::encoders {

namespace {

Formula start_formula(const Model& model, Repeats repeats, ClauseSink& sink, const Deadline& deadline) {
    Formula formula(sink, deadline);
    if (repeats == Repeats::drop) formula.drop_repeats(model);
    return formula;
}

}  // namespace

ModelEncoder::ModelEncoder(const Model& model, const Domains& domains, EncodingOptions options,
                           Repeats repeats, ClauseSink& sink, const Deadline& deadline,
                           std::span<const float> priorities)
    : alldiff_(row_of(alldiff_encodings, options.alldiff)),
      at_most_one_(row_of(amo_encodings, options.amo).encode),
      formula_(start_formula(model, repeats, sink, deadline)),
      store_(domains, canonical_views(model, domains, options), at_most_one_, formula_, alldiff_.mixes_views,
             priorities),
      sums_(model, domains, store_.canonical_views(), options) {
    for (const Constraint& constraint : model.constraints()) {
        sink.begin_constraint(constraint);
        const Lit guard = constraint.guard ? store_.literal(*constraint.guard) : Lit::constant(true);
        if (guard.is_false()) continue;
        ClauseWriter out = ClauseWriter::for_constraint(formula_, guard);
        std::visit([&](const auto& body) { encode(body, out); }, constraint.body);
    }
    // Later additions are small, and stopping one halfway would leave a view half defined.
    formula_.set_deadline(Deadline());
}

void ModelEncoder::add(const Clause& clause) {
    ClauseWriter out = ClauseWriter::for_definitions(formula_);
    encode(clause, out);
}

void ModelEncoder::encode(const AllDifferent& constraint, ClauseWriter& out) {
    if (is_better_by_pairs(constraint.terms, store_.domains(), store_.canonical_views())) {
        for (std::size_t j = 1; j < constraint.terms.size(); ++j) {
            for (std::size_t i = 0; i < j; ++i)
                encode(NotEqual{constraint.terms[i], constraint.terms[j]}, out);
        }
        return;
    }
    graph_.build(constraint.terms, store_.domains());
    alldiff_.encode({constraint.terms, graph_, store_, at_most_one_, out});
}

void ModelEncoder::encode(const NotEqual& constraint, ClauseWriter& out) {
    const Term left = constraint.left;
    const Term right = constraint.right;
    if (store_.is_log(left.var) || store_.is_log(right.var)) return encode(as_linear(constraint), out);
    store_.domains().for_each(left.var, [&](Value value) {
        clause_.clear();
        store_.append_differs(left.var, value, clause_);
        store_.append_differs(right.var, value + left.offset - right.offset, clause_);
        out.add(clause_);
    });
}

void ModelEncoder::encode(const Linear& constraint, ClauseWriter& out) {
    sums_.encode(constraint, store_, out);
}

void ModelEncoder::encode(const Product& constraint, ClauseWriter& out) {
    encode_product(constraint, store_, out);
}

void ModelEncoder::encode(const Table& constraint, ClauseWriter& out) {
    encode_table(constraint, store_, out);
}

void ModelEncoder::encode(const Clause& constraint, ClauseWriter& out) {
    clause_.clear();
    for (const Condition& condition : constraint.conditions) {
        if (condition.relation == Relation::not_equal) {
            store_.append_differs(condition.var, condition.value, clause_);
        } else {
            clause_.push_back(store_.literal(condition));
        }
    }
    out.add(clause_);
}

}  // namespace puzzlesat::encoders
