#include "encoders/model_encoder.hpp"

#include <algorithm>

#include "encoders/linear/linear.hpp"
#include "encoders/table.hpp"

namespace puzzlesat::encoders {

namespace {

Formula start_formula(const Model& model, Repeats repeats, ClauseSink& sink, const Deadline& deadline) {
    Formula formula(sink, deadline);
    if (repeats == Repeats::drop) formula.drop_repeats(model);
    return formula;
}

/// Such a model needs one Boolean for each variable, whatever the encoding of AllDifferent would use.
bool is_boolean(const Model& model) {
    for (int i = 0; i < model.variable_count(); ++i) {
        if (model.domains().size(Var{i}) > 2) return false;
    }
    return std::ranges::none_of(model.constraints(), [](const Constraint& constraint) {
        return std::holds_alternative<AllDifferent>(constraint.body);
    });
}

}  // namespace

View canonical_view_of(const Model& model, AllDiffEncoding alldiff) {
    return is_boolean(model) ? View::bits : row_of(alldiff_encodings, alldiff).canonical_view;
}

ModelEncoder::ModelEncoder(const Model& model, const Domains& domains, EncodingOptions options,
                           Repeats repeats, ClauseSink& sink, const Deadline& deadline)
    : alldiff_(row_of(alldiff_encodings, options.alldiff)),
      at_most_one_(row_of(amo_encodings, options.amo).encode),
      formula_(start_formula(model, repeats, sink, deadline)),
      store_(domains, canonical_view_of(model, options.alldiff), at_most_one_, formula_,
             alldiff_.mixes_views),
      sums_(model, domains, options) {
    for (const Constraint& constraint : model.constraints()) {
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
    graph_.build(constraint.terms, store_.domains());
    alldiff_.encode({constraint.terms, graph_, store_, at_most_one_, out});
}

void ModelEncoder::encode(const NotEqual& constraint, ClauseWriter& out) {
    const Term left = constraint.left;
    const Term right = constraint.right;
    store_.domains().for_each(left.var, [&](int value) {
        clause_.clear();
        store_.append_differs(left.var, value, clause_);
        store_.append_differs(right.var, value + left.offset - right.offset, clause_);
        out.add(clause_);
    });
}

void ModelEncoder::encode(const Linear& constraint, ClauseWriter& out) {
    sums_.encode(constraint, store_, out);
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
