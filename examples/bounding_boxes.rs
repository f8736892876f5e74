//! Stores each triangle's bounding box as halves, rounded outward so that it never shrinks.

mod common;

use common::{Device, Result, numbers};
use halfcl::opencl3::{kernel::Kernel, memory::ClMem};
use halfcl::{Rounding, convert, f16};

const SOURCE: &str = "
kernel void bound(global const float *corners, global half *boxes) {
    size_t i = get_global_id(0);
    float3 a = vload3(3 * i, corners), b = vload3(3 * i + 1, corners), c = vload3(3 * i + 2, corners);
    vstore_half3_rtn(min(min(a, b), c), 2 * i, boxes);
    vstore_half3_rtp(max(max(a, b), c), 2 * i + 1, boxes);
}";
const TRIANGLES: usize = 100_000;

fn main() -> Result<()> {
    // From far below the smallest half to beyond the largest.
    let scaled = |(index, number): (usize, f32)| number * 10f32.powi((index / 9 % 16) as i32 - 9);
    let corners = Vec::from_iter(numbers(9 * TRIANGLES, 1).enumerate().map(scaled));

    let device = Device::open()?;
    let kernel = Kernel::create(&halfcl::build_program(&device.context, SOURCE, "")?, "bound")?;
    let (input, output) = (device.upload(&corners)?, device.upload(&vec![f16::NAN; 6 * TRIANGLES])?);
    // SAFETY: each work-item reads nine floats and writes six halves.
    unsafe { device.launch(&kernel, &[input.get(), output.get()], &[TRIANGLES]) }?;
    let boxes = device.download(&output)?;

    let mut cut_by_nearest = 0;
    for (index, triangle) in corners.chunks(9).enumerate() {
        let [lows, highs]: [[f32; 3]; 2] =
            [halfcl::vload(2 * index, &boxes)?, halfcl::vload(2 * index + 1, &boxes)?];
        let mut cut = false;
        for axis in 0..3 {
            let values = [0, 3, 6].map(|corner| triangle[corner + axis]);
            let [low, high] = [f32::min, f32::max].map(|pick| pick(pick(values[0], values[1]), values[2]));
            assert!(lows[axis] <= low && high <= highs[axis], "triangle {index} leaves its box");

            let rounded = |value: f32, mode| convert::<_, f16>(value, mode).to_f32();
            assert_eq!(
                [lows[axis], highs[axis]],
                [rounded(low, Rounding::Rtn), rounded(high, Rounding::Rtp)]
            );
            cut |= rounded(low, Rounding::Rte) > low || rounded(high, Rounding::Rte) < high;
        }
        cut_by_nearest += usize::from(cut);
    }
    println!(
        "all {TRIANGLES} boxes hold their triangles; rounding to nearest would have cut {cut_by_nearest}"
    );
    Ok(())
}
