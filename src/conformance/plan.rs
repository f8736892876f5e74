//! Turns the catalog into cases, and groups the cases into tasks.

use super::case::{Build, Case, Flags, Forced, Harness};
use super::check::Check;
use super::error::Error;
use super::forms::FormCase;
use super::kernels::KernelCase;
use super::operators::OperatorCase;
use super::options::Options;
use super::sweep;
use crate::catalog::math::ROWS;
use crate::catalog::pattern::Patterns;
use crate::catalog::{self, Function, Kind, Lane, Module, Needs, Operation, Overload, Space, Width};
use crate::device::{CodePath, DeviceInfo, NativeHalf, code_path, native_half};
use crate::reference::Rounding;
use std::collections::BTreeMap;
use std::ops::Range;

/// Work for one worker: the cases of one kernel, or sweeps that share a stretch of inputs.
pub struct Task {
    /// Places in [`Plan::cases`].
    pub cases: Vec<usize>,
    pub stretch: Option<Range<u64>>,
}

/// The same in every process, given the device and the options.
pub struct Plan {
    pub path: CodePath,
    pub cases: Vec<Check>,
    pub tasks: Vec<Task>,
    /// The selected cases that the device cannot have, and why.
    pub skipped: Vec<(Check, String)>,
}

impl Plan {
    pub fn new(device: &DeviceInfo, options: &Options) -> Result<Self, Error> {
        let mut named = options.only.iter().filter_map(|name| name.parse().ok());
        if let Some((module, reason)) =
            named.find_map(|module| Some((module, device.profile.refusal(module)?)))
        {
            return Err(crate::device::Error::Unfit(module, reason).into());
        }
        let path = code_path(device, "")?;
        let mut plan = Self { path, cases: Vec::new(), tasks: Vec::new(), skipped: Vec::new() };
        let mut patterns = Patterns::new(&options.only);
        let offered = |case: &Case| {
            let specified =
                case.overload.built_in && case.build.forced.is_none() && case.build.flags == Flags::Plain;
            (options.exhaustive || case.harness != Harness::Sweep)
                && (!options.builtins || (specified && case.harness != Harness::Punned))
        };
        let calls = builds(path).into_iter().flat_map(cases).filter(offered).map(Check::Call);
        let ours = OperatorCase::all().map(Check::Operator).chain(FormCase::all().map(Check::Form));
        let ours = ours.chain(KernelCase::all(options.exhaustive).map(Check::Kernel));
        let has_half =
            if options.builtins { device.fp16 } else { native_half(device)? != NativeHalf::Unavailable };
        for case in calls.chain(ours.filter(|_| !options.builtins)) {
            let names = [case.module().name(), &case.function(), &case.id()];
            match lack(device, has_half, &case) {
                None if patterns.select(&names) => plan.cases.push(case),
                Some(reason) if patterns.would_select(&names) => plan.skipped.push((case, reason)),
                _ => {}
            }
        }
        patterns.finish()?;
        plan.tasks = tasks(device, &plan.cases);
        Ok(plan)
    }
}

fn lack(device: &DeviceInfo, has_half: bool, case: &Check) -> Option<String> {
    let (needs, language) =
        case.call().map_or((Needs::default(), "1.2"), |case| (case.overload.needs(), case.build.language));
    if let Some(reason) = device.profile.refusal(if needs.int64 { Module::Math } else { case.module() }) {
        return Some(reason.to_owned());
    }
    let lacks = [
        (!device.languages.contains(&language), &format!("OpenCL C {language}")[..]),
        (case.uses_doubles() && !device.fp64, "doubles"),
        (case.uses_native_half() && !has_half, "native half"),
        (needs.generic == Some(true) && language == "3.0" && !device.generic_space, "generic address space"),
    ];
    lacks.into_iter().find(|(lacking, _)| *lacking).map(|(_, what)| format!("the device has no {what}"))
}

fn tasks(device: &DeviceInfo, cases: &[Check]) -> Vec<Task> {
    let mut tasks = Vec::new();
    let mut kernels: BTreeMap<(Module, Build, Harness, bool), Vec<usize>> = BTreeMap::new();
    let mut sweeps: Vec<(sweep::Domain, Vec<usize>)> = Vec::new();
    for (index, case) in cases.iter().enumerate() {
        let Check::Call(case) = case else {
            tasks.push(Task { cases: vec![index], stretch: None });
            continue;
        };
        match sweep::Domain::of(case.overload.operation).filter(|_| case.harness == Harness::Sweep) {
            None => {
                let kernel =
                    (case.function.module, case.build, case.harness, case.function.kind == Kind::Syntax);
                kernels.entry(kernel).or_default().push(index);
            }
            Some(domain) => match sweeps.iter_mut().find(|(known, _)| *known == domain) {
                Some((_, group)) => group.push(index),
                None => sweeps.push((domain, vec![index])),
            },
        }
    }

    for ((module, _, harness, _), group) in kernels {
        let most = if harness == Harness::Alone { 1 } else { cases_per_kernel(device, module) };
        let size = group.len().div_ceil(group.len().div_ceil(most));
        tasks.extend(group.chunks(size).map(|cases| Task { cases: cases.to_vec(), stretch: None }));
    }
    for (domain, mut group) in sweeps {
        // Neighbours with one operation share their expected results.
        group.sort_by_cached_key(|&index| {
            format!("{:?}", cases[index].call().map(|case| case.overload.operation))
        });
        tasks.extend(
            sweep::stretches(domain).map(|stretch| Task { cases: group.clone(), stretch: Some(stretch) }),
        );
    }
    tasks
}

/// Compile time grows faster than a kernel's size, but a small kernel pays a fixed cost.
fn cases_per_kernel(device: &DeviceInfo, module: Module) -> usize {
    // llvmpipe runs every arm of a switch under a mask, and has almost no fixed cost.
    if device.name.contains("llvmpipe") {
        1
    } else if module == Module::FloatMath {
        24
    } else if matches!(module, Module::Math | Module::Fp16) {
        64
    } else {
        160
    }
}

pub fn builds(path: CodePath) -> Vec<Build> {
    let plain = ["1.1", "1.2", "2.0", "3.0"].map(|language| (language, Flags::Plain));
    let hostile = [Flags::DenormsAreZero, Flags::FastMath, Flags::RelaxedMath, Flags::AnyNan]
        .map(|flags| ("1.2", flags));
    let paths = [
        (None, true),
        (Some(Forced::Portable), path != CodePath::Portable),
        (Some(Forced::Standard), path != CodePath::Standard),
        (Some(Forced::Computed), matches!(path, CodePath::X86F16c | CodePath::X86Intel | CodePath::Nvidia)),
    ];
    let paths = Vec::from_iter(paths.into_iter().filter_map(|(forced, differs)| differs.then_some(forced)));
    let on_paths = |(language, flags)| paths.iter().map(move |&forced| Build { flags, language, forced });
    // Only NVIDIA's path has a use for HALFCL_ANY_NAN.
    let differs =
        |build: &Build| build.flags != Flags::AnyNan || (path == CodePath::Nvidia && build.forced.is_none());
    plain.into_iter().chain(hostile).flat_map(on_paths).filter(differs).collect()
}

pub fn cases(build: Build) -> impl Iterator<Item = Case> {
    let is_tabled = |function: &Function| {
        let name = function.name.strip_prefix("hcl_");
        function.module == Module::Math
            && ROWS.iter().any(|row| row.is_worth_a_table() && Some(row.name) == name)
    };
    let differs = move |function: &&Function| match build.forced {
        _ if build.flags == Flags::RelaxedMath => {
            build.forced.is_none() && function.module == Module::FloatMath
        }
        None | Some(Forced::Portable) => true,
        // It is the portable path but for the conversions of halves.
        Some(Forced::Standard) => matches!(function.module, Module::HalfIo | Module::Math | Module::Fp16),
        Some(Forced::Computed) => build.language == "1.2" && is_tabled(function),
    };
    catalog::functions().iter().filter(differs).flat_map(move |function| {
        let each_result = |overload: Overload| {
            let output = overload.output.as_ref().map(|output| Overload {
                result: output.lane,
                operation: output.operation,
                ..overload.clone()
            });
            std::iter::once(overload).chain(output)
        };
        function.overloads().into_iter().flat_map(each_result).flat_map(move |overload| {
            let harnesses = match function.module {
                Module::Math => math_harnesses(function, &overload, build),
                Module::HalfIo if overload.operation.computes() => math_harnesses(function, &overload, build),
                Module::FloatMath => float_harnesses(function, &overload, build),
                // Whole kernels call these.
                Module::Reproducible => Vec::new(),
                Module::Fp16 => native_harnesses(function, &overload, build),
                Module::Bf16 | Module::Fp8 => format_harnesses(function, &overload, build),
                _ => harnesses(function, &overload, build),
            };
            harnesses.into_iter().map(move |harness| Case {
                function,
                overload: overload.clone(),
                harness,
                build,
            })
        })
    })
}

/// Math is slow to compile and has one body for all widths. So the first build has every overload, and
/// each other build a scalar and a vector of every function, under one of its names.
fn math_harnesses(function: &Function, overload: &Overload, build: Build) -> Vec<Harness> {
    let (lanes, space) = (overload.width.lanes(), overload.space());
    let plain = build.flags == Flags::Plain;
    let is_own_path = matches!(build.forced, None | Some(Forced::Computed));
    let first_build = plain && build.language == "1.2" && is_own_path;
    let typical =
        overload.argument != Lane::NativeHalf && matches!(lanes, 1 | 4) && function.alias_of.is_none();
    let direct = match space {
        Some(Space::Generic) => plain && build.language > "1.2" && build.forced.is_none(),
        _ if first_build => true,
        None | Some(Space::Private) => {
            typical && build.flags != Flags::AnyNan && (is_own_path || (plain && build.language == "1.2"))
        }
        _ => false,
    };
    let alone =
        first_build && typical && overload.has_one_width() && matches!(space, None | Some(Space::Private));
    let harnesses = [
        (direct, Harness::Direct),
        (
            alone
                && lanes == 1
                && matches!(overload.operation, Operation::Math { row, .. } if ROWS[row].transcendental),
            Harness::Alone,
        ),
        (alone && sweep::Domain::of(overload.operation).is_some(), Harness::Sweep),
    ];
    harnesses.into_iter().filter_map(|(wanted, harness)| wanted.then_some(harness)).collect()
}

/// The same for floats, whose two paths differ most, and whose wide numbers the build options could break. A scalar
/// stands for each other language version, and a vector for each option.
fn float_harnesses(function: &Function, overload: &Overload, build: Build) -> Vec<Harness> {
    if build.flags == Flags::Plain
        && build.forced.is_none()
        && (build.language == "1.2" || overload.space() == Some(Space::Generic))
    {
        let mut harnesses = math_harnesses(function, overload, build);
        harnesses.retain(|&harness| harness != Harness::Sweep || overload.width.lanes() == 4);
        return harnesses;
    }
    let typical = function.alias_of.is_none() && matches!(overload.space(), None | Some(Space::Private));
    let (direct, swept) = match (build.flags, build.language, overload.width.lanes()) {
        (Flags::Plain, "1.2", 4) => (true, sweep::Domain::of(overload.operation).is_some()),
        (Flags::DenormsAreZero | Flags::FastMath | Flags::RelaxedMath, _, 4) => (true, false),
        (Flags::Plain, language, 1) => (language == "1.2" || build.forced.is_none(), false),
        _ => (false, false),
    };
    let harnesses = [(direct, Harness::Direct), (swept, Harness::Sweep)];
    harnesses.into_iter().filter_map(|(wanted, harness)| (wanted && typical).then_some(harness)).collect()
}

/// These are thin, over code that the other modules try in every way. So the first build has every overload, and the
/// others one of each kind of function.
fn native_harnesses(function: &Function, overload: &Overload, build: Build) -> Vec<Harness> {
    const TYPICAL: [&str; 16] = [
        "exp",
        "fma",
        "frexp",
        "isless",
        "clamp",
        "dot",
        "select",
        "shuffle",
        "vload4",
        "vstore4",
        "convert_half4",
        "convert_float4",
        "convert_long4",
        "nan",
        "ilogb",
        "operator.times",
    ];
    let plain = build.flags == Flags::Plain;
    let wanted = match overload.space() {
        Some(Space::Generic) => plain && build.language > "1.2" && build.forced.is_none(),
        _ if plain && build.language == "1.2" && build.forced.is_none() => true,
        _ => {
            TYPICAL.contains(&function.name.as_str())
                && overload.width.lanes() == 4
                && build.flags != Flags::AnyNan
        }
    };
    let mut harnesses =
        if overload.access.is_some() { harnesses(function, overload, build) } else { vec![Harness::Direct] };
    harnesses.retain(|_| wanted && (plain || function.kind != Kind::Syntax));
    harnesses
}

/// These are many, and share their memory code with the halves. So the first build has every overload, as
/// does the first with generic pointers; the others have a scalar and a vector in global memory.
fn format_harnesses(function: &Function, overload: &Overload, build: Build) -> Vec<Harness> {
    let first_path = build.flags == Flags::Plain && build.forced.is_none();
    let typical = matches!(overload.width.lanes(), 1 | 8)
        && overload.access.is_some_and(|access| access.space == Space::Global && !access.aligned)
        && !function.name.ends_with("_rte");
    let wanted = if overload.space() == Some(Space::Generic) {
        build.language == "3.0"
    } else {
        build.language == "1.2"
    };
    let mut harnesses = harnesses(function, overload, build);
    harnesses.retain(
        |&harness| if harness == Harness::Punned { typical } else { typical || (first_path && wanted) },
    );
    let swept = overload.argument == Lane::Float
        || (overload.argument == Lane::Double && overload.width == Width::SCALAR);
    harnesses.extend((typical && first_path && wanted && swept).then_some(Harness::Sweep));
    harnesses
}

fn harnesses(function: &Function, overload: &Overload, build: Build) -> Vec<Harness> {
    let space = overload.access.map(|access| access.space);
    let direct = matches!(space, None | Some(Space::Global));
    let mut harnesses = match space {
        _ if direct => vec![Harness::Direct],
        // Floating-point options act on the conversion, which is the same in every space.
        _ if build.flags != Flags::Plain => vec![],
        Some(Space::Generic) if build.language <= "1.2" => vec![],
        Some(Space::Local | Space::Generic) => vec![Harness::Local],
        Some(Space::Private) => vec![Harness::Private],
        _ => vec![Harness::Direct],
    };
    if direct && build.language == "1.2" && build.flags == Flags::Plain && !function.name.ends_with("_rte") {
        let nearest = !matches!(overload.operation, Operation::Convert { mode, .. } if mode != Rounding::Rte);
        if space.is_some() && nearest && overload.argument != Lane::Double {
            harnesses.push(Harness::Punned);
        }
        if overload.built_in && overload.width == Width::SCALAR && build.forced.is_none() {
            harnesses.push(Harness::Alone);
        }
        // A forced path has one body for all widths, so a scalar and a vector cover it.
        let distinct = overload.built_in
            && overload.access.is_none_or(|access| !access.aligned)
            && (build.forced.is_none() || matches!(overload.width.lanes(), 1 | 8));
        if distinct && sweep::Domain::of(overload.operation).is_some() {
            harnesses.push(Harness::Sweep);
        }
    }
    harnesses
}
