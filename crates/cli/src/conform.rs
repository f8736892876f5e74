//! `halfcl conform`.

use crate::Selection;
use crate::exit::Exit;
use crate::output::{Progress, ReportFile, table};
use anyhow::Result;
use halfcl::conformance::{self, CaseResult, Options, Report, Status};
use halfcl::prelude::Module;
use quick_junit::{NonSuccessKind, TestCase, TestCaseStatus, TestSuite};
use std::collections::BTreeMap;
use std::io::{Write, stdout};
use std::num::{NonZeroU64, NonZeroUsize};
use std::path::PathBuf;
use std::time::Duration;

/// Cases of each status that are printed in full. The reports hold all.
const MOST_SHOWN: usize = 12;

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    selection: Selection,
    /// Also sweep all 2^32 floats in each conversion and math function, and as many doubles and pairs
    #[arg(long)]
    exhaustive: bool,
    /// Judge the driver's own functions against the OpenCL specification
    #[arg(long)]
    builtins: bool,
    /// Also write the results to FILE as JUnit XML
    #[arg(long, value_name = "FILE")]
    junit: Option<PathBuf>,
    /// Choose other random inputs
    #[arg(long, default_value_t = Options::default().seed)]
    seed: u64,
    /// Keep only about N inputs of each case, the hardest first [default: all, but 1536 on Oclgrind]
    #[arg(long, value_name = "N")]
    inputs: Option<NonZeroUsize>,
    /// Count the driver as hung when one build or launch takes this long [default: 300]
    #[arg(long, value_name = "SECONDS")]
    timeout: Option<NonZeroU64>,
    /// Worker processes [default: one per core, at most 8; at most 2 with --exhaustive]
    #[arg(long, value_name = "N")]
    jobs: Option<NonZeroUsize>,
}

pub fn run(arguments: &Arguments) -> Result<Exit> {
    let json = arguments.selection.json.as_deref().map(ReportFile::claim).transpose()?;
    let junit = arguments.junit.as_deref().map(ReportFile::claim).transpose()?;
    anyhow::ensure!(json.is_none() || json != junit, "--json and --junit name the same file");
    let device = arguments.selection.device()?;
    let mut options = Options::default();
    options.only.clone_from(&arguments.selection.only);
    options.exhaustive = arguments.exhaustive;
    options.builtins = arguments.builtins;
    options.seed = arguments.seed;
    options.inputs = arguments.inputs.map(usize::from);
    options.timeout = arguments.timeout.map_or(options.timeout, |seconds| Duration::from_secs(seconds.get()));
    options.jobs = arguments.jobs.map(usize::from);
    options.worker = vec![std::env::current_exe()?.into(), "conform-worker".into()];

    let mut bar = Progress::new();
    let report = conformance::run(&device, &options, move |progress| {
        bar.set(progress.done, progress.total, progress.case)
    })?;
    // Each output is tried even if another fails, so that a long run is not lost.
    let outputs = [
        json.map_or(Ok(()), |file| file.write(&serde_json::to_string_pretty(&report)?)),
        junit.map_or(Ok(()), |file| file.write(&to_junit(&report).to_string()?)),
        print(&report),
    ];
    outputs.into_iter().collect::<Result<()>>()?;
    Ok(match report.passed() {
        true => Exit::Right,
        false if report.counts.results > 0 => Exit::Wrong,
        false => Exit::CouldNotRun,
    })
}

fn print(report: &Report) -> Result<()> {
    let mut out = stdout().lock();
    for (status, label) in [(Status::Differs, "DIFFERS"), (Status::Failed, "FAILED")] {
        let cases: Vec<&CaseResult> = report.cases.iter().filter(|case| case.status == status).collect();
        // Evenly spaced ones show more kinds of fault than the first few would.
        let shown: Vec<_> = cases.iter().step_by(cases.len().div_ceil(MOST_SHOWN).max(1)).collect();
        for case in &shown {
            let [message, rerun] =
                [&case.message, &case.rerun].map(|text| text.as_deref().unwrap_or_default());
            writeln!(out, "{label} {}\n    {message}\n    {rerun}", case.id)?;
        }
        if cases.len() > shown.len() {
            writeln!(out, "{label} {} more cases; --json lists all", cases.len() - shown.len())?;
        }
    }

    if report.builtins {
        write!(out, "{}", float_accuracy(report))?;
    }

    let subject = if report.builtins {
        "the driver's own functions".to_owned()
    } else {
        format!("{} path", report.path)
    };
    let limit = report.inputs.map_or(String::new(), |inputs| format!(", about {inputs} inputs per case"));
    writeln!(out, "\n{} ({}), {subject}, seed {}{limit}\n", report.device, report.driver, report.seed)?;
    let rows = report.modules.iter().map(|module| {
        let counts = module.counts;
        let [passed, differs, failed, skipped] =
            [counts.passed, counts.differs, counts.failed, counts.skipped].map(|n| n.to_string());
        let [digest, fp64] =
            [&module.digest, &module.digest_fp64].map(|digest| digest.clone().unwrap_or("-".to_owned()));
        [module.name.to_owned(), passed, differs, failed, skipped, counts.results.to_string(), digest, fp64]
    });
    writeln!(
        out,
        "{}\n",
        table(["module", "passed", "differ", "failed", "skipped", "results", "digest", "of doubles"], rows)
    )?;
    for (reason, count) in &report.skipped {
        writeln!(out, "{count} skipped: {reason}")?;
    }
    let (counts, rate) = (report.counts, report.counts.results as f64 / report.seconds / 1e9);
    writeln!(out, "{} results in {:.1} s, {rate:.2} G/s", counts.results, report.seconds)?;
    writeln!(
        out,
        "{} passed, {} failed, {} skipped",
        counts.passed + counts.differs,
        counts.failed,
        counts.skipped
    )?;
    Ok(())
}

/// A table of how the driver's float functions round, over all their widths. Empty if they all do so correctly.
fn float_accuracy(report: &Report) -> String {
    let mut functions = BTreeMap::<&str, (u64, u64, u64)>::new();
    for case in report.cases.iter().filter(|case| case.module == Module::FloatMath.name()) {
        let name = case.id.trim_start_matches("hcl_").split('(').next().unwrap_or_default();
        let (checked, different, most_ulps) = functions.entry(name).or_default();
        (*checked, *different, *most_ulps) =
            (*checked + case.checked, *different + case.different, case.most_ulps.max(*most_ulps));
    }
    functions.retain(|_, (_, different, _)| *different > 0);
    let row = |(name, &(checked, different, most_ulps)): (&&str, &(u64, u64, u64))| {
        [
            (*name).to_owned(),
            format!("{:.3}%", 100.0 * different as f64 / checked as f64),
            most_ulps.to_string(),
        ]
    };
    match functions.is_empty() {
        true => String::new(),
        false => format!(
            "\n{}\n",
            table(["on floats", "not halfcl's bits", "most ulps from them"], functions.iter().map(row))
        ),
    }
}

fn to_junit(report: &Report) -> quick_junit::Report {
    let test = |case: &CaseResult| {
        let mut status = match case.status {
            Status::Failed => TestCaseStatus::non_success(NonSuccessKind::Failure),
            Status::Skipped => TestCaseStatus::skipped(),
            _ => TestCaseStatus::success(),
        };
        let details = [&case.message, &case.rerun]
            .map(Option::as_deref)
            .into_iter()
            .flatten()
            .collect::<Vec<_>>()
            .join("\n");
        status.set_message(case.message.as_deref().unwrap_or_default()).set_description(&details);
        let mut test = TestCase::new(&case.id, status);
        test.set_classname(case.module).set_assertions(case.checked as usize);
        if case.status == Status::Differs {
            test.set_system_out(details);
        }
        test
    };
    let suites = report.modules.iter().map(|module| {
        let mut suite = TestSuite::new(module.name);
        let (seed, digest) = (report.seed.to_string(), module.digest.clone().unwrap_or_default());
        let properties = [
            ("device", &report.device),
            ("driver", &report.driver),
            ("path", &report.path),
            ("seed", &seed),
            ("digest", &digest),
        ];
        suite.add_properties(properties.map(|(name, value)| (name, value.as_str())));
        suite.add_test_cases(report.cases.iter().filter(|case| case.module == module.name).map(test));
        suite
    });
    let mut junit = quick_junit::Report::new("halfcl conform");
    junit.set_time(Duration::from_secs_f64(report.seconds)).add_test_suites(suites);
    junit
}
