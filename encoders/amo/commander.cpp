#include <algorithm>
#include <vector>

#include "encoders/amo/at_most_one.hpp"

namespace puzzlesat::encoders {

namespace {

constexpr std::size_t group_size = 3;

/// A literal that is true exactly if one of the group is.
Lit appoint_commander(std::span<const Lit> group, ClauseWriter& out) {
    if (group.size() == 1) return group.front();
    const Lit commander = out.new_literal();
    for (const Lit member : group) out.add({~member, commander});
    std::vector<Lit> some_member(group.begin(), group.end());
    some_member.push_back(~commander);
    out.add(some_member);
    return commander;
}

}  // namespace

void at_most_one_commander(std::span<const Lit> literals, ClauseWriter& out) {
    std::vector<Lit> level(literals.begin(), literals.end());
    while (level.size() > group_size) {
        std::vector<Lit> commanders;
        for (std::size_t start = 0; start < level.size(); start += group_size) {
            const auto group = std::span(level).subspan(start, std::min(group_size, level.size() - start));
            at_most_one_pairwise(group, out);
            commanders.push_back(appoint_commander(group, out));
        }
        level = std::move(commanders);
    }
    at_most_one_pairwise(level, out);
}

}  // namespace puzzlesat::encoders
