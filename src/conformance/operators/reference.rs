//! What each operator gives for one element, in doubles and wide integers.

use super::signature::{Signature, Work};
use crate::elementwise::{Binary, Element, Operator};
use crate::math::halves::doubles as math;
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
            let row = crate::catalog::math::ROWS.iter().find(|row| row.name == function.to_string());
            let part = crate::catalog::math::Part::Value;
            return row.expect("a row of the catalog").apply(part, [inputs[0], 0, 0]);
        }
        Work::Binary(Binary { operator, scales: Some(scales), .. }) => scaled(operator, a, b, scales),
        Work::Binary(Binary { operator, .. }) if operator.compares() => truth(operator, a, b).into(),
        Work::Binary(Binary { operator, .. }) if elements[0].format().is_none() => {
            number(integers(operator, a as i128, b as i128) as u64, elements[2])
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
        Operator::Pow => math::pow(a, b),
        Operator::Atan2 => math::atan2(a, b),
        Operator::SquaredDifference => round(round(a - b).powi(2)),
        Operator::FloorMod => round(if a % b * b < 0.0 { a % b + b } else { a % b }).copysign(b),
        Operator::FloorDiv => floor_div(a, b),
        // Far enough down that every finite product is zero, but not an infinite one.
        Operator::MulSilu if b.is_finite() => a * math::silu(b.max(-500.0)),
        Operator::MulSilu => a * math::silu(b),
        Operator::Prelu if a < 0.0 => a * b,
        Operator::Prelu => a,
        _ => unreachable!("{operator} is not arithmetic on floats"),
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
