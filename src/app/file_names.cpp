#include "app/file_names.hpp"

#include <algorithm>
#include <array>
#include <filesystem>
#include <system_error>
#include <utility>

#include <fmt/format.h>

#include "base/errors.hpp"
#include "base/text.hpp"

namespace puzzlesat::app {

namespace {

constexpr auto other_spellings = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"txt", "text"},
    {"sdm", "line"},
    {"jsonl", "json"},
    {"ndjson", "json"},
    {"gv", "dot"},
    {"htm", "html"},
    {"tex", "latex"},
    {"dimacs", "cnf"},
});

/// Those that puzzlesat writes, those that it only reads, and those that people may hope for.
constexpr std::string_view format_extensions =
    "json csv svg pdf dot html cnf icnf drat lrat edges csp fzn pls "
    "sdk sdx ss opensudoku ipuz xml dzn mzn tsv col clq graph metis mtx g6 s6 gr gml graphml adjlist "
    "wcnf opb png jpg jpeg gif bmp webp tif tiff eps ps svgz rtf doc docx odt xls xlsx ods "
    "yaml yml toml parquet gz tgz bz2 xz zst zip tar 7z";

}  // namespace

std::string_view format_promised_by(const std::string& path) {
    const std::string dotted = lower_case(std::filesystem::path(path).extension().native());
    std::error_code ignored;
    if (dotted.empty() || std::filesystem::is_directory(path, ignored)) return {};
    const std::string_view extension = std::string_view(dotted).substr(1);
    for (const auto& [spelling, format] : other_spellings) {
        if (spelling == extension) return format;
    }
    const std::vector<std::string_view> formats = split_words(format_extensions);
    const auto found = std::ranges::find(formats, extension);
    return found == formats.end() ? "" : *found;
}

void refuse_name(std::string_view option, const std::string& path, std::string_view advice) {
    throw UserError(fmt::format("{}: the name {} promises {}, which would not be what it holds; {}", option,
                                in_quotes(std::filesystem::path(path).filename().native()),
                                format_promised_by(path), advice));
}

void require_format(std::string_view option, const std::string& path,
                    std::initializer_list<std::string_view> formats, std::string_view advice) {
    const std::string_view promised = format_promised_by(path);
    if (!promised.empty() && std::ranges::count(formats, promised) == 0) refuse_name(option, path, advice);
}

}  // namespace puzzlesat::app
