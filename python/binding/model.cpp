#include "binding.hpp"

namespace puzzlesat::python {

void bind_model(py::module_& module) {
    using api::Model;
    py::enum_<api::Is>(module, "Is")
        .value("equal", api::Is::equal)
        .value("not_equal", api::Is::not_equal)
        .value("at_most", api::Is::at_most)
        .value("at_least", api::Is::at_least);

    py::class_<Model>(module, "Model")
        .def(py::init<>())
        .def(py::init<const Model&>())
        .def("add_range", py::overload_cast<std::int64_t, std::int64_t>(&Model::add_integer))
        .def("add_values", py::overload_cast<const std::vector<std::int64_t>&>(&Model::add_integer))
        .def("add_all_different", &Model::add_all_different)
        .def("add_linear", &Model::add_linear)
        .def("add_clause", &Model::add_clause)
        .def("allow", &Model::allow)
        .def("forbid", &Model::forbid)
        .def("sum", &Model::sum)
        .def("product", &Model::product)
        .def("quotient", &Model::quotient)
        .def("remainder", &Model::remainder)
        .def("absolute", &Model::absolute)
        .def("minimum", &Model::minimum)
        .def("maximum", &Model::maximum)
        .def("element", &Model::element)
        .def("occurrences", &Model::occurrences)
        .def("truth", &Model::truth)
        .def("add_all_different_except", &Model::add_all_different_except)
        .def("add_global_cardinality", &Model::add_global_cardinality)
        .def("add_inverse", &Model::add_inverse)
        .def("add_circuit", &Model::add_circuit)
        .def("add_subcircuit", &Model::add_subcircuit)
        .def("add_no_overlap", &Model::add_no_overlap)
        .def("add_no_overlap_2d", &Model::add_no_overlap_2d)
        .def("add_cumulative", &Model::add_cumulative)
        .def("add_bin_packing", &Model::add_bin_packing)
        .def("add_lex_less", &Model::add_lex_less)
        .def("add_value_precedence", &Model::add_value_precedence)
        .def("add_regular", &Model::add_regular)
        .def("minimise", &Model::minimise)
        .def("maximise", &Model::maximise)
        .def("variable_count", &Model::variable_count)
        .def("is_wide", &Model::is_wide)
        .def("bounds", [](const Model& model, api::Variable x) {
            return std::pair(model.bounds(x).low, model.bounds(x).high);
        });
}

}  // namespace puzzlesat::python
