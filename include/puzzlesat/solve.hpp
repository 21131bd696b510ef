#pragma once

#include <atomic>
#include <cstdint>
#include <functional>
#include <iosfwd>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "puzzlesat/model.hpp"

// These throw Error for the caller's mistakes, and std::logic_error if an answer fails its check, which would
// be a fault in puzzlesat.

namespace puzzlesat::api {

enum class Engine : std::uint8_t { automatic, sat, backtrack, local };

struct Options {
    Engine engine = Engine::automatic;

    /// Further options of the engine, as the command line takes them: `--inference fc --var-order mrv`.
    std::string engine_options = {};

    std::uint64_t seed = 0;
    std::optional<double> time_limit = std::nullopt;  ///< In seconds.

    /// Any thread may set it to end the call soon, as a time limit would.
    const std::atomic<bool>* cancel = nullptr;
    /// With 1, a call starts no thread. With more, it may keep so many busy, and to end on time it may leave
    /// one behind to free a large formula.
    unsigned threads = 1;
};

/// How many threads this process can keep busy, within the limits of its container or its cluster.
unsigned usable_cpus();

enum class Status : std::uint8_t { solved, unsatisfiable, unknown };

struct Solution {
    std::vector<int> values;  ///< By the variables' numbers. Empty if one of them is too large for an int.
    std::vector<std::int64_t> wide_values = {};  ///< The same, of any size.

    /// Throws Error if the value is too large for an int.
    int operator[](Variable x) const;
};

/// What a search took.
struct Stats {
    std::string engine = {};  ///< Its name, or that of the kernel that answered in its place.
    double seconds = 0;
    double presolve_seconds = 0;
    double encode_seconds = 0;
    double solve_seconds = 0;
    std::map<std::string, std::uint64_t> counters = {};  ///< Such as `conflicts` or `nodes`.
};

struct Result {
    Status status = Status::unknown;
    Solution solution = {};  ///< If it is solved. From `enumerate`, the last one.
    std::uint64_t solution_count = 0;

    /// Whether the search came to its end: there is no solution, no further one or no better one.
    bool is_complete = false;

    std::string reason = {};      ///< What cut it short, if anything did.
    std::string refutation = {};  ///< Why there is no solution, where that showed without search.

    /// The objective's value in the solution, and what it cannot be better than.
    std::optional<std::int64_t> objective = std::nullopt;
    std::optional<std::int64_t> bound = std::nullopt;

    Stats stats = {};
};

/// One solution, or with an objective the best one that it finds. Each is checked against the model.
Result solve(const Model& model, const Options& options = {});

/// Calls `visit` with each solution until that returns false, and ignores an objective. If `distinct` names
/// variables, solutions that agree on them count as one. What `visit` throws passes through.
Result enumerate(const Model& model, const std::function<bool(const Solution&)>& visit,
                 const Options& options = {}, const std::vector<Variable>& distinct = {});

/// For each variable: its values, and the DIMACS literal that is true where it has each.
struct Encoded {
    int value;
    int literal;
};
using VariableMap = std::vector<std::vector<Encoded>>;

/// Writes a formula whose models give just the model's solutions. It ignores an objective, and of the options
/// uses only the encodings: `--alldiff`, `--amo`, `--int`, `--card` and `--pb`. The caller checks the stream.
VariableMap write_dimacs(const Model& model, std::ostream& out, const Options& options = {});

}  // namespace puzzlesat::api
