//! Builds, compiles and links: on the application's own program if it needs no prelude, and else on a twin.

use crate::device::Device;
use crate::driver::call;
use crate::environment;
use crate::info::{self, query};
use crate::registry::{PROGRAMS, Product, Program, State, lock};
use crate::report::{self, Outcome, caught, note, outcome, status};
use crate::twin::{Step, Twin};
use halfcl::prelude::foreign::{self, Build, Replacement};
use halfcl::prelude::{Profile, reproducible};
use opencl_sys::*;
use std::ffi::{CStr, CString, c_char, c_void};
use std::mem::ManuallyDrop;
use std::ptr::null_mut;
use std::sync::Arc;
use std::sync::atomic::Ordering;

type Notify = Option<unsafe extern "C" fn(cl_program, *mut c_void)>;

/// The arguments of `clCompileProgram`, or of `clBuildProgram`. They are valid, as far as OpenCL asks the application
/// to see to that.
struct Request<'a> {
    program: cl_program,
    /// Empty for all.
    devices: &'a [cl_device_id],
    options: *const c_char,
    /// Only a compilation has them.
    headers: Option<(&'a [cl_program], &'a [*const c_char])>,
    notify: Notify,
    user_data: *mut c_void,
}

/// `None` for a count and a pointer that disagree.
///
/// # Safety
/// Unless it is null, `items` must point to `count` items.
unsafe fn list<'a, T>(count: cl_uint, items: *const T) -> Option<&'a [T]> {
    match (count, items.is_null()) {
        (0, true) => Some(&[]),
        // SAFETY: the caller vouches for them.
        (1.., false) => Some(unsafe { std::slice::from_raw_parts(items, count as usize) }),
        _ => None,
    }
}

pub unsafe extern "C" fn build(
    program: cl_program,
    count: cl_uint,
    devices: *const cl_device_id,
    options: *const c_char,
    notify: Notify,
    user_data: *mut c_void,
) -> cl_int {
    // SAFETY: these are the application's arguments.
    status(|| unsafe {
        let as_asked = || outcome(call!(clBuildProgram(program, count, devices, options, notify, user_data)));
        let devices = list(count, devices).ok_or(CL_INVALID_VALUE)?;
        Request { program, devices, options, headers: None, notify, user_data }.serve(as_asked)
    })
}

pub unsafe extern "C" fn compile(
    program: cl_program,
    count: cl_uint,
    devices: *const cl_device_id,
    options: *const c_char,
    header_count: cl_uint,
    headers: *const cl_program,
    names: *mut *const c_char,
    notify: Notify,
    user_data: *mut c_void,
) -> cl_int {
    // SAFETY: these are the application's arguments.
    status(|| unsafe {
        let as_asked = || {
            outcome(call!(clCompileProgram(
                program,
                count,
                devices,
                options,
                header_count,
                headers,
                names,
                notify,
                user_data
            )))
        };
        let devices = list(count, devices).ok_or(CL_INVALID_VALUE)?;
        let headers =
            Some(list(header_count, headers).zip(list(header_count, names)).ok_or(CL_INVALID_VALUE)?);
        Request { program, devices, options, headers, notify, user_data }.serve(as_asked)
    })
}

/// The linked program is the driver's alone. Reproducible units make it so too.
pub unsafe extern "C" fn link(
    context: cl_context,
    count: cl_uint,
    devices: *const cl_device_id,
    options: *const c_char,
    unit_count: cl_uint,
    units: *const cl_program,
    notify: Notify,
    user_data: *mut c_void,
    status_out: *mut cl_int,
) -> cl_program {
    // SAFETY: the application's arguments are passed on, with a twin, which `products` holds, for each unit that has one.
    unsafe {
        report::handle(status_out.as_mut(), |status| {
            let units = list(unit_count, units).filter(|units| !units.is_empty()).ok_or(CL_INVALID_VALUE)?;
            let products = Vec::from_iter(units.iter().map(|&unit| Product::of(unit)));
            let compiled = products.iter().zip(units).map(|(product, &unit)| product.handle(unit));
            let compiled: Vec<_> = compiled.collect::<Outcome<_>>().or(Err(CL_INVALID_OPERATION))?;
            let (units, of_units) = (
                compiled.as_ptr(),
                String::from_iter(compiled.iter().filter_map(|&unit| options_of(unit).ok())),
            );
            let given = if options.is_null() { "".into() } else { CStr::from_ptr(options).to_string_lossy() };
            let strict =
                CString::new(reproducible::link_options(&given, &of_units)).expect("it was a C string");
            let options = if strict.as_bytes() == given.as_bytes() { options } else { strict.as_ptr() };
            if !reproducible::mends_binary(&of_units) || given.contains("-create-library") {
                return Ok(call!(clLinkProgram(
                    context, count, devices, options, unit_count, units, notify, user_data, status
                )));
            }
            let mut linked = call!(clLinkProgram(
                context,
                count,
                devices,
                options,
                unit_count,
                units,
                None,
                null_mut(),
                status
            ));
            if let Some(mended) = (*status == CL_SUCCESS).then(|| Twin::mending(linked).transpose()).flatten()
            {
                call!(clReleaseProgram(linked));
                linked = ManuallyDrop::new(mended?).handle;
            }
            notify.filter(|_| !linked.is_null()).inspect(|notify| notify(linked, user_data));
            Ok(linked)
        })
    }
}

impl Request<'_> {
    /// `as_asked` passes the call on untouched.
    fn serve(&self, as_asked: impl FnOnce() -> Outcome) -> Outcome {
        let Some(known) = PROGRAMS.get(self.program) else {
            note(format_args!("a program from a binary or IL: untouched"));
            return as_asked();
        };
        if self.notify.is_none() && !self.user_data.is_null() {
            return Err(CL_INVALID_VALUE);
        }
        let building = lock(&known.building);
        let before = lock(&known.state).clone();
        let steps = self.steps_after(&before.steps)?;
        let source = source_of(self.program)?;
        let replacement = replace(&source, &steps);
        describe(known.number, &source, &replacement);

        let is_own = matches!((&replacement, &before.product), (Ok(None), Product::Own));
        // The driver cannot tell, when the kernels and the build are of different programs.
        if !is_own && known.kernels.load(Ordering::Relaxed) > 0 {
            return Err(CL_INVALID_OPERATION);
        }
        let built = match replacement {
            Ok(None) => {
                *lock(&known.state) = State { steps, product: Product::Own };
                // The driver may call back before it returns, and the callback may build again.
                drop(building);
                return as_asked();
            }
            Ok(Some(replacement)) => self.build_twin(&known, &before, steps, replacement),
            Err(fault) => {
                *lock(&known.state) = State { steps, product: Product::Fault(format!("halfcl: {fault}\n")) };
                Err(self.failure())
            }
        };
        drop(building);
        if let Some(notify) = self.notify.filter(|_| built.is_ok() || built == Err(self.failure())) {
            // SAFETY: it is the application's callback, with its own arguments. OpenCL lets it come before the return.
            unsafe { notify(self.program, self.user_data) };
        }
        built
    }

    fn failure(&self) -> cl_int {
        if self.headers.is_some() { CL_COMPILE_PROGRAM_FAILURE } else { CL_BUILD_PROGRAM_FAILURE }
    }

    /// This call, behind what is left of the `earlier` ones.
    fn steps_after(&self, earlier: &[Step]) -> Outcome<Vec<Step>> {
        let program = self.program;
        let devices = match self.devices {
            // SAFETY: the program is live.
            [] => info::handles(unsafe { query!(clGetProgramInfo(program, CL_PROGRAM_DEVICES)) })?,
            listed if listed.iter().any(|device| device.is_null()) => return Err(CL_INVALID_DEVICE),
            listed => listed.to_vec(),
        };
        // A bad list of switches fails the build later, with a log.
        let mut switches = environment::switches().unwrap_or_default();
        let (mut profile, mut keep_names) = (Profile::FULL, self.options.is_null());
        for &device in &devices {
            // SAFETY: the application's devices are live.
            let device = unsafe { Device::new(device) };
            profile = profile.and(device.profile()?);
            keep_names = keep_names && device.is_pocl()?;
            if switches.native_half() && !device.can_have_half()? {
                switches = switches.without_native_half();
            }
        }
        let bytes = |text: *const c_char| {
            // SAFETY: the options and the names of headers are strings.
            (!text.is_null()).then(|| unsafe { CStr::from_ptr(text) }.to_bytes().to_vec())
        };
        let (headers, names) = self.headers.unwrap_or_default();
        let read = |(&header, &name)| Ok((bytes(name).ok_or(CL_INVALID_VALUE)?, source_of(header)?));
        let headers = headers.iter().zip(names).map(read).collect::<Outcome<_>>()?;
        let build = Build { options: bytes(self.options).unwrap_or_default(), headers, profile, switches };

        let mut steps = earlier.to_vec();
        steps.retain_mut(|step| {
            step.devices.retain(|device| !devices.contains(device));
            !step.devices.is_empty()
        });
        steps.push(Step { devices, compile_only: self.headers.is_some(), keep_names, build });
        Ok(steps)
    }

    /// A twin with the same text is built again. A new one first repeats the steps of the other devices.
    fn build_twin(
        &self,
        known: &Program,
        before: &State,
        steps: Vec<Step>,
        replacement: Replacement,
    ) -> Outcome {
        let (program, last) = (self.program, steps.len() - 1);
        // SAFETY: the program is live, and so is its context.
        let new_twin = |source: &[u8]| unsafe {
            Twin::new(info::handle(query!(clGetProgramInfo(program, CL_PROGRAM_CONTEXT)))?, source)
                .map(Arc::new)
        };
        let (mut twin, mut place) = match &before.product {
            Product::Twin(twin, earlier) if twin.has_source && earlier.source == replacement.source => {
                (twin.clone(), last)
            }
            _ => (new_twin(&replacement.source)?, 0),
        };
        let (mut options, replacement) = (replacement.options.clone(), Arc::new(replacement));
        let mut built = Ok(());
        while let Some(step) = steps.get(place) {
            // From here on, other threads see the build in progress.
            *lock(&known.state) =
                State { steps: steps.clone(), product: Product::Twin(twin.clone(), replacement.clone()) };
            // SAFETY: the program's context keeps its devices alive.
            built = unsafe { twin.take(step, &options[place]) };
            let exact = replacement.exact_options[place].as_deref();
            // SAFETY: as above.
            match built.err().and_then(|_| unsafe { twin.next_options(step, &options[place], exact) }) {
                // Intel's runtime cannot build a program again once it has failed.
                Some(next) => (options[place], twin, place) = (next, new_twin(&replacement.source)?, 0),
                None => place += 1,
            }
        }
        let mends = steps.iter().zip(&options).any(|(step, options)| {
            !step.compile_only && reproducible::mends_binary(&String::from_utf8_lossy(options))
        });
        if mends && built.is_ok() {
            // SAFETY: the twin is alive. One that is not mended must not be left for the application to use.
            let product = match unsafe { Twin::mending(twin.handle) } {
                Ok(mended) => Product::Twin(mended.map_or(twin, Arc::new), replacement),
                Err(status) => {
                    built = Err(self.failure());
                    Product::Fault(format!("halfcl: the driver refused the mended binary ({status})\n"))
                }
            };
            lock(&known.state).product = product;
        }
        if matches!(built, Err(CL_INVALID_DEVICE | CL_INVALID_VALUE | CL_INVALID_OPERATION)) {
            // The call was refused, and changes nothing.
            *lock(&known.state) = before.clone();
        }
        built
    }
}

/// The text as the driver has joined it from the application's strings.
fn source_of(program: cl_program) -> Outcome<Vec<u8>> {
    if program.is_null() {
        return Err(CL_INVALID_PROGRAM);
    }
    // SAFETY: the programs of a request are live.
    info::string(unsafe { query!(clGetProgramInfo(program, CL_PROGRAM_SOURCE)) })
}

/// What the driver was told to compile `unit` with, for each of its devices.
fn options_of(unit: cl_program) -> Outcome<String> {
    // SAFETY: the application has vouched for the handle.
    let devices: Vec<cl_device_id> =
        info::handles(unsafe { query!(clGetProgramInfo(unit, CL_PROGRAM_DEVICES)) })?;
    // SAFETY: as above.
    let of_device = |device| unsafe { query!(clGetProgramBuildInfo(unit, device, CL_PROGRAM_BUILD_OPTIONS)) };
    devices.into_iter().map(|device| info::text(of_device(device))).collect()
}

/// The rewriting, or the message of whatever went wrong in it.
fn replace(source: &[u8], steps: &[Step]) -> Result<Option<Replacement>, String> {
    environment::switches().map_err(|error| format!("in {}, {error}", environment::SWITCHES))?;
    let builds = Vec::from_iter(steps.iter().map(|step| step.build.clone()));
    caught(|| foreign::replace(source, &builds))?.map_err(|error| error.to_string())
}

/// One line for each build, under `--verbose`.
fn describe(number: usize, source: &[u8], replacement: &Result<Option<Replacement>, String>) {
    const MOST_NAMES: usize = 12;
    if !environment::verbose() {
        return;
    }
    let received = match replacement {
        Ok(None) => "untouched".to_owned(),
        Ok(Some(Replacement { given, .. })) if given.is_empty() => "has its own prelude".to_owned(),
        Ok(Some(Replacement { given, .. })) => {
            let names = Vec::from_iter(given.iter().copied().take(MOST_NAMES)).join(", ");
            match given.len().saturating_sub(MOST_NAMES) {
                0 => format!("received {names}"),
                more => format!("received {names} and {more} more"),
            }
        }
        Err(fault) => format!("failed: {fault}"),
    };
    note(format_args!("program {number} ({} bytes): {received}", source.len()));
}
