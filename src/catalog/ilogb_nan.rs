//! The rows of `ilogb` and `nan`.

use super::{Function, Lane, Module, Needs, Operation, Overload, Width};

pub fn functions() -> [Function; 3] {
    let native_nan = Function {
        standard: Some(("nan".into(), Needs { fp16: true, ..Needs::default() })),
        ..Function::new("hcl_native_nan".into(), Module::Nan, || nan(Lane::NativeHalf))
    };
    [
        Function::new("hcl_ilogb".into(), Module::Ilogb, ilogb).standard(),
        Function::new("hcl_nan".into(), Module::Nan, || nan(Lane::Half)).standard(),
        native_nan,
    ]
}

fn ilogb() -> Vec<Overload> {
    let overload = |lane: Lane, width| {
        let expression = match lane {
            Lane::Half | Lane::NativeHalf => format!("hcl__ilogb_half{width}({})", lane.bits_of("$", width)),
            _ => format!("hcl__ilogb_{}{width}($)", lane.name()),
        };
        let operation = Operation::Ilogb(lane.format().expect("a float type"));
        Overload {
            built_in: lane != Lane::Half,
            ..Overload::new(width, lane, Lane::Int, operation, expression)
        }
    };
    let lanes = [Lane::Float, Lane::Double, Lane::Half, Lane::NativeHalf];
    lanes.into_iter().flat_map(|lane| Width::ALL.map(|width| overload(lane, width))).collect()
}

/// The overloads of `nan`, where a `ushort` code gives the type `half`.
fn nan(half: Lane) -> Vec<Overload> {
    let overload = |code: Lane, lane: Lane, width| {
        let expression = match lane {
            Lane::Half | Lane::NativeHalf => lane.value_of(&format!("hcl__nan_half{width}($)"), width),
            _ => format!("hcl__nan_{}{width}({})", lane.name(), code.bits_of("$", width)),
        };
        let operation = Operation::Nan(lane.format().expect("a float type"));
        // The wide forms stand in both rows, and count as built-ins in only one.
        let built_in = code != Lane::Int && if half == Lane::Half { lane != half } else { lane == half };
        Overload { built_in, ..Overload::new(width, code, lane, operation, expression) }
    };
    [Lane::Float, Lane::Double, half]
        .into_iter()
        .flat_map(|lane| Width::ALL.map(|width| overload(lane.unsigned(), lane, width)))
        // `nan(0)` builds on a driver that has only the float form, and must not become ambiguous.
        .chain([overload(Lane::Int, Lane::Float, Width::SCALAR)])
        .collect()
}
