//! Signing in at the terminal. On Discord the account is the login, and none of this is used.

use std::ops::RangeInclusive;

use argon2::{Argon2, PasswordHasher, PasswordVerifier};

use super::handle::App;
use super::shared::registration::{register, translate_starters};
use super::shared::{Failure, Outcome, people};
use crate::api::{Account, Card, Language, ServerId, UserId};
use crate::store::{self, accounts, servers};
use crate::text::{self, ALIAS, Found};
use crate::view::Refusal;
use crate::view::account::Refused;
use crate::view::refusal::General;

/// How many characters a password has, if it is not empty.
const PASSWORD: RangeInclusive<usize> = 6..=128;

/// The details of a new account, each checked as it is given.
pub struct Newcomer {
    name: String,
    password: Option<String>,
    email: Option<String>,
}

impl Newcomer {
    pub fn named(name: &str, language: Language) -> Result<Self, Box<Card>> {
        let name = ALIAS
            .check(name)
            .map_err(|flaw| Box::new(General::Text("name", flaw).card(language)))?;
        Ok(Self { name, password: None, email: None })
    }

    /// An empty password is none.
    pub fn set_password(&mut self, password: &str, language: Language) -> Result<(), Box<Card>> {
        let has = password.chars().count();
        if has > 0 && !PASSWORD.contains(&has) {
            return Err(Refused::PasswordLength { has, allowed: PASSWORD }.card(language).into());
        }
        self.password = (has > 0).then(|| password.to_owned());
        Ok(())
    }

    /// An empty address is none.
    pub fn set_email(&mut self, email: &str, language: Language) -> Result<(), Box<Card>> {
        let email = email.trim();
        if !email.is_empty() && !is_email(email) {
            return Err(Refused::NotAnEmail(email.to_owned()).card(language).into());
        }
        self.email = (!email.is_empty()).then(|| email.to_owned());
        Ok(())
    }
}

/// Nothing is ever sent to an address, so its shape is all that matters.
fn is_email(text: &str) -> bool {
    let Some((user, host)) = text.split_once('@') else { return false };
    let clean = !text.contains(|c: char| c.is_whitespace() || text::is_control(c));
    let labelled = host.contains('.') && host.split('.').all(|label| !label.is_empty());
    clean && labelled && !user.is_empty() && !host.contains('@') && text.len() <= 254
}

impl App {
    /// Whether an account is known to be gone.
    pub async fn is_erased(&self, account: UserId) -> bool {
        let exists =
            async { accounts::exists(&mut *self.runtime.store.read().await?, account).await };
        matches!(exists.await, Ok(false))
    }

    /// Whether the account with this name or address has a password, if there is such an account.
    pub async fn has_password(
        &self,
        login: &str,
        language: Language,
    ) -> Result<Option<bool>, Box<Card>> {
        let found = async {
            let account =
                people::find_account(&mut *self.runtime.store.read().await?, login.trim()).await?;
            match account {
                None if is_email(login.trim()) => {
                    Err(Refused::UnknownEmail(login.to_owned()).into())
                }
                account => Ok(account.map(|account| account.password_hash.is_some())),
            }
        };
        found.await.map_err(|failure: Failure| failure.explain(language).into())
    }

    pub async fn sign_in(
        &self,
        login: &str,
        password: &str,
        language: Language,
    ) -> Result<Account, Box<Card>> {
        self.verify(login.trim(), password.to_owned())
            .await
            .map_err(|failure| failure.explain(language).into())
    }

    /// Makes the account and its player. The first gives the terminal's world its language.
    pub async fn sign_up(
        &self,
        newcomer: &Newcomer,
        language: Language,
    ) -> Result<Account, Box<Card>> {
        self.create_account(newcomer, language)
            .await
            .map_err(|failure| failure.explain(language).into())
    }

    async fn verify(&self, login: &str, password: String) -> Outcome<Account> {
        let found = people::find_account(&mut *self.runtime.store.read().await?, login).await?;
        let accounts::Account { id, name, password_hash } = found.ok_or(Refused::WrongPassword)?;
        if let Some(hash) = password_hash {
            let verify =
                move || Argon2::default().verify_password(password.as_bytes(), hash.as_str());
            if !matches!(tokio::task::spawn_blocking(verify).await, Ok(Ok(()))) {
                return Err(Refused::WrongPassword.into());
            }
        }
        Ok(Account { id, name, bot: false })
    }

    async fn create_account(&self, newcomer: &Newcomer, language: Language) -> Outcome<Account> {
        let Newcomer { name, password, email } = newcomer;
        let hash = match password.clone() {
            Some(password) => Some(hash(password).await?),
            None => None,
        };
        let mut change = self.runtime.sessions.change().await?;
        for login in [name].into_iter().chain(email) {
            if accounts::find(&mut change, login).await? != Found::None {
                return Err(Refused::Taken(login.clone()).into());
            }
        }
        let id = accounts::create(&mut change, name, email.as_deref(), hash.as_deref()).await?;
        let account = Account { id, name: name.clone(), bot: false };
        servers::ensure_in(&mut change, ServerId::TERMINAL, language).await?;
        let player = register(&mut change, ServerId::TERMINAL, &account).await?;
        translate_starters(&mut change, &player, language).await?;
        change.commit().await?;
        Ok(account)
    }
}

/// Argon2id, with a fresh salt.
async fn hash(password: String) -> store::Result<String> {
    let hash =
        move || Argon2::default().hash_password(password.as_bytes()).ok().map(|it| it.to_string());
    let hashed = tokio::task::spawn_blocking(hash).await.ok().flatten();
    hashed.ok_or(store::Error::Inconsistent("a password could not be hashed"))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::rigs::harness::Game;

    const EN: Language = Language::En;

    fn newcomer(name: &str, password: &str, email: &str) -> Result<Newcomer, String> {
        let filled = Newcomer::named(name, EN).and_then(|mut newcomer| {
            newcomer.set_password(password, EN)?;
            newcomer.set_email(email, EN)?;
            Ok(newcomer)
        });
        filled.map_err(|card| card.to_string())
    }

    #[test]
    fn name_password_and_address_each_have_their_own_error() {
        let error = |name, password, email| newcomer(name, password, email).err().unwrap();

        assert!(error("A", "", "").contains("A name takes 2 to 24 characters"));
        assert!(error("Ada", "abc", "").contains("A password takes 6 to 128 characters"));
        for email in ["ada", "ada@home", "@example.com", "a da@example.com", "a@b@example.com"] {
            assert!(error("Ada", "", email).contains("is not an e-mail address"), "{email}");
        }
    }

    #[tokio::test(start_paused = true)]
    async fn a_player_signs_in_by_name_or_address_with_the_right_password_only() {
        let game = Game::new().await;
        let ada = newcomer("Ada", "open sesame", "Ada@Example.com").unwrap();
        let account = game.app.sign_up(&ada, EN).await.unwrap();

        assert_eq!(game.app.sign_in("ADA", "open sesame", EN).await, Ok(account.clone()));
        assert_eq!(game.app.sign_in("ada@example.com", "open sesame", EN).await, Ok(account));
        assert!(game.app.sign_in("Ada", "", EN).await.is_err());
        assert!(game.app.sign_up(&ada, EN).await.unwrap_err().to_string().contains("is taken"));
        let stored =
            accounts::find(&mut game.app.runtime.store.read().await.unwrap(), "Ada").await.unwrap();
        assert!(stored.into_vec().remove(0).password_hash.unwrap().starts_with("$argon2id$"));
    }
}
