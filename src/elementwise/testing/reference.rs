//! What each operator gives for one element, in doubles and wide integers.

use super::{Signature, Work};
use crate::elementwise::{Binary, Element, Operator};
use crate::reference::{self, Format, Rounding, math};
use std::cell::Cell;

/// The right bits, and whether a float on the way was subnormal.
pub fn result(signature: &Signature, inputs: [u64; 2]) -> (u64, bool) {
    let Signature { work, elements } = *signature;
    let steps = Steps::default();
    let [a, b] = [0, 1].map(|side| number(inputs[side], elements[side]));
    let value = match work {
        Work::Cast(mode) | Work::CastSat(mode) => {
            let [from, to] =
                [elements[0], elements[2]].map(|element| element.format().expect("a float type"));
            let convert =
                if matches!(work, Work::Cast(_)) { reference::convert } else { reference::convert_sat };
            return (convert(inputs[0], from, to, mode), false);
        }
        Work::Unary(function) => {
            let row = crate::catalog::math::ROWS.iter().find(|row| row.name == function.to_string());
            let part = crate::catalog::math::Part::Value;
            return (row.expect("a row of the catalog").apply(part, [inputs[0], 0, 0]), false);
        }
        Work::Binary(Binary { operator, scales: Some(scales), .. }) => steps.scaled(operator, a, b, scales),
        Work::Binary(Binary { operator, .. }) if operator.compares() => {
            truth(operator, steps.note(a), steps.note(b)).into()
        }
        Work::Binary(Binary { operator, .. }) if elements[0].format().is_none() => {
            number(integers(operator, a as i128, b as i128) as u64, elements[2])
        }
        Work::Binary(Binary { operator, .. }) if elements == [Element::F16; 3] => {
            steps.floats(operator, a, b)
        }
        Work::Binary(Binary { operator, .. }) => {
            steps.round(steps.floats(operator, steps.note(a), steps.note(b)))
        }
    };
    let value =
        if matches!(work, Work::Binary(Binary { relu: true, .. })) && value <= 0.0 { 0.0 } else { value };
    let bits = match elements[2].format() {
        Some(format) if value.is_nan() => format.quiet_nan(),
        Some(format) => reference::convert(value.to_bits(), Format::F64, format, Rounding::Rte),
        None => (value as i64).rem_euclid(1 << (8 * elements[2].bytes())) as u64,
    };
    (bits, steps.subnormal.get())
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

#[derive(Default)]
struct Steps {
    subnormal: Cell<bool>,
}

impl Steps {
    fn note(&self, value: f64) -> f64 {
        self.subnormal.set(
            self.subnormal.get() || (value != 0.0 && value.abs() < f64::from(f32::MIN_POSITIVE) * 1.001),
        );
        value
    }

    /// To float. A double is so much wider that rounding a basic operation twice does no harm.
    fn round(&self, value: f64) -> f64 {
        (self.note(value) as f32).into()
    }

    /// Not rounded at the end, unless the operator is defined by steps.
    fn floats(&self, operator: Operator, a: f64, b: f64) -> f64 {
        let rest = || self.round(a % b);
        let behind = || rest() * b < 0.0;
        match operator {
            Operator::Add => a + b,
            Operator::Sub => a - b,
            Operator::Mul => a * b,
            Operator::Div => a / b,
            Operator::Min => math::fmin(a, b),
            Operator::Max => math::fmax(a, b),
            Operator::Pow => math::pow(a, b),
            Operator::Atan2 => math::atan2(a, b),
            Operator::SquaredDifference => self.round(self.round(a - b).powi(2)),
            Operator::FloorMod => self.round(if behind() { rest() + b } else { rest() }).copysign(b),
            Operator::FloorDiv if b == 0.0 => a / b,
            Operator::FloorDiv => {
                let whole = self.round(self.round(a - rest()) / b).round_ties_even();
                self.round(whole - f64::from(behind())).copysign(a / b)
            }
            // Far enough down that every finite product is zero, but not an infinite one.
            Operator::MulSilu if b.is_finite() => a * math::silu(b.max(-500.0)),
            Operator::MulSilu => a * math::silu(b),
            Operator::Prelu if a < 0.0 => a * b,
            Operator::Prelu => a,
            _ => unreachable!("{operator} is not arithmetic on floats"),
        }
    }

    fn scaled(&self, operator: Operator, a: f64, b: f64, scales: [f32; 3]) -> f64 {
        let [left, right, output] = scales.map(f64::from);
        let [first, second] = [left, right].map(|scale| self.round(scale / output));
        let value = match operator {
            Operator::Mul => self.round(self.round(a * left) * b) * second,
            _ => self.floats(operator, self.round(a * first), self.round(b * second)),
        };
        (self.round(value).round() as i8).into()
    }
}
