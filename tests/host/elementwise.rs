//! The operators' stated results and refusals. The unit tests compare them with a reference.

use halfcl::elementwise::host::{InPlace, View, ViewMut, binary};
use halfcl::elementwise::{Binary, Channels, Layout, Number, Operator};
use halfcl::f16;

fn of_pairs<T: Number + Default, const N: usize>(operation: impl Into<Binary>, pairs: [(T, T); N]) -> [T; N] {
    let (left, right, mut output) = (pairs.map(|pair| pair.0), pairs.map(|pair| pair.1), [T::default(); N]);
    binary(operation, View::from(&left[..]), View::from(&right[..]), (&mut output[..]).into()).unwrap();
    output
}

#[test]
fn integers_wrap_round_down_and_divide_by_zero() {
    let pairs = [(7, -2), (-7, 2), (5, 0), (i32::MIN, -1)];
    assert_eq!(of_pairs(Operator::Div, pairs), [-3, -3, 0, i32::MIN]);
    assert_eq!(of_pairs(Operator::FloorDiv, pairs), [-4, -4, 0, i32::MIN]);
    assert_eq!(of_pairs(Operator::FloorMod, pairs), [-1, 1, 0, 0]);
    assert_eq!(of_pairs(Operator::Pow, [(3i8, 5), (-1, -3), (2, -1), (0, 0)]), [-13, -1, 0, 1]);
    assert_eq!(of_pairs(Operator::Add.relu(), [(100i8, 100), (-100, -100)]), [0, 56]);
}

#[test]
fn floats_keep_signed_zeros_and_give_one_nan() {
    let bits = |values: [f32; 3]| values.map(f32::to_bits);
    let payload = f32::from_bits(0xFF80_0001);
    assert_eq!(
        bits(of_pairs(Operator::Min, [(0.0, -0.0), (payload, 2.0), (payload, payload)])),
        bits([-0.0, 2.0, f32::NAN])
    );
    assert_eq!(
        bits(of_pairs(Operator::Mul.relu(), [(-0.0, 1.0), (-2.0, 1.0), (payload, 1.0)])),
        bits([0.0, 0.0, f32::NAN])
    );
    // The float nearest a tenth is above it, so it goes into 1 only nine times.
    let pairs = [(1.0, 0.1), (-1.0, 3.0), (6.0, -3.0)];
    assert_eq!(of_pairs(Operator::FloorDiv, pairs), [9.0f32, -1.0, -2.0]);
    assert_eq!(bits(of_pairs(Operator::FloorMod, pairs)), bits([0.099_999_99, 2.0, -0.0]));
}

#[test]
fn floor_div_is_the_floor_of_the_exact_quotient() {
    let pairs = [
        (16_885_780.0, 3.0),
        (50_331_652.0, 3.0),
        (-50_331_656.0, 3.0),
        (-1e-40, 1e38),
        (-1.0, f32::INFINITY),
    ];
    assert_eq!(of_pairs(Operator::FloorDiv, pairs), [5_628_593.0, 16_777_216.0, -16_777_220.0, -1.0, -1.0]);
}

#[test]
fn scaled_bytes_round_ties_away_and_saturate() {
    assert_eq!(
        of_pairs(Operator::Add.scaled(0.5, 2.0, 1.0), [(1i8, 1), (-1, 0), (0, 100), (0, -100)]),
        [3, -1, 127, -128]
    );
}

#[test]
fn a_float_operand_is_not_narrowed_first() {
    let mut halves = [f16::from_f32(0.5)];
    binary(Operator::Mul, InPlace, 100_000.0, (&mut halves[..]).into()).unwrap();
    assert_eq!(halves, [f16::from_f32(50_000.0)]);
}

#[test]
fn prelu_finds_each_channels_slope_in_every_layout() {
    let ([n, c, h, w], slopes) = ([2, 8, 3, 5], Vec::from_iter((1..=8).map(|slope| slope as f32)));
    for channels in [Channels::Nchw, Channels::Nhwc, Channels::Packed] {
        let mut values = vec![-1.0f32; n * c * h * w];
        let output = ViewMut::new(&mut values, channels.tensor([n, c, h, w]));
        binary(Operator::Prelu, InPlace, View::new(&slopes, channels.per_channel(c)), output).unwrap();
        let channel = |place: usize| match channels {
            Channels::Nchw => place / (h * w) % c,
            Channels::Nhwc => place % c,
            Channels::Packed => place / (n * h * w * 4) * 4 + place % 4,
        };
        assert!(
            values.iter().enumerate().all(|(place, &value)| value == -slopes[channel(place)]),
            "{channels:?}"
        );
    }
}

#[test]
fn a_refusal_names_the_operand_and_writes_nothing() {
    let (fine, add) = (Layout::contiguous(&[2, 3]), Binary::from(Operator::Add));
    let refusals = [
        (
            add,
            [fine, Layout::contiguous(&[2]), fine],
            "the right operand has the extent 2 in dimension 0, which does not broadcast",
        ),
        (
            add.tiled(),
            [fine, Layout::contiguous(&[2]), fine],
            "the right operand has the extent 2 in dimension 0, which does not tile",
        ),
        (add, [fine, fine, Layout::contiguous(&[3])], "the left operand has the extent 2"),
        (add, [fine.at(3), fine, fine], "the left operand reaches element 8 of a buffer of 8"),
        (add, [fine, Layout::new(&[3], &[-1], 1), fine], "the right operand reaches element -1"),
        (add, [fine, fine, Layout::new(&[2, 3], &[2, 1], 0)], "the output overlaps itself"),
        (add, [fine, fine, Layout::new(&[2, 3], &[0, 1], 0)], "the output overlaps itself"),
        (
            add,
            [fine, fine, Layout::contiguous(&[usize::MAX / 2, 4, 3])],
            "the output has a size or a stride that overflows",
        ),
        (
            add,
            [Layout::new(&[3], &[isize::MAX], 0), fine, fine],
            "the left operand has a size or a stride that overflows",
        ),
        (add, [Layout::contiguous(&[1; 7]), fine, fine], "the left operand has 7 dimensions"),
        (add, [Layout::new(&[2, 3], &[1], 0), fine, fine], "the left operand has 1 strides"),
        (add.scaled(1.0, 0.0, 1.0), [fine; 3], "the right operand has the scale 0"),
        (add.scaled(1.0, 1.0, f32::NAN), [fine; 3], "the output has the scale NaN"),
        (add.scaled(1e30, 1.0, 1e-30), [fine; 3], "the left operand has the scale 1e30"),
        (Operator::Div.scaled(1.0, 1.0, 1.0), [fine; 3], "div has no scaled form"),
        (Operator::Atan2.into(), [fine; 3], "the left operand is i8"),
    ];
    let (input, mut output) = ([1i8; 8], [7i8; 8]);
    for (operation, [left, right, result], message) in refusals {
        let outcome = binary(
            operation,
            View::new(&input, left),
            View::new(&input, right),
            ViewMut::new(&mut output, result),
        );
        let error = outcome.unwrap_err().to_string();
        assert!(error.starts_with(message), "{error}");
    }
    let mixed = binary(add, InPlace, 1.0, ViewMut::new(&mut output, fine)).unwrap_err().to_string();
    assert_eq!(mixed, "the right operand is f32, but this operation needs i8 or i32 there");
    binary(
        add,
        View::new(&input, Layout::contiguous(&[3])),
        1,
        ViewMut::new(&mut output, Layout::contiguous(&[0, 3]).at(99)),
    )
    .unwrap();
    assert_eq!(output, [7; 8]);
}

#[test]
#[cfg(feature = "ndarray")]
fn interleaved_and_reversed_views_of_ndarray_convert() {
    use ndarray::{Array, s};
    let mut array = Array::from_shape_fn((5, 40), |(row, column)| (100 * row + column) as i32);
    let bias = Array::from_iter(0..20);
    let expected = &array.slice(s![..;-1, 1..;2]) - &bias;
    let (even, odd) = array.multi_slice_mut((s![.., ..;2], s![..;-1, 1..;2]));
    binary(Operator::Sub, View::from(odd.view()), View::from(bias.view()), even.into()).unwrap();
    assert_eq!(array.slice(s![.., ..;2]), expected);
}
