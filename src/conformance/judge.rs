//! Compares a device's results with the reference's.

use super::inputs::{Vectors, value_of};
use super::plan::{Case, Flags};
use super::report::{Difference, Value};
use crate::catalog::{Lane, Operation};
use crate::reference::{Format, Magnitude};
use std::ops::Range;

/// What a case's launches have shown so far.
#[derive(Default)]
pub struct Tally {
    pub checked: u64,
    pub wrong: u64,
    pub first_wrong: Option<Difference>,
    pub stray_write: Option<String>,
}

impl Tally {
    /// Judges `actual`, the results for the inputs in `range`.
    pub fn add(&mut self, case: &Case, vectors: &Vectors, range: &Range<usize>, actual: &[u8]) {
        const BLOCK: usize = 256;
        let size = vectors.expected.size;
        self.checked += range.len() as u64;
        let blocks = vectors.expected.range(range).chunks(BLOCK * size).zip(actual.chunks(BLOCK * size));
        for (block, (_, actual)) in blocks.enumerate().filter(|(_, (expected, actual))| expected != actual) {
            for (index, actual) in (range.start + block * BLOCK..).zip(actual.chunks(size).map(value_of)) {
                let (argument, expected) = (vectors.arguments.get(index), vectors.expected.get(index));
                if actual != expected && !given_up(case, argument, expected, actual) {
                    self.wrong += 1;
                    let (argument_format, result_format) = formats(case);
                    self.first_wrong.get_or_insert_with(|| Difference {
                        input: Value::new(argument, vectors.arguments.size, argument_format),
                        expected: Value::new(expected, size, result_format),
                        actual: Value::new(actual, size, result_format),
                    });
                }
            }
        }
    }
}

/// The formats of the argument and the result, where they are floating-point numbers.
fn formats(case: &Case) -> (Option<Format>, Option<Format>) {
    match case.overload.operation {
        Operation::Copy => (Some(Format::F16), Some(Format::F16)),
        Operation::Convert { from, to, .. } => (Some(from), Some(to)),
        Operation::Ilogb(format) => (Some(format), None),
        Operation::Nan(format) => (None, Some(format)),
    }
}

/// Whether the build options themselves allow this difference.
fn given_up(case: &Case, argument: u64, expected: u64, actual: u64) -> bool {
    let (argument_format, result_format) = formats(case);
    let either = |test: fn(Format, u64) -> bool| {
        argument_format.is_some_and(|format| test(format, argument))
            || result_format.is_some_and(|format| test(format, expected))
    };
    let both_results =
        |test: fn(Format, u64) -> bool| result_format.is_some_and(|f| test(f, expected) && test(f, actual));
    // Half bits that are only moved or inspected never pass through floating-point hardware.
    let uses_floats = [case.overload.argument, case.overload.result]
        .iter()
        .any(|lane| !matches!(lane, Lane::Half | Lane::Ushort | Lane::Int));
    match case.build.flags {
        Flags::Plain => false,
        Flags::AnyNan => {
            matches!(case.overload.operation, Operation::Convert { .. }) && both_results(is_quiet_nan)
        }
        Flags::DenormsAreZero => either(is_flushable),
        Flags::FastMath => {
            uses_floats && (either(is_flushable) || either(is_not_finite) || both_results(is_zero))
        }
    }
}

fn is_flushable(format: Format, bits: u64) -> bool {
    format.bits() >= 32 && (1..1 << format.fraction_bits).contains(&(bits & !format.sign_bit()))
}

fn is_not_finite(format: Format, bits: u64) -> bool {
    !matches!(format.decode(bits), Magnitude::Finite { .. })
}

fn is_zero(format: Format, bits: u64) -> bool {
    bits & !format.sign_bit() == 0
}

fn is_quiet_nan(format: Format, bits: u64) -> bool {
    bits & format.quiet_nan() == format.quiet_nan()
}
