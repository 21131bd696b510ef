#include "workflows/job.hpp"

#include <algorithm>
#include <filesystem>
#include <system_error>

#include <fmt/format.h>

#include "support/text.hpp"

namespace puzzlesat {

void Job::refuse_missing_form() const {
    const Form form = form_of(format);
    if (form == Form::text || form == Form::line || std::ranges::count(kind->forms, form) > 0) return;
    throw UserError(
        fmt::format("--output {} is not a form of {}", name_of(output_formats, format), kind->name));
}

void Job::refuse_overwriting(const std::string& path, std::string_view option) const {
    std::error_code ignored;
    const auto is_same = [&](const std::string& other) {
        return std::filesystem::path(other).lexically_normal() ==
                   std::filesystem::path(path).lexically_normal() ||
               std::filesystem::equivalent(other, path, ignored);
    };
    if (std::filesystem::is_directory(path, ignored)) return;
    if (is_same(output_path) || std::ranges::any_of(inputs, is_same))
        throw UserError(fmt::format("{}: {} is also an input or the output", option, in_quotes(path)));
}

}  // namespace puzzlesat
