//! A request, once it is settled who asks, in which server and in what language.
//!
//! A request to play also turns away whoever is banned, and registers a newcomer on the spot.

use std::ops::{Deref, DerefMut};
use std::sync::atomic::{AtomicBool, Ordering};

use super::failure::Outcome;
use super::people;
use super::registration::{followed, register, translate_starters};
use crate::api::{Caller, Language, Person, ServerId};
use crate::app::runtime::sessions::Report;
use crate::app::runtime::{Change, Runtime};
use crate::content::Content;
use crate::store::battles::Venue;
use crate::store::players::{self, AliasSource};
use crate::store::{self, Audience, Conn, InServer, Player, accounts, in_server, moderation};
use crate::view::admin::Banned;
use crate::view::privacy::Refused::Erased;
use crate::view::refusal::General;

/// A request from anybody, who may be banned or may never have played. It registers nobody.
pub struct Request<'a> {
    pub runtime: &'a Runtime,
    pub caller: Caller,
    /// The language of private replies.
    pub language: Language,
    known: Option<Player>,
    report: Report,
    has_entered: AtomicBool,
}

/// A request from a player who may play.
pub struct PlayerRequest<'a> {
    request: &'a Request<'a>,
    /// As they were when it arrived. A change reads again whatever it depends on.
    pub player: Player,
}

impl<'a> Deref for PlayerRequest<'a> {
    type Target = Request<'a>;

    fn deref(&self) -> &Request<'a> {
        self.request
    }
}

impl<'a> PlayerRequest<'a> {
    pub async fn enter(request: &'a Request<'a>) -> Outcome<Self> {
        request.check_not_banned().await?;
        let player = match &request.known {
            Some(player)
                if player.has_starters && followed(player, &request.caller.account).is_none() =>
            {
                player.clone()
            }
            _ => Box::pin(register_caller(request)).await?,
        };
        request.has_entered.store(true, Ordering::Relaxed);
        Ok(Self { request, player })
    }

    /// A player's request, if the caller has played before and still may.
    pub fn of_known(request: &'a Request<'a>) -> Option<Self> {
        request.known.clone().filter(|player| !player.banned).map(|player| Self { request, player })
    }

    /// Begins the request's change, unless its player was banned or erased while it waited.
    pub async fn change(&self) -> Outcome<Change<'_>> {
        let mut change = self.request.change().await?;
        match moderation::is_player_banned(&mut change, self.player.id).await? {
            Some(false) => Ok(change),
            Some(true) => refuse_if_banned(&mut change, &self.caller).await.and(Err(Erased.into())),
            None => Err(Erased.into()),
        }
    }
}

impl<'a> Request<'a> {
    pub async fn new(runtime: &'a Runtime, caller: Caller) -> Outcome<Self> {
        let mut conn = runtime.store.glance().await?;
        let known = in_server(&mut conn, caller.server).player_of(caller.account.id).await?;
        let own = known.as_ref().and_then(|player| player.language);
        let language = own.or(caller.locale).unwrap_or_default();
        Ok(Self {
            runtime,
            caller,
            language,
            known,
            report: Report::default(),
            has_entered: AtomicBool::new(false),
        })
    }

    pub fn server(&self) -> ServerId {
        self.caller.server
    }

    pub fn content(&self) -> &'a Content {
        &self.runtime.options.content
    }

    /// The store, as far as it belongs to the caller's server.
    pub fn here<'c>(&self, conn: &'c mut Conn) -> InServer<'c> {
        in_server(conn, self.caller.server)
    }

    pub async fn check_not_banned(&self) -> Outcome<()> {
        match &self.known {
            Some(player) if !player.banned => Ok(()),
            _ => refuse_if_banned(&mut *self.read().await?, &self.caller).await,
        }
    }

    /// Whether the caller has Manage Server, or the server's moderator role.
    pub async fn may_moderate(&self, conn: &mut Conn) -> store::Result<bool> {
        let role = self.here(conn).settings().await?.moderator_role;
        Ok(self.caller.manages_server || role.is_some_and(|role| self.caller.roles.contains(&role)))
    }

    /// Begins the request's change to the game.
    pub async fn change(&self) -> Outcome<Change<'_>> {
        Ok(self.runtime.sessions.change().await?.reporting_to(&self.report))
    }

    /// Whether the request's own change is on disk, whatever has gone wrong since.
    pub fn has_committed(&self) -> bool {
        self.report.has_committed()
    }

    pub fn has_made_news(&self) -> bool {
        self.report.has_made_news()
    }

    /// Whether the caller is a player who may play, or has become one by this request.
    pub fn is_by_player(&self) -> bool {
        self.has_entered.load(Ordering::Relaxed) || self.known.as_ref().is_some_and(|it| !it.banned)
    }

    /// The language of what the caller shows to a whole channel: the one that a moderator has set,
    /// or else the server's on Discord, or else their own.
    pub async fn shared_language(&self, conn: &mut Conn) -> store::Result<Language> {
        let set = self.here(conn).settings().await?.language;
        Ok(set.or(self.caller.server_locale).unwrap_or(self.language))
    }

    /// The caller's channel, for a board that several play.
    pub async fn shared_venue(&self, conn: &mut Conn) -> store::Result<Venue> {
        Ok(Venue { language: self.shared_language(conn).await?, ..self.venue(Audience::Shared) })
    }

    /// The caller's channel and their own language.
    pub fn venue(&self, audience: Audience) -> Venue {
        let Caller { server, channel, .. } = self.caller;
        Venue { server, channel, language: self.language, audience }
    }

    /// A connection for a request that changes nothing.
    pub async fn read(&self) -> Outcome<impl DerefMut<Target = Conn> + use<>> {
        Ok(self.runtime.store.read().await?)
    }

    /// The player of this server whom a command names.
    pub async fn find_player(&self, conn: &mut Conn, person: &Person) -> Outcome<Player> {
        let server = self.caller.server;
        match person {
            Person::Typed(typed) => people::find(conn, server, typed).await,
            Person::Picked(account) => {
                let player = in_server(conn, server).player_of(account.id).await?;
                Ok(player.ok_or_else(|| General::NeverPlayed(account.name.clone()))?)
            }
        }
    }
}

/// Registers a newcomer, or takes note of a player's new name. It is not the request's own change.
async fn register_caller(request: &Request<'_>) -> Outcome<Player> {
    let Caller { server, account, .. } = &request.caller;
    let mut change = request.runtime.sessions.change().await?;
    refuse_if_banned(&mut change, &request.caller).await?;
    if request.runtime.options.terminal && !accounts::exists(&mut change, account.id).await? {
        return Err(Erased.into());
    }
    let mut player = register(&mut change, *server, account).await?;
    if let Some(alias) = followed(&player, account) {
        player = Player { alias, alias_source: AliasSource::Account, ..player };
        players::save_settings(&mut change, &player).await?;
    }
    let is_new = request.known.as_ref().is_none_or(|known| !known.has_starters);
    if is_new && request.caller.locale.is_some() {
        translate_starters(&mut change, &player, request.language).await?;
    }
    change.commit().await?;
    Ok(player)
}

async fn refuse_if_banned(conn: &mut Conn, caller: &Caller) -> Outcome<()> {
    match in_server(conn, caller.server).ban_of(caller.account.id).await? {
        Some(moderation::Ban { until, reason }) => Err(Banned { until, reason }.into()),
        None => Ok(()),
    }
}
