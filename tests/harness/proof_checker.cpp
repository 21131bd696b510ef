#include "harness/proof_checker.hpp"

#include <algorithm>
#include <cstdlib>
#include <map>
#include <sstream>
#include <stdexcept>
#include <vector>

#include "harness/program.hpp"

namespace puzzlesat::test {

namespace {

using Numbers = std::vector<int>;

Numbers numbers_up_to_zero(std::istream& in) {
    Numbers numbers;
    for (int number = 0; in >> number && number != 0;) numbers.push_back(number);
    return numbers;
}

class ProofState {
public:
    explicit ProofState(const std::string& cnf) {
        std::size_t promised = 0;
        for (const std::string& line : lines_of(cnf)) {
            std::istringstream in(line.starts_with("p cnf") ? line.substr(5) : line);
            if (line.starts_with("p cnf")) {
                in >> variables_ >> promised;
            } else if (!line.starts_with('c')) {
                clauses[static_cast<int>(clauses.size()) + 1] = numbers_up_to_zero(in);
            }
        }
        if (clauses.size() != promised) throw std::runtime_error("the formula's header is wrong");
    }

    /// Whether the negation of `lemma` leads to a conflict in these clauses.
    [[nodiscard]] bool implies(const Numbers& lemma, const std::vector<const Numbers*>& reasons) const {
        std::vector<int> truths(variables_ + 1);
        const auto is_open = [&](int literal) { return truths.at(std::abs(literal)) != -literal; };
        for (const int literal : lemma) truths.at(std::abs(literal)) = -literal;
        for (bool has_news = true; has_news;) {
            has_news = false;
            for (const Numbers* clause : reasons) {
                const auto first = std::ranges::find_if(*clause, is_open);
                if (first == clause->end()) return true;
                if (truths[std::abs(*first)] != 0 || std::any_of(first + 1, clause->end(), is_open)) continue;
                truths[std::abs(*first)] = *first;
                has_news = true;
            }
        }
        return false;
    }

    std::map<int, Numbers> clauses;

private:
    int variables_ = 0;
};

}  // namespace

/// Deleted clauses are kept, which is sound for such steps.
bool drat_refutes(const std::string& proof, const std::string& cnf) {
    ProofState state(cnf);
    std::vector<const Numbers*> all;
    all.reserve(state.clauses.size());
    for (const auto& [id, clause] : state.clauses) all.push_back(&clause);
    for (const std::string& line : lines_of(proof)) {
        if (line.starts_with('d')) continue;
        std::istringstream in(line);
        const Numbers lemma = numbers_up_to_zero(in);
        if (!state.implies(lemma, all)) return false;
        if (lemma.empty()) return true;
        all.push_back(&(state.clauses[static_cast<int>(all.size()) + 1] = lemma));
    }
    return false;
}

bool lrat_refutes(const std::string& proof, const std::string& cnf) {
    ProofState state(cnf);
    for (const std::string& line : lines_of(proof)) {
        if (line.find('d') != std::string::npos) continue;
        std::istringstream in(line);
        int id = 0;
        in >> id;
        const Numbers lemma = numbers_up_to_zero(in);
        std::vector<const Numbers*> hints;
        for (const int hint : numbers_up_to_zero(in)) hints.push_back(&state.clauses.at(hint));
        if (!state.implies(lemma, hints) || !state.clauses.emplace(id, lemma).second) return false;
        if (lemma.empty()) return true;
    }
    return false;
}

}  // namespace puzzlesat::test
