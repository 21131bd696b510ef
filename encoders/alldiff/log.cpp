#include "encoders/alldiff/all_different.hpp"

namespace puzzlesat::encoders {

void all_different_log(const AllDifferentJob& job) {
    std::vector<Lit> clause;
    for (int v = 0; v < job.graph.value_count(); ++v) {
        const int value = job.graph.values()[v];
        const std::span<const int> takers = job.graph.takers(v);
        for (std::size_t j = 1; j < takers.size(); ++j) {
            for (std::size_t i = 0; i < j; ++i) {
                clause.clear();
                for (const Term& term : {job.terms[takers[i]], job.terms[takers[j]]}) {
                    job.store.append_differs(term.var, value - term.offset, clause);
                }
                job.out.add(clause);
            }
        }
    }
}

Forecast size_of_log(double takers, const AmoRow& /*amo*/) {
    return {0, takers * (takers - 1) / 2};
}

}  // namespace puzzlesat::encoders
