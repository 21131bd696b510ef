include "puzzlesat_globals.mzn";

predicate fzn_bin_packing(int: capacity, array[int] of var int: bins, array[int] of int: weights) =
    if length(bins) = 0 then true
    else puzzlesat_bin_capacities(bins, weights, [capacity | bin in lb_array(bins)..ub_array(bins)], lb_array(bins))
    endif;
