#include "encoders/dimacs/cube_splitter.hpp"

#include <algorithm>
#include <limits>

namespace puzzlesat::encoders {

namespace {

constexpr double unknown_merit = std::numeric_limits<double>::infinity();

}  // namespace

CubeSplitter::CubeSplitter(int variables)
    : clauses_of_(slot(Lit(variables + 1))),
      holds_(clauses_of_.size()),
      merits_(variables + 1, unknown_merit) {}

void CubeSplitter::add_clause(std::span<const Lit> clause) {
    for (const Lit lit : clause)
        clauses_of_[slot(lit)].push_back(static_cast<std::uint32_t>(starts_.size() - 1));
    literals_.insert(literals_.end(), clause.begin(), clause.end());
    starts_.push_back(literals_.size());
}

void CubeSplitter::split(int depth, const Deadline& deadline, const Visitor& visit) {
    for (std::size_t i = 0; i + 1 < starts_.size(); ++i) {
        const std::size_t size = starts_[i + 1] - starts_[i];
        if (size == 0 || (size == 1 && !assume(literals_[starts_[i]]))) return visit({});
    }
    DeadlinePacer pacer(deadline);
    descend(depth, pacer, visit);
}

bool CubeSplitter::assume(Lit lit) {
    std::size_t next = trail_.size();
    if (!look_at({&lit, 1})) return false;
    for (; next < trail_.size(); ++next) {
        for (const std::uint32_t clause : clauses_of_[slot(~trail_[next])]) {
            if (!look_at({&literals_[starts_[clause]], starts_[clause + 1] - starts_[clause]})) return false;
        }
    }
    return true;
}

/// A clause that has lost a literal is worth more the shorter it is now.
bool CubeSplitter::look_at(std::span<const Lit> clause) {
    int open = 0;
    Lit last = Lit::constant(false);
    for (const Lit lit : clause) {
        if (holds(lit)) return true;
        if (holds(~lit)) continue;
        ++open;
        last = lit;
    }
    if (open == 0) return false;
    gain_ += 1.0 / open / open;
    if (open > 1) return true;
    holds_[slot(last)] = 1;
    trail_.push_back(last);
    return true;
}

void CubeSplitter::undo_to(std::size_t size) {
    for (; trail_.size() > size; trail_.pop_back()) holds_[slot(trail_.back())] = 0;
}

double CubeSplitter::gain_of(Lit lit) {
    const std::size_t size = trail_.size();
    gain_ = 0;
    const bool is_possible = assume(lit);
    undo_to(size);
    return is_possible ? gain_ : -1;
}

/// The product of the two gains favours an even split. The root looks at all variables, and other nodes only
/// at those that did best before.
int CubeSplitter::best_variable(DeadlinePacer& pacer) {
    constexpr std::size_t shortlist = 500;
    std::vector<int> open;
    for (int variable = 1; variable < std::ssize(merits_); ++variable) {
        if (is_open(Lit(variable))) open.push_back(variable);
    }
    std::ranges::stable_sort(open, {}, [&](int variable) { return -merits_[variable]; });
    if (!cube_.empty() && open.size() > shortlist) open.resize(shortlist);

    for (const int variable : open) {
        pacer.tick();
        const Lit lit(variable);
        if (!is_open(lit)) continue;
        const double if_true = gain_of(lit);
        const double if_false = gain_of(~lit);
        if (std::min(if_true, if_false) >= 0) {
            merits_[variable] = if_true * if_false;
        } else if (!assume(if_true < 0 ? ~lit : lit)) {
            return 0;
        }
    }
    std::erase_if(open, [&](int variable) { return !is_open(Lit(variable)); });
    return open.empty() ? 0 : std::ranges::max(open, {}, [&](int variable) { return merits_[variable]; });
}

void CubeSplitter::descend(int depth, DeadlinePacer& pacer, const Visitor& visit) {
    const int variable = depth > 0 ? best_variable(pacer) : 0;
    if (variable == 0) return visit(cube_);
    const std::size_t size = trail_.size();
    for (const Lit lit : {Lit(variable), ~Lit(variable)}) {
        cube_.push_back(lit);
        descend(assume(lit) ? depth - 1 : 0, pacer, visit);
        cube_.pop_back();
        undo_to(size);
    }
}

}  // namespace puzzlesat::encoders
