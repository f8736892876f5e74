//! The prelude as a header, for any host language.

use super::part::{Part, clean_up};
use super::scan::{Error, HEADER_MARK, Usage};
use super::switches;
use crate::catalog::Module;
use std::collections::BTreeSet;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::Path;

/// One self-contained header with the whole of `modules`, which suits every device.
///
/// ```
/// use halfcl::prelude::{Module, header};
/// assert!(header(&[Module::HalfIo]).contains("hcl_vstore_half4_rtz"));
/// ```
pub fn header(modules: &[Module]) -> String {
    let modules = BTreeSet::from_iter(modules.iter().flat_map(|module| module.with_companions()).copied());
    let named = modules.iter().filter(|_| modules.len() < Module::ALL.len());
    let names = String::from_iter(named.map(|module| format!(" {module}")));
    guarded(&Part::of_modules(&modules), &names, module_set(modules))
}

/// A header with only what the sources in `files` can reach, when they are built with `options`.
pub fn header_for(files: &[impl AsRef<Path>], options: &str) -> Result<String, Error> {
    let usage = Usage::of_files(files.iter().map(AsRef::as_ref), options)?;
    Ok(guarded(&Part::reached_by(&usage), " --for", 0))
}

/// The same for a source in memory.
#[cfg(feature = "suite")]
pub fn header_for_source(source: &str, options: &str) -> Result<String, Error> {
    Ok(guarded(&Part::reached_by(&Usage::of(source, options, &[])?), " --for", 0))
}

/// The value of `HALFCL_MODULES`.
pub fn module_set(modules: impl IntoIterator<Item = Module>) -> u32 {
    modules.into_iter().fold(0, |set, module| set | 1 << module as u32)
}

/// `whole` is the set of modules of which `part` has everything.
fn guarded(part: &Part, arguments: &str, whole: u32) -> String {
    let needed = module_set(part.functions.iter().map(|function| function.module));
    // A part stands for no module, so it is known again by a hash of its names, above the modules' bits.
    let mut hasher = DefaultHasher::new();
    part.functions.iter().for_each(|function| function.name.hash(&mut hasher));
    part.absent.hash(&mut hasher);
    let identity = if whole == 0 { (hasher.finish() as u32) >> 17 << 16 } else { whole };
    let lacks =
        [(!part.native, "FP16", "fp16"), (part.reproducible.is_none(), "REPRODUCIBLE", "reproducible")];
    let lacking = String::from_iter(lacks.iter().filter(|lack| lack.0).map(|(_, switch, module)| {
        format!("#ifdef HCL__{switch}\n#error \"HALFCL_{switch} needs a header with the module {module}\"\n#endif\n")
    }));
    let text = format!(
        "#if defined(__INCLUDE_LEVEL__) && __INCLUDE_LEVEL__ == 0 && __LINE__ == 3\n#define HCL__FIRST\n#endif\n\
         #define HALFCL_MODULES {identity}\n\n{}{lacking}\n{}",
        switches::reading(),
        part.text()
    );
    format!(
        "{HEADER_MARK}{version}, from `halfcl emit{arguments}`. MIT OR Apache-2.0.\n\
         #ifndef HALFCL_MODULES\n{text}\n{}\
         #elif (HALFCL_MODULES & {needed}) != {needed} && HALFCL_MODULES != {identity}\n\
         #error \"an earlier halfcl header lacks some of this one: emit all that you need as one header\"\n\
         #endif\n\
         // A source that is pasted behind this keeps its line numbers.\n#line 1\n",
        clean_up(&text),
        version = env!("CARGO_PKG_VERSION"),
    )
}
