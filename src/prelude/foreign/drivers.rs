//! Which compilers can have native half.

/// A source that builds, behind the prelude and with `HALFCL_FP16`, on just those devices that can have native half.
pub const HALF_PROBE: &str = "kernel void probe(global half2 *p) { p[0] *= 1.5h; }";

/// What [`HALF_PROBE`] would find for a device of the full profile, if its driver is one that halfcl is tested on.
/// The arguments are `CL_PLATFORM_NAME`, `CL_DEVICE_NAME` and `CL_DRIVER_VERSION`.
pub fn known_to_compile_half(platform: &str, device: &str, driver: &str) -> Option<bool> {
    let major: Option<u32> = driver.split('.').next()?.parse().ok();
    let on_x86 =
        |names: &[&str]| cfg!(target_arch = "x86_64") && names.iter().any(|name| device.starts_with(name));
    match (platform, major) {
        ("Oclgrind", _) => Some(false),
        ("NVIDIA CUDA", Some(580..)) => Some(true),
        ("Portable Computing Language", Some(3 | 5..=7)) if on_x86(&["cpu-", "pthread-", "basic-"]) => {
            Some(true)
        }
        ("rusticl", Some(22)) if on_x86(&["llvmpipe"]) => Some(true),
        _ => None,
    }
}
