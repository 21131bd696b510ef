#include "engines/belief/belief_net.hpp"

#include <algorithm>
#include <bit>
#include <utility>

namespace puzzlesat::engines {

BeliefNet::BeliefNet(AmoGroups& problem, const Deadline& deadline, InstructionSet instructions)
    : graph_(problem, deadline), instructions_(instructions) {
    problem.claim((graph_.factors.size() + 3 * graph_.odds_of_none.size() + graph_.candidates.size() +
                   graph_.choices.size()) *
                  sizeof(Lanes<float>));
    edge_notes_.resize(graph_.most_edges);
    weights_.resize(graph_.most_options);
}

void BeliefNet::add_noise(Random& random) {
    constexpr float loudness = 0.17F * log_of_two;
    for (Lanes<float>& row : noise_) {
        std::uint64_t bytes = random.next();
        for (float& term : row)
            term = loudness * (static_cast<float>(std::exchange(bytes, bytes >> 8U) & 255U) / 127.5F - 1);
    }
}

void BeliefNet::reset(const Deadline& deadline) {
    Lanes<float> ones{};
    ones.fill(1);
    assign_paced(odds_, graph_.factors.size(), ones, deadline);
    assign_paced(fields_, graph_.candidates.size(), {}, deadline);
    assign_paced(sums_, graph_.odds_of_none.size(), {}, deadline);
    assign_paced(fresh_sums_, sums_.size(), {}, deadline);
    assign_paced(loads_, sums_.size(), {}, deadline);
    assign_paced(favourites_, graph_.choice_count(), {}, deadline);
    std::vector<float> sums = graph_.odds_of_none;
    for (const int factor : graph_.factors) ++sums[factor];
    for (std::size_t factor = 0; factor < sums.size(); ++factor) sums_[factor].fill(sums[factor]);
    certainty_ = {};
}

void BeliefNet::reset_lane(int lane) {
    for (Lanes<float>& field : fields_) field[lane] = 0;
    for (std::size_t factor = 0; factor < sums_.size(); ++factor)
        sums_[factor][lane] = graph_.odds_of_none[factor];
    for (std::size_t edge = 0; edge < odds_.size(); ++edge)
        sums_[graph_.factors[edge]][lane] += odds_[edge][lane] = 1;
}

void BeliefNet::favour(std::span<const int> candidates) {
    for (std::size_t option = 0; option < fields_.size() && !candidates.empty(); ++option) {
        if (std::ranges::binary_search(candidates, graph_.candidates[option]))
            fields_[option].fill(10 * log_of_two);
    }
}

int BeliefNet::favourite(int choice, int lane) const {
    return graph_.candidates[graph_.choices[choice].first_option + favourites_[choice][lane]];
}

std::vector<float> BeliefNet::probabilities(float reinforcement) const {
    std::vector<float> means(fields_.size());
    for (std::size_t option = 0; option < fields_.size(); ++option) {
        for (const float field : fields_[option])
            means[graph_.candidates[option]] +=
                std::bit_cast<float>(static_cast<std::int32_t>(field / reinforcement) + about_one) / lanes;
    }
    return means;
}

}  // namespace puzzlesat::engines
