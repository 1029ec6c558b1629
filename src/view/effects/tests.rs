//! Every part of the content has a name and a line in every language, and the lines are exact.

use std::collections::HashMap;

use super::*;
use crate::content::adventure::{Effect, Family, Modifier, Reaction, Talent, Trigger};
use crate::content::{Element, Entry, Species};
use crate::rules::bond::highest_rank;
use crate::text::{fold, width};
use crate::view::words::names;

/// The most that Discord shows under a menu entry.
const MENU_DETAIL: usize = 100;
/// What a phone shows of each of two buttons in a row.
const BUTTON: usize = 20;

fn key<T: Entry>(word: &str) -> Key<T> {
    word.parse().unwrap()
}

fn designed() -> Companion {
    Companion { id: None, species: None, talent: None, element: Element::Fire, rank: 1 }
}

fn with_talent(talent: Key<Talent>, rank: u8) -> Companion {
    Companion::of(Species::all().find(|species| species.talent == talent).unwrap(), rank)
}

fn every_line(language: Language) -> Vec<Line> {
    let companions = Talent::all()
        .flat_map(|talent| (1..=highest_rank()).map(move |rank| with_talent(talent, rank)));
    let mut lines = Vec::new();
    lines.extend(Boon::all().map(|it| boon(language, it, &Fighter::hero(100))));
    lines.extend(companions.chain([designed()]).map(|it| talent(language, &it)));
    lines.extend(Hardship::all().map(|it| hardship(language, it)));
    lines.extend(Twist::all().map(|it| twist(language, it)));
    lines.extend(Trade::all().map(|it| trade(language, it)));
    lines.extend(Trade::all().map(|it| prize(language, it.prize)));
    lines.extend(Species::all().map(|it| prize(language, Prize::Rare(it))));
    lines.extend((1..=100).flat_map(Unlock::at).map(|it| unlock(language, it)));
    lines.extend(Idea::ALL.iter().map(|&it| idea(language, it)));
    lines.extend(Intent::ALL.iter().map(|&it| intent_name(language, it)));
    lines
}

fn assert_distinct(lines: impl Iterator<Item = Line>) {
    let mut seen = Vec::new();
    for line in lines {
        assert!(!seen.contains(&line), "two say {line}");
        seen.push(line);
    }
}

#[test]
fn every_line_is_a_sentence_that_fits_a_menu_entry() {
    let is_fit = |line: &String| {
        (1..=MENU_DETAIL).contains(&width(line))
            && !line.starts_with(char::is_lowercase)
            && !line.contains("..")
            && !line.contains('\n')
    };

    let lines = Language::ALL.iter().flat_map(|&language| every_line(language));
    let unfit = Vec::from_iter(lines.map(|line| line.to_string()).filter(|line| !is_fit(line)));

    assert!(unfit.is_empty(), "{unfit:#?}");
}

#[test]
fn every_name_fits_a_button_and_is_no_other_of_its_kind_in_any_language() {
    fn check<T: Entry>() {
        let mut bearers = HashMap::new();
        for (key, name) in names(T::all()) {
            assert!((1..=BUTTON).contains(&width(&name)), "{name} is too long");
            assert_eq!(*bearers.entry(fold(&name)).or_insert(key), key, "both are {name}");
        }
    }

    check::<Boon>();
    check::<Talent>();
    check::<Hardship>();
    check::<Twist>();
    check::<Trade>();
}

#[test]
fn no_two_of_a_kind_have_the_same_line() {
    for &language in Language::ALL {
        assert_distinct(Boon::all().map(|it| boon(language, it, &Fighter::hero(1))));
        assert_distinct(Talent::all().map(|it| talent(language, &with_talent(it, 1))));
        assert_distinct(Hardship::all().map(|it| hardship(language, it)));
        assert_distinct(Twist::all().map(|it| twist(language, it)));
        assert_distinct(Trade::all().map(|it| trade(language, it)));
        assert_distinct(Intent::ALL.iter().map(|&it| intent_name(language, it)));
        assert_distinct(Family::ALL.iter().map(|&it| unlock(language, Unlock::Family(it))));
    }
}

#[test]
fn whatever_content_could_be_made_of_has_a_clause_of_its_own_with_its_number() {
    for &language in Language::ALL {
        let modifiers =
            Stat::ALL.iter().flat_map(|&stat| [37, -37].map(|by| Modifier { stat, by }));
        let modifiers = modifiers.map(|it| clauses::modifier(language, it));
        let effects = Effect::ALL.iter().map(|&it| clauses::effect(language, it, 37));
        let hero = Fighter { max_mp: 100, ..Fighter::hero(1) };
        let shares = Effect::ALL.iter().filter(|&&it| hero.points(it, 37).is_some());
        let effects = effects.chain(shares.map(|&it| clauses::effect_for(language, it, 37, &hero)));
        let triggers = Trigger::ALL.iter().map(|&on| (on, None));
        let calls = Element::ALL.iter().map(|&element| (Trigger::Call, Some(element)));
        let reactions = triggers.chain(calls).map(|(on, element)| {
            let reaction = Reaction { on, element, effect: Effect::Heal, amount: 37 };
            clauses::reaction(language, reaction, &hero)
        });
        let powers = [63, 137].into_iter().filter_map(|it| clauses::power(language, it));
        let all = Vec::from_iter(modifiers.chain(effects).chain(reactions).chain(powers));

        for clause in &all {
            assert!(clause.to_string().contains("37"), "{clause}");
        }
        assert_distinct(all.into_iter());
    }
}

#[test]
fn a_boon_gives_its_modifiers_and_then_its_reaction() {
    let keen_eye = key::<Boon>("keen-eye");
    let (points, amount) = (keen_eye.modifiers[0].by, keen_eye.reaction.unwrap().amount);

    assert_eq!(
        boon(Language::En, keen_eye, &Fighter { max_hp: 300, ..Fighter::hero(1) }).to_string(),
        format!(
            "Critical chance +{points} points. \
             On a critical hit: deal {} damage",
            3 * amount
        )
    );
}

#[test]
fn a_stun_gives_its_chance_unless_it_is_certain() {
    let stun = |amount| clauses::effect(Language::En, Effect::Stun, amount).to_string();

    assert_eq!(stun(99), "99% chance to cancel the target's intent");
    assert_eq!([stun(100), stun(120)], ["cancel the target's intent"; 2]);
}

#[test]
fn a_talent_follows_the_rank_and_mentions_only_an_unusual_hit() {
    let line = |companion| talent(Language::En, &companion).to_string();
    let (soothe, extra) = (key::<Talent>("soothe"), TUNING.companions.designed - 100);

    assert_eq!(
        [1, highest_rank()].map(|rank| line(with_talent(soothe, rank))),
        <[u32; 2]>::from(soothe.amount).map(|amount| format!("Recover {amount}% of your max HP"))
    );
    assert_eq!(line(designed()), format!("No talent. Hits {extra}% harder"));
}

#[test]
fn a_limit_on_the_bag_counts_those_of_the_tiers_below() {
    let last = Hardship::all().filter(|it| it.modifier.stat == Stat::BagLimit).last().unwrap();
    let most = Terms { tier: Tier::MAX, ..Terms::default() }.stat(Stat::BagLimit);

    assert_eq!(
        hardship(Language::En, last).to_string(),
        format!("Begin with at most {most} of each item, snares aside")
    );
}
