//! One kernel to time, and what it reads.

use crate::catalog::Module;
use crate::f16;
use crate::reference::{self, Format, Rounding};

/// What fills the input buffer.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Input {
    /// Either sign, with magnitudes spread evenly over the binades from 2^-8 to 2^8.
    Binades(Format),
    /// Spread evenly over a range.
    Between(Format, [f64; 2]),
    /// The same as `Binades`, but every other one at random is a NaN.
    Nans(Format),
    /// Subnormal numbers of the format, mixed with subnormal halves.
    Subnormals(Format),
}

impl Input {
    pub fn format(self) -> Format {
        match self {
            Self::Binades(format)
            | Self::Nans(format)
            | Self::Subnormals(format)
            | Self::Between(format, _) => format,
        }
    }

    /// The encoding of one element.
    pub fn draw(self, random: &mut fastrand::Rng) -> u64 {
        let (format, fraction) = (self.format(), f64::from(random.u32(..)) / f64::from(u32::MAX));
        let value = match self {
            Self::Between(_, [low, high]) => low + (high - low) * fraction,
            Self::Nans(_) if random.bool() => f64::NAN,
            Self::Subnormals(_) if random.bool() => return random.u64(..1 << format.fraction_bits),
            Self::Subnormals(_) => fraction * f16::MIN_POSITIVE.to_f64(),
            _ => (16.0 * fraction - 8.0).exp2() * if random.bool() { 1.0 } else { -1.0 },
        };
        reference::convert(value.to_bits(), Format::F64, format, Rounding::Rte)
    }
}

/// One kernel, `run(in, out, base)`, to be timed with and without the prelude.
#[derive(Clone)]
pub struct Cell {
    pub module: Module,
    /// Cells of one group share a geometric mean.
    pub group: &'static str,
    pub function: String,
    pub name: String,
    pub source: String,
    /// The same with the driver's own functions, where it has any.
    pub builtin: Option<String>,
    /// The same with the driver's native half functions, where it has them.
    pub native: Option<String>,
    pub options: &'static str,
    /// A kernel that moves the same bytes and converts nothing.
    pub copy: Option<String>,
    /// What fills the input.
    pub input: Input,
    pub fp64: bool,
    pub fp16: bool,
    /// Elements by which the half pointers are moved off their alignment.
    pub base: usize,
    pub elements_per_item: usize,
    /// The work-group size, where the kernel depends on it.
    pub group_size: Option<usize>,
}
