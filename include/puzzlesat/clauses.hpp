#pragma once

#include <atomic>
#include <cstdint>
#include <map>
#include <string_view>
#include <vector>

#include "puzzlesat/model.hpp"

namespace puzzlesat::api {

/// A literal is a variable's number from 1, or its opposite, as in DIMACS.
using Clauses = std::vector<std::vector<int>>;

/// Encodes single constraints over the caller's own literals. An assignment of those satisfies a constraint
/// just if it can be extended to a model of the clauses. Literals may repeat. Encodings are named as on the
/// command line.
///
/// The caller owns the variables from 1 to `variables`, and those that `new_variable` gives it. Any other
/// literal throws Error, since it could be one of the helper variables.
class Encoder {
public:
    /// Once `cancel` is set, a call throws Unfinished.
    explicit Encoder(int variables, const std::atomic<bool>* cancel = nullptr);

    int new_variable();

    /// The highest variable so far, helpers included.
    [[nodiscard]] int top() const { return top_; }

    /// `encoding` is one of `--amo`.
    Clauses at_most_one(const std::vector<int>& literals, std::string_view encoding = "auto");

    /// The number of true literals stands so to the bound. `encoding` is one of `--card`.
    Clauses cardinality(const std::vector<int>& literals, Is relation, std::int64_t bound,
                        std::string_view encoding = "auto");

    /// The same with a weight for each. `encoding` is one of `--pb`.
    Clauses pseudo_boolean(const std::vector<int>& literals, const std::vector<std::int64_t>& weights,
                           Is relation, std::int64_t bound, std::string_view encoding = "auto");

    /// Each integer has a literal for each of its values. Just one of those is true, and no two integers have
    /// the same value. The encodings are of `--alldiff` and `--amo`.
    Clauses all_different(const std::vector<std::map<int, int>>& integers, std::string_view encoding = "dual",
                          std::string_view at_most_one_encoding = "auto");

private:
    friend class LiteralBinder;

    int top_;
    std::map<int, int> helpers_;  ///< Ranges of variables: the first of each, by the last.
    const std::atomic<bool>* cancel_;
};

}  // namespace puzzlesat::api
