#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string_view>
#include <vector>

#include "base/random.hpp"
#include "generators/generator.hpp"

namespace puzzlesat::generators {

// What the generators of several kinds share. All that read settings throw UserError for a bad one.

inline constexpr OptionSpec size_option{"size", "N",
                                        "The side of a grid or board, or the number of vertices or variables",
                                        "9 for grids, 50 for cnf, 40 for opb, else 20"};
inline constexpr OptionSpec mode_option{"mode", "NAME",
                                        "random; planted, which is always solvable; and for grids unique, "
                                        "or shuffle for equivalents of the given puzzles",
                                        "unique for grids, else random"};
inline constexpr OptionSpec givens_option{"givens", "M",
                                          "How many cells or queens are given, or a share such as 45%",
                                          "as few as uniqueness allows; 40% of a planted grid; else 25%"};
inline constexpr OptionSpec density_option{"density", "SHARE",
                                           "The share of all pairs that have an edge or a constraint", "0.3"};
inline constexpr OptionSpec ratio_option{"ratio", "R",
                                         "Edges, clauses or constraints for each vertex or variable",
                                         "4.26 for cnf, 2 for opb, else by --density"};

inline constexpr OptionSpec width_option{"width", "K", "The number of literals in each clause or sum",
                                         "3 for cnf, 12 for opb"};

/// The most edges, literals or forbidden pairs in one generated problem.
inline constexpr std::uint64_t most_generated_parts = 50'000'000;

/// For a kind that makes one puzzle at a time, from the seed's stream of random numbers.
std::unique_ptr<Generator> make_plain_generator(
    bool knows_solutions, std::function<GeneratedPuzzle(Random&, const Deadline&)> make);

/// `--size`, which may also be the input. Any other input is refused.
int size_setting(const Settings& settings, const LineReader* input, int usual, int most);

/// Whether `--mode` is `planted` and not `random`.
bool planted_setting(const Settings& settings);

/// A number from 0 to `most`, or a percentage of 1 such as `45%`.
std::optional<double> real_setting(const Settings& settings, std::string_view name, double most);

/// `--givens`: a number up to `most`, or a percentage of that.
std::optional<int> givens_setting(const Settings& settings, int most);

/// How many pairs `--density` or `--ratio` asks for among so many items.
std::uint64_t pair_count_setting(const Settings& settings, int items);

/// So many different numbers below `limit`, in rising order. Each choice is as likely as any other.
std::vector<std::uint64_t> distinct_numbers(std::uint64_t count, std::uint64_t limit, Random& random,
                                            const Deadline& deadline);

// The generators that take no puzzles. Those of grids are in grid/.
extern const GeneratorSpec queens_generator;
extern const GeneratorSpec graph_generator;
extern const GeneratorSpec csp_generator;
extern const GeneratorSpec formula_generator;
extern const GeneratorSpec pseudo_boolean_generator;
extern const GeneratorSpec word_search_generator;

}  // namespace puzzlesat::generators
