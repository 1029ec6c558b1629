//! Reading when a cup starts. `parse_datetime` does the reading, in English. This file translates
//! for it, and keeps from it what it would guess at.

use std::time::Duration;

use jiff::tz::{Offset, TimeZone};
use parse_datetime::{ParsedDateTime, parse_datetime_at_date};

use crate::api::Timestamp;
use crate::text::fold;
use crate::view::cup::Unclear;

const LONGEST: usize = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reading {
    /// A length of time from now, or one of Discord's timestamps.
    Certain(Timestamp),
    /// A time of day in a known zone.
    Clock(Timestamp),
    /// A time of day in the writer's zone, which has to be asked for.
    Local,
}

/// Each of the library's words, and what people write for it in the game's languages, folded.
const GLOSSARY: &[(&str, &str)] = &[
    (
        "",
        "in on the a an and this esta aquesta aquest por al en dentro de del aqui d'aqui el un una y i",
    ),
    ("at", "las les la @"),
    ("seconds", "s sec secs second segundo segundos segon segons"),
    ("minutes", "m min mins minute minuto minutos minut minuts"),
    ("hours", "h hr hrs hour hora horas hores"),
    ("days", "d day dia dias dies"),
    ("weeks", "w week semana semanas setmana setmanes"),
    ("half", "media mitja"),
    ("1", "one"),
    ("2", "two dos dues"),
    ("3", "three tres"),
    ("4", "four cuatro quatre"),
    ("5", "five cinco cinc"),
    ("6", "six seis sis"),
    ("7", "seven siete set"),
    ("8", "eight ocho vuit"),
    ("9", "nine nueve nou"),
    ("10", "ten diez deu"),
    ("now", "ahora ara"),
    ("12:00", "noon mediodia migdia"),
    ("today", "hoy avui"),
    (EVENING, "tonight night afternoon noche tarde nit vespre tarda"),
    ("tomorrow", "manana dema"),
    ("yesterday", "ayer ahir"),
    ("monday", "lunes dilluns"),
    ("tuesday", "martes dimarts"),
    ("wednesday", "miercoles dimecres"),
    ("thursday", "jueves dijous"),
    ("friday", "viernes divendres"),
    ("saturday", "sabado dissabte"),
    ("sunday", "domingo diumenge"),
    ("january", "enero gener"),
    ("february", "febrero febrer"),
    ("march", "marzo marc"),
    ("april", "abril d'abril"),
    ("may", "mayo maig"),
    ("june", "junio juny"),
    ("july", "julio juliol"),
    ("august", "agosto agost d'agost"),
    ("september", "septiembre setembre"),
    ("october", "octubre d'octubre"),
    ("november", "noviembre novembre"),
    ("december", "diciembre desembre"),
];
/// It is not the library's: it moves an hour to after noon.
const EVENING: &str = "evening";

const UNITS: [&str; 5] = ["seconds", "minutes", "hours", "days", "weeks"];

/// `offset` is the writer's zone in minutes east of UTC, once they have said.
pub fn read(typed: &str, now: Timestamp, offset: Option<i16>) -> Result<Reading, Unclear> {
    if typed.len() > LONGEST {
        return Err(Unclear::Unreadable);
    }
    if let Some(stamp) = typed.trim().strip_prefix("<t:") {
        let seconds = stamp.split([':', '>']).next().unwrap_or_default();
        return parse(&format!("@{seconds}"), now, 0).map(Reading::Certain);
    }
    let words = translate(typed);
    let is_length = |word: &String| {
        is_number(word) || UNITS.contains(&word.as_str()) || ["ago", "now"].contains(&word.as_str())
    };
    match words.as_slice() {
        [] => Err(Unclear::Unreadable),
        _ if is_hour_or_length(typed) => Err(Unclear::HourOrLength),
        words if words.iter().all(is_length) => length(words, now).map(Reading::Certain),
        words => time_of_day(&after_noon(words), now, offset),
    }
}

/// "20h" and "21h30" are how a time of day is written in Spanish and Catalan.
fn is_hour_or_length(typed: &str) -> bool {
    let compact = String::from_iter(fold(typed).split_whitespace());
    compact.split_once('h').is_some_and(|(hour, minutes)| {
        hour.parse().is_ok_and(|it: u8| (13..24).contains(&it)) && is_number(minutes)
    })
}

/// Moves the hour in "tonight at 9:30" to after noon.
fn after_noon(words: &[String]) -> Vec<String> {
    let Some(evening) = words.iter().position(|it| it == EVENING) else { return words.to_vec() };
    let is_marked = words.iter().any(|it| it == "pm");
    let moved = |(index, word): (usize, &String)| {
        let (hour, minutes) = word
            .split_once(':')
            .or((index > 0 && words[index - 1] == "at").then_some((word, "00")))?;
        let hour = hour.parse().ok().filter(|it: &u8| (1..12).contains(it) && !is_marked)?;
        Some(format!("{}:{minutes}", hour + 12))
    };
    words
        .iter()
        .enumerate()
        .filter(|it| it.0 != evening)
        .map(|it| moved(it).unwrap_or_else(|| it.1.clone()))
        .collect()
}

fn length(words: &[String], now: Timestamp) -> Result<Timestamp, Unclear> {
    let unit = match words {
        [.., hours, last] if is_number(last) && hours == "hours" => " minutes",
        [.., last] if is_number(last) => return Err(Unclear::NoUnit),
        _ => "",
    };
    parse(&(words.join(" ") + unit), now, 0)
}

fn time_of_day(words: &[String], now: Timestamp, offset: Option<i16>) -> Result<Reading, Unclear> {
    // An hour after noon needs no minutes: "at 20", "friday 20h".
    let is_late = |hour: &String| hour.parse().is_ok_and(|it: u8| (13..24).contains(&it));
    let (day, hour) = match words {
        [day @ .., at, hour] if at == "at" && is_late(hour) => (day, Some(format!("{hour}:00"))),
        [day @ .., hour, unit] if unit == "hours" && is_late(hour) => {
            (day, Some(format!("{hour}:00")))
        }
        [day @ .., clock, unit] if unit == "hours" && clock.contains(':') => {
            (day, Some(clock.clone()))
        }
        words => (words, None),
    };
    let words =
        Vec::from_iter(day.iter().chain(&hour).map(String::as_str).filter(|&word| word != "at"));
    let text = words.join(" ").replace(" am", "am").replace(" pm", "pm");
    if text.contains('/') {
        return Err(Unclear::DayOrMonth);
    }
    // The library takes a lone letter for a military zone.
    if words.iter().any(|word| word.len() == 1 && !is_number(word)) {
        return Err(Unclear::Unreadable);
    }
    let at = parse(&text, now, offset.unwrap_or(0))?;
    if !words.iter().any(|word| word.contains(':') || ["am", "pm"].contains(word)) {
        return Err(Unclear::NoHour);
    }
    if offset.is_none() && parse(&text, now, 1)? != at {
        return Ok(Reading::Local);
    }
    // In December, a day in January that has no year is next year's.
    let half_a_year = Duration::from_hours(24 * 183);
    let at = if at < now - half_a_year {
        parse(&text, now + half_a_year, offset.unwrap_or(0))?
    } else {
        at
    };
    Ok(Reading::Clock(at))
}

fn translate(typed: &str) -> Vec<String> {
    let folded = fold(typed).replace("from now", "").replace(", ", " ").replace(".m", "m");
    let english = |word: &str| {
        let entry = GLOSSARY.iter().find(|(_, others)| others.split(' ').any(|it| it == word));
        entry.map_or(word, |(english, _)| english).to_owned()
    };
    let words = folded.trim_end_matches('.').split_whitespace().flat_map(pieces).map(english);
    let words = Vec::from_iter(words.filter(|word| !word.is_empty()));
    let text = match Vec::from_iter(words.iter().map(String::as_str))[..] {
        ["half", "hours"] => "30 minutes".to_owned(),
        ["hours", "half"] => "90 minutes".to_owned(),
        [hours, "half", "hours"] | [hours, "hours", "half"] => format!("{hours} hours 30 minutes"),
        _ => words.join(" "),
    };
    text.split_whitespace().map(str::to_owned).collect()
}

/// Cuts `2h30` and `8:30pm` where digits meet letters, and leaves dates and zones whole.
fn pieces(word: &str) -> Vec<&str> {
    if word.contains(['-', '+']) {
        return vec![word];
    }
    let mut start = 0;
    let is_letter =
        |at: usize| word.as_bytes()[at].is_ascii_alphabetic() || word.as_bytes()[at] == b'\'';
    let ends = (1..word.len())
        .filter(|&at| word.is_char_boundary(at) && is_letter(at) != is_letter(at - 1));
    ends.chain([word.len()]).map(|end| &word[std::mem::replace(&mut start, end)..end]).collect()
}

fn is_number(word: &str) -> bool {
    word.bytes().all(|it| it.is_ascii_digit())
}

fn parse(text: &str, now: Timestamp, offset: i16) -> Result<Timestamp, Unclear> {
    let zone = Offset::from_seconds(i32::from(offset) * 60).map(TimeZone::fixed);
    let now =
        zone.and_then(|zone| Ok(jiff::Timestamp::from_millisecond(now.0)?.to_zoned_datetime(zone)));
    match now.map(|now| parse_datetime_at_date(now, text)) {
        Ok(Ok(ParsedDateTime::InRange(at))) => Ok(Timestamp(at.timestamp().as_millisecond())),
        _ => Err(Unclear::Unreadable),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// 2026-12-31, a Thursday, at 10:00 UTC.
    const NOW: Timestamp = Timestamp(1_798_711_200_000);

    fn after(minutes: u64) -> Timestamp {
        NOW + Duration::from_mins(minutes)
    }

    #[test]
    fn a_length_of_time_needs_no_zone_in_any_language() {
        let lengths = [
            (
                120,
                "in 2 hours|2h|IN 2 HOURS| 2 hrs|two hours from now|en 2 horas|dentro de dos horas|d’aquí a 2 hores|in 2 hours.",
            ),
            (90, "an hour and a half|in 1 and a half hours|hora y media"),
            (240, "in four hours"),
            (1200, "in 20h|20 hours"),
            (
                150,
                "in two and a half hours|dues hores i mitja|2h30|2h 30m|in 2 hours and 30 minutes|150min|in 2 hours, 30 minutes",
            ),
            (60, "in an hour|en una hora|<t:1798714800:F>"),
            (30, "half an hour|en media hora|mitja hora"),
            (2880, "in 2 days|2d"),
        ];
        for (minutes, spellings) in lengths {
            for typed in spellings.split('|') {
                assert_eq!(read(typed, NOW, None), Ok(Reading::Certain(after(minutes))), "{typed}");
            }
        }
    }

    #[test]
    fn a_time_of_day_is_read_in_the_zone_that_is_written_or_else_asked_for() {
        let tomorrow_at_eight = Ok(Reading::Clock(after(33 * 60)));
        let spellings = "tomorrow 20:00|tomorrow at 8pm|friday 8:00 pm|mañana a las 20h|demà a les 20|1 jan 20:00|\
            1 de enero a las 20:00|2027-01-01 20:00|Jan 1, 8pm|demà a les 8 del vespre|tomorrow evening at 8:00|tomorrow at 8 p.m.";
        for typed in spellings.split('|') {
            assert_eq!(read(typed, NOW, None), Ok(Reading::Local), "{typed}");
            assert_eq!(read(typed, NOW, Some(60)), tomorrow_at_eight, "{typed}");
        }
        for typed in
            ["tomorrow 20:00 CET", "2027-01-01T19:00Z", "tomorrow 2pm EST", "friday 21:00 UTC+2"]
        {
            assert_eq!(read(typed, NOW, None), tomorrow_at_eight, "{typed}");
        }
    }

    #[test]
    fn nothing_is_guessed() {
        let unclear = [
            (Unclear::NoUnit, "8|1800|in 20"),
            (Unclear::NoHour, "tomorrow|friday|at 8|tomorrow at 8|2027-01-02|jan 15|tomorrow 8h"),
            (Unclear::DayOrMonth, "3/4 18:00"),
            (Unclear::HourOrLength, "20h|21h30|21 H"),
            (Unclear::Unreadable, "|soon|in|18:00 b|1.5 hours|99999999999 days|<t:x>|日本"),
        ];
        for (why, spellings) in unclear {
            for typed in spellings.split('|') {
                assert_eq!(read(typed, NOW, None), Err(why), "{typed}");
            }
        }
    }
}
