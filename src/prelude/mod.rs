//! Generates the OpenCL C prelude. Makes no OpenCL calls, so a `build.rs` can use it.

mod definition;
mod library;
mod template;
mod usage;
mod words;

pub use crate::catalog::{Module, UnknownModule};

#[cfg(feature = "opencl")]
pub(crate) use {template::expand, usage::without_comments, words::runs};

use crate::catalog::{self, Function};
use library::Writer;
use std::collections::BTreeSet;
use usage::Usage;

/// The macros by which users steer the prelude.
const SWITCHES: [&str; 3] = ["HALFCL_ANY_NAN", "HALFCL_KEEP_BUILTINS", "HALFCL_PORTABLE"];

const ILOGB_CONSTANTS: [(&str, &str); 2] = [("FP_ILOGB0", "INT_MIN"), ("FP_ILOGBNAN", "INT_MAX")];

pub(crate) const TARGETS: &str = include_str!("../../cl/targets.h");
const RESTORE: &str = include_str!("../../cl/restore.h");

/// A file that a program includes by name, and that exists only in memory.
#[derive(Clone, Copy, Debug)]
pub struct Header<'a> {
    /// The name in the `#include` line.
    pub name: &'a str,
    /// The file's text.
    pub source: &'a str,
}

/// One of the prelude's switches is defined where the prelude, which comes first, cannot see it.
#[derive(Debug, thiserror::Error)]
#[error(
    "{0} is defined under a condition, which the prelude cannot evaluate; define it outside any #if, or pass -D{0}"
)]
pub struct MisplacedSwitch(String);

/// One self-contained header with the whole of `modules`, which suits every device.
///
/// ```
/// use halfcl::prelude::{Module, header};
/// assert!(header(&[Module::HalfIo]).contains("hcl_vstore_half4_rtz"));
/// ```
pub fn header(modules: &[Module]) -> String {
    let modules = BTreeSet::from_iter(modules.iter().flat_map(|module| module.with_companions()).copied());
    let functions: Vec<&Function> =
        catalog::functions().iter().filter(|f| modules.contains(&f.module)).collect();
    let mut writer = Writer::default();
    for function in &functions {
        writer.define(&function.name);
    }
    let names = modules.iter().map(|module| module.name()).collect::<Vec<_>>().join(" ");
    let set = module_set(modules);
    format!(
        "// halfcl {version}, from `halfcl emit {names}`. MIT OR Apache-2.0.\n\
         #ifndef HALFCL_MODULES\n\
         #if defined(__INCLUDE_LEVEL__) && __INCLUDE_LEVEL__ == 0 && __LINE__ == 3\n\
         #define HCL__FIRST\n\
         #endif\n\
         #define HALFCL_MODULES {set}\n\n\
         {TARGETS}\n{definitions}{RESTORE}\n{standard_names}\n\
         #elif (HALFCL_MODULES & {set}) != {set}\n\
         #error \"an earlier halfcl header lacks some of these modules: emit all that you need as one header\"\n\
         #endif\n",
        version = env!("CARGO_PKG_VERSION"),
        definitions = writer.text,
        standard_names = standard_names(&functions),
    )
}

/// `source` behind the part of the prelude that it can reach, with its own line numbers kept.
///
/// `options` are the build options. Included files are read from `headers`, the working folder and
/// each `-I` folder; if one is not found, the whole prelude is used.
pub fn prepend(source: &str, options: &str, headers: &[Header]) -> Result<String, MisplacedSwitch> {
    let usage = Usage::of(source, options, headers)?;
    let reached_by_standard_name = |function: &&Function| {
        let Some((name, _)) = &function.standard else { return false };
        // One compiled unit may call `ilogb` and another compare its result.
        let by_constant =
            function.module == Module::Ilogb && ILOGB_CONSTANTS.iter().any(|c| usage.may_reach(c.0));
        // A standard name that the user's options redefine is theirs.
        (usage.may_reach(name) || by_constant) && !usage.option_macros.contains(name)
    };
    let taken_over: Vec<&Function> = catalog::functions().iter().filter(reached_by_standard_name).collect();
    let mut names: BTreeSet<&str> = library::names().filter(|name| usage.may_reach(name)).collect();
    names.extend(taken_over.iter().map(|function| function.name.as_str()));
    let mut writer = Writer::default();
    names.into_iter().for_each(|name| writer.define(name));

    // The first line disarms an emitted header that the source also includes.
    let mut text = format!("#define HALFCL_MODULES {}\n", module_set(Module::ALL.iter().copied()));
    let body =
        format!("#define HCL__FIRST\n{TARGETS}{}{RESTORE}{}", writer.text, standard_names(&taken_over));
    let (shield, unshield) = shield(&usage, &writer.text);
    text.extend([shield, body, unshield]);
    let redefined =
        |function: &&Function| function.standard.iter().any(|(name, _)| usage.source_macros.contains(name));
    if taken_over.iter().any(redefined) {
        text += "#ifdef __clang__\n#pragma clang diagnostic ignored \"-Wmacro-redefined\"\n#endif\n";
    }
    text.extend(["#line 1\n", source.trim_start_matches('\u{feff}')]);
    Ok(text)
}

/// Lines before and after the prelude that show it the source's switches, and hide from it the
/// `-D` macros that would change its own words, such as `-Ddouble=float`.
fn shield(usage: &Usage, definitions: &str) -> (String, String) {
    let (mut before, mut after) = (String::new(), String::new());
    for switch in usage.switches.difference(&usage.option_macros) {
        before += &format!("#define {switch}\n");
        after += &format!("#undef {switch}\n");
    }
    let words: BTreeSet<&str> = words::words(definitions).collect();
    for name in &usage.option_macros {
        let is_for_prelude =
            SWITCHES.contains(&name.as_str()) || name.starts_with("cl_") || name.starts_with("HCL__");
        if words.contains(name.as_str()) && !is_for_prelude {
            before += &format!("#pragma push_macro(\"{name}\")\n#undef {name}\n");
            after += &format!("#pragma pop_macro(\"{name}\")\n");
        }
    }
    (before, after)
}

fn module_set(modules: impl IntoIterator<Item = Module>) -> u32 {
    modules.into_iter().map(|module| 1 << module as u32).sum()
}

/// Points OpenCL's names at `functions`. The macros take no parameters, so arguments are never
/// expanded twice, and a name in parentheses is redirected too.
fn standard_names(functions: &[&Function]) -> String {
    let redefine = |name: &str, value: &str| format!("#undef {name}\n#define {name} {value}\n");
    let mut text = String::from("#ifndef HALFCL_KEEP_BUILTINS\n");
    for function in functions {
        let Some((standard, needs)) = &function.standard else { continue };
        let lines = redefine(standard, &function.name);
        text += &definition::join(vec![definition::Definition { needs: *needs, text: lines }]);
        if function.module == Module::Ilogb {
            text.extend(ILOGB_CONSTANTS.map(|(name, value)| redefine(name, value)));
        }
    }
    text + "#endif\n"
}
