include "puzzlesat_globals.mzn";

predicate fzn_regular(array[int] of var int: word, int: states, int: letters, array[int, int] of int: next,
                      int: start, set of int: accepting) =
    puzzlesat_regular(word, letters, array1d(next), start, accepting);
