//! A tour of every command and the controls that it leads to, in each language, in a crowded server
//! where every name is as long as it may be. No screen may be cut to fit Discord, or hold a word of
//! another language, and each kind of screen is held to a snapshot.

mod adventures;
mod album;
mod community;
mod competitions;
mod guide;
mod inspector;
mod names;

use clap::Subcommand;

use super::harness::member;
use crate::api::{Caller, Command, Language, Person, Tone, Upload, admin};
use crate::app::rigs::harness::usual_starters;
use crate::content::adventure::{Guardian, Item, bag_limit};
use crate::content::{Content, Entry, Gear, Leader};
use crate::rules::adventure::levels;
use crate::text::{ALIAS, MOTTO, NAME};
use crate::view;
use guide::{Guide, offered};
use names::text;

/// More than a page of any list.
const CROWD: usize = 26;
const PARTY: usize = 4;

/// Lines for the first player. `%n` is the nth name, and nothing is called `%999`.
const ERRANDS: &str = "\
    about; help; profile; profile %1; profile %999; settings; settings alias:1; list players
    stats; bag; daily; daily; shop; shop potion 1; shop sword 2; shop %999; bestiary
    bestiary pyre dragon; bestiary %999; creature list; creature list sort:rating
    creature show %100; creature show %130; creature show %999; creature moves %100
    creature equip %100 sword breastplate; creature equip %101; creature edit %101 hp:501
    creature edit %101 element:fire; creature add dusk owl; creature add %999
    creature create name:%100; creature delete %131; creature search; creature search owner:%1
    team list; team show; team show %201; team add %130 team:%200; team add %132 team:%202
    team remove %132; team rename %203 %299; team use %200; team delete %204; team create %298
    duel solo; duel team; duel team %205; ranking; ranking creatures; ranking teams
    ranking trainers; ranking heroes; history; history creature:%100 against:%1; league
    companions; companions %110 %101; companions %101 %101; errands; errands hours:2
    errands %101; errands %120 hours:3; errands %120 sky 2; errands %120; companions %120
    creature delete %120; creature list sort:bond; bestiary monsoon hippo; bestiary halo dove
    attack; load; home; list creatures; data import file:Cargo.toml";
const MODERATION: &str = "\
    admin settings; admin settings uploads:no moderator_role:7; admin player search
    admin player create %1; admin player edit %5 level:101; admin player edit %5 coins:5
    admin player ban %6; admin player search banned:yes; admin player unban %6
    admin player delete %7; admin setup; admin player show %1; admin fight void 1; admin fight void 0
    admin player grant %5 coins:9 item:potion; admin player ban %8 length:week reason:%500
    admin creature edit %133 hp:400; admin creature edit %100 hp:400; admin creature delete %134
    admin team rename %206 %297; admin team delete %207; admin battle list; admin battle end 0
    admin season; admin season 9; admin log; data delete";

fn lines(script: &str) -> Vec<String> {
    let placeholder = regex::Regex::new(r"%(\d+)").unwrap();
    let name = |it: &regex::Captures| format!("\"{}\"", text(it[1].parse().unwrap(), NAME.most));
    let script = placeholder.replace_all(script, name);
    script.split([';', '\n']).map(|line| line.trim().to_owned()).collect()
}

async fn arrange(guide: &mut Guide, caller: &Caller, script: &str) {
    for line in lines(script) {
        guide.typed.insert(line.clone());
        let shown = guide.game.type_in(caller, &line).await;
        assert_ne!(shown.tone, Tone::Refusal, "{line}: {}", shown.card);
    }
}

async fn explore(guide: &mut Guide, caller: &Caller, script: &str) {
    for line in lines(script) {
        guide.explore(caller, &line).await;
    }
}

/// Everyone is at the top level, with a full bag, a named team and a place in the rankings.
async fn crowd(guide: &mut Guide, language: Language) -> Vec<Caller> {
    let server = format!(
        "INSERT INTO servers (id, language, language_set) VALUES (1, '{}', 1)",
        language.word()
    );
    guide.game.sql(&server).await;
    let (mut players, starters) = (Vec::new(), view::say!(language, "team-starters"));
    for number in 0..CROWD {
        let player = member(number as u64 + 1, &text(number, ALIAS.most));
        let player = Caller { locale: Some(language), manages_server: number == 0, ..player };
        guide.type_in(&player, "team show").await;
        let mut script = format!("settings motto:\"{}\"", text(number, MOTTO.most));
        script += &format!("; team rename \"{starters}\" %200");
        for (species, name) in usual_starters().species.into_iter().zip(100..) {
            script +=
                &format!("; creature edit \"{}\" name:%{name}", view::name(language, species));
        }
        arrange(guide, &player, &script).await;
        players.push(player);
    }
    let (top, exp, most) = (levels::MAX, levels::exp_for(levels::MAX), bag_limit());
    let mut sql = format!(
        "UPDATE players SET exp = {exp}, level = {top}, coins = 999999, best_run = 999,
             rounds_won = 99999, rounds_lost = 9999, trainer_wins = 9999, trainer_losses = 9999,
             season_wins = 999, season_losses = 999, season_trainer_wins = 999, in_arena = 1;
         UPDATE creatures SET wins = 9999, losses = 9999, draws = 999, season_wins = 999, in_arena = 1;
         UPDATE teams SET wins = 9999, losses = 9999, draws = 999, season_wins = 999, in_arena = 1;"
    );
    for item in Item::all() {
        sql += &format!("REPLACE INTO items SELECT id, '{item:?}', {most} FROM players;");
    }
    for gear in Gear::ALL {
        sql += &format!("REPLACE INTO gear SELECT id, '{}', 5 FROM players;", gear.word());
    }
    guide.game.sql(&sql).await;
    players
}

/// The first player gets nearly all the creatures and teams that one can have, and a long history.
async fn collect(guide: &mut Guide, player: &Caller) {
    let creatures =
        (110..200).chain(300..445).map(|name| format!("creature create name:%{name} race:%{name}"));
    let members = (110..116).map(|name| format!("team add %{name} team:%201"));
    let teams = (201..210).map(|name| format!("team create name:%{name}"));
    let script: Vec<_> = creatures.chain(teams).chain(members).collect();
    arrange(guide, player, &script.join(";")).await;
    for line in ["duel solo", "duel team"].repeat(6) {
        guide.type_in(player, line).await;
    }
}

async fn battles(guide: &mut Guide, players: &[Caller]) {
    let (home, away) = (&players[0], &players[1]);
    // The first battle is played out, and the second is lost on time.
    for is_played in [true, false] {
        let challenge = guide.type_in(home, &lines("battle %1")[0]).await;
        let board = guide.press(away, offered(&challenge, away).remove(0)).await;
        if is_played {
            let ending = guide.play(players, &board).await;
            guide.follow(home, ending).await;
        }
        for _ in 0..12 {
            guide.wait(50).await;
        }
    }
    let board = guide.type_in(home, "battle difficulty:easy").await;
    let ending = guide.play(players, &board).await;
    guide.follow(home, ending).await;
    for leader in Leader::all() {
        let badge = format!("REPLACE INTO badges VALUES (2, '{leader:?}', 0, 1)");
        guide.game.sql(&badge).await;
        guide.explore(away, "league").await;
    }
}

/// The player returns, after some days, to all that can wait for them.
async fn come_back(guide: &mut Guide, player: &Caller) {
    let guardian = Guardian::table()[0].species;
    let mut sql = "UPDATE creatures SET bond = 30000 WHERE player_id = 1;
         UPDATE errands SET due_at = left_at, finds_den = 1;
         UPDATE players SET seen_on = seen_on - 9 WHERE id = 1;
         UPDATE players SET seen_on = NULL WHERE id = 2;
         INSERT INTO leads (player_id, habitat) VALUES (1, 'cave');"
        .to_owned();
    for species in Content::default().species() {
        let untold = u8::from(species == guardian);
        sql += &format!("REPLACE INTO sightings VALUES (1, '{species:?}', 1, 1, 20, 0, {untold});");
    }
    guide.game.sql(&sql).await;
    explore(guide, player, "errands; companions; creature show %100; bestiary").await;
}

async fn imports(guide: &mut Guide, moderator: &Caller) {
    let export = guide.type_in(moderator, "data export").await.card.file.unwrap();
    let player = Person::Picked(member(99, &text(99, ALIAS.most)).account);
    // The second import would replace the player that the first made.
    for _ in 0..2 {
        let (player, file) = (player.clone(), Upload::Bytes(export.bytes.clone()));
        let import = admin::Command::Player(admin::Player::Import { player, file, replace: None });
        let shown = guide.game.run(moderator, import).await;
        guide.inspector.card(&shown);
        let shown = guide.game.press(moderator, &shown, "").await;
        guide.inspector.card(&shown);
    }
    guide.typed.insert("admin player import".into());
}

pub fn commands(path: &str, command: &clap::Command) -> Vec<String> {
    let below = |it: &clap::Command| commands(format!("{path} {}", it.get_name()).trim(), it);
    match command.has_subcommands() {
        true => command.get_subcommands().flat_map(below).collect(),
        false => vec![path.to_owned()],
    }
}

/// Holds the kinds of screen that are new since the last call to their snapshot.
fn compare(guide: &mut Guide, language: Language, part: &str) {
    let (name, screens) = (format!("{}-{part}", language.word()), guide.inspector.album.take());
    insta::with_settings!({ prepend_module_to_snapshot => false, omit_expression => true }, {
        insta::assert_snapshot!(name, screens);
    });
}

async fn tour(language: Language) {
    let mut guide = Guide::new(language).await;
    let players = crowd(&mut guide, language).await;
    let first = &players[0];
    collect(&mut guide, first).await;
    compare(&mut guide, language, "collecting");
    adventures::tour(&mut guide, &players[..PARTY]).await;
    compare(&mut guide, language, "adventures");
    battles(&mut guide, &players).await;
    compare(&mut guide, language, "battles");
    competitions::tour(&mut guide, &players).await;
    compare(&mut guide, language, "competitions");
    explore(&mut guide, first, ERRANDS).await;
    come_back(&mut guide, first).await;
    compare(&mut guide, language, "errands");
    community::tour(&mut guide, &players).await;
    compare(&mut guide, language, "community");
    for player in &players[1..] {
        guide.type_in(player, "start").await;
    }
    imports(&mut guide, first).await;
    guide.inspector.allow_options_of(MODERATION);
    explore(&mut guide, first, MODERATION).await;
    for (caller, yes) in std::mem::take(&mut guide.put_off) {
        let shown = guide.press(&caller, yes).await;
        guide.follow(&caller, shown).await;
    }
    explore(&mut guide, first, "admin restore").await;
    guide.wait(0).await;
    compare(&mut guide, language, "moderation");
    guide.game.pings().iter().for_each(|ping| guide.inspector.line(&ping.call.line));

    let mut untyped = commands("", &Command::augment_subcommands(clap::Command::new("")));
    untyped.retain(|command| !guide.typed.iter().any(|line| line.starts_with(command)));
    assert!(untyped.is_empty(), "the tour leaves out {untyped:?}");
    for control in [
        "CancelAim",
        "Some(Foe(",
        "Some(Hero(",
        "Quit(",
        "Replace(",
        "Reserves(",
        "Call {",
        "Cover {",
        "Pick {",
        "Redraw",
        "Path {",
        "TakeBack",
        "Share",
        "Rules(",
        "StartAt(",
        "ShareTrail(",
        "ReplayTrail(",
        "Form(Alias",
        "Form(NewCreature",
        "Form(TeamName",
        "Set(Points",
        "Narrow(Some",
        "Choose(",
        "Share(Joined",
        "Share(Badge",
        "ShareProfile",
        "ShareBestiary",
        "ShareCollection",
        "ShareRanking",
        "Trainer(More",
        "Sighting(",
        "Void(",
        "AskToRestore(",
        "Apply(",
        "Report",
        "Partners(",
    ] {
        assert!(guide.sent.iter().any(|it| it.contains(control)), "the tour never sends {control}");
    }
    assert!(guide.inspector.faults.is_empty(), "{:#?}", guide.inspector.faults);
}

#[tokio::test(start_paused = true)]
async fn every_screen_fits_discord_in_english() {
    tour(Language::En).await;
}

#[tokio::test(start_paused = true)]
async fn every_screen_fits_discord_in_spanish_and_holds_no_english() {
    tour(Language::Es).await;
}

#[tokio::test(start_paused = true)]
async fn every_screen_fits_discord_in_catalan_and_holds_no_english() {
    tour(Language::Ca).await;
}
