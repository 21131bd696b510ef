#pragma once

#include <array>
#include <cmath>
#include <cstdint>
#include <optional>

#include "encoders/linear/sum.hpp"

namespace puzzlesat::encoders {

// Ways to compare a weighted sum with a bound. Each takes the at-most-one groups among the terms as ladders,
// as Bofill et al. (2022) do. In the first three, unit propagation removes each value that would take a sum
// past its upper bound.

/// The reduced decision diagram (Abío et al. 2012).
void at_most_by_bdd(const Inequality& inequality, ClauseWriter& out);
Forecast size_of_bdd(const InequalityOutline& outline);

/// Counts the weight along the list, in unary (Hölldobler et al. 2012).
void at_most_by_weight_counter(const Inequality& inequality, ClauseWriter& out);
Forecast size_of_weight_counter(const InequalityOutline& outline);

/// A tree whose nodes are partial sums in the order encoding (Joshi et al. 2015). False, with nothing
/// written, if it would pair more values than `most_pairs`.
bool encode_by_totalizer(const Sum& constraint, std::int64_t most_pairs, LiteralStore& store,
                         ClauseWriter& out);
/// Nothing if it seems that it would pair more.
std::optional<Forecast> forecast_totalizer(const Linear& constraint, double most_pairs,
                                           const Domains& domains);

/// The sum in binary, by full adders (Warners 1998). Unit propagation finds little before all are fixed. It
/// alone takes log views, and sums that are not modest.
void encode_by_adders(const Sum& sum, LiteralStore& store, ClauseWriter& out);
Forecast forecast_adders(const Linear& sum, const Domains& domains, std::span<const View> canonical);

/// The global polynomial watchdog (Bailleux et al. 2009). Unit propagation fails once the variables that are
/// fixed take the sum past its upper bound.
void at_most_by_watchdog(const Inequality& inequality, ClauseWriter& out);
Forecast size_of_watchdog(const InequalityOutline& outline);

enum class PbEncoding : std::uint8_t { automatic, bdd, weight_counter, totalizer, adder, watchdog };

struct PbRow {
    PbEncoding value;
    std::string_view name;
    void (*encode)(const Sum& sum, LiteralStore& store, ClauseWriter& out);
    /// Without the views of the variables, and as if no terms were in groups.
    Forecast (*size)(const Linear& sum, const Domains& domains, std::span<const View> canonical);
    bool uses_order_view = true;
};

/// The row of an encoding that knows only "at most".
template <auto Encode, auto Size>
constexpr PbRow row_for_inequalities(PbEncoding value, std::string_view name) {
    return {value, name,
            [](const Sum& sum, LiteralStore& store, ClauseWriter& out) {
                encode_as_inequalities(sum, store, out, Encode);
            },
            [](const Linear& sum, const Domains& domains, std::span<const View> /*canonical*/) {
                return forecast_as_inequalities(sum, domains, Size);
            }};
}

inline constexpr std::array pb_encodings{
    PbRow{PbEncoding::automatic, "auto", nullptr, nullptr},
    row_for_inequalities<at_most_by_bdd, size_of_bdd>(PbEncoding::bdd, "bdd"),
    row_for_inequalities<at_most_by_weight_counter, size_of_weight_counter>(PbEncoding::weight_counter,
                                                                            "weight-counter"),
    PbRow{PbEncoding::totalizer, "totalizer",
          [](const Sum& sum, LiteralStore& store, ClauseWriter& out) {
              encode_by_totalizer(sum, INT64_MAX, store, out);
          },
          [](const Linear& sum, const Domains& domains, std::span<const View> /*canonical*/) {
              return forecast_totalizer(sum, INFINITY, domains).value();
          }},
    PbRow{PbEncoding::adder, "adder", encode_by_adders, forecast_adders, false},
    row_for_inequalities<at_most_by_watchdog, size_of_watchdog>(PbEncoding::watchdog, "watchdog"),
};

}  // namespace puzzlesat::encoders
