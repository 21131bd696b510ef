predicate fzn_global_cardinality(array[int] of var int: items, array[int] of int: cover, array[int] of var int: counts);
