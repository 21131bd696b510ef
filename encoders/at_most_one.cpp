#include "encoders/at_most_one.hpp"

#include <algorithm>
#include <span>
#include <vector>

#include "base/choices.hpp"
#include "encoders/binary_code.hpp"

namespace puzzlesat::encoders {

namespace {

/// Cuts the literals into groups with at most one true in each. A true literal spells its group's number
/// on new bits, so two groups cannot both have one.
void at_most_one_in_numbered_groups(std::span<const Lit> literals, std::size_t group_size,
                                    ClauseWriter& out) {
    const std::size_t group_count = (literals.size() + group_size - 1) / group_size;
    const std::vector<Lit> bits = out.new_literals(bits_to_number(group_count));
    for (std::size_t number = 0; number < group_count; ++number) {
        const std::size_t start = number * group_size;
        const auto group = literals.subspan(start, std::min(group_size, literals.size() - start));
        at_most_one_pairwise(group, out);
        for (const Lit member : group) {
            for (std::size_t b = 0; b < bits.size(); ++b) out.add({~member, agrees_with(bits[b], b, number)});
        }
    }
}

}  // namespace

void at_most_one_pairwise(std::span<const Lit> literals, ClauseWriter& out) {
    for (std::size_t j = 1; j < literals.size(); ++j) {
        for (std::size_t i = 0; i < j; ++i) out.add({~literals[i], ~literals[j]});
    }
}

void at_most_one_sequential(std::span<const Lit> literals, ClauseWriter& out) {
    Lit earlier = Lit::constant(false);  // Some literal before the current one is true.
    for (std::size_t i = 0; i < literals.size(); ++i) {
        out.add({~literals[i], ~earlier});
        if (i + 1 == literals.size()) break;
        const Lit so_far = out.new_literal();
        out.add({~literals[i], so_far});
        out.add({~earlier, so_far});
        earlier = so_far;
    }
}

void at_most_one_binary(std::span<const Lit> literals, ClauseWriter& out) {
    at_most_one_in_numbered_groups(literals, 1, out);
}

void at_most_one_bimander(std::span<const Lit> literals, ClauseWriter& out) {
    at_most_one_in_numbered_groups(literals, 2, out);
}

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

const AmoRow& fastest_for(double size) {
    constexpr double largest_pairwise = 16;
    return row_of(amo_encodings, size <= largest_pairwise ? AmoEncoding::pairwise : AmoEncoding::commander);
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

void at_most_one_product(std::span<const Lit> literals, ClauseWriter& out) {
    constexpr std::size_t too_few_for_a_grid = 4;
    if (literals.size() <= too_few_for_a_grid) {
        at_most_one_pairwise(literals, out);
        return;
    }

    std::size_t width = 1;
    while (width * width < literals.size()) ++width;
    const std::vector<Lit> rows = out.new_literals((literals.size() + width - 1) / width);
    const std::vector<Lit> columns = out.new_literals(width);

    // A true literal lights its row and its column, and two literals differ in one of them.
    for (std::size_t i = 0; i < literals.size(); ++i) {
        out.add({~literals[i], rows[i / width]});
        out.add({~literals[i], columns[i % width]});
    }
    at_most_one_product(rows, out);
    at_most_one_product(columns, out);
}

void at_most_one_by_size(std::span<const Lit> literals, ClauseWriter& out) {
    fastest_for(static_cast<double>(literals.size())).encode(literals, out);
}

Forecast size_of_at_most_one_by_size(double n) {
    return fastest_for(n).size(n);
}

}  // namespace puzzlesat::encoders
