//! A switch counts exactly where the device's preprocessor would have it on.

use crate::support::{CODE, OURS, calling, device};
use halfcl::prelude::{Module, header};

const KEEP: &str = "#define HALFCL_KEEP_BUILTINS\n";

#[test]
fn as_an_option_with_any_plain_value() {
    let device = device();
    let behind_header = header(&[Module::Nan]) + &calling("nan");
    for (value, keeps) in [("", true), ("=1", true), ("=true", true), ("=0", false), ("=false", false)] {
        let options = format!("-Werror -DHALFCL_KEEP_BUILTINS{value}");
        assert_eq!(device.reaches_prelude(&calling("nan"), &options), !keeps, "{value}");
        let program = device.build_plain(&behind_header, &options).unwrap();
        assert_eq!(device.launch(&program, [CODE]) == [OURS], !keeps, "{value}");
    }
    assert!(device.reaches_prelude(&calling("hcl_nan"), "-DHALFCL_KEEP_BUILTINS"));
    assert!(device.refusal(&calling("nan"), "-DHALFCL_PORTABLE=off").contains("HALFCL_PORTABLE must be"));
}

#[test]
fn in_the_source_under_any_condition() {
    let device = device();
    for (lines, options, keeps) in [
        (KEEP.to_owned(), "", true),
        (format!("/*\n{KEEP}*/"), "", false),
        ("#define HALFCL_KEEP_BUILTINS 0\n".to_owned(), "", false),
        ("#undef HALFCL_KEEP_BUILTINS\n".to_owned(), "-DHALFCL_KEEP_BUILTINS", false),
        (
            format!(
                "#ifndef CONFIG_H\n#define CONFIG_H\n{KEEP}#define CONFIG_READ\n#endif\n#ifndef CONFIG_READ\n#error\n#endif\n"
            ),
            "",
            true,
        ),
        (format!("#if 0\n{KEEP}#endif\n"), "", false),
        (format!("#if __OPENCL_VERSION__ < 100\n#elif defined(OLD)\n#else\n{KEEP}#endif\n"), "", true),
        (
            format!("#define TWICE (2 * STEP)\n#define STEP 2\n#if LEVEL > 3\n{KEEP}#endif\n"),
            "-DLEVEL=TWICE",
            true,
        ),
        (format!("#ifndef HALFCL_KEEP_BUILTINS\n{KEEP}#endif\n"), "-DHALFCL_KEEP_BUILTINS=0", false),
    ] {
        let source = format!("{lines}{}", calling("nan"));
        assert_eq!(device.reaches_prelude(&source, &format!("-Werror {options}")), !keeps, "{lines}");
    }
}

#[test]
fn only_in_the_file_that_the_compiler_reads() {
    let (device, folder) = (device(), tempfile::tempdir().unwrap());
    let [a, b] = [("a", ""), ("b", KEEP)].map(|(name, line)| {
        let folder = folder.path().join(name);
        std::fs::create_dir(&folder).unwrap();
        std::fs::write(folder.join("cfg.h"), format!("#ifndef CFG\n#define CFG\n{line}#endif\n")).unwrap();
        format!(" -I {}", folder.display())
    });
    let source = format!("#if 0\n#include \"cfg.h\"\n#endif\n#include \"cfg.h\"\n{}", calling("nan"));
    assert!(device.reaches_prelude(&source, &format!("{a}{b}")));
    assert!(!device.reaches_prelude(&source, &format!("{b}{a}")));

    let computed = format!("#define FILE \"cfg.h\"\n#include FILE\n{}", calling("nan"));
    assert!(device.refusal(&computed, &b).contains("pass it as a -D option"));
    assert!(!device.reaches_prelude(&computed, &format!("-w {b} -DHALFCL_KEEP_BUILTINS=")));
}
