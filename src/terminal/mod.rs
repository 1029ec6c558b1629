//! The terminal front end: read a line, print a card.

mod controls;
pub(crate) mod grammar;
mod input;
mod print;
mod sign_in;
mod words;

use std::io::Write;
use std::time::Duration;
use std::{fs, io};

use tokio::sync::mpsc;

use crate::api::adventure::{self, Mode};
use crate::api::{
    Account, Answer, Ask, BoardId, Caller, Card, ChannelId, Dispatch, File, Flow, Frame, Language,
    Press, Reply, ServerId, Span, Tone, UserId,
};
use crate::app::App;
use crate::store::private;
use crate::text::{self, Found, ShownName};
use crate::view::refusal::General;
use crate::view::{Refusal, say};
use controls::Controls;
use grammar::{Grammar, Typed};
use input::Input;
use print::Printer;

/// A board that has promised another frame and stays silent this long gives the prompt back.
const PATIENCE: Duration = Duration::from_secs(30);

/// How a sitting at the keyboard begins.
#[derive(Clone, Debug, Default)]
pub struct Options {
    /// Who plays. If nobody is named, the terminal asks.
    pub players: Vec<String>,
    /// Whether the players have a moderator's rights.
    pub admin: bool,
    pub locale: Option<Language>,
}

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("cannot use the terminal: {0}")]
    Io(#[from] io::Error),
    /// A player named in advance cannot sign in, for the reason given.
    #[error("{0}")]
    SignIn(String),
}

struct Terminal {
    app: App,
    dispatches: mpsc::Receiver<Dispatch>,
    options: Options,
    language: Language,
    input: Input,
    printer: Printer,
    /// Who is signed in.
    players: Vec<Account>,
    /// Which of them is typing.
    current: usize,
    channel: ChannelId,
    controls: Controls,
}

/// Plays until the input ends or a player quits.
pub async fn play(
    app: App,
    dispatches: mpsc::Receiver<Dispatch>,
    options: Options,
) -> Result<(), Error> {
    let language = options.locale.unwrap_or_default();
    let mut terminal = Terminal {
        app,
        dispatches,
        options,
        language,
        input: Input::open()?,
        printer: Printer::new(language),
        players: Vec::new(),
        current: 0,
        channel: ChannelId(0),
        controls: Controls::default(),
    };
    match terminal.run().await {
        // Whoever was reading, such as `head`, has seen enough.
        Err(Error::Io(error)) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        outcome => outcome,
    }
}

impl Terminal {
    async fn run(&mut self) -> Result<(), Error> {
        let welcome = Card::new(Tone::Battle, say!(self.language, "terminal-welcome"));
        self.printer
            .card(&welcome.lines(crate::view::words::paragraph(self.language, "terminal-intro")))?;
        if self.sign_everyone_in().await? {
            self.set_out().await?;
            self.read_commands().await?;
        }
        Ok(self.printer.line(&say!(self.language, "terminal-goodbye"))?)
    }

    /// Starts the first round, or brings back the one that these players left.
    async fn set_out(&mut self) -> io::Result<()> {
        // Each company has a channel of its own, so its party is found again and is in no other's way.
        let mut company: Vec<_> = self.players.iter().map(|player| player.id).collect();
        company.sort_unstable();
        self.channel =
            ChannelId(company.iter().fold(0, |channel, user| channel.rotate_left(16) ^ user.0));
        self.printer.here = Some(self.channel);

        let mode = if company.len() == 1 { Mode::Solo } else { Mode::Party };
        let (mut last, mut notices) = (None, Vec::new());
        for player in 0..company.len() {
            self.current = player;
            let mut reply = self.start(Some(mode)).await;
            notices.append(&mut reply.notices);
            last = Some(reply);
        }
        let in_lobby = |reply: &Reply| matches!(&reply.answer, Answer::Post(it) if it.flow == Flow::Waiting(Vec::new()));
        if let Some(Reply { answer: Answer::Post(lobby), .. }) =
            last.take_if(|reply| in_lobby(reply))
        {
            self.printer.card(&Card { body: Vec::new(), rows: Vec::new(), ..lobby.card })?;
            self.current = 0;
            last = Some(self.start(None).await);
        }
        match last {
            Some(mut reply) => {
                notices.append(&mut reply.notices);
                self.show(Reply { notices, ..reply }).await
            }
            None => Ok(()),
        }
    }

    /// Starts as the current player, who first leaves any party with people who are not here.
    async fn start(&mut self, mode: Option<Mode>) -> Reply {
        let start = adventure::Command::Start { mode, name: None, tier: None, private: None };
        let reply = self.app.command(self.caller(), start.clone()).await;
        let Answer::Card(refusal) = &reply.answer else { return reply };
        let leaves =
            |press: &Press| matches!(press, Press::Adventure(adventure::Press::LeaveParty(_)));
        let leave = refusal.presses().map(|(_, _, press)| press.clone()).find(leaves);
        let Some(leave) = leave else { return reply };
        let left = self.app.press(self.caller(), leave).await;
        let started = self.app.command(self.caller(), start).await;
        // News is given once, with whichever reply comes first.
        let notices = [reply.notices, left.notices, started.notices].concat();
        Reply { notices, ..started }
    }

    async fn read_commands(&mut self) -> Result<(), Error> {
        let grammar = Grammar::default();
        loop {
            let Account { id, name, .. } = self.players[self.current].clone();
            self.input.offer(&grammar, self.controls.labels(id));
            let prompt = format!("{}> ", print::harmless(&text::isolate(&name)));
            let Some(line) = self.input.line(&prompt)? else {
                return Ok(());
            };
            if self.controls.is_secret(id) {
                self.input.hide_last_line()?;
            }
            self.catch_up(None).await?;
            let reply = match self.controls.interpret(&grammar, id, &line) {
                Ok(Typed::Nothing) => continue,
                Ok(Typed::Quit) => return Ok(()),
                Ok(Typed::Commands) => Answer::Card(grammar.overview(self.language)).into(),
                Ok(Typed::As(name)) => {
                    self.hand_keyboard_to(&name).await?;
                    continue;
                }
                Ok(Typed::Command(command)) => self.app.command(self.caller(), *command).await,
                Ok(Typed::Press(press)) => self.app.press(self.caller(), press).await,
                Ok(Typed::Either(meanings)) => self.ask_either(*meanings).await,
                Err(mistake) => Answer::Card(mistake.card(self.language)).into(),
            };
            let reply = self.fill_in(reply).await?;
            self.show(reply).await?;
            self.sign_out_the_erased().await;
            if self.players.is_empty() {
                return Ok(());
            }
        }
    }

    /// Asks for what a form wants, and sends it. An empty line leaves everything as it is.
    async fn fill_in(&mut self, reply: Reply) -> io::Result<Reply> {
        let Answer::Form(input) = &reply.answer else { return Ok(reply) };
        let prompt = format!("{}: ", print::harmless(&input.label.to_string()));
        Ok(match self.input.line(&prompt)?.filter(|text| !text.trim().is_empty()) {
            Some(text) => self.app.admit(self.caller(), Ask::Submit(input.form, text)).await,
            None => {
                Answer::Card(Card { tone: Tone::Refusal, ..crate::view::cancelled(self.language) })
                    .into()
            }
        })
    }

    /// A refusal changes nothing, so the second meaning can follow it. If the game refuses both,
    /// the first refusal is the answer.
    async fn ask_either(&self, [first, second]: [Ask; 2]) -> Reply {
        let is_refusal =
            |reply: &Reply| matches!(&reply.answer, Answer::Card(it) if it.tone == Tone::Refusal);
        let first = self.app.admit(self.caller(), first).await;
        if !is_refusal(&first) {
            return first;
        }
        let second = self.app.admit(self.caller(), second).await;
        let answer = if is_refusal(&second) { first.answer } else { second.answer };
        Reply { answer, notices: [first.notices, second.notices].concat() }
    }

    /// The whole name of any account comes before the start of a name of somebody who is here.
    async fn hand_keyboard_to(&mut self, name: &str) -> Result<(), Error> {
        let is_login = self.app.has_password(name, self.language).await != Ok(None);
        let fits = |it: &Account| !is_login || text::spelling(&it.name) == text::spelling(name);
        let here = self.players.iter().enumerate().filter(|(_, player)| fits(player));
        match text::find(name, here.map(|(index, player)| (index, &player.name))) {
            Found::One(index) => self.current = index,
            Found::Several(alike) => {
                let name = |index: usize| ShownName::new(&self.players[index].name, false);
                let names = alike.into_iter().map(name);
                self.printer.card(&General::SeveralPlayers(names.collect()).card(self.language))?;
            }
            Found::None => {
                if self.sign_in(name).await? {
                    self.current = self.players.len() - 1;
                }
            }
        }
        Ok(())
    }

    fn caller(&self) -> Caller {
        Caller {
            server: ServerId::TERMINAL,
            channel: self.channel,
            account: self.players[self.current].clone(),
            locale: self.options.locale,
            server_locale: None,
            manages_server: self.options.admin,
            roles: Vec::new(),
        }
    }

    async fn show(&mut self, Reply { answer, notices }: Reply) -> io::Result<()> {
        let (card, frame) = match answer {
            Answer::Card(card) | Answer::Replace(card) => (Some(card), None),
            Answer::Update(frame) | Answer::Post(frame) => (None, Some(frame)),
            Answer::ReplaceAndPost(card, frame) => (Some(*card), Some(frame)),
            Answer::Form(_) => (None, None),
        };
        // A card that changes the board goes after it, or the board would hide its controls.
        let (reader, mut card) = (self.players[self.current].id, card);
        let last = card.take_if(|card| frame.is_none() && !card.rows.is_empty());
        if let Some(card) = card {
            self.show_card(card, reader)?;
        }
        let running = match frame {
            Some(frame) => self.show_frame(frame)?,
            None => None,
        };
        self.catch_up(running).await?;
        if let Some(card) = last {
            self.show_card(card, reader)?;
        }
        for notice in notices {
            self.printer.card(&notice)?;
            self.controls.note_notice(reader, notice);
        }
        Ok(())
    }

    fn show_card(&mut self, mut card: Card, reader: UserId) -> io::Result<()> {
        if let Some(file) = card.file.take()
            && let Err(error) = write_file(&file)
        {
            let line = say!(
                self.language,
                "terminal-cannot-write",
                file = Span::Name(file.name),
                reason = crate::view::file::refused(self.language, error.kind())
            );
            card = Card::note(Tone::Refusal, line);
        }
        self.printer.card(&card)?;
        self.controls.note_card(reader, card);
        Ok(())
    }

    /// Prints what is new in a frame, and returns its board if that has more to come.
    fn show_frame(&mut self, frame: Frame) -> io::Result<Option<BoardId>> {
        let running = (frame.flow == Flow::Running).then_some(frame.board);
        if let Flow::Waiting(awaited) = &frame.flow
            && !awaited.contains(&self.players[self.current].id)
            && let Some(next) = self.players.iter().position(|player| awaited.contains(&player.id))
        {
            self.current = next;
        }
        self.printer.frame(&frame, self.players[self.current].id)?;
        self.controls.note_frame(frame);
        Ok(running)
    }

    /// Prints the frames that have arrived, and waits for as long as a board is `running`.
    async fn catch_up(&mut self, mut running: Option<BoardId>) -> io::Result<()> {
        loop {
            let dispatch = match running {
                Some(_) => {
                    tokio::time::timeout(PATIENCE, self.dispatches.recv()).await.ok().flatten()
                }
                None => self.dispatches.try_recv().ok(),
            };
            match dispatch {
                Some(Dispatch::Frame(frame))
                    if frame.channel == self.channel && self.controls.is_new(&frame) =>
                {
                    let others = running.filter(|&board| board != frame.board);
                    running = self.show_frame(*frame)?.or(others);
                }
                Some(Dispatch::Post(post)) => {
                    self.show_card(post.card, self.players[self.current].id)?
                }
                Some(_) => {}
                None => return Ok(()),
            }
        }
    }
}

/// Writes a file that a card carries, but never over one that the game did not write.
fn write_file(file: &File) -> io::Result<()> {
    let ours = |old: &[u8]| {
        let (old, ..) = encoding_rs::UTF_8.decode(old);
        old.is_empty() || old.contains("\"wildclash_")
    };
    if fs::metadata(&file.name).is_ok_and(|it| !it.is_file())
        || fs::read(&file.name).is_ok_and(|old| !ours(&old))
    {
        return Err(io::ErrorKind::AlreadyExists.into());
    }
    // Renamed into place, so that a full disk cannot cost the file that was there.
    let draft = format!("{}.{}.tmp", file.name, std::process::id());
    let written = private::create(draft.as_ref()).and_then(|mut it| it.write_all(&file.bytes));
    written.and_then(|()| fs::rename(&draft, &file.name)).inspect_err(|_| {
        let _ = fs::remove_file(&draft);
    })
}
