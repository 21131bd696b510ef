include "puzzlesat_globals.mzn";

predicate fzn_subcircuit(array[int] of var int: successors) =
    puzzlesat_subcircuit(successors, puzzlesat_first(index_set(successors)));
