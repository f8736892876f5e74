//! Times rivals in turn and prints their medians, so that noise falls on all alike.

use std::time::Instant;

/// A name, and one pass over the data.
pub type Rival<'a> = (&'static str, Box<dyn FnMut() + 'a>);

/// Whether the command line, which may hold parts of row names, selects `row`.
pub fn selected(row: &str) -> bool {
    let mut filters = std::env::args().skip(1).filter(|argument| !argument.starts_with("--")).peekable();
    filters.peek().is_none() || filters.any(|filter| row.contains(&filter))
}

/// G elements/s of each rival.
pub fn rates(elements: usize, rivals: &mut [Rival]) -> Vec<f64> {
    let passes = ((1 << 18) / elements).max(1);
    let rounds = if elements > 1 << 22 { 7 } else { 41 };
    let mut samples = vec![Vec::new(); rivals.len()];
    let (mut order, mut random) = (Vec::from_iter(0..rivals.len()), fastrand::Rng::with_seed(6));
    for _ in 0..rounds {
        // Each rival inherits the caches of the one before it.
        random.shuffle(&mut order);
        for &rival in &order {
            let (pass, samples) = (&mut rivals[rival].1, &mut samples[rival]);
            // Data that fits a cache is put there first.
            if elements <= 1 << 22 {
                pass();
            }
            let start = Instant::now();
            (0..passes).for_each(|_| pass());
            samples.push((passes * elements) as f64 / start.elapsed().as_secs_f64() / 1e9);
        }
    }
    let median = |mut samples: Vec<f64>| *samples.select_nth_unstable_by(rounds / 2, f64::total_cmp).1;
    samples.into_iter().map(median).collect()
}

/// Prints one row. The first rival is ours, and its speed is set against the fastest of `peers`.
pub fn compare(row: &str, elements: usize, peers: &[&str], mut rivals: Vec<Rival>) {
    let rates = rates(elements, &mut rivals);
    let named = || rivals.iter().map(|(name, _)| *name).zip(rates.iter().copied());
    let best_peer =
        named().filter(|(name, _)| peers.contains(name)).map(|(_, rate)| rate).fold(0.0, f64::max);
    let figures: Vec<String> = named().map(|(name, rate)| format!("{name} {rate:.2}")).collect();
    println!("{row:<38} {:>6.2}x   {}", rates[0] / best_peer, figures.join(", "));
}
