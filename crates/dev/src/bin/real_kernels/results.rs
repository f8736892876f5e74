//! Runs some of llama.cpp's kernels, and compares halfcl's results with those of a driver's own native half.

use halfcl::device::DeviceInfo;
use halfcl::f16;
use halfcl::opencl3::command_queue::CommandQueue;
use halfcl::opencl3::kernel::{ExecuteKernel, Kernel};
use halfcl::opencl3::memory::{Buffer, CL_MEM_COPY_HOST_PTR};
use halfcl::opencl3::program::Program;
use halfcl::opencl3::types::CL_BLOCKING;
use std::error::Error;
use std::path::Path;

/// Halves in a row, which a work-group takes four at a time.
const ROW: usize = 128;
const LEN: usize = 128 * ROW;

#[derive(Clone, Copy)]
enum Argument {
    /// One of three buffers, with its offset of 0. The last is the output.
    Tensor(usize),
    Int(usize),
    Long(usize),
}
use Argument::{Int, Long, Tensor};

/// A file, a kernel, the ulps by which two legal results may differ, and its arguments.
const RUNS: [(&str, &str, u16, &[Argument]); 5] = [
    ("mul", "kernel_mul_row_f16", 0, &[Tensor(0), Tensor(1), Tensor(2), Int(ROW / 4)]),
    ("add", "kernel_add_row_f16", 0, &[Tensor(0), Tensor(1), Tensor(2), Int(ROW / 4), Int(0), Int(0)]),
    ("sqrt", "kernel_sqrt_cont_f16_4", 1, &[Tensor(0), Tensor(2)]),
    ("tanh", "kernel_tanh_f16_4", 2, &[Tensor(1), Tensor(2)]),
    (
        "glu",
        "kernel_swiglu_f16",
        5,
        &[
            Tensor(0),
            Tensor(1),
            Tensor(2),
            Long(2 * ROW),
            Long(2 * ROW),
            Int(ROW),
            Long(2 * ROW),
            Int(0),
            Int(0),
        ],
    ),
];

/// Writes the results without halfcl to `file`.
pub fn record(device: &DeviceInfo, folder: &Path, file: &Path) -> Result<(), Box<dyn Error>> {
    Ok(std::fs::write(file, bytemuck::cast_slice(&run_all(device, folder, false)?))?)
}

pub fn compare(device: &DeviceInfo, folder: &Path, file: &Path) -> Result<(), Box<dyn Error>> {
    let recorded =
        Vec::from_iter(std::fs::read(file)?.as_chunks().0.iter().map(|&bytes| u16::from_ne_bytes(bytes)));
    let ours = run_all(device, folder, true)?;
    if ours.len() != recorded.len() {
        return Err("the file is of other runs".into());
    }
    for ((_, name, allowed, _), (ours, theirs)) in RUNS.iter().zip(ours.chunks(LEN).zip(recorded.chunks(LEN)))
    {
        let distances = Vec::from_iter(ours.iter().zip(theirs).map(|(a, b)| a.abs_diff(*b)));
        let (worst, equal) = (distances.iter().max(), distances.iter().filter(|&&ulps| ulps == 0).count());
        println!("{name}: {equal} of {LEN} equal, and all within {} ulps", worst.unwrap_or(&0));
        if worst > Some(allowed) {
            return Err(format!("{name} disagrees").into());
        }
    }
    Ok(())
}

fn run_all(device: &DeviceInfo, folder: &Path, with_halfcl: bool) -> Result<Vec<u16>, Box<dyn Error>> {
    let (context, mut results) = (device.context()?, Vec::new());
    let queue = CommandQueue::create_default(&context, 0)?;
    for (file, name, _, arguments) in RUNS {
        let source = std::fs::read_to_string(folder.join(format!("{file}.cl")))?;
        let program = match with_halfcl {
            true => halfcl::build_program(&context, &source, "")?,
            false => Program::create_and_build_from_source(&context, &source, "")?,
        };
        let kernel = Kernel::create(&program, name)?;
        // What is not written differs between the two runs.
        let mut random = fastrand::Rng::with_seed(3);
        let mut tensors = [0.0, -4.0, if with_halfcl { 100.0 } else { -100.0 }].map(|least| {
            Vec::from_iter((0..LEN).map(|_| f16::from_f32(least + 8.0 * random.f32()).to_bits()))
        });
        // SAFETY: the driver copies the tensors. These are the kernels' parameters, and their sizes cover `LEN`.
        unsafe {
            let upload = |values: &mut Vec<u16>| {
                Buffer::<u16>::create(&context, CL_MEM_COPY_HOST_PTR, LEN, values.as_mut_ptr().cast())
            };
            let buffers = tensors.iter_mut().map(upload).collect::<Result<Vec<_>, _>>()?;
            let mut launch = ExecuteKernel::new(&kernel);
            for &argument in arguments {
                match argument {
                    Tensor(index) => launch.set_arg(&buffers[index]).set_arg(&0u64),
                    Int(value) => launch.set_arg(&(value as i32)),
                    Long(value) => launch.set_arg(&(value as u64)),
                };
            }
            launch.set_global_work_size(LEN / 4).set_local_work_size(ROW / 4).enqueue_nd_range(&queue)?;
            queue.enqueue_read_buffer(&buffers[2], CL_BLOCKING, 0, &mut tensors[2], &[])?;
        }
        results.extend(&tensors[2]);
    }
    Ok(results)
}
