//! Generates the OpenCL C prelude. Makes no OpenCL calls, so a `build.rs` can use it.
//!
//! The `scan` finds what a program can reach. That `part` of the `library`, which holds the catalog's
//! overloads and the `template`s of `cl/`, is written out as a `header` or by the `rewrite` of the source.

mod built_ins;
#[cfg(test)]
mod checks;
mod definition;
pub mod foreign;
mod header;
mod library;
mod notation;
mod part;
mod profile;
pub mod reproducible;
mod retry;
mod rewrite;
mod scan;
mod shield;
mod switches;
mod tables;
mod targets;
mod template;
mod tokens;
mod wrap;
mod writer;

pub use crate::catalog::{Module, UnknownModule};
#[cfg(feature = "suite")]
pub(crate) use header::header_for_source;
pub use header::{header, header_for};
pub use profile::Profile;
pub use retry::second_attempt;
pub use rewrite::{LineMap, Rewritten, prepend, rewrite};
pub use scan::{Error, Header, MOST_NESTED_INCLUDES};
pub use targets::CodePath;

#[cfg(all(test, feature = "opencl"))]
pub(crate) use checks::check_use;
#[cfg(feature = "opencl")]
pub(crate) use {
    notation::{expand, placeholders},
    part::device_facts,
    scan::without_comments,
    switches::reading as read_switches,
    targets::TARGETS,
};
