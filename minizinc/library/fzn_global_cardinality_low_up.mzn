include "fzn_global_cardinality.mzn";

predicate fzn_global_cardinality_low_up(array[int] of var int: items, array[int] of int: cover,
                                        array[int] of int: least, array[int] of int: most) =
    fzn_global_cardinality(items, cover, [let { var least[i]..most[i]: total } in total | i in index_set(cover)]);
