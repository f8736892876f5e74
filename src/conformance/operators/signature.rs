//! What a call of an operator computes, and on which types.

use crate::Rounding;
use crate::elementwise::{Binary, Element, Function, Operator};
use std::fmt;

/// What a call computes.
#[derive(Clone, Copy, Debug)]
pub enum Work {
    Binary(Binary),
    Unary(Function),
    Cast(Rounding),
    CastSat(Rounding),
}

/// Work on the types of the left operand, the right one and the output.
#[derive(Clone, Copy, Debug)]
pub struct Signature {
    pub work: Work,
    pub elements: [Element; 3],
}

impl Signature {
    /// Every operator on every type that it takes, mixed types, every function, and every cast.
    pub fn all() -> Vec<Self> {
        use Element::*;
        let binary = |operation: Binary, elements| Self { work: Work::Binary(operation), elements };
        let mut all = Vec::new();
        for &operator in Operator::ALL {
            let takes = |element: &Element| element.format().is_some() || operator.takes_integers();
            all.extend(
                [F16, Bf16, F32, I32, I8]
                    .into_iter()
                    .filter(takes)
                    .map(|element| binary(operator.into(), [element; 3])),
            );
            all.extend(operator.takes_scales().then(|| binary(operator.scaled(1.0, 1.0, 1.0), [I8; 3])));
        }
        let mixed = [
            (Operator::Add, [F16, F32, F16]),
            (Operator::Mul, [F32, F16, F32]),
            (Operator::Mul, [F16, F32, F16]),
            (Operator::Add, [Bf16, F16, Bf16]),
            (Operator::Div, [F16, F16, F32]),
            (Operator::Pow, [F16, F32, F16]),
            (Operator::Less, [F16, F32, I8]),
            (Operator::Equal, [I32, I8, F16]),
            (Operator::Greater, [F32, F32, I32]),
            (Operator::Mul, [I8, I8, I32]),
            (Operator::Sub, [I32, I8, I8]),
        ];
        all.extend(mixed.map(|(operator, elements)| binary(operator.into(), elements)));
        let unary = |element| move |&function| Self { work: Work::Unary(function), elements: [element; 3] };
        all.extend([F16, F32].into_iter().flat_map(|element| Function::ALL.iter().map(unary(element))));
        // These only add a conversion at each end.
        all.extend([Function::Exp, Function::Fabs, Function::Gelu, Function::Log].iter().map(unary(Bf16)));
        // The modules of the formats have every mode of the conversions behind most of these, so they take turns.
        let (floats, mut turns) = ([F64, F32, F16, Bf16, E4m3, E5m2], Rounding::ALL.into_iter().cycle());
        for (from, to) in floats.into_iter().flat_map(|from| floats.map(|to| (from, to))) {
            let modes = turns.by_ref().take(if (from, to) == (F64, F32) { 4 } else { 1 });
            let works = modes.flat_map(|mode| {
                [Work::Cast(mode), Work::CastSat(mode)].into_iter().take(if to.bytes() == 1 { 2 } else { 1 })
            });
            all.extend(works.map(|work| Self { work, elements: [from, from, to] }));
        }
        all
    }

    /// The operator's or function's name.
    pub fn name(&self) -> String {
        match self.work {
            Work::Binary(Binary { operator, scales: None, .. }) => operator.to_string(),
            Work::Binary(Binary { operator, .. }) => format!("scaled-{operator}"),
            Work::Unary(function) => function.to_string(),
            Work::CastSat(mode) => format!("cast_sat_{mode:?}").to_lowercase(),
            Work::Cast(mode) => format!("cast_{mode:?}").to_lowercase(),
        }
    }

    pub fn inputs(&self) -> usize {
        if matches!(self.work, Work::Binary(_)) { 2 } else { 1 }
    }
}

impl fmt::Display for Signature {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let inputs = Vec::from_iter(self.elements[..self.inputs()].iter().map(Element::to_string));
        write!(f, "{}({})->{}", self.name(), inputs.join(","), self.elements[2])
    }
}
