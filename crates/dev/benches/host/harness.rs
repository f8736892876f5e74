//! Times rivals on the host, and prints their medians.

use halfcl::internals::interleave;
use std::time::Instant;

/// A name, and one pass over the data.
pub type Rival<'a> = (&'static str, Box<dyn FnMut() + 'a>);

/// Whether the command line, which may hold parts of row names, selects `row`.
pub fn selected(row: &str) -> bool {
    let mut filters = std::env::args().skip(1).filter(|argument| !argument.starts_with("--")).peekable();
    filters.peek().is_none() || filters.any(|filter| row.contains(&filter))
}

/// The median seconds of one pass of each rival over `elements`.
pub fn seconds(elements: usize, rivals: &mut [Rival]) -> Vec<f64> {
    const LEAST_TIMED: usize = 1 << 18;
    const MOST_IN_CACHE: usize = 1 << 22;
    let passes = (LEAST_TIMED / elements).max(1);
    let timings = interleave(rivals.len(), |rival| {
        let pass = &mut rivals[rival].1;
        // Data that fits a cache is put there first.
        if elements <= MOST_IN_CACHE {
            pass();
        }
        let start = Instant::now();
        (0..passes).for_each(|_| pass());
        Ok(start.elapsed().as_secs_f64() / passes as f64)
    });
    timings.expect("no pass fails").iter().map(|timing| timing.seconds).collect()
}

/// Prints one row. The first rival is ours, and its speed is set against the fastest of `peers`.
pub fn compare(row: &str, elements: usize, peers: &[&str], mut rivals: Vec<Rival>) {
    let rates =
        Vec::from_iter(seconds(elements, &mut rivals).iter().map(|time| elements as f64 / time / 1e9));
    let named = || rivals.iter().map(|(name, _)| *name).zip(rates.iter().copied());
    let best_peer =
        named().filter(|(name, _)| peers.contains(name)).map(|(_, rate)| rate).fold(0.0, f64::max);
    let figures: Vec<String> = named().map(|(name, rate)| format!("{name} {rate:.2}")).collect();
    println!("{row:<38} {:>6.2}x   {}", rates[0] / best_peer, figures.join(", "));
}
