//! The rows of `math`, and their overloads.

mod rows;

pub use rows::ROWS;

use super::{Function, Lane, Module, Operation, Output, Overload, Space, Width};
use crate::f16;
use crate::reference::Format;

/// The host function that judges a row. Its type gives the device function's.
#[derive(Clone, Copy)]
pub enum Host {
    Unary(fn(f16) -> f16),
    Binary(fn(f16, f16) -> f16),
    Ternary(fn(f16, f16, f16) -> f16),
    WithInt(fn(f16, i32) -> f16),
    Class(fn(f16) -> bool),
    Relation(fn(f16, f16) -> bool),
    TwoHalves(fn(f16) -> (f16, f16)),
    HalfAndInt(fn(f16) -> (f16, i32)),
    Quotient(fn(f16, f16) -> (f16, i32)),
}

pub struct Row {
    pub name: &'static str,
    pub host: Host,
    /// The error that OpenCL allows.
    pub allowed: &'static str,
    pub transcendental: bool,
    /// The range of the benchmark's arguments.
    pub domain: [f64; 2],
}

/// Which result of a function is meant.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Part {
    /// The returned number.
    Value,
    /// What it stores through its pointer.
    Output,
    /// A scalar truth value: an `int`, 1 for true.
    Flag,
    /// A lane of a vector truth value: a `short`, -1 for true.
    Mask,
}

impl Row {
    pub fn format(&self) -> Format {
        Format::F16
    }

    pub fn is_predicate(&self) -> bool {
        matches!(self.host, Host::Class(_) | Host::Relation(_))
    }

    pub fn arguments(&self) -> &'static [Lane] {
        match self.host {
            Host::Unary(_) | Host::Class(_) | Host::TwoHalves(_) | Host::HalfAndInt(_) => &[Lane::Half],
            Host::Binary(_) | Host::Relation(_) | Host::Quotient(_) => &[Lane::Half; 2],
            Host::Ternary(_) => &[Lane::Half; 3],
            Host::WithInt(_) => &[Lane::Half, Lane::Int],
        }
    }

    /// The type behind its pointer, if it has one.
    pub fn output(&self) -> Option<Lane> {
        match self.host {
            Host::TwoHalves(_) => Some(Lane::Half),
            Host::HalfAndInt(_) | Host::Quotient(_) => Some(Lane::Int),
            _ => None,
        }
    }

    #[inline]
    pub fn apply(&self, part: Part, arguments: [u64; 3]) -> u64 {
        let [x, y, z] = arguments.map(|bits| f16::from_bits(bits as u16));
        let half = |value: f16| u64::from(value.to_bits());
        let truth = |holds: bool| u64::from(holds) * if part == Part::Mask { 0xFFFF } else { 1 };
        let either = |value: f16, output: u64| if part == Part::Output { output } else { half(value) };
        let with_int = |(value, output): (f16, i32)| either(value, output.cast_unsigned().into());
        match self.host {
            Host::Unary(function) => half(function(x)),
            Host::Binary(function) => half(function(x, y)),
            Host::Ternary(function) => half(function(x, y, z)),
            Host::WithInt(function) => half(function(x, arguments[1] as i32)),
            Host::Class(function) => truth(function(x)),
            Host::Relation(function) => truth(function(x, y)),
            Host::HalfAndInt(function) => with_int(function(x)),
            Host::Quotient(function) => with_int(function(x, y)),
            Host::TwoHalves(function) => {
                let (value, output) = function(x);
                either(value, half(output))
            }
        }
    }
}

pub fn functions() -> impl Iterator<Item = Function> {
    ROWS.iter().enumerate().map(|(row, Row { name, .. })| {
        let of_type = move |half| Width::ALL.into_iter().flat_map(move |width| overloads(row, half, width));
        let all = move || [Lane::Half, Lane::NativeHalf].into_iter().flat_map(of_type).collect();
        Function::new(format!("hcl_{name}"), Module::Math, all)
    })
}

/// The overloads in which `half` is the type of the halves: one, or one for each address space.
fn overloads(index: usize, half: Lane, width: Width) -> Vec<Overload> {
    let row = &ROWS[index];
    let typed = |lane: Lane| if lane == Lane::Half { half } else { lane };
    let lanes: Vec<Lane> = row.arguments().iter().copied().map(typed).collect();
    // Widths 2 and 3 repeat a lane to use the code of width 4, which leaves a third less to parse.
    let (core, widened, narrowed) = match width.lanes() {
        2 => (Width::of(4), ".s0101", ".s01"),
        3 => (Width::of(4), ".s0122", ".s012"),
        _ => (width, "", ""),
    };
    let bits = |(place, lane): (&str, &Lane)| {
        (if *lane == half { half.bits_of(place, width) } else { place.to_owned() }) + widened
    };
    let arguments = Vec::from_iter(["$", "$1", "$2"].into_iter().zip(&lanes).map(bits)).join(", ");
    let call = |suffix: &str, lane: Lane| {
        let call = format!("hcl__{}{suffix}{core}({arguments}){narrowed}", row.name);
        if lane == half { half.value_of(&call, width) } else { call }
    };
    let (result, part) = match row.host {
        Host::Class(_) | Host::Relation(_) if width == Width::SCALAR => (Lane::Int, Part::Flag),
        Host::Class(_) | Host::Relation(_) => (Lane::Short, Part::Mask),
        _ => (half, Part::Value),
    };
    let operation = Operation::Math { row: index, part };
    let value = Overload {
        more: lanes[1..].to_vec(),
        ..Overload::new(width, half, result, operation, call("_of", result))
    };
    let Some(lane) = row.output().map(typed) else { return vec![value] };
    let in_space = |&space: &Space| {
        let operation = Operation::Math { row: index, part: Part::Output };
        Overload {
            output: Some(Output { lane, space, operation, expression: call("_output", lane) }),
            ..value.clone()
        }
    };
    Space::WRITABLE.iter().map(in_space).collect()
}
