//! Shows a level's goal: the gems and ice on the board, and the counters that they fly to.

use super::{
    News, READOUT_SIZE, follows_the_board,
    tokens::{Token, number},
};
use crate::{
    draw::{
        Stamp,
        palette::{pick, rgb},
    },
    kit::Outputs,
    motion::{Ease, Tween, Tweens},
};
use fyrox::{
    core::{
        algebra::Vector3, color::Color, pool::Handle, reflect::prelude::*, type_traits::prelude::*,
        variable::InheritableVariable, visitor::prelude::*,
    },
    scene::{node::Node, sound::SoundBufferResource},
};
use quintet_rules::{Cell, Phase, Rules, fill_the_gap::Placed};

const GOLD: Color = rgb(0xffe23b);
const DONE: Color = rgb(0x8bf23c);
const SCARCE: Color = rgb(0xff6a5a);
const PIECE: Color = rgb(0xb9cfd6);
/// The last deal is shown as scarce.
const FEW_PIECES: u32 = 3;
/// The counters share this width, but none is wider than the second.
const ROW_WIDTH: f32 = 10.4;
const COUNTER_WIDTH: f32 = 3.2;
/// Seconds from one flight's start to the next.
const STAGGER: f32 = 0.07;

/// Makes the board play a pack of levels, or one that is painted. The counters stand where this node does.
#[derive(Clone, Debug, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[visit(optional)]
#[type_uuid(id = "d6a82076-9e36-49ee-aa09-67a6ce43615b")]
pub struct Journey {
    /// The path of the level pack. With none, the board plays the level painted on its slots.
    pub pack: InheritableVariable<String>,
    /// That level's pieces with spaces between them, each drawn in its colour, as in `222/.2.`.
    pub pieces: InheritableVariable<String>,
    /// The most pieces that earn three stars in it.
    #[reflect(min_value = 0.0, max_value = 60.0)]
    pub par: InheritableVariable<u8>,
    /// The score that it asks for, or 0.
    #[reflect(min_value = 0.0, max_value = 100_000.0)]
    pub score: InheritableVariable<u32>,
    /// The colour of gems. Their blocks have the board's seventh colour.
    pub gem_color: InheritableVariable<Color>,
    /// The colour of ice.
    pub ice_color: InheritableVariable<Color>,
    /// Seconds that a gem or a pane of ice takes to reach its counter.
    #[reflect(min_value = 0.0, max_value = 2.0, step = 0.01)]
    pub flight_seconds: InheritableVariable<f32>,
    /// Its effects.
    pub sounds: InheritableVariable<JourneySounds>,
    /// The token shape that all of it is drawn with, over the blocks.
    pub tokens: InheritableVariable<Handle<Node>>,
    /// The particles of a gem, of ice and of a win.
    pub sparks: InheritableVariable<Handle<Node>>,
    #[visit(skip)]
    #[reflect(hidden)]
    news: Option<News>,
    #[visit(skip)]
    #[reflect(hidden)]
    flights: Vec<Flight>,
    /// From 0 to 1 as a level opens.
    #[visit(skip)]
    #[reflect(hidden)]
    arrival: Tween,
}

/// What a level sounds like.
#[derive(Clone, Debug, Default, PartialEq, Visit, Reflect, TypeUuidProvider)]
#[visit(optional)]
#[type_uuid(id = "98e12070-2535-40a7-bfff-e2001f2dfc2b")]
pub struct JourneySounds {
    /// Gems being freed.
    pub gem: Option<SoundBufferResource>,
    /// Ice breaking. It is lower if the ice only cracks.
    pub ice: Option<SoundBufferResource>,
    /// The goal being met.
    pub win: Option<SoundBufferResource>,
}

#[derive(Clone, Copy, Debug)]
struct Flight {
    token: Token,
    from: Vector3<f32>,
    way: Tween,
    /// Swells its counter as it lands.
    landing: Tween,
}

impl Default for Journey {
    fn default() -> Self {
        Self {
            pack: String::new().into(),
            pieces: String::new().into(),
            par: 0.into(),
            score: 0.into(),
            gem_color: rgb(0xffc21f).into(),
            ice_color: rgb(0x66ccff).into(),
            flight_seconds: 0.6.into(),
            sounds: JourneySounds::default().into(),
            tokens: Handle::NONE.into(),
            sparks: Handle::NONE.into(),
            news: None,
            flights: Vec::new(),
            arrival: Tween::default(),
        }
    }
}

follows_the_board!(Journey);

impl Journey {
    /// What shows a slot's gem, or its layers of ice.
    pub(crate) fn mark(
        &self,
        gem: bool,
        ice: u8,
        centre: Vector3<f32>,
        size: f32,
    ) -> Option<Stamp> {
        let token = match (gem, ice) {
            (true, _) => Token::Gem,
            (false, 0) => return None,
            (false, 1) => Token::ThinIce,
            (false, _) => Token::ThickIce,
        };
        Some(token.at(centre, size, self.color(token)))
    }

    fn color(&self, token: Token) -> Color {
        match token {
            Token::Gem => *self.gem_color,
            Token::ThickIce | Token::ThinIce => *self.ice_color,
            Token::Star => GOLD,
            _ => PIECE,
        }
    }

    fn hear(&mut self, news: &News, out: &mut Outputs) {
        let tweens = &mut out.services.tweens;
        if (self.news.as_ref()).is_none_or(|before| before.start != news.start) {
            self.arrival = tweens.start(0.0, 1.0, Ease::Back.over(0.35).after(0.25));
        }
        (self.flights).retain(|flight| news.placed.is_some() && !tweens.has_ended(&flight.landing));
        if let Some(placed) = &news.placed {
            self.collect(news, placed, out);
        }
    }

    fn collect(&mut self, news: &News, placed: &Placed, out: &mut Outputs) {
        let goal = news.board.goal().unwrap_or_default();
        let is_broken = |cell: &Cell| goal.layers(*cell) == 0;
        let gems = placed.freed.iter().map(|cell| (Token::Gem, cell));
        let ice = placed.cracked.iter().map(|cell| (Token::ThinIce, cell));
        for (turn, (token, cell)) in (0u16..).zip(gems.chain(ice)) {
            let (from, delay) = (news.grid.centre(*cell), STAGGER * f32::from(turn.min(6)));
            out.burst(*self.sparks, from, self.color(token), 4, delay);
            let (tweens, seconds) = (&mut out.services.tweens, *self.flight_seconds);
            if is_broken(cell) && !tweens.is_calm() {
                self.flights.push(Flight {
                    token,
                    from,
                    way: tweens.start(0.0, 1.0, Ease::InOut.over(seconds).after(delay)),
                    landing: tweens.start(0.0, 1.0, Ease::Linear.over(0.25).after(delay + seconds)),
                });
            }
        }
        let audio = &out.services.audio;
        if !placed.freed.is_empty() {
            audio.play(&self.sounds.gem, 1.0);
        }
        if !placed.cracked.is_empty() {
            let breaks = placed.cracked.iter().any(is_broken);
            audio.play(&self.sounds.ice, if breaks { 1.0 } else { 0.75 });
        }
        if news.board.phase() == Phase::Won {
            audio.play(&self.sounds.win, 1.0);
            for (tile, distance) in news.grid.around(news.area().0) {
                let color = pick(&news.colors, (tile.cell.row + tile.cell.col) % 6);
                out.burst(*self.sparks, tile.centre, color, 1, 0.45 + 0.4 * distance);
            }
        }
    }

    fn draw(&self, news: &News, home: Vector3<f32>, out: &mut Outputs) {
        let (tweens, cell) = (&out.services.tweens, news.grid.spacing());
        let goal = news.board.goal().unwrap_or_default();
        let size = cell * tweens.value(&self.arrival);
        let marked = |cell| {
            self.mark(
                goal.has_gem(cell),
                goal.layers(cell),
                news.grid.centre(cell),
                size,
            )
        };
        let mut stamps = Vec::from_iter(goal.gems().chain(goal.ice()).filter_map(marked));

        let counters = counters(news);
        let width = (ROW_WIDTH / counters.len() as f32).min(COUNTER_WIDTH);
        let middle = (counters.len() as f32 - 1.0) / 2.0;
        let mut flying = Vec::new();
        for (place, (token, left)) in (0u8..).zip(counters) {
            let centre = home + Vector3::x() * (f32::from(place) - middle) * width;
            stamps.extend(self.counter(token, left, centre, width, tweens));
            for flight in self.in_the_air(token, tweens) {
                let way = tweens.value(&flight.way);
                let size = cell * (1.0 - 0.15 * way + 1.6 * way * (1.0 - way));
                let at = flight.from.lerp(&icon_of(centre, width), way);
                flying.push(token.at(at, size, self.color(token)));
            }
        }
        out.stamp(*self.tokens, stamps.into_iter().chain(flying));
    }

    fn in_the_air(&self, token: Token, tweens: &Tweens) -> impl Iterator<Item = &Flight> {
        (self.flights.iter())
            .filter(move |flight| flight.token == token && !tweens.has_ended(&flight.way))
    }

    /// It counts down as each flight lands.
    fn counter(
        &self,
        token: Token,
        left: u32,
        centre: Vector3<f32>,
        width: f32,
        tweens: &Tweens,
    ) -> Vec<Stamp> {
        let size = Vector3::new(width - 0.2, 0.0, READOUT_SIZE.y - 0.2);
        let landings = self.flights.iter().filter(|flight| flight.token == token);
        let swell = landings.map(|flight| tweens.pulse(&flight.landing));
        let icon = 1.0 + 0.35 * swell.fold(0.0, f32::max);
        let mut stamps = vec![
            Token::Plate.filling(centre, size, size.z, Color::BLACK.with_new_alpha(90)),
            token.at(icon_of(centre, width), icon * 0.92, self.color(token)),
        ];
        let figure = centre + Vector3::x() * 0.5;
        let room = width - 1.5;
        let size = (1.5 * room / left.to_string().len() as f32).min(0.95);
        match (token, left + self.in_the_air(token, tweens).count() as u32) {
            (Token::Piece, left @ ..=FEW_PIECES) => {
                stamps.extend(number(None, left, figure, size, SCARCE))
            }
            (_, 0) => stamps.push(Token::Tick.at(figure, icon, DONE)),
            (_, left) => stamps.extend(number(None, left, figure, size, Color::WHITE)),
        }
        stamps
    }
}

fn icon_of(counter: Vector3<f32>, width: f32) -> Vector3<f32> {
    counter - Vector3::x() * (width / 2.0 - 0.78)
}

/// How much is left of each thing that the level began with.
fn counters(news: &News) -> Vec<(Token, u32)> {
    let [start, now] = [&news.start, &news.board].map(|board| {
        let goal = board.goal().unwrap_or_default();
        [
            (Token::Gem, goal.gems().count() as u32),
            (Token::ThinIce, goal.ice().count() as u32),
            (Token::Star, goal.score().saturating_sub(board.score())),
            (Token::Piece, board.pieces_left().unwrap_or(0)),
        ]
    });
    let pairs = start.into_iter().zip(now);
    (pairs.filter_map(|((_, at_first), now)| (at_first > 0).then_some(now))).collect()
}
