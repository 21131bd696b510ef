#include <algorithm>
#include <bit>
#include <deque>
#include <vector>

#include "base/bit_matrix.hpp"
#include "specialists/chromatic/lower_bounds.hpp"

namespace puzzlesat::specialists {

namespace {

using Word = BitMatrix::Word;

/// Looks, for one vertex after another, at the cliques that it forms with its neighbours of higher degree.
/// Those are few even in a huge sparse graph, so their edges fit a bit matrix.
class CliqueSearch {
public:
    CliqueSearch(const Graph& graph, int least_size, std::int64_t effort, const Deadline& deadline,
                 const CliqueVisitor& visit)
        : graph_(graph),
          least_size_(least_size),
          effort_(effort),
          deadline_(deadline),
          pacer_(deadline),
          visit_(visit),
          edges_(0, 0, deadline),
          place_(graph.vertex_count(), -1) {}

    bool run() {
        const std::vector<int> order = by_falling_degree(graph_);
        std::vector<int> rank(order.size(), graph_.vertex_count());
        for (int next = 0; next < graph_.vertex_count() && effort_ > 0; ++next) {
            pacer_.tick();
            const int first = order[next];
            rank[first] = next;
            members_.clear();
            std::ranges::copy_if(graph_.neighbours(first), std::back_inserter(members_),
                                 [&](int neighbour) { return rank[neighbour] < next; });
            if (std::ssize(members_) + 1 < least_size_) continue;
            std::ranges::sort(members_, {}, [&](int member) { return rank[member]; });
            load_members();
            clique_ = {first};
            grow(0);
        }
        return effort_ > 0;
    }

private:
    struct Level {
        std::vector<Word> candidates;
        std::vector<std::pair<int, int>> branches;  ///< A member, and how much it can add to the clique.
    };

    void load_members() {
        const int count = static_cast<int>(members_.size());
        edges_ = BitMatrix(count, count, deadline_);
        Level& top = level(0);
        top.candidates.assign((count + 63) / 64, 0);
        for (int i = 0; i < count; ++i) place_[members_[i]] = i;
        for (int i = 0; i < count; ++i) {
            top.candidates[i / 64] |= Word{1} << (i % 64);
            load_edges_of(i);
        }
        for (const int member : members_) place_[member] = -1;
    }

    void load_edges_of(int i) {
        constexpr int steps_of_a_lookup = 16;
        const int member = members_[i];
        const int count = static_cast<int>(members_.size());
        effort_ -= std::min(graph_.degree(member), steps_of_a_lookup * count);
        if (graph_.degree(member) > steps_of_a_lookup * count) {
            for (int j = 0; j < count; ++j) {
                if (graph_.has_edge(member, members_[j])) edges_.set(i, j);
            }
            return;
        }
        for (const int neighbour : graph_.neighbours(member)) {
            if (place_[neighbour] >= 0) edges_.set(i, place_[neighbour]);
        }
    }

    void grow(std::size_t depth) {
        pacer_.tick();
        Level& here = level(depth);
        if (!choose_branches(here) && std::ssize(clique_) >= least_size_) least_size_ = visit_(clique_);
        for (; !here.branches.empty() && effort_ > 0; here.branches.pop_back()) {
            const auto [member, gain] = here.branches.back();
            if (std::ssize(clique_) + gain < least_size_) return;
            here.candidates[member / 64] ^= Word{1} << (member % 64);
            std::vector<Word>& next = level(depth + 1).candidates;
            next.resize(here.candidates.size());
            std::ranges::transform(here.candidates, edges_.row(member), next.begin(), std::bit_and{});
            clique_.push_back(members_[member]);
            grow(depth + 1);
            clique_.pop_back();
        }
    }

    /// Colours the candidates greedily. A clique has one of each colour at most, so only those with a high
    /// colour can complete it. False if there are no candidates.
    bool choose_branches(Level& here) {
        here.branches.clear();
        uncoloured_ = here.candidates;
        int colour = 0;
        while (std::ranges::any_of(uncoloured_, [](Word word) { return word != 0; })) {
            ++colour;
            open_ = uncoloured_;
            for (std::size_t w = 0; w < open_.size(); ++w) {
                while (open_[w] != 0) {
                    const Word bit = open_[w] & -open_[w];
                    const int member = static_cast<int>(64 * w) + std::countr_zero(bit);
                    uncoloured_[w] ^= bit;
                    open_[w] ^= bit;
                    for (std::size_t i = w; i < open_.size(); ++i) open_[i] &= ~edges_.row(member)[i];
                    if (std::ssize(clique_) + colour >= least_size_)
                        here.branches.emplace_back(member, colour);
                    effort_ -= 8 + std::ssize(open_) / 2;
                }
            }
        }
        return colour > 0;
    }

    Level& level(std::size_t depth) {
        return depth < levels_.size() ? levels_[depth] : levels_.emplace_back();
    }

    const Graph& graph_;
    int least_size_;
    std::int64_t effort_;
    const Deadline& deadline_;
    DeadlinePacer pacer_;
    const CliqueVisitor& visit_;

    std::vector<int> members_;
    BitMatrix edges_;         ///< Between members.
    std::vector<int> place_;  ///< Of a vertex among the members, while they are loaded.
    std::vector<int> clique_;
    std::deque<Level> levels_;
    std::vector<Word> uncoloured_;
    std::vector<Word> open_;
};

}  // namespace

bool visit_cliques(const Graph& graph, int least_size, std::int64_t effort, const Deadline& deadline,
                   const CliqueVisitor& visit) {
    return CliqueSearch(graph, least_size, effort, deadline, visit).run();
}

}  // namespace puzzlesat::specialists
