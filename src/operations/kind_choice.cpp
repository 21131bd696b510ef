#include "operations/kind_choice.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "base/text.hpp"
#include "formats/detector.hpp"

namespace puzzlesat::operations {

namespace {

/// The first kind that has all of these options, or null.
const Kind* kind_with(const Settings& settings, bool generates) {
    const auto found = std::ranges::find_if(all_kinds(), [&](const Kind& kind) {
        return std::ranges::all_of(settings, [&](const auto& setting) {
            return find_option(options_of(kind, generates), setting.first) != nullptr;
        });
    });
    return found == all_kinds().end() ? nullptr : &*found;
}

}  // namespace

std::span<const OptionSpec> options_of(const Kind& kind, bool generates) {
    if (!generates) return kind.format.reader.options;
    return kind.generator != nullptr ? kind.generator->options : std::span<const OptionSpec>();
}

std::string kind_names() {
    return fmt::format("{}", fmt::join(names_in(all_kinds()), ", "));
}

std::string generator_names() {
    std::vector<std::string_view> names;
    for (const Kind& kind : all_kinds()) {
        if (kind.generator != nullptr) names.push_back(kind.name);
    }
    return fmt::format("{}", fmt::join(names, ", "));
}

const Kind* likely_kind(const std::string& path, std::string_view head, const Settings& settings) {
    for (const std::string_view name : kinds_shown_by(path, head)) {
        if (const Kind* kind = find_kind(name)) return kind;
    }
    const Kind* owner = kind_with(settings, false);
    return owner != nullptr ? owner : all_kinds().data();
}

void require_generator(const Kind& kind) {
    if (kind.generator == nullptr)
        throw UserError(
            fmt::format("there is no generator for {}, only for {}", kind.name, generator_names()));
}

void require_rating(const Kind& kind) {
    if (kind.specialists.rate == nullptr)
        throw UserError(fmt::format("rate is for grids of numbers with houses, and not for {}", kind.name));
}

void refuse_foreign_options(const Kind& kind, const Settings& settings, bool generates) {
    for (const auto& [name, text] : settings) {
        if (find_option(options_of(kind, generates), name) != nullptr) continue;
        if (const Kind* owner = kind_with({{name, text}}, generates))
            throw UserError(
                fmt::format("--{} is an option of {}, and this is {}", name, owner->name, kind.name));
        if (kind_with({{name, text}}, !generates) == nullptr)
            throw UserError(fmt::format("{} is no option of {}", in_quotes(name), kind.name));
        throw UserError(
            fmt::format("--{} is for {}", name, generates ? "files of your own" : "generated instances"));
    }
}

}  // namespace puzzlesat::operations
