//! Why a run could not start.

use crate::catalog::pattern::NothingMatches;

/// A run that could not start. What goes wrong in a case is in the report instead.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A pattern of [`Options::only`](super::Options::only) selects nothing.
    #[error(transparent)]
    NothingMatches(#[from] NothingMatches),
    /// No worker could start.
    #[error("a worker for the conformance run could not start: {0}")]
    Worker(String),
    /// The driver failed.
    #[error(transparent)]
    Device(#[from] crate::Error),
}

impl From<Error> for crate::Error {
    fn from(error: Error) -> Self {
        if let Error::Device(error) = error { error } else { Self::Other(error.to_string()) }
    }
}
