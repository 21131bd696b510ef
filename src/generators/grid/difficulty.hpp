#pragma once

#include "generators/generator.hpp"
#include "specialists/human_steps/grading.hpp"

namespace puzzlesat::generators {

/// How hard a puzzle is to be, by `--difficulty`, `--rating` and `--technique`. The functions throw Stopped.
class Difficulty {
public:
    /// Nothing if none is given. Throws UserError for a bad one.
    static std::optional<Difficulty> from(const Settings& settings);

    /// What there is to say of a puzzle with one solution, if it is as asked.
    [[nodiscard]] std::optional<std::vector<GeneratedPuzzle::Fact>> judge(const human::Deducer& start,
                                                                          const Deadline& deadline) const;

    /// Whether it allows only techniques that are quick, and that need no proof of uniqueness.
    [[nodiscard]] bool has_low_ceiling() const;
    /// Whether those find the digit of a cell.
    [[nodiscard]] bool finds(int cell, human::Deducer deducer, const Deadline& deadline) const;
    [[nodiscard]] bool allows_hidden_singles() const { return hardest_ >= human::Technique::hidden_single; }
    /// About the nanoseconds that `judge` takes for each cell.
    [[nodiscard]] int effort() const;

private:
    void set_grade(const Settings& settings);
    void set_technique(human::Technique technique);
    void set_ratings(const std::string& text);
    [[nodiscard]] bool needs_rating() const { return ratings_ != any_rating || rated_technique_; }

    static constexpr std::pair<human::Tenths, human::Tenths> any_rating{0, INT_MAX};

    // The range of the hardest step in its explanation.
    human::Technique easiest_ = human::Technique::none;
    human::Technique hardest_ = human::Technique::guess;
    bool is_graded_ = false;  ///< The name of that step is reported as its `grade`.
    std::pair<human::Tenths, human::Tenths> ratings_ = any_rating;
    std::optional<human::Technique> rated_technique_;
};

}  // namespace puzzlesat::generators
