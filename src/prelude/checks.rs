//! What no compiler would notice in `cl/`: an override that overrides nothing, and a definition that nothing uses.

use super::definition::Definition;
use super::library::{Entry, LIBRARY, Library, Variant};
use super::notation::{Mistake, Place};
use super::targets::{Layer, TARGETS, layers};
use super::tokens::{code, is_ours, words};
use std::collections::HashSet;

impl Library {
    fn cores(&self) -> impl Iterator<Item = (&String, &[Variant])> {
        self.entries.iter().filter_map(|(name, entry)| Some((name, entry.variants()?)))
    }

    fn definitions(&self, variant: &Variant) -> Vec<Definition> {
        self.templates[variant.template].instantiate(variant.instance)
    }

    /// The types of a function's result and parameters. A type has none: its override is another type.
    fn signature(&self, variant: &Variant) -> Vec<String> {
        let text = self.definitions(variant).remove(0).text;
        let head = Vec::from_iter(code(&text).skip(1).take_while(|token| !["{", ";"].contains(token)));
        let types = head.windows(2).filter(|pair| ![",", ")"].contains(&pair[1]) || pair[0] == "void");
        types.filter(|_| text.starts_with("HCL__")).map(|pair| pair[0].to_owned()).collect()
    }

    /// Checks each definition as a target with these layers sees it.
    fn check(&self, layers: &[&Layer]) -> Result<(), Mistake> {
        let applies = |variant: &&Variant| layers.iter().any(|layer| layer.flag == variant.flag);
        for (name, variants) in self.cores() {
            let variants = Vec::from_iter(variants.iter().filter(applies));
            for (position, variant) in variants.iter().enumerate() {
                let template = &self.templates[variant.template];
                let fail = |what: &str| Err(template.place.mistake(format!("{name} {what}")));
                let (beside, below): (Vec<&Variant>, Vec<_>) =
                    variants[position + 1..].iter().partition(|other| other.flag == variant.flag);
                let matches = |other: &&Variant| self.signature(other) == self.signature(variant);
                match (template.overrides, below.is_empty()) {
                    _ if beside.iter().any(matches) => return fail("is defined again"),
                    (true, true) => return fail("overrides nothing"),
                    (true, false) if !below.iter().any(matches) => {
                        return fail("overrides another signature");
                    }
                    (false, false) => return fail("needs @override"),
                    _ => {}
                }
                let Definition { needs, text } = self.definitions(variant).remove(0);
                for word in words(&text) {
                    let found = self.entries.get(word).and_then(Entry::variants).unwrap_or_default();
                    let callee = Vec::from_iter(found.iter().filter(applies));
                    let lane = word.trim_end_matches(|last: char| last.is_ascii_digit());
                    let takes_doubles = ["double", "as_double", "convert_double"].contains(&lane);
                    if word.starts_with("hcl__") && callee.is_empty() {
                        return fail(&format!("uses {word}, which its target does not have"));
                    } else if takes_doubles && !needs.fp64 && !text.contains("_DOUBLES") {
                        return fail("lacks @needs double");
                    }
                }
            }
        }
        Ok(())
    }

    /// Fails for a definition that neither a public function nor `kernels` reach, at any width.
    fn check_use(&self, kernels: &str) -> Result<(), Mistake> {
        let native: HashSet<_> = words(super::part::NATIVE).collect();
        let unknown = |word: &&str| {
            word.starts_with("hcl__") && !self.entries.contains_key(*word) && !native.contains(word)
        };
        let public =
            crate::catalog::functions().iter().map(|f| super::writer::text_of(f, Default::default()));
        let mut texts = Vec::from_iter(public.chain([kernels.to_owned()]));
        if let Some(word) = texts.iter().flat_map(|text| words(text)).find(unknown) {
            return Err(Place { file: "cl", line: 1 }.mistake(format!("nothing defines {word}")));
        }
        let (mut seen, mut used) = (HashSet::new(), HashSet::new());
        while let Some(text) = texts.pop() {
            for word in words(&text).filter(|word| is_ours(word) && seen.insert(word.to_string())) {
                for variant in self.entries.get(word).and_then(Entry::variants).unwrap_or_default() {
                    used.insert(variant.template);
                    texts.extend(self.definitions(variant).into_iter().map(|definition| definition.text));
                }
            }
        }
        let unused = (0..self.templates.len()).find(|template| !used.contains(template));
        unused.map_or(Ok(()), |template| Err(self.templates[template].place.mistake("nothing reaches this")))
    }
}

#[cfg(feature = "opencl")]
pub fn check_use(kernels: &str) -> Result<(), Mistake> {
    // The writer calls these, for a function with a table.
    LIBRARY.check_use(&format!("{kernels} {0} {0}4", super::tables::LOOK_UP))
}

#[test]
fn every_target_is_whole_and_its_overrides_match() {
    TARGETS
        .iter()
        .try_for_each(|target| LIBRARY.check(target.layers))
        .unwrap_or_else(|fault| panic!("{fault}"));
}

#[test]
fn every_file_is_in_a_layer() {
    fn files(folder: &std::path::Path) -> Vec<std::path::PathBuf> {
        let paths = folder.read_dir().unwrap().map(|entry| entry.unwrap().path());
        paths.flat_map(|path| if path.is_dir() { files(&path) } else { vec![path] }).collect()
    }
    let listed = Vec::from_iter(layers().iter().flat_map(|layer| layer.files).map(|file| file.0));
    for path in files(concat!(env!("CARGO_MANIFEST_DIR"), "/cl").as_ref()) {
        let is_library = path.extension().unwrap() == "cl"
            && !path.ends_with("elementwise/kernel.cl")
            && !path.ends_with("elementwise/fill.cl");
        assert!(!is_library || listed.iter().any(|file| path.ends_with(file)), "{path:?} is in no layer");
    }
}

#[test]
fn a_planted_mistake_is_found() {
    let portable = *layers().last().unwrap();
    let with = |text: &str| {
        let files = vec![("a.cl", &*format!("// Method.\n\n{text}").leak())].leak();
        Layer { flag: Some("HCL__A"), files }
    };
    for (text, message) in [
        ("@override\nfloat hcl__tern(ushort b) { return 0; }", "a.cl:4: hcl__tern overrides nothing"),
        ("@override\nfloat hcl__term(uint b) { return 0; }", "a.cl:4: hcl__term overrides another signature"),
        ("@override\nint hcl__term(ushort b) { return 0; }", "a.cl:4: hcl__term overrides another signature"),
        ("float hcl__term(ushort b) { return 0; }", "a.cl:3: hcl__term needs @override"),
        ("void hcl__f(int a) {}\n\nvoid hcl__f(int b) {}", "a.cl:3: hcl__f is defined again"),
        ("void hcl__f(void) { hcl__g(); }", "a.cl:3: hcl__f uses hcl__g, which its target does not have"),
        ("void hcl__f(double2 x) {}", "a.cl:3: hcl__f lacks @needs double"),
    ] {
        let layers = [&with(text), portable];
        assert_eq!(Library::new(&layers).unwrap().check(&layers).unwrap_err().to_string(), message);
    }
    let layers =
        [&with("@override\nfloat hcl__term(ushort b) { return 0; }\n\nvoid hcl__f(void) {}"), portable];
    let library = Library::new(&layers).unwrap();
    assert!(library.check(&layers).is_ok());
    assert_eq!(library.check_use("").unwrap_err().to_string(), "a.cl:6: nothing reaches this");
    assert!(library.check_use("hcl__g").unwrap_err().to_string().ends_with("nothing defines hcl__g"));
}
