//! The tour of drafts, friendlies and cups.

use super::guide::{Guide, offered};
use super::{explore, lines};
use crate::api::{Caller, Flow};

pub async fn tour(guide: &mut Guide, players: &[Caller]) {
    let (home, away) = (&players[0], &players[1]);
    let challenge = guide.type_in(home, "battle format:draft open:yes").await;
    let mut board = guide.press(away, offered(&challenge, away).remove(0)).await;
    guide.wait(50).await;
    for _ in 0..12 {
        let picker =
            if *board.flow() == Flow::Waiting(vec![home.account.id]) { home } else { away };
        let more =
            offered(&board, picker).into_iter().find(|it| format!("{it:?}").contains("Pool"));
        guide.press(picker, more.unwrap()).await;
        board = guide.press(picker, offered(&board, picker).remove(0)).await;
    }
    guide.give_up(home, &board).await;
    for line in lines("battle format:draft; battle format:random; battle rival_team:%202") {
        let board = guide.type_in(home, &line).await;
        guide.give_up(home, &guide.game.board(&board)).await;
    }
    explore(guide, home, "duel team against:%1; cup show; cup cancel; cup create %400 starts:9")
        .await;
    explore(guide, home, "cup create %400 starts:23:59; battle %1 open:yes").await;
    for (name, format) in [(401, "arena"), (402, "random")] {
        let create = format!("cup create %{name} format:{format} starts:1m prize:9999");
        let cup = guide.type_in(home, &lines(&create)[0]).await;
        for player in players {
            guide.press(player, offered(&cup, player).remove(0)).await;
        }
        for round in 0..6 {
            if round < 2 {
                let mut controls = offered(&guide.game.board(&cup), home);
                let card = guide.press(home, controls.pop().unwrap()).await;
                let details = offered(&card, home)
                    .into_iter()
                    .find(|it| format!("{it:?}").contains("Details"));
                guide.press(home, details.unwrap()).await;
            }
            guide.wait(600).await;
        }
        guide.follow(home, guide.game.board(&cup)).await;
    }
    explore(guide, home, "cup show %999; cup show").await;
}
