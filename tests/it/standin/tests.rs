//! The stand-in must notice what it is there to notice, and send what serenity can read.

use serde_json::{Value, json};
use serenity::all::CommandData;

use super::markdown::plain;
use super::rate::{Bucket, Windows};
use super::rest::Body;
use super::state::Discord;
use super::{Argument, Channel, File, Id, Message, Player, Role, command};

/// The message that a post makes, if any, and the problems that it causes.
fn post(json: Value) -> (Option<Message>, Vec<String>) {
    let discord = Discord::default();
    let channel = Channel::open(&discord, Id::fresh(), false);
    let mut state = discord.lock();
    (state.post(channel.id, &Body { json, ..Body::default() }).ok(), state.problems.clone())
}

#[test]
fn a_message_past_a_limit_is_refused_and_noted() {
    let button = json!({ "type": 2, "label": "Go", "custom_id": "go" });
    let long = json!({ "description": "x".repeat(3001) });

    for (message, problem) in [
        (json!({}), "empty"),
        (json!({ "content": "x".repeat(2001) }), "2001 characters"),
        (json!({ "embeds": [long, long] }), "6002 characters"),
        (json!({ "components": [{ "components": [button, button] }] }), "used twice"),
        (json!({ "embeds": [{ "image": { "url": "attachment://a.png" } }] }), "not attached"),
    ] {
        let (posted, problems) = post(message);
        assert!(posted.is_none() && problems[0].contains(problem), "{problems:?}");
    }
    assert!(post(json!({ "content": "é".repeat(2000) })).0.is_some());
}

#[test]
fn a_mention_pings_only_if_it_is_allowed() {
    let content = "@everyone <@&1> <@2> <@3>";

    let (careful, none) = post(json!({ "content": content, "allowed_mentions": { "users": [2] } }));
    let (_, problems) = post(json!({ "content": content }));

    assert_eq!((&careful.unwrap().pings[..], none.len()), (&[Id(2)][..], 0));
    assert_eq!(problems, ["a message pings @everyone", "a message pings <@&1>"]);
}

#[test]
fn the_sixth_request_on_a_token_is_over_its_limit() {
    let mut windows = Windows::default();

    let exceeded = [1, 1, 1, 1, 1, 2, 1].map(|id| windows.spend(Bucket::Token(Id(id))));

    assert_eq!(exceeded.iter().position(|it| it.is_exceeded()), Some(6));
}

#[test]
fn markup_vanishes_unless_it_is_escaped() {
    assert_eq!(plain(r"**a** [b](https://c.d) `*e*` \*\*f"), "a b *e* **f");
}

#[test]
fn serenity_reads_every_kind_of_option() {
    let channel = Channel::open(&Discord::default(), Id::fresh(), false);
    let given: [(u8, Argument); 7] = [
        (3, "text".into()),
        (4, 7.into()),
        (5, true.into()),
        (6, (&Player::new("Ada", channel.clone())).into()),
        (7, (&channel).into()),
        (8, (&Role::new("Judges")).into()),
        (11, File::new("a.png", "bytes").into()),
    ];
    let options =
        given.each_ref().map(|(kind, _)| json!({ "name": kind.to_string(), "type": kind }));
    let registered = json!({ "id": "1", "name": "a", "options": [{ "name": "b", "type": 1, "options": options }] });

    let data = command::data(&registered, "a b", &given.map(|(kind, it)| (kind.to_string(), it)));

    let data: CommandData = serde_json::from_value(data).unwrap();
    let read = format!("{:?}", data.options());
    assert!(["Ada", "Judges", "a.png", "Integer(7)"].iter().all(|it| read.contains(it)), "{read}");
    assert!(!read.contains("Unresolved"), "{read}");
}
