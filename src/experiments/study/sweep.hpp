#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "experiments/study/curves.hpp"
#include "experiments/study/instance_set.hpp"
#include "generators/generator.hpp"

namespace puzzlesat::experiments {

/// Numbers and ranges `FIRST:LAST:STEP` between commas, sorted and each once. A number that ends in `%` is
/// that share of `whole`. Throws UserError, which names the option.
std::vector<double> parse_value_list(std::string_view option, std::string_view text, double whole);

/// A whole number has no exponent and no point.
std::string plain_number(double number);

/// Each option with its value, after a space, for a shell.
std::string as_arguments(const Settings& settings, std::span<const OptionSpec> options);

/// Generated instances: the sizes, the densities for each, and how to make them.
class Sweep final : public InstanceSet {
public:
    /// From the options of the generator, where sizes and one density may be lists. Throws UserError
    /// if any point cannot be asked for.
    Sweep(const GeneratorSpec& generator, Settings settings);

    [[nodiscard]] std::string axis() const override { return axis_; }
    [[nodiscard]] const std::map<ProblemSize, std::vector<Point>>& first_points() const override {
        return first_points_;
    }
    [[nodiscard]] std::string arguments() const override {
        return as_arguments(settings_, generator_.options);
    }
    [[nodiscard]] Json fields(const Point& point, int number) const override;
    /// What `generate` gives for the point's options and this seed.
    [[nodiscard]] GeneratedPuzzle instance(const Point& point, int number, std::uint64_t seed,
                                           const Deadline& deadline) const override;
    [[nodiscard]] bool is_planted() const override { return is_planted_; }
    [[nodiscard]] int refinements() const override { return is_refining_ ? 2 : 0; }
    /// New points between the peak and its neighbours, at a quarter of their distance.
    [[nodiscard]] std::vector<Point> points_around_peak(const Curve& curve) const override;

private:
    /// The options for which `generate` makes instances of this point.
    [[nodiscard]] Settings settings_at(const Point& point) const;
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
