#include "propagation/consistency.hpp"

#include <algorithm>
#include <cmath>
#include <string>
#include <utility>

#include "base/bit_matrix.hpp"
#include "platform/limits.hpp"
#include "propagation/propagator.hpp"

namespace puzzlesat::propagation {

namespace {

using Word = BitMatrix::Word;

constexpr double mebibyte = 1U << 20U;
constexpr double most_bytes = 1024 * mebibyte;
// Roughly, for a tightened relation as a constraint with its filter.
constexpr double bytes_of_a_table = 300;
constexpr double bytes_of_a_tuple = 60;

std::string in_mebibytes(double bytes) {
    return std::to_string(std::llround(std::ceil(bytes / mebibyte))) + " MiB";
}

double byte_limit() {
    return std::min(most_bytes, static_cast<double>(usable_memory()));
}

/// PC-8 (Chmeiss and Jégou 1998), which reaches the fixpoint of PC-2 by revising one value against one
/// variable at a time. A candidate is a value of an open variable. All relations together are one symmetric
/// matrix of bits that says which candidates are compatible. Within its own variable a candidate is
/// compatible with itself alone, and not even that once it is ruled out.
class Network {
public:
    Network(Propagator& propagator, std::vector<Var> vars, int candidates, const Deadline& deadline)
        : propagator_(propagator),
          vars_(std::move(vars)),
          place_of_(propagator.domains().variable_count()),
          compatible_(candidates, candidates, deadline),
          due_(candidates, var_count(), deadline),
          tightened_(var_count(), var_count(), deadline),
          waiting_(candidates) {
        for (int k = 0; k < var_count(); ++k) {
            place_of_[vars_[k].index] = k;
            starts_.push_back(candidate_count());
            propagator.domains().for_each_narrow(vars_[k], [&](int value) {
                candidates_.push_back({k, value});
            });
        }
        starts_.push_back(candidates);
    }

    Tightened run(const Deadline& deadline) {
        read_relations(deadline);
        Tightened result;
        while (!waiting_.empty()) {
            deadline.check();
            const int a = waiting_.pop();
            for (int k = 0; k < var_count() && is_left(a); ++k) {
                if (!due_.test(a, k)) continue;
                due_.clear(a, k);
                ++result.revisions;
                revise(a, k);
            }
        }

        DomainStore store(propagator_.domains());
        for (int a = 0; a < candidate_count(); ++a) {
            if (is_left(a)) continue;
            ++result.pruned;
            if (!store.remove(vars_[candidates_[a].place], candidates_[a].value)) return result;
        }
        result.domains = std::move(store).release();
        write_relations(result, deadline);
        return result;
    }

private:
    struct Candidate {
        int place;  ///< Of its variable in `vars_`.
        int value;
    };
    struct Bits {
        int word;
        Word set;
    };

    [[nodiscard]] int var_count() const { return static_cast<int>(vars_.size()); }
    [[nodiscard]] int candidate_count() const { return static_cast<int>(candidates_.size()); }
    [[nodiscard]] bool is_left(int a) const { return compatible_.test(a, a); }

    /// What forward checking from a candidate removes is incompatible with it.
    void read_relations(const Deadline& deadline) {
        std::vector<std::pair<Var, int>> removed;
        std::vector<int> refuted;
        for (int a = 0; a < candidate_count(); ++a) {
            deadline.check();
            const Propagator::Mark mark = propagator_.mark();
            if (!propagator_.look_ahead(vars_[candidates_[a].place], candidates_[a].value))
                refuted.push_back(a);
            removed.clear();
            propagator_.store().for_each_removed(mark.changes,
                                                 [&](Var x, int v) { removed.emplace_back(x, v); });
            propagator_.undo(mark);

            const std::span<Word> row = compatible_.row(a);
            for (int w = 0; w < std::ssize(row); ++w)
                row[w] = low_bits(candidate_count() - w * BitMatrix::word_bits);
            for (const auto& [x, value] : removed) {
                compatible_.clear(a, starts_[place_of_[x.index]] + propagator_.domains().rank(x, value));
            }
            std::ranges::fill(due_.row(a), ~Word{0});
            waiting_.push(a);
        }
        for (const int a : refuted) {
            for (int c = 0; c < candidate_count(); ++c) forbid(a, c);
        }
    }

    /// Forbids each partner of `a` that shares no partner with it in the variable at place `k`.
    void revise(int a, int k) {
        const std::span<const Word> own = compatible_.row(a);
        int b = starts_[k];
        while (b < starts_[k + 1] && !compatible_.test(a, b)) ++b;
        const bool supported = b < starts_[k + 1];

        // The first support accounts for nearly all partners, so the others look only at the words it leaves.
        unexplained_.clear();
        const std::span<const Word> first = compatible_.row(supported ? b : a);
        for (int w = 0; w < std::ssize(own); ++w) {
            if (const Word rest = supported ? own[w] & ~first[w] : own[w]; rest != 0)
                unexplained_.push_back({w, rest});
        }
        while (++b < starts_[k + 1] && !unexplained_.empty()) {
            if (!compatible_.test(a, b)) continue;
            const std::span<const Word> next = compatible_.row(b);
            for (Bits& bits : unexplained_) bits.set &= ~next[bits.word];
            std::erase_if(unexplained_, [](const Bits& bits) { return bits.set == 0; });
        }
        for (const Bits& bits : unexplained_) {
            for_each_bit(bits.set, [&](int bit) {
                const int c = bits.word * BitMatrix::word_bits + bit;
                if (supported) tightened_.set(candidates_[a].place, candidates_[c].place);
                forbid(a, c);
            });
        }
    }

    void forbid(int a, int c) {
        for (const auto& [one, other] : {std::pair(a, c), std::pair(c, a)}) {
            compatible_.clear(one, other);
            due_.set(one, candidates_[other].place);
            waiting_.push(one);
        }
    }

    void write_relations(Tightened& result, const Deadline& deadline) const {
        double room = byte_limit();
        for (int i = 0; i < var_count(); ++i) {
            deadline.check();
            for (int j = i + 1; j < var_count(); ++j) {
                if (!tightened_.test(i, j) && !tightened_.test(j, i)) continue;
                Table table = forbidden_pairs(i, j);
                if (table.tuples.empty()) continue;
                room -= bytes_of_a_table + bytes_of_a_tuple * static_cast<double>(table.tuples.size());
                if (room < 0)
                    throw Stopped("the tightened relations take more than " + in_mebibytes(byte_limit()));
                result.relations.push_back(std::move(table));
            }
        }
    }

    [[nodiscard]] Table forbidden_pairs(int i, int j) const {
        Table table{{vars_[i], vars_[j]}, {}, Table::Mode::forbidden};
        for (int a = starts_[i]; a < starts_[i + 1]; ++a) {
            for (int c = starts_[j]; c < starts_[j + 1] && is_left(a); ++c) {
                if (is_left(c) && !compatible_.test(a, c)) {
                    table.tuples.push_back({candidates_[a].value, candidates_[c].value});
                }
            }
        }
        return table;
    }

    Propagator& propagator_;
    std::vector<Var> vars_;
    std::vector<int> place_of_;
    std::vector<Candidate> candidates_;
    std::vector<int> starts_;  ///< Of each variable's candidates.
    BitMatrix compatible_;
    BitMatrix due_;        ///< By candidate and place: the revisions to come.
    BitMatrix tightened_;  ///< By two places, in either order.
    WorkQueue waiting_;
    std::vector<Bits> unexplained_;
};

}  // namespace

Tightened make_path_consistent(Propagator& propagator, const Deadline& deadline) {
    std::vector<Var> vars(propagator.assigned().open().begin(), propagator.assigned().open().end());
    std::ranges::sort(vars);
    if (std::ranges::any_of(vars, [&](Var x) { return propagator.domains().is_wide(x); }))
        throw Refusal(
            "path consistency takes no variable with values so large or far apart; use --consistency arc");
    std::int64_t candidates = 0;
    for (const Var x : vars) candidates += propagator.domains().size(x);

    const double bytes = BitMatrix::bytes_for(candidates, candidates) +
                         BitMatrix::bytes_for(candidates + std::ssize(vars), std::ssize(vars));
    const double limit = byte_limit();
    if (bytes > limit) {
        throw Refusal("path consistency needs " + in_mebibytes(bytes) + " for the pairs of " +
                      std::to_string(candidates) + " values, and the limit is " + in_mebibytes(limit) +
                      "; use --consistency arc");
    }
    MemoryClaim claim;
    if (!claim.grow(static_cast<std::uint64_t>(bytes))) throw Stopped("out of memory");
    return Network(propagator, std::move(vars), static_cast<int>(candidates), deadline).run(deadline);
}

Tightened establish(Consistency level, const Model& model, Domains domains, const Deadline& deadline) {
    Propagator propagator(model, std::move(domains), {.inference = Inference::ac3, .joint_pairs = true},
                          deadline);
    const bool possible = propagator.propagate(deadline);
    const std::uint64_t revisions = propagator.revisions();
    Tightened result;
    if (possible && level == Consistency::path) {
        result = make_path_consistent(propagator, deadline);
    } else if (possible) {
        result.domains = propagator.domains();
    }
    result.revisions += revisions;
    result.pruned += propagator.store().removed_since(propagator.unary_changes());
    return result;
}

}  // namespace puzzlesat::propagation
