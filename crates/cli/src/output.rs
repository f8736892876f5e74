//! Progress, tables and report files.

use anyhow::{Context, Result, ensure};
use comfy_table::{CellAlignment, Table, presets};
use indicatif::{ProgressBar, ProgressStyle};
use std::fmt::Arguments;
use std::fs::File;
use std::io::{Write, stderr};
use std::path::{Path, PathBuf};
use tempfile::NamedTempFile;

/// Prints a line on standard error. One that cannot be written must not end the run, as `eprintln!` would.
pub fn note(line: Arguments) {
    _ = writeln!(stderr(), "{line}");
}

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
            note(format_args!("{}% after {:.0} s", 10 * tenths, self.bar.elapsed().as_secs_f64()));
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
    table.load_style(presets::NOTHING).set_header(header).add_rows(rows);
    table.column_iter_mut().skip(1).for_each(|column| column.set_cell_alignment(CellAlignment::Right));
    table.trim_fmt()
}

/// A report's file, checked before the work starts and replaced only by a whole report.
#[derive(PartialEq)]
pub struct ReportFile(PathBuf);

impl ReportFile {
    pub fn claim(path: &Path) -> Result<Self> {
        let check = || {
            let names_folder = path.as_os_str().as_encoded_bytes().ends_with(b"/");
            ensure!(!names_folder && (path.is_file() || !path.exists()), "it is not a regular file");
            if path.exists() {
                File::options().append(true).open(path)?;
            }
            // Through a link, the file that it points to is the one to replace.
            let file = Self(path.canonicalize().or_else(|_| std::path::absolute(path))?);
            file.draft()?;
            Ok(file)
        };
        check().with_context(|| cannot_write(path))
    }

    pub fn write(self, text: &str) -> Result<()> {
        let write = || {
            let mut draft = self.draft()?;
            if let Ok(old) = self.0.metadata() {
                // The mode means what it did only with the same group. Not every user may set that, or the owner.
                #[cfg(unix)]
                {
                    use std::os::unix::fs::{MetadataExt, fchown};
                    _ = fchown(&draft, None, Some(old.gid()));
                    _ = fchown(&draft, Some(old.uid()), None);
                }
                draft.as_file().set_permissions(old.permissions())?;
            }
            writeln!(draft, "{text}")?;
            anyhow::Ok(draft.persist(&self.0).map(drop)?)
        };
        write().with_context(|| cannot_write(&self.0))
    }

    fn draft(&self) -> std::io::Result<NamedTempFile> {
        tempfile::Builder::new().make_in(self.0.parent().unwrap_or(&self.0), |draft| File::create_new(draft))
    }
}

fn cannot_write(path: &Path) -> String {
    format!("cannot write a report to {}", path.display())
}
