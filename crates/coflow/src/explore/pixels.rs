//! How a row spends the time of each pixel across a chart.

use std::ops::Range;

use crate::float::{lesser, positive_part};

/// With more circuits than this to a pixel, a search for each pixel is quicker than a pass over the
/// circuits.
const MOST_CIRCUITS_TO_A_PIXEL: usize = 12;

/// Consecutive stretches of time, which need not be equally long. Pixel k lies between edges k and
/// k + 1.
pub struct Pixels {
    edges: Vec<f64>,
    /// One over each pixel's length.
    per_ms: Vec<f64>,
    are_even: bool,
}

/// The shares of a pixel's time. Both may round to zero, for a very short circuit.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct PixelUse {
    pub reconfiguring: f64,
    pub sending: f64,
    /// That of the last circuit to start before the pixel's end.
    pub coflow: u32,
}

impl Pixels {
    pub fn even(from: f64, to: f64, count: usize) -> Self {
        let edge = |nth: usize| from + (to - from) * nth as f64 / count as f64;
        Self {
            are_even: true,
            ..Self::between((0..=count).map(edge).collect())
        }
    }

    /// `edges` are ascending, and at least two.
    pub fn between(edges: Vec<f64>) -> Self {
        let per_ms = |ends: &[f64]| 1.0 / (ends[1] - ends[0]).max(f64::MIN_POSITIVE);
        Self {
            per_ms: edges.windows(2).map(per_ms).collect(),
            edges,
            are_even: false,
        }
    }

    pub fn count(&self) -> usize {
        self.per_ms.len()
    }

    pub fn period(&self, pixel: usize) -> Range<f64> {
        self.edges[pixel]..self.edges[pixel + 1]
    }
}

/// One port of one core.
pub(super) struct PortRow<'a> {
    /// In order of time.
    pub circuits: &'a [u32],
    /// Beside `circuits`: how long the row has been held by the end of each.
    pub held: &'a [f64],
    /// These three are the whole schedule's columns.
    pub start: &'a [f64],
    pub end: &'a [f64],
    pub coflow: &'a [u32],
    pub delta: f64,
}

/// In ms, from time zero.
#[derive(Clone, Copy, Default)]
struct Totals {
    reconfiguring: f64,
    sending: f64,
}

/// The last circuit of a row to have started.
struct Latest {
    /// How many have started, with this one.
    started: u32,
    coflow: u32,
    /// When its reconfiguration is over.
    ready: f64,
    end: f64,
    /// Those that hold once it is over.
    totals: Totals,
}

impl Latest {
    #[inline(always)]
    fn none() -> Self {
        Self {
            started: 0,
            coflow: 0,
            ready: f64::MIN,
            end: f64::MIN,
            totals: Totals::default(),
        }
    }

    /// Without what of this circuit is still to come at `time`.
    #[inline(always)]
    fn totals_at(&self, time: f64) -> Totals {
        let to_ready = positive_part(self.ready - time);
        let to_end = positive_part(self.end - time);
        Totals {
            reconfiguring: self.totals.reconfiguring - to_ready,
            sending: self.totals.sending - (to_end - to_ready),
        }
    }

    /// What the row is doing at `time`, if anything, and until when if no other circuit starts.
    #[inline(always)]
    fn phase_at(&self, time: f64) -> (Option<PixelUse>, f64) {
        if time < self.ready {
            (Some(self.using(1.0, 0.0)), self.ready)
        } else if time < self.end {
            (Some(self.using(0.0, 1.0)), self.end)
        } else {
            (None, f64::MAX)
        }
    }

    #[inline(always)]
    fn using(&self, reconfiguring: f64, sending: f64) -> PixelUse {
        PixelUse {
            reconfiguring,
            sending,
            coflow: self.coflow,
        }
    }
}

impl PortRow<'_> {
    /// What a pixel holds is the difference between the row's totals at its two edges. Whether it
    /// holds anything goes by the circuits' own times, so rounding neither hides nor invents one.
    #[inline(always)]
    pub(super) fn each_busy_pixel(
        &self,
        pixels: &Pixels,
        mut visit: impl FnMut(Range<usize>, PixelUse),
    ) {
        let edges = &pixels.edges[..];
        let started_by = started_by_each_edge(self.circuits, self.start, pixels);
        let mut latest = match started_by[0] {
            0 => Latest::none(),
            started => self.latest_of(started),
        };
        let mut before = latest.totals_at(edges[0]);
        let mut pixel = 0;

        while let Some(&started) = started_by.get(pixel + 1) {
            if started > latest.started {
                latest = self.latest_of(started);
            } else {
                // Until the row does something else, its pixels are all the same.
                let (phase, until) = latest.phase_at(edges[pixel]);
                let later_edges = started_by[pixel + 1..].iter().zip(&edges[pixel + 1..]);
                let same = later_edges
                    .take_while(|&(&by_then, &time)| by_then <= latest.started && time <= until)
                    .count();
                if same > 0 {
                    if let Some(each) = phase {
                        visit(pixel..pixel + same, each);
                    }
                    pixel += same;
                    before = latest.totals_at(edges[pixel]);
                    continue;
                }
            }

            let after = latest.totals_at(edges[pixel + 1]);
            let reconfiguring = (after.reconfiguring - before.reconfiguring) * pixels.per_ms[pixel];
            let sending = (after.sending - before.sending) * pixels.per_ms[pixel];
            visit(pixel..pixel + 1, latest.using(reconfiguring, sending));
            before = after;
            pixel += 1;
        }
    }

    #[inline(always)]
    fn latest_of(&self, started: u32) -> Latest {
        let place = started as usize - 1;
        let circuit = self.circuits[place] as usize;
        let reconfiguring = f64::from(started) * self.delta;
        Latest {
            started,
            coflow: self.coflow[circuit],
            ready: lesser(self.start[circuit] + self.delta, self.end[circuit]),
            end: self.end[circuit],
            totals: Totals {
                reconfiguring,
                sending: self.held[place] - reconfiguring,
            },
        }
    }
}

/// For each edge of the pixels, how many of `circuits` start before it, or 0 if that is as at the
/// edge before.
fn started_by_each_edge(circuits: &[u32], start: &[f64], pixels: &Pixels) -> Vec<u32> {
    let edges = &pixels.edges[..];
    let count = pixels.count();
    let started_before = |circuits: &[u32], edge: usize| {
        circuits.partition_point(|&circuit| start[circuit as usize] < edges[edge])
    };
    let first = started_before(circuits, 0);
    let end = started_before(circuits, count).max(first);

    let mut started = vec![0; count + 1];
    started[0] = first as u32;
    let in_view = (first as u32 + 1..).zip(&circuits[first..end]);

    if end - first > MOST_CIRCUITS_TO_A_PIXEL * count {
        let mut so_far = first;
        for (edge, started) in started.iter_mut().enumerate().skip(1) {
            so_far += started_before(&circuits[so_far..end], edge);
            *started = so_far as u32;
        }
    } else if pixels.are_even {
        // A product has no branch to mispredict, as the walk below has for each pixel.
        let pixels_per_ms = count as f64 / (edges[count] - edges[0]);
        for (so_far, &circuit) in in_view {
            let pixel = ((start[circuit as usize] - edges[0]) * pixels_per_ms) as i32 as usize;
            started[(pixel + 1).min(count)] = so_far;
        }
    } else {
        let mut edge = 1;
        for (so_far, &circuit) in in_view {
            while edges[edge] <= start[circuit as usize] {
                edge += 1;
            }
            started[edge] = so_far;
        }
    }
    started
}
