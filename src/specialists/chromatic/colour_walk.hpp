#pragma once

#include <cstdint>
#include <memory>
#include <optional>

#include "base/deadline.hpp"
#include "model/model.hpp"
#include "puzzles/graph/graph.hpp"

namespace puzzlesat::specialists {

/// A local search for a colouring with a given number of colours.
class ColourWalk {
public:
    ColourWalk() = default;
    ColourWalk(const ColourWalk&) = delete;
    ColourWalk& operator=(const ColourWalk&) = delete;
    virtual ~ColourWalk() = default;

    /// Goes on for about `effort` nanoseconds' worth of steps. Throws Stopped.
    virtual std::optional<Colouring> run(std::int64_t effort, const Deadline& deadline) = 0;
};

struct WalkStart {
    const Graph& graph;  ///< It must outlive the walk.
    int colours;         ///< At least 2.
    Colouring partial;   ///< No edge joins two of one colour. 0 stands for none.
    std::uint64_t seed;
};

/// Tabu search on two colourings, which now and then are crossed (Moalic and Gondran 2018). It is at its best
/// on graphs with no structure. Null if it would need too much memory.
std::unique_ptr<ColourWalk> start_tabu_duet(const WalkStart& start);

/// A vertex without a colour takes one from its neighbours, and those that have lost theirs often are spared
/// (Crombez et al. 2022). It is at its best where a few vertices are much harder than the rest.
std::unique_ptr<ColourWalk> start_eviction_walk(const WalkStart& start);

}  // namespace puzzlesat::specialists
