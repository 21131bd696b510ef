include "puzzlesat_globals.mzn";

predicate fzn_bin_packing_load(array[int] of var int: loads, array[int] of var int: bins, array[int] of int: weights) =
    puzzlesat_bin_loads(bins, weights, loads, puzzlesat_first(index_set(loads)));
