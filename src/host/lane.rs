//! The portable algorithms, for one lane.
//!
//! Their branches on data are simple choices, so loops over them vectorise. No result of a floating-point step is
//! subnormal, and a subnormal operand may be read as zero, so flush-to-zero changes nothing. Formats
//! and modes are constants once inlined.

use crate::reference::{Format, Rounding};

/// The algorithms on encodings that fit a `$word`: narrow words fill vectors better.
macro_rules! algorithms {
    ($module:ident, $word:ty, $signed:ty, $float:ty, $format:expr) => {
        mod $module {
            use super::*;

            #[inline(always)]
            const fn select(condition: bool, yes: $word, no: $word) -> $word {
                if condition { yes } else { no }
            }

            /// Every operand here is below the sign bit, and signed comparisons are the cheaper ones.
            #[inline(always)]
            const fn less(a: $word, b: $word) -> bool {
                (a as $signed) < b as $signed
            }

            /// From the float that fills the word to any less precise format.
            #[inline(always)]
            pub const fn narrow(bits: $word, to: Format, mode: Rounding, saturates: bool) -> $word {
                let from = $format;
                let negative = (bits as $signed) < 0;
                let magnitude = bits & <$signed>::MAX as $word;
                let extra = from.fraction_bits - to.fraction_bits;
                let outward = match mode {
                    Rounding::Rte | Rounding::Rtz => false,
                    Rounding::Rtp => !negative,
                    Rounding::Rtn => negative,
                };
                let nearest = matches!(mode, Rounding::Rte);

                if to.shortens(from) {
                    // Adding before the shift carries into the exponent, and on into infinity.
                    let below_unit = (1 << extra) - 1;
                    let half_to_even = (below_unit >> 1) + (bits >> extra & 1);
                    let rounded =
                        bits.wrapping_add(select(nearest, half_to_even, select(outward, below_unit, 0)));
                    return select(
                        <$float>::from_bits(bits).is_nan(),
                        bits | from.quiet_nan() as $word,
                        rounded,
                    ) >> extra;
                }

                let rebias = ((from.bias() - to.bias()) as $word) << from.fraction_bits;
                let least_normal = <$float>::from_bits(rebias + (1 << from.fraction_bits));
                let ceiling =
                    <$float>::from_bits(rebias + ((to.largest() as $word + nearest as $word) << extra));
                let value = <$float>::from_bits(bits).abs().min(ceiling);
                let binade = value.max(least_normal).to_bits() & from.overflow() as $word;

                // The last place of `anchor` is the target's unit here, so the sum rounds the value to a
                // count of units.
                let anchor = <$float>::from_bits(binade + ((extra as $word) << from.fraction_bits));
                let sum = value + anchor;
                let count = sum.to_bits() - anchor.to_bits();
                let code = count + ((binade - least_normal.to_bits()) >> extra);

                // A directed result is at most one step from the nearest.
                let rounded = (sum - anchor).to_bits();
                let up = (outward | (magnitude == from.overflow() as $word)) & less(rounded, magnitude);
                let down = !outward & less(magnitude, rounded);
                let number = select(nearest, code, code + up as $word - down as $word);

                let number =
                    select(saturates & less(to.largest() as $word, number), to.largest() as $word, number);
                let nan = to.quiet_nan() as $word | (magnitude >> extra & (to.sign_bit() - 1) as $word);
                let sign = bits >> (from.bits() - to.bits()) & to.sign_bit() as $word;
                if less(from.overflow() as $word, magnitude) {
                    rarely();
                    return sign | nan;
                }
                sign | number
            }

            /// From any format that it can hold to the float that fills the word.
            #[inline(always)]
            pub const fn widen(bits: $word, from: Format) -> $word {
                let to = $format;
                if from.shortens(to) {
                    let wide = bits << (to.bits() - from.bits());
                    return select(<$float>::from_bits(wide).is_nan(), wide | to.quiet_nan() as $word, wide);
                }

                let magnitude = bits & (from.sign_bit() - 1) as $word;
                let aligned = magnitude << (to.fraction_bits - from.fraction_bits);
                // A subnormal is a small integer times a power of two.
                let least =
                    <$float>::from_bits(((to.bias() + from.least_exponent()) as $word) << to.fraction_bits);
                let subnormal = (magnitude as i32 as $float * least).to_bits();
                let normal = aligned + (((to.bias() - from.bias()) as $word) << to.fraction_bits);
                let finite = select(less(magnitude, 1 << from.fraction_bits), subnormal, normal);
                let number = select(
                    less(from.largest() as $word, magnitude),
                    aligned | to.overflow() as $word,
                    finite,
                );
                let is_nan = less(from.largest() as $word + from.has_infinity as $word, magnitude);
                let quiet = select(is_nan, to.quiet_nan() as $word, 0);
                (bits ^ magnitude) << (to.bits() - from.bits()) | number | quiet
            }

            #[inline(always)]
            pub const fn ilogb(bits: $word, format: Format) -> i32 {
                let wide = $format;
                let magnitude = bits & (format.sign_bit() - 1) as $word;
                // Under the exponent of `unit` a subnormal's fraction counts ones, so the
                // subtraction leaves it as a normal number.
                let unit = ((1 as $word) << wide.fraction_bits) as $float;
                let fraction = magnitude & ((1 << format.fraction_bits) - 1);
                let count = (<$float>::from_bits(unit.to_bits() | fraction) - unit).to_bits();
                let subnormal = (count >> wide.fraction_bits) as i32 - wide.bias() + format.least_exponent();
                let field = (magnitude >> format.fraction_bits) as i32;
                let finite = if field == 0 { subnormal } else { field - format.bias() };
                let nonzero = if less(format.largest() as $word, magnitude) { i32::MAX } else { finite };
                if magnitude == 0 { i32::MIN } else { nonzero }
            }
        }
    };
}

/// Marks a branch that scalar code should jump over. A vector loop still makes it a select.
#[cold]
#[inline(always)]
const fn rarely() {}

algorithms!(single, u32, i32, f32, Format::F32);
algorithms!(double, u64, i64, f64, Format::F64);

/// The floats that the algorithms compute in.
enum Word {
    Single,
    Double,
}

impl Word {
    #[inline(always)]
    const fn filled_by(format: Format) -> Option<Self> {
        match (format.is(Format::F32), format.is(Format::F64)) {
            (true, _) => Some(Self::Single),
            (_, true) => Some(Self::Double),
            _ => None,
        }
    }
}

#[inline(always)]
pub const fn convert(bits: u64, from: Format, to: Format, mode: Rounding, saturates: bool) -> u64 {
    match (Word::filled_by(from), Word::filled_by(to)) {
        (_, Some(Word::Double)) => double::widen(bits, from),
        (Some(Word::Double), _) => double::narrow(bits, to, mode, saturates),
        (_, Some(Word::Single)) => single::widen(bits as u32, from) as u64,
        (Some(Word::Single), _) => single::narrow(bits as u32, to, mode, saturates) as u64,
        (None, None) => single::narrow(single::widen(bits as u32, from), to, mode, saturates) as u64,
    }
}

#[inline(always)]
pub const fn ilogb(bits: u64, format: Format) -> i32 {
    if format.is(Format::F64) { double::ilogb(bits, format) } else { single::ilogb(bits as u32, format) }
}

#[inline(always)]
pub const fn nan(code: u64, format: Format) -> u64 {
    let payload = if format.is(Format::F32) { 0xF_FFFF } else { format.sign_bit() - 1 };
    format.quiet_nan() | code & payload
}
