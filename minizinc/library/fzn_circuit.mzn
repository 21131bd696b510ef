include "puzzlesat_globals.mzn";

predicate fzn_circuit(array[int] of var int: successors) =
    puzzlesat_circuit(successors, puzzlesat_first(index_set(successors)));
