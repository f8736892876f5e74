//! The queue, buffers and clock with which cells are timed.

use super::cell::{Cell, Input};
use super::native_cells::PRAGMA;
use super::report::{ColdBuild, Row};
use super::timing::{Clock, interleave};
use crate::catalog::Module;
use crate::device::queue::{Argument, Buffer, Queue};
use crate::device::{DeviceInfo, Error, build_plain, build_program};
use crate::prelude::{header, header_for_source};
use opencl3::kernel::Kernel;
use std::collections::HashMap;
use std::time::{Instant, SystemTime};

/// Element counts are multiples of this, which leaves whole rows and work-groups.
const GRAIN: usize = 1 << 14;
/// The most that any cell touches for one element, or for moving its pointer.
const WIDEST_ELEMENT: usize = 12;

pub struct Rig {
    pub queue: Queue,
    pub clock: Clock,
    pub gpu: bool,
    pub elements: usize,
    pub input: Buffer,
    input_holds: Option<Input>,
    pub output: Buffer,
    /// Many cells share a copy kernel.
    copies: HashMap<String, Kernel>,
}

impl Rig {
    pub fn new(device: &DeviceInfo, elements: Option<usize>) -> Result<Self, Error> {
        let queue = Queue::new(device)?;
        let room = device.device.max_mem_alloc_size()?.min(device.device.global_mem_size()? / 3) as usize;
        let wanted = elements.unwrap_or(if device.gpu { 1 << 28 } else { 1 << 21 });
        let elements = (wanted.min(room / WIDEST_ELEMENT - 1) / GRAIN).max(1) * GRAIN;
        let (input, output) =
            (queue.buffer((elements + 1) * WIDEST_ELEMENT)?, queue.buffer((elements + 1) * WIDEST_ELEMENT)?);

        let clear = "kernel void run(global uint *out) { out[get_global_id(0)] = 0; }";
        let clear = Kernel::create(&build_plain(&queue.context, clear, "")?, "run")?;
        // SAFETY: the buffer has a `uint` for each work-item.
        let clock =
            Clock::choose(|| unsafe { queue.launch(&clear, &[Argument::Buffer(&output)], elements, None) })?;
        Ok(Self {
            queue,
            clock,
            gpu: device.gpu,
            elements,
            input,
            input_holds: None,
            output,
            copies: HashMap::new(),
        })
    }

    pub fn time(&mut self, cell: &Cell) -> Result<Row, Error> {
        self.fill_input(cell.input)?;
        let context = &self.queue.context;
        let plain = |source| Ok::<_, Error>(Kernel::create(&build_plain(context, source, "")?, "run")?);
        let ours = Kernel::create(&build_program(context, &cell.source, cell.options)?, "run")?;
        let [theirs, native] =
            [&cell.builtin, &cell.native].map(|source| source.as_deref().map(plain).transpose());
        let (theirs, native) = (theirs?, native?);
        if let Some(source) = cell.copy.as_ref().filter(|&source| !self.copies.contains_key(source)) {
            self.copies.insert(source.clone(), plain(source)?);
        }
        let rivals =
            [theirs.as_ref(), cell.copy.as_ref().map(|source| &self.copies[source]), native.as_ref()];
        let kernels = Vec::from_iter([&ours].into_iter().chain(rivals.into_iter().flatten()));

        let grain = cell.group_size.unwrap_or(1024);
        let items = self.elements / cell.elements_per_item / grain * grain;
        let arguments =
            [Argument::Buffer(&self.input), Argument::Buffer(&self.output), Argument::Uint(cell.base)];
        // SAFETY: these are every cell's parameters, and the buffers hold `elements` of the widest type.
        let launch =
            |rival: usize| unsafe { self.queue.launch(kernels[rival], &arguments, items, cell.group_size) };
        let timings = interleave(kernels.len(), |rival| self.clock.time(|| launch(rival)))?;
        let mut others = timings[1..].iter().copied();
        let rivals = rivals.map(|rival| rival.and_then(|_| others.next()));
        Ok(Row::new(&cell.name, cell.group, items * cell.elements_per_item, timings[0], rivals))
    }

    pub fn fill_input(&mut self, input: Input) -> Result<(), Error> {
        if self.input_holds.replace(input) == Some(input) {
            return Ok(());
        }
        let size = input.format().bits() as usize / 8;
        let mut random = fastrand::Rng::with_seed(1);
        let mut tile = Vec::new();
        // The period is odd, so that the operands of one call differ.
        for _ in 0..self.elements.min(1 << 21) - 1 {
            tile.extend_from_slice(&input.draw(&mut random).to_le_bytes()[..size]);
        }
        let bytes = (self.elements + 1) * WIDEST_ELEMENT.min(3 * size);
        (0..bytes)
            .step_by(tile.len())
            .try_for_each(|at| self.queue.write(&mut self.input, at, &tile[..tile.len().min(bytes - at)]))
    }

    pub fn cold_build(&self, has_half: bool) -> Result<ColdBuild, Error> {
        let (context, blur) =
            (&self.queue.context, concat!("#define COLUMNS 4096\n", include_str!("blur.cl")));
        let dense = |element| format!("#define T {element}\n{}", include_str!("dense.cl"));
        let part = header_for_source(blur, "")?;
        // What stands in front, the source, and whether halfcl builds it.
        let mut rivals = vec![
            (String::new(), blur.to_owned(), false),
            (String::new(), blur.to_owned(), true),
            (part, blur.to_owned(), false),
            (header(&[Module::HalfIo]), blur.to_owned(), false),
            (header(Module::ALL), blur.to_owned(), false),
        ];
        if has_half {
            rivals.extend([(String::new(), dense("float"), false), (PRAGMA.to_owned(), dense("half"), true)]);
        }
        let timings = interleave(rivals.len(), |rival| {
            let (front, source, through_halfcl) = &rivals[rival];
            // A name that no driver's cache has seen.
            let unique = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_nanos();
            let source = format!("{front}#define run run{unique}\n{source}");
            let start = Instant::now();
            let _program = if *through_halfcl { build_program } else { build_plain }(context, &source, "")?;
            Ok::<_, Error>(start.elapsed().as_secs_f64())
        })?;
        Ok(ColdBuild {
            plain: timings[0],
            halfcl: timings[1],
            header_for_source: timings[2],
            half_io_header: timings[3],
            header: timings[4],
            float_kernel: timings.get(5).copied(),
            half_kernel: timings.get(6).copied(),
        })
    }
}
