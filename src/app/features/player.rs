//! Profiles, settings and the manual.

use crate::api::player::{Command, Preference, Press};
use crate::api::{Answer, Card, Person};
use crate::app::shared::registration::translate_starters;
use crate::app::shared::{Outcome, PlayerRequest, persona, profiles};
use crate::store::fights::totals::{self, Records};
use crate::store::{Player, players};
use crate::view::player::Profile;
use crate::view::{self, help};

pub async fn command(request: &PlayerRequest<'_>, command: Command) -> Outcome {
    Ok(Answer::Card(match command {
        Command::Profile { player } => profile(request, player).await?,
        Command::Settings { alias, motto, language } => {
            settings(request, alias, motto, language).await?
        }
        Command::Help { topic } => help::page(request.language, topic.unwrap_or_default()),
        Command::About => {
            help::about(request.language, request.runtime.options.privacy_url.as_deref())
        }
    }))
}

pub fn press(request: &PlayerRequest<'_>, press: Press) -> Answer {
    match press {
        Press::Help(topic) => Answer::Card(help::page(request.language, topic)),
        Press::HelpPage(topic) => Answer::Replace(help::page(request.language, topic)),
    }
}

async fn profile(request: &PlayerRequest<'_>, person: Option<Person>) -> Outcome<Card> {
    let mut conn = request.read().await?;
    let player = match person {
        Some(person) => request.find_player(&mut conn, &person).await?,
        None => request.player.clone(),
    };
    let Player { registered_at, exp, rounds_won, rounds_lost, best_run, .. } = player;
    let Records { duels, trainer, trainer_rating } =
        totals::of_player(&mut conn, player.id).await?;
    let profile = Profile {
        id: player.id,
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
    Ok(view::player::profile(request.language, &profile))
}

async fn settings(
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
