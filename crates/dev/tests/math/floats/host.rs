//! Holds the host's functions of floats to CORE-MATH's, and to MPFR wherever they differ or come near a tie.
//!
//! A plain run takes a sample. With `HALFCL_EXHAUSTIVE` it takes every float, and 2^30 pairs, which is some minutes for
//! each function on two cores. `HALFCL_ONLY=exp,pow` picks among them.

use super::functions::FUNCTIONS;
use super::search::distance;
use crate::oracle;
use core_math::*;
use halfcl::internals::{Part, ROUNDED, ROWS, Row, constructed, seeded};
use halfcl::math::slice;
use halfcl::reference::Format;
use rayon::prelude::*;

const RUN: u32 = 1 << 12;

/// The first input of each run that is taken, among `total`.
fn runs(total: u64) -> impl ParallelIterator<Item = u32> {
    let step = if std::env::var_os("HALFCL_EXHAUSTIVE").is_some() { 1 } else { 2039 };
    (0..(total / u64::from(RUN)) as u32).into_par_iter().step_by(step).map(|run| run * RUN)
}

fn is_wanted(name: &str) -> bool {
    std::env::var("HALFCL_ONLY").map_or(true, |only| only.split(',').any(|wanted| wanted == name))
}

fn row(name: &str) -> &'static Row {
    ROWS.iter().find(|row| row.name == name && row.format() == Format::F32).unwrap()
}

/// Whether each of `ours` is `theirs`; or MPFR's, where those differ or `theirs` is `in_doubt`. A long run goes on past
/// a wrong result.
fn is_right(name: &str, input: [u64; 3], ours: &[f32], theirs: f32, in_doubt: bool) -> bool {
    let bits = |value: &f32| if value.is_nan() { 0x7FC0_0000 } else { u64::from(value.to_bits()) };
    let are_all = |right: u64| ours.iter().all(|ours| bits(ours) == right);
    (!in_doubt && are_all(bits(&theirs))) || {
        let right = oracle::result(name, Format::F32, Part::Value, input);
        if !are_all(right) {
            println!("{name} of {input:x?} is {right:x}, not {ours:?}");
        }
        are_all(right)
    }
}

type Slices = fn(&[f32], &mut [f32]) -> Result<(), halfcl::SliceError>;
type Theirs = Option<fn(f32) -> f32>;

macro_rules! of_one {
    ($($name:ident $($theirs:ident)?,)*) => {
        [$((stringify!($name), slice::$name as Slices, None $(.or(Some($theirs as fn(f32) -> f32)))?)),*]
    };
}

/// CORE-MATH lacks the activations. Their estimates in its doubles stand in, with MPFR wherever those could be wrong.
#[test]
fn each_function_of_one_float_is_correctly_rounded() {
    #[rustfmt::skip]
    let functions: [(&str, Slices, Theirs); FUNCTIONS.len()] = of_one! {
        rsqrt rsqrtf, cbrt cbrtf, exp expf, exp2 exp2f, exp10 exp10f, expm1 expm1f, log logf, log2 log2f, log10 log10f,
        log1p log1pf, sin sinf, cos cosf, tan tanf, sinpi sinpif, cospi cospif, tanpi tanpif, asin asinf, acos acosf,
        atan atanf, asinpi asinpif, acospi acospif, atanpi atanpif, sinh sinhf, cosh coshf, tanh tanhf, asinh asinhf,
        acosh acoshf, atanh atanhf, erf erff, erfc erfcf, tgamma tgammaf, lgamma lgammaf, sigmoid, silu, gelu, gelu_tanh,
    };
    let mut wrong = 0;
    for ((name, slices, theirs), function) in
        functions.into_iter().zip(&FUNCTIONS).filter(|(_, function)| is_wanted(function.name))
    {
        let (row, rounded) = (row(name), ROUNDED.iter().find(|rounded| rounded.name == name).unwrap());
        let check_all = |inputs: Vec<f32>, all_in_doubt: bool| {
            let mut outputs = inputs.clone();
            slices(&inputs, &mut outputs).unwrap();
            let is_wrong = |&(x, in_slice): &(f32, f32)| {
                let input = [x.to_bits().into(), 0, 0];
                let (theirs, in_doubt) = theirs.map_or_else(
                    || {
                        // Every odd subnormal number is a tie to a double. One in 4093 of them is taken to MPFR.
                        let value = (function.estimate)(x.into());
                        let is_tie = x.abs() < 1e-30 && distance(value) == 0.0;
                        let in_doubt = if is_tie { x.to_bits() % 4093 == 0 } else { distance(value) < 1e-12 };
                        ((if is_tie { value.next_up() } else { value }) as f32, in_doubt)
                    },
                    |theirs| (theirs(x), false),
                );
                let ours =
                    [f32::from_bits(row.apply(Part::Value, input) as u32), in_slice, (rounded.portable)(x)];
                !is_right(name, input, &ours, theirs, in_doubt || all_in_doubt)
            };
            inputs.into_iter().zip(outputs).filter(is_wrong).count()
        };
        let of_hardest = check_all(
            rounded.hardest.iter().map(|entry| f32::from_bits((entry >> 32) as u32)).collect(),
            true,
        );
        let of_run = |first: u32| check_all((first..=first + (RUN - 1)).map(f32::from_bits).collect(), false);
        let count = of_hardest + runs(1 << 32).map(of_run).sum::<usize>();
        println!("{name}: {count} wrong");
        wrong += count;
    }
    assert_eq!(wrong, 0);
}

type OfTwo = fn(&[f32], &[f32], &mut [f32]) -> Result<(), halfcl::SliceError>;

#[test]
fn each_function_of_two_is_correctly_rounded() {
    type Estimate = fn(f64, f64) -> f64;
    let functions: [(&str, Option<OfTwo>, Estimate); 7] = [
        ("pow", Some(slice::pow), pow),
        ("powr", Some(slice::powr), |x, y| {
            if x < 0.0 || (y * log(x)).is_nan() { f64::NAN } else { pow(x.abs(), y) }
        }),
        ("pown", None, pow),
        ("rootn", None, |x, n| match pow(x.abs(), 1.0 / n) {
            root if n % 2.0 != 0.0 => root.copysign(x),
            _ if n == 0.0 || x < 0.0 => f64::NAN,
            root => root,
        }),
        ("atan2", Some(slice::atan2), atan2),
        ("atan2pi", Some(slice::atan2pi), atan2pi),
        ("hypot", Some(slice::hypot), hypot),
    ];
    for (name, slices, estimate) in functions.into_iter().filter(|function| is_wanted(function.0)) {
        let (row, float) = (row(name), |bits: u64| f32::from_bits(bits as u32));
        let lanes = [row.arguments()[0], row.arguments()[1], row.arguments()[1]];
        let in_doubt = runs(1 << 30).map(|first| {
            let mut random = fastrand::Rng::with_seed(first.into());
            let count = if first % (64 * RUN) == 0 { RUN / 4 } else { 0 };
            let mut inputs = Vec::from_iter((0..count).map(|_| constructed(name, &mut random).unwrap()));
            inputs.extend((0..RUN).map(|_| seeded(lanes, &mut random)));
            let [x, y] = [0, 1].map(|place| Vec::from_iter(inputs.iter().map(|input| float(input[place]))));
            let mut outputs = x.clone();
            slices.inspect(|slices| slices(&x, &y, &mut outputs).unwrap());
            let check_one = |(input, in_slice): (&[u64; 3], f32)| {
                let second =
                    if slices.is_some() { f64::from(float(input[1])) } else { f64::from(input[1] as i32) };
                let (value, scalar) =
                    (estimate(float(input[0]).into(), second), float(row.apply(Part::Value, *input)));
                let in_doubt = distance(value) < 1e-13;
                assert!(is_right(
                    name,
                    *input,
                    &[scalar, slices.map_or(scalar, |_| in_slice)],
                    value as f32,
                    in_doubt
                ));
                usize::from(in_doubt)
            };
            inputs.iter().zip(outputs).map(check_one).sum::<usize>()
        });
        let in_doubt: usize = in_doubt.sum();
        println!("{name} is right, also at {in_doubt} ties and near ties");
        assert!(in_doubt > 300);
    }
}
