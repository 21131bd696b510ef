% Six guests round a table, where only some pairs may sit side by side.
include "inverse.mzn";
include "table.mzn";

array[int, 1..2] of int: friends = [| 1, 2 | 1, 3 | 1, 5 | 2, 3 | 2, 4 | 3, 6 | 4, 5 | 4, 6 | 5, 6 |];
array[int, 1..2] of int: either_way =
    array2d(1..18, 1..2, [friends[f, if flip = 1 then k else 3 - k endif] | f in 1..9, flip, k in 1..2]);

array[1..6] of var 1..6: guest;
array[1..6] of var 1..6: seat;
constraint inverse(guest, seat) /\ seat[1] = 1;
constraint forall(s in 1..6)(table([guest[s], guest[s mod 6 + 1]], either_way));
