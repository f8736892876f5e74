//! The application's programs from source, and their kernels, for as long as it can reach them.

use crate::report::Outcome;
use crate::twin::{Step, Twin};
use halfcl::prelude::foreign::Replacement;
use opencl_sys::{CL_INVALID_PROGRAM_EXECUTABLE, cl_program};
use std::collections::BTreeMap;
use std::ffi::c_void;
use std::sync::atomic::AtomicUsize;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

/// Each with the references that the application holds, itself or through a kernel.
pub static PROGRAMS: Registry<Arc<Program>> = Registry::new();
/// Each with the address of its program, of which it holds one reference.
pub static KERNELS: Registry<usize> = Registry::new();

/// What the layer knows of one program.
#[derive(Default)]
pub struct Program {
    /// Counts from 1, in the order of creation.
    pub number: usize,
    /// How many of its kernels the application holds.
    pub kernels: AtomicUsize,
    /// Held while it is being built.
    pub building: Mutex<()>,
    /// Never held during a call to the driver.
    pub state: Mutex<State>,
}

#[derive(Clone, Default)]
pub struct State {
    /// Oldest first, the calls that some device's binary still comes from.
    pub steps: Vec<Step>,
    pub product: Product,
}

/// What came of the last build.
#[derive(Clone, Default)]
pub enum Product {
    /// The application's own program has it all.
    #[default]
    Own,
    Twin(Arc<Twin>, Arc<Replacement>),
    /// The layer failed, with this log.
    Fault(String),
}

impl Product {
    pub fn of(program: cl_program) -> Self {
        PROGRAMS.get(program).map(|program| lock(&program.state).product.clone()).unwrap_or_default()
    }

    /// The program that has the binaries of `own`. It lives as long as both.
    pub fn handle(&self, own: cl_program) -> Outcome<cl_program> {
        match self {
            Self::Own => Ok(own),
            Self::Twin(twin, _) => Ok(twin.handle),
            Self::Fault(_) => Err(CL_INVALID_PROGRAM_EXECUTABLE),
        }
    }
}

/// A panic has already become a status, and leaves nothing half written.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// A value and a count of references for each handle.
pub struct Registry<T>(Mutex<BTreeMap<usize, (T, usize)>>);

impl<T: Clone> Registry<T> {
    const fn new() -> Self {
        Self(Mutex::new(BTreeMap::new()))
    }

    pub fn insert(&self, handle: *mut c_void, value: T) {
        lock(&self.0).insert(handle.addr(), (value, 1));
    }

    pub fn get(&self, handle: *mut c_void) -> Option<T> {
        lock(&self.0).get(&handle.addr()).map(|(value, _)| value.clone())
    }

    pub fn retain(&self, handle: *mut c_void) {
        lock(&self.0).entry(handle.addr()).and_modify(|(_, references)| *references += 1);
    }

    /// Gives the value back with the last reference. This must come before the driver's release, after which
    /// another thread may be given the same handle.
    pub fn release(&self, handle: *mut c_void) -> Option<T> {
        let mut all = lock(&self.0);
        let (_, references) = all.get_mut(&handle.addr())?;
        *references -= 1;
        (*references == 0).then(|| all.remove(&handle.addr()))?.map(|(value, _)| value)
    }
}
