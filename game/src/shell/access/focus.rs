//! Which control or part of the board the keyboard is on, and where it goes from there.

use crate::{kit::Hold, platform::mirror::Element, shell::screens::Screen};
use fyrox::{
    core::{algebra::Vector2, math::Rect, pool::Handle},
    gui::UiNode,
};

/// Something that can take the focus.
#[derive(Clone, Debug, PartialEq)]
pub struct Stop {
    /// That of its element in the mirror.
    pub key: String,
    /// In device pixels.
    pub area: Rect<f32>,
    pub subject: Subject,
    /// All the cells of a grid are one stop for Tab.
    pub in_grid: bool,
    pub enabled: bool,
    pub hinted: bool,
    /// The lowest of a screen takes the focus as it opens.
    pub rank: u8,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Subject {
    Widget(Screen, Handle<UiNode>),
    TextEntry(Screen),
    /// By its place in the report.
    Target(usize),
}

#[derive(Default)]
pub struct Focus {
    /// False for a player who has touched the screen since the last key.
    pub is_shown: bool,
    /// Keeps the focus on whatever is hinted, which may take some frames to appear.
    pub follows_hint: bool,
    stops: Vec<Stop>,
    /// It stays when its subject has gone, to find the nearest other.
    last: Option<Stop>,
    front: Option<Screen>,
    /// Where it was on the hub and on the board, to return there.
    on_hub: Option<String>,
    on_board: Option<String>,
    /// The stop that the board last led it to.
    led_to: Option<String>,
}

impl Stop {
    pub(super) fn of(element: &Element, subject: Subject) -> Self {
        let [left, top, width, height] = element.area;
        let is_close = element.data.get("id").is_some_and(|id| id == "close");
        Self {
            key: element.key.clone(),
            area: Rect::new(left, top, width, height),
            subject,
            in_grid: element.data.contains_key("row"),
            enabled: !element.aria.contains_key("disabled"),
            hinted: element.data.contains_key("hint"),
            rank: match subject {
                Subject::Target(_) | Subject::TextEntry(_) => 0,
                _ if element.aria.contains_key("current") => 1,
                _ if is_close => 3,
                _ => 2,
            },
        }
    }

    pub fn is_target(&self) -> bool {
        matches!(self.subject, Subject::Target(_))
    }

    fn is_on(&self, screen: Screen) -> bool {
        match self.subject {
            Subject::Widget(own, _) | Subject::TextEntry(own) => own == screen,
            Subject::Target(_) => matches!(screen, Screen::Hud(_)),
        }
    }
}

impl Focus {
    pub fn current(&self) -> Option<&Stop> {
        self.find(&self.last.as_ref().filter(|_| self.is_shown)?.key)
    }

    /// Takes in what is on screen now. `front` is the screen that is in front.
    pub fn settle(&mut self, stops: Vec<Stop>, front: Option<Screen>, hold: Option<Hold>) {
        self.stops = stops;
        let is_new = std::mem::replace(&mut self.front, front) != front;
        let held =
            hold.and_then(|hold| self.first(|stop| stop.subject == Subject::Target(hold.target)));
        let led_to = held.map(|stop| stop.key.clone());
        let next = match &self.last {
            _ if is_new => self.entrance(),
            _ if led_to.is_some() && led_to != self.led_to => held,
            None => self.entrance(),
            Some(last) => (self.first(|stop| self.follows_hint && stop.hinted))
                .or_else(|| self.find(&last.key))
                .or_else(|| self.successor(last)),
        };
        let next = next.cloned();
        self.led_to = led_to;
        if is_new {
            (self.last, self.follows_hint) = (None, false);
        }
        self.put(next);
    }

    pub fn has_stop(&self, key: &str) -> bool {
        self.find(key).is_some()
    }

    pub fn move_to(&mut self, key: &str) {
        self.put(self.find(key).cloned());
    }

    /// Moves to the nearest stop in the direction `way` that `allowed` accepts.
    pub fn step(&mut self, way: Vector2<f32>, allowed: impl Fn(&Stop) -> bool) {
        let Some(from) = self.current() else { return };
        let mut ahead: Vec<_> = (self.stops.iter())
            .filter(|stop| stop.enabled && allowed(stop))
            .filter_map(|stop| Some((Leap::between(from.area, stop.area, way)?, stop)))
            .collect();
        // An empty place on the board is stepped over, however near a control is.
        if from.is_target()
            && (ahead.iter()).any(|(leap, stop)| leap.is_in_line && stop.is_target())
        {
            ahead.retain(|(_, stop)| stop.is_target());
        }
        let nearest = ahead.iter().min_by(|a, b| a.0.cost.total_cmp(&b.0.cost));
        self.put(nearest.map(|(_, stop)| (*stop).clone()));
    }

    pub fn tab(&mut self, forwards: bool) {
        let Some(from) = self.current() else { return };
        let mut order: Vec<_> = self.stops.iter().collect();
        if !forwards {
            order.reverse();
        }
        let after = order
            .iter()
            .cycle()
            .skip_while(|stop| stop.key != from.key)
            .skip(1);
        let next = after.take(order.len()).find(|stop| self.takes_tab(stop));
        self.put(next.map(|stop| (*stop).clone()));
    }

    /// The `tabindex` of the element with this key.
    pub fn tabindex(&self, key: &str) -> Option<i8> {
        self.find(key)
            .map(|stop| if self.takes_tab(stop) { 0 } else { -1 })
    }

    fn takes_tab(&self, stop: &Stop) -> bool {
        let in_grid = |stop: &&Stop| stop.in_grid;
        let visited = self.on_board.as_ref().and_then(|key| self.find(key));
        let door = || {
            visited
                .filter(in_grid)
                .or_else(|| self.stops.iter().find(in_grid))
        };
        stop.enabled && (!stop.in_grid || door().is_some_and(|door| door.key == stop.key))
    }

    fn put(&mut self, stop: Option<Stop>) {
        let Some(stop) = stop else { return };
        if stop.is_target() {
            self.on_board = Some(stop.key.clone());
        } else if stop.is_on(Screen::Hub) {
            self.on_hub = Some(stop.key.clone());
        }
        self.last = Some(stop);
    }

    fn entrance(&self) -> Option<&Stop> {
        let front = self.front?;
        let known = [&self.on_hub, &self.on_board].into_iter().flatten();
        let own = self
            .stops
            .iter()
            .filter(|stop| stop.enabled && stop.is_on(front));
        (known
            .filter_map(|key| self.find(key))
            .find(|stop| stop.is_on(front)))
        .or_else(|| own.min_by_key(|stop| stop.rank))
    }

    /// The focus never falls off the board, where one more Enter could leave the game.
    fn successor(&self, gone: &Stop) -> Option<&Stop> {
        if !gone.is_target() {
            return self.entrance();
        }
        let distance = |stop: &Stop| (stop.area.center() - gone.area.center()).norm();
        let targets = self.stops.iter().filter(|stop| stop.is_target());
        targets.min_by(|a, b| distance(a).total_cmp(&distance(b)))
    }

    fn find(&self, key: &str) -> Option<&Stop> {
        self.first(|stop| stop.key == key)
    }

    fn first(&self, wanted: impl Fn(&Stop) -> bool) -> Option<&Stop> {
        self.stops.iter().find(|stop| wanted(stop))
    }
}

/// A move of the focus by one arrow.
struct Leap {
    cost: f32,
    is_in_line: bool,
}

impl Leap {
    /// There is none unless `to` lies in the direction `way`.
    fn between(from: Rect<f32>, to: Rect<f32>, way: Vector2<f32>) -> Option<Self> {
        let (between, across) = (to.center() - from.center(), way.yx().abs());
        let (ahead, aside) = (between.dot(&way), between.dot(&across).abs());
        let least = from.size.inf(&to.size).dot(&way.abs()) / 4.0;
        let apart = (aside - (from.size + to.size).dot(&across) / 2.0).max(0.0);
        let gap = (ahead - (from.size + to.size).dot(&way.abs()) / 2.0).max(0.0);
        (ahead > least).then_some(Self {
            // What is in line is favoured over what is nearer but off to one side.
            cost: gap + 0.1 * ahead + 4.0 * apart + 0.3 * aside,
            is_in_line: apart == 0.0,
        })
    }
}
