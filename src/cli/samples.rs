//! One of each kind of message, from a throwaway game.

use anyhow::bail;

use crate::api::{Account, Answer, Caller, Card, ChannelId, ServerId, UserId};
use crate::app::{App, Options};
use crate::store::Store;
use crate::terminal::grammar::{Grammar, Typed};

/// Each kind, with who types what to get one.
const KINDS: [(&str, &str, &str); 14] = [
    ("home", "Ada", "home"),
    ("adventure", "Ada", "start"),
    ("lobby", "Bo", "start party"),
    ("battle", "Ada", "battle"),
    ("draft", "Bo", "battle format:draft"),
    ("duel", "Ada", "duel team"),
    ("cup", "Ada", "cup create Trial starts:1h"),
    ("raid", "Ada", "raid"),
    ("trade", "Ada", "trade Bo"),
    ("creature", "Ada", "creature create Rex"),
    ("profile", "Ada", "profile"),
    ("bestiary", "Ada", "bestiary"),
    ("shop", "Ada", "shop"),
    ("file", "Ada", "data export"),
];

pub async fn cards() -> anyhow::Result<Vec<(&'static str, Card)>> {
    let (folder, grammar, mut cards) = (tempfile::tempdir()?, Grammar::default(), Vec::new());
    let store = Store::open(&folder.path().join("samples.db").into()).await?;
    let (app, _dispatches) = App::start(store, Options::default()).await?;
    for (kind, name, line) in KINDS {
        let Ok(Typed::Command(command)) = grammar.read(line) else {
            bail!("`{line}` is no command")
        };
        match app.command(caller(name), *command).await.answer {
            Answer::Card(card) => cards.push((kind, card)),
            other => cards.extend(other.frame().map(|it| (kind, it.card.clone()))),
        }
    }
    app.stop().await;
    Ok(cards)
}

fn caller(name: &str) -> Caller {
    Caller {
        server: ServerId(1),
        channel: ChannelId(1),
        account: Account { id: UserId(name.len() as u64), name: name.to_owned(), bot: false },
        locale: None,
        server_locale: None,
        manages_server: true,
        roles: Vec::new(),
    }
}

#[tokio::test]
async fn each_kind_is_there_and_none_is_a_refusal() {
    let cards = cards().await.unwrap();

    assert_eq!(
        cards.iter().filter(|(_, it)| it.tone != crate::api::Tone::Refusal).count(),
        KINDS.len()
    );
    assert!(cards.iter().filter(|(_, it)| it.scene.is_some()).count() >= 7);
}
