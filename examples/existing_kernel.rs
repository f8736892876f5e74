//! A kernel that knows nothing of halfcl, built by the driver alone and then through halfcl.

mod common;

use common::{Device, Result, numbers};
use halfcl::f16;
use halfcl::opencl3::{kernel::Kernel, memory::ClMem, program::Program};
use std::time::{Duration, Instant};

const SOURCE: &str = "
kernel void add_relu(global const half *x, global const half *y, global half *out) {
    size_t i = get_global_id(0);
    vstore_half(fmax(vload_half(i, x) + vload_half(i, y), 0.0f), i, out);
}";
const COUNT: usize = 1 << 22;

fn main() -> Result<()> {
    let device = Device::open()?;
    let plain = Program::create_and_build_from_source(&device.context, SOURCE, "")?;
    let through_halfcl = halfcl::build_program(&device.context, SOURCE, "")?;

    let [x, y] = [1, 2].map(|seed| Vec::from_iter(numbers(COUNT, seed).map(f16::from_f32)));
    let expected = Vec::from_iter(x.iter().zip(&y).map(|(&x, &y)| halfcl::math::add(x, y).max(f16::ZERO)));
    let (x, y) = (device.upload(&x)?, device.upload(&y)?);

    for (name, program) in [("the driver alone", plain), ("through halfcl", through_halfcl)] {
        let (kernel, out) = (Kernel::create(&program, "add_relu")?, device.upload(&vec![f16::NAN; COUNT])?);
        let mut best = Duration::MAX;
        for _ in 0..10 {
            let start = Instant::now();
            // SAFETY: each buffer has a half for each work-item.
            unsafe { device.launch(&kernel, &[x.get(), y.get(), out.get()], &[COUNT]) }?;
            best = best.min(start.elapsed());
        }
        assert!(device.download(&out)? == expected, "wrong results from {name}");
        println!("{name:>18}: {COUNT} right results in {best:.2?}");
    }
    Ok(())
}
