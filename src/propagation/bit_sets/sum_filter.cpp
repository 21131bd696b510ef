// Sums, with the digits that must differ taken into account.

#include <cstring>

#include "propagation/bit_sets/bit_propagator.hpp"
#include "propagation/bit_sets/combinations.hpp"

namespace puzzlesat::propagation {

namespace {

/// Eight sets of digits, which are tried side by side.
using Lanes [[gnu::vector_size(16)]] = std::int16_t;

constexpr int lane_count = 8;

ValueMask any_lane(Lanes lanes) {
    const auto halves = std::bit_cast<std::array<std::uint64_t, 2>>(lanes);
    std::uint64_t bits = halves[0] | halves[1];
    bits |= bits >> 32U;
    return static_cast<ValueMask>((bits | bits >> 16U) & 0xffffU);
}

Lanes in_each_lane(ValueMask mask) {
    return Lanes{} + static_cast<std::int16_t>(mask);
}

/// All ones in each lane that has at most one bit.
Lanes singles(Lanes lanes) {
    using Unsigned [[gnu::vector_size(16)]] = std::uint16_t;
    const auto bits = std::bit_cast<Unsigned>(lanes);
    return (bits & (bits - 1)) == 0;
}

int lowest_digit(ValueMask mask) {
    return std::countr_zero(mask) + 1;
}

int highest_digit(ValueMask mask) {
    return static_cast<int>(std::bit_width(mask));
}

ValueMask digits_between(int low, int high) {
    return static_cast<ValueMask>(low_bits(high) & ~low_bits(low - 1));
}

ValueMask reversed(ValueMask mask) {
    mask = (mask & 0x55555555U) << 1U | (mask >> 1U & 0x55555555U);
    mask = (mask & 0x33333333U) << 2U | (mask >> 2U & 0x33333333U);
    return __builtin_bswap32((mask & 0x0f0f0f0fU) << 4U | (mask >> 4U & 0x0f0f0f0fU));
}

ValueMask shifted(ValueMask mask, int places) {
    if (std::abs(places) >= BitNetwork::mask_bits) return 0;
    return places >= 0 ? mask << static_cast<unsigned>(places) : mask >> static_cast<unsigned>(-places);
}

/// The digits d for which `sign * d` plus `other_sign` times one of the others is the total.
ValueMask partners(ValueMask others, int sign, int other_sign, int total) {
    return sign == other_sign ? shifted(reversed(others), sign * total - BitNetwork::mask_bits - 1)
                              : shifted(others, sign * total);
}

}  // namespace

bool BitPropagator::revise(const BitNetwork::Sum& sum) {
    int settled = 0;
    int open_count = 0;
    int group_count = 0;
    for (const auto& [coefficient, vars, outlooks] : sum.groups) {
        const int first = open_count;
        ValueMask values = 0;
        int digits = 0;
        for (const int x : vars) {
            const ValueMask mask = masks_[x];
            const bool is_open = !is_single(mask);
            open_[open_count] = x;
            open_signs_[open_count] = coefficient;
            open_count += is_open ? 1 : 0;
            values |= is_open ? mask : 0;
            digits += is_open ? 0 : lowest_digit(mask);
        }
        settled += coefficient * digits;
        groups_[group_count] = {coefficient, first, open_count - first, values, 0, 0, &outlooks};
        group_count += open_count > first ? 1 : 0;
    }
    const int low = sum.low - settled;
    const int high = sum.high - settled;
    if (open_count == 0) return low <= 0 && high >= 0;
    if (sum.is_unit && low == high) {
        const OpenGroup& only = groups_[0];
        if (open_count == 1) return narrow(open_[0], shifted(1, only.coefficient * low - 1));
        if (group_count == 1) return keep_combinations(only, only.coefficient * low, only.coefficient * low);
        if (open_count <= 3) return revise_few(open_count, low);
    }
    return revise_groups(group_count, low, high);
}

/// Exactly, for two or three open variables with the coefficients 1 and -1.
bool BitPropagator::revise_few(int count, int total) {
    const int a = open_[0];
    const int b = open_[1];
    const bool differ = network_.are_peers(a, b);
    ValueMask kept_a = 0;
    ValueMask kept_b = 0;
    const auto support = [&](ValueMask of_a, ValueMask of_b, int rest) {
        if (differ && open_signs_[0] == open_signs_[1] && rest % 2 == 0)
            of_a &= ~shifted(1, open_signs_[0] * rest / 2 - 1);
        if (differ && open_signs_[0] != open_signs_[1] && rest == 0) return false;
        of_b &= partners(of_a, open_signs_[1], open_signs_[0], rest);
        kept_b |= of_b;
        kept_a |= partners(of_b, open_signs_[0], open_signs_[1], rest);
        return of_b != 0;
    };
    if (count == 2) return support(masks_[a], masks_[b], total) && narrow(a, kept_a) && narrow(b, kept_b);
    const int c = open_[2];
    const ValueMask sees_a = network_.are_peers(a, c) ? ~0U : 0;
    const ValueMask sees_b = network_.are_peers(b, c) ? ~0U : 0;
    ValueMask kept_c = 0;
    for (ValueMask rest = masks_[c]; rest != 0; rest &= rest - 1) {
        const ValueMask value = rest & -rest;
        if (support(masks_[a] & ~(value & sees_a), masks_[b] & ~(value & sees_b),
                    total - open_signs_[2] * lowest_digit(value)))
            kept_c |= value;
    }
    return narrow(a, kept_a) && narrow(b, kept_b) && narrow(c, kept_c);
}

/// Each variable takes the lowest digit that is free from its own lowest on, and likewise from above.
bool BitPropagator::find_bounds(OpenGroup& group) const {
    std::uint64_t taken_low = 0;
    std::uint64_t taken_high = 0;
    for (const int x : std::span(open_).subspan(group.first, group.count)) {
        const ValueMask mask = masks_[x];
        const std::uint64_t free_low =
            (group.values | ~std::uint64_t{0} << 32U) & ~taken_low & -std::uint64_t{mask & -mask};
        const std::uint64_t free_high =
            group.values & ~taken_high &
            ((std::uint64_t{1} << static_cast<unsigned>(highest_digit(mask))) - 1);
        if (free_high == 0) return false;
        taken_low |= free_low & -free_low;
        taken_high |= std::bit_floor(free_high);
        group.least += std::countr_zero(free_low) + 1;
        group.most += static_cast<int>(std::bit_width(free_high));
    }
    return group.least <= group.most;
}

/// By the least and the most that each group can add, given that its digits differ.
bool BitPropagator::revise_groups(int groups, int low, int high) {
    int room_up = high;
    int room_down = -low;
    for (OpenGroup& group : std::span(groups_).first(groups)) {
        if (!find_bounds(group)) return false;
        room_up -= group.coefficient * (group.coefficient > 0 ? group.least : group.most);
        room_down += group.coefficient * (group.coefficient > 0 ? group.most : group.least);
    }
    return room_up >= 0 && room_down >= 0 &&
           std::ranges::all_of(std::span(groups_).first(groups), [&](const OpenGroup& group) {
               const int weight = std::abs(group.coefficient);
               const int up = weight == 1 ? room_up : room_up / weight;
               const int down = weight == 1 ? room_down : room_down / weight;
               return group.coefficient > 0 ? narrow_group(group, up, down) : narrow_group(group, down, up);
           });
}

/// Its sum may rise so far above its least, and fall so far below its most.
bool BitPropagator::narrow_group(const OpenGroup& group, int rise, int fall) {
    constexpr int most_room = 6;
    constexpr std::size_t most_sets = 24;
    if (std::min(rise, fall) >= group.most - group.least) return true;
    const int from = std::max(group.least, group.most - fall);
    const int to = std::min(group.most, group.least + rise);
    if (group.count == 1) return narrow(open_[group.first], digits_between(from, to));
    return std::min(rise, fall) > most_room ||
           combinations_->with(group.count, from, to).size() > most_sets ||
           keep_combinations(group, from, to);
}

bool BitPropagator::keep_combinations(const OpenGroup& group, int low, int high) {
    const std::span<const std::uint16_t> sets = combinations_->with(group.count, low, high);
    switch (group.count) {
        case 2:
            return keep_combinations_of<2>(group, sets);
        case 3:
            return keep_combinations_of<3>(group, sets);
        case 4:
            return keep_combinations_of<4>(group, sets);
        case 5:
            return keep_combinations_of<5>(group, sets);
        case 6:
            return keep_combinations_of<6>(group, sets);
        default:
            return keep_combinations_of<Combinations::largest>(group, sets);
    }
}

/// Within each set it finds naked and hidden singles, once.
template <int Room>
bool BitPropagator::keep_combinations_of(const OpenGroup& group, std::span<const std::uint16_t> sets) {
    const int count = Room == Combinations::largest ? group.count : Room;
    const int* const vars = &open_[group.first];
    std::array<Lanes, Room> supports{};
    Lanes lacking{};
    for (std::size_t first = 0; first < sets.size(); first += lane_count) {
        Lanes set;
        std::memcpy(&set, &sets[first], sizeof set);
        std::array<Lanes, Room> own{};
        Lanes placed{};
        Lanes clash{};
        for (int i = 0; i < count; ++i) {
            own[i] = in_each_lane(masks_[vars[i]]) & set;
            const Lanes single = own[i] & singles(own[i]);
            clash |= placed & single;
            placed |= single;
        }
        Lanes alive =
            Lanes{0, 1, 2, 3, 4, 5, 6, 7} < in_each_lane(static_cast<ValueMask>(sets.size() - first));
        Lanes once{};
        Lanes twice{};
        for (int i = 0; i < count; ++i) {
            own[i] &= ~placed | singles(own[i]);
            alive &= own[i] != 0;
            twice |= once & own[i];
            once |= own[i];
        }
        alive &= (once == set) & (clash == 0);
        for (int i = 0; i < count; ++i) {
            const Lanes hidden = own[i] & ~twice;
            alive &= singles(hidden);
            own[i] &= hidden | (hidden == 0);
        }
        for (int i = 0; i < count; ++i) supports[i] |= own[i] & alive;
        lacking |= ~set & alive;
    }
    for (int i = 0; i < count; ++i) {
        if (!narrow(vars[i], any_lane(supports[i]))) return false;
    }
    const ValueMask required = group.values & ~any_lane(lacking);
    return required == 0 || is_trial_ || exclude_required(*group.outlooks, required);
}

bool BitPropagator::exclude_required(const std::vector<BitNetwork::Outlook>& outlooks, ValueMask values) {
    for (const auto& [unseen, watchers] : outlooks) {
        ValueMask kept = ~values;
        for (const int x : unseen) kept |= masks_[x];
        if (kept == ~0U) continue;
        for (const int x : watchers) {
            if (!narrow(x, kept)) return false;
        }
    }
    return true;
}

}  // namespace puzzlesat::propagation
