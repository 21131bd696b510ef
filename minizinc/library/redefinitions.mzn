% puzzlesat has no set variables, so they become Booleans.
include "nosets.mzn";
