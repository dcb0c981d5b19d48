//! Items of text in columns, which scroll.

use super::{Binding, Live, Plate, commit, commit_within, flight::Flight, glyphs::Pen, widget};
use crate::{
    draw::palette::faded,
    motion::{Ease, Tween, Tweens},
    platform::mirror::{Element, Lettering},
    ui::{State, drawings::UNCLIPPED},
};
use fyrox::{
    core::{
        algebra::Vector2, color::Color, math::Rect, reflect::prelude::*, type_traits::prelude::*,
        visitor::prelude::*,
    },
    gui::{
        Control, UiNode, UserInterface,
        draw::{CommandTexture, Draw, DrawingContext},
        font::FontResource,
        message::UiMessage,
        widget::Widget,
    },
};

/// Of one row, as a multiple of the size.
const ROW_HEIGHT: f32 = 1.6;
/// What each further line of a wrapped item adds.
const LINE_HEIGHT: f32 = 1.25;
/// The least room between two columns.
const GUTTER: f32 = 12.0;
const BAR_WIDTH: f32 = 3.0;
/// How many times its last step a flicked list glides on.
const GLIDE: f32 = 8.0;

/// Shows the fact `text` of each part named `item`, struck off if that part is selected.
/// A struck one lies on its `color`, and flies there from its `x` and `y`.
#[derive(Clone, Debug, Default, Visit, Reflect, ComponentProvider, TypeUuidProvider)]
#[reflect(derived_type = "UiNode")]
#[visit(optional)]
#[type_uuid(id = "21f7c8b5-9e40-4d63-a71c-5b8e3d06f924")]
pub struct List {
    pub widget: Widget,
    pub font: Option<FontResource>,
    #[reflect(min_value = 1.0, max_value = 72.0)]
    pub size: f32,
    pub color: Color,
    pub struck_color: Color,
    /// There are fewer if the items would not fit side by side.
    #[reflect(min_value = 1.0, max_value = 8.0)]
    pub most_columns: u8,
    /// Seconds that an item takes to fly in.
    #[reflect(min_value = 0.0, max_value = 3.0, step = 0.05)]
    pub flight_seconds: f32,
    #[visit(skip)]
    #[reflect(hidden)]
    flight: Option<Flight>,
    #[visit(skip)]
    #[reflect(hidden)]
    items: Vec<Item>,
    /// The width that the items' lines were broken for.
    #[visit(skip)]
    #[reflect(hidden)]
    wrapped_to: f32,
    #[visit(skip)]
    #[reflect(hidden)]
    scroll: Scroll,
    #[visit(skip)]
    #[reflect(hidden)]
    spoken: String,
}

#[derive(Clone, Debug)]
struct Item {
    text: String,
    /// Its `data-word` in the mirror.
    word: Option<String>,
    struck: bool,
    ground: Option<Color>,
    origin: Option<Vector2<f32>>,
    /// On one line.
    width: f32,
    /// As it is drawn, each with its width.
    lines: Vec<(String, f32)>,
}

#[derive(Clone, Debug, Default)]
struct Scroll {
    offset: Tween,
    shown: f32,
    last_step: f32,
}

widget!(List, widget);

impl List {
    /// Moves the items up by `distance`, in the screen's units. Says whether they moved.
    pub(crate) fn scroll_by(&mut self, distance: f32) -> bool {
        let before = self.scroll.shown;
        self.scroll.offset = Tween::resting(self.within_reach(self.scroll.shown + distance));
        self.scroll.shown = self.scroll.offset.target();
        self.scroll.last_step = distance;
        self.invalidate_visual();
        self.scroll.shown != before
    }

    /// Lets the list glide on after the finger has left it.
    pub(crate) fn release(&mut self, tweens: &mut Tweens) {
        let glide = GLIDE * std::mem::take(&mut self.scroll.last_step);
        let end = self.within_reach(self.scroll.shown + glide);
        tweens.steer(&mut self.scroll.offset, end, Ease::Out.over(0.5));
    }

    fn color_of(&self, item: &Item) -> Color {
        if item.struck {
            self.struck_color
        } else {
            self.color
        }
    }

    fn paint_line(
        &self,
        ctx: &mut DrawingContext,
        pen: &Pen,
        item: &Item,
        line: &str,
        place: Rect<f32>,
        has_ground: bool,
    ) {
        if let Some(ground) = item.ground.filter(|_| has_ground) {
            Plate::flat(ground, place.h()).paint(ctx, place.inflate(GUTTER / 2.0 - 1.0, 1.0));
            commit_within(pen.clip, ctx, self, CommandTexture::None);
        }
        pen.paint(ctx, self, line, place.center(), self.color_of(item));
    }

    fn columns(&self) -> usize {
        let widest = self.items.iter().map(|item| item.width).fold(0.0, f32::max);
        let fitting = (self.actual_local_size().x / (widest + GUTTER)) as usize;
        fitting.min(self.most_columns.into()).max(1)
    }

    /// Only an item that has a row to itself is ever wrapped.
    fn row_height(&self, item: &Item) -> f32 {
        self.size * (ROW_HEIGHT + LINE_HEIGHT * item.lines.len().saturating_sub(1) as f32)
    }

    fn content_height(&self) -> f32 {
        let rows = self.items.chunks(self.columns());
        rows.map(|row| self.row_height(&row[0])).sum()
    }

    fn wrap(&mut self) {
        let room = self.actual_local_size().x - GUTTER;
        let Some(pen) = Pen::new(&self.font, self.size).filter(|_| room > 0.0) else {
            return;
        };
        if std::mem::replace(&mut self.wrapped_to, room) != room {
            for item in &mut self.items {
                item.lines = match item.width <= room {
                    true => vec![(item.text.clone(), item.width)],
                    false => (pen.wrap(&item.text, room).into_iter())
                        .map(|line| (line.clone(), pen.width(&line)))
                        .collect(),
                };
            }
        }
    }

    /// Each line of an item that is at `place`, with its own place and how far it must shrink.
    fn lines<'a>(
        &self,
        item: &'a Item,
        place: Rect<f32>,
    ) -> impl Iterator<Item = (&'a str, Rect<f32>, f32)> + use<'a> {
        let (step, first) = (self.size * LINE_HEIGHT, self.size * ROW_HEIGHT / 2.0);
        (0u16..)
            .zip(&item.lines)
            .map(move |(index, (line, width))| {
                let zoom = (place.w() / width).min(1.0);
                let top = place.y() + first + step * (f32::from(index) - 0.5);
                let left = place.center().x - width * zoom / 2.0;
                (
                    line.as_str(),
                    Rect::new(left, top, width * zoom, step),
                    zoom,
                )
            })
    }

    fn within_reach(&self, offset: f32) -> f32 {
        offset
            .min(self.content_height() - self.actual_local_size().y)
            .max(0.0)
    }

    /// Each item with its place, which may be outside the widget.
    fn places(&self) -> impl Iterator<Item = (&Item, Rect<f32>)> {
        let (room, columns) = (self.actual_local_size(), self.columns());
        let width = room.x / columns as f32;
        let spare = (room.y - self.content_height()).max(0.0);
        let mut bottom = spare / 2.0 - self.within_reach(self.scroll.shown);
        self.items.iter().enumerate().map(move |(index, item)| {
            let (column, height) = (index % columns, self.row_height(item));
            bottom += if column == 0 { height } else { 0.0 };
            let place = Rect::new(column as f32 * width, bottom - height, width, height);
            (item, place)
        })
    }
}

impl Live for List {
    fn bind(&mut self, binding: &mut Binding) {
        self.spoken = binding.format("list-spoken");
        let pen = Pen::new(&self.font, self.size);
        let parts = binding
            .scopes
            .last()
            .into_iter()
            .flat_map(|facts| facts.parts("item"));
        let items = parts.map(|facts| {
            let text = facts.get_text("text").unwrap_or_default();
            Item {
                text: text.to_owned(),
                word: facts.get_text("word").map(str::to_owned),
                struck: facts.state() == State::Selected,
                ground: facts.get_color("color"),
                origin: (facts.get("x").zip(facts.get("y")))
                    .map(|(x, y)| Vector2::new(x, y).cast()),
                width: pen.map_or(0.0, |pen| pen.width(text)),
                lines: Vec::new(),
            }
        });
        let old = std::mem::replace(&mut self.items, items.collect());
        // A word keeps its place in the list when finding it changes its text.
        let name = |item: &Item| item.word.clone().unwrap_or_else(|| item.text.clone());
        if !old.iter().map(name).eq(self.items.iter().map(name)) {
            (self.scroll, self.flight) = (Scroll::default(), None);
        } else if let Some(item) =
            (0..old.len()).find(|at| self.items[*at].struck && !old[*at].struck)
        {
            let start = |from| Flight::start(item, from, self.flight_seconds, binding.tweens);
            self.flight = self.items[item].origin.map(start);
        }
        self.wrapped_to = 0.0;
        self.invalidate_visual();
    }

    fn fit(&mut self) -> bool {
        let before = self.wrapped_to;
        self.wrap();
        let has_changed = before != self.wrapped_to;
        if has_changed {
            self.invalidate_visual();
        }
        has_changed
    }

    fn animate(&mut self, tweens: &Tweens) {
        let has_flown = (self.flight.as_mut()).is_some_and(|flight| flight.animate(tweens));
        self.flight.take_if(|flight| flight.has_landed());
        if tweens.follow(&self.scroll.offset, &mut self.scroll.shown) || has_flown {
            self.invalidate_visual();
        }
    }

    fn describe(&self, area: Rect<f32>) -> Vec<Element> {
        let room = self.actual_local_size();
        let elements = self.places().map(|(item, place)| {
            // An item that has scrolled away keeps an element, flat against the edge.
            let [top, bottom] = [place.y(), place.y() + place.h()].map(|y| y.clamp(0.0, room.y));
            let scale = area.w() / room.x.max(1.0);
            let seen = Rect {
                position: area.position + Vector2::new(place.x(), top) * scale,
                size: Vector2::new(place.w(), bottom - top) * scale,
            };
            let element = Element::new(if item.struck { "deletion" } else { "" }, &item.text, seen);
            match &item.word {
                Some(word) => (element.with_data("word", word))
                    .with_data("state", if item.struck { "found" } else { "open" }),
                None => element,
            }
        });
        let scroller = (self.content_height() > room.y + 1.0).then(|| {
            Element::new("group", &self.spoken, area)
                .with_data("id", "list")
                .focusable()
        });
        scroller.into_iter().chain(elements).collect()
    }

    fn lettering(&self) -> Vec<Lettering> {
        let room = self.actual_local_size().y;
        let seen = self
            .places()
            .filter(|(_, place)| place.y() >= 0.0 && place.y() + place.h() <= room);
        let runs = seen.flat_map(|(item, place)| {
            self.lines(item, place).map(|(line, area, zoom)| {
                Lettering::new(line, area, self.color_of(item), self.size * zoom)
            })
        });
        runs.collect()
    }
}

impl Control for List {
    fn draw(&self, ctx: &mut DrawingContext) {
        let Some(mut pen) = Pen::new(&self.font, self.size) else {
            return;
        };
        let (area, clip) = (self.bounding_rect(), self.screen_bounds());
        let flying = self.flight.as_ref().map(|flight| flight.item);
        pen.clip = clip;
        let places = self.places().enumerate();
        for (index, (item, place)) in places.filter(|(_, (_, place))| place.intersects(area)) {
            for (line, place, zoom) in self.lines(item, place) {
                let has_landed = item.struck && flying != Some(index);
                pen.zoom = zoom;
                self.paint_line(ctx, &pen, item, line, place, has_landed);
                if has_landed && area.contains(place.center()) {
                    let stroke = Rect::new(place.x() - 2.0, place.center().y, place.w() + 4.0, 1.0);
                    ctx.push_rect_multicolor(&stroke, [self.struck_color; 4]);
                    commit(ctx, self, CommandTexture::None);
                }
            }
        }
        if let Some(flight) = &self.flight
            && let Some((item, place)) = self.places().nth(flight.item)
        {
            let to = place.center().sup(&area.position).inf(&area.size);
            let (at, zoom) = flight.between(self.screen_to_local(flight.from), to);
            let word = item
                .word
                .as_ref()
                .filter(|_| item.lines.len() > 1)
                .unwrap_or(&item.text);
            let size = Vector2::new(pen.width(word), self.size * LINE_HEIGHT) * zoom;
            let place = Rect {
                position: at - size / 2.0,
                size,
            };
            (pen.clip, pen.zoom) = (UNCLIPPED, zoom);
            self.paint_line(ctx, &pen, item, word, place, true);
        }
        let share = area.h() / self.content_height();
        if share < 1.0 {
            let top = self.within_reach(self.scroll.shown) * share;
            let bar = Rect::new(area.w() - BAR_WIDTH, top, BAR_WIDTH, area.h() * share);
            Plate::flat(faded(self.color, 0.4), BAR_WIDTH).paint(ctx, bar);
            commit(ctx, self, CommandTexture::None);
        }
    }

    fn handle_routed_message(&mut self, ui: &mut UserInterface, message: &mut UiMessage) {
        self.widget.handle_routed_message(ui, message);
    }
}
