#include "specialists/human_steps/deductions.hpp"

#include <algorithm>
#include <map>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "base/distinct.hpp"

namespace puzzlesat::specialists::human {

std::string Story::cell(int index) const {
    return cell_name(index, map_.width());
}

std::string Story::cells(std::span<const int> indices) const {
    std::string text;
    for (const int index : indices) text.append(text.empty() ? "" : " ").append(cell(index));
    return text;
}

std::string Story::digit(int index) const {
    return spell(alphabet_, index + 1);
}

std::string Story::digits(std::span<const int> indices) const {
    std::string text;
    for (const int index : indices) text.append(text.empty() ? "" : " ").append(digit(index));
    return text;
}

std::string Story::units(std::span<const int> indices) {
    std::vector<std::string> names;
    for (const int index : indices) {
        names.push_back(map_.unit(index).name);
        for (const int member : map_.unit(index).cells) step.region.push_back({member});
    }
    return listed(names);
}

std::string Story::statement(Candidate candidate, bool is_true) const {
    return fmt::format("{} is {}{}", cell(candidate.cell), is_true ? "" : "not ", digit(candidate.digit));
}

void Story::mark(std::span<const int> pattern) {
    for (const int index : pattern) step.cells.push_back({index});
}

std::string listed(const std::vector<std::string>& items, std::string_view last_word) {
    if (items.size() < 2) return items.empty() ? "" : items.front();
    return fmt::format("{} {} {}", fmt::join(items.begin(), items.end() - 1, ", "), last_word, items.back());
}

SolvingStep told(Deduction deduction) {
    Story& story = *deduction.story;
    SolvingStep& step = story.step;
    step.technique = about(deduction.technique).name;
    step.title = about(deduction.technique).title;
    sort_distinct(step.region);
    sort_distinct(step.cells);
    if (deduction.placed) step.placed = deduction.placed->condition();

    sort_distinct(deduction.removed);
    std::map<int, std::vector<int>> cells_by_digit;
    for (const Candidate each : deduction.removed) {
        step.removed.push_back(each.condition());
        cells_by_digit[each.digit].push_back(each.cell);
    }
    std::string_view lead = "; remove ";
    for (const auto& [digit, cells] : cells_by_digit)
        step.text +=
            fmt::format("{}{} from {}", std::exchange(lead, ", "), story.digit(digit), story.cells(cells));
    return std::move(step);
}

Story* Deductions::keep(Deduction deduction) {
    if (!wants(deduction.rating, deduction.length)) return nullptr;
    const bool outdoes_all =
        keep_ == Keep::simplest || (deduction.rating < simplest_.first && simplest_.first > allowed);
    if (outdoes_all) found_.clear();
    simplest_ = std::min(simplest_, {deduction.rating, deduction.length});
    if (alphabet_) deduction.story = std::make_unique<Story>(map_, *alphabet_);
    return found_.emplace_back(std::move(deduction)).story.get();
}

}  // namespace puzzlesat::specialists::human
