#include "experiments/compare/summary.hpp"

#include <algorithm>
#include <array>
#include <numeric>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "base/text.hpp"
#include "experiments/compare/trial_table.hpp"

namespace puzzlesat::experiments {

Summary::Summary(std::span<const Configuration> configurations, double time_limit)
    : configurations_(configurations), time_limit_(time_limit), tallies_(configurations.size()) {}

void Summary::add(std::span<const Trial> trials, const std::optional<Disagreement>& disagreement) {
    const std::scoped_lock lock(mutex_);
    ++puzzles_;
    disagreements_ += disagreement ? 1 : 0;
    unconfirmed_ += has_independent_answer(trials) ? 0 : 1;
    for (std::size_t i = 0; i < trials.size(); ++i) {
        const bool is_disputed =
            disagreement && std::ranges::count(disagreement->parties, trials[i].configuration) > 0;
        if (!trials[i].is_decided() || is_disputed) continue;
        ++(trials[i].result.status == Status::solved ? tallies_[i].solved : tallies_[i].unsatisfiable);
        tallies_[i].seconds.push_back(trials[i].result.run->seconds);
    }
}

std::optional<double> Summary::median(const Tally& tally) const {
    if (tally.seconds.size() <= puzzles_ / 2) return std::nullopt;
    std::vector<double> sorted = tally.seconds;
    std::ranges::sort(sorted);
    return (sorted[(puzzles_ - 1) / 2] + sorted[puzzles_ / 2]) / 2;
}

double Summary::par2(const Tally& tally) const {
    const double penalty = 2 * time_limit_ * static_cast<double>(puzzles_ - tally.seconds.size());
    return std::accumulate(tally.seconds.begin(), tally.seconds.end(), penalty) /
           static_cast<double>(puzzles_);
}

std::string Summary::as_text() const {
    if (puzzles_ == 0) return {};
    const std::size_t width = widest_label(configurations_);
    const auto row = [&](const auto&... cells) {
        return fmt::format("{0:<{6}} {1:>8} {2:>14} {3:>8} {4:>12} {5:>12}\n", cells..., width);
    };
    const auto milliseconds = [](double seconds) { return fmt::format("{:.2f}", 1000 * seconds); };
    std::string text = row("configuration", "solved", "unsatisfiable", "unknown", "median ms", "PAR-2 ms");
    for (std::size_t i = 0; i < configurations_.size(); ++i) {
        const Tally& tally = tallies_[i];
        const std::optional<double> middle = median(tally);
        text += row(configurations_[i].label(), tally.solved, tally.unsatisfiable,
                    puzzles_ - tally.seconds.size(), middle ? milliseconds(*middle) : "-",
                    milliseconds(par2(tally)));
    }
    std::string finding = disagreements_ == 0 ? "No runs disagree"
                                              : "The runs disagree on " + counted(disagreements_, "puzzle");
    if (unconfirmed_ > 0)
        finding += fmt::format(", but {} had no answer from SAT without presolve", unconfirmed_);
    return text + fmt::format("\n{}, with {} s for each run. {}.\n", counted(puzzles_, "puzzle"), time_limit_,
                              finding);
}

std::vector<Json> Summary::rows() const {
    std::vector<Json> rows;
    for (std::size_t i = 0; i < configurations_.size() && puzzles_ > 0; ++i) {
        const Tally& tally = tallies_[i];
        const std::optional<double> middle = median(tally);
        Json& fields = rows.emplace_back();
        fields["configuration"] = configurations_[i].label();
        fields["puzzles"] = puzzles_;
        fields["solved"] = tally.solved;
        fields["unsatisfiable"] = tally.unsatisfiable;
        fields["unknown"] = puzzles_ - tally.seconds.size();
        fields["median_seconds"] = middle ? Json(to_microsecond(*middle)) : Json();
        fields["par2_seconds"] = to_microsecond(par2(tally));
        fields["time_limit"] = time_limit_;
        fields["disagreements"] = disagreements_;
        fields["unconfirmed"] = unconfirmed_;
    }
    return rows;
}

}  // namespace puzzlesat::experiments
