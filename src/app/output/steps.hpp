#pragma once

#include <string>

#include <nlohmann/json.hpp>

#include "app/batch/reporter.hpp"
#include "app/output/walkthrough.hpp"

namespace puzzlesat::app {

/// Gives the steps of one puzzle in the job's format. Text goes out as it comes.
class StepWriter {
public:
    /// Throws Refusal if the puzzle is too large for that.
    StepWriter(const Job& job, const Puzzle& puzzle, bool shows_candidates, Reporter& reporter);

    /// Takes a step from the source. False if there is none. Throws Stopped.
    bool take(StepSource& source);

    [[nodiscard]] int count() const { return count_; }

    Json json = Json::array();
    Walkthrough walkthrough;
    std::string svg;  ///< Of the last step.

private:
    const Job& job_;
    const Puzzle& puzzle_;
    bool shows_candidates_;
    Reporter& reporter_;
    int count_ = 0;
    Assignment filled_;  ///< By the steps so far.
};

}  // namespace puzzlesat::app
