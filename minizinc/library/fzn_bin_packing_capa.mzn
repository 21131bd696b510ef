include "puzzlesat_globals.mzn";

predicate fzn_bin_packing_capa(array[int] of int: capacities, array[int] of var int: bins, array[int] of int: weights) =
    puzzlesat_bin_capacities(bins, weights, capacities, puzzlesat_first(index_set(capacities)));
