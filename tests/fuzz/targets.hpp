#pragma once

#include <functional>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>

#include "engines/engine.hpp"
#include "kinds/kind.hpp"

namespace puzzlesat::test {

/// What a fuzz target throws when the product breaks a promise.
class Finding : public std::logic_error {
public:
    using std::logic_error::logic_error;
};

/// Takes any bytes. It returns if they are handled well, which for most of them is a refusal.
struct FuzzTarget {
    std::string_view name;
    std::function<void(std::string_view)> run;
};

std::span<const FuzzTarget> fuzz_targets();

/// In an input that stands for two files, this byte parts them.
inline constexpr char next_file = '\f';

/// Puzzles of a kind. Each must read back from what it draws, and a small one's solution must pass its rules.
void fuzz_puzzles(std::string_view kind, const Settings& settings, std::string_view input);

/// A line with a kind's name, then puzzles; and their solutions.
void fuzz_verify(std::string_view input);

/// An exported formula; and a solver's answer.
void fuzz_decode(std::string_view input);

/// Lines from `study` or `compare`.
void fuzz_report(std::string_view input);

/// Lines that each hold engine options, a list of values, or `KIND NAME=VALUE...`; and a generator's input.
void fuzz_options(std::string_view input);

/// Four bytes choose a small model and the engines' options, and each further two add a constraint. Every
/// engine must agree with brute force. Returns whether the model has a solution.
bool cross_check_engines(std::string_view input);

/// The same for SAT and backtracking alone. Of each ten numbers, six make such a model, three FlatZinc with
/// functions and global constraints, and one a variant Sudoku.
bool cross_check_any_model(std::uint64_t number, const EngineLoader& load = load_engine);

}  // namespace puzzlesat::test
