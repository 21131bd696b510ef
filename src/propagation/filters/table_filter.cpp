#include <algorithm>
#include <bit>
#include <cstdint>
#include <utility>
#include <vector>

#include "base/distinct.hpp"
#include "propagation/filters/filter.hpp"

namespace puzzlesat::propagation {

namespace {

using Word = Domains::Word;

/// The same constraint with each variable in one column, and each tuple possible and listed once.
Table normalised(const Table& table, const Domains& domains) {
    Table result{{}, {}, table.mode};
    std::vector<std::size_t> column_of;
    for (const Var x : table.vars) {
        column_of.push_back(std::ranges::find(result.vars, x) - result.vars.begin());
        if (column_of.back() == result.vars.size()) result.vars.push_back(x);
    }
    std::vector<int> merged(result.vars.size());
    for (const std::vector<int>& tuple : table.tuples) {
        for (std::size_t i = 0; i < tuple.size(); ++i) merged[column_of[i]] = tuple[i];
        const auto agrees = [&](int value, std::size_t column) { return merged[column] == value; };
        if (std::ranges::equal(tuple, column_of, agrees) && result.is_possible(merged, domains)) {
            result.tuples.push_back(merged);
        }
    }
    sort_distinct(result.tuples);
    return result;
}

/// Two variables whose values each fit a word: a row of bits for each value of the first.
class MatrixFilter final : public Filter {
public:
    MatrixFilter(const Table& table, const Domains& domains)
        : x_(table.vars[0]), y_(table.vars[1]), x_from_(domains.room(x_).low), y_from_(domains.room(y_).low) {
        supports_.assign(domains.room(x_).high - x_from_ + 1,
                         table.mode == Table::Mode::allowed ? 0 : ~Word{0});
        for (const std::vector<int>& pair : table.tuples) {
            supports_[pair[0] - x_from_] ^= Word{1} << static_cast<unsigned>(pair[1] - y_from_);
        }
    }

    bool revise(DomainStore& store) override {
        const Word y_values = store.domains().window(y_, y_from_);
        Word unsupported_x = 0;
        Word supported_y = 0;
        for (Word bits = store.domains().window(x_, x_from_); bits != 0; bits &= bits - 1) {
            const Word supports = supports_[std::countr_zero(bits)] & y_values;
            unsupported_x |= supports == 0 ? bits & -bits : 0;
            supported_y |= supports;
        }
        return store.remove_window(x_, x_from_, unsupported_x) &&
               store.remove_window(y_, y_from_, ~supported_y);
    }

private:
    Var x_;
    Var y_;
    int x_from_;
    int y_from_;
    std::vector<Word> supports_;
};

/// Counts the possible tuples that hold each value. A value goes if no allowed tuple is left for it, or if
/// the forbidden ones cover every combination of the other variables.
class CountingFilter final : public Filter {
public:
    CountingFilter(const Table& table, const Domains& domains)
        : vars_(table.vars),
          tuple_count_(std::ssize(table.tuples)),
          allowed_(table.mode == Table::Mode::allowed) {
        for (const Var x : vars_) {
            starts_.push_back(candidates_.size());
            domains.for_each_narrow(x, [&](int value) { candidates_.push_back({value, 0}); });
        }
        starts_.push_back(candidates_.size());
        for (const std::vector<int>& tuple : table.tuples) {
            for (std::size_t i = 0; i < vars_.size(); ++i) {
                const auto column = std::span(candidates_).subspan(starts_[i], starts_[i + 1] - starts_[i]);
                const auto found = std::ranges::partition_point(
                    column, [&](Candidate each) { return each.value < tuple[i]; });
                cells_.push_back(starts_[i] + (found - column.begin()));
            }
        }
        sizes_.resize(vars_.size());
    }

    bool revise(DomainStore& store) override {
        if (vars_.empty()) return allowed_ == (tuple_count_ > 0);
        for (std::size_t i = 0; i < vars_.size(); ++i) sizes_[i] = store.domains().size(vars_[i]);
        count_tuples(store.domains());
        for (std::size_t i = 0; i < vars_.size(); ++i) {
            const std::int64_t fatal = allowed_ ? 0 : combinations_without(i);
            for (std::size_t c = starts_[i]; c < starts_[i + 1]; ++c) {
                if (candidates_[c].tuples == fatal && !store.remove(vars_[i], candidates_[c].value))
                    return false;
            }
        }
        return true;
    }

private:
    struct Candidate {
        int value;
        std::int64_t tuples;
    };

    void count_tuples(const Domains& domains) {
        for (Candidate& candidate : candidates_) candidate.tuples = 0;
        const auto is_left = [&](Var x, std::size_t c) { return domains.contains(x, candidates_[c].value); };
        for (std::size_t start = 0; start < cells_.size(); start += vars_.size()) {
            const std::span<const std::size_t> tuple(&cells_[start], vars_.size());
            if (!std::ranges::equal(vars_, tuple, is_left)) continue;
            for (const std::size_t c : tuple) ++candidates_[c].tuples;
        }
    }

    /// Exact as far as the number of tuples.
    [[nodiscard]] std::int64_t combinations_without(std::size_t column) const {
        std::int64_t product = 1;
        for (std::size_t i = 0; i < sizes_.size() && product <= tuple_count_; ++i) {
            if (i != column) product *= sizes_[i];
        }
        return product;
    }

    std::vector<Var> vars_;
    std::int64_t tuple_count_;
    bool allowed_;
    std::vector<Candidate> candidates_;  ///< Column by column.
    std::vector<std::size_t> starts_;    ///< Of each column's candidates.
    std::vector<std::size_t> cells_;     ///< Tuple by tuple, as indices of candidates.
    std::vector<int> sizes_;             ///< Of the domains as they were counted.
};

}  // namespace

std::unique_ptr<Filter> make_table_filter(const Table& table, const Domains& domains) {
    const Table plain = normalised(table, domains);
    const auto fits_a_word = [&](Var x) {
        return domains.room(x).high - domains.room(x).low < Domains::word_bits;
    };
    if (plain.vars.size() == 2 && std::ranges::all_of(plain.vars, fits_a_word)) {
        return std::make_unique<MatrixFilter>(plain, domains);
    }
    return std::make_unique<CountingFilter>(plain, domains);
}

}  // namespace puzzlesat::propagation
