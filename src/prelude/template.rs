//! Reads a file of `cl/`: a comment on its method, a blank line, and then definitions in the
//! [notation](super::notation). These directives may stand between a definition and its comment:
//!
//! | Directive | Meaning |
//! |---|---|
//! | `@widths 2 4` | only at these widths |
//! | `@for A B: x y, z w` | one copy with `{A}` as `x` and `{B}` as `y`, another with `z` and `w` |
//! | `@formats` | one copy for halves and one for floats, with the placeholders of [`FORMATS`] |
//! | `@needs double` | only on a device that has this type: `double`, `half`, or `float`, which all have |
//! | `@override` | takes the place, on this file's target, of a definition with the same name and signature |
//! | `@rare` | is not inlined |
//! | `@refused` | a prototype that makes a call with its types an error |
//!
//! A definition with `{SPACE}` is repeated for each address space, the constant one only if it says
//! `const {SPACE}`; `{IS_PRIVATE}` tells whether that is the private one.

use super::definition::Definition;
use super::notation::{Mistake, Place, Text, placeholder};
use super::tokens::{Kind, first_token, is_ours};
use crate::catalog::{Needs, Space, Width};

/// What ends a name, the types of the bits, and some encodings. `none` stands for nothing.
const FORMATS: &str = "F U S TOP ABS LEAST_NORMAL ONE INFINITY NAN: \
    none ushort short 15 0x7FFF 0x400 0x3C00 0x7C00 0x7E00, \
    _float uint int 31 0x7FFFFFFF 0x800000 0x3F800000 0x7F800000 0x7FC00000";

/// One definition in a `.cl` file.
pub struct Template {
    pub place: Place,
    pub comment: &'static str,
    #[cfg_attr(not(test), expect(dead_code, reason = "only `checks` holds it to the other layers"))]
    pub overrides: bool,
    /// The macro of `opening.h` that stands in front of it.
    prefix: &'static str,
    code: Text<'static>,
    spaces: Option<&'static [Space]>,
    /// Several for an enum.
    names: Vec<Text<'static>>,
    widths: Vec<Width>,
    /// The placeholders of `@for`, with the values of each copy.
    copies: Vec<Vec<(&'static str, Text<'static>)>>,
    needs: Option<Text<'static>>,
}

/// One copy of a template at one width.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Instance {
    copy: usize,
    width: Width,
}

impl Template {
    pub fn parse_file(file: &'static str, mut text: &'static str) -> Result<Vec<Self>, Mistake> {
        let mut place = Place { file, line: 1 };
        let method = lines_starting("//", text);
        if method.is_empty() || !text[method.len()..].starts_with('\n') {
            return Err(place.mistake("a file opens with a comment on its method, and a blank line"));
        }
        let (mut templates, mut length) = (Vec::new(), method.len());
        loop {
            length += lines_starting("\n", &text[length..]).len();
            (place, text) = (place.after(&text[..length]), &text[length..]);
            if text.is_empty() {
                return Ok(templates);
            }
            let comment = lines_starting("//", text);
            let directives = lines_starting("@", &text[comment.len()..]);
            length = comment.len() + directives.len();
            let (code, names) = first_definition(&text[length..], place.after(&text[..length]))?;
            templates.push(Self::new(comment, directives, code, &names, place.after(comment))?);
            length += code.len();
        }
    }

    /// `place` is that of the directives.
    fn new(
        comment: &'static str,
        directives: &'static str,
        code: &'static str,
        names: &[&'static str],
        mut place: Place,
    ) -> Result<Self, Mistake> {
        let is_function = is_function(code);
        let mut prefix = match code.starts_with("constant") {
            true => "static ",
            false if is_function => "HCL__FUNCTION ",
            false => "",
        };
        let (mut widths, mut copies, mut keys) = (None, vec![Vec::new()], Vec::new());
        let (mut needs, mut overrides, mut seen) = (None, false, Vec::new());
        for line in directives.lines() {
            let (directive, operands) = line.split_once(' ').unwrap_or((line, ""));
            match (directive, operands) {
                _ if seen.contains(&directive) => return Err(place.mistake(format!("a second {directive}"))),
                ("@override", "") => overrides = true,
                ("@rare", "") if is_function => prefix = "HCL__RARE ",
                ("@refused", "") if is_function => prefix = "HCL__REFUSED ",
                ("@needs", _) => needs = Some(Text::parse(operands, place, &keys)?),
                ("@widths", _) => {
                    let width = |word: &str| Width::ALL.into_iter().find(|w| word.parse() == Ok(w.lanes()));
                    let listed: Option<Vec<_>> = operands.split(' ').map(width).collect();
                    widths = Some(listed.ok_or_else(|| place.mistake("the widths are 1 2 3 4 8 16"))?);
                }
                ("@for", _) | ("@formats", "") => {
                    let operands = if operands.is_empty() { FORMATS } else { operands };
                    let (head, rows) = operands.split_once(':').unwrap_or((operands, ""));
                    keys = head.split_whitespace().collect();
                    let copy = |row: &'static str| {
                        if row.split_whitespace().count() != keys.len() {
                            return Err(place.mistake(format!("{row:?} is not one value for each of {head}")));
                        }
                        let text = |value| Text::parse(if value == "none" { "" } else { value }, place, &[]);
                        let value = |(&key, value)| Ok((key, text(value)?));
                        keys.iter().zip(row.split_whitespace()).map(value).collect()
                    };
                    copies = rows.split(',').map(copy).collect::<Result<_, _>>()?;
                }
                _ => return Err(place.mistake(format!("{line:?} is no directive for this definition"))),
            }
            seen.push(directive);
            place.line += 1;
        }

        let names =
            names.iter().map(|name| Text::parse(name, place, &keys)).collect::<Result<Vec<_>, _>>()?;
        let spaces = if code.contains("const {SPACE}") { Space::READABLE } else { Space::WRITABLE };
        let code = Text::parse(code, place, &[&keys[..], &["SPACE", "IS_PRIVATE"]].concat())?;
        if let Some(unused) = keys.iter().find(|key| !code.uses(key) && seen.contains(&"@for")) {
            return Err(place.mistake(format!("{{{unused}}} is not used")));
        }
        let widths = match (names[0].uses("N"), widths) {
            (true, widths) => widths.unwrap_or(Width::ALL.into()),
            (false, None) if !["N", "H", "LANES"].iter().any(|name| code.uses(name)) => vec![Width::SCALAR],
            _ => return Err(place.mistake("it depends on the width, so its name needs {N}")),
        };
        let spaces = (code.uses("SPACE") || code.uses("IS_PRIVATE")).then_some(spaces);
        let template = Self { place, comment, overrides, prefix, code, spaces, names, widths, copies, needs };
        for copy in 0..template.copies.len() {
            template.needs(Instance { copy, width: Width::SCALAR })?;
        }
        Ok(template)
    }

    /// The names that this defines, each with the instance that defines it.
    pub fn names(&self) -> impl Iterator<Item = (String, Instance)> {
        let at_widths = |copy| self.widths.iter().map(move |&width| Instance { copy, width });
        (0..self.copies.len()).flat_map(at_widths).flat_map(move |instance| {
            self.names.iter().map(move |name| (self.fill(name, instance, &[]), instance))
        })
    }

    /// The definition, in each address space that it applies to.
    pub fn instantiate(&self, instance: Instance) -> Vec<Definition> {
        let needs = self.needs(instance).expect("parsing checked it");
        let text =
            |more: &[(&str, &str)]| format!("{}{}\n", self.prefix, self.fill(&self.code, instance, more));
        let Some(spaces) = self.spaces else { return vec![Definition { needs, text: text(&[]) }] };
        let in_space = |&space: &Space| Definition {
            needs: Needs { generic: space.needs_generic(), ..needs },
            text: text(&[
                ("SPACE", &format!("__{}", space.name())),
                ("IS_PRIVATE", if space == Space::Private { "true" } else { "false" }),
            ]),
        };
        spaces.iter().map(in_space).collect()
    }

    fn needs(&self, instance: Instance) -> Result<Needs, Mistake> {
        match self.needs.as_ref().map(|needs| self.fill(needs, instance, &[])).as_deref() {
            None | Some("float") => Ok(Needs::default()),
            Some("double") => Ok(Needs { fp64: true, ..Needs::default() }),
            Some("half") => Ok(Needs { fp16: true, ..Needs::default() }),
            Some(other) => {
                Err(self.place.mistake(format!("@needs takes double, half or float, not {other:?}")))
            }
        }
    }

    fn fill(&self, text: &Text, Instance { copy, width }: Instance, more: &[(&str, &str)]) -> String {
        let values =
            Vec::from_iter(self.copies[copy].iter().map(|(key, value)| (*key, value.fill(width, &[]))));
        let values = values.iter().map(|(key, value)| (*key, value.as_str()));
        text.fill(width, &Vec::from_iter(values.chain(more.iter().copied())))
    }
}

/// The others are types, constants and tables.
fn is_function(definition: &str) -> bool {
    !["typedef", "enum", "constant"].iter().any(|start| definition.starts_with(start))
}

/// The lines at the start of `text` that begin with `prefix`.
fn lines_starting<'a>(prefix: &str, text: &'a str) -> &'a str {
    &text[..text.split_inclusive('\n').take_while(|line| line.starts_with(prefix)).map(str::len).sum()]
}

/// The definition that `text` starts with, and the names that it declares, with their placeholders.
fn first_definition(text: &str, place: Place) -> Result<(&str, Vec<&str>), Mistake> {
    if !text.starts_with(|first: char| first.is_ascii_alphabetic() || first == '{') {
        return Err(place.mistake("a definition must follow its comment and directives directly"));
    }
    let is_enum = text.starts_with("enum");
    let ends_with_brace = is_function(text);
    let (mut at, mut open, mut names, mut named) = (0, Vec::new(), Vec::new(), false);
    while let Some((_, token)) = first_token(&text[at..]) {
        let word = word_with_placeholders(&text[at..]);
        let token = if word.is_empty() { token } else { word };
        at += token.len();
        match token {
            "(" | "{" | "[" => {
                named |= token == "(" && open.is_empty();
                open.push(token);
            }
            ")" | "}" | "]"
                if !open
                    .pop()
                    .is_some_and(|opened| ["()", "{}", "[]"].contains(&&*[opened, token].concat())) =>
            {
                return Err(place.after(&text[..at]).mistake(format!("this {token} closes nothing")));
            }
            // A function's or a type's name is the last of ours before the first parenthesis.
            _ if is_ours(token) && is_enum => names.push(token),
            _ if is_ours(token) && open.is_empty() && !named => names = vec![token],
            _ => {}
        }
        if open.is_empty() && (token == ";" || (token == "}" && ends_with_brace)) {
            return match names.is_empty() {
                true => Err(place.mistake("a definition's name starts with hcl_ or HCL_")),
                false => Ok((&text[..at], names)),
            };
        }
    }
    Err(place.mistake("this definition does not end"))
}

/// The run of words and placeholders that `text` starts with.
fn word_with_placeholders(text: &str) -> &str {
    let mut end = 0;
    loop {
        end += match (placeholder(&text[end..]), first_token(&text[end..])) {
            (Some(name), _) => name.len() + "{}".len(),
            (_, Some((Kind::Word, word))) => word.len(),
            _ => return &text[..end],
        };
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn parse(text: &str) -> Result<Vec<Template>, String> {
        Template::parse_file("a.cl", format!("// Method.\n\n{text}").leak())
            .map_err(|fault| fault.to_string())
    }

    #[test]
    fn directives_give_the_copies_and_what_each_needs() {
        let text = "// Not a double.\n@widths 1 4\n@for T: float, double\n@needs {T}\n@rare\n\
            hcl_half{N} hcl__{T}{N}({T}{N} x) {\n}\n\nenum { HCL__A, HCL__B = 2 };\n\
            typedef struct { int hcl_a; } hcl__t __attribute__((hcl_b));\n";
        let templates = parse(text).unwrap();
        let names = Vec::from_iter(templates.iter().flat_map(Template::names));
        assert_eq!(
            Vec::from_iter(names.iter().map(|name| name.0.as_str())),
            ["hcl__float", "hcl__float4", "hcl__double", "hcl__double4", "HCL__A", "HCL__B", "hcl__t"]
        );
        let [float, double] = [1, 3].map(|index| templates[0].instantiate(names[index].1).remove(0));
        assert_eq!(float.text, "HCL__RARE hcl_half4 hcl__float4(float4 x) {\n}\n");
        assert_eq!((float.needs.fp64, double.needs.fp64), (false, true));
    }

    #[test]
    fn only_a_pointer_to_const_reaches_constant_memory() {
        for (qualifier, spaces) in [("const ", 5), ("", 4)] {
            let template = &parse(&format!("void hcl__f({qualifier}{{SPACE}} int *p) {{}}")).unwrap()[0];
            assert_eq!(template.instantiate(template.names().next().unwrap().1).len(), spaces);
        }
    }

    #[test]
    fn a_mistake_has_its_file_and_line() {
        for (text, message) in [
            ("@width 2\nvoid hcl__f{N}() {}", "a.cl:3: \"@width 2\" is no directive"),
            ("// A.\n@widths 5\nvoid hcl__f{N}() {}", "a.cl:4: the widths are"),
            ("@rare\n@rare\nvoid hcl__f() {}", "a.cl:4: a second @rare"),
            ("@for A B: x y, z\nvoid hcl__{A}{B}() {}", "a.cl:3: \" z\" is not one value for each of A B"),
            ("@for A: x\nvoid hcl__f() {}", "a.cl:4: {A} is not used"),
            ("@needs quad\nvoid hcl__f() {}", "a.cl:4: @needs takes"),
            ("void hcl__f() {\n    float{M} x;\n}", "a.cl:4: {M} has no value here"),
            ("void hcl__f(float{N} x) {}", "a.cl:3: it depends on the width"),
            ("@widths 2\nvoid hcl__f() {}", "a.cl:4: it depends on the width"),
            ("void f() {}", "a.cl:3: a definition's name starts with"),
            ("void hcl__f() {\n    g(];\n}", "a.cl:4: this ] closes nothing"),
            ("void hcl__f() {\n\nvoid hcl__g() {}", "a.cl:3: this definition does not end"),
            ("// Astray.\n\nvoid hcl__f() {}", "a.cl:4: a definition must follow"),
        ] {
            let found = parse(text).err().unwrap();
            assert!(found.starts_with(message), "{found}");
        }
        assert!(Template::parse_file("a.cl", "// Of f.\nvoid hcl__f() {}").is_err());
    }
}
