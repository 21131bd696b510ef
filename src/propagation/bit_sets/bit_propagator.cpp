#include "propagation/bit_sets/bit_propagator.hpp"

#include "propagation/bit_sets/combinations.hpp"

namespace puzzlesat::propagation {

BitPropagator::BitPropagator(const BitNetwork& network)
    : network_(network),
      watchers_(network.watchers.data()),
      fixed_(network.variable_count()),
      moved_(network.variable_count()),
      has_arcs_(network.variable_count()),
      open_(network.variable_count()),
      open_signs_(network.variable_count()),
      groups_(network.variable_count()) {}

bool BitPropagator::wake_all() {
    reset();
    combinations_ = &Combinations::up_to(network_.largest_digit);
    for (int x = 0; x < network_.variable_count(); ++x) has_arcs_[x] = network_.arcs[x].empty() ? 0 : 1;
    for (int x = 0; x < network_.variable_count(); ++x) {
        if (!change(x, masks_[x])) return false;
    }
    changes_ -= network_.variable_count();
    return true;
}

void BitPropagator::reset() {
    pending_ = FilterSet{};
    fixed_count_ = fixed_done_ = 0;
    for (; moved_count_ > 0; --moved_count_) has_arcs_[moved_[moved_count_ - 1]] = 1;
}

bool BitPropagator::follow_changes() {
    while (true) {
        while (fixed_done_ < fixed_count_) {
            const int x = fixed_[fixed_done_++];
            const ValueMask value = masks_[x];
            for (const int peer : network_.peers[x]) {
                if ((masks_[peer] & value) != 0 && !change(peer, masks_[peer] ^ value)) return false;
            }
        }
        if (moved_count_ == 0) return true;
        const int x = moved_[--moved_count_];
        has_arcs_[x] = 1;
        for (const auto [target, start] : network_.arcs[x]) {
            constexpr unsigned chunk_size = 1U << BitNetwork::chunk_bits;
            ValueMask supported = 0;
            const ValueMask* table = &network_.arc_tables[start];
            for (ValueMask rest = masks_[x]; rest != 0; rest /= chunk_size, table += chunk_size)
                supported |= table[rest % chunk_size];
            if (!narrow(target, supported)) return false;
        }
        revisions_ += network_.arcs[x].size();
    }
}

/// The filters take turns, so that each sees many changes at once.
bool BitPropagator::propagate() {
    if (!follow_changes()) return false;
    while ((pending_[0] | pending_[1]) != 0) {
        for (int word = 0; word < 2; ++word) {
            for (std::uint64_t ahead = ~std::uint64_t{0}; (pending_[word] & ahead) != 0;) {
                const int bit = std::countr_zero(pending_[word] & ahead);
                ahead = ~std::uint64_t{1} << static_cast<unsigned>(bit);
                if (!run_pending(word, bit)) return false;
            }
        }
    }
    return true;
}

bool BitPropagator::run_pending(int word, int bit) {
    const std::uint64_t others = ~(std::uint64_t{1} << static_cast<unsigned>(bit));
    const int stride = network_.filters_each_bit;
    const int first = (64 * word + bit) * stride;
    const int end = std::min(first + stride, static_cast<int>(network_.filters.size()));
    pending_[word] &= others;
    for (int index = first; index < end; ++index) {
        const std::uint64_t before = changes_;
        if (!run(network_.filters[index])) return false;
        if (changes_ == before) continue;
        // A second run would seldom prune more. Once a variable is fixed it must run, as the check of that
        // value.
        if (stride == 1 && fixed_count_ == fixed_done_) pending_[word] &= others;
        if (!follow_changes()) return false;
    }
    return true;
}

bool BitPropagator::run(const BitNetwork::BitFilter& filter) {
    const auto revise_body = [&] {
        ++revisions_;
        if (const auto* sum = std::get_if<BitNetwork::Sum>(&filter.body)) return revise(*sum);
        if (const auto* distinct = std::get_if<BitNetwork::Distinct>(&filter.body)) return revise(*distinct);
        if (const auto* rows = std::get_if<BitNetwork::Rows>(&filter.body)) return revise(*rows);
        return revise(std::get<BitNetwork::Disjunction>(filter.body));
    };
    if (filter.guard) {
        const ValueMask mask = masks_[filter.guard->var];
        if ((mask & filter.guard->values) == 0) return true;
        is_trial_ = (mask & ~filter.guard->values) != 0;
    }
    const bool holds = revise_body();
    return std::exchange(is_trial_, false) ? holds || narrow(filter.guard->var, ~filter.guard->values)
                                           : holds;
}

bool BitPropagator::revise(const BitNetwork::Distinct& distinct) {
    ValueMask once = 0;
    ValueMask twice = 0;
    ValueMask placed = 0;
    for (const int x : distinct.vars) {
        const ValueMask mask = masks_[x];
        twice |= once & mask;
        once |= mask;
        placed |= is_single(mask) ? mask : 0;
    }
    const int spare = count_bits(once) - static_cast<int>(distinct.vars.size());
    if (spare != 0) return spare > 0;
    const ValueMask hidden = once & ~twice & ~placed;
    return hidden == 0 || std::ranges::all_of(distinct.vars, [&](int x) {
               const ValueMask own = masks_[x] & hidden;
               return own == 0 || (is_single(own) && narrow(x, own));
           });
}

bool BitPropagator::revise(const BitNetwork::Rows& rows) {
    const std::size_t width = rows.vars.size();
    if (width == 3) return revise_triples(rows);
    supports_.assign(width, 0);
    for (std::size_t start = 0; start < rows.masks.size(); start += width) {
        const ValueMask* const row = &rows.masks[start];
        std::size_t fitting = 0;
        while (fitting < width && (row[fitting] & masks_[rows.vars[fitting]]) != 0) ++fitting;
        for (std::size_t i = 0; i < width && fitting == width; ++i) supports_[i] |= row[i];
    }
    for (std::size_t i = 0; i < width; ++i) {
        if (!narrow(rows.vars[i], supports_[i])) return false;
    }
    return true;
}

/// The same without branches, for the commonest width.
bool BitPropagator::revise_triples(const BitNetwork::Rows& rows) {
    const std::array current{masks_[rows.vars[0]], masks_[rows.vars[1]], masks_[rows.vars[2]]};
    std::array<ValueMask, 3> supports{};
    for (std::size_t start = 0; start < rows.masks.size(); start += 3) {
        const ValueMask* const row = &rows.masks[start];
        const ValueMask alive =
            std::min({row[0] & current[0], row[1] & current[1], row[2] & current[2]}) == 0 ? 0 : ~0U;
        for (std::size_t i = 0; i < 3; ++i) supports[i] |= row[i] & alive;
    }
    return narrow(rows.vars[0], supports[0]) && narrow(rows.vars[1], supports[1]) &&
           narrow(rows.vars[2], supports[2]);
}

bool BitPropagator::revise(const BitNetwork::Disjunction& clause) {
    int count = 0;
    ValueMask values = 0;
    for (const auto [x, allowed] : clause.literals) {
        if ((masks_[x] & ~allowed) == 0) return true;
        if ((masks_[x] & allowed) == 0) continue;
        open_[count++] = x;
        values |= masks_[x] & allowed;
    }
    if (count <= 1) return count == 1 && narrow(open_[0], values);
    return !is_single(values) || exclude_from_peers(std::span(open_).first(count), values);
}

bool BitPropagator::exclude_from_peers(std::span<const int> holders, ValueMask value) {
    for (int word = 0; word < network_.words; ++word) {
        std::uint64_t common = ~std::uint64_t{0};
        for (const int x : holders) common &= network_.peer_bits[x * network_.words + word];
        for (; common != 0; common &= common - 1) {
            if (!narrow(64 * word + std::countr_zero(common), ~value)) return false;
        }
    }
    return true;
}

}  // namespace puzzlesat::propagation
