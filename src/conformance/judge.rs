//! Compares a device's results with the reference's.

use super::case::{Case, Flags, Harness};
use super::inputs::{Vectors, value_of};
use super::report::{Difference, Value};
use crate::catalog::math::Part;
use crate::catalog::{Lane, Operation, Space};
use crate::device::DeviceInfo;
use crate::reference::{Format, Magnitude};
use serde::{Deserialize, Serialize};
use std::ops::Range;
use xxhash_rust::xxh3::{xxh3_64, xxh3_64_with_seed};

/// What is known of a case so far.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Tally {
    pub checked: u64,
    pub wrong: u64,
    pub first_wrong: Option<Difference>,
    /// Results of a built-in that OpenCL allows, but that are not ours.
    pub allowed: u64,
    pub first_allowed: Option<Difference>,
    pub writes_fourth_slot: bool,
    /// A failure that is not a wrong result.
    pub fault: Option<String>,
    pub not_run: Option<String>,
    pub digest: Option<u64>,
}

impl Tally {
    pub fn fault(fault: String) -> Self {
        Self { fault: Some(fault), ..Self::default() }
    }

    pub fn not_run(reason: &str) -> Self {
        Self { not_run: Some(reason.to_owned()), ..Self::default() }
    }

    pub fn merge(&mut self, other: Self) {
        self.checked += other.checked;
        self.wrong += other.wrong;
        self.allowed += other.allowed;
        self.first_wrong = self.first_wrong.take().or(other.first_wrong);
        self.first_allowed = self.first_allowed.take().or(other.first_allowed);
        self.writes_fourth_slot |= other.writes_fourth_slot;
        self.fault = self.fault.take().or(other.fault);
        self.not_run = self.not_run.take().or(other.not_run);
        self.digest = [self.digest, other.digest].into_iter().flatten().reduce(u64::wrapping_add);
    }
}

pub struct Judge<'a> {
    pub case: &'a Case,
    pub device: &'a DeviceInfo,
    /// Whether the results are the driver's own.
    pub builtins: bool,
}

impl Judge<'_> {
    /// Judges `actual`, the results for the inputs in `range`.
    pub fn compare(&self, vectors: &Vectors, range: &Range<usize>, actual: &[u8]) -> Tally {
        const BLOCK: usize = 1024;
        let size = vectors.expected.size;
        let (argument_format, result_format) = formats(self.case);
        let mut tally = Tally { checked: range.len() as u64, ..Tally::default() };
        let blocks = vectors.expected.range(range).chunks(BLOCK * size).zip(actual.chunks(BLOCK * size));
        for (block, (right, actual)) in
            blocks.enumerate().filter(|(_, (right, actual))| **right != actual[..right.len()])
        {
            for (index, actual) in
                (range.start + block * BLOCK..).zip(actual[..right.len()].chunks(size).map(value_of))
            {
                let (input, expected) = (vectors.input(index), vectors.expected.get(index));
                if actual == expected || given_up(self.case, input, expected, actual) {
                    continue;
                }
                let (count, first) = if self.builtins && self.opencl_allows(input[0], expected, actual) {
                    (&mut tally.allowed, &mut tally.first_allowed)
                } else {
                    (&mut tally.wrong, &mut tally.first_wrong)
                };
                *count += 1;
                first.get_or_insert_with(|| Difference {
                    inputs: (self.case.overload.arguments().zip(input))
                        .map(|(lane, bits)| {
                            Value::new(bits, lane.bytes(), argument_format.filter(|_| lane != Lane::Int))
                        })
                        .collect(),
                    expected: Value::new(expected, size, result_format),
                    actual: Value::new(actual, size, result_format),
                });
            }
        }
        tally
    }

    /// Hashes `actual`, the results from input number `first` on, if every device runs this case.
    /// It is a sum over fixed blocks, so neither the size of launches nor their order matters.
    pub fn digest(&self, first: u64, actual: &[u8]) -> Option<u64> {
        const BLOCK: usize = 1 << 20;
        let Case { overload, build, harness, .. } = self.case;
        let everywhere = (build.language, build.flags, build.portable) == ("1.2", Flags::Plain, false)
            && (*harness == Harness::Direct || (*harness == Harness::Sweep && overload.width.lanes() == 1))
            && overload.space().is_none_or(|space| space == Space::Global)
            && !overload.needs().fp16;
        everywhere.then(|| {
            let (name, blocks) =
                (xxh3_64(self.case.id().as_bytes()), actual.chunks(BLOCK * overload.result.bytes()));
            blocks.zip(first / BLOCK as u64..).fold(0, |sum: u64, (block, number)| {
                sum.wrapping_add(xxh3_64_with_seed(block, name ^ number))
            })
        })
    }

    /// Whether the OpenCL C specification lets a built-in give `actual` where we give `expected`.
    fn opencl_allows(&self, argument: u64, expected: u64, actual: u64) -> bool {
        let operation = self.case.overload.operation;
        let format = operation.argument_format();
        let flushed =
            format == Format::F32 && !self.device.float_subnormals && is_flushable(format, argument);
        match operation {
            Operation::Copy | Operation::Math { .. } => false,
            Operation::Convert { to, .. } => {
                (is_nan(to, expected) && is_nan(to, actual)) || (flushed && is_zero(to, actual))
            }
            Operation::Ilogb(_) if flushed || is_zero(format, argument) => {
                [i32::MIN, -i32::MAX].contains(&(actual as i32))
            }
            Operation::Ilogb(_) => is_nan(format, argument) && actual as i32 == i32::MIN,
            Operation::Nan(_) => is_quiet_nan(format, actual),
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
        Operation::Math { .. } => (Some(Format::F16), case.overload.result.format()),
    }
}

/// Whether the build options themselves allow this difference.
fn given_up(case: &Case, input: [u64; 3], expected: u64, actual: u64) -> bool {
    let (argument_format, result_format) = formats(case);
    let either = |test: fn(Format, u64) -> bool| {
        argument_format.is_some_and(|format| test(format, input[0]))
            || result_format.is_some_and(|format| test(format, expected))
    };
    let both_results =
        |test: fn(Format, u64) -> bool| result_format.is_some_and(|f| test(f, expected) && test(f, actual));
    // Half bits that are only moved or inspected never pass through floating-point hardware.
    let uses_floats = [case.overload.argument, case.overload.result]
        .iter()
        .any(|lane| !matches!(lane, Lane::Half | Lane::Ushort | Lane::Int));
    if let (Operation::Math { row, .. }, Flags::FastMath) = (case.overload.operation, case.build.flags) {
        // The sign of a zero argument can decide more than the sign of a zero result.
        let special = |(lane, bits): (Lane, u64)| {
            lane != Lane::Int && (bits == 0x8000 || is_not_finite(Format::F16, bits))
        };
        let value = (case.observes_output()).then(|| Operation::Math { row, part: Part::Value }.apply(input));
        if case.overload.arguments().zip(input).any(special)
            || value.is_some_and(|bits| is_not_finite(Format::F16, bits))
        {
            return true;
        }
    }
    let uses_floats = uses_floats || matches!(case.overload.operation, Operation::Math { .. });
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

fn is_nan(format: Format, bits: u64) -> bool {
    matches!(format.decode(bits), Magnitude::Nan { .. })
}
