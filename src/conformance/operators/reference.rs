//! What each operator gives for one element, in doubles and wide integers.

use super::signature::{Signature, Work};
use crate::catalog::math::{Part, ROWS};
use crate::elementwise::{Binary, Element, Operator};
use crate::math::doubles as math;
use crate::reference::{self, Format, Magnitude, Rounding};

/// The right bits.
pub fn result(signature: &Signature, inputs: [u64; 2]) -> u64 {
    let Signature { work, elements } = *signature;
    let [a, b] = [0, 1].map(|side| number(inputs[side], elements[side]));
    let value = match work {
        Work::Cast(mode) | Work::CastSat(mode) => {
            let [from, to] =
                [elements[0], elements[2]].map(|element| element.format().expect("a float type"));
            let convert =
                if matches!(work, Work::Cast(_)) { reference::convert } else { reference::convert_sat };
            return convert(inputs[0], from, to, mode);
        }
        Work::Unary(function) => {
            let own = elements[0].format().expect("a float type");
            let format = if own == Format::F16 { own } else { Format::F32 };
            let name = function.to_string();
            let row = ROWS.iter().find(|row| row.name == name && row.format() == format);
            let converted = |bits, from, to| {
                if from == to { bits } else { reference::convert(bits, from, to, Rounding::Rte) }
            };
            let result = row
                .expect("a row of the catalog")
                .apply(Part::Value, [converted(inputs[0], own, format), 0, 0]);
            return converted(result, format, own);
        }
        Work::Binary(Binary { operator, scales: Some(scales), .. }) => scaled(operator, a, b, scales),
        Work::Binary(Binary { operator, .. }) if operator.compares() => truth(operator, a, b).into(),
        Work::Binary(Binary { operator, .. }) if elements[0].format().is_none() => {
            number(integers(operator, a as i128, b as i128) as u64, elements[2])
        }
        Work::Binary(Binary { operator: Operator::Pow, .. }) if elements == [Element::F16; 3] => {
            math::pow(a, b)
        }
        Work::Binary(Binary { operator: Operator::Atan2, .. }) if elements == [Element::F16; 3] => {
            math::atan2(a, b)
        }
        Work::Binary(Binary { operator, .. }) if elements == [Element::F16; 3] => floats(operator, a, b),
        Work::Binary(Binary { operator, .. }) => round(floats(operator, a, b)),
    };
    let value =
        if matches!(work, Work::Binary(Binary { relu: true, .. })) && value <= 0.0 { 0.0 } else { value };
    match elements[2].format() {
        Some(format) if value.is_nan() => format.quiet_nan(),
        Some(format) => reference::convert(value.to_bits(), Format::F64, format, Rounding::Rte),
        None => (value as i64).rem_euclid(1 << (8 * elements[2].bytes())) as u64,
    }
}

/// The value of the low bits of `bits`. A double holds all of them.
fn number(bits: u64, element: Element) -> f64 {
    match element.format() {
        Some(format) => f64::from_bits(reference::convert(bits, format, Format::F64, Rounding::Rte)),
        None if element == Element::I8 => (bits as i8).into(),
        None => (bits as i32).into(),
    }
}

fn truth(operator: Operator, a: f64, b: f64) -> bool {
    use std::cmp::Ordering::{Equal, Greater, Less};
    let order = a.partial_cmp(&b);
    match operator {
        Operator::Equal => order == Some(Equal),
        Operator::NotEqual => order != Some(Equal),
        Operator::Less => order == Some(Less),
        Operator::Greater => order == Some(Greater),
        Operator::LessEqual => matches!(order, Some(Less | Equal)),
        _ => matches!(order, Some(Greater | Equal)),
    }
}

/// Right modulo 2^32.
fn integers(operator: Operator, a: i128, b: i128) -> i128 {
    let floor = || (a * b.signum()).div_euclid(b.abs());
    match operator {
        Operator::Add => a + b,
        Operator::Sub => a - b,
        Operator::Mul => a * b,
        Operator::Div | Operator::FloorDiv | Operator::FloorMod if b == 0 => 0,
        Operator::Div => a / b,
        Operator::FloorDiv => floor(),
        Operator::FloorMod => a - b * floor(),
        Operator::Min => a.min(b),
        Operator::Max => a.max(b),
        Operator::Pow if b < 0 => 1i128.checked_div(a).unwrap_or(0).pow(2 + (b & 1) as u32),
        Operator::Pow if b == 0 => 1,
        Operator::Pow => integers(operator, a, b / 2).pow(2) * if b % 2 == 1 { a } else { 1 } % (1 << 32),
        Operator::SquaredDifference => (a - b).pow(2),
        Operator::Prelu => a.max(0) + a.min(0) * b,
        _ => unreachable!("{operator} is not arithmetic on integers"),
    }
}

/// To float. A double is so much wider that rounding a basic operation twice does no harm.
fn round(value: f64) -> f64 {
    (value as f32).into()
}

/// Not rounded at the end, unless the operator is defined by steps.
fn floats(operator: Operator, a: f64, b: f64) -> f64 {
    match operator {
        Operator::Add => a + b,
        Operator::Sub => a - b,
        Operator::Mul => a * b,
        Operator::Div => a / b,
        Operator::Min => math::fmin(a, b),
        Operator::Max => math::fmax(a, b),
        Operator::Pow => crate::math::pow(a as f32, b as f32).into(),
        Operator::Atan2 => crate::math::atan2(a as f32, b as f32).into(),
        Operator::SquaredDifference => round(round(a - b).powi(2)),
        Operator::FloorMod => round(if a % b * b < 0.0 { a % b + b } else { a % b }).copysign(b),
        Operator::FloorDiv => floor_div(a, b),
        Operator::MulSilu => mul_silu(a, b),
        Operator::Prelu if a < 0.0 => a * b,
        Operator::Prelu => a,
        _ => unreachable!("{operator} is not arithmetic on floats"),
    }
}

fn mul_silu(a: f64, b: f64) -> f64 {
    let held = b.max(-210.0);
    let root = crate::math::exp(held as f32 / 4.0).into();
    let factors = match b {
        f64::MIN..-80.0 => vec![root, held, root, root, root],
        _ if b.abs() < 2f64.powi(-100) => vec![b, 0.5],
        _ => vec![crate::math::silu(b as f32).into()],
    };
    factors.into_iter().fold(a, |product, factor| round(product * factor))
}

#[test]
fn the_steps_of_mul_silu_stay_within_twelve_ulps() {
    let mut random = fastrand::Rng::with_seed(3);
    for _ in 0..1 << 18 {
        let a = f64::from(f32::from_bits(random.u32(..0x7F80_0000)));
        let b = if random.bool() {
            random.f32() * 300.0 - 250.0
        } else {
            f32::from_bits(random.u32(..0x4300_0000))
        };
        let [steps, once] =
            [mul_silu(a, b.into()), a * math::silu(b.into())].map(|value| (value as f32).to_bits());
        assert!(steps.abs_diff(once) <= 12, "{a:e} and {b:e}");
    }
}

/// Writes the two floats as whole numbers of one unit, and divides those.
fn floor_div(a: f64, b: f64) -> f64 {
    // Shifted this far, a significand still fits. A quotient beyond it only gains digits that are too low to
    // break a tie, and one below its inverse is far under 1 either way.
    const MOST_SHIFT: i32 = 100;
    let parts = |value: f64| match Format::F32.decode((value as f32).to_bits().into()) {
        Magnitude::Finite { significand, exponent } => Some((i128::from(significand), exponent)),
        _ => None,
    };
    let negative = a.is_sign_negative() != b.is_sign_negative();
    match (parts(a), parts(b)) {
        _ if a == 0.0 || b == 0.0 => a / b,
        (Some((dividend, high)), Some((divisor, low))) => {
            let [up, down] = [high - low, low - high].map(|shift| shift.clamp(0, MOST_SHIFT));
            let whole = (if negative { -dividend } else { dividend } << up).div_euclid(divisor << down);
            round(f64::from(whole as f32) * 2f64.powi((high - low - up).max(0)))
        }
        (Some(_), None) if b.is_infinite() => {
            if negative {
                -1.0
            } else {
                0.0
            }
        }
        _ => f64::NAN,
    }
}

fn scaled(operator: Operator, a: f64, b: f64, scales: [f32; 3]) -> f64 {
    let [left, right, output] = scales.map(f64::from);
    let [first, second] = [left, right].map(|scale| round(scale / output));
    let value = match operator {
        Operator::Mul => round(round(a * left) * b) * second,
        _ => floats(operator, round(a * first), round(b * second)),
    };
    (round(value).round() as i8).into()
}
