use halfcl::reference::{self, Format, IntegerType};
use halfcl::{Integer, Rounding, f16};

/// `cut` keeps the low bits that the type has.
fn check<I: Integer + Into<i128>>(cut: fn(u64) -> I) {
    let integer = IntegerType { bits: 8 * size_of::<I>() as u32, signed: cut(u64::MAX).into() < 0 };
    let mut random = fastrand::Rng::with_seed(2);
    let far = (0..1 << 12).map(|_| random.i64(..) >> random.u32(..64));
    let encodings =
        Vec::from_iter((-66_000..66_000).chain([i64::MIN, i64::MAX]).chain(far).map(i64::cast_unsigned));
    let integers = Vec::from_iter(encodings.iter().map(|&bits| cut(bits)));
    let halves = Vec::from_iter(encodings.iter().map(|&bits| f16::from_bits(bits as u16)));
    let (mut to_halves, mut to_integers) = (halves.clone(), integers.clone());
    for mode in Rounding::ALL {
        halfcl::half_from_integer_slice(&integers, &mut to_halves, mode).unwrap();
        halfcl::half_to_integer_slice(&halves, &mut to_integers, mode).unwrap();
        for (index, &bits) in encodings.iter().enumerate() {
            let expected = reference::from_integer(bits, integer, Format::F16, mode) as u16;
            let ours = [halfcl::half_from_integer(integers[index], mode), to_halves[index]];
            assert_eq!(ours.map(f16::to_bits), [expected; 2], "{bits:#x} from {integer:?} {mode:?}");

            let expected = cut(reference::to_integer(bits & 0xFFFF, Format::F16, integer, mode)).into();
            let ours = [halfcl::half_to_integer(halves[index], mode), to_integers[index]];
            assert_eq!(ours.map(I::into), [expected; 2], "{bits:#x} to {integer:?} {mode:?}");
        }
    }
    assert!(halfcl::half_from_integer_slice(&integers[1..], &mut to_halves, Rounding::Rte).is_err());
    assert!(halfcl::half_to_integer_slice(&halves[1..], &mut to_integers, Rounding::Rte).is_err());
}

#[test]
fn every_integer_type_converts_as_the_reference_does() {
    check(|bits| bits as i8);
    check(|bits| bits as u8);
    check(|bits| bits as i16);
    check(|bits| bits as u16);
    check(|bits| bits as i32);
    check(|bits| bits as u32);
    check(|bits| bits as i64);
    check(|bits| bits);
}
