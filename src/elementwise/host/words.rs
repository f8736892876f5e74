//! Brings elements to and from the 32-bit words that operators compute in.

use crate::elementwise::Element;
use crate::host::vector::{Map, Path};
use crate::{Float, Rounding, bf16, convert_slice, f16};
use bytemuck::{Pod, cast_slice, cast_slice_mut};

/// Fills its second argument from its first. `None` stands for a type that is a word already.
pub type Conversion = Option<fn(&[u8], &mut [u8])>;

pub fn widener(element: Element, as_floats: bool) -> Conversion {
    match element {
        Element::F16 => Some(between_floats::<f16, f32>),
        Element::Bf16 => Some(between_floats::<bf16, f32>),
        Element::I8 if as_floats => Some(|input, output| map(input, output, |lane: i8| f32::from(lane))),
        Element::I8 => Some(|input, output| map(input, output, |lane: i8| i32::from(lane))),
        _ => None,
    }
}

pub fn narrower(element: Element) -> Conversion {
    match element {
        Element::F16 => Some(between_floats::<f32, f16>),
        Element::Bf16 => Some(between_floats::<f32, bf16>),
        Element::I8 => Some(|input, output| map(input, output, |lane: i32| lane as i8)),
        _ => None,
    }
}

fn between_floats<S: Float, D: Float>(input: &[u8], output: &mut [u8]) {
    convert_slice::<S, D>(cast_slice(input), cast_slice_mut(output), Rounding::Rte)
        .expect("chunks have one length");
}

fn map<S: Pod, D: Pod>(input: &[u8], output: &mut [u8], lane: impl Fn(S) -> D + Copy) {
    Path::best().run(Map { input: cast_slice(input), output: cast_slice_mut(output), lane });
}
