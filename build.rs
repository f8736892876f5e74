//! With the `khronos` feature, compiles the wrapper around `CL/cl_half.h` that tests and benchmarks link.

fn main() {
    println!("cargo::rerun-if-changed=tests/common/khronos.c");
    #[cfg(feature = "khronos")]
    cc::Build::new().file("tests/common/khronos.c").opt_level(3).compile("halfcl_khronos");
}
