# Completions for gmcalc in fish, printed by `gmcalc completions fish`.
# Save this file as ~/.config/fish/completions/gmcalc.fish.

function __gmcalc_ask
    switch $argv[1]
        case 'angle-diff/flags'
            echo '--abs --help'
        case 'angle-diff/fields'
            echo 'value'
        case 'angle/flags'
            echo '--angles --help'
        case 'angle/--angles'
            echo 'unity godot fusion gamemaker'
        case 'angle/fields'
            echo 'value'
        case 'lerp-angle/flags'
            echo '--help'
        case 'lerp-angle/fields'
            echo 'value'
        case 'turn-toward/flags'
            echo '--help'
        case 'turn-toward/fields'
            echo 'value'
        case 'lob/flags'
            echo '--gravity --high --target-velocity --fps --help'
        case 'lob/--gravity'
            echo 'VALUE'
        case 'lob/--target-velocity'
            echo 'VALUE'
        case 'lob/--fps'
            echo 'VALUE'
        case 'lob/fields'
            echo 'velocity time angle apex velocity.x velocity.y velocity.z'
        case 'jump/flags'
            echo '--fps --help'
        case 'jump/--fps'
            echo 'VALUE'
        case 'jump/fields'
            echo 'gravity velocity'
        case 'calc/flags'
            echo '--int --seed --help'
        case 'calc/--seed'
            echo 'VALUE'
        case 'calc/fields'
            echo 'value'
        case 'fov/flags'
            echo '--from --help'
        case 'fov/--from'
            echo 'vertical horizontal diagonal'
        case 'fov/fields'
            echo 'horizontal vertical diagonal'
        case 'screen-size/flags'
            echo '--fov --from --aspect --ortho-size --help'
        case 'screen-size/--fov'
            echo 'VALUE'
        case 'screen-size/--from'
            echo 'vertical horizontal diagonal'
        case 'screen-size/--aspect'
            echo 'VALUE'
        case 'screen-size/--ortho-size'
            echo 'VALUE'
        case 'screen-size/fields'
            echo 'value'
        case 'scale-by-distance/flags'
            echo '--orthographic --help'
        case 'scale-by-distance/fields'
            echo 'value'
        case 'random/flags'
            echo '--float --seed --count --help'
        case 'random/--seed'
            echo 'VALUE'
        case 'random/--count'
            echo 'VALUE'
        case 'random/fields'
            echo 'value'
        case 'random-in-zone/flags'
            echo '--float --seed --count --help'
        case 'random-in-zone/--seed'
            echo 'VALUE'
        case 'random-in-zone/--count'
            echo 'VALUE'
        case 'random-in-zone/fields'
            echo 'value'
        case 'random-in-circle/flags'
            echo '--clustered --seed --count --help'
        case 'random-in-circle/--seed'
            echo 'VALUE'
        case 'random-in-circle/--count'
            echo 'VALUE'
        case 'random-in-circle/fields'
            echo 'value'
        case 'rgb/flags'
            echo '--from --help'
        case 'rgb/--from'
            echo 'index int hex rgb float linear hsv'
        case 'rgb/fields'
            echo 'hex rgb index int alpha float linear hsv rgb.r rgb.g rgb.b float.r float.g float.b linear.r linear.g linear.b hsv.h hsv.s hsv.v'
        case 'mix/flags'
            echo '--in --from --help'
        case 'mix/--in'
            echo 'srgb linear oklab'
        case 'mix/--from'
            echo 'index int hex rgb float linear hsv'
        case 'mix/fields'
            echo 'hex rgb index int alpha float linear hsv rgb.r rgb.g rgb.b float.r float.g float.b linear.r linear.g linear.b hsv.h hsv.s hsv.v'
        case 'contrast/flags'
            echo '--from --help'
        case 'contrast/--from'
            echo 'index int hex rgb float linear hsv'
        case 'contrast/fields'
            echo 'value'
        case 'curve/flags'
            echo '--smooth --help'
        case 'curve/fields'
            echo 'value'
        case 'bezier/flags'
            echo '--help'
        case 'bezier/fields'
            echo 'point tangent point.x point.y point.z point.w tangent.x tangent.y tangent.z tangent.w'
        case 'catmull-rom/flags'
            echo '--help'
        case 'catmull-rom/fields'
            echo 'point tangent point.x point.y point.z point.w tangent.x tangent.y tangent.z tangent.w'
        case 'spring-step/flags'
            echo '--fps --help'
        case 'spring-step/--fps'
            echo 'VALUE'
        case 'spring-step/fields'
            echo 'position velocity position.x position.y position.z position.w velocity.x velocity.y velocity.z velocity.w'
        case 'dice/flags'
            echo '--help'
        case 'dice/fields'
            echo 'mean min max stddev'
        case 'dice-odds/flags'
            echo '--help'
        case 'dice-odds/fields'
            echo 'at_least exactly at_most'
        case 'draw-odds/flags'
            echo '--at-least --help'
        case 'draw-odds/--at-least'
            echo 'VALUE'
        case 'draw-odds/fields'
            echo 'value'
        case 'time/flags'
            echo '--fps --help'
        case 'time/--fps'
            echo 'VALUE'
        case 'time/fields'
            echo 'clock days hours minutes seconds day_clock total frames'
        case 'convert-point/flags'
            echo '--direction --help'
        case 'convert-point/fields'
            echo 'value'
        case 'convert-point/2'
            echo 'unity godot unreal blender'
        case 'convert-point/3'
            echo 'unity godot unreal blender'
        case 'convert-rotation/flags'
            echo '--help'
        case 'convert-rotation/fields'
            echo 'euler quaternion euler.x euler.y euler.z euler.pitch euler.yaw euler.roll quaternion.x quaternion.y quaternion.z quaternion.w'
        case 'convert-rotation/1'
            echo 'identity'
        case 'convert-rotation/2'
            echo 'unity godot unreal blender'
        case 'convert-rotation/3'
            echo 'unity godot unreal blender'
        case 'fit/flags'
            echo '--model --help'
        case 'fit/--model'
            echo 'linear quadratic power exponential'
        case 'fit/fields'
            echo 'formula a b c r2 max_error'
        case 'drag/flags'
            echo '--help'
        case 'drag/fields'
            echo 'value'
        case 'wind/flags'
            echo '--fps --help'
        case 'wind/--fps'
            echo 'VALUE'
        case 'wind/fields'
            echo 'value'
        case 'fall/flags'
            echo '--fps --help'
        case 'fall/--fps'
            echo 'VALUE'
        case 'fall/fields'
            echo 'value'
        case 'acceleration/flags'
            echo '--help'
        case 'acceleration/fields'
            echo 'value'
        case 'spring/flags'
            echo '--help'
        case 'spring/fields'
            echo 'value'
        case 'force-to-velocity/flags'
            echo '--dt --acceleration --fps --help'
        case 'force-to-velocity/--dt'
            echo 'VALUE'
        case 'force-to-velocity/--acceleration'
            echo 'VALUE'
        case 'force-to-velocity/--fps'
            echo 'VALUE'
        case 'force-to-velocity/fields'
            echo 'value'
        case 'nearest-on-segment/flags'
            echo '--help'
        case 'nearest-on-segment/fields'
            echo 'point distance point.x point.y point.z'
        case 'nearest-on-line/flags'
            echo '--help'
        case 'nearest-on-line/fields'
            echo 'point distance point.x point.y point.z'
        case 'contains/flags'
            echo '--help'
        case 'contains/fields'
            echo 'value'
        case 'point-on-circle/flags'
            echo '--angles --help'
        case 'point-on-circle/--angles'
            echo 'unity godot fusion gamemaker'
        case 'point-on-circle/fields'
            echo 'value'
        case 'circle/flags'
            echo '--help'
        case 'circle/fields'
            echo 'area circumference'
        case 'snap/flags'
            echo '--mode --help'
        case 'snap/--mode'
            echo 'floor nearest ceil trunc'
        case 'snap/fields'
            echo 'value'
        case 'to-grid/flags'
            echo '--shape --help'
        case 'to-grid/--shape'
            echo 'square pointy flat iso'
        case 'to-grid/fields'
            echo 'value'
        case 'to-screen/flags'
            echo '--shape --help'
        case 'to-screen/--shape'
            echo 'square pointy flat iso'
        case 'to-screen/fields'
            echo 'value'
        case 'intercept/flags'
            echo '--fast --target-speed --help'
        case 'intercept/--target-speed'
            echo 'VALUE'
        case 'intercept/fields'
            echo 'point time direction distance point.x point.y point.z direction.x direction.y direction.z'
        case 'intercept-time/flags'
            echo '--help'
        case 'intercept-time/fields'
            echo 'value'
        case 'lerp/flags'
            echo '--clamp --help'
        case 'lerp/fields'
            echo 'value'
        case 'smoothstep/flags'
            echo '--help'
        case 'smoothstep/fields'
            echo 'value'
        case 'damp/flags'
            echo '--fps --help'
        case 'damp/--fps'
            echo 'VALUE'
        case 'damp/fields'
            echo 'value'
        case 'ease/flags'
            echo '--from --to --help'
        case 'ease/--from'
            echo 'VALUE'
        case 'ease/--to'
            echo 'VALUE'
        case 'ease/fields'
            echo 'value'
        case 'ease/1'
            echo 'linear sine-in sine-out sine-in-out quad-in quad-out quad-in-out cubic-in cubic-out cubic-in-out quart-in quart-out quart-in-out quint-in quint-out quint-in-out expo-in expo-out expo-in-out circ-in circ-out circ-in-out back-in back-out back-in-out elastic-in elastic-out elastic-in-out bounce-in bounce-out bounce-in-out'
        case 'move/flags'
            echo '--angles --help'
        case 'move/--angles'
            echo 'unity godot fusion gamemaker'
        case 'move/fields'
            echo 'value'
        case 'thrust/flags'
            echo '--angles --help'
        case 'thrust/--angles'
            echo 'unity godot fusion gamemaker'
        case 'thrust/fields'
            echo 'position velocity position.x position.y velocity.x velocity.y'
        case 'orbit/flags'
            echo '--angles --help'
        case 'orbit/--angles'
            echo 'unity godot fusion gamemaker'
        case 'orbit/fields'
            echo 'position angle position.x position.y'
        case 'move-toward/flags'
            echo '--fps --help'
        case 'move-toward/--fps'
            echo 'VALUE'
        case 'move-toward/fields'
            echo 'value'
        case 'motion/flags'
            echo '--angles --fps --help'
        case 'motion/--angles'
            echo 'unity godot fusion gamemaker'
        case 'motion/--fps'
            echo 'VALUE'
        case 'motion/fields'
            echo 'speed velocity heading velocity.x velocity.y velocity.z'
        case 'fusion-speed/flags'
            echo '--fps --help'
        case 'fusion-speed/--fps'
            echo 'VALUE'
        case 'fusion-speed/fields'
            echo 'per_second per_frame'
        case 'fusion-direction/flags'
            echo '--help'
        case 'fusion-direction/fields'
            echo 'value'
        case 'odds/flags'
            echo '--at-least --help'
        case 'odds/--at-least'
            echo 'VALUE'
        case 'odds/fields'
            echo 'value'
        case 'solve/flags'
            echo '--help'
        case 'solve/fields'
            echo 'roots count multiplicities roots.1 roots.2 roots.3 roots.4 multiplicities.1 multiplicities.2 multiplicities.3 multiplicities.4'
        case 'remap/flags'
            echo '--clamp --int --allow-inverted --help'
        case 'remap/fields'
            echo 'value'
        case 'ratio/flags'
            echo '--allow-inverted --help'
        case 'ratio/fields'
            echo 'value'
        case 'percent/flags'
            echo '--allow-inverted --help'
        case 'percent/fields'
            echo 'value'
        case 'inverse-lerp/flags'
            echo '--clamp --help'
        case 'inverse-lerp/fields'
            echo 'value'
        case 'clamp/flags'
            echo '--help'
        case 'clamp/fields'
            echo 'value'
        case 'wrap/flags'
            echo '--help'
        case 'wrap/fields'
            echo 'value'
        case 'pingpong/flags'
            echo '--help'
        case 'pingpong/fields'
            echo 'value'
        case 'ray-plane/flags'
            echo '--help'
        case 'ray-plane/fields'
            echo 'point distance normal point.x point.y point.z normal.x normal.y normal.z'
        case 'ray-sphere/flags'
            echo '--help'
        case 'ray-sphere/fields'
            echo 'point distance normal point.x point.y point.z normal.x normal.y normal.z'
        case 'ray-box/flags'
            echo '--help'
        case 'ray-box/fields'
            echo 'point distance normal point.x point.y point.z normal.x normal.y normal.z'
        case 'closest-approach/flags'
            echo '--help'
        case 'closest-approach/fields'
            echo 'time distance'
        case 'quat/flags'
            echo '--order --help'
        case 'quat/--order'
            echo 'xyz xzy yxz yzx zxy zyx'
        case 'quat/fields'
            echo 'quaternion euler axis angle quaternion.x quaternion.y quaternion.z quaternion.w euler.x euler.y euler.z euler.pitch euler.yaw euler.roll axis.x axis.y axis.z'
        case 'quat/1'
            echo 'identity'
        case 'quat-diff/flags'
            echo '--help'
        case 'quat-diff/fields'
            echo 'quaternion euler axis angle quaternion.x quaternion.y quaternion.z quaternion.w euler.x euler.y euler.z euler.pitch euler.yaw euler.roll axis.x axis.y axis.z'
        case 'quat-diff/1'
            echo 'identity'
        case 'quat-diff/2'
            echo 'identity'
        case 'quat-sum/flags'
            echo '--help'
        case 'quat-sum/fields'
            echo 'quaternion euler axis angle quaternion.x quaternion.y quaternion.z quaternion.w euler.x euler.y euler.z euler.pitch euler.yaw euler.roll axis.x axis.y axis.z'
        case 'quat-sum/1'
            echo 'identity'
        case 'quat-sum/2'
            echo 'identity'
        case 'look-rotation/flags'
            echo '--up --help'
        case 'look-rotation/--up'
            echo 'VALUE'
        case 'look-rotation/fields'
            echo 'quaternion euler axis angle quaternion.x quaternion.y quaternion.z quaternion.w euler.x euler.y euler.z euler.pitch euler.yaw euler.roll axis.x axis.y axis.z'
        case 'rotation-between/flags'
            echo '--fallback-axis --help'
        case 'rotation-between/--fallback-axis'
            echo 'VALUE'
        case 'rotation-between/fields'
            echo 'quaternion euler axis angle vector quaternion.x quaternion.y quaternion.z quaternion.w euler.x euler.y euler.z euler.pitch euler.yaw euler.roll axis.x axis.y axis.z vector.x vector.y vector.z'
        case 'direction/flags'
            echo '--axis --help'
        case 'direction/--axis'
            echo 'forward back right left up down'
        case 'direction/fields'
            echo 'value'
        case 'direction/1'
            echo 'identity'
        case 'slerp/flags'
            echo '--help'
        case 'slerp/fields'
            echo 'quaternion euler axis angle quaternion.x quaternion.y quaternion.z quaternion.w euler.x euler.y euler.z euler.pitch euler.yaw euler.roll axis.x axis.y axis.z'
        case 'slerp/1'
            echo 'identity'
        case 'slerp/2'
            echo 'identity'
        case 'rotate-toward/flags'
            echo '--fps --help'
        case 'rotate-toward/--fps'
            echo 'VALUE'
        case 'rotate-toward/fields'
            echo 'quaternion euler axis angle quaternion.x quaternion.y quaternion.z quaternion.w euler.x euler.y euler.z euler.pitch euler.yaw euler.roll axis.x axis.y axis.z'
        case 'rotate-toward/1'
            echo 'identity'
        case 'rotate-toward/2'
            echo 'identity'
        case 'axis-angle/flags'
            echo '--help'
        case 'axis-angle/fields'
            echo 'quaternion euler axis angle quaternion.x quaternion.y quaternion.z quaternion.w euler.x euler.y euler.z euler.pitch euler.yaw euler.roll axis.x axis.y axis.z'
        case 'quat-inverse/flags'
            echo '--help'
        case 'quat-inverse/fields'
            echo 'quaternion euler axis angle quaternion.x quaternion.y quaternion.z quaternion.w euler.x euler.y euler.z euler.pitch euler.yaw euler.roll axis.x axis.y axis.z'
        case 'quat-inverse/1'
            echo 'identity'
        case 'approx/flags'
            echo '--epsilon --help'
        case 'approx/--epsilon'
            echo 'VALUE'
        case 'approx/fields'
            echo 'value'
        case 'min/flags'
            echo '--help'
        case 'min/fields'
            echo 'value'
        case 'max/flags'
            echo '--help'
        case 'max/fields'
            echo 'value'
        case 'trunc/flags'
            echo '--help'
        case 'trunc/fields'
            echo 'value'
        case 'parity/flags'
            echo '--help'
        case 'parity/fields'
            echo 'value'
        case 'nan-to-zero/flags'
            echo '--help'
        case 'nan-to-zero/fields'
            echo 'value'
        case 'text-left/flags'
            echo '--help'
        case 'text-left/fields'
            echo 'value'
        case 'text-right/flags'
            echo '--help'
        case 'text-right/fields'
            echo 'value'
        case 'torque/flags'
            echo '--help'
        case 'torque/fields'
            echo 'value'
        case 'inertia/flags'
            echo '--inertia-rotation --help'
        case 'inertia/--inertia-rotation'
            echo 'VALUE'
        case 'inertia/fields'
            echo 'row1 row2 row3 row1.x row1.y row1.z row2.x row2.y row2.z row3.x row3.y row3.z'
        case 'inertia/2'
            echo 'identity'
        case 'torque-to-angular-velocity/flags'
            echo '--rotation --inertia-rotation --dt --fps --help'
        case 'torque-to-angular-velocity/--rotation'
            echo 'VALUE'
        case 'torque-to-angular-velocity/--inertia-rotation'
            echo 'VALUE'
        case 'torque-to-angular-velocity/--dt'
            echo 'VALUE'
        case 'torque-to-angular-velocity/--fps'
            echo 'VALUE'
        case 'torque-to-angular-velocity/fields'
            echo 'value'
        case 'torque-to-direction/flags'
            echo '--angular-velocity --inertia-rotation --dt --fps --help'
        case 'torque-to-direction/--angular-velocity'
            echo 'VALUE'
        case 'torque-to-direction/--inertia-rotation'
            echo 'VALUE'
        case 'torque-to-direction/--dt'
            echo 'VALUE'
        case 'torque-to-direction/--fps'
            echo 'VALUE'
        case 'torque-to-direction/fields'
            echo 'value'
        case 'torque-to-direction/2'
            echo 'identity'
        case 'torque-to-direction-2d/flags'
            echo '--angular-velocity --dt --fps --help'
        case 'torque-to-direction-2d/--angular-velocity'
            echo 'VALUE'
        case 'torque-to-direction-2d/--dt'
            echo 'VALUE'
        case 'torque-to-direction-2d/--fps'
            echo 'VALUE'
        case 'torque-to-direction-2d/fields'
            echo 'value'
        case 'torque-to-rotation/flags'
            echo '--speed --angular-velocity --inertia-rotation --dt --fps --help'
        case 'torque-to-rotation/--speed'
            echo 'VALUE'
        case 'torque-to-rotation/--angular-velocity'
            echo 'VALUE'
        case 'torque-to-rotation/--inertia-rotation'
            echo 'VALUE'
        case 'torque-to-rotation/--dt'
            echo 'VALUE'
        case 'torque-to-rotation/--fps'
            echo 'VALUE'
        case 'torque-to-rotation/fields'
            echo 'value'
        case 'torque-to-rotation/2'
            echo 'identity'
        case 'torque-to-rotation/3'
            echo 'identity'
        case 'rotate/flags'
            echo '--pivot --help'
        case 'rotate/--pivot'
            echo 'VALUE'
        case 'rotate/fields'
            echo 'value'
        case 'rotate/2'
            echo 'identity'
        case 'to-world/flags'
            echo '--scale --help'
        case 'to-world/--scale'
            echo 'VALUE'
        case 'to-world/fields'
            echo 'value'
        case 'to-world/3'
            echo 'identity'
        case 'to-local/flags'
            echo '--scale --help'
        case 'to-local/--scale'
            echo 'VALUE'
        case 'to-local/fields'
            echo 'value'
        case 'to-local/3'
            echo 'identity'
        case 'distance/flags'
            echo '--metric --help'
        case 'distance/--metric'
            echo 'euclidean squared manhattan chebyshev approx hex'
        case 'distance/fields'
            echo 'value'
        case 'length/flags'
            echo '--help'
        case 'length/fields'
            echo 'value'
        case 'normalize/flags'
            echo '--help'
        case 'normalize/fields'
            echo 'value'
        case 'dot/flags'
            echo '--help'
        case 'dot/fields'
            echo 'value'
        case 'cross/flags'
            echo '--help'
        case 'cross/fields'
            echo 'value'
        case 'project/flags'
            echo '--help'
        case 'project/fields'
            echo 'value'
        case 'reflect/flags'
            echo '--help'
        case 'reflect/fields'
            echo 'value'
        case 'vector-angle/flags'
            echo '--help'
        case 'vector-angle/fields'
            echo 'value'
        case 'signed-angle/flags'
            echo '--axis --help'
        case 'signed-angle/--axis'
            echo 'VALUE'
        case 'signed-angle/fields'
            echo 'value'
        case 'verlet/flags'
            echo '--prior-dt --inertia --scale --from-velocity --steps --fps --trace --help'
        case 'verlet/--prior-dt'
            echo 'VALUE'
        case 'verlet/--inertia'
            echo 'VALUE'
        case 'verlet/--scale'
            echo 'VALUE'
        case 'verlet/--steps'
            echo 'VALUE'
        case 'verlet/--fps'
            echo 'VALUE'
        case 'verlet/fields'
            echo 'step time value'
        case 'bake/flags'
            echo '--format -o --output --json -p --precision --full --type --engine --strict --fps --seed --want -q --quiet --help'
        case 'bake/--format'
            echo 'make c csharp gdscript hlsl glsl env json'
        case 'bake/-o'
            echo 'FILE'
        case 'bake/--output'
            echo 'FILE'
        case 'bake/-p'
            echo 'VALUE'
        case 'bake/--precision'
            echo 'VALUE'
        case 'bake/--type'
            echo 'float double int8 uint8 int16 uint16 int32 uint32'
        case 'bake/--engine'
            echo 'unity godot unreal blender'
        case 'bake/--fps'
            echo 'VALUE'
        case 'bake/--seed'
            echo 'VALUE'
        case 'bake/--want'
            echo 'VALUE'
        case 'bake/shared'
            echo ''
        case 'bake/1'
            echo 'FILE'
        case 'prompt/flags'
            echo '--with -p --precision --full --engine --fps --seed --help'
        case 'prompt/--with'
            echo 'FILE'
        case 'prompt/-p'
            echo 'VALUE'
        case 'prompt/--precision'
            echo 'VALUE'
        case 'prompt/--engine'
            echo 'unity godot unreal blender'
        case 'prompt/--fps'
            echo 'VALUE'
        case 'prompt/--seed'
            echo 'VALUE'
        case 'prompt/shared'
            echo ''
        case 'prompt/1'
            echo ''
        case 'list/flags'
            echo '--help'
        case 'list/shared'
            echo ''
        case 'list/1'
            echo ''
        case 'completions/flags'
            echo '--help'
        case 'completions/shared'
            echo ''
        case 'completions/1'
            echo 'bash zsh fish powershell'
        case '*/shared'
            echo '-f --field --want --with -p --precision --full --rad --engine --format --json --as --type --default -o --output --plot --x --scatter --hist --bin-width -q --quiet --strict -i --input --rows --fill --only --replace --where --until --sort --summary --by --on-error --delimiter --decimal --no-header --commented-rows --no-endpoint'
        case '*/modifiers'
            echo 'prev diff ms us ns'
        case '*/statistics'
            echo 'count sum mean min max median stddev first last distinct p90 p95 p99'
        case '*/-f'
            echo 'FIELDS'
        case '*/--field'
            echo 'FIELDS'
        case '*/--want'
            echo 'FIELD=VALUE'
        case '*/--with'
            echo 'FILE'
        case '*/-p'
            echo 'VALUE'
        case '*/--precision'
            echo 'VALUE'
        case '*/--engine'
            echo 'unity godot unreal blender'
        case '*/--format'
            echo 'table plain json jsonl csv tsv c csharp gdscript hlsl glsl make env'
        case '*/--as'
            echo 'VALUE'
        case '*/--type'
            echo 'float double int8 uint8 int16 uint16 int32 uint32'
        case '*/--default'
            echo 'VALUE'
        case '*/-o'
            echo 'FILE'
        case '*/--output'
            echo 'FILE'
        case '*/--x'
            echo 'VALUE'
        case '*/--bin-width'
            echo 'VALUE'
        case '*/-i'
            echo 'FILE'
        case '*/--input'
            echo 'FILE'
        case '*/--rows'
            echo 'VALUE'
        case '*/--fill'
            echo 'VALUE'
        case '*/--where'
            echo 'VALUE'
        case '*/--until'
            echo 'VALUE'
        case '*/--sort'
            echo 'VALUE'
        case '*/--summary'
            echo 'STATS'
        case '*/--by'
            echo 'COLUMN'
        case '*/--on-error'
            echo 'stop keep skip'
        case '*/--delimiter'
            echo 'VALUE'
        case '*/--decimal'
            echo '. ,'
    end | string split -n ' '
end

function __gmcalc_columns
    set -l words (commandline -op | string replace -r '^--input=' -- '-i\n' | string split \n)
    set -l at (contains -i -- -i $words; or contains -i -- --input $words); or return
    set -l input (string replace -r '^~/' $HOME/ -- $words[(math $at + 1)])
    test -f "$input" -a -r "$input"; or return
    env LC_ALL=C awk '
NR == 1 { sub(/^\\357\\273\\277/, "") }
{ sub(/\\r.*/, "") }
/^sep=/ { next }
!cells && !/^ *#/ && /(^| )[-+]?[.]?[0-9]/ { cells = NF }
!cells && NF { above = $0 }
header == "" || /[\\t;|,]/ { header = $0 }
/[\\t;|,]/ || NR >= 50 { exit }
END {
    separator = ","
    bare = header; gsub(/"[^"]*"/, "", bare)
    if (bare ~ /\\t/) separator = "\\t"; else if (bare ~ /;/) separator = ";"
    else if (bare ~ /[|]/) separator = "|"
    else if (bare !~ /,/ && cells > 1) {
        # Between spaces, the header is the line above the first number, less its units.
        separator = " "; header = above; gsub(/ [[(][^])]*[])]/, "", header)
    }
    sub(/^# */, "", header)
    for (i = 1; i <= length(header) + 1; i++) {
        c = substr(header, i, 1)
        if (c == "\\"") quoted = !quoted
        else if (c != "" && (quoted || c != separator)) name = name c
        else {
            gsub(/^ +| +$|[\\001-\\037]/, "", name)
            if (name != "") print name
            if (sub(/[_. ][xX]$|X$/, "", name) && name != "") print name
            name = ""
        }
    }
}
' <$input
end

# Offers the further arguments in place of what is typed after the last of some marks.
function __gmcalc_offer -a marks typed
    set -l before (string replace -r -- "[^$marks]*\$" '' "$typed")
    printf '%s\n' "$before"$argv[3..]
end

function __gmcalc
    set -l words (commandline -opc)
    set -l current (commandline -ct)
    if test (count $words) -eq 1
        printf '%s\n' 'angle-diff	The shortest turn from one angle to another.' \
        'angle	The direction from one point to another.' \
        'lerp-angle	Blend two angles the short way round.' \
        'turn-toward	Turn toward an angle by at most a step.' \
        'lob	The launch velocity that hits a target under gravity.' \
        'jump	The gravity and take-off velocity of a jump.' \
        'calc	Calculate an expression, which can call any command.' \
        'fov	Convert a field of view between vertical, horizontal and diagonal.' \
        'screen-size	The full height of a camera\'s view at a distance.' \
        'scale-by-distance	The scale that keeps an object the same size on screen.' \
        'random	A random number in a range.' \
        'random-in-zone	A random point in a rectangle or a box.' \
        'random-in-circle	A random point in a disc.' \
        'rgb	Convert a colour between hex, channels and index.' \
        'mix	Blend two colours.' \
        'contrast	The contrast ratio of two colours, from 1 to 21.' \
        'curve	The value at X of a curve through some points.' \
        'bezier	A point on a quadratic or a cubic Bézier curve.' \
        'catmull-rom	A point on a uniform Catmull-Rom spline.' \
        'spring-step	Step a damped spring toward a target.' \
        'dice	The average total of some dice, and its spread.' \
        'dice-odds	The chance that dice total at least a target.' \
        'draw-odds	The chance of drawing a card from a shuffled deck.' \
        'time	Convert a duration between seconds, a clock and frames.' \
        'convert-point	Move a point from one engine\'s space to another\'s.' \
        'convert-rotation	Move a rotation from one engine\'s space to another\'s.' \
        'fit	Fit the formula that comes nearest to some points.' \
        'drag	The drag force of a fluid on an object.' \
        'wind	A wind force that gusts and wanders in direction.' \
        'fall	The distance fallen from rest.' \
        'acceleration	The acceleration that a force gives a mass.' \
        'spring	The acceleration of a mass on a spring.' \
        'force-to-velocity	The force needed to reach a velocity in one physics step.' \
        'nearest-on-segment	The nearest point on a segment.' \
        'nearest-on-line	The nearest point on an infinite line.' \
        'contains	Whether a point is in a circle, sphere, ellipse or ellipsoid.' \
        'point-on-circle	The point on a circle or an ellipse at an angle.' \
        'circle	The area and circumference of a circle.' \
        'snap	Move a point onto a grid.' \
        'to-grid	The grid cell that a point lies in.' \
        'to-screen	The position of a cell\'s corner, or of a hex\'s centre.' \
        'intercept	Where to aim to hit a moving target.' \
        'intercept-time	How long it takes to hit a moving target.' \
        'lerp	Blend two values in a straight line.' \
        'smoothstep	A weight that eases from 0 to 1 between two edges.' \
        'damp	Smooth a value toward a target, independent of frame rate.' \
        'ease	A point on an easing curve.' \
        'move	Take one step at an angle.' \
        'thrust	One frame of a ship that thrusts and drifts.' \
        'orbit	Take one step round a circle.' \
        'move-toward	Step straight toward a point at a speed.' \
        'motion	Speed, velocity and heading from two samples of a log.' \
        'fusion-speed	Convert a Clickteam Fusion movement speed to pixels.' \
        'fusion-direction	Convert a Clickteam Fusion direction to an angle.' \
        'odds	The chance of at least one success in some tries.' \
        'solve	The real roots of a polynomial, up to degree 4.' \
        'remap	Map a value from one range onto another.' \
        'ratio	How far a value is through a range, from 0 to 1.' \
        'percent	How far a value is through a range, as a percentage.' \
        'inverse-lerp	The weight at which lerp gives a value.' \
        'clamp	Keep a value within a range.' \
        'wrap	Wrap a value round into a range.' \
        'pingpong	Go back and forth between 0 and a length.' \
        'ray-plane	Where a ray hits a plane, or a line in 2D.' \
        'ray-sphere	Where a ray hits a sphere, or a circle in 2D.' \
        'ray-box	Where a ray hits an axis-aligned box.' \
        'closest-approach	When two moving things come nearest, and how near.' \
        'quat	A rotation as a quaternion, Euler angles, and an axis and angle.' \
        'quat-diff	The rotation that takes one rotation to another.' \
        'quat-sum	One rotation followed by another.' \
        'look-rotation	The rotation that looks along a direction.' \
        'rotation-between	The shortest rotation from one direction to another.' \
        'direction	Where an axis points after a rotation.' \
        'slerp	Blend two rotations along the shortest arc.' \
        'rotate-toward	Turn toward a rotation at a speed.' \
        'axis-angle	The rotation about an axis by an angle.' \
        'quat-inverse	The rotation that undoes another.' \
        'approx	Whether two values are nearly equal.' \
        'min	The lowest of several values.' \
        'max	The highest of several values.' \
        'trunc	Drop the fraction of a number, rounding toward zero.' \
        'parity	Whether a whole number is even or odd.' \
        'nan-to-zero	Replace NaN with 0.' \
        'text-left	The first characters of a text.' \
        'text-right	The last characters of a text.' \
        'torque	The torque of a force about a pivot.' \
        'inertia	A body\'s inertia tensor in world space.' \
        'torque-to-angular-velocity	The torque needed to reach an angular velocity in one physics step.' \
        'torque-to-direction	The torque that turns a body to face a direction in one physics step.' \
        'torque-to-direction-2d	The torque that turns a 2D body to face a direction in one physics step.' \
        'torque-to-rotation	The torque that turns a body to face the way a rotation does, in one step.' \
        'rotate	Turn a point about a pivot.' \
        'to-world	Move a point from a body\'s local space into world space.' \
        'to-local	Move a point from world space into a body\'s local space.' \
        'distance	The distance between two points.' \
        'length	The length of a vector.' \
        'normalize	Scale a vector to length 1, keeping its direction.' \
        'dot	The dot product.' \
        'cross	The cross product.' \
        'project	The part of a vector that lies along another.' \
        'reflect	Bounce a vector off a surface.' \
        'vector-angle	The angle between two vectors, from 0 to 180.' \
        'signed-angle	The turn from one direction to another.' \
        'verlet	Advance a particle by Verlet integration.' \
        'bake	Run a worksheet, and print its results as constants.' \
        'prompt	Open a prompt, or answer the lines of a pipe. gmcalc alone does the same.' \
        'list	List the commands, or find one by any name.' \
        'completions	Print the completion script for bash, zsh, fish or PowerShell.'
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

    if test "$wanted" = FILE
        # fish's own completion for a command that it doesn't know also handles ~ and variables.
        set -l path (string sub -s (math (string length -- $before) + 1) -- "$current")
        printf '%s\n' $before(complete -C "__gmcalc_file $path")
        return
    end
    set -l typed (string unescape -- "$current")
    if string match -q -- '*@*' "$typed"
        __gmcalc_offer @ "$typed" (__gmcalc_columns)
        string match -qr -- '@[^@]*:[^@]*$' "$typed"
        and __gmcalc_offer : "$typed" (__gmcalc_ask $name/modifiers)
    else if test "$wanted" = COLUMN
        __gmcalc_offer =, "$typed" (__gmcalc_columns)
    else if test "$wanted" = FIELDS
        __gmcalc_offer =, "$typed" (__gmcalc_ask $name/fields) all
    else if test "$wanted" = FIELD=VALUE
        printf '%s\n' $before(__gmcalc_ask $name/fields)=
    else if test "$wanted" = STATS
        __gmcalc_offer =,: "$typed" (__gmcalc_ask $name/statistics)
    else if test "$wanted" != VALUE
        printf '%s\n' $before$wanted
    end
end

complete -c gmcalc -f -a '(__gmcalc)'
