//! The host's operators on every vector path, against a naive loop over the reference.

use super::problem::{Origin, Problem};
use super::signature::{Signature, Work};
use crate::elementwise::host::{InPlace, View, ViewMut, binary, cast, cast_sat, unary};
use crate::elementwise::{Element, Error, Operator};
use crate::host::float::{from_bits, to_bits};
use crate::host::flushing::with_flushing;
use crate::host::vector::Path;
use crate::{bf16, e4m3, e5m2, f16};

/// Runs `$body` with `$name` as the Rust type of `$element`.
macro_rules! with_type {
    ($element:expr, $name:ident in $($variant:ident $type:ty),* => $body:expr) => {
        match $element {
            $(Element::$variant => {
                type $name = $type;
                $body
            })*
            other => panic!("{other} was not expected"),
        }
    };
    ($element:expr, operand $name:ident => $body:expr) => {
        with_type!($element, $name in F32 f32, F16 f16, Bf16 bf16, I32 i32, I8 i8 => $body)
    };
    ($element:expr, float $name:ident => $body:expr) => {
        with_type!($element, $name in F64 f64, F32 f32, F16 f16, Bf16 bf16, E4m3 e4m3, E5m2 e5m2 => $body)
    };
}

fn solve(problem: &Problem) -> Result<Vec<u64>, Error> {
    let Problem { signature: Signature { work, elements }, layouts, origins, buffers } = problem;
    macro_rules! typed {
        ($place:literal, $type:ty) => {
            Vec::from_iter(buffers[$place].iter().map(|&bits| from_bits::<$type>(bits)))
        };
    }
    macro_rules! run {
        ($type:ty, |$output:ident| $call:expr) => {{
            let mut results = typed!(2, $type);
            let $output = ViewMut::new(&mut results, layouts[2]);
            $call?;
            Ok(results.into_iter().map(to_bits).collect())
        }};
    }
    macro_rules! run_unary {
        ($input:ty, $type:ty, |$source:ident, $output:ident| $call:expr) => {{
            let values = typed!(0, $input);
            let $source = View::new(&values, layouts[0]);
            run!($type, |$output| $call)
        }};
    }
    match (*work, origins[0]) {
        (Work::Unary(function), _) if elements[0] == Element::F32 => {
            run_unary!(f32, f32, |input, output| unary(function, input, output))
        }
        (Work::Unary(function), _) if elements[0] == Element::Bf16 => {
            run_unary!(bf16, bf16, |input, output| unary(function, input, output))
        }
        (Work::Unary(function), Origin::InPlace) => run!(f16, |output| unary(function, InPlace, output)),
        (Work::Unary(function), _) => run_unary!(f16, f16, |input, output| unary(function, input, output)),
        (Work::Cast(mode), Origin::InPlace) => {
            with_type!(elements[2], float D => run!(D, |output| cast(InPlace, output, mode)))
        }
        (Work::Cast(mode), _) => with_type!(elements[0], float S => with_type!(elements[2], float D => {
            run_unary!(S, D, |input, output| cast(input, output, mode))
        })),
        (Work::CastSat(mode), _) => {
            with_type!(elements[0], float S => with_type!(elements[2], D in E4m3 e4m3, E5m2 e5m2 => {
                run_unary!(S, D, |input, output| cast_sat(input, output, mode))
            }))
        }
        (Work::Binary(operation), _) => {
            with_type!(elements[0], operand L => with_type!(elements[1], operand R => with_type!(elements[2], operand O => {
                let (left, right) = (typed!(0, L), typed!(1, R));
                let (a, b) = (View::new(&left, layouts[0]), View::new(&right, layouts[1]));
                run!(O, |output| match origins {
                    [Origin::Scalar, _] => binary(operation, left[0], b, output),
                    [_, Origin::Scalar] => binary(operation, a, right[0], output),
                    [Origin::InPlace, _] => binary(operation, InPlace, b, output),
                    [_, Origin::InPlace] => binary(operation, a, InPlace, output),
                    _ => binary(operation, a, b, output),
                })
            })))
        }
    }
}

fn check(problem: &Problem) {
    let actual = solve(problem).unwrap();
    let mistakes = problem.mistakes(&actual);
    let Problem { signature, layouts, origins, .. } = problem;
    assert!(
        mistakes.is_empty(),
        "{signature:?} {layouts:?} {origins:?}: {} as {:x?}",
        mistakes.len(),
        mistakes[0]
    );
    assert!(with_flushing(|| solve(problem)).unwrap() == actual, "{signature:?} changes under flush-to-zero");
}

#[test]
fn every_operator_on_hard_values_and_every_path() {
    for problem in Signature::all().into_iter().flat_map(|signature| Problem::of_values(signature, 12, None))
    {
        Path::each_in_turn(|| check(&problem));
    }
}

#[test]
fn any_shape_strides_and_offsets() {
    let kinds = |signature: &Signature| match signature.work {
        Work::Binary(operation) => operation.operator == Operator::Sub,
        Work::Unary(function) => {
            function == crate::elementwise::Function::Gelu && signature.elements[0] == Element::F16
        }
        Work::Cast(mode) => mode == crate::Rounding::Rtp,
        Work::CastSat(_) => false,
    };
    let mut random = fastrand::Rng::with_seed(13);
    for signature in Signature::all().into_iter().filter(kinds) {
        (0..600).for_each(|_| check(&Problem::of_layouts(signature, 6000, &mut random)));
    }
}

#[test]
fn a_wrong_result_and_a_stray_write_are_noticed() {
    let problem = &Problem::of_values(Signature::all()[0], 14, Some(100))[0];
    let mut actual = solve(problem).unwrap();
    (actual[0], actual[20]) = (actual[0] ^ 1, actual[20] ^ 1);
    let found =
        problem.mistakes(&actual).into_iter().map(|mistake| (mistake.place, mistake.inputs.is_some()));
    assert_eq!(Vec::from_iter(found), [(0, false), (20, true)]);
}
