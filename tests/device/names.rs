//! Every way of spelling a call reaches the prelude.

use crate::support::{CODE, OURS, calling, device, kernel};
use halfcl::prelude::{Header, Module, header};
use halfcl::{Error, compile_program, link_program};

#[test]
fn through_pasting_options_splices_and_parentheses() {
    let device = device();
    assert!(device.reaches_prelude(&format!("#define CAT(a, b) a##b\n{}", calling("CAT(n, an)")), ""));
    assert!(device.reaches_prelude(&calling("MAKE"), "-D MAKE=nan"));
    assert!(device.reaches_prelude(&calling("n\\\r\nan"), ""));
    assert!(device.reaches_prelude(&calling("(nan)"), ""));
    assert!(device.reaches_prelude(&format!("constant char s[] = \"/*\";\n{}/* */", calling("nan")), ""));
}

#[test]
fn through_a_standard_name_that_is_expanded_and_then_pasted() {
    let macros = "#define PASTE(a, b) a##b\n#define CAT(a, b) PASTE(a, b)\n";
    let body = "CAT(CAT(vstore_half, WIDTH), MODE)(CAT(vload_half, WIDTH)(0, halves), 1, halves);";
    let words = device().run(&format!("{macros}{}", kernel(body)), "-DWIDTH=2 -DMODE=_rtz", [0xFD23_3C00, 0]);
    assert_eq!(words[1], 0xFF23_3C00);
}

#[test]
fn through_included_files() {
    let (device, folder) = (device(), tempfile::tempdir().unwrap());
    std::fs::create_dir(folder.path().join("inner")).unwrap();
    std::fs::write(folder.path().join("inner/outer.h"), "#include \"make.h\"\n").unwrap();
    std::fs::write(folder.path().join("inner/make.h"), "#define MAKE nan\n").unwrap();
    for include in ["#include \"inner/outer.h\"", "#define FILE <inner/outer.h>\n#include FILE"] {
        let options = format!("-I {}", folder.path().display());
        assert!(device.reaches_prelude(&format!("{include}\n{}", calling("MAKE")), &options), "{include}");
    }
}

#[test]
fn in_units_that_are_compiled_apart_and_linked() {
    let device = device();
    let headers = [Header { name: "make.h", source: "#define MAKE nan\n" }];
    let library = "#include \"make.h\"\nuint make(uint code) { return as_uint(MAKE(code)); }";
    let main = format!(
        "uint make(uint);\n{}",
        kernel("words[0] = make(words[0]); words[1] = as_uint(nan(words[1]));")
    );
    let library = compile_program(&device.context, library, "", &headers).unwrap();
    let main = compile_program(&device.context, &main, "", &[]).unwrap();
    let program = link_program(&device.context, &[&library, &main], "").unwrap();
    assert_eq!(device.launch(&program, [CODE; 2]), [OURS; 2]);
    assert!(matches!(link_program(&device.context, &[], ""), Err(Error::Build { .. })));
}

#[test]
fn behind_what_only_looks_like_a_comment() {
    let device = device();
    for line in ["#warning see cl/*.cl", "#if 0\n#error see cl/*.cl\n */\n#endif", "#warning don't"] {
        assert!(device.reaches_prelude(&format!("{line}\n{}/* */", calling("nan")), ""), "{line}");
    }
}

#[test]
#[cfg(unix)]
fn through_a_header_that_a_link_puts_in_a_second_folder() {
    let (device, folder) = (device(), tempfile::tempdir().unwrap());
    for (inner, text) in [("a", "// Nothing.\n"), ("b", "#define MAKE nan\n")] {
        std::fs::create_dir(folder.path().join(inner)).unwrap();
        std::fs::write(folder.path().join(inner).join("make.h"), text).unwrap();
    }
    std::fs::write(folder.path().join("a/outer.h"), "#include \"make.h\"\n").unwrap();
    std::os::unix::fs::symlink("../a/outer.h", folder.path().join("b/outer.h")).unwrap();
    let includes =
        "#include \"a/outer.h\"\n#include \"b/outer.h\"\n#ifndef MAKE\n#define MAKE hcl_missing\n#endif\n";
    let (source, options) =
        (includes.to_owned() + &calling("MAKE"), format!("-I {}", folder.path().display()));
    // Some compilers know a file by its inode, and never look in the second folder.
    if device.build_plain(&source, &options).is_ok() {
        assert!(device.reaches_prelude(&source, &options));
    }
    assert!(halfcl::prelude::prepend(&source, &options, &[]).unwrap().contains("#define nan hcl_nan"));
}

#[test]
fn in_two_units_of_each_language_version() {
    let device = device();
    let call = "hcl_to_bits(hcl_sin(hcl_convert_half(vload_half(0, halves))))";
    let library = format!("uint sine(global half *halves) {{ return {call}; }}");
    let main = format!(
        "uint sine(global half *);\n{}",
        kernel(&format!("words[1] = sine(halves); words[2] = {call};"))
    );
    for language in &device.info.languages {
        let options = format!("-Werror -cl-std=CL{language}");
        let units =
            [&library, &main].map(|unit| compile_program(&device.context, unit, &options, &[]).unwrap());
        let program = link_program(&device.context, &units.each_ref(), "").unwrap();
        assert_eq!(device.launch(&program, [0x3C00, 0, 0])[1..], [0x3ABB; 2], "{language}");
    }
    assert!(device.info.languages.contains(&"1.1"));
}

#[test]
fn through_a_header_for_one_source() {
    let (device, folder) = (device(), tempfile::tempdir().unwrap());
    let (path, source) = (folder.path().join("k.cl"), format!("#include \"halfcl.h\"\n{}", calling("MAKE")));
    std::fs::write(&path, &source).unwrap();
    let options = format!("-Werror -DMAKE=nan -I {}", folder.path().display());
    let part = halfcl::prelude::header_for(&[&path], &options).unwrap();
    std::fs::write(folder.path().join("halfcl.h"), &part).unwrap();
    assert_eq!(halfcl::prelude::header_for(&[&path], &options).unwrap(), part);
    for front in ["", &part, &header(&[Module::Nan])] {
        assert_eq!(
            device.launch(&device.build_plain(&format!("{front}{source}"), &options).unwrap(), [CODE]),
            [OURS]
        );
    }
    let more = format!("{part}{}{source}", header(&[Module::Nan]));
    assert!(device.build_plain(&more, &options).unwrap_err().contains("as one header"));
}

#[test]
fn through_an_emitted_header_with_or_without_the_rust_api() {
    let device = device();
    let source = format!("{0}{0}{1}", header(Module::ALL), calling("nan"));
    for language in &device.info.languages {
        for path in ["", "-DHALFCL_PORTABLE", "-DHALFCL_STANDARD"] {
            let program =
                device.build_plain(&source, &format!("-Werror -cl-std=CL{language} {path}")).unwrap();
            assert_eq!(device.launch(&program, [CODE]), [OURS]);
        }
    }
    assert!(device.reaches_prelude(&source, "-Werror"));
    let clash = format!("{}{}{}", header(&[Module::Ilogb]), header(&[Module::Nan]), calling("nan"));
    assert!(device.build_plain(&clash, "").unwrap_err().contains("as one header"));
}

#[test]
fn half_values_are_a_type_of_their_own() {
    let device = device();
    let size = if device.info.fp16 { "as_ushort" } else { "hcl_to_bits" };
    let name = if device.is_oclgrind() { "hcl_nan" } else { "nan" };
    let body = format!(
        "words[0] = {size}({name}((ushort)0x8123)); words[1] = sizeof(hcl_half4); words[2] = FP_ILOGBNAN;"
    );
    assert_eq!(device.run(&kernel(&body), "", [0; 3]), [0x7F23, 8, i32::MAX as u32]);
    let sum = kernel("hcl_half a = hcl_load_half(0, halves); a = a + a;");
    assert!(matches!(halfcl::build_program(&device.context, &sum, ""), Err(Error::Build { .. })));
}
