//! Each function of floats at widths 1, 4 and 16, beside the driver's own. The transcendental ones are also timed
//! without doubles, and with so many calls in a kernel that memory hides nothing.

use super::cell::{Cell, Input};
use crate::catalog::math::{ROWS, Row};
use crate::catalog::{Lane, Module, Width};
use crate::reference::Format;

const MANY_CALLS: usize = 16;

pub fn all() -> Vec<Cell> {
    let mut cells = vec![filter()];
    for row in
        ROWS.iter().filter(|row| row.lane() == Lane::Float && !row.is_predicate() && row.directed().is_none())
    {
        let widths = [1, 4, 16].map(Width::of);
        if !row.transcendental {
            cells.extend(widths.map(|width| cell(row, width, "other float math", 1, "")));
            continue;
        }
        for (options, groups) in [
            ("", ["float transcendental", "float, 16 calls"]),
            ("-DHALFCL_PORTABLE", ["portable float transcendental", "portable float, 16 calls"]),
        ] {
            cells.extend(widths.map(|width| cell(row, width, groups[0], 1, options)));
            cells.push(cell(row, Width::SCALAR, groups[1], MANY_CALLS, options));
        }
    }
    cells
}

/// One source, with and without the switch for reproducible kernels.
fn filter() -> Cell {
    let source = concat!("#define COLUMNS 4096\n", include_str!("filter.cl")).to_owned();
    Cell {
        module: Module::Reproducible,
        group: "reproducible",
        function: "filter".to_owned(),
        name: "image filter with pow and exp".to_owned(),
        builtin: Some(source.clone()),
        source,
        copy: None,
        input: Input::Between(Format::F32, [0.0, 1.0]),
        ..cell(&ROWS[0], Width::SCALAR, "", 1, "-DHALFCL_REPRODUCIBLE")
    }
}

fn cell(row: &Row, width: Width, group: &'static str, calls: usize, options: &'static str) -> Cell {
    let names = &["x", "y", "z"][..row.arguments().len()];
    let load = |(place, (name, lane)): (usize, (&&str, &Lane))| {
        format!("{0}{width} {name} = convert_{0}{width}(in[i + {place} * count]);\n", lane.name())
    };
    let loads = String::from_iter(names.iter().zip(row.arguments()).enumerate().map(load));
    let (second, store) = row.output().map_or(Default::default(), |lane| {
        (format!("{}{width} second;", lane.name()), format!("out[i + count] = as_float{width}(second);"))
    });
    let kernel = |value: &str| {
        // Each call has another argument, and all of them stay in the function's range.
        let more =
            format!("x = x * 0.999f + {:e}f; sum += {value};\n", row.domain[1] * 0.001).repeat(calls - 1);
        format!(
            "kernel void run(global const float{width} *in, global float{width} *out, uint base) {{
    size_t i = get_global_id(0), count = get_global_size(0);
    {loads}{second} float{width} sum = {value};\n{more}out[i] = sum; {store}\n}}"
        )
    };
    let arguments = names.join(", ") + if row.output().is_some() { ", &second" } else { "" };
    let drivers =
        row.spelling.map_or(format!("{}({arguments})", row.name), |spelling| spelling.replace("{f}", "f"));
    let moved = Vec::from_iter(names.iter().map(|name| format!("as_float{width}({name})"))).join(" + ");
    let moved = row
        .output()
        .map_or(moved.clone(), |lane| format!("(second = as_{}{width}(x), {moved})", lane.name()));
    let labels = [(calls > 1, ", 16 calls"), (!options.is_empty(), ", portable")];
    let labels =
        String::from_iter(labels.into_iter().filter_map(|(applies, label)| applies.then_some(label)));
    Cell {
        module: Module::FloatMath,
        group,
        function: row.name.to_owned(),
        name: format!("{}(float{width}){labels}", row.name),
        source: kernel(&format!("hcl_{}({arguments})", row.name)),
        builtin: Some(kernel(&drivers)),
        native: None,
        options,
        copy: (calls == 1).then(|| kernel(&moved)),
        input: Input::Between(Format::F32, row.domain),
        fp64: false,
        fp16: false,
        base: 0,
        elements_per_item: width.lanes(),
        group_size: None,
    }
}
