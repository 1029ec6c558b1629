//! The bot's process: how it is launched, and what it leaves behind.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};
use std::process::{ExitStatus, Stdio};

use tokio::process::{Child, Command};

use super::model::TOKEN;
use super::server::Server;

pub const LOG: &str = "bot.log";
pub const DATABASE: &str = "wildclash.db";

/// How the bot is started. It runs in the world's folder, and inherits none of its settings.
#[derive(Clone, Debug)]
pub struct Launch {
    /// A command to run it under, such as `taskset -c 0`.
    pub wrapper: Vec<OsString>,
    pub program: PathBuf,
    pub arguments: Vec<String>,
    pub environment: BTreeMap<String, String>,
}

/// A bot that has stopped by itself.
#[derive(Debug)]
pub struct Exit {
    pub status: ExitStatus,
    /// All that the bot has written in this world, to either stream.
    pub output: String,
}

impl Launch {
    pub fn seeded(seed: u64) -> Self {
        Self {
            wrapper: Vec::new(),
            program: env!("CARGO_BIN_EXE_wildclash").into(),
            arguments: ["serve", "--seed", &seed.to_string()].map(String::from).into(),
            environment: [("DISCORD_TOKEN".to_owned(), TOKEN.to_owned())].into(),
        }
    }

    pub fn set(&mut self, name: &str, value: &str) {
        self.environment.insert(name.to_owned(), value.to_owned());
    }

    pub fn unset(&mut self, name: &str) {
        self.environment.remove(name);
    }

    pub(super) fn spawn(&self, folder: &Path, server: &Server) -> io::Result<Child> {
        let authority = folder.join("authority.pem");
        std::fs::write(&authority, &server.authority)?;
        let log = File::options().create(true).append(true).open(folder.join(LOG))?;
        let mut words = self.wrapper.clone();
        words.push(self.program.clone().into());
        let inherited = ["PATH", "SYSTEMROOT", "LLVM_PROFILE_FILE"];
        Command::new(&words[0])
            .args(&words[1..])
            .args(&self.arguments)
            .current_dir(folder)
            .env_clear()
            .envs(inherited.into_iter().filter_map(|name| Some((name, std::env::var_os(name)?))))
            .envs(&self.environment)
            // Set last, so that no test can send the bot to the real Discord.
            .env("DISCORD_ADDRESS", server.address.to_string())
            .env("DISCORD_CA_FILE", authority)
            .stdin(Stdio::null())
            .stdout(log.try_clone()?)
            .stderr(log)
            .kill_on_drop(true)
            .spawn()
    }
}
