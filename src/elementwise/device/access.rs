//! How a kernel reaches an operand, and the OpenCL C that does it.

use crate::elementwise::Element;
use crate::prelude::placeholders::{LANE, LANES, N};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Access {
    /// By value.
    Scalar,
    /// In the plan's own order, with no gaps.
    Dense,
    /// Side by side within each row.
    Rows,
    /// The same few elements throughout each row. The period is 3 or divides a vector.
    Repeating(usize),
    /// Side by side within each column, and so through a tile that is copied into rows first.
    Staged,
    /// In any way.
    Strided,
}

/// One operand of a kernel.
pub struct Stream {
    /// Among the three.
    pub place: usize,
    pub access: Access,
    pub element: Element,
    /// The signed type of an index.
    pub signed: &'static str,
    /// See `Class::short_rows`.
    pub short_rows: bool,
}

pub fn bits(element: Element) -> &'static str {
    ["uchar", "ushort", "uint", "ulong"][element.bytes().ilog2() as usize]
}

impl Stream {
    fn names(&self) -> (&'static str, &'static str, usize) {
        (["left", "right", "output"][self.place], bits(self.element), self.place)
    }

    /// From one element of a row to the next.
    fn stride(&self) -> String {
        format!("({})inner.strides[{}]", self.signed, self.place)
    }

    /// The width of each piece of a vector, the piece's selector, and a pointer to it.
    fn pieces(&self) -> Vec<(&'static str, &'static str, String)> {
        let first = format!("{}_at", self.names().0);
        if !self.short_rows {
            return vec![(N, "", first)];
        }
        let step = if self.access == Access::Strided { &self.stride() } else { "1" };
        let last = format!("{first} + (long)(inner.extent - {LANES} / 2) * {step}");
        vec![("{H}", ".lo", first), ("{H}", ".hi", last)]
    }

    /// What the name of a read or a write has in it, and its last argument.
    fn spacing(&self) -> (&'static str, String) {
        if self.access == Access::Strided { ("strided_", self.stride()) } else { ("", "0".to_owned()) }
    }

    /// Once for a tile.
    pub fn stage(&self) -> String {
        let ((buffer, bits, place), stride) = (self.names(), self.stride());
        match self.access {
            Access::Staged => format!(
                "{bits}{N} {buffer}_tile[2 * {{LINES}} * {{STEPS}}];
                hcl__stage_{bits}({buffer}_tile, {{STEPS}}, lines, width / {LANES}, {buffer} + at[{place}], {stride}); "
            ),
            _ => String::new(),
        }
    }

    pub fn before_row(&self) -> String {
        let (buffer, bits, _) = self.names();
        match self.access {
            // With a period of 3, three vectors take turns; the fourth is for swapping them.
            Access::Repeating(period) => String::from_iter((0..if period == 3 { 4 } else { 1 }).map(|turn| {
                format!(
                    "{bits}{N} {buffer}_{turn} = hcl__read_repeating_{bits}{N}({buffer}_at, {period}, column % {period} + {turn} * {LANES}); "
                )
            })),
            Access::Staged => format!("const {bits}{N} *{buffer}_line = {buffer}_tile + line * {{STEPS}}; "),
            _ => String::new(),
        }
    }

    /// A vector within a row.
    pub fn read(&self) -> String {
        let ((buffer, bits, place), (spaced, step)) = (self.names(), self.spacing());
        let piece = |(width, _, at)| format!("hcl__read_{spaced}{bits}{width}({at}, {step})");
        match self.access {
            Access::Scalar => format!("({bits}{N})(({bits})walk.offsets[{place}])"),
            Access::Repeating(_) => format!("{buffer}_0"),
            Access::Staged => format!("*{buffer}_line"),
            _ => format!("({bits}{N})({})", Vec::from_iter(self.pieces().into_iter().map(piece)).join(", ")),
        }
    }

    /// Stores `result` within a row.
    pub fn write(&self) -> String {
        let ((_, bits, _), (spaced, step)) = (self.names(), self.spacing());
        let piece =
            |(width, part, at)| format!("hcl__write_{spaced}{bits}{width}(result{part}, {at}, {step})");
        Vec::from_iter(self.pieces().into_iter().map(piece)).join(", ")
    }

    /// On to the next vector of the row.
    pub fn advance(&self) -> String {
        let (buffer, ..) = self.names();
        match self.access {
            Access::Dense | Access::Rows => format!("{buffer}_at += {LANES}; "),
            Access::Staged => format!("{buffer}_line++; "),
            Access::Strided => format!("{buffer}_at += {LANES} * (long){}; ", self.stride()),
            Access::Repeating(3) => {
                format!(
                    "{buffer}_3 = {buffer}_0, {buffer}_0 = {buffer}_1, {buffer}_1 = {buffer}_2, {buffer}_2 = {buffer}_3; "
                )
            }
            Access::Scalar | Access::Repeating(_) => String::new(),
        }
    }

    /// A vector whose lanes have been located one by one.
    pub fn gather(&self) -> String {
        let (buffer, bits, place) = self.names();
        let lane_by_lane = |more: &str| format!("({bits}{N})(@each({buffer}[places[{place}]{LANE}{more}]))");
        match self.access {
            Access::Scalar => self.read(),
            Access::Dense => {
                format!(
                    "count == {LANES} ? hcl__read_{bits}{N}({buffer} + places[{place}].s0, 0) : {}",
                    lane_by_lane("")
                )
            }
            Access::Repeating(period) => lane_by_lane(&format!(" + columns{LANE} % {period}")),
            _ => lane_by_lane(""),
        }
    }
}
