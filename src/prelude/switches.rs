//! The macros by which users steer the prelude. The device's own preprocessor reads them.

/// Each is `HALFCL_<name>` to users. Where it is on, the prelude has `HCL__<name>`.
const NAMES: [&str; 9] = [
    "ANY_NAN",
    "DIVIDES_EXACTLY",
    "FP16",
    "FULL_PROFILE",
    "KEEP_BUILTINS",
    "NO_TABLES",
    "PORTABLE",
    "REPRODUCIBLE",
    "STANDARD",
];

pub const REPRODUCIBLE: &str = "HALFCL_REPRODUCIBLE";
/// Under each of these, a program has no use for tables.
pub const WITHOUT_TABLES: [&str; 3] = ["HALFCL_NO_TABLES", "HALFCL_PORTABLE", "HALFCL_STANDARD"];

/// The values that a switch may have: 1 for on, and -1 for off.
pub const SETTINGS: [(&str, i32); 5] = [("", 1), ("1", 1), ("true", 1), ("0", -1), ("false", -1)];

/// Stands in the replay for a pragma that enables `cl_khr_fp16`, which counts as a switch does.
pub const PRAGMA: &str = "HALFCL__FP16_PRAGMA";

pub fn is_switch(word: &str) -> bool {
    word == PRAGMA || word.strip_prefix("HALFCL_").is_some_and(|name| NAMES.contains(&name))
}

pub fn reading() -> String {
    let mut text = String::from(
        "// A switch is on if it is empty, 1 or true, and off if it is 0 or false.\n\
         #define HCL__JOIN(a, b) a##b\n\
         #define HCL__SETTING(value) HCL__JOIN(HCL__MEANS_, value)\n",
    );
    for (value, setting) in SETTINGS {
        text += &format!("#define HCL__MEANS_{value} {setting}\n");
    }
    for name in NAMES {
        text += &format!(
            "#if HCL__SETTING(HALFCL_{name}) > 0\n#define HCL__{name}\n\
             #elif defined(HALFCL_{name}) && HCL__SETTING(HALFCL_{name}) == 0\n\
             #error \"HALFCL_{name} must be empty, 1, true, 0 or false\"\n#endif\n"
        );
    }
    text
}

/// For a rewritten source: notes the pragma, unless `HALFCL_FP16` is off. One may also hide in text that was `unread`.
pub fn reading_pragma(unread: bool) -> String {
    let otherwise = if unread { "#else\n#define HCL__MAYBE_ENABLED\n" } else { "" };
    format!(
        "#if HCL__SETTING(HALFCL_FP16) < 0\n#elif defined({PRAGMA})\n#define HCL__ENABLED\n{otherwise}#endif\n"
    )
}

/// For the end of a source: fails if a switch has turned out otherwise than it was read.
pub fn check() -> String {
    let check = |name| {
        format!(
            "#if (HCL__SETTING(HALFCL_{name}) > 0) != defined(HCL__{name})\n\
             #error \"HALFCL_{name} is set in a file that halfcl could not follow; pass it as a -D option\"\n#endif\n"
        )
    };
    NAMES.map(check).concat()
}
