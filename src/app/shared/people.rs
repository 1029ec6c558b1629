//! Finding a player by what was typed, where there is no list of members to pick from.

use super::failure::Outcome;
use super::profiles::persona;
use crate::api::{ServerId, UserId};
use crate::rules::look::Name;
use crate::store::folds::{self, Among};
use crate::store::{self, Conn, Player, accounts, in_server};
use crate::text::{self, Found, ShownName, fold};
use crate::view::refusal::{Ambiguous, General, Meaning};

/// The player with this `#id` or alias, or start of an alias.
pub async fn find(conn: &mut Conn, server: ServerId, typed: &str) -> Outcome<Player> {
    if let Some(user) = named_in_full(conn, server, typed, None).await?
        && let Some(player) = in_server(conn, server).player_of(user).await?
    {
        return Ok(player);
    }
    match aliased(conn, server, typed).await? {
        Found::One(player) => Ok(player),
        Found::None => Err(General::NoSuchPlayer(typed.to_owned()).into()),
        Found::Several(alike) => {
            Err(General::SeveralPlayers(alike.iter().map(|it| persona(it).alias).collect()).into())
        }
    }
}

/// The account in `#123`.
pub fn typed_id(typed: &str) -> Option<UserId> {
    text::number(typed).filter(|_| text::is_marked(typed)).map(UserId)
}

/// The one account that `typed` means: by its player's `#id` or whole alias, or for a reason of the
/// caller's, as `also`.
pub async fn named_in_full(
    conn: &mut Conn,
    server: ServerId,
    typed: &str,
    also: Option<UserId>,
) -> Outcome<Option<UserId>> {
    let numbered = match typed_id(typed) {
        Some(user) => in_server(conn, server).player_of(user).await?,
        None => None,
    };
    let mut whole = aliased(conn, server, typed).await?.into_vec();
    whole.retain(|player| fold(&player.alias) == fold(typed));
    match also.into_iter().chain(numbered.iter().chain(&whole).map(|it| it.user)).collect() {
        Found::One(user) => Ok(Some(user)),
        Found::None => Ok(None),
        Found::Several(users) => Err(ambiguous(conn, server, typed, users).await?.into()),
    }
}

async fn aliased(conn: &mut Conn, server: ServerId, typed: &str) -> store::Result<Found<Player>> {
    let alike = in_server(conn, server).players_starting_with(typed).await?;
    Ok(text::find(typed, alike.iter().map(|player| (player.clone(), &player.alias))))
}

async fn ambiguous(
    conn: &mut Conn,
    server: ServerId,
    typed: &str,
    users: Vec<UserId>,
) -> store::Result<Ambiguous> {
    let taken = folds::marked_names(conn, Among::People(server)).await?;
    let mut meanings = Vec::new();
    for user in users {
        let player = in_server(conn, server).player_of(user).await?;
        meanings.push(Meaning {
            name: player
                .map_or(Name::Hidden, |player| Name::Given(persona(&player).alias.to_string())),
            reference: taken.set_apart(&format!("#{}", user.0)),
        });
    }
    Ok(Ambiguous { typed: typed.to_owned(), meanings })
}

/// The terminal's account with this name or address, if there is one.
pub async fn find_account(conn: &mut Conn, login: &str) -> Outcome<Option<accounts::Account>> {
    match accounts::find(conn, login).await? {
        Found::One(account) => Ok(Some(account)),
        Found::None => Ok(None),
        Found::Several(alike) => Err(General::SeveralPlayers(
            alike.iter().map(|it| ShownName::new(&it.name, false)).collect(),
        )
        .into()),
    }
}
