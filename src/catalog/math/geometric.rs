//! The geometric functions, which work across the lanes of a vector.

use super::row::Precision;
use crate::catalog::{Function, Lane, Module, Operation, Overload, Shape, Width};
use crate::host::float::{from_bits, to_bits};
use crate::{f16, math};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Geometric {
    Dot,
    Distance,
    Length,
    Normalize,
    Cross,
}

impl Geometric {
    pub const ALL: [Self; 5] = [Self::Dot, Self::Distance, Self::Length, Self::Normalize, Self::Cross];

    pub fn name(self) -> &'static str {
        match self {
            Self::Dot => "dot",
            Self::Distance => "distance",
            Self::Length => "length",
            Self::Normalize => "normalize",
            Self::Cross => "cross",
        }
    }

    /// How many vectors it takes.
    pub fn arguments(self) -> usize {
        if matches!(self, Self::Length | Self::Normalize) { 1 } else { 2 }
    }

    /// One for each width that it has.
    pub fn shapes(self) -> impl Iterator<Item = Shape> {
        let gives_vector = matches!(self, Self::Normalize | Self::Cross);
        let shape = move |width| Shape {
            arguments: [width; 3],
            result: if gives_vector { width } else { Width::SCALAR },
        };
        (if self == Self::Cross { 3 } else { 1 }..=4).map(Width::of).map(shape)
    }

    pub(super) fn function(self) -> Function {
        let of_type = move |&real| self.shapes().map(move |shape| self.overload(real, shape));
        let overloads = move || Precision::Half.lanes().iter().flat_map(of_type).collect();
        Function::new(format!("hcl_{}", self.name()), Module::Math, overloads)
    }

    fn overload(self, real: Lane, shape: Shape) -> Overload {
        let width = shape.arguments[0];
        let arguments = ["$", "$1"][..self.arguments()].iter().map(|place| real.bits_of(place, width));
        let call = format!("hcl__{}_of{width}({})", self.name(), Vec::from_iter(arguments).join(", "));
        Overload {
            shape,
            more: vec![real; self.arguments() - 1],
            ..Overload::new(width, real, real, Operation::Geometric(self), real.value_of(&call, shape.result))
        }
    }

    /// The host's bits for one of its [`shapes`](Self::shapes). `y` is ignored if it has no such argument.
    pub fn apply(self, x: &[u64], y: &[u64], result: &mut [u64]) {
        match (self, x.len()) {
            (Self::Cross, 3) => encode(&math::cross::<3>(decode(x), decode(y)), result),
            (Self::Cross, _) => encode(&math::cross::<4>(decode(x), decode(y)), result),
            (_, 1) => self.apply_at::<1>(x, y, result),
            (_, 2) => self.apply_at::<2>(x, y, result),
            (_, 3) => self.apply_at::<3>(x, y, result),
            _ => self.apply_at::<4>(x, y, result),
        }
    }

    fn apply_at<const N: usize>(self, x: &[u64], y: &[u64], result: &mut [u64]) {
        match self {
            Self::Dot => encode(&[math::dot::<N>(decode(x), decode(y))], result),
            Self::Distance => encode(&[math::distance::<N>(decode(x), decode(y))], result),
            Self::Length => encode(&[math::length::<N>(decode(x))], result),
            Self::Normalize => encode(&math::normalize::<N>(decode(x)), result),
            Self::Cross => unreachable!("it does not have every width"),
        }
    }
}

fn decode<const N: usize>(bits: &[u64]) -> [f16; N] {
    std::array::from_fn(|lane| from_bits(bits[lane]))
}

fn encode(halves: &[f16], bits: &mut [u64]) {
    bits.iter_mut().zip(halves).for_each(|(bits, &half)| *bits = to_bits(half));
}
