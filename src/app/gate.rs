//! The gate that every request passes: it settles the server, the player and the language, and
//! registers a newcomer on the spot.

use super::sessions::Change;
use super::{App, Outcome, creature};
use crate::api::{Account, Caller, Language, Person, ServerId};
use crate::content::adventure::starting_bag;
use crate::store::players::{self, Player};
use crate::store::{self, Conn, bags};
use crate::text::{self, ALIAS, Found};
use crate::view::refusal::General;
use crate::view::{HIDDEN, Persona, say};

/// A request from a known player.
pub struct Visit<'a> {
    pub app: &'a App,
    pub caller: Caller,
    /// As they were at the gate. A change reads again whatever it depends on.
    pub player: Player,
    /// The language of private replies.
    pub language: Language,
}

impl<'a> Visit<'a> {
    pub async fn enter(app: &'a App, caller: Caller) -> Outcome<Self> {
        let player = match look_up(app, &caller).await? {
            Some(player) if player.has_starters => player,
            _ => {
                let mut change = app.sessions.change().await?;
                let player = register(&mut change, caller.server, &caller.account).await?;
                change.commit().await?;
                player
            }
        };
        Ok(Self::new(app, caller, player))
    }

    /// A visit, if the caller has played before.
    pub async fn of_known(app: &'a App, caller: Caller) -> Outcome<Option<Self>> {
        Ok(look_up(app, &caller).await?.map(|player| Self::new(app, caller, player)))
    }

    fn new(app: &'a App, caller: Caller, player: Player) -> Self {
        let language = player.language.or(caller.locale).unwrap_or_default();
        Self { app, caller, player, language }
    }

    /// Begins the request's change to the game.
    pub async fn change(&self) -> Outcome<Change<'a>> {
        Ok(self.app.sessions.change().await?)
    }

    /// A connection for a request that changes nothing.
    pub async fn read(&self) -> Outcome<impl std::ops::DerefMut<Target = Conn> + use<>> {
        Ok(self.app.store.read().await?)
    }

    /// The player of this server whom a command names.
    pub async fn find_player(&self, conn: &mut Conn, person: &Person) -> Outcome<Player> {
        let server = self.caller.server;
        let typed = match person {
            Person::Typed(typed) => typed,
            Person::Picked(account) => {
                let player = players::of_user(conn, server, account.id).await?;
                return Ok(player.ok_or_else(|| General::NeverPlayed(account.name.clone()))?);
            }
        };
        let alike = players::starting_with(conn, server, typed).await?;
        match text::find(typed, alike.iter().map(|player| (player, &player.alias))) {
            Found::One(player) => Ok(player.clone()),
            Found::None => Err(General::NoSuchPlayer(typed.clone()).into()),
            Found::Several(players) => {
                Err(General::SeveralPlayers(players.iter().map(|it| it.alias.clone()).collect())
                    .into())
            }
        }
    }
}

async fn look_up(app: &App, caller: &Caller) -> store::Result<Option<Player>> {
    players::of_user(&mut *app.store.read().await?, caller.server, caller.account.id).await
}

/// The account's player, made with all that a newcomer gets if there is none.
pub async fn register(
    change: &mut Change<'_>,
    server: ServerId,
    account: &Account,
) -> store::Result<Player> {
    let player = match players::of_user(change, server, account.id).await? {
        Some(player) => player,
        None => enrol(change, server, account).await?,
    };
    creature::give_starters(change, &player).await?;
    Ok(Player { has_starters: true, ..player })
}

async fn enrol(
    change: &mut Change<'_>,
    server: ServerId,
    account: &Account,
) -> store::Result<Player> {
    let now = change.now;
    let player = players::create(change, server, account.id, &default_alias(account), now).await?;
    for (item, count) in starting_bag() {
        bags::add_item(change, player.id, item, count).await?;
    }
    Ok(player)
}

/// The display name, cut to fit, or lengthened if too little of it can be shown.
fn default_alias(account: &Account) -> String {
    let hero = || say!(Language::default(), "default-alias").to_string();
    ALIAS
        .fit(&account.name)
        .or_else(|| ALIAS.fit(&format!("{} {}", hero(), account.name)))
        .unwrap_or_else(hero)
}

/// How a player is shown. A banned player's own words are not.
pub fn persona(player: &Player) -> Persona {
    match player.banned {
        true => Persona { user: player.user, alias: HIDDEN.to_owned(), motto: None },
        false => {
            Persona { user: player.user, alias: player.alias.clone(), motto: player.motto.clone() }
        }
    }
}
