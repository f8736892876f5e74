//! Cells on inputs, pointers and memory that nothing is tuned for.

use super::cell::{Cell, Input};

const GROUP: &str = "awkward";

const CALLS: [&str; 15] = [
    "vload_half",
    "vload_half8",
    "vstore_half(float)",
    "vstore_half8(float8)",
    "vstore_half4_rtp(float4)",
    "vstore_half4_rtn(double4)",
    "ilogb(float4)",
    "hcl_vload_e4m3x8",
    "hcl_vstore_e4m3x8(float8)",
    "hcl_vstore_bf16x8(float8)",
    "exp(hcl_half4)",
    "log(hcl_half4)",
    "sin(hcl_half4)",
    "pow(hcl_half4)",
    "div(hcl_half4)",
];

/// Variants of some of `cells`.
pub fn all(cells: &[Cell]) -> Vec<Cell> {
    let mut variants = Vec::new();
    let renamed = |cell: &Cell, name: String| Cell {
        group: GROUP,
        function: name.clone(),
        name,
        native: None,
        ..cell.clone()
    };
    for cell in cells.iter().filter(|cell| CALLS.contains(&cell.name.as_str())) {
        let (format, named) = (cell.input.format(), |how| renamed(cell, format!("{how} {}", cell.name)));
        variants.push(Cell { input: Input::Nans(format), ..named("NaNs") });
        variants.push(Cell { input: Input::Subnormals(format), ..named("subnormals") });
        variants.extend(cell.source.contains("+ base").then(|| Cell { base: 1, ..named("misaligned") }));
    }

    let half_load = cells.iter().find(|cell| cell.name == "vload_half").expect("it is in the catalog");
    let staged = |space| {
        format!(
            "#define SPACE {space}\n#define IS_LOCAL {}\n{}",
            u8::from(space == "local"),
            include_str!("staged.cl")
        )
    };
    // A compiler may move the arithmetic on a scalar load back onto the half, and then not vectorise.
    let scalars = |value: &str| {
        format!(
            "kernel void run(global const half *in, global half *out, uint base) {{
    size_t i = get_global_id(0);
    float x = vload_half(i, in);
    vstore_half({value}, i, out);
}}"
        )
    };
    for (name, source, elements_per_item) in [
        ("through local memory", staged("local"), 16),
        ("through private memory", staged("private"), 16),
        ("threshold", scalars("x > 0.5f ? x : 0.125f * x"), 1),
        ("sum of two", scalars("x + vload_half(i + 1, in)"), 1),
    ] {
        let cell = renamed(half_load, name.to_owned());
        variants.push(Cell {
            builtin: Some(source.clone()),
            source,
            copy: None,
            elements_per_item,
            group_size: Some(64),
            ..cell
        });
    }
    variants
}
