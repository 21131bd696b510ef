#include <memory>
#include <sstream>

#include "binding.hpp"

namespace puzzlesat::python {

namespace {

using api::Formula;
using FlaggedEncoder = WithFlag<api::Encoder>;

template <class... Parameters>
auto interruptible(api::Clauses (api::Encoder::*encode)(Parameters...)) {
    return [encode](FlaggedEncoder& encoder, Parameters... arguments) {
        return interruptibly(encoder.cancel, [&] { return (encoder.object.value().*encode)(arguments...); });
    };
}

/// The work gets a flag of its own.
template <class Work>
auto with_fresh_flag(Work work) {
    CancelFlag cancel = false;
    return interruptibly(cancel, [&] { return work(&cancel); });
}

}  // namespace

void bind_clauses(py::module_& module) {
    py::class_<FlaggedEncoder>(module, "Encoder")
        .def(py::init([](int variables) {
            auto encoder = std::make_unique<FlaggedEncoder>();
            encoder->object.emplace(variables, &encoder->cancel);
            return encoder;
        }))
        .def("new_variable", [](FlaggedEncoder& encoder) { return encoder.object->new_variable(); })
        .def("top", [](const FlaggedEncoder& encoder) { return encoder.object->top(); })
        .def("at_most_one", interruptible(&api::Encoder::at_most_one))
        .def("cardinality", interruptible(&api::Encoder::cardinality))
        .def("pseudo_boolean", interruptible(&api::Encoder::pseudo_boolean))
        .def("all_different", interruptible(&api::Encoder::all_different));

    py::class_<Formula>(module, "Formula")
        .def(py::init([](const api::Puzzle& puzzle, const api::Options& options, bool break_symmetry) {
            return interruptibly(
                options, [&](const api::Options& own) { return Formula(puzzle, own, break_symmetry); });
        }))
        .def("variable_count", &Formula::variable_count)
        .def("clause_count", &Formula::clause_count)
        .def("clauses",
             [](const Formula& formula) {
                 return with_fresh_flag([&](const CancelFlag* cancel) { return formula.clauses(cancel); });
             })
        .def("dimacs",
             [](const Formula& formula) {
                 std::ostringstream text;
                 with_fresh_flag([&](const CancelFlag* cancel) { formula.write(text, cancel); });
                 return std::move(text).str();
             })
        .def("decode", [](const Formula& formula, const std::vector<int>& literals) {
            return with_fresh_flag(
                [&](const CancelFlag* cancel) { return formula.decode(literals, cancel); });
        });

    py::class_<api::Decoded, api::Result>(module, "Decoded").def_readonly("puzzle", &api::Decoded::puzzle);
    module.def("decode", [](std::string cnf, std::string answer, const api::Options& options) {
        return interruptibly(options, [&](const api::Options& own) {
            return api::decode(std::move(cnf), std::move(answer), own);
        });
    });
}

}  // namespace puzzlesat::python
