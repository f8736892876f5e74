//! Finished pieces of OpenCL C, and the public overloads that the catalog describes.

use super::scan::AbsentVectors;
use crate::catalog::{Direction, Function, Lane, Module, Needs, Overload, Width};
use std::collections::HashSet;

/// One top-level definition.
pub struct Definition {
    pub needs: Needs,
    pub text: String,
}

/// All that stands under a public name.
pub fn of_function(function: &Function, absent: AbsentVectors) -> String {
    let name = &function.name;
    if let Some(body) = &function.shorthand {
        return format!("#define {name}(x, offset, p) {body}\n");
    } else if let Some(plain) = &function.alias_of {
        return format!("#define {name} {plain}\n");
    }
    let overloads = callable(function, absent);
    let prefix = if function.standard.is_some() { "HCL__REPLACEABLE" } else { "HCL__FUNCTION" };
    let define = |overload: &Overload| Definition {
        needs: overload.needs(),
        text: format!("{prefix} {} {{ {} }}\n", head(name, overload, &types(overload)), body(overload)),
    };
    let mut definitions = Vec::from_iter(overloads.iter().map(define));
    // A standard name converts its arguments as the driver's would, or programs would stop building.
    if function.standard.is_none() {
        definitions.extend(against_conversions(function, &overloads));
    }
    join(definitions)
}

/// The overloads that take no vector which is `absent`.
pub fn callable(function: &Function, absent: AbsentVectors) -> Vec<Overload> {
    let mut overloads = function.overloads();
    overloads.retain(|overload| !by_value(overload).any(|(lane, width)| absent.include(lane, width)));
    overloads
}

fn by_value(overload: &Overload) -> impl Iterator<Item = (Lane, Width)> {
    let loads = overload.access.is_some_and(|access| access.direction == Direction::Load);
    overload.arguments().zip(overload.shape.arguments).filter(move |_| !loads)
}

/// The types of the arguments that are passed by value.
pub fn types(overload: &Overload) -> Vec<String> {
    by_value(overload).map(|(lane, width)| format!("{}{width}", lane.name())).collect()
}

pub fn head(name: &str, overload: &Overload, types: &[String]) -> String {
    let mut parameters =
        Vec::from_iter(types.iter().zip(["x", "y", "z"]).map(|(of, name)| format!("{of} {name}")));
    let mut result = format!("{}{}", overload.result.name(), overload.shape.result);
    if let Some(output) = &overload.output {
        parameters.push(format!("__{} {}{} *p", output.space.name(), output.lane.name(), overload.width));
    }
    if let Some(access) = overload.access {
        let qualifier = if access.direction == Direction::Load { "const " } else { "" };
        parameters.push(format!("size_t offset, {qualifier}__{} {} *p", access.space.name(), access.pointee));
        if access.direction == Direction::Store {
            result = "void".to_owned();
        }
    }
    format!("{result} {name}({})", parameters.join(", "))
}

/// A thin call of the cores in `cl/`.
pub fn body(overload: &Overload) -> String {
    let Overload { width, argument, result, expression, .. } = overload;
    let fill = |expression: &str, first: &str| Overload::fill(expression, [first, "y", "z"]);
    let Some(access) = overload.access else {
        let store =
            overload.output.as_ref().map(|output| format!("*p = {}; ", fill(&output.expression, "x")));
        return format!("{}return {};", store.unwrap_or_default(), fill(expression, "x"));
    };
    let aligned = if access.aligned { "_aligned" } else { "" };
    let address = format!("p, {} * offset", width.stride(access.aligned));
    match access.direction {
        Direction::Load => {
            let bits = format!("hcl__read{aligned}_{}{width}({address})", argument.name());
            format!("return {};", fill(expression, &bits))
        }
        Direction::Store => {
            format!("hcl__write{aligned}_{}{width}({}, {address});", result.name(), fill(expression, "x"))
        }
    }
}

/// Overloads that keep C from converting an argument of another type. Each has another scalar in one place, which
/// such an argument fits at least as well, so the call is refused or ambiguous.
fn against_conversions(function: &Function, overloads: &[Overload]) -> Vec<Definition> {
    let name = &function.name;
    let mut taken: HashSet<_> =
        overloads.iter().map(|overload| (types(overload), overload.space())).collect();
    let mut definitions = Vec::new();
    for overload in overloads {
        for (place, lane) in overload.arguments().enumerate().take(types(overload).len()) {
            let others: &[Lane] = match lane {
                Lane::NativeHalf => &[Lane::Float],
                Lane::Float => &[Lane::Int],
                Lane::Int => &[Lane::Uint],
                Lane::Ushort if overload.width == Width::SCALAR => &[Lane::Int, Lane::Uint],
                _ => &[],
            };
            for other in others {
                let mut types = types(overload);
                types[place] = other.name().to_owned();
                let head = head(name, overload, &types);
                let text = match lane {
                    // Literals and expressions that hold a half's bits have these types.
                    Lane::Ushort => format!("HCL__FUNCTION {head} {{ return {name}((ushort)x); }}\n"),
                    Lane::NativeHalf if function.module == Module::Math && is_float_math(name, &types) => {
                        format!("#ifndef HCL__FLOAT_MATH\nHCL__REFUSED {head};\n#endif\n")
                    }
                    _ => format!("HCL__REFUSED {head};\n"),
                };
                if taken.insert((types, overload.space())) {
                    definitions.push(Definition { needs: overload.needs(), text });
                }
            }
        }
    }
    definitions
}

/// Whether the other module of math may take these.
fn is_float_math(name: &str, types: &[String]) -> bool {
    !name.starts_with("hcl_convert_") && !types.iter().any(|of| of.starts_with("half"))
}

/// Joins definitions, each under the preprocessor condition that it needs.
pub fn join(mut definitions: Vec<Definition>) -> String {
    definitions.sort_by_key(|definition| definition.needs);
    let mut joined = String::new();
    for group in definitions.chunk_by(|a, b| a.needs == b.needs) {
        let Needs { fp16, fp64, int64, generic } = group[0].needs;
        let conditions = [
            fp16.then_some("defined(HCL__HAS_HALF)"),
            fp64.then_some("defined(HCL__FP64)"),
            int64.then_some("defined(HCL__FIT_FOR_MATH)"),
            generic.map(|generic| if generic { "defined(HCL__GENERIC)" } else { "defined(HCL__NAMED)" }),
        ];
        let conditions: Vec<&str> = conditions.into_iter().flatten().collect();
        let prefix =
            |text: &str| if generic == Some(false) && text.starts_with("HCL__") { "HCL__NAMED " } else { "" };
        let text: String = group.iter().flat_map(|Definition { text, .. }| [prefix(text), text]).collect();
        joined += &if conditions.is_empty() {
            text
        } else {
            format!("#if {}\n{text}#endif\n", conditions.join(" && "))
        };
    }
    joined
}
