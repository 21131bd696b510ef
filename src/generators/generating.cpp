#include "generators/generating.hpp"

#include <cmath>
#include <utility>

#include <fmt/format.h>

#include "base/distinct.hpp"
#include "base/settings.hpp"
#include "base/text.hpp"

namespace puzzlesat::generators {

namespace {

class PlainGenerator final : public Generator {
public:
    PlainGenerator(bool knows_solutions, std::function<GeneratedPuzzle(Random&, const Deadline&)> make)
        : knows_solutions_(knows_solutions), make_(std::move(make)) {}

    [[nodiscard]] std::vector<GeneratedPuzzle> make(std::span<const PuzzleSeed> seeds,
                                                    const Deadline& deadline) const override {
        std::vector<GeneratedPuzzle> made;
        for (const PuzzleSeed& each : seeds) {
            Random random(each.seed);
            if (!made.emplace_back(make_(random, deadline)).puzzle) break;
        }
        return made;
    }

    [[nodiscard]] bool knows_solutions() const override { return knows_solutions_; }

private:
    bool knows_solutions_;
    std::function<GeneratedPuzzle(Random&, const Deadline&)> make_;
};

}  // namespace

std::unique_ptr<Generator> make_plain_generator(
    bool knows_solutions, std::function<GeneratedPuzzle(Random&, const Deadline&)> make) {
    return std::make_unique<PlainGenerator>(knows_solutions, std::move(make));
}

int size_setting(const Settings& settings, const LineReader* input, int usual, int most) {
    if (input == nullptr) return number_setting(settings, "size", 1, most).value_or(usual);
    const std::string argument = input->at(1).file;
    if (input->is_numbered() || !parse_integer(argument))
        throw UserError("expected a size after the kind; got " + in_quotes(argument));
    if (settings.contains("size")) throw UserError("the size is given twice");
    return number_setting({{"size", argument}}, "size", 1, most).value_or(usual);
}

bool planted_setting(const Settings& settings) {
    constexpr std::array<Choice<bool>, 2> modes{{{false, "random"}, {true, "planted"}}};
    return choice_setting(settings, "mode", modes).value_or(false);
}

std::optional<double> real_setting(const Settings& settings, std::string_view name, double most) {
    const auto setting = settings.find(name);
    if (setting == settings.end()) return std::nullopt;
    const std::string_view text = setting->second;
    const double share = parse_share(text, 1).value_or(-1);
    if (share < 0 || share > most)
        throw UserError(
            fmt::format("--{}: expected a number from 0 to {}; got {}", name, most, in_quotes(text)));
    return share;
}

std::optional<int> givens_setting(const Settings& settings, int most) {
    if (!settings.contains("givens") || !settings.at("givens").ends_with('%'))
        return number_setting(settings, "givens", 0, most);
    return static_cast<int>(std::lround(real_setting(settings, "givens", 1).value_or(0) * most));
}

std::uint64_t pair_count_setting(const Settings& settings, int items) {
    constexpr double usual_density = 0.3;
    const std::optional<double> ratio = real_setting(settings, "ratio", (items - 1) / 2.0);
    const std::optional<double> density = real_setting(settings, "density", 1);
    if (ratio && density)
        throw UserError("--ratio and --density both say how many pairs there are: give one");
    const std::int64_t pairs = std::int64_t{items} * (items - 1) / 2;
    return std::llround(ratio ? *ratio * items
                              : density.value_or(usual_density) * static_cast<double>(pairs));
}

std::vector<std::uint64_t> distinct_numbers(std::uint64_t count, std::uint64_t limit, Random& random,
                                            const Deadline& deadline) {
    DeadlinePacer pacer(deadline);
    std::vector<std::uint64_t> chosen;
    chosen.reserve(count);
    if (count > limit / 8) {
        for (std::uint64_t number = 0; chosen.size() < count; ++number, pacer.tick()) {
            if (random.next() % (limit - number) < count - chosen.size()) chosen.push_back(number);
        }
        return chosen;
    }
    while (chosen.size() < count) {
        const auto sorted = std::ssize(chosen);
        for (; chosen.size() < count; pacer.tick()) chosen.push_back(random.next() % limit);
        sort_paced(std::span(chosen).subspan(sorted), pacer);
        std::ranges::inplace_merge(chosen, chosen.begin() + sorted);
        merge_equal_neighbours(chosen);
    }
    return chosen;
}

}  // namespace puzzlesat::generators
