//! The table of every device function.
//!
//! The prelude's overloads, the conformance cases and the benchmark's cells all come from here, so
//! a function cannot exist untested.

mod half_values;
mod ilogb_nan;
#[doc(hidden)]
pub mod math;
pub mod native;
mod operation;
#[cfg(feature = "suite")]
pub mod pattern;
pub mod reproducible;
pub mod storage;
mod types;

pub use operation::Operation;
#[cfg(feature = "opencl")]
pub use types::mode_constant;
pub use types::{Lane, Needs, Space, Width};

use std::fmt;
use std::str::FromStr;
use std::sync::LazyLock;

/// A group of device functions that can be emitted, checked or timed by itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Module {
    /// Half loads and stores, `hcl_half` and its conversions.
    HalfIo,
    /// `ilogb`.
    Ilogb,
    /// `nan`.
    Nan,
    /// The correctly rounded math functions on `hcl_half`. In a header it brings [`Module::HalfIo`] along.
    Math,
    /// The [element-wise operators](crate::elementwise). Their kernels are made for each call, so in a header
    /// this stands for what they rest on, which is every module.
    Elementwise,
    /// Loads and stores of bfloat16.
    Bf16,
    /// Loads and stores of E4M3 and E5M2.
    Fp8,
    /// The `half` of `cl_khr_fp16` with all its built-ins, on any device. In a header it needs `HALFCL_FP16`.
    Fp16,
    /// The correctly rounded math functions on `float`. In a header it brings [`Module::Math`] along.
    FloatMath,
    /// What the switch `HALFCL_REPRODUCIBLE` needs. In a header it brings float math and native half along.
    Reproducible,
}

impl Module {
    /// Every module.
    pub const ALL: &[Self] = &[
        Self::HalfIo,
        Self::Ilogb,
        Self::Nan,
        Self::Math,
        Self::Elementwise,
        Self::Bf16,
        Self::Fp8,
        Self::Fp16,
        Self::FloatMath,
        Self::Reproducible,
    ];

    /// This module, and those that a header needs beside it.
    pub(crate) fn with_companions(&self) -> &[Self] {
        match self {
            Self::Math => &[Self::HalfIo, Self::Math],
            Self::Fp16 => &[Self::HalfIo, Self::Ilogb, Self::Nan, Self::Fp16],
            Self::FloatMath => &[Self::HalfIo, Self::Math, Self::FloatMath],
            Self::Reproducible => &[
                Self::HalfIo,
                Self::Ilogb,
                Self::Nan,
                Self::Math,
                Self::Fp16,
                Self::FloatMath,
                Self::Reproducible,
            ],
            Self::Elementwise => Self::ALL,
            _ => std::slice::from_ref(self),
        }
    }

    /// Whether it rests on the device's float arithmetic. The others only move and convert bits.
    pub(crate) fn computes(self) -> bool {
        matches!(self, Self::Math | Self::Elementwise | Self::Fp16 | Self::FloatMath | Self::Reproducible)
    }

    pub(crate) fn list() -> String {
        Self::ALL.iter().map(|module| module.name()).collect::<Vec<_>>().join(", ")
    }

    /// The name on the command line, such as `half-io`.
    pub fn name(self) -> &'static str {
        match self {
            Self::HalfIo => "half-io",
            Self::Ilogb => "ilogb",
            Self::Nan => "nan",
            Self::Math => "math",
            Self::Elementwise => "elementwise",
            Self::Bf16 => "bf16",
            Self::Fp8 => "fp8",
            Self::Fp16 => "fp16",
            Self::FloatMath => "float-math",
            Self::Reproducible => "reproducible",
        }
    }
}

impl fmt::Display for Module {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.name())
    }
}

/// A name that is not a [`Module`]'s.
#[derive(Debug, thiserror::Error)]
#[error("there is no module {0:?}; the modules are {names}", names = Module::list())]
pub struct UnknownModule(String);

impl FromStr for Module {
    type Err = UnknownModule;

    fn from_str(name: &str) -> Result<Self, UnknownModule> {
        Self::ALL
            .iter()
            .copied()
            .find(|module| module.name() == name)
            .ok_or_else(|| UnknownModule(name.into()))
    }
}

/// Whose name a function has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// The prelude's, with `hcl_`.
    Own,
    /// OpenCL's, to which it adds overloads.
    BuiltIn(Others),
    /// OpenCL's, whose own overloads on floats it outranks.
    Preferred(Others),
    /// None: each overload's expression is the compiler's own.
    Syntax,
}

/// The types on which a driver has a built-in, in the place of `half`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Others {
    None,
    Floats,
    /// Those of 32 bits and more.
    Words,
    /// Those, and with an extension the smaller integers.
    SubGroupTypes,
    Numbers,
    /// All numbers, with the same result.
    Sources,
}

/// A signature with an image, an event or another work-item in it, written out.
#[derive(Clone, Debug)]
pub struct Form {
    /// For the preprocessor; empty if every device has it.
    pub condition: String,
    pub head: String,
    pub body: String,
}

/// One name in the prelude.
pub struct Function {
    pub name: String,
    pub module: Module,
    pub kind: Kind,
    /// Its signatures beyond [`Function::overloads`].
    pub forms: Vec<Form>,
    /// The OpenCL name that leads here, and what the device must have for that.
    pub standard: Option<(String, Needs)>,
    /// Makes a store a macro with this body, in `x`, `offset` and `p`. Sharing one function among formats
    /// and modes keeps the header quick to parse.
    pub shorthand: Option<String>,
    /// The function that this is only another name for.
    pub alias_of: Option<String>,
    /// Made on demand: a user's build should pay only for the names that it uses.
    overloads: Box<dyn Fn() -> Vec<Overload> + Send + Sync>,
}

impl Function {
    fn new(
        name: String,
        module: Module,
        overloads: impl Fn() -> Vec<Overload> + Send + Sync + 'static,
    ) -> Self {
        // Rounding is to nearest unless a row says otherwise.
        let alias_of = name.strip_suffix("_rte").map(str::to_owned);
        Self {
            name,
            module,
            kind: Kind::Own,
            forms: Vec::new(),
            standard: None,
            shorthand: None,
            alias_of,
            overloads: Box::new(overloads),
        }
    }

    /// Lets the name without `hcl_` lead here too.
    fn standard(self) -> Self {
        Self { standard: Some((self.name["hcl_".len()..].to_owned(), Needs::default())), ..self }
    }

    pub fn overloads(&self) -> Vec<Overload> {
        (self.overloads)()
    }
}

/// Whether a function reads or writes the memory that it is given.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Load,
    Store,
}

/// How a load or store addresses memory.
#[derive(Clone, Copy, Debug)]
pub struct Access {
    pub direction: Direction,
    pub space: Space,
    pub aligned: bool,
    /// The type that the pointer points to.
    pub pointee: &'static str,
}

/// A second result, stored through the last argument.
#[derive(Clone, Debug)]
pub struct Output {
    pub lane: Lane,
    pub space: Space,
    pub operation: Operation,
    pub expression: String,
}

/// The width of each argument and of the result. They are the same unless a scalar stands beside a vector, or
/// the function works across lanes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Shape {
    pub arguments: [Width; 3],
    pub result: Width,
}

/// One signature of a [`Function`]. For a load, the argument is what lies in memory; for a store,
/// the result is.
#[derive(Clone, Debug)]
pub struct Overload {
    /// That of its widest argument or result.
    pub width: Width,
    pub shape: Shape,
    pub argument: Lane,
    /// The arguments after the first.
    pub more: Vec<Lane>,
    pub result: Lane,
    /// A type that its expression uses, and that its signature does not show.
    pub through: Option<Lane>,
    pub output: Option<Output>,
    pub access: Option<Access>,
    pub operation: Operation,
    /// Whether OpenCL itself has this signature under the function's standard name.
    pub built_in: bool,
    /// OpenCL C for the result, in terms of the arguments `$`, `$1` and `$2`.
    pub expression: String,
}

impl Overload {
    fn new(width: Width, argument: Lane, result: Lane, operation: Operation, expression: String) -> Self {
        Self {
            width,
            shape: Shape { arguments: [width; 3], result: width },
            argument,
            more: Vec::new(),
            result,
            through: None,
            output: None,
            access: None,
            operation,
            built_in: false,
            expression,
        }
    }

    /// `expression`, with these in the place of `$`, `$1` and `$2`.
    pub fn fill(expression: &str, [x, y, z]: [&str; 3]) -> String {
        expression.replace("$1", y).replace("$2", z).replace('$', x)
    }

    pub fn arguments(&self) -> impl Iterator<Item = Lane> {
        std::iter::once(self.argument).chain(self.more.iter().copied())
    }

    /// Whether each argument is as wide as the result.
    pub fn has_one_width(&self) -> bool {
        self.arguments().zip(self.shape.arguments).all(|(_, width)| width == self.shape.result)
    }

    /// The address space of its pointer, if it has one.
    pub fn space(&self) -> Option<Space> {
        self.access.map(|access| access.space).or(self.output.as_ref().map(|output| output.space))
    }

    pub fn needs(&self) -> Needs {
        let uses = |lane| self.argument == lane || self.result == lane || self.through == Some(lane);
        Needs {
            fp16: uses(Lane::NativeHalf),
            fp64: uses(Lane::Double),
            // Doubles bring them along.
            int64: (uses(Lane::Long) || uses(Lane::Ulong)) && !uses(Lane::Double),
            generic: self.space().and_then(Space::needs_generic),
        }
    }
}

/// Every function.
pub fn functions() -> &'static [Function] {
    static FUNCTIONS: LazyLock<Vec<Function>> = LazyLock::new(|| {
        let conversions = storage::functions().into_iter().chain(half_values::functions());
        let mut all = Vec::from_iter(conversions.chain(ilogb_nan::functions()).chain(math::functions()));
        all.extend(native::functions(&all, functions));
        all.extend(reproducible::functions(&all, functions));
        all
    });
    &FUNCTIONS
}
