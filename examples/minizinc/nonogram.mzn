% The clues give the lengths of the black runs in each row and column. 0 pads them.
include "regular.mzn";

array[1..5, 1..2] of int: rows = [| 1, 1 | 5, 0 | 5, 0 | 3, 0 | 1, 0 |];
array[1..5, 1..2] of int: columns = [| 2, 0 | 4, 0 | 4, 0 | 4, 0 | 2, 0 |];

int: white = 1;
int: black = 2;
array[1..5, 1..5] of var white..black: cell;

% The automaton walks along the shortest line that fits, where a white cell may repeat.
predicate fits(array[int] of var int: line, array[int] of int: runs) =
    let {
        array[int] of int: shortest = [white] ++ [if k <= run then black else white endif | run in runs, k in 1..run + 1 where run > 0];
        int: last = length(shortest);
    } in regular(line, last, 2, array2d(1..last, 1..2, [
        if state < last /\ shortest[state + 1] = colour then state + 1
        elseif shortest[state] = white /\ colour = white then state
        else 0 endif | state in 1..last, colour in 1..2]), 1, {last - 1, last});

constraint forall(i in 1..5)(fits(cell[i, ..], rows[i, ..]) /\ fits(cell[.., i], columns[i, ..]));

output [if fix(cell[r, c]) = black then "#" else "." endif ++ if c = 5 then "\n" else "" endif | r, c in 1..5];
