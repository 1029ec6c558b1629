//! The commands and controls of `/data`.

use serde::{Deserialize, Serialize};

use super::{PlayerId, Upload};

#[derive(Clone, Debug, PartialEq, clap::Subcommand)]
pub enum Command {
    #[command(subcommand)]
    Data(Data),
}

#[derive(Clone, Debug, PartialEq, clap::Subcommand)]
pub enum Data {
    Export {
        file: Option<String>,
    },
    Delete,
    /// In the terminal only. On Discord it takes a moderator.
    Import {
        file: Upload,
        replace: Option<bool>,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Press {
    /// These two do what their commands do.
    Export,
    AskToErase,
    /// The answer "yes", with the id of the player that the presser had when they were asked.
    Erase(Option<PlayerId>),
}
