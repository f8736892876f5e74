//! A result that is not the reference's, as a report shows it.

use crate::reference::{self, Format, Rounding};
use serde::{Deserialize, Serialize};
use std::fmt;

/// Some bits and what they mean.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Value {
    /// In hexadecimal.
    pub bits: String,
    /// In decimal.
    pub value: String,
}

impl Value {
    pub(super) fn new(bits: u64, size: usize, format: Option<Format>) -> Self {
        let value = match format {
            Some(format) => {
                format!("{:?}", f64::from_bits(reference::convert(bits, format, Format::F64, Rounding::Rte)))
            }
            None if size == 1 => (bits as i8).to_string(),
            None if size == 4 => (bits as i32).to_string(),
            None => bits.to_string(),
        };
        Self { bits: format!("0x{bits:0digits$X}", digits = 2 * size), value }
    }
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} ({})", self.bits, self.value)
    }
}

/// One result that is not the reference's.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Difference {
    /// The arguments.
    pub inputs: Vec<Value>,
    /// The reference's result.
    pub expected: Value,
    /// The device's result.
    pub actual: Value,
}

impl fmt::Display for Difference {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let inputs: Vec<String> = self.inputs.iter().map(Value::to_string).collect();
        write!(f, "input {}, expected {}, actual {}", inputs.join(" and "), self.expected, self.actual)
    }
}
