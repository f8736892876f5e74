//! Programs that the layer makes for itself.

use crate::driver::call;
use crate::info::{self, query};
use crate::report::{Outcome, outcome};
use halfcl::prelude::foreign::Build;
use halfcl::prelude::{foreign, reproducible, second_attempt};
use opencl_sys::*;
use std::ffi::{CString, c_char};
use std::ptr::{null, null_mut};

/// One call that builds or compiles a program.
#[derive(Clone)]
pub struct Step {
    pub devices: Vec<cl_device_id>,
    pub compile_only: bool,
    /// PoCL keeps the names of arguments if it is given no options at all, and a twin always has some.
    pub keep_names: bool,
    pub build: Build,
}

// SAFETY: OpenCL's handles may be used from any thread.
unsafe impl Send for Step {}

/// A program that the application never sees. It is released when dropped.
pub struct Twin {
    pub handle: cl_program,
    context: cl_context,
    /// One from binaries cannot be built in another way.
    pub has_source: bool,
}

// SAFETY: OpenCL's calls on programs may be made from any thread, and from several at once.
unsafe impl Send for Twin {}
// SAFETY: as above.
unsafe impl Sync for Twin {}

impl Twin {
    /// # Safety
    /// `context` must be live.
    pub unsafe fn new(context: cl_context, source: &[u8]) -> Outcome<Self> {
        // A length of zero would tell the driver to look for a terminator, and some look in any case.
        let text = [if source.is_empty() { b"\n" } else { source }, b"\0"].concat();
        let (mut start, length, mut status) = (text.as_ptr().cast::<c_char>(), text.len() - 1, CL_SUCCESS);
        // SAFETY: there is one string, of that length.
        let handle = unsafe {
            call!(clCreateProgramWithSource(context, 1, &raw mut start, &raw const length, &raw mut status))
        };
        outcome(status).map(|()| Self { handle, context, has_source: true })
    }

    /// A built program from the mended binaries of `program`, if any of them needs mending.
    ///
    /// # Safety
    /// `program` must be live.
    pub unsafe fn mending(program: cl_program) -> Outcome<Option<Self>> {
        // SAFETY: each buffer has the size that the driver has named for it, and outlives the calls.
        unsafe {
            let devices: Vec<cl_device_id> =
                info::handles(query!(clGetProgramInfo(program, CL_PROGRAM_DEVICES)))?;
            let sizes = info::bytes(query!(clGetProgramInfo(program, CL_PROGRAM_BINARY_SIZES)))?;
            let mut binaries =
                Vec::from_iter(sizes.as_chunks().0.iter().map(|&size| vec![0u8; usize::from_ne_bytes(size)]));
            let mut places = Vec::from_iter(binaries.iter_mut().map(Vec::as_mut_ptr));
            let (size, places) = (size_of_val(&*places), places.as_mut_ptr().cast());
            outcome(call!(clGetProgramInfo(program, CL_PROGRAM_BINARIES, size, places, null_mut())))?;
            let mut is_mended = false;
            for binary in &mut binaries {
                if let Some(mended) = reproducible::mended(binary) {
                    (*binary, is_mended) = (mended, true);
                }
            }
            if !is_mended {
                return Ok(None);
            }
            let built = devices.into_iter().zip(&binaries).filter(|(_, binary)| !binary.is_empty());
            let (devices, (lengths, mut starts)): (Vec<_>, (Vec<_>, Vec<_>)) =
                built.map(|(device, binary)| (device, (binary.len(), binary.as_ptr()))).unzip();
            let (context, mut status) =
                (info::handle(query!(clGetProgramInfo(program, CL_PROGRAM_CONTEXT)))?, CL_SUCCESS);
            let (count, devices) = (devices.len() as cl_uint, devices.as_ptr());
            let handle = call!(clCreateProgramWithBinary(
                context,
                count,
                devices,
                lengths.as_ptr(),
                starts.as_mut_ptr(),
                null_mut(),
                &raw mut status
            ));
            let twin = outcome(status).map(|()| Self { handle, context, has_source: false })?;
            outcome(call!(clBuildProgram(handle, count, devices, c"".as_ptr(), None, null_mut())))?;
            Ok(Some(twin))
        }
    }

    /// The options that a reproducible program turns out to need, after `step` has failed with those `tried`.
    ///
    /// # Safety
    /// The step's devices must be live.
    pub unsafe fn next_options(&self, step: &Step, tried: &[u8], exact: Option<&[u8]>) -> Option<Vec<u8>> {
        // SAFETY: the caller vouches for the devices.
        let mut logs = step.devices.iter().filter_map(|&device| unsafe { self.log(device) }.ok());
        logs.find_map(|log| foreign::next_options(tried, exact, &log))
    }

    /// Takes `step` with these `options` in place of its own, and waits for its end.
    ///
    /// # Safety
    /// The step's devices must be live.
    pub unsafe fn take(&self, step: &Step, options: &[u8]) -> Outcome {
        let c_text = |bytes: &[u8]| CString::new(bytes).expect("it was a C string");
        let names = if step.keep_names { " -cl-kernel-arg-info" } else { "" };
        let unit = if step.compile_only {
            reproducible::for_separate_unit(&String::from_utf8_lossy(options))
        } else {
            ""
        };
        let options = &[options, names.as_bytes(), unit.as_bytes()].concat();
        let (count, devices, options) =
            (step.devices.len() as cl_uint, step.devices.as_ptr(), c_text(options));
        if !step.compile_only {
            // SAFETY: the list has its count, and the string its terminator.
            let build = |options: &CString| unsafe {
                outcome(call!(clBuildProgram(
                    self.handle,
                    count,
                    devices,
                    options.as_ptr(),
                    None,
                    null_mut()
                )))
            };
            return build(&options).or_else(|status| {
                // SAFETY: the step's devices are live.
                let mut logs = step.devices.iter().filter_map(|&device| unsafe { self.log(device) }.ok());
                let more =
                    logs.find_map(|log| second_attempt("", &String::from_utf8_lossy(&log))).ok_or(status)?;
                build(&c_text(&[options.as_bytes(), more.as_bytes()].concat()))
            });
        }
        // SAFETY: this program keeps its context alive.
        let make =
            |(name, text): &(Vec<u8>, Vec<u8>)| Ok((c_text(name), unsafe { Self::new(self.context, text) }?));
        let headers: Vec<_> = step.build.headers.iter().map(make).collect::<Outcome<_>>()?;
        let (mut names, handles): (Vec<_>, Vec<_>) =
            headers.iter().map(|(name, header)| (name.as_ptr(), header.handle)).unzip();
        let (names, handles) =
            if headers.is_empty() { (null_mut(), null()) } else { (names.as_mut_ptr(), handles.as_ptr()) };
        // SAFETY: each list has its count, and all that they point to outlives the call.
        outcome(unsafe {
            call!(clCompileProgram(
                self.handle,
                count,
                devices,
                options.as_ptr(),
                headers.len() as cl_uint,
                handles,
                names,
                None,
                null_mut()
            ))
        })
    }

    /// # Safety
    /// `device` must be live.
    pub unsafe fn log(&self, device: cl_device_id) -> Outcome<Vec<u8>> {
        let handle = self.handle;
        // SAFETY: both handles are live.
        info::string(unsafe { query!(clGetProgramBuildInfo(handle, device, CL_PROGRAM_BUILD_LOG)) })
    }
}

impl Drop for Twin {
    fn drop(&mut self) {
        // SAFETY: this is the reference that `new` was given.
        unsafe { call!(clReleaseProgram(self.handle)) };
    }
}

/// Builds `source` in a context of its own, of which no callback of the application hears. Gives the result and the log.
///
/// # Safety
/// `device` must be live.
pub unsafe fn probe(device: cl_device_id, source: &[u8], options: &[u8]) -> Outcome<(Outcome, String)> {
    let options = CString::new(options).expect("the layer's own options have no NUL");
    let mut status = CL_SUCCESS;
    // SAFETY: the device is live, and the program keeps the context alive once it is made.
    unsafe {
        let create = crate::driver::beneath(device).clCreateContext.ok_or(CL_INVALID_OPERATION)?;
        let platform = info::handle(query!(clGetDeviceInfo(device, CL_DEVICE_PLATFORM)))?;
        let properties = [CL_CONTEXT_PLATFORM as cl_context_properties, platform as cl_context_properties, 0];
        let context = create(properties.as_ptr(), 1, &raw const device, None, null_mut(), &raw mut status);
        outcome(status)?;
        let program = Twin::new(context, source);
        call!(clReleaseContext(context));
        let program = program?;
        let built =
            outcome(call!(clBuildProgram(program.handle, 0, null(), options.as_ptr(), None, null_mut())));
        Ok((built, String::from_utf8_lossy(&program.log(device)?).into_owned()))
    }
}
