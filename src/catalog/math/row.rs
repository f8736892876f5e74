//! The table of math functions as data: a row for each function in each of its precisions.

use crate::catalog::Module;
use crate::catalog::types::{Lane, MODE_SUFFIXES};
use crate::host::float::{Plain, from_bits, to_bits};
use crate::math::{self, with_rows};
use crate::reference::{Format, Rounding};
use Allowed::*;

/// The floating-point type that a row computes in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Precision {
    Half,
    Float,
}

/// The host's type for each [`Precision`], under the same name.
mod host_type {
    pub type Half = crate::f16;
    pub type Float = f32;
}

impl Precision {
    pub const ALL: [Self; 2] = [Self::Half, Self::Float];

    /// The device's types. The first stands for them all in a row.
    pub const fn lanes(self) -> &'static [Lane] {
        match self {
            Self::Half => &[Lane::Half, Lane::NativeHalf],
            Self::Float => &[Lane::Float],
        }
    }

    pub fn module(self) -> Module {
        match self {
            Self::Half => Module::Math,
            Self::Float => Module::FloatMath,
        }
    }

    /// What ends the names of its cores in `cl/`.
    pub fn suffix(self) -> &'static str {
        match self {
            Self::Half => "",
            Self::Float => "_float",
        }
    }
}

/// The error that OpenCL allows a function.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Allowed {
    /// Its result needs no rounding.
    Exact,
    CorrectlyRounded,
    Ulps(f64),
    Any,
    NotInOpenCl,
}

/// What holds of a function in every precision.
struct Nature {
    transcendental: bool,
    stepwise: bool,
    spelling: Option<&'static str>,
    scalars: &'static [usize],
}

const ALGEBRAIC: Nature = Nature { transcendental: false, stepwise: false, spelling: None, scalars: &[] };
const TRANSCENDENTAL: Nature = Nature { transcendental: true, ..ALGEBRAIC };
const STEPWISE: Nature = Nature { stepwise: true, ..ALGEBRAIC };

impl Nature {
    /// For a function that OpenCL lacks: how a user writes it, with `{f}` for a literal's suffix.
    const fn spelled(self, spelling: &'static str) -> Self {
        Self { spelling: Some(spelling), ..self }
    }

    /// For a function with a second form, in which the arguments at these places are scalars beside vectors.
    const fn or_scalar(self, scalars: &'static [usize]) -> Self {
        Self { scalars, ..self }
    }
}

/// Benchmark domains: where a function's results are finite and vary.
const WIDE: [f64; 2] = [-100.0, 100.0];
const NEAR: [f64; 2] = [-8.0, 8.0];
const UNIT: [f64; 2] = [-1.0, 1.0];
const POSITIVE: [f64; 2] = [0.001, 1000.0];

pub struct Row {
    pub name: &'static str,
    pub precision: Precision,
    pub transcendental: bool,
    /// Whether it is a stated sequence of float steps, and not its exact value rounded once.
    pub stepwise: bool,
    /// See `Nature::or_scalar`.
    pub scalars: &'static [usize],
    /// See `Nature::spelled`.
    pub spelling: Option<&'static str>,
    pub allowed: Allowed,
    /// The range of the benchmark's arguments.
    pub domain: [f64; 2],
    arguments: &'static [Lane],
    output: Option<Lane>,
    is_predicate: bool,
    /// The host's function on encodings: what it returns, and its second result.
    host: fn([u64; 3]) -> [u64; 2],
}

/// Which result of a function is meant.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Part {
    /// The returned number.
    Value,
    /// What it stores through its pointer.
    Output,
    /// A scalar truth value: an `int`, 1 for true.
    Flag,
    /// A lane of a vector truth value: an integer of the arguments' size, -1 for true.
    Mask,
}

impl Row {
    /// The type of its floating-point arguments and results.
    pub fn lane(&self) -> Lane {
        self.precision.lanes()[0]
    }

    pub fn format(&self) -> Format {
        self.lane().format().expect("a floating-point type")
    }

    /// For a name that ends in a rounding mode: the rest of it, and that mode.
    pub fn directed(&self) -> Option<(&'static str, Rounding)> {
        MODE_SUFFIXES[1..].iter().find_map(|&(suffix, mode)| Some((self.name.strip_suffix(suffix)?, mode)))
    }

    /// Whether OpenCL has a function of this name.
    pub fn is_built_in(&self) -> bool {
        self.spelling.is_none() && self.directed().is_none()
    }

    /// Whether it is a function of one half that takes more than a few steps.
    pub fn is_worth_a_table(&self) -> bool {
        let is_costly = self.transcendental || self.name == "cbrt";
        is_costly && self.arguments == [Lane::Half] && self.output.is_none()
    }

    pub fn arguments(&self) -> &'static [Lane] {
        self.arguments
    }

    /// The type behind its pointer, if it has one.
    pub fn output(&self) -> Option<Lane> {
        self.output
    }

    /// Whether it returns a truth value.
    pub fn is_predicate(&self) -> bool {
        self.is_predicate
    }

    /// The host's bits. Arguments that it does not have are ignored.
    #[inline]
    pub fn apply(&self, part: Part, arguments: [u64; 3]) -> u64 {
        let [returned, output] = (self.host)(arguments);
        match part {
            Part::Value | Part::Flag => returned,
            Part::Output => output,
            Part::Mask => returned * (u64::MAX >> (u64::BITS - self.format().bits())),
        }
    }
}

/// What a host function returns.
trait Results {
    fn encode(self) -> [u64; 2];
}

impl Results for bool {
    fn encode(self) -> [u64; 2] {
        [self.into(), 0]
    }
}

impl<T: Plain> Results for T {
    fn encode(self) -> [u64; 2] {
        [to_bits(self), 0]
    }
}

impl<First: Plain, Second: Plain> Results for (First, Second) {
    fn encode(self) -> [u64; 2] {
        [to_bits(self.0), to_bits(self.1)]
    }
}

macro_rules! row {
    (
        $name:ident($($argument:ident: $type:ident),* $(; $second:ident: $second_type:ident)?) -> $result:ident,
        $nature:expr, $precision:ident, $allowed:expr, $domain:expr
    ) => {
        Row {
            name: stringify!($name),
            precision: Precision::$precision,
            transcendental: $nature.transcendental,
            stepwise: $nature.stepwise,
            scalars: $nature.scalars,
            spelling: $nature.spelling,
            allowed: $allowed,
            domain: $domain,
            arguments: &[$(row!(@lane $precision $type)),*],
            output: row!(@output $precision $($second_type)?),
            is_predicate: row!(@is_bool $result),
            host: |[$($argument,)* ..]| math::$name::<host_type::$precision>($(from_bits($argument)),*).encode(),
        }
    };
    (@lane $precision:ident T) => { Precision::$precision.lanes()[0] };
    (@lane $precision:ident i32) => { Lane::Int };
    (@output $precision:ident) => { None };
    (@output $precision:ident $type:ident) => { Some(row!(@lane $precision $type)) };
    (@is_bool bool) => { true };
    (@is_bool T) => { false };
}

macro_rules! rows {
    ($(
        $(#[$doc:meta])* $name:ident $(as $variant:ident)? ($($parameters:tt)*) -> $result:ident $details:tt
    )*) => {
        rows!(@each_precision $($name($($parameters)*) -> $result $details)*)
    };
    (@each_precision $(
        $name:ident $parameters:tt -> $result:ident { $nature:expr, $domain:expr $(; $precision:ident: $allowed:expr)+ }
    )*) => {
        &[$($(row!($name $parameters -> $result, $nature, $precision, $allowed, $domain),)+)*]
    };
}

/// The precisions of a function stand together.
pub const ROWS: &[Row] = with_rows!(rows);
