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

/// Integer variables with finite domains, and constraints on them. Values and offsets must lie strictly
/// between -2^28 and 2^28, and a sum's bound, and its coefficients together, below 2^62. A call that throws
/// Error changes nothing.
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

    void add_all_different(const std::vector<Term>& terms, Guard guard = {});
    void add_linear(const std::vector<Addend>& sum, Is relation, std::int64_t bound, Guard guard = {});

    /// At least one of the conditions holds.
    void add_clause(const std::vector<Condition>& conditions, Guard guard = {});

    /// The variables take the values of one of the tuples, or of none.
    void allow(const std::vector<Variable>& variables, const std::vector<std::vector<int>>& tuples,
               Guard guard = {});
    void forbid(const std::vector<Variable>& variables, const std::vector<std::vector<int>>& tuples,
                Guard guard = {});

    /// The objective for `solve`. A later call replaces it.
    void minimise(Variable objective);
    void maximise(Variable objective);

    [[nodiscard]] int variable_count() const;

private:
    friend struct ModelData;
    std::unique_ptr<struct ModelData> data_;
};

}  // namespace puzzlesat::api
