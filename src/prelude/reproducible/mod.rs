//! What the switch `HALFCL_REPRODUCIBLE` needs of the host: other options, a source without loosening pragmas, and for some
//! compilers a mended binary.

mod binary;
mod options;
pub(super) mod overloads;
pub(super) mod pragmas;

pub use binary::mended;
pub(super) use options::exact;
pub use options::{for_separate_unit, link_options, mends_binary, next_options};

/// The variable, and its value, that keep PoCL 7 from reading a loaded value again behind a barrier or a loop.
pub const NO_REREADING: (&str, &str) = ("POCL_PREGION_VALUE_REMAT", "0");
