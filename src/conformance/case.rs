//! A case: one overload, built one way, in one kind of kernel.

use crate::catalog::{Direction, Function, Lane, Module, Operation, Overload, Width};
use std::fmt;

/// The build options under which the promise is hardest to keep.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Flags {
    Plain,
    DenormsAreZero,
    FastMath,
    /// The same without flushing, where float math takes the processor's own operators.
    RelaxedMath,
    AnyNan,
}

/// One way of building a kernel.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Build {
    pub flags: Flags,
    pub language: &'static str,
    /// The path to take in the place of the device's own.
    pub forced: Option<Forced>,
}

/// The code that a device can be made to take.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Forced {
    Portable,
    Standard,
    /// The device's own path as a header has it, without tables.
    Computed,
}

impl Build {
    pub fn options(self) -> String {
        let flags = match self.flags {
            Flags::Plain => "",
            Flags::DenormsAreZero => " -cl-denorms-are-zero -cl-mad-enable -cl-single-precision-constant",
            Flags::FastMath => " -cl-fast-relaxed-math -cl-denorms-are-zero",
            Flags::RelaxedMath => " -cl-fast-relaxed-math",
            Flags::AnyNan => " -DHALFCL_ANY_NAN",
        };
        let path = match self.forced {
            None => "",
            Some(Forced::Portable) => " -DHALFCL_PORTABLE",
            Some(Forced::Standard) => " -DHALFCL_STANDARD",
            Some(Forced::Computed) => " -DHALFCL_NO_TABLES",
        };
        format!("-w -cl-std=CL{}{flags}{path}", self.language)
    }
}

impl fmt::Display for Build {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let flags = match self.flags {
            Flags::Plain => "",
            Flags::DenormsAreZero => ",denorms-are-zero",
            Flags::FastMath => ",fast-math",
            Flags::RelaxedMath => ",relaxed-math",
            Flags::AnyNan => ",any-nan",
        };
        let path = match self.forced {
            None => "",
            Some(Forced::Portable) => ",portable",
            Some(Forced::Standard) => ",standard",
            Some(Forced::Computed) => ",computed",
        };
        write!(f, "CL{}{path}{flags}", self.language)
    }
}

/// The kind of kernel that a case runs in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Harness {
    /// Values, and global or constant memory: one call per work-item.
    Direct,
    /// As `Direct`, but alone in its kernel, where a CPU's compiler vectorises it across work-items.
    Alone,
    /// As `Direct`, between accesses to the same memory through another type.
    Punned,
    /// Local memory, and generic pointers that are local in every other work-group.
    Local,
    Private,
    /// As `Alone`, on 2^32 inputs.
    Sweep,
}

/// One overload in one kind of kernel.
#[derive(Clone)]
pub struct Case {
    pub function: &'static Function,
    pub overload: Overload,
    pub harness: Harness,
    pub build: Build,
}

impl Case {
    /// The name by which `--only` selects just this case.
    pub fn id(&self) -> String {
        let Overload { shape, operation, access, .. } = self.overload;
        let first_tells_all = matches!(operation, Operation::Math { .. }) && self.overload.has_one_width();
        let named = self.overload.arguments().zip(shape.arguments).take(if first_tells_all { 1 } else { 3 });
        let name = |(lane, width): (Lane, Width)| format!("{}{width}", lane.name());
        let value = Vec::from_iter(named.map(name)).join(",");
        let signature = match access {
            None => match &self.overload.output {
                Some(output) => format!(
                    "{value},{}{}",
                    output.space.name(),
                    if self.observes_output() { ",output" } else { "" }
                ),
                None => value,
            },
            Some(access) if access.direction == Direction::Load => access.space.name().to_owned(),
            Some(access) => format!("{value},{}", access.space.name()),
        };
        let harness = match self.harness {
            Harness::Alone => ",alone",
            Harness::Punned => ",punned",
            Harness::Sweep => ",sweep",
            _ => "",
        };
        format!("{}({signature})@{}{harness}", self.function.name, self.build)
    }

    /// Whether it judges what is stored through the pointer, and not what is returned.
    pub fn observes_output(&self) -> bool {
        self.overload.output.as_ref().is_some_and(|output| output.operation == self.overload.operation)
    }

    /// The name that the kernel calls. The device's own path and the forced ones share out the standard and the `hcl_` names.
    pub fn callee(&self, of_driver: bool) -> &str {
        match &self.function.standard {
            _ if of_driver && self.function.module == Module::FloatMath => {
                &self.function.name["hcl_".len()..]
            }
            Some((standard, _)) if self.overload.built_in && self.build.forced.is_none() => standard,
            _ => &self.function.name,
        }
    }
}
