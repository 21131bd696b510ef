% Two of each number from 1 to n in a row, with k others between the two k's.
include "alldifferent.mzn";

int: n = 7;
array[1..n] of var 1..2 * n: first;

constraint forall(k in 1..n)(first[k] + k + 1 <= 2 * n);
constraint alldifferent(first ++ [first[k] + k + 1 | k in 1..n]);
