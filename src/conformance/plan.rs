//! Turns the catalog into cases, and groups the cases into kernels.

use super::Options;
use crate::catalog::pattern::Patterns;
use crate::catalog::{self, Direction, Function, Lane, Operation, Overload, Space, Width};
use crate::device::{CodePath, DeviceInfo, Error, code_path};
use crate::reference::Rounding;
use std::collections::BTreeMap;
use std::fmt;

/// The build options under which the promise is hardest to keep.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Flags {
    Plain,
    DenormsAreZero,
    FastMath,
    AnyNan,
}

/// One way of building a kernel.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Build {
    pub flags: Flags,
    pub language: &'static str,
    /// Forces the portable path on a device that has a tuned one.
    pub portable: bool,
}

impl Build {
    pub fn options(self) -> String {
        let flags = match self.flags {
            Flags::Plain => "",
            Flags::DenormsAreZero => " -cl-denorms-are-zero -cl-mad-enable -cl-single-precision-constant",
            Flags::FastMath => " -cl-fast-relaxed-math -cl-denorms-are-zero",
            Flags::AnyNan => " -DHALFCL_ANY_NAN",
        };
        let path = if self.portable { " -DHALFCL_PORTABLE" } else { "" };
        format!("-w -cl-std=CL{}{flags}{path}", self.language)
    }
}

impl fmt::Display for Build {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let flags = match self.flags {
            Flags::Plain => "",
            Flags::DenormsAreZero => ",denorms-are-zero",
            Flags::FastMath => ",fast-math",
            Flags::AnyNan => ",any-nan",
        };
        write!(f, "CL{}{}{flags}", self.language, if self.portable { ",portable" } else { "" })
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
        let Overload { width, argument, access, .. } = self.overload;
        let value = format!("{}{width}", argument.name());
        let signature = match access {
            None => value,
            Some(access) if access.direction == Direction::Load => access.space.name().to_owned(),
            Some(access) => format!("{value},{}", access.space.name()),
        };
        let harness = match self.harness {
            Harness::Alone => ",alone",
            Harness::Punned => ",punned",
            _ => "",
        };
        format!("{}({signature})@{}{harness}", self.function.name, self.build)
    }

    /// The name that the kernel calls. The two paths share out the standard and the `hcl_` names.
    pub fn callee(&self) -> &str {
        match &self.function.standard {
            Some((standard, _)) if self.overload.built_in && !self.build.portable => standard,
            _ => &self.function.name,
        }
    }
}

pub struct Plan {
    /// The cases of each kernel, which share a build and a harness.
    pub kernels: Vec<Vec<Case>>,
    /// The selected cases that the device cannot have, and why.
    pub skipped: Vec<(Case, String)>,
}

impl Plan {
    pub fn new(device: &DeviceInfo, options: &Options) -> Result<Self, Error> {
        let path = code_path(device, "")?;
        let mut patterns = Patterns::new(&options.only);
        let mut groups: BTreeMap<(Build, Harness), Vec<Case>> = BTreeMap::new();
        let mut skipped = Vec::new();
        for case in builds(path).into_iter().flat_map(cases) {
            let id = case.id();
            let names = [case.function.module.name(), &case.function.name, &id];
            let needs = case.overload.needs();
            let language = case.build.language;
            let lack = if !device.languages.contains(&language) {
                Some(format!("the device has no OpenCL C {language}"))
            } else if needs.fp64 && !device.fp64 {
                Some("the device has no doubles".to_owned())
            } else if needs.fp16 && !device.fp16 {
                Some("the device has no cl_khr_fp16".to_owned())
            } else if needs.generic == Some(true) && language == "3.0" && !device.generic_space {
                Some("the device has no generic address space".to_owned())
            } else {
                None
            };
            match lack {
                None if patterns.select(&names) => {
                    groups.entry((case.build, case.harness)).or_default().push(case)
                }
                Some(reason) if patterns.would_select(&names) => skipped.push((case, reason)),
                _ => {}
            }
        }
        patterns.finish()?;

        let split = |cases: Vec<Case>| {
            let most = if cases[0].harness == Harness::Alone { 1 } else { cases_per_kernel(device) };
            let size = cases.len().div_ceil(cases.len().div_ceil(most));
            cases.chunks(size).map(<[Case]>::to_vec).collect::<Vec<_>>()
        };
        Ok(Self { kernels: groups.into_values().flat_map(split).collect(), skipped })
    }
}

/// Compile time grows faster than a kernel's size, but a small kernel pays a fixed cost.
fn cases_per_kernel(device: &DeviceInfo) -> usize {
    // llvmpipe runs every arm of a switch under a mask, and has almost no fixed cost.
    if device.name.contains("llvmpipe") { 1 } else { 160 }
}

fn builds(path: CodePath) -> Vec<Build> {
    let plain = ["1.2", "2.0", "3.0"].map(|language| (language, Flags::Plain));
    let hostile = [Flags::DenormsAreZero, Flags::FastMath, Flags::AnyNan].map(|flags| ("1.2", flags));
    let paths: &[bool] = if path == CodePath::Portable { &[false] } else { &[false, true] };
    let on_paths = |(language, flags)| paths.iter().map(move |&portable| Build { flags, language, portable });
    // Only NVIDIA's path has a use for HALFCL_ANY_NAN.
    let differs =
        |build: &Build| build.flags != Flags::AnyNan || (path == CodePath::Nvidia && !build.portable);
    plain.into_iter().chain(hostile).flat_map(on_paths).filter(differs).collect()
}

fn cases(build: Build) -> impl Iterator<Item = Case> {
    catalog::functions().iter().flat_map(move |function| {
        function.overloads().into_iter().flat_map(move |overload| {
            let harnesses = harnesses(function, &overload, build);
            harnesses.into_iter().map(move |harness| Case {
                function,
                overload: overload.clone(),
                harness,
                build,
            })
        })
    })
}

fn harnesses(function: &Function, overload: &Overload, build: Build) -> Vec<Harness> {
    let space = overload.access.map(|access| access.space);
    let direct = matches!(space, None | Some(Space::Global));
    let mut harnesses = match space {
        _ if direct => vec![Harness::Direct],
        // Floating-point options act on the conversion, which is the same in every space.
        _ if build.flags != Flags::Plain => vec![],
        Some(Space::Generic) if build.language == "1.2" => vec![],
        Some(Space::Local | Space::Generic) => vec![Harness::Local],
        Some(Space::Private) => vec![Harness::Private],
        _ => vec![Harness::Direct],
    };
    if direct && build.language == "1.2" && build.flags == Flags::Plain && !function.name.ends_with("_rte") {
        let nearest = !matches!(overload.operation, Operation::Convert { mode, .. } if mode != Rounding::Rte);
        if space.is_some() && nearest && overload.argument != Lane::Double {
            harnesses.push(Harness::Punned);
        }
        if overload.built_in && overload.width == Width::SCALAR && !build.portable {
            harnesses.push(Harness::Alone);
        }
    }
    harnesses
}
