//! Slices and scalar calls between formats.

use crate::harness::{Rival, compare, selected};
use float8::{F8E4M3, F8E5M2};
use half::slice::HalfFloatSliceExt;
use halfcl::{Float, Rounding, bf16, convert, convert_slice, e4m3, e5m2, f16};
use halfcl_dev::khronos;
use std::cell::RefCell;
use std::hint::black_box;

const SIZES: [usize; 5] = [16, 1000, 4096, 1 << 20, 1 << 25];
const PEERS: [&str; 4] = ["half", "numkong", "cl_half.h", "float8"];

type Peer<S, D> = (&'static str, fn(&[S], &mut [D]));

pub fn run() {
    slices::<f32, f16>(
        "f32 to f16",
        &[
            ("half", |input, output| output.convert_from_f32_slice(input)),
            ("numkong", numkong_cast::<_, _, f32, numkong::f16>),
            ("cl_half.h", |input, output| khronos::from_floats(input, output, Rounding::Rte)),
        ],
    );
    slices::<f16, f32>(
        "f16 to f32",
        &[
            ("half", |input, output| input.convert_to_f32_slice(output)),
            ("numkong", numkong_cast::<_, _, numkong::f16, f32>),
            ("cl_half.h", khronos::to_floats),
        ],
    );
    slices::<f64, f16>(
        "f64 to f16",
        &[
            ("half", |input, output| output.convert_from_f64_slice(input)),
            ("numkong", numkong_cast::<_, _, f64, numkong::f16>),
            ("cl_half.h", |input, output| khronos::from_doubles(input, output, Rounding::Rte)),
        ],
    );
    slices::<f16, f64>(
        "f16 to f64",
        &[
            ("half", |input, output| input.convert_to_f64_slice(output)),
            ("numkong", numkong_cast::<_, _, numkong::f16, f64>),
        ],
    );
    slices::<f32, bf16>(
        "f32 to bf16",
        &[
            ("half", |input, output| output.convert_from_f32_slice(input)),
            ("numkong", numkong_cast::<_, _, f32, numkong::bf16>),
        ],
    );
    slices::<bf16, f32>(
        "bf16 to f32",
        &[
            ("half", |input, output| input.convert_to_f32_slice(output)),
            ("numkong", numkong_cast::<_, _, numkong::bf16, f32>),
        ],
    );
    macro_rules! fp8 {
        ($ours:ident, $theirs:ident) => {
            slices::<f32, $ours>(
                concat!("f32 to ", stringify!($ours)),
                &[
                    ("numkong", numkong_cast::<_, _, f32, numkong::$ours>),
                    ("float8", |input, output| {
                        each(input, output, |x| $ours::from_bits($theirs::from_f32(x).to_bits()))
                    }),
                ],
            );
            slices::<$ours, f32>(
                concat!(stringify!($ours), " to f32"),
                &[
                    ("numkong", numkong_cast::<_, _, numkong::$ours, f32>),
                    ("float8", |input, output| {
                        each(input, output, |x| $theirs::from_bits(x.to_bits()).to_f32())
                    }),
                ],
            );
        };
    }
    fp8!(e4m3, F8E4M3);
    fp8!(e5m2, F8E5M2);
    scalars("f32 to f16", f16::from_f32);
    scalars("f16 to f32", f16::to_f32);
    scalars("f64 to f16", f16::from_f64);
    scalars("f16 to f64", f16::to_f64);
}

fn each<S: Copy, D>(input: &[S], output: &mut [D], lane: impl Fn(S) -> D) {
    output.iter_mut().zip(input).for_each(|(output, &input)| *output = lane(input));
}

fn numkong_cast<S, D, A: numkong::CastDtype, B: numkong::CastDtype>(input: &[S], output: &mut [D]) {
    assert_eq!((size_of::<S>(), size_of::<D>()), (size_of::<A>(), size_of::<B>()));
    // SAFETY: each pair of types is the same plain number under two names.
    let (input, output) = unsafe {
        (
            std::slice::from_raw_parts(input.as_ptr().cast::<A>(), input.len()),
            std::slice::from_raw_parts_mut(output.as_mut_ptr().cast::<B>(), output.len()),
        )
    };
    numkong::cast(input, output).expect("equal lengths");
}

fn values<T: Float>(kind: &str, len: usize) -> Vec<T> {
    let mut random = fastrand::Rng::with_seed(5);
    let value = |_| match kind {
        "ordinary" => convert((random.f64() - 0.5) * 200.0, Rounding::Rte),
        "NaNs" => convert(if random.bool() { f64::NAN } else { random.f64() }, Rounding::Rte),
        "subnormals" if random.bool() => convert(random.f64() * 6e-5, Rounding::Rte),
        "subnormals" => bytemuck::pod_read_unaligned(&random.u64(..4).to_le_bytes()[..size_of::<T>()]),
        _ => bytemuck::pod_read_unaligned(&random.u64(..).to_ne_bytes()[..size_of::<T>()]),
    };
    (0..len).map(value).collect()
}

fn slices<S: Float, D: Float>(name: &str, peers: &[Peer<S, D>]) {
    let mut functions: Vec<Peer<S, D>> =
        vec![("halfcl", |input, output| convert_slice(input, output, Rounding::Rte).unwrap())];
    if size_of::<S>() > size_of::<D>() {
        functions.push(("rtz", |input, output| convert_slice(input, output, Rounding::Rtz).unwrap()));
        functions.push(("rtp", |input, output| convert_slice(input, output, Rounding::Rtp).unwrap()));
        functions.push(("rtn", |input, output| convert_slice(input, output, Rounding::Rtn).unwrap()));
    }
    functions.extend(peers);
    for (len, kind) in SIZES
        .into_iter()
        .flat_map(|len| [(len, "ordinary"), (len, "random")])
        .chain([(4096, "NaNs"), (4096, "subnormals")])
    {
        let row = format!("{name}, {len} {kind}");
        if !selected(&row) {
            continue;
        }
        let (input, output) = (&values::<S>(kind, len), &RefCell::new(values::<D>(kind, len)));
        let mut rivals: Vec<Rival> = Vec::new();
        for &(name, function) in &functions {
            rivals.push((
                name,
                Box::new(move || function(black_box(input), black_box(&mut output.borrow_mut()))),
            ));
        }
        // As many bytes, half of them read and half written.
        rivals.push(copy(len * (size_of::<S>() + size_of::<D>()) / 2));
        compare(&row, len, &PEERS, rivals);
    }
}

/// Zen 3 copies ten times slower to a place that is a few bytes past whole pages away, as the next allocation often is.
fn copy(bytes: usize) -> Rival<'static> {
    const PAGE: usize = 4096;
    let apart = bytes.next_multiple_of(PAGE) + PAGE / 2;
    let mut memory = vec![1u8; PAGE + apart + bytes];
    let first = memory.as_ptr().align_offset(PAGE);
    let pass = move || {
        let (from, to) = black_box(&mut memory[first..]).split_at_mut(apart);
        to[..bytes].copy_from_slice(&from[..bytes]);
    };
    ("copy", Box::new(pass))
}

/// `black_box` keeps each call a call of its own, as in code that cannot be vectorised.
fn scalars<S: Float, D: Float>(name: &str, theirs: impl Fn(S) -> D) {
    for kind in ["ordinary", "random", "NaNs", "subnormals"] {
        let row = format!("{name}, scalar {kind}");
        if selected(&row) {
            let input = values::<S>(kind, 1 << 16);
            let ours =
                || input.iter().for_each(|&value| _ = black_box(convert::<S, D>(value, Rounding::Rte)));
            let theirs = || input.iter().for_each(|&value| _ = black_box(theirs(value)));
            compare(&row, input.len(), &PEERS, vec![("halfcl", Box::new(ours)), ("half", Box::new(theirs))]);
        }
    }
}
