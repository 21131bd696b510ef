#pragma once

// The module `puzzlesat._core` mirrors include/puzzlesat/, which is all that it uses. The package makes that
// Python.

#include <atomic>
#include <chrono>
#include <future>
#include <optional>
#include <string>
#include <tuple>

#include <pybind11/pybind11.h>
#include <pybind11/stl.h>
#include <pybind11/stl/filesystem.h>

#include "puzzlesat/puzzlesat.hpp"

namespace puzzlesat::python {

namespace py = pybind11;

using CancelFlag = std::atomic<bool>;

/// How often `stop_all` has been called.
inline std::atomic<unsigned> stops_so_far = 0;

/// Waits without the GIL until `has_ended(time)` says so. If a signal's handler raises meanwhile, as that of
/// Ctrl-C does, it sets the flag, waits on, and throws that.
template <class HasEnded>
void wait_interruptibly(CancelFlag& cancel, HasEnded has_ended) {
    const auto wait_a_moment = [&] {
        const py::gil_scoped_release released;
        return has_ended(std::chrono::milliseconds(20));
    };
    for (const unsigned stops_before = stops_so_far; !wait_a_moment();) {
        if (stops_so_far != stops_before) cancel = true;
        if (PyErr_CheckSignals() == 0) continue;
        cancel = true;
        while (!wait_a_moment()) {
        }
        throw py::error_already_set();
    }
}

/// Does the work on another thread, since only the caller's can run the handlers. The work must heed the
/// flag, and must not touch Python.
template <class Work>
auto interruptibly(CancelFlag& cancel, Work work) {
    cancel = false;
    auto outcome = std::async(std::launch::async, std::move(work));
    wait_interruptibly(cancel,
                       [&](auto time) { return outcome.wait_for(time) == std::future_status::ready; });
    return outcome.get();
}

/// The same for work that takes the options.
template <class Work>
auto interruptibly(api::Options options, Work work) {
    CancelFlag cancel = false;
    options.cancel = &cancel;
    return interruptibly(cancel, [&] { return work(options); });
}

/// An object that keeps a pointer to its flag. One thread at a time may use it.
template <class Object>
struct WithFlag {
    CancelFlag cancel = false;
    std::optional<Object> object;
};

/// A file's name need not be UTF-8, and messages quote it.
inline py::str lenient_text(const std::string& text) {
    return py::bytes(text).attr("decode")("utf-8", "replace");
}

void bind_model(py::module_& module);
void bind_puzzles(py::module_& module);
void bind_solving(py::module_& module);
void bind_clauses(py::module_& module);

/// Takes a struct as a tuple of its members, or as its one member.
template <class Struct, class First, class... Rest>
class MemberCaster {
    using Members = std::conditional_t<sizeof...(Rest) == 0, First, std::tuple<First, Rest...>>;

public:
    static constexpr auto name = py::detail::make_caster<Members>::name;
    template <class Use>
    using cast_op_type = Struct;

    bool load(py::handle source, bool converts) { return members_.load(source, converts); }

    operator Struct() {
        const std::tuple<First, Rest...> members{py::detail::cast_op<Members>(std::move(members_))};
        return std::apply([](const auto&... member) { return Struct{member...}; }, members);
    }

private:
    py::detail::make_caster<Members> members_;
};

}  // namespace puzzlesat::python

namespace pybind11::detail {

namespace api = puzzlesat::api;
using puzzlesat::python::MemberCaster;

template <>
class type_caster<api::Variable> : public MemberCaster<api::Variable, int> {
public:
    static handle cast(api::Variable x, return_value_policy /*policy*/, handle /*parent*/) {
        return PyLong_FromLong(x.index);
    }
};

template <>
class type_caster<api::Condition> : public MemberCaster<api::Condition, api::Variable, api::Is, int> {
public:
    static handle cast(const api::Condition& condition, return_value_policy /*policy*/, handle /*parent*/) {
        return make_tuple(condition.variable, condition.relation, condition.value).release();
    }
};

template <>
class type_caster<api::Term> : public MemberCaster<api::Term, api::Variable, int> {};
template <>
class type_caster<api::Addend> : public MemberCaster<api::Addend, std::int64_t, api::Variable> {};
template <>
class type_caster<api::Task> : public MemberCaster<api::Task, api::Term, api::Term> {};
template <>
class type_caster<api::Rectangle>
    : public MemberCaster<api::Rectangle, api::Term, api::Term, api::Term, api::Term> {};
template <>
class type_caster<api::Automaton::Move> : public MemberCaster<api::Automaton::Move, int, int, int> {};
template <>
class type_caster<api::Automaton>
    : public MemberCaster<api::Automaton, std::vector<api::Automaton::Move>, int, std::vector<int>> {};

}  // namespace pybind11::detail
