//! The host API beside its peers, on one thread: `cargo bench --features peers [-- PART_OF_A_ROW...]`.

mod conversions;
mod elementwise;
mod floats;
mod harness;
mod math;
mod prelude;

fn main() {
    println!("Speed over the fastest peer, then G elements/s of each rival.");
    conversions::run();
    math::run();
    floats::run();
    elementwise::run();
    prelude::run();
}
