//! Making a newcomer a player, with all that they begin with.

use crate::app::shared::channel::note_visit;
use std::collections::BTreeMap;

use super::profiles::{Draw, lot};
use crate::api::{Account, Language, ServerId};
use crate::app::runtime::Change;
use crate::content::adventure::starting_bag;
use crate::rules::newcomer::Starters;
use crate::store::creatures::{self, NewCreature};
use crate::store::players::{self, AliasSource};
use crate::store::{self, Conn, Player, bags, in_server, teams};
use crate::text::{ALIAS, fold};
use crate::view::{STOCK_MOTTOS, say};

/// The account's player, made with all that a newcomer gets if there is none.
pub async fn register(
    change: &mut Change<'_>,
    server: ServerId,
    account: &Account,
) -> store::Result<Player> {
    let player = match in_server(change, server).player_of(account.id).await? {
        Some(player) => player,
        None => enrol(change, server, account).await?,
    };
    give_starters(change, &player).await?;
    Ok(Player { has_starters: true, ..player })
}

async fn enrol(
    change: &mut Change<'_>,
    server: ServerId,
    account: &Account,
) -> store::Result<Player> {
    let now = change.now;
    let player = players::create(change, server, account.id, &default_alias(account), now).await?;
    let stock_motto =
        lot(change.seed, &player, Draw::Motto).roll(0..=u32::from(STOCK_MOTTOS) - 1) as u8;
    let player = Player { stock_motto, ..player };
    players::save_settings(change, &player).await?;
    for (item, count) in starting_bag() {
        bags::add_item(change, player.id, item, count).await?;
    }
    note_visit(change, server).await?;
    Ok(player)
}

/// The alias to store, if the player follows their account's name and is not up to date with it.
///
/// An alias of unknown source may have been chosen, so it is followed only once it is seen to be
/// the account's name.
pub fn followed(player: &Player, account: &Account) -> Option<String> {
    match player.alias_source {
        AliasSource::Chosen => None,
        AliasSource::Account if player.alias == account.name => None,
        AliasSource::Account => Some(default_alias(account)).filter(|it| *it != player.alias),
        AliasSource::Unknown => Some(default_alias(account)).filter(|it| *it == player.alias),
    }
}

/// The display name, cut to fit, or lengthened in no language if too little of it can be shown.
fn default_alias(account: &Account) -> String {
    let starred = || ALIAS.fit(&format!("{}★", account.name));
    ALIAS.fit(&account.name).or_else(starred).unwrap_or_else(|| "★★".to_owned())
}

/// Gives a player their starter creatures and team, unless they have had them.
async fn give_starters(change: &mut Change<'_>, owner: &Player) -> store::Result<()> {
    if !creatures::claim_starters(change, owner.id).await? {
        return Ok(());
    }
    let draw = || Starters::draw(change.content, &mut lot(change.seed, owner, Draw::Starters));
    let Starters { species, team } = change.starters.cloned().unwrap_or_else(draw);
    let mut ids = BTreeMap::new();
    for species in species {
        ids.insert(species, creatures::create(change, owner, NewCreature::of(species)).await?.id);
    }
    let line_up = Vec::from_iter(team.iter().filter_map(|species| ids.get(species).copied()));
    let language = in_server(change, owner.server).settings().await?.language.unwrap_or_default();
    let team = teams::create(change, owner, &say!(language, "team-starters").to_string()).await?;
    teams::set_members(change, team.id, &line_up).await
}

/// Until its owner renames it, the starter team's name is the game's word, and follows their language.
pub async fn translate_starters(
    conn: &mut Conn,
    owner: &Player,
    language: Language,
) -> store::Result<()> {
    let name_in = |language| say!(language, "team-starters").to_string();
    let (teams, name) = (teams::of_player(conn, owner.id).await?, name_in(language));
    let stock = teams.iter().find(|team| Language::ALL.iter().any(|&it| team.name == name_in(it)));
    match stock.filter(|_| teams.iter().all(|team| fold(&team.name) != fold(&name))) {
        Some(team) => teams::rename(conn, team, &name).await,
        None => Ok(()),
    }
}
