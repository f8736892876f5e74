//! What the tests and the benchmark of this package share.

#[cfg(feature = "khronos")]
pub mod khronos;

// Only the benchmark and the example use these, but a dependency of theirs alone cannot be optional.
#[cfg(feature = "peers")]
use {float8 as _, numkong as _, pxfm as _};
#[cfg(feature = "model")]
use {safetensors as _, tiktoken_rs as _, ureq as _, xxhash_rust as _};
