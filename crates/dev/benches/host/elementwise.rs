//! The element-wise operators beside `ndarray`, and scaled `i8` beside the loop that it stands for.

use crate::harness::{compare, selected};
use halfcl::elementwise::host::{self, View, ViewMut};
use halfcl::elementwise::{Number, Operator};
use halfcl::f16;
use ndarray::{Array, Dimension, IntoDimension, Zip};
use std::cell::RefCell;
use std::hint::black_box;
use std::ops::Add;

pub fn run() {
    for count in [1 << 6, 1 << 12, 1 << 20] {
        time::<i32, _>("i32", [count], [count], false, |x| x as i32);
        time("f32", [count], [count], false, |x| x);
        time("f16", [count], [count], false, f16::from_f32);
        scaled(count);
    }
    shapes("f32", |x| x);
    shapes("f16", f16::from_f32);
}

fn shapes<T: Number + Add<Output = T>>(name: &str, value: fn(f32) -> T) {
    time(name, [256, 1024], [1, 1024], false, value);
    time(name, [256, 1024], [256, 1], false, value);
    time(name, [500, 500], [500, 500], true, value);
    time(name, [100_000, 3], [1, 3], false, value);
    time(name, [1009, 251], [1, 251], false, value);
    time(name, [17, 3, 5, 7, 11, 13], [1, 3, 1, 7, 1, 13], false, value);
}

fn time<T: Number + Add<Output = T>, Shape: IntoDimension<Dim: Copy>>(
    name: &str,
    left: Shape,
    right: Shape,
    transposed: bool,
    value: fn(f32) -> T,
) {
    let [left, right] = [left, right].map(Shape::into_dimension);
    let row = format!(
        "add {name}, {:?} {:?}{}",
        left.slice(),
        right.slice(),
        if transposed { " transposed" } else { "" }
    );
    if !selected(&row) {
        return;
    }
    let mut random = fastrand::Rng::with_seed(7);
    let [a, b, output] =
        [left, right, left].map(|shape| Array::from_shape_simple_fn(shape, || value(100.0 * random.f32())));
    let (a, b, output) = (a.view(), if transposed { b.t() } else { b.view() }, RefCell::new(output));
    let ours = || {
        let [a, b] = black_box([a, b]);
        host::binary(
            Operator::Add,
            View::from(a),
            View::from(b),
            ViewMut::from(output.borrow_mut().view_mut()),
        )
        .unwrap();
    };
    let theirs = || {
        let [a, b] = black_box([a, b]);
        Zip::from(&mut *output.borrow_mut()).and(a).and_broadcast(b).for_each(|sum, &a, &b| *sum = a + b);
    };
    compare(&row, a.len(), &["ndarray"], vec![("halfcl", Box::new(ours)), ("ndarray", Box::new(theirs))]);
}

fn scaled(count: usize) {
    let row = format!("add scaled i8, {count}");
    if !selected(&row) {
        return;
    }
    let mut random = fastrand::Rng::with_seed(8);
    let [a, b, mut output, mut their_output] =
        [(); 4].map(|()| Vec::from_iter((0..count).map(|_| random.i8(..))));
    let [left, right, scale] = black_box([0.02f32, 0.03, 0.05]);
    let ours = || {
        let [a, b] = black_box([&a[..], &b[..]]).map(View::from);
        host::binary(Operator::Add.scaled(left, right, scale), a, b, ViewMut::from(&mut output[..])).unwrap();
    };
    let theirs = || {
        for ((sum, &a), &b) in black_box(&mut their_output).iter_mut().zip(&a).zip(&b) {
            *sum = (f32::from(a) * (left / scale) + f32::from(b) * (right / scale)).round() as i8;
        }
    };
    compare(
        &row,
        count,
        &["scalar loop"],
        vec![("halfcl", Box::new(ours)), ("scalar loop", Box::new(theirs))],
    );
}
