//! Asking whether a creature is to evolve, and showing what it has become.

use super::{EVOLVES, Member, Portrayed, talent_line};
use crate::api::companions::Press;
use crate::api::creature::{self, Control};
use crate::api::home::{self, Prize};
use crate::api::{self, Button, Card, Language, Line, Tone};
use crate::content::{Evolution, Key, Species};
use crate::picture;
use crate::rules::creature::Build;
use crate::rules::look::Look;
use crate::view::creature::lists::species_stats;
use crate::view::creature::move_line;
use crate::view::{marked, name, next, prize, say};

pub fn question(language: Language, member: &Member) -> Card {
    let (forms, creature) = (member.forms(), member.look.name(language));
    let title = say!(language, "evolve-question", creature = creature);
    let card =
        Card::new(Tone::Warning, marked(EVOLVES, title)).line(say!(language, "evolve-terms"));
    let card = forms.iter().fold(card, |card, &form| {
        card.field(marked(&form.emoji, name(language, form)), gains(language, member, form))
    });
    let choice = |&form: &Key<Species>| {
        Button::new(name(language, form), Press::Evolve(member.id, form))
            .emoji(&form.emoji)
            .primary()
    };
    let later = Button::new(
        say!(language, "evolve-later"),
        api::Press::CancelTo(Box::new(Press::Open.into())),
    );
    card.buttons(forms.iter().map(choice).chain([later]))
}

/// `keeps_picture` is for a creature whose owner has given it an emoji or an upload.
pub fn evolved(
    language: Language,
    was: &Look,
    evolution: Key<Evolution>,
    creature: &Portrayed,
    keeps_picture: bool,
) -> Card {
    let (member, form) = (&creature.member, evolution.get().into);
    let title =
        say!(language, "evolved", creature = was.name(language), form = name(language, form));
    let open = creature::Press::Own(member.id, Control::Open);
    let card = Card::new(Tone::Colour(picture::colour(form.element)), marked(EVOLVES, title))
        .lines(gains(language, member, form))
        .lines(keeps_picture.then(|| say!(language, "evolved-keeps-picture")));
    prize::add_evolution(language, card, evolution, creature).buttons([
        next::share(language, home::Press::Share(Prize::Evolved(member.id))).primary(),
        Button::new(say!(language, "evolved-card"), open).emoji(&member.look.emoji),
    ])
}

/// The numbers, talent and signature that a creature has as a form.
fn gains(language: Language, member: &Member, form: Key<Species>) -> [Line; 3] {
    let signature = move_line(language, &Build::tamed(form), form.signature);
    [
        species_stats(language, form),
        talent_line(language, form, member.bond.rank()),
        say!(language, "bestiary-signature", signature = signature),
    ]
}
