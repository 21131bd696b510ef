#include "encoders/dimacs/dimacs.hpp"

#include "api/bridge.hpp"
#include "encoders/size_check.hpp"

namespace puzzlesat::api {

namespace {

/// The map is of the first variables, as many as it has room for. A fixed variable needs a literal too, so
/// the formula ends with one more variable, which is true.
FormulaSize encode_with_map(const model::Model& model, EncodingOptions encoding, ClauseSink& sink,
                            VariableMap& map) {
    ModelEncoder encoder(model, model.domains(), encoding, Repeats::drop, sink, {});
    for (int i = 0; i < std::ssize(map); ++i) {
        map[i].clear();
        for (const int value : as_ints(model.domains().values(Var{i})))
            map[i].push_back({value, encoder.store().equals(Var{i}, value).dimacs()});
    }
    const Lit truth(encoder.size().variables + 1);
    sink.add_clause({&truth, 1});
    for (std::vector<Encoded>& values : map) {
        if (values.size() == 1) values.front().literal = truth.dimacs();
    }
    return {truth.variable(), encoder.size().clauses + 1};
}

}  // namespace

VariableMap write_dimacs(const Model& model, std::ostream& out, const Options& options) {
    return with_public_errors([&] {
        const EncodingOptions encoding = PlannedRequest(Kind{}, {}, options).plan.written_encoding();
        const model::Model plain = ModelData::of(model).translated({Use::encode});
        for (int i = 0; i < model.variable_count(); ++i) {
            if (plain.domains().is_wide(Var{i}))
                throw UserError("the map cannot list the values of a wide variable; use a Formula");
        }
        refuse_oversized_file(plain, plain.domains(), encoding);
        VariableMap map(model.variable_count());
        NullSink nowhere;
        StreamSink text(out);
        DimacsWriter writer(text, encode_with_map(plain, encoding, nowhere, map));
        encode_with_map(plain, encoding, writer, map);
        return map;
    });
}

}  // namespace puzzlesat::api
