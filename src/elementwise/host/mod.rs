//! The operators on slices.
//!
//! A call works through chunks that fit the first-level cache: it fetches and widens each input, runs one
//! vector loop, and narrows and stores the result. A step with nothing to do is skipped, so contiguous
//! `f32` and `i32` are copied only when they are worked on in place.

mod arithmetic;
mod flat;
#[cfg(feature = "ndarray")]
mod ndarray;
mod stream;
mod tile;
mod view;
mod words;

pub use view::{InPlace, Input, View, ViewMut};

use super::operator::Arithmetic;
use super::{Argument, Binary, Element, Error, Function, Number};
use crate::{Float, Rounding, Saturating, SliceError, convert_slice, convert_slice_sat, f16};
use arithmetic::Step;
use bytemuck::{cast_slice, cast_slice_mut};
use flat::Flat;
use stream::{Call, WORD};
use view::{Memory, Source};

/// Sets each element of `output` to `left operation right`.
///
/// An input is a [`View`], a number or [`InPlace`], and is broadcast to the output's shape.
#[inline(always)]
pub fn binary<Out: Number, Left: Input<Out>, Right: Input<Out>>(
    operation: impl Into<Binary>,
    left: Left,
    right: Right,
    output: ViewMut<Out>,
) -> Result<(), Error> {
    let elements = [Left::Number::ELEMENT, Right::Number::ELEMENT, Out::ELEMENT];
    let (operation, left, right) = (operation.into(), left.source(&output), right.source(&output));
    if const { Left::Number::ELEMENT.bytes() == WORD && Right::Number::ELEMENT.bytes() == WORD && Out::ELEMENT.bytes() == WORD }
        // SAFETY: this call holds the operands, which are words.
        && let Some(flat) = unsafe { Flat::of([&left, &right], output.sink()) }
    {
        let step = Step::new(operation, elements)?;
        flat.run(|left, right, output| step.on_words(left, right, output));
        return Ok(());
    }
    planned_binary(operation, elements, [left, right], *output.sink())
}

/// Compiled once, and not for each combination of types.
#[inline(never)]
fn planned_binary(
    operation: Binary,
    elements: [Element; 3],
    [left, right]: [Source; 2],
    output: Memory,
) -> Result<(), Error> {
    let step = Step::new(operation, elements)?;
    let call = Call::new(&left, Some(&right), &output, operation.tiled)?;
    if step.arithmetic == Arithmetic::Halves {
        call.run([None, None], None, &|left, right, output| {
            arithmetic::on_halves(operation, cast_slice(left), cast_slice(right), cast_slice_mut(output))
        });
    } else {
        let widen =
            [0, 1].map(|place| words::widener(elements[place], step.arithmetic != Arithmetic::Integers));
        call.run(widen, words::narrower(elements[2]), &|left, right, output| {
            step.on_words(cast_slice(left), cast_slice(right), cast_slice_mut(output))
        });
    }
    Ok(())
}

/// Sets each element of `output` to `function` of `input`.
pub fn unary<T: Argument>(
    function: Function,
    input: impl Input<T, Number = T>,
    output: ViewMut<T>,
) -> Result<(), Error> {
    untyped_unary(function, T::ELEMENT, &input.source(&output), output.sink())
}

fn untyped_unary(function: Function, element: Element, input: &Source, output: &Memory) -> Result<(), Error> {
    let (widen, narrow) = match element {
        Element::F16 => (None, None),
        _ => (words::widener(element, true), words::narrower(element)),
    };
    Call::new(input, None, output, false)?.run([widen, None], narrow, &|input, _, output| {
        match element {
            Element::F16 => function.on_slices::<f16>(cast_slice(input), cast_slice_mut(output)),
            _ => function.on_slices::<f32>(cast_slice(input), cast_slice_mut(output)),
        }
        .expect("chunks have one length")
    });
    Ok(())
}

/// Sets each element of `output` to `input` in another format, as [`convert`](crate::convert) does.
pub fn cast<Out: Float + Number>(
    input: impl Input<Out, Number: Float>,
    output: ViewMut<Out>,
    mode: Rounding,
) -> Result<(), Error> {
    by_slices(input, output, |input, output| convert_slice(input, output, mode))
}

/// As [`cast`], but as [`convert_sat`](crate::convert_sat) does.
pub fn cast_sat<Out: Saturating + Number>(
    input: impl Input<Out, Number: Float>,
    output: ViewMut<Out>,
    mode: Rounding,
) -> Result<(), Error> {
    by_slices(input, output, |input, output| convert_slice_sat(input, output, mode))
}

fn by_slices<Out: Number, In: Input<Out>>(
    input: In,
    output: ViewMut<Out>,
    function: impl Fn(&[In::Number], &mut [Out]) -> Result<(), SliceError>,
) -> Result<(), Error> {
    Call::new(&input.source(&output), None, output.sink(), false)?.run(
        [None, None],
        None,
        &|input, _, output| {
            function(cast_slice(input), cast_slice_mut(output)).expect("chunks have one length")
        },
    );
    Ok(())
}
