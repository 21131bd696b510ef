% A Latin square in which some cells must be smaller than a neighbour.
include "alldifferent.mzn";

set of int: Line = 1..5;
% The row and column of the smaller cell, and then those of the larger.
array[int, 1..4] of Line: signs = [|
    1, 1, 1, 2 | 1, 2, 1, 3 | 1, 3, 1, 4 | 2, 2, 2, 1 | 2, 5, 3, 5 | 3, 5, 4, 5 |
    3, 3, 3, 2 | 4, 3, 3, 3 | 5, 1, 4, 1 | 5, 3, 5, 4 | 5, 4, 5, 5 | 4, 2, 5, 2 |];

array[Line, Line] of var Line: cell;
constraint cell[3, 1] = 3;
constraint forall(i in Line)(alldifferent(cell[i, ..]) /\ alldifferent(cell[.., i]));
constraint forall(s in index_set_1of2(signs))(cell[signs[s, 1], signs[s, 2]] < cell[signs[s, 3], signs[s, 4]]);
