//! Proves the host's math functions against MPFR.

use super::{Host, Part, ROWS, Row};
use crate::catalog::Lane;
use crate::f16;
use crate::reference::math as wide;
use rayon::prelude::*;
use rug::Float;
use rug::float::{Round, Special};
use rug::ops::Pow;

/// Enough to hold any `x * y + z` exactly.
const PRECISION: u32 = 128;

fn number(value: f64) -> Float {
    Float::with_val(PRECISION, value)
}

/// Rounds to half with MPFR's own subnormal handling.
fn to_half(value: Float) -> u64 {
    if value.is_nan() {
        return 0x7E00;
    }
    let (mut rounded, direction) = Float::with_val_round(11, &value, Round::Nearest);
    rounded.subnormalize_round(-13, direction, Round::Nearest);
    // That leaves alone whatever is below the smallest subnormal.
    let least = 2f64.powi(-24);
    let tiny = if *value.as_abs() > least / 2.0 { least } else { 0.0 };
    let exact = if *value.as_abs() < least { tiny.copysign(value.to_f64()) } else { rounded.to_f64() };
    f16::from_f32(exact as f32).to_bits().into()
}

/// Where OpenCL's special cases are not MPFR's, they are spelled out here.
fn value(name: &str, x: Float, y: Float, z: Float, n: i32) -> Float {
    let nan = || Float::with_val(PRECISION, Special::Nan);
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
        "fract" => (x.clone() - x.floor()).min(&number(2047.0 / 2048.0)),
        "modf" => x.fract(),
        "frexp" => x.clone() >> x.get_exp().unwrap_or(0),
        "ldexp" => x << n.clamp(-1000, 1000),
        "logb" => x.abs().log2().floor(),
        "fabs" => x.abs(),
        "copysign" => x.copysign(&y),
        "minmag" | "maxmag" if order.is_some() => {
            if order.is_some_and(|order| order.is_lt()) == (name == "minmag") { x } else { y }
        }
        "fmin" | "minmag" => x.min(&y),
        "fmax" | "maxmag" => x.max(&y),
        "nextafter" if x.is_nan() || y.is_nan() => nan(),
        "nextafter" if x == y => y,
        "nextafter" if x.is_infinite() => number(65504.0).copysign(&x),
        "nextafter" => {
            let mut next = Float::with_val(11, &x);
            next.next_toward(&y);
            let step = Float::with_val(PRECISION, &next - &x);
            let next = x.clone() + step.clone().abs().max(&number(2f64.powi(-24))).copysign(&step);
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
        "silu" | "gelu" if x == f64::NEG_INFINITY => number(-0.0),
        "silu" => x.clone() * sigmoid(x),
        "gelu" => x.clone() / 2u8 * (-x / number(2.0).sqrt()).erfc(),
        _ => panic!("{name} has no oracle"),
    }
}

fn output(name: &str, x: Float, y: Float) -> u64 {
    let int = |value: i32| u64::from(value.cast_unsigned());
    match name {
        "fract" => to_half(x.floor()),
        "modf" => to_half(x.trunc()),
        "sincos" => to_half(x.cos()),
        "frexp" => int(x.get_exp().unwrap_or(0)),
        "lgamma_r" if x.is_nan() || (x <= 0 && (x.is_integer() || x.is_infinite())) => 0,
        "lgamma_r" => int(x.ln_abs_gamma().1 as i32),
        "remquo" => int(((x / y).round_even() % 128u8).to_f64() as i32),
        _ => panic!("{name} has no oracle"),
    }
}

fn holds(name: &str, x: Float, y: Float, bits: u64) -> bool {
    match name {
        "isnan" => x.is_nan(),
        "isinf" => x.is_infinite(),
        "isfinite" => x.is_finite(),
        "isnormal" => x.get_exp().is_some_and(|exponent| exponent > -14),
        "signbit" => bits >= 0x8000,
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

fn check(row: &Row, input: [u64; 3]) {
    let [x, y, z] = input.map(|bits| f16::from_bits(bits as u16)).map(|half| {
        let mut value = number(half.to_f64());
        if value.is_sign_negative() != half.is_sign_negative() {
            value = -value;
        }
        value
    });
    let agrees = |part, expected: u64| {
        assert_eq!(row.apply(part, input), expected, "{} {part:?} of {input:x?}", row.name)
    };
    if matches!(row.host, Host::Class(_) | Host::Relation(_)) {
        return agrees(Part::Flag, holds(row.name, x, y, input[0]).into());
    }
    if row.output().is_some() {
        agrees(Part::Output, output(row.name, x.clone(), y.clone()));
    }
    match row.name {
        "fabs" if x.is_nan() => agrees(Part::Value, input[0] & 0x7FFF),
        "copysign" if x.is_nan() => agrees(Part::Value, input[0] & 0x7FFF | input[1] & 0x8000),
        name => agrees(Part::Value, to_half(value(name, x, y, z, input[1] as i32))),
    }
}

fn second_argument(row: &Row, bits: u16) -> u64 {
    if row.arguments()[1] == Lane::Int { (bits as i16 as u32).into() } else { bits.into() }
}

#[test]
fn every_input_of_each_function_of_one_half() {
    for row in ROWS.iter().filter(|row| row.arguments().len() == 1) {
        (0..1 << 16).into_par_iter().for_each(|bits| check(row, [bits, 0, 0]));
    }
}

#[test]
fn special_and_random_inputs_of_the_others() {
    let special = [
        0, 1, 2, 3, 0x3FF, 0x400, 0x3800, 0x3C00, 0x3C01, 0x4000, 0x4200, 0x4E40, 0x7BFF, 0x7C00, 0x7C01,
        0x7FFF,
    ];
    let special: Vec<u16> = special.into_iter().flat_map(|bits| [bits, bits | 0x8000]).collect();
    ROWS.par_iter().filter(|row| row.arguments().len() > 1).for_each(|row| {
        let mut random = fastrand::Rng::with_seed(8);
        let thirds = if row.arguments().len() == 3 { &special[..] } else { &[0] };
        for (&x, &y) in special.iter().flat_map(|x| special.iter().map(move |y| (x, y))) {
            thirds.iter().for_each(|&z| check(row, [x.into(), second_argument(row, y), z.into()]));
        }
        for _ in 0..1 << 16 {
            // Few significant bits make exact ties.
            let [x, y, z] = [(); 3].map(|()| random.u16(..) & 0xFFFF << (random.u32(..11) * random.u32(..2)));
            let y = if row.arguments()[1] == Lane::Int { (y as i16 >> random.u32(..16)) as u16 } else { y };
            check(row, [x.into(), second_argument(row, y), z.into()]);
        }
    });
    assert_eq!(
        crate::math::fma(f16::from_bits(0x3AA0), f16::from_bits(0xD260), f16::from_bits(0x0012)).to_bits(),
        0xD147
    );
    assert_eq!(crate::math::rootn(f16::from_bits(0x0F3D), -15824).to_bits(), 0x3C01);
    assert_eq!(crate::math::tanh(f16::from_bits(0x5640)).to_bits(), 0x3C00);
}

/// Checks the pairs whose double is within 2^-26 of a midpoint, or on one. It searches every 251st
/// second argument, or all under `HALFCL_EXHAUSTIVE`. Every other pair is rounded right by any double
/// that is good to 26 bits.
#[test]
fn the_pairs_nearest_a_tie() {
    type Wide = fn(f64, f64) -> f64;
    let functions: [(&str, Wide); 8] = [
        ("div", wide::div),
        ("hypot", wide::hypot),
        ("pow", wide::pow),
        ("powr", wide::powr),
        ("atan2", wide::atan2),
        ("atan2pi", wide::atan2pi),
        ("pown", |x, n| wide::pown(x, n as i32)),
        ("rootn", |x, n| wide::rootn(x, n as i32)),
    ];
    let step = if std::env::var_os("HALFCL_EXHAUSTIVE").is_some() { 1 } else { 251 };
    let half = |value: f64| crate::convert::<f64, f16>(value, crate::Rounding::Rte).to_bits();
    for (name, function) in functions {
        let row = ROWS.iter().find(|row| row.name == name).unwrap();
        let seconds = Vec::from_iter(
            (0..=u16::MAX).step_by(step).chain([2, 3, 0xFFFE, 0x4000, 0x4200, 0x3E00, 0xC000]),
        );
        let near_ties = seconds.into_par_iter().map(|y| {
            let second = if row.arguments()[1] == Lane::Int {
                f64::from(y as i16)
            } else {
                f16::from_bits(y).to_f64()
            };
            let is_near = |&x: &u16| {
                let value = function(f16::from_bits(x).to_f64(), second);
                value.is_finite()
                    && half(value * (1.0 - 2f64.powi(-26))) != half(value * (1.0 + 2f64.powi(-26)))
            };
            (0..=u16::MAX).filter(is_near).map(|x| check(row, [x.into(), second_argument(row, y), 0])).count()
        });
        let count: usize = near_ties.sum();
        println!("{name}: {count} pairs near a tie");
        assert!(count > 0);
    }
}
