#include "engines/belief/belief_net.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

namespace puzzlesat::engines {

class BeliefNet::Builder {
public:
    Builder(BeliefNet& net, AmoGroups& problem, const Deadline& deadline)
        : net_(net), problem_(problem), deadline_(deadline), pacer_(deadline) {
        problem.claim(std::uint64_t{3} * problem.candidate_count() * sizeof(int));
        assign_paced(first_entry_, problem.candidate_count(), {}, deadline);
        net_.sources_.reserve(std::size_t{2} * lanes + problem.candidate_count() + problem.member_count());
        net_.sources_.resize(lanes);
    }

    void add_variables() {
        std::vector<int> order(problem_.open_count());
        std::iota(order.begin(), order.end(), 0);
        std::ranges::stable_sort(order, std::greater(), [&](int open) { return problem_.width(open); });
        net_.lane_of_.resize(order.size());
        for (int i = 0; i < std::ssize(order); ++i) {
            const int open = order[i];
            if (i % lanes == 0) net_.variable_blocks_.push_back(new_block(problem_.width(open), true));
            net_.lane_of_[open] = i;
            for (int rank = 0; rank < problem_.width(open); ++rank) {
                first_entry_[problem_.first_candidate(open) + rank] =
                    entry(net_.variable_blocks_.back(), rank, i % lanes);
            }
        }
        assign_paced(net_.fields_, net_.sources_.size(), {}, deadline_);
        last_entry_ = first_entry_;
    }

    void add_slots() {
        const auto shelf = [&](int index) {
            return std::pair(problem_.slot(index).layer, problem_.slot(index).is_exact);
        };
        const auto size = [&](int index) { return static_cast<int>(problem_.members(index).size()); };
        std::vector<int> order(problem_.slot_count());
        std::iota(order.begin(), order.end(), 0);
        std::ranges::stable_sort(order, {}, [&](int index) { return std::pair(shelf(index), -size(index)); });
        int lane = 0;
        for (std::size_t i = 0; i < order.size(); ++i, ++lane) {
            if (i == 0 || lane == lanes || shelf(order[i]) != shelf(order[i - 1])) {
                net_.slot_blocks_.push_back(new_block(size(order[i]), shelf(order[i]).second));
                lane = 0;
            }
            int row = 0;
            for (const int candidate : problem_.members(order[i])) {
                const std::uint32_t here = entry(net_.slot_blocks_.back(), row++, lane);
                net_.sources_[here] = std::exchange(last_entry_[candidate], here);
            }
        }
    }

    /// The next sweep goes on from where this one ends.
    void close_the_loop() {
        for (std::size_t i = 0; i < first_entry_.size(); ++i) net_.sources_[first_entry_[i]] = last_entry_[i];
    }

private:
    static std::uint32_t entry(const Block& block, int row, int lane) {
        return (block.first_row + row) * lanes + lane;
    }

    Block new_block(int rows, bool is_exact) {
        pacer_.tick();
        problem_.claim(std::uint64_t{3} * rows * lanes * sizeof(float));
        const auto first_row = static_cast<int>(net_.sources_.size() / lanes);
        net_.sources_.resize(net_.sources_.size() + std::size_t{lanes} * rows);
        return {first_row, rows, is_exact ? 0.0F : 1.0F};
    }

    BeliefNet& net_;
    AmoGroups& problem_;
    const Deadline& deadline_;
    DeadlinePacer pacer_;
    std::vector<std::uint32_t> first_entry_;  ///< Of each candidate.
    std::vector<std::uint32_t> last_entry_;
};

BeliefNet::BeliefNet(AmoGroups& problem, Random& random, const Deadline& deadline) : problem_(problem) {
    Builder builder(*this, problem, deadline);
    builder.add_variables();
    builder.add_slots();
    builder.close_the_loop();
    ranks_.resize(variable_blocks_.size() * lanes);
    peaks_.resize(ranks_.size());

    // Factors of up to a tenth either way. They break ties, and shake loose a lone conflict.
    constexpr float loudness = 0.1F;
    for (float& factor : noise_)
        factor = 1 + loudness * static_cast<float>(random.between(-1000, 1000)) / 1000;
}

void BeliefNet::reset(const Deadline& deadline) {
    if (divisors_.size() != sources_.size()) {
        assign_paced(odds_, sources_.size(), {}, deadline);
        assign_paced(divisors_, sources_.size(), {}, deadline);
    }
    std::ranges::transform(sources_, odds_.begin(),
                           [](std::uint32_t source) { return source == 0 ? 0.0F : 1.0F; });
    std::ranges::fill(divisors_, 1.0F);
    std::ranges::fill(fields_, 1.0F);
}

void BeliefNet::favour(int open, int candidate) {
    constexpr float field = 1000;
    const int row =
        variable_blocks_[lane_of_[open] / lanes].first_row + candidate - problem_.first_candidate(open);
    const int entry = row * lanes + lane_of_[open] % lanes;
    odds_[sources_[entry]] = fields_[entry] = field;
}

double BeliefNet::certainty() const {
    const int count = problem_.open_count();
    return count == 0 ? 1 : std::reduce(peaks_.begin(), peaks_.begin() + count) / static_cast<double>(count);
}

}  // namespace puzzlesat::engines
