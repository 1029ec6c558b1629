//! Asking who plays, and for their passwords.

use super::{Error, Terminal};
use crate::api::{Account, Card, Line, Span};
use crate::app::Newcomer;
use crate::session::adventure::PARTY_MOST;
use crate::view::say;

const TRIES: usize = 3;

/// How an attempt to sign in ended.
enum Entry {
    In(Account),
    Refused(Box<Card>),
    /// The input ended.
    Gone,
}

impl From<Result<Account, Box<Card>>> for Entry {
    fn from(outcome: Result<Account, Box<Card>>) -> Self {
        outcome.map_or_else(Self::Refused, Self::In)
    }
}

impl Terminal {
    /// Returns whether there is anyone to play.
    pub(super) async fn sign_everyone_in(&mut self) -> Result<bool, Error> {
        let named = std::mem::take(&mut self.options.players);
        if named.len() > PARTY_MOST {
            return Err(Error::SignIn(
                say!(self.language, "terminal-too-many", most = PARTY_MOST).to_string(),
            ));
        }
        for name in &named {
            match self.enter(name, false).await? {
                Entry::In(account) => self.admit(account),
                Entry::Refused(card) => {
                    return Err(Error::SignIn(card.to_string().trim().to_owned()));
                }
                Entry::Gone => return Ok(false),
            }
        }
        while named.is_empty() && self.players.len() < PARTY_MOST {
            let key =
                if self.players.is_empty() { "terminal-ask-name" } else { "terminal-ask-another" };
            let question = say!(self.language, key, number = self.players.len() + 1);
            match self.input.line(&prompt(&question))?.as_deref().map(str::trim) {
                None => return Ok(false),
                Some("") if !self.players.is_empty() => break,
                Some(name) => drop(self.sign_in(name).await?),
            }
        }
        Ok(true)
    }

    /// Signs in someone who is at the keyboard. Returns whether they are in.
    pub(super) async fn sign_in(&mut self, login: &str) -> Result<bool, Error> {
        match self.enter(login, true).await? {
            Entry::In(account) => self.admit(account),
            Entry::Refused(card) => return Ok(self.printer.card(&card).map(|()| false)?),
            Entry::Gone => return Ok(false),
        }
        Ok(true)
    }

    /// Erasing a player takes their account too, and so their place at the keyboard.
    pub(super) async fn sign_out_the_erased(&mut self) {
        let typing = self.players[self.current].id;
        for player in std::mem::take(&mut self.players) {
            if !self.app.is_erased(player.id).await {
                self.players.push(player);
            }
        }
        self.current = self.players.iter().position(|player| player.id == typing).unwrap_or(0);
    }

    /// Puts an account last among the players, once.
    fn admit(&mut self, account: Account) {
        self.players.retain(|player| player.id != account.id);
        self.players.push(account);
    }

    /// `interview` says whether a newcomer is asked for a password and an address.
    async fn enter(&mut self, login: &str, interview: bool) -> Result<Entry, Error> {
        let language = self.language;
        match self.app.has_password(login, language).await {
            Err(card) => Ok(Err(card).into()),
            Ok(Some(false)) => Ok(self.app.sign_in(login, "", language).await.into()),
            Ok(Some(true)) => self.ask_password(login).await,
            Ok(None) => match Newcomer::named(login, language) {
                Err(card) => Ok(Err(card).into()),
                Ok(newcomer) if interview => self.interview(login, newcomer).await,
                Ok(newcomer) => Ok(self.app.sign_up(&newcomer, language).await.into()),
            },
        }
    }

    async fn ask_password(&mut self, login: &str) -> Result<Entry, Error> {
        let question =
            say!(self.language, "terminal-ask-password", name = Span::Name(login.to_owned()));
        let mut entry = Entry::Gone;
        for _ in 0..TRIES {
            let Some(password) = self.input.password(&prompt(&question))? else { break };
            entry = self.app.sign_in(login, &password, self.language).await.into();
            match &entry {
                Entry::Refused(card) if self.input.is_interactive() => self.printer.card(card)?,
                _ => break,
            }
        }
        Ok(entry)
    }

    async fn interview(&mut self, name: &str, mut newcomer: Newcomer) -> Result<Entry, Error> {
        let language = self.language;
        self.printer.line(&say!(
            language,
            "terminal-newcomer",
            name = Span::Name(name.to_owned())
        ))?;
        loop {
            let question = prompt(&say!(language, "terminal-new-password"));
            let Some(password) = self.input.password(&question)? else { return Ok(Entry::Gone) };
            match newcomer.set_password(&password, language) {
                Err(card) => self.printer.card(&card)?,
                Ok(()) if self.confirms(&password)? => break,
                Ok(()) => self.printer.line(&say!(language, "terminal-passwords-differ"))?,
            }
        }
        loop {
            let question = prompt(&say!(language, "terminal-new-email"));
            let Some(email) = self.input.line(&question)? else { return Ok(Entry::Gone) };
            match newcomer.set_email(&email, language) {
                Err(card) => self.printer.card(&card)?,
                Ok(()) => return Ok(self.app.sign_up(&newcomer, language).await.into()),
            }
        }
    }

    /// A password that was typed unseen is typed twice.
    fn confirms(&mut self, password: &str) -> Result<bool, Error> {
        if password.is_empty() || !self.input.is_interactive() {
            return Ok(true);
        }
        let again =
            self.input.password(&prompt(&say!(self.language, "terminal-repeat-password")))?;
        Ok(again.as_deref() == Some(password))
    }
}

fn prompt(question: &Line) -> String {
    format!("{} ", super::print::harmless(&question.to_string()))
}
