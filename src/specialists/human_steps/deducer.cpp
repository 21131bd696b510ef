#include "specialists/human_steps/deducer.hpp"

#include <algorithm>

namespace puzzlesat::specialists {

Deducer::Deducer(const PartialGrid& grid) : houses_(grid.houses()), is_open_(houses_.cell_count()) {
    const auto add_empty = [](Domains& domains, int low, int high) {
        const Var x = domains.add(low, high);
        for (int from = low; from <= high; from += Domains::word_bits)
            domains.erase(x, from, low_bits(high - from + 1));
    };
    for (int i = 0; i < houses_.count() * side(); ++i) add_empty(places_, 0, side() - 1);
    for (int cell = 0; cell < houses_.cell_count(); ++cell) {
        add_empty(candidates_, 1, side());
        if (const int given = grid.values()[cell]; given != 0) {
            candidates_.restore(Var{cell}, given, 1);
            continue;
        }
        is_open_[cell] = true;
        ++open_count_;
        grid.for_each_candidate(cell, [&](int value) {
            candidates_.restore(Var{cell}, value, 1);
            for (const auto [house, place] : houses_.positions(cell))
                places_.restore(places_of(house, value), place, 1);
        });
        if (candidates_.is_fixed(Var{cell})) lone_cells_.push_back(cell);
    }
    // Boxes first, which is where people look first.
    for (int i = 0; i < places_.variable_count(); ++i) {
        const Var places{(i + 2 * side() * side()) % places_.variable_count()};
        if (places_.is_fixed(places)) lone_places_.push_back(places);
    }
}

void Deducer::remove(Candidate candidate) {
    const auto [cell, value] = candidate;
    if (!is_open_[cell] || !candidates_.contains(Var{cell}, value)) return;
    candidates_.erase(Var{cell}, value);
    if (candidates_.is_fixed(Var{cell})) lone_cells_.push_back(cell);
    for (const auto [house, place] : houses_.positions(cell)) {
        const Var places = places_of(house, value);
        places_.erase(places, place);
        if (places_.is_fixed(places)) lone_places_.push_back(places);
    }
}

void Deducer::remove_and_note(Candidate candidate) {
    if (!is_open_[candidate.cell] || !candidates_.contains(Var{candidate.cell}, candidate.value)) return;
    last_.removed.push_back(candidate);
    remove(candidate);
}

void Deducer::place(Candidate candidate) {
    const auto [cell, value] = candidate;
    last_.placed = candidate;
    for (const int other : as_ints(candidates_.values(Var{cell}))) {
        if (other != value) remove({cell, other});
    }
    is_open_[cell] = false;
    --open_count_;
    for (const auto [house, place] : houses_.positions(cell)) {
        const Var places = places_of(house, value);
        places_.erase(places, place);
        while (places_.size(places) > 0) remove({houses_.cells(house)[places_.min(places)], value});
    }
}

bool Deducer::step(Technique hardest) {
    last_ = {};
    for (const auto& [technique, name] : technique_names) {
        if (technique > hardest || is_solved()) break;
        last_.technique = technique;
        if (apply(technique)) return true;
    }
    return false;
}

bool Deducer::apply(Technique technique) {
    switch (technique) {
        case Technique::lone_single:
            return lone_single();
        case Technique::hidden_single:
            return hidden_single();
        case Technique::locked_candidates:
            return locked_candidates();
        case Technique::naked_pair:
            return naked_subset(2);
        case Technique::hidden_pair:
            return hidden_subset(2);
        case Technique::naked_triple:
            return naked_subset(3);
        case Technique::hidden_triple:
            return hidden_subset(3);
        case Technique::x_wing:
            return x_wing();
        default:
            return false;
    }
}

bool Deducer::lone_single() {
    for (; !lone_cells_.empty(); lone_cells_.pop_front()) {
        const int cell = lone_cells_.front();
        if (!is_open_[cell]) continue;
        place({cell, candidates_.narrow_min(Var{cell})});
        return true;
    }
    return false;
}

bool Deducer::hidden_single() {
    for (; !lone_places_.empty(); lone_places_.pop_front()) {
        const Var places = lone_places_.front();
        if (!places_.is_fixed(places)) continue;
        const int house = places.index / side();
        last_.houses = {house};
        place({houses_.cells(house)[places_.min(places)], places.index % side() + 1});
        return true;
    }
    return false;
}

void Deducer::guess(const Assignment& solution) {
    int best = -1;
    for (int cell = 0; cell < houses_.cell_count(); ++cell) {
        if (is_open_[cell] && (best < 0 || candidates_.size(Var{cell}) < candidates_.size(Var{best})))
            best = cell;
    }
    last_ = {};
    last_.technique = Technique::guess;
    last_.values = as_ints(candidates_.values(Var{best}));
    place({best, static_cast<int>(solution[best])});
}

Technique Deducer::grade(const Deadline& deadline) {
    Technique hardest = Technique::none;
    for (DeadlinePacer pacer(deadline); step(Technique::guess); pacer.tick())
        hardest = std::max(hardest, last_.technique);
    return is_solved() ? hardest : Technique::guess;
}

}  // namespace puzzlesat::specialists
