//! A node's card: its list as shape and colour, and as many scores as fit.

use stepstar_search::{Cost, Node, Status, Visit};

use super::{Align, Color, Font, Ink, Painter, Pen, Point, Rect, SMALLEST_TEXT, Shape};
use crate::run::Run;
use crate::view::lists::Column;

#[derive(Clone, Copy)]
pub(crate) struct Card {
    pub node: Node,
    pub visit: Visit,
    /// The square that the text is laid out in; the card itself is a little smaller.
    pub rect: Rect,
    pub on_trail: bool,
}

/// How every card in view writes its scores, so that they all read alike.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Lettering {
    pub layout: Layout,
    decimals: u32,
    main_size: f64,
    small_size: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Layout {
    /// c above, s and h side by side below.
    Beside,
    /// c, s and h in three lines, for long numbers.
    Stacked,
    Single,
    Blank,
}

impl Lettering {
    /// The most detail at which the longest of `cards` fits a square of `side`.
    pub fn choose(cards: &[Card], columns: &[Column], side: f64) -> Self {
        let values =
            |column: Column| cards.iter().filter_map(move |card| column.value(&card.visit));
        let all = || columns.iter().flat_map(|&column| values(column));
        // Decimals that users gave are shown whole if there is room; those of √2 never end.
        let places = (0..=3).find(|&places| all().all(|value| value.is_exact(places))).unwrap_or(2);
        let widest = |column: Column, decimals: u32| {
            let extremes = values(column).min().into_iter().chain(values(column).max());
            let whole = extremes.map(|value| Font::ems(&value.show(0))).fold(0.66, f64::max);
            whole + if decimals > 0 { 0.32 + 0.66 * f64::from(decimals) } else { 0.0 }
        };
        let main = columns[columns.len() - 1];
        let wanted = |share: f64| (side * share).max(SMALLEST_TEXT);
        // With the share of the side that the main score may take. It reaches the parent arrows
        // only where it would otherwise be too small, or left out.
        let layouts = [
            (Layout::Beside, 0.68),
            (Layout::Stacked, 0.64),
            (Layout::Single, (16.0 / side).clamp(0.56, 0.72)),
            (Layout::Single, 0.8),
        ];
        let fits = layouts.into_iter().skip(if columns.len() == 3 { 0 } else { 2 }).flat_map(
            |(layout, main_room)| {
                (places.min(1)..=places).rev().map(move |decimals| {
                    let small = widest(Column::S, decimals).max(widest(Column::H, decimals)) + 0.66;
                    let (main_share, small_size) = match layout {
                        Layout::Beside => (0.34, wanted(0.2).min(side * 0.37 / small)),
                        Layout::Stacked => {
                            (0.27, wanted(0.17).min(side * 0.62 / small).min(side * 0.24))
                        }
                        _ => (0.4, SMALLEST_TEXT),
                    };
                    let main_size =
                        wanted(main_share).min(side * main_room / widest(main, decimals));
                    Self { layout, decimals, main_size, small_size }
                })
            },
        );
        let blank = Self { layout: Layout::Blank, decimals: 0, main_size: 0.0, small_size: 0.0 };
        let mut legible = fits.filter(|fit| fit.main_size.min(fit.small_size) >= SMALLEST_TEXT);
        legible.next().unwrap_or(blank)
    }
}

impl Painter<'_> {
    /// OPEN is dashed and round, CLOSED solid and square, and the current node has a heavy edge.
    pub(crate) fn card_face(&mut self, card: &Card, rect: Rect) {
        let Some(trace) = self.run.trace() else { return };
        let (palette, side) = (self.palette, rect.height);
        let (thin, thick) = ((side * 0.02).max(1.0), (side * 0.045).max(2.0));
        let node = self.run.node_on(card.node);
        let is_current = trace.expansion().is_some_and(|step| step.node == node);
        let (fill, mut pen, radius) = match card.visit.status {
            Status::Closed => (palette.closed, Pen::solid(palette.closed_edge, thin), side * 0.04),
            Status::Open => {
                let fresh = Run::is_fresh(trace, node, &card.visit);
                let width = if fresh { thick } else { thin * 1.2 };
                (
                    palette.open,
                    Pen { color: palette.open_edge, width, dash: (side * 0.07).max(3.0) },
                    side * 0.24,
                )
            }
            _ => (palette.paper, Pen { color: palette.muted, width: thin, dash: 2.0 }, side * 0.24),
        };
        if is_current && !trace.is_at_end() {
            pen = Pen::solid(palette.ink, thick * 1.2);
        } else if card.on_trail && trace.is_at_end() {
            pen = Pen { color: palette.path, width: thick, ..pen };
        }
        let fill = if card.on_trail && trace.is_at_end() && !self.run.has_sides() {
            fill.mixed(palette.path, 0.13)
        } else {
            self.side_tint(node, fill)
        };
        self.surface.shape(Shape::Rect(rect, radius), Ink::outlined(fill, pen));
    }

    pub(crate) fn card_scores(&mut self, card: &Card, lettering: Lettering) {
        let Lettering { layout, decimals, main_size, small_size } = lettering;
        let columns = Column::of(self.run.method.algorithm);
        let text =
            |column: Column| column.value(&card.visit).map(|value: Cost| value.show(decimals));
        let (main_height, places) = match layout {
            Layout::Beside => (0.41, [(0.31, 0.7), (0.69, 0.7)]),
            Layout::Stacked => (0.28, [(0.5, 0.52), (0.5, 0.73)]),
            Layout::Single => (0.5, [(0.0, 0.0); 2]),
            Layout::Blank => return,
        };
        let main = columns[columns.len() - 1];
        let color = if card.visit.status == Status::Discarded {
            self.palette.muted
        } else {
            self.column_color(main)
        };
        if let Some(mut text) = text(main) {
            text.extend(self.run.is_from_goal(self.run.node_on(card.node)).then_some('′'));
            // The spider and the human stand beside their scores.
            let across = match card.node {
                _ if !self.studio.figures || layout != Layout::Beside => 0.5,
                node if node == self.run.problem.start => 0.68,
                node if node == self.run.problem.goal => 0.32,
                _ => 0.5,
            };
            self.surface.text(
                &text,
                card.rect.at(across, main_height),
                Font::bold(main_size, color),
            );
        }
        let parts = [Column::S, Column::H].into_iter().zip(places);
        for (column, (across, down)) in parts.filter(|_| layout != Layout::Single) {
            let Some(text) = text(column) else { continue };
            self.lettered_score(column, &text, card.rect.at(across, down), small_size);
        }
    }

    /// A score after its letter, as in `h4`.
    pub(crate) fn lettered_score(&mut self, column: Column, text: &str, centre: Point, size: f64) {
        let color = self.column_color(column);
        let letter = self.studio.preferences.labels.letters().get(column as usize).copied();
        let lead = if letter.is_some() { 0.6 } else { 0.0 };
        let joint = centre + Point::new((lead - Font::ems(text)) * size / 2.0, 0.0);
        let letter_font = Font::plain((size * 0.85).max(SMALLEST_TEXT), color);
        self.surface.text(letter.unwrap_or_default(), joint, letter_font.aligned(Align::End));
        self.surface.text(text, joint, Font::bold(size, color).aligned(Align::Start));
    }

    fn column_color(&self, column: Column) -> Color {
        match column {
            Column::S => self.palette.s,
            Column::H => self.palette.h,
            Column::C | Column::Depth => self.palette.ink,
        }
    }

    /// An arrowhead of this `length` whose point is at `tip`.
    pub(crate) fn arrowhead(&mut self, tip: Point, towards: Point, length: f64, color: Color) {
        let (back, side) = (towards.unit() * -length, towards.unit().normal() * (length * 0.62));
        let points = [tip, tip + back + side, tip + back * 0.8, tip + back - side];
        self.surface.shape(Shape::Polygon(&points), Ink::fill(color));
    }

    /// The ring round whatever is pointed at.
    pub(crate) fn ring(&mut self, rect: Rect, dashed: bool) {
        let rect = rect.inset(((rect.height - 12.0) / 2.0).min(0.0));
        let width = (rect.height * 0.05).max(2.5);
        let pen =
            Pen { color: self.palette.focus, width, dash: if dashed { width * 1.6 } else { 0.0 } };
        self.surface
            .shape(Shape::Rect(rect, rect.height * 0.1), Ink { fill: None, pen: Some(pen) });
    }
}
