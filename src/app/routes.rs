//! Which feature takes each command, press, form and lookup.
//!
//! Only the game itself is entered by a [`PlayerRequest`], so `/admin` and `/data` register nobody.
//! A future is as large as its largest branch, so the large and rare ones are boxed.

use super::battles::recovery;
use super::features::cups;
use super::features::{
    admin, adventure, arena, companions, creature, forms, home, player, privacy, progress, records,
    team, trainer,
};
use super::shared::{Outcome, PlayerRequest, Request};
use crate::api::community;
use crate::api::{Answer, Command, Form, Lookup, Press, Suggestion};
use crate::app::features::{outings, trades};
use crate::{text, view};

pub async fn command(request: &Request<'_>, command: Command) -> Outcome {
    let playing = PlayerRequest::enter(request);
    match command {
        Command::Adventure(command) => adventure::command(&playing.await?, command).await,
        Command::Companions(command) => {
            Box::pin(companions::command(&playing.await?, command)).await
        }
        Command::Creature(command) => creature::command(&playing.await?, command).await,
        Command::Team(command) => team::command(&playing.await?, command).await,
        Command::Arena(command) => arena::command(&playing.await?, command).await,
        Command::Records(command) => records::command(&playing.await?, command).await,
        Command::Trainer(command) => trainer::command(&playing.await?, command).await,
        Command::Cup(command) => Box::pin(cups::command(&playing.await?, command)).await,
        Command::Community(community::Command::Raid) => {
            Box::pin(outings::press(&playing.await?, community::Event::Raid)).await
        }
        Command::Community(community::Command::Trade { player }) => {
            Box::pin(trades::typed(&playing.await?, &player)).await
        }
        Command::Progress(command) => progress::command(&playing.await?, command).await,
        Command::Admin(command) => Box::pin(admin::command(request, command)).await,
        Command::Privacy(command) => privacy::command(request, command).await,
        Command::Player(command) => player::command(&playing.await?, command).await,
        Command::Home => Box::pin(home::open(&playing.await?)).await.map(Answer::Card),
    }
}

pub async fn press(request: &Request<'_>, press: Press) -> Outcome {
    let playing = PlayerRequest::enter(request);
    match press {
        Press::Adventure(press) => adventure::press(&playing.await?, press).await,
        Press::Companions(press) => Box::pin(companions::press(&playing.await?, press)).await,
        Press::Creature(press) => creature::press(&playing.await?, press).await,
        Press::Team(press) => team::press(&playing.await?, press).await,
        Press::Arena(press) => arena::press(&playing.await?, press).await,
        Press::Records(press) => records::press(&playing.await?, press).await,
        Press::Trainer(press) => Box::pin(trainer::press(&playing.await?, press)).await,
        Press::Cup(press) => Box::pin(cups::press(&playing.await?, press)).await,
        Press::Event(event) => Box::pin(outings::press(&playing.await?, event)).await,
        Press::Trade(press) => Box::pin(trades::press(&playing.await?, press)).await,
        Press::Progress(press) => progress::press(&playing.await?, press).await,
        Press::Admin(press) => Box::pin(admin::press(request, press)).await,
        Press::Privacy(press) => privacy::press(request, press).await,
        Press::Player(press) => player::press(&playing.await?, press).await,
        Press::Home(press) => Box::pin(home::press(&playing.await?, press)).await,
        Press::Form(form) => forms::open(&playing.await?, form).await,
        Press::BringBack(battle) => {
            recovery::bring_back(request.runtime, battle, Some(playing.await?.server())).await?;
            Ok(Answer::Replace(view::recovery::brought_back(request.language)))
        }
        Press::Cancel => Ok(Answer::Replace(view::cancelled(request.language))),
        Press::CancelTo(screen) => Box::pin(self::press(request, *screen)).await,
    }
}

pub async fn submit(request: &Request<'_>, form: Form, text: String) -> Outcome {
    let request = &PlayerRequest::enter(request).await?;
    let card = match form {
        Form::Alias => player::settings(request, Some(text), None, None).await,
        Form::Motto => player::settings(request, None, Some(text), None).await,
        Form::NewCreature => creature::begin_design(request, text).await,
        Form::CreatureName(id) => creature::rename(request, id, text).await,
        Form::Race(id) => creature::set_race(request, id, text).await,
        Form::Search => creature::search_by_name(request, text).await,
        Form::NewCup => cups::plan_named(request, &text).await,
        Form::NewTeam => team::create(request, &text).await,
        Form::TeamName(id) => team::rename(request, id, &text).await,
    };
    card.map(Answer::Card)
}

pub async fn suggest(
    request: &Request<'_>,
    lookup: Lookup,
    typed: &str,
) -> Outcome<Vec<Suggestion>> {
    // An option that was filled by a pick holds its label when it is opened again.
    let typed = text::value_in(typed);
    match (lookup, &PlayerRequest::of_known(request)) {
        (Lookup::Admin(lookup), _) => admin::suggest(request, lookup, typed).await,
        (Lookup::Creature(lookup), _) => creature::suggest(request, lookup, typed).await,
        (Lookup::Progress(lookup), _) => progress::suggest(request, lookup, typed).await,
        (Lookup::Cup(_), _) => cups::suggest(request, typed).await,
        (_, None) => Ok(Vec::new()),
        (Lookup::Team(lookup), Some(request)) => team::suggest(request, lookup, typed).await,
        (Lookup::Adventure(lookup), Some(request)) => {
            adventure::suggest(request, lookup, typed).await
        }
    }
}
