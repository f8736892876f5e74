//! Classes of calls that share a kernel, and the kernel's source.

use super::formula::Formula;
use crate::catalog::Width;
use crate::elementwise::Element;
use crate::elementwise::plan::MOST_DIMENSIONS;
use crate::prelude::{expand, runs};
use opencl3::context::Context;
use opencl3::device::{CL_DEVICE_TYPE_CPU, CL_FP_CORRECTLY_ROUNDED_DIVIDE_SQRT, Device};

/// What suits all of a context's devices.
#[derive(Clone, Copy)]
pub struct Tuning {
    /// Few work-items that each loop, where a GPU wants many that do one step.
    pub cpu: bool,
    pub exact_division: bool,
    /// Whether every call gets 64-bit indices, and not only those that need them.
    pub always_wide: bool,
    largest_group: usize,
}

impl Tuning {
    pub fn of(context: &Context) -> Result<Self, crate::Error> {
        let mut tuning = Self { cpu: true, exact_division: true, always_wide: false, largest_group: 256 };
        for device in context.devices().iter().copied().map(Device::new) {
            tuning.cpu &= device.dev_type()? == CL_DEVICE_TYPE_CPU;
            tuning.exact_division &= device.single_fp_config()? & CL_FP_CORRECTLY_ROUNDED_DIVIDE_SQRT != 0;
            tuning.largest_group =
                tuning.largest_group.min(1 << device.max_work_group_size()?.max(1).ilog2());
        }
        Ok(tuning)
    }

    pub fn options(self) -> &'static str {
        if self.exact_division {
            "-w -cl-fp32-correctly-rounded-divide-sqrt -DHCL__EXACT_DIVISION"
        } else {
            "-w"
        }
    }
}

/// How a kernel reaches an operand.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Access {
    /// By value.
    Scalar,
    /// In the plan's own order, with no gaps.
    Dense,
    /// In any way.
    Strided,
}

/// Everything that a kernel's source depends on, besides the [`Tuning`].
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Class {
    pub formula: Formula,
    pub elements: [Element; 3],
    pub accesses: [Access; 3],
    pub transposed: bool,
    /// Whether indices have 64 bits.
    pub wide: bool,
}

/// How elements are shared out.
pub struct Schedule {
    lanes: usize,
    /// Vectors for each work-item.
    steps: usize,
    pub group: usize,
    /// Work-items side by side in a tile.
    across: usize,
}

impl Schedule {
    /// The work-groups for `count` elements, in tiles over rows of `transposed_row` if that is given.
    pub fn groups(&self, count: usize, transposed_row: Option<usize>) -> usize {
        let span = self.lanes * self.steps;
        match transposed_row {
            Some(row) => row.div_ceil(self.across * span) * (count / row).div_ceil(self.group / self.across),
            None => count.div_ceil(self.group * span),
        }
    }
}

impl Class {
    /// The dimensions that the kernel has room for.
    pub fn rank(&self) -> usize {
        if self.accesses.contains(&Access::Strided) { MOST_DIMENSIONS } else { 1 }
    }

    pub fn schedule(&self, tuning: Tuning) -> Schedule {
        let in_memory =
            self.elements.iter().zip(self.accesses).filter(|(_, access)| *access != Access::Scalar);
        let widest = in_memory.map(|(element, _)| element.bytes()).max().unwrap_or(1);
        let (lanes, steps, group, across) = match (tuning.cpu, self.transposed) {
            (true, false) => (16, 512, 1, 1),
            (true, true) => (16, 4, 32, 1),
            // A GPU moves sixteen bytes at a time best.
            (false, _) => (16 / widest, 1, 256, 4),
        };
        let group = group.min(tuning.largest_group);
        Schedule { lanes, steps, group, across: across.min(group) }
    }

    pub fn source(&self, tuning: Tuning) -> String {
        let Schedule { lanes, steps, group, across } = self.schedule(tuning);
        let signed = if self.wide { "long" } else { "int" };
        // The condition under which an operand's lanes are one run; its first element, and its stride.
        let run = |place: usize, buffer: &str| match self.accesses[place] {
            Access::Strided => {
                ("straight", format!("{buffer} + at[{place}], ({signed})inner.strides[{place}]"))
            }
            _ => ("full", format!("{buffer} + (walk.offsets[{place}] + position), 1")),
        };
        let read = |place: usize, buffer: &str| {
            let (bits, (whole, run)) = (bits(self.elements[place]), run(place, buffer));
            match self.accesses[place] {
                Access::Scalar => format!("({bits}N)(({bits})walk.offsets[{place}])"),
                _ => format!(
                    "{whole} ? hcl__read_run_{bits}N({run}) : ({bits}N)(EACH({buffer}[places[{place}].sI]))"
                ),
            }
        };
        let fill = |text: &str, words: &[(&str, String)]| -> String {
            let word = |run| {
                words.iter().find(|(name, _)| *name == run).map_or(run, |(_, text)| text.as_str()).to_owned()
            };
            runs(text).map(word).collect()
        };
        let words = [
            ("READ_LEFT", read(0, "left")),
            ("READ_RIGHT", read(1, "right")),
            ("COMPUTE", self.formula.statements(self.elements)),
            ("WRITES_RUN", run(2, "output").0.to_owned()),
            ("OUTPUT_RUN", run(2, "output").1),
            ("RANK", self.rank().to_string()),
            ("STEPS", steps.to_string()),
            ("GROUP", group.to_string()),
            ("ACROSS", across.to_string()),
            ("TILED", u8::from(self.transposed).to_string()),
            // A GPU cannot index its arguments without copying them to memory.
            ("UNROLL", format!("_Pragma(\"{}\")", if tuning.cpu { "nounroll" } else { "unroll" })),
        ];
        let kernel = fill(include_str!("../../../cl/elementwise/kernel.cl"), &words)
            .replace("INDEX", &format!("u{signed}"))
            .replace("LEFT_BITS", bits(self.elements[0]))
            .replace("RIGHT_BITS", bits(self.elements[1]))
            .replace("OUTPUT_BITS", bits(self.elements[2]));
        let kernel = expand(&kernel, Width::of(lanes));
        format!("#pragma OPENCL FP_CONTRACT OFF\n{}{kernel}", self.formula.preamble())
    }
}

fn bits(element: Element) -> &'static str {
    ["uchar", "ushort", "uint", "ulong"][element.bytes().ilog2() as usize]
}
