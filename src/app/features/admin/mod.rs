//! Moderating a server. Every command, press and lookup passes [`Moderator::check`] first.

mod bans;
mod battles;
mod belongings;
mod bins;
mod fights;
mod grants;
mod imports;
mod log;
mod moderator;
mod players;
mod refusals;
mod seasons;
mod settings;
mod sheet;
mod species;
#[cfg(test)]
pub mod tests;

use crate::api::admin::{Action, Battle, Command, Creature, Lookup, Player, Press, Team};
use crate::api::admin::{Fight, Step};
use crate::api::{Answer, Card, Suggestion};
use crate::app::runtime::Change;
use crate::app::shared::{Outcome, Request};
use crate::store::{self, moderation::files};
use crate::view;
use moderator::Moderator;

pub async fn command(request: &Request<'_>, command: Command) -> Outcome {
    let by = &Moderator::admit(request, refusals::name_of(&command)).await?;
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
        Command::Fight(Fight::Void { fight }) => fights::ask_typed(by, &fight).await,
        Command::Species(command) => species::command(by, command).await,
        Command::Setup => {
            by.looked(Action::SettingsView, settings::step(by, Step::Channel).await?).await
        }
        Command::Restore => bins::list(by, 1).await,
        Command::Settings(changes) => settings::set(by, changes).await,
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
        Player::Show { player } => {
            let player = by.find_player(&mut *by.read().await?, &player).await?;
            sheet::show(by, player.id).await
        }
        Player::Grant { player, gift } => grants::grant(by, &player, &gift).await,
        Player::Ban { player, length, reason } => {
            bans::ban(by, players::user_of(by, &player).await?, length, reason).await
        }
        Player::Unban { player } => bans::unban(by, players::user_of(by, &player).await?).await,
        Player::Import { player, file, replace } => {
            imports::player(by, &player, file, replace == Some(true)).await
        }
    }
}

pub async fn press(request: &Request<'_>, press: Press) -> Outcome {
    let by = &Moderator::admit(request, refusals::CONTROL).await?;
    let card = match press {
        Press::DeletePlayer(id) => bins::delete_player(by, id).await,
        Press::DeleteCreature(id) => belongings::delete_creature(by, id).await,
        Press::DeleteTeam(id) => belongings::delete_team(by, id).await,
        Press::Unban(user) => bans::unban(by, user).await,
        Press::PlayersPage(banned, page) => players::search(by, None, banned, page).await,
        Press::BattlesPage(page) => battles::list(by, page).await,
        Press::AskToEnd(id) => battles::ask_to_end(by, id).await,
        Press::End(id) => battles::end(by, id).await,
        Press::EndSeason(season) => seasons::end(by, season).await,
        Press::Season(season) => seasons::open(by, season.into()).await,
        Press::Archive(season, ladder, page) => seasons::archive(by, season, ladder, page).await,
        Press::Share(season, ladder, page) => {
            return seasons::share(by, season, ladder, page).await.map(Answer::Card);
        }
        Press::Open => Ok(view::admin::server::tools(by.language)),
        Press::Setup(step) => settings::step(by, step).await,
        Press::Set(setting, step) => settings::tap(by, setting, step).await,
        Press::Sheet(id) => sheet::show(by, id).await,
        Press::Ledger(id, page) => sheet::ledger(by, id, page).await,
        Press::AskToVoid(id) => fights::ask(by, id).await,
        Press::Void(id) => fights::void(by, id).await,
        Press::Bins(page) => bins::list(by, page).await,
        Press::AskToRestore(id) => bins::ask(by, id).await,
        Press::Restore(id) => bins::restore(by, id).await,
        Press::SpeciesPage(page) => species::list(by, page).await,
        Press::Apply(id) => imports::apply(by, id).await,
        Press::LogPage(page) => log::page(by, page).await,
    };
    card.map(Answer::Replace)
}

pub async fn suggest(
    request: &Request<'_>,
    lookup: Lookup,
    typed: &str,
) -> Outcome<Vec<Suggestion>> {
    let by = &Moderator::check(request).await?;
    match lookup {
        Lookup::Creatures => belongings::suggest_creatures(by, typed).await,
        Lookup::Teams => belongings::suggest_teams(by, typed).await,
        Lookup::Battles => battles::suggest(by, typed).await,
        Lookup::Fights => fights::suggest(by, typed).await,
        Lookup::OwnSpecies => species::suggest(by, typed).await,
        Lookup::AnySpecies => grants::suggest(by, typed).await,
        Lookup::Talents => Ok(species::suggest_talents(by.language, typed)),
    }
}

/// The channels that were lost, for the first moderator to come since.
pub async fn take_news(request: &Request<'_>) -> Outcome<Vec<Card>> {
    let lost = request.here(&mut *request.read().await?).lost_channels().await?;
    if lost.is_empty() || Moderator::check(request).await.is_err() {
        return Ok(Vec::new());
    }
    let mut change = request.change().await?;
    request.here(&mut change).forget_lost_channels().await?;
    change.commit().await?;
    Ok(lost
        .into_iter()
        .map(|(channel, why)| view::admin::setup::lost(request.language, channel, why))
        .collect())
}

/// Lifts a ban and empties a bin whose time is up. Returns whether there may be more.
pub async fn tidy(change: &mut Change<'_>, terminal: bool) -> store::Result<bool> {
    let now = change.now;
    files::forget_old(change, now).await?;
    Ok(bans::lift_lapsed(change, terminal).await? | bins::empty_expired(change).await?)
}
