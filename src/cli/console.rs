//! What the command prints, and the status that it ends with.

use std::collections::BTreeSet;
use std::fmt::Display;
use std::io::{ErrorKind as IoErrorKind, Write};
use std::path::Path;
use std::process::ExitCode;

use mazereel::{Cost, Error, ErrorKind, Warning};
use serde_json::Value;

/// The exit status when a file is stale, or a result is not as expected.
const DIFFERENT: u8 = 1;
/// The exit status when a scene, a map or an option is wrong.
const BAD_INPUT: u8 = 2;
/// The exit status when an output was not written. Of several statuses, the highest wins.
const NOT_WRITTEN: u8 = 3;

/// Prints results, and remembers the worst thing that happened.
#[derive(Default)]
pub struct Console {
    pub is_quiet: bool,
    /// The exit status so far. It is 0 until something goes wrong.
    status: u8,
    /// The errors and warnings reported so far. Several scenes of a matrix may give the same
    /// message, and it is printed only once.
    reported: BTreeSet<String>,
}

impl Console {
    /// Prints a line of results, on standard output.
    pub fn print(&mut self, line: impl Display) {
        self.write(format!("{line}\n").as_bytes());
    }

    /// Writes bytes as they are, on standard output.
    pub fn write(&mut self, bytes: &[u8]) {
        let mut stdout = std::io::stdout();
        let written = stdout.write_all(bytes).and_then(|()| stdout.flush());
        // A broken pipe is no failure: a reader such as `head` has seen all that it wants.
        if let Err(cause) = written
            && cause.kind() != IoErrorKind::BrokenPipe
        {
            self.fail(&Error::output(Path::new("standard output"), cause));
        }
    }

    /// Prints a remark on standard error, unless the run is quiet.
    pub fn remark(&self, line: impl Display) {
        if !self.is_quiet {
            say(line);
        }
    }

    /// Prints each of `warnings` that has not been printed yet.
    pub fn warn_all(&mut self, warnings: &[Warning]) {
        for warning in warnings {
            self.warn(warning);
        }
    }

    /// Prints `warning`, unless it has been printed already.
    pub fn warn(&mut self, warning: &Warning) {
        if self.reported.insert(warning.to_string()) {
            self.remark(warning);
        }
    }

    /// Reports each of `errors`.
    pub fn fail_all(&mut self, errors: &[Error]) {
        for error in errors {
            self.fail(error);
        }
    }

    /// Prints `error`, unless it has been printed already, and raises the status to match it.
    pub fn fail(&mut self, error: &Error) {
        if self.reported.insert(error.to_string()) {
            say(error);
        }
        let status = match error.kind() {
            ErrorKind::Expectation => DIFFERENT,
            ErrorKind::Input => BAD_INPUT,
            ErrorKind::Output | ErrorKind::Cancelled => NOT_WRITTEN,
        };
        self.status = self.status.max(status);
    }

    /// Returns the value of `result`. If it is an error, reports the error and returns `None`.
    pub fn accept<T>(&mut self, result: mazereel::Result<T>) -> Option<T> {
        if let Err(error) = &result {
            self.fail(error);
        }
        result.ok()
    }

    /// Whether any error has been reported, or any difference noted.
    pub fn has_failed(&self) -> bool {
        self.status != 0
    }

    /// Raises the status to say that something was found to differ.
    pub fn note_difference(&mut self) {
        self.status = self.status.max(DIFFERENT);
    }

    /// The status of the worst thing that happened.
    pub fn exit_code(&self) -> ExitCode {
        self.status.into()
    }
}

/// Prints a line on standard error. A failure is ignored, since there is nowhere to report it.
pub fn say(line: impl Display) {
    let _ = writeln!(std::io::stderr(), "{line}");
}

/// Explains a wait for `folder`. Even a quiet run says this, or it would seem to hang.
pub fn say_waiting(folder: &Path) {
    say(format!("waiting for another run that is writing to {}", folder.display()));
}

/// Lays out `rows` as text in aligned columns. The columns from `first_number_column` on hold
/// numbers, and so are flush right.
pub fn table(rows: &[Vec<String>], first_number_column: usize) -> String {
    let mut widths: Vec<usize> = Vec::new();
    for row in rows {
        widths.resize(widths.len().max(row.len()), 0);
        for (width, text) in widths.iter_mut().zip(row) {
            *width = text.chars().count().max(*width);
        }
    }
    let mut lines = Vec::new();
    for row in rows {
        let mut line = String::new();
        for (column, text) in row.iter().enumerate() {
            let width = widths[column];
            if column < first_number_column {
                line += &format!("{text:<width$}  ");
            } else {
                line += &format!("{text:>width$}  ");
            }
        }
        lines.push(line.trim_end().to_owned());
    }
    lines.join("\n")
}

/// A cost as a JSON number: an integer if it is whole, and else rounded to six decimal places.
pub fn cost_json(cost: Cost) -> Value {
    // Formatting does the rounding, and the text is then read back as JSON.
    format!("{cost:.6}").parse().unwrap_or_default()
}
