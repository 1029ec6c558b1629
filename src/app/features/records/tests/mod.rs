//! Records, rankings and history, through the app.

mod fair_play;
mod seasons;

use crate::rules::trainer::Format;
use std::time::Duration;

use crate::api::arena::{self, Duel};
use crate::api::records::{Command, Leaderboard, Press, Search, Sort};
use crate::api::{
    Caller, CreatureId, FightId, Language, Person, PlayerId, ServerId, player, trainer,
};
use crate::app::rigs::harness::{Game, Shown, member, usual_starters};
use crate::app::shared::fights::recording::{Contender, Entrant, Finished, record, stakes_between};
use crate::content::{Difficulty, Entry, Leader};
use crate::rules::rating::record::{Kind, Stakes, StandIn};
use crate::rules::{Side, Sides};
use crate::store::players;

const SOLO: Duel = Duel::Solo { creature: None, against: None };
const TEAM: Duel = Duel::Team { team: None, against: None };

fn ranking(board: Leaderboard, sort: Sort, page: i64) -> Command {
    Command::Ranking { board: Some(board), sort: Some(sort), page: Some(page) }
}

/// An empty filter is left out.
fn history(player: &str, creature: &str, against: &str) -> Command {
    let given = |text: &str| (!text.is_empty()).then(|| text.to_owned());
    let [player, against] = [player, against].map(|alias| given(alias).map(Person::Typed));
    Command::History { player, creature: given(creature), against, against_creature: None }
}

/// The places and names on a page of a ranking.
fn places(shown: &Shown) -> Vec<String> {
    let lines = shown.body.iter().map(ToString::to_string);
    lines.filter_map(|line| Some(line.split_once('#')?.1.trim_end_matches(" 👈").into())).collect()
}

/// Records a trainer battle that the first player won.
async fn beat(game: &Game, rival: Contender) -> Stakes {
    let mut change = game.app.runtime.sessions.change().await.unwrap();
    let contenders = Sides::new(Contender::Player(PlayerId(1)), rival);
    let (kind, winner) = (Kind::Trainer, Some(Side::Home));
    let stakes = match contenders.map(Contender::player) {
        Sides { home: Some(home), away: Some(away) } => {
            stakes_between(&mut change, [home, away]).await.unwrap()
        }
        _ => Stakes::Computer,
    };
    let entrants = contenders.map(|contender| Entrant { contender, team: None, line_up: vec![] });
    let finished = Finished {
        server: ServerId(1),
        kind,
        stakes,
        entrants,
        winner,
        format: Format::Own,
        cut_short: false,
        log: (),
    };
    let recorded = record(&mut change, &finished).await.unwrap();
    change.commit().await.unwrap();
    assert_eq!(recorded.ratings.is_some(), stakes == Stakes::Rated);
    stakes
}

#[tokio::test(start_paused = true)]
async fn a_fourth_battle_in_a_day_counts_in_the_records_but_not_in_the_ratings() {
    let game = Game::new().await;
    let [ada, bob] = game.enrol(["Ada", "Bob"]).await;

    for stakes in [Stakes::Rated, Stakes::Rated, Stakes::Rated, Stakes::DailyLimit] {
        assert_eq!(beat(&game, Contender::Player(PlayerId(2))).await, stakes);
    }

    let profile = game.run(&bob, player::Command::Profile { player: None }).await;
    assert_eq!(profile.assert_has("Battles: 0W 4L 0D · rating 956").notices, []);
    game.run(&bob, history("", "", "")).await.assert_has("past the daily limit");
    game.run(&ada, ranking(Leaderboard::Trainers, Sort::Rating, 1)).await.assert_has("1044 · 3W");
}

#[tokio::test(start_paused = true)]
async fn history_names_the_computer_level_or_the_leader_and_replays_as_a_trainer_battle() {
    let game = Game::new().await;
    let [ada] = game.enrol(["Ada"]).await;
    for rival in
        [StandIn::Computer(Difficulty::Hard), StandIn::Leader(Leader::all().next().unwrap())]
    {
        assert_eq!(beat(&game, Contender::StandIn(rival)).await, Stakes::Computer);
    }

    let list = game.run(&ada, history("", "", "")).await;

    list.assert_has("1. 🏆 Won against Marina").assert_has("2. 🏆 Won against Computer (hard)");
    assert_eq!(*list.presses().next().unwrap().2, trainer::Press::Replay(FightId(2)).into());
    game.send(&ada, arena::Press::Replay(FightId(2))).await.assert_refused("not in this server");
}

#[tokio::test(start_paused = true)]
async fn a_board_where_nobody_has_fought_is_empty_and_says_how_to_get_on_it() {
    let (game, ada) = (Game::new().await, member(1, "Ada"));

    for board in [Leaderboard::Creatures, Leaderboard::Teams, Leaderboard::Trainers] {
        let empty = game.run(&ada, ranking(board, Sort::Rating, 7)).await;

        empty.assert_has("Nobody is ranked").assert_has("You have no place yet");
    }
}

#[tokio::test(start_paused = true)]
async fn ties_share_a_place_even_across_pages_and_past_the_last_page_is_the_last() {
    let game = Game::new().await;
    let callers =
        game.enrol(["Aa", "Bb", "Cc", "Dd", "Ee", "Ff", "Gg", "Hh", "Ii", "Jj", "Kk", "Ll"]).await;
    game.sql(
        "UPDATE players SET season_draws = 1;
         UPDATE players SET season_wins = 5, season_losses = 1 WHERE id = 3;
         UPDATE players SET season_wins = 4 WHERE id = 4;
         UPDATE players SET season_wins = 6, season_losses = 7, rounds_won = 99 WHERE id = 1",
    )
    .await;
    let page = |caller: usize, sort, page| {
        game.run(&callers[caller], ranking(Leaderboard::Players, sort, page))
    };

    let first = page(11, Sort::Rating, -3).await;
    assert_eq!(places(&first)[..4], ["1 Cc", "1 Dd", "3 Bb", "3 Ee"]);
    first.assert_has("Your place: 3 of 12").assert_has("+4 · 5W 1L 1D");
    assert_eq!(places(&game.press(&callers[0], &first, "Next").await)[..2], ["3 Gg", "3 Hh"]);
    assert_eq!(places(&page(0, Sort::Rating, i64::MAX).await), ["3 Ll", "12 Aa"]);
    assert_eq!(places(&page(0, Sort::Wins, 1).await)[..4], ["1 Aa", "2 Cc", "3 Dd", "4 Bb"]);
    game.sql("UPDATE players SET season_rounds_won = 1 WHERE id IN (4, 12)").await;
    assert_eq!(places(&page(0, Sort::Rating, 1).await)[..4], ["1 Dd", "2 Cc", "3 Ll", "4 Bb"]);
}

#[tokio::test(start_paused = true)]
async fn creatures_go_by_rating_then_wins_less_losses_and_the_callers_best_gives_their_place() {
    let game = Game::new().await;
    let [_, _, cy, di] = game.enrol(["Ada", "Bob", "Cy", "Di"]).await;
    game.run(&Caller { server: ServerId(2), ..member(9, "Foreign") }, SOLO).await;
    game.sql(
        "UPDATE creatures SET name = 'No' || id, season_draws = 1, rating = 1000 - id WHERE id <= 30;
         UPDATE creatures SET rating = 1100, season_wins = id WHERE id IN (5, 6, 15);
         UPDATE players SET banned = 1 WHERE id = 2",
    )
    .await;

    let top = game.run(&cy, ranking(Leaderboard::Creatures, Sort::Rating, 1)).await;

    assert_eq!(places(&top)[..3], ["1 No6 (Ada)", "2 No5 (Ada)", "3 No1 (Ada)"]);
    top.assert_has("Your place: 11 of 20");
    assert_eq!(places(&game.press(&cy, &top, "My page").await)[0], "11 No21 (Cy)");
    game.run(&di, ranking(Leaderboard::Creatures, Sort::Wins, 1)).await.assert_has("no place yet");
}

#[tokio::test(start_paused = true)]
async fn a_ranking_calls_an_unnamed_creature_by_its_species_and_names_no_team_member() {
    let (game, ada) = (Game::new().await, member(1, "Ada"));
    let first = usual_starters().species[0];
    let species = crate::view::name(Language::En, first);
    game.duel(
        &ada,
        crate::api::arena::Duel::Solo { creature: Some(species.clone()), against: None },
    )
    .await;
    game.duel(&ada, TEAM).await;
    game.sql("UPDATE creatures SET season_wins = 1 WHERE id = 1; UPDATE teams SET season_wins = 1")
        .await;

    let creatures = game.run(&ada, ranking(Leaderboard::Creatures, Sort::Rating, 1)).await;
    let teams = game.run(&ada, ranking(Leaderboard::Teams, Sort::Rating, 1)).await;

    assert_eq!(places(&creatures), [format!("1 {species} (Ada)")]);
    assert_eq!(places(&teams), ["1 Starters (Ada)"]);
}

#[tokio::test(start_paused = true)]
async fn heroes_go_by_level_and_best_run_and_not_by_exp() {
    let game = Game::new().await;
    let [ada, ..] = game.enrol(["Ada", "Bob", "Cy"]).await;
    let mut change = game.app.runtime.sessions.change().await.unwrap();
    for (id, exp, run) in [(1, 299, 2), (2, 100, 3), (3, 99, 9), (3, 201, 1)] {
        players::add_exp(&mut change, PlayerId(id), exp).await.unwrap();
        players::record_round_won(&mut change, PlayerId(id), run).await.unwrap();
    }
    change.commit().await.unwrap();

    let heroes = game.run(&ada, ranking(Leaderboard::Heroes, Sort::Rating, 1)).await;

    assert_eq!(
        places(heroes.assert_has("Cy · LVL 3\nBest run 9")),
        ["1 Cy · LVL 3", "2 Bob · LVL 2", "3 Ada · LVL 2"]
    );
}

#[tokio::test(start_paused = true)]
async fn the_filters_of_a_history_combine_and_hold_from_page_to_page() {
    let game = Game::new().await;
    let [ada, bob] = game.enrol(["Ada", "Bob"]).await;
    game.sql("UPDATE creatures SET name = 'No' || id").await;
    for name in ["No1", "No2", "No2"].into_iter().chain(["No2"; 4]) {
        game.duel(&ada, Duel::Solo { creature: Some(name.into()), against: None }).await;
    }
    let code = CreatureId(2).code();

    for (caller, search, found) in [
        (&ada, history("", "", ""), "7 fights"),
        (&bob, history("", "", ""), "3 fights"),
        (&bob, history("ada", "", "bob"), "3 fights"),
        (&ada, history("", "no1", ""), "One fight"),
        (&bob, history("ada", "no2", "bob"), "2 fights"),
        (&bob, history("", &code, ""), "6 fights"),
        (&ada, history("", "no3", ""), "No finished fights"),
    ] {
        game.run(caller, search).await.assert_has(found);
    }
    let first = game.run(&bob, history("ada", "no2", "")).await;
    let second = game.press(&bob, &first, "Next").await;
    assert_eq!((first.fields.len(), second.assert_has("Page 2 of 2").fields.len()), (3, 3));
    game.run(&ada, history("bob", "", "nobody")).await.assert_refused("Nobody here");
    game.run(&ada, history("bob", "zzz", "")).await.assert_refused("one creature of Bob");
    let abroad = Caller { server: ServerId(2), ..ada };
    game.run(&abroad, history("", &code, "")).await.assert_refused("no creature called");
    game.send(&abroad, Press::HistoryPage(Search(PlayerId(1), None, None, None), 1))
        .await
        .assert_refused("is gone");
}

#[tokio::test(start_paused = true)]
async fn history_outlives_a_creature_hides_a_banned_player_and_forgets_an_erased_one() {
    let game = Game::new().await;
    let [ada, _] = game.enrol(["Ada", "Zed"]).await;
    game.sql(
        "UPDATE creatures SET name = 'Zed pet ' || id WHERE player_id = 2;
         UPDATE teams SET name = 'Zed team' WHERE player_id = 2;
         UPDATE players SET motto = 'Zed rules' WHERE id = 2",
    )
    .await;
    game.duel(&ada, SOLO).await;
    game.duel(&ada, TEAM).await;
    let all_that_is_shown = async || {
        let list = game.run(&ada, history("", "", "")).await;
        let opening = game.press(&ada, list.assert_has("2 fights"), "Replay 1").await;
        format!("{}{}{}", list.card, opening.card, game.settle(&opening).await.card)
    };

    game.sql("DELETE FROM creatures WHERE player_id = 2; DELETE FROM teams WHERE id = 2").await;
    let shown = all_that_is_shown().await;
    assert!(["Zed pet", "Zed team", "Zed rules"].iter().all(|it| shown.contains(it)), "{shown}");

    game.sql("UPDATE players SET banned = 1 WHERE id = 2").await;
    assert!(!all_that_is_shown().await.contains("Zed"));

    game.sql("DELETE FROM players WHERE id = 2").await;
    assert!(all_that_is_shown().await.contains("Ada vs Someone"));
    assert!(!game.dump().await.contains("Zed"));
}

#[tokio::test(start_paused = true)]
async fn after_ninety_days_the_events_go_and_the_result_stays() {
    let (game, ada) = (Game::new().await, member(1, "Ada"));
    let verdict = game.duel(&ada, SOLO).await;
    game.pass(Duration::from_hours(90 * 24 - 1)).await;
    game.duel(&ada, SOLO).await;
    game.press(&ada, &verdict, "Replay").await.assert_has("Ada vs The House");

    game.pass(Duration::from_hours(1)).await;

    game.press(&ada, &verdict, "Replay").await.assert_refused("kept for 90 days");
    let list = game.run(&ada, history("", "", "")).await;
    assert!(!list.assert_has("2 fights").assert_has("[Replay 1]").has("[Replay 2]"));
    game.app.tidy().await.unwrap();
    assert_eq!(game.number("SELECT min(fight_id) FROM fight_events").await, 2);
}
