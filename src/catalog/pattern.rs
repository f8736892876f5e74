//! Selects rows by the PATTERN of `--only`.

use wildmatch::WildMatch;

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
    pub fn finish(self) -> Result<(), crate::Error> {
        match self.0.into_iter().find(|(.., used)| !used) {
            Some((pattern, ..)) => Err(crate::Error::NothingMatches(pattern)),
            None => Ok(()),
        }
    }
}

fn fits(pattern: &WildMatch, names: &[&str]) -> bool {
    names.iter().any(|name| pattern.matches(name) || pattern.matches(name.trim_start_matches("hcl_")))
}
