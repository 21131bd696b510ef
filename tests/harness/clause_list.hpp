#pragma once

#include <algorithm>
#include <optional>
#include <set>
#include <vector>

#include "encoders/clause_sink.hpp"

namespace puzzlesat::test {

/// Keeps a formula, and reasons about it with no help from the code under test.
class ClauseList final : public ClauseSink {
public:
    using Literals = std::set<int>;

    void add_clause(std::span<const Lit> clause) override {
        std::vector<int>& kept = clauses.emplace_back();
        for (const Lit lit : clause) kept.push_back(lit.dimacs());
    }

    /// What unit propagation makes true, `known` included; nothing at a conflict.
    [[nodiscard]] std::optional<Literals> propagate(Literals known) const {
        for (std::size_t before = known.size() + 1; before != known.size();) {
            before = known.size();
            for (const std::vector<int>& clause : clauses) {
                const auto is_open = [&](int literal) { return !known.contains(-literal); };
                const auto open = std::ranges::count_if(clause, is_open);
                if (open == 0) return std::nullopt;
                if (open == 1) known.insert(*std::ranges::find_if(clause, is_open));
            }
        }
        return known;
    }

    [[nodiscard]] bool derives(const Literals& known, Lit lit) const {
        const auto derived = propagate(known);
        return derived && (lit.is_true() || derived->contains(lit.dimacs()));
    }

    [[nodiscard]] bool has_repeats() const {
        return std::set(clauses.begin(), clauses.end()).size() != clauses.size();
    }

    std::vector<std::vector<int>> clauses;
};

}  // namespace puzzlesat::test
