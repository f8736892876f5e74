//! Puts the text of a program's included files in the place of their `#include` lines, so that it can be changed.

use super::comments::{directive, without_comments};
use super::usage::{Usage, included_name};
use crate::prelude::tokens::{Kind, tokens, words};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::PathBuf;

/// Past this many bytes, a file is left to the compiler.
const MOST_BYTES: usize = 1 << 24;

impl Usage {
    /// `source` with its files in it, and whether that is all of them. Its own lines keep their numbers.
    pub fn flattened(&self, source: &str) -> (String, bool) {
        let mut text = String::new();
        let is_whole = self.flatten(source, &None, &mut Vec::new(), &mut text);
        (text, is_whole)
    }

    fn flatten<'a>(
        &'a self,
        source: &str,
        folder: &Option<PathBuf>,
        open: &mut Vec<&'a str>,
        text: &mut String,
    ) -> bool {
        let (mut is_whole, mut line, mut number) = (true, String::new(), 1);
        // A comment is one token, so a line here is a whole directive.
        for (kind, token) in tokens(source).chain([(Kind::Mark, "\n")]) {
            line += token;
            if kind == Kind::Comment || token != "\n" {
                continue;
            }
            number += line.matches('\n').count();
            let code = without_comments(&line).code;
            let directive = directive(&code).unwrap_or_default();
            let file = included_name(directive)
                .and_then(|name| self.included.get(&(folder.clone(), name.to_owned())));
            match (Vec::from_iter(words(directive).take(2)).as_slice(), file) {
                (["pragma", "once"], _) if !open.is_empty() => text.push('\n'),
                // A file that includes itself relies on its guard.
                (["include", ..], Some((file, _))) if open.contains(&file.as_str()) => text.push('\n'),
                (["include", ..], Some((file, its_folder))) if text.len() < MOST_BYTES => {
                    let mut hasher = DefaultHasher::new();
                    (file, its_folder).hash(&mut hasher);
                    let guard = format!("hcl__once_{:x}", hasher.finish());
                    let is_once =
                        words(file).collect::<Vec<_>>().windows(2).any(|pair| pair == ["pragma", "once"]);
                    *text += &if is_once {
                        format!("#ifndef {guard}\n#define {guard}\n")
                    } else {
                        "#if 1\n".to_owned()
                    };
                    open.push(file);
                    is_whole &= self.flatten(file.trim_start_matches('\u{feff}'), its_folder, open, text);
                    open.pop();
                    *text += &format!("\n#endif\n#line {number}\n");
                }
                (found, _) => {
                    is_whole &=
                        !found.first().is_some_and(|word| word.starts_with("include") || *word == "import");
                    *text += &line;
                }
            }
            line.clear();
        }
        is_whole
    }
}
