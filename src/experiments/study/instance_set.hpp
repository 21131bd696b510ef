#pragma once

#include <map>
#include <string>
#include <vector>

#include "experiments/study/curves.hpp"
#include "formats/format.hpp"
#include "generators/generator.hpp"

namespace puzzlesat::experiments {

/// The instances of a study: its points, and how to get each instance there.
class InstanceSet {
public:
    InstanceSet() = default;
    InstanceSet(const InstanceSet&) = delete;
    InstanceSet& operator=(const InstanceSet&) = delete;
    virtual ~InstanceSet() = default;

    /// The name of what the points differ in, besides their size.
    [[nodiscard]] virtual std::string axis() const = 0;
    /// For each size, in rising order.
    [[nodiscard]] virtual const std::map<ProblemSize, std::vector<Point>>& first_points() const = 0;
    /// What the study's command says of them, with every default filled in. It starts with a space.
    [[nodiscard]] virtual std::string arguments() const = 0;
    /// What a trial's line says of one. The instances of a point count from 1.
    [[nodiscard]] virtual Json fields(const Point& point, int number) const = 0;
    /// Any thread may call it. Throws Stopped, Refusal and InputError.
    [[nodiscard]] virtual GeneratedPuzzle instance(const Point& point, int number, std::uint64_t seed,
                                                   const Deadline& deadline) const = 0;

    /// Set if each point has just so many, with a digest of them.
    struct Stock {
        int count;
        std::uint64_t digest;
    };
    [[nodiscard]] virtual std::optional<Stock> stock() const { return std::nullopt; }
    /// Files in a folder that hold no puzzle.
    [[nodiscard]] virtual std::vector<std::string> skipped_files() const { return {}; }
    [[nodiscard]] virtual bool is_planted() const { return false; }
    /// How many times it adds points around the peak.
    [[nodiscard]] virtual int refinements() const { return 0; }
    [[nodiscard]] virtual std::vector<Point> points_around_peak(const Curve& /*curve*/) const { return {}; }
};

/// The puzzles in the user's files and folders, with the settings of their reader. `sweep` is empty, or a
/// parameter of a model and its values, such as `n=4:12:2`. Each file is read once at the start. Throws
/// UserError and Stopped.
std::unique_ptr<InstanceSet> own_instances(const Format& format, const Settings& settings,
                                           const std::vector<std::string>& paths, const std::string& sweep,
                                           const CancelFlag* cancel);

/// The path itself, or for a folder all files in and below it by name, but hidden ones and those such as
/// `README.md`. Throws UserError.
std::vector<std::string> files_at(const std::string& path);

}  // namespace puzzlesat::experiments
