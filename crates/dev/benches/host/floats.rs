//! Slices of floats, beside the two other correctly rounded libraries. Neither has `silu` or a `gelu`, so their rivals are
//! the usual formulas, which do not round correctly.

use crate::harness::{Rival, compare, selected};
use core_math::*;
// `pxfm` has rougher functions of these names.
use core_math::{cbrtf, expf, logf, powf};
use halfcl::SliceError;
use halfcl::internals::ROWS;
use halfcl::math::slice;
use pxfm::*;
use std::hint::black_box;

macro_rules! of_one {
    ($($name:ident $core_math:expr, $pxfm:expr;)*) => {$(
        time(stringify!($name), |x, _, out| slice::$name(x, out), |x, _| $core_math(x), |x, _| $pxfm(x));
    )*};
}

pub fn run() {
    let sigmoid = |power: fn(f32) -> f32| move |x: f32| 1.0 / (1.0 + power(-x));
    let silu = |power: fn(f32) -> f32| move |x: f32| x / (1.0 + power(-x));
    let gelu = |erfc: fn(f32) -> f32| move |x: f32| 0.5 * x * erfc(-x * std::f32::consts::FRAC_1_SQRT_2);
    let gelu_tanh =
        |tanh: fn(f32) -> f32| move |x: f32| 0.5 * x * (1.0 + tanh(0.7978846 * (x + 0.044715 * x * x * x)));
    of_one! {
        exp expf, f_expf; log logf, f_logf; sin sinf, f_sinf; cos cosf, f_cosf; tanh tanhf, f_tanhf; erf erff, f_erff;
        sigmoid sigmoid(expf), f_logisticf; silu silu(expf), silu(f_expf); gelu gelu(erfcf), gelu(f_erfcf);
        gelu_tanh gelu_tanh(tanhf), gelu_tanh(f_tanhf);
        rsqrt rsqrtf, f_rsqrtf; cbrt cbrtf, f_cbrtf; exp2 exp2f, f_exp2f; exp10 exp10f, f_exp10f; expm1 expm1f, f_expm1f;
        log2 log2f, f_log2f; log10 log10f, f_log10f; log1p log1pf, f_log1pf; tan tanf, f_tanf; sinpi sinpif, f_sinpif;
        cospi cospif, f_cospif; tanpi tanpif, f_tanpif; asin asinf, f_asinf; acos acosf, f_acosf; atan atanf, f_atanf;
        asinpi asinpif, f_asinpif; acospi acospif, f_acospif; atanpi atanpif, f_atanpif; sinh sinhf, f_sinhf;
        cosh coshf, f_coshf; asinh asinhf, f_asinhf; acosh acoshf, f_acoshf; atanh atanhf, f_atanhf; erfc erfcf, f_erfcf;
        tgamma tgammaf, f_tgammaf; lgamma lgammaf, f_lgammaf;
    }
    time("pow", slice::pow, powf, f_powf);
    time("atan2", slice::atan2, atan2f, f_atan2f);
    time("atan2pi", slice::atan2pi, atan2pif, f_atan2pif);
    time("hypot", slice::hypot, hypotf, f_hypotf);
}

fn time(
    name: &str,
    ours: impl Fn(&[f32], &[f32], &mut [f32]) -> Result<(), SliceError>,
    core_math: impl Fn(f32, f32) -> f32,
    pxfm: impl Fn(f32, f32) -> f32,
) {
    fn looped<'a>(
        name: &'static str,
        [x, y]: &'a [Vec<f32>; 2],
        lane: impl Fn(f32, f32) -> f32 + 'a,
    ) -> Rival<'a> {
        let mut output = x.clone();
        let pass = move || {
            let lanes = black_box(&mut output).iter_mut().zip(black_box(x)).zip(y);
            lanes.for_each(|((output, &x), &y)| *output = lane(x, y));
        };
        (name, Box::new(pass))
    }
    let [low, high] = ROWS.iter().find(|row| row.name == name).expect("a row").domain;
    for len in [16, 4096, 1 << 20] {
        let row = format!("float {name}, {len}");
        if !selected(&row) {
            continue;
        }
        let mut random = fastrand::Rng::with_seed(9);
        let inputs =
            [(); 2].map(|()| Vec::from_iter((0..len).map(|_| (low + (high - low) * random.f64()) as f32)));
        let mut output = inputs[0].clone();
        let ours = || ours(black_box(&inputs[0]), &inputs[1], black_box(&mut output)).unwrap();
        let rivals: Vec<Rival> = vec![
            ("halfcl", Box::new(ours)),
            looped("core-math", &inputs, &core_math),
            looped("pxfm", &inputs, &pxfm),
        ];
        compare(&row, len, &["core-math", "pxfm"], rivals);
    }
}
