//! Right results could be luck; this shows that they come from the bound that the tables assume.

use super::hard_cases::{APPROXIMATED, Approximated, Point};
use crate::launch;
use halfcl::opencl3::kernel::Kernel;
use halfcl::opencl3::program::Program;

const HALVES: usize = 1 << 16;

/// The largest error among the `approximations` at every half, in units of 2^-24.
fn worst_units(function: &Approximated, approximations: &[f32]) -> f64 {
    let units = function.points().iter().zip(approximations).filter_map(
        |(&Point { x, value, error, .. }, &roughly)| {
            // Results that are far out of range, and the flat end of erf, are cut short on purpose.
            let matters = x.is_finite()
                && (1e-8..70000.0).contains(&value.abs())
                && (function.name != "erf" || x.abs() <= 2.75);
            matters.then(|| (f64::from(roughly) - value).abs() / error * f64::from(function.slack))
        },
    );
    // The bracket's own rounding takes one unit.
    units.max_by(f64::total_cmp).unwrap() + 1.0
}

#[test]
fn each_approximation_stays_within_its_slack_on_the_device() {
    let context = halfcl::device::default_device().unwrap().context().unwrap();
    let arms = APPROXIMATED
        .iter()
        .enumerate()
        .map(|(n, f)| format!("case {n}: *out = hcl__{}_roughly4(x); break;\n", f.name));
    let source = format!(
        "kernel void run(global float4 *out, uint which) {{
            out += get_global_id(0);
            float4 x = hcl__operand4((ushort4)(0, 1, 2, 3) + (ushort)(4 * get_global_id(0)));
            switch (which) {{ {} }}
        }}",
        String::from_iter(arms)
    );
    let unfused =
        format!("#pragma OPENCL FP_CONTRACT OFF\n{}", halfcl::prelude::prepend(&source, "", &[]).unwrap());
    let programs = [
        halfcl::build_program(&context, &source, "").unwrap(),
        halfcl::build_program(&context, &source, "-cl-fast-relaxed-math").unwrap(),
        Program::create_and_build_from_source(&context, &unfused, "").unwrap(),
    ];
    let kernels = programs.each_ref().map(|program| Kernel::create(program, "run").unwrap());
    let mut beyond = Vec::new();
    for (which, function) in (0u32..).zip(APPROXIMATED) {
        let worst = kernels.each_ref().map(|kernel| {
            // SAFETY: the kernel is the one above.
            let approximations = unsafe { launch::in_place(&context, kernel, which, vec![0.0; HALVES]) };
            worst_units(function, &approximations)
        });
        println!("{}: {worst:.1?} of {}", function.name, function.slack);
        beyond.extend(
            (!worst.iter().all(|&units| units <= f64::from(function.slack))).then_some(function.name),
        );
    }
    assert_eq!(beyond, [""; 0]);
}
