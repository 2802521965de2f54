# Completions for gmcalc in bash, printed by `gmcalc completions bash`.
# Source this file in ~/.bashrc, or save it as ~/.local/share/bash-completion/completions/gmcalc.

_gmcalc_ask() {
    case $1 in
        angle-diff/flags) REPLY='--abs --help' ;;
        angle-diff/fields) REPLY=value ;;
        angle/flags) REPLY='--angles --help' ;;
        angle/--angles) REPLY='unity godot fusion gamemaker' ;;
        angle/fields) REPLY=value ;;
        lerp-angle/flags) REPLY=--help ;;
        lerp-angle/fields) REPLY=value ;;
        turn-toward/flags) REPLY=--help ;;
        turn-toward/fields) REPLY=value ;;
        lob/flags) REPLY='--gravity --high --target-velocity --fps --help' ;;
        lob/--gravity) REPLY=VALUE ;;
        lob/--target-velocity) REPLY=VALUE ;;
        lob/--fps) REPLY=VALUE ;;
        lob/fields) REPLY='velocity time angle apex velocity.x velocity.y velocity.z' ;;
        jump/flags) REPLY='--fps --help' ;;
        jump/--fps) REPLY=VALUE ;;
        jump/fields) REPLY='gravity velocity' ;;
        calc/flags) REPLY='--int --seed --help' ;;
        calc/--seed) REPLY=VALUE ;;
        calc/fields) REPLY=value ;;
        fov/flags) REPLY='--from --help' ;;
        fov/--from) REPLY='vertical horizontal diagonal' ;;
        fov/fields) REPLY='horizontal vertical diagonal' ;;
        screen-size/flags) REPLY='--fov --from --aspect --ortho-size --help' ;;
        screen-size/--fov) REPLY=VALUE ;;
        screen-size/--from) REPLY='vertical horizontal diagonal' ;;
        screen-size/--aspect) REPLY=VALUE ;;
        screen-size/--ortho-size) REPLY=VALUE ;;
        screen-size/fields) REPLY=value ;;
        scale-by-distance/flags) REPLY='--orthographic --help' ;;
        scale-by-distance/fields) REPLY=value ;;
        random/flags) REPLY='--float --seed --count --help' ;;
        random/--seed) REPLY=VALUE ;;
        random/--count) REPLY=VALUE ;;
        random/fields) REPLY=value ;;
        random-in-zone/flags) REPLY='--float --seed --count --help' ;;
        random-in-zone/--seed) REPLY=VALUE ;;
        random-in-zone/--count) REPLY=VALUE ;;
        random-in-zone/fields) REPLY=value ;;
        random-in-circle/flags) REPLY='--clustered --seed --count --help' ;;
        random-in-circle/--seed) REPLY=VALUE ;;
        random-in-circle/--count) REPLY=VALUE ;;
        random-in-circle/fields) REPLY=value ;;
        rgb/flags) REPLY='--from --help' ;;
        rgb/--from) REPLY='index int hex rgb float linear hsv' ;;
        rgb/fields) REPLY='hex rgb index int alpha float linear hsv rgb.r rgb.g rgb.b float.r float.g float.b linear.r linear.g linear.b hsv.h hsv.s hsv.v' ;;
        mix/flags) REPLY='--in --from --help' ;;
        mix/--in) REPLY='srgb linear oklab' ;;
        mix/--from) REPLY='index int hex rgb float linear hsv' ;;
        mix/fields) REPLY='hex rgb index int alpha float linear hsv rgb.r rgb.g rgb.b float.r float.g float.b linear.r linear.g linear.b hsv.h hsv.s hsv.v' ;;
        contrast/flags) REPLY='--from --help' ;;
        contrast/--from) REPLY='index int hex rgb float linear hsv' ;;
        contrast/fields) REPLY=value ;;
        curve/flags) REPLY='--smooth --help' ;;
        curve/fields) REPLY=value ;;
        bezier/flags) REPLY=--help ;;
        bezier/fields) REPLY='point tangent point.x point.y point.z point.w tangent.x tangent.y tangent.z tangent.w' ;;
        catmull-rom/flags) REPLY=--help ;;
        catmull-rom/fields) REPLY='point tangent point.x point.y point.z point.w tangent.x tangent.y tangent.z tangent.w' ;;
        spring-step/flags) REPLY='--fps --help' ;;
        spring-step/--fps) REPLY=VALUE ;;
        spring-step/fields) REPLY='position velocity position.x position.y position.z position.w velocity.x velocity.y velocity.z velocity.w' ;;
        dice/flags) REPLY=--help ;;
        dice/fields) REPLY='mean min max stddev' ;;
        dice-odds/flags) REPLY=--help ;;
        dice-odds/fields) REPLY='at_least exactly at_most' ;;
        draw-odds/flags) REPLY='--at-least --help' ;;
        draw-odds/--at-least) REPLY=VALUE ;;
        draw-odds/fields) REPLY=value ;;
        time/flags) REPLY='--fps --help' ;;
        time/--fps) REPLY=VALUE ;;
        time/fields) REPLY='clock days hours minutes seconds day_clock total frames' ;;
        convert-point/flags) REPLY='--direction --help' ;;
        convert-point/fields) REPLY=value ;;
        convert-point/2) REPLY='unity godot unreal blender' ;;
        convert-point/3) REPLY='unity godot unreal blender' ;;
        convert-rotation/flags) REPLY=--help ;;
        convert-rotation/fields) REPLY='euler quaternion euler.x euler.y euler.z euler.pitch euler.yaw euler.roll quaternion.x quaternion.y quaternion.z quaternion.w' ;;
        convert-rotation/1) REPLY=identity ;;
        convert-rotation/2) REPLY='unity godot unreal blender' ;;
        convert-rotation/3) REPLY='unity godot unreal blender' ;;
        fit/flags) REPLY='--model --help' ;;
        fit/--model) REPLY='linear quadratic power exponential' ;;
        fit/fields) REPLY='formula a b c r2 max_error' ;;
        drag/flags) REPLY=--help ;;
        drag/fields) REPLY=value ;;
        wind/flags) REPLY='--fps --help' ;;
        wind/--fps) REPLY=VALUE ;;
        wind/fields) REPLY=value ;;
        fall/flags) REPLY='--fps --help' ;;
        fall/--fps) REPLY=VALUE ;;
        fall/fields) REPLY=value ;;
        acceleration/flags) REPLY=--help ;;
        acceleration/fields) REPLY=value ;;
        spring/flags) REPLY=--help ;;
        spring/fields) REPLY=value ;;
        force-to-velocity/flags) REPLY='--dt --acceleration --fps --help' ;;
        force-to-velocity/--dt) REPLY=VALUE ;;
        force-to-velocity/--acceleration) REPLY=VALUE ;;
        force-to-velocity/--fps) REPLY=VALUE ;;
        force-to-velocity/fields) REPLY=value ;;
        nearest-on-segment/flags) REPLY=--help ;;
        nearest-on-segment/fields) REPLY='point distance point.x point.y point.z' ;;
        nearest-on-line/flags) REPLY=--help ;;
        nearest-on-line/fields) REPLY='point distance point.x point.y point.z' ;;
        contains/flags) REPLY=--help ;;
        contains/fields) REPLY=value ;;
        point-on-circle/flags) REPLY='--angles --help' ;;
        point-on-circle/--angles) REPLY='unity godot fusion gamemaker' ;;
        point-on-circle/fields) REPLY=value ;;
        circle/flags) REPLY=--help ;;
        circle/fields) REPLY='area circumference' ;;
        snap/flags) REPLY='--mode --help' ;;
        snap/--mode) REPLY='floor nearest ceil trunc' ;;
        snap/fields) REPLY=value ;;
        to-grid/flags) REPLY='--shape --help' ;;
        to-grid/--shape) REPLY='square pointy flat iso' ;;
        to-grid/fields) REPLY=value ;;
        to-screen/flags) REPLY='--shape --help' ;;
        to-screen/--shape) REPLY='square pointy flat iso' ;;
        to-screen/fields) REPLY=value ;;
        intercept/flags) REPLY='--fast --target-speed --help' ;;
        intercept/--target-speed) REPLY=VALUE ;;
        intercept/fields) REPLY='point time direction distance point.x point.y point.z direction.x direction.y direction.z' ;;
        intercept-time/flags) REPLY=--help ;;
        intercept-time/fields) REPLY=value ;;
        lerp/flags) REPLY='--clamp --help' ;;
        lerp/fields) REPLY=value ;;
        smoothstep/flags) REPLY=--help ;;
        smoothstep/fields) REPLY=value ;;
        damp/flags) REPLY='--fps --help' ;;
        damp/--fps) REPLY=VALUE ;;
        damp/fields) REPLY=value ;;
        ease/flags) REPLY='--from --to --help' ;;
        ease/--from) REPLY=VALUE ;;
        ease/--to) REPLY=VALUE ;;
        ease/fields) REPLY=value ;;
        ease/1) REPLY='linear sine-in sine-out sine-in-out quad-in quad-out quad-in-out cubic-in cubic-out cubic-in-out quart-in quart-out quart-in-out quint-in quint-out quint-in-out expo-in expo-out expo-in-out circ-in circ-out circ-in-out back-in back-out back-in-out elastic-in elastic-out elastic-in-out bounce-in bounce-out bounce-in-out' ;;
        move/flags) REPLY='--angles --help' ;;
        move/--angles) REPLY='unity godot fusion gamemaker' ;;
        move/fields) REPLY=value ;;
        thrust/flags) REPLY='--angles --help' ;;
        thrust/--angles) REPLY='unity godot fusion gamemaker' ;;
        thrust/fields) REPLY='position velocity position.x position.y velocity.x velocity.y' ;;
        orbit/flags) REPLY='--angles --help' ;;
        orbit/--angles) REPLY='unity godot fusion gamemaker' ;;
        orbit/fields) REPLY='position angle position.x position.y' ;;
        move-toward/flags) REPLY='--fps --help' ;;
        move-toward/--fps) REPLY=VALUE ;;
        move-toward/fields) REPLY=value ;;
        motion/flags) REPLY='--angles --fps --help' ;;
        motion/--angles) REPLY='unity godot fusion gamemaker' ;;
        motion/--fps) REPLY=VALUE ;;
        motion/fields) REPLY='speed velocity heading velocity.x velocity.y velocity.z' ;;
        fusion-speed/flags) REPLY='--fps --help' ;;
        fusion-speed/--fps) REPLY=VALUE ;;
        fusion-speed/fields) REPLY='per_second per_frame' ;;
        fusion-direction/flags) REPLY=--help ;;
        fusion-direction/fields) REPLY=value ;;
        odds/flags) REPLY='--at-least --help' ;;
        odds/--at-least) REPLY=VALUE ;;
        odds/fields) REPLY=value ;;
        solve/flags) REPLY=--help ;;
        solve/fields) REPLY='roots count multiplicities roots.1 roots.2 roots.3 roots.4 multiplicities.1 multiplicities.2 multiplicities.3 multiplicities.4' ;;
        remap/flags) REPLY='--clamp --int --allow-inverted --help' ;;
        remap/fields) REPLY=value ;;
        ratio/flags) REPLY='--allow-inverted --help' ;;
        ratio/fields) REPLY=value ;;
        percent/flags) REPLY='--allow-inverted --help' ;;
        percent/fields) REPLY=value ;;
        inverse-lerp/flags) REPLY='--clamp --help' ;;
        inverse-lerp/fields) REPLY=value ;;
        clamp/flags) REPLY=--help ;;
        clamp/fields) REPLY=value ;;
        wrap/flags) REPLY=--help ;;
        wrap/fields) REPLY=value ;;
        pingpong/flags) REPLY=--help ;;
        pingpong/fields) REPLY=value ;;
        ray-plane/flags) REPLY=--help ;;
        ray-plane/fields) REPLY='point distance normal point.x point.y point.z normal.x normal.y normal.z' ;;
        ray-sphere/flags) REPLY=--help ;;
        ray-sphere/fields) REPLY='point distance normal point.x point.y point.z normal.x normal.y normal.z' ;;
        ray-box/flags) REPLY=--help ;;
        ray-box/fields) REPLY='point distance normal point.x point.y point.z normal.x normal.y normal.z' ;;
        closest-approach/flags) REPLY=--help ;;
        closest-approach/fields) REPLY='time distance' ;;
        quat/flags) REPLY='--order --help' ;;
        quat/--order) REPLY='xyz xzy yxz yzx zxy zyx' ;;
        quat/fields) REPLY='quaternion euler axis angle quaternion.x quaternion.y quaternion.z quaternion.w euler.x euler.y euler.z euler.pitch euler.yaw euler.roll axis.x axis.y axis.z' ;;
        quat/1) REPLY=identity ;;
        quat-diff/flags) REPLY=--help ;;
        quat-diff/fields) REPLY='quaternion euler axis angle quaternion.x quaternion.y quaternion.z quaternion.w euler.x euler.y euler.z euler.pitch euler.yaw euler.roll axis.x axis.y axis.z' ;;
        quat-diff/1) REPLY=identity ;;
        quat-diff/2) REPLY=identity ;;
        quat-sum/flags) REPLY=--help ;;
        quat-sum/fields) REPLY='quaternion euler axis angle quaternion.x quaternion.y quaternion.z quaternion.w euler.x euler.y euler.z euler.pitch euler.yaw euler.roll axis.x axis.y axis.z' ;;
        quat-sum/1) REPLY=identity ;;
        quat-sum/2) REPLY=identity ;;
        look-rotation/flags) REPLY='--up --help' ;;
        look-rotation/--up) REPLY=VALUE ;;
        look-rotation/fields) REPLY='quaternion euler axis angle quaternion.x quaternion.y quaternion.z quaternion.w euler.x euler.y euler.z euler.pitch euler.yaw euler.roll axis.x axis.y axis.z' ;;
        rotation-between/flags) REPLY='--fallback-axis --help' ;;
        rotation-between/--fallback-axis) REPLY=VALUE ;;
        rotation-between/fields) REPLY='quaternion euler axis angle vector quaternion.x quaternion.y quaternion.z quaternion.w euler.x euler.y euler.z euler.pitch euler.yaw euler.roll axis.x axis.y axis.z vector.x vector.y vector.z' ;;
        direction/flags) REPLY='--axis --help' ;;
        direction/--axis) REPLY='forward back right left up down' ;;
        direction/fields) REPLY=value ;;
        direction/1) REPLY=identity ;;
        slerp/flags) REPLY=--help ;;
        slerp/fields) REPLY='quaternion euler axis angle quaternion.x quaternion.y quaternion.z quaternion.w euler.x euler.y euler.z euler.pitch euler.yaw euler.roll axis.x axis.y axis.z' ;;
        slerp/1) REPLY=identity ;;
        slerp/2) REPLY=identity ;;
        rotate-toward/flags) REPLY='--fps --help' ;;
        rotate-toward/--fps) REPLY=VALUE ;;
        rotate-toward/fields) REPLY='quaternion euler axis angle quaternion.x quaternion.y quaternion.z quaternion.w euler.x euler.y euler.z euler.pitch euler.yaw euler.roll axis.x axis.y axis.z' ;;
        rotate-toward/1) REPLY=identity ;;
        rotate-toward/2) REPLY=identity ;;
        axis-angle/flags) REPLY=--help ;;
        axis-angle/fields) REPLY='quaternion euler axis angle quaternion.x quaternion.y quaternion.z quaternion.w euler.x euler.y euler.z euler.pitch euler.yaw euler.roll axis.x axis.y axis.z' ;;
        quat-inverse/flags) REPLY=--help ;;
        quat-inverse/fields) REPLY='quaternion euler axis angle quaternion.x quaternion.y quaternion.z quaternion.w euler.x euler.y euler.z euler.pitch euler.yaw euler.roll axis.x axis.y axis.z' ;;
        quat-inverse/1) REPLY=identity ;;
        approx/flags) REPLY='--epsilon --help' ;;
        approx/--epsilon) REPLY=VALUE ;;
        approx/fields) REPLY=value ;;
        min/flags) REPLY=--help ;;
        min/fields) REPLY=value ;;
        max/flags) REPLY=--help ;;
        max/fields) REPLY=value ;;
        trunc/flags) REPLY=--help ;;
        trunc/fields) REPLY=value ;;
        parity/flags) REPLY=--help ;;
        parity/fields) REPLY=value ;;
        nan-to-zero/flags) REPLY=--help ;;
        nan-to-zero/fields) REPLY=value ;;
        text-left/flags) REPLY=--help ;;
        text-left/fields) REPLY=value ;;
        text-right/flags) REPLY=--help ;;
        text-right/fields) REPLY=value ;;
        torque/flags) REPLY=--help ;;
        torque/fields) REPLY=value ;;
        inertia/flags) REPLY='--inertia-rotation --help' ;;
        inertia/--inertia-rotation) REPLY=VALUE ;;
        inertia/fields) REPLY='row1 row2 row3 row1.x row1.y row1.z row2.x row2.y row2.z row3.x row3.y row3.z' ;;
        inertia/2) REPLY=identity ;;
        torque-to-angular-velocity/flags) REPLY='--rotation --inertia-rotation --dt --fps --help' ;;
        torque-to-angular-velocity/--rotation) REPLY=VALUE ;;
        torque-to-angular-velocity/--inertia-rotation) REPLY=VALUE ;;
        torque-to-angular-velocity/--dt) REPLY=VALUE ;;
        torque-to-angular-velocity/--fps) REPLY=VALUE ;;
        torque-to-angular-velocity/fields) REPLY=value ;;
        torque-to-direction/flags) REPLY='--angular-velocity --inertia-rotation --dt --fps --help' ;;
        torque-to-direction/--angular-velocity) REPLY=VALUE ;;
        torque-to-direction/--inertia-rotation) REPLY=VALUE ;;
        torque-to-direction/--dt) REPLY=VALUE ;;
        torque-to-direction/--fps) REPLY=VALUE ;;
        torque-to-direction/fields) REPLY=value ;;
        torque-to-direction/2) REPLY=identity ;;
        torque-to-direction-2d/flags) REPLY='--angular-velocity --dt --fps --help' ;;
        torque-to-direction-2d/--angular-velocity) REPLY=VALUE ;;
        torque-to-direction-2d/--dt) REPLY=VALUE ;;
        torque-to-direction-2d/--fps) REPLY=VALUE ;;
        torque-to-direction-2d/fields) REPLY=value ;;
        torque-to-rotation/flags) REPLY='--speed --angular-velocity --inertia-rotation --dt --fps --help' ;;
        torque-to-rotation/--speed) REPLY=VALUE ;;
        torque-to-rotation/--angular-velocity) REPLY=VALUE ;;
        torque-to-rotation/--inertia-rotation) REPLY=VALUE ;;
        torque-to-rotation/--dt) REPLY=VALUE ;;
        torque-to-rotation/--fps) REPLY=VALUE ;;
        torque-to-rotation/fields) REPLY=value ;;
        torque-to-rotation/2) REPLY=identity ;;
        torque-to-rotation/3) REPLY=identity ;;
        rotate/flags) REPLY='--pivot --help' ;;
        rotate/--pivot) REPLY=VALUE ;;
        rotate/fields) REPLY=value ;;
        rotate/2) REPLY=identity ;;
        to-world/flags) REPLY='--scale --help' ;;
        to-world/--scale) REPLY=VALUE ;;
        to-world/fields) REPLY=value ;;
        to-world/3) REPLY=identity ;;
        to-local/flags) REPLY='--scale --help' ;;
        to-local/--scale) REPLY=VALUE ;;
        to-local/fields) REPLY=value ;;
        to-local/3) REPLY=identity ;;
        distance/flags) REPLY='--metric --help' ;;
        distance/--metric) REPLY='euclidean squared manhattan chebyshev approx hex' ;;
        distance/fields) REPLY=value ;;
        length/flags) REPLY=--help ;;
        length/fields) REPLY=value ;;
        normalize/flags) REPLY=--help ;;
        normalize/fields) REPLY=value ;;
        dot/flags) REPLY=--help ;;
        dot/fields) REPLY=value ;;
        cross/flags) REPLY=--help ;;
        cross/fields) REPLY=value ;;
        project/flags) REPLY=--help ;;
        project/fields) REPLY=value ;;
        reflect/flags) REPLY=--help ;;
        reflect/fields) REPLY=value ;;
        vector-angle/flags) REPLY=--help ;;
        vector-angle/fields) REPLY=value ;;
        signed-angle/flags) REPLY='--axis --help' ;;
        signed-angle/--axis) REPLY=VALUE ;;
        signed-angle/fields) REPLY=value ;;
        verlet/flags) REPLY='--prior-dt --inertia --scale --from-velocity --steps --fps --trace --help' ;;
        verlet/--prior-dt) REPLY=VALUE ;;
        verlet/--inertia) REPLY=VALUE ;;
        verlet/--scale) REPLY=VALUE ;;
        verlet/--steps) REPLY=VALUE ;;
        verlet/--fps) REPLY=VALUE ;;
        verlet/fields) REPLY='step time value' ;;
        bake/flags) REPLY='--format -o --output --json -p --precision --full --type --engine --strict --fps --seed --want -q --quiet --help' ;;
        bake/--format) REPLY='make c csharp gdscript hlsl glsl env json' ;;
        bake/-o) REPLY=FILE ;;
        bake/--output) REPLY=FILE ;;
        bake/-p) REPLY=VALUE ;;
        bake/--precision) REPLY=VALUE ;;
        bake/--type) REPLY='float double int8 uint8 int16 uint16 int32 uint32' ;;
        bake/--engine) REPLY='unity godot unreal blender' ;;
        bake/--fps) REPLY=VALUE ;;
        bake/--seed) REPLY=VALUE ;;
        bake/--want) REPLY=VALUE ;;
        bake/shared) REPLY='' ;;
        bake/1) REPLY=FILE ;;
        prompt/flags) REPLY='--with -p --precision --full --engine --fps --seed --help' ;;
        prompt/--with) REPLY=FILE ;;
        prompt/-p) REPLY=VALUE ;;
        prompt/--precision) REPLY=VALUE ;;
        prompt/--engine) REPLY='unity godot unreal blender' ;;
        prompt/--fps) REPLY=VALUE ;;
        prompt/--seed) REPLY=VALUE ;;
        prompt/shared) REPLY='' ;;
        prompt/1) REPLY='' ;;
        list/flags) REPLY=--help ;;
        list/shared) REPLY='' ;;
        list/1) REPLY='' ;;
        completions/flags) REPLY=--help ;;
        completions/shared) REPLY='' ;;
        completions/1) REPLY='bash zsh fish powershell' ;;
        */shared) REPLY='-f --field --want --with -p --precision --full --rad --engine --format --json --as --type --default -o --output --plot --x --scatter --hist --bin-width -q --quiet --strict -i --input --rows --fill --only --replace --where --until --sort --summary --by --on-error --delimiter --decimal --no-header --commented-rows --no-endpoint' ;;
        */modifiers) REPLY='prev diff ms us ns' ;;
        */statistics) REPLY='count sum mean min max median stddev first last distinct p90 p95 p99' ;;
        */-f) REPLY=FIELDS ;;
        */--field) REPLY=FIELDS ;;
        */--want) REPLY=FIELD=VALUE ;;
        */--with) REPLY=FILE ;;
        */-p) REPLY=VALUE ;;
        */--precision) REPLY=VALUE ;;
        */--engine) REPLY='unity godot unreal blender' ;;
        */--format) REPLY='table plain json jsonl csv tsv c csharp gdscript hlsl glsl make env' ;;
        */--as) REPLY=VALUE ;;
        */--type) REPLY='float double int8 uint8 int16 uint16 int32 uint32' ;;
        */--default) REPLY=VALUE ;;
        */-o) REPLY=FILE ;;
        */--output) REPLY=FILE ;;
        */--x) REPLY=VALUE ;;
        */--bin-width) REPLY=VALUE ;;
        */-i) REPLY=FILE ;;
        */--input) REPLY=FILE ;;
        */--rows) REPLY=VALUE ;;
        */--fill) REPLY=VALUE ;;
        */--where) REPLY=VALUE ;;
        */--until) REPLY=VALUE ;;
        */--sort) REPLY=VALUE ;;
        */--summary) REPLY=STATS ;;
        */--by) REPLY=COLUMN ;;
        */--on-error) REPLY='stop keep skip' ;;
        */--delimiter) REPLY=VALUE ;;
        */--decimal) REPLY='. ,' ;;
        *) REPLY= ;;
    esac
}

_gmcalc_columns() {
    [[ -f $1 && -r $1 ]] && LC_ALL=C awk '
NR == 1 { sub(/^\357\273\277/, "") }
{ sub(/\r.*/, "") }
/^sep=/ { next }
!cells && !/^ *#/ && /(^| )[-+]?[.]?[0-9]/ { cells = NF }
!cells && NF { above = $0 }
header == "" || /[\t;|,]/ { header = $0 }
/[\t;|,]/ || NR >= 50 { exit }
END {
    separator = ","
    bare = header; gsub(/"[^"]*"/, "", bare)
    if (bare ~ /\t/) separator = "\t"; else if (bare ~ /;/) separator = ";"
    else if (bare ~ /[|]/) separator = "|"
    else if (bare !~ /,/ && cells > 1) {
        # Between spaces, the header is the line above the first number, less its units.
        separator = " "; header = above; gsub(/ [[(][^])]*[])]/, "", header)
    }
    sub(/^# */, "", header)
    for (i = 1; i <= length(header) + 1; i++) {
        c = substr(header, i, 1)
        if (c == "\"") quoted = !quoted
        else if (c != "" && (quoted || c != separator)) name = name c
        else {
            gsub(/^ +| +$|[\001-\037]/, "", name)
            if (name != "") print name
            if (sub(/[_. ][xX]$|X$/, "", name) && name != "") print name
            name = ""
        }
    }
}
' <"$1"
}

# Sets REPLY to the text that a word stands for, and `quote` to any quote that it leaves open.
_gmcalc_unquote() {
    local i char
    REPLY= quote=
    for ((i = 0; i < ${#1}; i++)); do
        char=${1:i:1}
        case $quote$char in
            \' | \") quote=$char ;;
            \'\' | \"\") quote= ;;
            \\ | \"\\) i=$((i + 1)); REPLY+=${1:i:1} ;;
            *) REPLY+=$char ;;
        esac
    done
}

# Offers each line of standard input that completes the word, after the prefix $1.
_gmcalc_offer() {
    local line i char escaped
    while IFS= read -r line; do
        line=$1$line
        [[ $line == "$typed"* ]] || continue
        escaped=
        for ((i = ${#kept}; i < ${#line}; i++)); do
            char=${line:i:1}
            case $quote$char in
                [_.,:=@-]) ;;
                \'\' | \"\!) char=$quote\\$char$quote ;;
                [[:punct:]] | ' ' | \"[\"\$\`\\]) char=\\$char ;;
            esac
            escaped+=$char
        done
        # Bash closes an open quote, unless the word happens to end with one.
        [[ $escaped == *"$quote" ]] && escaped+=$quote
        COMPREPLY+=("$escaped")
    done
}

# The same for the table's answer to a question, with $3 after each word.
_gmcalc_offer_answer() {
    _gmcalc_ask "$command/$2"
    [[ $REPLY ]] && _gmcalc_offer "$1" < <(printf "%s${3-}\n" $REPLY)
}

_gmcalc() {
    local words=() rest=${COMP_LINE-} word i last REPLY quote input= operand=1 wanted=
    # Bash 4 splits words at @, = and :, so those that touch are joined again.
    for ((i = 0; i < ${#COMP_WORDS[@]}; i++)); do
        word=${COMP_WORDS[i]}
        if ((i > 0)) && [[ $rest && $word && $rest == "$word"* ]]; then
            words[${#words[@]}-1]+=$word
        else
            words+=("$word")
        fi
        rest=${rest#*"$word"}
        ((i == COMP_CWORD)) && last=$((${#words[@]} - 1))
    done
    for ((i = 2; i < ${#words[@]}; i++)); do
        case ${words[i]} in
            -i | --input) input=${words[i + 1]-} ;;
            --input=*) input=${words[i]#*=} ;;
        esac
    done
    _gmcalc_unquote "$input"
    input=$REPLY
    [[ $input == '~/'* ]] && input=$HOME${input:1}

    # Bash replaces only $2, the end of the word, and keeps the rest.
    local command=${words[1]} current=${words[last]} before= kept= typed
    [[ $current == *"${2-}" ]] && kept=${current%"${2-}"}
    _gmcalc_unquote "$kept"
    kept=$REPLY
    _gmcalc_unquote "$current"
    typed=$REPLY
    COMPREPLY=()

    for ((i = 2; i < last; i++)); do
        word=${words[i]}
        if [[ $wanted ]]; then
            wanted=
        elif [[ $word == -[a-z-]* && $word != -pi* ]]; then
            _gmcalc_ask "$command/$word"
            wanted=$REPLY
        else
            operand=$((operand + 1))
        fi
    done
    if ((last == 1)); then
        wanted='angle-diff angle lerp-angle turn-toward lob jump calc fov screen-size scale-by-distance random random-in-zone random-in-circle rgb mix contrast curve bezier catmull-rom spring-step dice dice-odds draw-odds time convert-point convert-rotation fit drag wind fall acceleration spring force-to-velocity nearest-on-segment nearest-on-line contains point-on-circle circle snap to-grid to-screen intercept intercept-time lerp smoothstep damp ease move thrust orbit move-toward motion fusion-speed fusion-direction odds solve remap ratio percent inverse-lerp clamp wrap pingpong ray-plane ray-sphere ray-box closest-approach quat quat-diff quat-sum look-rotation rotation-between direction slerp rotate-toward axis-angle quat-inverse approx min max trunc parity nan-to-zero text-left text-right torque inertia torque-to-angular-velocity torque-to-direction torque-to-direction-2d torque-to-rotation rotate to-world to-local distance length normalize dot cross project reflect vector-angle signed-angle verlet bake prompt list completions --help --version'
    elif [[ ! $wanted && $current == --*=* ]]; then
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

    # Files are left to `-o default`, since the bash 3.2 of macOS has no compopt to ask for them.
    [[ $wanted == FILE ]] && return
    compopt +o default 2>/dev/null
    [[ $typed == *,* ]] && before=${typed%,*},
    if [[ $typed == *@* ]]; then
        _gmcalc_offer "${typed%@*}@" < <(_gmcalc_columns "$input")
        [[ ${typed##*@} == *:* ]] && _gmcalc_offer_answer "${typed%:*}:" modifiers
    elif [[ $wanted == COLUMN ]]; then
        _gmcalc_offer "$before" < <(_gmcalc_columns "$input")
    elif [[ $wanted == FIELDS ]]; then
        _gmcalc_offer_answer "$before" fields
        _gmcalc_offer "$before" <<<all
    elif [[ $wanted == FIELD=VALUE ]]; then
        compopt -o nospace 2>/dev/null
        _gmcalc_offer_answer "$before" fields =
    elif [[ $wanted == STATS ]]; then
        [[ ${typed##*,} == *:* ]] && before=${typed%:*}:
        _gmcalc_offer_answer "$before" statistics
    elif [[ $wanted && $wanted != VALUE ]]; then
        _gmcalc_offer "$before" < <(printf '%s\n' $wanted)
    fi
    return 0
}

complete -o default -F _gmcalc gmcalc
