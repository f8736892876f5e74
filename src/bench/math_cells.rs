//! Each math function at widths 1, 4 and 16, and each geometric one at 4, beside the driver's float function between
//! a half load and store.

use super::cell::{Cell, Input};
use super::native_cells::PRAGMA;
use crate::catalog::math::{Geometric, ROWS, Row};
use crate::catalog::{Lane, Module, Width};
use crate::reference::Format;

/// What a cell needs to know of its function.
struct Call {
    name: &'static str,
    group: &'static str,
    spelling: Option<&'static str>,
    arguments: &'static [Lane],
    output: Option<Lane>,
    domain: [f64; 2],
    width: Width,
    result_width: Width,
}

impl Call {
    fn of_row(row: &Row, width: Width) -> Self {
        Self {
            name: row.name,
            group: if row.transcendental { "transcendental" } else { "other math" },
            spelling: row.spelling,
            arguments: row.arguments(),
            output: row.output(),
            domain: row.domain,
            width,
            result_width: width,
        }
    }

    fn of_geometric(function: Geometric) -> Self {
        let width = Width::of(4);
        Self {
            name: function.name(),
            group: "geometric",
            spelling: None,
            arguments: &[Lane::Half; 2][..function.arguments()],
            output: None,
            domain: [-8.0, 8.0],
            width,
            result_width: function.result_width(width),
        }
    }
}

pub fn all(fp16: bool) -> impl Iterator<Item = Cell> {
    let widths = Width::ALL.into_iter().filter(|width| matches!(width.lanes(), 1 | 4 | 16));
    let rows =
        ROWS.iter().filter(|row| row.lane() == Lane::Half && !row.is_predicate() && row.directed().is_none());
    let calls = rows.flat_map(move |row| widths.clone().map(move |width| Call::of_row(row, width)));
    calls.chain(Geometric::ALL.map(Call::of_geometric)).flat_map(move |call| {
        let Cell { native, .. } = cell(&call, true);
        let own = cell(&call, fp16);
        // The same under its standard name, on the native type.
        let standard =
            native.filter(|_| call.spelling.is_none_or(|spelling| !spelling.contains('('))).map(|source| {
                Cell {
                    module: Module::Fp16,
                    group: "native built-in",
                    name: own.name.replace("hcl_half", "half"),
                    source,
                    ..own.clone()
                }
            });
        [own].into_iter().chain(standard)
    })
}

/// The call as a user without halfcl writes it, in a type whose literals have `suffix`.
fn drivers_call(function: &Call, arguments: &str, suffix: &str) -> String {
    function
        .spelling
        .map_or_else(|| format!("{}({arguments})", function.name), |spelling| spelling.replace("{f}", suffix))
}

fn cell(function: &Call, fp16: bool) -> Cell {
    let Call { width, result_width, .. } = *function;
    let names = &["x", "y", "z"][..function.arguments.len()];
    let arguments = names.join(", ") + if function.output.is_some() { ", &second" } else { "" };
    // `load` and `store` are given a pointer to halves; operands and results lie one after another.
    let kernel =
        |kind: &str, load: &dyn Fn(&str) -> String, store: &dyn Fn(&str, &str) -> String, call: &str| {
            let mut body = String::new();
            for (place, (name, &lane)) in names.iter().zip(function.arguments).enumerate() {
                let pointer = format!("(in + {place} * count)");
                body += &match lane {
                    Lane::Int => {
                        format!("int{width} {name} = convert_int{width}(vload_half{width}(i, {pointer}));\n")
                    }
                    _ => format!("{kind}{width} {name} = {};\n", load(&pointer)),
                };
            }
            let (declaration, second) = match function.output {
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
            &|value, pointer| format!("((global {kind}{result_width} *){pointer})[i] = {value};"),
            call,
        )
    };
    let through = |kind, load: &str, store: &str, call: &str| {
        let store = |value: &str, pointer: &str| format!("{store}{result_width}({value}, i, {pointer});");
        kernel(kind, &|pointer| format!("{load}{width}(i, {pointer})"), &store, call)
    };
    let halves =
        names.iter().zip(function.arguments).filter(|(_, lane)| **lane == Lane::Half).map(|(name, _)| *name);
    let moved = Vec::from_iter(halves).join(" ^ ");
    let moved = match function.output {
        None if result_width != width => format!("({moved}).s0"),
        None => moved,
        Some(Lane::Int) => format!("(second = convert_int{width}(x), {moved})"),
        Some(_) => "(second = x)".to_owned(),
    };
    Cell {
        module: Module::Math,
        group: function.group,
        function: function.name.to_owned(),
        name: format!("{}(hcl_half{width})", function.name),
        source: through(
            "hcl_half",
            "hcl_load_half",
            "hcl_store_half",
            &format!("hcl_{}({arguments})", function.name),
        ),
        builtin: Some(through(
            "float",
            "vload_half",
            "vstore_half",
            &drivers_call(function, &arguments, "f"),
        )),
        native: fp16
            .then(|| format!("{PRAGMA}{}", as_array("half", &drivers_call(function, &arguments, "h")))),
        options: "",
        copy: Some(as_array("ushort", &moved)),
        input: Input::Between(Format::F16, function.domain),
        fp64: false,
        fp16: false,
        base: 0,
        elements_per_item: width.lanes(),
        group_size: None,
    }
}
