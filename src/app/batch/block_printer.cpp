#include "app/batch/block_printer.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "solve/run.hpp"

namespace puzzlesat::app {

bool BlockPrinter::append(std::size_t index, std::string& text) {
    if (job_.format == OutputFormat::line) return block_.append_line(index, text);
    line_.clear();
    if (!block_.append_line(index, line_)) return false;
    line_.pop_back();
    const std::string key = job_.plan.use == Use::count ? line_ : "";
    auto known = patterns_.find(key);
    if (known == patterns_.end()) known = patterns_.emplace(key, pattern_of(index)).first;

    const fmt::format_int number(block_.line_number(index));
    text.append(known->second.before_number)
        .append(number.data(), number.size())
        .append(known->second.before_solution);
    append_solution(text);
    text += known->second.rest;
    return true;
}

void BlockPrinter::append_solution(std::string& text) const {
    if (job_.plan.use == Use::count) return;
    if (job_.format == OutputFormat::json) return block_.append_items(line_, text);
    text += line_;
}

/// A file's name may hold anything, but it stands before both parts, so the last match of each is the right
/// one.
BlockPrinter::Pattern BlockPrinter::pattern_of(std::size_t index) const {
    constexpr std::size_t unmistakable_line = SIZE_MAX;
    auto [where, puzzle, answer] = block_.member(index);
    const Record record = accept_answer(job_.plan, *puzzle, std::move(answer.value()));
    where.line = unmistakable_line;
    const Entry entry{std::move(where), std::move(puzzle)};
    const std::string text = job_.format == OutputFormat::json ? json_line(record_fields(job_, entry, record))
                                                               : csv_line(job_, entry, record, columns_);
    const std::string number = std::to_string(unmistakable_line);
    std::string solution;
    append_solution(solution);
    const std::size_t number_at = text.rfind(number);
    const std::size_t solution_at = text.rfind(solution);
    if (number_at == std::string::npos || solution_at == std::string::npos ||
        solution_at < number_at + number.size())
        throw InternalError("a record lacks its line or its solution");
    return {text.substr(0, number_at),
            text.substr(number_at + number.size(), solution_at - number_at - number.size()),
            text.substr(solution_at + solution.size())};
}

}  // namespace puzzlesat::app
