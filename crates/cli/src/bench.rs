//! `halfcl bench`.

use crate::Selection;
use crate::exit::Exit;
use crate::output::{Progress, ReportFile, table};
use anyhow::Result;
use halfcl::bench::{self, Clock, Report, Timing};
use std::io::{Write, stdout};

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    selection: Selection,
    /// Elements per launch [default: 2^28 on a GPU, 2^21 elsewhere]
    #[arg(long, value_name = "N")]
    elements: Option<usize>,
}

pub fn run(arguments: &Arguments) -> Result<Exit> {
    let json = arguments.selection.json.as_deref().map(ReportFile::claim).transpose()?;
    let device = arguments.selection.device()?;
    let mut options = bench::Options::default();
    options.only.clone_from(&arguments.selection.only);
    options.elements = arguments.elements;

    let (mut progress, mut done) = (Progress::new(), 0);
    let report = bench::run(&device, &options, move |row, total| {
        done += 1;
        progress.set(done, total as u64, &row.name);
    })?;
    // Each output is tried even if the other fails, so that a long run is not lost.
    let written = json.map_or(Ok(()), |file| file.write(&serde_json::to_string_pretty(&report)?));
    written.and(print(&report))?;
    Ok(Exit::Right)
}

fn print(report: &Report) -> Result<()> {
    let mut out = stdout().lock();
    let clock = if report.clock == Clock::Wall {
        "wall-clock time: the driver's event times are fake"
    } else {
        "event times"
    };
    writeln!(out, "{} ({}), {} path, {clock}", report.device, report.driver, report.path)?;

    let fraction = |ratio: Option<f64>| ratio.map_or("-".to_owned(), |ratio| format!("{ratio:.2}"));
    let times = |ratio: Option<f64>| ratio.map_or("-".to_owned(), |ratio| format!("{ratio:.2}x"));
    if !report.rows.is_empty() {
        let rows = report.rows.iter().map(|row| {
            let rate =
                |t: Timing| format!("{:.2} ±{:2.0}%", row.elements as f64 / t.seconds / 1e9, 50.0 * t.spread);
            let [builtin, copy] = [row.builtin, row.copy].map(|rival| rival.map_or("-".to_owned(), rate));
            [
                row.name.clone(),
                rate(row.halfcl),
                builtin,
                copy,
                times(row.speedup),
                fraction(row.of_copy),
                fraction(row.over_native),
            ]
        });
        let header =
            ["G elements/s, worst first", "halfcl", "built-in", "copy", "speedup", "of copy", "over native"];
        writeln!(out, "\n{}", table(header, rows))?;
        let groups = report.groups.iter().map(|group| {
            let [speedup, worst] = [group.speedup, group.worst].map(times);
            [
                group.name.to_owned(),
                group.cells.to_string(),
                speedup,
                worst,
                fraction(group.of_copy),
                fraction(group.over_native),
            ]
        });
        writeln!(
            out,
            "\n{}",
            table(["geometric means", "cells", "speedup", "worst", "of copy", "over native"], groups)
        )?;
    }
    if let Some(build) = &report.cold_build {
        let [plain, halfcl, part, half_io, header] =
            [build.plain, build.halfcl, build.header_for_source, build.half_io_header, build.header]
                .map(|timing| timing.seconds * 1e3);
        writeln!(
            out,
            "\ncold build: {plain:.1} ms plain, {halfcl:.1} ms through halfcl, {part:.1} ms with emit --for, \
             {half_io:.1} ms with the half-io header, {header:.1} ms with the whole header"
        )?;
        if let Some((float, half)) = build.float_kernel.zip(build.half_kernel) {
            let [float, half] = [float, half].map(|timing| timing.seconds * 1e3);
            writeln!(
                out,
                "another kernel: {float:.1} ms plain on floats, {half:.1} ms through halfcl on native halves"
            )?;
        }
    }
    Ok(())
}
