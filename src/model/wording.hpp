#pragma once

#include <functional>
#include <string>

#include "model/constraints.hpp"

namespace puzzlesat::model {

/// Puts the parts of a model into words for people. Long lists are cut short.
class Wording {
public:
    explicit Wording(std::function<std::string(Var)> name) : name_(std::move(name)) {}

    [[nodiscard]] std::string of(Var x) const { return name_(x); }
    [[nodiscard]] std::string of(Term term) const;
    [[nodiscard]] std::string of(const Condition& condition) const;
    [[nodiscard]] std::string of(const Constraint& constraint) const;

    /// `1 2 5..9`
    [[nodiscard]] static std::string of(const IntegerSet& values);

private:
    [[nodiscard]] std::string of_body(const AllDifferent& body) const;
    [[nodiscard]] std::string of_body(const NotEqual& body) const;
    [[nodiscard]] std::string of_body(const Table& body) const;
    [[nodiscard]] std::string of_body(const Clause& body) const;
    [[nodiscard]] std::string of_body(const Linear& body) const;
    [[nodiscard]] std::string of_body(const Product& body) const;

    std::function<std::string(Var)> name_;
};

}  // namespace puzzlesat::model
