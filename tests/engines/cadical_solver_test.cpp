#include "engines/sat/cadical_solver.hpp"

#include <array>
#include <vector>

#include "harness/catch.hpp"

namespace puzzlesat::test {

namespace {

/// While `guard` holds, each pigeon has a hole of its own, and there is one hole too few.
void add_pigeons(CadicalSolver& solver, int holes, Lit guard) {
    const auto sits = [&](int pigeon, int hole) { return Lit(pigeon * holes + hole + 1); };
    for (int pigeon = 0; pigeon <= holes; ++pigeon) {
        std::vector<Lit> somewhere{~guard};
        for (int hole = 0; hole < holes; ++hole) {
            somewhere.push_back(sits(pigeon, hole));
            for (int other = 0; other < pigeon; ++other)
                solver.add_clause(std::array{~sits(pigeon, hole), ~sits(other, hole)});
        }
        solver.add_clause(somewhere);
    }
}

}  // namespace

TEST_CASE("a large solver that ran out of time takes clauses and answers again") {
    const Lit guard(1000);
    const Lit far(300'000);  // Large enough for the search to get a thread of its own.
    CadicalSolver solver(SatTuning::stock, 0);
    add_pigeons(solver, 25, guard);
    solver.add_clause(std::array{guard, far});
    for (int round = 0; round < 3; ++round)
        CHECK(solver.solve(std::array{guard}, {0.02, nullptr}, std::nullopt) == Verdict::unknown);

    const Deadline distant(600, nullptr);
    solver.add_clause(std::array{~guard});
    REQUIRE(solver.solve({}, distant, std::nullopt) == Verdict::solved);
    CHECK(solver.is_true(far.variable()));
    REQUIRE(solver.solve(std::array{~far}, distant, std::nullopt) == Verdict::unsatisfiable);
    CHECK(solver.failed(~far));
}

TEST_CASE("a deadline stops a solver before it makes room for millions of variables") {
    const CancelFlag raised = true;
    CadicalSolver solver(SatTuning::stock, 0, {{std::nullopt, &raised}, Executor(1)});
    solver.add_clause(std::array{Lit(1000)});
    CHECK_THROWS_AS(solver.add_clause(std::array{Lit(2'000'000)}), Stopped);
}

}  // namespace puzzlesat::test
