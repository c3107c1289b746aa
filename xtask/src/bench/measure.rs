//! A command's time and peak memory.

use std::{fmt, process::Command, time::Instant};

use anyhow::{Result, ensure};
use wait4::Wait4;

#[derive(Clone, Copy, Default)]
pub struct Cost {
    pub seconds: f64,
    pub megabytes: f64,
}

/// The median of each command's runs. The commands take turns, so that a busy moment slows them alike.
pub fn measure<const N: usize>(rounds: usize, mut commands: [Command; N]) -> Result<[Cost; N]> {
    // The kernel must not be writing the inputs back while they are read.
    testbed::run(&mut Command::new("sync"))?;
    let mut runs = [(); N].map(|()| Vec::new());
    for _ in 0..rounds {
        for (command, runs) in commands.iter_mut().zip(&mut runs) {
            // Or it would pay for the caches that the command before it has emptied.
            run(command)?;
            runs.push(run(command)?);
        }
    }
    Ok(runs.map(|mut runs| {
        runs.sort_by(|a, b| a.seconds.total_cmp(&b.seconds));
        runs[runs.len() / 2]
    }))
}

fn run(command: &mut Command) -> Result<Cost> {
    // With /dev/null for its output, grep stops at each file's first match.
    let output = tempfile::tempfile()?;
    command.stdout(output.try_clone()?).stderr(tempfile::tempfile()?);
    let start = Instant::now();
    let usage = command.spawn()?.wait4()?;
    let seconds = start.elapsed().as_secs_f64();
    // Exit code 1 means findings; a gap would mean that input was skipped.
    ensure!(
        matches!(usage.status.code(), Some(0 | 1)) && output.metadata()?.len() > 0,
        "{command:?} ended with {}",
        usage.status
    );
    Ok(Cost { seconds, megabytes: usage.rusage.maxrss as f64 / 1e6 })
}

impl fmt::Display for Cost {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:.3} s, {:.0} MB", self.seconds, self.megabytes)
    }
}
