predicate fzn_disjunctive_strict(array[int] of var int: starts, array[int] of var int: durations);
