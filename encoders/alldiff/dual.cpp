#include "encoders/alldiff/all_different.hpp"

namespace puzzlesat::encoders {

void all_different_dual(const AllDifferentJob& job) {
    all_different_conflict(job);
    if (job.graph.value_count() != std::ssize(job.terms)) return;

    std::vector<Lit> literals;
    for (int v = 0; v < job.graph.value_count(); ++v) {
        literals_taking(job, v, literals);
        job.out.add(literals);
    }
}

}  // namespace puzzlesat::encoders
