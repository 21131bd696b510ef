% The most valuable set of items that is not too heavy.
array[int] of int: weight = [12, 7, 11, 8, 9, 14, 6, 10];
array[int] of int: worth = [24, 13, 23, 15, 16, 29, 10, 19];

var set of index_set(weight): packed;
var int: total;
constraint total = sum(i in packed)(worth[i]);
constraint sum(i in packed)(weight[i]) <= 40;

solve maximize total;
output ["worth \(total)\n"];
