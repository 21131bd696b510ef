#include "experiments/study/statistics.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numbers>
#include <numeric>
#include <vector>

#include <fmt/format.h>

#include "base/random.hpp"

namespace puzzlesat::experiments {

namespace {

constexpr double z_score = 1.959964;
constexpr std::size_t fewest_for_interval = 6;

/// `side` is -1 for the lower end and 1 for the upper.
double wilson_end(std::size_t yes, std::size_t total, double side) {
    if (yes == (side < 0 ? 0 : total)) return side < 0 ? 0 : 1;
    const auto n = static_cast<double>(total);
    const auto k = static_cast<double>(yes);
    const double square = z_score * z_score;
    return (k + square / 2 + side * z_score * std::sqrt(k * (n - k) / n + square / 4)) / (n + square);
}

/// The highest rank, from 1, such that the median lies below that observation with a chance of at most 2.5%.
/// 0 if there is none.
std::size_t outer_rank(std::size_t count) {
    double log_chance = -static_cast<double>(count) * std::numbers::ln2;
    std::size_t rank = 0;
    double tail = std::exp(log_chance);
    while (tail <= 0.025) {
        ++rank;
        log_chance += std::log(static_cast<double>(count + 1 - rank) / static_cast<double>(rank));
        tail += std::exp(log_chance);
    }
    return rank;
}

double middle_of(const std::vector<double>& sorted) {
    return (sorted[(sorted.size() - 1) / 2] + sorted[sorted.size() / 2]) / 2;
}

}  // namespace

Estimate estimate_share(std::size_t yes, std::size_t undecided, std::size_t total) {
    return {static_cast<double>(yes) / static_cast<double>(total), wilson_end(yes, total, -1),
            wilson_end(yes + undecided, total, 1), undecided > 0};
}

Estimate estimate_median(std::span<const Observation> observations) {
    std::vector<double> least;
    std::vector<double> most;
    for (const auto [value, is_censored] : observations) {
        least.push_back(value);
        most.push_back(is_censored ? std::numeric_limits<double>::infinity() : value);
    }
    std::ranges::sort(least);
    std::ranges::sort(most);
    Estimate median{.value = middle_of(least), .may_be_higher = middle_of(most) > middle_of(least)};
    const std::size_t rank = outer_rank(least.size());
    if (rank == 0) return median;
    median.low = least[rank - 1];
    if (const double high = most[most.size() - rank]; std::isfinite(high)) median.high = high;
    return median;
}

Estimate estimate_mean(std::span<const Observation> observations) {
    constexpr std::size_t resamples = 1000;
    constexpr std::size_t largest_resample = 2000;
    const std::size_t count = observations.size();
    Estimate mean{.may_be_higher = std::ranges::any_of(observations, &Observation::is_censored)};
    for (const Observation& each : observations) mean.value += each.value;
    mean.value /= static_cast<double>(count);
    if (count < fewest_for_interval) return mean;

    // The error of a smaller resample is scaled down to that of a whole one.
    const std::size_t size = std::min(count, largest_resample);
    const double scale = std::sqrt(static_cast<double>(size) / static_cast<double>(count));
    Random random(0);
    std::vector<double> means(resamples);
    for (double& each : means) {
        for (std::size_t i = 0; i < size; ++i) each += observations[random.below(count)].value;
        each = mean.value + scale * (each / static_cast<double>(size) - mean.value);
    }
    std::ranges::sort(means);
    mean.low = std::max(means[resamples / 40], 0.0);
    if (!mean.may_be_higher) mean.high = means[resamples - 1 - resamples / 40];
    return mean;
}

Estimate estimate_ratio(std::span<const Observation> above, std::span<const Observation> below) {
    const auto count = static_cast<double>(above.size());
    double sum = 0;
    double squares = 0;
    for (std::size_t i = 0; i < above.size(); ++i) {
        const double logarithm = std::log(above[i].value / below[i].value);
        sum += logarithm;
        squares += logarithm * logarithm;
    }
    Estimate ratio{.value = std::exp(sum / count),
                   .may_be_higher = std::ranges::any_of(above, &Observation::is_censored),
                   .may_be_lower = std::ranges::any_of(below, &Observation::is_censored)};
    if (above.size() < fewest_for_interval) return ratio;

    const double freedom = count - 1;
    const double t_score = z_score + 2.3723 / freedom + 3.4 / (freedom * freedom);  // Within 0.3%.
    const double spread =
        std::exp(t_score * std::sqrt(std::max(squares - sum * sum / count, 0.0) / freedom / count));
    if (!ratio.may_be_lower) ratio.low = ratio.value / spread;
    if (!ratio.may_be_higher) ratio.high = ratio.value * spread;
    return ratio;
}

double signed_rank_test(std::span<const double> differences) {
    constexpr std::size_t most_for_exact = 100;
    std::vector<double> sorted;
    std::ranges::copy_if(differences, std::back_inserter(sorted), [](double each) { return each != 0; });
    const auto size = [](double each) { return std::abs(each); };
    std::ranges::sort(sorted, {}, size);

    // Ranks are doubled, so that the mean rank of a tie is whole.
    std::vector<std::size_t> ranks;
    std::size_t positive = 0;
    std::size_t total = 0;
    double variance = 0;
    for (const double each : sorted) {
        const auto tie = std::ranges::equal_range(sorted, size(each), {}, size);
        const std::size_t rank =
            ranks.emplace_back((tie.begin() - sorted.begin()) + (tie.end() - sorted.begin()) + 1);
        positive += each > 0 ? rank : 0;
        total += rank;
        variance += static_cast<double>(rank * rank) / 4;
    }
    const std::size_t smaller = std::min(positive, total - positive);
    if (ranks.size() > most_for_exact)
        return std::erfc(static_cast<double>(total - 2 * smaller) / 2 / std::sqrt(2 * variance));

    std::vector<double> chance_of_sum(smaller + 1);
    chance_of_sum[0] = 1;
    for (const std::size_t rank : ranks) {
        for (std::size_t sum = smaller + 1; sum-- > 0;)
            chance_of_sum[sum] = (chance_of_sum[sum] + (sum >= rank ? chance_of_sum[sum - rank] : 0)) / 2;
    }
    return std::min(1.0, 2 * std::accumulate(chance_of_sum.begin(), chance_of_sum.end(), 0.0));
}

std::string p_value_text(double chance) {
    return chance < 0.001 ? "<0.001" : fmt::format("{:.3f}", chance);
}

}  // namespace puzzlesat::experiments
