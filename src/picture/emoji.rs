//! Recognises standard emoji, and finds their artwork.

use twemoji_assets::svg::SvgTwemojiAsset;

/// Asks for the character before it to be shown as an emoji.
const SELECTOR: char = '\u{fe0f}';

/// Longer than any emoji, even with a spare selector after each of its characters.
const MAX_BYTES: usize = 80;

/// The characters that are plain text unless a selector or a skin tone follows them.
const TEXT_BY_DEFAULT: &str = "\
    #*0123456789©®‼⁉™ℹ↔↕↖↗↘↙↩↪⌨⏏⏭⏮⏯⏱⏲⏸⏹⏺Ⓜ▪▫▶◀◻◼☀\
    ☁☂☃☄☎☑☘☝☠☢☣☦☪☮☯☸☹☺♀♂♟♠♣♥♦♨♻♾⚒⚔⚕⚖⚗⚙⚛⚜⚠⚧⚰⚱⛈⛏⛑⛓\
    ⛩⛰⛱⛴⛷⛸⛹✂✈✉✌✍✏✒✔✖✝✡✳✴❄❇❣❤➡⤴⤵⬅⬆⬇〰〽㊗㊙🅰🅱🅾🅿🈂🈷🌡🌤🌥🌦\
    🌧🌨🌩🌪🌫🌬🌶🍽🎖🎗🎙🎚🎛🎞🎟🏋🏌🏍🏎🏔🏕🏖🏗🏘🏙🏚🏛🏜🏝🏞🏟🏳🏵🏷🐿👁📽🕉🕊🕯🕰🕳🕴🕵\
    🕶🕷🕸🕹🖇🖊🖋🖌🖍🖐🖥🖨🖱🖲🖼🗂🗃🗄🗑🗒🗓🗜🗝🗞🗡🗣🗨🗯🗳🗺🛋🛍🛎🛏🛠🛡🛢🛣🛤🛥🛩🛰🛳";

/// The one standard emoji that was typed, fully qualified, as Discord demands on a button.
pub fn emoji(typed: &str) -> Option<String> {
    let typed = typed.trim();
    if typed.len() > MAX_BYTES {
        return None;
    }
    let bare = bare(typed);
    (is_standard(&bare) && artwork(&bare).is_some()).then(|| qualified(&bare))
}

/// An emoji's SVG document, whatever selectors it was written with.
pub(super) fn artwork(emoji: &str) -> Option<&'static str> {
    let bare = bare(emoji);
    let asset = SvgTwemojiAsset::from_emoji(&bare)
        .or_else(|| SvgTwemojiAsset::from_emoji(&qualified(&bare)))?;
    Some(asset.data.0)
}

fn bare(emoji: &str) -> String {
    emoji.replace(SELECTOR, "")
}

fn qualified(bare: &str) -> String {
    let mut emoji = String::new();
    let mut chars = bare.chars().peekable();
    while let Some(c) = chars.next() {
        emoji.push(c);
        if TEXT_BY_DEFAULT.contains(c) && !chars.peek().is_some_and(is_skin_tone) {
            emoji.push(SELECTOR);
        }
    }
    emoji
}

fn is_skin_tone(c: &char) -> bool {
    ('\u{1f3fb}'..='\u{1f3ff}').contains(c)
}

/// Twemoji also draws the parts of emoji, and a few inventions of its own.
fn is_standard(bare: &str) -> bool {
    match bare.chars().collect::<Vec<_>>()[..] {
        // Half a flag, a hair style, a private-use character.
        ['\u{1f1e6}'..='\u{1f1ff}' | '\u{1f9b0}'..='\u{1f9b3}' | '\u{e50a}'] => false,
        [only] => !is_skin_tone(&only),
        // Skin tones and genders that Unicode does not offer.
        ['⛷', _] | ['🕴', .., '♀' | '♂'] | ['👨' | '👩', .., '🎄'] => false,
        _ => true,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_emoji_is_fully_qualified_however_it_was_typed() {
        let standard = [
            "🐸",
            "⚡",
            "🕷\u{fe0f}",
            "7\u{fe0f}\u{20e3}",
            "☝🏽",
            "🇪🇸",
            "🐦\u{200d}🔥",
            "🐻\u{200d}❄\u{fe0f}",
            "🏳\u{fe0f}\u{200d}🌈",
            "⛹🏿\u{200d}♀\u{fe0f}",
            "👁\u{fe0f}\u{200d}🗨\u{fe0f}",
        ];
        for wanted in standard {
            for typed in [wanted.to_owned(), bare(wanted), format!(" {wanted}{SELECTOR} ")] {
                assert_eq!(emoji(&typed).as_deref(), Some(wanted), "{typed:?}");
            }
        }
    }

    #[test]
    fn anything_but_one_standard_emoji_is_refused() {
        let text = ["", "\u{fe0f}", "7", "frog", ":frog:", "<:frog:1234>", "🐸🐸", "🐸\u{200d}🔥"];
        let unofficial = ["🇪", "🏽", "🦰", "\u{e50a}", "⛷🏽", "🕴\u{200d}♀", "👩\u{200d}🎄"];
        for typed in text.into_iter().chain(unofficial) {
            assert_eq!(emoji(typed), None, "{typed:?}");
        }
    }

    #[test]
    fn the_characters_that_need_a_selector_are_those_that_unicode_lists() {
        let listed = regex::Regex::new(r"[\p{Emoji}--\p{Emoji_Presentation}]").unwrap();
        let everything: String = (' '..'\u{20000}').collect();

        let listed: String = listed.find_iter(&everything).map(|found| found.as_str()).collect();

        assert_eq!(TEXT_BY_DEFAULT, listed);
    }
}
