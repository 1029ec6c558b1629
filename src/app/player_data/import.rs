//! Making a player out of an export.

use crate::store::own_species;
use crate::text::{ShownName, fold};
use crate::view::admin::players::Summary;
use std::collections::HashMap;
use std::time::Duration;

use base64::prelude::{BASE64_STANDARD, Engine};
use serde::Deserialize;

use super::check;
use super::file::{self, Met};
use super::rows::Rows;
use crate::allowance;
use crate::api::{Account, Card, CreatureId, Upload};
use crate::app::battles::withdrawal::withdraw;
use crate::app::runtime::Change;
use crate::app::shared::creatures::collection::hand_over_guardians;
use crate::app::shared::registration::register;
use crate::app::shared::{Outcome, Request, json_file, persona};
use crate::content::economy::{Goal, Step};
use crate::picture::{self, BadImage, MAX_PORTRAIT_BYTES, Portrait};
use crate::rules::adventure::Tier;
use crate::rules::bestiary::Page;
use crate::rules::creature::Build;
use crate::store::creatures::{self, Creature, NewCreature};
use crate::store::errands::{self, Trip};
use crate::store::fights::totals::Holder;
use crate::store::privacy::progress as kept;
use crate::store::wallet::{self, Reason};
use crate::store::{
    self, Conn, Player, bags, bestiary, companions, goals, in_server, players, runs, saves, teams,
    trainers,
};
use crate::view::creature::Refused as CreatureRule;
use crate::view::privacy::{self as view, Breach, Imported, Refused, Rule};

/// An export that keeps every rule.
pub struct Import {
    player: file::Player,
    rows: Rows,
    /// One for each of its creatures.
    bodies: Vec<(Build, Option<Portrait>)>,
    pictures_left_out: usize,
}

#[derive(Deserialize)]
struct Heading {
    wildclash_export: u32,
}

#[derive(Deserialize)]
struct Contents {
    player: Option<file::Player>,
    #[serde(default)]
    stored: Rows,
}

impl Import {
    /// Reading a file and its pictures is slow, so this comes before the change that applies it.
    pub async fn prepare(request: &Request<'_>, upload: Upload) -> Outcome<Self> {
        let bytes = json_file::bytes(upload, Upload::MOST_BYTES)?;
        let read = allowance::read(move || read(&bytes)).await;
        let (mut player, rows, builds) =
            read.ok_or(store::Error::Inconsistent("reading an export was cut short"))??;
        let uploads =
            in_server(&mut *request.read().await?, request.server()).settings().await?.uploads;

        let (mut bodies, mut pictures_left_out) = (Vec::new(), 0);
        for (index, (creature, build)) in player.creatures.iter_mut().zip(builds).enumerate() {
            let breach = |rule| {
                Refused::from(Breach::new(&format!("player.creatures[{index}].image"), rule))
            };
            let portrait = match creature.image.take() {
                Some(image) if uploads => Some(portrait(image).await.map_err(breach)?),
                unwanted => {
                    pictures_left_out += usize::from(unwanted.is_some());
                    None
                }
            };
            bodies.push((build, portrait));
        }
        Ok(Self { player, rows, bodies, pictures_left_out })
    }

    /// What it would make of a player.
    pub fn summary(&self) -> Summary {
        let file = &self.player;
        Summary {
            alias: ShownName::new(&file.alias, false),
            exp: file.hero.exp,
            coins: file.coins,
            creatures: file.creatures.len(),
            teams: file.teams.len(),
            badges: file.badges.len(),
        }
    }

    /// Gives the account this player. One that it has already is lost only if `replace` says so.
    pub async fn apply(
        self,
        request: &Request<'_>,
        change: &mut Change<'_>,
        account: &Account,
        replace: bool,
    ) -> Outcome<Card> {
        let (server, Self { player: file, rows, bodies, pictures_left_out }) =
            (request.server(), self);
        if let Some(old) =
            in_server(change, server).player_of(account.id).await?.filter(|_| !replace)
        {
            let creatures = creatures::count(change, old.id).await?;
            return Err(
                Refused::WouldReplace { who: persona(&old), exp: old.exp, creatures }.into()
            );
        }
        withdraw(change, server, account.id).await?;
        let player = register(change, server, account).await?;
        let (alias, motto) = (file.alias.clone(), file.motto.clone());
        let player = Player {
            alias,
            alias_source: rows.alias_source(),
            motto,
            language: file.language,
            stock_motto: file.stock_motto,
            private_runs: file.private_runs,
            ..player
        };
        players::save_settings(change, &player).await?;
        kept::clear(change, player.id).await?;
        let now = change.now;
        wallet::set(change, player.id, file.coins, Reason::Import, now).await?;
        write_hero(change, &player, &file).await?;
        rows.write(change, &player).await?;
        write_collections(change, &player, &file).await?;
        write_bestiary(change, &player, &file).await?;

        let mut ids = HashMap::new();
        for (creature, body) in file.creatures.iter().zip(bodies) {
            ids.insert(creature.number, write_creature(change, &player, creature, body).await?);
        }
        for team in &file.teams {
            write_team(change, &player, team, &ids).await?;
        }
        let chosen = Vec::from_iter(file.companions.iter().filter_map(|it| ids.get(it).copied()));
        companions::choose(change, player.id, &chosen).await?;
        if let Some(&partner) = file.partner.and_then(|number| ids.get(&number)) {
            companions::set_partner(change, player.id, partner).await?;
        }
        errands::pull_back_to(change, Some(player.id), now).await?;
        hand_over_guardians(change, &player).await?;
        let imported = Imported {
            who: persona(&player),
            exp: file.hero.exp,
            creatures: file.creatures.len(),
            teams: file.teams.len(),
            pictures_left_out,
        };
        Ok(view::imported(request.language, &imported))
    }
}

/// The version is read first, so that a newer file is not called damaged.
fn read(bytes: &[u8]) -> Result<(file::Player, Rows, Vec<Build>), Refused> {
    let Heading { wildclash_export } = json_file::parse(bytes).map_err(Refused::Unreadable)?;
    if !(1..=file::VERSION).contains(&wildclash_export) {
        return Err(Refused::OtherVersion(wildclash_export));
    }
    let Contents { player, stored } = json_file::parse(bytes).map_err(Refused::Unreadable)?;
    let mut player = player.ok_or(Refused::NoPlayer)?;
    let builds = check::player(&mut player).map_err(|breach| breach.inside("player"))?;
    check::rows(&stored)?;
    Ok((player, stored, builds))
}

/// A picture in a file is trusted no more than any other upload.
pub async fn portrait(image: String) -> Result<Portrait, Rule> {
    let bytes = BASE64_STANDARD.decode(image).map_err(|_| Rule::NotBase64)?;
    let decoded = match bytes.len() {
        ..=MAX_PORTRAIT_BYTES => picture::portrait(bytes).await,
        bytes => Err(BadImage::TooManyBytes { bytes, max_bytes: MAX_PORTRAIT_BYTES }),
    };
    decoded.map_err(|flaw| Rule::Creature(CreatureRule::BadImage(flaw)))
}

async fn write_hero(conn: &mut Conn, player: &Player, file: &file::Player) -> store::Result<()> {
    let (id, file::Hero { exp, rounds_won, rounds_lost, best_run }) = (player.id, file.hero);
    players::set_exp(conn, id, exp).await?;
    kept::set_totals(conn, id, [rounds_won, rounds_lost, best_run], file.duels.into()).await?;
    let score = file.trainer_battles.into();
    kept::set_record(conn, Holder::Trainer(id), score).await?;
    for save in &file.saves {
        let &file::Save { slot, exp, round, tier, owed, saved_at, .. } = save;
        let boons =
            save.boons.iter().map(|(boon, &copies)| (boon.as_str().into(), copies)).collect();
        let save = saves::Save { slot, exp, round, tier, boons, owed, ranked: false, saved_at };
        saves::put(conn, id, &save).await?;
    }
    let file::Runs { best_cleared, last_tier, ref ideas } = file.runs;
    runs::set(conn, id, &runs::Progress { best_cleared, last_tier, ideas: ideas.clone() }).await
}

async fn write_collections(
    conn: &mut Conn,
    player: &Player,
    file: &file::Player,
) -> store::Result<()> {
    for (&item, &count) in &file.items {
        bags::add_item(conn, player.id, item, count).await?;
    }
    for (&piece, &count) in &file.gear {
        bags::add_gear(conn, player.id, piece, count).await?;
    }
    for &goal in &file.goals {
        goals::reach(conn, player.id, Step { goal, reward: 0 }).await?;
    }
    goals::take_untold(conn, player.id).await?;
    // A file from before there were goals is offered its partner.
    let round = Step { goal: Goal::Round, reward: 0 };
    if file.hero.rounds_won > 0 && goals::reach(conn, player.id, round).await? {
        players::set_has_news(conn, player.id, true).await?;
    }
    for &habitat in &file.leads {
        errands::add_lead(conn, player.id, habitat).await?;
    }
    for (&leader, badge) in &file.badges {
        trainers::add_badge(conn, player.id, leader, badge.won_at).await?;
        if !badge.prize_owed {
            trainers::settle_prize(conn, player.id, leader).await?;
        }
    }
    Ok(())
}

async fn write_bestiary(
    conn: &mut Conn,
    player: &Player,
    file: &file::Player,
) -> store::Result<()> {
    for (&species, &met) in &file.bestiary {
        let best_tier = file.best_tiers.get(&species).copied().map(Tier::at_most);
        let page =
            Page { seen: true, tamed: met != Met::Seen, golden: met == Met::Golden, best_tier };
        bestiary::add(conn, player.id, species, page).await?;
    }
    for &species in &file.guardians_owed {
        bestiary::set_owed(conn, player.id, species, true).await?;
    }
    for &milestone in &file.milestones {
        bestiary::claim(conn, player.id, milestone).await?;
    }
    Ok(())
}

async fn write_creature(
    conn: &mut Conn,
    owner: &Player,
    file: &file::Creature,
    (build, portrait): (Build, Option<Portrait>),
) -> store::Result<CreatureId> {
    let &file::Creature { species, golden, weapon, armour, ready, record, .. } = file;
    let new = NewCreature { name: file.name.clone(), species, golden, build };
    let born = creatures::create(conn, owner, new).await?;
    let (id, race, emoji) = (born.id, file.race.clone(), file.emoji.clone());
    creatures::save(conn, &Creature { race, emoji, weapon, armour, ready, ..born }).await?;
    creatures::set_portrait(conn, id, portrait.as_ref()).await?;
    kept::set_record(conn, Holder::Creature(id), record.into()).await?;
    companions::add_bond(conn, owner.id, id, file.bond).await?;
    if let Some(talent) = file.talent {
        let all = in_server(conn, owner.server).all_own_species().await?;
        let local = all
            .iter()
            .find(|it| file.race.as_deref().map(fold) == Some(fold(&it.design.name)))
            .map(|it| it.id);
        own_species::set_kind(conn, id, talent, local).await?;
        if let Some(local) = local {
            own_species::add_page(
                conn,
                owner.id,
                local,
                Page { seen: true, tamed: true, golden, best_tier: None },
            )
            .await?;
        }
    }
    if let Some(file::Errand { habitat, left_at, hours, bond, coins, finds_den }) = file.errand {
        let due_at = left_at + Duration::from_hours(hours);
        let trip = Trip { creature: id, habitat, left_at, due_at, bond, coins, finds_den };
        errands::begin(conn, owner.id, &trip).await?;
    }
    Ok(id)
}

async fn write_team(
    conn: &mut Conn,
    owner: &Player,
    file: &file::Team,
    ids: &HashMap<u32, CreatureId>,
) -> store::Result<()> {
    let team = teams::create(conn, owner, &file.name).await?;
    let line_up: Vec<_> = file.members.iter().filter_map(|it| ids.get(it).copied()).collect();
    teams::set_members(conn, team.id, &line_up).await?;
    if file.active {
        teams::activate(conn, &team).await?;
    }
    kept::set_record(conn, Holder::Team(team.id), file.record.into()).await
}
