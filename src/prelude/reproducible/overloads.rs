//! The text that leads OpenCL's names on floats to float math, and refuses what cannot be promised.

use super::options::A_DOUBLE;
use crate::catalog::reproducible::is_inexact_in_doubles;
use crate::catalog::{Function, Kind, Needs, Others, Overload, Width};
use crate::prelude::built_ins::{INTEGER_DOTS, prototypes};
use crate::prelude::definition::{Definition, body, callable, head, join, types};
use crate::prelude::scan::AbsentVectors;
use crate::prelude::wrap::wrap;

pub fn of_preferred(function: &Function, others: Others, absent: AbsentVectors) -> String {
    let name = &if others == Others::None { own_name(&function.name) } else { function.name.clone() };
    let define = |overload: &Overload| {
        let (needs, head) = (overload.needs(), head(name, overload, &types(overload)));
        let with = |lane: &str| head.replace("float", lane);
        let on_doubles = match others {
            Others::None => None,
            Others::Sources => Some(format!("HCL__EXACT {} {{ {} }}\n", with("double"), body(overload))),
            _ if name == "mad" => Some(format!("HCL__EXACT {} {{ return fma(x, y, z); }}\n", with("double"))),
            _ => is_inexact_in_doubles(overload).then(|| format!("HCL__INEXACT {};\n", with("double"))),
        };
        let own = Definition { needs, text: format!("HCL__EXACT {head} {{ {} }}\n", body(overload)) };
        let on_doubles = on_doubles.map(|text| Definition { needs: Needs { fp64: true, ..needs }, text });
        (with("half"), [own].into_iter().chain(on_doubles))
    };
    let mut overloads = callable(function, absent);
    overloads.sort_by_key(Overload::needs);
    let of_group = |group: &[Overload]| {
        let (heads, definitions): (Vec<_>, Vec<_>) = group.iter().map(define).unzip();
        let drivers = Definition { needs: group[0].needs(), text: prototypes(&heads, others) };
        join([drivers].into_iter().chain(definitions.into_iter().flatten()).collect())
    };
    let text = String::from_iter(overloads.chunk_by(|a, b| a.needs() == b.needs()).map(of_group));
    if name == "dot" { text + INTEGER_DOTS } else { text }
}

/// NVIDIA's compiler knows `half_cos` and its kin by name, whatever their definition. So they lead to other names.
fn own_name(name: &str) -> String {
    format!("hcl_exact_{name}")
}

/// The functions that sum or multiply across work-items.
pub fn group_sums() -> impl Iterator<Item = String> {
    let whole = ["work_group", "sub_group"].map(|group| (group, "add"));
    let partial = ["sub_group_non_uniform", "sub_group_clustered"]
        .into_iter()
        .flat_map(|group| [(group, "add"), (group, "mul")]);
    whole.into_iter().chain([("work_group", "mul")]).chain(partial).flat_map(|(group, operation)| {
        let kinds = ["reduce", "scan_inclusive", "scan_exclusive"]
            .into_iter()
            .take(if group.ends_with("clustered") { 1 } else { 3 });
        kinds.map(move |kind| format!("{group}_{kind}_{operation}"))
    })
}

/// Leads to those other names, and makes each of `sums` an error on floating-point numbers.
pub fn macros(functions: &[&Function], sums: &[String]) -> String {
    let renamed = functions.iter().filter(|function| function.kind == Kind::Preferred(Others::None));
    let rename =
        |Function { name, .. }: &Function| format!("#undef {name}\n#define {name} {}\n", own_name(name));
    let refuse = |name: &String| {
        let size = if name.contains("clustered") { ", size" } else { "" };
        format!("#undef {name}\n#define {name}(x{size}) {name}(hcl__whole_number(\"{name}\", (x)){size})\n")
    };
    let mut text = String::from("#ifdef HCL__REPRODUCIBLE\n");
    wrap(&String::from_iter(renamed.copied().map(rename).chain(sums.iter().map(refuse))), &mut text);
    text + &waits_as_errors() + &doubles_as_errors() + "#endif\n"
}

/// Where `cl/reproducible_pragmas.h` forbids it, each function at which a work-group waits is an error.
fn waits_as_errors() -> String {
    let across = ["reduce", "scan_inclusive", "scan_exclusive"]
        .into_iter()
        .flat_map(|kind| ["add", "min", "max"].map(|operation| format!("{kind}_{operation}")));
    let of_groups = across.chain(["all", "any", "barrier", "broadcast"].map(str::to_owned));
    let others = ["barrier", "async_work_group_copy", "async_work_group_strided_copy"].map(str::to_owned);
    let names = of_groups.map(|name| format!("work_group_{name}")).chain(others);
    let lines =
        String::from_iter(names.map(|name| format!("#undef {name}\n#define {name} hcl__waits {name}\n")));
    format!("#ifdef hcl__waits\n{lines}#endif\n")
}

/// Under the options that take a program to have no doubles, each way to name one gives it away.
fn doubles_as_errors() -> String {
    let define = |name: &str| format!("#define {name} {A_DOUBLE}\n");
    let mut text = String::from(
        "#ifdef HALFCL__WITHOUT_DOUBLES\n#pragma clang diagnostic ignored \"-Wmacro-redefined\"\n",
    );
    for name in Width::ALL.map(|width| format!("double{width}")) {
        text += &format!("#ifndef {name}\n{}#endif\n", define(&name));
        text.extend(
            ["as_", "convert_"]
                .map(|prefix| format!("#undef {prefix}{name}\n{}", define(&format!("{prefix}{name}")))),
        );
    }
    text + "#endif\n"
}
