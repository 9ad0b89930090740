//! A plotters back end that adds marks to a scene, so that charts follow the theme and save like
//! any other figure.
//!
//! Unlike the stock back ends it never measures text through the DOM.

use std::convert::Infallible;

use plotters::style::RGBColor;
use plotters_backend::text_anchor::{HPos, VPos};
use plotters_backend::{
    BackendColor, BackendCoord, BackendStyle, BackendTextStyle, DrawingBackend, DrawingErrorKind,
};

use crate::scene::geometry::{Point, point};
use crate::scene::mark::{Dash, text_width};
use crate::scene::token::{INK_3, LINK, RULE, SERIES, Token};
use crate::scene::{Layer, Scene};

/// Plotters works in whole units, so each pixel is this many of them.
pub(super) const SUBPIXELS: f64 = 10.0;

const DASHES: [Dash; 3] = [Dash::Solid, Dash::Dashed, Dash::Dotted];

fn palette() -> impl Iterator<Item = Token> {
    [INK_3, LINK, RULE].into_iter().chain(SERIES)
}

/// Plotters knows only RGB, so a token and a dash travel through it as the red and the green.
pub(super) fn ink(token: Token, dash: Dash) -> RGBColor {
    let red = palette().position(|known| known == token).unwrap_or(0) as u8;
    let green = DASHES.iter().position(|&known| known == dash).unwrap_or(0) as u8;
    RGBColor(red, green, 0)
}

fn token_of(colour: BackendColor) -> Token {
    let (red, _, _) = colour.rgb;
    palette().nth(red.into()).unwrap_or(INK_3)
}

fn dash_of(colour: BackendColor) -> Dash {
    let (_, green, _) = colour.rgb;
    DASHES
        .get(usize::from(green))
        .copied()
        .unwrap_or(Dash::Solid)
}

pub(super) fn to_point((x, y): BackendCoord) -> Point {
    point(x.into(), y.into()) * (1.0 / SUBPIXELS)
}

pub(super) struct SceneBackend<'a> {
    pub scene: &'a mut Scene,
}

type Drawn<T = ()> = Result<T, DrawingErrorKind<Infallible>>;

impl DrawingBackend for SceneBackend<'_> {
    type ErrorType = Infallible;

    fn get_size(&self) -> (u32, u32) {
        let size = self.scene.size * SUBPIXELS;
        (size.x as u32, size.y as u32)
    }

    fn ensure_prepared(&mut self) -> Drawn {
        Ok(())
    }

    fn present(&mut self) -> Drawn {
        Ok(())
    }

    fn draw_pixel(&mut self, at: BackendCoord, colour: BackendColor) -> Drawn {
        self.scene
            .on(Layer::Links)
            .disc(to_point(at), 0.5)
            .fill(token_of(colour));
        Ok(())
    }

    fn draw_line<S: BackendStyle>(
        &mut self,
        from: BackendCoord,
        to: BackendCoord,
        style: &S,
    ) -> Drawn {
        self.draw_path([from, to], style)
    }

    fn draw_path<S: BackendStyle, I: IntoIterator<Item = BackendCoord>>(
        &mut self,
        path: I,
        style: &S,
    ) -> Drawn {
        let colour = style.color();
        if colour.alpha > 0.0 {
            let points: Vec<_> = path.into_iter().map(to_point).collect();
            let width = f64::from(style.stroke_width()) / SUBPIXELS;
            self.scene
                .on(Layer::Links)
                .line(points, token_of(colour), width)
                .dash(dash_of(colour));
        }
        Ok(())
    }

    fn draw_text<S: BackendTextStyle>(&mut self, text: &str, style: &S, at: BackendCoord) -> Drawn {
        let size = style.size() / SUBPIXELS;
        let anchor = style.anchor();
        let drop = match anchor.v_pos {
            VPos::Top => 0.5 * size,
            VPos::Center => 0.0,
            VPos::Bottom => -0.5 * size,
        };
        let at = to_point(at) + point(0.0, drop);

        let colour = token_of(style.color());
        let mark = self.scene.on(Layer::Tags).text(at, text, size, colour);
        match anchor.h_pos {
            HPos::Left => mark.start(),
            HPos::Center => mark,
            HPos::Right => mark.end(),
        };
        Ok(())
    }

    fn estimate_text_size<S: BackendTextStyle>(&self, text: &str, style: &S) -> Drawn<(u32, u32)> {
        Ok((text_width(text, style.size()) as u32, style.size() as u32))
    }
}
