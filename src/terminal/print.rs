//! Cards to coloured text. No control character in a span reaches the terminal.

use jiff::tz::TimeZone;
use std::io::{self, Write};

use anstream::AutoStream;
use anstyle::{AnsiColor, Style};
use time::OffsetDateTime;

use crate::api::{
    Button, Card, ChannelId, Controls, Flow, Frame, Gauge, Language, Line, MenuEntry, Row, Span,
    Timestamp, Tone, UserId,
};
use crate::clock::Clock;
use crate::text::{self, isolate};
use crate::view::say;

const METER_CELLS: usize = 20;
const POINTS_PER_CELL: u32 = 2;
const BOLD: Style = Style::new().bold();
const DIM: Style = Style::new().dimmed();
const TYPED: Style = AnsiColor::Cyan.on_default();

pub struct Printer {
    /// Drops the colours when the output is not a terminal, or NO_COLOR is set.
    out: AutoStream<io::Stdout>,
    language: Language,
    /// The channel of the players at this keyboard.
    pub here: Option<ChannelId>,
}

pub fn harmless(text: &str) -> String {
    text.replace(text::is_harmful, " ")
}

impl Printer {
    pub fn new(language: Language) -> Self {
        Self { out: anstream::stdout(), language, here: None }
    }

    pub fn line(&mut self, line: &Line) -> io::Result<()> {
        writeln!(self.out, "{}", styled(line, self.language, self.here))
    }

    pub fn card(&mut self, card: &Card) -> io::Result<()> {
        self.words(card)?;
        self.controls(card, None)
    }

    /// Prints a frame's news, and its board unless more news is about to follow.
    pub fn frame(&mut self, frame: &Frame, reader: UserId) -> io::Result<()> {
        frame.news.iter().try_for_each(|line| self.line(line))?;
        match frame.flow {
            Flow::Superseded => Ok(()),
            Flow::Running if frame.news.is_empty() => self.words(&frame.card),
            Flow::Running => Ok(()),
            Flow::Waiting(_) | Flow::Ended => {
                self.words(&frame.card)?;
                self.controls(&frame.card, Some(reader))
            }
        }
    }

    fn words(&mut self, card: &Card) -> io::Result<()> {
        let (language, here, colour) = (self.language, self.here, colour(card.tone));
        let text = |line: &Line| styled(line, language, here);
        let mut lines: Vec<String> = Vec::new();
        if !card.title.is_empty() {
            writeln!(self.out)?;
            lines.push(paint(colour.bold(), &card.title.to_string()));
        }
        lines.extend(card.body.iter().map(text));
        for field in &card.fields {
            lines.push(paint(BOLD.underline(), &field.name.to_string()));
            lines.extend(field.lines.iter().map(|line| format!("  {}", text(line))));
        }
        if !card.footer.is_empty() {
            lines.push(paint(DIM, &card.footer.to_string()));
        }
        lines.iter().try_for_each(|line| writeln!(self.out, "{colour}┃{colour:#} {line}"))
    }

    fn controls(&mut self, card: &Card, reader: Option<UserId>) -> io::Result<()> {
        let control = |label: &Line| paint(TYPED, &format!("[{label}]"));
        let button = |it: &Button| match it.detail.is_empty() {
            true => control(&it.label),
            false => control(&it.label) + " " + &paint(DIM, &it.detail.to_string()),
        };
        let shortcuts = Row { owner: None, controls: Controls::Buttons(card.shortcuts.clone()) };
        for row in card
            .rows
            .iter()
            .chain([&shortcuts])
            .filter(|row| row.owner.is_none() || row.owner == reader)
        {
            let controls: Vec<String> = match &row.controls {
                Controls::Buttons(buttons) => {
                    buttons.iter().filter(|it| it.enabled).map(button).collect()
                }
                // A board is printed on every move, so only a card spells its entries out.
                Controls::Menu { placeholder, entries }
                    if reader.is_none() && entries.iter().any(|it| !it.detail.is_empty()) =>
                {
                    let line = |it: &MenuEntry| {
                        format!(
                            "\n    {} {}",
                            control(&it.label),
                            paint(DIM, &it.detail.to_string())
                        )
                    };
                    vec![
                        paint(DIM, &placeholder.to_string())
                            + &entries.iter().map(line).collect::<String>(),
                    ]
                }
                Controls::Menu { placeholder, entries } => {
                    let entries = entries.iter().map(|entry| control(&entry.label));
                    [paint(DIM, &placeholder.to_string())].into_iter().chain(entries).collect()
                }
            };
            if !controls.is_empty() {
                writeln!(self.out, "  {}", controls.join(" "))?;
            }
        }
        Ok(())
    }
}

fn paint(style: Style, text: &str) -> String {
    format!("{style}{}{style:#}", harmless(text))
}

fn styled(line: &Line, language: Language, here: Option<ChannelId>) -> String {
    let span = |span: &Span| match span {
        Span::Plain(text) | Span::Link(text) => harmless(text),
        Span::Strong(text) => paint(BOLD, text),
        Span::Name(name) | Span::Mention(_, name) => paint(BOLD, &isolate(name)),
        Span::Quote(text) => paint(Style::new().italic(), &format!("“{}”", isolate(text))),
        Span::Command(command) => paint(TYPED, &format!("`{}`", isolate(command))),
        Span::Channel(channel) if Some(*channel) == here => {
            say!(language, "terminal-this-channel").to_string()
        }
        Span::Channel(_) => say!(language, "terminal-channel").to_string(),
        Span::Role(role) => role.0.to_string(),
        Span::Stranger(_) => paint(BOLD, &span.to_string()),
        Span::Relative(time) => relative(*time, Clock::System.now(), language),
        Span::Moment(time) => jiff::Timestamp::from_millisecond(time.0)
            .map(|it| it.to_zoned_datetime(TimeZone::system()).strftime("%F %R %Z").to_string())
            .unwrap_or_default(),
        Span::Date(time) => OffsetDateTime::from_unix_timestamp(time.seconds())
            .map(|it| it.date().to_string())
            .unwrap_or_default(),
        &Span::Meter { gauge, value, most } => {
            let filled = Span::filled(value, most, METER_CELLS);
            cells(gauge_colour(gauge, filled), filled)
                + &paint(DIM, &"░".repeat(METER_CELLS - filled))
        }
        &Span::Potential { attack, defence, gear } => {
            let [attack, defence, gear] = Span::parts([attack, defence, gear], POINTS_PER_CELL);
            // The shades tell the parts apart without colour.
            cells(AnsiColor::Red, attack)
                + &paint(AnsiColor::Blue.on_default(), &"▓".repeat(defence))
                + &paint(AnsiColor::Yellow.on_default(), &"▒".repeat(gear))
        }
    };
    line.0.iter().map(span).collect()
}

fn cells(colour: AnsiColor, count: usize) -> String {
    paint(colour.on_default(), &"█".repeat(count))
}

fn gauge_colour(gauge: Gauge, filled: usize) -> AnsiColor {
    match gauge {
        Gauge::Hp if filled <= METER_CELLS / 4 => AnsiColor::Red,
        Gauge::Hp if filled <= METER_CELLS / 2 => AnsiColor::Yellow,
        Gauge::Hp => AnsiColor::Green,
        Gauge::Mp => AnsiColor::Blue,
        Gauge::Progress => AnsiColor::Magenta,
    }
}

fn relative(time: Timestamp, now: Timestamp, language: Language) -> String {
    let span = match (time.seconds() - now.seconds()).abs() {
        ..60 => {
            return say!(language, if time > now { "time-soon" } else { "time-just-now" })
                .to_string();
        }
        seconds @ ..3600 => say!(language, "time-minutes", count = seconds / 60),
        seconds @ ..86_400 => say!(language, "time-hours", count = seconds / 3600),
        seconds => say!(language, "time-days", count = seconds / 86_400),
    };
    say!(language, if time > now { "time-in" } else { "time-ago" }, span = span).to_string()
}

fn colour(tone: Tone) -> Style {
    match tone {
        Tone::Info | Tone::Colour(_) => AnsiColor::Blue,
        Tone::Battle => AnsiColor::Magenta,
        Tone::Victory => AnsiColor::Green,
        Tone::Defeat | Tone::Refusal => AnsiColor::Red,
        Tone::Warning => AnsiColor::Yellow,
    }
    .on_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_span_can_steer_the_terminal() {
        let line = Line::from("a\x1b[2J\u{9b}\u{202e}\rb");

        assert_eq!(styled(&line, Language::En, None), "a [2J   b");
    }

    #[test]
    fn a_time_is_told_in_its_largest_unit() {
        let told = |seconds: i64| relative(Timestamp(seconds * 1000), Timestamp(0), Language::En);

        assert_eq!(
            [-5, -60, -7200, 86_400].map(told),
            ["just now", "1 minute ago", "2 hours ago", "in 1 day"]
        );
    }
}
