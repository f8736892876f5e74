//! Progress, tables and report files.

use anyhow::{Context, Result, ensure};
use comfy_table::{CellAlignment, Table, presets};
use indicatif::{ProgressBar, ProgressStyle};
use std::io::Write;
use std::path::{Path, PathBuf};
use tempfile::NamedTempFile;

/// A bar with the time left on a terminal, and a plain line for each tenth of the work in a pipe.
pub struct Progress {
    bar: ProgressBar,
    tenths: u64,
}

impl Progress {
    pub fn new() -> Self {
        let style = ProgressStyle::with_template("{bar:32} {percent}%, {eta} left  {wide_msg}")
            .expect("a valid template");
        Self { bar: ProgressBar::new(1).with_style(style), tenths: 0 }
    }

    pub fn set(&mut self, done: u64, total: u64, latest: &str) {
        self.bar.set_length(total);
        self.bar.set_position(done);
        self.bar.set_message(latest.to_owned());
        let tenths = 10 * done / total.max(1);
        if self.bar.is_hidden() && std::mem::replace(&mut self.tenths, tenths) != tenths {
            eprintln!("{}% after {:.0} s", 10 * tenths, self.bar.elapsed().as_secs_f64());
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.bar.finish_and_clear();
    }
}

/// A table with names on the left and figures on the right.
pub fn table<const N: usize>(header: [&str; N], rows: impl IntoIterator<Item = [String; N]>) -> String {
    let mut table = Table::new();
    table.load_preset(presets::NOTHING).set_header(header).add_rows(rows);
    table.column_iter_mut().skip(1).for_each(|column| column.set_cell_alignment(CellAlignment::Right));
    table.trim_fmt()
}

/// A report's file, claimed before the work starts and replaced only by a whole report.
pub struct ReportFile {
    path: PathBuf,
    draft: NamedTempFile,
}

impl ReportFile {
    pub fn claim(path: &Path) -> Result<Self> {
        let cannot = || format!("cannot write a report to {}", path.display());
        let names_folder = path.as_os_str().as_encoded_bytes().ends_with(b"/");
        ensure!(
            !names_folder && (path.is_file() || !path.exists()),
            "{}: it is not a regular file",
            cannot()
        );
        if path.exists() {
            std::fs::File::options().append(true).open(path).with_context(cannot)?;
        }
        // Through a link, the file that it points to is the one to replace.
        let path = path.canonicalize().or_else(|_| std::path::absolute(path)).with_context(cannot)?;
        let create = |draft: &Path| std::fs::File::create_new(draft);
        let draft = tempfile::Builder::new()
            .make_in(path.parent().with_context(cannot)?, create)
            .with_context(cannot)?;
        Ok(Self { path, draft })
    }

    pub fn write(mut self, text: &str) -> Result<()> {
        let cannot = || format!("cannot write a report to {}", self.path.display());
        writeln!(self.draft, "{text}").with_context(cannot)?;
        self.draft.persist(&self.path).with_context(cannot)?;
        Ok(())
    }
}
