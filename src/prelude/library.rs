//! Every name that the prelude can define, and where its definition is.

use super::notation::Mistake;
use super::targets::{self, Layer};
use super::template::{Instance, Template};
use crate::catalog::{self, Function, storage};
use std::collections::HashMap;
use std::sync::LazyLock;

/// One layer's way of defining a name.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Variant {
    /// That of its [`Layer`].
    pub flag: Option<&'static str>,
    pub template: usize,
    pub instance: Instance,
}

pub enum Entry {
    /// The first of that name. Float math adds overloads to the names of half math.
    Public(&'static Function),
    /// In the order of the layers.
    Core(Vec<Variant>),
}

impl Entry {
    pub fn variants(&self) -> Option<&[Variant]> {
        if let Self::Core(variants) = self { Some(variants) } else { None }
    }
}

pub struct Library {
    pub templates: Vec<Template>,
    pub entries: HashMap<String, Entry>,
}

pub static LIBRARY: LazyLock<Library> =
    LazyLock::new(|| Library::new(&targets::layers()).unwrap_or_else(|mistake| panic!("{mistake}")));

impl Library {
    pub fn new(layers: &[&Layer]) -> Result<Self, Mistake> {
        static FORMATS: LazyLock<String> = LazyLock::new(storage::constants);
        let files = layers.iter().flat_map(|layer| layer.files.iter().map(|&file| (layer.flag, file)));
        let (mut templates, mut cores) = (Vec::new(), HashMap::<_, Vec<_>>::new());
        for (flag, (file, text)) in files.chain([(None, ("the catalog's formats", FORMATS.as_str()))]) {
            for template in Template::parse_file(file, text)? {
                for (name, instance) in template.names() {
                    cores.entry(name).or_default().push(Variant {
                        flag,
                        template: templates.len(),
                        instance,
                    });
                }
                templates.push(template);
            }
        }
        let cores = cores.into_iter().map(|(name, variants)| (name, Entry::Core(variants)));
        let public = catalog::functions()
            .iter()
            .rev()
            .map(|function| (function.name.clone(), Entry::Public(function)));
        Ok(Self { templates, entries: cores.chain(public).collect() })
    }
}
