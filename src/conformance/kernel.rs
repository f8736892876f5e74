//! Writes the kernel that runs a group of cases, one per launch.
//!
//! In every buffer a work-item has the lanes of the overload's widest type. A narrower argument is the first of
//! them, and a narrower result is repeated to fill them.

use super::case::{Case, Harness};
use super::layout::{PADDING, WINDOW};
use crate::catalog::{Direction, Kind, Lane, Overload, Space, Width};

/// The largest window: sixteen halves in every other slot.
const TILE_BYTES: usize = (2 * WINDOW + 2 * PADDING) * 32;

/// A kernel named `run`, whose first argument chooses among `cases`.
pub fn source(cases: &[&Case], of_driver: bool) -> String {
    let statement = |case| statement(case, of_driver);
    let arms = |(index, &case)| format!("    case {index}: {{ {} }} break;\n", statement(case));
    let call = match cases {
        [only] => statement(only),
        _ => format!("switch (which) {{\n{}    }}", cases.iter().enumerate().map(arms).collect::<String>()),
    };
    let tile = format!("uint16 tile[{}]", TILE_BYTES / 64);
    let each_item = |first, stride| {
        format!(
            "#pragma unroll 1
    for (uint item = {first}; item < {WINDOW}; item += {stride}) {{
    size_t i = window * {WINDOW} + item, offset = {PADDING} + item * spacing;
    {call}
    }}"
        )
    };
    let body = match cases[0].harness {
        Harness::Direct | Harness::Punned => {
            format!("size_t i = get_global_id(0), offset = {PADDING} + i * spacing;\n    {call}")
        }
        Harness::Alone | Harness::Sweep => {
            format!("size_t i = get_global_id(0), offset = {PADDING} + i;\n    {call}")
        }
        Harness::Local => format!(
            "local {tile};
    size_t window = get_group_id(0), first = get_local_id(0), stride = get_local_size(0);
    global uint *home = (global uint *)image + window * words;
    for (uint w = first; w < words; w += stride) ((local uint *)tile)[w] = home[w];
    barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE);
    {}
    barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE);
    if (window % 2 == 0 || !mixed)
        for (uint w = first; w < words; w += stride) home[w] = ((local uint *)tile)[w];",
            each_item("first", "stride")
        ),
        Harness::Private => format!(
            "{tile};
    size_t window = get_global_id(0);
    global uint *home = (global uint *)image + window * words;
    for (uint w = 0; w < words; w++) ((private uint *)tile)[w] = home[w];
    {}
    for (uint w = 0; w < words; w++) home[w] = ((private uint *)tile)[w];",
            each_item("0", "1")
        ),
    };
    let has_slots = cases.iter().any(|case| case.overload.output.is_some());
    let slots = if has_slots { format!("local int16 slots[{WINDOW}];\n    ") } else { String::new() };
    let enable = |name, needed: fn(&Case) -> bool| match cases.iter().copied().any(needed) {
        true => format!("#pragma OPENCL EXTENSION cl_khr_{name} : enable\n"),
        false => String::new(),
    };
    let pragma = enable("fp16", |case| case.overload.needs().fp16)
        + &enable("fp64", |case| case.overload.needs().fp64);
    format!(
        "{pragma}kernel void run(uint which, global const uchar *in0, global const uchar *in1, global const uchar *in2,
                global uchar *out, global uchar *image, constant uchar *table, global uint *alias, uint base, uint spacing, uint words, uint mixed) {{
    {slots}{body}
}}
"
    )
}

fn statement(case: &Case, of_driver: bool) -> String {
    let (overload, callee) = (&case.overload, case.callee(of_driver));
    let width = overload.width;
    let read = |(place, lane)| read(place, lane, overload);
    let arguments = Vec::from_iter(overload.arguments().enumerate().map(read));
    let argument = arguments.join(", ");
    if case.function.kind == Kind::Syntax {
        let named = overload.arguments().zip(["x", "y"]).zip(&arguments);
        let variables =
            named.map(|((lane, name), value)| format!("{}{width} {name} = {value}; ", lane.name()));
        return String::from_iter(variables)
            + &write(overload, &Overload::fill(&overload.expression, ["x", "y", ""]));
    }
    if let Some(output) = &overload.output {
        let kind = format!("{}{width}", output.lane.name());
        let pointer = match output.space {
            Space::Global => format!("(global {kind} *)image + i"),
            Space::Local => format!("(local {kind} *)(slots + get_local_id(0))"),
            _ => format!("({} {kind} *)&own", output.space.name()),
        };
        let call = format!("{callee}({argument}, {pointer})");
        let observed = if case.observes_output() { format!("((void){call}, *({pointer}))") } else { call };
        return format!("{kind} own; {}", write(overload, &observed));
    }
    let Some(access) = overload.access else {
        return write(overload, &format!("{callee}({argument})"));
    };
    let pointer = match access.space {
        Space::Global => "image",
        Space::Constant => "table",
        Space::Local | Space::Private => "tile",
        Space::Generic => "(window % 2 ? (generic void *)home : (generic void *)tile)",
    };
    let pointer = format!("({} {} *){pointer} + base", access.space.name(), access.pointee);
    let (call, element) = match access.direction {
        Direction::Load => (write(overload, &format!("{callee}(offset, {pointer})")), overload.argument),
        Direction::Store => (format!("{callee}({argument}, offset, {pointer});"), overload.result),
    };
    if case.harness != Harness::Punned {
        return call;
    }
    // `alias` is `image`. A compiler that believes the two types cannot overlap reuses its first read.
    let word = format!("alias[offset * {} / 4]", width.stride(access.aligned) * element.bytes());
    match access.direction {
        Direction::Load => format!("{{ {call} }} {word} = ~{word}; {call}"),
        Direction::Store => format!("((global uint *)out)[i] = {word}; {call} {word} = ~{word};"),
    }
}

/// The work-item's argument.
fn read(place: usize, lane: Lane, overload: &Overload) -> String {
    let (width, own_width) = (overload.width, overload.shape.arguments[place]);
    let pointer = format!("(global const {} *)in{place}", lane.unsigned().name());
    let bits = match width.lanes() {
        3 => format!("vload3(i, {pointer})"),
        _ => format!("((global const {}{width} *)in{place})[i]", lane.unsigned().name()),
    };
    let bits = resized(&bits, lane, width, own_width);
    match lane {
        Lane::Half => format!("hcl_half_from_bits({bits})"),
        _ => lane.value_of(&bits, own_width),
    }
}

/// A statement that stores `value` as the work-item's result, if it has the type that it should.
fn write(overload: &Overload, value: &str) -> String {
    let (lane, width, own_width) = (overload.result, overload.width, overload.shape.result);
    let unsigned = lane.unsigned().name();
    let bits =
        if lane == Lane::Half { "hcl_to_bits(result)".to_owned() } else { lane.bits_of("result", own_width) };
    let bits = resized(&bits, lane, own_width, width);
    let store = match width.lanes() {
        3 => format!("vstore3({bits}, {PADDING} + i, (global {unsigned} *)out)"),
        _ => format!("((global {unsigned}{width} *)out)[{PADDING} + i] = {bits}"),
    };
    format!("{}{own_width} result = {value}; {store};", lane.name())
}

/// The unsigned `bits` of a `lane` type, cut or repeated.
fn resized(bits: &str, lane: Lane, from: Width, to: Width) -> String {
    if from == to {
        bits.to_owned()
    } else if from == Width::SCALAR {
        format!("({}{to})({bits})", lane.unsigned().name())
    } else {
        let selectors = (0..to.lanes()).map(|index| format!("{:x}", index % from.lanes()));
        format!("({bits}).s{}", String::from_iter(selectors))
    }
}
