#include <memory>

#include "binding.hpp"

namespace puzzlesat::python {

namespace {

using FlaggedReader = WithFlag<api::Reader>;

/// `open` is one of the Reader's own.
template <class Source>
auto opener(api::Reader (*open)(Source, const api::ReadOptions&)) {
    return [open](Source source, const std::string& kind, const api::KindOptions& options) {
        auto reader = std::make_unique<FlaggedReader>();
        reader->object = interruptibly(reader->cancel, [&] {
            return open(std::move(source), {kind, options, &reader->cancel});
        });
        return reader;
    };
}

}  // namespace

void bind_puzzles(py::module_& module) {
    using api::Puzzle;
    const py::call_guard<py::gil_scoped_release> without_gil;

    py::class_<api::Solution>(module, "Solution")
        .def(py::init([](std::vector<std::int64_t> values) {
            return api::Solution{{}, std::move(values)};
        }))
        .def_readonly("values", &api::Solution::wide_values);

    py::class_<Puzzle>(module, "Puzzle")
        .def(py::init<const api::Model&, const std::vector<api::Variable>&>())
        .def("kind", &Puzzle::kind)
        .def("name", [](const Puzzle& puzzle) { return lenient_text(puzzle.name()); })
        .def("warnings", &Puzzle::warnings)
        .def("caveat", &Puzzle::caveat)
        .def("archive",
             [](const Puzzle& puzzle) {
                 auto [text, options] = api::archive(puzzle);
                 return std::pair(std::move(text), std::move(options.options));
             })
        .def("variable_count", &Puzzle::variable_count)
        .def("can_draw", api::can_draw)
        .def("draw", py::overload_cast<const Puzzle&, std::string_view>(api::draw), without_gil)
        .def("draw_solution",
             py::overload_cast<const Puzzle&, const api::Solution&, std::string_view>(api::draw), without_gil)
        .def("broken_rule", py::overload_cast<const Puzzle&, const api::Solution&>(api::broken_rule),
             without_gil)
        .def("broken_rule", py::overload_cast<const Puzzle&, const std::string&>(api::broken_rule),
             without_gil);

    py::class_<FlaggedReader>(module, "Reader")
        .def_static("open", opener(api::Reader::open))
        .def_static("from_text", opener(api::Reader::from_text))
        .def("next",
             [](FlaggedReader& reader) {
                 return interruptibly(reader.cancel, [&] { return reader.object->next(); });
             })
        .def("only", [](FlaggedReader& reader) {
            return interruptibly(reader.cancel, [&] { return reader.object->only(); });
        });
}

}  // namespace puzzlesat::python
