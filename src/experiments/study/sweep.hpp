#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "experiments/study/curves.hpp"
#include "generators/generator.hpp"

namespace puzzlesat::experiments {

/// Numbers and ranges `FIRST:LAST:STEP` between commas, sorted and each once. A number that ends in `%` is
/// that share of `whole`. Throws UserError, which names the option.
std::vector<double> parse_value_list(std::string_view option, std::string_view text, double whole);

/// The instances of a study: its sizes, the densities for each, and how to make them.
class Sweep {
public:
    /// From the options of the generator, where sizes and one density may be lists. Throws UserError
    /// if any point cannot be asked for.
    Sweep(const GeneratorSpec& generator, Settings settings);

    /// With the kind's defaults filled in.
    [[nodiscard]] const Settings& settings() const { return settings_; }
    [[nodiscard]] const std::string& axis() const { return axis_; }
    [[nodiscard]] bool is_planted() const { return is_planted_; }

    /// For each size, in rising order.
    [[nodiscard]] const std::map<ProblemSize, std::vector<Point>>& first_points() const {
        return first_points_;
    }

    /// How many times it adds points around the peak.
    [[nodiscard]] int refinements() const { return is_refining_ ? 2 : 0; }

    /// New points between the peak and its neighbours, at a quarter of their distance.
    [[nodiscard]] std::vector<Point> points_around_peak(const Curve& curve) const;

    /// The options for which `generate` makes instances of this point.
    [[nodiscard]] Settings settings_at(const Point& point) const;

    /// What `generate` gives for those options and this seed. Throws Stopped.
    [[nodiscard]] GeneratedPuzzle instance(const Point& point, std::uint64_t seed,
                                           const Deadline& deadline) const;

private:
    [[nodiscard]] bool has_shape() const { return settings_.contains(spec_.shape.option); }
    [[nodiscard]] bool is_axis_a_count() const { return axis_ == spec_.count.option; }
    void fill_in_defaults();
    void add_size(const std::string& text);
    [[nodiscard]] Point point_at(const ProblemSize& size, double density) const;

    const GeneratorSpec& generator_;
    const SweepSpec& spec_ = generator_.sweep;
    Settings settings_;
    std::string axis_;
    bool has_own_density_ = false;
    bool is_refining_ = false;
    bool is_planted_ = false;
    std::map<ProblemSize, std::vector<Point>> first_points_;
};

}  // namespace puzzlesat::experiments
