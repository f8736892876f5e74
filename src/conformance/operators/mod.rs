//! The cases of `elementwise`, which go through the public API.

#[cfg(test)]
mod host_tests;
mod layouts;
mod problem;
mod reference;
mod signature;
mod values;

pub use signature::Work;

use super::difference::{Difference, Value};
use super::inputs::{Column, value_of};
use super::options::Options;
use super::tally::Tally;
use crate::device::Error;
use crate::device::queue::Queue;
use crate::elementwise::device::{Input, Kernels, Shape, Tensor, Tuning};
use crate::elementwise::{self, Element, Operator};
use crate::f16;
use problem::{Origin, Problem};
use signature::Signature;
use xxhash_rust::xxh3::{xxh3_64, xxh3_64_with_seed};

/// Random calls in a case that varies the layout.
const LAYOUTS: usize = 120;

#[derive(Clone, Copy, PartialEq)]
enum Variant {
    Values,
    /// The same, with the division for a device that cannot round one correctly.
    LongDivision,
    /// The same, in the steps for a device that flushes subnormal numbers.
    FlushProof,
    Layouts,
    /// With the schedule that the other kind of device gets, and the indices of huge tensors.
    OtherLayouts,
}

#[derive(Clone)]
pub struct OperatorCase {
    pub signature: Signature,
    variant: Variant,
}

impl OperatorCase {
    pub fn all() -> impl Iterator<Item = Self> {
        Signature::all().into_iter().flat_map(|signature| {
            let operator =
                if let Work::Binary(operation) = signature.work { Some(operation.operator) } else { None };
            let more = match (operator, signature.elements) {
                (Some(Operator::Div), [Element::F32, ..]) => Some(Variant::LongDivision),
                (Some(Operator::Sub), [Element::F16, ..]) => Some(Variant::Layouts),
                (Some(Operator::Sub), [Element::I32, Element::I8, _]) => Some(Variant::OtherLayouts),
                _ => None,
            };
            let flush_proof = has_flush_proof_steps(&signature).then_some(Variant::FlushProof);
            [Variant::Values]
                .into_iter()
                .chain(flush_proof)
                .chain(more)
                .map(move |variant| Self { signature, variant })
        })
    }

    pub fn id(&self) -> String {
        let variant = match self.variant {
            Variant::Values => "",
            Variant::LongDivision => ",long-division",
            Variant::FlushProof => ",flush-proof",
            Variant::Layouts => ",layouts",
            Variant::OtherLayouts => ",other-layouts",
        };
        format!("elementwise.{}{variant}", self.signature)
    }

    /// Calls `alive` before each launch.
    pub fn run(
        &self,
        queue: &Queue,
        mut tuning: Tuning,
        options: &Options,
        alive: impl Fn(),
    ) -> Result<Tally, elementwise::Error> {
        match self.variant {
            Variant::Values | Variant::Layouts => {}
            Variant::LongDivision => tuning.portable = true,
            Variant::FlushProof => tuning.flushes = true,
            Variant::OtherLayouts => {
                tuning.shape = if tuning.shape == Shape::Steps { Shape::Loops } else { Shape::Steps };
                tuning.always_wide = true;
            }
        }
        let kernels = Kernels::with_tuning(&queue.context, tuning)?;
        let problems = if !matches!(self.variant, Variant::Layouts | Variant::OtherLayouts) {
            Problem::of_values(self.signature, options.seed, options.inputs)
        } else {
            let (mut random, most) =
                (fastrand::Rng::with_seed(options.seed), options.inputs.unwrap_or(20_000));
            (0..LAYOUTS).map(|_| Problem::of_layouts(self.signature, most.min(20_000), &mut random)).collect()
        };
        let mut tally = Tally::default();
        for problem in &problems {
            alive();
            tally.merge(self.judge(problem, &solve(problem, &kernels, queue)?));
        }
        Ok(tally)
    }

    fn judge(&self, problem: &Problem, actual: &[u8]) -> Tally {
        let elements = self.signature.elements;
        let values = Vec::from_iter(actual.chunks(elements[2].bytes()).map(value_of));
        let (wrong, strays): (Vec<_>, Vec<_>) =
            problem.mistakes(&values).into_iter().partition(|mistake| mistake.inputs.is_some());
        let value = |bits, element: Element| Value::new(bits, element.bytes(), element.format());
        let views =
            problem.layouts.each_ref().map(|layout| (layout.shape(), layout.strides(), layout.offset()));
        let call = || {
            format!(
                "{:?} on {:?}, with shapes, strides and offsets {views:?}",
                problem.signature.work, problem.origins
            )
        };
        Tally {
            checked: problem.layouts[2].shape().iter().product::<usize>() as u64,
            wrong: wrong.len() as u64,
            first_wrong: wrong.first().map(|mistake| Difference {
                inputs: (0..self.signature.inputs())
                    .map(|side| value(mistake.inputs.unwrap_or_default()[side], elements[side]))
                    .collect(),
                expected: value(mistake.expected, elements[2]),
                actual: value(mistake.actual, elements[2]),
            }),
            fault: match strays.first() {
                Some(stray) => Some(format!("it wrote to guard element {} in {}", stray.place, call())),
                None => wrong.first().map(|_| format!("the call was {}", call())),
            },
            digest: Some(xxh3_64_with_seed(actual, xxh3_64(self.id().as_bytes()))),
            ..Tally::default()
        }
    }
}

/// Whether a device that flushes gets another kernel.
fn has_flush_proof_steps(signature: &Signature) -> bool {
    match signature.work {
        Work::Binary(operation) if operation.scales.is_some() => operation.operator == Operator::Mul,
        Work::Binary(_) => signature.elements.iter().any(|element| element.reaches_subnormal_floats()),
        Work::Unary(_) => false,
        _ => signature.elements[0].reaches_subnormal_floats(),
    }
}

/// The output's buffer after the call.
fn solve(problem: &Problem, kernels: &Kernels, queue: &Queue) -> Result<Vec<u8>, elementwise::Error> {
    let Problem { signature: Signature { work, elements }, layouts, origins, buffers } = problem;
    let upload = |place: usize| {
        queue.buffer_of(&Column::new(elements[place].bytes(), buffers[place].iter().copied()).bytes)
    };
    let memory = [upload(0)?, upload(1)?, upload(2)?];
    let tensor = |place: usize| Tensor::of(&memory[place], elements[place], layouts[place]);
    let input = |side: usize| -> Result<Input, Error> {
        Ok(match (origins[side], elements[side], buffers[side][0]) {
            (Origin::Buffer, ..) => tensor(side)?.into(),
            (Origin::InPlace, ..) => tensor(2)?.into(),
            (Origin::Scalar, Element::F16, bits) => f16::from_bits(bits as u16).into(),
            (Origin::Scalar, Element::I8, bits) => (bits as i8).into(),
            (Origin::Scalar, _, bits) => (bits as i32).into(),
        })
    };
    match *work {
        Work::Binary(operation) => {
            kernels.binary(&queue.queue, operation, input(0)?, input(1)?, tensor(2)?, &[])
        }
        Work::Unary(function) => kernels.unary(&queue.queue, function, tensor(0)?, tensor(2)?, &[]),
        Work::Cast(mode) => kernels.cast(&queue.queue, tensor(0)?, tensor(2)?, mode, &[]),
        Work::CastSat(mode) => kernels.cast_sat(&queue.queue, tensor(0)?, tensor(2)?, mode, &[]),
    }?;
    Ok(queue.inspect(&memory[2], buffers[2].len() * elements[2].bytes(), <[u8]>::to_vec)?)
}
