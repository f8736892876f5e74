//! What the compiler itself does with halves: operators, casts and reinterpretations. The prelude defines none of
//! these; they are here so that the suite judges them.

use super::moves::same_sizes;
use crate::catalog::{Function, Kind, Lane, Module, Operation, Overload, Width};

type Catalog = fn() -> &'static [Function];

/// Each with the function that gives its right bits.
const OPERATORS: [(&str, &str, &str); 11] = [
    ("plus", "add", "$ + $1"),
    ("minus", "sub", "$ - $1"),
    ("negated", "sub", "$ + -$1"),
    ("times", "mul", "$ * $1"),
    ("over", "div", "$ / $1"),
    ("equal", "isequal", "$ == $1"),
    ("not_equal", "isnotequal", "$ != $1"),
    ("less", "isless", "$ < $1"),
    ("less_equal", "islessequal", "$ <= $1"),
    ("greater", "isgreater", "$ > $1"),
    ("greater_equal", "isgreaterequal", "$ >= $1"),
];

pub fn functions(all: Catalog) -> Vec<Function> {
    let overloads_of = move |name: &str| all().iter().find(|f| f.name == name).expect("a row").overloads();
    let mut rows = Vec::new();
    for (name, twin, spelling) in OPERATORS {
        rows.push(syntax(&format!("operator.{name}"), move || {
            let mut overloads = overloads_of(&format!("hcl_{twin}"));
            overloads.retain(|overload| overload.argument == Lane::NativeHalf);
            for Overload { expression, result, width, .. } in &mut overloads {
                *expression = match result {
                    // An operator may give any NaN.
                    Lane::NativeHalf => {
                        format!("isnan({spelling}) ? as_half{width}((ushort{width})0x7E00) : {spelling}")
                    }
                    _ => spelling.to_owned(),
                };
            }
            overloads
        }));
    }
    for to in Lane::INTEGERS.into_iter().chain([Lane::NativeHalf, Lane::Float, Lane::Double]).map(Lane::name)
    {
        rows.push(syntax(&format!("cast.{to}"), move || {
            let mut overloads = overloads_of(&format!("convert_{to}"));
            for Overload { expression, argument, result, .. } in &mut overloads {
                // C leaves NaNs open, and numbers that an integer cannot hold.
                let defined = match (argument.format(), result.format()) {
                    (None, _) => "true".to_owned(),
                    (_, Some(_)) => "!isnan($)".to_owned(),
                    (_, None) => format!("(float)convert_{to}($) == (float)trunc($) && isfinite($)"),
                };
                *expression = format!("{defined} ? ({to})$ : convert_{to}($)");
            }
            overloads
        }));
    }
    for (lane, width, mut halves) in same_sizes() {
        // A three-lane type leaves out a quarter of the bits.
        halves.retain(|&half| width.lanes() != 3 || half == width);
        let other = format!("{}{width}", lane.name());
        let name = format!("reinterpret.{other}");
        rows.push(syntax(&name, move || {
            halves.iter().map(|&half| reinterpreted(&other, lane, half)).collect()
        }));
    }
    rows
}

/// Through `other` into half, and through it back out, with the driver's own `as_` at the other end of each.
fn reinterpreted(other: &str, lane: Lane, width: Width) -> Overload {
    let expression = format!("as_half{width}(as_{other}(as_ushort{width}(as_{other}($))))");
    let overload = Overload::new(width, Lane::NativeHalf, Lane::NativeHalf, Operation::Copy, expression);
    Overload { through: Some(lane), ..overload }
}

fn syntax(name: &str, overloads: impl Fn() -> Vec<Overload> + Send + Sync + 'static) -> Function {
    let overloads = move || overloads().into_iter().map(|o| Overload { built_in: true, ..o }).collect();
    Function { kind: Kind::Syntax, ..Function::new(name.to_owned(), Module::Fp16, overloads) }
}
