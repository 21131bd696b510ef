#include "workflows/study/sweep.hpp"

#include <algorithm>
#include <cmath>
#include <set>
#include <utility>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "base/text.hpp"
#include "workflows/study/trial_line.hpp"
#include "workflows/study/value_list.hpp"

namespace puzzlesat {

namespace {

std::string plain_number(double number) {
    return number == std::floor(number) ? fmt::format("{:.0f}", number) : fmt::format("{}", number);
}

bool is_list(const KindSettings& settings, std::string_view name) {
    const auto setting = settings.find(name);
    return setting != settings.end() && setting->second.find_first_of(",:") != std::string::npos;
}

/// The density that has several values, or else the first that is there.
std::string axis_of(const KindSettings& settings) {
    std::string axis;
    for (const std::string_view name : density_names) {
        if (is_list(settings, name) && is_list(settings, axis))
            throw UserError(fmt::format(
                "a study sweeps one density, but --{} and --{} both have several values", axis, name));
        if (is_list(settings, name) || (axis.empty() && settings.contains(name))) axis = name;
    }
    return axis;
}

}  // namespace

Sweep::Sweep(const Kind& kind, KindSettings settings) : kind_(kind), settings_(std::move(settings)) {
    fill_in_defaults();
    axis_ = axis_of(settings_);
    is_refining_ = axis_ == "givens" && settings_.at(axis_) == "auto";
    if (settings_.at("mode") == "shuffle") throw UserError("--mode shuffle makes no new instances to study");
    if (settings_.contains("box") && settings_.contains("size"))
        throw UserError("give either --box or --size");
    if (settings_.contains("box")) {
        for (const std::string_view box : split_words(settings_.at("box"), ", ")) add_size(std::string(box));
    } else {
        for (const double size : parse_value_list("size", settings_.at("size"), 1))
            add_size(plain_number(size));
    }
    if (first_points_.empty()) throw UserError("--box: expected shapes such as 3x3,3x4");
}

void Sweep::fill_in_defaults() {
    has_own_density_ = is_list(settings_, density_names.back()) ||
                       std::any_of(density_names.begin(), density_names.end() - 1,
                                   [&](std::string_view name) { return settings_.contains(name); });
    for (const std::string_view word : split_words(kind_.study_defaults)) {
        const std::string_view name = word.substr(0, word.find('='));
        const bool is_replaced = name == "size"
                                     ? settings_.contains("box")
                                     : has_own_density_ && std::ranges::count(density_names, name) > 0;
        if (!is_replaced) settings_.try_emplace(std::string(name), word.substr(name.size() + 1));
    }
}

/// A bare instance tells how large the size is.
void Sweep::add_size(const std::string& text) {
    const bool is_box = settings_.contains("box");
    KindSettings bare{{is_box ? "box" : "size", text}, {"mode", "random"}, {axis_, "0"}};
    if (settings_.contains("colors")) bare["colors"] = settings_.at("colors");
    if (axis_ == "tightness") bare["ratio"] = "0";
    const std::vector<GeneratedPuzzle> made =
        kind_.make_generator(bare, nullptr)->make(std::array{puzzle_seed(0, 0)}, {});
    const Puzzle& puzzle = *made.at(0).puzzle;
    Json fields;
    if (is_box) puzzle.describe(fields);
    const ProblemSize size =
        is_box ? ProblemSize{fields.at("n"), text} : ProblemSize{parse_integer(text).value()};
    most_givens_[size] = puzzle.variable_count();

    // Random givens leave no solution well before planted ones are hardest.
    const std::string_view coarse = settings_.at("mode") == "random" ? "5%:60%:5%" : "5%:80%:5%";
    std::set<Point> points;
    for (const double density : parse_value_list(axis_, is_refining_ ? coarse : settings_.at(axis_),
                                                 axis_ == "givens" ? puzzle.variable_count() : 1))
        points.insert(point_at(size, density));
    try {
        for (const Point& point : points)
            is_planted_ = kind_.make_generator(settings_at(point), nullptr)->knows_solutions();
    } catch (const UserError& error) {
        if (has_own_density_) throw;
        // If this fails too, the range is not to blame.
        kind_.make_generator(settings_at(point_at(size, 0)), nullptr);
        throw UserError(fmt::format("{}; the default is --{} {}, so give a range that fits", error.what(),
                                    axis_, settings_.at(axis_)));
    }
    first_points_[size] = {points.begin(), points.end()};
}

Point Sweep::point_at(const ProblemSize& size, double density) const {
    if (axis_ != "givens") return {size, density};
    const double givens = std::round(density);
    return {size, givens, std::round(1e6 * givens / most_givens_.at(size)) / 1e6};
}

std::vector<Point> Sweep::points_around_peak(const Curve& curve) const {
    if (curve.levels.empty()) return {};
    const Curve::Peak peak = curve.peak();
    if (peak.ties > 2) return {};  // Inside a plateau of timeouts there is nothing to learn.
    const double top = curve.levels[peak.top].point.density;
    std::set<Point> points;
    for (const std::size_t neighbour : {peak.top - 1, peak.top + 1}) {
        for (int quarter = 1; quarter < 4 && neighbour < curve.levels.size(); ++quarter)
            points.insert(
                point_at(curve.size, top + (curve.levels[neighbour].point.density - top) * quarter / 4));
    }
    return {points.begin(), points.end()};
}

KindSettings Sweep::settings_at(const Point& point) const {
    KindSettings settings = settings_;
    settings[axis_] = plain_number(point.density);
    if (point.size.box.empty()) {
        settings["size"] = std::to_string(point.size.number);
    } else {
        settings["box"] = point.size.box;
    }
    return settings;
}

GeneratedPuzzle Sweep::instance(const Point& point, std::uint64_t seed, const Deadline& deadline) const {
    return std::move(kind_.make_generator(settings_at(point), nullptr)
                         ->make(std::array{puzzle_seed(seed, 0)}, deadline)
                         .at(0));
}

}  // namespace puzzlesat
