//! Hands tasks to workers, and outlives those that crash or hang.

use super::error::Error;
use super::options::Options;
use super::plan::{Plan, Task};
use super::tally::Tally;
use super::worker::{self, Event, Job, MARKER, Setup};
use crate::device::{DRIVER_LIST, DeviceInfo};
use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel};
use std::thread;
use std::time::Duration;

/// After this many crashes or hangs in one task, its other cases are skipped.
const MOST_DEATHS: usize = 2;
/// Starting a driver is not a build or a launch, so a short timeout does not apply to it.
const LEAST_TIME_TO_START: Duration = Duration::from_secs(60);

/// How far a run has come.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Progress<'a> {
    /// Work done, in units of about equal time.
    pub done: u64,
    /// All the work, in the same units.
    pub total: u64,
    /// The case that has just ended.
    pub case: &'a str,
}

/// The tally of each case in `plan`.
pub fn run(
    device: &DeviceInfo,
    options: &Options,
    plan: &Plan,
    mut observe: impl FnMut(Progress),
) -> Result<Vec<Tally>, Error> {
    // Each worker holds a driver, and in a sweep large buffers too.
    let most = if options.exhaustive { 2 } else { 8 };
    let jobs =
        options.jobs.unwrap_or_else(|| thread::available_parallelism().map_or(1, usize::from).min(most));
    let jobs = if options.worker.is_empty() { 1 } else { jobs.min(plan.tasks.len()).max(1) };

    let weight = |task: &Task| if task.stretch.is_some() { 4 } else { 1 };
    let total = plan.tasks.iter().map(|task| weight(task) * task.cases.len() as u64).sum();
    let (mut tallies, mut done) = (vec![Tally::default(); plan.cases.len()], 0);
    let next_task = &AtomicUsize::new(0);
    thread::scope(|scope| {
        let (sender, results) = channel();
        let supervise =
            |results| scope.spawn(move || Supervisor { device, options, plan, results }.run(next_task));
        let supervisors: Vec<_> = std::iter::repeat_n(sender, jobs).map(supervise).collect();
        for (task, case, tally) in results {
            tallies[case].merge(tally);
            done += weight(&plan.tasks[task]);
            observe(Progress { done, total, case: &plan.cases[case].id() });
        }
        let outcomes = supervisors
            .into_iter()
            .map(|thread| thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)));
        let unstarted = outcomes.filter_map(Result::err).last();
        // One worker that starts is enough: it takes every task.
        unstarted.filter(|_| done == 0).map_or(Ok(tallies), |reason| Err(Error::Worker(reason)))
    })
}

struct Supervisor<'a> {
    device: &'a DeviceInfo,
    options: &'a Options,
    plan: &'a Plan,
    /// A task, a case and its tally.
    results: Sender<(usize, usize, Tally)>,
}

impl Supervisor<'_> {
    /// Takes tasks until there are none. Fails only if its first worker does not start.
    fn run(&self, next_task: &AtomicUsize) -> Result<(), String> {
        let mut link = self.start().map(Ok)?;
        loop {
            let task = next_task.fetch_add(1, Ordering::Relaxed);
            let Some(Task { cases, .. }) = self.plan.tasks.get(task) else { return Ok(()) };
            let mut job = Job { task, cases: cases.clone() };
            for _ in 0..MOST_DEATHS {
                let Ok(alive) = &mut link else { break };
                if job.cases.is_empty() || self.finish(alive, &mut job) {
                    break;
                }
                link = self.start();
            }
            let reason = match &link {
                Ok(_) => "the driver kept failing in its kernel".to_owned(),
                Err(reason) => format!("the driver did not start again: {reason}"),
            };
            job.cases
                .into_iter()
                .for_each(|case| _ = self.results.send((task, case, Tally::not_run(&reason))));
        }
    }

    /// Removes cases from `job` as they end. Returns whether the worker is still alive.
    fn finish(&self, link: &mut Link, job: &mut Job) -> bool {
        _ = link.jobs.send(job.clone());
        let mut doing = (job.cases[0], "starting");
        while !job.cases.is_empty() {
            let (case, tally, alive) = match link.next(self.options.timeout) {
                Ok(Event::Finished(case, tally)) => (case, *tally, true),
                Err(fate) => {
                    (doing.0, Tally::fault(format!("the driver {fate} while {} this case", doing.1)), false)
                }
                Ok(Event::Building(case)) => {
                    doing = (case, "building the kernel of");
                    continue;
                }
                Ok(Event::Running(case)) => {
                    doing = (case, "running");
                    continue;
                }
                Ok(Event::Ready(_)) => continue,
            };
            job.cases.retain(|&other| other != case);
            doing = (job.cases.first().copied().unwrap_or(case), "starting");
            _ = self.results.send((job.task, case, tally));
            if !alive {
                return false;
            }
        }
        true
    }

    fn start(&self) -> Result<Link, String> {
        let mut link = Link::new(self.device, self.options)
            .map_err(|error| format!("{:?}: {error}", self.options.worker))?;
        match link.next(self.options.timeout.max(LEAST_TIME_TO_START)) {
            Ok(Event::Ready(Ok(cases))) if cases == self.plan.cases.len() => Ok(link),
            Ok(Event::Ready(Err(reason))) => Err(reason),
            Ok(_) => Err("it is of another version of halfcl".to_owned()),
            Err(fate) => Err(format!("it {fate}")),
        }
    }
}

/// A worker, in a process or on a thread.
struct Link {
    jobs: Sender<Job>,
    events: Receiver<Event>,
    process: Option<Child>,
}

impl Link {
    fn new(device: &DeviceInfo, options: &Options) -> std::io::Result<Self> {
        let ((jobs, inbox), (outbox, events)) = (channel::<Job>(), channel());
        let Some((program, arguments)) = options.worker.split_first() else {
            let (device, options) = (device.clone(), options.clone());
            thread::spawn(move || {
                worker::work(&device, &options, inbox.into_iter(), |event| _ = outbox.send(event))
            });
            return Ok(Self { jobs, events, process: None });
        };

        let mut process = Command::new(program)
            .args(arguments)
            .envs(DRIVER_LIST.clone())
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()?;
        let (mut input, output) = process.stdin.take().zip(process.stdout.take()).expect("both are piped");
        let setup = serde_json::to_string(&Setup { device: device.to_string(), options: options.clone() })?;
        thread::spawn(move || {
            writeln!(input, "{setup}")?;
            inbox.into_iter().try_for_each(|job| writeln!(input, "{}", serde_json::to_string(&job)?))
        });
        thread::spawn(move || {
            let event = |line: Vec<u8>| {
                serde_json::from_str(String::from_utf8_lossy(&line).split_once(MARKER)?.1).ok()
            };
            BufReader::new(output)
                .split(b'\n')
                .map_while(Result::ok)
                .filter_map(event)
                .try_for_each(|event| outbox.send(event))
        });
        Ok(Self { jobs, events, process: Some(process) })
    }

    /// The next event, or how the worker ended.
    fn next(&mut self, timeout: Duration) -> Result<Event, String> {
        self.events.recv_timeout(timeout).map_err(|error| match (error, &mut self.process) {
            (RecvTimeoutError::Timeout, process) => {
                process.iter_mut().for_each(|process| _ = process.kill());
                format!("hung for {timeout:?}")
            }
            (_, Some(process)) => {
                process.wait().map_or("crashed".to_owned(), |status| format!("crashed ({status})"))
            }
            (_, None) => "crashed".to_owned(),
        })
    }
}

impl Drop for Link {
    fn drop(&mut self) {
        if let Some(mut process) = self.process.take() {
            _ = process.kill();
            // One that is stuck in the operating system may never end.
            thread::spawn(move || process.wait());
        } else {
            // Lets the thread release its context before the program goes on, and perhaps exits.
            self.jobs = channel().0;
            while self.events.recv_timeout(Duration::from_secs(1)).is_ok() {}
        }
    }
}
