//! Measures the device's estimates against their bounds. A wrong result shows an error beyond the bound only once in some
//! 2^18 inputs, so this sees what a run on a sample cannot.

use super::functions::{FUNCTIONS, UNIT};
use crate::launch;
use halfcl::internals::{ROWS, seeded};
use halfcl::opencl3::kernel::Kernel;
use halfcl::opencl3::program::Program;
use rayon::prelude::*;

/// What rounding the ends of the bound can take off it, in units.
const MARGIN: f64 = 4.0;

type OfTwo = fn(f64, f64) -> f64;
const OF_TWO: [(&str, OfTwo); 6] = [
    ("pow", core_math::pow),
    ("pown", core_math::pow),
    ("rootn", |x, n| core_math::exp2(core_math::log2(x.abs()) / n)),
    ("atan2", core_math::atan2),
    ("atan2pi", core_math::atan2pi),
    ("hypot", core_math::hypot),
];

/// Each work-item turns two arguments into the estimate's two floats, its scale, and its slack: 0 if the result is given.
fn source() -> String {
    let one = FUNCTIONS.iter().map(|function| format!("hcl__{}_estimate(x)", function.name));
    let two = OF_TWO.iter().map(|(name, _)| {
        format!(
            "hcl__{name}_estimate(x, {}); e.slack *= hcl__bound_of_two()",
            if name.ends_with('n') { "as_int(y)" } else { "y" }
        )
    });
    let arms = String::from_iter(
        one.chain(two).enumerate().map(|(which, call)| format!("case {which}: e = {call}; break;\n")),
    );
    format!(
        "kernel void run(global float4 *data, uint which) {{
            float x = data[get_global_id(0)].s0, y = data[get_global_id(0)].s1;
            hcl__estimate e;
            switch (which) {{ {arms} }}
            float high = hcl__leading(e.value), low = hcl__trailing(e.value);
            data[get_global_id(0)] = (float4)(high, low, e.scale, e.is_given | e.is_invalid ? 0.0f : e.slack);
        }}"
    )
}

/// The relative error, in units of the slack, wherever the result is a float that the estimate decides.
fn error(output: &[f32], value: f64) -> f64 {
    let &[high, low, scale, slack] = output else { unreachable!() };
    let estimate = (f64::from(high) + f64::from(low)).abs() * f64::from(scale).exp2();
    let counts = slack != 0.0 && (2f64.powi(-151)..2f64.powi(128)).contains(&value.abs());
    if counts { (estimate / value.abs() - 1.0).abs() / f64::from(slack) } else { 0.0 }
}

#[test]
fn every_estimate_keeps_its_bound() {
    const RECIPROCAL: &str = "1.0f / b.high";
    const ROOT: &str = "hcl__kept(rsqrt(x))";
    let count = if std::env::var_os("HALFCL_EXHAUSTIVE").is_some() { 1 << 22 } else { 1 << 16 };
    let context = halfcl::device::default_device().unwrap().context().unwrap();
    // Each with the ulps that are added to the device's reciprocal and root: more than OpenCL allows.
    let builds = [
        ("-cl-fast-relaxed-math", 0),
        ("-DHALFCL_PORTABLE -cl-fast-relaxed-math -cl-denorms-are-zero", 3),
        ("-DHALFCL_PORTABLE -DHCL__SLOW_FMA -Dfuses_nothing", -3),
    ];
    let kernels = builds.map(|(options, ulps)| {
        let mut text = halfcl::prelude::prepend(&source(), options, &[]).unwrap();
        for exact in [RECIPROCAL, ROOT] {
            assert!(text.contains(exact));
            text = text.replace(exact, &format!("as_float(as_int({exact}) + {ulps})"));
        }
        let text = format!("#ifdef fuses_nothing\n#pragma OPENCL FP_CONTRACT OFF\n#endif\n{text}");
        Kernel::create(&Program::create_and_build_from_source(&context, &text, options).unwrap(), "run")
            .unwrap()
    });
    let errors = |which: usize, inputs: &[[f32; 4]], values: &[f64]| {
        kernels.each_ref().map(|kernel| {
            // SAFETY: the kernel is the one above.
            let outputs = unsafe { launch::in_place(&context, kernel, which as u32, inputs.concat()) };
            Vec::from_iter(outputs.chunks(4).zip(values).map(|(output, &value)| error(output, value)))
        })
    };
    let (mut random, mut broken) = (fastrand::Rng::with_seed(11), Vec::new());
    let mut judge = |name: String, most: [f64; 3], units: f64| {
        println!("{name:<24} {most:>6.1?} of {units}");
        assert!(most.iter().all(|&most| most > 0.0), "nothing of {name} was measured");
        broken.extend(most.iter().any(|most| most.is_nan() || most + MARGIN > units).then_some(name));
    };
    let worst = |errors: &mut dyn Iterator<Item = f64>| {
        errors.max_by(|a, b| a.abs().total_cmp(&b.abs())).unwrap_or(0.0)
    };

    for (which, function) in FUNCTIONS.iter().enumerate() {
        let inputs = Vec::from_iter((0..count).map(|_| [function.sample(&mut random), 0.0, 0.0, 0.0]));
        let values: Vec<f64> = inputs.par_iter().map(|input| (function.estimate)(input[0].into())).collect();
        let errors = errors(which, &inputs, &values);
        for (place, &(from, units)) in function.bounds.iter().enumerate() {
            let within = from..function.bounds.get(place + 1).map_or(f32::INFINITY, |next| next.0);
            let most = errors.each_ref().map(|errors| {
                worst(
                    &mut errors
                        .iter()
                        .zip(&inputs)
                        .filter(|(_, input)| within.contains(&input[0].abs()))
                        .map(|(error, _)| error / UNIT),
                )
            });
            judge(format!("{} from {from}", function.name), most, units.into());
        }
    }
    for (which, (name, function)) in (FUNCTIONS.len()..).zip(OF_TWO) {
        let lanes = ROWS.iter().rfind(|row| row.name == name).unwrap().arguments();
        let draw =
            |_| seeded([lanes[0], lanes[1], lanes[1]], &mut random).map(|bits| f32::from_bits(bits as u32));
        let inputs = Vec::from_iter((0..count).map(draw).map(|[x, y, _]| [x, y, 0.0, 0.0]));
        let second =
            |y: f32| if lanes[1].format().is_some() { f64::from(y) } else { f64::from(y.to_bits() as i32) };
        let values: Vec<f64> = inputs.par_iter().map(|&[x, y, ..]| function(x.into(), second(y))).collect();
        // Beside an axis the angle is a float's own, and needs no digits.
        let is_beside_axis = |&[y, x, ..]: &[f32; 4]| {
            name.starts_with("atan2") && !(1e-9..1e9).contains(&(y / x).abs()) && (x < 0.0 || y.abs() > x)
        };
        let most = errors(which, &inputs, &values).map(|errors| {
            100.0
                * worst(
                    &mut errors
                        .into_iter()
                        .zip(&inputs)
                        .filter(|(_, input)| {
                            !is_beside_axis(input) && input[0] != 0.0 && input[1].is_finite()
                        })
                        .map(|(error, _)| error),
                )
        });
        judge(format!("{name}, in percent"), most, 90.0);
    }
    assert!(broken.is_empty(), "{broken:?}");
}
