//! What OpenCL lets a device lack, and which modules cannot be exact without it.

use super::reproducible::NO_REREADING;
use super::tables::Form;
use crate::catalog::Module;

const REREADS: &str =
    "PoCL 7 reads overwritten memory again, unless POCL_PREGION_VALUE_REMAT=0 is in the environment";

/// The guarantees that a big-endian or embedded device may not give.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Profile {
    /// Whether its bytes are in the order of the hosts that halfcl runs on.
    pub little_endian: bool,
    /// Whether its float arithmetic rounds to nearest, and not toward zero.
    pub rounds_to_nearest: bool,
    /// Whether its floats have infinities and NaNs.
    pub infinities: bool,
    /// Whether it has 64-bit integers.
    pub int64: bool,
    pub(super) division: Division,
    /// Whether its assembler fuses products and sums of halves whatever the source says.
    pub(super) fuses_halves: bool,
    /// Whether its compiler drops a term or a factor that it knows to be zero.
    pub(super) folds_zeros: bool,
    /// Whether its compiler reads a variable's value from memory again, after that may have been overwritten.
    pub(super) rereads: bool,
    /// How it can be given a table, if that is known to be quicker than computing.
    pub(super) tables: Option<Form>,
}

/// Whether a device's `/` on floats rounds correctly, from the worst to the best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Division {
    Rough,
    /// As the next, but not in OpenCL C 1.1, where NVIDIA's compiler does not know that option.
    OnRequestFrom12,
    /// Under `-cl-fp32-correctly-rounded-divide-sqrt`.
    OnRequest,
    Exact,
}

impl Profile {
    /// A little-endian device of the full profile.
    pub const FULL: Self = Self {
        little_endian: true,
        rounds_to_nearest: true,
        infinities: true,
        int64: true,
        division: Division::Exact,
        fuses_halves: false,
        folds_zeros: false,
        rereads: false,
        tables: None,
    };

    /// From a device's answers: `CL_DEVICE_ENDIAN_LITTLE`, `CL_DEVICE_SINGLE_FP_CONFIG`, and as `claims` its
    /// `CL_DEVICE_PROFILE`, its name, its version, its driver's, its extensions and its OpenCL C features, with spaces
    /// between them.
    pub fn of_device(little_endian: bool, float_config: u64, claims: &str) -> Self {
        const CL_FP_INF_NAN: u64 = 1 << 1;
        const CL_FP_ROUND_TO_NEAREST: u64 = 1 << 2;
        const CL_FP_CORRECTLY_ROUNDED_DIVIDE_SQRT: u64 = 1 << 7;
        let has = |claim| claims.split([' ', '\0']).any(|word| word == claim);
        let is_nvidia = has("cl_nv_compiler_options");
        let has_start = |start| claims.split(' ').any(|word| word.starts_with(start));
        let is_pocl_processor = has("PoCL") && ["cpu", "pthread", "basic"].into_iter().any(has_start);
        let (variable, off) = NO_REREADING;
        let gives_int64 = |claim| matches!(claim, "FULL_PROFILE" | "cles_khr_int64" | "__opencl_c_int64");
        Self {
            little_endian,
            rounds_to_nearest: float_config & CL_FP_ROUND_TO_NEAREST != 0,
            infinities: float_config & CL_FP_INF_NAN != 0,
            int64: claims.split([' ', '\0']).any(gives_int64),
            division: match float_config & CL_FP_CORRECTLY_ROUNDED_DIVIDE_SQRT {
                // Mesa's software device divides as its processor does, and does not say so.
                _ if has("llvmpipe") => Division::Exact,
                0 => Division::Rough,
                _ if is_nvidia => Division::OnRequestFrom12,
                _ => Division::OnRequest,
            },
            fuses_halves: is_nvidia,
            folds_zeros: has("llvmpipe"),
            tables: match is_pocl_processor || has("cl_intel_vec_len_hint") {
                true => Some(Form::Constant),
                false => is_nvidia.then_some(Form::Ptx),
            },
            rereads: is_pocl_processor
                && has_start("7.")
                && std::env::var_os(variable).is_none_or(|value| value != off),
        }
    }

    /// Why `module` cannot be exact on such a device, if it cannot.
    pub fn refusal(self, module: Module) -> Option<&'static str> {
        let lacks = [
            (!self.little_endian, "the device is big-endian"),
            (module.computes() && !self.rounds_to_nearest, "the device's floats round toward zero"),
            (module.computes() && !self.infinities, "the device's floats have no infinities or NaNs"),
            (module.computes() && !self.int64, "the device has no 64-bit integers"),
            (module == Module::Reproducible && self.rereads, REREADS),
        ];
        lacks.into_iter().find_map(|(lacking, reason)| lacking.then_some(reason))
    }

    #[cfg(feature = "opencl")]
    pub(crate) fn takes_tables(self) -> bool {
        self.tables.is_some()
    }

    /// What both have.
    #[must_use]
    pub fn and(self, other: Self) -> Self {
        Self {
            little_endian: self.little_endian && other.little_endian,
            rounds_to_nearest: self.rounds_to_nearest && other.rounds_to_nearest,
            infinities: self.infinities && other.infinities,
            int64: self.int64 && other.int64,
            division: self.division.min(other.division),
            fuses_halves: self.fuses_halves || other.fuses_halves,
            folds_zeros: self.folds_zeros || other.folds_zeros,
            rereads: self.rereads || other.rereads,
            tables: self.tables.or(other.tables),
        }
    }

    /// Tells `cl/device.h` what its preprocessor cannot see.
    pub(super) fn definition(self) -> &'static str {
        match self.refusal(Module::Math) {
            None => "#define HCL__FIT_FOR_MATH\n",
            Some(_) if self.little_endian => "#define HCL__UNFIT_FOR_MATH\n",
            Some(_) => "#define HCL__BIG_ENDIAN\n",
        }
    }
}
