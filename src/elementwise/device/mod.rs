//! The operators on your own `opencl3` context, queue and buffers.
//!
//! ```
//! use halfcl::elementwise::device::{Kernels, Tensor};
//! use halfcl::elementwise::{Layout, Operator};
//! use halfcl::opencl3::{command_queue::CommandQueue, memory::*, types::CL_BLOCKING};
//!
//! let context = halfcl::device::default_device()?.context()?;
//! let queue = CommandQueue::create_default(&context, 0)?;
//! let kernels = Kernels::new(&context)?;
//!
//! let mut values = [1.0f32, 2.0, 3.0, 4.0];
//! let buffer = unsafe { Buffer::<f32>::create(&context, CL_MEM_COPY_HOST_PTR, 4, values.as_mut_ptr().cast()) }?;
//! let tensor = Tensor::new(&buffer, Layout::contiguous(&[2, 2]))?;
//! let done = kernels.binary(&queue, Operator::Sub, 10.0, tensor, tensor, &[])?;
//! unsafe { queue.enqueue_read_buffer(&buffer, CL_BLOCKING, 0, &mut values, &[done.get()]) }?;
//! assert_eq!(values, [9.0, 8.0, 7.0, 6.0]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod access;
mod build;
mod expression;
mod formula;
mod launch;
mod source;
mod tensor;
mod tuning;

pub use expression::Expression;
pub use tensor::{Input, Tensor};

use super::operator::{FLOATS, common_arithmetic, is_float, require};
use super::{Binary, Error, Function, Operand};
use crate::Rounding;
use crate::prelude::Module;
use build::Built;
use formula::Formula;
use launch::Call;
use opencl3::command_queue::CommandQueue;
use opencl3::context::{Context, context::retain_context};
use opencl3::error_codes::ClError;
use opencl3::event::Event;
use source::Class;
use std::collections::HashMap;
use std::sync::{Arc, Mutex};
pub(crate) use tuning::{Shape, Tuning};

/// The kernels of one context, built on first use and kept. Share it between threads.
///
/// Each call enqueues one kernel after `wait_for` and returns its event; it copies nothing and waits for
/// nothing but a first build. Inputs are broadcast to the output's shape, and the output may be the very same view as an input.
pub struct Kernels {
    /// A kernel's own lock is held while it is built, and from setting its arguments to enqueuing it.
    cache: Mutex<HashMap<Class, Arc<Mutex<Option<Built>>>>>,
    context: Context,
    tuning: Tuning,
}

impl Kernels {
    /// An empty cache, which keeps `context` alive. Runs one tiny kernel, to see whether the devices flush
    /// subnormal numbers.
    pub fn new(context: &Context) -> Result<Self, crate::Error> {
        if let Some(reason) = crate::device::profile_of(context)?.refusal(Module::Elementwise) {
            return Err(crate::Error::Unfit(Module::Elementwise, reason));
        }
        Self::with_tuning(context, Tuning::of(context)?)
    }

    pub(crate) fn with_tuning(context: &Context, tuning: Tuning) -> Result<Self, crate::Error> {
        // SAFETY: `context` is alive, and the new `Context` releases this reference.
        unsafe { retain_context(context.get()) }.map_err(ClError)?;
        Ok(Self { cache: Mutex::default(), context: Context::new(context.get(), context.devices()), tuning })
    }

    /// How many kernels the cache holds. It grows with the kinds of call, and not with their shapes.
    pub fn cached(&self) -> usize {
        launch::lock(&self.cache).len()
    }

    /// Sets each element of `output` to `left operation right`. An input is a [`Tensor`] or a number.
    pub fn binary<'a>(
        &self,
        queue: &CommandQueue,
        operation: impl Into<Binary>,
        left: impl Into<Input<'a>>,
        right: impl Into<Input<'a>>,
        output: Tensor<'a>,
        wait_for: &[&Event],
    ) -> Result<Event, Error> {
        let operation: Binary = operation.into();
        let call = Call::new([left.into(), right.into()], output);
        let formula = Formula::Binary {
            operator: operation.operator,
            arithmetic: operation.arithmetic(call.elements())?,
            relu: operation.relu,
        };
        let call = Call { tiled: operation.tiled, factors: operation.factors()?, ..call };
        self.enqueue(queue, formula, &call, wait_for)
    }

    /// As [`Kernels::binary`], with your own operator. One that has no use for `b` can be given any number
    /// of the same kind as `a`, such as `0.0` or `0`.
    pub fn expression<'a>(
        &self,
        queue: &CommandQueue,
        expression: &Expression,
        left: impl Into<Input<'a>>,
        right: impl Into<Input<'a>>,
        output: Tensor<'a>,
        wait_for: &[&Event],
    ) -> Result<Event, Error> {
        let call = Call { tiled: expression.tiled, ..Call::new([left.into(), right.into()], output) };
        let formula =
            Formula::Expression(expression.text.clone(), common_arithmetic(call.elements(), false)?);
        self.enqueue(queue, formula, &call, wait_for)
    }

    /// Sets each element of `output` to `function` of `input`. Both hold `f16`, both `bf16` or both `f32`.
    pub fn unary(
        &self,
        queue: &CommandQueue,
        function: Function,
        input: Tensor,
        output: Tensor,
        wait_for: &[&Event],
    ) -> Result<Event, Error> {
        let call = Call::unary(input, output);
        let elements @ [of_input, ..] = call.elements();
        require(elements, FLOATS, |operand, element| operand != Operand::Left || is_float(element))?;
        require(elements, "the input's type", |operand, element| {
            operand != Operand::Output || element == of_input
        })?;
        self.enqueue(queue, Formula::Unary(function), &call, wait_for)
    }

    /// Sets each element of `output` to `input` in another format, as [`convert`](crate::convert) does.
    pub fn cast(
        &self,
        queue: &CommandQueue,
        input: Tensor,
        output: Tensor,
        mode: Rounding,
        wait_for: &[&Event],
    ) -> Result<Event, Error> {
        let call = Call::unary(input, output);
        require(call.elements(), "a floating-point type", |_, element| element.format().is_some())?;
        self.enqueue(queue, Formula::Cast { mode, saturates: false }, &call, wait_for)
    }

    /// As [`Kernels::cast`] to `e4m3` or `e5m2`, but as [`convert_sat`](crate::convert_sat) does.
    pub fn cast_sat(
        &self,
        queue: &CommandQueue,
        input: Tensor,
        output: Tensor,
        mode: Rounding,
        wait_for: &[&Event],
    ) -> Result<Event, Error> {
        let call = Call::unary(input, output);
        require(call.elements(), "a floating-point type", |_, element| element.format().is_some())?;
        require(call.elements(), "e4m3 or e5m2", |operand, element| {
            operand != Operand::Output || element.bytes() == 1
        })?;
        self.enqueue(queue, Formula::Cast { mode, saturates: true }, &call, wait_for)
    }
}
