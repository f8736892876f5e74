//! The geometric functions, which work across the lanes of a vector.

use super::row::Precision;
use crate::catalog::types::Width;
use crate::host::float::{from_bits, to_bits};
use crate::math::Real;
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

    /// Those of its arguments.
    pub fn widths(self) -> impl Iterator<Item = Width> {
        (if self == Self::Cross { 3 } else { 1 }..=4).map(Width::of)
    }

    pub fn result_width(self, width: Width) -> Width {
        if matches!(self, Self::Normalize | Self::Cross) { width } else { Width::SCALAR }
    }

    /// The host's bits at one of its [`widths`](Self::widths). `y` is ignored if it has no such argument.
    pub fn apply(self, precision: Precision, x: &[u64], y: &[u64], result: &mut [u64]) {
        match precision {
            Precision::Half => self.apply_in::<f16>(x, y, result),
            Precision::Float => self.apply_in::<f32>(x, y, result),
        }
    }

    fn apply_in<T: Real>(self, x: &[u64], y: &[u64], result: &mut [u64]) {
        match (self, x.len()) {
            (Self::Cross, 3) => encode(&math::cross::<T, 3>(decode(x), decode(y)), result),
            (Self::Cross, _) => encode(&math::cross::<T, 4>(decode(x), decode(y)), result),
            (_, 1) => self.apply_at::<T, 1>(x, y, result),
            (_, 2) => self.apply_at::<T, 2>(x, y, result),
            (_, 3) => self.apply_at::<T, 3>(x, y, result),
            _ => self.apply_at::<T, 4>(x, y, result),
        }
    }

    fn apply_at<T: Real, const N: usize>(self, x: &[u64], y: &[u64], result: &mut [u64]) {
        match self {
            Self::Dot => encode(&[math::dot::<T, N>(decode(x), decode(y))], result),
            Self::Distance => encode(&[math::distance::<T, N>(decode(x), decode(y))], result),
            Self::Length => encode(&[math::length::<T, N>(decode(x))], result),
            Self::Normalize => encode(&math::normalize::<T, N>(decode(x)), result),
            Self::Cross => unreachable!("it does not have every width"),
        }
    }
}

fn decode<T: Real, const N: usize>(bits: &[u64]) -> [T; N] {
    std::array::from_fn(|lane| from_bits(bits[lane]))
}

fn encode<T: Real>(lanes: &[T], bits: &mut [u64]) {
    bits.iter_mut().zip(lanes).for_each(|(bits, &lane)| *bits = to_bits(lane));
}
