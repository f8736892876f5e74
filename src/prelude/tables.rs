//! A function of one half as the table of its 65,536 results, which a processor reads faster than it computes one.

use super::scan::Usage;
use super::switches::WITHOUT_TABLES;
use crate::catalog::Width;
use crate::catalog::math::{Part, ROWS, Row};
use std::sync::OnceLock;

/// The core in `cl/targets/x86` that reads a table.
pub const LOOK_UP: &str = "hcl__look_up";
/// Functions that call those with tables.
const CALLERS: [(&str, &str); 3] = [("sincos", "sin"), ("sincos", "cos"), ("lgamma_r", "lgamma")];

/// One of [`ROWS`], by its place.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Table(usize);

impl Table {
    /// Those worth their text to a program: of the functions that it spells out, if it also speaks of halves.
    pub fn wanted_by(usage: &Usage) -> Vec<Self> {
        if !usage.mentions("half") || WITHOUT_TABLES.iter().any(|switch| usage.options.turn_on(switch)) {
            return Vec::new();
        }
        let spells = |name: &str| usage.spells(name) || usage.spells(&format!("hcl_{name}"));
        let is_called = |row: &Row| {
            spells(row.name) || CALLERS.iter().any(|&(caller, callee)| callee == row.name && spells(caller))
        };
        (0..ROWS.len())
            .filter(|&place| ROWS[place].is_worth_a_table() && is_called(&ROWS[place]))
            .map(Self)
            .collect()
    }

    /// What takes the place of the core `name`, if that is this function's at some width.
    pub fn look_up(self, name: &str) -> Option<String> {
        let function = ROWS[self.0].name;
        let width = name.strip_prefix("hcl__")?.strip_prefix(function)?.strip_prefix("_of")?;
        Width::ALL.iter().any(|known| known.to_string() == width).then(|| {
            format!(
                "HCL__FUNCTION ushort{width} {name}(ushort{width} x) {{ return {LOOK_UP}{width}(hcl__{function}_results, x); }}\n"
            )
        })
    }

    /// Its definition. A compiler reads a string many times faster than a list of numbers.
    pub fn text(self) -> &'static str {
        static TEXTS: [OnceLock<String>; ROWS.len()] = [const { OnceLock::new() }; _];
        TEXTS[self.0].get_or_init(|| {
            let row = &ROWS[self.0];
            let results = (0..=u16::MAX).map(|bits| row.apply(Part::Value, [bits.into(), 0, 0]) as u16);
            let mut text = format!(
                "static __constant uchar hcl__{}_results[] __attribute__((__aligned__(64))) = \"",
                row.name
            );
            for byte in results.flat_map(u16::to_le_bytes) {
                // A question mark could begin a trigraph.
                if (b' '..=b'~').contains(&byte) && !b"\"\\?".contains(&byte) {
                    text.push(byte.into());
                } else {
                    text.extend(
                        [b'\\', b'0' + (byte >> 6), b'0' + (byte >> 3 & 7), b'0' + (byte & 7)]
                            .map(char::from),
                    );
                }
            }
            text + "\";\n"
        })
    }
}
