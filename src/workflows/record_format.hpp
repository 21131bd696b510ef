#pragma once

#include <span>
#include <string>
#include <string_view>

#include "workflows/record.hpp"

namespace puzzlesat {

/// The columns of a command's CSV: names of JSON fields, with `puzzle` for the puzzle on one line.
using Columns = std::span<const std::string_view>;

/// Those with which every JSON object begins.
Json opening_fields(const Job& job);

/// The fields that name the puzzle, and then those of `add_outcome`.
Json record_fields(const Job& job, const Entry& entry, const Record& record);

/// Adds the status, and whatever else the record says of a search.
void add_outcome(Json& fields, const Job& job, const Entry& entry, const Record& record);

double to_microsecond(double seconds);

/// One JSON object and a newline.
std::string json_line(const Json& fields);

std::string csv_header(Columns columns);

/// A column may also name a member of `stats`.
std::string csv_line(const Json& fields, Columns columns);
std::string csv_line(const Job& job, const Entry& entry, const Record& record, Columns columns);

/// For `text`, `line`, `grid`, `svg` and `dot`: the picture where there is one, or else words.
std::string plain_form(const Kind& kind, OutputFormat format, bool colour, const Entry& entry,
                       const Record& record);

/// Such as "4 colours, optimal".
std::string describe_optimum(const Kind& kind, Record::Optimum optimum);

/// The counters and times of a run, in words.
std::string describe_run(const Record::Run& run);

}  // namespace puzzlesat
