//! Moderating a server. Every command, press and lookup passes [`Moderator::check`] first.

mod battles;
mod belongings;
mod log;
mod players;
mod refusals;
mod seasons;
mod settings;
#[cfg(test)]
pub(super) mod tests;

use std::ops::Deref;

use super::sessions::Change;
use super::stop::Stop;
use super::{Call, Outcome};
use crate::api::admin::{Action, Battle, Command, Creature, Lookup, Player, Press, Team};
use crate::api::{Answer, Card, ServerId, Suggestion, UserId};
use crate::store::moderation::log::{Entry, add};
use crate::store::{self, servers};
use crate::view::admin::Refused;

/// A call from somebody who has the right to moderate their server at this moment.
struct Moderator<'a> {
    call: &'a Call<'a>,
    server: ServerId,
}

impl<'a> Deref for Moderator<'a> {
    type Target = Call<'a>;

    fn deref(&self) -> &Call<'a> {
        self.call
    }
}

impl<'a> Moderator<'a> {
    async fn check(call: &'a Call<'a>) -> Outcome<Self> {
        // A moderator by role must not be able to lock out whoever named the role.
        if !call.caller.manages_server {
            call.check_not_banned().await?;
        }
        let (caller, server) = (&call.caller, call.caller.server);
        let role = servers::settings(&mut *call.read().await?, server).await?.moderator_role;
        match caller.manages_server || role.is_some_and(|role| caller.roles.contains(&role)) {
            true => Ok(Self { call, server }),
            false if server == ServerId::TERMINAL => Err(Refused::NeedsFlag.into()),
            false => Err(Refused::NotModerator.into()),
        }
    }

    /// Like [`check`](Self::check), and a refusal goes into the log with what was `tried`.
    async fn admit(call: &'a Call<'a>, tried: &str) -> Outcome<Self> {
        let checked = Self::check(call).await;
        if let Err(Stop::Refused(_)) = checked {
            refusals::log(call, tried).await?;
        }
        checked
    }

    /// Adds to the log, as part of the change that it tells of. `detail` holds nobody's words.
    async fn record(
        &self,
        change: &mut Change<'_>,
        action: Action,
        subject: Option<UserId>,
        detail: &str,
    ) -> store::Result<()> {
        let (at, moderator) = (change.now, Some(self.caller.account.id));
        add(change, self.server, Entry { at, action, moderator, subject, detail: detail.into() })
            .await
    }

    /// Adds a use that changed nothing to the log, and passes on what it showed.
    async fn looked(&self, action: Action, shown: Card) -> Outcome<Card> {
        let mut change = self.change().await?;
        self.record(&mut change, action, None, "").await?;
        change.commit().await?;
        Ok(shown)
    }
}

pub async fn command(call: &Call<'_>, command: Command) -> Outcome {
    let by = &Moderator::admit(call, refusals::name_of(&command)).await?;
    let card = match command {
        Command::Player(command) => about_player(by, command).await,
        Command::Creature(Creature::Edit { creature, changes }) => {
            belongings::edit_creature(by, &creature, *changes).await
        }
        Command::Creature(Creature::Delete { creature }) => {
            belongings::ask_about_creature(by, &creature).await
        }
        Command::Team(Team::Rename { team, name }) => {
            belongings::rename_team(by, &team, &name).await
        }
        Command::Team(Team::Delete { team }) => belongings::ask_about_team(by, &team).await,
        Command::Battle(Battle::List) => {
            by.looked(Action::BattleList, battles::list(by, 1).await?).await
        }
        Command::Battle(Battle::End { battle }) => battles::end_typed(by, &battle).await,
        Command::Season { archive: None } => seasons::ask_to_end(by).await,
        Command::Season { archive: Some(season) } => {
            by.looked(Action::SeasonView, seasons::open(by, season).await?).await
        }
        Command::Settings { language, moderator_role, uploads } => {
            settings::set(by, language, moderator_role, uploads).await
        }
        Command::Log => by.looked(Action::LogView, log::page(by, 1).await?).await,
    };
    card.map(Answer::Card)
}

async fn about_player(by: &Moderator<'_>, command: Player) -> Outcome<Card> {
    match command {
        Player::Create { player, details } => players::create(by, &player, &details).await,
        Player::Edit { player, details } => players::edit(by, &player, &details).await,
        Player::Delete { player } => players::ask_to_delete(by, &player).await,
        Player::Search { name, banned } => {
            let found = players::search(by, name.as_deref(), banned, 1).await?;
            by.looked(Action::PlayerSearch, found).await
        }
        Player::Ban { player } => players::ban(by, players::user_of(by, &player).await?).await,
        Player::Unban { player } => players::unban(by, players::user_of(by, &player).await?).await,
        Player::Import { player, file, replace } => {
            players::import(by, &player, file, replace == Some(true)).await
        }
    }
}

pub async fn press(call: &Call<'_>, press: Press) -> Outcome {
    let by = &Moderator::admit(call, refusals::CONTROL).await?;
    let card = match press {
        Press::DeletePlayer(id) => players::delete(by, id).await,
        Press::DeleteCreature(id) => belongings::delete_creature(by, id).await,
        Press::DeleteTeam(id) => belongings::delete_team(by, id).await,
        Press::Unban(user) => players::unban(by, user).await,
        Press::PlayersPage(banned, page) => players::search(by, None, banned, page).await,
        Press::BattlesPage(page) => battles::list(by, page).await,
        Press::AskToEnd(id) => battles::ask_to_end(by, id).await,
        Press::End(id) => battles::end(by, id).await,
        Press::EndSeason(season) => seasons::end(by, season).await,
        Press::Archive(season, ladder, page) => seasons::archive(by, season, ladder, page).await,
        Press::Share(season, ladder, page) => {
            return seasons::share(by, season, ladder, page).await.map(Answer::Card);
        }
        Press::LogPage(page) => log::page(by, page).await,
    };
    card.map(Answer::Replace)
}

pub async fn suggest(call: &Call<'_>, lookup: Lookup, typed: &str) -> Outcome<Vec<Suggestion>> {
    let by = &Moderator::check(call).await?;
    match lookup {
        Lookup::Creatures => belongings::suggest_creatures(by, typed).await,
        Lookup::Teams => belongings::suggest_teams(by, typed).await,
        Lookup::Battles => battles::suggest(by, typed).await,
    }
}

/// For the log: the names of those options that were given.
fn given<const N: usize>(options: [(&str, bool); N]) -> String {
    let names = options.into_iter().filter_map(|(name, given)| given.then_some(name));
    names.collect::<Vec<_>>().join(", ")
}
