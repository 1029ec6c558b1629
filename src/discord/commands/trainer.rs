//! The commands of trainer battles and the league.

use crate::api::trainer::{Battle, Format};
use serenity::all::User;

use super::schema::choices;
use super::{Context, Done, answer, person, team};
use crate::api::trainer::{Command, Difficulty};

choices!(Difficulty => "difficulty", Format => "format");

#[poise::command(slash_command)]
pub async fn battle(
    ctx: Context<'_>,
    opponent: Option<User>,
    #[autocomplete = "team::own"] team: Option<String>,
    difficulty: Option<Difficulty>,
    format: Option<Format>,
    #[autocomplete = "team::own"] rival_team: Option<String>,
    open: Option<bool>,
) -> Done {
    let opponent = opponent.map(|user| person(ctx, &user));
    answer(ctx, Command::Battle(Battle { opponent, team, difficulty, format, rival_team, open }))
        .await
}

#[poise::command(slash_command)]
pub async fn league(ctx: Context<'_>) -> Done {
    answer(ctx, Command::League).await
}
