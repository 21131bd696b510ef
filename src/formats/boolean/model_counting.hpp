#pragma once

#include <map>

#include "formats/format.hpp"
#include "puzzles/cnf_formula.hpp"

namespace puzzlesat::formats {

// The model counting competition's additions to DIMACS, which stand in comments.

class CountingComments {
public:
    /// Takes the words of a comment in lower case. Throws InputError for a way of counting that is not read.
    void read(std::span<const std::string_view> words, const LineReader& input);

    /// Once the formula has its projection. Returns a warning for each guess. Throws InputError.
    std::vector<std::string> apply_to(CnfFormula& formula) const;

private:
    struct StatedWeight {
        Fraction weight;
        Location where;
    };

    std::map<int, StatedWeight> weights_;
    bool has_type_ = false;
};

/// The lines that state its type and its weights.
std::string counting_comments(const CnfFormula& formula);

/// The competition's answer, or nothing if the formula is not one of its tasks.
std::string competition_count(const CnfFormula& formula, const std::string& solutions,
                              const std::optional<Fraction>& weighted);

}  // namespace puzzlesat::formats
