// Chains whose links are strong and weak in turn: if the first candidate is false then the last is true.

#include <algorithm>

#include <fmt/format.h>

#include "specialists/human_steps/link_graph.hpp"

namespace puzzlesat::specialists::human {

namespace {

/// Searches breadth first, so each chain is a shortest one. A chain holds in both directions and one of its
/// ends is true, so it is enough to start from the true candidates.
class ChainFinder {
public:
    ChainFinder(const LinkGraph& graph, Technique technique, Deductions& out)
        : graph_(graph), technique_(technique), out_(out), marks_(graph.node_count()) {}

    void run() {
        for (start_ = 0; start_ < graph_.node_count(); ++start_) {
            if (graph_.is_true(start_) && !search()) return;
        }
    }

private:
    /// A candidate that the chain makes true, after it has made another false.
    struct Reached {
        int node;
        int partner;
        int previous;  ///< In `queue_`, or -1.
        int length;
    };
    /// Each is the start for which that last held.
    struct Marks {
        int is_off = -1;
        int is_on = -1;
        int sees_start = -1;
    };

    [[nodiscard]] std::span<const int> weak_groups(int node) const {
        return graph_.groups_of(node).subspan(technique_ == Technique::aic ? 0 : 1);
    }
    [[nodiscard]] std::span<const int> strong_groups(int node) const {
        return technique_ == Technique::xy_chain ? graph_.groups_of(node).first(1) : weak_groups(node);
    }

    bool search() {
        queue_.clear();
        make_false(start_, -1, 2);
        if (queue_.empty()) return true;
        for (const int group : weak_groups(start_)) {
            for (const int node : graph_.members(group)) marks_[node].sees_start = start_;
        }
        for (int at = 0; at < std::ssize(queue_); ++at) {
            if (!out_.wants(loop_rating(queue_[at].length), queue_[at].length)) break;
            queue_[at].node == start_ ? place_start(at) : go_on(at);
        }
        return out_.spend(16 * std::ssize(queue_));
    }

    void make_false(int node, int previous, int length) {
        if (std::exchange(marks_[node].is_off, start_) == start_) return;
        for (const int group : strong_groups(node)) {
            const std::span<const int> pair = graph_.members(group);
            if (pair.size() != 2 || !graph_.group(group).is_exact) continue;
            const int other = pair[0] + pair[1] - node;
            if (std::exchange(marks_[other].is_on, start_) != start_)
                queue_.push_back({other, node, previous, length});
        }
    }

    void go_on(int at) {
        const Reached end = queue_[at];
        for (const int group : weak_groups(end.node)) {
            for (const int node : graph_.members(group)) {
                if (node == end.node || node == start_) continue;
                if (marks_[node].sees_start == start_ && end.length > 2) out_.remove(graph_.candidate(node));
                make_false(node, at, end.length + 2);
            }
        }
        const Candidate first = graph_.candidate(start_);
        const Candidate last = graph_.candidate(end.node);
        const bool is_loop = marks_[end.node].sees_start == start_ && first.digit == last.digit;
        const Tenths rating = is_loop ? loop_rating(end.length) : chain_rating(end.length + 2);
        if (Story* story = out_.conclude(technique_, rating, end.length)) {
            story->step.text = fmt::format("{} or {}, for {}", story->statement(first),
                                           story->statement(last), course(at, *story));
        }
    }

    void place_start(int at) {
        const Candidate start = graph_.candidate(start_);
        const int length = queue_[at].length;
        if (Story* story = out_.place(start, technique_, chain_rating(length), length))
            story->step.text = fmt::format("{}, for {}", story->statement(start), course(at, *story));
    }

    /// The scale counts a chain whose ends see each other as a cycle, and any other with what it removes.
    [[nodiscard]] Tenths loop_rating(int length) const {
        return about(technique_).rating + length_surcharge(length);
    }
    [[nodiscard]] Tenths chain_rating(int length) const {
        return (technique_ == Technique::x_chain ? 66 : 70) + length_surcharge(length);
    }

    std::string course(int at, Story& story) const {
        std::vector<Candidate> chain;
        for (; at >= 0; at = queue_[at].previous)
            chain.insert(chain.begin(),
                         {graph_.candidate(queue_[at].partner), graph_.candidate(queue_[at].node)});
        std::vector<std::string> statements;
        for (std::size_t i = 1; i < chain.size(); ++i) {
            const bool is_true = i % 2 == 1;
            statements.push_back(story.statement(chain[i], is_true));
            story.link(chain[i - 1], chain[i], is_true);
            if (is_true) story.key(chain[i]);
        }
        story.mark(std::array{chain.front().cell, chain.back().cell});
        return fmt::format("if {}, then {}", story.statement(chain.front(), false), listed(statements));
    }

    const LinkGraph& graph_;
    Technique technique_;
    Deductions& out_;
    int start_ = 0;
    std::vector<Marks> marks_;
    std::vector<Reached> queue_;
};

}  // namespace

void find_alternating_chains(const LinkGraph& graph, Technique technique, Deductions& out) {
    ChainFinder(graph, technique, out).run();
}

}  // namespace puzzlesat::specialists::human
