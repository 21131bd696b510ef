% Sudoku whose regions have any shape. 0 is a blank.
include "alldifferent.mzn";

set of int: Line = 1..5;
array[Line, Line] of int: region = [| 1, 1, 1, 2, 2 | 1, 1, 3, 2, 2 | 4, 3, 3, 3, 2 | 4, 4, 3, 5, 5 | 4, 4, 5, 5, 5 |];
array[Line, Line] of int: given = [| 1, 2, 0, 0, 0 | 0, 0, 0, 0, 0 | 0, 0, 0, 0, 0 | 0, 0, 0, 0, 0 | 0, 0, 0, 3, 0 |];

array[Line, Line] of var Line: cell;
constraint forall(r, c in Line where given[r, c] > 0)(cell[r, c] = given[r, c]);
constraint forall(i in Line)(
    alldifferent(cell[i, ..]) /\ alldifferent(cell[.., i]) /\
    alldifferent([cell[r, c] | r, c in Line where region[r, c] = i]));
