#pragma once

#include <climits>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "base/deadline.hpp"
#include "puzzles/solving_step.hpp"
#include "specialists/human_steps/unit_map.hpp"

namespace puzzlesat::specialists::human {

struct Candidate {
    int cell;
    int digit;  ///< From 0.

    [[nodiscard]] Condition condition() const { return {Var{cell}, Relation::equal, digit + 1}; }
    friend auto operator<=>(Candidate, Candidate) = default;
};

/// The sentence and the picture of a step, as a technique writes them.
class Story {
public:
    Story(const UnitMap& map, Alphabet alphabet) : map_(map), alphabet_(alphabet) {}

    [[nodiscard]] std::string cell(int index) const;
    [[nodiscard]] std::string cells(std::span<const int> indices) const;
    [[nodiscard]] std::string digit(int index) const;
    [[nodiscard]] std::string digits(std::span<const int> indices) const;
    /// Also shades them in the picture.
    std::string units(std::span<const int> indices);
    std::string unit(int index) { return units({&index, 1}); }
    /// `r1c2 is 5`, or `r1c2 is not 5`.
    [[nodiscard]] std::string statement(Candidate candidate, bool is_true = true) const;

    void mark(std::span<const int> pattern);
    void key(Candidate candidate) { step.keys.push_back(candidate.condition()); }
    void link(Candidate from, Candidate to, bool is_strong) {
        step.links.push_back({from.condition(), to.condition(), is_strong});
    }

    SolvingStep step;  ///< Its text lacks what is removed.

private:
    const UnitMap& map_;
    Alphabet alphabet_;
};

/// `a, b and c`
std::string listed(const std::vector<std::string>& items, std::string_view last_word = "and");

/// What follows from one pattern: a digit to place, or else candidates to remove.
struct Deduction {
    Technique technique = Technique::none;
    Tenths rating = 0;
    int length = 0;  ///< The statements in a chain.
    std::optional<Candidate> placed = std::nullopt;
    std::vector<Candidate> removed = {};
    std::unique_ptr<Story> story = nullptr;
};

/// A deduction with a story, as a step.
SolvingStep told(Deduction deduction);

/// Collects what the techniques find, and tells them what is still worth finding.
class Deductions {
public:
    enum class Keep : std::uint8_t {
        simplest,     ///< One.
        all_allowed,  ///< All that are rated at most `allowed`, or else all that are rated lowest.
    };

    /// With an alphabet, each gets a story.
    Deductions(const UnitMap& map, Keep keep, std::optional<Alphabet> alphabet, const Deadline& deadline)
        : map_(map), keep_(keep), alphabet_(alphabet), deadline_(deadline), pacer_(deadline) {}

    /// For the next `conclude`.
    void remove(Candidate candidate) { pending_.push_back(candidate); }

    /// Ends a pattern. Returns the story to write, if it has removed something, is kept and needs one.
    Story* conclude(Technique technique, Tenths rating, int length = 0) {
        return pending_.empty() ? nullptr
                                : keep({technique, rating, length, {}, std::exchange(pending_, {})});
    }
    Story* conclude(Technique technique) { return conclude(technique, about(technique).rating); }
    Story* place(Candidate candidate, Technique technique, Tenths rating, int length = 0) {
        return keep({technique, rating, length, candidate});
    }

    [[nodiscard]] bool wants(Tenths rating, int length = 0) const {
        if (keep_ == Keep::simplest) return std::pair(rating, length) < simplest_;
        return rating <= std::max(allowed, simplest_.first);
    }
    /// For techniques whose patterns are all alike: whether to stop looking.
    [[nodiscard]] bool is_content() const { return keep_ == Keep::simplest && !found_.empty(); }
    [[nodiscard]] bool has_allowed() const { return simplest_.first <= allowed; }

    /// Counts so many elementary steps. False once the budget is spent. Throws Stopped.
    bool spend(std::int64_t work) {
        pacer_.tick();
        return (budget -= work) > 0;
    }

    [[nodiscard]] std::optional<Alphabet> alphabet() const { return alphabet_; }
    [[nodiscard]] const Deadline& deadline() const { return deadline_; }
    [[nodiscard]] std::vector<Deduction>& found() { return found_; }
    void clear() {
        found_.clear();
        simplest_ = nothing;
    }

    Tenths allowed = 0;
    std::int64_t budget = INT64_MAX;

private:
    static constexpr std::pair<Tenths, int> nothing{INT_MAX, 0};

    Story* keep(Deduction deduction);

    const UnitMap& map_;
    Keep keep_;
    std::optional<Alphabet> alphabet_;
    const Deadline& deadline_;
    DeadlinePacer pacer_;
    std::vector<Candidate> pending_;
    std::vector<Deduction> found_;
    std::pair<Tenths, int> simplest_ = nothing;  ///< A rating and a length.
};

}  // namespace puzzlesat::specialists::human
