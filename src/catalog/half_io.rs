//! The rows of `half-io`: loads and stores, and `hcl_half` with its conversions.

use super::types::{MODE_SUFFIXES, mode_constant};
use super::{Access, Direction, Function, Lane, Module, Operation, Overload, Space, Width};
use crate::reference::{Format, Rounding};

const HALVES: [Lane; 2] = [Lane::Half, Lane::NativeHalf];
const WIDE: [Lane; 2] = [Lane::Float, Lane::Double];

pub fn functions() -> Vec<Function> {
    let mut rows = vec![
        copies("hcl_half_from_bits", &[Lane::Ushort], Lane::Half),
        copies("hcl_to_bits", &HALVES, Lane::Ushort),
        copies("hcl_from_native", &[Lane::NativeHalf], Lane::Half),
        copies("hcl_to_native", &[Lane::Half], Lane::NativeHalf),
    ];
    for width in Width::ALL {
        for (a, aligned) in [("", false), ("a", true)] {
            let load = move || in_memory([widen(width, Lane::Ushort, Lane::Float)], Direction::Load, aligned);
            rows.push(row(format!("hcl_vload{a}_half{width}"), load).standard());
            for (suffix, mode) in MODE_SUFFIXES {
                let values = move || WIDE.map(|wide| narrow(width, wide, Lane::Ushort, mode));
                let store = move || in_memory(values(), Direction::Store, aligned);
                rows.push(row(format!("hcl_vstore{a}_half{width}{suffix}"), store).standard());
            }
        }
        rows.push(row(format!("hcl_load_half{width}"), move || {
            in_memory([copy(width, Lane::Ushort, Lane::Half)], Direction::Load, false)
        }));
        rows.push(row(format!("hcl_store_half{width}"), move || {
            in_memory(HALVES.map(|half| copy(width, half, Lane::Ushort)), Direction::Store, false)
        }));
        for (suffix, mode) in MODE_SUFFIXES {
            let overloads = move || WIDE.map(|wide| narrow(width, wide, Lane::Half, mode)).into();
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
    let operation = Operation::Convert { from: Format::F16, to, mode: Rounding::Rte };
    let expression = format!("hcl__{}_from_half{width}({})", wide.name(), half.bits_of("$", width));
    Overload::new(width, half, wide, operation, expression)
}

fn narrow(width: Width, wide: Lane, half: Lane, mode: Rounding) -> Overload {
    let operation = Operation::Convert { from: wide.format().expect("a float type"), to: Format::F16, mode };
    let bits = format!("hcl__half_from_{}{width}($, {})", wide.name(), mode_constant(mode));
    Overload::new(width, wide, half, operation, half.value_of(&bits, width))
}

/// Each of `values` as a load or store in every address space.
fn in_memory(
    values: impl IntoIterator<Item = Overload>,
    direction: Direction,
    aligned: bool,
) -> Vec<Overload> {
    let spaces = if direction == Direction::Load { Space::READABLE } else { Space::WRITABLE };
    let in_spaces = |value: Overload| {
        spaces.iter().map(move |&space| Overload {
            access: Some(Access { direction, space, aligned, pointee: "half" }),
            // OpenCL has no scalar aligned forms.
            built_in: value.operation != Operation::Copy && !(aligned && value.width == Width::SCALAR),
            ..value.clone()
        })
    };
    values.into_iter().flat_map(in_spaces).collect()
}
