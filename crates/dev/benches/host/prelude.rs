//! How the time to generate a prelude grows with the source.

use crate::harness::{seconds, selected};
use std::hint::black_box;

pub fn run() {
    let line = |n: usize| {
        format!(
            "#define M{n}(w) vload_half##w /* {n} */\nfloat f{n}(global half *p) {{ return vload_half({n}, p); }}\n"
        )
    };
    for bytes in [1_000, 100_000, 1_000_000, 10_000_000] {
        let row = format!("prelude, {bytes} bytes");
        if selected(&row) {
            let mut source = String::from_iter((0..bytes / 60).map(line));
            source.truncate(bytes);
            let prepend = || _ = black_box(halfcl::prelude::prepend(&source, "", &[]).unwrap());
            println!("{row:<38} {:.1} ms", 1e3 * seconds(bytes, &mut [("halfcl", Box::new(prepend))])[0]);
        }
    }
}
