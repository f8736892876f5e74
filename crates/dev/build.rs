//! With the `khronos` feature, compiles the wrapper around `CL/cl_half.h` that tests and benchmarks link.

fn main() {
    println!("cargo::rerun-if-changed=src/khronos.c");
    #[cfg(feature = "khronos")]
    cc::Build::new().file("src/khronos.c").opt_level(3).compile("halfcl_khronos");
}
