#include "app/batch/destination.hpp"

#include <filesystem>
#include <system_error>
#include <utility>

#include <fmt/format.h>

#include "app/file_names.hpp"
#include "base/text.hpp"

namespace puzzlesat::app {

Destination::Destination(const Job& job, std::string path, std::string_view extension,
                         std::string_view option, bool several)
    : job_(&job), path_(std::move(path)), extension_(extension), option_(option) {
    if (several && (path_.empty() || !format_promised_by(path_).empty())) {
        throw UserError(
            fmt::format("there are several puzzles, and each needs its own file: pass {} FOLDER", option));
    }
    std::error_code error;
    is_folder_ = several || path_.ends_with('/') || std::filesystem::is_directory(path_, error);
    if (!is_folder_) return;
    std::filesystem::create_directories(path_, error);
    if (error) throw UserError(fmt::format("{}: cannot make the folder: {}", path_, error.message()));
}

/// In a folder, the place in the batch comes first, so names are unique and sort in input order.
std::string Destination::path_for(const Item& item) const {
    if (!is_folder_) return path_;
    constexpr std::size_t longest_stem = 60;
    const Location& where = item.entry.where;
    std::string stem = where.line == 0
                           ? "puzzle"
                           : std::filesystem::path(where.file).stem().string().substr(0, longest_stem);
    std::erase_if(stem, [](char c) { return !is_alphanumeric(c) && c != '-' && c != '_'; });
    std::string path =
        std::filesystem::path(path_) / fmt::format("{:06}-{}{}", item.index + 1, stem, extension_);
    job_->refuse_overwriting(path, option_);
    return path;
}

}  // namespace puzzlesat::app
