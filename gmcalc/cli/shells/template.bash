# Completions for gmcalc in bash, printed by `gmcalc completions bash`.
# Source this file in ~/.bashrc, or save it as ~/.local/share/bash-completion/completions/gmcalc.

_gmcalc_ask() {
    case $1 in
@TABLE@
        *) REPLY= ;;
    esac
}

_gmcalc_columns() {
    [[ -f $1 && -r $1 ]] && LC_ALL=C awk @COLUMNS@ <"$1"
}

# Offers each line of standard input that completes the word, after the prefix $1.
_gmcalc_offer() {
    local line
    while IFS= read -r line; do
        [[ $1$line == "$typed"* ]] || continue
        [[ $line == *[^[:alnum:]_.,-]* ]] && printf -v line %q "$line"
        line=$1$line
        COMPREPLY+=("${line#"$kept"}")
    done
}

_gmcalc() {
    local words=() rest=${COMP_LINE-} word i REPLY input= operand=1 wanted=
    # Bash splits words at @, = and :, so those that touch are joined again.
    for ((i = 0; i <= COMP_CWORD; i++)); do
        word=${COMP_WORDS[i]}
        if ((i > 0)) && [[ $rest && $word && $rest == "$word"* ]]; then
            words[${#words[@]} - 1]+=$word
        else
            words+=("$word")
        fi
        rest=${rest#*"$word"}
    done
    local command=${words[1]} last=$((${#words[@]} - 1))
    local current=${words[last]} kept= before=
    [[ $current == *=* ]] && kept=${current%=*}=
    [[ ${2-} && $current == *"$2" ]] && kept=${current%"$2"}
    local typed=${current//[\\\'\"]/}
    COMPREPLY=()
    if ((last == 1)); then
        _gmcalc_offer "" < <(printf '%s\n' @NAMES@ --help --version)
        return
    fi

    for ((i = 2; i < ${#COMP_WORDS[@]} - 1; i++)); do
        case ${COMP_WORDS[i]} in
            -i | --input) input=${COMP_WORDS[i + 1]}; [[ $input == = ]] && input=${COMP_WORDS[i + 2]-} ;;
        esac
    done
    input=${input//[\\\'\"]/}
    input=${input/#\~\//$HOME/}
    for word in "${words[@]:2:last-2}"; do
        if [[ $wanted ]]; then
            wanted=
        elif [[ $word == -[a-z-]* && $word != -pi* ]]; then
            _gmcalc_ask "$command/$word"
            wanted=$REPLY
        else
            ((operand++))
        fi
    done
    if [[ ! $wanted && $current == --*=* ]]; then
        before=${current%%=*}=
        _gmcalc_ask "$command/${current%%=*}"
        wanted=$REPLY
    elif [[ ! $wanted && $current == -* ]]; then
        _gmcalc_ask "$command/flags"
        wanted=$REPLY
        _gmcalc_ask "$command/shared"
        wanted+=" $REPLY"
    elif [[ ! $wanted ]]; then
        _gmcalc_ask "$command/$operand"
        wanted=$REPLY
    fi

    if [[ $wanted == FILE ]]; then
        compopt -o filenames 2>/dev/null
        while IFS= read -r word; do COMPREPLY+=("$word"); done < <(compgen -f -- "${typed#"$before"}")
    elif [[ $typed == *@* ]]; then
        _gmcalc_offer "${typed%@*}@" < <(_gmcalc_columns "$input")
    elif [[ $wanted == COLUMN ]]; then
        _gmcalc_offer "$before" < <(_gmcalc_columns "$input")
    elif [[ $wanted == FIELDS ]]; then
        [[ $typed == *,* ]] && before=${typed%,*},
        _gmcalc_ask "$command/fields"
        _gmcalc_offer "$before" < <(printf '%s\n' $REPLY)
    elif [[ $wanted && $wanted != VALUE ]]; then
        _gmcalc_offer "$before" < <(printf '%s\n' $wanted)
    fi
}

complete -F _gmcalc gmcalc
