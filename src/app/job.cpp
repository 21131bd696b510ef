#include "app/job.hpp"

#include <algorithm>
#include <filesystem>
#include <system_error>

#include <fmt/format.h>

#include "base/text.hpp"

namespace puzzlesat::app {

bool is_same_file(const std::string& one, const std::string& other) {
    std::error_code ignored;
    if (one.empty() || other.empty()) return false;
    if (std::filesystem::exists(one, ignored))
        return identity_of(one) && identity_of(one) == identity_of(other);
    const auto resolved = [&](const std::string& path) {
        return std::filesystem::weakly_canonical(std::filesystem::absolute(path, ignored), ignored);
    };
    return resolved(one) == resolved(other);
}

void Job::refuse_overwriting(const std::string& path, std::string_view option) const {
    const std::optional<FileIdentity> identity = identity_of(path);
    if (identity && input_files.contains(*identity))
        throw UserError(fmt::format("{}: {} is also an input, and would be lost", option, in_quotes(path)));
    if (option != "-o" && is_same_file(path, output_path))
        throw UserError(fmt::format("{}: {} is also the file of -o", option, in_quotes(path)));
}

}  // namespace puzzlesat::app
