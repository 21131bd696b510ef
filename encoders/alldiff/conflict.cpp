#include "encoders/alldiff/all_different.hpp"

namespace puzzlesat::encoders {

void literals_taking(const AllDifferentJob& job, int value_index, std::vector<Lit>& literals) {
    const int value = job.graph.values()[value_index];
    literals.clear();
    for (const int t : job.graph.takers(value_index)) {
        literals.push_back(job.store.equals(job.terms[t].var, value - job.terms[t].offset));
    }
}

void all_different_conflict(const AllDifferentJob& job) {
    std::vector<Lit> literals;
    for (int v = 0; v < job.graph.value_count(); ++v) {
        literals_taking(job, v, literals);
        job.at_most_one(literals, job.out);
    }
}

Forecast size_of_conflict(double takers, const AmoRow& amo) {
    return amo.size(takers);
}

}  // namespace puzzlesat::encoders
