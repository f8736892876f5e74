//! The module `reproducible`: OpenCL's names on floats, which its switch leads to float math.

use super::math::{Allowed, ROWS};
use super::types::mode_constant;
use super::{Function, Kind, Lane, Module, Operation, Others, Overload};

/// These have a `native_` and a `half_` form, as do `divide` and `recip`.
pub const ROUGH: [&str; 12] =
    ["cos", "exp", "exp2", "exp10", "log", "log2", "log10", "powr", "rsqrt", "sin", "sqrt", "tan"];
/// These have a `fast_` form.
pub const FAST: [&str; 3] = ["distance", "length", "normalize"];

/// `all` gives the whole catalog, which will begin with `base`.
pub fn functions(base: &[Function], all: fn() -> &'static [Function]) -> Vec<Function> {
    let mut rows = Vec::new();
    for (index, function) in
        base.iter().enumerate().filter(|(_, function)| function.module == Module::FloatMath)
    {
        let name = function.name.trim_start_matches("hcl_");
        let (row, own) = (ROWS.iter().find(|row| row.name == name), move || all()[index].overloads());
        let mut add_rough = |name: &str, overloads: fn(Overload) -> Overload| {
            for prefix in ["native_", "half_"] {
                rows.push(preferred(&format!("{prefix}{name}"), Others::None, move || {
                    own().into_iter().map(overloads).collect()
                }));
            }
        };
        match name {
            "div" => {
                add_rough("divide", |overload| overload);
                add_rough("recip", reciprocal);
            }
            _ if ROUGH.contains(&name) => add_rough(name, |overload| overload),
            _ if FAST.contains(&name) => rows.push(preferred(&format!("fast_{name}"), Others::None, own)),
            _ => {}
        }
        match name {
            // A driver's comparisons and classes are exact already.
            _ if row.is_some_and(|row| !row.is_built_in() || row.is_predicate()) => {}
            "fma" | "mad" => {
                rows.push(preferred(name, Others::Floats, move || own().into_iter().map(fused).collect()))
            }
            "clamp" | "max" | "min" => rows.push(preferred(name, Others::Numbers, own)),
            _ => rows.push(preferred(name, Others::Floats, own)),
        }
    }
    let to_integers = base.iter().enumerate().filter_map(|(index, function)| {
        let name = function.name.strip_prefix("hcl_").filter(|name| name.starts_with("convert_"))?;
        let overloads = move || vec![saturating(all()[index].overloads().remove(0))];
        (function.module == Module::Math).then(|| preferred(name, Others::Sources, overloads))
    });
    rows.extend(to_integers);
    rows
}

/// A conversion of halves to integers, with floats in their place.
fn saturating(of_halves: Overload) -> Overload {
    let Operation::HalfToInteger(_, mode) = of_halves.operation else {
        unreachable!("math has no other conversion")
    };
    let expression =
        format!("hcl__saturated_{}{}($, {})", of_halves.result.name(), of_halves.width, mode_constant(mode));
    Overload { argument: Lane::Float, expression, ..of_halves }
}

fn preferred(
    name: &str,
    others: Others,
    overloads: impl Fn() -> Vec<Overload> + Send + Sync + 'static,
) -> Function {
    Function {
        kind: Kind::Preferred(others),
        ..Function::new(name.to_owned(), Module::Reproducible, overloads)
    }
}

fn reciprocal(quotient: Overload) -> Overload {
    let one = format!("((float{})1.0f)", quotient.width);
    Overload {
        expression: quotient.expression.replace("($)", &one).replace("$1", "$"),
        more: Vec::new(),
        ..quotient
    }
}

/// This counts as an operator, and is as quick: its NaN is left as it is.
fn fused(overload: Overload) -> Overload {
    Overload { expression: format!("hcl__fused{}($, $1, $2)", overload.width), ..overload }
}

/// Whether OpenCL lets the same function of doubles differ between devices.
pub fn is_inexact_in_doubles(overload: &Overload) -> bool {
    let Operation::Math { row, .. } = overload.operation else { return true };
    !matches!(ROWS[row].allowed, Allowed::Exact | Allowed::CorrectlyRounded)
        && !["sqrt", "mad"].contains(&ROWS[row].name)
}
