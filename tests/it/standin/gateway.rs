//! The gateway: one shard's session, which outlives a connection and can be resumed.

use std::collections::VecDeque;

use axum::extract::ws::{CloseFrame, Message as Frame, WebSocket};
use axum::extract::{self, WebSocketUpgrade};
use axum::response::Response;
use serde_json::{Value, json};
use tokio::sync::mpsc::{UnboundedSender, unbounded_channel};

use super::model::{APPLICATION, Id, TOKEN, bot_user, text};
use super::state::{Discord, State};

/// The events that a resumed session can still be sent.
const BACKLOG: usize = 256;

type Link = UnboundedSender<Frame>;

#[derive(Default)]
pub struct Gateway {
    pub url: String,
    /// What the last login asked for.
    pub intents: Option<u64>,
    link: Option<Link>,
    session: Option<Id>,
    sequence: u64,
    backlog: VecDeque<(u64, Frame)>,
}

impl Gateway {
    pub fn is_connected(&self) -> bool {
        self.link.as_ref().is_some_and(|link| !link.is_closed())
    }

    pub fn describe(&self) -> Value {
        let logins =
            json!({ "total": 1000, "remaining": 999, "reset_after": 1, "max_concurrency": 1 });
        json!({ "url": self.url, "shards": 1, "session_start_limit": logins })
    }

    pub fn dispatch(&mut self, event: &str, data: &Value) {
        self.sequence += 1;
        let packet = format!(r#"{{"op":0,"s":{},"t":"{event}","d":{data}}}"#, self.sequence);
        let frame = Frame::text(packet);
        if self.backlog.len() == BACKLOG {
            self.backlog.pop_front();
        }
        self.backlog.push_back((self.sequence, frame.clone()));
        if let Some(link) = &self.link {
            let _ = link.send(frame);
        }
    }

    /// Ends the connection with a close code, or with none as a broken network does.
    pub fn disconnect(&mut self, code: Option<u16>) {
        if matches!(code, Some(4007 | 4009)) {
            self.session = None;
        }
        if let Some(link) = self.link.take() {
            let _ = link.send(close(code));
        }
    }
}

pub async fn upgrade(
    extract::State(discord): extract::State<Discord>,
    upgrade: WebSocketUpgrade,
) -> Response {
    upgrade.on_upgrade(|socket| async move {
        converse(&discord, socket).await;
        discord.changed.notify_waiters();
    })
}

async fn converse(discord: &Discord, mut socket: WebSocket) {
    let (link, mut outbox) = unbounded_channel();
    let _ = link.send(packet(10, json!({ "heartbeat_interval": 41_250 })));
    loop {
        tokio::select! {
            Some(frame) = outbox.recv() => {
                if frame == Frame::Close(None) || socket.send(frame).await.is_err() {
                    return;
                }
            }
            received = socket.recv() => match received {
                Some(Ok(Frame::Text(text))) => {
                    let packet = serde_json::from_str(&text).unwrap_or_default();
                    if let Some(answer) = discord.change(|state| state.hear(&packet, &link)) {
                        let _ = link.send(answer);
                    }
                }
                Some(Ok(_)) => {}
                Some(Err(_)) | None => return,
            },
        }
    }
}

impl State {
    fn hear(&mut self, heard: &Value, link: &Link) -> Option<Frame> {
        let (gateway, data) = (&mut self.gateway, &heard["d"]);
        let known = text(&data["token"]).trim_start_matches("Bot ") == TOKEN;
        match heard["op"].as_u64() {
            Some(1) => return Some(packet(11, Value::Null)),
            Some(2 | 6) if !known => return Some(close(Some(4004))),
            Some(2) => {
                self.traffic.logins += 1;
                *gateway = Gateway {
                    url: gateway.url.clone(),
                    intents: data["intents"].as_u64(),
                    link: Some(link.clone()),
                    session: Some(Id::fresh()),
                    ..Gateway::default()
                };
                let ready = json!({
                    "v": 10, "user": bot_user(), "guilds": [], "shard": [0, 1],
                    "session_id": gateway.session, "resume_gateway_url": gateway.url,
                    "application": { "id": APPLICATION, "flags": 0 },
                });
                gateway.dispatch("READY", &ready);
            }
            Some(3) => {}
            Some(6) if Id::of(&data["session_id"]) != gateway.session => {
                return Some(packet(9, false.into()));
            }
            Some(6) => {
                self.traffic.resumes += 1;
                let seen = data["seq"].as_u64().unwrap_or(0);
                for (_, missed) in gateway.backlog.iter().filter(|(number, _)| *number > seen) {
                    let _ = link.send(missed.clone());
                }
                gateway.link = Some(link.clone());
                gateway.dispatch("RESUMED", &json!({}));
            }
            _ => {
                self.problems.push(format!("the gateway has no opcode {}", heard["op"]));
                return Some(close(Some(4001)));
            }
        }
        None
    }
}

fn packet(opcode: u8, data: Value) -> Frame {
    Frame::text(json!({ "op": opcode, "d": data }).to_string())
}

fn close(code: Option<u16>) -> Frame {
    Frame::Close(code.map(|code| CloseFrame { code, reason: "".into() }))
}
