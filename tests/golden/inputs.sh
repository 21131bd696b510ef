#!/usr/bin/env bash
# Writes the inputs of cases.txt to the current folder. It does not use puzzlesat, so that a fault there cannot change them.
set -eu
examples=$1

lines() {
    local file=$1
    shift
    printf '%s\n' "$@" >"$file"
}

hard=8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..
several=....63.9....5...37...49.15......2.85..5...9..79.1......69.24...87...1............
unsolvable=1...63.9....5...37...49.15......2.85..5...9..79.1......69.24...87...1....4.78..1.
lines hard.txt $hard
lines several.txt $several
lines unsolvable.txt "82${hard:2}"
lines clash.txt $unsolvable
lines six.txt '6 2 3' '1 . . . 5 .' '. 5 . 1 . .' '. . 4 . . 1' '5 . . . 3 .' '. 4 . . . 2' '. . 2 3 . .'
lines marks.txt '13 2 13 4' '13 4 13 2' '2 1 4 3' '4 3 2 1'

digits=123456789123456789
for shift in 0 1 2 3 4 5 6 7 8; do
    grep -v '^#' "$examples/sudoku-batch.txt" | cat - hard.txt | tr 1-9 "${digits:shift:9}"
done >short.txt
rev short.txt | cat short.txt - >both.txt
cat both.txt both.txt both.txt >long.txt
awk -v hard=$hard -v several=$several -v clash=$unsolvable '
    { print }
    NR % 61 == 0 { print "82" substr(hard, 3); print several }
    NR % 97 == 0 { print clash; print substr(hard, 2); print "# a comment"; print "" }
    NR % 149 == 0 { print ".2.4.4.221434321"; print "1" substr(hard, 46) " # box=2x3"; print "not a puzzle" }
    NR % 211 == 0 { print hard " a remark"; print hard "\r"; gsub(/\./, "0"); print; gsub(/./, "0"); print }
' long.txt >mixed.txt
lines few.txt $hard .2.4.4.221434321 "82${hard:2}" 12345 $unsolvable $several
gzip -nc long.txt >long.txt.gz
head -c 200 long.txt.gz >cut.txt.gz
iconv -f UTF-8 -t UTF-16 "$examples/sudoku-9x9.txt" >utf16.txt
: >empty.txt

lines unsat.cnf 'p cnf 3 6' '1 2 0' '-1 2 0' '1 -2 3 0' '-1 -2 3 0' '-3 1 0' '-3 -1 0'
lines unsat.csp 'puzzlesat-csp 1' 'variables 3 values 2 constraints 3' '1 2: (1 1) (2 2)' '2 3: (1 1) (2 2)' '1 3: (1 1) (2 2)'

model() {
    lines "$1" 'var 1..6: x :: output_var;' 'var 1..6: y :: output_var;' 'var 1..6: z :: output_var;' \
        'var bool: b :: output_var;' 'var 0..60: cost :: output_var;' \
        'array [1..3] of var int: all :: output_array([1..3]) = [x, y, z];' \
        'constraint fzn_all_different_int([x, y, z]);' 'constraint int_lt_reif(x, y, b);' \
        'constraint int_lin_eq([3, 2, 4, -1], [x, y, z, cost], 0);' \
        "constraint int_lin_le([1, 1, 1], [x, y, z], $2);" "solve $3;"
}
model min.fzn 9 'minimize cost'
model max.fzn 9 'maximize cost'
model unsat.fzn 5 satisfy
model unsat-min.fzn 5 'minimize cost'
lines arithmetic.fzn 'var -4..4: x :: output_var;' 'var -3..3: y :: output_var;' 'var -9..9: q :: output_var;' \
    'var -9..9: r :: output_var;' 'var 0..9: a;' 'var -9..9: m;' 'var 1..3: i :: output_var;' 'var 0..20: p;' \
    'var bool: s;' 'var bool: t;' 'var bool: u :: output_var;' 'constraint int_div(x, y, q);' \
    'constraint int_mod(x, y, r);' 'constraint int_abs(x, a);' 'constraint int_max(q, r, m);' \
    'constraint array_var_int_element(i, [x, y, q], m);' 'constraint int_pow(i, 2, p);' \
    'constraint set_in_reif(a, {1, 3}, s);' 'constraint int_le_reif(p, a, t);' 'constraint bool_xor(s, t, u);' \
    'constraint bool_clause([s, t], [u]);' 'solve satisfy;'
lines float.fzn 'var 0.0..1.0: x :: output_var;' 'solve satisfy;'
lines unbounded.fzn 'var int: x :: output_var;' 'solve satisfy;'
lines unknown.fzn 'var 1..3: x :: output_var;' 'constraint no_such(x);' 'solve satisfy;'
lines max.mzn 'int: n = 5;' 'var 1..n: x; var 1..n: y;' 'constraint x + 2 * y <= 9;' 'solve maximize x * y;'
lines min.mzn 'int: n = 5;' 'var 1..n: x; var 1..n: y;' 'constraint x * y >= 7;' 'solve minimize 2 * x + y;'
lines unsat.mzn 'var 1..2: x; var 1..2: y; var 1..2: z;' 'constraint x != y /\ y != z /\ x != z;'
lines broken.mzn 'var 1..2 x;'

# One graph, a triangle with a tail, in each format.
lines g.col 'c a comment' 'p edge 4 4' 'e 1 2' 'e 2 3' 'e 1 3' 'e 3 4'
lines g.edges 'source,target,weight' 'New York,b,0.5' 'b,c,1' 'New York,c,2' 'c,d,3'
lines g.counted '4 4' '1 2' '2 3' '1 3' '3 4'
lines g.adjlist 'a b c' 'b c' 'c d' 'd'
lines g.metis '4 4' '2 3' '1 3' '1 2 4' '3'
lines g.mtx '%%MatrixMarket matrix coordinate pattern symmetric' '4 4 4' '2 1' '3 2' '3 1' '4 3'
lines g.gr 'p tw 4 4' '1 2' '2 3' '1 3' '3 4'
lines g.g6 Cx 'C~'
lines g.s6 ':Fa@x^'
lines g.dot 'graph { a -- b -- c -- a; subgraph s { c -- d [color=red] } }'
lines g.gml 'graph [ node [ id 1 ] node [ id 2 ] node [ id 3 ] node [ id 4 ] edge [ source 1 target 2 ]' \
    'edge [ source 2 target 3 ] edge [ source 1 target 3 ] edge [ source 3 target 4 ] ]'
lines g.graphml '<graphml><graph edgedefault="undirected"><node id="a"/><node id="b"/><node id="c"/><node id="d"/>' \
    '<edge source="a" target="b"/><edge source="b" target="c"/><edge source="a" target="c"/>' \
    '<edge source="c" target="d"/></graph></graphml>'
lines g.json '{"nodes": [{"id": "a"}, {"id": "b"}, {"id": "c"}, {"id": "d"}], "links": [{"source": "a", "target": "b"},' \
    '{"source": "b", "target": "c"}, {"source": "a", "target": "c"}, {"source": "c", "target": "d"}]}'

mkdir foreign
cd foreign
lines killer.json '{"puzzle": ".2.4.4.221434321", "cages": [[1, 2]]}'
lines windoku.json '{"puzzle": ".2.4.4.221434321", "type": "windoku"}'
lines cut.json '{"puzzle": [[0, 2, 0'
lines newer.json '{"schema": 2, "kind": "sudoku"}'
lines rule.txt '# rules: anti-knight' .2.4.4.221434321
lines rounded.csv id,puzzle 1,5.3E+80
lines cut.xml '<opensudoku><game data="0204'
lines weighted.wcnf 'p wcnf 2 1 9' '3 1 2 0'
lines quantified.cnf 'p cnf 2 1' 'a 1 0' '1 2 0'
lines xor.cnf 'p cnf 2 1' 'x1 2 0'
lines short.cnf 'p cnf 2 3' '1 2 0'
lines range.cnf 'p cnf 2 1' '1 3 0'
lines short.csp 'puzzlesat-csp 1' 'variables 2 values 2 constraints 2' '1 2: (1 1)'
lines range.csp 'puzzlesat-csp 1' 'variables 2 values 2 constraints 1' '1 2: (1 3)'
lines newer.csp 'puzzlesat-csp 2'
lines short.col 'p edge 3 3' 'e 1 2'
lines pajek.net '*Vertices 2' '*Edges' '1 2'
lines graph.gexf '<gexf><graph/></gexf>'
lines tour.tsp 'NAME: t' 'TYPE: TSP' 'DIMENSION: 3'
lines matrix.txt '0 1 1' '1 0 1' '1 1 0'
printf 'PK\3\4\0\0\0\0' >book.xlsx
printf '\3757zXZ\0\0\0' >puzzles.xz
printf 'BZh91AY&SY\0' >puzzles.bz2
printf '\211PNG\r\n\32\n\0\0' >scan.png
printf '%%PDF-1.4\n' >page.pdf
