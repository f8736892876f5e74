//! Writes definitions out, each once and after everything that it uses.

use super::built_ins::of_built_in;
use super::definition::{self, join};
use super::library::{Entry, LIBRARY, Variant};
use super::reproducible::overloads::of_preferred;
use super::scan::AbsentVectors;
use super::tables::Table;
use super::tokens::{is_ours, words};
use super::wrap::wrap;
use crate::catalog::{self, Function, Kind, Module};
use std::collections::HashSet;

#[derive(Default)]
pub struct Writer {
    pub text: String,
    pub absent: AbsentVectors,
    pub tables: Vec<Table>,
    written_tables: HashSet<Table>,
    names: HashSet<&'static str>,
    functions: HashSet<(&'static str, Module)>,
    /// One enum defines several names.
    variants: HashSet<Variant>,
    commented: HashSet<usize>,
}

/// All that stands under a public name.
pub fn text_of(function: &Function, absent: AbsentVectors) -> String {
    match function.kind {
        Kind::Own => definition::of_function(function, absent),
        Kind::BuiltIn(others) => of_built_in(function, others, absent),
        Kind::Preferred(others) => of_preferred(function, others, absent),
        Kind::Syntax => String::new(),
    }
}

impl Writer {
    /// Adds `functions` under their modules' headings.
    pub fn define_functions(&mut self, functions: &[&'static Function]) {
        if functions.iter().any(|function| function.module == Module::FloatMath) {
            self.text += "#define HCL__FLOAT_MATH\n";
        }
        // What a device may be refused, or a program may not ask for, comes last, so that nothing else leans on it.
        let mut modules = Module::ALL.to_vec();
        modules.sort_by_key(|&module| (module.computes(), module == Module::Fp16));
        let mut preferred = String::new();
        for module in modules {
            let members = Vec::from_iter(functions.iter().filter(|function| function.module == module));
            if members.is_empty() {
                continue;
            }
            self.text += &format!("// {:=<100}\n\n", format!("==== Module {module} "));
            if module == Module::Fp16 {
                self.text += "#ifdef HCL__HALF_BUILT_INS\n";
                members.iter().for_each(|function| self.define_function(function));
                self.text += "#endif\n\n";
                continue;
            } else if module == Module::Reproducible {
                // Their cores go here. They themselves wait, or the prelude's own calls would lead to them.
                self.text += "#ifdef HCL__FIT_FOR_MATH\n";
                preferred.extend(members.iter().map(|function| text_of(function, self.absent)));
                words(&preferred).filter(|word| is_ours(word)).for_each(|word| self.define(word));
                self.text += "#endif\n\n";
                continue;
            } else if module.computes() {
                self.text += "#ifdef HCL__FIT_FOR_MATH\n";
            }
            members.iter().for_each(|function| self.define_function(function));
            if module.computes() {
                self.text += "#else\n#define hcl__unfit _Pragma(\"GCC error \\\"halfcl's math needs rounding to nearest, \\\n\
                    infinities and 64-bit integers, which this device is not known to have: see `halfcl devices`\\\"\")\n";
                self.text
                    .extend(members.iter().map(|member| format!("#define {} hcl__unfit\n", member.name)));
                self.text += "#endif\n\n";
            }
        }
        if !preferred.is_empty() {
            wrap(
                &format!("#if defined(HCL__REPRODUCIBLE) && defined(HCL__FIT_FOR_MATH)\n{preferred}#endif\n"),
                &mut self.text,
            );
        }
    }

    /// Adds `name` and what it uses, if the prelude has it.
    pub fn define(&mut self, name: &str) {
        let Some((name, entry)) = LIBRARY.entries.get_key_value(name) else { return };
        match entry {
            Entry::Public(function) => self.define_function(function),
            Entry::Core(variants) if self.names.insert(name) && self.variants.insert(variants[0]) => {
                let computed = self.choose_by_target(variants);
                let text = self.beside_table(name, computed);
                self.write(&text);
            }
            Entry::Core(_) => {}
        }
    }

    fn define_function(&mut self, function: &'static Function) {
        if self.functions.insert((&function.name, function.module)) {
            let is_plain = |other: &&Function| {
                other.module == function.module && Some(&other.name) == function.alias_of.as_ref()
            };
            if let Some(plain) =
                function.alias_of.as_ref().and_then(|_| catalog::functions().iter().find(is_plain))
            {
                self.define_function(plain);
            }
            self.write(&text_of(function, self.absent));
        }
    }

    fn write(&mut self, text: &str) {
        words(text).filter(|word| is_ours(word)).for_each(|word| self.define(word));
        wrap(text, &mut self.text);
        self.text.push('\n');
    }

    /// The `computed` definition of `name`, behind one that reads a table if it has that.
    fn beside_table(&mut self, name: &str, computed: String) -> String {
        let found = self.tables.iter().find_map(|&table| Some((table, table.look_up(name)?)));
        let Some((table, look_up)) = found else { return computed };
        let condition = format!("#if defined({}) && !defined(HCL__NO_TABLES)\n", table.flag());
        if self.written_tables.insert(table) {
            self.text.extend([&condition, table.text(), "#endif\n\n"]);
        }
        format!("{condition}{look_up}#else\n{computed}#endif\n")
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
