//! The forms in which names and mottos are typed.

use super::say;
use crate::api::{Form, Input, Language};
use crate::text::{ALIAS, MOTTO, NAME};

/// `value` is what the field begins with.
pub fn input(language: Language, form: Form, value: Option<String>) -> Input {
    let (title, label, length) = match form {
        Form::Alias => ("form-alias", "form-label-alias", ALIAS),
        Form::Motto => ("form-motto", "form-label-motto", MOTTO),
        Form::NewCreature => ("form-new-creature", "form-label-name", NAME),
        Form::CreatureName(_) => ("form-creature-name", "form-label-name", NAME),
        Form::Race(_) => ("form-race", "form-label-race", NAME),
        Form::Search => ("form-search", "form-label-search", NAME),
        Form::NewCup => ("cup-new", "form-label-name", NAME),
        Form::NewTeam => ("form-new-team", "form-label-name", NAME),
        Form::TeamName(_) => ("form-team-name", "form-label-name", NAME),
    };
    Input {
        form,
        title: say!(language, title),
        label: say!(language, label, most = length.most),
        value,
    }
}
