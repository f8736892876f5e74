//! What each math function gives, by MPFR, in any IEEE 754 binary format.

use crate::rounding::Grid;
use halfcl::internals::Part;
use halfcl::reference::Format;
use rug::Float;
use rug::float::Constant;
use rug::ops::Pow;

/// The right bits of `part` of the function `name`, for encodings of its arguments.
pub fn result(name: &str, format: Format, part: Part, input: [u64; 3]) -> u64 {
    let (grid, sign) = (Grid(format), format.sign_bit());
    let is_nan = input[0] & !sign > grid.infinity();
    match (part, name) {
        (Part::Flag | Part::Mask, _) => holds(name, grid, input).into(),
        (Part::Output, _) => output(name, grid, input),
        (Part::Value, "fabs") if is_nan => input[0] & !sign,
        (Part::Value, "copysign") if is_nan => input[0] & !sign | input[1] & sign,
        (Part::Value, _) => match name.split_once("_rt") {
            Some((name, mode)) => directed(name, mode, grid, input),
            None => grid.round(&value(name, grid, input)),
        },
    }
}

/// Takes a step from the nearest number, if that is on the wrong side. `mode` is the last letter of the mode's name.
fn directed(name: &str, mode: &str, grid: Grid, input: [u64; 3]) -> u64 {
    let (exact, sign) = (value(name, grid, input), grid.0.sign_bit());
    if exact.is_zero() && mode == "n" && matches!(name, "add" | "sub" | "fma") {
        // Rounding down is rounding the opposite up, where terms that cancel give +0.
        let [x, y, z] = input;
        return grid.round(&-value(
            name,
            grid,
            [x ^ sign, if name == "fma" { y } else { y ^ sign }, z ^ sign],
        ));
    }
    let nearest = grid.round(&exact);
    let outward = (mode == "p") == exact.is_sign_positive() && mode != "z";
    match grid.decode(nearest).cmp_abs(&exact).filter(|_| mode != "e") {
        Some(order) if order.is_lt() && outward => nearest + 1,
        Some(order) if order.is_gt() && !outward => nearest - 1,
        _ => nearest,
    }
}

/// The value before it is rounded. Where OpenCL's special cases are not MPFR's, they are spelled out here.
pub fn value(name: &str, grid: Grid, input: [u64; 3]) -> Float {
    let ([x, y, z], n) = (input.map(|bits| grid.decode(bits)), input[1] as i32);
    let number = |value| grid.number(value);
    let nan = || number(f64::NAN);
    // A shift by more than this takes every number out of range.
    let far = grid.precision() as i32;
    let sigmoid = |x: Float| ((-x).exp() + 1u8).recip();
    let order = x.cmp_abs(&y).filter(|order| order.is_ne());
    match name {
        "add" => x + y,
        "sub" => x - y,
        "mul" => x * y,
        "div" => x / y,
        "fma" | "mad" => x.mul_add(&y, &z),
        "sqrt" => x.sqrt(),
        "rsqrt" => x.sqrt().recip(),
        "cbrt" => x.cbrt(),
        "hypot" => x.hypot(&y),
        "fdim" => x.positive_diff(&y),
        "ceil" => x.ceil(),
        "floor" => x.floor(),
        "trunc" => x.trunc(),
        "rint" => x.round_even(),
        "round" => x.round(),
        "fract" if x.is_infinite() || x.is_zero() => number(0.0).copysign(&x),
        "fract" if x.is_nan() => x,
        "fract" => (x.clone() - x.floor()).min(&(1u8 - (number(1.0) >> grid.digits()))),
        "modf" => x.fract(),
        "frexp" => x.clone() >> x.get_exp().unwrap_or(0),
        "ldexp" => x << n.clamp(-far, far),
        "logb" => x.abs().log2().floor(),
        "fabs" => x.abs(),
        "copysign" => x.copysign(&y),
        "minmag" | "maxmag" if order.is_some() => {
            if order.is_some_and(|order| order.is_lt()) == (name == "minmag") { x } else { y }
        }
        "fmin" | "minmag" => x.min(&y),
        "fmax" | "maxmag" => x.max(&y),
        "min" if y < x => y,
        "max" if x < y => y,
        "min" | "max" => x,
        // MPFR's least and greatest order the zeros, where OpenCL keeps the first of two equals.
        "clamp" => {
            let limited = x.clone().max(&y).min(&z);
            let raised = if x == x.clone().max(&y) { x } else { y };
            if raised == limited { raised } else { limited }
        }
        "step" => number(if y < x { 0.0 } else { 1.0 }),
        "sign" if x.is_zero() => x,
        "sign" => number(x.cmp0().map_or(0, |order| order as i8).into()),
        "degrees" => step(x * step(180u8 / Float::with_val(grid.precision(), Constant::Pi))),
        "radians" => step(x * step(Float::with_val(grid.precision(), Constant::Pi) / 180u8)),
        "mix" => step(&x + step(step(y - &x) * z)),
        "smoothstep" if x.is_finite() && x == y && !z.is_nan() => number(if z > x { 1.0 } else { 0.0 }),
        "smoothstep" => {
            let t = step(step(z - &x) / step(y - &x)).clamp(&0, &1);
            step(step(t.clone().square()) * step(3u8 - step(2u8 * t)))
        }
        "nextafter" if x.is_nan() || y.is_nan() => nan(),
        "nextafter" if x == y => y,
        "nextafter" if x.is_infinite() => grid.decode(grid.0.largest()).copysign(&x),
        "nextafter" => {
            let mut next = Float::with_val(grid.digits(), &x);
            next.next_toward(&y);
            let step = Float::with_val(grid.precision(), &next - &x);
            let next = x.clone() + step.clone().abs().max(&grid.decode(1)).copysign(&step);
            if next.is_zero() { next.copysign(&x) } else { next }
        }
        "fmod" => x % y,
        "remainder" | "remquo" => x.remainder(&y),
        "exp" => x.exp(),
        "exp2" => x.exp2(),
        "exp10" => x.exp10(),
        "expm1" => x.exp_m1(),
        "log" => x.ln(),
        "log2" => x.log2(),
        "log10" => x.log10(),
        "log1p" => x.ln_1p(),
        "pow" => x.pow(y),
        "pown" => x.pow(n),
        "powr" if (y.clone() * x.clone().ln()).is_nan() => nan(),
        "powr" => x.abs().pow(y),
        "rootn" => x.root_i(n),
        "sin" | "sincos" => x.sin(),
        "cos" => x.cos(),
        "tan" => x.tan(),
        "sinpi" => x.sin_pi(),
        "cospi" => x.cos_pi(),
        "tanpi" => x.tan_pi(),
        "asin" => x.asin(),
        "acos" => x.acos(),
        "atan" => x.atan(),
        "atan2" => x.atan2(&y),
        "asinpi" => x.asin_pi(),
        "acospi" => x.acos_pi(),
        "atanpi" => x.atan_pi(),
        "atan2pi" => x.atan2_pi(&y),
        "sinh" => x.sinh(),
        "cosh" => x.cosh(),
        "tanh" => x.tanh(),
        "asinh" => x.asinh(),
        "acosh" => x.acosh(),
        "atanh" => x.atanh(),
        "erf" => x.erf(),
        "erfc" => x.erfc(),
        "tgamma" => x.gamma(),
        "lgamma" | "lgamma_r" => x.ln_abs_gamma().0,
        "sigmoid" => sigmoid(x),
        "silu" | "gelu" | "gelu_tanh" if x == f64::NEG_INFINITY => number(-0.0),
        "silu" => x.clone() * sigmoid(x),
        "gelu" => x.clone() / 2u8 * (-x / number(2.0).sqrt()).erfc(),
        "gelu_tanh" => {
            let scale = (2u8 / Float::with_val(grid.precision(), Constant::Pi)).sqrt();
            let cubic = x.clone().pow(3u8) * 44_715u32 / 1_000_000u32 + &x;
            x / 2u8 * ((scale * cubic).tanh() + 1u8)
        }
        _ => panic!("{name} has no oracle"),
    }
}

/// One of a stated sequence of steps, rounded to a float.
pub fn step(value: Float) -> Float {
    let floats = Grid(Format::F32);
    floats.decode(floats.round(&value))
}

/// What the function stores through its pointer.
fn output(name: &str, grid: Grid, input: [u64; 3]) -> u64 {
    let [x, y, _] = input.map(|bits| grid.decode(bits));
    let int = |value: i32| u64::from(value.cast_unsigned());
    match name {
        "fract" => grid.round(&x.floor()),
        "modf" => grid.round(&x.trunc()),
        "sincos" => grid.round(&x.cos()),
        "frexp" => int(x.get_exp().unwrap_or(0)),
        "lgamma_r" if x.is_nan() || (x <= 0 && (x.is_integer() || x.is_infinite())) => 0,
        "lgamma_r" => int(x.ln_abs_gamma().1 as i32),
        "remquo" => int(((x / y).round_even() % 128u8).to_f64() as i32),
        _ => panic!("{name} has no oracle"),
    }
}

fn holds(name: &str, grid: Grid, input: [u64; 3]) -> bool {
    let [x, y, _] = input.map(|bits| grid.decode(bits));
    match name {
        "isnan" => x.is_nan(),
        "isinf" => x.is_infinite(),
        "isfinite" => x.is_finite(),
        "isnormal" => x.is_finite() && x.abs() >= grid.decode(1 << grid.0.fraction_bits()),
        "signbit" => input[0] >= grid.0.sign_bit(),
        "isequal" => x == y,
        "isnotequal" => x != y,
        "isless" => x < y,
        "islessequal" => x <= y,
        "isgreater" => x > y,
        "isgreaterequal" => x >= y,
        "islessgreater" => x.partial_cmp(&y).is_some_and(|order| order.is_ne()),
        "isordered" => !x.is_nan() && !y.is_nan(),
        "isunordered" => x.is_nan() || y.is_nan(),
        _ => panic!("{name} has no oracle"),
    }
}

#[test]
fn the_oracle_agrees_with_the_processor_on_floats() {
    type Operation = fn([f32; 3]) -> f32;
    let operations: [(&str, Operation); 8] = [
        ("add", |[x, y, _]| x + y),
        ("mul", |[x, y, _]| x * y),
        ("div", |[x, y, _]| x / y),
        ("fma", |[x, y, z]| x.mul_add(y, z)),
        ("sqrt", |[x, ..]| x.sqrt()),
        ("fmod", |[x, y, _]| x % y),
        ("rint", |[x, ..]| x.round_ties_even()),
        ("nextafter", |[x, y, _]| match x.partial_cmp(&y) {
            Some(order) => [x.next_up(), y, x.next_down()][(order as i8 + 1) as usize],
            None => f32::NAN,
        }),
    ];
    let mut random = fastrand::Rng::with_seed(9);
    for _ in 0..1 << 13 {
        // Few significant bits make ties, zeros and infinities.
        let input = [(); 3].map(|()| random.u32(..) & u32::MAX << random.u32(..28));
        for (name, operation) in operations {
            let theirs = operation(input.map(f32::from_bits));
            let theirs = if theirs.is_nan() { 0x7FC0_0000 } else { theirs.to_bits() };
            let ours = result(name, Format::F32, Part::Value, input.map(u64::from));
            assert_eq!(ours, u64::from(theirs), "{name} of {input:x?}");
        }
    }
}
