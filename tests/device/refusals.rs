//! What could not give the promised bits does not build.

use crate::support::{NAN, NAN_AS_HALF, device, kernel};
use halfcl::prelude::{Module, Profile, header, rewrite};

#[test]
fn an_argument_of_another_type() {
    let device = device();
    let mut calls = vec![
        "hcl_add(70000, 1)",
        "hcl_add(70000.f, 0x01010001)",
        "hcl_add(h, 1.f)",
        "hcl_pown(2.f, 2.5f)",
        "hcl_exp(words[0])",
        "hcl_exp(1)",
        "hcl_to_bits(1.5f)",
        "hcl_half_from_bits(1.5f)",
        "hcl_store_half(0x3C00, 0, halves)",
        "hcl_convert_half4(words[0])",
        "hcl_convert_int(1.5f)",
        "hcl_dot(h, 1.0f)",
        "hcl_pown(h, 2.5f)",
        "hcl_ldexp(h, 0x100000000L)",
        "hcl_vstore_bf16(0x01010001, 0, (global ushort *)words)",
        "hcl_vstore_bf16x2(0x01010001L, 0, (global ushort *)words)",
    ];
    let mut front =
        "hcl_half h = hcl_half_from_bits(0x3C00); h = hcl_pown(hcl_half_from_bits(words[0]), (short)2);"
            .to_owned();
    let mut pragma = "";
    if device.info.fp16 {
        (pragma, front) = (
            "#pragma OPENCL EXTENSION cl_khr_fp16 : enable\n",
            front + "half n = 1; half4 v = hcl_add(n, n);",
        );
        calls.extend(["hcl_add(n, 2049)", "hcl_fma(v, v, 0.1f)", "hcl_mul(0.1, n)", "hcl_half_from_bits(n)"]);
    }
    device.build(&format!("{pragma}{}", kernel(&front)), "");
    for call in calls {
        let log = device.refusal(&format!("{pragma}{}", kernel(&format!("{front}\n{call};"))), "");
        assert!(
            ["unavailable", "ambiguous", "no matching", "incompatible type"]
                .iter()
                .any(|word| log.contains(word)),
            "{call}: {log}"
        );
    }
}

#[test]
fn a_module_that_the_devices_profile_cannot_carry() {
    let device = device();
    let store = kernel("vstore_half(as_float(words[0]), 2, halves);");
    let math = kernel("hcl_store_half(hcl_exp(hcl_load_half(0, halves)), 0, halves);");
    let build = |source: &str, profile| {
        // The include is not followed, so the program gets every module.
        let source = format!("#if 0\n#include ANY\n#endif\n{source}");
        device.build_plain(&rewrite(&source, "", &[], Some(profile)).unwrap().source, "")
    };
    let lacking = |change: fn(&mut Profile)| {
        let mut profile = Profile::FULL;
        change(&mut profile);
        profile
    };
    let truncating = lacking(|profile| profile.rounds_to_nearest = false);
    assert_eq!(device.launch(&build(&store, truncating).unwrap(), [NAN, 0])[1], NAN_AS_HALF);
    for profile in
        [truncating, lacking(|profile| profile.int64 = false), lacking(|profile| profile.infinities = false)]
    {
        assert!(build(&math, profile).unwrap_err().contains("halfcl's math needs"));
        assert!(profile.refusal(Module::Elementwise).is_some() && profile.refusal(Module::Fp8).is_none());
    }
    assert!(
        build(&store, lacking(|profile| profile.little_endian = false)).unwrap_err().contains("big-endian")
    );
    assert!(Module::ALL.iter().all(|&module| device.info.profile.refusal(module).is_none()));

    let embedded =
        format!("#undef __EMBEDDED_PROFILE__\n#define __EMBEDDED_PROFILE__ 1\n{}", header(&[Module::Math]));
    assert!(device.build_plain(&format!("{embedded}{store}"), "").is_ok());
    assert!(
        device.build_plain(&format!("{embedded}{math}"), "").unwrap_err().contains("halfcl's math needs")
    );
    assert!(device.build_plain(&format!("{embedded}{math}"), "-DHALFCL_FULL_PROFILE").is_ok());
}
