#include "engines/learning/activities.hpp"

#include <algorithm>

namespace puzzlesat::engines::learning {

void Activities::bump(Bound bound) {
    const int index = solver_.atom_of(bound);
    if (index >= std::ssize(atoms_)) atoms_.resize(solver_.atom_count());
    Atom& atom = atoms_[index];
    atom.bound = bound;
    atom.activity += step_;
    if (atom.place == absent) {
        atom.place = static_cast<int>(heap_.size());
        heap_.push_back(index);
    }
    if (atom.place != parked) rise(index, atom.place);
}

void Activities::decay() {
    constexpr double retained = 0.95;
    constexpr double largest = 1e100;
    step_ /= retained;
    if (step_ < largest) return;
    for (Atom& atom : atoms_) atom.activity /= largest;
    step_ /= largest;
}

std::optional<Bound> Activities::pick() {
    const Trail& trail = solver_.trail();
    while (!heap_.empty()) {
        const int index = heap_.front();
        const Bound bound = atoms_[index].bound;
        if (!trail.holds(bound) && !trail.fails(bound)) return bound;
        pop();
        const Bound settled = trail.holds(bound) ? bound : ~bound;
        atoms_[index].place = trail.holds_at_root(settled) ? absent : parked;
        if (atoms_[index].place == absent) continue;
        const int level = trail[trail.event_of(settled)].level;
        if (level >= std::ssize(parked_)) parked_.resize(level + 1);
        parked_[level].push_back(index);
        highest_parked_ = std::max(highest_parked_, level);
    }
    return std::nullopt;
}

void Activities::backtrack(int level) {
    for (; highest_parked_ > level; --highest_parked_) {
        for (const int atom : parked_[highest_parked_]) {
            heap_.push_back(atom);
            rise(atom, static_cast<int>(heap_.size()) - 1);
        }
        parked_[highest_parked_].clear();
    }
}

void Activities::rise(int atom, int place) {
    for (; place > 0 && atoms_[heap_[(place - 1) / 2]].activity < atoms_[atom].activity;
         place = (place - 1) / 2) {
        heap_[place] = heap_[(place - 1) / 2];
        atoms_[heap_[place]].place = place;
    }
    heap_[place] = atom;
    atoms_[atom].place = place;
}

void Activities::pop() {
    const int last = heap_.back();
    heap_.pop_back();
    if (heap_.empty()) return;
    int place = 0;
    for (int child = 1; child < std::ssize(heap_); place = child, child = 2 * place + 1) {
        if (child + 1 < std::ssize(heap_) &&
            atoms_[heap_[child + 1]].activity > atoms_[heap_[child]].activity)
            ++child;
        if (atoms_[heap_[child]].activity <= atoms_[last].activity) break;
        heap_[place] = heap_[child];
        atoms_[heap_[place]].place = place;
    }
    heap_[place] = last;
    atoms_[last].place = place;
}

}  // namespace puzzlesat::engines::learning
