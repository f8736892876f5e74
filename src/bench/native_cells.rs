//! Kernels on the native `half`: streams, chains of arithmetic, and the built-ins that only convert or choose.

use super::cell::{Cell, Input};
use crate::catalog::Module;

pub const PRAGMA: &str = "#pragma OPENCL EXTENSION cl_khr_fp16 : enable\n";

/// Independent sums, so that a GPU's pipelines stay full.
const CHAINS: usize = 8;

fn kernel(element: &str, body: &str) -> String {
    format!(
        "kernel void run(global const {element} *in, global {element} *out, uint base) {{
    size_t i = get_global_id(0), count = get_global_size(0);
    {body};
}}"
    )
}

fn cell(group: &'static str, name: &str, source: String, elements_per_item: usize) -> Cell {
    Cell {
        module: Module::Fp16,
        group,
        function: name.to_owned(),
        name: name.to_owned(),
        source: format!("{PRAGMA}{source}"),
        builtin: None,
        native: None,
        options: "",
        copy: None,
        input: Input::Between(crate::reference::Format::F16, [-1.0, 1.0]),
        fp64: false,
        fp16: false,
        base: 0,
        elements_per_item,
        group_size: None,
    }
}

pub fn all() -> Vec<Cell> {
    let mut cells = Vec::new();
    for (how, element, body) in [
        ("pointers", "half8", "out[i] = (half)(base + 3) * in[i] + in[count + i]"),
        ("vload8", "half", "vstore8((half)(base + 3) * vload8(i, in) + vload8(count + i, in), i, out)"),
    ] {
        let copy = Some(kernel("uint4", "out[i] = in[i] ^ in[count + i]"));
        cells.push(Cell {
            copy,
            ..cell("native stream", &format!("a * x + y through {how}"), kernel(element, body), 8)
        });
    }

    for (name, step, options) in [
        ("fma chain", "fma(s, a, b)", ""),
        ("fma chain any-nan", "fma(s, a, b)", "-DHALFCL_ANY_NAN"),
        ("operator chain", "s * a + b", ""),
    ] {
        let chain = |kind: &str| {
            let body = format!(
                "{kind} a = convert_{kind}(vload_half2(i, in)), b = a.yx, sums[{CHAINS}], total = 0;
    _Pragma(\"unroll\") for (int c = 0; c < {CHAINS}; c++) sums[c] = convert_{kind}(vload_half2(i + c, in));
    _Pragma(\"unroll 16\") for (uint n = base; n < 1024; n++) {{
        _Pragma(\"unroll\") for (int c = 0; c < {CHAINS}; c++) {{ {kind} s = sums[c]; sums[c] = {step}; }}
    }}
    _Pragma(\"unroll\") for (int c = 0; c < {CHAINS}; c++) total += sums[c];
    vstore_half2(convert_float2(total), i, out)"
            );
            kernel("half", &body)
        };
        // An item counts for many elements, which keeps the launch short.
        let cell = cell("native chain", name, chain("half2"), 256);
        cells.push(Cell { builtin: Some(chain("float2")), options, group_size: Some(64), ..cell });
    }

    for (name, ours, by_hand) in [
        ("convert_float4", "((global float4 *)out)[i] = convert_float4(X)", "((global float4 *)out)[i] = X"),
        (
            "convert_int4",
            "((global int4 *)out)[i] = convert_int4(X)",
            "((global int4 *)out)[i] = convert_int4(X)",
        ),
        (
            "convert_half4",
            "vstore4(convert_half4(as_short4(X)), i, out)",
            "vstore_half4(convert_float4(vload4(i, (global short *)in)), i, out)",
        ),
        (
            "select",
            "vstore4(select(X, Y, isless(X, Y)), i, out)",
            "vstore_half4(select(X, Y, isless(X, Y)), i, out)",
        ),
        (
            "shuffle",
            "vstore4(shuffle(X, (ushort4)(3, 0, 2, 1)), i, out)",
            "vstore_half4(shuffle(X, (uint4)(3, 0, 2, 1)), i, out)",
        ),
    ] {
        let loading = |load: &str, body: &str| {
            format!("#define X {load}(i, in)\n#define Y {load}(count + i, in)\n{}", kernel("half", body))
        };
        let cell = cell("native built-in", &format!("{name}(half4)"), loading("vload4", ours), 4);
        cells.push(Cell { builtin: Some(loading("vload_half4", by_hand)), ..cell });
    }
    cells
}
