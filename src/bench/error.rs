//! Why a benchmark did not finish.

use crate::catalog::pattern::NothingMatches;

/// A benchmark that did not finish.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A pattern of [`Options::only`](super::Options::only) selects nothing.
    #[error(transparent)]
    NothingMatches(#[from] NothingMatches),
    /// The driver failed.
    #[error(transparent)]
    Device(#[from] crate::Error),
}

impl From<Error> for crate::Error {
    fn from(error: Error) -> Self {
        if let Error::Device(error) = error { error } else { Self::Other(error.to_string()) }
    }
}
