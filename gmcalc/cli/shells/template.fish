# Completions for gmcalc in fish, printed by `gmcalc completions fish`.
# Save this file as ~/.config/fish/completions/gmcalc.fish.

function __gmcalc_ask
    switch $argv[1]
@TABLE@
    end | string split -n ' '
end

function __gmcalc_columns
    set -l words (commandline -op | string replace -r '^--input=' -- '-i\n' | string split \n)
    set -l at (contains -i -- -i $words; or contains -i -- --input $words); or return
    set -l input (string replace -r '^~/' $HOME/ -- $words[(math $at + 1)])
    test -f "$input" -a -r "$input"; or return
    env LC_ALL=C awk @COLUMNS@ <$input
end

function __gmcalc
    set -l words (commandline -opc)
    set -l current (commandline -ct)
    if test (count $words) -eq 1
        printf '%s\n' @COMMANDS@
        string match -q -- '-*' $current; and printf '%s\n' --help --version
        return
    end

    set -l name $words[2]
    set -l operand 1
    set -l wanted
    set -l before ''
    for word in $words[3..]
        if set -q wanted[1]
            set wanted
        else if string match -qr -- '^-(?!pi)[a-z-]' $word
            set wanted (__gmcalc_ask $name/$word)
        else
            set operand (math $operand + 1)
        end
    end
    if set -q wanted[1]
    else if string match -q -- '--*=*' $current
        set before (string replace -r -- '=.*' = $current)
        set wanted (__gmcalc_ask $name/(string replace -r -- '=.*' '' $current))
    else if string match -q -- '-*' $current
        set wanted (__gmcalc_ask $name/flags) (__gmcalc_ask $name/shared)
    else
        set wanted (__gmcalc_ask $name/$operand)
    end

    set -l offers
    if test "$wanted" = FILE
        # fish's own completion for a command that it doesn't know also handles ~ and variables.
        set -l path (string sub -s (math (string length -- $before) + 1) -- "$current")
        set offers (complete -C "__gmcalc_file $path")
    else if string match -q -- '*@*' $current
        set before (string replace -r -- '[^@]*$' '' $current)
        set offers (__gmcalc_columns)
    else if test "$wanted" = COLUMN
        set offers (__gmcalc_columns)
    else if test "$wanted" = FIELDS
        string match -q -- '*,*' $current; and set before (string replace -r -- '[^,]*$' '' $current)
        set offers (__gmcalc_ask $name/fields)
    else if test "$wanted" != VALUE
        set offers $wanted
    end
    set -q offers[1]; and printf '%s\n' $before$offers
end

complete -c gmcalc -f -a '(__gmcalc)'
