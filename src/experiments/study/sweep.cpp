#include "experiments/study/sweep.hpp"

#include <algorithm>
#include <cmath>
#include <set>
#include <utility>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "base/distinct.hpp"
#include "base/errors.hpp"
#include "base/text.hpp"
#include "experiments/study/trial_line.hpp"

namespace puzzlesat::experiments {

namespace {

constexpr double precision = 1e9;  // So that 0.1 + 0.2 is 0.3.

/// None unless it is one to three numbers between colons.
std::vector<double> numbers_of_item(std::string_view item, double whole) {
    std::vector<double> parts;
    for (const std::string_view word : split_words(item, ":")) {
        const double number = parse_share(word, whole).value_or(-1);
        if (number < 0 || number > precision) return {};
        parts.push_back(number);
    }
    if (std::ranges::count(item, ':') + 1 != std::ssize(parts) || parts.size() > 3) parts.clear();
    return parts;
}

Json as_field(const std::string& text) {
    if (const std::optional<int> whole = parse_integer(text)) return *whole;
    if (const std::optional<double> real = parse_real(text)) return *real;
    return text;
}

bool is_list(const Settings& settings, std::string_view name) {
    const auto setting = settings.find(name);
    return setting != settings.end() && setting->second.find_first_of(",:") != std::string::npos;
}

/// The density that has several values, or else the first that is there.
std::string axis_of(const Settings& settings) {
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

std::string plain_number(double number) {
    return number == std::floor(number) ? fmt::format("{:.0f}", number) : fmt::format("{}", number);
}

std::string as_arguments(const Settings& settings, std::span<const OptionSpec> options) {
    std::string text;
    for (const auto& [name, value] : settings)
        text += fmt::format(" --{}{}", name,
                            find_option(options, name)->is_switch() ? "" : ' ' + shell_word(value));
    return text;
}

std::vector<double> parse_value_list(std::string_view option, std::string_view text, double whole) {
    constexpr double most_values = 10'000;
    const auto refuse = [&](std::string_view cause) {
        throw UserError(fmt::format("--{}: {}; got {}", option, cause, in_quotes(text)));
    };
    constexpr std::string_view expected = "expected numbers, or ranges FIRST:LAST:STEP, between commas";
    std::vector<double> values;
    for (const std::string_view item : split_words(text, ", ")) {
        const std::vector<double> parts = numbers_of_item(item, whole);
        if (parts.empty()) refuse(expected);
        if (parts.size() > 1 && item.find('%') != std::string_view::npos &&
            std::ranges::count(item, '%') != 3)
            refuse("a range of shares needs % on all three numbers");
        const double last = parts[std::min<std::size_t>(1, parts.size() - 1)];
        const double step = parts.size() == 3 ? parts[2] : 1;
        if (last < parts[0] || step <= 0) refuse("a range must rise");
        const double steps = std::floor((last - parts[0]) / step + 1 / precision);
        if (steps + static_cast<double>(values.size()) >= most_values)
            refuse("that is more than 10000 values");
        for (int i = 0; i <= steps; ++i)
            values.push_back(std::round((parts[0] + i * step) * precision) / precision);
    }
    if (values.empty()) refuse(expected);
    sort_distinct(values);
    return values;
}

Sweep::Sweep(const GeneratorSpec& generator, Settings settings)
    : generator_(generator), settings_(std::move(settings)) {
    if (generator.sweep.largest_size == 0) throw UserError("this kind has no random instances to study");
    fill_in_defaults();
    axis_ = axis_of(settings_);
    is_refining_ = is_axis_a_count() && settings_.at(axis_) == "auto";
    if (settings_.at("mode") == "shuffle") throw UserError("--mode shuffle makes no new instances to study");
    const std::string shape(spec_.shape.option);
    if (has_shape() && settings_.contains("size"))
        throw UserError(fmt::format("give either --{} or --size", shape));
    if (has_shape()) {
        for (const std::string_view each : split_words(settings_.at(shape), ", "))
            add_size(std::string(each));
    } else {
        for (const double size : parse_value_list("size", settings_.at("size"), 1))
            add_size(plain_number(size));
    }
    if (first_points_.empty()) throw UserError(fmt::format("--{}: expected shapes such as 3x3,3x4", shape));
}

void Sweep::fill_in_defaults() {
    has_own_density_ = is_list(settings_, density_names.back()) ||
                       std::any_of(density_names.begin(), density_names.end() - 1,
                                   [&](std::string_view name) { return settings_.contains(name); });
    for (const std::string_view word : split_words(spec_.defaults)) {
        const std::string_view name = word.substr(0, word.find('='));
        const bool is_replaced =
            name == "size" ? has_shape() : has_own_density_ && std::ranges::count(density_names, name) > 0;
        if (!is_replaced) settings_.try_emplace(std::string(name), word.substr(name.size() + 1));
    }
}

void Sweep::add_size(const std::string& text) {
    const ProblemSize size =
        has_shape() ? ProblemSize{spec_.shape.size_of(text), text}
                    : ProblemSize{number_setting({{"size", text}}, "size", 1, spec_.largest_size).value()};

    // Random givens leave no solution well before planted ones are hardest.
    const std::string_view coarse = settings_.at("mode") == "random" ? "5%:60%:5%" : "5%:80%:5%";
    std::set<Point> points;
    for (const double density : parse_value_list(axis_, is_refining_ ? coarse : settings_.at(axis_),
                                                 is_axis_a_count() ? spec_.count.most(size.number) : 1))
        points.insert(point_at(size, density));
    try {
        for (const Point& point : points)
            is_planted_ = generator_.make(settings_at(point), nullptr)->knows_solutions();
    } catch (const UserError& error) {
        if (has_own_density_) throw;
        // If this fails too, the range is not to blame.
        generator_.make(settings_at(point_at(size, 0)), nullptr);
        throw UserError(fmt::format("{}; the default is --{} {}, so give a range that fits", error.what(),
                                    axis_, settings_.at(axis_)));
    }
    first_points_[size] = {points.begin(), points.end()};
}

Point Sweep::point_at(const ProblemSize& size, double density) const {
    if (!is_axis_a_count()) return {size, density};
    const double count = std::round(density);
    return {size, count, std::round(1e6 * count / spec_.count.most(size.number)) / 1e6};
}

std::vector<Point> Sweep::points_around_peak(const Curve& curve) const {
    if (curve.levels.empty()) return {};
    const Curve::Peak peak = curve.peak;
    if (peak.ties > 2) return {};  // Inside a plateau of timeouts there is nothing to learn.
    std::set<Point> points;
    for (const std::size_t middle : {peak.top, sharpest_spike(curve).value_or(peak.top)}) {
        const double top = curve.levels[middle].point.density;
        for (const std::size_t neighbour : {middle - 1, middle + 1}) {
            for (int quarter = 1; quarter < 4 && neighbour < curve.levels.size(); ++quarter)
                points.insert(
                    point_at(curve.size, top + (curve.levels[neighbour].point.density - top) * quarter / 4));
        }
    }
    return {points.begin(), points.end()};
}

Settings Sweep::settings_at(const Point& point) const {
    Settings settings = settings_;
    settings[axis_] = plain_number(point.density);
    if (point.size.shape.empty()) {
        settings["size"] = std::to_string(point.size.number);
    } else {
        settings[std::string(spec_.shape.option)] = point.size.shape;
    }
    return settings;
}

Json Sweep::fields(const Point& point, int /*number*/) const {
    Json object{{"size", point.size.number}};
    for (const auto& [name, text] : settings_at(point)) object[name] = as_field(text);
    if (point.share) object["share"] = *point.share;
    return object;
}

GeneratedPuzzle Sweep::instance(const Point& point, int /*number*/, std::uint64_t seed,
                                const Deadline& deadline) const {
    return std::move(
        generator_.make(settings_at(point), nullptr)->make(std::array{puzzle_seed(seed, 0)}, deadline).at(0));
}

}  // namespace puzzlesat::experiments
