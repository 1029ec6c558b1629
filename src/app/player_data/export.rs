//! Writing all that is stored about the caller into one file that is small enough to import.

use std::collections::BTreeMap;

use base64::prelude::{BASE64_STANDARD, Engine};
use serde::Serialize;
use serde_json::Value;
use tokio::sync::Semaphore;

use super::file::{self, Badge, Hero, Met, Save, Score};
use crate::api::{Card, CreatureId, File, Timestamp, Upload};
use crate::app::shared::{Outcome, Request};
use crate::rules::bestiary::Page;
use crate::store::creatures::{self, Creature};
use crate::store::errands::{self, Trip};
use crate::store::fights::totals;
use crate::store::privacy::{self, PERSONAL_TABLES, PersonalTable, Subject, progress as kept};
use crate::store::{
    self, Conn, Player, bags, bestiary, companions, goals, in_server, runs, saves, teams, trainers,
};
use crate::view::privacy::{self as view, Refused};

/// Leaves room for an editor's wider indentation and line endings.
const MOST_BYTES: usize = Upload::MOST_BYTES as usize - (768 << 10);
/// Rows that are read at a time.
const BATCH: u32 = 250;

/// What the file calls each creature.
type Numbers = BTreeMap<CreatureId, u32>;

#[derive(Serialize)]
pub struct Export {
    wildclash_export: u32,
    exported_at: Timestamp,
    /// How many of each table's oldest rows had no room.
    left_out: BTreeMap<&'static str, u32>,
    player: Option<file::Player>,
    /// The person's rows as the database has them. An import reads only the few in `rows`.
    stored: BTreeMap<&'static str, Vec<Value>>,
}

pub async fn export(request: &Request<'_>, name: Option<String>) -> Outcome<Card> {
    /// One at a time, since each takes megabytes and holds one of the few readers.
    static ONE_AT_A_TIME: Semaphore = Semaphore::const_new(1);

    let _turn = ONE_AT_A_TIME.acquire().await;
    let (subject, now) = (
        Subject { server: request.server(), user: request.caller.account.id },
        request.runtime.now(),
    );
    let export = Export::read(&mut *request.read().await?, subject, now, MOST_BYTES).await?;
    if export.stored.is_empty() {
        return Err(Refused::NothingStored.into());
    }
    let name = name.unwrap_or_else(|| format!("wildclash-{}.json", subject.user.0));
    let file = File { name, bytes: pretty(&export)? };
    Ok(view::exported(request.language, file, export.left_out.values().sum()))
}

impl Export {
    /// The oldest rows are left out if the file would have more than `most_bytes`.
    pub async fn read(
        conn: &mut Conn,
        subject: Subject,
        now: Timestamp,
        most_bytes: usize,
    ) -> store::Result<Self> {
        let mut conn = privacy::freeze(conn).await?;
        let player = match in_server(&mut conn, subject.server).player_of(subject.user).await? {
            Some(player) => Some(player_of(&mut conn, player).await?),
            None => None,
        };
        let mut export = Self {
            wildclash_export: file::VERSION,
            exported_at: now,
            left_out: BTreeMap::new(),
            player,
            stored: BTreeMap::new(),
        };
        let mut room = most_bytes.saturating_sub(pretty(&export)?.len());
        for personal in PERSONAL_TABLES {
            let count = subject.count(&mut conn, personal).await?;
            if count == 0 {
                continue;
            }
            let rows = rows_that_fit(&mut conn, subject, personal, count, &mut room).await?;
            if rows.len() < count as usize {
                export.left_out.insert(personal.table, count - rows.len() as u32);
            }
            export.stored.insert(personal.table, rows);
        }
        Ok(export)
    }
}

async fn rows_that_fit(
    conn: &mut Conn,
    subject: Subject,
    personal: &PersonalTable,
    count: u32,
    room: &mut usize,
) -> store::Result<Vec<Value>> {
    let mut rows = Vec::new();
    for skip in (0..count).step_by(BATCH as usize) {
        for row in subject.rows(conn, personal, (skip, BATCH)).await? {
            // Measured at the depth, and so with the indentation, that it has in the file.
            let Some(left) = room.checked_sub(pretty(&[[[&row]]])?.len()) else { return Ok(rows) };
            *room = left;
            rows.push(row);
        }
    }
    Ok(rows)
}

pub fn pretty(value: &impl Serialize) -> store::Result<Vec<u8>> {
    let mut bytes = serde_json::to_vec_pretty(value)
        .map_err(|_| store::Error::Inconsistent("an export cannot be written as JSON"))?;
    bytes.push(b'\n');
    Ok(bytes)
}

async fn player_of(conn: &mut Conn, player: Player) -> store::Result<file::Player> {
    let Player { id, exp, rounds_won, rounds_lost, best_run, .. } = player;
    let records = totals::of_player(conn, id).await?;
    let owned = creatures::of_player(conn, id).await?;
    let (trips, mut creatures) = (errands::of_player(conn, id).await?, Vec::new());
    for (number, creature) in (1..).zip(&owned) {
        let image = kept::portrait(conn, creature.id).await?;
        let trip = trips.iter().find(|trip| trip.creature == creature.id);
        creatures.push(creature_of(number, creature.clone(), image, trip));
    }
    let numbers: Numbers = owned.iter().map(|creature| creature.id).zip(1..).collect();
    let chosen = companions::chosen(conn, id).await?;
    let saves = saves::all(conn, id).await?.into_iter().filter(|save| save.slot != saves::UNDO);
    let runs::Progress { best_cleared, last_tier, ideas } = runs::get(conn, id).await?;
    let badge =
        |trainers::Badge { leader, won_at, prize_owed }| (leader, Badge { won_at, prize_owed });
    let pages = bestiary::pages(conn, id).await?;
    let best_tier = |(&species, page): (_, &Page)| Some((species, page.best_tier?.number()));
    Ok(file::Player {
        hero: Hero { exp, rounds_won, rounds_lost, best_run },
        items: bags::items(conn, id).await?,
        gear: bags::gear(conn, id).await?,
        saves: saves.map(save_of).collect(),
        duels: records.duels.into(),
        trainer_battles: records.trainer.into(),
        trainer_rating: records.trainer_rating,
        badges: trainers::badges(conn, id).await?.into_iter().map(badge).collect(),
        bestiary: pages.iter().map(|(&species, &page)| (species, met(page))).collect(),
        teams: teams_of(conn, &player, &numbers).await?,
        creatures,
        runs: file::Runs { best_cleared, last_tier, ideas },
        companions: chosen.iter().filter_map(|id| numbers.get(id).copied()).collect(),
        leads: errands::leads(conn, id).await?,
        best_tiers: pages.iter().filter_map(best_tier).collect(),
        guardians_owed: bestiary::owed(conn, id).await?,
        milestones: bestiary::claimed(conn, id).await?,
        partner: companions::partner(conn, id).await?.and_then(|id| numbers.get(&id).copied()),
        goals: goals::reached(conn, id).await?,
        stock_motto: player.stock_motto,
        private_runs: player.private_runs,
        alias: player.alias,
        motto: player.motto,
        language: player.language,
        coins: player.coins,
    })
}

fn save_of(save: saves::Save) -> Save {
    let saves::Save { slot, exp, round, tier, owed, saved_at, .. } = save;
    Save { slot, exp, round, tier, boons: save.run().boons.iter().collect(), owed, saved_at }
}

fn met(page: Page) -> Met {
    match page {
        Page { golden: true, .. } => Met::Golden,
        Page { tamed: true, .. } => Met::Tamed,
        _ => Met::Seen,
    }
}

async fn teams_of(
    conn: &mut Conn,
    player: &Player,
    numbers: &Numbers,
) -> store::Result<Vec<file::Team>> {
    let mut all = Vec::new();
    for team in teams::of_player(conn, player.id).await? {
        let members = teams::members(conn, team.id).await?;
        all.push(file::Team {
            members: members.iter().filter_map(|it| numbers.get(&it.id).copied()).collect(),
            record: Score { wins: team.wins, losses: team.losses, draws: team.draws },
            name: team.name,
            active: team.active,
            rating: team.rating,
        });
    }
    Ok(all)
}

fn creature_of(
    number: u32,
    creature: Creature,
    image: Option<Vec<u8>>,
    trip: Option<&Trip>,
) -> file::Creature {
    let Creature { build, wins, losses, draws, .. } = creature;
    file::Creature {
        number,
        name: creature.name,
        species: creature.species,
        race: creature.race,
        emoji: creature.emoji,
        golden: creature.golden,
        element: build.element(),
        habitat: build.habitat(),
        hp: build.hp().into(),
        attack: build.attack().into(),
        defence: build.defence().into(),
        ability: build.ability(),
        moves: build.moves().into(),
        signature: build.signature(),
        weapon: creature.weapon,
        armour: creature.armour,
        ready: creature.ready,
        record: Score { wins, losses, draws },
        rating: creature.rating,
        image: image.map(|bytes| BASE64_STANDARD.encode(bytes)),
        bond: creature.bond.0,
        talent: creature.talent,
        errand: trip.map(|trip| file::Errand {
            habitat: trip.habitat,
            left_at: trip.left_at,
            hours: trip.length().as_secs().div_ceil(3600),
            bond: trip.bond,
            coins: trip.coins,
            finds_den: trip.finds_den,
        }),
    }
}
