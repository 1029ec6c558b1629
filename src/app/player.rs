//! Profiles, settings and the manual.

use super::gate::persona;
use super::{Outcome, Visit};
use crate::api::player::{Command, Preference, Press};
use crate::api::{Answer, Card, Language, Person};
use crate::store::fights::totals::{self, Records};
use crate::store::players::{self, AliasSource, Player};
use crate::store::{self, Conn, teams};
use crate::text::{ALIAS, MOTTO, fold};
use crate::view::player::Profile;
use crate::view::refusal::General;
use crate::view::{self, Page, help, say};

const PLAYERS_ON_PAGE: u32 = 15;

pub async fn command(visit: &Visit<'_>, command: Command) -> Outcome {
    Ok(Answer::Card(match command {
        Command::Profile { player } => profile(visit, player).await?,
        Command::Settings { alias, motto, language } => {
            settings(visit, alias, motto, language).await?
        }
        Command::Help { topic } => help::page(visit.language, topic.unwrap_or_default()),
        Command::About => help::about(visit.language, visit.app.options.privacy_url.as_deref()),
    }))
}

pub fn press(visit: &Visit<'_>, press: Press) -> Answer {
    match press {
        Press::Help(topic) => Answer::Card(help::page(visit.language, topic)),
        Press::HelpPage(topic) => Answer::Replace(help::page(visit.language, topic)),
    }
}

async fn profile(visit: &Visit<'_>, person: Option<Person>) -> Outcome<Card> {
    let mut conn = visit.read().await?;
    let player = match person {
        Some(person) => visit.find_player(&mut conn, &person).await?,
        None => visit.player.clone(),
    };
    let Player { registered_at, exp, rounds_won, rounds_lost, best_run, .. } = player;
    let Records { duels, trainer, trainer_rating } =
        totals::of_player(&mut conn, player.id).await?;
    let profile = Profile {
        id: player.id.0,
        duels,
        trainer,
        trainer_rating,
        persona: persona(&player),
        registered_at,
        exp,
        rounds_won,
        rounds_lost,
        best_run,
    };
    Ok(view::player::profile(visit.language, &profile))
}

async fn settings(
    visit: &Visit<'_>,
    alias: Option<String>,
    motto: Option<String>,
    language: Option<Preference>,
) -> Outcome<Card> {
    if alias.is_none() && motto.is_none() && language.is_none() {
        let player = &visit.player;
        return Ok(view::player::settings(
            visit.language,
            &persona(player),
            player.language,
            false,
        ));
    }
    let mut change = visit.change().await?;
    let mut player = current(&mut change, &visit.player).await?;
    rename(&mut player, alias.as_deref(), motto.as_deref())?;
    player.language = language.map_or(player.language, Preference::language);
    players::save_settings(&mut change, &player).await?;
    let language = player.language.or(visit.caller.locale).unwrap_or_default();
    if language != visit.language {
        translate_starters(&mut change, &player, language).await?;
    }
    change.commit().await?;
    Ok(view::player::settings(language, &persona(&player), player.language, true))
}

/// Until its owner renames it, the starter team's name is the game's word, and follows their language.
pub async fn translate_starters(
    conn: &mut Conn,
    owner: &Player,
    language: Language,
) -> store::Result<()> {
    let name_in = |language| say!(language, "team-starters").to_string();
    let (teams, name) = (teams::of_player(conn, owner.id).await?, name_in(language));
    let stock = teams.iter().find(|team| Language::ALL.iter().any(|&it| team.name == name_in(it)));
    match stock.filter(|_| teams.iter().all(|team| fold(&team.name) != fold(&name))) {
        Some(team) => teams::rename(conn, team.id, &name).await,
        None => Ok(()),
    }
}

/// The player as they are now, which within a change is as they will stay.
pub async fn current(conn: &mut Conn, player: &Player) -> store::Result<Player> {
    let current = players::get(conn, player.id).await?;
    current.ok_or(store::Error::Inconsistent("a player was erased in mid-request"))
}

/// Checks and sets whichever of an alias and a motto is given.
pub fn rename(
    player: &mut Player,
    alias: Option<&str>,
    motto: Option<&str>,
) -> Result<(), General> {
    if let Some(alias) = alias {
        player.alias = ALIAS.check(alias).map_err(|flaw| General::Text("alias", flaw))?;
        player.alias_source = AliasSource::Chosen;
    }
    if let Some(motto) = motto {
        player.motto = Some(MOTTO.check(motto).map_err(|flaw| General::Text("motto", flaw))?);
    }
    Ok(())
}

/// A page of the server's players.
pub async fn list(visit: &Visit<'_>, conn: &mut Conn, wanted: u32) -> Outcome<Card> {
    let server = visit.caller.server;
    let page = Page::nearest(wanted, players::count(conn, server).await?, PLAYERS_ON_PAGE);
    let players = players::list(conn, server, page.skip(), page.size).await?;
    let players: Vec<_> = players.iter().map(|player| (persona(player), player.exp)).collect();
    Ok(view::player::list(visit.language, page, &players))
}

#[cfg(test)]
mod tests {
    use crate::api::{Caller, Language};
    use crate::app::harness::{Game, member};

    #[tokio::test(start_paused = true)]
    async fn the_starter_team_follows_its_owners_language_until_it_is_renamed() {
        let game = Game::new().await;
        let ada = Caller { locale: Some(Language::Es), ..member(1, "Ada") };

        game.type_in(&ada, "team list").await.assert_has("Iniciales");
        game.type_in(&ada, "settings language:ca").await;
        game.type_in(&ada, "team rename Inicials Wolves").await.assert_has("Wolves");
        game.type_in(&ada, "settings language:en").await;

        game.type_in(&ada, "team list").await.assert_has("Wolves");
    }
}
