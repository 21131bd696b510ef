% The shortest ruler on which no two pairs of marks are the same distance apart.
include "alldifferent.mzn";

int: marks = 7;
array[1..marks] of var 0..marks * marks: at;

constraint at[1] = 0 /\ forall(i in 2..marks)(at[i - 1] < at[i]);
constraint alldifferent([at[j] - at[i] | i, j in 1..marks where i < j]);
constraint at[2] < at[marks] - at[marks - 1];  % One of each pair of mirror images.

solve minimize at[marks];
output ["length \(at[marks])\n"];
