//! Hides a program's macros, such as `-Ddouble=float` or `-Dlo=1`, from the prelude's own words.

use super::tokens::{code, is_ours};
use std::collections::BTreeSet;

/// `text` between lines that set those macros aside and bring them back. `option_macros` are known not to be the driver's.
pub fn shielded(text: &str, option_macros: &BTreeSet<String>) -> String {
    let (mut own, mut drivers) = (BTreeSet::new(), BTreeSet::new());
    let mut tokens = code(text).peekable();
    while let Some(word) = tokens.next() {
        if word == "#" {
            tokens.next();
        } else if word.starts_with(|first: char| first.is_ascii_lowercase())
            && !is_ours(word)
            && !is_drivers_macro(word)
        {
            if tokens.peek() == Some(&"(") || is_drivers_type(word) { &mut drivers } else { &mut own }
                .insert(word);
        }
    }
    own.retain(|word| !drivers.contains(word));
    // A driver may make any of its own names a macro, which must then stay. PoCL does, even over a `-D`.
    let (in_options, drivers) = drivers.into_iter().partition(|word| option_macros.contains(*word));
    let groups: [(_, BTreeSet<_>); 3] = [
        ("1", own),
        ("defined(HCL__PLAIN_BUILTINS)", drivers),
        ("!defined(POCL_DEVICE_ADDRESS_BITS)", in_options),
    ];
    let (mut before, mut after) = (String::new(), String::new());
    for (condition, words) in groups.iter().filter(|(_, words)| !words.is_empty()) {
        let under = |lines: String| {
            if *condition == "1" { lines } else { format!("#if {condition}\n{lines}#endif\n") }
        };
        before += &under(
            words.iter().map(|word| format!("#pragma push_macro(\"{word}\")\n#undef {word}\n")).collect(),
        );
        after += &under(words.iter().map(|word| format!("#pragma pop_macro(\"{word}\")\n")).collect());
    }
    format!(
        "// The program's macros are set aside.\n{before}\n{text}\n// The program's macros are brought back.\n{after}"
    )
}

fn is_drivers_macro(word: &str) -> bool {
    word == "defined" || ["as_", "convert_", "cl_"].iter().any(|prefix| word.starts_with(prefix))
}

/// Keywords such as `float` are not among these: no driver makes one a macro.
fn is_drivers_type(word: &str) -> bool {
    let lane = word.trim_end_matches(|last: char| last.is_ascii_digit());
    let is_vector =
        lane != word && ["char", "short", "int", "long", "half", "float", "double"].contains(&lane);
    is_vector
        || word.ends_with("_t")
        || ["uchar", "ushort", "uint", "ulong", "bool", "true", "false"].contains(&lane)
}
