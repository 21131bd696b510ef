#include "model/globals.hpp"

namespace puzzlesat::model {

namespace {

struct TermLister {
    static std::vector<Term> of_tasks(const std::vector<Task>& tasks) {
        std::vector<Term> terms;
        for (const auto& [start, duration, demand] : tasks)
            terms.insert(terms.end(), {start, duration, demand});
        return terms;
    }
    static std::vector<Term> with(std::vector<Term> terms, Term further) {
        terms.push_back(further);
        return terms;
    }

    std::vector<Term> operator()(const Element& body) const {
        return with(with(body.items, body.index), body.result);
    }
    std::vector<Term> operator()(const Extremum& body) const { return with(body.items, body.result); }
    std::vector<Term> operator()(const Cumulative& body) const {
        return with(of_tasks(body.tasks), body.capacity);
    }
    std::vector<Term> operator()(const Disjunctive& body) const { return of_tasks(body.tasks); }
    std::vector<Term> operator()(const Circuit& body) const { return body.successors; }
};

}  // namespace

std::vector<Term> terms_of(const Global& global) {
    return std::visit(TermLister(), global);
}

}  // namespace puzzlesat::model
