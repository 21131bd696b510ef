predicate fzn_alldifferent_except(array[int] of var int: items, set of int: exempt);
