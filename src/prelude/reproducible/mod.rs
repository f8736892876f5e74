//! What the switch `HALFCL_REPRODUCIBLE` needs of the host: other options, a source without loosening pragmas, and for some
//! compilers a mended binary.

mod binary;
mod options;
pub(super) mod overloads;
pub(super) mod pragmas;

pub use binary::mended;
pub(super) use options::exact;
pub use options::{link_options, mends_binary};

/// Whether a build has failed for want of [`Rewritten::exact_options`](super::Rewritten::exact_options), by its `log`.
pub fn needs_exact_options(log: &str) -> bool {
    log.contains("HALFCL_REPRODUCIBLE needs its own build options")
}
