//! What the layer says on standard error, and how a panic becomes a status.

use crate::environment;
use opencl_sys::{CL_OUT_OF_RESOURCES, CL_SUCCESS, cl_int};
use std::fmt::Arguments;
use std::io::{Write, stderr};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::ptr::null_mut;

/// A value, or the status that OpenCL gives in its place.
pub type Outcome<T = ()> = Result<T, cl_int>;

pub fn outcome(status: cl_int) -> Outcome {
    if status == CL_SUCCESS { Ok(()) } else { Err(status) }
}

/// Prints one line in one write, so that those of several processes do not mix.
pub fn warn(line: Arguments) {
    _ = stderr().write_all(format!("halfcl: {line}\n").as_bytes());
}

pub fn note(line: Arguments) {
    if environment::verbose() {
        warn(line);
    }
}

/// The result of `work`, or the message of its panic.
pub fn caught<T>(work: impl FnOnce() -> T) -> Result<T, String> {
    catch_unwind(AssertUnwindSafe(work)).map_err(|panic| {
        let message =
            panic.downcast_ref::<String>().map(String::as_str).or_else(|| panic.downcast_ref().copied());
        format!("internal error: {}", message.unwrap_or("a panic"))
    })
}

/// The body of a function that returns a status.
pub fn status(work: impl FnOnce() -> Outcome) -> cl_int {
    caught(work).unwrap_or(Err(CL_OUT_OF_RESOURCES)).err().unwrap_or(CL_SUCCESS)
}

/// The body of a function that returns a handle. `work` sets the status, since a failed link has both.
pub fn handle<T>(
    status_out: Option<&mut cl_int>,
    work: impl FnOnce(&mut cl_int) -> Outcome<*mut T>,
) -> *mut T {
    let mut status = CL_SUCCESS;
    let made = caught(|| work(&mut status)).unwrap_or(Err(CL_OUT_OF_RESOURCES));
    if let Some(out) = status_out {
        *out = made.err().unwrap_or(status);
    }
    made.unwrap_or(null_mut())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_panic_becomes_a_status_and_a_message() {
        assert_eq!(status(|| panic!("planted")), CL_OUT_OF_RESOURCES);
        let mut code = CL_SUCCESS;
        assert!(handle::<u8>(Some(&mut code), |_| panic!("planted")).is_null());
        assert_eq!(code, CL_OUT_OF_RESOURCES);
        assert_eq!(
            caught(|| panic!("planted {code}")),
            Err::<(), _>("internal error: planted -5".to_owned())
        );
    }
}
