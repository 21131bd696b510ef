#pragma once

#include <bit>
#include <cassert>
#include <compare>
#include <cstddef>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include "base/bits.hpp"
#include "model/integer_set.hpp"

namespace puzzlesat::model {

/// An integer variable. The variables of a model are numbered from 0.
struct Var {
    int index = 0;
    friend auto operator<=>(Var, Var) = default;
};

/// Both ends are included; `low > high` is empty.
struct ValueRange {
    int low;
    int high;
};

/// The finite set of values of each variable. A narrow variable has a bit set, and a wide one a set of
/// intervals, which takes no memory for each value.
///
/// Bit b of a narrow variable's word w stands for the value `base + 64 w + b`, where `base` is the smallest
/// value that the variable started with. Word 0 lies beside the size; all further words share one array.
class Domains {
public:
    using Word = std::uint64_t;
    static constexpr int word_bits = 64;

    /// Narrow values and offsets lie within this bound on either side of 0, so their sums fit an int.
    static constexpr int largest_narrow = 1 << 28;

    /// A larger domain has this size too.
    static constexpr int largest_size = 1 << 30;

    /// Adds a narrow variable that ranges from `low` to `high`, both included.
    Var add(int low, int high);
    Var add(std::span<const int> values);

    /// Adds a variable that is narrow if its values are small and close together.
    Var add(const IntegerSet& values);
    Var add_wide(IntegerSet values);

    [[nodiscard]] bool is_wide(Var x) const { return slot(x).is_wide(); }
    [[nodiscard]] int variable_count() const { return static_cast<int>(slots_.size()); }
    [[nodiscard]] int size(Var x) const { return slot(x).size; }
    [[nodiscard]] bool is_fixed(Var x) const { return size(x) == 1; }
    [[nodiscard]] bool contains(Var x, Value value) const {
        if (is_wide(x)) return intervals(x).contains(value);
        return std::in_range<int>(value) && narrow_contains(x, static_cast<int>(value));
    }

    /// The bounds of a domain that is not empty.
    [[nodiscard]] Value min(Var x) const {
        const Slot& at = slot(x);
        return at.first != 0 ? at.base + std::countr_zero(at.first) : min_of_rest(at);
    }
    [[nodiscard]] Value max(Var x) const;

    /// How many values of `x` are smaller than `value`.
    [[nodiscard]] int rank(Var x, Value value) const;

    /// The value with this rank, which must be below the size.
    [[nodiscard]] Value value_at(Var x, int rank) const;

    [[nodiscard]] std::vector<Value> values(Var x) const;
    [[nodiscard]] IntegerSet as_set(Var x) const { return is_wide(x) ? intervals(x) : IntegerSet(values(x)); }

    /// The sum of all sizes.
    [[nodiscard]] std::int64_t candidate_count() const;

    /// Calls `visit(value)` for each value in rising order.
    template <class Visit>
    void for_each(Var x, Visit visit) const {
        if (!is_wide(x)) return for_each_narrow(x, visit);
        for (const Value value : values(x)) visit(value);
    }

    // For a wide variable.

    [[nodiscard]] const IntegerSet& intervals(Var x) const { return wide_[slot(x).rest_at]; }

    /// Returns the values that it had.
    IntegerSet exchange(Var x, IntegerSet values);

    // For a narrow variable.

    /// The bounds that it started with.
    [[nodiscard]] ValueRange room(Var x) const {
        assert(!is_wide(x));
        return {slot(x).base, slot(x).top};
    }

    [[nodiscard]] bool narrow_contains(Var x, int value) const {
        const Slot& at = slot(x);
        const unsigned distance = static_cast<unsigned>(value) - static_cast<unsigned>(at.base);
        const Word bits = distance < word_bits ? at.first : word(at, static_cast<int>(distance / word_bits));
        return ((bits >> (distance % word_bits)) & 1U) != 0;
    }
    [[nodiscard]] int narrow_min(Var x) const { return static_cast<int>(min(x)); }

    template <class Visit>
    void for_each_narrow(Var x, Visit visit) const {
        const Slot& at = slot(x);
        for (int w = 0; w < at.word_count; ++w) {
            for_each_bit(word(at, w), [&](int bit) { visit(at.base + w * word_bits + bit); });
        }
    }

    /// 64 values at once: bit b tells whether `from + b` is in the domain.
    [[nodiscard]] Word window(Var x, int from) const {
        const Slot& at = slot(x);
        return from == at.base ? at.first : shifted_window(at, from);
    }

    /// Toggles one or more values of a window, all of which are in the domain or all of which once were.
    void erase(Var x, int from, Word values) {
        assert((window(x, from) & values) == values);
        toggle(x, from, values, -count_bits(values));
    }
    void restore(Var x, int from, Word values) {
        assert((window(x, from) & values) == 0);
        toggle(x, from, values, count_bits(values));
    }
    void erase(Var x, int value) {
        assert(contains(x, value));
        toggle(x, value, 1, -1);
    }

    friend bool operator==(const Domains&, const Domains&) = default;

private:
    struct Slot {
        Word first;
        int size;
        int base;
        int top;
        int word_count;
        std::size_t rest_at;  ///< Where word 1 lies in `further_words_`, or the intervals in `wide_`.

        [[nodiscard]] bool is_wide() const { return word_count == 0; }
        friend bool operator==(const Slot&, const Slot&) = default;
    };
    struct Position {
        int word;  ///< Negative for a value below the base.
        unsigned bit;
    };

    static Position locate(const Slot& at, int value) {
        assert(!at.is_wide());
        const int distance = value - at.base;
        const unsigned bit = static_cast<unsigned>(distance) % word_bits;
        return {(distance - static_cast<int>(bit)) / word_bits, bit};
    }

    [[nodiscard]] const Slot& slot(Var x) const { return slots_[x.index]; }
    [[nodiscard]] Word word(const Slot& at, int w) const {
        if (w == 0) return at.first;
        return w > 0 && w < at.word_count ? further_words_[at.rest_at + (w - 1)] : 0;
    }

    [[nodiscard]] Word shifted_window(const Slot& at, int from) const {
        const Position start = locate(at, from);
        const Word low = word(at, start.word) >> start.bit;
        return start.bit == 0 ? low : low | word(at, start.word + 1) << (word_bits - start.bit);
    }

    void toggle(Var x, int from, Word values, int size_change) {
        Slot& at = slots_[x.index];
        at.size += size_change;
        if (at.word_count == 1 && from >= at.base) {
            at.first ^= values << static_cast<unsigned>(from - at.base);
        } else {
            toggle_across_words(at, from, values);
        }
    }

    void toggle_across_words(Slot& at, int from, Word values);
    [[nodiscard]] Value min_of_rest(const Slot& at) const;
    Var add_empty(int low, int high);

    std::vector<Slot> slots_;
    std::vector<Word> further_words_;
    std::vector<IntegerSet> wide_;
};

}  // namespace puzzlesat::model
