//! The host API.

mod elementwise;
#[path = "../common/known.rs"]
mod known;
mod scalar;
mod slices;
