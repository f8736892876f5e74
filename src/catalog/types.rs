//! The dimensions along which a device function is overloaded.

use crate::reference::{Format, IntegerType, Rounding};
use std::fmt;

/// A vector width. It prints as OpenCL's suffix: nothing for a scalar.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Width(u8);

impl Width {
    pub const ALL: [Self; 6] = [Self(1), Self(2), Self(3), Self(4), Self(8), Self(16)];
    pub const SCALAR: Self = Self(1);

    pub fn of(lanes: usize) -> Self {
        Self::ALL.into_iter().find(|width| width.lanes() == lanes).expect("one of OpenCL's widths")
    }

    pub fn lanes(self) -> usize {
        self.0.into()
    }

    /// Elements from one offset of a load or store to the next.
    pub fn stride(self, aligned: bool) -> usize {
        if aligned { self.lanes().next_power_of_two() } else { self.lanes() }
    }

    /// Half as wide, rounded up.
    pub fn halved(self) -> Self {
        Self(self.0.div_ceil(2))
    }
}

impl fmt::Display for Width {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if self.0 == 1 { Ok(()) } else { self.0.fmt(f) }
    }
}

/// The type of one lane of an argument or result.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Lane {
    /// The prelude's `hcl_half`.
    Half,
    /// The `half` of `cl_khr_fp16`.
    NativeHalf,
    Float,
    Double,
    Char,
    Short,
    Int,
    Long,
    Uchar,
    Ushort,
    Uint,
    Ulong,
}

impl Lane {
    pub const INTEGERS: [Self; 8] =
        [Self::Char, Self::Uchar, Self::Short, Self::Ushort, Self::Int, Self::Uint, Self::Long, Self::Ulong];

    pub fn name(self) -> &'static str {
        match self {
            Self::Half => "hcl_half",
            Self::NativeHalf => "half",
            Self::Float => "float",
            Self::Double => "double",
            Self::Char => "char",
            Self::Short => "short",
            Self::Int => "int",
            Self::Long => "long",
            Self::Uchar => "uchar",
            Self::Ushort => "ushort",
            Self::Uint => "uint",
            Self::Ulong => "ulong",
        }
    }

    /// The unsigned integer of the same size.
    pub fn unsigned(self) -> Self {
        match self {
            Self::Char | Self::Uchar => Self::Uchar,
            Self::Half | Self::NativeHalf | Self::Short | Self::Ushort => Self::Ushort,
            Self::Float | Self::Int | Self::Uint => Self::Uint,
            Self::Double | Self::Long | Self::Ulong => Self::Ulong,
        }
    }

    pub fn bytes(self) -> usize {
        match self.unsigned() {
            Self::Uchar => 1,
            Self::Ushort => 2,
            Self::Uint => 4,
            _ => 8,
        }
    }

    pub fn format(self) -> Option<Format> {
        match self {
            Self::Half | Self::NativeHalf => Some(Format::F16),
            Self::Float => Some(Format::F32),
            Self::Double => Some(Format::F64),
            _ => None,
        }
    }

    /// Its description for the reference, if it is one of [`Lane::INTEGERS`].
    pub fn integer_type(self) -> IntegerType {
        IntegerType { bits: 8 * self.bytes() as u32, signed: self != self.unsigned() }
    }

    /// OpenCL C for the unsigned bits of `value`.
    pub fn bits_of(self, value: &str, width: Width) -> String {
        match self {
            Self::Half => format!("{value}.hcl_bits"),
            // NVIDIA's `as_ushort` does not take halves.
            Self::NativeHalf => format!("__builtin_astype({value}, ushort{width})"),
            _ if self == self.unsigned() => value.to_owned(),
            _ => format!("as_{}{width}({value})", self.unsigned().name()),
        }
    }

    /// OpenCL C for the value that has the unsigned `bits`.
    pub fn value_of(self, bits: &str, width: Width) -> String {
        match self {
            Self::Half => format!("hcl__wrap{width}({bits})"),
            Self::NativeHalf => format!("__builtin_astype({bits}, half{width})"),
            _ if self == self.unsigned() => bits.to_owned(),
            _ => format!("as_{}{width}({bits})", self.name()),
        }
    }
}

/// An address space.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Space {
    Global,
    Local,
    Private,
    Constant,
    Generic,
}

impl Space {
    pub const READABLE: &[Self] = &[Self::Global, Self::Local, Self::Private, Self::Constant, Self::Generic];
    pub const WRITABLE: &[Self] = &[Self::Global, Self::Local, Self::Private, Self::Generic];

    /// As in OpenCL's own header, a generic overload replaces the three that it covers: beside
    /// them, it would make a call with a `void` pointer ambiguous.
    pub fn needs_generic(self) -> Option<bool> {
        (self != Self::Constant).then_some(self == Self::Generic)
    }

    /// The qualifier, without its leading underscores.
    pub fn name(self) -> &'static str {
        match self {
            Self::Global => "global",
            Self::Local => "local",
            Self::Private => "private",
            Self::Constant => "constant",
            Self::Generic => "generic",
        }
    }
}

/// The optional features that a definition cannot do without.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Needs {
    pub fp16: bool,
    pub fp64: bool,
    /// 64-bit integers, which a device is known to have if it is fit for math.
    pub int64: bool,
    /// Whether the generic address space must be there, or must not.
    pub generic: Option<bool>,
}

/// Each rounding suffix of a function name, with the mode that it selects.
pub const MODE_SUFFIXES: [(&str, Rounding); 5] = [
    ("", Rounding::Rte),
    ("_rte", Rounding::Rte),
    ("_rtz", Rounding::Rtz),
    ("_rtp", Rounding::Rtp),
    ("_rtn", Rounding::Rtn),
];

/// The prelude's constant for a mode.
pub fn mode_constant(mode: Rounding) -> String {
    format!("HCL__{mode:?}").to_uppercase()
}
