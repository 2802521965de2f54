# Completions for gmcalc in PowerShell 5.1 and 7, printed by `gmcalc completions powershell`.
# Save this file as gmcalc.ps1, and add a line to $PROFILE with a dot, a space and its path.

$null = New-Module -Name GmcalcCompletions {
    $answers = @{
        'angle-diff/flags' = '--abs --help'
        'angle-diff/fields' = 'value'
        'angle/flags' = '--angles --help'
        'angle/--angles' = 'unity godot fusion gamemaker'
        'angle/fields' = 'value'
        'lerp-angle/flags' = '--help'
        'lerp-angle/fields' = 'value'
        'turn-toward/flags' = '--help'
        'turn-toward/fields' = 'value'
        'lob/flags' = '--gravity --high --target-velocity --fps --help'
        'lob/--gravity' = 'VALUE'
        'lob/--target-velocity' = 'VALUE'
        'lob/--fps' = 'VALUE'
        'lob/fields' = 'velocity time angle apex velocity.x velocity.y velocity.z'
        'jump/flags' = '--fps --help'
        'jump/--fps' = 'VALUE'
        'jump/fields' = 'gravity velocity'
        'calc/flags' = '--int --seed --help'
        'calc/--seed' = 'VALUE'
        'calc/fields' = 'value'
        'fov/flags' = '--from --help'
        'fov/--from' = 'vertical horizontal diagonal'
        'fov/fields' = 'horizontal vertical diagonal'
        'screen-size/flags' = '--fov --from --aspect --ortho-size --help'
        'screen-size/--fov' = 'VALUE'
        'screen-size/--from' = 'vertical horizontal diagonal'
        'screen-size/--aspect' = 'VALUE'
        'screen-size/--ortho-size' = 'VALUE'
        'screen-size/fields' = 'value'
        'scale-by-distance/flags' = '--orthographic --help'
        'scale-by-distance/fields' = 'value'
        'random/flags' = '--float --seed --count --help'
        'random/--seed' = 'VALUE'
        'random/--count' = 'VALUE'
        'random/fields' = 'value'
        'random-in-zone/flags' = '--float --seed --count --help'
        'random-in-zone/--seed' = 'VALUE'
        'random-in-zone/--count' = 'VALUE'
        'random-in-zone/fields' = 'value'
        'random-in-circle/flags' = '--clustered --seed --count --help'
        'random-in-circle/--seed' = 'VALUE'
        'random-in-circle/--count' = 'VALUE'
        'random-in-circle/fields' = 'value'
        'rgb/flags' = '--from --help'
        'rgb/--from' = 'index int hex rgb float linear hsv'
        'rgb/fields' = 'hex rgb index int alpha float linear hsv rgb.r rgb.g rgb.b float.r float.g float.b linear.r linear.g linear.b hsv.h hsv.s hsv.v'
        'mix/flags' = '--in --from --help'
        'mix/--in' = 'srgb linear oklab'
        'mix/--from' = 'index int hex rgb float linear hsv'
        'mix/fields' = 'hex rgb index int alpha float linear hsv rgb.r rgb.g rgb.b float.r float.g float.b linear.r linear.g linear.b hsv.h hsv.s hsv.v'
        'contrast/flags' = '--from --help'
        'contrast/--from' = 'index int hex rgb float linear hsv'
        'contrast/fields' = 'value'
        'curve/flags' = '--smooth --help'
        'curve/fields' = 'value'
        'bezier/flags' = '--help'
        'bezier/fields' = 'point tangent point.x point.y point.z point.w tangent.x tangent.y tangent.z tangent.w'
        'catmull-rom/flags' = '--help'
        'catmull-rom/fields' = 'point tangent point.x point.y point.z point.w tangent.x tangent.y tangent.z tangent.w'
        'spring-step/flags' = '--fps --help'
        'spring-step/--fps' = 'VALUE'
        'spring-step/fields' = 'position velocity position.x position.y position.z position.w velocity.x velocity.y velocity.z velocity.w'
        'dice/flags' = '--help'
        'dice/fields' = 'mean min max stddev'
        'dice-odds/flags' = '--help'
        'dice-odds/fields' = 'at_least exactly at_most'
        'draw-odds/flags' = '--at-least --help'
        'draw-odds/--at-least' = 'VALUE'
        'draw-odds/fields' = 'value'
        'time/flags' = '--fps --help'
        'time/--fps' = 'VALUE'
        'time/fields' = 'clock days hours minutes seconds day_clock total frames'
        'convert-point/flags' = '--direction --help'
        'convert-point/fields' = 'value'
        'convert-point/2' = 'unity godot unreal blender'
        'convert-point/3' = 'unity godot unreal blender'
        'convert-rotation/flags' = '--help'
        'convert-rotation/fields' = 'euler quaternion euler.x euler.y euler.z euler.pitch euler.yaw euler.roll quaternion.x quaternion.y quaternion.z quaternion.w'
        'convert-rotation/1' = 'identity'
        'convert-rotation/2' = 'unity godot unreal blender'
        'convert-rotation/3' = 'unity godot unreal blender'
        'fit/flags' = '--model --help'
        'fit/--model' = 'linear quadratic power exponential'
        'fit/fields' = 'formula a b c r2 max_error'
        'drag/flags' = '--help'
        'drag/fields' = 'value'
        'wind/flags' = '--fps --help'
        'wind/--fps' = 'VALUE'
        'wind/fields' = 'value'
        'fall/flags' = '--fps --help'
        'fall/--fps' = 'VALUE'
        'fall/fields' = 'value'
        'acceleration/flags' = '--help'
        'acceleration/fields' = 'value'
        'spring/flags' = '--help'
        'spring/fields' = 'value'
        'force-to-velocity/flags' = '--dt --acceleration --fps --help'
        'force-to-velocity/--dt' = 'VALUE'
        'force-to-velocity/--acceleration' = 'VALUE'
        'force-to-velocity/--fps' = 'VALUE'
        'force-to-velocity/fields' = 'value'
        'nearest-on-segment/flags' = '--help'
        'nearest-on-segment/fields' = 'point distance point.x point.y point.z'
        'nearest-on-line/flags' = '--help'
        'nearest-on-line/fields' = 'point distance point.x point.y point.z'
        'contains/flags' = '--help'
        'contains/fields' = 'value'
        'point-on-circle/flags' = '--angles --help'
        'point-on-circle/--angles' = 'unity godot fusion gamemaker'
        'point-on-circle/fields' = 'value'
        'circle/flags' = '--help'
        'circle/fields' = 'area circumference'
        'snap/flags' = '--mode --help'
        'snap/--mode' = 'floor nearest ceil trunc'
        'snap/fields' = 'value'
        'to-grid/flags' = '--shape --help'
        'to-grid/--shape' = 'square pointy flat iso'
        'to-grid/fields' = 'value'
        'to-screen/flags' = '--shape --help'
        'to-screen/--shape' = 'square pointy flat iso'
        'to-screen/fields' = 'value'
        'intercept/flags' = '--fast --target-speed --help'
        'intercept/--target-speed' = 'VALUE'
        'intercept/fields' = 'point time direction distance point.x point.y point.z direction.x direction.y direction.z'
        'intercept-time/flags' = '--help'
        'intercept-time/fields' = 'value'
        'lerp/flags' = '--clamp --help'
        'lerp/fields' = 'value'
        'smoothstep/flags' = '--help'
        'smoothstep/fields' = 'value'
        'damp/flags' = '--fps --help'
        'damp/--fps' = 'VALUE'
        'damp/fields' = 'value'
        'ease/flags' = '--from --to --help'
        'ease/--from' = 'VALUE'
        'ease/--to' = 'VALUE'
        'ease/fields' = 'value'
        'ease/1' = 'linear sine-in sine-out sine-in-out quad-in quad-out quad-in-out cubic-in cubic-out cubic-in-out quart-in quart-out quart-in-out quint-in quint-out quint-in-out expo-in expo-out expo-in-out circ-in circ-out circ-in-out back-in back-out back-in-out elastic-in elastic-out elastic-in-out bounce-in bounce-out bounce-in-out'
        'move/flags' = '--angles --help'
        'move/--angles' = 'unity godot fusion gamemaker'
        'move/fields' = 'value'
        'thrust/flags' = '--angles --help'
        'thrust/--angles' = 'unity godot fusion gamemaker'
        'thrust/fields' = 'position velocity position.x position.y velocity.x velocity.y'
        'orbit/flags' = '--angles --help'
        'orbit/--angles' = 'unity godot fusion gamemaker'
        'orbit/fields' = 'position angle position.x position.y'
        'move-toward/flags' = '--fps --help'
        'move-toward/--fps' = 'VALUE'
        'move-toward/fields' = 'value'
        'motion/flags' = '--angles --fps --help'
        'motion/--angles' = 'unity godot fusion gamemaker'
        'motion/--fps' = 'VALUE'
        'motion/fields' = 'speed velocity heading velocity.x velocity.y velocity.z'
        'fusion-speed/flags' = '--fps --help'
        'fusion-speed/--fps' = 'VALUE'
        'fusion-speed/fields' = 'per_second per_frame'
        'fusion-direction/flags' = '--help'
        'fusion-direction/fields' = 'value'
        'odds/flags' = '--at-least --help'
        'odds/--at-least' = 'VALUE'
        'odds/fields' = 'value'
        'solve/flags' = '--help'
        'solve/fields' = 'roots count multiplicities roots.1 roots.2 roots.3 roots.4 multiplicities.1 multiplicities.2 multiplicities.3 multiplicities.4'
        'remap/flags' = '--clamp --int --allow-inverted --help'
        'remap/fields' = 'value'
        'ratio/flags' = '--allow-inverted --help'
        'ratio/fields' = 'value'
        'percent/flags' = '--allow-inverted --help'
        'percent/fields' = 'value'
        'inverse-lerp/flags' = '--clamp --help'
        'inverse-lerp/fields' = 'value'
        'clamp/flags' = '--help'
        'clamp/fields' = 'value'
        'wrap/flags' = '--help'
        'wrap/fields' = 'value'
        'pingpong/flags' = '--help'
        'pingpong/fields' = 'value'
        'ray-plane/flags' = '--help'
        'ray-plane/fields' = 'point distance normal point.x point.y point.z normal.x normal.y normal.z'
        'ray-sphere/flags' = '--help'
        'ray-sphere/fields' = 'point distance normal point.x point.y point.z normal.x normal.y normal.z'
        'ray-box/flags' = '--help'
        'ray-box/fields' = 'point distance normal point.x point.y point.z normal.x normal.y normal.z'
        'closest-approach/flags' = '--help'
        'closest-approach/fields' = 'time distance'
        'quat/flags' = '--order --help'
        'quat/--order' = 'xyz xzy yxz yzx zxy zyx'
        'quat/fields' = 'quaternion euler axis angle quaternion.x quaternion.y quaternion.z quaternion.w euler.x euler.y euler.z euler.pitch euler.yaw euler.roll axis.x axis.y axis.z'
        'quat/1' = 'identity'
        'quat-diff/flags' = '--help'
        'quat-diff/fields' = 'quaternion euler axis angle quaternion.x quaternion.y quaternion.z quaternion.w euler.x euler.y euler.z euler.pitch euler.yaw euler.roll axis.x axis.y axis.z'
        'quat-diff/1' = 'identity'
        'quat-diff/2' = 'identity'
        'quat-sum/flags' = '--help'
        'quat-sum/fields' = 'quaternion euler axis angle quaternion.x quaternion.y quaternion.z quaternion.w euler.x euler.y euler.z euler.pitch euler.yaw euler.roll axis.x axis.y axis.z'
        'quat-sum/1' = 'identity'
        'quat-sum/2' = 'identity'
        'look-rotation/flags' = '--up --help'
        'look-rotation/--up' = 'VALUE'
        'look-rotation/fields' = 'quaternion euler axis angle quaternion.x quaternion.y quaternion.z quaternion.w euler.x euler.y euler.z euler.pitch euler.yaw euler.roll axis.x axis.y axis.z'
        'rotation-between/flags' = '--fallback-axis --help'
        'rotation-between/--fallback-axis' = 'VALUE'
        'rotation-between/fields' = 'quaternion euler axis angle vector quaternion.x quaternion.y quaternion.z quaternion.w euler.x euler.y euler.z euler.pitch euler.yaw euler.roll axis.x axis.y axis.z vector.x vector.y vector.z'
        'direction/flags' = '--axis --help'
        'direction/--axis' = 'forward back right left up down'
        'direction/fields' = 'value'
        'direction/1' = 'identity'
        'slerp/flags' = '--help'
        'slerp/fields' = 'quaternion euler axis angle quaternion.x quaternion.y quaternion.z quaternion.w euler.x euler.y euler.z euler.pitch euler.yaw euler.roll axis.x axis.y axis.z'
        'slerp/1' = 'identity'
        'slerp/2' = 'identity'
        'rotate-toward/flags' = '--fps --help'
        'rotate-toward/--fps' = 'VALUE'
        'rotate-toward/fields' = 'quaternion euler axis angle quaternion.x quaternion.y quaternion.z quaternion.w euler.x euler.y euler.z euler.pitch euler.yaw euler.roll axis.x axis.y axis.z'
        'rotate-toward/1' = 'identity'
        'rotate-toward/2' = 'identity'
        'axis-angle/flags' = '--help'
        'axis-angle/fields' = 'quaternion euler axis angle quaternion.x quaternion.y quaternion.z quaternion.w euler.x euler.y euler.z euler.pitch euler.yaw euler.roll axis.x axis.y axis.z'
        'quat-inverse/flags' = '--help'
        'quat-inverse/fields' = 'quaternion euler axis angle quaternion.x quaternion.y quaternion.z quaternion.w euler.x euler.y euler.z euler.pitch euler.yaw euler.roll axis.x axis.y axis.z'
        'quat-inverse/1' = 'identity'
        'approx/flags' = '--epsilon --help'
        'approx/--epsilon' = 'VALUE'
        'approx/fields' = 'value'
        'min/flags' = '--help'
        'min/fields' = 'value'
        'max/flags' = '--help'
        'max/fields' = 'value'
        'trunc/flags' = '--help'
        'trunc/fields' = 'value'
        'parity/flags' = '--help'
        'parity/fields' = 'value'
        'nan-to-zero/flags' = '--help'
        'nan-to-zero/fields' = 'value'
        'text-left/flags' = '--help'
        'text-left/fields' = 'value'
        'text-right/flags' = '--help'
        'text-right/fields' = 'value'
        'torque/flags' = '--help'
        'torque/fields' = 'value'
        'inertia/flags' = '--inertia-rotation --help'
        'inertia/--inertia-rotation' = 'VALUE'
        'inertia/fields' = 'row1 row2 row3 row1.x row1.y row1.z row2.x row2.y row2.z row3.x row3.y row3.z'
        'inertia/2' = 'identity'
        'torque-to-angular-velocity/flags' = '--rotation --inertia-rotation --dt --fps --help'
        'torque-to-angular-velocity/--rotation' = 'VALUE'
        'torque-to-angular-velocity/--inertia-rotation' = 'VALUE'
        'torque-to-angular-velocity/--dt' = 'VALUE'
        'torque-to-angular-velocity/--fps' = 'VALUE'
        'torque-to-angular-velocity/fields' = 'value'
        'torque-to-direction/flags' = '--angular-velocity --inertia-rotation --dt --fps --help'
        'torque-to-direction/--angular-velocity' = 'VALUE'
        'torque-to-direction/--inertia-rotation' = 'VALUE'
        'torque-to-direction/--dt' = 'VALUE'
        'torque-to-direction/--fps' = 'VALUE'
        'torque-to-direction/fields' = 'value'
        'torque-to-direction/2' = 'identity'
        'torque-to-direction-2d/flags' = '--angular-velocity --dt --fps --help'
        'torque-to-direction-2d/--angular-velocity' = 'VALUE'
        'torque-to-direction-2d/--dt' = 'VALUE'
        'torque-to-direction-2d/--fps' = 'VALUE'
        'torque-to-direction-2d/fields' = 'value'
        'torque-to-rotation/flags' = '--speed --angular-velocity --inertia-rotation --dt --fps --help'
        'torque-to-rotation/--speed' = 'VALUE'
        'torque-to-rotation/--angular-velocity' = 'VALUE'
        'torque-to-rotation/--inertia-rotation' = 'VALUE'
        'torque-to-rotation/--dt' = 'VALUE'
        'torque-to-rotation/--fps' = 'VALUE'
        'torque-to-rotation/fields' = 'value'
        'torque-to-rotation/2' = 'identity'
        'torque-to-rotation/3' = 'identity'
        'rotate/flags' = '--pivot --help'
        'rotate/--pivot' = 'VALUE'
        'rotate/fields' = 'value'
        'rotate/2' = 'identity'
        'to-world/flags' = '--scale --help'
        'to-world/--scale' = 'VALUE'
        'to-world/fields' = 'value'
        'to-world/3' = 'identity'
        'to-local/flags' = '--scale --help'
        'to-local/--scale' = 'VALUE'
        'to-local/fields' = 'value'
        'to-local/3' = 'identity'
        'distance/flags' = '--metric --help'
        'distance/--metric' = 'euclidean squared manhattan chebyshev approx hex'
        'distance/fields' = 'value'
        'length/flags' = '--help'
        'length/fields' = 'value'
        'normalize/flags' = '--help'
        'normalize/fields' = 'value'
        'dot/flags' = '--help'
        'dot/fields' = 'value'
        'cross/flags' = '--help'
        'cross/fields' = 'value'
        'project/flags' = '--help'
        'project/fields' = 'value'
        'reflect/flags' = '--help'
        'reflect/fields' = 'value'
        'vector-angle/flags' = '--help'
        'vector-angle/fields' = 'value'
        'signed-angle/flags' = '--axis --help'
        'signed-angle/--axis' = 'VALUE'
        'signed-angle/fields' = 'value'
        'verlet/flags' = '--prior-dt --inertia --scale --from-velocity --steps --fps --trace --help'
        'verlet/--prior-dt' = 'VALUE'
        'verlet/--inertia' = 'VALUE'
        'verlet/--scale' = 'VALUE'
        'verlet/--steps' = 'VALUE'
        'verlet/--fps' = 'VALUE'
        'verlet/fields' = 'step time value'
        'bake/flags' = '--format -o --output --json -p --precision --full --type --engine --strict --fps --seed --want -q --quiet --help'
        'bake/--format' = 'make c csharp gdscript hlsl glsl env json'
        'bake/-o' = 'FILE'
        'bake/--output' = 'FILE'
        'bake/-p' = 'VALUE'
        'bake/--precision' = 'VALUE'
        'bake/--type' = 'float double int8 uint8 int16 uint16 int32 uint32'
        'bake/--engine' = 'unity godot unreal blender'
        'bake/--fps' = 'VALUE'
        'bake/--seed' = 'VALUE'
        'bake/--want' = 'VALUE'
        'bake/shared' = ''
        'bake/1' = 'FILE'
        'prompt/flags' = '--with -p --precision --full --engine --fps --seed --help'
        'prompt/--with' = 'FILE'
        'prompt/-p' = 'VALUE'
        'prompt/--precision' = 'VALUE'
        'prompt/--engine' = 'unity godot unreal blender'
        'prompt/--fps' = 'VALUE'
        'prompt/--seed' = 'VALUE'
        'prompt/shared' = ''
        'prompt/1' = ''
        'list/flags' = '--help'
        'list/shared' = ''
        'list/1' = ''
        'completions/flags' = '--help'
        'completions/shared' = ''
        'completions/1' = 'bash zsh fish powershell'
        '*/shared' = '-f --field --want --with -p --precision --full --rad --engine --format --json --as --type --default -o --output --plot --x --scatter --hist --bin-width -q --quiet --strict -i --input --rows --fill --only --replace --where --until --sort --summary --by --on-error --delimiter --decimal --no-header --commented-rows --no-endpoint'
        '*/modifiers' = 'prev diff ms us ns'
        '*/statistics' = 'count sum mean min max median stddev first last distinct p90 p95 p99'
        '*/-f' = 'FIELDS'
        '*/--field' = 'FIELDS'
        '*/--want' = 'FIELD=VALUE'
        '*/--with' = 'FILE'
        '*/-p' = 'VALUE'
        '*/--precision' = 'VALUE'
        '*/--engine' = 'unity godot unreal blender'
        '*/--format' = 'table plain json jsonl csv tsv c csharp gdscript hlsl glsl make env'
        '*/--as' = 'VALUE'
        '*/--type' = 'float double int8 uint8 int16 uint16 int32 uint32'
        '*/--default' = 'VALUE'
        '*/-o' = 'FILE'
        '*/--output' = 'FILE'
        '*/--x' = 'VALUE'
        '*/--bin-width' = 'VALUE'
        '*/-i' = 'FILE'
        '*/--input' = 'FILE'
        '*/--rows' = 'VALUE'
        '*/--fill' = 'VALUE'
        '*/--where' = 'VALUE'
        '*/--until' = 'VALUE'
        '*/--sort' = 'VALUE'
        '*/--summary' = 'STATS'
        '*/--by' = 'COLUMN'
        '*/--on-error' = 'stop keep skip'
        '*/--delimiter' = 'VALUE'
        '*/--decimal' = '. ,'
    }
    $commands = @(
        'angle-diff:The shortest turn from one angle to another.'
        'angle:The direction from one point to another.'
        'lerp-angle:Blend two angles the short way round.'
        'turn-toward:Turn toward an angle by at most a step.'
        'lob:The launch velocity that hits a target under gravity.'
        'jump:The gravity and take-off velocity of a jump.'
        'calc:Calculate an expression, which can call any command.'
        'fov:Convert a field of view between vertical, horizontal and diagonal.'
        'screen-size:The full height of a camera''s view at a distance.'
        'scale-by-distance:The scale that keeps an object the same size on screen.'
        'random:A random number in a range.'
        'random-in-zone:A random point in a rectangle or a box.'
        'random-in-circle:A random point in a disc.'
        'rgb:Convert a colour between hex, channels and index.'
        'mix:Blend two colours.'
        'contrast:The contrast ratio of two colours, from 1 to 21.'
        'curve:The value at X of a curve through some points.'
        'bezier:A point on a quadratic or a cubic Bezier curve.'
        'catmull-rom:A point on a uniform Catmull-Rom spline.'
        'spring-step:Step a damped spring toward a target.'
        'dice:The average total of some dice, and its spread.'
        'dice-odds:The chance that dice total at least a target.'
        'draw-odds:The chance of drawing a card from a shuffled deck.'
        'time:Convert a duration between seconds, a clock and frames.'
        'convert-point:Move a point from one engine''s space to another''s.'
        'convert-rotation:Move a rotation from one engine''s space to another''s.'
        'fit:Fit the formula that comes nearest to some points.'
        'drag:The drag force of a fluid on an object.'
        'wind:A wind force that gusts and wanders in direction.'
        'fall:The distance fallen from rest.'
        'acceleration:The acceleration that a force gives a mass.'
        'spring:The acceleration of a mass on a spring.'
        'force-to-velocity:The force needed to reach a velocity in one physics step.'
        'nearest-on-segment:The nearest point on a segment.'
        'nearest-on-line:The nearest point on an infinite line.'
        'contains:Whether a point is in a circle, sphere, ellipse or ellipsoid.'
        'point-on-circle:The point on a circle or an ellipse at an angle.'
        'circle:The area and circumference of a circle.'
        'snap:Move a point onto a grid.'
        'to-grid:The grid cell that a point lies in.'
        'to-screen:The position of a cell''s corner, or of a hex''s centre.'
        'intercept:Where to aim to hit a moving target.'
        'intercept-time:How long it takes to hit a moving target.'
        'lerp:Blend two values in a straight line.'
        'smoothstep:A weight that eases from 0 to 1 between two edges.'
        'damp:Smooth a value toward a target, independent of frame rate.'
        'ease:A point on an easing curve.'
        'move:Take one step at an angle.'
        'thrust:One frame of a ship that thrusts and drifts.'
        'orbit:Take one step round a circle.'
        'move-toward:Step straight toward a point at a speed.'
        'motion:Speed, velocity and heading from two samples of a log.'
        'fusion-speed:Convert a Clickteam Fusion movement speed to pixels.'
        'fusion-direction:Convert a Clickteam Fusion direction to an angle.'
        'odds:The chance of at least one success in some tries.'
        'solve:The real roots of a polynomial, up to degree 4.'
        'remap:Map a value from one range onto another.'
        'ratio:How far a value is through a range, from 0 to 1.'
        'percent:How far a value is through a range, as a percentage.'
        'inverse-lerp:The weight at which lerp gives a value.'
        'clamp:Keep a value within a range.'
        'wrap:Wrap a value round into a range.'
        'pingpong:Go back and forth between 0 and a length.'
        'ray-plane:Where a ray hits a plane, or a line in 2D.'
        'ray-sphere:Where a ray hits a sphere, or a circle in 2D.'
        'ray-box:Where a ray hits an axis-aligned box.'
        'closest-approach:When two moving things come nearest, and how near.'
        'quat:A rotation as a quaternion, Euler angles, and an axis and angle.'
        'quat-diff:The rotation that takes one rotation to another.'
        'quat-sum:One rotation followed by another.'
        'look-rotation:The rotation that looks along a direction.'
        'rotation-between:The shortest rotation from one direction to another.'
        'direction:Where an axis points after a rotation.'
        'slerp:Blend two rotations along the shortest arc.'
        'rotate-toward:Turn toward a rotation at a speed.'
        'axis-angle:The rotation about an axis by an angle.'
        'quat-inverse:The rotation that undoes another.'
        'approx:Whether two values are nearly equal.'
        'min:The lowest of several values.'
        'max:The highest of several values.'
        'trunc:Drop the fraction of a number, rounding toward zero.'
        'parity:Whether a whole number is even or odd.'
        'nan-to-zero:Replace NaN with 0.'
        'text-left:The first characters of a text.'
        'text-right:The last characters of a text.'
        'torque:The torque of a force about a pivot.'
        'inertia:A body''s inertia tensor in world space.'
        'torque-to-angular-velocity:The torque needed to reach an angular velocity in one physics step.'
        'torque-to-direction:The torque that turns a body to face a direction in one physics step.'
        'torque-to-direction-2d:The torque that turns a 2D body to face a direction in one physics step.'
        'torque-to-rotation:The torque that turns a body to face the way a rotation does, in one step.'
        'rotate:Turn a point about a pivot.'
        'to-world:Move a point from a body''s local space into world space.'
        'to-local:Move a point from world space into a body''s local space.'
        'distance:The distance between two points.'
        'length:The length of a vector.'
        'normalize:Scale a vector to length 1, keeping its direction.'
        'dot:The dot product.'
        'cross:The cross product.'
        'project:The part of a vector that lies along another.'
        'reflect:Bounce a vector off a surface.'
        'vector-angle:The angle between two vectors, from 0 to 180.'
        'signed-angle:The turn from one direction to another.'
        'verlet:Advance a particle by Verlet integration.'
        'bake:Run a worksheet, and print its results as constants.'
        'prompt:Open a prompt, or answer the lines of a pipe. gmcalc alone does the same.'
        'list:List the commands, or find one by any name.'
        'completions:Print the completion script for bash, zsh, fish or PowerShell.'
    )

    function Get-Answer($command, $question) {
        foreach ($key in "$command/$question", "*/$question") {
            if ($answers.ContainsKey($key)) { return -split $answers[$key] }
        }
    }

    function Get-Column($path) {
        if (-not $path -or -not (Test-Path -LiteralPath $path -PathType Leaf)) { return }
        $lines = @(Get-Content -LiteralPath $path -TotalCount 50 -Encoding UTF8) -notmatch '^sep=|^\s*$'
        if (-not $lines) { return }
        $header = @(($lines -match '[\t;|,]') + $lines)[0]
        $bare = $header -replace '"[^"]*"'
        $separator = "`t", ';', '|', ',' | Where-Object { $bare.Contains($_) } | Select-Object -First 1
        $row = $lines -match '^(?! *#)(.* )?[-+]?\.?\d' | Select-Object -First 1
        if (-not $separator -and (-split "$row").Count -gt 1) {
            # Between spaces, the header is the line above the first number, less its units.
            $above = [array]::IndexOf($lines, $row) - 1
            if ($above -lt 0) { return }
            $separator, $header = ' ', ($lines[$above] -replace ' [\[(][^\])]*[\])]')
        }
        foreach ($cell in [regex]::Matches(($header -replace '^# *'), "(`"[^`"]*`"|[^`"$separator])+")) {
            $name = ($cell.Value -replace '["\x00-\x1f]').Trim()
            $name, ($name -creplace '[_. ][xX]$|X$') -ne ''
        }
    }

    # The text that a word stands for, without running any of it.
    function Get-Text($element) {
        if ($element -is [Management.Automation.Language.StringConstantExpressionAst]) { return $element.Value }
        $element.Extent.Text -replace '^[''"]|[''"]$'
    }

    # Offers words in place of what is typed after the last match of a pattern.
    function Get-Offer($typed, $after, $words) {
        $before = [regex]::Match($typed, "^.*($after)").Value
        foreach ($word in $words | Select-Object -Unique) {
            $text = $before + $word
            if (-not $text.StartsWith($typed, [StringComparison]::OrdinalIgnoreCase)) { continue }
            if ($text -notmatch '^(--?)?[a-z][a-z0-9_.,:=-]*$') {
                $text = "'" + [Management.Automation.Language.CodeGeneration]::EscapeSingleQuotedStringContent($text) + "'"
            }
            [Management.Automation.CompletionResult]::new($text, $word, 'ParameterValue', $word)
        }
    }

    function Get-Completion($line, $cursor) {
        $words = @($line.CommandElements | ForEach-Object { Get-Text $_ })
        $last = @($line.CommandElements | Where-Object { $_.Extent.EndOffset -lt $cursor }).Count
        $typed = ''
        if ($last -lt $words.Count -and $line.CommandElements[$last].Extent.StartOffset -lt $cursor) {
            $typed = $words[$last]
        }
        if ($last -eq 1) {
            if ($typed -like '-*') { return Get-Offer $typed '^' ('--help', '--version') }
            foreach ($entry in $commands) {
                $name, $summary = $entry -split ':', 2
                if ($name.StartsWith($typed)) {
                    [Management.Automation.CompletionResult]::new($name, $name, 'ParameterValue', $summary)
                }
            }
            return
        }

        $command, $operand, $wanted, $path = $words[1], 1, $null, $null
        for ($i = 2; $i -lt $words.Count; $i++) {
            $word = $words[$i]
            if ($words[$i - 1] -in '-i', '--input') { $path = $word }
            elseif ($word -like '--input=*') { $path = $word -replace '^--input=' }
            if ($i -ge $last) { continue }
            if ($wanted) { $wanted = $null }
            elseif ($word -match '^-(?!pi)[a-z-]') { $wanted = Get-Answer $command $word }
            else { $operand++ }
        }
        if (-not $wanted) {
            $wanted = if ($typed -like '--*=*') { Get-Answer $command ($typed -replace '=.*') }
            elseif ($typed -like '-*') { Get-Answer $command flags; Get-Answer $command shared }
            else { Get-Answer $command $operand }
        }

        # Given nothing, PowerShell offers files; given an empty string, it offers nothing.
        if ("$wanted" -ceq 'FILE') { return }
        $flag = '^--[a-z-]+='
        $offers = if ($typed -like '*@*') {
            Get-Offer $typed '@' (Get-Column $path)
            if ($typed -match '@[^@]*:[^@]*$') { Get-Offer $typed ':' (Get-Answer $command modifiers) }
        } else {
            switch -CaseSensitive ("$wanted") {
                'COLUMN' { Get-Offer $typed "$flag|," (Get-Column $path) }
                'FIELDS' { Get-Offer $typed "$flag|," (@(Get-Answer $command fields) + 'all') }
                'FIELD=VALUE' { Get-Offer $typed $flag (Get-Answer $command fields | ForEach-Object { "$_=" }) }
                'STATS' { Get-Offer $typed "$flag|[,:]" (Get-Answer $command statistics) }
                'VALUE' { }
                default { Get-Offer $typed $flag $wanted }
            }
        }
        if ($offers) { $offers } else { '' }
    }

    Register-ArgumentCompleter -Native -CommandName gmcalc, gmcalc.exe -ScriptBlock {
        param($word, $line, $cursor)
        Get-Completion $line $cursor
    }

    # PowerShell completes a bare @pos as a variable, and a,b as two words, and 5.1 asks no completer
    # about a lone - or --. So such a word of gmcalc's is shown to it in quotes.
    $usualExpansion = $function:TabExpansion2
    $bareWord = '(?:^|[\s;|({\\/])gmcalc(?:\.exe)?(?=\s)(?:[^''"|;\n]|''[^'']*''|"[^"]*")*\s' +
        '(--?|[^\s''"|;]*[@,][^\s''"|;]*)$'

    function global:TabExpansion2 {
        [CmdletBinding(DefaultParameterSetName = 'Text')]
        param(
            [Parameter(ParameterSetName = 'Text', Mandatory, Position = 0)] [AllowEmptyString()] [string] $inputScript,
            [Parameter(ParameterSetName = 'Text', Position = 1)] [int] $cursorColumn = $inputScript.Length,
            [Parameter(ParameterSetName = 'Tree', Mandatory, Position = 0)] [Management.Automation.Language.Ast] $ast,
            [Parameter(ParameterSetName = 'Tree', Mandatory, Position = 1)] [Management.Automation.Language.Token[]] $tokens,
            [Parameter(ParameterSetName = 'Tree', Mandatory, Position = 2)] [Management.Automation.Language.IScriptPosition] $positionOfCursor,
            [Parameter(ParameterSetName = 'Text', Position = 2)] [Parameter(ParameterSetName = 'Tree', Position = 3)] [hashtable] $options
        )
        $word = [regex]::Match($inputScript.Substring(0, $cursorColumn), $bareWord).Groups[1]
        if (-not $word.Success) { return & $usualExpansion @PSBoundParameters }
        $quoted = $inputScript.Insert($cursorColumn, "'").Insert($word.Index, "'")
        $completion = & $usualExpansion $quoted ($cursorColumn + 1) $options
        $completion.ReplacementIndex, $completion.ReplacementLength = $word.Index, $word.Length
        $completion
    }

    Export-ModuleMember
}
