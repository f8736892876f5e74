//! The table of binary operators, and the types that each takes.

use super::{Element, Error, Flaw, Operand};
use crate::host::flushing::without_flushing;
use core::fmt;

macro_rules! operators {
    ($($variant:ident $name:literal $doc:literal;)*) => {
        /// A binary operator. Floats are computed in `f32` and then rounded to the output's type; a NaN
        /// result is the default quiet NaN. Integers wrap, and dividing or reducing one by 0 gives 0.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Operator {
            $(#[doc = $doc] $variant,)*
        }

        impl Operator {
            /// Every operator.
            pub const ALL: &[Self] = &[$(Self::$variant),*];
        }

        impl fmt::Display for Operator {
            fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
                f.write_str(match self { $(Self::$variant => $name,)* })
            }
        }
    };
}

operators! {
    Add "add" "`a + b`.";
    Sub "sub" "`a - b`.";
    Mul "mul" "`a * b`.";
    Div "div" "`a / b`; integers round toward zero.";
    Min "min" "The lesser, with -0 below +0. A NaN loses to a number.";
    Max "max" "The greater, with -0 below +0. A NaN loses to a number.";
    Pow "pow" "`a` to the power `b`; integers round toward zero.";
    Atan2 "atan2" "The angle of the point `(b, a)`. Floats only.";
    SquaredDifference "squared-difference" "`(a - b) * (a - b)`.";
    FloorDiv "floor-div" "The exact `a / b`, rounded down to a whole number, and to nearest if no float is that number.";
    FloorMod "floor-mod" "What [`Operator::FloorDiv`] leaves, with the sign of `b`.";
    MulSilu "mul-silu" "`a * silu(b)`, the gate of SwiGLU. Floats only.";
    Prelu "prelu" "`a * b` where `a` is below zero, else `a`.";
    Equal "equal" "1 if `a == b`, else 0.";
    NotEqual "not-equal" "1 if `a != b`, which holds for a NaN, else 0.";
    Less "less" "1 if `a < b`, else 0.";
    LessEqual "less-equal" "1 if `a <= b`, else 0.";
    Greater "greater" "1 if `a > b`, else 0.";
    GreaterEqual "greater-equal" "1 if `a >= b`, else 0.";
}

impl Operator {
    /// See [`Binary::relu`].
    pub fn relu(self) -> Binary {
        Binary::from(self).relu()
    }

    /// See [`Binary::tiled`].
    pub fn tiled(self) -> Binary {
        Binary::from(self).tiled()
    }

    /// See [`Binary::scaled`].
    pub fn scaled(self, left: f32, right: f32, output: f32) -> Binary {
        Binary::from(self).scaled(left, right, output)
    }

    pub(crate) fn compares(self) -> bool {
        use Operator::*;
        matches!(self, Equal | NotEqual | Less | LessEqual | Greater | GreaterEqual)
    }

    pub(crate) fn takes_integers(self) -> bool {
        !matches!(self, Self::Atan2 | Self::MulSilu)
    }

    pub(crate) fn takes_scales(self) -> bool {
        matches!(self, Self::Add | Self::Sub | Self::Mul | Self::Min | Self::Max)
    }
}

/// An [`Operator`] with its options.
#[derive(Clone, Copy, Debug, PartialEq)]
#[must_use]
pub struct Binary {
    pub(crate) operator: Operator,
    pub(crate) relu: bool,
    pub(crate) tiled: bool,
    pub(crate) scales: Option<[f32; 3]>,
}

impl From<Operator> for Binary {
    fn from(operator: Operator) -> Self {
        Self { operator, relu: false, tiled: false, scales: None }
    }
}

/// What an operator computes in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Arithmetic {
    Floats,
    /// All three operands are halves, and the half function rounds once where floats would not.
    Halves,
    Integers,
    Scaled,
}

impl Binary {
    /// Replaces a result that is below zero, or is -0, with 0. A NaN stays.
    pub fn relu(self) -> Self {
        Self { relu: true, ..self }
    }

    /// Repeats the right operand as ggml does: each of its extents need only divide the output's.
    pub fn tiled(self) -> Self {
        Self { tiled: true, ..self }
    }

    /// Takes each `i8` as a multiple of its operand's scale. The result is rounded to nearest, ties
    /// away from zero, and saturates.
    pub fn scaled(self, left: f32, right: f32, output: f32) -> Self {
        Self { scales: Some([left, right, output]), ..self }
    }

    #[inline]
    pub(super) fn arithmetic(&self, elements: [Element; 3]) -> Result<Arithmetic, Error> {
        if self.scales.is_some() {
            require(elements, "i8", |_, element| element == Element::I8)?;
            let operator = self.operator;
            return if operator.takes_scales() {
                Ok(Arithmetic::Scaled)
            } else {
                Err(Error::NotScalable(operator))
            };
        }
        if !self.operator.takes_integers() {
            require(elements, FLOATS, |_, element| is_float(element))?;
        }
        let arithmetic = common_arithmetic(elements, self.operator.compares())?;
        let rounds_twice = matches!(self.operator, Operator::Pow | Operator::Atan2);
        Ok(if rounds_twice && elements == [Element::F16; 3] { Arithmetic::Halves } else { arithmetic })
    }

    /// What the left and the right operand of a scaled operator are multiplied by.
    #[inline]
    pub(super) fn factors(&self) -> Result<[f32; 2], Error> {
        let Some(scales @ [left, right, output]) = self.scales else { return Ok([1.0; 2]) };
        without_flushing(|| {
            let factors = [if self.operator == Operator::Mul { left } else { left / output }, right / output];
            let checked = scales.into_iter().enumerate().chain(factors.into_iter().enumerate());
            match checked.into_iter().find(|&(_, scale)| scale == 0.0 || !scale.is_finite()) {
                Some((place, _)) => Err(Operand::ALL[place].has(Flaw::Scale(scales[place]))),
                None => Ok(factors),
            }
        })
    }
}

pub(super) const FLOATS: &str = "f16, bf16 or f32";

pub(super) fn is_float(element: Element) -> bool {
    matches!(element, Element::F16 | Element::Bf16 | Element::F32)
}

/// Floats or integers, as the left operand says. A truth value may be stored as either.
#[inline]
pub(super) fn common_arithmetic(elements: [Element; 3], gives_truth: bool) -> Result<Arithmetic, Error> {
    let is_integer = |element: Element| element.format().is_none();
    let integers = is_integer(elements[0]);
    require(elements, if integers { "i8 or i32" } else { FLOATS }, |operand, element| {
        let either = gives_truth && operand == Operand::Output;
        (is_integer(element) && (integers || either)) || (is_float(element) && (!integers || either))
    })?;
    Ok(if integers { Arithmetic::Integers } else { Arithmetic::Floats })
}

/// Fails for the first operand whose type does not fit.
#[inline]
pub(super) fn require(
    elements: [Element; 3],
    needed: &'static str,
    fits: impl Fn(Operand, Element) -> bool,
) -> Result<(), Error> {
    let misfit = Operand::ALL.into_iter().zip(elements).find(|&(operand, element)| !fits(operand, element));
    misfit.map_or(Ok(()), |(operand, found)| Err(operand.has(Flaw::Type { found, needed })))
}
