include "puzzlesat_globals.mzn";

predicate fzn_mdd(array[int] of var int: word, int: nodes, array[int] of int: level, int: edges, array[int] of int: from,
                  array[int] of set of int: label, array[int] of int: to) =
    puzzlesat_mdd(word, [[level[from[e]], from[e], value, to[e]][k] | e in 1..edges, value in label[e], k in 1..4]);
