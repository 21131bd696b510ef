#include "encoders/cardinality/cardinality.hpp"

#include <bit>
#include <functional>

#include "base/random.hpp"
#include "encoders/at_most_one.hpp"
#include "engines/sat/cadical_solver.hpp"
#include "harness/catch.hpp"
#include "harness/clause_list.hpp"
#include "harness/rounds.hpp"

namespace puzzlesat::test {

namespace {

using Encode = std::function<void(std::span<const Lit>, ClauseWriter&)>;

/// Encodes a constraint on the variables 1 to n.
FormulaSize encode_into(ClauseSink& sink, int n, const Encode& encode) {
    Formula formula(sink, {});
    ClauseWriter out = ClauseWriter::for_constraint(formula);
    encode(out.new_literals(n), out);
    return formula.size();
}

/// Every assignment of n literals is accepted exactly if at most k are true, and with k true, unit
/// propagation makes the rest false.
void check_at_most(int n, int k, const Encode& encode, bool propagates = true) {
    CadicalSolver solver(SatTuning::stock, 0);
    ClauseList list;
    encode_into(solver, n, encode);
    encode_into(list, n, encode);
    for (unsigned pattern = 0; pattern < 1U << static_cast<unsigned>(n); ++pattern) {
        std::vector<Lit> literals;
        ClauseList::Literals trues;
        for (int i = 0; i < n; ++i) {
            const bool set = ((pattern >> static_cast<unsigned>(i)) & 1U) != 0;
            literals.emplace_back(set ? i + 1 : -i - 1);
            if (set) trues.insert(i + 1);
        }
        CAPTURE(n, k, pattern);
        REQUIRE((solver.solve(literals, {}, {}) == Verdict::solved) == (std::popcount(pattern) <= k));
        if (std::popcount(pattern) != k || !propagates) continue;
        for (const Lit lit : literals) REQUIRE(list.derives(trues, lit));
    }
}

}  // namespace

TEST_CASE("each at-most-one encoding is exact and propagates fully") {
    for (const AmoRow& row : amo_encodings) {
        INFO(row.name);
        for (int n = 0; n <= 10; ++n) check_at_most(n, 1, row.encode);
    }
}

TEST_CASE("at-most-one encodings hold for groups large enough to recurse") {
    for (const AmoRow& row : amo_encodings) {
        for (const int n : {17, 26, 37, 82}) {
            INFO(row.name << " of " << n);
            ClauseList list;
            CadicalSolver solver(SatTuning::stock, 0);
            encode_into(list, n, row.encode);
            encode_into(solver, n, row.encode);
            for (int chosen = 1; chosen <= n; ++chosen) {
                const auto derived = list.propagate({chosen}).value_or(ClauseList::Literals{});
                for (int other = 1; other <= n; ++other) {
                    REQUIRE(derived.contains(other == chosen ? other : -other));
                }
                REQUIRE(solver.solve(std::vector{Lit(chosen)}, {}, {}) == Verdict::solved);
            }
        }
    }
}

TEST_CASE("at-most-one encodings have their documented sizes") {
    const auto size_for_64 = [](AmoEncoder encode) {
        NullSink sink;
        const FormulaSize size = encode_into(sink, 64, encode);
        return std::pair(size.variables - 64, static_cast<int>(size.clauses));
    };
    CHECK(size_for_64(at_most_one_pairwise) == std::pair(0, 2016));
    CHECK(size_for_64(at_most_one_sequential) == std::pair(63, 188));
    CHECK(size_for_64(at_most_one_commander) == std::pair(31, 217));
    CHECK(size_for_64(at_most_one_product) == std::pair(28, 172));
    CHECK(size_for_64(at_most_one_bimander) == std::pair(5, 352));
    CHECK(size_for_64(at_most_one_binary) == std::pair(6, 384));
}

TEST_CASE("each cardinality encoding is exact, and all but the modulo totalizer propagate fully") {
    for (const CardRow& row : std::span(card_encodings).subspan(1)) {
        INFO(row.name);
        for (int n = 0; n <= 9; ++n) {
            for (int k = -1; k <= n + 1; ++k) {
                check_at_most(
                    n, k,
                    [&](std::span<const Lit> literals, ClauseWriter& out) {
                        at_most_k(literals, k, row.encode, out);
                    },
                    row.value != CardEncoding::modulo_totalizer);
            }
        }
    }
}

TEST_CASE("cardinality encodings of long lists allow k literals and no more, at about their forecast size") {
    for (int seed = 0; seed < rounds(40); ++seed) {
        Random random(seed);
        const int n = random.between(10, 150);
        const int k = random.percent(30) ? random.between(1, 4) : random.between(1, n - 1);
        for (const CardRow& row : std::span(card_encodings).subspan(1)) {
            CAPTURE(row.name, n, k);
            CadicalSolver solver(SatTuning::stock, 0);
            const FormulaSize size = encode_into(
                solver, n,
                [&](std::span<const Lit> literals, ClauseWriter& out) { row.encode(literals, k, out); });
            CHECK(row.size(n, k).clauses > 0.6 * static_cast<double>(size.clauses));
            CHECK(row.size(n, k).clauses < 1.6 * static_cast<double>(size.clauses));
            for (const int count : {k, k + 1, k, k + 1}) {
                std::vector<Lit> literals;
                for (const int i : random.permutation(n))
                    literals.emplace_back(std::ssize(literals) < count ? i + 1 : -i - 1);
                REQUIRE((solver.solve(literals, {}, {}) == Verdict::solved) == (count == k));
            }
        }
    }
}

}  // namespace puzzlesat::test
