//! Switches that are set for a whole application.

use crate::prelude::part::FRAME;
use crate::prelude::scan::Options;
use crate::prelude::switches::{PRAGMA, SETTINGS, is_switch};
use crate::prelude::targets;
use std::collections::BTreeMap;
use std::hash::{DefaultHasher, Hash, Hasher};

const FP16: &str = "HALFCL_FP16";

/// Whether each switch that has been set is on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Switches(BTreeMap<String, bool>);

/// A word that does not set a switch.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{0:?} does not set a switch; write one as HALFCL_PORTABLE or HALFCL_FP16=0")]
pub struct BadSwitch(String);

/// Only `HALFCL_FP16`.
impl Default for Switches {
    fn default() -> Self {
        Self([(FP16.to_owned(), true)].into())
    }
}

impl Switches {
    /// Reads a list such as `HALFCL_PORTABLE,HALFCL_ANY_NAN=0`. `HALFCL_FP16` is on unless the list turns it off.
    pub fn parse(list: &str) -> Result<Self, BadSwitch> {
        let Self(mut switches) = Self::default();
        for word in list.split([',', ' ']).filter(|word| !word.is_empty()) {
            let (name, value) = word.split_once('=').unwrap_or((word, ""));
            let setting = SETTINGS.iter().find(|(spelling, _)| *spelling == value);
            let (_, setting) = setting
                .filter(|_| is_switch(name) && name != PRAGMA)
                .ok_or_else(|| BadSwitch(word.to_owned()))?;
            switches.insert(name.to_owned(), *setting > 0);
        }
        Ok(Self(switches))
    }

    /// Whether they ask for native half.
    pub fn native_half(&self) -> bool {
        self.0[FP16]
    }

    /// The same, for a device that cannot have native half.
    #[must_use]
    pub fn without_native_half(mut self) -> Self {
        self.0.insert(FP16.to_owned(), false);
        self
    }

    /// A word for the key of a cache of binaries. It changes with the switches, halfcl's version and its OpenCL C.
    pub fn cache_key(&self) -> String {
        let mut hasher = DefaultHasher::new();
        (&self.0, FRAME).hash(&mut hasher);
        targets::layers().iter().for_each(|layer| layer.files.hash(&mut hasher));
        format!("halfcl-{}-{:08x}", env!("CARGO_PKG_VERSION"), hasher.finish() as u32)
    }

    /// `options`, behind the switches that they do not set themselves.
    pub(super) fn added_to(&self, options: &str) -> String {
        let own = Options::parse(options).macros;
        let missing = self.0.iter().filter(|(name, _)| !own.contains(*name));
        String::from_iter(missing.map(|(name, &on)| format!("-D{name}={} ", u8::from(on)))) + options
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_options_own_switches_win() {
        let switches = Switches::parse("HALFCL_PORTABLE, HALFCL_ANY_NAN=false").unwrap();
        assert_eq!(
            switches.added_to("-D HALFCL_FP16=0"),
            "-DHALFCL_ANY_NAN=0 -DHALFCL_PORTABLE=1 -D HALFCL_FP16=0"
        );
    }

    #[test]
    fn other_words_are_refused() {
        for list in ["PORTABLE", "HALFCL_PORTABLE=2", "-DHALFCL_PORTABLE", PRAGMA] {
            assert!(Switches::parse(list).is_err(), "{list}");
        }
    }
}
