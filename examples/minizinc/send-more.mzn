% SEND + MORE = MONEY, with a different digit for each letter.
include "alldifferent.mzn";

var 1..9: S; var 0..9: E; var 0..9: N; var 0..9: D;
var 1..9: M; var 0..9: O; var 0..9: R; var 0..9: Y;

function var int: number(array[int] of var int: digits) =
    sum(i in index_set(digits))(digits[i] * pow(10, length(digits) - i));

constraint alldifferent([S, E, N, D, M, O, R, Y]);
constraint number([S, E, N, D]) + number([M, O, R, E]) = number([M, O, N, E, Y]);

output ["\(S)\(E)\(N)\(D) + \(M)\(O)\(R)\(E) = \(M)\(O)\(N)\(E)\(Y)\n"];
