//! Every way of spelling a call reaches the prelude.

use crate::support::{Device, device, kernel};
use halfcl::prelude::{Header, Module, header};
use halfcl::{Error, compile_program, link_program};

/// No driver's own `nan` gives this for `CODE`.
const CODE: u32 = 0xFFFF_1234;
const OURS: u32 = 0x7FCF_1234;

fn calling(name: &str) -> String {
    kernel(&format!("words[0] = as_uint({name}(words[0]));"))
}

fn reaches_prelude(device: &Device, source: &str, options: &str) -> bool {
    device.run(source, options, [CODE]) == [OURS]
}

#[test]
fn through_pasting_options_splices_and_parentheses() {
    let device = device();
    assert!(reaches_prelude(&device, &format!("#define CAT(a, b) a##b\n{}", calling("CAT(n, an)")), ""));
    assert!(reaches_prelude(&device, &calling("MAKE"), "-D MAKE=nan"));
    assert!(reaches_prelude(&device, &calling("n\\\r\nan"), ""));
    assert!(reaches_prelude(&device, &calling("(nan)"), ""));
    assert!(reaches_prelude(&device, &format!("constant char s[] = \"/*\";\n{}/* */", calling("nan")), ""));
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
        assert!(reaches_prelude(&device, &format!("{include}\n{}", calling("MAKE")), &options), "{include}");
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
fn unless_the_user_keeps_the_builtins() {
    let device = device();
    let (option, line) = ("-DHALFCL_KEEP_BUILTINS", "#define HALFCL_KEEP_BUILTINS\n");
    assert!(!reaches_prelude(&device, &calling("nan"), option));
    assert!(!reaches_prelude(&device, &format!("{line}{}", calling("nan")), "-Werror"));
    assert!(reaches_prelude(&device, &calling("hcl_nan"), option));
    assert!(reaches_prelude(&device, &format!("/*\n{line}*/{}", calling("nan")), ""));
    let conditional = halfcl::build_program(&device.context, &format!("#if 1\n{line}#endif\n"), "");
    assert!(matches!(conditional, Err(Error::Switch(_))));
}

#[test]
fn through_an_emitted_header_with_or_without_the_rust_api() {
    let device = device();
    let source = format!("{0}{0}{1}", header(Module::ALL), calling("nan"));
    for language in &device.info.languages {
        for path in ["", "-DHALFCL_PORTABLE"] {
            let program =
                device.build_plain(&source, &format!("-Werror -cl-std=CL{language} {path}")).unwrap();
            assert_eq!(device.launch(&program, [CODE]), [OURS]);
        }
    }
    assert!(reaches_prelude(&device, &source, "-Werror"));
    let clash = format!("{}{}{}", header(&[Module::Ilogb]), header(&[Module::Nan]), calling("nan"));
    assert!(device.build_plain(&clash, "").unwrap_err().contains("as one header"));
}

#[test]
fn half_values_are_a_type_of_their_own() {
    let device = device();
    let size = if device.info.fp16 { "as_ushort" } else { "hcl_to_bits" };
    let name = if device.info.name.contains("Oclgrind") { "hcl_nan" } else { "nan" };
    let body = format!(
        "words[0] = {size}({name}((ushort)0x8123)); words[1] = sizeof(hcl_half4); words[2] = FP_ILOGBNAN;"
    );
    assert_eq!(device.run(&kernel(&body), "", [0; 3]), [0x7F23, 8, i32::MAX as u32]);
    let sum = kernel("hcl_half a = hcl_load_half(0, halves); a = a + a;");
    assert!(matches!(halfcl::build_program(&device.context, &sum, ""), Err(Error::Build { .. })));
}
