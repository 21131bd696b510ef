#pragma once

#include <memory>
#include <utility>

#include "engines/engine.hpp"

namespace puzzlesat::test {

/// Passes every call on to another engine, for tests to override.
class Relay : public Engine {
public:
    explicit Relay(std::unique_ptr<Engine> inner) : inner_(std::move(inner)) {}

    Verdict solve(std::span<const Condition> assumptions, const Budget& budget) override {
        return inner_->solve(assumptions, budget);
    }
    Enumeration enumerate(std::span<const Var> vars, const Budget& budget,
                          const SolutionVisitor& visit) override {
        return inner_->enumerate(vars, budget, visit);
    }
    [[nodiscard]] const Assignment& solution() const override { return inner_->solution(); }
    [[nodiscard]] const std::vector<Condition>& failed_assumptions() const override {
        return inner_->failed_assumptions();
    }
    void add_clause(const Clause& clause) override { inner_->add_clause(clause); }
    void hint(Var x, Value value) override { inner_->hint(x, value); }
    [[nodiscard]] Counters counters() const override { return inner_->counters(); }

private:
    std::unique_ptr<Engine> inner_;
};

}  // namespace puzzlesat::test
