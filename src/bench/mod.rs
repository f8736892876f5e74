//! Times the prelude beside the driver's own functions and a plain copy.

mod awkward;
mod cells;
mod math_cells;
mod operators;
mod report;
mod timing;

pub use report::{ColdBuild, Group, Report, Row};
pub use timing::{Clock, Timing};

use crate::catalog::Module;
use crate::catalog::pattern::Patterns;
use crate::device::queue::{Argument, Buffer, Queue};
use crate::device::{DeviceInfo, Error, build_plain, build_program, code_path};
use crate::prelude::header;
use cells::{Cell, Input};
use opencl3::kernel::Kernel;
use std::collections::HashMap;
use std::time::{Instant, SystemTime};
use timing::interleave;

/// Element counts are multiples of this, which leaves whole rows and work-groups.
const GRAIN: usize = 1 << 14;
/// The most that any cell touches for one element, or for moving its pointer.
const WIDEST_ELEMENT: usize = 8;

/// What to time.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Options {
    /// Modules, functions, groups or cells, with wildcards. Empty means everything.
    pub only: Vec<String>,
    /// Elements per launch; by default 2^28 on a GPU and 2^21 elsewhere. It is rounded to a multiple
    /// of 2^14, and limited by the device's memory.
    pub elements: Option<usize>,
}

/// Times `device`. `progress` gets each finished row, and how many there will be.
pub fn run(
    device: &DeviceInfo,
    options: &Options,
    mut progress: impl FnMut(&Row, usize),
) -> Result<Report, Error> {
    let mut patterns = Patterns::new(&options.only);
    let mut cells = cells::all(device.gpu, device.fp16);
    cells.retain(|cell| (device.fp64 || !cell.fp64) && (device.fp16 || !cell.fp16));
    cells.retain(|cell| patterns.select(&[cell.module.name(), cell.group, &cell.function, &cell.name]));
    let mut operators = operators::all();
    operators.retain(|cell| patterns.select(&[Module::Elementwise.name(), cell.name]));
    let time_builds = patterns.select(&["build"]);
    patterns.finish()?;

    let mut bench = Bench::new(device, options)?;
    // Only one input is kept at a time.
    cells.sort_by_cached_key(|cell| format!("{:?}", cell.input));
    let mut rows = Vec::new();
    for cell in &cells {
        rows.push(bench.time(cell)?);
        progress(&rows[rows.len() - 1], cells.len() + operators.len());
    }
    for cell in &operators {
        rows.push(bench.time_operator(cell)?);
        progress(&rows[rows.len() - 1], cells.len() + operators.len());
    }
    let key = |row: &Row| (row.speedup.is_none(), row.speedup.or(row.of_copy));
    rows.sort_by(|a, b| key(a).partial_cmp(&key(b)).unwrap_or(std::cmp::Ordering::Equal));
    Ok(Report {
        device: device.name.clone(),
        driver: format!("{} {}", device.platform, device.driver),
        path: code_path(device, "")?.to_string(),
        clock: bench.clock,
        groups: report::groups(&rows),
        rows,
        cold_build: time_builds.then(|| bench.cold_build()).transpose()?,
    })
}

struct Bench {
    queue: Queue,
    clock: Clock,
    gpu: bool,
    elements: usize,
    input: Buffer,
    input_holds: Option<Input>,
    output: Buffer,
    /// Many cells share a copy kernel.
    copies: HashMap<String, Kernel>,
}

impl Bench {
    fn new(device: &DeviceInfo, options: &Options) -> Result<Self, Error> {
        let queue = Queue::new(device)?;
        let room = device.device.max_mem_alloc_size()?.min(device.device.global_mem_size()? / 3) as usize;
        let wanted = options.elements.unwrap_or(if device.gpu { 1 << 28 } else { 1 << 21 });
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

    fn time(&mut self, cell: &Cell) -> Result<Row, Error> {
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

    fn fill_input(&mut self, input: Input) -> Result<(), Error> {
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

    fn cold_build(&self) -> Result<ColdBuild, Error> {
        let (context, headers) = (&self.queue.context, [header(&[Module::HalfIo]), header(Module::ALL)]);
        let timings = interleave(4, |rival| {
            // A name that no driver's cache has seen.
            let unique = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_nanos();
            let source =
                format!("#define COLUMNS 4096\n#define run run{unique}\n{}", include_str!("blur.cl"));
            let start = Instant::now();
            let _program = match rival {
                0 => build_plain(context, &source, ""),
                1 => build_program(context, &source, ""),
                _ => build_plain(context, &format!("{}{source}", headers[rival - 2]), ""),
            }?;
            Ok(start.elapsed().as_secs_f64())
        })?;
        Ok(ColdBuild {
            plain: timings[0],
            halfcl: timings[1],
            half_io_header: timings[2],
            header: timings[3],
        })
    }
}
