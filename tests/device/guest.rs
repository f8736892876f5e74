//! A program that builds without the prelude builds with it, and means the same.

use crate::support::{CODE, NAN, NAN_AS_HALF, OURS, device, kernel};
use halfcl::Error;
use halfcl::prelude::{Module, header};

const STORE: &str = "vstore_half(as_float(words[0]), 2, halves);";

#[test]
fn whatever_builds_plainly_builds_behind_the_prelude() {
    let device = device();
    let fp16 = "#pragma OPENCL EXTENSION cl_khr_fp16 : enable\n";
    let programs = [
        (kernel("vstore_half4((float4){1, 2, 3, 4}, 0, halves);"), ""),
        (kernel("vstore_half16(vload_half16(0, halves), 1, halves);"), ""),
        (kernel("vstore_half(vload_half(0, (global void *)words), 1, (global void *)words);"), ""),
        (kernel("words[0] = as_uint(nan(0)) + ilogb(1);"), ""),
        (kernel("struct { int nan; } s = {1}; int ilogb = s.nan; words[0] = ilogb;"), ""),
        (format!("inline float get(global half *p) {{ return vload_half(0, p); }}\n{}", kernel("")), ""),
        (format!("#define nan(code) 0.0f\n{}", kernel("words[0] = nan(1);")), ""),
        (
            kernel(STORE),
            "-Dx=1 -Dp=2 -Dvalue=3 -Dbits=4 -Dmode=5 -Doffset=6 -DN=7 -Dbase=8 -DSPACE=9 -Dfirst=0",
        ),
        (kernel("vstore_half16(0.0f, 0, halves);"), "-Dlo=1 -Dhi=2 -Ds0=3 -Ds01=4"),
        (kernel("double d = 1; vstore_half(d, 0, halves);"), "-Ddouble=float"),
        (kernel("words[0] = ilogb(1.0f);"), "-Dilogb=floor"),
        (kernel("words[0] = ilogb(1.0f);"), "-Dhalf=float"),
        (kernel("vstore_half4(vload_half4(0, halves), 0, halves);"), "-Dstatic= -Dconst= -Dclamp=min"),
        (kernel(STORE), "-cl-fast-relaxed-math"),
        (kernel("half h = halves[0]; words[0] = ilogb(h);"), ""),
        (format!("{fp16}{}", kernel("half h = nan((ushort)1); vstore_half(h, 0, halves);")), ""),
        (format!("\u{feff}// größe\r\n{}", kernel(STORE).replace('\n', "\r\n").trim_end()), ""),
    ];
    let (mut built, header) = (0, header(&[Module::HalfIo, Module::Ilogb, Module::Nan]));
    for (source, options) in programs {
        let strictest = ["-Werror", ""].map(|level| format!("{level} {options}"));
        if let Some(options) = strictest.iter().find(|options| device.build_plain(&source, options).is_ok()) {
            device.build(&source, options);
            // Behind a header, the compiler warns a program that defines one of the standard names again.
            if !source.starts_with(['\u{feff}', '#']) && !options.contains("-Dilogb") {
                device
                    .build_plain(&format!("{header}{source}"), options)
                    .unwrap_or_else(|log| panic!("{options}: {log}"));
            }
            built += 1;
        }
    }
    assert!(built >= 9, "only {built} of the programs suit this driver");
}

#[test]
fn the_header_survives_a_macro_for_every_word_of_its_own() {
    let (device, header) = (device(), header(Module::ALL));
    let words = header.split(|c: char| !c.is_ascii_alphanumeric() && c != '_');
    // Those that are the driver's macros stay, and so do its types and functions, where it is not known.
    let is_own = |word: &&str| {
        word.starts_with(|c: char| c.is_ascii_lowercase())
            && !["hcl_", "as_", "convert_", "cl_", "defined"].iter().any(|start| word.starts_with(start))
    };
    let mut names = std::collections::BTreeSet::from_iter(words.filter(is_own));
    if device.info.platform == "Portable Computing Language" {
        let drivers = header
            .split("#if defined(HCL__PLAIN_BUILTINS)\n")
            .nth(1)
            .unwrap()
            .split("#endif")
            .next()
            .unwrap();
        names.retain(|name| !drivers.contains(&format!("#undef {name}\n")));
    }
    assert!(
        ["value", "lo", "double", "half", "static", "s0", "enable"].iter().all(|name| names.contains(name))
    );
    let define: String = names
        .iter()
        .map(|name| format!("#ifndef {name}\n#define {name} @\n#define MINE_{name}\n#endif\n"))
        .collect();
    let undefine: String = names
        .iter()
        .map(|name| format!("#ifdef MINE_{name}\n#ifndef {name}\n#error\n#endif\n#undef {name}\n#endif\n"))
        .collect();
    let source = format!("{define}{header}{undefine}{}", kernel(&format!("hcl_{STORE}")));
    let program = device.build_plain(&source, "-Werror").unwrap();
    assert_eq!(device.launch(&program, [NAN, 0])[1], NAN_AS_HALF);
}

#[test]
fn relaxed_math_draws_no_warning() {
    let device = device();
    for options in ["-cl-fast-relaxed-math", "-cl-finite-math-only -DHALFCL_PORTABLE"] {
        device.build_plain(&(header(Module::ALL) + &kernel(STORE)), &format!("-Werror {options}")).unwrap();
    }
}

#[test]
fn plain_pointers_work_in_every_language_version() {
    let device = device();
    let helpers = "float get(const half *p) { return vload_half(0, p); }
        void put(half *p, float4 x) { vstore_half4(x, 0, p); }
        float part(hcl_half x, int *exponent) { return hcl_convert_float(hcl_frexp(x, exponent)); }
        void pack(uchar *p, float x) { hcl_vstore_e4m3(x, 0, p); }\n";
    let body = "uint own[2]; int exponent; put((half *)own, as_float(words[0])); words[0] = as_uint(get((half *)own));
        pack((uchar *)own, part(hcl_half_from_bits(0x4200), &exponent)); words[1] = *(uchar *)own + exponent;
        vstore_half(vload_half(0, (global void *)words), 4, (global void *)words);";
    let versions = device.info.languages.iter().map(|language| format!("-cl-std=CL{language}"));
    for options in versions.chain([String::new()]) {
        let source = format!("{helpers}{}", kernel(body));
        assert_eq!(device.run(&source, &options, [NAN, 0, 0]), [0xFFC1_2000, 0x34 + 2, 0x2000], "{options}");
    }
}

#[test]
fn a_programs_own_overload_of_a_standard_name_is_the_one_that_it_calls() {
    let device = device();
    let own = "float __attribute__((overloadable)) nan(uint code) { return 1.0f; }
        int __attribute__((overloadable)) ilogb(int2 pair) { return pair.y; }\n";
    let source = own.to_owned()
        + &kernel(
            "words[0] = as_uint(nan(0u)); words[1] = as_uint2(nan((uint2)words[1])).x; words[2] = ilogb((int2)7);",
        );
    for options in ["-Werror", "-cl-opt-disable", "-cl-std=CL1.1"] {
        let behind_header =
            device.build_plain(&(header(&[Module::Nan, Module::Ilogb]) + &source), options).unwrap();
        for program in [device.build(&source, options), behind_header] {
            assert_eq!(device.launch(&program, [0, CODE, 0]), [1f32.to_bits(), OURS, 7], "{options}");
        }
    }
}

#[test]
fn arguments_are_evaluated_once() {
    let body = "uint a = 0, b = 0; global half *p = halves;
        vstore_half4_rtp(vload_half4(a++, p++), b++, p++);
        words[0] = ilogb(nan(a++)) ? a : 0; words[1] = b; words[2] = p - halves;";
    assert_eq!(device().run(&kernel(body), "-w", [0; 4])[..3], [2, 1, 2]);
}

#[test]
fn the_extension_pragma_is_left_as_it_was() {
    let device = device();
    let source = format!("void takes(half h) {{}}\n{}", kernel("words[0] = ilogb(1.0f);"));
    let plain = device.build_plain(&source, "").is_ok();
    assert_eq!(halfcl::build_program(&device.context, &source, "").is_ok(), plain);
    assert_eq!(device.build_plain(&format!("{}{source}", header(Module::ALL)), "").is_ok(), plain);

    let enable = "#pragma OPENCL EXTENSION cl_khr_fp16 : enable\n";
    let enabled = device.build_plain(&format!("{enable}{source}"), "").is_ok();
    assert_eq!(device.build_plain(&format!("{enable}{}{source}", header(Module::ALL)), "").is_ok(), enabled);
}

#[test]
fn messages_carry_the_users_line_numbers() {
    let device = device();
    let source = format!("\n\n{}", kernel(&format!("{STORE}\nwords[0] = undeclared;")));
    let Err(Error::Build { log, .. }) = halfcl::build_program(&device.context, &source, "") else {
        panic!("it built")
    };
    assert!(log.contains(":5:") && log.contains("undeclared"), "{log}");
    assert_eq!(device.run(&kernel(&format!("{STORE} words[0] = __LINE__;")), "", [0, 0])[0], 2);
    let pasted = header(&[Module::Nan]) + &kernel("words[0] = __LINE__;");
    assert_eq!(device.launch(&device.build_plain(&pasted, "").unwrap(), [0]), [2]);
}

#[test]
fn bad_text_is_an_error_and_not_a_panic() {
    let device = device();
    assert!(matches!(halfcl::build_program(&device.context, "k\0", ""), Err(Error::Nul(_))));
    assert!(matches!(halfcl::build_program(&device.context, &kernel(""), "-D\0"), Err(Error::Nul(_))));
    assert!(matches!(halfcl::build_program(&device.context, "/* \"", ""), Err(Error::Build { .. })));
}
