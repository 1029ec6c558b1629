//! What Linux tells of a process, and of a core.

use std::time::Duration;

use anyhow::{Context, Result, ensure};

/// The unit of the times in `/proc`, whatever the kernel's own tick.
const TICK: Duration = Duration::from_millis(10);

#[derive(Clone, Copy)]
pub struct Process(pub u32);

impl Process {
    pub fn own() -> Self {
        Self(std::process::id())
    }

    /// Keeps all its threads, and those to come, on one core.
    pub fn pin(self, core: u16) -> Result<()> {
        let taskset = std::process::Command::new("taskset")
            .args(["--all-tasks", "--cpu-list", "--pid", &core.to_string(), &self.0.to_string()])
            .output()
            .context("cannot run taskset: install util-linux")?;
        ensure!(taskset.status.success(), "cannot use core {core}: choose another");
        Ok(())
    }

    /// User and system time so far, over all threads, ended ones included.
    pub fn cpu(self) -> Result<Duration> {
        let stat = self.read("stat")?;
        // The name may hold anything, so fields are counted from its end.
        let (_, fields) = stat.rsplit_once(')').context("a process has no name")?;
        let ticks = fields.split_whitespace().skip(11).take(2).map(str::parse::<u32>);
        Ok(TICK * ticks.sum::<Result<u32, _>>()?)
    }

    pub fn resident_mib(self) -> Result<f64> {
        self.mib("VmRSS:")
    }

    /// The most that has ever been resident.
    pub fn peak_mib(self) -> Result<f64> {
        self.mib("VmHWM:")
    }

    fn mib(self, field: &str) -> Result<f64> {
        let status = self.read("status")?;
        let kib = status.lines().find_map(|line| line.strip_prefix(field)?.strip_suffix("kB"));
        Ok(kib.context("the process has stopped")?.trim().parse::<f64>()? / 1024.0)
    }

    fn read(self, file: &str) -> Result<String> {
        let path = format!("/proc/{}/{file}", self.0);
        std::fs::read_to_string(&path).with_context(|| format!("cannot read {path}"))
    }
}

/// The time that a core has spent on anything, or has lost to the machine's host.
pub fn core_time(core: u16) -> Result<Duration> {
    let (stat, name) = (std::fs::read_to_string("/proc/stat")?, format!("cpu{core} "));
    let line = stat.lines().find_map(|line| line.strip_prefix(&name));
    let times = line.context("a core is missing from /proc/stat")?.split_whitespace();
    // The fourth and fifth are idle time, and those after the eighth are counted twice.
    let busy = times.clone().take(3).chain(times.skip(5).take(3)).map(str::parse::<u32>);
    Ok(TICK * busy.sum::<Result<u32, _>>()?)
}
