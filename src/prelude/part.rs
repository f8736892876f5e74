//! A part of the prelude, with all that must stand around its definitions.

use super::definition::{Definition, join};
use super::library::LIBRARY;
use super::reproducible::overloads::{group_sums, macros};
use super::scan::{AbsentVectors, Usage};
use super::shield::shielded;
use super::tables::{Form, Table};
use super::targets;
use super::tokens::words;
use super::wrap::wrap;
use super::writer::Writer;
use crate::catalog::{self, Function, Kind, Module, Others, Width};
use std::collections::BTreeSet;

const ILOGB_CONSTANTS: [(&str, &str); 2] = [("FP_ILOGB0", "INT_MIN"), ("FP_ILOGBNAN", "INT_MAX")];

const DEVICE: &str = include_str!("../../cl/device.h");
const OPENING: &str = include_str!("../../cl/opening.h");
pub const NATIVE: &str = include_str!("../../cl/native.h");
const NATIVE_MACROS: &str = include_str!("../../cl/native_macros.h");
const BUILT_INS: &str = include_str!("../../cl/built_ins.h");
const REPRODUCIBLE: &str = include_str!("../../cl/reproducible.h");
const PRAGMAS: &str = include_str!("../../cl/reproducible_pragmas.h");
const CLOSING: &str = include_str!("../../cl/closing.h");

#[derive(Default)]
pub struct Part {
    pub functions: Vec<&'static Function>,
    /// Those whose standard names lead to them.
    pub taken_over: Vec<&'static Function>,
    /// Types, and the private names that this crate's own kernels call.
    cores: BTreeSet<&'static str>,
    option_macros: BTreeSet<String>,
    /// Whether it can give a device native half.
    pub native: bool,
    /// Whether it can make a program reproducible, and if so the sums across work-items that it then refuses.
    pub reproducible: Option<Vec<String>>,
    pub absent: AbsentVectors,
    pub tables: Vec<Table>,
}

impl Part {
    pub fn of_modules(modules: &BTreeSet<Module>) -> Self {
        let functions = Vec::from_iter(
            catalog::functions().iter().filter(|f| modules.contains(&f.module) && f.kind != Kind::Syntax),
        );
        let taken_over = functions.iter().copied().filter(|function| function.standard.is_some()).collect();
        let reproducible = modules.contains(&Module::Reproducible).then(|| group_sums().collect());
        Self {
            functions,
            taken_over,
            native: modules.contains(&Module::Fp16),
            reproducible,
            ..Self::default()
        }
    }

    pub fn reached_by(usage: &Usage) -> Self {
        let mut part = Self { option_macros: usage.options.macros.clone(), ..Self::default() };
        (part.absent, part.tables) = (usage.absent_vectors(), Table::wanted_by(usage, Form::Constant));
        part.native = usage.may_ask_for_half() && native_words().any(|word| usage.may_reach(&word));
        part.reproducible =
            usage.may_be_reproducible().then(|| group_sums().filter(|name| usage.may_reach(name)).collect());
        let is_offered = |function: &&Function| match function.module {
            Module::Fp16 => part.native && function.kind != Kind::Syntax,
            Module::Reproducible => part.reproducible.is_some(),
            _ => true,
        };
        for function in Vec::from_iter(catalog::functions().iter().filter(is_offered)) {
            // One compiled unit may call `ilogb` and another compare its result.
            let by_constant =
                function.module == Module::Ilogb && ILOGB_CONSTANTS.iter().any(|c| usage.may_reach(c.0));
            // A standard name that the user's options redefine is theirs.
            let taken_over = function.standard.iter().any(|(name, _)| {
                (usage.may_reach(name) || by_constant) && !usage.options.macros.contains(name)
            });
            part.taken_over.extend(taken_over.then_some(function));
            part.functions.extend((taken_over || usage.may_reach(&function.name)).then_some(function));
        }
        let cores = LIBRARY.entries.iter().filter(|(_, entry)| entry.variants().is_some());
        let is_private = |name: &str| name.starts_with("hcl__") || name.starts_with("HCL__");
        let reached = |name: &&str| if is_private(name) { usage.spells(name) } else { usage.may_reach(name) };
        part.cores = cores.map(|(name, _)| name.as_str()).filter(reached).collect();
        part
    }

    pub fn is_empty(&self) -> bool {
        self.functions.is_empty() && self.cores.is_empty() && !self.native && self.reproducible.is_none()
    }

    /// The text. The switches must have been read before it.
    pub fn text(&self) -> String {
        let mut writer = Writer::default();
        (writer.absent, writer.tables) = (self.absent, self.tables.clone());
        let (types, private): (Vec<&str>, _) =
            self.cores.iter().partition(|name| name.starts_with("hcl_half"));
        types.iter().for_each(|name| writer.define(name));
        writer.define_functions(&self.functions);
        private.iter().for_each(|name| writer.define(name));
        let (native, native_macros) = if self.native { (NATIVE, NATIVE_MACROS) } else { Default::default() };
        let built_ins = if self.native || self.reproducible.is_some() { BUILT_INS } else { "" };
        let (reproducible, pragmas) = self.reproducible.as_ref().map_or_else(Default::default, |sums| {
            (REPRODUCIBLE, PRAGMAS.to_owned() + &macros(&self.functions, sums))
        });
        let definitions = format!("{OPENING}\n{native}{built_ins}{reproducible}{}{CLOSING}", writer.text);
        let definitions = shielded(&definitions, &self.option_macros);
        format!("{}\n{definitions}\n{}{native_macros}{pragmas}", device_facts(), self.standard_names())
    }

    /// Points OpenCL's names at their functions. The macros take no parameters, so arguments are never
    /// expanded twice, and a name in parentheses is redirected too.
    fn standard_names(&self) -> String {
        let redefine = |name: &str, value: &str| format!("#undef {name}\n#define {name} {value}\n");
        let mut text = String::from("// The standard names.\n#ifndef HCL__KEEP_BUILTINS\n");
        for function in &self.taken_over {
            let Some((standard, needs)) = &function.standard else { continue };
            text += &join(vec![Definition { needs: *needs, text: redefine(standard, &function.name) }]);
            if function.module == Module::Ilogb {
                text.extend(ILOGB_CONSTANTS.map(|(name, value)| redefine(name, value)));
            }
        }
        text + "#endif\n"
    }
}

/// The words by which a program can tell that it has native half.
fn native_words() -> impl Iterator<Item = String> {
    let types = Width::ALL.into_iter().map(|width| format!("half{width}"));
    let macros = NATIVE_MACROS.lines().filter_map(|line| words(line.strip_prefix("#define ")?).next());
    let only_for_half = catalog::functions()
        .iter()
        .filter(|function| function.kind == Kind::BuiltIn(Others::None) && !function.name.starts_with("as_"));
    let macros = macros.filter(|name| !name.contains("restrict")).map(str::to_owned);
    types.chain(macros).chain(only_for_half.map(|function| function.name.clone()))
}

/// The macros that say what the device is and which code it gets. The switches must have been read before them.
pub fn device_facts() -> String {
    let mut text = format!("{DEVICE}\n");
    wrap(&targets::selection(), &mut text);
    text
}

/// The texts of `cl/` that stand around the definitions.
pub const FRAME: [&str; 8] =
    [DEVICE, OPENING, NATIVE, NATIVE_MACROS, BUILT_INS, REPRODUCIBLE, PRAGMAS, CLOSING];

/// Lines that remove each private macro that `text` defines.
pub fn clean_up(text: &str) -> String {
    let defined = text.lines().filter_map(|line| words(line.strip_prefix("#define ")?).next());
    let private = BTreeSet::from_iter(defined.filter(|name| name.starts_with("HCL__")));
    private.into_iter().map(|name| format!("#undef {name}\n")).collect()
}
