#include "propagation/alldiff/matching_filter.hpp"

#include <algorithm>
#include <utility>

namespace puzzlesat::propagation {

bool MatchingFilter::filter(std::span<const Term> terms, ValueRange range, DomainStore& store) {
    if (suits_word_matching(range)) return filter_by_word_matching(terms, range, store);
    const Domains& domains = store.domains();
    open_terms_.clear();
    std::ranges::copy_if(terms, std::back_inserter(open_terms_),
                         [&](const Term& term) { return !domains.is_fixed(term.var); });
    if (!could_be_crowded(domains)) return true;

    graph_.build(open_terms_, domains, [&] { store.spend(std::ssize(open_terms_)); });
    if (!match_all_terms(store)) return false;
    find_components(store);

    for (int value = 0; value < graph_.value_count(); ++value) {
        for (const int t : takers(value, store)) {
            // The term can move to this value if others can shift in turn to make room: round a cycle, or
            // along a path that ends on an unmatched value.
            if (component_[value] == component_[value_of_term_[t]]) continue;
            if (!store.remove(open_terms_[t].var, graph_.values()[value] - open_terms_[t].offset)) {
                return false;
            }
        }
    }
    return true;
}

/// For whoever is about to go through them.
std::span<const int> MatchingFilter::takers(int value, DomainStore& store) const {
    store.spend(std::ssize(graph_.takers(value)));
    return graph_.takers(value);
}

/// Only k terms with k values or fewer between them can shut others out, and then each has k at most.
bool MatchingFilter::could_be_crowded(const Domains& domains) {
    const auto count = static_cast<int>(open_terms_.size());
    terms_of_size_.assign(count + 1, 0);
    for (const Term& term : open_terms_) ++terms_of_size_[std::min(domains.size(term.var), count)];
    for (int k = 1, small_terms = 0; k < count; ++k) {
        small_terms += terms_of_size_[k];
        if (small_terms >= k) return true;
    }
    return false;
}

bool MatchingFilter::match_all_terms(DomainStore& store) {
    value_of_term_.assign(open_terms_.size(), none);
    term_of_value_.assign(graph_.value_count(), none);
    came_from_.assign(graph_.value_count(), none);
    std::size_t matched = 0;
    for (int value = 0; value < graph_.value_count() && matched < open_terms_.size(); ++value) {
        if (augment_from(value, store)) ++matched;
    }
    return matched == open_terms_.size();
}

/// Finds a term for an unmatched value by breadth-first search, moving matched terms out of the way.
bool MatchingFilter::augment_from(int value, DomainStore& store) {
    queue_.assign(1, value);
    for (std::size_t head = 0; head < queue_.size(); ++head) {
        const int current = queue_[head];
        for (int term : takers(current, store)) {
            if (const int held = value_of_term_[term]; held != none) {
                if (came_from_[held] != none) continue;
                came_from_[held] = current;
                queue_.push_back(held);
                continue;
            }
            for (int step = current; step != none; step = came_from_[step]) {
                value_of_term_[term] = step;
                term = std::exchange(term_of_value_[step], term);
            }
            for (const int seen : queue_) came_from_[seen] = none;
            return true;
        }
    }
    // The marks stay: what led to no free term now never will.
    return false;
}

int MatchingFilter::successor(int value, int edge) const {
    return value_of_term_[graph_.takers(value)[edge]];
}

/// Gives one label to all values that an unmatched value leads to, and one to each strongly connected
/// component of the rest.
void MatchingFilter::find_components(DomainStore& store) {
    const int count = graph_.value_count();
    const int loose = count;
    component_.assign(count, none);
    queue_.clear();
    for (int value = 0; value < count; ++value) {
        if (term_of_value_[value] != none) continue;
        component_[value] = loose;
        queue_.push_back(value);
    }
    while (!queue_.empty()) {
        const int value = queue_.back();
        queue_.pop_back();
        for (const int term : takers(value, store)) {
            if (std::exchange(component_[value_of_term_[term]], loose) == none) {
                queue_.push_back(value_of_term_[term]);
            }
        }
    }

    visit_order_.assign(count, none);
    visits_ = 0;
    frames_.clear();
    for (int value = 0; value < count; ++value) {
        if (component_[value] == none) explore(value, store);
    }
}

/// Tarjan's algorithm without recursion. `queue_` holds the values still waiting for their component.
void MatchingFilter::explore(int root, DomainStore& store) {
    const auto enter = [&](int value) {
        store.spend(std::ssize(graph_.takers(value)));
        visit_order_[value] = visits_++;
        queue_.push_back(value);
        frames_.push_back({value, 0, visit_order_[value]});
    };
    enter(root);
    while (!frames_.empty()) {
        Frame& frame = frames_.back();
        if (frame.next_edge < std::ssize(graph_.takers(frame.value))) {
            const int next = successor(frame.value, frame.next_edge++);
            if (visit_order_[next] == none && component_[next] == none) {
                enter(next);
            } else if (component_[next] == none) {
                frame.lowest_reached = std::min(frame.lowest_reached, visit_order_[next]);
            }
            continue;
        }
        store.spend(frame.next_edge);
        const Frame done = frame;
        frames_.pop_back();
        if (done.lowest_reached < visit_order_[done.value]) {
            frames_.back().lowest_reached = std::min(frames_.back().lowest_reached, done.lowest_reached);
            continue;
        }
        for (; component_[done.value] == none; queue_.pop_back()) component_[queue_.back()] = done.value;
    }
}

}  // namespace puzzlesat::propagation
