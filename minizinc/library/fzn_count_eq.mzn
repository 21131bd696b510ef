predicate fzn_count_eq(array[int] of var int: items, var int: value, var int: total);
