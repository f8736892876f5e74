//! Builds one kernel and runs its cases on the device.

use super::inputs::{GRAIN, Vectors};
use super::judge::Tally;
use super::layout::{GUARD, Layout, Spread, WINDOW};
use super::plan::{Case, Harness};
use super::{Options, kernel};
use crate::catalog::{Direction, Operation, Space};
use crate::device::queue::{Argument, Buffer, Queue};
use crate::device::{DeviceInfo, Error, build_program};
use opencl3::kernel::Kernel;
use std::collections::HashMap;
use std::ops::Range;
use std::rc::Rc;

/// Inputs for each layout but the plain one: those launches test addresses, not values.
const SAMPLE: usize = GRAIN;
/// Inputs that fit, with their guards, in the 64 KiB of constant memory that every device has.
const CONSTANT_CHUNK: usize = 12 * GRAIN;
/// One size for every launch: a CPU driver compiles the kernel again for each new one.
const GROUP: usize = WINDOW;

/// An operation's vectors, with the arguments on the device.
struct Prepared {
    vectors: Vectors,
    arguments: Buffer,
}

pub struct Runner<'a> {
    device: &'a DeviceInfo,
    options: &'a Options,
    queue: Queue,
    prepared: HashMap<Operation, Rc<Prepared>>,
    /// Stands in for the buffers that a case does not use.
    unused: Buffer,
    image: Vec<u8>,
    actual: Vec<u8>,
}

impl<'a> Runner<'a> {
    pub fn new(device: &'a DeviceInfo, options: &'a Options) -> Result<Self, Error> {
        let queue = Queue::new(device)?;
        let unused = queue.buffer(64)?;
        Ok(Self {
            device,
            options,
            queue,
            prepared: HashMap::new(),
            unused,
            image: Vec::new(),
            actual: Vec::new(),
        })
    }

    pub fn build(&self, cases: &[Case]) -> Result<Kernel, Error> {
        let program = build_program(&self.queue.context, &kernel::source(cases), &cases[0].build.options())?;
        Ok(Kernel::create(&program, "run")?)
    }

    /// Runs `case`, which is number `which` in `kernel`.
    pub fn run(&mut self, kernel: &Kernel, which: usize, case: &Case) -> Result<Tally, Error> {
        let prepared = self.prepare(case)?;
        let len = prepared.vectors.expected.len();
        let constant = case.overload.access.is_some_and(|access| access.space == Space::Constant);
        let chunk = if constant { CONSTANT_CHUNK } else { len };
        let everything = (0..len).step_by(chunk).map(|start| (Spread::DENSE, start..len.min(start + chunk)));
        let samples = spreads(case).into_iter().map(|spread| (spread, 0..SAMPLE));
        let mut tally = Tally::default();
        for (spread, range) in everything.filter(|_| case.harness != Harness::Punned).chain(samples) {
            let stray = self.launch(kernel, which, case, &prepared, spread, &range)?;
            tally.stray_write = tally.stray_write.or(stray);
            tally.add(case, &prepared.vectors, &range, &self.actual);
        }
        Ok(tally)
    }

    fn prepare(&mut self, case: &Case) -> Result<Rc<Prepared>, Error> {
        let overload = &case.overload;
        if let Some(prepared) = self.prepared.get(&overload.operation) {
            return Ok(prepared.clone());
        }
        let vectors = Vectors::new(
            overload.operation,
            overload.argument,
            overload.result,
            self.options.seed,
            self.options.inputs,
        );
        let prepared =
            Rc::new(Prepared { arguments: self.queue.buffer_of(&vectors.arguments.bytes)?, vectors });
        self.prepared.insert(overload.operation, prepared.clone());
        Ok(prepared)
    }

    /// Leaves the results in `self.actual`. Returns a description of any write outside them.
    fn launch(
        &mut self,
        kernel: &Kernel,
        which: usize,
        case: &Case,
        prepared: &Prepared,
        spread: Spread,
        range: &Range<usize>,
    ) -> Result<Option<String>, Error> {
        let overload = &case.overload;
        let lanes = overload.width.lanes();
        let items = range.len() / lanes;
        let direction = overload.access.map(|access| access.direction);
        let space = overload.access.map(|access| access.space);
        let element_size = overload.result.bytes();
        let values =
            Layout { items, window_items: items, lanes, stride: lanes, element_size, spread: Spread::DENSE };
        let memory = Layout {
            window_items: if matches!(case.harness, Harness::Local | Harness::Private) {
                WINDOW
            } else {
                items
            },
            stride: overload.access.map_or(lanes, |access| access.stride(overload.width)),
            element_size: if direction == Some(Direction::Load) {
                overload.argument.bytes()
            } else {
                element_size
            },
            spread,
            ..values
        };
        let punned = case.harness == Harness::Punned;

        let source = match direction {
            Some(Direction::Load) => {
                memory.scatter(prepared.vectors.arguments.range(range), &mut self.image);
                if punned {
                    invert_first_words(&memory, &mut self.image);
                }
                self.queue.buffer_of(&self.image)?
            }
            _ => self.queue.buffer(4 * items)?,
        };
        let written = if direction == Some(Direction::Store) { &memory } else { &values };
        self.image.clear();
        self.image.resize(written.bytes(), GUARD);
        let target = self.queue.buffer_of(&self.image)?;
        let (out, image) =
            if direction == Some(Direction::Store) { (&source, &target) } else { (&target, &source) };
        let (image, table) =
            if space == Some(Space::Constant) { (&self.unused, image) } else { (image, &self.unused) };

        let group = GROUP.min(kernel.get_work_group_size(self.device.device.id())?);
        let group = 1 << group.ilog2();
        let (work_items, group) = match case.harness {
            Harness::Private => (items / WINDOW, 1),
            Harness::Local => (items / WINDOW * group, group),
            _ => (items, group),
        };
        let buffers = [&prepared.arguments, out, image, table, image].map(Argument::Buffer);
        let numbers =
            [spread.base, spread.step, memory.window_bytes() / 4, usize::from(space == Some(Space::Generic))];
        let arguments = [&[Argument::Uint(which)][..], &buffers, &numbers.map(Argument::Uint)].concat();
        // SAFETY: these are the parameters of `kernel::source`, and the layouts sized the buffers.
        unsafe { self.queue.launch(kernel, &arguments, work_items, Some(group)) }?;

        self.queue.read(&target, &mut self.image)?;
        if punned && direction == Some(Direction::Store) {
            invert_first_words(&memory, &mut self.image);
        }
        self.actual.clear();
        Ok(written.gather(&self.image, &mut self.actual).map(|byte| {
            let Spread { base, step } = spread;
            format!(
                "wrote to guard byte {byte} of its buffer (pointer moved by {base}, offsets {step} apart)"
            )
        }))
    }
}

/// The layouts that a case runs in besides the plain one.
fn spreads(case: &Case) -> Vec<Spread> {
    let spread = |(base, step)| Spread { base, step };
    match (case.harness, case.overload.access) {
        (_, None) | (Harness::Alone, _) => vec![],
        // Each item needs a whole word to itself.
        (Harness::Punned, _) => vec![spread((0, 4))],
        (_, Some(access)) if access.aligned => vec![spread((0, 2))],
        _ => [(0, 2), (1, 1), (1, 2), (2, 1), (4, 1)].map(spread).into(),
    }
}

/// Does to `image` what a punned kernel does through its `uint` pointer.
fn invert_first_words(layout: &Layout, image: &mut [u8]) {
    for run in layout.runs() {
        image[run.start..][..4].iter_mut().for_each(|byte| *byte = !*byte);
    }
}
