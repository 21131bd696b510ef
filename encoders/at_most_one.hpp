/// Ways to say that at most one of n literals is true. In each of them, once a literal is true, unit
/// propagation makes all others false.
#pragma once

#include <array>
#include <cmath>
#include <cstdint>
#include <span>
#include <string_view>

#include "encoders/forecast.hpp"
#include "encoders/formula.hpp"

namespace puzzlesat::encoders {

/// A clause for each pair: no new variables, n(n-1)/2 clauses.
void at_most_one_pairwise(std::span<const Lit> literals, ClauseWriter& out);

/// The sequential counter (Sinz 2005): n-1 new variables, 3n-4 clauses.
void at_most_one_sequential(std::span<const Lit> literals, ClauseWriter& out);

/// A tree of groups of three (Klieber and Kwon 2007): about n/2 new variables and 3.5n clauses.
void at_most_one_commander(std::span<const Lit> literals, ClauseWriter& out);

/// Rows and columns of a grid (Chen 2010): about 2 sqrt(n) new variables and 2n + 4 sqrt(n) clauses.
void at_most_one_product(std::span<const Lit> literals, ClauseWriter& out);

/// Binary-numbered pairs (Nguyen and Mai 2015): log2(n/2) new variables, n/2 + n log2(n/2) clauses.
void at_most_one_bimander(std::span<const Lit> literals, ClauseWriter& out);

/// Binary-numbered literals (Frisch et al. 2005): log2(n) new variables, n log2(n) clauses.
void at_most_one_binary(std::span<const Lit> literals, ClauseWriter& out);

/// Whichever of the above measured fastest for a group of this size.
void at_most_one_by_size(std::span<const Lit> literals, ClauseWriter& out);
Forecast size_of_at_most_one_by_size(double n);

enum class AmoEncoding : std::uint8_t {
    automatic,
    pairwise,
    sequential,
    commander,
    product,
    bimander,
    binary
};

using AmoEncoder = void (*)(std::span<const Lit>, ClauseWriter&);

struct AmoRow {
    AmoEncoding value;
    std::string_view name;
    AmoEncoder encode;
    Forecast (*size)(double n);
};

inline constexpr std::array amo_encodings{
    AmoRow{AmoEncoding::automatic, "auto", at_most_one_by_size, size_of_at_most_one_by_size},
    AmoRow{AmoEncoding::pairwise, "pairwise", at_most_one_pairwise,
           [](double n) {
               return Forecast{0, n * (n - 1) / 2};
           }},
    AmoRow{AmoEncoding::sequential, "sequential", at_most_one_sequential,
           [](double n) {
               return Forecast{n - 1, 3 * (n - 1)};
           }},
    AmoRow{AmoEncoding::commander, "commander", at_most_one_commander,
           [](double n) {
               return (n - 1) * Forecast{0.5, 3.3};
           }},
    AmoRow{AmoEncoding::product, "product", at_most_one_product,
           [](double n) {
               return Forecast{2 * std::sqrt(n), 2 * n + 4 * std::sqrt(n)};
           }},
    AmoRow{AmoEncoding::bimander, "bimander", at_most_one_bimander,
           [](double n) {
               return std::log2(n) * Forecast{1, n};
           }},
    AmoRow{AmoEncoding::binary, "binary", at_most_one_binary,
           [](double n) {
               return std::ceil(std::log2(n)) * Forecast{1, n};
           }},
};

}  // namespace puzzlesat::encoders
