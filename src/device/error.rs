//! What can go wrong on the way to a device.

use crate::prelude::{self, Module};
use opencl3::error_codes::{CL_PLATFORM_NOT_FOUND_KHR, ClError, DLOPEN_RUNTIME_LOAD_FAILED};

/// A failure to find a device, or to build or run a program on one.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The OpenCL loader is not installed.
    #[error(
        "no OpenCL library could be loaded; install a loader (Debian and Ubuntu: ocl-icd-libopencl1), \
         or set OPENCL_DYLIB_PATH to one"
    )]
    NoLibrary,
    /// The loader knows no driver.
    #[error(
        "no OpenCL platform was found; install your GPU's driver or PoCL (Debian and Ubuntu: pocl-opencl-icd), \
         and check OCL_ICD_VENDORS if it is set"
    )]
    NoPlatform,
    /// There are drivers, but none has a device.
    #[error(
        "no OpenCL platform has a device; install your GPU's driver or PoCL (Debian and Ubuntu: pocl-opencl-icd), \
         or set RUSTICL_ENABLE for Mesa"
    )]
    NoDevices,
    /// No device fits a selector.
    #[error("no device matches {selector:?}; give an index or part of a name from:\n{available}")]
    NoSuchDevice {
        /// What was asked for.
        selector: String,
        /// The devices, one per line.
        available: String,
    },
    /// The driver refused a program or its options.
    #[error("the program did not build ({code}); correct its source or options:\n{log}")]
    Build {
        /// The driver's status.
        code: ClError,
        /// The compiler's messages, with the line numbers of the user's source.
        log: String,
    },
    /// Text that the driver would cut short at a NUL character.
    #[error("there is a NUL character in the {0}; remove it, or save the text as UTF-8")]
    Nul(&'static str),
    /// The program's files cannot be read.
    #[error(transparent)]
    Source(#[from] prelude::Error),
    /// A module cannot be exact on the device. See [`Profile`](prelude::Profile).
    #[error("the module {0} cannot give the right bits here: {1}")]
    Unfit(Module, &'static str),
    /// Any other failed OpenCL call.
    #[error("an OpenCL call failed with {0} ({status})", status = .0.0)]
    OpenCl(ClError),
    /// The message of another error, which `?` has converted to this type.
    #[error("{0}")]
    Other(String),
}

impl From<ClError> for Error {
    fn from(error: ClError) -> Self {
        match error.0 {
            DLOPEN_RUNTIME_LOAD_FAILED => Self::NoLibrary,
            CL_PLATFORM_NOT_FOUND_KHR => Self::NoPlatform,
            _ => Self::OpenCl(error),
        }
    }
}
