//! The controls on the screen, which are pressed by typing their labels.

use super::grammar::{Grammar, Mistake, Typed};
use crate::api::{
    Ask, ButtonStyle, Card, Controls as RowOf, Flow, Frame, Press, Tone, UserId, trainer,
};
use crate::content::{Entry, Move};
use crate::text::{self, Found};
use crate::view::words::{message, names};

#[derive(Default)]
pub struct Controls {
    /// The last private card with controls, and who was shown it.
    card: Option<(UserId, Card)>,
    /// The last frame of each board, the most recent last.
    boards: Vec<Frame>,
    /// The last notices. Their controls answer only to whole labels that nothing else has.
    notices: Vec<(UserId, Card)>,
}

/// More boards than this have scrolled out of sight.
const BOARDS: usize = 8;
const NOTICES: usize = 3;

impl Controls {
    pub fn note_card(&mut self, user: UserId, card: Card) {
        // A slip of the finger must not take away the question that was being answered.
        if card.tone != Tone::Refusal || !card.rows.is_empty() {
            self.card = Some((user, card));
        }
    }

    pub fn note_notice(&mut self, user: UserId, card: Card) {
        self.notices.push((user, card));
        self.notices.drain(..self.notices.len().saturating_sub(NOTICES));
    }

    pub fn note_frame(&mut self, frame: Frame) {
        self.card = None;
        self.boards.retain(|known| known.board != frame.board);
        self.boards.push(frame);
        self.boards.drain(..self.boards.len().saturating_sub(BOARDS));
    }

    pub fn is_new(&self, frame: &Frame) -> bool {
        self.boards
            .iter()
            .all(|known| known.board != frame.board || known.revision < frame.revision)
    }

    /// Whether this player is choosing while a rival at the same keyboard has yet to.
    pub fn is_secret(&self, user: UserId) -> bool {
        self.boards.last().filter(|frame| is_battle(&frame.card)).is_some_and(|frame| {
            matches!(&frame.flow, Flow::Waiting(awaited) if awaited.len() > 1 && awaited.contains(&user))
        })
    }

    pub fn labels(&self, user: UserId) -> Vec<String> {
        self.cards(user).flat_map(|card| offered(card, user)).map(|(label, _)| label).collect()
    }

    /// What a line asks for: a command, a control by its whole label, or one by the start of it.
    ///
    /// A label gives way to a command of one word, unless a question or a trainer battle has it.
    /// Longer labels come first, or `Battle the computer` would challenge a player called "the".
    /// A command that is also something in a trainer battle means whichever the game takes, and if
    /// it would take both, the one whose board is in front.
    pub fn interpret(&self, grammar: &Grammar, user: UserId, line: &str) -> Result<Typed, Mistake> {
        let question = self.private(user).filter(|card| card.tone == Tone::Warning);
        if let Some(press) = exactly(question.into_iter(), user, line)? {
            return Ok(Typed::Press(press));
        }
        let either = |first, second| Ok(Typed::Either(Box::new([first, second])));
        let in_battle = self.in_battle(user, line)?;
        let read = match (grammar.read(line), in_battle.clone(), self.battle()) {
            (Ok(Typed::Command(command)), Some(press), Some(_)) => {
                return either(Ask::Press(press), Ask::Command(*command));
            }
            (Ok(Typed::Command(command)), Some(press), None) => {
                return either(Ask::Command(*command), Ask::Press(press));
            }
            (_, Some(press), Some(_)) => return Ok(Typed::Press(press)),
            // `bomb` is an item, and also a word of Water Bomb.
            (Ok(Typed::Command(command)), None, Some(board)) if grammar.is_bare_name(line) => {
                return match begun(board, user, line) {
                    Found::One(press) => either(Ask::Command(*command), Ask::Press(press)),
                    _ => Ok(Typed::Command(command)),
                };
            }
            (read, ..) => read,
        };
        let is_one_word = line.split_whitespace().count() == 1;
        if (read.is_err() || !is_one_word)
            && let Some(press) = self.labelled(user, line)?.or(in_battle)
        {
            return Ok(Typed::Press(press));
        }
        let Err(Mistake::Unknown(typed)) = read else { return read };
        match (self.like(user, line), self.battle()) {
            (Found::One(press), _) => Ok(Typed::Press(press)),
            (Found::Several(_), _) => Err(Mistake::SeveralControls(typed)),
            (Found::None, None) => Err(Mistake::Unknown(typed)),
            (Found::None, Some(board)) => {
                let labels = offered(board, user).map(|(label, _)| label).collect();
                Err(Mistake::NotOffered { typed, labels })
            }
        }
    }

    /// The newest control with just this label. "Yes" and "no" answer a question. Many boards have
    /// numbers, so one of those is only for what is in front.
    fn labelled(&self, user: UserId, typed: &str) -> Result<Option<Press>, Mistake> {
        if letters(typed).parse::<u8>().is_ok() {
            return exactly(self.in_front(user), user, typed);
        }
        Ok(exactly(self.cards(user), user, typed)?.or_else(|| self.answer(user, &letters(typed))))
    }

    /// The control of a trainer battle under way with just this label, or this move in any language.
    fn in_battle(&self, user: UserId, typed: &str) -> Result<Option<Press>, Mistake> {
        let Some(board) = self.cards(user).find(|card| is_battle(card)) else { return Ok(None) };
        let moves = names(Move::all()).filter(|(_, name)| spells(typed, name)).map(|(key, _)| key);
        let translated = names(moves).find_map(|(_, name)| {
            offered(board, user).find(|(label, _)| spells(&name, label)).map(|(_, press)| press)
        });
        Ok(exactly([board].into_iter(), user, typed)?.or(translated))
    }

    /// The controls with a label like this, on the private card or else on the newest board.
    fn like(&self, user: UserId, typed: &str) -> Found<Press> {
        let mut found = self.in_front(user).map(|card| begun(card, user, typed));
        found.find(|found| *found != Found::None).unwrap_or(Found::None)
    }

    fn answer(&self, user: UserId, typed: &str) -> Option<Press> {
        let card = self.private(user)?;
        let RowOf::Buttons(buttons) = &card.rows.first()?.controls else { return None };
        let no = buttons.iter().find(|button| button.press.is_cancel())?;
        let says = |key| {
            let words = crate::api::Language::ALL
                .iter()
                .map(|&language| ((), message(language, key, &[]).to_string()));
            text::find(typed, words) != Found::None
        };
        let yes = buttons.iter().find(|button| button.style == ButtonStyle::Danger);
        let chosen =
            if says("terminal-no") { Some(no) } else { yes.filter(|_| says("terminal-yes")) };
        chosen.map(|button| button.press.clone())
    }

    fn private(&self, user: UserId) -> Option<&Card> {
        self.card.as_ref().filter(|(shown_to, _)| *shown_to == user).map(|(_, card)| card)
    }

    /// The newest board, if it is that of a trainer battle or a draft under way.
    fn battle(&self) -> Option<&Card> {
        self.board().filter(|board| is_battle(board))
    }

    /// The newest board. A cup's does not hide the match that is being played.
    fn board(&self) -> Option<&Card> {
        let is_cup =
            |card: &&Card| card.offers(|it| matches!(it, Press::Cup(_))) && !is_battle(card);
        let mut newest = self.boards.iter().rev().map(|frame| &frame.card);
        newest.clone().find(|it| !is_cup(it)).filter(|it| is_battle(it)).or(newest.next())
    }

    fn in_front(&self, user: UserId) -> impl Iterator<Item = &Card> {
        self.private(user).into_iter().chain(self.board())
    }

    /// What is in front, then the older boards that still wait for somebody, and then notices.
    fn cards(&self, user: UserId) -> impl Iterator<Item = &Card> {
        let older = self.boards.iter().rev().filter(|it| Some(&it.card) != self.board());
        let live = older.filter(|frame| matches!(frame.flow, Flow::Waiting(_)));
        let notices = self.notices.iter().rev().filter(move |(shown_to, _)| *shown_to == user);
        self.in_front(user)
            .chain(live.map(|frame| &frame.card))
            .chain(notices.map(|(_, card)| card))
    }
}

fn is_battle(card: &Card) -> bool {
    card.presses().any(|(_, _, press)| {
        matches!(press, Press::Trainer(trainer::Press::More(_) | trainer::Press::Pool(..)))
    })
}

/// The control with this label on the first card that has one. Of several with one label, `#2`
/// behind it takes the second.
fn exactly<'a>(
    cards: impl Iterator<Item = &'a Card>,
    user: UserId,
    typed: &str,
) -> Result<Option<Press>, Mistake> {
    let numbered = typed.trim().rsplit_once(char::is_whitespace).and_then(|(label, place)| {
        let place = text::number(place).filter(|_| text::is_marked(place))?;
        Some((label, usize::try_from(place).ok()?.checked_sub(1)?))
    });
    for card in cards {
        if let Some((label, index)) = numbered
            && let Found::Several(alike) = spelt(card, user, label)
            && let Some(press) = alike.into_iter().nth(index)
        {
            return Ok(Some(press));
        }
        match spelt(card, user, typed) {
            Found::One(press) => return Ok(Some(press)),
            Found::Several(alike) => {
                return Err(Mistake::SameLabel { typed: typed.trim().into(), count: alike.len() });
            }
            Found::None => {}
        }
    }
    Ok(None)
}

/// The controls whose label has just these letters. Punctuation counts only to break a tie.
fn spelt(card: &Card, user: UserId, typed: &str) -> Found<Press> {
    let mut alike: Vec<_> = shown(card, user).filter(|(label, _)| spells(typed, label)).collect();
    let is_exact = |(label, _): &(String, Press)| text::spelling(label) == text::spelling(typed);
    if alike.iter().any(is_exact) {
        alike.retain(is_exact);
    }
    alike.into_iter().map(|(_, press)| press).collect()
}

/// The controls whose label, or a word of it, begins like this.
fn begun(card: &Card, user: UserId, typed: &str) -> Found<Press> {
    text::find(&letters(typed), offered(card, user).map(|(label, press)| (press, label)))
}

fn spells(typed: &str, label: &str) -> bool {
    let typed = text::fold(&letters(typed));
    !typed.is_empty() && typed == text::fold(&letters(label))
}

/// The controls that this player may press, with their labels as they are shown.
fn shown(card: &Card, user: UserId) -> impl Iterator<Item = (String, Press)> {
    let own = card.presses().filter(move |(owner, ..)| owner.is_none_or(|owner| owner == user));
    own.map(|(_, label, press)| (label.to_string(), press.clone()))
}

/// The same, with their labels as they are typed.
fn offered(card: &Card, user: UserId) -> impl Iterator<Item = (String, Press)> {
    shown(card, user).map(|(label, press)| (letters(&label), press))
}

/// A label without the punctuation that nobody should have to type.
fn letters(label: &str) -> String {
    let is_punctuation = |c: char| {
        let folded = text::fold(c.encode_utf8(&mut [0; 4]));
        !folded.is_empty() && folded.chars().all(|c| c.is_ascii_punctuation() || "·×".contains(c))
    };
    let words = label.split(|c: char| c.is_whitespace() || is_punctuation(c));
    words
        .filter(|word| !word.is_empty())
        .collect::<Vec<_>>()
        .join(" ")
        .replace(text::is_control, "")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::api::player::{self, Topic};
    use crate::api::{BattleId, BoardId, Button, ChannelId, Language, Row};
    use crate::view::question;

    const ADA: UserId = UserId(1);

    fn help(topic: Topic) -> Press {
        player::Press::Help(topic).into()
    }

    #[test]
    fn a_control_answers_to_its_label_or_the_start_of_it() {
        let mut controls = Controls::default();
        let buttons = [
            Button::new("(1) Ember Fox", help(Topic::Basics)),
            Button::new("(2) Ember Fox", help(Topic::Party)),
        ];
        controls.note_card(ADA, Card::default().buttons(buttons));

        assert_eq!(controls.labelled(ADA, "（２） EMBER fox"), Ok(Some(help(Topic::Party))));
        assert_eq!(controls.labelled(ADA, "2"), Ok(None));
        assert_eq!(controls.like(ADA, "2"), Found::One(help(Topic::Party)));
        assert!(matches!(controls.like(ADA, "ember"), Found::Several(_)));
        assert_eq!(controls.like(UserId(2), "2"), Found::None);
    }

    /// The controls after these boards have been shown, in order.
    fn after(boards: impl IntoIterator<Item = (Flow, Vec<Button>)>) -> Controls {
        let mut controls = Controls::default();
        for (number, (flow, buttons)) in (1..).zip(boards) {
            let rows = vec![Row { owner: Some(ADA), controls: RowOf::Buttons(buttons) }];
            controls.note_frame(Frame {
                board: BoardId::Playback(crate::api::PlaybackId(number)),
                channel: ChannelId(1),
                revision: 1,
                card: Card { rows, ..Card::default() },
                news: Vec::new(),
                flow,
                bookmark: None,
                wants_receipt: false,
                may_move: false,
            });
        }
        controls
    }

    #[test]
    fn what_is_meant_for_a_trainer_battle_never_reaches_the_adventure() {
        let (waiting, flee) = (Flow::Waiting(vec![ADA]), trainer::Press::Flee(BattleId(1)));
        let battle = vec![
            Button::new("Surf", help(Topic::Party)).enabled(false),
            Button::new("(2) Tide Crab", help(Topic::Saves)),
            Button::new("Flee", flee),
            more(),
        ];
        let adventure = vec![Button::new("(1) Wolf", help(Topic::Basics))];
        let controls = after([(waiting.clone(), adventure), (waiting, battle)]);
        let read = |line| controls.interpret(&Grammar::default(), ADA, line);

        for typed in ["1", "surf"] {
            let labels = vec!["2 Tide Crab".into(), "Flee".into(), "More".into()];
            assert_eq!(read(typed), Err(Mistake::NotOffered { typed: typed.into(), labels }));
        }
        assert_eq!(read("2"), Ok(Typed::Press(help(Topic::Saves))));
        assert_eq!(read("flee"), either(Ask::Press(flee.into()), command("flee")));
        assert_eq!(read("1 wolf"), Ok(Typed::Press(help(Topic::Basics))));
    }

    fn command(line: &str) -> Ask {
        match Grammar::default().read(line) {
            Ok(Typed::Command(command)) => Ask::Command(*command),
            other => panic!("{line} is no command: {other:?}"),
        }
    }

    fn either(first: Ask, second: Ask) -> Result<Typed, Mistake> {
        Ok(Typed::Either(Box::new([first, second])))
    }

    fn battle(button: Button) -> (Flow, Vec<Button>) {
        (Flow::Waiting(vec![ADA]), vec![button, more()])
    }

    fn more() -> Button {
        Button::new("More", trainer::Press::More(BattleId(1)))
    }

    #[test]
    fn a_word_for_a_spell_and_a_move_is_tried_as_both_in_any_language() {
        let (grammar, press) = (Grammar::default(), || Ask::Press(help(Topic::Party)));
        let adventure = || (Flow::Waiting(vec![ADA]), Vec::new());
        let words = ["Spark", "Chispa", "Espurna"];

        for (label, typed) in words.iter().flat_map(|&label| words.map(|typed| (label, typed))) {
            let spark = || Button::new(label, help(Topic::Party));
            let read = |boards: [_; 2]| after(boards).interpret(&grammar, ADA, typed);

            assert_eq!(read([adventure(), battle(spark())]), either(press(), command(typed)));
            assert_eq!(read([battle(spark()), adventure()]), either(command(typed), press()));
            assert_eq!(read([adventure(), battle(spark().enabled(false))]), grammar.read(typed));
        }
    }

    #[test]
    fn a_spell_or_an_item_hides_no_label_that_holds_its_name() {
        let read = |label: &str, typed| {
            let controls = after([battle(Button::new(label, help(Topic::Party)))]);
            controls.interpret(&Grammar::default(), ADA, typed)
        };

        assert_eq!(read("(2) Spark Puffer", "spark puffer"), Ok(Typed::Press(help(Topic::Party))));
        assert_eq!(
            read("Water Bomb", "bomb"),
            either(command("bomb"), Ask::Press(help(Topic::Party)))
        );
    }

    #[test]
    fn controls_with_one_label_are_told_apart_by_punctuation_or_by_place() {
        let mut controls = Controls::default();
        let labels = ["O'Neil", "O’Neil", "Rex", "Rex"].into_iter().zip(Topic::ALL);
        let buttons = labels.map(|(label, &topic)| Button::new(label, help(topic)));
        controls.note_card(ADA, Card::default().buttons(buttons));
        let read = |line| controls.interpret(&Grammar::default(), ADA, line);

        for (typed, &topic) in ["o'neil", "o’neil", "rex #1", "rex #2"].into_iter().zip(Topic::ALL)
        {
            assert_eq!(read(typed), Ok(Typed::Press(help(topic))));
        }
        for typed in ["o neil", "rex"] {
            assert_eq!(read(typed), Err(Mistake::SameLabel { typed: typed.into(), count: 2 }));
        }
    }

    #[test]
    fn a_label_hides_no_command_and_an_older_finished_board_is_dead() {
        let ended = |labels: &[&str]| {
            (Flow::Ended, labels.iter().map(|&it| Button::new(it, help(Topic::Basics))).collect())
        };
        let controls = after([ended(&["Rematch"]), ended(&["Ranking", "Battle the computer"])]);
        let read = |line| controls.interpret(&Grammar::default(), ADA, line);

        assert!(matches!(read("ranking"), Ok(Typed::Command(_))));
        assert_eq!(read("battle the computer"), Ok(Typed::Press(help(Topic::Basics))));
        assert_eq!(read("rematch"), Err(Mistake::Unknown("rematch".into())));
    }

    #[test]
    fn a_question_takes_yes_or_no_even_after_a_typo() {
        let mut controls = Controls::default();
        controls.note_card(
            ADA,
            question(Language::En, "Sure?".into(), "Delete".into(), help(Topic::Saves)),
        );
        controls.note_card(ADA, Card::note(Tone::Refusal, "What?"));

        assert_eq!(controls.labelled(ADA, "y"), Ok(Some(help(Topic::Saves))));
        assert_eq!(controls.labelled(ADA, "No"), Ok(Some(Press::Cancel)));
        assert_eq!(controls.labelled(ADA, ""), Ok(None));
    }
}
