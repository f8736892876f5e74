//! Lists devices and what each supports.

use super::Error;
use crate::prelude::Profile;
use opencl3::context::Context;
use opencl3::device::{CL_DEVICE_TYPE_ALL, CL_DEVICE_TYPE_GPU, CL_FP_DENORM, Device};
use opencl3::platform::{Platform, get_platforms};
use std::ffi::OsString;
use std::fmt;
use std::sync::{LazyLock, Mutex, PoisonError};

/// An OpenCL device and what it supports.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct DeviceInfo {
    /// The `opencl3` handle.
    pub device: Device,
    /// The position in [`devices`].
    pub index: usize,
    /// The device's name.
    pub name: String,
    /// The platform's name.
    pub platform: String,
    /// The driver's version.
    pub driver: String,
    /// Whether it is a GPU.
    pub gpu: bool,
    /// Whether it has `cl_khr_fp16`.
    pub fp16: bool,
    /// Whether it has doubles.
    pub fp64: bool,
    /// Whether it has the generic address space in OpenCL C 3.0.
    pub generic_space: bool,
    /// Whether it promises that its float arithmetic keeps subnormal numbers. Some keep them without.
    pub float_subnormals: bool,
    /// What it guarantees, and so which modules it can have.
    pub profile: Profile,
    /// Which of OpenCL C `1.1`, `1.2`, `2.0` and `3.0` it claims.
    pub languages: Vec<&'static str>,
}

impl DeviceInfo {
    fn query(index: usize, platform: &Platform, device: Device) -> Result<Self, Error> {
        let extensions = device.extensions()?;
        let has = |extension| extensions.split_whitespace().any(|listed| listed == extension);
        Ok(Self {
            device,
            index,
            name: device.name()?.trim().to_owned(),
            platform: platform.name()?,
            driver: device.driver_version()?,
            gpu: device.dev_type()? & CL_DEVICE_TYPE_GPU != 0,
            fp16: has("cl_khr_fp16"),
            fp64: has("cl_khr_fp64"),
            // NVIDIA has it without saying so.
            generic_space: has("cl_nv_compiler_options")
                || device
                    .opencl_c_features()
                    .unwrap_or_default()
                    .iter()
                    .any(|feature| feature.name.starts_with(b"__opencl_c_generic_address_space")),
            float_subnormals: device.single_fp_config()? & CL_FP_DENORM != 0,
            profile: profile(device)?,
            languages: languages(device)?,
        })
    }

    /// A new context that holds only this device.
    pub fn context(&self) -> Result<Context, Error> {
        Ok(Context::from_device(&self.device)?)
    }
}

impl fmt::Display for DeviceInfo {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}: {} ({} {})", self.index, self.name, self.platform, self.driver)
    }
}

fn profile(device: Device) -> Result<Profile, Error> {
    let mut claims = vec![
        device.profile()?,
        device.name()?,
        device.version()?,
        device.driver_version()?,
        device.extensions()?,
    ];
    let features = device.opencl_c_features().unwrap_or_default();
    claims.extend(features.iter().map(|feature| String::from_utf8_lossy(&feature.name).into_owned()));
    Ok(Profile::of_device(device.endian_little()?, device.single_fp_config()?, &claims.join(" ")))
}

/// What all devices of `context` guarantee.
pub(crate) fn profile_of(context: &Context) -> Result<Profile, Error> {
    context.devices().iter().try_fold(Profile::FULL, |all, &id| Ok(all.and(profile(Device::new(id))?)))
}

fn languages(device: Device) -> Result<Vec<&'static str>, Error> {
    let known = [("1.1", 1, 1), ("1.2", 1, 2), ("2.0", 2, 0), ("3.0", 3, 0)].into_iter();
    // Before OpenCL 3.0 a device names only its latest version, which includes the earlier ones.
    Ok(if device.version()?.as_str() < "OpenCL 3" {
        let latest = device.opencl_c_version()?;
        known.map(|(name, ..)| name).filter(|name| format!("OpenCL C {name}") <= latest).collect()
    } else {
        let listed = device.opencl_c_all_versions()?;
        let is_listed =
            |major: u32, minor: u32| listed.iter().any(|entry| entry.version >> 12 == major << 10 | minor);
        known.filter(|&(_, major, minor)| is_listed(major, minor)).map(|(name, ..)| name).collect()
    })
}

/// A setting of Khronos's loader, as it was before that loader cut it short in this process's environment.
pub(crate) static DRIVER_LIST: LazyLock<Option<(&str, OsString)>> =
    LazyLock::new(|| std::env::var_os("OCL_ICD_FILENAMES").map(|list| ("OCL_ICD_FILENAMES", list)));

/// Every device of every platform. The list is never empty.
pub fn devices() -> Result<Vec<DeviceInfo>, Error> {
    // Some drivers report no device to a second thread while the first is starting them.
    static STARTING: Mutex<()> = Mutex::new(());
    let _one_at_a_time = STARTING.lock().unwrap_or_else(PoisonError::into_inner);

    LazyLock::force(&DRIVER_LIST);
    let platforms = get_platforms()?;
    let mut found = Vec::new();
    for platform in &platforms {
        // A driver that cannot list its devices should not hide those of the others.
        for id in platform.get_devices(CL_DEVICE_TYPE_ALL).unwrap_or_default() {
            found.push(DeviceInfo::query(found.len(), platform, Device::new(id))?);
        }
    }
    match (platforms.is_empty(), found.is_empty()) {
        (true, _) => Err(Error::NoPlatform),
        (_, true) => Err(Error::NoDevices),
        _ => Ok(found),
    }
}

/// The first GPU, or else the first device.
pub fn default_device() -> Result<DeviceInfo, Error> {
    let mut devices = devices()?;
    Ok(devices.swap_remove(devices.iter().position(|device| device.gpu).unwrap_or(0)))
}

/// The device with the index `selector`, or else the first whose name or platform contains it in any case.
pub fn find_device(selector: &str) -> Result<DeviceInfo, Error> {
    let devices = devices()?;
    let wanted = selector.to_lowercase();
    let matches = |device: &&DeviceInfo| match selector.parse::<usize>() {
        Ok(index) => device.index == index,
        Err(_) => {
            // PoCL does not go by its usual name.
            let alias = if device.platform == "Portable Computing Language" { "PoCL" } else { "" };
            [&device.name, &device.platform, alias].iter().any(|name| name.to_lowercase().contains(&wanted))
        }
    };
    devices.iter().find(matches).cloned().ok_or_else(|| Error::NoSuchDevice {
        selector: selector.to_owned(),
        available: devices.iter().map(|device| format!("  {device}")).collect::<Vec<_>>().join("\n"),
    })
}
