#include "puzzles/registry.hpp"

#include <algorithm>
#include <array>

#include "puzzles/cnf/cnf_formula.hpp"
#include "puzzles/coloring/coloring.hpp"
#include "puzzles/csp/binary_csp.hpp"
#include "puzzles/flatzinc/flat_model.hpp"
#include "puzzles/latin/latin_square.hpp"
#include "puzzles/magic/magic_square.hpp"
#include "puzzles/palindromes/palindromes.hpp"
#include "puzzles/queens/queens.hpp"
#include "puzzles/sudoku/kind.hpp"
#include "puzzles/wordsearch/word_search.hpp"

namespace puzzlesat {

std::span<const Kind> all_kinds() {
    static const std::array kinds{
        sudoku_kind(),     latin_kind(),       queens_kind(), coloring_kind(), magic_kind(),
        wordsearch_kind(), palindromes_kind(), cnf_kind(),    csp_kind(),      flatzinc_kind(),
    };
    return kinds;
}

const Kind* find_kind(std::string_view name) {
    const auto found = std::ranges::find(all_kinds(), name, &Kind::name);
    return found == all_kinds().end() ? nullptr : &*found;
}

}  // namespace puzzlesat
