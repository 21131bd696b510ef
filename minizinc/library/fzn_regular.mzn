include "fzn_table_int.mzn";

% A table of the automaton's moves for each step.
predicate fzn_regular(array[int] of var int: word, int: states, int: letters, array[int, int] of int: next,
                      int: start, set of int: accepting) =
    let {
        array[int] of var int: steps = array1d(word);
        array[0..length(steps)] of var 1..states: state;
        array[int] of int: moves =
            [[from, letter, next[from, letter]][k] | from in 1..states, letter in 1..letters, k in 1..3];
        array[int, int] of int: rows = array2d(1..states * letters, 1..3, moves);
    } in
        state[0] = start /\ state[length(steps)] in accepting /\
        forall(i in index_set(steps))(fzn_table_int([state[i - 1], steps[i], state[i]], rows));
