//! The drivers for processors have exact roots. So the portable square root is checked by itself, from guesses that are
//! worse than OpenCL allows.

use crate::launch;
use halfcl::opencl3::kernel::Kernel;
use halfcl::opencl3::program::Program;

/// Every float from 1 up to 4, which are all the cases of its method.
const FLOATS: usize = 1 << 24;

const SOURCE: &str = "kernel void run(global float4 *out, uint first) {
    float4 x = as_float4((uint4)(0, 1, 2, 3) + (first + 4 * (uint)get_global_id(0)));
    out[get_global_id(0)] = (float4)(hcl__root(x.s0), hcl__root(x.s1), hcl__root(x.s2), hcl__root(x.s3));
}";

#[test]
fn the_portable_root_corrects_a_rough_guess() {
    const GUESS: &str = "sqrt(convert_float(digits) * 0x1p23f)";
    let (context, first) = (halfcl::device::default_device().unwrap().context().unwrap(), 1f32.to_bits());
    for (ulps, options) in [(-4, ""), (0, ""), (4, ""), (4, "-cl-fast-relaxed-math")] {
        let options = format!("-DHALFCL_PORTABLE {options}");
        let text = halfcl::prelude::prepend(SOURCE, &options, &[]).unwrap();
        assert!(text.contains(GUESS));
        let text = text.replace(GUESS, &format!("as_float(as_int({GUESS}) + {ulps})"));
        let program = Program::create_and_build_from_source(&context, &text, &options).unwrap();
        // SAFETY: the kernel is the one above.
        let roots = unsafe {
            launch::in_place(&context, &Kernel::create(&program, "run").unwrap(), first, vec![0.0; FLOATS])
        };
        let wrong = (first..).zip(roots).find(|&(bits, root)| root != f32::from_bits(bits).sqrt());
        assert_eq!(wrong, None, "{ulps} ulps off, with {options}");
    }
}
