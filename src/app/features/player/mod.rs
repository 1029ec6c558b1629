//! Profiles, settings and the manual.

mod reports;

use crate::api::player::{Command, Preference, Press};
use crate::api::{Answer, Card, Person};
use crate::app::shared::creatures::companions::{figurehead, portrayed};
use crate::app::shared::registration::translate_starters;
use crate::app::shared::seasons;
use crate::app::shared::{Outcome, PlayerRequest, persona, profiles};
use crate::store;
use crate::store::cups;
use crate::store::fights::totals::{self, Records};
use crate::store::{Conn, Player, bestiary, players, runs, trainers};
use crate::view::profile::Profile;
use crate::view::refusal::General;
use crate::view::{self, help};

pub async fn command(request: &PlayerRequest<'_>, command: Command) -> Outcome {
    Ok(Answer::Card(match command {
        Command::Profile { player } => profile(request, player).await?,
        Command::Settings { alias, motto, language } => {
            settings(request, alias, motto, language).await?
        }
        Command::Help { topic } => help::page(request.language, topic.unwrap_or_default(), 1),
        Command::About => about(request),
    }))
}

pub async fn press(request: &PlayerRequest<'_>, press: Press) -> Outcome {
    let language = request.language;
    Ok(Answer::Card(match press {
        Press::Help(topic) | Press::HelpPage(topic) => help::page(language, topic, 1),
        Press::HelpAt(topic, page) => help::page(language, topic, page),
        Press::About => about(request),
        Press::Profile(None) => profile(request, None).await?,
        Press::Profile(Some(id)) => {
            let conn = &mut *request.read().await?;
            let player = request.here(conn).player(id).await?.ok_or(General::PlayerGone)?;
            profile_card(request, conn, &player).await?
        }
        Press::ShareProfile => {
            let conn = &mut *request.read().await?;
            let profile = gather(request, conn, &request.player).await?;
            view::profile::shared(request.shared_language(conn).await?, &profile)
        }
        Press::AskToReport(it) => reports::ask(request, it).await?,
        Press::Report(it) => reports::send(request, it).await?,
        Press::Settings => settings(request, None, None, None).await?,
        Press::Language(language) => settings(request, None, None, Some(language)).await?,
    }))
}

fn about(request: &PlayerRequest<'_>) -> Card {
    help::about(request.language, request.runtime.options.privacy_url.as_deref())
}

async fn profile(request: &PlayerRequest<'_>, person: Option<Person>) -> Outcome<Card> {
    let mut conn = request.read().await?;
    let player = match person {
        Some(person) => request.find_player(&mut conn, &person).await?,
        None => request.player.clone(),
    };
    profile_card(request, &mut conn, &player).await
}

async fn profile_card(
    request: &PlayerRequest<'_>,
    conn: &mut Conn,
    player: &Player,
) -> Outcome<Card> {
    let profile = gather(request, conn, player).await?;
    Ok(view::profile::card(request.language, &profile, player.id == request.player.id))
}

async fn gather(request: &PlayerRequest<'_>, conn: &mut Conn, player: &Player) -> Outcome<Profile> {
    let &Player { id, registered_at, exp, rounds_won, rounds_lost, best_run, .. } = player;
    let Records { duels, trainer, trainer_rating } = totals::of_player(conn, id).await?;
    let pages = bestiary::pages(conn, id).await?;
    let tamed =
        request.content().species().filter(|it| pages.get(it).is_some_and(|page| page.tamed));
    let tamed = Vec::from_iter(tamed);
    let partner = match figurehead(conn, player).await? {
        Some(creature) => Some(portrayed(conn, &creature, player).await?),
        None => None,
    };
    let (medals, trophies) = match player.banned {
        true => (Vec::new(), 0),
        false => (store::seasons::medals(conn, id).await?, cups::won_by(conn, id).await?),
    };
    Ok(Profile {
        id,
        persona: persona(player),
        registered_at,
        exp,
        rounds_won,
        rounds_lost,
        best_run,
        duels,
        trainer,
        trainer_rating,
        partner,
        badges: trainers::badges(conn, id).await?.iter().map(|badge| badge.leader).collect(),
        best_tier: runs::get(conn, id).await?.best_cleared,
        medals: medals.into_iter().map(seasons::shown).collect(),
        season: seasons::current(conn, player.server).await?,
        banned: player.banned,
        trophies,
        tamed: tamed.len() as u32,
        species: request.content().species().count() as u32,
    })
}

pub async fn settings(
    request: &PlayerRequest<'_>,
    alias: Option<String>,
    motto: Option<String>,
    language: Option<Preference>,
) -> Outcome<Card> {
    if alias.is_none() && motto.is_none() && language.is_none() {
        let player = &request.player;
        return Ok(view::player::settings(
            request.language,
            &persona(player),
            player.language,
            false,
        ));
    }
    let mut change = request.change().await?;
    let mut player = profiles::current(&mut change, &request.player).await?;
    profiles::rename(&mut player, alias.as_deref(), motto.as_deref())?;
    player.language = language.map_or(player.language, Preference::language);
    players::save_settings(&mut change, &player).await?;
    let language = player.language.or(request.caller.locale).unwrap_or_default();
    if language != request.language {
        translate_starters(&mut change, &player, language).await?;
    }
    change.commit().await?;
    Ok(view::player::settings(language, &persona(&player), player.language, true))
}

#[cfg(test)]
mod tests {
    use crate::api::{Caller, Language};
    use crate::app::rigs::harness::{Game, member};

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
