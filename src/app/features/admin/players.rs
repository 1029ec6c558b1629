//! Creating, editing, deleting, finding, banning and importing players.

use std::ops::RangeInclusive;

use super::moderator::{Moderator, given};
use crate::api::admin::{Action, Details};
use crate::api::{Account, Card, Person, PlayerId, ServerId, Span, Upload, UserId};
use crate::app::battles::withdrawal::withdraw;
use crate::app::player_data::check::MOST_COINS;
use crate::app::player_data::erase::erase;
use crate::app::player_data::import::Import;
use crate::app::runtime::Change;
use crate::app::shared::registration::register;
use crate::app::shared::{Outcome, people, persona, profiles};
use crate::rules::adventure::levels;
use crate::store::moderation::find::People;
use crate::store::wallet::{self, Reason};
use crate::store::{self, Conn, Player, accounts, in_server, moderation, players, saves};
use crate::text::{ALIAS, ShownName};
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
        (&format!("level:{}", level.unwrap_or_default()), level.is_some()),
        (&format!("coins:{}", coins.unwrap_or_default()), coins.is_some()),
    ]);
    by.record(&mut change, action, Some(player.user), &options).await?;
    let player = profiles::current(&mut change, &player).await?;
    change.commit().await?;
    let sheet =
        Sheet { persona: persona(&player), exp: player.exp, coins: player.coins, lowered_saves };
    Ok(view::saved(by.language, &sheet, action == Action::PlayerCreate))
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

fn within(option: &'static str, given: i64, range: RangeInclusive<u64>) -> Result<u64, Refused> {
    let value = u64::try_from(given).ok().filter(|value| range.contains(value));
    value.ok_or(Refused::OutOfRange { option, given, range })
}

pub(super) async fn ask_to_delete(by: &Moderator<'_>, who: &Person) -> Outcome<Card> {
    let player = by.find_player(&mut *by.read().await?, who).await?;
    Ok(view::ask_to_delete(by.language, &persona(&player), player.id))
}

pub(super) async fn delete(by: &Moderator<'_>, id: PlayerId) -> Outcome<Card> {
    let mut change = by.change().await?;
    let player = by.here(&mut change).player(id).await?.ok_or(Refused::Gone)?;
    // Before the erasure, which must also find this entry if moderators delete themselves.
    by.record(&mut change, Action::PlayerDelete, None, "").await?;
    erase(&mut change, by.server, player.user).await?;
    change.commit().await?;
    Ok(view::deleted(by.language, player.banned))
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
        rows.push(Listed { user, alias: alias(&mut conn, by.server, user).await?, exp, banned });
    }
    Ok(view::found(by.language, &Found { count, page, by_name: name.is_some(), banned, rows }))
}

pub(super) async fn ban(by: &Moderator<'_>, user: UserId) -> Outcome<Card> {
    if user == by.caller.account.id {
        return Err(Refused::BanYourself.into());
    }
    let mut change = by.change().await?;
    let who = mention(&mut change, by.server, user).await?;
    if !moderation::set_banned(&mut change, by.server, user, true).await? {
        return Err(Refused::IsBanned(who).into());
    }
    withdraw(&mut change, by.server, user).await?;
    by.record(&mut change, Action::PlayerBan, Some(user), "").await?;
    change.commit().await?;
    Ok(view::banned(by.language, who, user))
}

pub(super) async fn unban(by: &Moderator<'_>, user: UserId) -> Outcome<Card> {
    let mut change = by.change().await?;
    let lifted = moderation::set_banned(&mut change, by.server, user, false).await?;
    let who = mention(&mut change, by.server, user).await?;
    if !lifted {
        return Err(Refused::NotBanned(who).into());
    }
    by.record(&mut change, Action::PlayerUnban, Some(user), "").await?;
    change.commit().await?;
    Ok(view::unbanned(by.language, who))
}

pub(super) async fn import(
    by: &Moderator<'_>,
    who: &Person,
    file: Upload,
    replace: bool,
) -> Outcome<Card> {
    let import = Import::prepare(by, file).await?;
    let mut change = by.change().await?;
    let account = account_of(by, &mut change, who).await?;
    let card = import.apply(by, &mut change, &account, replace).await?;
    by.record(&mut change, Action::PlayerImport, Some(account.id), "").await?;
    change.commit().await?;
    Ok(card)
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
async fn account_of(by: &Moderator<'_>, conn: &mut Conn, who: &Person) -> Outcome<Account> {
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

/// The alias of an account's player, unless it has none or that is hidden.
async fn alias(
    conn: &mut Conn,
    server: ServerId,
    user: UserId,
) -> store::Result<Option<ShownName>> {
    let player = in_server(conn, server).player_of(user).await?;
    Ok(player.filter(|player| !player.banned).map(|player| persona(&player).alias))
}

pub(super) async fn mention(
    conn: &mut Conn,
    server: ServerId,
    user: UserId,
) -> store::Result<Span> {
    Ok(view::mention(user, alias(conn, server, user).await?))
}
