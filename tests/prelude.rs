//! The generated text, without a device.

use halfcl::prelude::{Header, MOST_NESTED_INCLUDES, Module, Profile, header, prepend, rewrite};
use std::collections::BTreeSet;

#[test]
fn a_program_gets_only_what_it_can_reach() {
    let text = prepend("kernel void k() { vload_half4(0, 0); } // vstore_half", "", &[]).unwrap();
    assert!(text.contains("hcl_vload_half4("));
    assert!(!text.contains("hcl_vload_half8") && !text.contains("hcl_vstore") && !text.contains("ilogb"));

    let reached = |source: &str| prepend(source, "-DCAT(a,b)=a##b -DUNUSED=vstore_half", &[]).unwrap();
    for source in [
        "#define LOAD(n) vload_half##n\nLOAD(16)",
        "#define JOIN CAT\n#define WIDTH 16\nJOIN(vload_half,\n WIDTH)",
        "#define SAME(x) x\nSAME(CAT)(vload_half, 16)",
        "#define OPEN CAT(\nOPEN vload_half, 16)",
        "#define LOAD_B vload_half16\nCAT(LOAD_, B)",
        "CAT(vload_half, __LINE__)",
    ] {
        let text = reached(source);
        assert!(text.contains("hcl_vload_half16(") && !text.contains("hcl_vstore"), "{source}");
    }
    assert!(!reached("CAT(vload_half, 4)(16, p)  + f(8)").contains("hcl_vload_half8("));
}

#[test]
fn a_program_gets_the_overloads_of_any_vector_that_it_can_make() {
    let has = |words: &str, signature: &str| {
        let source = format!("#define CAT(a, b) a##b\nhcl_exp vstore_half4 hcl_convert_half4 {words}");
        prepend(&source, "", &[]).unwrap().contains(signature)
    };
    for (signature, makers) in [
        (
            "hcl_exp(hcl_half8 ",
            &["vload8", "float16", "x.s01230123", "x.xyzwxyzw", "CAT(int, 8)", "ext_vector_type(N)"][..],
        ),
        ("hcl_exp(hcl_half16 ", &["as_uchar16", "x.S0123012301230123", "CAT(CAT(half, 1), 6)"]),
        ("hcl_vstore_half4(double4 ", &["convert_double4", "CAT(dou, CAT(ble, 4))"]),
        ("hcl_convert_half4(long4 ", &["ulong4", "double4", "upsample"]),
        ("hcl_convert_half4(uchar4 ", &["char4"]),
    ] {
        assert!(!has("x[8] + 16 + 1.0", signature), "{signature}");
        makers.iter().for_each(|words| assert!(has(words, signature), "{words}"));
    }
    assert!(has("", "hcl_exp(hcl_half3 ") && has("", "hcl_convert_half4(ushort4 "));
}

#[test]
fn an_include_that_cannot_be_read_brings_in_everything() {
    assert!(prepend("#include <not/here.h>", "", &[]).unwrap().contains("#define vstorea_half16_rtn "));
}

#[test]
fn no_helper_macro_outlives_the_header() {
    let mut defined = BTreeSet::new();
    let header = header(Module::ALL);
    for line in header.lines() {
        match line.split(' ').collect::<Vec<_>>()[..] {
            ["#define", name, value] if value.starts_with("hcl_") || name.starts_with("FP_ILOGB") => {}
            ["#define", name, ..] if name.starts_with("hcl_") => {}
            ["#define", name, ..] => drop(defined.insert(name.split('(').next().unwrap())),
            ["#undef", name] => drop(defined.remove(name)),
            _ => {}
        }
    }
    // The rest are those of `cl_khr_fp16`.
    defined.retain(|name| !["HALF_", "M_", "as_half"].iter().any(|start| name.starts_with(start)));
    // And the sums that a reproducible program is refused. On Intel its kernels, loops and barriers are macros too.
    defined.retain(|name| !name.contains("_group_"));
    assert_eq!(
        Vec::from_iter(defined),
        [
            "HALFCL_MODULES",
            "__kernel",
            "__restrict",
            "__restrict__",
            "barrier",
            "cl_khr_fp16",
            "for",
            "goto",
            "intel_vec_len_hint",
            "kernel",
            "restrict",
            "while"
        ]
    );
}

#[test]
fn only_the_standard_path_calls_a_built_in_that_it_replaces() {
    // That module defines overloads under the standard names.
    let header = header(Module::ALL).split_once("==== Module fp16").unwrap().0.to_owned();
    let mut is_standard = false;
    let code = header.lines().filter(|line| {
        if line.starts_with('#') {
            is_standard = line.ends_with("defined(HCL__DRIVERS_HALVES)");
        }
        !is_standard && !line.starts_with(['#', '/'])
    });
    for word in code.flat_map(|line| line.split(|c: char| !c.is_ascii_alphanumeric() && c != '_')) {
        assert!(
            !word.starts_with("vload") && !word.starts_with("vstore") && word != "ilogb" && word != "nan",
            "{word}"
        );
    }
}

#[test]
fn only_nvidias_code_has_assembly_and_none_names_an_infinity() {
    let mut conditions = Vec::new();
    let whole = header(Module::ALL);
    for line in whole.lines().filter(|line| !line.trim_start().starts_with("//")) {
        match line.split(' ').next().unwrap() {
            "#if" | "#ifdef" | "#ifndef" => conditions.push(line),
            "#elif" | "#else" => *conditions.last_mut().unwrap() = line,
            "#endif" => drop(conditions.pop()),
            _ if line.contains("(\"hcl__generic_") => {}
            _ if conditions.contains(&"#ifdef __NV_CL_C_VERSION") => {}
            _ => assert!(!line.contains("asm") || conditions.contains(&"#if defined(HCL__NVIDIA)"), "{line}"),
        }
        assert!(
            !line.split(|c: char| !c.is_alphanumeric() && c != '_').any(|w| w == "INFINITY" || w == "NAN"),
            "{line}"
        );
    }
}

#[test]
fn the_header_is_tidy() {
    let whole = header(Module::ALL);
    assert_eq!(whole.lines().find(|line| line.len() > 120), None);
    assert!(whole.contains("\n// ==== Module math =") && !whole.contains("HALFCL_REGENERATE"));
}

#[test]
fn a_source_that_uses_nothing_is_unchanged_and_another_has_a_line_map() {
    let plain = "\u{feff}kernel void k() {}";
    assert_eq!(prepend(plain, "-DHALFCL_PORTABLE", &[]).unwrap(), plain);
    let rewritten = rewrite("\n\nvload_half", "-w", &[], None).unwrap();
    let last = rewritten.source.lines().count();
    assert_eq!((rewritten.lines.original(last), rewritten.lines.original(last - 3)), (Some(3), None));
    assert_eq!(rewritten.lines.renumber(&format!("k:{last}:1: x\nj:9:1"), "k"), "k:3:1: x\nj:9:1");
    assert_eq!(rewritten.options, "-w");
}

#[test]
fn includes_may_nest_up_to_the_limit() {
    let chain = |depth: usize| {
        let texts =
            Vec::from_iter((1..=depth).map(|n| (format!("{n}.h"), format!("#include \"{}.h\"", n + 1))));
        let mut headers = Vec::from_iter(texts.iter().map(|(name, source)| Header { name, source }));
        headers[depth - 1].source = "ilogb\n#include \"1.h\"";
        prepend("#include \"1.h\"", "", &headers)
    };
    let text = chain(MOST_NESTED_INCLUDES).unwrap();
    assert!(text.contains("hcl_ilogb(") && !text.contains("hcl_vload"));
    for depth in [MOST_NESTED_INCLUDES + 1, 30_000] {
        assert!(chain(depth).unwrap_err().to_string().contains("more than 200 deep, at \"201.h\""));
    }
}

#[test]
fn a_module_brings_those_that_it_cannot_be_used_without() {
    assert!(header(&[Module::Math]).contains(" hcl_load_half4("));
    assert_eq!(header(&[Module::Elementwise]), header(Module::ALL));
}

#[test]
fn only_a_program_with_halves_on_a_device_that_may_gain_gets_tables() {
    let tables = |source: &str, options: &str, claims: Option<&str>| {
        let profile =
            claims.map(|claims| Profile::of_device(true, u64::MAX, &format!("FULL_PROFILE {claims}")));
        let text = rewrite(source, options, &[], profile).unwrap().source;
        let names = text
            .lines()
            .filter_map(|line| line.strip_prefix("static ")?.split_once(" hcl__")?.1.split_once("_results"));
        Vec::from_iter(BTreeSet::from_iter(names.map(|(name, _)| name))).join(" ")
    };
    let source = "hcl_half4 x; hcl_exp(x); hcl_sincos(x, &x); hcl_fabs(x);";
    for claims in [None, Some("cpu-haswell PoCL 6.0"), Some("cl_intel_vec_len_hint")] {
        assert_eq!(tables(source, "", claims), "cos exp sin");
    }
    assert_eq!(tables(source, "", Some("cl_nv_compiler_options")), "cos sin");
    assert_eq!(tables(source, "", Some("gfx1030")), "");
    assert_eq!(tables(source, "-DHALFCL_NO_TABLES", None), "");
    assert_eq!(tables("float x; hcl_exp(x);", "", None), "");
    assert_eq!(tables("#include \"absent.h\"\nhcl_half x; hcl_log(x);", "", None), "log");
    assert!(!header(Module::ALL).contains("_results[]"));
}
