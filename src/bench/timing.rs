//! Times rival launches in turn, so that noise falls on all alike.

use crate::device::Error;
use opencl3::event::Event;
use serde::Serialize;
use std::time::{Duration, Instant};

const MIN_ROUNDS: usize = 9;
const MAX_ROUNDS: usize = 101;
const BUDGET: Duration = Duration::from_millis(250);

/// The median of repeated timings.
#[derive(Clone, Copy, Debug, Serialize)]
#[non_exhaustive]
pub struct Timing {
    /// The median, in seconds.
    pub seconds: f64,
    /// The interquartile range, as a fraction of the median.
    pub spread: f64,
}

/// Where times come from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Clock {
    /// The driver's profiling events.
    Events,
    /// The host's clock, for a driver whose event times are fake.
    Wall,
}

impl Clock {
    /// Trusts events if they account for a fair part of a long launch.
    pub(super) fn choose(mut long_launch: impl FnMut() -> Result<Event, Error>) -> Result<Self, Error> {
        let (mut wall, mut events) = (f64::MAX, f64::MAX);
        for _ in 0..3 {
            wall = wall.min(Self::Wall.time(&mut long_launch)?);
            events = events.min(Self::Events.time(&mut long_launch).unwrap_or(0.0));
        }
        Ok(if events > wall / 100.0 && events < wall * 100.0 { Self::Events } else { Self::Wall })
    }

    pub(super) fn time(self, launch: impl FnOnce() -> Result<Event, Error>) -> Result<f64, Error> {
        let start = Instant::now();
        let event = launch()?;
        event.wait()?;
        Ok(match self {
            Self::Wall => start.elapsed().as_secs_f64(),
            Self::Events => {
                event.profiling_command_end()?.saturating_sub(event.profiling_command_start()?) as f64 * 1e-9
            }
        })
    }
}

/// Calls `measure` for each of `rivals` in rounds, after one round of warming up.
pub fn interleave(
    rivals: usize,
    mut measure: impl FnMut(usize) -> Result<f64, Error>,
) -> Result<Vec<Timing>, Error> {
    (0..rivals).try_for_each(|rival| measure(rival).map(drop))?;
    let mut samples = vec![Vec::new(); rivals];
    let start = Instant::now();
    for round in (0..MAX_ROUNDS).take_while(|&round| round < MIN_ROUNDS || start.elapsed() < BUDGET) {
        // Alternating the order gives each rival both neighbours, and the caches that they leave.
        for turn in 0..rivals {
            let rival = if round % 2 == 0 { turn } else { (rivals - turn) % rivals };
            samples[rival].push(measure(rival)?);
        }
    }
    let summarise = |mut samples: Vec<f64>| {
        samples.sort_by(f64::total_cmp);
        let quartile = |quarters: usize| samples[(samples.len() - 1) * quarters / 4];
        Timing { seconds: quartile(2), spread: (quartile(3) - quartile(1)) / quartile(2) }
    };
    Ok(samples.into_iter().map(summarise).collect())
}
