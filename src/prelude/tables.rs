//! A function of one half as the table of its 65,536 results, which some devices read faster than they compute one.

use super::scan::Usage;
use super::switches::WITHOUT_TABLES;
use crate::catalog::Width;
use crate::catalog::math::{Part, ROWS, Row};
use std::sync::OnceLock;

/// The core in `cl/targets` that reads a table.
pub const LOOK_UP: &str = "hcl__look_up";
/// Functions that call those with tables.
const CALLERS: [(&str, &str); 3] = [("sincos", "sin"), ("sincos", "cos"), ("lgamma_r", "lgamma")];

/// How a table is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Form {
    /// For x86. A compiler reads a string many times faster than a list of numbers.
    Constant,
    /// For NVIDIA, whose constant memory is too small. Only assembly can put a table into global memory, and inside a
    /// function it is dropped if nothing calls that.
    Ptx,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Table {
    /// Among [`ROWS`].
    row: usize,
    form: Form,
}

impl Table {
    /// Those worth their text to a program: of the functions that it spells out, if it also speaks of halves.
    pub fn wanted_by(usage: &Usage, form: Form) -> Vec<Self> {
        if !usage.mentions("half") || WITHOUT_TABLES.iter().any(|switch| usage.options.turn_on(switch)) {
            return Vec::new();
        }
        let spells = |name: &str| usage.spells(name) || usage.spells(&format!("hcl_{name}"));
        let is_wanted = |row: &Row| {
            let is_called = spells(row.name)
                || CALLERS.iter().any(|&(caller, callee)| callee == row.name && spells(caller));
            let has_instruction = form == Form::Ptx && ["exp", "exp2"].contains(&row.name);
            row.is_worth_a_table() && is_called && !has_instruction
        };
        (0..ROWS.len()).filter(|&row| is_wanted(&ROWS[row])).map(|row| Self { row, form }).collect()
    }

    /// The macro of the target that it is for.
    pub fn flag(self) -> &'static str {
        match self.form {
            Form::Constant => "HCL__X86",
            Form::Ptx => "HCL__NVIDIA",
        }
    }

    /// What takes the place of the core `name`, if that is this function's at some width.
    pub fn look_up(self, name: &str) -> Option<String> {
        let function = ROWS[self.row].name;
        let width = name.strip_prefix("hcl__")?.strip_prefix(function)?.strip_prefix("_of")?;
        let results = format!("hcl__{function}_results{}", if self.form == Form::Ptx { "()" } else { "" });
        Width::ALL.iter().any(|known| known.to_string() == width).then(|| {
            format!("HCL__FUNCTION ushort{width} {name}(ushort{width} x) {{ return {LOOK_UP}{width}({results}, x); }}\n")
        })
    }

    /// Its definition.
    pub fn text(self) -> &'static str {
        static TEXTS: [[OnceLock<String>; 2]; ROWS.len()] = [const { [const { OnceLock::new() }; _] }; _];
        TEXTS[self.row][self.form as usize].get_or_init(|| {
            let row @ Row { name, .. } = &ROWS[self.row];
            let results = (0..=u16::MAX).map(|bits| row.apply(Part::Value, [bits.into(), 0, 0]) as u16);
            match self.form {
                Form::Constant => {
                    let bytes = escaped(results.flat_map(u16::to_le_bytes));
                    format!("static __constant uchar hcl__{name}_results[] __attribute__((__aligned__(64))) = \"{bytes}\";\n")
                }
                Form::Ptx => format!(
                    "static __attribute__((__noinline__, __const__)) ulong hcl__{name}_results(void) {{ ulong hcl_at; __asm__(\"{{ \
                     .global .align 128 .b16 table[65536] = {{{}}}; mov.u64 %0, table; }}\" : \"=l\"(hcl_at)); return hcl_at; }}\n",
                    Vec::from_iter(results.map(|result| result.to_string())).join(",")
                ),
            }
        })
    }
}

/// The inside of a string literal.
fn escaped(bytes: impl Iterator<Item = u8>) -> String {
    let mut text = String::new();
    for byte in bytes {
        // A question mark could begin a trigraph.
        if (b' '..=b'~').contains(&byte) && !b"\"\\?".contains(&byte) {
            text.push(byte.into());
        } else {
            text.extend(
                [b'\\', b'0' + (byte >> 6), b'0' + (byte >> 3 & 7), b'0' + (byte & 7)].map(char::from),
            );
        }
    }
    text
}
