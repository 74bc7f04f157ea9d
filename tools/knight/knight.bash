# Bash completion for knight. Commands and options come from its --help, so they cannot fall behind.
_knight() {
    local program=${1/#\~/$HOME} current=$2 previous=$3 command=${COMP_WORDS[1]} words
    if ((COMP_CWORD == 1)); then
        words="$("$program" --help | sed -n '/^Subcommands:/,/^$/s/^  \([a-z]*\) .*/\1/p') --help --version"
    elif [[ $previous == --problem ]]; then
        words=$("$program" list | cut -d' ' -f1)
    elif [[ $current == -* ]]; then
        words=$("$program" "$command" --help 2>/dev/null | sed '/^Examples:/,$d' | grep -oE -- '--[a-z-]+' | sort -u)
    elif [[ $previous == export ]]; then
        words="kattis domjudge oj"
    fi
    mapfile -t COMPREPLY < <(compgen -W "${words-}" -- "$current")
}
complete -o default -F _knight knight
