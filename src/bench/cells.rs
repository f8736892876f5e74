//! The benchmark's rows: one for each type, width and mode in the catalog, and whole kernels.

use super::cell::{Cell, Input};
use super::{awkward, float_cells, math_cells, native_cells};
use crate::catalog::{self, Direction, Function, Lane, Module, Overload, Space, Width};
use crate::reference::Format;

pub fn all(gpu: bool, fp16: bool) -> Vec<Cell> {
    let mut cells = Vec::new();
    // The name without a suffix stands for `_rte`.
    for function in catalog::functions().iter().filter(|f| {
        !f.name.ends_with("_rte")
            && ![Module::Fp16, Module::FloatMath, Module::Reproducible].contains(&f.module)
    }) {
        let callee = function.standard.as_ref().map_or(&function.name, |(standard, _)| standard);
        let timed = |overload: &Overload| match (function.module, overload.access) {
            // Their aligned forms and their doubles differ as those of halves do.
            (Module::Bf16 | Module::Fp8, Some(access)) => {
                access.space == Space::Global && !access.aligned && overload.argument != Lane::Double
            }
            (_, access) => overload.built_in && access.is_none_or(|access| access.space == Space::Global),
        };
        cells.extend(function.overloads().into_iter().filter(timed).map(|o| call(function, callee, &o)));
    }
    cells.extend(whole_kernels(gpu));
    cells.extend(native_cells::all());
    cells.extend(math_cells::all(fp16).chain(float_cells::all()));
    cells.extend(awkward::all(&cells));
    cells
}

/// One call per work-item.
fn call(function: &Function, callee: &str, overload: &Overload) -> Cell {
    let Overload { width, argument, result, access, .. } = *overload;
    let (value, needs) = (read(argument, width), overload.needs());
    let (group, statement) = match access {
        None => (function.module.name(), write(result, width, &format!("{callee}({value})"))),
        Some(access) => match (access.direction, access.aligned) {
            (Direction::Load, aligned) => (
                if aligned { "aligned load" } else { "load" },
                write(result, width, &format!("{callee}(i, (global const {} *)in + base)", access.pointee)),
            ),
            (Direction::Store, aligned) => (
                if aligned { "aligned store" } else { "store" },
                format!("{callee}({value}, i, (global {} *)out + base)", access.pointee),
            ),
        },
    };
    let (from, to) = (argument.unsigned(), result.unsigned());
    let moved = write(to, width, &format!("convert_{}{width}({})", to.name(), read(from, width)));
    let pragma = if needs.fp16 { "#pragma OPENCL EXTENSION cl_khr_fp16 : enable\n" } else { "" };
    let kernel = |statement: &str| {
        format!(
            "{pragma}kernel void run(global const void *in, global void *out, uint base) {{
    size_t i = get_global_id(0);
    {statement};
}}"
        )
    };
    let is_load = access.is_some_and(|access| access.direction == Direction::Load);
    Cell {
        module: function.module,
        group: if overload.built_in { group } else { function.module.name() },
        function: callee.to_owned(),
        name: if is_load { callee.to_owned() } else { format!("{callee}({}{width})", argument.name()) },
        source: kernel(&statement),
        builtin: overload.built_in.then(|| kernel(&statement)),
        native: None,
        options: "",
        copy: Some(kernel(&moved)),
        input: Input::Binades(overload.operation.argument_format().unwrap_or(Format::F16)),
        fp64: needs.fp64,
        fp16: needs.fp16,
        base: 0,
        elements_per_item: width.lanes(),
        group_size: None,
    }
}

fn read(lane: Lane, width: Width) -> String {
    match width.lanes() {
        3 => format!("vload3(i, (global const {} *)in)", lane.name()),
        _ => format!("((global const {}{width} *)in)[i]", lane.name()),
    }
}

fn write(lane: Lane, width: Width, value: &str) -> String {
    match width.lanes() {
        3 => format!("vstore3({value}, i, (global {} *)out)", lane.name()),
        _ => format!("((global {}{width} *)out)[i] = {value}", lane.name()),
    }
}

/// Kernels such as users write, where conversion sits in an inner loop.
fn whole_kernels(gpu: bool) -> Vec<Cell> {
    const COLUMNS: usize = 4096;
    // A GPU shares a row among a work-group; a CPU gives it to one work-item.
    let team = if gpu { 64 } else { 1 };
    let sizes = format!("#define COLUMNS {COLUMNS}\n#define TEAM {team}\n");
    let kernels = [
        ("matvec", include_str!("matvec.cl"), COLUMNS / team, Some(team)),
        ("blur", include_str!("blur.cl"), 4, None),
    ];
    let variants = [
        ("", "", 0),
        (" any-nan", "-DHALFCL_ANY_NAN", 0),
        (" unaligned", "", 1),
        (" unaligned any-nan", "-DHALFCL_ANY_NAN", 1),
    ];
    let mut cells = Vec::new();
    for (function, source, elements_per_item, group_size) in kernels {
        cells.extend(variants.map(|(variant, options, base)| Cell {
            module: Module::HalfIo,
            group: "whole kernel",
            function: function.to_owned(),
            name: format!("{function}{variant}"),
            source: format!("{sizes}{source}"),
            builtin: Some(format!("{sizes}{source}")),
            native: None,
            options,
            copy: None,
            input: Input::Binades(Format::F16),
            fp64: false,
            fp16: false,
            base,
            elements_per_item,
            group_size,
        }));
    }
    cells
}
