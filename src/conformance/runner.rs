//! Builds kernels and launches cases on the device.

use super::case::{Case, Harness};
use super::inputs::{GRAIN, Recipe, Vectors};
use super::judge::{Flushing, Judge};
use super::kernel;
use super::layout::{GUARD, Layout, Spread, WINDOW};
use super::options::Options;
use super::tally::Tally;
use crate::catalog::{Direction, Kind, Space};
use crate::device::queue::{Argument, Buffer, Queue};
use crate::device::{DeviceInfo, Error, build_plain};
use crate::elementwise::device::Tuning;
use crate::prelude::rewrite;
use opencl3::device::CL_FP_CORRECTLY_ROUNDED_DIVIDE_SQRT;
use opencl3::kernel::Kernel;
use std::borrow::Cow;
use std::collections::HashMap;
use std::ops::Range;
use std::rc::Rc;

/// Inputs for each layout but the plain one: those launches test addresses, not values.
const SAMPLE: usize = GRAIN;
/// Inputs that fit, with their guards, in the 64 KiB of constant memory that every device has.
const CONSTANT_CHUNK: usize = 12 * GRAIN;

/// Recipes whose vectors are kept, which bounds the memory.
const MOST_PREPARED: usize = 32;

/// Vectors whose arguments are on the device too.
pub struct Prepared {
    pub vectors: Vectors,
    pub arguments: Vec<Buffer>,
}

impl Prepared {
    pub fn new(queue: &Queue, vectors: Vectors) -> Result<Self, Error> {
        let arguments = vectors
            .arguments
            .iter()
            .map(|column| queue.buffer_of(&column.bytes))
            .collect::<Result<_, _>>()?;
        Ok(Self { vectors, arguments })
    }
}

/// One launch of a case.
pub struct Launch<'a> {
    pub kernel: &'a Kernel,
    /// The case's place in the kernel.
    pub which: usize,
    pub case: &'a Case,
    pub prepared: &'a Prepared,
    pub spread: Spread,
    /// The inputs to judge. The launch goes on to a whole `grain`, which `prepared` must hold.
    pub range: Range<usize>,
    /// The number of the first input among all, if the results count for the digest.
    pub digest_from: Option<u64>,
}

pub struct Runner<'a> {
    pub device: &'a DeviceInfo,
    pub options: &'a Options,
    pub queue: Queue,
    flushing: Flushing,
    /// Found once, because that takes a build.
    tuning: Option<Tuning>,
    prepared: HashMap<Recipe, Rc<Prepared>>,
    /// Stands in for the buffers that a case does not use.
    unused: Buffer,
    /// The last launch's output. One of the exact size lets a checking driver see an overrun.
    target: (Buffer, usize),
}

impl<'a> Runner<'a> {
    pub fn new(device: &'a DeviceInfo, options: &'a Options) -> Result<Self, Error> {
        let queue = Queue::new(device)?;
        Ok(Self {
            device,
            options,
            flushing: Flushing::of(device)?,
            tuning: None,
            prepared: HashMap::new(),
            unused: queue.buffer(64)?,
            target: (queue.buffer(64)?, 64),
            queue,
        })
    }

    pub fn tuning(&mut self) -> Result<Tuning, Error> {
        let tuning = self.tuning.map_or_else(|| Tuning::of(&self.queue.context), Ok)?;
        Ok(*self.tuning.insert(tuning))
    }

    pub fn build(&self, cases: &[&Case]) -> Result<Kernel, Error> {
        let (source, mut options) = (kernel::source(cases, self.options.builtins), cases[0].build.options());
        // Without this, NVIDIA's `/` takes the one ulp that OpenCL allows it.
        let divides_exactly =
            self.device.device.single_fp_config()? & CL_FP_CORRECTLY_ROUNDED_DIVIDE_SQRT != 0;
        // The option came with OpenCL 1.2.
        if cases[0].function.kind == Kind::Syntax && divides_exactly && cases[0].build.language != "1.1" {
            options += " -cl-fp32-correctly-rounded-divide-sqrt";
        }
        let text = if self.options.builtins {
            source
        } else {
            rewrite(&source, &options, &[], Some(self.device.profile))?.source
        };
        #[cfg(test)]
        let text = self.options.fault.iter().fold(text, |text, (right, wrong)| text.replace(right, wrong));
        Ok(Kernel::create(&build_plain(&self.queue.context, &text, &options)?, "run")?)
    }

    /// Runs `case`, which is number `which` in `kernel`, on its chosen inputs in each layout.
    pub fn run(&mut self, kernel: &Kernel, which: usize, case: &Case) -> Result<Tally, Error> {
        let prepared = &*self.prepare(case)?;
        let len = prepared.vectors.expected.len();
        let constant = case.overload.access.is_some_and(|access| access.space == Space::Constant);
        let chunk = if constant { CONSTANT_CHUNK } else { len };
        let everything =
            (0..len).step_by(chunk).map(|start| (Spread::DENSE, start..len.min(start + chunk), Some(0)));
        let samples = spreads(case).into_iter().map(|spread| (spread, 0..SAMPLE, None));
        let mut tally = Tally::default();
        for (spread, range, digest_from) in
            everything.filter(|_| case.harness != Harness::Punned).chain(samples)
        {
            tally.merge(self.launch(&Launch {
                kernel,
                which,
                case,
                prepared,
                spread,
                range,
                digest_from,
            })?);
        }
        Ok(tally)
    }

    fn prepare(&mut self, case: &Case) -> Result<Rc<Prepared>, Error> {
        let recipe = Recipe::of(&case.overload);
        if let Some(prepared) = self.prepared.get(&recipe) {
            return Ok(prepared.clone());
        }
        if self.prepared.len() >= MOST_PREPARED {
            self.prepared.clear();
        }
        let vectors = Vectors::new(&case.overload, self.options.seed, self.options.inputs);
        let prepared = Rc::new(Prepared::new(&self.queue, vectors)?);
        self.prepared.insert(recipe, prepared.clone());
        Ok(prepared)
    }

    pub fn launch(&mut self, launch: &Launch) -> Result<Tally, Error> {
        let &Launch { kernel, which, case, prepared, spread, ref range, digest_from } = launch;
        let (values, memory) = layouts(launch);
        let direction = case.overload.access.map(|access| access.direction);
        let space = case.overload.access.map(|access| access.space);
        let (stores, punned) = (direction == Some(Direction::Store), case.harness == Harness::Punned);

        // A load reads this; a second result goes there; a punned store leaves there what it read through the other type.
        let other = if direction == Some(Direction::Load) {
            let mut image = memory.scatter(prepared.vectors.arguments[0].range(range));
            if punned {
                invert_first_words(&memory, &mut image);
            }
            Some(self.queue.buffer_of(&image)?)
        } else if case.overload.output.is_some() {
            Some(self.queue.buffer(4 * memory.items * memory.lanes.next_power_of_two())?)
        } else {
            punned.then(|| self.queue.buffer(4 * memory.items)).transpose()?
        };
        let written = if stores { &memory } else { &values };
        let oversized = self.target.1 > written.bytes() && case.harness != Harness::Sweep;
        if oversized || self.target.1 < written.bytes() {
            self.target = (self.queue.buffer(written.bytes())?, written.bytes());
        }
        self.queue.fill(&mut self.target.0, written.bytes(), GUARD)?;

        let (target, other) = (&self.target.0, other.as_ref().unwrap_or(&self.unused));
        let (out, image) = if stores { (other, target) } else { (target, other) };
        let (image, table) =
            if space == Some(Space::Constant) { (&self.unused, image) } else { (image, &self.unused) };
        // One group size for every launch: a CPU driver compiles the kernel again for each new one.
        let group = (grain(case) / 48).min(kernel.get_work_group_size(self.device.device.id())?);
        let group = 1 << group.ilog2();
        let (work_items, group) = match case.harness {
            Harness::Private => (memory.items / WINDOW, 1),
            Harness::Local => (memory.items / WINDOW * group, group),
            _ => (memory.items, group),
        };
        let [x, y, z] = [0, 1, 2].map(|place| prepared.arguments.get(place).unwrap_or(&self.unused));
        let buffers = [x, y, z, out, image, table, image].map(Argument::Buffer);
        let numbers =
            [spread.base, spread.step, memory.window_bytes() / 4, usize::from(space == Some(Space::Generic))];
        let arguments = [&[Argument::Uint(which)][..], &buffers, &numbers.map(Argument::Uint)].concat();
        // SAFETY: these are the parameters of `kernel::source`, and the layouts sized the buffers.
        unsafe { self.queue.launch(kernel, &arguments, work_items, Some(group)) }?;

        let judge = Judge { case, flushing: self.flushing, builtins: self.options.builtins };
        self.queue.inspect(target, written.bytes(), |image| {
            let mut image = Cow::Borrowed(image);
            if punned && stores {
                invert_first_words(&memory, image.to_mut());
            }
            let (actual, stray) = written.gather(&image);
            let actual = &actual[..range.len() * case.overload.result.bytes()];
            // To OpenCL a `half3` is as large as a `half4`, so a driver may write the fourth slot.
            let whole_slots = Layout { lanes: written.stride, ..*written };
            let fourth_slot = judge.builtins && stray.is_some() && whole_slots.gather(&image).1.is_none();
            let stray = stray.filter(|_| !fourth_slot);
            let Spread { base, step } = spread;
            Tally {
                fault: stray.map(|byte| {
                    format!("it wrote to guard byte {byte} (pointer moved by {base}, offsets {step} apart)")
                }),
                writes_fourth_slot: fourth_slot,
                digest: digest_from.and_then(|first| judge.digest(first, actual)),
                ..judge.compare(&prepared.vectors, range, actual)
            }
        })
    }
}

/// A launch covers a multiple of this many inputs: whole work-groups at every width.
pub fn grain(case: &Case) -> usize {
    if case.harness == Harness::Sweep { SWEEP_GRAIN } else { GRAIN }
}

pub const SWEEP_GRAIN: usize = 48 * 1024;

/// Where a launch's plain results lie, and the memory that it loads or stores.
fn layouts(launch: &Launch) -> (Layout, Layout) {
    let Case { overload, harness, .. } = launch.case;
    let (lanes, element_size) = (overload.width.lanes(), overload.result.bytes());
    let items = launch.range.len().next_multiple_of(grain(launch.case)) / lanes;
    let values =
        Layout { items, window_items: items, lanes, stride: lanes, element_size, spread: Spread::DENSE };
    let loads = overload.access.is_some_and(|access| access.direction == Direction::Load);
    let memory = Layout {
        window_items: if matches!(harness, Harness::Local | Harness::Private) { WINDOW } else { items },
        stride: overload.access.map_or(lanes, |access| overload.width.stride(access.aligned)),
        element_size: if loads { overload.argument.bytes() } else { element_size },
        spread: launch.spread,
        ..values
    };
    (values, memory)
}

/// The layouts that a case runs in besides the plain one.
fn spreads(case: &Case) -> Vec<Spread> {
    let spread = |(base, step)| Spread { base, step };
    match (case.harness, case.overload.access) {
        (_, None) | (Harness::Alone | Harness::Sweep, _) => vec![],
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
