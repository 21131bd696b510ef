% FlatZinc's arrays count from 1, so these get the first index as an argument.
predicate puzzlesat_circuit(array[int] of var int: successors, int: first);
predicate puzzlesat_subcircuit(array[int] of var int: successors, int: first);
predicate puzzlesat_inverse(array[int] of var int: there, array[int] of var int: back, int: first, int: first_back);
predicate puzzlesat_bin_capacities(array[int] of var int: bins, array[int] of int: weights, array[int] of int: capacities, int: first);
predicate puzzlesat_bin_loads(array[int] of var int: bins, array[int] of int: weights, array[int] of var int: loads, int: first);

function int: puzzlesat_first(set of int: indices) = if card(indices) = 0 then 1 else min(indices) endif;

predicate puzzlesat_value_precede_chain(array[int] of var int: items, array[int] of int: chain);
predicate puzzlesat_regular(array[int] of var int: word, int: letters, array[int] of int: next, int: start, set of int: accepting);

% Each edge is four numbers: its level, its source, one value and its target.
predicate puzzlesat_mdd(array[int] of var int: word, array[int] of int: edges);
