//! Each math function at widths 1, 4 and 16, beside the driver's float function between a half load and store.

use super::cell::{Cell, Input};
use crate::catalog::math::{ROWS, Row};
use crate::catalog::{Lane, Module, Width};

pub fn all(fp16: bool) -> impl Iterator<Item = Cell> {
    let widths = Width::ALL.into_iter().filter(|width| matches!(width.lanes(), 1 | 4 | 16));
    let rows = ROWS.iter().filter(|row| !row.is_predicate());
    rows.flat_map(move |row| widths.clone().map(move |width| cell(row, width, fp16)))
}

/// The call as a user without halfcl writes it, in a type whose literals have `suffix`.
fn drivers_call(row: &Row, arguments: &str, suffix: &str) -> String {
    row.spelling
        .map_or_else(|| format!("{}({arguments})", row.name), |spelling| spelling.replace("{f}", suffix))
}

fn cell(row: &Row, width: Width, fp16: bool) -> Cell {
    let names = &["x", "y", "z"][..row.arguments().len()];
    let arguments = names.join(", ") + if row.output().is_some() { ", &second" } else { "" };
    // `load` and `store` are given a pointer to halves; operands and results lie one after another.
    let kernel =
        |kind: &str, load: &dyn Fn(&str) -> String, store: &dyn Fn(&str, &str) -> String, call: &str| {
            let mut body = String::new();
            for (place, (name, &lane)) in names.iter().zip(row.arguments()).enumerate() {
                let pointer = format!("(in + {place} * count)");
                body += &match lane {
                    Lane::Int => {
                        format!("int{width} {name} = convert_int{width}(vload_half{width}(i, {pointer}));\n")
                    }
                    _ => format!("{kind}{width} {name} = {};\n", load(&pointer)),
                };
            }
            let (declaration, second) = match row.output() {
                None => Default::default(),
                Some(Lane::Int) => (
                    format!("int{width} second;"),
                    format!("((global int{width} *)(out + count))[i] = second;"),
                ),
                Some(_) => (format!("{kind}{width} second;"), store("second", "(out + count)")),
            };
            format!(
                "kernel void run(global const half *in, global half *out, uint base) {{
    size_t i = get_global_id(0), count = get_global_size(0) * {lanes};
    {body}{declaration}\n{}\n{second}\n}}",
                store(call, "out"),
                lanes = width.lanes(),
            )
        };
    let as_array = |kind: &'static str, call: &str| {
        let load = |pointer: &str| format!("((global const {kind}{width} *){pointer})[i]");
        kernel(
            kind,
            &load,
            &|value, pointer| format!("((global {kind}{width} *){pointer})[i] = {value};"),
            call,
        )
    };
    let through = |kind, load: &str, store: &str, call: &str| {
        let store = |value: &str, pointer: &str| format!("{store}{width}({value}, i, {pointer});");
        kernel(kind, &|pointer| format!("{load}{width}(i, {pointer})"), &store, call)
    };
    let halves =
        names.iter().zip(row.arguments()).filter(|(_, lane)| **lane == Lane::Half).map(|(name, _)| *name);
    let moved = Vec::from_iter(halves).join(" ^ ");
    let moved = match row.output() {
        None => moved,
        Some(Lane::Int) => format!("(second = convert_int{width}(x), {moved})"),
        Some(_) => "(second = x)".to_owned(),
    };
    let pragma = "#pragma OPENCL EXTENSION cl_khr_fp16 : enable\n";
    Cell {
        module: Module::Math,
        group: if row.transcendental { "transcendental" } else { "other math" },
        function: row.name.to_owned(),
        name: format!("{}(hcl_half{width})", row.name),
        source: through(
            "hcl_half",
            "hcl_load_half",
            "hcl_store_half",
            &format!("hcl_{}({arguments})", row.name),
        ),
        builtin: Some(through("float", "vload_half", "vstore_half", &drivers_call(row, &arguments, "f"))),
        native: fp16.then(|| format!("{pragma}{}", as_array("half", &drivers_call(row, &arguments, "h")))),
        options: "",
        copy: Some(as_array("ushort", &moved)),
        input: Input::Between(row.domain),
        fp64: false,
        fp16: false,
        base: 0,
        elements_per_item: width.lanes(),
        group_size: None,
    }
}
