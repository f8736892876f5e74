//! Tests that need a device. They use the default one, and fail if there is none;
//! `scripts/test-drivers` runs them once for each driver.

mod elementwise;
mod floats;
mod guest;
#[path = "../common/known.rs"]
mod known;
mod names;
mod native;
mod refusals;
mod reproducible;
mod results;
mod support;
mod switches;
mod tables;
mod units;
