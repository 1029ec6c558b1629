//! The commands of trainer battles and the league.

use serenity::all::User;

use super::schema::choices;
use super::{Context, Done, answer, person, team};
use crate::api::trainer::{Command, Difficulty};

choices!(Difficulty => "difficulty");

#[poise::command(slash_command)]
pub async fn battle(
    ctx: Context<'_>,
    opponent: Option<User>,
    #[autocomplete = "team::own"] team: Option<String>,
    difficulty: Option<Difficulty>,
) -> Done {
    let opponent = opponent.map(|user| person(ctx, &user));
    answer(ctx, Command::Battle { opponent, team, difficulty }).await
}

#[poise::command(slash_command)]
pub async fn league(ctx: Context<'_>) -> Done {
    answer(ctx, Command::League).await
}
