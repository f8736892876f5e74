//! The overloads of the math functions.

mod cores;
mod geometric;
mod integers;
mod row;

pub use geometric::Geometric;
#[cfg(feature = "suite")]
pub use row::Allowed;
pub use row::{Part, ROWS, Row};

use super::{Function, Lane, Module, Operation, Output, Overload, Shape, Space, Width};
use cores::core_for;
use row::Precision;

/// One for each name, with the overloads of all its precisions.
pub fn functions() -> impl Iterator<Item = Function> {
    let lane_wise = ROWS.chunk_by(|row, next| row.name == next.name).map(|rows| {
        let name = rows[0].name;
        let all = move || {
            let rows = ROWS.iter().enumerate().filter(|(_, row)| row.name == name);
            let types =
                rows.flat_map(|(index, row)| row.precision.lanes().iter().map(move |&real| (index, real)));
            types
                .flat_map(|(index, real)| {
                    shapes(&ROWS[index]).map(move |shape| overloads(index, real, shape))
                })
                .flatten()
                .collect()
        };
        Function::new(format!("hcl_{name}"), Module::Math, all)
    });
    lane_wise.chain(Geometric::ALL.map(geometric_function)).chain(integers::functions())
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
    let (core, widened, narrowed) = core_for(width);
    let bits = |((place, &lane), own_width): ((&str, &Lane), Width)| {
        let (bits, lane) = if lane == real {
            (real.bits_of(place, own_width), real.unsigned())
        } else {
            (place.to_owned(), lane)
        };
        if own_width == width { bits + widened } else { format!("({}{core}){bits}", lane.name()) }
    };
    let arguments = ["$", "$1", "$2"].into_iter().zip(&lanes).zip(shape.arguments).map(bits);
    let arguments = Vec::from_iter(arguments).join(", ");
    let call = |suffix: &str, lane: Lane| {
        let call = format!("hcl__{}{suffix}{core}({arguments}){narrowed}", row.name);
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
        ..Overload::new(width, real, result, operation, call("_of", result))
    };
    let Some(lane) = row.output().map(typed) else { return vec![value] };
    let in_space = |&space: &Space| {
        let operation = Operation::Math { row: index, part: Part::Output };
        Overload {
            output: Some(Output { lane, space, operation, expression: call("_output", lane) }),
            ..value.clone()
        }
    };
    Space::WRITABLE.iter().map(in_space).collect()
}

fn geometric_function(function: Geometric) -> Function {
    let of_type = move |&real| function.widths().map(move |width| geometric_overload(function, real, width));
    let overloads = move || Precision::Half.lanes().iter().flat_map(of_type).collect();
    Function::new(format!("hcl_{}", function.name()), Module::Math, overloads)
}

fn geometric_overload(function: Geometric, real: Lane, width: Width) -> Overload {
    let shape = Shape { arguments: [width; 3], result: function.result_width(width) };
    let arguments = ["$", "$1"][..function.arguments()].iter().map(|place| real.bits_of(place, width));
    let call = format!("hcl__{}_of{width}({})", function.name(), Vec::from_iter(arguments).join(", "));
    Overload {
        shape,
        more: vec![real; function.arguments() - 1],
        ..Overload::new(width, real, real, Operation::Geometric(function), real.value_of(&call, shape.result))
    }
}

#[test]
fn each_row_has_its_code_in_cl() {
    for row in ROWS {
        let text = crate::prelude::prepend(&format!("hcl_{}", row.name), "", &[]).unwrap();
        for suffix in ["of"].into_iter().chain(row.output().map(|_| "output")) {
            let core = format!("hcl__{}_{suffix}", row.name);
            // A definition has a type after the parenthesis, where a call has a value.
            let definition = format!("{core}4({}4 ", row.lane().unsigned().name());
            assert!(text.contains(&definition), "cl/math has no {core}");
        }
    }
}
