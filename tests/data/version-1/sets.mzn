var opt bool: p; var set of 1..2: s; var set of 1..2: t; constraint s = s diff t;
