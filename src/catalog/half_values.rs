//! The rows of `hcl_half`: its conversions, loads and stores.

use super::storage::{HALF, WIDE};
use super::types::MODE_SUFFIXES;
use super::{Direction, Function, Lane, Module, Operation, Overload, Width};
use crate::reference::{Format, Rounding};

const HALVES: [Lane; 2] = [Lane::Half, Lane::NativeHalf];

pub fn functions() -> Vec<Function> {
    let mut rows = vec![
        copies("hcl_half_from_bits", &[Lane::Ushort], Lane::Half),
        copies("hcl_to_bits", &HALVES, Lane::Ushort),
        copies("hcl_from_native", &[Lane::NativeHalf], Lane::Half),
        copies("hcl_to_native", &[Lane::Half], Lane::NativeHalf),
    ];
    for width in Width::ALL {
        rows.push(row(format!("hcl_load_half{width}"), move || {
            HALF.in_memory([copy(width, Lane::Ushort, Lane::Half)], Direction::Load, false)
        }));
        rows.push(row(format!("hcl_store_half{width}"), move || {
            HALF.in_memory(HALVES.map(|half| copy(width, half, Lane::Ushort)), Direction::Store, false)
        }));
        for (suffix, mode) in MODE_SUFFIXES {
            let overloads = move || {
                let integers = Lane::INTEGERS.map(|integer| from_integer(width, integer, mode));
                WIDE.map(|wide| narrow(width, wide, mode)).into_iter().chain(integers).collect()
            };
            rows.push(row(format!("hcl_convert_half{width}{suffix}"), overloads));
        }
        for wide in WIDE {
            let overloads = move || HALVES.map(|half| widen(width, half, wide)).into();
            rows.push(row(format!("hcl_convert_{}{width}", wide.name()), overloads));
        }
    }
    rows
}

fn row(name: String, overloads: impl Fn() -> Vec<Overload> + Send + Sync + 'static) -> Function {
    Function::new(name, Module::HalfIo, overloads)
}

fn copies(name: &str, arguments: &'static [Lane], result: Lane) -> Function {
    let overloads = move |&argument| Width::ALL.map(|width| copy(width, argument, result));
    row(name.into(), move || arguments.iter().flat_map(overloads).collect())
}

fn copy(width: Width, argument: Lane, result: Lane) -> Overload {
    let expression = result.value_of(&argument.bits_of("$", width), width);
    Overload::new(width, argument, result, Operation::Copy, expression)
}

fn widen(width: Width, half: Lane, wide: Lane) -> Overload {
    let to = wide.format().expect("a float type");
    let operation = Operation::Convert { from: Format::F16, to, mode: Rounding::Rte, saturates: false };
    let expression = format!("hcl__{}_from_half{width}({})", wide.name(), half.bits_of("$", width));
    Overload::new(width, half, wide, operation, expression)
}

fn narrow(width: Width, wide: Lane, mode: Rounding) -> Overload {
    let bits = HALF.store(width, wide, mode, false);
    Overload { result: Lane::Half, expression: Lane::Half.value_of(&bits.expression, width), ..bits }
}

/// An integer that a float cannot hold overflows a half, however the device rounds it.
fn from_integer(width: Width, integer: Lane, mode: Rounding) -> Overload {
    let through_float =
        narrow(width, Lane::Float, mode).expression.replace('$', &format!("convert_float{width}($)"));
    Overload::new(
        width,
        integer,
        Lane::Half,
        Operation::HalfFromInteger(integer.integer_type(), mode),
        through_float,
    )
}
