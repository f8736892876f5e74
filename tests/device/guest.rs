//! A program that builds without the prelude builds with it, and means the same.

use crate::support::{NAN, NAN_AS_HALF, device, kernel};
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
        (kernel("half h = halves[0]; words[0] = ilogb(h);"), ""),
        (format!("{fp16}{}", kernel("half h = nan((ushort)1); vstore_half(h, 0, halves);")), ""),
        (format!("\u{feff}// größe\r\n{}", kernel(STORE).replace('\n', "\r\n").trim_end()), ""),
    ];
    let mut built = 0;
    for (source, options) in programs {
        let strictest = ["-Werror", ""].map(|level| format!("{level} {options}"));
        if let Some(options) = strictest.iter().find(|options| device.build_plain(&source, options).is_ok()) {
            device.build(&source, options);
            built += 1;
        }
    }
    assert!(built >= 7, "only {built} of the programs suit this driver");
}

#[test]
fn the_header_survives_a_macro_for_every_word_of_its_sources() {
    let (device, header) = (device(), header(Module::ALL));
    let words = header.split(|c: char| !c.is_ascii_alphanumeric() && c != '_');
    let locals =
        words.filter_map(|word| word.strip_prefix('_')).filter(|word| word.starts_with(char::is_alphabetic));
    let names = std::collections::BTreeSet::from_iter(locals);
    assert!(names.contains("value"));
    let define: String = names
        .iter()
        .map(|name| format!("#ifndef {name}\n#define {name} @\n#define MINE_{name}\n#endif\n"))
        .collect();
    let undefine: String =
        names.iter().map(|name| format!("#ifdef MINE_{name}\n#undef {name}\n#endif\n")).collect();
    let program =
        device.build_plain(&format!("{define}{header}{undefine}{}", kernel(STORE)), "-Werror").unwrap();
    assert_eq!(device.launch(&program, [NAN, 0])[1], NAN_AS_HALF);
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
}

#[test]
fn bad_text_is_an_error_and_not_a_panic() {
    let device = device();
    assert!(matches!(halfcl::build_program(&device.context, "k\0", ""), Err(Error::Nul(_))));
    assert!(matches!(halfcl::build_program(&device.context, &kernel(""), "-D\0"), Err(Error::Nul(_))));
    assert!(matches!(halfcl::build_program(&device.context, "/* \"", ""), Err(Error::Build { .. })));
}
