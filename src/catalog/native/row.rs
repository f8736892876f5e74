//! Makes the module's rows.

use crate::catalog::{Form, Function, Kind, Lane, Module, Others, Overload, Width};

pub fn built_in(
    name: &str,
    others: Others,
    overloads: impl Fn() -> Vec<Overload> + Send + Sync + 'static,
) -> Function {
    let overloads = move || overloads().into_iter().map(|o| Overload { built_in: true, ..o }).collect();
    Function { kind: Kind::BuiltIn(others), ..Function::new(name.to_owned(), Module::Fp16, overloads) }
}

/// A built-in whose arguments are not just values.
pub fn of_forms(name: &str, others: Others, forms: Vec<Form>) -> Function {
    Function { forms, ..built_in(name, others, Vec::new) }
}

/// `half{width}` as bits, and back.
pub fn bits(value: &str, width: Width) -> String {
    Lane::NativeHalf.bits_of(value, width)
}

pub fn halves(bits: &str, width: Width) -> String {
    Lane::NativeHalf.value_of(bits, width)
}
