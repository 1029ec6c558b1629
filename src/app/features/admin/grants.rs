//! Giving a player coins, items or a creature.

use super::moderator::Moderator;
use super::players::within;
use super::species;
use crate::api::admin::{Action, Gift};
use crate::api::{Card, Line, Person, Suggestion};
use crate::app::player_data::check::MOST_COINS;
use crate::app::runtime::Change;
use crate::app::shared::creatures::collection::{self, has_room};
use crate::app::shared::creatures::{look, names};
use crate::app::shared::{Outcome, locals, persona, wares};
use crate::content::adventure::bag_limit;
use crate::content::economy::Ware;
use crate::store::Creature;
use crate::store::wallet::{self, Reason};
use crate::store::{Conn, Player, bags};
use crate::text::{fold, value_in};
use crate::view::admin::{Refused, players as view};

/// The most gear of one kind in one grant.
const MOST_GEAR: u32 = 100;

pub(super) async fn grant(by: &Moderator<'_>, who: &Person, gift: &Gift) -> Outcome<Card> {
    let Gift { coins, item, quantity, creature, golden } = gift;
    let is_loose =
        (quantity.is_some() && item.is_none()) || (golden.is_some() && creature.is_none());
    if is_loose || *gift == Gift::default() {
        return Err(Refused::NothingToGrant.into());
    }
    let mut change = by.change().await?;
    let (player, now, mut lines) =
        (by.find_player(&mut change, who).await?, change.now, Vec::new());
    let mut logged = Vec::from_iter(coins.map(|it| format!("🪙 +{it}")));
    if let Some(coins) = *coins {
        let coins = within("coins", coins, 1..=MOST_COINS.saturating_sub(player.coins))?;
        wallet::add(&mut change, player.id, coins.cast_signed(), Reason::Moderator, now).await?;
        lines.push(view::changed("🪙", player.coins, player.coins + coins));
    }
    if let Some(item) = item {
        let (ware, count) = (wares::find(item)?.ware, quantity.unwrap_or(1));
        lines.push(give_ware(by, &mut change, &player, ware, count).await?);
        logged.push(match ware {
            Ware::Item(item) => format!("{} +{count}", item.emoji),
            Ware::Gear(gear) => format!("{} +{count}", crate::view::gear::gear_emoji(gear)),
        });
    }
    if let Some(typed) = creature {
        let given = give_creature(by, &mut change, &player, typed, *golden == Some(true)).await?;
        let (look, code) = (look(&given, &player), given.id.code());
        logged.push(format!("{}{} {code}", look.emoji, if look.golden { "✨" } else { "" }));
        lines.push(look.label(by.language) + " " + code);
    }
    let detail = logged.join(", ");
    by.record(&mut change, Action::PlayerGrant, Some(player.user), &detail).await?;
    change.commit().await?;
    Ok(view::granted(by.language, &persona(&player), lines))
}

async fn give_ware(
    by: &Moderator<'_>,
    conn: &mut Conn,
    player: &Player,
    ware: Ware,
    asked: i64,
) -> Outcome<Line> {
    let (owned, most) = match ware {
        Ware::Item(item) => {
            let owned = bags::items(conn, player.id).await?.remove(&item).unwrap_or(0);
            (owned, bag_limit().saturating_sub(owned))
        }
        Ware::Gear(gear) => {
            (bags::gear(conn, player.id).await?.remove(&gear).unwrap_or(0), MOST_GEAR)
        }
    };
    if most == 0 {
        return Err(Refused::NoRoom(persona(player), owned as usize).into());
    }
    let count = within("quantity", asked, 1..=most.into())? as u32;
    match ware {
        Ware::Item(item) => bags::add_item(conn, player.id, item, count).await?,
        Ware::Gear(gear) => bags::add_gear(conn, player.id, gear, count).await?,
    }
    Ok(view::changed(
        crate::view::progress::shop::ware_name(by.language, ware),
        owned.into(),
        (owned + count).into(),
    ))
}

async fn give_creature(
    by: &Moderator<'_>,
    change: &mut Change<'_>,
    player: &Player,
    typed: &str,
    golden: bool,
) -> Outcome<Creature> {
    if !has_room(change, player.id).await? {
        return Err(Refused::NoRoom(persona(player), collection::MOST as usize).into());
    }
    let own = by.here(change).all_own_species().await?;
    Ok(match own.iter().find(|it| fold(&it.design.name) == fold(value_in(typed))) {
        Some(species) => locals::welcome(change, player, species, golden).await?,
        None => {
            collection::welcome(change, player, names::find_species(by.content(), typed)?, golden)
                .await?
        }
    })
}

pub(super) async fn suggest(by: &Moderator<'_>, typed: &str) -> Outcome<Vec<Suggestion>> {
    let of_the_game = names::suggest_species(by.language, by.content().species(), typed);
    Ok(species::suggest(by, typed)
        .await?
        .into_iter()
        .chain(of_the_game)
        .take(Suggestion::MOST)
        .collect())
}
