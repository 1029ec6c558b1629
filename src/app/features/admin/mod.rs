//! Moderating a server. Every command, press and lookup passes [`Moderator::check`] first.

mod battles;
mod belongings;
mod log;
mod moderator;
mod players;
mod refusals;
mod seasons;
mod settings;
#[cfg(test)]
pub mod tests;

use crate::api::admin::{Action, Battle, Command, Creature, Lookup, Player, Press, Team};
use crate::api::{Answer, Card, Suggestion};
use crate::app::shared::{Outcome, Request};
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
        Player::Ban { player } => players::ban(by, players::user_of(by, &player).await?).await,
        Player::Unban { player } => players::unban(by, players::user_of(by, &player).await?).await,
        Player::Import { player, file, replace } => {
            players::import(by, &player, file, replace == Some(true)).await
        }
    }
}

pub async fn press(request: &Request<'_>, press: Press) -> Outcome {
    let by = &Moderator::admit(request, refusals::CONTROL).await?;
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
        Press::Season(season) => seasons::open(by, season.into()).await,
        Press::Archive(season, ladder, page) => seasons::archive(by, season, ladder, page).await,
        Press::Share(season, ladder, page) => {
            return seasons::share(by, season, ladder, page).await.map(Answer::Card);
        }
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
    }
}
