#include "binding.hpp"

namespace puzzlesat::python {

namespace {

void raise_as(const char* name, const std::exception& error) {
    PyErr_SetObject(py::module_::import("puzzlesat._errors").attr(name).ptr(),
                    lenient_text(error.what()).ptr());
}

void translate_error(std::exception_ptr thrown) {
    try {
        std::rethrow_exception(std::move(thrown));
    } catch (const api::Error& error) {
        raise_as("Error", error);
    } catch (const api::Unfinished& error) {
        raise_as("Unfinished", error);
    }
}

}  // namespace

}  // namespace puzzlesat::python

PYBIND11_MODULE(_core, module) {
    using namespace puzzlesat::python;
    py::register_local_exception_translator(translate_error);
    bind_model(module);
    bind_puzzles(module);
    bind_solving(module);
    bind_clauses(module);
}
