//! The built-ins that only move the bits of halves: loads, stores, choices, shuffles and reinterpretations.

use super::row::{bits, built_in, halves, of_forms};
use crate::catalog::storage::HALF;
use crate::catalog::{Direction, Form, Function, Lane, Operation, Others, Overload, Shape, Width};

const HALF_LANE: Lane = Lane::NativeHalf;
/// The widths that can be shuffled.
const POWERS: [usize; 4] = [2, 4, 8, 16];

pub fn functions() -> Vec<Function> {
    let mut rows = vec![
        built_in("select", Others::Numbers, || {
            [Lane::Short, Lane::Ushort]
                .into_iter()
                .flat_map(|mask| Width::ALL.map(|w| select(w, mask)))
                .collect()
        }),
        built_in("bitselect", Others::Numbers, || Width::ALL.map(bitselect).into()),
        built_in("shuffle", Others::Numbers, || shuffles(1)),
        built_in("shuffle2", Others::Numbers, || shuffles(2)),
    ];
    for width in Width::ALL.into_iter().skip(1) {
        let copy = move |from, to, expression| [Overload::new(width, from, to, Operation::Copy, expression)];
        rows.push(built_in(&format!("vload{width}"), Others::Numbers, move || {
            HALF.in_memory(copy(Lane::Ushort, HALF_LANE, halves("$", width)), Direction::Load, false)
        }));
        rows.push(built_in(&format!("vstore{width}"), Others::Numbers, move || {
            HALF.in_memory(copy(HALF_LANE, Lane::Ushort, bits("$", width)), Direction::Store, false)
        }));
    }
    rows.extend(reinterpretations());
    rows
}

fn select(width: Width, mask: Lane) -> Overload {
    // The conditional operator looks at a scalar's value and at a vector's top bits, as `select` does.
    let chosen = format!("(ushort{width})($2 ? {} : {})", bits("$1", width), bits("$", width));
    let operation = Operation::Select { by_top_bit: width != Width::SCALAR };
    let overload = Overload::new(width, HALF_LANE, HALF_LANE, operation, halves(&chosen, width));
    Overload { more: vec![HALF_LANE, mask], ..overload }
}

fn bitselect(width: Width) -> Overload {
    let [x, y, mask] = ["$", "$1", "$2"].map(|value| bits(value, width));
    let mixed = halves(&format!("bitselect({x}, {y}, {mask})"), width);
    let overload = Overload::new(width, HALF_LANE, HALF_LANE, Operation::Bitselect, mixed);
    Overload { more: vec![HALF_LANE; 2], ..overload }
}

fn shuffles(sources: usize) -> Vec<Overload> {
    let overload = |from: usize, to: usize| {
        let ([width, from, to], name) =
            ([from.max(to), from, to].map(Width::of), ["shuffle", "shuffle2"][sources - 1]);
        let values = ["$", "$1", "$2"];
        let inputs = Vec::from_iter(values[..sources].iter().map(|value| bits(value, from))).join(", ");
        let expression = halves(&format!("{name}({inputs}, {})", values[sources]), to);
        Overload {
            more: [HALF_LANE, Lane::Ushort][2 - sources..].into(),
            shape: Shape { arguments: [from, if sources == 2 { from } else { to }, to], result: to },
            ..Overload::new(width, HALF_LANE, HALF_LANE, Operation::Shuffle { sources }, expression)
        }
    };
    POWERS.into_iter().flat_map(|from| POWERS.map(|to| overload(from, to))).collect()
}

/// Each other type, with the widths of `half` that have its size.
pub fn same_sizes() -> impl Iterator<Item = (Lane, Width, Vec<Width>)> {
    let lanes = Lane::INTEGERS.into_iter().chain([Lane::Float, Lane::Double]);
    let of_type = |lane: Lane, width: Width| {
        let fits = |half: &Width| HALF_LANE.bytes() * half.stride(true) == lane.bytes() * width.stride(true);
        (lane, width, Vec::from_iter(Width::ALL.into_iter().filter(fits)))
    };
    lanes
        .flat_map(move |lane| Width::ALL.map(|width| of_type(lane, width)))
        .filter(|found| !found.2.is_empty())
}

/// Most drivers make `as_int` and its kin macros, which take any type. NVIDIA's are functions.
fn reinterpretations() -> impl Iterator<Item = Function> {
    same_sizes().map(|(lane, width, halves)| {
        let other = format!("{}{width}", lane.name());
        let doubles = if lane == Lane::Double { " && defined(HCL__FP64)" } else { "" };
        let form = |half: Width| Form {
            condition: format!("!defined(cl_khr_fp16) && !defined(as_{other}){doubles}"),
            head: format!("{other} as_{other}(half{half} x)"),
            body: match half.stride(true) / 2 {
                0 => format!("return __builtin_astype(x, {other});"),
                words => format!("return hcl__as({other}, uint{}, x);", Width::of(words)),
            },
        };
        of_forms(&format!("as_{other}"), Others::None, halves.into_iter().map(form).collect())
    })
}
