//! The layer, in a form that `cargo install` takes along: `build.rs` links this program as a shared library.
#![cfg_attr(shared_layer, no_main)]

#[cfg(shared_layer)]
use halfcl_layer as _;

#[cfg(not(shared_layer))]
fn main() -> Result<(), &'static str> {
    Err("halfcl's layer needs Linux and dynamic linking")
}
