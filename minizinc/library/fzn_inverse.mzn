% One Boolean for each pair serves both directions, where element constraints would take two sets of them.
predicate fzn_inverse(array[int] of var int: there, array[int] of var int: back) =
    forall(place in there)(place in index_set(back)) /\
    forall(place in back)(place in index_set(there)) /\
    forall(i in index_set(there), j in index_set(back))(there[i] = j <-> back[j] = i);
