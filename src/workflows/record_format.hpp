#pragma once

#include <span>
#include <string>
#include <string_view>

#include "workflows/record.hpp"

namespace puzzlesat {

/// The columns of a command's CSV: names of JSON fields, with `puzzle` for the puzzle on one line.
using Columns = std::span<const std::string_view>;

/// One JSON object and a newline.
std::string json_line(const Job& job, const Entry& entry, const Record& record);

std::string csv_header(Columns columns);
std::string csv_line(const Job& job, const Entry& entry, const Record& record, Columns columns);

/// For `text`, `line`, `grid` and `svg`: the picture where there is one, or else words.
std::string plain_form(OutputFormat format, bool colour, const Entry& entry, const Record& record);

/// The counters and times of a run, in words.
std::string describe_run(const Record::Run& run);

}  // namespace puzzlesat
