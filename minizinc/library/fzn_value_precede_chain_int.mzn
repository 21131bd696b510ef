include "puzzlesat_globals.mzn";

predicate fzn_value_precede_chain_int(array[int] of int: chain, array[int] of var int: items) =
    puzzlesat_value_precede_chain(items, chain);
