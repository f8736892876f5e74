use halfcl::math::{self, slice};
use halfcl::{SliceError, f16};

fn bits(halves: impl IntoIterator<Item = f16>) -> Vec<u16> {
    halves.into_iter().map(f16::to_bits).collect()
}

#[test]
fn slices_have_the_bits_of_the_scalar_functions() {
    type Slices = fn(&[f16], &[f16], &mut [f16]) -> Result<(), SliceError>;
    type Scalars = fn(f16, f16) -> f16;
    let functions: [(Slices, Scalars); 5] = [
        (slice::add, math::add),
        (slice::sub, math::sub),
        (slice::mul, math::mul),
        (slice::div, math::div),
        (slice::fmod, math::fmod),
    ];
    let mut x = Vec::from_iter((0..=u16::MAX).chain(0..3).map(f16::from_bits));
    let (mut output, mut random) = (x.clone(), fastrand::Rng::with_seed(1));
    let special =
        [0, 0x8000, 1, 0x3C00, 0x7BFF, 0xFC00, 0xFD01].map(|bits| vec![f16::from_bits(bits); x.len()]);
    for y in special.into_iter().chain(vec![x.clone(); 20]) {
        random.shuffle(&mut x);
        for (slices, scalars) in functions {
            slices(&x, &y, &mut output).unwrap();
            assert!(bits(output.clone()) == bits(x.iter().zip(&y).map(|(&x, &y)| scalars(x, y))));
        }
    }
    slice::gelu(&x, &mut output).unwrap();
    assert!(bits(output) == bits(x.into_iter().map(math::gelu)));
}

#[test]
fn different_lengths_are_refused_and_nothing_is_written() {
    let (mut output, mut exponents) = ([f16::PI; 2], [7; 3]);
    let (two, three) = ([f16::ONE; 2], [f16::ONE; 3]);
    assert!(slice::exp(&three, &mut output).is_err());
    assert!(slice::add(&two, &three, &mut output).is_err());
    assert!(slice::pow(&three, &two, &mut output).is_err());
    assert!(slice::frexp(&two, &mut output, &mut exponents).is_err());
    assert_eq!((output, exponents), ([f16::PI; 2], [7; 3]));
}

#[test]
fn geometric_slices_take_one_vector_for_each_result() {
    let vectors = |values: [[f32; 3]; 2]| values.map(|vector| vector.map(f16::from_f32));
    let (x, y) = (vectors([[0.0, 3.0, 4.0], [2.0, 0.0, 0.0]]), vectors([[12.0, 0.0, 0.0], [2.0, 1.0, 0.0]]));
    let (mut numbers, mut results) = ([f16::NAN; 2], [[f16::NAN; 3]; 2]);
    slice::dot(&x, &y, &mut numbers).unwrap();
    assert_eq!(numbers.map(f16::to_f32), [0.0, 4.0]);
    slice::distance(&x, &y, &mut numbers).unwrap();
    assert_eq!(numbers.map(f16::to_f32), [13.0, 1.0]);
    slice::length(&x, &mut numbers).unwrap();
    assert_eq!(numbers.map(f16::to_f32), [5.0, 2.0]);
    slice::normalize(&x, &mut results).unwrap();
    assert_eq!(results, vectors([[0.0, 0.6, 0.8], [1.0, 0.0, 0.0]]));
    slice::cross(&x, &y, &mut results).unwrap();
    assert_eq!(results, vectors([[0.0, 48.0, -36.0], [0.0, 0.0, 2.0]]));
    assert!(slice::dot(&x, &y[..1], &mut numbers).is_err());
}
