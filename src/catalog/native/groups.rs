//! The functions across a work-group or a sub-group, wherever the driver has them for floats. Those that compute
//! do so in floats, and round once; those that pick a value move its bits.

use super::row::{bits, halves, of_forms};
use crate::catalog::{Form, Function, Others, Width};

/// NVIDIA's OpenCL C 3.0 has them, and no macro that says so.
const WORK_GROUPS: &str = "(defined(__opencl_c_work_group_collective_functions) || __OPENCL_C_VERSION__ == 200 || \
    (defined(__NV_CL_C_VERSION) && __OPENCL_C_VERSION__ > 200))";
const SUB_GROUPS: &str =
    "(defined(cl_khr_subgroups) || defined(__opencl_c_subgroups) || defined(cl_intel_subgroups))";

const SWEEPS: [&str; 3] = ["reduce", "scan_inclusive", "scan_exclusive"];

pub fn functions() -> Vec<Function> {
    let has = |extension: &str| format!("defined(cl_{extension})");
    let mut rows = Vec::new();
    let mut computes = |prefix: &str, operations: &[&str], condition: &str, more: &str| {
        for operation in operations {
            let name = format!("{prefix}_{operation}");
            let rounded =
                format!("hcl__result({name}(hcl__term({}){}))", bits("x", Width::SCALAR), names(more));
            let form = Form {
                condition: condition.to_owned(),
                head: format!("half {name}(half x{more})"),
                body: format!("return {};", halves(&rounded, Width::SCALAR)),
            };
            rows.push(row(&name, vec![form]));
        }
    };
    let (basic, all) = (["add", "min", "max"], ["add", "mul", "min", "max"]);
    for sweep in SWEEPS {
        computes(&format!("work_group_{sweep}"), &basic, WORK_GROUPS, "");
        computes(&format!("work_group_{sweep}"), &["mul"], &has("khr_work_group_uniform_arithmetic"), "");
        computes(&format!("sub_group_{sweep}"), &basic, SUB_GROUPS, "");
        let non_uniform = has("khr_subgroup_non_uniform_arithmetic");
        computes(&format!("sub_group_non_uniform_{sweep}"), &all, &non_uniform, "");
    }
    computes("sub_group_clustered_reduce", &all, &has("khr_subgroup_clustered_reduce"), ", uint size");

    let vote = "sub_group_non_uniform_all_equal";
    let form = Form {
        condition: has("khr_subgroup_non_uniform_vote"),
        head: format!("int {vote}(half x)"),
        body: format!("return {vote}(hcl__operand({}));", bits("x", Width::SCALAR)),
    };
    rows.push(row(vote, vec![form]));

    let ids = [", size_t i", ", size_t i, size_t j", ", size_t i, size_t j, size_t k"];
    let forms = ids.map(|more| pick("work_group_broadcast", WORK_GROUPS, Width::SCALAR, more));
    rows.push(row("work_group_broadcast", forms.into()));
    let (extended, ballot) = (has("khr_subgroup_extended_types"), has("khr_subgroup_ballot"));
    for (name, [scalars, vectors]) in [
        ("sub_group_broadcast", [SUB_GROUPS, &extended]),
        ("sub_group_non_uniform_broadcast", [&ballot, &ballot]),
    ] {
        let form =
            |width| pick(name, if width == Width::SCALAR { scalars } else { vectors }, width, ", uint i");
        rows.push(row(name, Width::ALL.map(form).into()));
    }
    for (name, extension, more) in [
        ("sub_group_broadcast_first", "khr_subgroup_ballot", ""),
        ("sub_group_shuffle", "khr_subgroup_shuffle", ", uint i"),
        ("sub_group_shuffle_xor", "khr_subgroup_shuffle", ", uint i"),
        ("sub_group_shuffle_up", "khr_subgroup_shuffle_relative", ", uint i"),
        ("sub_group_shuffle_down", "khr_subgroup_shuffle_relative", ", uint i"),
        ("sub_group_rotate", "khr_subgroup_rotate", ", int i"),
        ("sub_group_clustered_rotate", "khr_subgroup_rotate", ", int i, uint size"),
    ] {
        rows.push(row(name, vec![pick(name, &has(extension), Width::SCALAR, more)]));
    }
    rows
}

fn row(name: &str, forms: Vec<Form>) -> Function {
    let others = match name {
        _ if name.starts_with("work_group") => Others::Words,
        _ if name == "sub_group_broadcast"
            || SWEEPS.iter().any(|s| name.starts_with(&format!("sub_group_{s}"))) =>
        {
            Others::SubGroupTypes
        }
        _ => Others::Numbers,
    };
    of_forms(name, others, forms)
}

fn pick(name: &str, condition: &str, width: Width, more: &str) -> Form {
    let moved =
        format!("convert_ushort{width}({name}(convert_uint{width}({}){}))", bits("x", width), names(more));
    Form {
        condition: condition.to_owned(),
        head: format!("half{width} {name}(half{width} x{more})"),
        body: format!("return {};", halves(&moved, width)),
    }
}

/// Parameters that each follow a comma, without their types.
fn names(parameters: &str) -> String {
    parameters
        .split(',')
        .filter_map(|parameter| parameter.trim().split_once(' '))
        .map(|(_, name)| format!(", {name}"))
        .collect()
}
