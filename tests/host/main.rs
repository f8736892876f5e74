//! The host API.

#[path = "../common/known.rs"]
mod known;
mod scalar;
mod slices;
