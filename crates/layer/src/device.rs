//! What a device can have, and what the application is told of it.

use crate::info::{self, Answer, Query, query};
use crate::registry::lock;
use crate::report::{Outcome, note, status};
use crate::{environment, twin};
use halfcl::prelude::foreign::{self, Build, HALF_PROBE, Switches};
use halfcl::prelude::{LineMap, Module, Profile};
use opencl_sys::*;
use std::collections::BTreeMap;
use std::ffi::c_void;
use std::mem::offset_of;
use std::sync::{Arc, LazyLock, Mutex, OnceLock};

const EXTENSION: &str = "cl_khr_fp16";
/// 1.0.0, as `CL_MAKE_VERSION` packs it.
const EXTENSION_VERSION: cl_version = 1 << 22;
const HALF_CONFIG: cl_device_fp_config = CL_FP_DENORM | CL_FP_INF_NAN | CL_FP_ROUND_TO_NEAREST | CL_FP_FMA;

/// What is found out once for each model of device. A handle is no key, since a sub-device's may be used again.
#[derive(Default)]
struct Findings {
    compiles_half: OnceLock<bool>,
    physically_numbered_file: OnceLock<Option<String>>,
}

/// The names of a platform and a device, and the version of the driver.
type Model = [String; 3];

/// A device that outlives this value.
#[derive(Clone, Copy)]
pub struct Device(cl_device_id);

impl Device {
    /// # Safety
    /// `handle` must be null, or live for as long as the value.
    pub unsafe fn new(handle: cl_device_id) -> Self {
        Self(handle)
    }

    fn query(self, name: cl_device_info) -> impl Query {
        let handle = self.0;
        // SAFETY: the device is live.
        unsafe { query!(clGetDeviceInfo(handle, name)) }
    }

    pub fn profile(self) -> Outcome<Profile> {
        let features = info::bytes(self.query(CL_DEVICE_OPENCL_C_FEATURES)).unwrap_or_default();
        let features = features.as_chunks::<{ size_of::<cl_name_version>() }>().0.iter();
        let texts =
            [CL_DEVICE_PROFILE, CL_DEVICE_NAME, CL_DEVICE_VERSION, CL_DRIVER_VERSION, CL_DEVICE_EXTENSIONS]
                .map(|name| info::text(self.query(name)));
        let mut claims = texts.into_iter().collect::<Outcome<Vec<_>>>()?;
        claims.extend(
            features.map(|entry| String::from_utf8_lossy(&entry[offset_of!(cl_name_version, name)..]).into()),
        );
        let little_endian = info::value::<cl_bool>(self.query(CL_DEVICE_ENDIAN_LITTLE))? != CL_FALSE;
        Ok(Profile::of_device(
            little_endian,
            info::value(self.query(CL_DEVICE_SINGLE_FP_CONFIG))?,
            &claims.join(" "),
        ))
    }

    fn lists_extension(self) -> Outcome<bool> {
        Ok(info::text(self.query(CL_DEVICE_EXTENSIONS))?.split_whitespace().any(|name| name == EXTENSION))
    }

    fn findings(self) -> Outcome<(Model, Arc<Findings>)> {
        static ALL: Mutex<BTreeMap<Model, Arc<Findings>>> = Mutex::new(BTreeMap::new());
        let platform = info::handle(self.query(CL_DEVICE_PLATFORM))?;
        let model = [
            // SAFETY: a platform lives as long as its devices.
            info::text(unsafe { query!(clGetPlatformInfo(platform, CL_PLATFORM_NAME)) })?,
            info::text(self.query(CL_DEVICE_NAME))?,
            info::text(self.query(CL_DRIVER_VERSION))?,
        ];
        Ok((model.clone(), lock(&ALL).entry(model).or_default().clone()))
    }

    pub fn is_pocl(self) -> Outcome<bool> {
        self.findings().map(|([platform, ..], _)| platform == "Portable Computing Language")
    }

    /// Whether the prelude can give it native half. Only an unknown driver without the extension takes a build.
    pub fn can_have_half(self) -> Outcome<bool> {
        let profile = self.profile()?;
        if profile.refusal(Module::Fp16).is_some() {
            return Ok(false);
        }
        let ([platform, name, driver], findings) = self.findings()?;
        let listed = self.lists_extension()?;
        Ok(*findings.compiles_half.get_or_init(|| {
            let known = foreign::known_to_compile_half(&platform, &name, &driver).or(listed.then_some(true));
            let can = known.unwrap_or_else(|| self.builds_half_probe(profile));
            note(format_args!("{name} {} have native half", if can { "can" } else { "cannot" }));
            can
        }))
    }

    fn builds_half_probe(self, profile: Profile) -> bool {
        let switches = Switches::default();
        let build = Build { options: Vec::new(), headers: Vec::new(), profile, switches };
        let probe =
            foreign::replace(HALF_PROBE.as_bytes(), &[build]).ok().flatten().expect("the probe uses half");
        // SAFETY: the device is live.
        matches!(unsafe { twin::probe(self.0, &probe.source, &probe.options[0]) }, Ok((Ok(()), _)))
    }

    /// Whether the extension is the layer's to report.
    fn gains_half(self) -> Outcome<bool> {
        let wanted = environment::switches().is_ok_and(|switches| switches.native_half());
        Ok(wanted && !self.lists_extension()? && self.can_have_half()?)
    }

    /// Its compiler's `log`, with the application's own line numbers.
    pub fn renumber(self, log: Vec<u8>, lines: LineMap) -> Outcome<Vec<u8>> {
        if !lines.may_change(&String::from_utf8_lossy(&log)) {
            return Ok(log);
        }
        let (_, findings) = self.findings()?;
        let file = findings.physically_numbered_file.get_or_init(|| {
            // SAFETY: the device is live.
            let (_, log) = unsafe { twin::probe(self.0, LineMap::PROBE.as_bytes(), b"") }.ok()?;
            LineMap::physically_numbered_file(&log).map(str::to_owned)
        });
        Ok(match file {
            Some(file) => foreign::renumber(lines, &log, file),
            None => log,
        })
    }
}

/// Applications key their caches of binaries on the driver's version, so this is added to it.
static CACHE_KEY: LazyLock<String> = LazyLock::new(|| {
    environment::switches().map_or_else(|_| "halfcl".into(), |switches| switches.cache_key())
});

pub unsafe extern "C" fn get_info(
    device: cl_device_id,
    name: cl_device_info,
    size: usize,
    value: *mut c_void,
    size_out: *mut usize,
) -> cl_int {
    // SAFETY: these are the arguments of an OpenCL query.
    let (device, answer) = unsafe { (Device::new(device), Answer::new(size, value, size_out)) };
    let query = device.query(name);
    let and_word =
        |query, word: &str| Outcome::Ok([info::string(query)?.trim_ascii_end(), word.as_bytes()].join(&b' '));
    // Halves are computed as floats, or in pairs at the rate of floats.
    let width = |of_floats| info::value::<cl_uint>(device.query(of_floats)).map(|width| width.max(1));
    status(|| match name {
        CL_DRIVER_VERSION => answer.text(&and_word(query, &CACHE_KEY)?),
        CL_DEVICE_EXTENSIONS if device.gains_half()? => answer.text(&and_word(query, EXTENSION)?),
        CL_DEVICE_EXTENSIONS_WITH_VERSION if device.gains_half()? => {
            let mut entry = [&EXTENSION_VERSION.to_ne_bytes(), EXTENSION.as_bytes()].concat();
            entry.resize(size_of::<cl_name_version>(), 0);
            answer.bytes(&[info::bytes(query)?, entry].concat())
        }
        CL_DEVICE_HALF_FP_CONFIG if device.gains_half()? => answer.value(HALF_CONFIG),
        CL_DEVICE_PREFERRED_VECTOR_WIDTH_HALF if device.gains_half()? => {
            answer.value(width(CL_DEVICE_PREFERRED_VECTOR_WIDTH_FLOAT)?)
        }
        CL_DEVICE_NATIVE_VECTOR_WIDTH_HALF if device.gains_half()? => {
            answer.value(width(CL_DEVICE_NATIVE_VECTOR_WIDTH_FLOAT)?)
        }
        _ => answer.forward(query),
    })
}
