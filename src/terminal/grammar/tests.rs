use std::sync::LazyLock;

use proptest::prelude::*;

use super::*;
use crate::api::adventure::{Command::*, List, Mode};
use crate::api::{player, trainer};
use crate::view::Refusal;

static GRAMMAR: LazyLock<Grammar> = LazyLock::new(Grammar::default);

fn command(command: impl Into<Command>) -> Result<Typed, Mistake> {
    Ok(Typed::Command(Box::new(command.into())))
}

fn some(text: &str) -> Option<String> {
    Some(text.to_owned())
}

#[test]
fn lines_are_read_as_people_type_them() {
    for (line, meant) in [
        ("attack 1", Attack { target: some("1") }),
        ("  /ATTACK crazy   creature", Attack { target: some("crazy creature") }),
        ("attack -1", Attack { target: some("-1") }),
        ("cure", Cure { target: None }),
        ("cure O'Neil", Cure { target: some("O'Neil") }),
        ("potion", Use { item: "potion".into(), target: None }),
        ("Bomb ember fox", Use { item: "Bomb".into(), target: some("ember fox") }),
        ("cast fi 2", Cast { spell: "fi".into(), target: some("2") }),
        ("list:players", List(List::Players)),
        ("List Creatures", List(List::Creatures)),
        ("start party", Start { mode: Some(Mode::Party), name: None, tier: None, private: None }),
        (
            "start name:Big Bo mode:SOLO",
            Start { mode: Some(Mode::Solo), name: some("Big Bo"), tier: None, private: None },
        ),
        ("save ２", Save { slot: Some(2), file: None }),
        ("save slot：٢", Save { slot: Some(2), file: None }),
        ("／ａｔｔａｃｋ　２", Attack { target: some("２") }),
        ("cure „Big Bo“", Cure { target: some("Big Bo") }),
        ("save 2", Save { slot: Some(2), file: None }),
        ("save \"my hero.json\"", Save { slot: None, file: some("my hero.json") }),
    ] {
        assert_eq!(GRAMMAR.read(line), command(meant), "{line}");
    }
}

#[test]
fn names_of_creatures_and_teams_need_few_quotes() {
    for (line, spelt_out) in [
        ("creature add otter Big Al", "creature add species:otter name:Big Al"),
        ("creature edit tide crab 2 hp:400", "creature edit creature:tide crab 2 hp:400"),
        ("creature edit Big Fire ready:no", "creature edit creature:Big Fire ready:false"),
        ("creature create Bob element:fuego", "creature create name:Bob element:fire"),
        ("creature create Bob ability:Atac de Kaito", "creature create Bob ability:kaitos-attack"),
        ("creature create Bob ability:Kaito´s attack", "creature create Bob ability:kaitos-attack"),
        ("creature create Bob hp:４００ attack:−１", "creature create Bob hp:400 attack:-1"),
        ("battle difícil", "battle difficulty:hard"),
        ("creature equip Big Al sword", "creature equip creature:Big Al weapon:sword"),
        ("team add tide crab 2 Reds", "team add creature:tide crab 2 team:Reds"),
        (
            "team create Red Tide tide crab Rex",
            "team create name:Red Tide first:tide crab second:Rex",
        ),
    ] {
        assert_eq!(GRAMMAR.read(line), Ok(GRAMMAR.read(spelt_out).unwrap()), "{line}");
    }
}

#[test]
fn a_choice_goes_to_its_own_option_past_those_that_take_any_text() {
    let difficulty = Some(trainer::Difficulty::Easy);

    assert_eq!(
        GRAMMAR.read("battle easy"),
        command(trainer::Command::Battle(trainer::Battle { difficulty, ..Default::default() }))
    );
}

#[test]
fn a_mistake_comes_with_the_commands_usage() {
    let usage = |text: &str| text.to_owned();

    assert_eq!(
        GRAMMAR.read("cast"),
        Err(Mistake::Incomplete { usage: usage("cast spell [target]") })
    );
    assert_eq!(
        GRAMMAR.read("list"),
        Err(Mistake::Incomplete { usage: usage("list players|creatures") })
    );
    assert_eq!(
        GRAMMAR.read("start mode:duo"),
        Err(Mistake::Misfit {
            words: "duo".into(),
            usage: usage("start [mode:solo|party|daily] [tier] [name] [private:true|false]")
        })
    );
    assert!(matches!(GRAMMAR.read("load no/such/file"), Err(Mistake::Unreadable { .. })));
    assert_eq!(GRAMMAR.read(&"x".repeat(MOST_BYTES + 1)), Err(Mistake::TooLong));
}

#[test]
fn tab_completes_commands_options_names_and_labels() {
    let complete = |typed| GRAMMAR.complete(typed, &["Next round".to_owned()]);

    assert_eq!(complete("att"), (0, vec!["attack ".to_owned()]));
    assert_eq!(complete("next r"), (0, vec!["next round".to_owned()]));
    assert_eq!(complete("list p"), (5, vec!["players ".to_owned()]));
    assert_eq!(complete("attack craz"), (7, vec!["crazy creature".to_owned()]));
}

proptest! {
    #![proptest_config(crate::seeded_cases())]

    #[test]
    fn quoted_text_arrives_as_typed(motto in "[^\"“”„＂]{1,60}") {
        let meant = player::Command::Settings { alias: None, motto: Some(motto.clone()), language: None };

        prop_assert_eq!(GRAMMAR.read(&format!("settings motto:\"{motto}\"")), command(meant));
    }

    #[test]
    fn any_line_is_read_or_explained(verb in "(attack|cast|start|list|help|)", rest in "[ a-z:=\"é1-]{0,30}") {
        let line = format!("{verb} {rest}");

        if let Err(mistake) = GRAMMAR.read(&line) {
            prop_assert!(!mistake.reason(Language::En).is_empty());
        }
        prop_assert!(line.is_char_boundary(GRAMMAR.complete(&line, &[]).0));
    }
}
