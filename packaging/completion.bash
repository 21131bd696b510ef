# bash completion for puzzlesat. Commands, kinds and options come from the program itself, so they cannot go stale.

_puzzlesat() {
    local program=$1 current=$2 previous=$3 words=
    if ((COMP_CWORD == 1)); then
        words="--help --version $("$program" --help 2>/dev/null | sed -n 's/^  \([a-z][a-z]*\)   .*/\1/p')"
    elif [[ $current == -* ]]; then
        words=$("$program" "${COMP_WORDS[1]}" --help 2>/dev/null | grep -oE '^ {1,12}(-., *)?--?[a-z][a-z-]*' | tr , ' ')
    elif [[ $previous == --* ]]; then
        # An option that takes a name lists them when it gets a wrong one. The last word keeps the command from running.
        words=$("$program" "${COMP_WORDS[1]}" "$previous=?" - --no-such-option </dev/null 2>&1 |
            sed -n 's/.*expected one of \(.*\); got .*/\1/p' | tr -d ,)
    elif ((COMP_CWORD == 2)) && [[ ${COMP_WORDS[1]} != decode && ${COMP_WORDS[1]} != report ]]; then
        mapfile -t COMPREPLY < <(compgen -f -- "$current")
        words=$("$program" show nosuchkind - </dev/null 2>&1 | sed -n 's/.*kind of puzzle (\(.*\))$/\1/p' | tr -d ,)
        compopt -o filenames 2>/dev/null
    fi
    mapfile -t -O "${#COMPREPLY[@]}" COMPREPLY < <(compgen -W "$words" -- "$current")
}

complete -o default -F _puzzlesat puzzlesat
