//! The controls on the screen, which are pressed by typing their labels.

use super::grammar::{Grammar, Mistake, Typed};
use crate::api::{ButtonStyle, Card, Controls as RowOf, Flow, Frame, Press, Tone, UserId, trainer};
use crate::text::{self, Found};
use crate::view::words::message;

#[derive(Default)]
pub struct Controls {
    /// The last private card with controls, and who was shown it.
    card: Option<(UserId, Card)>,
    /// The last frame of each board, the most recent last.
    boards: Vec<Frame>,
}

/// More boards than this have scrolled out of sight.
const BOARDS: usize = 8;

impl Controls {
    pub fn note_card(&mut self, user: UserId, card: Card) {
        // A slip of the finger must not take away the question that was being answered.
        if card.tone != Tone::Refusal || !card.rows.is_empty() {
            self.card = Some((user, card));
        }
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
        self.boards.last().is_some_and(|frame| {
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
    pub fn interpret(&self, grammar: &Grammar, user: UserId, line: &str) -> Result<Typed, Mistake> {
        let question = self.private(user).filter(|card| card.tone == Tone::Warning);
        if let Some(press) = exactly(question.into_iter().chain(self.battle()), user, line) {
            return Ok(Typed::Press(press));
        }
        let read = grammar.read(line);
        let is_one_word = line.split_whitespace().count() == 1;
        if let Some(press) = self.labelled(user, line).filter(|_| read.is_err() || !is_one_word) {
            return Ok(Typed::Press(press));
        }
        let typed = match read {
            Err(Mistake::Unknown(typed)) => typed,
            // A move may have a spell's name.
            _ if self.battle().is_some_and(|board| has_disabled(board, user, line)) => line.into(),
            read => return read,
        };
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

    /// The newest control with just this label. "Yes" and "no" answer a question.
    fn labelled(&self, user: UserId, typed: &str) -> Option<Press> {
        exactly(self.cards(user), user, typed).or_else(|| self.answer(user, &letters(typed)))
    }

    /// The controls with a label like this, on the private card or else on the newest board.
    fn like(&self, user: UserId, typed: &str) -> Found<Press> {
        let on = |card| {
            text::find(&letters(typed), offered(card, user).map(|(label, press)| (press, label)))
        };
        self.in_front(user).map(on).find(|found| *found != Found::None).unwrap_or(Found::None)
    }

    fn answer(&self, user: UserId, typed: &str) -> Option<Press> {
        let card = self.private(user)?;
        let RowOf::Buttons(buttons) = &card.rows.first()?.controls else { return None };
        let no = buttons.iter().find(|button| button.press == Press::Cancel)?;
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

    /// The newest board, if it is that of a trainer battle under way.
    fn battle(&self) -> Option<&Card> {
        let flees = |press: &Press| matches!(press, Press::Trainer(trainer::Press::Flee(_)));
        let board = &self.boards.last()?.card;
        board.presses().any(|(_, _, press)| flees(press)).then_some(board)
    }

    fn in_front(&self, user: UserId) -> impl Iterator<Item = &Card> {
        self.private(user).into_iter().chain(self.boards.last().map(|frame| &frame.card))
    }

    /// What is in front, and then the older boards that still wait for somebody.
    fn cards(&self, user: UserId) -> impl Iterator<Item = &Card> {
        let older = self.boards.iter().rev().skip(1);
        let live = older.filter(|frame| matches!(frame.flow, Flow::Waiting(_)));
        self.in_front(user).chain(live.map(|frame| &frame.card))
    }
}

fn exactly<'a>(cards: impl Iterator<Item = &'a Card>, user: UserId, typed: &str) -> Option<Press> {
    let mut controls = cards.flat_map(|card| offered(card, user));
    controls.find(|(label, _)| spells(typed, label)).map(|(_, press)| press)
}

fn has_disabled(card: &Card, user: UserId, typed: &str) -> bool {
    card.rows.iter().filter(|row| row.owner == Some(user)).any(|row| match &row.controls {
        RowOf::Buttons(buttons) => {
            buttons.iter().any(|it| !it.enabled && spells(typed, &it.label.to_string()))
        }
        RowOf::Menu { .. } => false,
    })
}

fn spells(typed: &str, label: &str) -> bool {
    let typed = text::fold(&letters(typed));
    !typed.is_empty() && typed == text::fold(&letters(label))
}

fn offered(card: &Card, user: UserId) -> impl Iterator<Item = (String, Press)> {
    let own = card.presses().filter(move |(owner, ..)| owner.is_none_or(|owner| owner == user));
    own.map(|(_, label, press)| (letters(&label.to_string()), press.clone()))
}

/// A label without the punctuation that nobody should have to type.
fn letters(label: &str) -> String {
    let words =
        label.split(|c: char| c.is_whitespace() || c.is_ascii_punctuation() || "·×…".contains(c));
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

        assert_eq!(controls.labelled(ADA, "2 EMBER fox"), Some(help(Topic::Party)));
        assert_eq!(controls.labelled(ADA, "2"), None);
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
                board: BoardId::Show(number),
                channel: ChannelId(1),
                revision: 1,
                card: Card { rows, ..Card::default() },
                news: Vec::new(),
                flow,
                bookmark: None,
                wants_receipt: false,
            });
        }
        controls
    }

    #[test]
    fn what_is_meant_for_a_trainer_battle_never_reaches_the_adventure() {
        let (waiting, flee) = (Flow::Waiting(vec![ADA]), trainer::Press::Flee(BattleId(1)));
        let battle = vec![
            Button::new("Spark", help(Topic::Party)).enabled(false),
            Button::new("(2) Tide Crab", help(Topic::Saves)),
            Button::new("Flee", flee),
        ];
        let adventure = vec![Button::new("(1) Wolf", help(Topic::Basics))];
        let controls = after([(waiting.clone(), adventure), (waiting, battle)]);
        let read = |line| controls.interpret(&Grammar::new(), ADA, line);

        for typed in ["1", "spark"] {
            let labels = vec!["2 Tide Crab".into(), "Flee".into()];
            assert_eq!(read(typed), Err(Mistake::NotOffered { typed: typed.into(), labels }));
        }
        assert_eq!(read("2"), Ok(Typed::Press(help(Topic::Saves))));
        assert_eq!(read("flee"), Ok(Typed::Press(flee.into())));
        assert_eq!(read("1 wolf"), Ok(Typed::Press(help(Topic::Basics))));
    }

    #[test]
    fn a_label_hides_no_command_and_an_older_finished_board_is_dead() {
        let ended = |labels: &[&str]| {
            (Flow::Ended, labels.iter().map(|&it| Button::new(it, help(Topic::Basics))).collect())
        };
        let controls = after([ended(&["Rematch"]), ended(&["Ranking", "Battle the computer"])]);
        let read = |line| controls.interpret(&Grammar::new(), ADA, line);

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

        assert_eq!(controls.labelled(ADA, "y"), Some(help(Topic::Saves)));
        assert_eq!(controls.labelled(ADA, "No"), Some(Press::Cancel));
        assert_eq!(controls.labelled(ADA, ""), None);
    }
}
