#include <algorithm>
#include <deque>

#include "base/random.hpp"
#include "specialists/chromatic/colour_walk.hpp"

namespace puzzlesat::specialists {

namespace {

class EvictionWalk final : public ColourWalk {
public:
    explicit EvictionWalk(const WalkStart& start)
        : graph_(start.graph),
          colours_(start.partial),
          weights_(colours_.size(), 1),
          prices_(start.colours + 1),
          random_(start.seed) {
        for (int vertex = 0; vertex < graph_.vertex_count(); ++vertex) {
            if (colours_[vertex] == 0) waiting_.push_back(vertex);
        }
    }

    std::optional<Colouring> run(std::int64_t effort, const Deadline& deadline) override {
        for (DeadlinePacer pacer(deadline); !waiting_.empty(); pacer.tick()) {
            if (effort <= 0) return std::nullopt;
            const int vertex = waiting_.front();
            waiting_.pop_front();
            take(vertex, cheapest_colour(vertex));
            effort -= 30 + 2 * graph_.degree(vertex) + 2 * std::ssize(prices_);
        }
        return colours_;
    }

private:
    /// Each price is blurred by up to a quarter, else the walk would go round in circles.
    int cheapest_colour(int vertex) {
        std::ranges::fill(prices_, 0);
        for (const int neighbour : graph_.neighbours(vertex))
            prices_[colours_[neighbour]] += weights_[neighbour];
        int cheapest = 0;
        std::uint64_t least = UINT64_MAX;
        for (int colour = 1; colour < std::ssize(prices_); ++colour) {
            const std::uint64_t blur = random_.next() % 256;
            const std::uint64_t price = prices_[colour] * (1024 + blur) + blur;
            if (price < least) cheapest = colour;
            least = std::min(least, price);
        }
        return cheapest;
    }

    void take(int vertex, int colour) {
        colours_[vertex] = colour;
        if (prices_[colour] == 0) return;
        for (const int neighbour : graph_.neighbours(vertex)) {
            if (colours_[neighbour] != colour) continue;
            colours_[neighbour] = 0;
            ++weights_[neighbour];
            waiting_.push_back(neighbour);
        }
    }

    const Graph& graph_;
    Colouring colours_;
    std::vector<std::uint64_t> weights_;  ///< One more than how often the vertex has lost its colour.
    std::vector<std::uint64_t> prices_;   ///< By colour: the weight of the neighbours that have it.
    std::deque<int> waiting_;
    Random random_;
};

}  // namespace

std::unique_ptr<ColourWalk> start_eviction_walk(const WalkStart& start) {
    return std::make_unique<EvictionWalk>(start);
}

}  // namespace puzzlesat::specialists
