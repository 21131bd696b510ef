#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <stdexcept>
#include <vector>

namespace puzzlesat::api {

/// The caller's mistake: an ill-formed model, a bad option, or a text that is no puzzle.
class Error : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// A limit or `cancel` came first, in a call whose result has no status to say so.
class Unfinished : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// A model's variables are numbered from 0, in the order in which they were added.
struct Variable {
    int index = -1;
};

/// `variable + offset`.
struct Term {
    Term(Variable x, int plus = 0) : variable(x), offset(plus) {}

    Variable variable;
    int offset;
};

struct Addend {
    std::int64_t coefficient;
    Variable variable;
};

enum class Is : std::uint8_t { equal, not_equal, at_most, at_least };

/// A statement about one variable, as in `{x, Is::at_most, 3}`.
struct Condition {
    Variable variable;
    Is relation = Is::equal;
    int value = 0;
};

/// If it is set, a constraint need hold only where this does.
using Guard = std::optional<Condition>;

struct Bounds {
    std::int64_t low;
    std::int64_t high;
};

/// It runs from its start up to but not including `start + duration`.
struct Task {
    Term start;
    Term duration;
};

/// Its corner is the one with the least x and y.
struct Rectangle {
    Term x;
    Term y;
    Term width;
    Term height;
};

/// A deterministic automaton. States and letters are any integers, and a move that is not listed fails.
struct Automaton {
    struct Move {
        int from;
        int letter;
        int to;
    };
    std::vector<Move> moves;
    int start = 0;
    std::vector<int> accepting;
};

/// Integer variables with finite domains, and constraints on them. Offsets, and the values of `add_variable`
/// and of tables, must lie strictly between -2^28 and 2^28. All other values, a sum's bound, and its
/// coefficients together, must stay below 2^62. Indices count from 0. A call that throws Error changes
/// nothing.
///
/// Any number of threads may solve one model, while none changes it.
class Model {
public:
    Model();
    Model(const Model& other);
    Model& operator=(const Model& other);
    ~Model();

    /// Both ends are included.
    Variable add_variable(int low, int high);
    Variable add_variable(const std::vector<int>& values);

    /// The same for a range of any size. A variable is wide if it has values beyond 2^27, or further than
    /// 2^16 apart. Then a table or an all-different on it can have no guard, and `forbid` does not take it.
    Variable add_integer(std::int64_t low, std::int64_t high);
    Variable add_integer(const std::vector<std::int64_t>& values);

    void add_all_different(const std::vector<Term>& terms, Guard guard = {});
    void add_linear(const std::vector<Addend>& sum, Is relation, std::int64_t bound, Guard guard = {});

    /// At least one of the conditions holds.
    void add_clause(const std::vector<Condition>& conditions, Guard guard = {});

    /// The variables take the values of one of the tuples, or of none.
    void allow(const std::vector<Variable>& variables, const std::vector<std::vector<int>>& tuples,
               Guard guard = {});
    void forbid(const std::vector<Variable>& variables, const std::vector<std::vector<int>>& tuples,
                Guard guard = {});

    // Functions. Each gives a new variable that equals it, and rules out no solution.

    Variable sum(const std::vector<Addend>& addends, std::int64_t constant = 0);
    Variable product(Term x, Term y);
    /// The quotient is rounded down, so the remainder has the divisor's sign. The divisor must not be able to
    /// be 0.
    Variable quotient(Term x, Term divisor);
    Variable remainder(Term x, Term divisor);
    Variable absolute(Term x);
    Variable minimum(const std::vector<Term>& items);
    Variable maximum(const std::vector<Term>& items);
    /// The item at the index, whose bounds must lie within the list.
    Variable element(const std::vector<Term>& items, Term index);
    /// How many of the items equal the value.
    Variable occurrences(const std::vector<Term>& items, Term value);
    /// 1 where the sum stands so to the bound, and else 0.
    Variable truth(const std::vector<Addend>& addends, Is relation, std::int64_t bound);

    // Global constraints. For a constant among their terms, add a variable with one value.

    /// No two terms have the same value, unless it is one of those.
    void add_all_different_except(const std::vector<Term>& terms, const std::vector<std::int64_t>& exempt);
    /// Each of the values is taken by as many terms as its count says.
    void add_global_cardinality(const std::vector<Term>& terms, const std::vector<std::int64_t>& values,
                                const std::vector<Term>& counts);
    /// `there[i] = j` just where `back[j] = i`.
    void add_inverse(const std::vector<Term>& there, const std::vector<Term>& back);
    /// Going from node i to node `successors[i]` makes one tour of all nodes; there must be two or more. In a
    /// subcircuit, a node that is its own successor is left out.
    void add_circuit(const std::vector<Term>& successors);
    void add_subcircuit(const std::vector<Term>& successors);
    /// No two tasks run at once. No duration is negative.
    void add_no_overlap(const std::vector<Task>& tasks);
    /// Of any two, one lies wholly to the left of the other or below it.
    void add_no_overlap_2d(const std::vector<Rectangle>& rectangles);
    /// At no time do the running tasks demand more than the capacity. No duration or demand is negative.
    void add_cumulative(const std::vector<Task>& tasks, const std::vector<Term>& demands, Term capacity);
    /// Item i goes into bin `bins[i]`, and the weights in each bin add up to its load.
    void add_bin_packing(const std::vector<Term>& bins, const std::vector<std::int64_t>& weights,
                         const std::vector<Term>& loads);
    /// The first list comes before the second in a dictionary's order.
    void add_lex_less(const std::vector<Term>& first, const std::vector<Term>& second, bool or_equal = false);
    /// No value of the chain is taken before the one in front of it has been.
    void add_value_precedence(const std::vector<Term>& terms, const std::vector<std::int64_t>& chain);
    /// The automaton accepts the word.
    void add_regular(const std::vector<Term>& word, const Automaton& automaton);

    /// The objective for `solve`. A later call replaces it.
    void minimise(Variable objective);
    void maximise(Variable objective);

    [[nodiscard]] int variable_count() const;
    [[nodiscard]] Bounds bounds(Term x) const;
    [[nodiscard]] bool is_wide(Variable x) const;

private:
    friend struct ModelData;
    std::unique_ptr<struct ModelData> data_;
};

}  // namespace puzzlesat::api
