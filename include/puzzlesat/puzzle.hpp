#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "puzzlesat/solve.hpp"

namespace puzzlesat::api {

/// The options of a kind, as the command line has them but for the dashes: `{{"colors", "3"}}`. A switch is
/// "on".
using KindOptions = std::map<std::string, std::string>;

/// A puzzle of any kind. It never changes, and its copies share it.
class Puzzle {
public:
    /// The model as it is now, of the kind "model". If `distinct` names variables, solutions that agree on
    /// them count as one.
    explicit Puzzle(const Model& model, const std::vector<Variable>& distinct = {});

    [[nodiscard]] std::string kind() const;
    [[nodiscard]] std::string name() const;                   ///< Its file and line.
    [[nodiscard]] std::vector<std::string> warnings() const;  ///< What the reader had to guess.
    [[nodiscard]] std::string caveat()
        const;  ///< What to consider if it has no solution, or several; or empty.

    /// A solution has a value for each variable. Their labels are such as `r4c7`, or the name of a vertex.
    [[nodiscard]] int variable_count() const;
    [[nodiscard]] std::string label(Variable x) const;

private:
    friend struct PuzzleData;
    explicit Puzzle(std::shared_ptr<const struct PuzzleData> data) : data_(std::move(data)) {}
    std::shared_ptr<const struct PuzzleData> data_;
};

struct ReadOptions {
    std::string kind = {};  ///< If it is empty, the input shows it, as on the command line.
    KindOptions options = {};
    const std::atomic<bool>* cancel =
        nullptr;  ///< It must outlive the reader. Reading then throws Unfinished.
};

/// The puzzles of a file or a text, in any form that the program reads. It holds only a part of a file at a
/// time.
class Reader {
public:
    static Reader open(const std::filesystem::path& path, const ReadOptions& options = {});
    static Reader from_text(std::string text, const ReadOptions& options = {});

    /// Nothing at the end. For a bad puzzle it throws Error, with the file, line and cause; the next call
    /// goes on after that one.
    std::optional<Puzzle> next();

    /// Throws Error unless just one puzzle is left.
    Puzzle only();

private:
    explicit Reader(std::shared_ptr<struct ReaderData> data) : data_(std::move(data)) {}
    std::shared_ptr<struct ReaderData> data_;
};

inline Puzzle read(const std::filesystem::path& path, const ReadOptions& options = {}) {
    return Reader::open(path, options).only();
}
inline Puzzle parse(std::string text, const ReadOptions& options = {}) {
    return Reader::from_text(std::move(text), options).only();
}

/// A text and the options with which `parse` gives the same puzzle again, with nothing to guess. Throws Error
/// for a model.
std::pair<std::string, ReadOptions> archive(const Puzzle& puzzle);

/// As for a model, but with the kind's own defaults and kernels.
Result solve(const Puzzle& puzzle, const Options& options = {});
Result enumerate(const Puzzle& puzzle, const std::function<bool(const Solution&)>& visit,
                 const Options& options = {});

struct Count : Result {
    /// In decimal, since it may fit no integer. Unless `is_complete`, there are at least so many.
    std::string solutions = {};
    std::string weighted = {};  ///< In decimal, if the puzzle has weights and the count is complete.
};

/// Reaching the limit leaves it solved but not complete. A time limit makes it unknown.
Count count(const Puzzle& puzzle, std::optional<std::uint64_t> limit = std::nullopt,
            const Options& options = {});

/// A rule that a solution breaks, or nothing if it is one. The text is in a form that `verify` reads.
std::optional<std::string> broken_rule(const Puzzle& puzzle, const Solution& solution);
std::optional<std::string> broken_rule(const Puzzle& puzzle, const std::string& solution);

/// The puzzle, or a solution of it, in a format of `--output`: text, line, grid, json, svg, dot, fpuzzles or
/// link. Throws Error if the kind has no such form.
std::string draw(const Puzzle& puzzle, std::string_view format = "text");
std::string draw(const Puzzle& puzzle, const Solution& solution, std::string_view format = "text");
bool can_draw(const Puzzle& puzzle, std::string_view format);

}  // namespace puzzlesat::api
