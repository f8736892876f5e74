//! Float math as programs use it. `halfcl conform` has the values.

use crate::support::{device, kernel};
use halfcl::math;
use halfcl::prelude::{Module, header};

#[test]
fn results_that_others_have_had_wrong() {
    let body = "words[0] = as_uint(hcl_exp(as_float(words[0])));
        words[1] = hcl_to_bits(hcl_add_rtp(hcl_half_from_bits(words[1]), hcl_half_from_bits(1)));
        words[2] = as_uint(hcl_exp(0x1.0c6f7ap-20f));";
    let device = device();
    for options in
        ["", "-cl-opt-disable", "-cl-fast-relaxed-math", "-DHALFCL_PORTABLE -cl-unsafe-math-optimizations"]
    {
        assert_eq!(
            device.run(&kernel(body), options, [0x3586_37BD, 0x6800, 0]),
            [0x3F80_0008, 0x6801, 0x3F80_0008]
        );
    }
}

/// A compiler may fold a constant operand far into the integer arithmetic, which subnormal results take.
#[test]
fn a_constant_vector_gives_what_a_variable_would() {
    let (device, tiny) = (device(), 3e-39f32);
    for (call, expected) in [
        ("hcl_degrees(x)", math::degrees(tiny)),
        ("hcl_mul((float4)2.3f, x)", math::mul(2.3, tiny)),
        ("hcl_fma(x, (float4)2.3f, x)", math::fma(tiny, 2.3, tiny)),
        ("hcl_ldexp((float4)2.3f, ilogb(x))", math::ldexp(2.3, halfcl::ilogb(tiny))),
    ] {
        let body = format!("float4 x = as_float4(vload4(0, words)); vstore4(as_uint4({call}), 0, words);");
        for options in ["", "-DHALFCL_PORTABLE"] {
            let words = device.run(&kernel(&body), options, [tiny.to_bits(); 4]);
            assert_eq!(words, [expected.to_bits(); 4], "{call} with {options:?}");
        }
    }
}

/// Intel's optimiser gives all work-items one value for a negation that lives across a barrier.
#[test]
fn a_function_that_negates_keeps_each_work_items_result_across_a_barrier() {
    let device = device();
    let words: [u32; 128] = std::array::from_fn(|place| (place as f32).to_bits());
    let expected =
        Vec::from_iter((0..64).map(|place| (-1.0 - place as f32) * (place + 64) as f32).map(f32::to_bits));
    for call in [
        "hcl_copysign(x + 1, -1.0f)",
        "hcl_sub(-1.0f, x)",
        "hcl_convert_float(hcl_sub_rtz(hcl_convert_half(-1.0f), hcl_convert_half(x)))",
    ] {
        let body = format!(
            "size_t i = get_global_id(0); float x = as_float(words[i]), result = {call}; words[i] = as_uint(result);
            barrier(CLK_GLOBAL_MEM_FENCE); words[i] = as_uint(result * as_float(words[i + 64]));"
        );
        assert_eq!(
            device.launch_items(&device.build(&kernel(&body), ""), words, 64)[..64],
            expected,
            "{call}"
        );
    }
}

#[test]
fn a_header_without_float_math_does_not_narrow_a_float() {
    let source = format!("{}{}", header(&[Module::Math]), kernel("hcl_exp(as_float(words[0]));"));
    assert!(device().build_plain(&source, "").is_err());
}

/// PoCL keeps what a kernel has on its stack once for each work-item of a group.
#[test]
fn many_wide_calls_in_a_large_launch_fit_the_stack() {
    type Call = (&'static str, fn(f32) -> f32);
    let calls: [Call; 6] = [
        ("sin", math::sin),
        ("exp", math::exp),
        ("lgamma", math::lgamma),
        ("tan", math::tan),
        ("erfc", math::erfc),
        ("cos", math::cos),
    ];
    let device = device();
    // These two interpret or inline everything, and would take minutes.
    if ["Oclgrind", "llvmpipe"].iter().any(|name| device.info.name.starts_with(name)) {
        return;
    }
    // Unoptimised, PoCL 7 overflows on one such step with its own functions.
    let is_pocl_7 = device.info.platform.starts_with("Portable") && device.info.driver.starts_with('7');
    let calls = &calls[..if is_pocl_7 { 3 } else { 6 }];
    let step = |(name, _): &Call| format!("x = hcl_pow(hcl_fabs(hcl_{name}(x)), (float16)0.3f);");
    let source = kernel(&format!(
        "float16 x = as_float(words[0]); {} if (get_global_id(0) == 0) words[1] = as_uint(x.sf);",
        String::from_iter(calls.iter().map(step))
    ));
    let expected = calls.iter().fold(0.7, |x, (_, function)| math::pow(function(x).abs(), 0.3));
    for options in ["", "-cl-opt-disable"] {
        let words = device.launch_items(&device.build(&source, options), [0.7f32.to_bits(), 0], 1 << 14);
        assert_eq!(words[1], expected.to_bits(), "{options}");
    }
}
