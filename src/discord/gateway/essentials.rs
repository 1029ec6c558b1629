//! Reading an interaction by the fields that we use, and no others.
//!
//! Discord's schema allows users that serenity cannot read: a decoration or a nameplate with no
//! `sku_id`, an asset that is no plain hash, flags past 32 bits. One of those would cost the answer.

use serde_json::{Value, json};
use serenity::all::Interaction;

pub fn read(sent: &Value) -> serde_json::Result<Interaction> {
    let used =
        "id application_id type token guild_id channel_id locale guild_locale app_permissions";
    let mut kept =
        keep(sent, used, json!({ "version": 1, "entitlements": [], "attachment_size_limit": 0 }));
    kept["data"] = sent["data"].clone();
    for (key, trim) in [("user", user as Trim), ("member", member), ("message", message)] {
        if let Some(part) = sent.get(key).filter(|it| it.is_object()) {
            kept[key] = trim(part);
        }
    }
    for (kind, trim) in [
        ("users", user as Trim),
        ("members", member),
        ("roles", role),
        ("channels", channel),
        ("attachments", attachment),
    ] {
        let picked =
            kept.pointer_mut(&format!("/data/resolved/{kind}")).and_then(Value::as_object_mut);
        picked.into_iter().flatten().for_each(|(_, it)| *it = trim(it));
    }
    serde_json::from_value(kept)
}

type Trim = fn(&Value) -> Value;

/// The `used` fields, beside `blanks` for those that serenity demands and nothing reads.
fn keep(whole: &Value, used: &str, mut blanks: Value) -> Value {
    for (key, value) in used.split(' ').filter_map(|key| Some((key, whole.get(key)?))) {
        blanks[key] = value.clone();
    }
    blanks
}

fn user(whole: &Value) -> Value {
    keep(whole, "id username global_name bot", json!({}))
}

fn member(whole: &Value) -> Value {
    let mut kept =
        keep(whole, "nick roles permissions", json!({ "deaf": false, "mute": false, "flags": 0 }));
    if let Some(account) = whole.get("user").filter(|it| it.is_object()) {
        kept["user"] = user(account);
    }
    kept
}

fn message(whole: &Value) -> Value {
    let blanks = json!({
        "author": user(&whole["author"]), "type": 0, "content": "", "timestamp": "2015-01-01T00:00:00Z",
        "tts": false, "pinned": false, "mention_everyone": false,
        "mentions": [], "mention_roles": [], "attachments": [], "embeds": [],
    });
    keep(whole, "id channel_id flags components", blanks)
}

fn role(whole: &Value) -> Value {
    let blanks = json!({
        "name": "", "color": 0, "colors": { "primary_color": 0 }, "hoist": false, "managed": false,
        "permissions": "0", "position": 0,
    });
    keep(whole, "id", blanks)
}

fn channel(whole: &Value) -> Value {
    keep(whole, "id type", json!({}))
}

fn attachment(whole: &Value) -> Value {
    keep(whole, "id size url", json!({ "filename": "", "proxy_url": "" }))
}
