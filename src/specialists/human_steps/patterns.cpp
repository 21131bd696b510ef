// The techniques that only remove candidates.

#include <algorithm>

#include "base/distinct.hpp"
#include "specialists/human_steps/deducer.hpp"

namespace puzzlesat::specialists {

namespace {

struct KeySlots {
    int key;
    std::vector<int> slots;
};

/// Calls `found(keys, slots)` for each set of `size` keys that have no more slots than that among them, until
/// it returns true.
template <class Found>
bool find_subsets(std::span<const KeySlots> rest, std::size_t size, std::vector<int>& keys,
                  const std::vector<int>& slots, const Found& found) {
    if (keys.size() == size) return found(keys, slots);
    std::vector<int> more;
    for (std::size_t i = 0; i + size <= rest.size() + keys.size(); ++i) {
        more.clear();
        std::ranges::set_union(slots, rest[i].slots, std::back_inserter(more));
        if (more.size() > size) continue;
        keys.push_back(rest[i].key);
        if (find_subsets(rest.subspan(i + 1), size, keys, more, found)) return true;
        keys.pop_back();
    }
    return false;
}

}  // namespace

bool Deducer::locked_candidates() {
    const int largest_overlap = std::max(houses_.box().rows, houses_.box().columns);
    for (int house = houses_.count() - 1; house >= 0 && houses_.has_boxes(); --house) {
        for (int value = 1; value <= side(); ++value) {
            const int places = places_.size(places_of(house, value));
            if (places >= 2 && places <= largest_overlap && lock(house, value)) return true;
        }
    }
    return false;
}

/// If all places of the value in this house lie in one other house too, it can be nowhere else in that.
bool Deducer::lock(int house, int value) {
    const Var places = places_of(house, value);
    const std::span<const int> cells = houses_.cells(house);
    const auto positions = houses_.positions(cells[places_.min(places)]);
    for (std::size_t kind = 0; kind < positions.size(); ++kind) {
        const int other = positions[kind].house;
        bool is_shared = places_.size(places_of(other, value)) > places_.size(places);
        if (!is_shared) continue;
        places_.for_each_narrow(places, [&](int place) {
            is_shared = is_shared && houses_.positions(cells[place])[kind].house == other;
        });
        if (!is_shared) continue;

        places_.for_each_narrow(places, [&](int place) { last_.cells.push_back(cells[place]); });
        last_.values = {value};
        last_.houses = {house, other};
        for (const int cell : houses_.cells(other)) {
            if (std::ranges::count(last_.cells, cell) == 0) remove_and_note({cell, value});
        }
        return true;
    }
    return false;
}

/// Subsets and the X-wing are one rule. There are as many keys as slots, and each key takes a slot of its
/// own. So if some keys have only as many slots among them as they are, no other key can have those.
template <class SlotsOf, class CandidateAt>
bool Deducer::clear_subset(int size, const Domains& domains, SlotsOf slots_of, CandidateAt candidate_at) {
    std::vector<KeySlots> few;
    for (int key = 0; key < side(); ++key) {
        const Var slots = slots_of(key);
        if (domains.size(slots) >= 2 && domains.size(slots) <= size)
            few.push_back({key, as_ints(domains.values(slots))});
    }
    std::vector<int> chosen;
    return find_subsets(few, size, chosen, {},
                        [&](const std::vector<int>& keys, const std::vector<int>& slots) {
                            for (const int slot : slots) {
                                for (int key = 0; key < side(); ++key) {
                                    if (std::ranges::count(keys, key) == 0)
                                        remove_and_note(candidate_at(key, slot));
                                }
                            }
                            if (last_.removed.empty()) return false;
                            for (const int key : keys) {
                                domains.for_each_narrow(slots_of(key), [&](int slot) {
                                    last_.cells.push_back(candidate_at(key, slot).cell);
                                    last_.values.push_back(candidate_at(key, slot).value);
                                });
                            }
                            sort_distinct(last_.cells);
                            sort_distinct(last_.values);
                            return true;
                        });
}

bool Deducer::naked_subset(int size) {
    for (int house = 0; house < houses_.count(); ++house) {
        const std::span<const int> cells = houses_.cells(house);
        const auto values_at = [&](int place) { return Var{cells[place]}; };
        const auto candidate_at = [&](int place, int value) { return Candidate{cells[place], value}; };
        if (!clear_subset(size, candidates_, values_at, candidate_at)) continue;
        last_.houses = {house};
        return true;
    }
    return false;
}

bool Deducer::hidden_subset(int size) {
    for (int house = 0; house < houses_.count(); ++house) {
        const auto places_for = [&](int key) { return places_of(house, key + 1); };
        const auto candidate_at = [&](int key, int place) {
            return Candidate{houses_.cells(house)[place], key + 1};
        };
        if (!clear_subset(size, places_, places_for, candidate_at)) continue;
        last_.houses = {house};
        return true;
    }
    return false;
}

bool Deducer::x_wing() {
    for (const int kind : {0, 1}) {
        const int first = kind * side();
        for (int value = 1; value <= side(); ++value) {
            const auto places_in = [&](int line) { return places_of(first + line, value); };
            const auto candidate_at = [&](int line, int place) {
                return Candidate{houses_.cells(first + line)[place], value};
            };
            if (!clear_subset(2, places_, places_in, candidate_at)) continue;
            last_.houses = {houses_.positions(last_.cells.front())[kind].house,
                            houses_.positions(last_.cells.back())[kind].house};
            return true;
        }
    }
    return false;
}

}  // namespace puzzlesat::specialists
