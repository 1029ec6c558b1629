//! Why an adventure says no, and the reminder for a hero who keeps a party waiting.

use super::Run;
use crate::api::adventure::{Control, Mode, Press};
use crate::api::{BattleId, Button, ChannelId, Language, Line, Span, trainer};
use crate::content::Key;
use crate::content::adventure::Item;
use crate::rules::adventure::{BadTier, Illegal, Seat, State, Tier, Who};
use crate::session::adventure::{Denied, PARTY_LEAST, PARTY_MOST, Phase};
use crate::view::help::start_button;
use crate::view::refusal::echo;
use crate::view::{Refusal, name, next, say};

#[derive(Clone, Debug, PartialEq)]
pub enum Refused {
    NoAdventure,
    /// The player has no adventure, but is in a trainer battle.
    OnlyTrainerBattle,
    /// A control of a run that has ended.
    Finished,
    /// A control that was made before the last move.
    Stale,
    /// The same on a private board, which may have missed an edit.
    StaleInPrivate,
    PartyIsPublic,
    TrailIsPrivate,
    NotYours,
    NotInParty,
    AlreadyInParty,
    /// The player owns this many creatures, which is the most.
    CollectionFull(u32),
    SoloElsewhere(ChannelId),
    /// The player's party, which keeps them from what they asked.
    InParty(BattleId, ChannelId),
    /// Another hero is to move, and this press opens the panel for choosing ahead.
    Early(Line, Press),
    Tier(BadTier),
    /// A run at this other tier is under way.
    OtherTier(Tier),
    /// What a session denied or a name failed to find, put into words by [`denied`] and its
    /// neighbours while the fighters were at hand.
    Worded(Line),
}

impl Refusal for Refused {
    fn reason(&self, language: Language) -> Line {
        match self {
            Self::NoAdventure => say!(language, "refused-no-adventure"),
            Self::OnlyTrainerBattle => say!(language, "refused-only-trainer-battle"),
            Self::Finished => say!(language, "refused-finished"),
            Self::Stale => say!(language, "refused-stale"),
            Self::StaleInPrivate => say!(language, "refused-stale-private"),
            Self::PartyIsPublic => say!(language, "refused-party-public"),
            Self::TrailIsPrivate => say!(language, "refused-trail-private"),
            Self::NotYours => say!(language, "refused-not-yours"),
            Self::NotInParty => say!(language, "refused-not-in-party"),
            Self::AlreadyInParty => say!(language, "refused-already-in-party"),
            Self::CollectionFull(most) => say!(language, "refused-tame-full", most = *most),
            Self::SoloElsewhere(channel) => {
                say!(language, "refused-solo-elsewhere", channel = Span::Channel(*channel))
            }
            Self::InParty(_, channel) => {
                say!(language, "refused-in-party", channel = Span::Channel(*channel))
            }
            Self::Tier(BadTier::NoSuch { asked }) => {
                say!(language, "refused-no-tier", tier = *asked, most = Tier::MAX.number())
            }
            Self::Tier(BadTier::Closed { asked, highest }) => {
                say!(
                    language,
                    "refused-tier-closed",
                    tier = asked.number(),
                    highest = highest.number()
                )
            }
            Self::OtherTier(tier) => say!(language, "refused-other-tier", tier = tier.number()),
            Self::Early(line, _) | Self::Worded(line) => line.clone(),
        }
    }

    fn ways_out(&self, language: Language) -> Vec<Button> {
        match self {
            Self::NoAdventure
            | Self::Finished
            | Self::StaleInPrivate
            | Self::NotYours
            | Self::SoloElsewhere(_) => {
                vec![start_button(language)]
            }
            Self::OnlyTrainerBattle => {
                vec![Button::new(say!(language, "trainer-resume"), trainer::Press::Resume)]
            }
            Self::CollectionFull(_) => vec![next::creatures(language)],
            Self::NotInParty => {
                let join =
                    Button::new(say!(language, "party-join"), Press::Start(Some(Mode::Party)));
                vec![join, start_button(language)]
            }
            Self::InParty(party, _) => {
                vec![Button::new(say!(language, "party-leave"), Press::LeaveParty(*party))]
            }
            Self::Early(_, panel) => {
                vec![Button::new(say!(language, "board-ahead"), panel.clone())]
            }
            Self::PartyIsPublic
            | Self::TrailIsPrivate
            | Self::Stale
            | Self::AlreadyInParty
            | Self::Tier(_)
            | Self::OtherTier(_)
            | Self::Worded(_) => Vec::new(),
        }
    }
}

/// `asker` is the seat of the hero who was refused, if they have one.
pub fn denied(run: Run, asker: Option<Seat>, denied: &Denied) -> Refused {
    let language = run.language;
    Refused::Worded(match denied {
        Denied::Illegal(rule @ Illegal::OutOfTurn) if run.session.is_party() => {
            return Refused::Early(illegal(run, asker, rule), run.press(Control::Panel));
        }
        Denied::Illegal(rule) => illegal(run, asker, rule),
        Denied::Full => say!(language, "refused-party-full", most = PARTY_MOST),
        Denied::TooFew => say!(language, "refused-too-few", least = PARTY_LEAST),
        Denied::NoRound => between_rounds(run),
        Denied::NotOverdue => say!(language, "refused-not-overdue"),
        Denied::OwnTurn => say!(language, "refused-own-turn"),
    })
}

fn between_rounds(run: Run) -> Line {
    match run.session.phase() {
        Phase::Lost => say!(run.language, "refused-game-over"),
        _ if run.session.attempt().is_some() => say!(run.language, "trail-between-rounds"),
        _ => say!(run.language, "refused-between-rounds"),
    }
}

fn illegal(run: Run, asker: Option<Seat>, rule: &Illegal) -> Line {
    let language = run.language;
    match *rule {
        Illegal::Over => between_rounds(run),
        Illegal::NotInRound => say!(language, "refused-next-round"),
        Illegal::Fallen => say!(language, "refused-fallen"),
        Illegal::OutOfTurn => match run.session.round().map(|round| round.state()) {
            Some(State::Hero(seat)) => say!(language, "refused-turn-hero", hero = run.alias(seat)),
            _ => say!(language, "refused-turn-foe"),
        },
        Illegal::NoSuchTarget => say!(language, "refused-no-target", living = living(run)),
        Illegal::TargetDown(who) => {
            say!(language, "refused-target-down", target = run.label(who), living = living(run))
        }
        Illegal::NeedsFoe => say!(language, "refused-needs-foe", living = living(run)),
        Illegal::NeedsHero => say!(language, "refused-needs-hero"),
        Illegal::FullHp(seat) => say!(language, "refused-full-hp", hero = run.alias(seat)),
        Illegal::FullMp(seat) => say!(language, "refused-full-mp", hero = run.alias(seat)),
        Illegal::NotLearned { spell } => {
            say!(
                language,
                "refused-not-learned",
                spell = name(language, spell),
                level = spell.level
            )
        }
        Illegal::LowMp { has, needs } => say!(language, "refused-low-mp", has = has, needs = needs),
        Illegal::NoneLeft { item } if owns(run, asker, item) => {
            say!(language, "refused-not-packed", item = name(language, item))
        }
        Illegal::NoneLeft { item } => {
            say!(language, "refused-none-left", item = name(language, item))
        }
        Illegal::Unhurt(foe) => say!(language, "refused-unhurt", foe = run.label(Who::Foe(foe))),
        Illegal::Untameable(foe) => {
            say!(language, "refused-untameable", foe = run.label(Who::Foe(foe)))
        }
        Illegal::NoTamingAfterLoad => say!(language, "refused-tame-after-load"),
        Illegal::NoAlly => say!(language, "refused-no-ally"),
        Illegal::NoSuchCompanion => say!(language, "refused-no-companion"),
        Illegal::Resting { companion, turns } => {
            let name = asker.map(|seat| run.companion(seat, companion)).unwrap_or_default();
            say!(language, "refused-resting", companion = name, turns = turns)
        }
        Illegal::NoRecruit => say!(language, "refused-no-recruit"),
        Illegal::MidRound => say!(language, "refused-mid-round"),
        Illegal::NoOffer => say!(language, "refused-no-offer"),
        Illegal::NotOffered { boon } => {
            say!(language, "refused-not-offered", boon = name(language, boon))
        }
        Illegal::NoRedraws => say!(language, "refused-no-redraws"),
        Illegal::NoSuchPath => say!(language, "refused-no-path"),
    }
}

fn owns(run: Run, asker: Option<Seat>, item: Key<Item>) -> bool {
    run.heroes.iter().any(|hero| Some(hero.seat) == asker && hero.count(item) > 0)
}

fn living(run: Run) -> Line {
    let foes = run.session.round().into_iter().flat_map(|round| round.foes());
    Line::join(
        foes.filter(|foe| foe.is_fighting()).map(|foe| run.label(Who::Foe(foe.number))),
        ", ",
    )
}

pub fn unknown_target(run: Run, typed: &str, choices: &[Who]) -> Refused {
    let choices = Line::join(choices.iter().map(|&who| run.label(who)), ", ");
    Refused::Worded(say!(
        run.language,
        "refused-unknown-target",
        typed = echo(typed),
        choices = choices
    ))
}

pub fn several_targets(run: Run, typed: &str, choices: &[Who]) -> Refused {
    let choices = Line::join(choices.iter().map(|&who| run.label(who)), ", ");
    Refused::Worded(say!(
        run.language,
        "refused-several-targets",
        typed = echo(typed),
        choices = choices
    ))
}

/// `typed` names none, or more than one, of the spells and companions, or the items. `kind` is `spell` or `item`.
pub fn unknown_name(
    language: Language,
    kind: &'static str,
    typed: &str,
    names: Vec<Line>,
) -> Refused {
    let names = Line::join(names, ", ");
    Refused::Worded(say!(
        language,
        "refused-unknown-name",
        kind = kind,
        typed = echo(typed),
        names = names
    ))
}
