include "fzn_table_int.mzn";

predicate fzn_table_bool(array[int] of var bool: items, array[int, int] of bool: tuples) =
    fzn_table_int([bool2int(item) | item in items], arrayXd(tuples, [bool2int(cell) | cell in tuples]));
