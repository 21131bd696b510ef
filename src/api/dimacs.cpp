#include "encoders/dimacs/dimacs.hpp"

#include <ostream>

#include "api/bridge.hpp"
#include "encoders/size_check.hpp"

namespace puzzlesat::api {

namespace {

class StreamSink final : public TextSink {
public:
    explicit StreamSink(std::ostream& out) : out_(out) {}
    void write(std::string_view text) override { out_ << text; }

private:
    std::ostream& out_;
};

/// A fixed variable needs a literal too, so the formula ends with one more variable, which is true.
FormulaSize encode_with_map(const model::Model& model, EncodingOptions encoding, ClauseSink& sink,
                            VariableMap& map) {
    ModelEncoder encoder(model, model.domains(), encoding, Repeats::drop, sink, {});
    map.assign(model.variable_count(), {});
    for (int i = 0; i < model.variable_count(); ++i) {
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
        const EncodingOptions encoding = make_plan(inner_options(options), Kind{}).config.encoding;
        const model::Model& plain = ModelData::of(model).model;
        refuse_oversized_file(plain, plain.domains(), encoding);
        VariableMap map;
        NullSink nowhere;
        StreamSink text(out);
        DimacsWriter writer(text, encode_with_map(plain, encoding, nowhere, map));
        encode_with_map(plain, encoding, writer, map);
        return map;
    });
}

}  // namespace puzzlesat::api
