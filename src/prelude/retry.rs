//! The failures of drivers that a second build gets past.

/// The options with which a build can still succeed, after it failed with `options` and left this `log`.
///
/// ```
/// use halfcl::prelude::second_attempt;
///
/// assert_eq!(second_attempt("-w", "1:1: error: unknown type name 'hlaf'"), None);
/// assert_eq!(second_attempt("-w", "(): Error: unsupported operation").unwrap(), "-w -cl-opt-disable -Dinline=");
/// assert_eq!(second_attempt("-w", "Device cpu failed to build the program\n").unwrap(), "-w");
/// ```
pub fn second_attempt(options: &str, log: &str) -> Option<String> {
    let log = log.trim();
    if log.contains("Error: unsupported operation") {
        // NVIDIA's optimiser merges eight neighbouring reads of a private array of halves into code that its next
        // stage refuses. No option stops that step alone. Without the optimiser, an `inline` function has no body.
        Some(format!("{options} -cl-opt-disable -Dinline="))
    } else if log.lines().count() == 1 && log.ends_with("failed to build the program") {
        // PoCL 5.0 says no more than this when another process builds the same text at the same time.
        Some(options.to_owned())
    } else {
        None
    }
}
