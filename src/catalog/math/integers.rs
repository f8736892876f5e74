//! The conversions from halves to integers.

use super::cores::core_for;
use super::row::Precision;
use crate::catalog::types::{MODE_SUFFIXES, mode_constant};
use crate::catalog::{Function, Lane, Module, Operation, Overload, Width};
use crate::reference::Rounding;

pub fn functions() -> Vec<Function> {
    let mut rows = Vec::new();
    for (integer, width) in Lane::INTEGERS.into_iter().flat_map(|lane| Width::ALL.map(|width| (lane, width)))
    {
        let stem = format!("hcl_convert_{}{width}", integer.name());
        for (sat, (suffix, mode)) in
            ["", "_sat"].into_iter().flat_map(|sat| MODE_SUFFIXES.map(|mode| (sat, mode)))
        {
            let mode = if suffix.is_empty() { Rounding::Rtz } else { mode };
            // All of them saturate, so without negative results, rounding down is rounding toward zero.
            let truncates = mode == Rounding::Rtz || (mode == Rounding::Rtn && integer == integer.unsigned());
            let (name, shortest) =
                (format!("{stem}{sat}{suffix}"), stem.clone() + if truncates { "" } else { suffix });
            let overloads = move || {
                Precision::Half.lanes().iter().map(|&half| overload(width, half, integer, mode)).collect()
            };
            let alias_of = (shortest != name).then_some(shortest);
            rows.push(Function { alias_of, ..Function::new(name, Module::Math, overloads) });
        }
    }
    rows
}

fn overload(width: Width, half: Lane, integer: Lane, mode: Rounding) -> Overload {
    let ((core, widened, narrowed), bits) = (core_for(width), half.bits_of("$", width));
    let call = format!(
        "hcl__{}_from_half{core}({bits}{widened}, {}){narrowed}",
        integer.name(),
        mode_constant(mode)
    );
    Overload::new(width, half, integer, Operation::HalfToInteger(integer.integer_type(), mode), call)
}
