//! Problems with known answers, on which the operators are judged.

use super::signature::{Signature, Work};
use super::{reference, values};
use crate::elementwise::Layout;
use fastrand::Rng;

/// Where an input comes from.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Origin {
    Buffer,
    /// The first element of its buffer, by value.
    Scalar,
    /// The output itself.
    InPlace,
}

/// One call, with the encodings in its three buffers. What lies outside the output's view is its guard.
pub struct Problem {
    pub signature: Signature,
    pub layouts: [Layout; 3],
    pub origins: [Origin; 2],
    pub buffers: [Vec<u64>; 3],
}

/// An element of the output's buffer that is not as it should be.
#[derive(Debug)]
pub struct Mistake {
    pub place: usize,
    /// None for a guard.
    pub inputs: Option<[u64; 2]>,
    pub expected: u64,
    pub actual: u64,
}

impl Problem {
    /// Contiguous operands that hold the hardest values, with and without a ReLU and under several scales.
    pub fn of_values(signature: Signature, seed: u64, limit: Option<usize>) -> Vec<Self> {
        let mut random = Rng::with_seed(seed);
        let mut pairs = values::pairs(&signature, &mut random);
        pairs.truncate(limit.unwrap_or(usize::MAX));
        let works = match signature.work {
            Work::Binary(operation) if operation.scales.is_some() => {
                let scaled = |[left, right, output]: [f32; 3]| operation.scaled(left, right, output);
                values::SCALES
                    .map(scaled)
                    .into_iter()
                    .chain([scaled(values::SCALES[0]).relu()])
                    .map(Work::Binary)
                    .collect()
            }
            Work::Binary(operation) => vec![Work::Binary(operation), Work::Binary(operation.relu())],
            work => vec![work],
        };
        let column = |place: usize| Vec::from_iter(pairs.iter().map(|pair| pair[place]));
        let layout = Layout::contiguous(&[pairs.len()]);
        let problem = |work| Self {
            signature: Signature { work, ..signature },
            layouts: [layout, layout, layout.at(16)],
            origins: [Origin::Buffer; 2],
            buffers: [
                column(0),
                column(1),
                values::any(signature.elements[2], pairs.len() + 32, &mut random),
            ],
        };
        works.into_iter().map(problem).collect()
    }

    /// Compares the output's buffer after the call with a naive loop's.
    pub fn mistakes(&self, actual: &[u64]) -> Vec<Mistake> {
        let shape = self.layouts[2].shape();
        let [left, right, output] = self.layouts.each_ref().map(|layout| layout.places(shape));
        let mut inputs = vec![None; self.buffers[2].len()];
        for (number, &place) in output.iter().enumerate() {
            inputs[place] = Some([(0, &left), (1, &right)].map(|(side, places)| match self.origins[side] {
                Origin::Buffer => self.buffers[side][places[number]],
                Origin::Scalar => self.buffers[side][0],
                Origin::InPlace => self.buffers[2][place],
            }));
        }
        let check = |(place, (inputs, &actual)): (usize, (Option<[u64; 2]>, &u64))| {
            let Some(pair) = inputs else {
                let expected = self.buffers[2][place];
                return (actual != expected).then_some(Mistake { place, inputs, expected, actual });
            };
            let expected = reference::result(&self.signature, pair);
            (actual != expected).then_some(Mistake { place, inputs, expected, actual })
        };
        assert_eq!(actual.len(), inputs.len());
        inputs.into_iter().zip(actual).enumerate().filter_map(check).collect()
    }
}
