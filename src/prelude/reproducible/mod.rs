//! What the switch `HALFCL_REPRODUCIBLE` needs of the host: other options, a source without loosening pragmas, and on
//! NVIDIA's cards a mended binary.

mod options;
pub(super) mod overloads;
pub(super) mod pragmas;

pub(super) use options::exact;
pub use options::{link_options, mends_binary};

/// Whether a build has failed for want of [`Rewritten::exact_options`](super::Rewritten::exact_options), by its `log`.
pub fn needs_exact_options(log: &str) -> bool {
    log.contains("HALFCL_REPRODUCIBLE needs its own build options")
}

/// The binary to build in the place of one whose options say that it [needs mending](mends_binary), if it does.
///
/// NVIDIA's assembler fuses any product and sum of halves that do not name their rounding.
///
/// ```
/// use halfcl::prelude::reproducible::mended;
/// assert_eq!(mended(b"\tmul.f16x2 %r1, %r2, %r3;").unwrap(), b"\tmul.rn.f16x2 %r1, %r2, %r3;");
/// assert_eq!(mended(b"\tmul.rn.f32 %f1, %f2, %f3;"), None);
/// ```
pub fn mended(binary: &[u8]) -> Option<Vec<u8>> {
    let is_loose = |at: &usize| [b"add.f16", b"sub.f16", b"mul.f16"].iter().any(|name| binary[*at..].starts_with(*name));
    let (mut mended, mut copied) = (Vec::new(), 0);
    for end_of_name in (0..binary.len()).filter(is_loose).map(|at| at + "add".len()) {
        mended.extend([&binary[copied..end_of_name], b".rn"].concat());
        copied = end_of_name;
    }
    (copied > 0).then(|| [&mended, &binary[copied..]].concat())
}
