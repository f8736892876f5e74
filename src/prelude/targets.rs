//! The one table of targets: how the preprocessor knows each, and which files of `cl/` it gets.

use std::fmt;

/// The implementation that the preprocessor selects on a device.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum CodePath {
    /// Integer steps that trust nothing of the driver's.
    Portable,
    /// The driver's own load and store to nearest, on any other device of the full profile.
    Standard,
    /// The F16C instructions through the compiler's conversions, on Intel's CPU runtime.
    X86Intel,
    /// The F16C instructions, on PoCL.
    X86F16c,
    /// Inline PTX.
    Nvidia,
}

/// A folder of `cl/`, with the name and the text of each file.
pub struct Layer {
    /// Defined where the layer applies. The portable one applies everywhere.
    pub flag: Option<&'static str>,
    pub files: &'static [(&'static str, &'static str)],
}

macro_rules! layer {
    ($flag:expr, $folder:literal: $($file:literal)*) => {
        Layer {
            flag: $flag,
            files: &[$((
                concat!("cl/", $folder, $file, ".cl"),
                include_str!(concat!("../../cl/", $folder, $file, ".cl")),
            )),*],
        }
    };
}

static NVIDIA: Layer = layer!(Some("HCL__NVIDIA"), "targets/nvidia/": "halves" "formats" "memory" "ilogb" "arithmetic" "math" "power" "floats");
static F16C: Layer = layer!(Some("HCL__F16C"), "targets/f16c/": "halves" "math");
static INTEL: Layer = layer!(Some("HCL__INTEL"), "targets/intel/": "halves" "floats");
static X86: Layer = layer!(Some("HCL__X86"), "targets/x86/": "halves" "formats" "memory" "math");
static STANDARD: Layer = layer!(Some("HCL__DRIVERS_HALVES"), "targets/standard/": "halves");
static PORTABLE: Layer = layer!(None, "":
    "types" "convert" "memory" "ilogb" "nan"
    "math/support" "math/arithmetic" "math/directed" "math/exact" "math/choices" "math/relational"
    "math/exponential" "math/logarithm"
    "math/power" "math/trigonometric" "math/special" "math/generated"
    "math/soft_float" "math/steps" "math/common" "math/geometric" "math/integers"
    "floats/barriers" "floats/fields" "floats/wide" "floats/rounding" "floats/last_resort" "floats/polynomials"
    "floats/tables" "floats/arithmetic" "floats/exact" "floats/common" "floats/geometric" "floats/roots"
    "floats/exponential" "floats/logarithm" "floats/power" "floats/circular" "floats/angles" "floats/special"
    "floats/integers"
    "elementwise/runs" "elementwise/tiles" "elementwise/floats" "elementwise/integers" "elementwise/casts"
    "elementwise/gate" "elementwise/floor"
);

pub struct Target {
    pub path: CodePath,
    name: &'static str,
    /// A tuned path needs a compiler that it knows: some drivers build code that they cannot run.
    condition: &'static str,
    /// Each may override those after it.
    pub layers: &'static [&'static Layer],
}

/// The first whose condition holds is taken.
pub static TARGETS: [Target; 5] = [
    Target {
        path: CodePath::Nvidia,
        name: "NVIDIA PTX",
        condition: "defined(__NV_CL_C_VERSION)",
        layers: &[&NVIDIA, &PORTABLE],
    },
    Target {
        path: CodePath::X86F16c,
        name: "x86 F16C",
        condition: "defined(__x86_64__) && defined(__F16C__)",
        layers: &[&F16C, &X86, &PORTABLE],
    },
    Target {
        path: CodePath::X86Intel,
        name: "x86 Intel",
        // The CPU runtime's own extension is not announced in OpenCL C 1.1.
        condition: "defined(__INTEL_LLVM_COMPILER) && defined(cl_khr_fp16) && \
                    (defined(cl_intel_vec_len_hint) || __OPENCL_C_VERSION__ < 120)",
        layers: &[&INTEL, &X86, &PORTABLE],
    },
    Target {
        path: CodePath::Standard,
        name: "standard",
        // Mesa's front end never optimises. Its later stages are slower on this path, and misfold constants on it.
        // Oclgrind runs the prelude unoptimised, whatever it says.
        condition: "!defined(__EMBEDDED_PROFILE__) && \
                    (defined(HCL__STANDARD) || (defined(__OPTIMIZE__) && !defined(HCL__OCLGRIND)))",
        layers: &[&STANDARD, &PORTABLE],
    },
    Target { path: CodePath::Portable, name: "portable", condition: "1", layers: &[&PORTABLE] },
];

impl fmt::Display for CodePath {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(TARGETS.iter().find(|target| target.path == *self).expect("it is in the table").name)
    }
}

/// Every layer once, each before those that it may override.
pub fn layers() -> Vec<&'static Layer> {
    let mut layers: Vec<&Layer> = Vec::new();
    for &layer in TARGETS.iter().flat_map(|target| target.layers) {
        layers.retain(|earlier| earlier.flag != layer.flag);
        layers.push(layer);
    }
    layers
}

/// Defines the flags of the device's layers, and `HCL__TARGET` as its place in [`TARGETS`].
pub fn selection() -> String {
    let mut text = String::from("// Which code it gets.\n");
    for (index, Target { path, condition, layers, .. }) in TARGETS.iter().enumerate() {
        let directive = if index == 0 { "#if" } else { "#elif" };
        text += &match path {
            CodePath::Portable => "#else\n".to_owned(),
            CodePath::Standard => format!("{directive} !defined(HCL__PORTABLE) && {condition}\n"),
            _ => format!("{directive} !defined(HCL__PORTABLE) && !defined(HCL__STANDARD) && {condition}\n"),
        };
        text += &format!("#define HCL__TARGET {index}\n");
        text.extend(layers.iter().filter_map(|layer| layer.flag).map(|flag| format!("#define {flag}\n")));
    }
    text + "#endif\n"
}
