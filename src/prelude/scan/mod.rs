//! Which names a user's program can reach, found without running a preprocessor.
//!
//! The answer errs on one side only: it may hold a name that the program never calls. What would change a
//! result is left to the device's preprocessor, through the `replay`.

mod comments;
mod flatten;
mod options;
mod replay;
mod usage;
mod vocabulary;

pub use comments::without_comments;
pub use options::Options;
pub use usage::{Error, HEADER_MARK, Header, MOST_NESTED_INCLUDES, Usage};
pub use vocabulary::AbsentVectors;
