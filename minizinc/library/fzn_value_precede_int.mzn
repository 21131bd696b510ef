include "puzzlesat_globals.mzn";

predicate fzn_value_precede_int(int: earlier, int: later, array[int] of var int: items) =
    puzzlesat_value_precede_chain(items, [earlier, later]);
