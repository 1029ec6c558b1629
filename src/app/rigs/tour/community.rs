//! The tour of the game's channel, raids, trades and a server's own species.

use super::guide::{Guide, offered};
use super::{arrange, explore, lines};
use crate::api::community::Event;
use crate::api::{Caller, Card, Press, Upload, admin};

const SPECIES: &str = "\
    admin species list; admin species add %600 fire forest; admin species add %600 fire sea
    admin species add %601 water sea talent:%999; admin species add %601 water sea
    admin species edit %601 name:%602; admin species list; admin player grant %0 creature:%600
    bestiary %600; admin species retire %602; admin species retire %999";

pub async fn tour(guide: &mut Guide, players: &[Caller]) {
    let host = &players[0];
    guide.inspector.allow_options_of("channel: log_channel: ping_role: creature: talent: h:");
    arrange(guide, host, "admin settings channel:5 log_channel:6 ping_role:8").await;
    explore(guide, host, SPECIES).await;
    share_species(guide, host).await;
    trade(guide, &players[10], &players[11]).await;
    raid(guide, players).await;
    channel(guide, players).await;
}

async fn share_species(guide: &mut Guide, host: &Caller) {
    let set = guide.type_in(host, "admin species export").await.card.file.unwrap().bytes;
    arrange(guide, host, "admin species edit %600 element:water").await;
    for bytes in [set.clone(), set[..40].to_vec()] {
        let import = admin::Species::Import { file: Upload::Bytes(bytes) };
        let shown = guide.game.run(host, admin::Command::Species(import)).await;
        guide.inspector.card(&shown);
        guide.follow(host, shown).await;
    }
    guide.typed.insert("admin species import".into());
}

/// Each gives the most that a side may.
async fn trade(guide: &mut Guide, first: &Caller, second: &Caller) {
    let board = guide.type_in(first, &lines("trade %11")[0]).await;
    for trader in [first, second] {
        let mut picker = guide.press(trader, control(&board, trader, "Choose(")).await;
        for _ in 0..4 {
            picker = guide.press(trader, control(&picker, trader, ", true,")).await;
        }
    }
    let confirm = control(&guide.game.board(&board), first, "Confirm(");
    for trader in [first, second, second] {
        guide.press(trader, confirm.clone()).await;
    }
    let board = guide.type_in(first, &lines("trade %11")[0]).await;
    guide.press(second, control(&board, second, "Cancel(")).await;
    explore(guide, first, "trade %10").await;
}

async fn raid(guide: &mut Guide, players: &[Caller]) {
    for (number, raider) in players[1..5].iter().enumerate() {
        if number == 3 {
            guide.game.sql("UPDATE raids SET raid = json_set(raid, '$.hp', 1)").await;
        }
        let board = guide.press(raider, Event::Attempt.into()).await;
        guide.play(players, &board).await;
        guide.type_in(raider, "raid").await;
        guide.press(raider, Event::ShareRaid.into()).await;
    }
    explore(guide, &players[1], "raid").await;
}

/// A day and a half of the channel, and a try at the first creature that is seen there.
async fn channel(guide: &mut Guide, players: &[Caller]) {
    let mut has_tried = false;
    for _ in 0..36 * 6 {
        guide.game.pass(std::time::Duration::from_mins(10)).await;
        guide.game.app.do_jobs().await.unwrap();
        let posts = guide.game.posts();
        let mut controls = posts.iter().flat_map(|(_, post)| offered(&post.card, &players[1]));
        if let Some(approach) = controls.find(|it| is(it, "Sighting(") && !has_tried) {
            let board = guide.press(&players[1], approach.clone()).await;
            guide.play(players, &board).await;
            guide.press(&players[1], approach).await;
            has_tried = true;
        }
    }
    guide.game.posts().iter().for_each(|(_, post)| guide.inspector.card(&post.card));
}

fn is(press: &Press, part: &str) -> bool {
    format!("{press:?}").contains(part)
}

fn control(card: &Card, caller: &Caller, part: &str) -> Press {
    offered(card, caller)
        .into_iter()
        .find(|it| is(it, part))
        .unwrap_or_else(|| panic!("no {part} on:\n{card}"))
}
