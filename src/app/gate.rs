//! The gate that every request passes: it settles the server, the player and the language, turns
//! away whoever is banned, and registers a newcomer to the game on the spot.

use std::ops::Deref;
use std::sync::atomic::{AtomicBool, Ordering};

use super::sessions::{Change, Turn};
use super::{App, Outcome, creature, people};
use crate::api::{Account, Caller, Language, Person, ServerId};
use crate::content::adventure::starting_bag;
use crate::store::players::{self, AliasSource, Player};
use crate::store::{self, Conn, accounts, bags, moderation};
use crate::text::ALIAS;
use crate::view::admin::Refused::Banned;
use crate::view::privacy::Refused::Erased;
use crate::view::refusal::General;
use crate::view::{HIDDEN, Persona};

/// A request from anybody, who may be banned or may never have played. It registers nobody.
pub struct Call<'a> {
    pub app: &'a App,
    pub caller: Caller,
    /// The language of private replies.
    pub language: Language,
    known: Option<Player>,
    committed: AtomicBool,
}

/// A call from a player who may play.
pub struct Visit<'a> {
    call: &'a Call<'a>,
    /// As they were at the gate. A change reads again whatever it depends on.
    pub player: Player,
}

impl<'a> Deref for Visit<'a> {
    type Target = Call<'a>;

    fn deref(&self) -> &Call<'a> {
        self.call
    }
}

impl<'a> Visit<'a> {
    pub async fn enter(call: &'a Call<'a>) -> Outcome<Self> {
        call.check_not_banned().await?;
        let player = match &call.known {
            Some(player)
                if player.has_starters && followed(player, &call.caller.account).is_none() =>
            {
                player.clone()
            }
            _ => Box::pin(register_caller(call)).await?,
        };
        Ok(Self { call, player })
    }

    /// A visit, if the caller has played before and still may.
    pub fn of_known(call: &'a Call<'a>) -> Option<Self> {
        call.known.clone().filter(|player| !player.banned).map(|player| Self { call, player })
    }

    /// Begins the request's change, unless its player was banned or erased while it waited.
    pub async fn change(&self) -> Outcome<Change<'_>> {
        let mut change = self.call.change().await?;
        self.check_standing(&mut change).await?;
        Ok(change)
    }

    /// Whether the player may still play, now that the request's change has begun.
    pub async fn check_standing(&self, change: &mut Change<'_>) -> Outcome<()> {
        match moderation::is_player_banned(change, self.player.id).await? {
            Some(false) => Ok(()),
            Some(true) => Err(Banned.into()),
            None => Err(Erased.into()),
        }
    }
}

impl<'a> Call<'a> {
    pub async fn new(app: &'a App, caller: Caller) -> Outcome<Self> {
        let mut conn = app.store.read().await?;
        let known = players::of_user(&mut conn, caller.server, caller.account.id).await?;
        Ok(Self::of(app, caller, known))
    }

    /// A call whose player, if it has one, has already been found.
    pub fn of(app: &'a App, caller: Caller, known: Option<Player>) -> Self {
        let own = known.as_ref().and_then(|player| player.language);
        Self {
            app,
            language: own.or(caller.locale).unwrap_or_default(),
            caller,
            known,
            committed: AtomicBool::new(false),
        }
    }

    pub async fn check_not_banned(&self) -> Outcome<()> {
        let (server, user) = (self.caller.server, self.caller.account.id);
        let banned = match &self.known {
            Some(player) => player.banned,
            None => moderation::is_banned(&mut *self.read().await?, server, user).await?,
        };
        if banned { Err(Banned.into()) } else { Ok(()) }
    }

    /// Begins the request's change to the game.
    pub async fn change(&self) -> Outcome<Change<'_>> {
        Ok(self.turn().await?.into_change().await?)
    }

    /// Like [`change`](Self::change), for a move.
    pub async fn turn(&self) -> Outcome<Turn<'_>> {
        Ok(self.app.sessions.turn().await?.reporting_to(&self.committed))
    }

    /// Whether the request's own change is on disk, whatever has gone wrong since.
    pub fn has_committed(&self) -> bool {
        self.committed.load(Ordering::Relaxed)
    }

    /// A connection for a request that changes nothing.
    pub async fn read(&self) -> Outcome<impl std::ops::DerefMut<Target = Conn> + use<>> {
        Ok(self.app.store.read().await?)
    }

    /// The player of this server whom a command names.
    pub async fn find_player(&self, conn: &mut Conn, person: &Person) -> Outcome<Player> {
        let server = self.caller.server;
        match person {
            Person::Typed(typed) => people::find(conn, server, typed).await,
            Person::Picked(account) => {
                let player = players::of_user(conn, server, account.id).await?;
                Ok(player.ok_or_else(|| General::NeverPlayed(account.name.clone()))?)
            }
        }
    }
}

/// Registers a newcomer, or takes note of a player's new name. It is not the request's own change.
async fn register_caller(call: &Call<'_>) -> Outcome<Player> {
    let Caller { server, account, .. } = &call.caller;
    let mut change = call.app.sessions.change().await?;
    if moderation::is_banned(&mut change, *server, account.id).await? {
        return Err(Banned.into());
    }
    if call.app.options.terminal && !accounts::exists(&mut change, account.id).await? {
        return Err(Erased.into());
    }
    let mut player = register(&mut change, *server, account).await?;
    if let Some(alias) = followed(&player, account) {
        player = Player { alias, alias_source: AliasSource::Account, ..player };
        players::save_settings(&mut change, &player).await?;
    }
    let is_new = call.known.as_ref().is_none_or(|known| !known.has_starters);
    if is_new && call.caller.locale.is_some() {
        super::player::translate_starters(&mut change, &player, call.language).await?;
    }
    change.commit().await?;
    Ok(player)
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

/// The alias to store, if the player follows their account's name and is not up to date with it.
///
/// An alias of unknown source may have been chosen, so it is followed only once it is seen to be
/// the account's name.
fn followed(player: &Player, account: &Account) -> Option<String> {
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

/// How a player is shown. A banned player's own words are not.
pub fn persona(player: &Player) -> Persona {
    match player.banned {
        true => Persona { user: player.user, alias: HIDDEN.to_owned(), motto: None },
        false => {
            Persona { user: player.user, alias: player.alias.clone(), motto: player.motto.clone() }
        }
    }
}
