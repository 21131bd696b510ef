#pragma once

#include "specialists/human_steps/deducer.hpp"

namespace puzzlesat::specialists::human {

// These throw Stopped.

/// The hardest technique among the steps that an explanation would take, or `guess` if those up to `hardest`
/// do not solve the grid.
Technique hardest_step(Deducer deducer, Technique hardest, const Deadline& deadline);

struct Rated {
    Tenths rating = 0;
    Technique technique = Technique::none;  ///< The one that has that rating. `guess` if none is enough.
};

/// As Sudoku Explainer 1.2.1 does it: by the hardest step, when each is the easiest that its techniques
/// allow. It gives up as soon as the rating is above `highest`.
Rated rate(Deducer deducer, Tenths highest, const Deadline& deadline);

/// The first three grades go by the steps of an explanation, and the others by the rating.
Grade grade_of(const Deducer& deducer, Tenths rating, const Deadline& deadline);

/// The ratings that a grade from `expert` on can have.
std::pair<Tenths, Tenths> ratings_of(Grade grade);

/// Whether `rate` can name it.
bool is_rated(Technique technique);

}  // namespace puzzlesat::specialists::human
