//! Writes definitions out, each once and after everything that it uses.

use super::built_ins::of_built_in;
use super::definition::{self, join};
use super::library::{Entry, LIBRARY, Variant};
use super::scan::AbsentVectors;
use super::tokens::{is_ours, words};
use super::wrap::wrap;
use crate::catalog::{Function, Kind, Module};
use std::collections::HashSet;

#[derive(Default)]
pub struct Writer {
    pub text: String,
    pub absent: AbsentVectors,
    names: HashSet<&'static str>,
    /// One enum defines several names.
    variants: HashSet<Variant>,
    commented: HashSet<usize>,
}

/// All that stands under a public name.
pub fn text_of(function: &Function, absent: AbsentVectors) -> String {
    match function.kind {
        Kind::Own => definition::of_function(function, absent),
        Kind::BuiltIn(others) => of_built_in(function, others, absent),
        Kind::Syntax => String::new(),
    }
}

impl Writer {
    /// Adds `functions` under their modules' headings.
    pub fn define_functions(&mut self, functions: &[&Function]) {
        let mut modules = Module::ALL.to_vec();
        // What a device may be refused comes last, so that nothing else leans on it.
        modules.sort_by_key(|module| module.computes());
        for module in modules {
            let members = Vec::from_iter(functions.iter().filter(|function| function.module == module));
            if members.is_empty() {
                continue;
            }
            self.text += &format!("// {:=<100}\n\n", format!("==== Module {module} "));
            if module == Module::Fp16 {
                self.text += "#ifdef HCL__HALF_BUILT_INS\n";
                members.iter().for_each(|function| self.define(&function.name));
                self.text += "#endif\n\n";
                continue;
            } else if module.computes() {
                self.text += "#ifdef HCL__FIT_FOR_MATH\n";
            }
            members.iter().for_each(|function| self.define(&function.name));
            if module.computes() {
                self.text += "#else\n#define hcl__unfit _Pragma(\"GCC error \\\"halfcl's math needs rounding to nearest, \\\n\
                    infinities and 64-bit integers, which this device is not known to have: see `halfcl devices`\\\"\")\n";
                self.text
                    .extend(members.iter().map(|member| format!("#define {} hcl__unfit\n", member.name)));
                self.text += "#endif\n\n";
            }
        }
    }

    /// Adds `name` and what it uses, if the prelude has it.
    pub fn define(&mut self, name: &str) {
        let Some((name, entry)) = LIBRARY.entries.get_key_value(name) else { return };
        if !self.names.insert(name) {
            return;
        }
        let text = match entry {
            Entry::Public(function) => text_of(function, self.absent),
            Entry::Core(variants) if self.variants.insert(variants[0]) => self.choose_by_target(variants),
            Entry::Core(_) => return,
        };
        words(&text).filter(|word| is_ours(word)).for_each(|word| self.define(word));
        wrap(&text, &mut self.text);
        self.text.push('\n');
    }

    fn choose_by_target(&mut self, variants: &[Variant]) -> String {
        let mut text = String::new();
        for (position, layer) in variants.chunk_by(|a, b| a.flag == b.flag).enumerate() {
            text += &match (layer[0].flag, position) {
                (None, 0) => String::new(),
                (None, _) => "#else\n".to_owned(),
                (Some(flag), 0) => format!("#if defined({flag})\n"),
                (Some(flag), _) => format!("#elif defined({flag})\n"),
            };
            for variant in layer {
                let template = &LIBRARY.templates[variant.template];
                if self.commented.insert(variant.template) {
                    text += template.comment;
                }
                text += &join(template.instantiate(variant.instance));
            }
        }
        if variants[0].flag.is_some() {
            text += "#endif\n";
        }
        text
    }
}
