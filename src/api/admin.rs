//! The commands and controls of `/admin`.

use super::{ChannelId, FightId, FileId};
use crate::content::{Element, Habitat};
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
    #[command(subcommand)]
    Fight(Fight),
    #[command(subcommand)]
    Species(Species),
    Setup,
    Restore,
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
    Show {
        player: Person,
    },
    Grant {
        player: Person,
        #[command(flatten)]
        gift: Gift,
    },
    Ban {
        player: Person,
        length: Option<BanLength>,
        reason: Option<String>,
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
    pub channel: Option<ChannelId>,
    /// As with the moderators' role, everyone's stands for none.
    pub ping_role: Option<RoleId>,
    pub log_channel: Option<ChannelId>,
    pub news: Option<bool>,
    pub sightings: Option<bool>,
    pub trading: Option<bool>,
}

crate::word_enum! {
    /// A setting that is on or off.
    pub enum Switch { Uploads, PrivateRuns, MonthlySeasons, OpenCups, News, Sightings, Trading }
}

crate::word_enum! {
    /// What a channel is named for.
    pub enum Purpose { Game, Log }
}

crate::word_enum! {
    /// A screen of `/admin setup`, in their order.
    pub enum Step { Channel, Language, Privacy, Events, Log, Done }
}

/// One setting, as a tap changes it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Setting {
    Switch(Switch, bool),
    Language(Preference),
    /// The presser's channel, or none.
    Here(Purpose, bool),
}

#[derive(Clone, Debug, Default, PartialEq, clap::Args)]
pub struct Gift {
    pub coins: Option<i64>,
    pub item: Option<String>,
    pub quantity: Option<i64>,
    pub creature: Option<String>,
    pub golden: Option<bool>,
}

crate::word_enum! {
    #[derive(clap::ValueEnum)]
    pub enum BanLength { Hour, Day, ThreeDays, Week, Month, ForGood }
}

impl BanLength {
    pub fn hours(self) -> Option<u64> {
        Some(match self {
            Self::Hour => 1,
            Self::Day => 24,
            Self::ThreeDays => 3 * 24,
            Self::Week => 7 * 24,
            Self::Month => 30 * 24,
            Self::ForGood => return None,
        })
    }
}

#[derive(Clone, Debug, PartialEq, clap::Subcommand)]
pub enum Fight {
    Void { fight: String },
}

#[derive(Clone, Debug, PartialEq, clap::Subcommand)]
pub enum Species {
    Add {
        name: String,
        element: Element,
        habitat: Habitat,
        #[command(flatten)]
        extras: Extras,
    },
    Edit {
        species: String,
        name: Option<String>,
        element: Option<Element>,
        habitat: Option<Habitat>,
        #[command(flatten)]
        extras: Extras,
    },
    Retire {
        species: String,
    },
    List,
    Export {
        file: Option<String>,
    },
    Import {
        file: Upload,
    },
}

/// What a species need not be given.
#[derive(Clone, Debug, Default, PartialEq, clap::Args)]
pub struct Extras {
    pub talent: Option<String>,
    /// Without an image beside it, it takes the place of an earlier one.
    pub emoji: Option<String>,
    pub image: Option<Upload>,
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
    /// The moderators' tools.
    Open,
    Setup(Step),
    /// Changes a setting, and shows this step.
    Set(Setting, Step),
    /// A player's sheet.
    Sheet(PlayerId),
    Ledger(PlayerId, u32),
    AskToVoid(FightId),
    Void(FightId),
    /// A page of what moderators have deleted.
    Bins(u32),
    /// These two name what was deleted by its holder.
    AskToRestore(PlayerId),
    Restore(PlayerId),
    SpeciesPage(u32),
    /// Applies the file whose preview was shown.
    Apply(FileId),
}

/// Each covers the whole server.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lookup {
    Creatures,
    Teams,
    Battles,
    Fights,
    OwnSpecies,
    /// The server's own, and then the game's.
    AnySpecies,
    Talents,
}

crate::word_enum! {
    /// A ranking that a new season resets.
    pub enum Ladder { Players, Creatures, Teams, Trainers }
}

crate::word_enum! {
    /// A use of `/admin`, as its log keeps it.
    pub enum Action {
        PlayerCreate, PlayerEdit, PlayerDelete, PlayerSearch, PlayerBan, PlayerUnban, PlayerImport, PlayerView, PlayerGrant, PlayerRestore, CreatureRestore, TeamRestore, FightVoid, SpeciesAdd, SpeciesEdit, SpeciesRetire, SpeciesImport, SpeciesView, BanLapse,
/// A player's report, which names them as its moderator.
Report,
        CreatureEdit, CreatureDelete, TeamRename, TeamDelete, BattleList, BattleEnd,
        SeasonEnd, SeasonView, CupCreate,
CupCancel,
SettingsView, SettingsEdit, LogView,
        /// An attempt by somebody who lacked the right.
        Refused,
    }
}

impl Action {
    /// Whether it is worth a message in the log's channel.
    pub fn is_mirrored(self) -> bool {
        !matches!(
            self,
            Self::PlayerSearch
                | Self::PlayerView
                | Self::BattleList
                | Self::SeasonView
                | Self::SettingsView
                | Self::SpeciesView
                | Self::LogView
                | Self::Refused
        )
    }
}
