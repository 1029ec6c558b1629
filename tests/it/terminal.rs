//! `wildclash play`, driven through a pipe.

use std::fs;

use assert_cmd::Command;
use sqlx::sqlite::SqliteConnectOptions;
use sqlx::{ConnectOptions, Connection};
use tempfile::TempDir;

struct Desk(TempDir);

impl Desk {
    fn new() -> Self {
        Self(tempfile::tempdir().expect("a temporary folder"))
    }

    fn command(&self, players: &[&str], input: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_wildclash"));
        command.env_clear().current_dir(self.0.path()).args(["play", "--fast", "--seed", "1"]);
        command.args(players.iter().flat_map(|player| ["--player", player])).write_stdin(input);
        command
    }

    /// What a sitting that ends well prints.
    fn play(&self, players: &[&str], input: &str) -> String {
        let ended = self.command(players, input).assert().success().stderr("");
        String::from_utf8_lossy(&ended.get_output().stdout).into_owned()
    }
}

#[track_caller]
fn assert_in_order(screen: &str, texts: &[&str]) {
    let mut rest = screen;
    for text in texts {
        rest = rest
            .split_once(text)
            .unwrap_or_else(|| panic!("no {text:?} in its place in:\n{screen}"))
            .1;
    }
}

fn win_round() -> String {
    "attack\n".repeat(12)
}

#[test]
fn a_script_plays_the_same_game_every_time() {
    let script = format!(
        "attack crazy creature\nlist:players\nlist:creatures\nstats\nspark\npotion\n{}start\n",
        win_round()
    );

    let screen = Desk::new().play(&["Player1"], &script);

    assert_eq!(screen, Desk::new().play(&["Player1"], &script));
    assert_in_order(
        &screen,
        &[
            "Welcome to the wild, Player1!",
            "(1) Crazy Creature [LVL: 1, HP: ",
            r#"to "Crazy Creature""#,
            "Player1 [LVL: 1, HP: ",
            r#"Player1 cast "Spark""#,
            "Player1 recovered ",
            "You won the round!",
            "Round 2",
            "Goodbye",
        ],
    );
}

#[test]
fn it_keeps_a_database_of_its_own_and_goes_on_where_it_stopped() {
    let desk = Desk::new();
    fs::write(desk.0.path().join(".env"), "DATABASE_URL=sqlite://bot.db").unwrap();
    let first = desk.play(&["Ada"], "attack\n");

    let second = desk.play(&["ada"], "");

    let board =
        |screen: &str| screen.rsplit_once(" 1 ").map(|(_, board)| board.replace("┃ \n", ""));
    assert_eq!(board(&second).unwrap(), board(&first).unwrap());
    assert!(!desk.0.path().join("bot.db").exists());
}

#[test]
fn a_newcomer_is_interviewed_and_each_mistake_is_explained() {
    let desk = Desk::new();

    let screen = desk.play(&[], "x\nAda\nabc\nopen sesame\nada@home\nada@example.com\n\n");

    assert_in_order(
        &screen,
        &["A name takes 2 to 24", "A password takes 6", "not an e-mail address", "Round 1"],
    );
    assert!(!screen.contains("open sesame"));
    assert_in_order(
        &desk.play(&[], "ada@example.com\nopen sesame\n\n"),
        &["Password for", "Welcome to the wild, Ada!"],
    );
    desk.command(&["Ada"], "guess\n")
        .assert()
        .failure()
        .stderr("wildclash: Wrong password. Try again, or play under another name.\n");
}

#[test]
fn several_players_take_turns_at_one_keyboard_and_one_can_return_alone() {
    let desk = Desk::new();

    let screen = desk.play(&["Ada", "Bo", "Cy"], &"attack\n".repeat(3));

    for name in ["Ada", "Bo", "Cy"] {
        assert_in_order(&screen, &[&format!("{name}> "), &format!("{name} attacked with")]);
    }
    assert_in_order(
        &desk.play(&["Bo"], "attack\n"),
        &["Welcome to the wild, Bo!", "Bo attacked with"],
    );
}

#[test]
fn a_save_file_loads_elsewhere_and_never_replaces_another_file() {
    let desk = Desk::new();
    fs::write(desk.0.path().join("notes.txt"), "mine").unwrap();
    let saving = desk.play(&["Ada"], &format!("{}save notes.txt\nsave ada.json\n", win_round()));

    let loading = desk.play(&["Bo"], "flee\nload notes.txt\nload ada.json\nnext round\n");

    assert_in_order(&saving, &["Cannot write notes.txt", "Saved to ada.json"]);
    assert_in_order(&loading, &["not a Wildclash save", "On to round 2", "Round 2 of 12"]);
    assert_eq!(fs::read_to_string(desk.0.path().join("notes.txt")).unwrap(), "mine");
}

#[test]
fn control_characters_never_reach_the_screen() {
    let input = format!(
        "settings alias:a\x1b[2Jb\nattack \x07\u{9b}\n\x1b]0;title\x07\n{}\nstats\n",
        "x".repeat(100_000)
    );

    let screen = Desk::new().play(&["Ada"], &input);

    assert_in_order(
        &screen,
        &[
            "cannot hold control characters",
            "No target is called",
            "is no command",
            "longer than",
            "Spells",
        ],
    );
    assert!(!screen.contains(|c: char| c.is_control() && c != '\n'));
}

#[test]
fn a_new_game_is_all_in_the_language_of_its_first_player() {
    let desk = Desk::new();
    let mut sitting = desk.command(&["Ada"], "team list\nload nope.json\nadmin battle list\n");

    let ended = sitting.arg("--admin").env("LANG", "es_ES.UTF-8").assert().success();

    let screen = String::from_utf8_lossy(&ended.get_output().stdout);
    assert_in_order(&screen, &["Ronda 1", "Iniciales", "no existe ese archivo", "esta partida"]);
}

#[tokio::test]
async fn an_upgrade_says_where_its_backup_is() {
    let desk = Desk::new();
    let file = SqliteConnectOptions::new().filename(desk.0.path().join("wildclash-play.db"));
    let mut old = file.create_if_missing(true).connect().await.unwrap();
    sqlx::migrate!().run_to(1, &mut old).await.unwrap();
    old.close().await.unwrap();

    let ended = desk.command(&["Ada"], "").assert().success();

    let log = String::from_utf8_lossy(&ended.get_output().stderr);
    assert_in_order(&log, &["backed up the database to", "wildclash-play.db.before-0002"]);
}

#[test]
fn news_reaches_a_player_who_leaves_a_party_by_returning_alone() {
    let desk = Desk::new();
    desk.play(&["Ada", "Bo"], "as Bo\nduel solo\n");

    assert_in_order(&desk.play(&["Ada"], ""), &["Round 1", "While you were away"]);
}

#[test]
fn spark_is_the_move_or_the_spell_whichever_can_be_used() {
    let volt_bee_leads = "creature add volt bee name:Buzz\nteam create Bees\n\
 team add Buzz team:Bees\nteam use Bees\nbattle easy\n";
    let (cast, used) = (r#"Ada cast "Spark""#, "Buzz used Spark");

    for word in ["spark", "chispa", "espurna"] {
        let play = |script: String| Desk::new().play(&["Ada"], &format!("{script}{word}\n"));
        let in_front = play(volt_bee_leads.to_owned());
        let behind_a_won_round = play(format!("{volt_bee_leads}{}", win_round()));
        let not_known = play("battle easy\n".to_owned());

        for screen in [in_front, behind_a_won_round] {
            assert!(screen.contains(used) && !screen.contains(cast), "{screen}");
        }
        assert!(not_known.contains(cast), "{not_known}");
    }
}

#[test]
fn the_keyboard_goes_to_a_whole_name_and_never_to_a_guess() {
    let desk = Desk::new();
    desk.play(&["Ali"], "");

    let screen = desk.play(&["Alice", "Alan"], "as al\nas ali\nas alic\n");

    assert_in_order(&screen, &["could be Alice, Alan", "Ali> ", "Alice> "]);
}

#[test]
fn a_right_to_left_name_is_isolated_wherever_it_is_printed() {
    let script = "settings motto:שלום\nattack\nprofile\nranking\nlist players\n\
                  creature create שלום\nteam create שלום\nteam list\ncreature list\nbattle easy\n?!\n";

    let screen = Desk::new().play(&["שלום"], script);

    assert_in_order(&screen, &["\u{2068}שלום\u{2069}> ", "\u{2068}שלום\u{2069} attacked"]);
    assert!(!screen.replace("\u{2068}שלום\u{2069}", "").contains("שלום"), "{screen}");
}

#[test]
fn a_boon_a_companion_and_a_path_are_chosen_by_typing() {
    let sitting = |script: &str| {
        let desk = Desk::new();
        let save = r#"{"wildclash_save": 2, "exp": 4500, "round": 1, "tier": 2, "owed": 1}"#;
        fs::write(desk.0.path().join("ada.json"), save).unwrap();
        desk.play(&["Ada"], &format!("flee\nload ada.json\n{script}"))
    };
    let fork = sitting("");
    let control = |screen: &str, after: &str| {
        let rest = screen.rsplit_once(after).unwrap_or_else(|| panic!("no {after} in {screen}")).1;
        rest.split(['[', ']']).nth(1).unwrap().to_owned()
    };
    let boon = control(&fork, "another path…");
    let path = control(&sitting(&format!("{boon}\n")), "[Next round]");
    let companion = control(&sitting(&format!("{boon}\n{path}\n")), "Companion, spell or item…");

    let screen = sitting(&format!("{boon}\n{path}\nguard\nguard\ncast {companion}\n"));

    let (picked, called) =
        (format!(r#"Ada picked "{boon}""#), format!(r#"Ada called "{companion}""#));
    assert_in_order(&screen, &[&picked, "Round 2 of 12 · Tier 2", "Ada is on guard", &called]);
}

#[test]
fn a_partner_is_chosen_and_named_in_a_form_while_a_run_is_under_way() {
    let offer = format!("{}home\nchoose a partner\n", win_round());
    let screen = Desk::new().play(&["Ada"], &offer);
    let species = screen.rsplit_once("  [").and_then(|(_, row)| row.split_once(']')).unwrap().0;

    let screen = Desk::new().play(&["Ada"], &format!("{offer}{species}\nname it\nPingu\n"));

    assert_in_order(&screen, &[&format!("{species} joins Ada!"), "Pingu #"]);
}
