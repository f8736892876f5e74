//! Copies between global and local memory, and prefetches, as those of `ushort`.

use super::row::of_forms;
use crate::catalog::{Form, Function, Others, Width};

pub fn functions() -> [Function; 3] {
    let copy = |name: &str, stride: &str| {
        let form = |width: Width, (to, from)| Form {
            condition: String::new(),
            head: format!(
                "event_t {name}({to} half{width} *to, const {from} half{width} *from, size_t count{}, event_t event)",
                stride.replace(' ', " size_t ")
            ),
            body: format!(
                "return {name}(({to} ushort{width} *)to, (const {from} ushort{width} *)from, count{stride}, event);"
            ),
        };
        let directions = [("__local", "__global"), ("__global", "__local")];
        let forms =
            Width::ALL.into_iter().flat_map(|width| directions.map(|direction| form(width, direction)));
        of_forms(name, Others::Numbers, forms.collect())
    };
    let prefetch = |width: Width| Form {
        condition: String::new(),
        head: format!("void prefetch(const __global half{width} *p, size_t count)"),
        body: format!("prefetch((const __global ushort{width} *)p, count);"),
    };
    [
        copy("async_work_group_copy", ""),
        copy("async_work_group_strided_copy", ", stride"),
        of_forms("prefetch", Others::Numbers, Width::ALL.map(prefetch).into()),
    ]
}
