//! The REST routes and the CDN: reading a request, admitting it, and sending it on.

use super::fault::Latency;
use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::Json;
use axum::body::Bytes;
use axum::extract::{self, FromRequest, Multipart, Path, Request};
use axum::http::{HeaderMap, Method, StatusCode, header};
use axum::response::{IntoResponse, Response};
use serde_json::{Value, json};

use super::fault::{Fault, Refusal};
use super::message::Message;
use super::model::{APPLICATION, File, Id, TOKEN, bot_user, list, text};
use super::rate::Bucket;
use super::state::{Discord, State};
use super::{interaction, limits};

#[derive(Default)]
pub struct Body {
    pub json: Value,
    pub files: Vec<File>,
    /// It comes through an interaction that told the bot of a missing Embed Links.
    pub knows_permissions: bool,
    /// When it came, before the delay that stands for the network.
    pub came: Option<Instant>,
}

impl Body {
    pub fn arrived(&self) -> Instant {
        self.came.unwrap_or_else(Instant::now)
    }
}

struct Call {
    method: Method,
    path: String,
    query: String,
    authorised: bool,
    body: Body,
}

pub async fn download(
    extract::State(discord): extract::State<Discord>,
    Path((id, name)): Path<(u64, String)>,
) -> Response {
    let fault = arrive(&discord, format!("GET /attachments/{id}/{name}")).await;
    let file = discord.lock().uploads.get(&Id(id)).map(|file| file.bytes.clone());
    match fault.and_then(|fault| fault.refusal()) {
        Some(refusal) => refusal.into_response(),
        None => file.ok_or(Refusal::NO_ROUTE).into_response(),
    }
}

pub async fn api(extract::State(discord): extract::State<Discord>, request: Request) -> Response {
    // A bot that is killed may leave half a request behind.
    let Some(mut call) = Call::read(request).await else {
        return Refusal::MALFORMED.into_response();
    };
    call.body.came = Some(Instant::now());
    let fault = arrive(&discord, format!("{} {}", call.method, call.path)).await;
    let one_way = discord.lock().latency.as_mut().map(Latency::one_way);
    pause(one_way).await;
    let response = discord.change(|state| {
        let mut headers = HeaderMap::new();
        let mut outcome = Ok(None);
        if fault.as_ref().is_none_or(|fault| fault.takes_effect) {
            outcome = state.route(call, &mut headers);
        }
        match fault.and_then(|fault| fault.refusal()).map_or(outcome, Err) {
            Ok(Some(json)) => (headers, Json(json)).into_response(),
            Ok(None) => (StatusCode::NO_CONTENT, headers).into_response(),
            Err(refusal) => {
                *state.traffic.refusals.entry(refusal.code()).or_default() += 1;
                refusal.into_response()
            }
        }
    });
    pause(one_way).await;
    response
}

async fn pause(time: Option<Duration>) {
    if let Some(time) = time {
        tokio::time::sleep(time).await;
    }
}

/// Counts a request, and holds it up if a fault says so.
async fn arrive(discord: &Discord, line: String) -> Option<Fault> {
    let fault = discord.change(|state| {
        let fault = Fault::strike(&mut state.faults, &line);
        state.traffic.requests += 1;
        state.requests.extend(state.keeps_history.then_some(line));
        fault
    })?;
    tokio::time::sleep(fault.stall).await;
    Some(fault)
}

impl Call {
    async fn read(request: Request) -> Option<Self> {
        let headers = request.headers();
        let header = |name| headers.get(name).and_then(|value| value.to_str().ok());
        let token = header(header::AUTHORIZATION).and_then(|it| it.strip_prefix("Bot "));
        let multipart = header(header::CONTENT_TYPE).is_some_and(|it| it.starts_with("multipart/"));
        let mut call = Self {
            method: request.method().clone(),
            path: request.uri().path().trim_start_matches("/api/v10").to_owned(),
            query: request.uri().query().unwrap_or_default().to_owned(),
            authorised: token == Some(TOKEN),
            body: Body::default(),
        };
        let mut json = Bytes::new();
        if multipart {
            let mut parts = Multipart::from_request(request, &()).await.ok()?;
            while let Some(part) = parts.next_field().await.ok()? {
                match part.file_name().map(str::to_owned) {
                    Some(name) => call.body.files.push(File::new(&name, part.bytes().await.ok()?)),
                    None => json = part.bytes().await.ok()?,
                }
            }
        } else {
            json = Bytes::from_request(request, &()).await.ok()?;
        }
        if !json.is_empty() {
            call.body.json = serde_json::from_slice(&json).ok()?;
        }
        Some(call)
    }
}

impl State {
    fn route(&mut self, call: Call, headers: &mut HeaderMap) -> Result<Option<Value>, Refusal> {
        let Call { method, path, query, authorised, body } = call;
        let segments: Vec<_> = path.split('/').skip(1).collect();
        let shown = |message: Option<Message>| message.map(|it| it.to_json());
        match (method.as_str(), &segments[..]) {
            ("GET", ["gateway"]) => return Ok(Some(json!({ "url": self.gateway.url }))),
            ("POST", ["interactions", _, token, "callback"]) => {
                let id = interaction::of_token(token).ok_or(Refusal::TOO_LATE)?;
                return self.respond(id, body).map(|()| None);
            }
            ("POST", ["webhooks", _, token]) | (_, ["webhooks", _, token, "messages", _]) => {
                let id = interaction::of_token(token).ok_or(Refusal::NO_WEBHOOK)?;
                *headers = self.spend(Bucket::Token(id))?;
                return self.use_token(id, &method, segments.get(4).copied(), body).map(shown);
            }
            _ if !authorised => return Err(Refusal::UNAUTHORISED),
            _ => self.spend(Bucket::Global)?,
        };
        let json = match (method.as_str(), &segments[..]) {
            ("GET", ["gateway", "bot"]) => self.gateway.describe(),
            ("GET", ["users", "@me"]) => bot_user(),
            ("GET", ["users", "@me", "guilds"]) => self.list_servers(&query),
            ("GET", ["oauth2", "applications", "@me"] | ["applications", "@me"]) => application(),
            ("PUT", ["applications", _, "commands"]) => self.register(None, list(&body.json))?,
            ("PUT", ["applications", _, "guilds", server, "commands"]) => {
                let server = Id::parse(server).filter(|it| self.servers.contains(it));
                self.register(Some(server.ok_or(Refusal::NO_ACCESS)?), list(&body.json))?
            }
            ("POST", ["channels", channel, "messages"])
            | (_, ["channels", channel, "messages", _]) => {
                let channel = Id::parse(channel).ok_or(Refusal::NO_CHANNEL)?;
                *headers = self.spend(Bucket::Channel(channel, method.clone()))?;
                let Some(message) = segments.get(3) else {
                    return Ok(shown(Some(self.post(channel, &body)?)));
                };
                let message = Id::parse(message).ok_or(Refusal::NO_MESSAGE)?;
                let message = self.find_public(channel, message)?;
                return self.apply(&method, message, &body).map(shown);
            }
            _ => {
                self.problems.push(format!("there is no route {method} {path}"));
                return Err(Refusal::NO_ROUTE);
            }
        };
        Ok(Some(json))
    }

    fn list_servers(&self, query: &str) -> Value {
        let number = |name| query.split('&').find_map(|pair| pair.strip_prefix(name)?.parse().ok());
        let (after, limit) = (number("after=").unwrap_or(0), number("limit=").unwrap_or(200));
        let page = self.servers.range(Id(after + 1)..).take(limit.min(200) as usize);
        page.map(|id| json!({ "id": id, "name": "A server" })).collect()
    }

    fn spend(&mut self, bucket: Bucket) -> Result<HeaderMap, Refusal> {
        let allowance = self.windows.spend(bucket);
        if allowance.is_exceeded() {
            self.traffic.rate_limited += 1;
            self.problems.push("the bot ran into a rate limit".to_owned());
            return Err(Refusal::RateLimited(allowance));
        }
        Ok(allowance.headers())
    }

    fn register(&mut self, server: Option<Id>, commands: &[Value]) -> Result<Value, Refusal> {
        self.require_valid(limits::commands(commands))?;
        // Discord takes these, and offers them in servers that the bot is not in.
        if commands.iter().any(|it| it["integration_types"] != json!([0])) {
            self.problems.push("a command can be installed by a user".to_owned());
        }
        let mut registered = commands.to_vec();
        self.listed.insert(server, commands.len());
        for command in &mut registered {
            command["id"] = json!(Id::fresh());
            command["version"] = json!(Id::fresh());
            command["application_id"] = json!(APPLICATION);
            command["type"] = json!(1);
            self.commands.insert(text(&command["name"]).to_owned(), Arc::new(command.clone()));
        }
        Ok(registered.into())
    }
}

fn application() -> Value {
    json!({
        "id": APPLICATION, "name": "Wildclash", "description": "", "icon": null, "flags": 0,
        "bot_public": true, "bot_require_code_grant": false, "verify_key": "", "team": null,
    })
}
