//! Each operator, written for one element in a form that the compiler vectorises.

use crate::elementwise::operator::Arithmetic;
use crate::elementwise::{Binary, Element, Error, Operator};
use crate::host::flushing::without_flushing;
use crate::host::vector::{Isa, Path, Task};
use crate::{SliceError, f16, math};
use bytemuck::{cast_slice, cast_slice_mut};

/// What a call does to each element.
#[derive(Clone, Copy)]
pub struct Step {
    operation: Binary,
    pub arithmetic: Arithmetic,
    factors: [f32; 2],
    /// What the output's words will be narrowed to.
    element: Element,
}

impl Step {
    #[inline]
    pub fn new(operation: Binary, elements: [Element; 3]) -> Result<Self, Error> {
        let (arithmetic, factors) = (operation.arithmetic(elements)?, operation.factors()?);
        Ok(Self { operation, arithmetic, factors, element: elements[2] })
    }

    /// Not generic, so that the loops are compiled once for all callers.
    #[inline(never)]
    pub fn on_words(&self, left: &[u32], right: &[u32], output: &mut [u32]) {
        without_flushing(
            #[inline(always)]
            || Path::best().run(Loop { step: self, left, right, output }),
        );
    }
}

/// One chunk of a call, in words: floats, or integers if its step says so.
struct Loop<'a> {
    step: &'a Step,
    left: &'a [u32],
    right: &'a [u32],
    output: &'a mut [u32],
}

impl Loop<'_> {
    #[inline(always)]
    fn each(self, lane: impl Fn(u32, u32) -> u32) {
        for ((output, &a), &b) in self.output.iter_mut().zip(self.left).zip(self.right) {
            *output = lane(a, b);
        }
    }

    #[inline(always)]
    fn floats(self, lane: impl Fn(f32, f32) -> f32) {
        let relu = self.step.operation.relu;
        self.each(
            #[inline(always)]
            |a, b| finished(lane(f32::from_bits(a), f32::from_bits(b)), relu),
        );
    }

    /// `lane` gets both operands, and what the function of `slices` gave for them.
    #[inline(always)]
    fn after(
        self,
        slices: impl Fn(&[f32], &[f32], &mut [f32]) -> Result<(), SliceError>,
        lane: impl Fn(f32, f32, f32) -> f32,
    ) {
        let [left, right] = [self.left, self.right].map(|words| cast_slice(&words[..self.output.len()]));
        slices(left, right, cast_slice_mut(self.output)).expect("one length");
        for ((output, &a), &b) in self.output.iter_mut().zip(left).zip(right) {
            *output = finished(lane(a, b, f32::from_bits(*output)), self.step.operation.relu);
        }
    }

    #[inline(always)]
    fn integers(self, lane: impl Fn(i32, i32) -> i32) {
        // The ReLU looks at the sign that is left after wrapping to the output's type.
        let sign = u32::from(self.step.operation.relu) << (8 * self.step.element.bytes() - 1);
        self.each(
            #[inline(always)]
            |a, b| {
                let result = lane(a as i32, b as i32) as u32;
                if result & sign == 0 { result } else { 0 }
            },
        );
    }

    #[inline(always)]
    fn truths(self, floats: impl Fn(f32, f32) -> bool, integers: impl Fn(i32, i32) -> bool) {
        let one = if self.step.element.format().is_some() { 1f32.to_bits() } else { 1 };
        if self.step.arithmetic == Arithmetic::Integers {
            self.each(|a, b| if integers(a as i32, b as i32) { one } else { 0 });
        } else {
            self.each(|a, b| if floats(f32::from_bits(a), f32::from_bits(b)) { one } else { 0 });
        }
    }

    #[inline(always)]
    fn scaled(self, lane: impl Fn(f32, f32, f32) -> f32) {
        let ([left, right], least) = (self.step.factors, if self.step.operation.relu { 0.0 } else { -128.0 });
        self.each(
            #[inline(always)]
            |a, b| {
                let result = lane(f32::from_bits(a) * left, f32::from_bits(b), right);
                let limited = if result.is_nan() { 0.0 } else { result.max(least).min(127.0) };
                // SAFETY: the sum is finite and small.
                unsafe { (limited + 0.5f32.next_down().copysign(limited)).to_int_unchecked::<i32>() as u32 }
            },
        );
    }
}

impl Task for Loop<'_> {
    #[inline(always)]
    fn run<I: Isa>(self, _: I) {
        use Arithmetic::{Integers, Scaled};
        use Operator::*;
        macro_rules! lanes {
            ($kind:ident, |$($argument:ident),*| $body:expr) => {
                self.$kind(#[inline(always)] |$($argument),*| $body)
            };
        }
        macro_rules! truths {
            ($relation:tt) => {
                self.truths(|a, b| a $relation b, |a, b| a $relation b)
            };
        }
        match (self.step.operation.operator, self.step.arithmetic) {
            (Add, Scaled) => lanes!(scaled, |a, b, factor| a + b * factor),
            (Sub, Scaled) => lanes!(scaled, |a, b, factor| a - b * factor),
            (Mul, Scaled) => lanes!(scaled, |a, b, factor| a * b * factor),
            (Min, Scaled) => lanes!(scaled, |a, b, factor| a.min(b * factor)),
            (Max, Scaled) => lanes!(scaled, |a, b, factor| a.max(b * factor)),

            (Add, Integers) => lanes!(integers, |a, b| a.wrapping_add(b)),
            (Sub, Integers) => lanes!(integers, |a, b| a.wrapping_sub(b)),
            (Mul, Integers) => lanes!(integers, |a, b| a.wrapping_mul(b)),
            (Div, Integers) => lanes!(integers, |a, b| quotient(a, b)),
            (Min, Integers) => lanes!(integers, |a, b| a.min(b)),
            (Max, Integers) => lanes!(integers, |a, b| a.max(b)),
            (Pow, Integers) => lanes!(integers, |a, b| integer_power(a, b)),
            (SquaredDifference, Integers) => {
                lanes!(integers, |a, b| a.wrapping_sub(b).wrapping_mul(a.wrapping_sub(b)))
            }
            (FloorDiv, Integers) => lanes!(integers, |a, b| integer_floor(a, b).0),
            (FloorMod, Integers) => lanes!(integers, |a, b| integer_floor(a, b).1),
            (Prelu, Integers) => lanes!(integers, |a, b| if a < 0 { a.wrapping_mul(b) } else { a }),

            (Add, _) => lanes!(floats, |a, b| a + b),
            (Sub, _) => lanes!(floats, |a, b| a - b),
            (Mul, _) => lanes!(floats, |a, b| a * b),
            (Div, _) => lanes!(floats, |a, b| a / b),
            (Min, _) => {
                lanes!(floats, |a, b| if b.is_nan() | (!a.is_nan() & (rank(a) < rank(b))) { a } else { b })
            }
            (Max, _) => {
                lanes!(floats, |a, b| if b.is_nan() | (!a.is_nan() & (rank(a) > rank(b))) { a } else { b })
            }
            (Pow, _) => self.after(math::slice::pow, |_, _, power| power),
            (Atan2, _) => self.after(math::slice::atan2, |_, _, angle| angle),
            (SquaredDifference, _) => lanes!(floats, |a, b| (a - b) * (a - b)),
            (FloorDiv, _) => lanes!(floats, |a, b| floor_div(a.into(), b.into()) as f32),
            (FloorMod, _) => lanes!(floats, |a, b| floor_mod(a, b)),
            (MulSilu, _) => self.after(|_, b, output| math::slice::silu(b, output), mul_silu),
            (Prelu, _) => lanes!(floats, |a, b| if a < 0.0 { a * b } else { a }),

            (Equal, _) => truths!(==),
            (NotEqual, _) => truths!(!=),
            (Less, _) => truths!(<),
            (LessEqual, _) => truths!(<=),
            (Greater, _) => truths!(>),
            (GreaterEqual, _) => truths!(>=),
        }
    }
}

#[inline(always)]
fn finished(result: f32, relu: bool) -> u32 {
    // No number is at or below a NaN.
    let cut = if relu { 0.0 } else { f32::NAN };
    match result {
        _ if result.is_nan() => 0x7FC0_0000,
        _ if result <= cut => 0,
        _ => result.to_bits(),
    }
}

pub fn on_halves(operation: Binary, left: &[f16], right: &[f16], output: &mut [f16]) {
    let function =
        if operation.operator == Operator::Pow { math::slice::pow::<f16> } else { math::slice::atan2 };
    function(left, right, output).expect("one length");
    if operation.relu {
        output.iter_mut().filter(|result| **result <= f16::ZERO).for_each(|result| *result = f16::ZERO);
    }
}

/// A key that orders floats as numbers, but with -0 below +0.
#[inline(always)]
fn rank(value: f32) -> i32 {
    let bits = value.to_bits() as i32;
    bits ^ (bits >> 31 & i32::MAX)
}

/// Through doubles, which divide any two `i32` closely enough and have vector instructions.
#[inline(always)]
fn quotient(a: i32, b: i32) -> i32 {
    let trivial = b == 0 || b == -1;
    // SAFETY: only those two divisors can take the quotient out of range.
    let whole = unsafe { (f64::from(a) / f64::from(if trivial { 1 } else { b })).to_int_unchecked::<i32>() };
    if trivial { whole.wrapping_mul(b) } else { whole }
}

/// The quotient, rounded down, and what is left.
#[inline(always)]
fn integer_floor(a: i32, b: i32) -> (i32, i32) {
    let whole = quotient(a, b);
    let rest = if b == 0 { 0 } else { a.wrapping_sub(whole.wrapping_mul(b)) };
    if rest != 0 && (rest ^ b) < 0 { (whole - 1, rest + b) } else { (whole, rest) }
}

/// A quotient of doubles never passes a whole number in rounding, but it can land on one from below.
#[inline(always)]
fn floor_div(a: f64, b: f64) -> f64 {
    if a.is_infinite() && b != 0.0 {
        return f64::NAN;
    }
    let whole = libm::floor(a / b);
    let rest = if whole == 0.0 { a } else { libm::fma(-whole, b, a) };
    if rest * b < 0.0 { whole - 1.0 } else { whole }
}

#[inline(always)]
fn floor_mod(a: f32, b: f32) -> f32 {
    let rest = libm::fmodf(a, b);
    if rest != 0.0 && (rest < 0.0) != (b < 0.0) { rest + b } else { rest.copysign(b) }
}

#[inline(always)]
fn integer_power(base: i32, power: i32) -> i32 {
    if power < 0 && base.unsigned_abs() != 1 { 0 } else { base.wrapping_pow(power.unsigned_abs()) }
}

/// `a * silu(b)`, in other steps where `silu(b)` could be subnormal and the product need not be.
#[inline(always)]
fn mul_silu(a: f32, b: f32, silu: f32) -> f32 {
    if b < -80.0 && b.is_finite() {
        let root = math::exp(b.max(-210.0) / 4.0);
        a * root * b.max(-210.0) * root * root * root
    } else if b.abs() < f32::from_bits(27 << 23) {
        a * b * 0.5
    } else {
        a * silu
    }
}
