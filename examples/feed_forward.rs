//! A transformer's feed-forward block on half weights, `x + W2 gelu(W1 x + b1) + b2`, with the host's very bits.

mod common;

use common::{Device, Result, numbers};
use halfcl::elementwise::device::{Kernels, Tensor};
use halfcl::elementwise::{Function, Layout, Operator};
use halfcl::opencl3::{kernel::Kernel, memory::Buffer, memory::ClMem};
use halfcl::{f16, math};

/// A product of two halves is exact as a float, so it does not matter whether the device fuses it with the sum.
const SOURCE: &str = "
kernel void multiply(global const half *x, global const half *weights, global half *out) {
    size_t column = get_global_id(0), columns = get_global_size(0), token = get_global_id(1);
    float8 sum = 0.0f;
    for (size_t k = 0; k < INPUTS; k++)
        sum += vload_half(token * INPUTS + k, x) * vload_half8(k * columns + column, weights);
    vstore_half8(sum, token * columns + column, out);
}";
const TOKENS: usize = 32;
const MODEL: usize = 256;
const HIDDEN: usize = 1024;

/// `weights` has a row for each input, and `bias` one value for each output.
struct Linear {
    weights: Vec<f16>,
    bias: Vec<f16>,
}

impl Linear {
    fn new(inputs: usize, outputs: usize, seed: u64) -> Self {
        let mut values =
            numbers((inputs + 1) * outputs, seed).map(|x| f16::from_f32(2.0 * x / (inputs as f32).sqrt()));
        Self { bias: values.by_ref().take(outputs).collect(), weights: values.collect() }
    }

    fn on_device(&self, device: &Device, kernels: &Kernels, x: &Buffer<f16>) -> Result<Buffer<f16>> {
        let outputs = self.bias.len();
        let options = format!("-DINPUTS={}", self.weights.len() / outputs);
        let multiply =
            Kernel::create(&halfcl::build_program(&device.context, SOURCE, &options)?, "multiply")?;
        let (weights, bias) = (device.upload(&self.weights)?, device.upload(&self.bias)?);
        let out = device.upload(&vec![f16::NAN; TOKENS * outputs])?;
        // SAFETY: the buffers have the shapes that the kernel indexes.
        unsafe { device.launch(&multiply, &[x.get(), weights.get(), out.get()], &[outputs / 8, TOKENS]) }?;

        let rows = Tensor::new(&out, Layout::contiguous(&[TOKENS, outputs]))?;
        let bias = Tensor::new(&bias, Layout::contiguous(&[outputs]))?;
        kernels.binary(&device.queue, Operator::Add, rows, bias, rows, &[])?;
        Ok(out)
    }

    fn on_host(&self, x: &[f16]) -> Vec<f16> {
        let outputs = self.bias.len();
        let output = |token: &[f16], column: usize| {
            let weights = self.weights[column..].iter().step_by(outputs);
            let sum = token.iter().zip(weights).fold(0.0, |sum, (x, w)| sum + x.to_f32() * w.to_f32());
            math::add(f16::from_f32(sum), self.bias[column])
        };
        x.chunks(x.len() / TOKENS)
            .flat_map(|token| (0..outputs).map(move |column| output(token, column)))
            .collect()
    }
}

fn main() -> Result<()> {
    let x = Vec::from_iter(numbers(TOKENS * MODEL, 1).map(f16::from_f32));
    let (up, down) = (Linear::new(MODEL, HIDDEN, 2), Linear::new(HIDDEN, MODEL, 3));

    let device = Device::open()?;
    let (kernels, input) = (Kernels::new(&device.context)?, device.upload(&x)?);
    let whole = |buffer, width| Tensor::new(buffer, Layout::contiguous(&[TOKENS, width]));
    let hidden = up.on_device(&device, &kernels, &input)?;
    kernels.unary(&device.queue, Function::Gelu, whole(&hidden, HIDDEN)?, whole(&hidden, HIDDEN)?, &[])?;
    let output = down.on_device(&device, &kernels, &hidden)?;
    let result = whole(&output, MODEL)?;
    kernels.binary(&device.queue, Operator::Add, whole(&input, MODEL)?, result, result, &[])?;

    let hidden = Vec::from_iter(up.on_host(&x).into_iter().map(math::gelu));
    let expected = x.iter().zip(down.on_host(&hidden)).map(|(&x, y)| math::add(x, y).to_bits());
    assert!(
        device.download(&output)?.into_iter().map(f16::to_bits).eq(expected),
        "the device and the host differ"
    );
    println!("{TOKENS} tokens through {MODEL} x {HIDDEN} x {MODEL}: every bit is the host's");
    Ok(())
}
