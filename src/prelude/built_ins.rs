//! The half overloads of OpenCL's own names, beside which the driver's must stay visible.

use super::definition::{Definition, body, callable, head, join, types};
use super::scan::AbsentVectors;
use super::tokens::{Kind, tokens};
use crate::catalog::{Form, Function, Needs, Others};

/// The packed dot products of `cl_khr_integer_dot_product`, which share the name.
pub const INTEGER_DOTS: &str = "\
#if defined(HCL__SHORT_HEADER) && defined(__opencl_c_integer_dot_product_input_4x8bit)
HCL__DRIVERS uint dot(uchar4, uchar4); HCL__DRIVERS int dot(char4, char4);
HCL__DRIVERS int dot(uchar4, char4); HCL__DRIVERS int dot(char4, uchar4);
#endif
";

pub fn of_built_in(function: &Function, others: Others, absent: AbsentVectors) -> String {
    let name = &function.name;
    // Intel's path calls the driver's conversions, so ours must be other functions.
    let prefix = if name.starts_with("convert_") { "HCL__PREFERRED" } else { "HCL__REPLACEABLE" };
    let define = |head: &str, body: &str| format!("{prefix} {head} {{ {body} }}\n");
    let mut overloads = callable(function, absent);
    overloads.sort_by_key(|overload| overload.needs());
    let mut text = String::new();
    for group in overloads.chunk_by(|a, b| a.needs() == b.needs()) {
        let needs = Needs { fp16: false, ..group[0].needs() };
        let heads = Vec::from_iter(group.iter().map(|overload| head(name, overload, &types(overload))));
        let definitions =
            heads.iter().zip(group).map(|(head, o)| Definition { needs, text: define(head, &body(o)) });
        let prototypes = Definition { needs, text: prototypes(&heads, others) };
        let labels = (needs.generic == Some(true)).then(|| Definition { needs, text: labels(name, &heads) });
        text += &join([prototypes].into_iter().chain(labels).chain(definitions).collect());
    }
    for group in function.forms.chunk_by(|a, b| a.condition == b.condition) {
        let heads = Vec::from_iter(group.iter().map(|form| form.head.clone()));
        let definitions = String::from_iter(group.iter().map(|Form { head, body, .. }| define(head, body)));
        let lines = prototypes(&heads, others) + &definitions;
        text += &match group[0].condition.as_str() {
            "" => lines,
            condition => format!("#if {condition}\n{lines}#endif\n"),
        };
    }
    if name == "dot" { text + INTEGER_DOTS } else { text }
}

/// Before it inlines anything, Intel's compiler redirects calls with a generic pointer to its own built-in of that
/// symbol. So ours get other symbols.
fn labels(name: &str, heads: &[String]) -> String {
    let label = |(number, head)| format!("HCL__DRIVERS {head} __asm__(\"hcl__generic_{name}_{number}\");\n");
    format!(
        "#ifdef __INTEL_LLVM_COMPILER\n{}#endif\n",
        String::from_iter(heads.iter().enumerate().map(label))
    )
}

/// With clang's short header, declaring a name hides the driver's overloads of it, so those are declared too. They
/// are `heads` with each other type for `half`, and the integers of its size for `short` and `ushort`.
pub fn prototypes(heads: &[String], others: Others) -> String {
    let each_type = match others {
        Others::None => return String::new(),
        Others::Floats => "HCL__FOR_FLOATS",
        Others::Words => "HCL__FOR_WORDS",
        Others::SubGroupTypes => "HCL__FOR_SUB_GROUP_TYPES",
        Others::Numbers | Others::Sources => "HCL__FOR_NUMBERS",
    };
    let general = |(kind, token): (Kind, &str)| {
        let lane = token.trim_end_matches(|last: char| last.is_ascii_digit());
        let parameter = match (kind, lane, others) {
            (Kind::Word, "half", _) => "T",
            (_, _, Others::Sources) => return token.to_owned(),
            (Kind::Word, "short", _) => "S",
            (Kind::Word, "ushort", _) => "U",
            _ => return token.to_owned(),
        };
        if lane == token { parameter.to_owned() } else { format!("{parameter}##{}", &token[lane.len()..]) }
    };
    let prototype =
        |head: &String| format!(" HCL__DRIVERS {};", String::from_iter(tokens(head).map(general)));
    let all = String::from_iter(heads.iter().map(prototype));
    format!("#define HCL__OTHERS(T, S, U){all}\n{each_type}\n#undef HCL__OTHERS\n")
}
