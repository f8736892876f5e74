//! Runs distilgpt2 (by Hugging Face, Apache-2.0) on the host and the default device, and compares their logits.
//!
//! `cargo run --release --features model --example language_model -- [PROMPT [FOLDER]]`. The folder holds
//! `model.safetensors`; without one, that file is fetched from Hugging Face, and kept beside this program.

#[allow(dead_code, reason = "the examples share it")]
#[path = "../../../../examples/common/mod.rs"]
mod common;
mod host;

use common::{Device, Result};
use halfcl::opencl3::{kernel::Kernel, memory::ClMem};
use halfcl::{Rounding, f16};
use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};
use ureq::tls::{RootCerts, TlsConfig, TlsProvider};

const WIDTH: usize = 768;
const HEAD: usize = 64;
const LAYERS: usize = 6;
const MOST_TOKENS: usize = 1024;

type Weights = HashMap<String, Vec<f16>>;

fn main() -> Result<()> {
    let prompt = std::env::args().nth(1).unwrap_or("The Eiffel Tower stands in the middle of".to_owned());
    let words = tiktoken_rs::r50k_base()?;
    let tokens = words.encode_ordinary(&prompt);
    if !(1..=MOST_TOKENS).contains(&tokens.len()) {
        return Err(format!("the prompt must have 1 to {MOST_TOKENS} tokens").into());
    }
    let weights = read(&match std::env::args_os().nth(2) {
        Some(folder) => Path::new(&folder).join("model.safetensors"),
        None => fetched()?,
    })?;
    let show = |label: &str, logits: &[f32]| {
        let next = (0..logits.len()).max_by(|&a, &b| logits[a].total_cmp(&logits[b])).unwrap_or_default();
        let hash = xxhash_rust::xxh3::xxh3_64(bytemuck::cast_slice(logits));
        println!("{label:<28} {:?}, logits {hash:016x}", words.decode(&[next as u32]).unwrap_or_default());
        hash
    };

    let right = show("the host", &host::logits(&weights, &tokens));
    let device = Device::open()?;
    let (logits, time) = run(&device, &weights, &tokens, "")?;
    show(&format!("as it is, in {time:.1?}"), &logits);
    let (logits, time) = run(&device, &weights, &tokens, "-DHALFCL_REPRODUCIBLE")?;
    let is_same = show(&format!("reproducible, in {time:.1?}"), &logits) == right;
    is_same.then_some(()).ok_or("the device's logits are not the host's".into())
}

fn fetched() -> Result<PathBuf> {
    const ADDRESS: &str = "https://huggingface.co/distilbert/distilgpt2/resolve/main/model.safetensors";
    let path = std::env::current_exe()?.with_file_name("distilgpt2.safetensors");
    if !path.exists() {
        let trusting_the_system = TlsConfig::builder()
            .provider(TlsProvider::NativeTls)
            .root_certs(RootCerts::PlatformVerifier)
            .build();
        let response = ureq::get(ADDRESS).config().tls_config(trusting_the_system).build().call()?;
        let partial = path.with_extension("part");
        std::io::copy(&mut response.into_body().into_reader(), &mut std::fs::File::create(&partial)?)?;
        std::fs::rename(partial, &path)?;
    }
    Ok(path)
}

fn read(path: &Path) -> Result<Weights> {
    let bytes = std::fs::read(path).map_err(|error| format!("cannot read {}: {error}", path.display()))?;
    let half = |&bytes| halfcl::convert(f32::from_le_bytes(bytes), Rounding::Rte);
    let tensors = safetensors::SafeTensors::deserialize(&bytes)?.tensors().into_iter();
    Ok(tensors
        .map(|(name, tensor)| {
            (name.replace("transformer.", ""), tensor.data().as_chunks().0.iter().map(half).collect())
        })
        .collect())
}

/// The logits of the next token, and the time of the quickest of three passes.
fn run(device: &Device, weights: &Weights, tokens: &[u32], switch: &str) -> Result<(Vec<f32>, Duration)> {
    let options = format!("-DWIDTH={WIDTH} -DHEAD={HEAD} -DTOKENS={} {switch}", tokens.len());
    let program = halfcl::build_program(&device.context, include_str!("kernels.cl"), &options)?;
    let upload = |(name, values): (&String, &Vec<f16>)| Ok((name.clone(), device.upload(values)?));
    let (buffers, ids) =
        (weights.iter().map(upload).collect::<Result<HashMap<_, _>>>()?, device.upload(tokens)?);
    let (words, vocabulary) = (buffers["wte.weight"].get(), weights["wte.weight"].len() / WIDTH);
    let room = |floats: usize| device.upload(&vec![0f32; floats]);
    let (x, y, wide, logits) = (
        room(tokens.len() * WIDTH)?,
        room(tokens.len() * WIDTH)?,
        room(tokens.len() * 4 * WIDTH)?,
        room(vocabulary)?,
    );
    let (x, y, wide) = (x.get(), y.get(), wide.get());

    let mut steps = vec![("embed", vec![ids.get(), words, buffers["wpe.weight"].get(), x], WIDTH)];
    let with = |input, name: &str, output| {
        vec![input, buffers[&format!("{name}.weight")].get(), buffers[&format!("{name}.bias")].get(), output]
    };
    for layer in 0..LAYERS {
        let with = |input, name: &str, output| with(input, &format!("h.{layer}.{name}"), output);
        steps.extend([
            ("normalise", with(x, "ln_1", y), 1),
            ("project", with(y, "attn.c_attn", wide), 3 * WIDTH),
            ("attend", vec![wide, y], WIDTH / HEAD),
            ("add_attended", with(y, "attn.c_proj", x), WIDTH),
            ("normalise", with(x, "ln_2", y), 1),
            ("expand", with(y, "mlp.c_fc", wide), 4 * WIDTH),
            ("add_expanded", with(wide, "mlp.c_proj", x), WIDTH),
        ]);
    }
    steps.extend([("normalise", with(x, "ln_f", y), 1), ("score", vec![y, words, logits.get()], vocabulary)]);

    let kernels =
        steps.iter().map(|step| Ok(Kernel::create(&program, step.0)?)).collect::<Result<Vec<_>>>()?;
    let mut quickest = Duration::MAX;
    for _ in 0..3 {
        let start = Instant::now();
        for (kernel, (name, buffers, items)) in kernels.iter().zip(&steps) {
            // SAFETY: these are the kernel's parameters, at the sizes of distilgpt2.
            unsafe {
                device.launch(kernel, buffers, &[*items, if *name == "score" { 1 } else { tokens.len() }])
            }?;
        }
        quickest = quickest.min(start.elapsed());
    }
    Ok((device.download(&logits)?, quickest))
}
