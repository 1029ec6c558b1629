//! The commands of the rankings and the history.

use serenity::all::User;

use super::creature::any as creatures;
use super::schema::choices;
use super::{Context, Done, answer, person};
use crate::api::records::{Command, Leaderboard, Sort};

choices!(Leaderboard => "ranking-board", Sort => "ranking-choice");

#[poise::command(slash_command)]
pub async fn ranking(
    ctx: Context<'_>,
    board: Option<Leaderboard>,
    sort: Option<Sort>,
    #[min = 1] page: Option<i64>,
) -> Done {
    answer(ctx, Command::Ranking { board, sort, page }).await
}

#[poise::command(slash_command)]
pub async fn history(
    ctx: Context<'_>,
    player: Option<User>,
    #[autocomplete = "creatures"] creature: Option<String>,
    against: Option<User>,
    #[autocomplete = "creatures"] against_creature: Option<String>,
) -> Done {
    let [player, against] = [player, against].map(|user| Some(person(ctx, &user?)));
    answer(ctx, Command::History { player, creature, against, against_creature }).await
}
