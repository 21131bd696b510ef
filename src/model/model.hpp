#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "base/flat_lists.hpp"
#include "layers.hpp"
#include "model/constraints.hpp"
#include "model/domains.hpp"
#include "model/globals.hpp"
#include "model/guidance.hpp"

namespace puzzlesat::model {

/// A value for each variable, by index.
using Assignment = std::vector<Value>;

inline Assignment as_assignment(std::span<const int> values) {
    return {values.begin(), values.end()};
}

/// For a puzzle whose values are small. One that no int holds becomes the nearest that does.
std::vector<int> as_ints(const Assignment& values);

enum class Sign : std::uint8_t { plus, minus };

/// A constraint satisfaction problem, as plain data.
class Model {
public:
    Model() = default;
    explicit Model(Domains domains) : domains_(std::move(domains)) {}

    Var add_variable(int low, int high) { return domains_.add(low, high); }
    Var add_variable(std::span<const int> values) { return domains_.add(values); }
    Var add_variable(const IntegerSet& values) { return domains_.add(values); }

    /// Throws UserError if the constraint is ill-formed: an unknown variable, a number out of range, a
    /// tuple of the wrong length, or a wide variable where it takes none.
    void add(Constraint constraint);

    /// Only `decomposed` and the learning engine heed these, so a model has them only where that is asked
    /// for.
    void add_global(Global global);
    [[nodiscard]] std::vector<Global> take_globals() { return std::exchange(globals_, {}); }

    void guide(Guidance guidance) { guidance_ = std::move(guidance); }

    void reserve(std::size_t constraint_count) { constraints_.reserve(constraint_count); }

    /// They must be its own domains, narrowed.
    void narrow_to(Domains domains) { domains_ = std::move(domains); }

    /// Adds a variable that equals the term or its opposite. To maximise, minimise the latter.
    Var add_image(Sign sign, Term term);

    void minimise(Var objective);
    [[nodiscard]] std::optional<Var> objective() const { return objective_; }

    [[nodiscard]] int variable_count() const { return domains_.variable_count(); }
    [[nodiscard]] const Domains& domains() const { return domains_; }
    [[nodiscard]] const std::vector<Constraint>& constraints() const { return constraints_; }
    [[nodiscard]] const std::vector<Global>& globals() const { return globals_; }
    [[nodiscard]] const Guidance& guidance() const { return guidance_; }

private:
    void validate_variable(Var x) const;

    Domains domains_;
    std::optional<Var> objective_;
    std::vector<Constraint> constraints_;
    std::vector<Global> globals_;
    Guidance guidance_;
};

/// The meaning of each constraint, stated naively. Encoders and propagators are tested against it.
bool satisfies(const Assignment& values, const Constraint& constraint);

/// Whether every value is in its domain and every constraint holds.
bool satisfies(const Assignment& values, const Model& model);

/// A limit, an interrupt or an incomplete search that gives up is `unknown`.
enum class Verdict : std::uint8_t { solved, unsatisfiable, unknown };

/// For each variable, the indices of the constraints that mention it: rising, once for each mention.
class Occurrences {
public:
    explicit Occurrences(const Model& model)
        : constraints_(model.variable_count(), [&](auto add) {
              for (int index = 0; index < std::ssize(model.constraints()); ++index) {
                  for_each_variable(model.constraints()[index], [&](Var x) { add(x.index, index); });
              }
          }) {}

    [[nodiscard]] std::span<const int> of(Var x) const { return constraints_[x.index]; }

private:
    FlatLists<int> constraints_;
};

}  // namespace puzzlesat::model
