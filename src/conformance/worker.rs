//! The side of a run that talks to the driver, and may die with it.

use super::case::Case;
use super::check::Check;
use super::options::Options;
use super::plan::Plan;
use super::runner::Runner;
use super::sweep;
use super::tally::Tally;
use crate::device::{DeviceInfo, Error, devices};
use opencl3::kernel::Kernel;
use serde::{Deserialize, Serialize};
use std::collections::HashMap;
use std::io::Write;
use std::process::ExitCode;

/// Drivers print too, so a worker's own lines carry this.
pub const MARKER: &str = "halfcl-event:";

/// A worker's first line of input.
#[derive(Serialize, Deserialize)]
pub struct Setup {
    /// With its index and name, so that another device in its place is not taken for it.
    pub device: String,
    pub options: Options,
}

/// Those cases of a task that are still to run.
#[derive(Clone, Serialize, Deserialize)]
pub struct Job {
    pub task: usize,
    pub cases: Vec<usize>,
}

/// Cases are places in the plan.
#[derive(Serialize, Deserialize)]
pub enum Event {
    /// The number of cases in the worker's plan, or why it has none.
    Ready(Result<usize, String>),
    Building(usize),
    Running(usize),
    Finished(usize, Box<Tally>),
}

/// The whole of a worker process: see [`Options::worker`]. Uses standard input and output.
pub fn serve() -> ExitCode {
    let emit = |event: Event| {
        let line = serde_json::to_string(&event).expect("events are plain data");
        if writeln!(std::io::stdout(), "{MARKER}{line}").is_err() {
            std::process::exit(2);
        }
    };
    let mut lines = std::io::stdin().lines().map_while(Result::ok);
    let Some(Ok(setup)) = lines.next().map(|line| serde_json::from_str::<Setup>(&line)) else {
        return ExitCode::from(2);
    };
    match devices().map(|all| all.into_iter().find(|device| device.to_string() == setup.device)) {
        Ok(None) => emit(Event::Ready(Err(format!("it does not see the device {}", setup.device)))),
        Ok(Some(device)) => {
            work(&device, &setup.options, lines.map_while(|line| serde_json::from_str(&line).ok()), emit)
        }
        Err(error) => emit(Event::Ready(Err(error.to_string()))),
    }
    ExitCode::SUCCESS
}

pub fn work(device: &DeviceInfo, options: &Options, jobs: impl Iterator<Item = Job>, emit: impl Fn(Event)) {
    let started = Plan::new(device, options).and_then(|plan| Ok((plan, Runner::new(device, options)?)));
    emit(Event::Ready(started.as_ref().map(|(plan, _)| plan.cases.len()).map_err(ToString::to_string)));
    if let Ok((plan, runner)) = started {
        let mut worker = Worker { plan, runner, sweep_kernels: HashMap::new(), emit };
        jobs.for_each(|job| worker.run(&job));
    }
}

fn call(plan: &Plan, case: usize) -> &Case {
    plan.cases[case].call().expect("any other check has a task to itself")
}

struct Worker<'a, Emit> {
    plan: Plan,
    runner: Runner<'a>,
    /// Kept from one stretch to the next.
    sweep_kernels: HashMap<usize, Result<Kernel, String>>,
    emit: Emit,
}

impl<Emit: Fn(Event)> Worker<'_, Emit> {
    fn run(&mut self, job: &Job) {
        let first = job.cases[0];
        match (&self.plan.cases[first], self.plan.tasks[job.task].stretch.clone()) {
            (Check::Operator(case), _) => {
                let alive = || (self.emit)(Event::Running(first));
                alive();
                let tuning = self.runner.tuning().map_err(Into::into);
                let tally = tuning
                    .and_then(|tuning| case.run(&self.runner.queue, tuning, self.runner.options, alive));
                self.finish(first, tally.unwrap_or_else(|error| Tally::fault(error.to_string())));
            }
            (Check::Form(case), _) => {
                (self.emit)(Event::Running(first));
                let tally = case.run(self.runner.device, &self.runner.queue);
                self.finish(first, tally.unwrap_or_else(|error| Tally::fault(error.to_string())));
            }
            (Check::Kernel(case), _) => {
                (self.emit)(Event::Running(first));
                let tally = case.run(self.runner.device, &self.runner.queue, self.runner.options.seed);
                self.finish(first, tally.unwrap_or_else(|error| Tally::fault(error.to_string())));
            }
            (_, None) => self.run_kernel(&job.cases),
            (_, Some(stretch)) => self.run_sweeps(&job.cases, stretch),
        }
    }

    fn finish(&self, case: usize, tally: Tally) {
        (self.emit)(Event::Finished(case, Box::new(tally)));
    }

    fn build(&self, cases: &[usize]) -> Result<Kernel, String> {
        (self.emit)(Event::Building(cases[0]));
        let built = self.runner.build(&Vec::from_iter(cases.iter().map(|&case| call(&self.plan, case))));
        built.map_err(|error| match error {
            Error::Build { code, log } => {
                format!("its kernel, with {} cases, did not build ({code}):\n{log}", cases.len())
            }
            other => other.to_string(),
        })
    }

    fn run_kernel(&mut self, cases: &[usize]) {
        let kernel = match self.build(cases) {
            Ok(kernel) => kernel,
            // A driver may lack a single overload, which should not hide the others.
            Err(_) if self.runner.options.builtins && cases.len() > 1 => {
                return cases.chunks(cases.len().div_ceil(2)).for_each(|half| self.run_kernel(half));
            }
            Err(fault) => {
                self.finish(cases[0], Tally::fault(fault));
                return cases[1..]
                    .iter()
                    .for_each(|&case| self.finish(case, Tally::not_run("its kernel did not build")));
            }
        };
        for (which, &case) in cases.iter().enumerate() {
            (self.emit)(Event::Running(case));
            let tally = self.runner.run(&kernel, which, call(&self.plan, case));
            self.finish(case, tally.unwrap_or_else(|error| Tally::fault(error.to_string())));
        }
    }

    fn run_sweeps(&mut self, cases: &[usize], stretch: std::ops::Range<u64>) {
        self.sweep_kernels.retain(|case, _| cases.contains(case));
        for &case in cases {
            if !self.sweep_kernels.contains_key(&case) {
                self.sweep_kernels.insert(case, self.build(&[case]));
            }
        }
        let (mut built, mut kernels) = (Vec::new(), Vec::new());
        for &case in cases {
            match &self.sweep_kernels[&case] {
                Ok(kernel) => {
                    built.push(case);
                    kernels.push((call(&self.plan, case), kernel));
                }
                Err(fault) => self.finish(case, Tally::fault(fault.clone())),
            }
        }
        let tallies = sweep::run(&mut self.runner, &kernels, stretch, |index| {
            (self.emit)(Event::Running(built[index]))
        });
        let tallies = tallies.unwrap_or_else(|error| vec![Tally::fault(error.to_string()); built.len()]);
        built.into_iter().zip(tallies).for_each(|(case, tally)| self.finish(case, tally));
    }
}
