//! Keeps users' text from steering a terminal.

use std::io::Write;

/// With control and direction characters spelt out, as JSON spells them. Lines and tabs stay.
pub(super) fn harmless(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for character in text.chars() {
        if steers(character) {
            shown += &format!("\\u{:04x}", u32::from(character));
        } else {
            shown.push(character);
        }
    }
    shown
}

fn steers(character: char) -> bool {
    match character {
        '\n' | '\t' => false,
        '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => {
            true
        }
        _ => character.is_control(),
    }
}

/// If standard error is closed, there is nobody to tell, and the command goes on.
pub(super) fn tell(message: &str) {
    let _ = writeln!(std::io::stderr(), "lockstep: {}", harmless(message));
}
