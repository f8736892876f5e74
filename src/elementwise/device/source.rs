//! Classes of calls that share a kernel, and the kernel's source.

use super::access::{Access, Stream, bits};
use super::formula::Formula;
use super::tuning::{Shape, Tuning};
use crate::catalog::Width;
use crate::elementwise::Element;
use crate::elementwise::plan::{MOST_DIMENSIONS, Plan};
use crate::prelude::expand;

/// The lines of a staged tile, which make whole cache lines of the operand. The last in a plane has up to twice as many.
const TILE_LINES: usize = 32;

/// Everything that a kernel's source depends on, besides the [`Tuning`].
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Class {
    pub formula: Formula,
    pub elements: [Element; 3],
    pub accesses: [Access; 3],
    pub lanes: usize,
    /// Whether each row is one vector: its first `lanes / 2` elements, and as many of its last.
    pub short_rows: bool,
    pub transposed: bool,
    /// Whether indices have 64 bits.
    pub wide: bool,
    /// Whether the steps are those for a device that flushes.
    pub soft: bool,
}

/// How elements are shared out.
pub struct Schedule {
    lanes: usize,
    /// Vectors for each work-item.
    steps: usize,
    pub group: usize,
    /// Work-items side by side in a tile.
    across: usize,
    short_rows: bool,
    staged: bool,
}

impl Schedule {
    /// The work-groups that cover `plan`.
    pub fn groups(&self, plan: &Plan) -> usize {
        let [row, height] = [0, 1].map(|axis| plan.dimensions[axis].extent);
        let span = self.steps * if self.short_rows { row } else { self.lanes };
        if self.staged {
            row.div_ceil(span) * (height / TILE_LINES).max(1) * (plan.count / row / height)
        } else if plan.transposed {
            row.div_ceil(self.across * span) * (plan.count / row).div_ceil(self.group / self.across)
        } else {
            plan.count.div_ceil(self.group * span)
        }
    }
}

impl Class {
    /// The dimensions that the kernel has room for.
    pub fn rank(&self) -> usize {
        if self.accesses.iter().all(|access| matches!(access, Access::Scalar | Access::Dense)) {
            1
        } else {
            MOST_DIMENSIONS
        }
    }

    pub fn schedule(&self, tuning: Tuning) -> Schedule {
        let staged = self.accesses.contains(&Access::Staged);
        let (steps, group, across) = match (tuning.shape, self.transposed) {
            _ if staged => (8, 1, 1),
            (Shape::Steps, _) => (1, 256, 4),
            (_, false) => (512, 1, 1),
            (_, true) => (4, 32, 1),
        };
        let group = group.min(tuning.largest_group);
        Schedule {
            lanes: self.lanes,
            steps,
            group,
            across: across.min(group),
            short_rows: self.short_rows,
            staged,
        }
    }

    /// The type of the entries of the kernel's table, and the statements that give one.
    pub fn table_entry(&self, tuning: Tuning) -> Option<(Element, String)> {
        self.formula.table_entry(self.elements, self.soft).filter(|_| tuning.tables)
    }

    pub fn options(&self, tuning: Tuning) -> &'static str {
        // A processor's own conversions flush along with its arithmetic.
        if tuning.portable || self.soft {
            "-w -DHALFCL_PORTABLE"
        } else if tuning.exact_division && !self.formula.tolerates_rough_division() {
            "-w -cl-fp32-correctly-rounded-divide-sqrt -DHCL__EXACT_DIVISION"
        } else {
            "-w"
        }
    }

    pub fn source(&self, tuning: Tuning) -> String {
        let Schedule { lanes, steps, group, across, staged, .. } = self.schedule(tuning);
        let signed = if self.wide { "long" } else { "int" };
        let streams @ [left, right, output] = &[0, 1, 2].map(|place| Stream {
            place,
            access: self.accesses[place],
            element: self.elements[place],
            signed,
            short_rows: self.short_rows,
        });
        let table = self.table_entry(tuning);
        let values = [
            ("INDEX", format!("u{signed}")),
            ("LEFT_BITS", bits(self.elements[0]).into()),
            ("RIGHT_BITS", bits(self.elements[1]).into()),
            ("OUTPUT_BITS", bits(self.elements[2]).into()),
            ("ENTRY_BITS", bits(table.as_ref().map_or(Element::F16, |entry| entry.0)).into()),
            ("ENTRY", table.as_ref().map(|entry| entry.1.clone()).unwrap_or_default()),
            ("STEPS", steps.to_string()),
            ("LINES", TILE_LINES.to_string()),
            ("STAGE", left.stage() + &right.stage()),
            ("BEFORE_ROW", left.before_row() + &right.before_row()),
            ("RUN_LEFT", left.read()),
            ("RUN_RIGHT", right.read()),
            ("GATHER_LEFT", left.gather()),
            ("GATHER_RIGHT", right.gather()),
            ("COMPUTE", self.formula.statements(self.elements, self.soft, table.is_some())),
            ("WRITE_RUN", output.write()),
            ("ADVANCE", streams.iter().map(Stream::advance).collect()),
            (
                "DENSE_OPERANDS",
                self.accesses
                    .iter()
                    .rfold(0, |bits, &access| 2 * bits + u8::from(access == Access::Dense))
                    .to_string(),
            ),
            ("RANK", self.rank().to_string()),
            ("GROUP", group.to_string()),
            ("ACROSS", across.to_string()),
            ("TILED", u8::from(self.transposed).to_string()),
            ("STAGED", u8::from(staged).to_string()),
            ("SHORT_ROWS", u8::from(self.short_rows).to_string()),
            // A GPU cannot index its arguments without copying them to memory.
            (
                "UNROLL",
                format!("_Pragma(\"{}\")", if tuning.shape == Shape::Steps { "unroll" } else { "nounroll" }),
            ),
        ];
        let values = values.each_ref().map(|(name, value)| (*name, value.as_str()));
        let files = [
            ("cl/elementwise/kernel.cl", include_str!("../../../cl/elementwise/kernel.cl")),
            ("cl/elementwise/fill.cl", include_str!("../../../cl/elementwise/fill.cl")),
        ];
        let kernels = files.into_iter().take(1 + usize::from(table.is_some())).map(|(file, text)| {
            expand(file, text, Width::of(lanes), &values).unwrap_or_else(|mistake| panic!("{mistake}"))
        });
        format!("#pragma OPENCL FP_CONTRACT OFF\n{}{}", self.formula.preamble(), String::from_iter(kernels))
    }
}

/// With the catalog, these kernels are all that calls into `cl/`.
#[test]
fn every_definition_in_cl_is_reached_and_every_call_has_one() {
    use crate::elementwise::operator::Arithmetic::*;
    use crate::elementwise::{Function, Operator};
    use Element::*;
    let mut kinds =
        Vec::from_iter(Function::ALL.iter().map(|&function| (Formula::Unary(function), [F16; 3])));
    for (arithmetic, element) in [(Floats, F32), (Floats, Bf16), (Halves, F16), (Integers, I32), (Scaled, I8)]
    {
        for (&operator, relu) in
            Operator::ALL.iter().flat_map(|operator| [(operator, false), (operator, true)])
        {
            kinds.push((Formula::Binary { operator, arithmetic, relu }, [element; 3]));
        }
    }
    let (floats, cast) =
        ([F64, F32, F16, E4m3], Formula::Cast { mode: crate::Rounding::Rte, saturates: false });
    kinds.extend(floats.into_iter().flat_map(|from| floats.map(|to| (cast.clone(), [from, from, to]))));

    let tuning = Tuning::of(&crate::device::default_device().unwrap().context().unwrap()).unwrap();
    let accesses = [Access::Repeating(3), Access::Rows, Access::Strided];
    let sources = kinds.into_iter().flat_map(|(formula, elements)| {
        [(false, accesses), (true, [Access::Staged, Access::Strided, Access::Dense])].map(
            |(soft, accesses)| {
                let formula = formula.clone();
                Class {
                    formula,
                    elements,
                    accesses,
                    lanes: 4,
                    short_rows: false,
                    transposed: false,
                    wide: false,
                    soft,
                }
                .source(tuning)
            },
        )
    });
    crate::prelude::check_use(&String::from_iter(sources)).unwrap_or_else(|mistake| panic!("{mistake}"));
}
