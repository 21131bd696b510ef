#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "base/choices.hpp"
#include "base/text.hpp"
#include "engines/backtrack/search_tree.hpp"
#include "engines/search.hpp"
#include "kinds/kind.hpp"
#include "operations/output_format.hpp"
#include "operations/request.hpp"

namespace puzzlesat::operations {

/// What a command has to say of one puzzle: a result, and what only some commands add to that.
struct Record : Result {
    struct Proof {
        std::string path;  ///< Empty if it was only checked.
        std::string formula_path;
        bool is_certified;
    };

    Record() = default;
    Record(Result result) : Result(std::move(result)) {}
    explicit Record(Status outcome, std::string cause = {}) : Result{outcome, std::move(cause)} {}

    std::optional<bool> valid;  ///< From `verify`.
    bool shows_puzzle = false;  ///< From `show`, as are the candidates.
    std::optional<Domains> candidates;
    std::optional<Proof> proof;
};

/// The columns of a command's CSV: names of JSON fields, with `puzzle` for the puzzle on one line.
using Columns = std::span<const std::string_view>;

/// Those with which every JSON object begins.
Json opening_fields(const Request& request);

/// The fields that name the puzzle, and then those of `add_outcome`.
Json record_fields(const Request& request, const Entry& entry, const Record& record);

/// Adds the status, and whatever else the record says of a search.
void add_outcome(Json& fields, const Request& request, const Entry& entry, const Record& record);

/// One JSON object and a newline.
std::string json_line(const Json& fields);

std::string csv_header(Columns columns);

/// A column may also name a member of `stats`.
std::string csv_line(const Json& fields, Columns columns);
std::string csv_line(const Request& request, const Entry& entry, const Record& record, Columns columns);

/// The record's solution or candidates on the puzzle, or else the bare puzzle.
std::string picture_of(const Kind& kind, OutputFormat format, bool colour, const Entry& entry,
                       const Record& record);

/// For `text`, `line`, `grid`, `svg` and `dot`: the picture where there is one, or else words.
std::string plain_form(const Kind& kind, OutputFormat format, bool colour, const Entry& entry,
                       const Record& record);

/// Such as "4 colours, optimal".
std::string describe_optimum(const Kind& kind, Record::Optimum optimum);

/// The counters and times of a run, in words.
std::string describe_run(const Record::Run& run);

/// Adds the CSV columns that tell of an optimum, if the kind can have one; and those that tell of a run.
void add_optimum_columns(std::vector<std::string_view>& columns, const Kind& kind);
void add_run_columns(std::vector<std::string_view>& columns, const Request& request);

}  // namespace puzzlesat::operations
