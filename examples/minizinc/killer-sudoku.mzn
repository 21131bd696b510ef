% 6x6 Sudoku with no givens. The digits in each cage differ, and add up to its total.
include "alldifferent.mzn";

set of int: Line = 1..6;
array[Line, Line] of int: cage = [|
     1,  1,  2,  2,  3,  4 |
     5,  6,  6,  7,  3,  4 |
     5,  8,  9,  7, 10, 10 |
    11,  8,  9, 12, 12, 13 |
    11, 14, 14, 15, 16, 13 |
    17, 17, 14, 15, 16, 16 |];
array[int] of int: total = [7, 11, 6, 4, 9, 3, 7, 11, 5, 9, 7, 7, 6, 12, 7, 12, 3];

array[Line, Line] of var Line: cell;
constraint forall(i in Line)(alldifferent(cell[i, ..]) /\ alldifferent(cell[.., i]));
constraint forall(top in {1, 3, 5}, left in {1, 4})(alldifferent(cell[top..top + 1, left..left + 2]));
constraint forall(k in index_set(total))(
    let { array[int] of var Line: inside = [cell[r, c] | r, c in Line where cage[r, c] = k] }
    in alldifferent(inside) /\ sum(inside) = total[k]);
