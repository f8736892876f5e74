//! The steps of `kernels.cl`, in plain Rust.

use crate::{HEAD, LAYERS, WIDTH, Weights};
use halfcl::{f16, math};

fn sum(first: f32, terms: impl Iterator<Item = f32>) -> f32 {
    terms.fold(first, |sum, term| sum + term)
}

fn normalised(x: &[f32], [gain, bias]: [&[f16]; 2]) -> Vec<f32> {
    let mean = sum(0.0, x.iter().copied()) / WIDTH as f32;
    let scale = math::rsqrt(sum(0.0, x.iter().map(|x| (x - mean) * (x - mean))) / WIDTH as f32 + 1e-5);
    (0..WIDTH).map(|k| (x[k] - mean) * scale * gain[k].to_f32() + bias[k].to_f32()).collect()
}

fn weighted(x: &[f32], [weights, bias]: [&[f16]; 2]) -> Vec<f32> {
    let mut sums = Vec::from_iter(bias.iter().map(|bias| bias.to_f32()));
    for (x, row) in x.iter().zip(weights.chunks(bias.len())) {
        sums.iter_mut().zip(row).for_each(|(sum, weight)| *sum += x * weight.to_f32());
    }
    sums
}

/// For the last of the `projected` tokens.
fn attended(projected: &[Vec<f32>]) -> Vec<f32> {
    let of_head = |first: usize| {
        let query = &projected[projected.len() - 1][first..first + HEAD];
        let score =
            |token: &Vec<f32>| sum(0.0, query.iter().zip(&token[WIDTH + first..]).map(|(q, k)| q * k));
        let scores = Vec::from_iter(projected.iter().map(|token| score(token) / math::sqrt(HEAD as f32)));
        let most = scores.iter().copied().fold(f32::MIN, math::fmax);
        let shares = Vec::from_iter(scores.iter().map(|score| math::exp(score - most)));
        let total = sum(0.0, shares.iter().copied());
        (first..first + HEAD).map(move |k| {
            sum(0.0, shares.iter().zip(projected).map(|(share, token)| share * token[2 * WIDTH + k])) / total
        })
    };
    (0..WIDTH).step_by(HEAD).flat_map(of_head).collect()
}

pub fn logits(weights: &Weights, tokens: &[u32]) -> Vec<f32> {
    let (words, places) = (&weights["wte.weight"], &weights["wpe.weight"]);
    let pair = |name: &str| ["weight", "bias"].map(|part| &weights[&format!("{name}.{part}")][..]);
    let (mut projected, mut x) = (vec![Vec::new(); LAYERS], Vec::new());
    for (place, &token) in tokens.iter().enumerate() {
        x = Vec::from_iter(
            (0..WIDTH)
                .map(|k| words[token as usize * WIDTH + k].to_f32() + places[place * WIDTH + k].to_f32()),
        );
        for (layer, projected) in projected.iter_mut().enumerate() {
            let pair = |name: &str| pair(&format!("h.{layer}.{name}"));
            projected.push(weighted(&normalised(&x, pair("ln_1")), pair("attn.c_attn")));
            x.iter_mut()
                .zip(weighted(&attended(projected), pair("attn.c_proj")))
                .for_each(|(x, more)| *x += more);
            let gelu = |u: f32| 0.5 * u * (1.0 + math::tanh(0.7978846 * (u + 0.044715 * u * u * u)));
            let expanded = Vec::from_iter(
                weighted(&normalised(&x, pair("ln_2")), pair("mlp.c_fc")).into_iter().map(gelu),
            );
            x.iter_mut().zip(weighted(&expanded, pair("mlp.c_proj"))).for_each(|(x, more)| *x += more);
        }
    }
    let last = normalised(&x, pair("ln_f"));
    words
        .chunks(WIDTH)
        .map(|word| sum(0.0, last.iter().zip(word).map(|(x, weight)| x * weight.to_f32())))
        .collect()
}
