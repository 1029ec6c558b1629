//! Holds an export to every rule of the game, since anybody can edit one.
//!
//! Names need differ only in their [`spelling`], since a player may still own such from 0.1.0.

use std::collections::HashSet;
use std::hash::Hash;
use std::ops::RangeInclusive;

use super::file::{Creature, Errand, Met, Player, Score, Team};
use super::rows::Rows;
use crate::api::Timestamp;
use crate::app::shared::creatures::collection;
use crate::app::shared::own_teams;
use crate::content::adventure::bag_limit;
use crate::content::{Entry, GearSlot, Leader, Source};
use crate::picture;
use crate::rules::adventure::limits::{MOST_EXP, MOST_ROUNDS, SLOTS};
use crate::rules::adventure::{Opened, Tier, levels};
use crate::rules::creature::Build;
use crate::rules::{errand, team};
use crate::text::{ALIAS, Length, MOTTO, NAME, spelling};
use crate::view::creature::Refused as CreatureRule;
use crate::view::privacy::{Breach, Rule};
use crate::view::{STOCK_MOTTOS, words};

// Each is far more than anyone can earn, and far less than would overflow.
pub const MOST_COINS: u64 = 1_000_000_000_000;
const MOST_COUNT: u32 = 100_000_000;
const MOST_LISTED: usize = 10_000;
const RATINGS: RangeInclusive<i64> = -100_000..=100_000;
/// From 1970 to 2200, in milliseconds.
const TIMES: RangeInclusive<i64> = 0..=7_258_118_400_000;
/// From 2001 to 2200 in seconds, which would be taken for early 1970.
const TIMES_IN_SECONDS: RangeInclusive<i64> = 1_000_000_000..=7_258_118_400;

type Checked<T = ()> = Result<T, Breach>;

/// Checks all but the pictures, and tidies the texts. Returns the creatures' builds, in order.
pub fn player(player: &mut Player) -> Checked<Vec<Build>> {
    text("alias", "alias", ALIAS, Some(&mut player.alias))?;
    text("motto", "motto", MOTTO, player.motto.as_mut())?;
    at_most("coins", player.coins, MOST_COINS)?;
    at_most("hero.exp", player.hero.exp, MOST_EXP)?;
    at_most("hero.rounds_won", player.hero.rounds_won, MOST_COUNT)?;
    at_most("hero.rounds_lost", player.hero.rounds_lost, MOST_COUNT)?;
    at_most("hero.best_run", player.hero.best_run, MOST_ROUNDS)?;
    score("duels", player.duels)?;
    score("trainer_battles", player.trainer_battles)?;
    within("trainer_rating", player.trainer_rating, RATINGS)?;
    for (item, &count) in &player.items {
        at_most(&format!("items.{}", item.as_str()), count, bag_limit())?;
    }
    for (piece, &count) in &player.gear {
        at_most(&format!("gear.{}", piece.word()), count, MOST_COUNT)?;
    }
    at_most("stock_motto", player.stock_motto, STOCK_MOTTOS - 1)?;
    distinct("goals", player.goals.iter().map(|goal| goal.word()))?;
    saves(player)?;
    runs(player)?;
    badges(player)?;
    bestiary(player)?;
    let builds = creatures(&mut player.creatures)?;
    teams(&mut player.teams, &player.creatures)?;
    companions(player)?;
    Ok(builds)
}

/// Checks what is taken from the `stored` rows.
pub fn rows(rows: &Rows) -> Checked {
    for (index, player) in rows.players.iter().enumerate() {
        time(&format!("stored.players[{index}].registered_at"), player.registered_at)?;
    }
    for (index, save) in rows.saves.iter().enumerate() {
        let place = |field| format!("stored.saves[{index}].{field}");
        at_most(&place("exp"), save.exp, MOST_EXP)?;
        at_most(&place("round"), save.round, MOST_ROUNDS)?;
        tier(&place("tier"), save.tier)?;
        require(&place("boons"), save.boons().is_some(), Rule::NotBoons)?;
        time(&place("saved_at"), save.saved_at)?;
    }
    Ok(())
}

fn saves(player: &Player) -> Checked {
    let mut slots = HashSet::new();
    for (index, save) in player.saves.iter().enumerate() {
        let place = |field| format!("saves[{index}].{field}");
        within(&place("slot"), save.slot, 1..=SLOTS)?;
        require(&place("slot"), slots.insert(save.slot), Rule::Repeated)?;
        at_most(&place("exp"), save.exp, MOST_EXP)?;
        at_most(&place("round"), save.round, MOST_ROUNDS)?;
        tier(&place("tier"), save.tier)?;
        time(&place("saved_at"), save.saved_at)?;
    }
    Ok(())
}

fn runs(player: &Player) -> Checked {
    player.runs.best_cleared.map_or(Ok(()), |best| tier("runs.best_cleared", best))?;
    tier("runs.last_tier", player.runs.last_tier)?;
    distinct("runs.ideas", player.runs.ideas.iter().map(|idea| idea.word()))
}

fn bestiary(player: &Player) -> Checked {
    for (species, &best) in &player.best_tiers {
        let place = format!("best_tiers.{}", species.as_str());
        tier(&place, best)?;
        require(&place, player.bestiary.contains_key(species), Rule::NotInBestiary)?;
    }
    for (index, species) in player.guardians_owed.iter().enumerate() {
        let is_tamed = player.bestiary.get(species).is_some_and(|&met| met != Met::Seen);
        let is_earned = species.source == Source::Guardian && is_tamed;
        require(&format!("guardians_owed[{index}]"), is_earned, Rule::NotEarned)?;
    }
    few("milestones", player.milestones.len(), MOST_LISTED)?;
    distinct("milestones", &player.milestones)
}

/// The limits are those of the top level, since a load may have lowered the hero's.
fn companions(player: &Player) -> Checked {
    let (most, creatures) = (Opened::at(levels::MAX), &player.creatures);
    few("leads", player.leads.len(), MOST_LISTED)?;
    few("companions", player.companions.len(), most.companions)?;
    distinct("companions", &player.companions)?;
    for (index, &number) in player.companions.iter().enumerate() {
        let place = format!("companions[{index}]");
        let creature = creatures.iter().find(|creature| creature.number == number);
        require(&place, creature.is_some(), Rule::NoSuchMember(number))?;
        require(&place, creature.is_some_and(|it| it.errand.is_none()), Rule::OnErrand(number))?;
    }
    if let Some(number) = player.partner {
        let is_owned = creatures.iter().any(|creature| creature.number == number);
        require("partner", is_owned, Rule::NoSuchMember(number))?;
    }
    let mut away = creatures.iter().enumerate().filter(|(_, it)| it.errand.is_some());
    let has = away.clone().count();
    away.nth(most.errands)
        .map_or(Ok(()), |(index, _)| few(&format!("creatures[{index}].errand"), has, most.errands))
}

fn errand(Errand { left_at, hours, bond, coins, .. }: Errand) -> Checked {
    let longest = errand::Errand::lengths().iter().copied().max().unwrap_or_default();
    time("errand.left_at", left_at)?;
    at_most("errand.hours", hours, longest.into())?;
    at_most("errand.bond", bond, MOST_COUNT)?;
    at_most("errand.coins", coins, MOST_COUNT)
}

fn badges(player: &Player) -> Checked {
    for ((leader, badge), due) in player.badges.iter().zip(Leader::all()) {
        let place = format!("badges.{}", leader.as_str());
        require(&place, *leader == due, Rule::BadgeOutOfTurn)?;
        time(&format!("{place}.won_at"), badge.won_at)?;
    }
    Ok(())
}

fn creatures(all: &mut [Creature]) -> Checked<Vec<Build>> {
    few("creatures", all.len(), collection::MOST as usize)?;
    let pictures = all.iter().filter(|creature| creature.image.is_some()).count();
    let most = collection::MOST_PORTRAITS;
    let too_many = Rule::Creature(CreatureRule::TooManyPictures { most });
    require("creatures", pictures <= most as usize, too_many)?;
    let (mut numbers, mut names, mut builds) = (HashSet::new(), HashSet::new(), Vec::new());
    for (index, one) in all.iter_mut().enumerate() {
        let place = format!("creatures[{index}]");
        builds.push(creature(one).map_err(|breach| breach.inside(&place))?);
        require(&format!("{place}.number"), numbers.insert(one.number), Rule::Repeated)?;
        let own: HashSet<String> = match &one.name {
            Some(name) => [spelling(name)].into(),
            None => {
                words::names(one.species.into_iter()).map(|(_, name)| spelling(&name)).collect()
            }
        };
        require(&format!("{place}.name"), names.is_disjoint(&own), Rule::Repeated)?;
        names.extend(own);
    }
    Ok(builds)
}

fn creature(one: &mut Creature) -> Checked<Build> {
    text("name", "name", NAME, one.name.as_mut())?;
    text("race", "race", NAME, one.race.as_mut())?;
    require("name", one.name.is_some() || one.species.is_some(), Rule::Nameless)?;
    if let (Some(species), Some(_)) = (one.species, &one.race) {
        return Err(Breach::new("race", Rule::Creature(CreatureRule::RaceIsFixed(species))));
    }
    if let Some(typed) = one.emoji.take() {
        let emoji = picture::emoji(&typed);
        let rule = Rule::Creature(CreatureRule::NotAnEmoji(typed));
        one.emoji = Some(emoji.ok_or(Breach::new("emoji", rule))?);
    }
    let its_own = one.species.map(|species| species.signature);
    let is_local = one.talent.is_some();
    require("talent", !is_local || (one.species.is_none() && one.race.is_some()), Rule::NotLocal)?;
    let signed = is_local || one.signature.is_none() || one.signature == its_own;
    require("signature", signed, Rule::Signature(its_own))?;
    require("golden", !one.golden || one.signature.is_some(), Rule::Untamed)?;
    for (place, piece, slot) in
        [("weapon", one.weapon, GearSlot::Weapon), ("armour", one.armour, GearSlot::Armour)]
    {
        require(place, piece.is_none_or(|piece| piece.slot() == slot), Rule::WrongSlot)?;
    }
    one.errand.map_or(Ok(()), errand)?;
    score("record", one.record)?;
    within("rating", one.rating, RATINGS)?;
    let broken = |rule| Breach::new("", Rule::Creature(CreatureRule::Broken(rule)));
    one.draft().create().map_err(broken)
}

fn teams(all: &mut [Team], creatures: &[Creature]) -> Checked {
    few("teams", all.len(), own_teams::MOST)?;
    let active = all.iter().filter(|team| team.active).count();
    require("teams", all.is_empty() || active == 1, Rule::Active(active))?;
    let (mut names, mut enlisted) = (HashSet::new(), HashSet::new());
    for (index, team) in all.iter_mut().enumerate() {
        let place = |field: &str| format!("teams[{index}].{field}");
        text(&place("name"), "name", NAME, Some(&mut team.name))?;
        require(&place("name"), names.insert(spelling(&team.name)), Rule::Repeated)?;
        score(&place("record"), team.record)?;
        within(&place("rating"), team.rating, RATINGS)?;
        few(&place("members"), team.members.len(), team::SIZE)?;
        for (position, &number) in team.members.iter().enumerate() {
            let place = place(&format!("members[{position}]"));
            let known = creatures.iter().any(|creature| creature.number == number);
            require(&place, known, Rule::NoSuchMember(number))?;
            require(&place, enlisted.insert(number), Rule::InTwoPlaces(number))?;
        }
    }
    Ok(())
}

fn require(place: &str, kept: bool, rule: Rule) -> Checked {
    if kept { Ok(()) } else { Err(Breach::new(place, rule)) }
}

fn text(place: &str, field: &'static str, length: Length, text: Option<&mut String>) -> Checked {
    if let Some(text) = text {
        *text = length.check(text).map_err(|flaw| Breach::new(place, Rule::Text(field, flaw)))?;
    }
    Ok(())
}

fn within<N: Copy + Into<i128>>(place: &str, given: N, range: RangeInclusive<N>) -> Checked {
    let [given, least, most] = [given, *range.start(), *range.end()].map(Into::into);
    require(place, (least..=most).contains(&given), Rule::OutOfRange { given, least, most })
}

fn at_most<N: Copy + Default + Into<i128>>(place: &str, given: N, most: N) -> Checked {
    within(place, given, N::default()..=most)
}

fn few(place: &str, has: usize, most: usize) -> Checked {
    require(place, has <= most, Rule::TooMany { has, most })
}

fn distinct<T: Eq + Hash>(place: &str, all: impl IntoIterator<Item = T>) -> Checked {
    let mut seen = HashSet::new();
    all.into_iter().enumerate().try_for_each(|(index, one)| {
        require(&format!("{place}[{index}]"), seen.insert(one), Rule::Repeated)
    })
}

fn tier(place: &str, given: u8) -> Checked {
    at_most(place, given, Tier::MAX.number())
}

fn time(place: &str, time: Timestamp) -> Checked {
    require(place, !TIMES_IN_SECONDS.contains(&time.0), Rule::InSeconds)?;
    within(place, time.0, TIMES)
}

fn score(place: &str, Score { wins, losses, draws }: Score) -> Checked {
    [("wins", wins), ("losses", losses), ("draws", draws)]
        .into_iter()
        .try_for_each(|(field, count)| at_most(&format!("{place}.{field}"), count, MOST_COUNT))
}
