//! Compares a device's results with the reference's.

use super::case::{Case, Flags, Harness};
use super::difference::{Difference, Value};
use super::inputs::{Vectors, value_of};
use super::tally::Tally;
use crate::catalog::math::{Allowed, Part, ROWS};
use crate::catalog::{Kind, Lane, Module, Operation, Space};
use crate::device::{DeviceInfo, Error};
use crate::reference::{self, Format, IntegerType, Magnitude, Rounding};
use opencl3::device::CL_FP_DENORM;
use std::ops::Range;
use xxhash_rust::xxh3::{xxh3_64, xxh3_64_with_seed};

/// The subnormal numbers that OpenCL lets a device's own functions take for zero.
#[derive(Clone, Copy, Default)]
pub struct Flushing {
    floats: bool,
    /// In functions on the type `half`.
    halves: bool,
    /// In `vload_half` and `vstore_half` too, which only the embedded profile allows.
    stored_halves: bool,
}

impl Flushing {
    pub fn of(info: &DeviceInfo) -> Result<Self, Error> {
        let halves = !info.device.half_fp_config().is_ok_and(|config| config & CL_FP_DENORM != 0);
        let embedded = info.device.profile()? == "EMBEDDED_PROFILE";
        Ok(Self { floats: !info.float_subnormals, halves, stored_halves: embedded })
    }

    /// Whether the OpenCL C specification lets a built-in give `actual` where we give `expected`.
    fn allows(self, operation: Operation, argument: u64, expected: u64, actual: u64) -> bool {
        let Some(format) = operation.argument_format() else { return false };
        let halves =
            if matches!(operation, Operation::Convert { .. }) { self.stored_halves } else { self.halves };
        let flushes = |format: Format, bits: u64| {
            is_subnormal(format, bits)
                && ((format == Format::F32 && self.floats) || (format == Format::F16 && halves))
        };
        let flushed = flushes(format, argument);
        match operation {
            Operation::Convert { from, to, .. } => {
                // A result is flushed if it is subnormal before rounding.
                let unrounded = reference::convert(argument, from, to, Rounding::Rtz);
                let underflows = flushes(to, expected) || flushes(to, unrounded);
                (is_nan(to, expected) && is_nan(to, actual))
                    || ((flushed || underflows) && is_zero(to, actual))
            }
            Operation::Ilogb(_) if flushed || is_zero(format, argument) => {
                [i32::MIN, -i32::MAX].contains(&(actual as i32))
            }
            Operation::Ilogb(_) => is_nan(format, argument) && actual as i32 == i32::MIN,
            Operation::Nan(_) => is_quiet_nan(format, actual),
            _ => false,
        }
    }

    /// The same for a math function, within the error that OpenCL allows it.
    fn allows_math(self, operation: Operation, operands: &[(Lane, u64)], expected: u64, actual: u64) -> bool {
        let Operation::Math { row, part } = operation else { return false };
        let (row, format) = (&ROWS[row], ROWS[row].format());
        let numbers = || operands.iter().filter(|(lane, _)| lane.format().is_some()).map(|operand| operand.1);
        let is_number = part == Part::Value || (part == Part::Output && row.output() == Some(row.lane()));
        let rank = |bits: u64| rank(format, bits);
        let flushed = numbers().chain(is_number.then_some(expected)).any(|bits| is_subnormal(format, bits));
        match row.allowed {
            _ if flushed && if format == Format::F32 { self.floats } else { self.halves } => true,
            Allowed::Any => true,
            // It may give more than seven bits of the quotient.
            _ if row.name == "remquo" && part == Part::Output => actual as i32 % 128 == expected as i32,
            _ if !is_number => false,
            _ if is_nan(format, expected) || is_nan(format, actual) => {
                is_nan(format, expected) && is_nan(format, actual)
            }
            // The right bits are themselves up to half an ulp from the true value.
            Allowed::Ulps(most) => rank(expected).abs_diff(rank(actual)) as f64 <= most + 0.5,
            // Which of two zeros is the lesser is left open.
            _ => {
                numbers().count() > 1 && numbers().chain([expected, actual]).all(|bits| is_zero(format, bits))
            }
        }
    }
}

pub struct Judge<'a> {
    pub case: &'a Case,
    pub flushing: Flushing,
    /// Whether the results are the driver's own.
    pub builtins: bool,
}

impl Judge<'_> {
    /// Judges `actual`, the results for the inputs in `range`.
    pub fn compare(&self, vectors: &Vectors, range: &Range<usize>, actual: &[u8]) -> Tally {
        const BLOCK: usize = 1024;
        let (size, operation) = (vectors.expected.size, self.case.overload.operation);
        let (argument_format, result_format) = formats(self.case);
        let mut tally = Tally { checked: range.len() as u64, ..Tally::default() };
        let blocks = vectors.expected.range(range).chunks(BLOCK * size).zip(actual.chunks(BLOCK * size));
        for (block, (right, actual)) in
            blocks.enumerate().filter(|(_, (right, actual))| **right != actual[..right.len()])
        {
            for (index, actual) in
                (range.start + block * BLOCK..).zip(actual[..right.len()].chunks(size).map(value_of))
            {
                let expected = vectors.expected.get(index);
                if actual == expected {
                    continue;
                }
                let (input, operands) = (vectors.input(index), vectors.operands(&self.case.overload, index));
                if given_up(self.case, input, &operands, expected, actual) {
                    continue;
                }
                let is_drivers = self.builtins || self.case.function.kind == Kind::Syntax;
                let is_allowed = self.flushing.allows(operation, input[0], expected, actual)
                    || self.flushing.allows_math(operation, &operands, expected, actual)
                    || is_left_open(operation, &self.case.function.name, input);
                let (count, first) = if is_drivers && is_allowed {
                    (&mut tally.allowed, &mut tally.first_allowed)
                } else {
                    (&mut tally.wrong, &mut tally.first_wrong)
                };
                *count += 1;
                if let Some(format) = result_format.filter(|&f| !is_nan(f, expected) && !is_nan(f, actual)) {
                    tally.most_ulps =
                        tally.most_ulps.max(rank(format, expected).abs_diff(rank(format, actual)));
                }
                first.get_or_insert_with(|| Difference {
                    inputs: (operands.iter())
                        .map(|&(lane, bits)| {
                            Value::new(
                                bits,
                                lane.bytes(),
                                argument_format
                                    .filter(|_| lane == self.case.overload.argument)
                                    .or(lane.format()),
                            )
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
        let swept_lanes = if self.case.function.module == Module::FloatMath { 4 } else { 1 };
        let everywhere = (build.language, build.flags, build.forced) == ("1.2", Flags::Plain, None)
            && (*harness == Harness::Direct
                || (*harness == Harness::Sweep && overload.width.lanes() == swept_lanes))
            && overload.space().is_none_or(|space| space == Space::Global)
            && (!overload.needs().fp16 || self.case.function.module == Module::Fp16);
        everywhere.then(|| {
            let (name, blocks) =
                (xxh3_64(self.case.id().as_bytes()), actual.chunks(BLOCK * overload.result.bytes()));
            blocks.zip(first / BLOCK as u64..).fold(0, |sum: u64, (block, number)| {
                sum.wrapping_add(xxh3_64_with_seed(block, name ^ number))
            })
        })
    }
}

/// Whether OpenCL asks for no particular result from the function `name`.
fn is_left_open(operation: Operation, name: &str, [argument, second, third]: [u64; 3]) -> bool {
    match operation {
        Operation::Math { row, .. } => {
            let format = ROWS[row].format();
            match ROWS[row].name {
                "min" | "max" => is_not_finite(format, argument) || is_not_finite(format, second),
                "clamp" => rank(format, second) > rank(format, third),
                _ => false,
            }
        }
        // OpenCL 1.2 sets these no bound on halves.
        Operation::Geometric(..) => true,
        Operation::HalfToInteger(to, mode) if !name.contains("_sat") => {
            let long = IntegerType { bits: 64, signed: true };
            let whole = reference::to_integer(argument, Format::F16, long, mode).cast_signed();
            is_not_finite(Format::F16, argument) || !to.holds(whole.into())
        }
        _ => false,
    }
}

/// The formats of the argument and the result, where they are floating-point numbers.
fn formats(case: &Case) -> (Option<Format>, Option<Format>) {
    match case.overload.operation {
        Operation::Copy => (Some(Format::F16), Some(Format::F16)),
        Operation::Convert { from, to, .. } => (Some(from), Some(to)),
        Operation::Ilogb(format) => (Some(format), None),
        Operation::Nan(format) => (None, Some(format)),
        _ => (case.overload.argument.format(), case.overload.result.format()),
    }
}

/// Whether the build options themselves allow this difference.
fn given_up(case: &Case, input: [u64; 3], operands: &[(Lane, u64)], expected: u64, actual: u64) -> bool {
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
    let operation = case.overload.operation;
    if operation.computes() && matches!(case.build.flags, Flags::FastMath | Flags::RelaxedMath) {
        // The sign of a zero argument can decide more than the sign of a zero result.
        let special = |&(lane, bits): &(Lane, u64)| {
            lane.format().is_some_and(|format| bits == format.sign_bit() || is_not_finite(format, bits))
        };
        let returns_no_number = matches!(operation, Operation::Math { row, .. }
            if case.observes_output() && is_not_finite(ROWS[row].format(), ROWS[row].apply(Part::Value, input)));
        if operands.iter().any(special) || returns_no_number {
            return true;
        }
    }
    let uses_floats = uses_floats || operation.computes();
    // Float math keeps subnormal numbers even where the option gives them up.
    let flushed = case.function.module != Module::FloatMath && either(is_flushable);
    match case.build.flags {
        Flags::Plain => false,
        Flags::AnyNan => {
            both_results(is_quiet_nan)
                && !matches!(case.overload.operation, Operation::Copy | Operation::Nan(_))
        }
        Flags::DenormsAreZero => flushed,
        Flags::FastMath | Flags::RelaxedMath => {
            uses_floats && (flushed || either(is_not_finite) || both_results(is_zero))
        }
    }
}

/// The place of a number among those of its format, in order.
fn rank(format: Format, bits: u64) -> i64 {
    (bits & !format.sign_bit()) as i64 * if format.is_negative(bits) { -1 } else { 1 }
}

fn is_flushable(format: Format, bits: u64) -> bool {
    format.bits() >= 32 && is_subnormal(format, bits)
}

fn is_subnormal(format: Format, bits: u64) -> bool {
    (1..1 << format.fraction_bits).contains(&(bits & !format.sign_bit()))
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

#[test]
fn a_built_in_may_flush_halves_only_where_its_device_says_so() {
    let convert = |from, to| Operation::Convert { from, to, mode: Rounding::Rte, saturates: false };
    let (load, store) = (convert(Format::F16, Format::F32), convert(Format::F32, Format::F16));
    let (ilogb, of_zero) = (Operation::Ilogb(Format::F16), u64::from(i32::MIN.cast_unsigned()));
    let none = Flushing::default();
    let devices = [
        none,
        Flushing { floats: true, ..none },
        Flushing { halves: true, ..none },
        Flushing { stored_halves: true, ..none },
    ];
    let allowed = |operation: Operation, argument, actual| {
        devices.map(|device| device.allows(operation, argument, operation.apply([argument, 0, 0]), actual))
    };
    assert_eq!(allowed(ilogb, 0x03FF, of_zero), [false, false, true, false]);
    for (operation, subnormal) in [(load, 0x83FF), (store, 0x3380_0000), (store, 0x387F_E000)] {
        assert_eq!(allowed(operation, subnormal, 0), [false, false, false, true]);
        assert_eq!(allowed(operation, subnormal, 2), [false; 4]);
    }
    for (operation, least_normal, actual) in
        [(ilogb, 0x0400, of_zero), (load, 0x0400, 0), (store, 0x3880_0000, 0)]
    {
        assert_eq!(allowed(operation, least_normal, actual), [false; 4]);
    }
}

#[test]
fn only_a_conversion_that_does_not_saturate_is_open_and_only_out_of_range() {
    let to_uchar = |mode| Operation::HalfToInteger(IntegerType { bits: 8, signed: false }, mode);
    // 255, 255.5, 256, -0.5 and a NaN.
    let open = |name, mode| {
        [0x5BF8, 0x5BFC, 0x5C00, 0xB800, 0x7E00].map(|x| is_left_open(to_uchar(mode), name, [x, 0, 0]))
    };
    assert_eq!(open("convert_uchar", Rounding::Rtz), [false, false, true, false, true]);
    assert_eq!(open("convert_uchar_rtp", Rounding::Rtp), [false, true, true, false, true]);
    assert_eq!(open("convert_uchar_rtn", Rounding::Rtn), [false, false, true, true, true]);
    assert_eq!(open("convert_uchar_sat", Rounding::Rtz), [false; 5]);
}
