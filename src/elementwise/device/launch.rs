//! Checks a call, finds its kernel and enqueues it.

use super::access::Access;
use super::build::Built;
use super::formula::Formula;
use super::source::Class;
use super::tensor::{Input, Source, Tensor};
use super::{Kernels, Shape};
use crate::elementwise::error::DOUBLES;
use crate::elementwise::operator::require;
use crate::elementwise::plan::{Dimension, MOST_DIMENSIONS, Plan};
use crate::elementwise::{Element, Error, Flaw, Layout, Operand};
use opencl3::command_queue::CommandQueue;
use opencl3::error_codes::ClError;
use opencl3::event::Event;
use opencl3::kernel::set_kernel_arg;
use opencl3::memory::{CL_MEM_READ_ONLY, CL_MEM_WRITE_ONLY, ClMem};
use std::sync::{Mutex, MutexGuard, PoisonError};

/// The words of the kernel's `walk_t` before its dimensions, and in each of them.
const HEAD: usize = 7;
const DIMENSION: usize = 6;

pub struct Call<'a> {
    pub operands: [Source<'a>; 3],
    pub tiled: bool,
    pub factors: [f32; 2],
}

impl<'a> Call<'a> {
    pub fn new([left, right]: [Input<'a>; 2], output: Tensor<'a>) -> Self {
        Self { operands: [left.0, right.0, Source::Tensor(output)], tiled: false, factors: [1.0; 2] }
    }

    pub fn unary(input: Tensor<'a>, output: Tensor<'a>) -> Self {
        Self::new([input.into(), 0f32.into()], output)
    }

    pub fn elements(&self) -> [Element; 3] {
        self.operands.each_ref().map(|source| match *source {
            Source::Tensor(Tensor { element, .. }) | Source::Scalar(element, _) => element,
        })
    }

    fn tensors(&self) -> [Option<&Tensor<'a>>; 3] {
        self.operands
            .each_ref()
            .map(|source| if let Source::Tensor(tensor) = source { Some(tensor) } else { None })
    }

    /// The kernel's `walk_t`, with `bits` in each word.
    fn walk(&self, plan: &Plan, bits: u32) -> [u64; HEAD + DIMENSION * MOST_DIMENSIONS] {
        let [left, right, output] = [0, 1, 2].map(|place| match self.operands[place] {
            Source::Scalar(_, bits) => bits,
            Source::Tensor(_) => plan.offsets[place] as u64,
        });
        let [first, second] = self.factors.map(|factor| factor.to_bits().into());
        let mut words = [0; HEAD + DIMENSION * MOST_DIMENSIONS];
        words[..HEAD].copy_from_slice(&[
            plan.count as u64,
            plan.rank as u64,
            left,
            right,
            output,
            first,
            second,
        ]);
        let dimensions = words[HEAD..].as_chunks_mut::<DIMENSION>().0.iter_mut().zip(&plan.dimensions);
        for (words, &Dimension { extent, strides }) in dimensions.take(plan.rank.max(1)) {
            // n / extent is n * (2^bits + magic) / 2^(bits + shift), for every n below 2^(bits - 1).
            let shift = extent.next_power_of_two().ilog2();
            let magic = ((((1u128 << shift) - extent as u128) << bits) / extent as u128) as u64 + 1;
            let [left, right, output] = strides.map(|stride| stride as u64);
            *words = [extent as u64, magic, shift.into(), left, right, output];
        }
        words
    }
}

/// A thread that panicked has left nothing half done.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Kernels {
    pub(super) fn enqueue(
        &self,
        queue: &CommandQueue,
        formula: Formula,
        call: &Call,
        wait_for: &[&Event],
    ) -> Result<Event, Error> {
        require(call.elements(), DOUBLES, |_, element| self.tuning.fp64 || element != Element::F64)?;
        let tensors = call.tensors();
        let mut plan = Plan::new(
            tensors.map(|tensor| tensor.map_or((&Layout::SINGLE, 1), |t| (&t.layout, t.len()))),
            call.tiled,
        )?;
        let output = tensors[2].expect("the output is a tensor");
        for (operand, tensor) in Operand::ALL.into_iter().zip(tensors) {
            let Some(tensor) = tensor else { continue };
            let forbidden = if operand == Operand::Output { CL_MEM_READ_ONLY } else { CL_MEM_WRITE_ONLY };
            if tensor.context != self.context.get() {
                return Err(operand.has(Flaw::OtherContext));
            } else if tensor.flags & forbidden != 0 {
                return Err(operand.has(Flaw::Access));
            } else if operand != Operand::Output && plan.count > 0 {
                tensor.check_overlap(output).map_err(|flaw| operand.has(flaw))?;
            }
        }
        let events = Vec::from_iter(wait_for.iter().map(|event| event.get()));
        let failed = |error: ClError| Error::Device(error.into());
        if plan.count == 0 {
            // SAFETY: the events are alive.
            return unsafe { queue.enqueue_marker_with_wait_list(&events) }.map_err(failed);
        }

        let lanes = self.tuning.lanes(
            tensors.iter().flatten().map(|tensor| tensor.element.bytes()).max().unwrap_or(1),
            plan.rank,
        );
        let periods = plan.fold_repetitions(lanes);
        let [inner, second, ..] = plan.dimensions;
        let has_caches = self.tuning.shape == Shape::CachedLoops;
        let short_rows = has_caches && plan.rank > 1 && inner.extent < lanes && periods == [1; 3];
        let may_stage = has_caches && plan.transposed;
        let access = |place: usize| match (tensors[place], inner.strides[place]) {
            (None, _) => Access::Scalar,
            _ if plan.is_dense(place) => Access::Dense,
            (_, 0) => Access::Repeating(periods[place]),
            (_, 1) => Access::Rows,
            _ if may_stage && place < 2 && second.strides[place] == 1 => Access::Staged,
            _ => Access::Strided,
        };
        let largest = tensors.iter().flatten().map(|tensor| tensor.len()).max().unwrap_or(0);
        let wide = self.tuning.always_wide || largest > i32::MAX as usize;
        let class = Class {
            soft: self.tuning.flushes && formula.minds_flushing(call.elements(), call.factors),
            formula,
            elements: call.elements(),
            accesses: [0, 1, 2].map(access),
            lanes: if short_rows { inner.extent.next_power_of_two().max(4) } else { lanes },
            short_rows,
            transposed: plan.transposed,
            wide,
        };
        let long_words = call.walk(&plan, if wide { 64 } else { 32 });
        let short_words = long_words.map(|word| word as u32);
        let len = HEAD + DIMENSION * class.rank();
        let walk: &[u8] = if wide {
            bytemuck::cast_slice(&long_words[..len])
        } else {
            bytemuck::cast_slice(&short_words[..len])
        };

        let slot = lock(&self.cache).entry(class.clone()).or_default().clone();
        let mut slot = lock(&slot);
        let Built { kernel, schedule, table } = match &mut *slot {
            Some(built) => built,
            empty => empty.insert(Built::new(&self.context, &class, self.tuning)?),
        };
        let items = schedule.group * schedule.groups(&plan);
        // SAFETY: these are the kernel's parameters, and the plan has checked every place that it reaches.
        unsafe {
            set_kernel_arg(kernel.get(), 0, walk.len(), walk.as_ptr().cast())
                .map_err(|code| failed(ClError(code)))?;
            for (index, tensor) in (1..).zip(tensors) {
                kernel.set_arg(index, &tensor.unwrap_or(output).buffer).map_err(failed)?;
            }
            kernel.set_arg(4, &table.as_ref().map_or(output.buffer, ClMem::get)).map_err(failed)?;
            queue
                .enqueue_nd_range_kernel(kernel.get(), 1, std::ptr::null(), &items, &schedule.group, &events)
                .map_err(failed)
        }
    }
}
