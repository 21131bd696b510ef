#include "base/settings.hpp"

#include <algorithm>
#include <cstdint>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "base/text.hpp"

namespace puzzlesat::base {

const OptionSpec* find_option(std::span<const OptionSpec> options, std::string_view name) {
    const auto found = std::ranges::find(options, name, &OptionSpec::name);
    return found == options.end() ? nullptr : &*found;
}

void refuse_choice(std::string_view name, const std::vector<std::string>& choices, std::string_view text) {
    throw UserError(
        fmt::format("--{}: expected one of {}; got {}", name, fmt::join(choices, ", "), in_quotes(text)));
}

template <class Integer>
std::optional<Integer> number_setting(const Settings& settings, std::string_view name, Integer least,
                                      std::type_identity_t<Integer> most) {
    const auto text = settings.find(name);
    if (text == settings.end()) return std::nullopt;
    const std::optional<Integer> number = parse_integer<Integer>(text->second);
    if (number >= least && number <= most) return number;
    throw UserError(fmt::format("--{}: expected a whole number from {} to {}; got {}", name, least, most,
                                in_quotes(text->second)));
}

template std::optional<int> number_setting(const Settings&, std::string_view, int, int);
template std::optional<std::int64_t> number_setting(const Settings&, std::string_view, std::int64_t,
                                                    std::int64_t);

}  // namespace puzzlesat::base
