//! The benchmark's rows: one for each type, width and mode in the catalog, and whole kernels.

use crate::catalog::{self, Direction, Function, Lane, Module, Overload, Space, Width};

/// What fills the input buffer.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Input {
    /// Either sign, with magnitudes spread evenly over the binades from 2^-8 to 2^8.
    Binades(Lane),
    /// Halves, spread evenly over a range.
    Between([f64; 2]),
}

/// One kernel, `run(in, out, base)`, to be timed with and without the prelude.
pub struct Cell {
    pub module: Module,
    /// Cells of one group share a geometric mean.
    pub group: &'static str,
    pub function: String,
    pub name: String,
    pub source: String,
    /// What the driver runs instead, if not the same source.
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

pub fn all(gpu: bool, fp16: bool) -> Vec<Cell> {
    let mut cells = Vec::new();
    // The name without a suffix stands for `_rte`.
    for function in catalog::functions().iter().filter(|f| !f.name.ends_with("_rte")) {
        let Some((standard, _)) = &function.standard else { continue };
        let timed = |overload: &Overload| {
            overload.built_in && overload.access.is_none_or(|access| access.space == Space::Global)
        };
        cells.extend(function.overloads().into_iter().filter(timed).map(|o| call(function, standard, &o)));
    }
    cells.extend(whole_kernels(gpu));
    cells.extend(super::math_cells::all(fp16));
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
                write(result, width, &format!("{callee}(i, (global const half *)in + base)")),
            ),
            (Direction::Store, aligned) => (
                if aligned { "aligned store" } else { "store" },
                format!("{callee}({value}, i, (global half *)out + base)"),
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
        group,
        function: callee.to_owned(),
        name: if is_load { callee.to_owned() } else { format!("{callee}({}{width})", argument.name()) },
        source: kernel(&statement),
        builtin: None,
        native: None,
        options: "",
        copy: Some(kernel(&moved)),
        input: Input::Binades(argument),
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
            builtin: None,
            native: None,
            options,
            copy: None,
            input: Input::Binades(Lane::Half),
            fp64: false,
            fp16: false,
            base,
            elements_per_item,
            group_size,
        }));
    }
    cells
}
