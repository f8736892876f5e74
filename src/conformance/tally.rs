//! What a worker reports of a case.

use super::difference::Difference;
use serde::{Deserialize, Serialize};

/// What is known of a case so far.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Tally {
    pub checked: u64,
    pub wrong: u64,
    pub first_wrong: Option<Difference>,
    /// Results of a built-in that OpenCL allows, but that are not ours.
    pub allowed: u64,
    pub first_allowed: Option<Difference>,
    /// How far the worst number is from the right one.
    pub most_ulps: u64,
    pub writes_fourth_slot: bool,
    /// A failure that is not a wrong result.
    pub fault: Option<String>,
    pub not_run: Option<String>,
    pub digest: Option<u64>,
}

impl Tally {
    pub fn fault(fault: String) -> Self {
        Self { fault: Some(fault), ..Self::default() }
    }

    pub fn not_run(reason: &str) -> Self {
        Self { not_run: Some(reason.to_owned()), ..Self::default() }
    }

    pub fn merge(&mut self, other: Self) {
        self.checked += other.checked;
        self.wrong += other.wrong;
        self.allowed += other.allowed;
        self.most_ulps = self.most_ulps.max(other.most_ulps);
        self.first_wrong = self.first_wrong.take().or(other.first_wrong);
        self.first_allowed = self.first_allowed.take().or(other.first_allowed);
        self.writes_fourth_slot |= other.writes_fourth_slot;
        self.fault = self.fault.take().or(other.fault);
        self.not_run = self.not_run.take().or(other.not_run);
        self.digest = [self.digest, other.digest].into_iter().flatten().reduce(u64::wrapping_add);
    }
}
