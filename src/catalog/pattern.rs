//! Selects rows by the PATTERN of `--only`.

use super::Module;
use wildmatch::WildMatch;

/// A pattern that selects nothing that the device can run.
#[derive(Debug, thiserror::Error)]
#[error(
    "{0:?} matches nothing that can run on this device; give a module ({modules}) or a function's name, \
     with * and ? as wildcards",
    modules = Module::list()
)]
pub struct NothingMatches(pub String);

/// Names with `*` and `?` wildcards, in which the prefix `hcl_` is optional. No names select everything.
pub struct Patterns(Vec<(String, WildMatch, bool)>);

impl Patterns {
    pub fn new(patterns: &[String]) -> Self {
        Self(patterns.iter().map(|pattern| (pattern.clone(), WildMatch::new(pattern), false)).collect())
    }

    /// Whether a row that goes by any of `names` is selected.
    pub fn would_select(&self, names: &[&str]) -> bool {
        self.0.is_empty() || self.0.iter().any(|(_, pattern, _)| fits(pattern, names))
    }

    /// The same, for a row that can run.
    pub fn select(&mut self, names: &[&str]) -> bool {
        for (_, pattern, used) in &mut self.0 {
            *used = *used || fits(pattern, names);
        }
        self.would_select(names)
    }

    /// Fails if a pattern has selected no row.
    pub fn finish(self) -> Result<(), NothingMatches> {
        match self.0.into_iter().find(|(.., used)| !used) {
            Some((pattern, ..)) => Err(NothingMatches(pattern)),
            None => Ok(()),
        }
    }
}

fn fits(pattern: &WildMatch, names: &[&str]) -> bool {
    names.iter().any(|name| pattern.matches(name) || pattern.matches(name.trim_start_matches("hcl_")))
}
