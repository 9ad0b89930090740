//! Colours, by their names in `tokens.css`. The page's theme resolves them, and so does a saved
//! file.

use std::sync::LazyLock;

use strum::{IntoStaticStr, VariantArray};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Token(pub &'static str);

pub const STAGE: Token = Token("stage");
pub(crate) const SUNKEN: Token = Token("sunken");
pub(crate) const RULE: Token = Token("rule");
pub(crate) const INK: Token = Token("ink");
pub(crate) const INK_2: Token = Token("ink-2");
pub(crate) const INK_3: Token = Token("ink-3");
pub(crate) const ON_INK: Token = Token("on-ink");
pub const ACT: Token = Token("act");
pub(crate) const ACT_WASH: Token = Token("act-wash");
pub(crate) const ON_ACT: Token = Token("on-act");
pub const LINK: Token = Token("link");
pub(crate) const LINK_FAINT: Token = Token("link-faint");
pub(crate) const NODE_EDGE: Token = Token("node-edge");
pub(crate) const IDLE_FILL: Token = Token("idle-fill");
pub(crate) const WARN: Token = Token("warn");
pub(crate) const ERROR: Token = Token("error");
pub(crate) const BLOCK: Token = Token("block");
pub(crate) const BLOCK_WASH: Token = Token("block-wash");
pub(crate) const ON_KEY_LOW: Token = Token("on-key-low");
pub(crate) const ON_KEY_HIGH: Token = Token("on-key-high");

pub(crate) const KEY_SHADES: [Token; 8] = [
    Token("key-0"),
    Token("key-1"),
    Token("key-2"),
    Token("key-3"),
    Token("key-4"),
    Token("key-5"),
    Token("key-6"),
    Token("key-7"),
];
pub(crate) const SERIES: [Token; 6] = [
    Token("cat-1"),
    Token("cat-2"),
    Token("cat-3"),
    Token("cat-4"),
    Token("cat-5"),
    Token("cat-6"),
];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Theme {
    #[default]
    Light,
    Dark,
}

const TOKENS: &str = include_str!("../../../../static/styles/tokens.css");

/// The colour of a token that the file lacks.
const MISSING: &str = "#ff00ff";

/// Each `--name: #rrggbb` of the file, in order.
static COLOURS: LazyLock<Vec<(&str, &str)>> = LazyLock::new(|| {
    let colour = |declaration: &'static str| {
        let (name, value) = declaration.split_once(": ")?;
        let hex = value.get(.."#rrggbb".len())?;
        hex.starts_with('#').then_some((name, hex))
    };
    TOKENS.split("--").filter_map(colour).collect()
});

impl Token {
    /// Its colour as `#rrggbb`.
    pub(crate) fn hex(self, theme: Theme) -> &'static str {
        let mut declarations = COLOURS.iter().filter(|(name, _)| *name == self.0);
        // The dark theme comes last in the file, and overrides only some tokens.
        let declaration = match theme {
            Theme::Light => declarations.next(),
            Theme::Dark => declarations.next_back(),
        };
        declaration.map_or(MISSING, |(_, hex)| hex)
    }

    /// The opaque colour that it makes on the stage at this opacity.
    pub fn on_stage(self, theme: Theme, opacity: f64) -> [u8; 3] {
        let ink = self.rgb(theme).map(f64::from);
        let paper = STAGE.rgb(theme).map(f64::from);
        std::array::from_fn(|channel| {
            let blend = opacity * ink[channel] + (1.0 - opacity) * paper[channel];
            blend.round() as u8
        })
    }

    pub fn rgb(self, theme: Theme) -> [u8; 3] {
        let digits = &self.hex(theme)[1..];
        let packed = u32::from_str_radix(digits, 16).unwrap_or(0);
        let [_, red, green, blue] = packed.to_be_bytes();
        [red, green, blue]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_token_is_in_the_style_sheet() {
        let declared = include_str!("token.rs")
            .split("Token(\"")
            .skip(1)
            .filter_map(|rest| rest.split('"').next());
        let missing: Vec<_> = declared
            .filter(|name| Token(name).hex(Theme::Light) == MISSING)
            .collect();
        assert_eq!(missing, [""; 0]);
    }

    #[test]
    fn tokens_resolve_in_both_themes() {
        assert_eq!(
            [INK.hex(Theme::Light), INK.hex(Theme::Dark)],
            ["#171b24", "#eceef2"]
        );
        assert_eq!(
            KEY_SHADES[3].hex(Theme::Dark),
            KEY_SHADES[3].hex(Theme::Light)
        );
    }
}
