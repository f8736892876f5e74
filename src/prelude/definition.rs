//! Finished pieces of OpenCL C, and the public overloads that the catalog describes.

use crate::catalog::{Direction, Lane, Needs, Overload};

/// One top-level definition.
pub struct Definition {
    pub needs: Needs,
    pub text: String,
}

impl Definition {
    /// The thin public overload over the cores in `cl/`.
    pub fn of_overload(name: &str, overload: &Overload) -> Self {
        let width = overload.width;
        let (argument, result) = (overload.argument.name(), overload.result.name());
        let fill = |expression: &str, argument: &str| {
            expression.replace("$1", "_y").replace("$2", "_z").replace('$', argument)
        };
        let value = |argument: &str| fill(&overload.expression, argument);
        let text = match overload.access {
            None => {
                let parameter = |(lane, name): (Lane, &str)| format!("{}{width} {name}", lane.name());
                let mut parameters: Vec<String> =
                    overload.arguments().zip(["_x", "_y", "_z"]).map(parameter).collect();
                let mut store = String::new();
                if let Some(output) = &overload.output {
                    parameters.push(format!("__{} {}", output.space.name(), parameter((output.lane, "*_p"))));
                    store = format!("*_p = {}; ", fill(&output.expression, "_x"));
                }
                format!(
                    "{result}{width} {name}({}) {{ {store}return {}; }}",
                    parameters.join(", "),
                    value("_x")
                )
            }
            Some(access) => {
                let pointer = format!("__{} {} *_p", access.space.name(), access.pointee);
                let aligned = if access.aligned { "_aligned" } else { "" };
                let address = format!("_p, {} * _offset", width.stride(access.aligned));
                match access.direction {
                    Direction::Load => format!(
                        "{result}{width} {name}(size_t _offset, const {pointer}) {{ return {}; }}",
                        value(&format!("hcl__read{aligned}_{argument}{width}({address})"))
                    ),
                    Direction::Store => format!(
                        "void {name}({argument}{width} _x, size_t _offset, {pointer}) \
                         {{ hcl__write{aligned}_{result}{width}({}, {address}); }}",
                        value("_x")
                    ),
                }
            }
        };
        Self { needs: overload.needs(), text: format!("HCL__FUNCTION {text}\n") }
    }
}

/// Joins definitions, each under the preprocessor condition that it needs.
pub fn join(mut definitions: Vec<Definition>) -> String {
    definitions.sort_by_key(|definition| definition.needs);
    let mut joined = String::new();
    for group in definitions.chunk_by(|a, b| a.needs == b.needs) {
        let Needs { fp16, fp64, generic } = group[0].needs;
        let conditions = [
            fp16.then_some("defined(cl_khr_fp16)"),
            fp64.then_some("defined(HCL__FP64)"),
            generic.map(|generic| if generic { "defined(HCL__GENERIC)" } else { "!defined(HCL__GENERIC)" }),
        ];
        let conditions: Vec<&str> = conditions.into_iter().flatten().collect();
        let text: String = group.iter().map(|definition| definition.text.as_str()).collect();
        joined += &if conditions.is_empty() {
            text
        } else {
            format!("#if {}\n{text}#endif\n", conditions.join(" && "))
        };
    }
    joined
}
