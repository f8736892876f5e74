//! `halfcl conform`.

use crate::Selection;
use crate::output::ReportFile;
use anyhow::Result;
use halfcl::conformance::{self, Options};
use std::io::{Write, stdout};
use std::process::ExitCode;

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    selection: Selection,
    /// Keep only about N inputs of each case, the hardest first
    #[arg(long, value_name = "N")]
    inputs: Option<usize>,
}

pub fn run(arguments: &Arguments) -> Result<ExitCode> {
    let json = arguments.selection.json.as_deref().map(ReportFile::claim).transpose()?;
    let device = arguments.selection.device()?;
    let options = Options { only: arguments.selection.only.clone(), inputs: arguments.inputs, seed: 0 };
    let mut results = Vec::new();
    let skipped = conformance::run(&device, &options, |result| results.push(result))?;
    if let Some(file) = json {
        file.write(&serde_json::to_string_pretty(&results)?)?;
    }
    let mut failed = 0;
    for (id, failure) in results.iter().filter_map(|result| Some((&result.id, result.failure.as_ref()?))) {
        failed += 1;
        writeln!(stdout(), "FAIL {id}: {failure}")?;
    }
    writeln!(stdout(), "{device}\n{} passed, {failed} failed, {skipped} skipped", results.len() - failed)?;
    Ok(ExitCode::from(u8::from(failed > 0)))
}
