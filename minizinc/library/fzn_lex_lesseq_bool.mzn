include "fzn_lex_lesseq_int.mzn";

predicate fzn_lex_lesseq_bool(array[int] of var bool: first, array[int] of var bool: second) =
    fzn_lex_lesseq_int([bool2int(each) | each in first], [bool2int(each) | each in second]);
