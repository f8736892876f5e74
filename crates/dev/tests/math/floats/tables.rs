//! The device's tables of near ties, and the host's lists of the hardest inputs. Both come from a search of all floats,
//! so `scripts/generate-tables` writes them, and a plain test run checks them on a sample.

use super::functions::{FUNCTIONS, Function, LGAMMA_ZEROS, Negatives};
use super::search::{NearTie, WINDOW, all_near_ties, distance, near_ties};
use crate::generate::{check_or_rewrite, committed};
use crate::oracle;
use crate::rounding::Grid;
use halfcl::internals::ROUNDED;
use halfcl::reference::Format;
use rayon::prelude::*;
use std::collections::BTreeMap;

const FLOATS: Grid = Grid(Format::F32);
const WRITTEN_BY: &str = "Written by `scripts/generate-tables`";

/// The most by which the search's own estimates are off.
const SEARCH_ERROR: f64 = 1.0 / (1u64 << 44) as f64;

/// An input that the device's estimate may leave in doubt, by MPFR.
struct Doubt {
    input: u32,
    result: u32,
    /// Whether that is further from zero than the tie.
    outward: bool,
    value: f64,
    /// The error of the host's estimate.
    host_error: f64,
}

impl Doubt {
    fn of(function: &Function, input: u32) -> Self {
        let exact = oracle::value(function.name, FLOATS, [input.into(), 0, 0]);
        let result = FLOATS.round(&exact);
        let outward = FLOATS.decode(result).abs() > exact.clone().abs();
        let host = ROUNDED.iter().find(|rounded| rounded.name == function.name).expect("the host has it");
        let host_error =
            (((host.estimate)(f32::from_bits(input).into()) - exact.clone()) / &exact).to_f64().abs();
        Self { input, result: result as u32, outward, value: exact.to_f64(), host_error }
    }
}

/// An estimate is within its bound of the value, and in doubt if a tie is within its bound too.
fn doubts(function: &Function, near_ties: Vec<NearTie>) -> Vec<Doubt> {
    assert!(function.bounds.iter().all(|&(from, _)| 2.0 * function.bound(from) + SEARCH_ERROR < WINDOW));
    let near =
        near_ties.into_par_iter().filter(|&[x, far]| f64::from(far) < 2.0 * function.bound(x) + SEARCH_ERROR);
    let mut doubts: Vec<_> = near.map(|[x, _]| Doubt::of(function, x.to_bits())).collect();
    doubts.retain(|&Doubt { input, value, .. }| {
        let x = f32::from_bits(input);
        distance(value) < 2.0 * function.bound(x) * function.error_scale(x, value) + f64::EPSILON
    });
    doubts
}

/// The first word that `hcl__stored_bit` reads for `key`, and its two masks.
fn place_and_masks(key: u32, words: usize) -> (usize, u64) {
    const FACTOR: u32 = 0x9E37_79B1;
    let scrambled = |key: u32| (key ^ key >> 15).wrapping_mul(FACTOR);
    let (place, key) = (((scrambled(key) >> 16) as usize * (words - 1)) >> 16, scrambled(scrambled(key)));
    (place, u64::from(key ^ key >> 16) | u64::from(key.wrapping_mul(FACTOR)) << 32)
}

/// Each doubt is an equation in the table's bits. They lie in a narrow band, so elimination is quick.
fn solved(doubts: &[Doubt], words: usize) -> Option<Vec<u32>> {
    let mut pivots = vec![(0u64, false); 32 * words];
    for doubt in doubts {
        let (word, mut masks) = place_and_masks(doubt.input, words);
        let (mut bit, mut parity) = (32 * word, doubt.outward);
        while masks != 0 {
            (bit, masks) = (bit + masks.trailing_zeros() as usize, masks >> masks.trailing_zeros());
            if pivots[bit].0 == 0 {
                pivots[bit] = (masks, parity);
            }
            (masks, parity) = (masks ^ pivots[bit].0, parity ^ pivots[bit].1);
        }
        if parity {
            return None;
        }
    }
    let (mut table, mut later) = (vec![0; words], 0u64);
    for (bit, (masks, parity)) in pivots.into_iter().enumerate().rev() {
        let is_set = parity ^ ((masks & later << 1).count_ones() % 2 == 1);
        later = later << 1 | u64::from(is_set);
        table[bit / 32] |= u32::from(is_set) << (bit % 32);
    }
    Some(table)
}

fn listed(items: impl IntoIterator<Item = String>, in_line: usize) -> String {
    let items = Vec::from_iter(items);
    String::from_iter(items.chunks(in_line).map(|line| format!("    {},\n", line.join(", "))))
}

fn table_head(name: &str) -> String {
    format!("constant uint hcl__{name}[] = {{\n")
}

fn table(name: &str, words: impl IntoIterator<Item = u32>) -> String {
    format!("{}{}}};\n", table_head(name), listed(words.into_iter().map(|word| format!("0x{word:08X}")), 9))
}

fn finished_function(function: &Function, words: usize) -> String {
    let name = function.name;
    let key = if function.negatives == Negatives::Mirrored { "hcl__fabs_of_float{N}(x)" } else { "x" };
    let mut bound = String::new();
    for (place, (_, units)) in function.bounds.iter().enumerate() {
        let below = function
            .bounds
            .get(place + 1)
            .map(|(next, _)| format!("hcl__is_below{{N}}(as_float{{N}}(x), {next:e}f) ? "));
        bound += &format!(
            "{}(float{{N}})({units} * 0x1p-48f){}",
            below.as_deref().unwrap_or_default(),
            if below.is_some() { " : " } else { "" }
        );
    }
    format!(
        "uint{{N}} hcl__{name}_of_float{{N}}(uint{{N}} x) {{\n    float{{N}} bound = {bound};\n    \
         return hcl__round_estimate{{N}}(hcl__{name}_estimate{{N}}(hcl__kept{{N}}(as_float{{N}}(x))), bound, {key}, hcl__{name}_ties, {words});\n}}\n"
    )
}

/// Where the result is so small that the bound spans more than one float, one bit cannot mend it.
fn lgamma_near_zeros(lgamma: &Function) -> Vec<Doubt> {
    let least = 1.001 / f64::from(1 << 16);
    assert!(2.0 * lgamma.bound(LGAMMA_ZEROS.end) * f64::from(1 << 16) < f64::from(f32::EPSILON) / 2.0);
    let inputs = (LGAMMA_ZEROS.end.to_bits()..LGAMMA_ZEROS.start.to_bits()).into_par_iter();
    let near = inputs.filter(|&input| (lgamma.estimate)(f32::from_bits(input).into()).abs() < least);
    near.map(|input| Doubt::of(lgamma, input)).collect()
}

/// The nearest to a tie, and all at which the host's estimate is within a few times its error of one.
fn hardest(function: &Function, doubts: &mut [Doubt]) -> String {
    const LEAST: usize = 12;
    doubts.sort_by(|a, b| distance(a.value).total_cmp(&distance(b.value)));
    let is_hard = |doubt: &Doubt| distance(doubt.value) <= 2.0 * (doubt.host_error + f64::EPSILON);
    let mut entries = BTreeMap::new();
    for (_, doubt) in doubts.iter().enumerate().filter(|(rank, doubt)| *rank < LEAST || is_hard(doubt)) {
        entries.insert(doubt.input, doubt.result);
        let mirror =
            (function.negatives == Negatives::Mirrored).then(|| Doubt::of(function, doubt.input | 1 << 31));
        entries.extend(mirror.map(|doubt| (doubt.input, doubt.result)));
    }
    let entries = entries.iter().map(|(input, result)| format!("0x{input:08X}_{result:08X}"));
    format!("#[rustfmt::skip]\npub const {}: &[u64] = &[\n{}];\n", function.name, listed(entries, 5))
}

#[test]
#[ignore = "it searches all floats, for some minutes"]
fn the_tables_are_those_of_all_floats() {
    let mut device = vec![format!(
        "// Gives each function of one float the bound of its estimate, and its table. {WRITTEN_BY}.\n\
         // A table holds one bit for each input whose result is within twice the bound of a tie: set if it rounds outward.\n\
         // See `hcl__stored_bit`.\n"
    )];
    let mut host = vec![format!(
        "//! The inputs at which each function is nearest to a tie, above their results. {WRITTEN_BY}.\n\n\
         #![allow(non_upper_case_globals, reason = \"they are found by their rows' names\")]\n"
    )];
    for function in &FUNCTIONS {
        let mut doubts = doubts(function, all_near_ties(function));
        let bits =
            (doubts.len() / 32 + 3..).find_map(|words| solved(&doubts, words)).expect("some size is enough");
        let name = format!("{}_ties", function.name);
        device.push(format!("// {} inputs.\n{}", doubts.len(), table(&name, bits.iter().copied())));
        device.push(finished_function(function, bits.len()));
        if function.name == "lgamma" {
            let words = lgamma_near_zeros(function).into_iter().flat_map(|doubt| [doubt.input, doubt.result]);
            device.push(format!(
                "// Each input with a result under 2^-16, and that result.\n{}",
                table("lgamma_near_zeros", words)
            ));
        }
        host.push(hardest(function, &mut doubts));
    }
    check_or_rewrite("cl/floats/tables.cl", &device.join("\n"));
    check_or_rewrite("src/host/math/floats/hardest.rs", &host.join("\n"));
}

#[test]
fn the_tables_are_right_on_a_sample() {
    const STEP: usize = 251;
    let text = committed("cl/floats/tables.cl").replace("\r\n", "\n");
    let mut checked = 0;
    for function in &FUNCTIONS {
        let list = text
            .split(&table_head(&format!("{}_ties", function.name)))
            .nth(1)
            .and_then(|rest| rest.split('}').next());
        let words = list.expect("a table").split(',').filter_map(|word| word.trim().strip_prefix("0x"));
        let table = Vec::from_iter(words.map(|word| u32::from_str_radix(word, 16).unwrap()));
        assert!(
            text.contains(&finished_function(function, table.len())),
            "{} has other bounds",
            function.name
        );
        for Doubt { input, outward, .. } in doubts(function, near_ties(function, STEP)) {
            let (first, masks) = place_and_masks(input, table.len());
            let ones: u32 =
                (0..2).map(|word| (table[first + word] & (masks >> (32 * word)) as u32).count_ones()).sum();
            assert_eq!(ones % 2 == 1, outward, "{} of {input:#x}", function.name);
            checked += 1;
        }
    }
    assert!(checked > 500, "{checked}");
}
