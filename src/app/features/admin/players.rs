//! Creating, editing and finding players.

use crate::app::shared::log::{alias, mention};
use std::ops::RangeInclusive;

use super::moderator::{Moderator, given};
use crate::api::admin::{Action, Details};
use crate::api::{Account, Card, Person, ServerId, UserId};
use crate::app::player_data::check::MOST_COINS;
use crate::app::runtime::Change;
use crate::app::shared::registration::register;
use crate::app::shared::{Outcome, people, persona, profiles};
use crate::rules::adventure::levels;
use crate::store::moderation::find::People;
use crate::store::wallet::{self, Reason};
use crate::store::{self, Conn, Player, accounts, players, saves};
use crate::text::ALIAS;
use crate::view::Page;
use crate::view::admin::Refused;
use crate::view::admin::players::{self as view, Found, Listed, Sheet};
use crate::view::refusal::General;

const ON_PAGE: u32 = 8;

pub(super) async fn create(by: &Moderator<'_>, who: &Person, details: &Details) -> Outcome<Card> {
    let mut change = by.change().await?;
    let account = account_of(by, &mut change, who).await?;
    if let Some(player) = by.here(&mut change).player_of(account.id).await? {
        return Err(Refused::AlreadyPlays(persona(&player)).into());
    }
    let player = register(&mut change, by.server, &account).await?;
    set(by, change, player, details, Action::PlayerCreate).await
}

pub(super) async fn edit(by: &Moderator<'_>, who: &Person, details: &Details) -> Outcome<Card> {
    if *details == Details::default() {
        return Err(Refused::NothingToChange.into());
    }
    let mut change = by.change().await?;
    let player = by.find_player(&mut change, who).await?;
    set(by, change, player, details, Action::PlayerEdit).await
}

async fn set(
    by: &Moderator<'_>,
    mut change: Change<'_>,
    mut player: Player,
    Details { alias, motto, level, coins }: &Details,
    action: Action,
) -> Outcome<Card> {
    let before = (action == Action::PlayerEdit).then_some((player.exp, player.coins));
    profiles::rename(&mut player, alias.as_deref(), motto.as_deref())?;
    players::save_settings(&mut change, &player).await?;
    let mut lowered_saves = 0;
    if let Some(level) = *level {
        let level = within("level", level, 1..=levels::MAX.into())?;
        lowered_saves = set_level(&mut change, &player, level as u32).await?;
    }
    if let Some(coins) = *coins {
        let coins = within("coins", coins, 0..=MOST_COINS)?;
        let now = change.now;
        wallet::set(&mut change, player.id, coins, Reason::Moderator, now).await?;
    }
    let options = given([
        ("alias", alias.is_some()),
        ("motto", motto.is_some()),
        (
            &format!("level:{}→{}", levels::level_at(player.exp), level.unwrap_or_default()),
            level.is_some(),
        ),
        (&format!("coins:{}→{}", player.coins, coins.unwrap_or_default()), coins.is_some()),
    ]);
    by.record(&mut change, action, Some(player.user), &options).await?;
    let player = profiles::current(&mut change, &player).await?;
    change.commit().await?;
    let sheet = Sheet {
        persona: persona(&player),
        exp: player.exp,
        coins: player.coins,
        before,
        lowered_saves,
    };
    Ok(view::saved(by.language, &sheet))
}

/// Sets a hero's level, and lowers the saves that would undo that. Returns how many those were.
async fn set_level(conn: &mut Conn, player: &Player, level: u32) -> store::Result<usize> {
    let unchanged = levels::level_at(player.exp) == level;
    let exp = if unchanged { player.exp } else { levels::exp_for(level) };
    players::set_exp(conn, player.id, exp).await?;
    let mut higher = saves::all(conn, player.id).await?;
    higher.retain(|save| levels::level_at(save.exp) > level);
    for save in &higher {
        saves::put(conn, player.id, &saves::Save { exp, ..save.clone() }).await?;
    }
    Ok(higher.len())
}

pub(super) fn within(
    option: &'static str,
    given: i64,
    range: RangeInclusive<u64>,
) -> Result<u64, Refused> {
    let value = u64::try_from(given).ok().filter(|value| range.contains(value));
    value.ok_or(Refused::OutOfRange { option, given, range })
}

pub(super) async fn ask_to_delete(by: &Moderator<'_>, who: &Person) -> Outcome<Card> {
    let player = by.find_player(&mut *by.read().await?, who).await?;
    Ok(view::ask_to_delete(by.language, &persona(&player), player.id))
}

pub(super) async fn search(
    by: &Moderator<'_>,
    name: Option<&str>,
    banned: Option<bool>,
    wanted: u32,
) -> Outcome<Card> {
    let mut conn = by.read().await?;
    let people = People { server: by.server, name: name.unwrap_or_default(), banned };
    let count = people.count(&mut conn).await?;
    let page = Page::nearest(wanted, count, ON_PAGE);
    let mut rows = Vec::new();
    for found in people.list(&mut conn, page.skip(), page.size).await? {
        let (user, exp, banned) = (found.user_id, found.exp, found.banned);
        let player = by.here(&mut conn).player_of(user).await?.map(|it| it.id);
        rows.push(Listed {
            user,
            player,
            alias: alias(&mut conn, by.server, user).await?,
            exp,
            banned,
        });
    }
    Ok(view::found(by.language, &Found { count, page, by_name: name.is_some(), banned, rows }))
}

/// Whom a ban is for. They need not have played.
pub(super) async fn user_of(by: &Moderator<'_>, who: &Person) -> Outcome<UserId> {
    let mut conn = by.read().await?;
    let typed = match who {
        Person::Picked(account) if account.bot => return Err(Refused::Bot.into()),
        Person::Picked(account) => return Ok(account.id),
        Person::Typed(typed) => typed,
    };
    let banned = match people::typed_id(typed) {
        Some(user) => by.here(&mut conn).has_banned(user).await?.then_some(user),
        None => None,
    };
    match people::named_in_full(&mut conn, by.server, typed, banned).await? {
        Some(user) => Ok(user),
        None => Ok(people::find(&mut conn, by.server, typed).await?.user),
    }
}

/// The account that is to get a player. In the terminal, one is made if the name has none.
pub(super) async fn account_of(
    by: &Moderator<'_>,
    conn: &mut Conn,
    who: &Person,
) -> Outcome<Account> {
    let account = match who {
        Person::Picked(account) if account.bot => return Err(Refused::Bot.into()),
        Person::Picked(account) => account.clone(),
        Person::Typed(name) if by.server == ServerId::TERMINAL => {
            let name = ALIAS.check(name).map_err(|flaw| General::Text("name", flaw))?;
            let login = people::find_account(conn, &name).await?.map(|account| account.id);
            let id = match people::named_in_full(conn, by.server, &name, login).await? {
                Some(id) => id,
                None => accounts::create(conn, &name, None, None).await?,
            };
            Account { id, name, bot: false }
        }
        Person::Typed(typed) => return Err(General::NoSuchPlayer(typed.clone()).into()),
    };
    if by.here(conn).has_banned(account.id).await? {
        return Err(Refused::IsBanned(mention(conn, by.server, account.id).await?).into());
    }
    Ok(account)
}
