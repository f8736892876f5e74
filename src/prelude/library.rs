//! Finds definitions by name, and writes them out after everything that they use.

use super::definition::{Definition, join};
use super::template::Template;
use super::words::words;
use crate::catalog::{self, Function, Width};
use std::collections::{HashMap, HashSet};
use std::sync::LazyLock;

/// The files of `cl/`. A hardware file names the macro of `targets.h` that selects it; its
/// definitions take the place of those with the same name in the files below it.
const FILES: &[(Option<&str>, &str)] = &[
    (Some("HCL__NVIDIA"), include_str!("../../cl/hardware/nvidia.cl")),
    (Some("HCL__NVIDIA"), include_str!("../../cl/hardware/nvidia_formats.cl")),
    (Some("HCL__F16C"), include_str!("../../cl/hardware/f16c.cl")),
    (Some("HCL__INTEL"), include_str!("../../cl/hardware/intel.cl")),
    (Some("HCL__X86"), include_str!("../../cl/hardware/x86.cl")),
    (Some("HCL__X86"), include_str!("../../cl/hardware/x86_formats.cl")),
    (None, include_str!("../../cl/types.cl")),
    (None, include_str!("../../cl/convert.cl")),
    (None, include_str!("../../cl/memory.cl")),
    (None, include_str!("../../cl/ilogb.cl")),
    (None, include_str!("../../cl/nan.cl")),
    (None, include_str!("../../cl/math/support.cl")),
    (None, include_str!("../../cl/math/arithmetic.cl")),
    (None, include_str!("../../cl/math/exact.cl")),
    (None, include_str!("../../cl/math/relational.cl")),
    (None, include_str!("../../cl/math/exponential.cl")),
    (None, include_str!("../../cl/math/logarithm.cl")),
    (None, include_str!("../../cl/math/power.cl")),
    (None, include_str!("../../cl/math/trigonometric.cl")),
    (None, include_str!("../../cl/math/special.cl")),
    (None, include_str!("../../cl/math/generated.cl")),
    (None, include_str!("../../cl/elementwise/runs.cl")),
    (None, include_str!("../../cl/elementwise/soft_float.cl")),
    (None, include_str!("../../cl/elementwise/floats.cl")),
    (None, include_str!("../../cl/elementwise/floor.cl")),
    (None, include_str!("../../cl/elementwise/bounded.cl")),
    (None, include_str!("../../cl/elementwise/integers.cl")),
    (None, include_str!("../../cl/elementwise/casts.cl")),
];

/// One target's way of defining a name.
struct Variant {
    target: Option<&'static str>,
    template: usize,
    width: Width,
}

enum Entry {
    Public(&'static Function),
    Core(Vec<Variant>),
}

struct Library {
    templates: Vec<Template>,
    entries: HashMap<String, Entry>,
}

static LIBRARY: LazyLock<Library> = LazyLock::new(|| {
    let mut templates = Vec::new();
    let mut cores: HashMap<String, Vec<Variant>> = HashMap::new();
    for &(target, file) in FILES {
        for template in Template::parse_file(file) {
            for (name, width) in template.names() {
                cores.entry(name).or_default().push(Variant { target, template: templates.len(), width });
            }
            templates.push(template);
        }
    }
    let cores = cores.into_iter().map(|(name, variants)| (name, Entry::Core(variants)));
    let public = catalog::functions().iter().map(|function| (function.name.clone(), Entry::Public(function)));
    Library { templates, entries: cores.chain(public).collect() }
});

/// Every name that the prelude can define, in no particular order.
pub fn names() -> impl Iterator<Item = &'static str> {
    LIBRARY.entries.keys().map(String::as_str)
}

/// Definitions in an order that compiles, each at most once.
#[derive(Default)]
pub struct Writer {
    pub text: String,
    names: HashSet<&'static str>,
    /// Templates and widths already written: one enum defines several names.
    instances: HashSet<(usize, Width)>,
    commented: HashSet<usize>,
}

impl Writer {
    /// Adds `name` and what it uses, if the prelude has it.
    pub fn define(&mut self, name: &str) {
        let Some((name, entry)) = LIBRARY.entries.get_key_value(name) else { return };
        if !self.names.insert(name) {
            return;
        }
        let text = match entry {
            Entry::Public(Function { shorthand: Some(body), .. }) => {
                format!("#define {name}(x, offset, p) {body}")
            }
            Entry::Public(_) if name.ends_with("_rte") => {
                format!("#define {name} {}\n", name.trim_end_matches("_rte"))
            }
            Entry::Public(function) => join(
                function.overloads().iter().map(|overload| Definition::of_overload(name, overload)).collect(),
            ),
            Entry::Core(variants) => self.choose_by_target(variants),
        };
        for line in text.lines() {
            for word in words(line.split("//").next().unwrap_or_default()) {
                if word.starts_with("hcl_") || word.starts_with("HCL_") {
                    self.define(word);
                }
            }
        }
        if !text.is_empty() {
            self.text += &text;
            self.text.push('\n');
        }
    }

    fn choose_by_target(&mut self, variants: &[Variant]) -> String {
        let mut text = String::new();
        for (position, variant) in variants.iter().enumerate() {
            if !self.instances.insert((variant.template, variant.width)) {
                return String::new();
            }
            text += &match (variant.target, position) {
                _ if position > 0 && variants[position - 1].target == variant.target => String::new(),
                (None, 0) => String::new(),
                (None, _) => "#else\n".to_owned(),
                (Some(target), 0) => format!("#if defined({target})\n"),
                (Some(target), _) => format!("#elif defined({target})\n"),
            };
            let template = &LIBRARY.templates[variant.template];
            if self.commented.insert(variant.template) {
                text += template.comment();
            }
            text += &join(template.instantiate(variant.width));
        }
        if variants[0].target.is_some() {
            text += "#endif\n";
        }
        text
    }
}
