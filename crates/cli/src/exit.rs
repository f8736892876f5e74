//! How the program ends.

/// The exit status.
#[derive(Clone, Copy)]
pub enum Exit {
    Right = 0,
    Wrong = 1,
    CouldNotRun = 2,
}

impl Exit {
    /// Ends the process without the drivers' exit handlers. LLVM's makes the status 1, which here means a
    /// wrong result, if the compiler once failed to print a warning.
    pub fn now(self) -> ! {
        // SAFETY: every C library has this function, with this signature and no precondition.
        unsafe extern "C" {
            safe fn _exit(status: std::ffi::c_int) -> !;
        }
        _exit(self as std::ffi::c_int)
    }
}
