//! The overloads of the math functions.

mod cores;
mod geometric;
mod integers;
mod row;

pub use geometric::Geometric;
pub use row::{Allowed, Part, Precision, ROWS, Row};

use super::types::mode_constant;
use super::{Function, Lane, Operation, Output, Overload, Shape, Space, Width};
use cores::core_for;

/// One for each row, so a name has one in each precision. Those of halves come first.
pub fn functions() -> impl Iterator<Item = Function> {
    let lane_wise = ROWS.iter().enumerate().map(|(index, row)| {
        let of_type = move |&real| shapes(row).flat_map(move |shape| overloads(index, real, shape));
        let all = move || row.precision.lanes().iter().flat_map(of_type).collect();
        Function::new(format!("hcl_{}", row.name), row.precision.module(), all)
    });
    let geometric = Precision::ALL.map(|precision| Geometric::ALL.map(|f| geometric_function(f, precision)));
    lane_wise.chain(geometric.into_iter().flatten()).chain(integers::functions())
}

/// The forms of a row: all of one width, and with scalars beside vectors.
fn shapes(row: &Row) -> impl Iterator<Item = Shape> {
    let uniform = Width::ALL.map(|width| Shape { arguments: [width; 3], result: width });
    let with_scalars = |mut shape: Shape| {
        row.scalars.iter().for_each(|&place| shape.arguments[place] = Width::SCALAR);
        shape
    };
    let mixed = uniform.map(with_scalars).into_iter().filter(move |shape| !uniform.contains(shape));
    uniform.into_iter().chain(mixed)
}

/// The overloads in which `real` is the floating-point type: one, or one for each address space.
fn overloads(index: usize, real: Lane, shape: Shape) -> Vec<Overload> {
    let (row, width) = (&ROWS[index], shape.result);
    let typed = |lane: Lane| if lane == row.lane() { real } else { lane };
    let lanes: Vec<Lane> = row.arguments().iter().copied().map(typed).collect();
    // Sixteen wide numbers are more than any processor's vector, so floats go through the code of eight twice.
    let (core, parts, narrowed) = match core_for(width) {
        _ if real == Lane::Float && width.lanes() == 16 => (width.halved(), vec![".lo", ".hi"], ""),
        (core, widened, narrowed) => (core, vec![widened], narrowed),
    };
    let arguments = |part: &str| {
        let bits = |((place, &lane), own_width): ((&str, &Lane), Width)| {
            let (bits, lane) = if lane == real {
                (real.bits_of(place, own_width), real.unsigned())
            } else {
                (place.to_owned(), lane)
            };
            if own_width == width { bits + part } else { format!("({}{core}){bits}", lane.name()) }
        };
        let bits = ["$", "$1", "$2"].into_iter().zip(&lanes).zip(shape.arguments).map(bits);
        Vec::from_iter(bits.chain(row.directed().map(|(_, mode)| mode_constant(mode)))).join(", ")
    };
    let call = |role: &str, lane: Lane| {
        let calls =
            parts.iter().map(|part| format!("{}{core}({}){narrowed}", core_name(row, role), arguments(part)));
        let call = match Vec::from_iter(calls).join(", ") {
            one if parts.len() == 1 => one,
            both => format!("({}{width})({both})", if lane == real { real.unsigned() } else { lane }.name()),
        };
        if lane == real { real.value_of(&call, width) } else { call }
    };
    let (result, part) = match row.is_predicate() {
        true if width == Width::SCALAR => (Lane::Int, Part::Flag),
        true => (if real.bytes() == Lane::Short.bytes() { Lane::Short } else { Lane::Int }, Part::Mask),
        false => (real, Part::Value),
    };
    let operation = Operation::Math { row: index, part };
    let value = Overload {
        shape,
        more: lanes[1..].to_vec(),
        built_in: real == Lane::Float && row.is_built_in(),
        ..Overload::new(width, real, result, operation, call("of", result))
    };
    let Some(lane) = row.output().map(typed) else { return vec![value] };
    let in_space = |&space: &Space| {
        let operation = Operation::Math { row: index, part: Part::Output };
        Overload {
            output: Some(Output { lane, space, operation, expression: call("output", lane) }),
            ..value.clone()
        }
    };
    Space::WRITABLE.iter().map(in_space).collect()
}

/// The name in `cl/`, without its width, of what gives the result in this `role`.
fn core_name(row: &Row, role: &str) -> String {
    let (name, role) = row.directed().map_or((row.name, role), |(name, _)| (name, "in_mode"));
    format!("hcl__{name}_{role}{}", row.precision.suffix())
}

fn geometric_function(function: Geometric, precision: Precision) -> Function {
    let overload = move |real: Lane, width| {
        let shape = Shape { arguments: [width; 3], result: function.result_width(width) };
        let arguments = ["$", "$1"][..function.arguments()].iter().map(|place| real.bits_of(place, width));
        let (name, suffix) = (function.name(), precision.suffix());
        let call = format!("hcl__{name}_of{suffix}{width}({})", Vec::from_iter(arguments).join(", "));
        let operation = Operation::Geometric(function, precision);
        Overload {
            shape,
            more: vec![real; function.arguments() - 1],
            ..Overload::new(width, real, real, operation, real.value_of(&call, shape.result))
        }
    };
    let of_type = move |&real| function.widths().map(move |width| overload(real, width));
    let overloads = move || precision.lanes().iter().flat_map(of_type).collect();
    Function::new(format!("hcl_{}", function.name()), precision.module(), overloads)
}

#[test]
fn each_row_has_its_code_in_cl() {
    for row in ROWS.iter().filter(|row| !row.name.ends_with("_rte")) {
        let text = crate::prelude::prepend(&format!("hcl_{}", row.name), "", &[]).unwrap();
        for role in ["of"].into_iter().chain(row.output().map(|_| "output")) {
            let core = core_name(row, role);
            // A definition has a type after the parenthesis, where a call has a value.
            let definition = format!("{core}4({}4 ", row.lane().unsigned().name());
            assert!(text.contains(&definition), "cl/ has no {core}");
        }
    }
}
