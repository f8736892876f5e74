//! The results of a run.

use super::check::Check;
use super::difference::Difference;
use super::options::Options;
use super::plan::Plan;
use super::tally::Tally;
use crate::catalog::Module;
use crate::device::DeviceInfo;
use serde::Serialize;
use std::collections::BTreeMap;
use std::time::Duration;

/// How a case ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Status {
    /// Every result was right.
    Passed,
    /// A built-in gave results that OpenCL allows, but that are not halfcl's.
    Differs,
    /// A result was wrong, a write went astray, or the driver failed.
    Failed,
    /// It did not run.
    Skipped,
}

/// One overload, built one way.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct CaseResult {
    /// Its name, which as a pattern selects it alone.
    pub id: String,
    /// The module of its function.
    pub module: &'static str,
    /// How it ended.
    pub status: Status,
    /// How many results were compared.
    pub checked: u64,
    /// How many of them were not halfcl's bits, whether or not OpenCL allows that.
    pub different: u64,
    /// The most steps from one number to the next that lay between such a result and halfcl's.
    pub most_ulps: u64,
    /// Why it did not pass.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub message: Option<String>,
    /// The first result behind the message.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub difference: Option<Difference>,
    /// The command that runs it alone, if it failed or differs.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rerun: Option<String>,
}

impl CaseResult {
    fn new(case: &Check, tally: &Tally, device: &DeviceInfo, options: &Options) -> Self {
        let counted = |count: u64, what: &str, first: &Difference| {
            format!("{count} of {} results {what}; {first}", tally.checked)
        };
        let (status, message) = match tally {
            Tally { first_wrong: Some(first), .. } => {
                let what = if options.builtins { "break the OpenCL specification" } else { "are wrong" };
                let also = tally.fault.as_ref().map_or(String::new(), |fault| format!("; also {fault}"));
                (Status::Failed, Some(counted(tally.wrong, what, first) + &also))
            }
            Tally { fault: Some(fault), .. } => (Status::Failed, Some(fault.clone())),
            Tally { not_run: Some(reason), .. } => (Status::Skipped, Some(reason.clone())),
            Tally { checked: 0, .. } => (Status::Failed, Some("no result was checked".to_owned())),
            Tally { writes_fourth_slot: true, .. } => (
                Status::Differs,
                Some("it writes the fourth slot, which is allowed, but halfcl does not".to_owned()),
            ),
            Tally { first_allowed: Some(first), .. } => {
                (Status::Differs, Some(counted(tally.allowed, "are allowed, but differ from halfcl", first)))
            }
            _ => (Status::Passed, None),
        };
        let id = case.id();
        let flags = [
            options.inputs.map(|inputs| format!(" --inputs {inputs}")),
            options.builtins.then(|| " --builtins".to_owned()),
            case.is_only_exhaustive().then(|| " --exhaustive".to_owned()),
        ];
        let flags: String = flags.into_iter().flatten().collect();
        let rerun =
            format!("halfcl conform --device {} --seed {}{flags} --only '{id}'", device.index, options.seed);
        Self {
            id,
            module: case.module().name(),
            status,
            checked: tally.checked,
            different: tally.wrong + tally.allowed,
            most_ulps: tally.most_ulps,
            message,
            difference: tally.first_wrong.clone().or_else(|| tally.first_allowed.clone()),
            rerun: matches!(status, Status::Failed | Status::Differs).then_some(rerun),
        }
    }
}

/// Cases by [`Status`], and the results that they compared.
#[derive(Clone, Copy, Debug, Serialize)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each field is a status")]
pub struct Counts {
    pub passed: usize,
    pub differs: usize,
    pub failed: usize,
    pub skipped: usize,
    pub results: u64,
}

impl Counts {
    fn of<'a>(cases: impl Iterator<Item = &'a CaseResult> + Clone) -> Self {
        let count = |status| cases.clone().filter(|case| case.status == status).count();
        Self {
            passed: count(Status::Passed),
            differs: count(Status::Differs),
            failed: count(Status::Failed),
            skipped: count(Status::Skipped),
            results: cases.map(|case| case.checked).sum(),
        }
    }
}

/// One module's share of a run.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct ModuleResult {
    /// The module.
    pub name: &'static str,
    /// Its cases.
    pub counts: Counts,
    /// A hash of the device's actual results for the overloads that every device has. Devices that
    /// agree have the same one under the same options.
    pub digest: Option<String>,
    /// The same for the overloads on doubles.
    pub digest_fp64: Option<String>,
}

/// Everything that a run found.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Report {
    /// The device's name.
    pub device: String,
    /// Its platform and driver version.
    pub driver: String,
    /// The code path that the prelude takes on it.
    pub path: String,
    /// See [`Options::seed`].
    pub seed: u64,
    /// The limit on inputs per case, if there was one.
    pub inputs: Option<usize>,
    /// See [`Options::exhaustive`].
    pub exhaustive: bool,
    /// See [`Options::builtins`].
    pub builtins: bool,
    /// How long the run took.
    pub seconds: f64,
    /// All cases together.
    pub counts: Counts,
    /// The modules that were selected.
    pub modules: Vec<ModuleResult>,
    /// How many cases were skipped for each reason.
    pub skipped: BTreeMap<String, usize>,
    /// Each case.
    pub cases: Vec<CaseResult>,
}

impl Report {
    /// Whether something was checked, and nothing failed.
    pub fn passed(&self) -> bool {
        self.counts.failed == 0 && self.counts.results > 0
    }

    /// `tallies` are those of `plan.cases`.
    pub(super) fn new(
        device: &DeviceInfo,
        options: &Options,
        plan: &Plan,
        tallies: Vec<Tally>,
        time: Duration,
    ) -> Self {
        let ran = || plan.cases.iter().zip(&tallies);
        let mut cases: Vec<CaseResult> =
            ran().map(|(case, tally)| CaseResult::new(case, tally, device, options)).collect();
        let absent = |(case, reason): &(Check, String)| {
            CaseResult::new(case, &Tally::not_run(reason), device, options)
        };
        cases.extend(plan.skipped.iter().map(absent));

        let module = |&module: &Module| {
            let digest = |fp64: bool| {
                let counts = |case: &Check| case.module() == module && case.uses_doubles() == fp64;
                let digests = ran().filter(|(case, _)| counts(case)).filter_map(|(_, tally)| tally.digest);
                digests.reduce(u64::wrapping_add).map(|digest| format!("{digest:016x}"))
            };
            let members = cases.iter().filter(move |case| case.module == module.name());
            let counts = members.clone().next().map(|_| Counts::of(members))?;
            Some(ModuleResult {
                name: module.name(),
                counts,
                digest: digest(false),
                digest_fp64: digest(true),
            })
        };
        let mut skipped = BTreeMap::new();
        for case in cases.iter().filter(|case| case.status == Status::Skipped) {
            *skipped.entry(case.message.clone().unwrap_or_default()).or_default() += 1;
        }
        Self {
            device: device.name.clone(),
            driver: format!("{} {}", device.platform, device.driver),
            path: plan.path.to_string(),
            seed: options.seed,
            inputs: options.inputs,
            exhaustive: options.exhaustive,
            builtins: options.builtins,
            seconds: time.as_secs_f64(),
            counts: Counts::of(cases.iter()),
            modules: Module::ALL.iter().filter_map(module).collect(),
            skipped,
            cases,
        }
    }
}
