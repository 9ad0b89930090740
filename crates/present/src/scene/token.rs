//! Colours, by their names in `tokens.css`. The page's theme resolves them, and so does a saved
//! file.

use std::sync::LazyLock;

use strum::{IntoStaticStr, VariantArray};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Token {
    pub name: &'static str,
    /// The percentage of that colour. The rest is the stage's.
    pub strength: u8,
}

pub(crate) const FULL_STRENGTH: u8 = 100;

const fn token(name: &'static str) -> Token {
    Token {
        name,
        strength: FULL_STRENGTH,
    }
}

/// The steps of a ramp, whose names end in these numbers.
macro_rules! ramp {
    ($name:literal) => { ramp!($name: 0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15) };
    ($name:literal: $($step:literal)+) => { [$(token(concat!($name, "-", $step))),+] };
}

pub const STAGE: Token = token("stage");
pub(crate) const SUNKEN: Token = token("sunken");
pub(crate) const RULE: Token = token("rule");
pub(crate) const INK: Token = token("ink");
pub(crate) const INK_2: Token = token("ink-2");
pub(crate) const INK_3: Token = token("ink-3");
pub(crate) const ON_INK: Token = token("on-ink");
pub const ACT: Token = token("act");
pub(crate) const ACT_WASH: Token = token("act-wash");
pub(crate) const ON_ACT: Token = token("on-act");
pub const LINK: Token = token("link");
pub(crate) const LINK_FAINT: Token = token("link-faint");
pub(crate) const NODE_EDGE: Token = token("node-edge");
pub(crate) const IDLE_FILL: Token = token("idle-fill");
pub(crate) const WARN: Token = token("warn");
pub(crate) const ERROR: Token = token("error");
pub(crate) const BLOCK: Token = token("block");
pub(crate) const BLOCK_WASH: Token = token("block-wash");
pub(crate) const ON_KEY_LOW: Token = token("on-key-low");
pub(crate) const ON_KEY_HIGH: Token = token("on-key-high");

pub(crate) const KEY_SHADES: [Token; 8] = [
    token("key-0"),
    token("key-1"),
    token("key-2"),
    token("key-3"),
    token("key-4"),
    token("key-5"),
    token("key-6"),
    token("key-7"),
];
pub(crate) const SERIES: [Token; 16] = ramp!("cat": 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16);

/// The second blue and the grey come last, as the easiest to mistake.
pub(crate) const COFLOW_COLOURS: [Token; 8] = ramp!("cat": 1 2 3 4 7 8 5 6);
pub(crate) const PRIORITY_RAMP: [Token; 16] = ramp!("priority");
pub(crate) const SLOWDOWN_RAMP: [Token; 16] = ramp!("slowdown");

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Theme {
    #[default]
    Light,
    Dark,
}

/// The inks of a saved picture. It is always light, as paper is.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Palette {
    #[default]
    Colour,
    Grey,
}

impl Palette {
    pub fn rgb(self, token: Token) -> [u8; 3] {
        self.print(token.rgb(Theme::Light))
    }

    /// A grey is as light as its colour was.
    pub fn print(self, colour: [u8; 3]) -> [u8; 3] {
        const GAMMA: f64 = 2.2;

        let grey =
            || (libm::pow(luminance(colour), GAMMA.recip()) * f64::from(u8::MAX)).round() as u8;
        match self {
            Palette::Colour => colour,
            Palette::Grey => [grey(); 3],
        }
    }

    pub(crate) fn hex(self, token: Token) -> String {
        let [red, green, blue] = self.rgb(token);
        format!("#{red:02x}{green:02x}{blue:02x}")
    }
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
    /// An opaque, paler version of it.
    pub(crate) const fn tinted(self, strength: u8) -> Token {
        Token { strength, ..self }
    }

    /// What the style sheet says of its name.
    fn declared(self, theme: Theme) -> &'static str {
        let mut declarations = COLOURS.iter().filter(|(name, _)| *name == self.name);
        // The dark theme comes last in the file, and overrides only some tokens.
        let declaration = match theme {
            Theme::Light => declarations.next(),
            Theme::Dark => declarations.next_back(),
        };
        declaration.map_or(MISSING, |(_, hex)| hex)
    }

    fn declared_rgb(self, theme: Theme) -> [u8; 3] {
        let packed = u32::from_str_radix(&self.declared(theme)[1..], 16).unwrap_or(0);
        let [_, red, green, blue] = packed.to_be_bytes();
        [red, green, blue]
    }

    /// The opaque colour that it makes on the stage at this opacity.
    pub fn on_stage(self, theme: Theme, opacity: f64) -> [u8; 3] {
        let share = opacity * f64::from(self.strength) / f64::from(FULL_STRENGTH);
        blend(self.declared_rgb(theme), STAGE.declared_rgb(theme), share)
    }

    pub fn rgb(self, theme: Theme) -> [u8; 3] {
        self.on_stage(theme, 1.0)
    }

    /// Whichever of the ink and the stage's colour reads better on it.
    pub(crate) fn ink_over(self, theme: Theme) -> Token {
        let against = |ink: Token| contrast(ink.rgb(theme), self.rgb(theme));
        if against(INK) > against(STAGE) {
            INK
        } else {
            STAGE
        }
    }
}

/// With this share of `ink`.
pub(crate) fn blend(ink: [u8; 3], paper: [u8; 3], share: f64) -> [u8; 3] {
    std::array::from_fn(|channel| {
        let mixed = share * f64::from(ink[channel]) + (1.0 - share) * f64::from(paper[channel]);
        mixed.round() as u8
    })
}

/// The ratio that WCAG 2 defines, from 1 to 21.
pub(crate) fn contrast(one: [u8; 3], other: [u8; 3]) -> f64 {
    const FLARE: f64 = 0.05;

    let [one, other] = [one, other].map(|colour| luminance(colour) + FLARE);
    (one / other).max(other / one)
}

/// With the constants of the sRGB standard.
fn luminance(colour: [u8; 3]) -> f64 {
    let [red, green, blue] = colour.map(|channel| {
        let level = f64::from(channel) / f64::from(u8::MAX);
        if level <= 0.04045 {
            level / 12.92
        } else {
            libm::pow((level + 0.055) / 1.055, 2.4)
        }
    });
    0.2126 * red + 0.7152 * green + 0.0722 * blue
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_token_is_in_the_style_sheet() {
        let declared = include_str!("token.rs")
            .split("token(\"")
            .skip(1)
            .filter_map(|rest| rest.split('"').next());
        let missing: Vec<_> = declared
            .filter(|name| token(name).declared(Theme::Light) == MISSING)
            .collect();
        assert_eq!(missing, [""; 0]);
    }

    #[test]
    fn every_colour_of_a_circuit_stands_out_from_the_stage() {
        let colours = [&SERIES[..], &PRIORITY_RAMP, &SLOWDOWN_RAMP, &[LINK, ACT]].concat();
        for theme in [Theme::Light, Theme::Dark] {
            for colour in &colours {
                assert_ne!(colour.declared(theme), MISSING);
                assert!(
                    contrast(colour.rgb(theme), STAGE.rgb(theme)) >= 3.0,
                    "{colour:?}"
                );
            }
        }
    }

    #[test]
    fn priority_reads_in_grey() {
        for theme in [Theme::Light, Theme::Dark] {
            let greys = PRIORITY_RAMP.map(|step| luminance(step.rgb(theme)));
            assert!(greys.is_sorted_by(|a, b| a > b), "{greys:?}");
        }
    }

    #[test]
    fn tokens_resolve_in_both_themes() {
        assert_eq!(
            [INK.rgb(Theme::Light), INK.rgb(Theme::Dark)],
            [[0x17, 0x1b, 0x24], [0xec, 0xee, 0xf2]]
        );
        assert_eq!(
            KEY_SHADES[3].rgb(Theme::Dark),
            KEY_SHADES[3].rgb(Theme::Light)
        );
    }
}
