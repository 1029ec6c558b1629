//! The gateway: a session for each shard, which outlives a connection and can be resumed.

use std::collections::{BTreeMap, VecDeque};
use std::time::{Duration, Instant};

use axum::extract::ws::{CloseFrame, Message as Frame, WebSocket, WebSocketUpgrade};
use axum::extract::{self};
use axum::response::Response;
use serde_json::{Value, json};
use tokio::sync::mpsc::{UnboundedSender, unbounded_channel};

use super::model::{APPLICATION, Id, TOKEN, bot_user, text};
use super::state::{Discord, State};

/// The events that a resumed session can still be sent.
const BACKLOG: usize = 256;

const LOGINS_APART: Duration = Duration::from_secs(5);

type Link = UnboundedSender<Frame>;

pub struct Gateway {
    pub url: String,
    /// How many shards it recommends, and sends servers' events to.
    pub shards: u64,
    pub heartbeat: Duration,
    pub logins_left: u64,
    /// Whether a resume gets no answer, though heartbeats do.
    pub stalls_resumes: bool,
    /// What the last login asked for.
    pub intents: Option<u64>,
    pub last_login: Option<Instant>,
    sessions: BTreeMap<u64, Session>,
}

#[derive(Default)]
pub struct Session {
    link: Option<Link>,
    /// A connection that is still open, and on which nothing is sent any more.
    silenced: Option<Link>,
    id: Option<Id>,
    sequence: u64,
    backlog: VecDeque<(u64, Frame)>,
}

impl Default for Gateway {
    fn default() -> Self {
        let (url, stalls_resumes, intents, last_login, sessions) = Default::default();
        Self {
            url,
            shards: 1,
            heartbeat: Duration::from_millis(41_250),
            logins_left: 1000,
            stalls_resumes,
            intents,
            last_login,
            sessions,
        }
    }
}

impl Gateway {
    pub fn describe(&self) -> Value {
        let logins = json!({ "total": 1000, "remaining": self.logins_left, "reset_after": 2000, "max_concurrency": 1 });
        json!({ "url": self.url, "shards": self.shards, "session_start_limit": logins })
    }

    pub fn is_connected(&self) -> bool {
        let is_open =
            |session: &Session| session.link.as_ref().is_some_and(|link| !link.is_closed());
        (0..self.shards).all(|shard| self.sessions.get(&shard).is_some_and(is_open))
    }

    pub fn shard(&mut self, number: u64) -> &mut Session {
        self.sessions.entry(number).or_default()
    }

    pub fn shard_of(&mut self, server: Id) -> &mut Session {
        self.shard((server.0 >> 22) % self.shards)
    }

    pub fn disconnect_all(&mut self) {
        self.sessions.values_mut().for_each(|session| session.disconnect(None));
    }
}

impl Session {
    pub fn dispatch(&mut self, event: &str, data: &Value) {
        self.sequence += 1;
        let frame =
            Frame::text(format!(r#"{{"op":0,"s":{},"t":"{event}","d":{data}}}"#, self.sequence));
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
        if matches!(code, Some(4003 | 4007 | 4009)) {
            self.id = None;
        }
        if let Some(link) = self.link.take() {
            let _ = link.send(close(code));
        }
    }

    /// Asks the bot to reconnect, or tells it that its session is invalid.
    pub fn dismiss(&mut self, is_resumable: bool) {
        self.id = self.id.filter(|_| is_resumable);
        if let Some(link) = self.link.take() {
            let _ = link.send(if is_resumable {
                packet(7, Value::Null)
            } else {
                packet(9, false.into())
            });
        }
    }

    pub fn go_silent(&mut self) {
        self.silenced = self.link.take();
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
    let _ = link.send(packet(
        10,
        json!({ "heartbeat_interval": discord.lock().gateway.heartbeat.as_millis() }),
    ));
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
        let is_silenced = gateway
            .sessions
            .values()
            .filter_map(|it| it.silenced.as_ref())
            .any(|it| it.same_channel(link));
        match heard["op"].as_u64() {
            _ if is_silenced => None,
            Some(1) => Some(packet(11, Value::Null)),
            Some(2 | 6) if !known => Some(close(Some(4004))),
            Some(2) => self.log_in(data, link),
            Some(3) => None,
            Some(6) if gateway.stalls_resumes => None,
            Some(6) => {
                let found =
                    gateway.sessions.values_mut().find(|it| it.id == Id::of(&data["session_id"]));
                let Some(session) = found else { return Some(packet(9, false.into())) };
                self.traffic.resumes += 1;
                let seen = data["seq"].as_u64().unwrap_or(0);
                for (_, missed) in session.backlog.iter().filter(|(number, _)| *number > seen) {
                    let _ = link.send(missed.clone());
                }
                session.link = Some(link.clone());
                session.dispatch("RESUMED", &json!({}));
                None
            }
            _ => {
                self.problems.push(format!("the gateway has no opcode {}", heard["op"]));
                Some(close(Some(4001)))
            }
        }
    }

    fn log_in(&mut self, data: &Value, link: &Link) -> Option<Frame> {
        let gateway = &mut self.gateway;
        if gateway
            .last_login
            .replace(Instant::now())
            .is_some_and(|last| last.elapsed() < LOGINS_APART)
        {
            self.problems.push("two logins were less than five seconds apart".to_owned());
        }
        self.traffic.logins += 1;
        (gateway.logins_left, gateway.intents) =
            (gateway.logins_left - 1, data["intents"].as_u64());
        if data["shard"][1] != gateway.shards {
            return Some(close(Some(4011)));
        }
        let id = Id::fresh();
        let ready = json!({
            "v": 10, "user": bot_user(), "guilds": [], "shard": data["shard"], "session_id": id,
            "resume_gateway_url": gateway.url, "application": { "id": APPLICATION, "flags": 0 },
        });
        let session = gateway.shard(data["shard"][0].as_u64()?);
        *session = Session { link: Some(link.clone()), id: Some(id), ..Session::default() };
        session.dispatch("READY", &ready);
        None
    }
}

fn packet(opcode: u8, data: Value) -> Frame {
    Frame::text(json!({ "op": opcode, "d": data }).to_string())
}

fn close(code: Option<u16>) -> Frame {
    Frame::Close(code.map(|code| CloseFrame { code, reason: "".into() }))
}
