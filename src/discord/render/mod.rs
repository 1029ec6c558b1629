//! A card to a message. Every one of Discord's size limits is enforced here, so no screen can
//! break one.

mod controls;

use super::markdown::mentioning;
use crate::api::Span;
use serde::{Deserialize, Serialize};
use serenity::all::{
    self as discord, CreateActionRow, CreateAllowedMentions, CreateAttachment, CreateEmbed,
    CreateEmbedFooter, Permissions,
};

use super::markdown::{markdown, plain};
use super::omitted::Omitted;
use crate::api::{Call, Card, Field, Line, Tone};
use crate::picture::Picture;
use crate::text::{shorten, width};

const CONTENT: usize = 2000;
const EMBED: usize = 6000;
const DESCRIPTION: usize = 4096;
const FIELDS: usize = 25;
const FIELD_VALUE: usize = 1024;
const HEADING: usize = 256;
/// Discord shows a field with this name as a field without one.
const NO_NAME: &str = "\u{200b}";
/// Stands where Discord demands a text, and all of it was blank or is left out.
const NOTHING_LEFT: &str = "…";

/// What the bot may show in a channel.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rights {
    pub embeds: bool,
    pub files: bool,
}

impl Rights {
    /// What is assumed where nothing is known.
    pub const USUAL: Self = Self { embeds: true, files: false };

    pub fn of(permissions: Option<Permissions>) -> Self {
        permissions.map_or(Self::USUAL, |it| Self {
            embeds: it.embed_links() || it.administrator(),
            files: it.attach_files() || it.administrator(),
        })
    }

    pub fn pictures(self) -> bool {
        self.embeds && self.files
    }
}

/// What a message does about its card's scene.
#[derive(Clone, Copy, Debug)]
pub enum Illustration<'a> {
    None,
    /// It already holds the picture, under this file name.
    Keep(&'a str),
    Upload(&'a Picture),
}

/// A card, and how it is to be shown.
#[derive(Clone, Copy, Debug)]
pub struct Draft<'a> {
    pub card: &'a Card,
    pub rights: Rights,
    pub illustration: Illustration<'a>,
    pub omitted: Omitted,
}

/// The body of a request that creates or edits a message.
#[derive(Debug, Default, Serialize)]
pub struct Payload {
    content: String,
    embeds: Vec<CreateEmbed>,
    components: Vec<CreateActionRow>,
    /// Set on every message: the libraries' defaults do not reach every route.
    allowed_mentions: CreateAllowedMentions,
    /// Without it an edit keeps the message's files.
    #[serde(skip_serializing_if = "Option::is_none")]
    attachments: Option<Vec<Attached>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub flags: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    nonce: Option<String>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    enforce_nonce: bool,
    #[serde(skip)]
    pub files: Vec<CreateAttachment>,
}

#[derive(Debug, Serialize)]
struct Attached {
    id: usize,
    filename: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    description: Option<String>,
}

impl Payload {
    pub const PRIVATE: u32 = 1 << 6;

    /// Only a call notifies anybody, and only those whom it names.
    pub fn ping(call: &Call, censored: bool) -> Self {
        let roles = call.line.0.iter().filter_map(|span| match span {
            Span::Role(role) => Some(discord::RoleId::new(role.0.max(1))),
            _ => None,
        });
        let users = call.users.iter().map(|user| discord::UserId::new(user.0.max(1)));
        Self {
            content: fit([mentioning(&call.line, censored)], CONTENT),
            allowed_mentions: CreateAllowedMentions::new().users(users).roles(roles),
            ..Self::default()
        }
    }

    pub fn once(self, nonce: u64) -> Self {
        Self { nonce: Some(nonce.to_string()), enforce_nonce: true, ..self }
    }

    fn attach(&mut self, name: &str, bytes: &[u8], description: Option<String>) {
        let attached = Attached { id: self.files.len(), filename: name.to_owned(), description };
        self.attachments.get_or_insert_default().push(attached);
        self.files.push(CreateAttachment::bytes(bytes, name));
    }
}

impl<'a> Draft<'a> {
    /// A card that names a stranger is written as text, since only there can Discord put in the name.
    pub fn new(card: &'a Card, mut rights: Rights) -> Self {
        let fields = card.fields.iter().chain(&card.log).flat_map(|it| &it.lines);
        let mut spans = card.body.iter().chain(fields).flat_map(|line| &line.0);
        rights.embeds &= !spans.any(|span| matches!(span, Span::Stranger(_)));

        Self { card, rights, illustration: Illustration::None, omitted: Omitted::default() }
    }

    pub fn render(self) -> Payload {
        let mut payload = Payload {
            components: self.rows(),
            flags: (!self.card.public).then_some(Payload::PRIVATE),
            attachments: Some(Vec::new()),
            ..self
                .card
                .call
                .as_ref()
                .map(|it| Payload::ping(it, self.omitted.text))
                .unwrap_or_default()
        };
        if let Some(file) = &self.card.file {
            payload.attach(&file.name, &file.bytes, None);
        }
        if !self.rights.embeds {
            return Payload { content: self.text(), ..payload };
        }
        let embed = self.embed();
        let embed = match self.illustration {
            Illustration::None => embed,
            Illustration::Keep(name) => {
                payload.attachments = None;
                embed.attachment(name)
            }
            Illustration::Upload(picture) => {
                let description = self.card.scene.as_ref().map(|(_, line)| self.label(line, 1024));
                payload.attach(&picture.name, &picture.bytes, description);
                embed.attachment(&picture.name)
            }
        };
        Payload { embeds: vec![embed], ..payload }
    }

    fn embed(self) -> CreateEmbed {
        let card = self.card;
        let mut embed = CreateEmbed::new().colour(colour(card.tone));
        let footer = self.label(&card.footer, HEADING);
        let mut room = EMBED - HEADING - width(&footer);
        if !footer.is_empty() {
            embed = embed.footer(CreateEmbedFooter::new(footer));
        }

        // Discord's clients disagree on Markdown in titles, so one that needs escaping goes below.
        let title = self.label(&card.title, HEADING);
        let needs_escaping = markdown(&title.as_str().into(), false) != title;
        let heading = needs_escaping.then(|| self.line(&card.title.clone().strong()));
        let titled = !needs_escaping && !title.is_empty();
        if titled {
            embed = embed.title(title);
        }
        let description = fit(heading.into_iter().chain(self.body()), DESCRIPTION);
        room -= width(&description);
        if !description.is_empty() {
            embed = embed.description(description);
        } else if !titled && self.fields().next().is_none() {
            embed = embed.description(NOTHING_LEFT);
        }

        for (name, value) in self.fields().flat_map(|field| self.split(field)).take(FIELDS) {
            let Some(left) = room.checked_sub(width(&name) + width(&value)) else { break };
            room = left;
            embed = embed.field(name, value, false);
        }
        embed
    }

    /// A field as (name, value) pairs, as many as its lines need.
    fn split(self, field: &Field) -> Vec<(String, String)> {
        let mut values: Vec<String> = Vec::new();
        for line in self.lines(&field.lines).map(|line| shorten(line, FIELD_VALUE)) {
            match values.last_mut() {
                Some(value) if width(value) + 1 + width(&line) <= FIELD_VALUE => {
                    value.push('\n');
                    value.push_str(&line);
                }
                _ => values.push(line),
            }
        }
        for blank in values.iter_mut().filter(|value| value.trim().is_empty()) {
            NOTHING_LEFT.clone_into(blank);
        }
        let name = shorten(markdown(&self.label(&field.name, HEADING).into(), false), HEADING);
        let names = Some(name).filter(|name| !name.is_empty()).into_iter();
        names.chain(std::iter::repeat_with(|| NO_NAME.to_owned())).zip(values).collect()
    }

    /// The whole card as a message's text, for a channel without Embed Links.
    fn text(self) -> String {
        let heading = |line: &Line| (!line.is_empty()).then(|| self.line(&line.clone().strong()));
        let fields =
            self.fields().flat_map(|it| heading(&it.name).into_iter().chain(self.lines(&it.lines)));
        let footer = (!self.card.footer.is_empty()).then(|| self.line(&self.card.footer));
        let call = self.card.call.iter().map(|call| mentioning(&call.line, self.omitted.text));
        let title = call.chain(heading(&self.card.title));
        let text = fit(title.chain(self.body()).chain(fields).chain(footer), CONTENT);
        if text.is_empty() { NOTHING_LEFT.to_owned() } else { text }
    }

    /// A log with no heading opens the body.
    fn body(self) -> impl Iterator<Item = String> {
        let log = self.card.log.iter().filter(|log| log.name.is_empty());
        log.flat_map(move |log| self.lines(&log.lines)).chain(self.lines(&self.card.body))
    }

    /// The log goes first. On a phone, what decides the next move is then beside the controls.
    fn fields(self) -> impl Iterator<Item = &'a Field> {
        self.card.log.iter().filter(|log| !log.name.is_empty()).chain(&self.card.fields)
    }

    fn lines(self, lines: &[Line]) -> impl Iterator<Item = String> {
        lines.iter().map(move |line| self.line(line))
    }

    fn line(self, line: &Line) -> String {
        markdown(&self.omitted.filter(line), self.omitted.text)
    }

    /// Trimmed, as Discord trims it before it checks that it is not empty.
    fn label(self, line: &Line, most: usize) -> String {
        shorten(plain(&self.omitted.filter(line), self.omitted.text).trim(), most)
    }
}

/// As many whole lines as fit in `most`, with an ellipsis for the rest.
fn fit(lines: impl IntoIterator<Item = String>, most: usize) -> String {
    let (mut text, mut used) = (String::new(), 0);
    for line in lines {
        let line = shorten(line, most - 3);
        used += width(&line) + 1;
        if used > most - 2 {
            text.push('…');
            break;
        }
        text.push_str(&line);
        text.push('\n');
    }
    text.truncate(text.trim_end().len());
    text
}

fn colour(tone: Tone) -> u32 {
    match tone {
        Tone::Info => 0x5865F2,
        Tone::Battle => 0xE67E22,
        Tone::Victory => 0x2ECC71,
        Tone::Defeat => 0xC0392B,
        Tone::Warning => 0xF1C40F,
        Tone::Refusal => 0x95A5A6,
        Tone::Colour(colour) => colour,
    }
}

#[cfg(test)]
mod tests {
    use serde_json::Value;

    use super::*;
    use crate::api::{Button, MenuEntry, Press, Span};

    fn rendered(card: &Card, embeds: bool) -> Value {
        serde_json::to_value(Draft::new(card, Rights { embeds, files: true }).render()).unwrap()
    }

    fn length(text: &Value) -> usize {
        width(text.as_str().unwrap_or_default())
    }

    fn enormous() -> Card {
        let line = || Line::from(Span::Name("*𝕎".repeat(150)));
        let card = Card::new(Tone::Info, "𝕎".repeat(300)).lines(vec![line(); 3]).footer(line());
        (0..40)
            .fold(card, |card, _| card.field(line(), vec![line(); 3]))
            .menu(line(), vec![MenuEntry::new(line(), Press::Cancel).detail(line()); 30])
            .buttons(vec![Button::new(line(), Press::Cancel); 30])
    }

    #[test]
    fn no_card_breaks_an_embeds_limits() {
        let message = rendered(&enormous(), true);
        let embed = &message["embeds"][0];
        let fields = embed["fields"].as_array().unwrap();
        let outside = length(&embed["title"])
            + length(&embed["description"])
            + length(&embed["footer"]["text"]);
        let inside: usize =
            fields.iter().map(|it| length(&it["name"]) + length(&it["value"])).sum();

        assert!((4000..=6000).contains(&(outside + inside)));
        assert!(length(&embed["title"]) <= 256);
        assert!(fields.iter().all(|it| length(&it["name"]) <= 256 && length(&it["value"]) <= 1024));
        let rows = message["components"].as_array().unwrap();
        assert_eq!(rows.len(), 5);
        assert_eq!(rows[0]["components"][0]["options"].as_array().unwrap().len(), 25);
        assert!(length(&rows[1]["components"][0]["label"]) <= 80);
        assert_ne!(rows[1]["components"][0]["custom_id"], rows[2]["components"][0]["custom_id"]);
    }

    #[test]
    fn without_embed_links_the_card_is_text_within_its_own_limit() {
        let small =
            rendered(&Card::new(Tone::Info, "Bag").field("Items", ["Potion".into()]), false);

        assert_eq!(small["content"], "**Bag**\n**Items**\nPotion");
        assert!((1000..=2000).contains(&length(&rendered(&enormous(), false)["content"])));
    }

    #[test]
    fn nothing_that_discord_demands_is_ever_blank() {
        let blank = || Line::from(Span::Name("\u{3000}\n".into()));
        let controls = Card::note(Tone::Info, blank())
            .buttons([Button::new(blank(), Press::Cancel)])
            .menu(blank(), [MenuEntry::new(blank(), Press::Cancel).detail(blank())]);

        let message = rendered(&controls, true);
        let entry = &message["components"][1]["components"][0]["options"][0];
        assert_eq!(message["embeds"][0]["description"], "…");
        assert_eq!(message["components"][0]["components"][0]["label"], "…");
        assert_eq!((&entry["label"], &entry["description"]), (&"…".into(), &Value::Null));
        assert_eq!(rendered(&controls, false)["content"], "…");
        let message = rendered(&controls.field(blank(), [blank()]), true);
        let field = &message["embeds"][0]["fields"][0];
        assert_eq!([&field["name"], &field["value"]], [NO_NAME, "…"]);
    }

    #[test]
    fn a_button_that_loses_its_emoji_keeps_a_face() {
        let card = Card::note(Tone::Info, "🫍 7 left").buttons([Button::new(
            Line::default(),
            Press::Cancel,
        )
        .emoji("🫍")]);
        let shown = |text_emoji| {
            let omitted = Omitted { control_emoji: true, text: false, text_emoji };
            let draft = Draft { omitted, ..Draft::new(&card, Rights::USUAL) };
            let message = serde_json::json!(draft.render());
            let button = &message["components"][0]["components"][0];
            assert!(button["emoji"].is_null());
            [button["label"].clone(), message["embeds"][0]["description"].clone()]
        };

        assert_eq!(shown(false), ["🫍", "🫍 7 left"]);
        assert_eq!(shown(true), ["…", " 7 left"]);
    }

    #[test]
    fn a_message_may_mention_nobody() {
        let message = rendered(&Card::note(Tone::Info, "@everyone"), false);

        assert_eq!(message["allowed_mentions"]["parse"], serde_json::json!([]));
    }
}
