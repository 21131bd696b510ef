include "puzzlesat_globals.mzn";

predicate fzn_inverse(array[int] of var int: there, array[int] of var int: back) =
    puzzlesat_inverse(there, back, puzzlesat_first(index_set(there)), puzzlesat_first(index_set(back)));
