#include "engines/sat/cadical_solver.hpp"

#include <algorithm>
#include <array>
#include <atomic>
#include <exception>
#include <mutex>
#include <new>
#include <tuple>
#include <utility>

#include <cadical.hpp>
#include <fmt/format.h>

#include "platform/descriptors.hpp"
#include "platform/environment.hpp"
#include "platform/executor.hpp"
#include "platform/limits.hpp"

namespace puzzlesat::engines {

namespace {

constexpr int unknown_code = 0;
constexpr int satisfiable_code = 10;
constexpr int unsatisfiable_code = 20;
constexpr std::uint64_t seed_count = 2'000'000'000;

// What CaDiCaL takes for a formula, roughly.
constexpr std::uint64_t bytes_per_variable = 250;
constexpr std::uint64_t bytes_per_clause = 90;
constexpr std::uint64_t bytes_per_literal = 4;

constexpr int slow_to_double = 1 << 18;                          // Variables.
constexpr std::uint64_t slow_to_free = std::uint64_t{1} << 26U;  // Bytes.

struct Option {
    const char* name;
    int value;
};

// A version ignores the names that it does not know.
constexpr std::array required_options{
    Option{"quiet", 1},    // Else it prints to standard output.
    Option{"profile", 0},  // Else it asks the system for the time at each change of phase.
    Option{"factor", 0},   // Else it numbers variables of its own among ours.
};

// Measured on generated puzzles. Their formulas are mostly satisfiable, and over in a few thousand conflicts.
constexpr std::array puzzle_options{
    Option{"stabilizeonly", 1},    // Stay in the mode that is meant for satisfiable formulas,
    Option{"reluctant", 128},      // but restart sooner in it. Version 1.5 names the interval so,
    Option{"reluctantint", 128},   // and version 3 so.
    Option{"scorefactor", 850},    // Follow the latest conflicts more closely.
    Option{"chrono", 0},           // Always jump back to where a learned clause propagates.
    Option{"lucky", 0},            // No constant assignment solves a puzzle, and it overrides hints.
    Option{"walk", 0},             // Each of these four costs more than it saves here.
    Option{"eagersubsume", 0},     //
    Option{"shrinkreap", 0},       //
    Option{"preprocesslight", 0},  //
};

/// CaDiCaL's constructor writes a global table of options. Its destructor does not, and must not wait here:
/// freeing a large formula would hold up every other thread. The constructor also takes options from the
/// environment, with which it may print, abort or search otherwise.
std::unique_ptr<CaDiCaL::Solver> make_solver() {
    static std::mutex mutex;
    const std::scoped_lock lock(mutex);
    const HiddenVariables hidden("CADICAL");
    return std::make_unique<CaDiCaL::Solver>();
}

void start_proof(CaDiCaL::Solver& solver, const SatEvidence& evidence) {
    solver.set("binary", 0);
    solver.set("lrat", evidence.format == ProofFormat::lrat ? 1 : 0);
    solver.trace_proof(evidence.proof, "proof");
    if (evidence.format != ProofFormat::lrat) return;

    // Only its DIMACS reader can reserve the numbers of the clauses to come, so that gets a header alone.
    std::string header = fmt::format("p cnf {} {}\n", evidence.formula.variables, evidence.formula.clauses);
    const CFile file(::fmemopen(header.data(), header.size(), "r"));
    int variables = 0;
    if (!file || solver.read_dimacs(file.get(), "header", variables, 0) != nullptr)
        throw InternalError("CaDiCaL did not take the formula's size");
}

}  // namespace

#ifdef CADICAL_MAJOR  // Those versions that define it have the interface in this form.
constexpr bool has_propagator_interface = true;

// NOLINTNEXTLINE(misc-use-internal-linkage): Instance has one
class PropagatorAdapter final : public CaDiCaL::ExternalPropagator {
public:
    explicit PropagatorAdapter(std::unique_ptr<SatPropagator> propagator)
        : propagator_(std::move(propagator)) {
        are_reasons_forgettable = true;
    }

    void connect_to(CaDiCaL::Solver& solver) {
        solver.connect_external_propagator(this);
        for (const int variable : propagator_->observed_variables()) solver.add_observed_var(variable);
    }

    void notify_assignment(const std::vector<int>& literals) override {
        for (const int literal : literals) propagator_->note_true(Lit(literal));
    }
    void notify_new_decision_level() override { propagator_->note_decision(); }
    void notify_backtrack(std::size_t level) override { propagator_->backtrack(level); }
    bool cb_check_found_model(const std::vector<int>& /*model*/) override { return true; }
    int cb_propagate() override { return propagator_->propagate().value_or(Lit(0)).dimacs(); }

    int cb_add_reason_clause_lit(int propagated) override {
        if (!clause_) clause_ = propagator_->reason_for(Lit(propagated));
        return cb_add_external_clause_lit();
    }

    bool cb_has_external_clause(bool& is_forgettable) override {
        is_forgettable = true;
        clause_ = propagator_->take_conflict();
        return clause_.has_value();
    }

    int cb_add_external_clause_lit() override {
        if (clause_->empty()) {
            clause_.reset();
            return 0;
        }
        const Lit lit = clause_->back();
        clause_->pop_back();
        return lit.dimacs();
    }

private:
    std::unique_ptr<SatPropagator> propagator_;
    std::optional<std::vector<Lit>> clause_;  ///< What is left of the one that is being handed over.
};
#else
constexpr bool has_propagator_interface = false;

struct PropagatorAdapter {  // NOLINT(misc-use-internal-linkage): Instance has one
    explicit PropagatorAdapter(std::unique_ptr<SatPropagator> /*propagator*/) {}
    // NOLINTNEXTLINE(readability-convert-member-functions-to-static): as the real one
    void connect_to(CaDiCaL::Solver& /*solver*/) { throw InternalError("this CaDiCaL takes no propagator"); }
};
#endif

// NOLINTNEXTLINE(misc-multiple-inheritance): both are interfaces
class CadicalSolver::Instance final : public CaDiCaL::Terminator, public CaDiCaL::Learner {
public:
    bool terminate() override {
        return task.should_stop([&] {
            try {
                return failure || deadline.expired() || (on_progress && on_progress(learned));
            } catch (...) {
                failure = std::current_exception();  // CaDiCaL cannot be unwound.
                return true;
            }
        });
    }
    bool learning(int /*size*/) override {
        ++learned;
        return false;
    }
    void learn(int /*literal*/) override {}

    /// CaDiCaL cannot be unwound: once an allocation has failed in it, even its destructor is unsafe.
    template <class Action>
    auto call(Action action) {
        if (!solver) throw std::bad_alloc();
        try {
            return action(*solver);
        } catch (const std::bad_alloc&) {
            std::ignore = solver.release();
            throw;
        }
    }

    /// On a large formula CaDiCaL takes most of a second to sweep out clauses or to double its tables, and
    /// heeds no deadline meanwhile. So under a time limit it works on another thread, and we leave with
    /// `unknown_code`. Work on a proof cannot be left, because the caller will close the file.
    template <class Action>
    int call_on_time(Action action) {
        const auto work = [this, action] { return call(action); };
        const bool may_be_left = deadline.has_limit() && memory.bytes() >= slow_to_free && !is_tracing;
        return may_be_left ? task.run(work, {deadline, executor}, unknown_code) : work();
    }

    /// CaDiCaL doubles its tables when a variable lies past them. We ask for that first, to be able to leave.
    void grow_tables() {
        for (; table_size <= highest_variable; table_size *= 2) {
            if (table_size < slow_to_double) continue;
            deadline.check();
            const int reached =
                call_on_time([variable = static_cast<int>(table_size)](CaDiCaL::Solver& cadical) {
                    cadical.freeze(variable);
                    cadical.melt(variable);
                    return variable;
                });
            if (reached == unknown_code) throw Stopped(deadline.reason());
        }
    }

    MemoryClaim memory;                           // Given back only once the solver is gone.
    std::optional<PropagatorAdapter> propagator;  // It too must outlive the solver.
    std::unique_ptr<CaDiCaL::Solver> solver = make_solver();
    Deadline deadline;
    Executor executor;
    ProgressCallback on_progress;
    std::exception_ptr failure;
    std::atomic<std::uint64_t> learned = 0;
    std::int64_t table_size = 1;
    int highest_variable = 0;
    bool is_tracing = false;
    AbandonableTask task;  // Last, so that a search that was left ends before the rest goes.
};

CadicalSolver::CadicalSolver(SatTuning tuning, std::uint64_t seed, const Resources& resources,
                             const SatEvidence& evidence)
    : instance_(std::make_shared<Instance>()) {
    instance_->deadline = resources.deadline;
    instance_->executor = resources.executor;
    CaDiCaL::Solver& solver = *instance_->solver;
    for (const Option& option : required_options) solver.set(option.name, option.value);
    if (tuning == SatTuning::puzzles) {
        for (const Option& option : puzzle_options) solver.set(option.name, option.value);
    }
    solver.set("seed", static_cast<int>(seed % seed_count));
    if (evidence.is_checked) {
        if (!solver.set("check", 1) || !solver.set("checkproof", 1))
            throw Refusal("this CaDiCaL has no proof checker");
    }
    instance_->is_tracing = evidence.proof != nullptr;
    if (instance_->is_tracing) start_proof(solver, evidence);
    solver.connect_terminator(instance_.get());
    solver.connect_learner(instance_.get());
}

CadicalSolver::~CadicalSolver() {
    if (instance_->is_tracing && instance_->solver) instance_->solver->close_proof_trace();
    if (instance_->memory.bytes() < slow_to_free) return;
    // Freeing millions of clauses one by one would hold back an answer that is due now.
    const Executor executor = instance_->executor;
    executor.dispose(std::move(instance_));
}

void CadicalSolver::add_clause(std::span<const Lit> clause) {
    instance_->task.finish();
    int highest = instance_->highest_variable;
    for (const Lit lit : clause) highest = std::max(highest, lit.variable());
    const std::uint64_t new_variables = highest - std::exchange(instance_->highest_variable, highest);
    if (!instance_->memory.grow(new_variables * bytes_per_variable + bytes_per_clause +
                                clause.size() * bytes_per_literal)) {
        throw Stopped(fmt::format("the formula does not fit in the {} MiB of memory that all threads share",
                                  usable_memory() >> 20U));
    }
    instance_->grow_tables();
    instance_->call([&](CaDiCaL::Solver& solver) {
        for (const Lit lit : clause) solver.add(lit.dimacs());
        solver.add(0);
    });
}

void CadicalSolver::connect(std::unique_ptr<SatPropagator> propagator) {
    instance_->task.finish();
    instance_->call([&](CaDiCaL::Solver& solver) {
        instance_->propagator.emplace(std::move(propagator)).connect_to(solver);
    });
}

void CadicalSolver::prefer(Lit lit) {
    instance_->task.finish();
    instance_->call([&](CaDiCaL::Solver& solver) { solver.phase(lit.dimacs()); });
}

void CadicalSolver::forget_preference(int variable) {
    instance_->task.finish();
    instance_->call([&](CaDiCaL::Solver& solver) { solver.unphase(variable); });
}

Verdict CadicalSolver::solve(std::span<const Lit> assumptions, const Deadline& deadline,
                             std::optional<int> most_conflicts, const ProgressCallback& on_progress) {
    if (deadline.expired()) return Verdict::unknown;
    instance_->task.finish();
    instance_->deadline = deadline;
    instance_->on_progress = on_progress;
    instance_->call([&](CaDiCaL::Solver& solver) {
        for (const Lit lit : assumptions) solver.assume(lit.dimacs());
        if (most_conflicts) solver.limit("conflicts", *most_conflicts);
    });
    const int code = instance_->call_on_time([](CaDiCaL::Solver& solver) { return solver.solve(); });
    instance_->deadline = {};
    instance_->on_progress = nullptr;
    if (instance_->failure) std::rethrow_exception(std::exchange(instance_->failure, nullptr));
    if (code == satisfiable_code) return Verdict::solved;
    return code == unsatisfiable_code ? Verdict::unsatisfiable : Verdict::unknown;
}

bool CadicalSolver::is_true(int variable) const {
    // A variable in no clause is unknown to CaDiCaL, and `val` of a negative literal differs by version.
    return variable <= instance_->solver->vars() && instance_->solver->val(variable) > 0;
}

bool CadicalSolver::failed(Lit assumption) const {
    return instance_->solver->failed(assumption.dimacs());
}

std::uint64_t CadicalSolver::conflicts() const {
    return instance_->learned;
}

bool CadicalSolver::has_room_for(Forecast size) {
    return size.variables * bytes_per_variable + size.clauses * (bytes_per_clause + 2 * bytes_per_literal) <=
           static_cast<double>(usable_memory());
}

std::string CadicalSolver::version() {
    return CaDiCaL::Solver::version();
}

bool CadicalSolver::takes_propagators() {
    return has_propagator_interface;
}

bool CadicalSolver::can_write(ProofFormat format) {
    return format == ProofFormat::drat || CaDiCaL::Solver::is_valid_option("lrat");
}

}  // namespace puzzlesat::engines
