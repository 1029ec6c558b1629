//! The commands and controls of `/admin`.

use serde::{Deserialize, Serialize};

use super::creature::Changes;
use super::player::Preference;
use super::{BattleId, CreatureId, Person, PlayerId, RoleId, TeamId, Upload, UserId};

#[derive(Clone, Debug, PartialEq, clap::Subcommand)]
pub enum Command {
    #[command(subcommand)]
    Player(Player),
    #[command(subcommand)]
    Creature(Creature),
    #[command(subcommand)]
    Team(Team),
    #[command(subcommand)]
    Battle(Battle),
    /// Offers to end the present season, or shows the archive of an earlier one.
    Season {
        archive: Option<i64>,
    },
    Settings(Settings),
    Log,
}

#[derive(Clone, Debug, PartialEq, clap::Subcommand)]
pub enum Player {
    Create {
        player: Person,
        #[command(flatten)]
        details: Details,
    },
    Edit {
        player: Person,
        #[command(flatten)]
        details: Details,
    },
    Delete {
        player: Person,
    },
    Search {
        name: Option<String>,
        banned: Option<bool>,
    },
    Ban {
        player: Person,
    },
    Unban {
        player: Person,
    },
    Import {
        player: Person,
        file: Upload,
        replace: Option<bool>,
    },
}

/// What is left out stays as it is.
#[derive(Clone, Debug, Default, PartialEq, clap::Args)]
pub struct Settings {
    pub language: Option<Preference>,
    /// The role that everyone has, whose id is the server's, stands for none.
    pub moderator_role: Option<RoleId>,
    pub uploads: Option<bool>,
    pub private_runs: Option<bool>,
    pub monthly_seasons: Option<bool>,
    pub open_cups: Option<bool>,
}

/// What a moderator may set of a player. What is left out stays as it is.
#[derive(Clone, Debug, Default, PartialEq, clap::Args)]
pub struct Details {
    pub alias: Option<String>,
    pub motto: Option<String>,
    pub level: Option<i64>,
    pub coins: Option<i64>,
}

#[derive(Clone, Debug, PartialEq, clap::Subcommand)]
pub enum Creature {
    Edit {
        creature: String,
        #[command(flatten)]
        changes: Box<Changes>,
    },
    Delete {
        creature: String,
    },
}

#[derive(Clone, Debug, PartialEq, clap::Subcommand)]
pub enum Team {
    Rename { team: String, name: String },
    Delete { team: String },
}

#[derive(Clone, Debug, PartialEq, clap::Subcommand)]
pub enum Battle {
    List,
    End { battle: String },
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Press {
    /// The answer "yes" for the player with this id. The next two are alike.
    DeletePlayer(PlayerId),
    DeleteCreature(CreatureId),
    DeleteTeam(TeamId),
    Unban(UserId),
    /// A page of all players, or of those who are banned or are not.
    PlayersPage(Option<bool>, u32),
    BattlesPage(u32),
    AskToEnd(BattleId),
    End(BattleId),
    /// Ends the season with this number, unless it is over already.
    EndSeason(u32),
    /// Opens the archive of this season.
    Season(u32),
    /// A season, one of its ladders, and a page of that.
    Archive(u32, Ladder, u32),
    /// Shows the same to the whole channel.
    Share(u32, Ladder, u32),
    LogPage(u32),
}

/// Each covers the whole server.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lookup {
    Creatures,
    Teams,
    Battles,
}

crate::word_enum! {
    /// A ranking that a new season resets.
    pub enum Ladder { Players, Creatures, Teams, Trainers }
}

crate::word_enum! {
    /// A use of `/admin`, as its log keeps it.
    pub enum Action {
        PlayerCreate, PlayerEdit, PlayerDelete, PlayerSearch, PlayerBan, PlayerUnban, PlayerImport,
        CreatureEdit, CreatureDelete, TeamRename, TeamDelete, BattleList, BattleEnd,
        SeasonEnd, SeasonView, CupCreate,
CupCancel,
SettingsView, SettingsEdit, LogView,
        /// An attempt by somebody who lacked the right.
        Refused,
    }
}
