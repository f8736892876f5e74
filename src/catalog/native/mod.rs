//! The module `fp16`: OpenCL's built-ins on the native `half`, under their own names.
//!
//! Those that compute are the `hcl_` functions' own overloads. The rest move bits, or lean on what the driver has
//! for floats and integers.

mod copies;
mod groups;
mod images;
mod moves;
mod operators;
mod row;

use super::math::ROWS;
use super::types::MODE_SUFFIXES;
use super::{Function, Lane, Module, Operation, Others, Overload};
use row::built_in;

/// `all` gives the whole catalog, which will begin with `base`.
pub fn functions(base: &[Function], all: fn() -> &'static [Function]) -> Vec<Function> {
    let mut rows = Vec::new();
    for (index, function) in base.iter().enumerate() {
        let name = function.name.trim_start_matches("hcl_");
        let is_native = |overload: &Overload| overload.argument == Lane::NativeHalf;
        let native = move || all()[index].overloads().into_iter().filter(is_native).collect();
        let lacking_in_opencl = ROWS.iter().any(|row| row.name == name && !row.is_built_in());
        match (function.module, name) {
            (Module::FloatMath, _) => {}
            (_, "native_nan") => {
                let gives_half = |overload: &Overload| overload.result == Lane::NativeHalf;
                let overloads = move || all()[index].overloads().into_iter().filter(gives_half).collect();
                rows.push(built_in("nan", Others::Floats, overloads));
            }
            _ if name.starts_with("convert_half") => {
                rows.push(built_in(name, Others::None, move || to_native(all()[index].overloads())));
            }
            // Widening is exact, so the modes change nothing.
            (Module::HalfIo, _) if name.starts_with("convert_") => rows.extend(
                MODE_SUFFIXES
                    .map(|(suffix, _)| built_in(&format!("{name}{suffix}"), Others::Sources, native)),
            ),
            _ if name.starts_with("convert_") => rows.push(built_in(name, Others::Sources, native)),
            (_, "clamp" | "max" | "min") => rows.push(built_in(name, Others::Numbers, native)),
            (Module::Math | Module::Ilogb, _) if !lacking_in_opencl => {
                rows.push(built_in(name, Others::Floats, native));
            }
            _ => {}
        }
    }
    rows.extend(moves::functions());
    rows.extend(operators::functions(all));
    rows.extend(copies::functions().into_iter().chain(images::functions()).chain(groups::functions()));
    rows
}

/// The conversions to `hcl_half` with the native type in its place, and one from that type itself.
fn to_native(overloads: Vec<Overload>) -> Vec<Overload> {
    let (half, width) = (Lane::NativeHalf, overloads[0].width);
    let native = |overload: Overload| Overload {
        result: half,
        expression: half.value_of(&Lane::Half.bits_of(&overload.expression, width), width),
        ..overload
    };
    let same = Overload::new(width, half, half, Operation::Copy, "$".to_owned());
    overloads.into_iter().map(native).chain([same]).collect()
}
