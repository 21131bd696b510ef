predicate fzn_table_int(array[int] of var int: items, array[int, int] of int: tuples);
