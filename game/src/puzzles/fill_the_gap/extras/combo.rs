//! Shows and sounds the multiplier: its meter, the glow around the board, and an emptied board.

use super::{
    News, READOUT_SIZE, follows_the_board,
    tokens::{Token, number, passing},
};
use crate::{
    draw::{
        Stamp,
        palette::{faded, pick, rgb},
    },
    kit::{Outputs, Tile},
    motion::{Ease, Tween, Tweens},
};
use fyrox::{
    core::{
        algebra::Vector3, color::Color, pool::Handle, reflect::prelude::*, type_traits::prelude::*,
        variable::InheritableVariable, visitor::prelude::*,
    },
    scene::{node::Node, sound::SoundBufferResource},
};
use quintet_rules::fill_the_gap::{Combo, ComboRule};

/// The music's pentatonic scale, for a multiplier of 2 and up.
const PITCHES: [f32; 8] = [1.0, 1.125, 1.25, 1.5, 1.667, 2.0, 2.25, 2.5];
const IDLE: Color = Color::from_rgba(0xb4, 0xb8, 0xe0, 150);
const SPENT: Color = Color::from_rgba(0xff, 0xff, 0xff, 40);
const LAST_CHANCE: Color = rgb(0xff4d4d);
/// The share of an emptied board's wave for which each slot is lit.
const WAVE_WIDTH: f32 = 0.45;

/// Makes clears in quick succession multiply their points. The meter stands where this node does.
#[derive(Clone, Debug, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[visit(optional)]
#[type_uuid(id = "0fa0d573-4fc0-4065-a064-d7289fb52456")]
pub struct ComboMeter {
    /// One of this many pieces must clear something, or the multiplier is lost.
    #[reflect(min_value = 1.0, max_value = 6.0)]
    pub chances: InheritableVariable<u8>,
    /// The highest multiplier. Each clear adds one.
    #[reflect(min_value = 2.0, max_value = 99.0)]
    pub most: InheritableVariable<u8>,
    /// The points for leaving the board empty.
    #[reflect(min_value = 0.0, max_value = 10000.0)]
    pub bonus: InheritableVariable<u16>,
    /// The colours of a multiplier of 2, 3, 4 and so on. The last serves for the rest.
    pub heat: InheritableVariable<Vec<Color>>,
    /// Seconds that an emptied board is celebrated for.
    #[reflect(min_value = 0.0, max_value = 4.0, step = 0.05)]
    pub emptied_seconds: InheritableVariable<f32>,
    /// Milliseconds of vibration for it.
    #[reflect(min_value = 0.0, max_value = 200.0)]
    pub vibration: InheritableVariable<u32>,
    /// Its effects.
    pub sounds: InheritableVariable<ComboSounds>,
    /// The token shape that the meter and the glow are drawn with, under the blocks.
    pub tokens: InheritableVariable<Handle<Node>>,
    /// The particles of an emptied board.
    pub sparks: InheritableVariable<Handle<Node>>,
    #[visit(skip)]
    #[reflect(hidden)]
    news: Option<News>,
    #[visit(skip)]
    #[reflect(hidden)]
    motion: Motions,
}

#[derive(Clone, Debug, Default)]
struct Motions {
    /// Rings down to 0 after a gain.
    swell: Tween,
    glow: Tween,
    /// The multiplier that was last built, which the glow keeps as it fades.
    built: u8,
    /// That multiplier, falling out of the meter.
    loss: Tween,
    emptied: Tween,
}

/// What a combo sounds like.
#[derive(Clone, Debug, Default, PartialEq, Visit, Reflect, TypeUuidProvider)]
#[visit(optional)]
#[type_uuid(id = "5543f051-0b60-4df8-8502-cd3dd37948a4")]
pub struct ComboSounds {
    /// The multiplier growing. It rises with it.
    pub gain: Option<SoundBufferResource>,
    /// Only one chance being left.
    pub warning: Option<SoundBufferResource>,
    /// The multiplier being lost.
    pub loss: Option<SoundBufferResource>,
    /// The board being left empty.
    pub emptied: Option<SoundBufferResource>,
}

impl Default for ComboMeter {
    fn default() -> Self {
        let heat = [
            0x22e0ff, 0x8bf23c, 0xffe23b, 0xffb52e, 0xff9130, 0xff6a4d, 0xff3d9a, 0xf06bff,
        ];
        Self {
            chances: 3.into(),
            most: 9.into(),
            bonus: 300.into(),
            heat: heat.map(rgb).to_vec().into(),
            emptied_seconds: 1.5.into(),
            vibration: 80.into(),
            sounds: ComboSounds::default().into(),
            tokens: Handle::NONE.into(),
            sparks: Handle::NONE.into(),
            news: None,
            motion: Motions::default(),
        }
    }
}

follows_the_board!(ComboMeter);

impl ComboMeter {
    pub(super) fn rule(&self) -> ComboRule {
        ComboRule {
            chances: *self.chances,
            most: *self.most,
            bonus: *self.bonus,
        }
    }

    fn color(&self, multiplier: u8) -> Color {
        let Some(step) = multiplier.checked_sub(2) else {
            return IDLE;
        };
        *(self.heat.get(usize::from(step)).or(self.heat.last())).unwrap_or(&Color::WHITE)
    }

    fn hear(&mut self, news: &News, out: &mut Outputs) {
        let Some(combo) = news.board.combo() else {
            return;
        };
        let (motion, tweens) = (&mut self.motion, &mut out.services.tweens);
        let (was_built, is_built) = (motion.glow.target() > 0.0, combo.multiplier > 1);
        let heat = 0.45 + 0.55 * f32::from(combo.multiplier) / f32::from(combo.rule.most);
        let glow = if is_built { heat } else { 0.0 };
        tweens.steer(&mut motion.glow, glow, Ease::Out.over(0.5));
        if is_built {
            (motion.built, motion.loss) = (combo.multiplier, Tween::default());
        }
        let Some(placed) = &news.placed else {
            motion.emptied = Tween::default();
            return;
        };
        let audio = &out.services.audio;
        if placed.clears() > 0 {
            motion.swell = tweens.start(0.7, 0.0, Ease::Spring.over(0.6));
            let step = usize::from(combo.multiplier - 2).min(PITCHES.len() - 1);
            audio.play(&self.sounds.gain, PITCHES[step]);
        } else if combo.chances == 1 {
            audio.play(&self.sounds.warning, 1.0);
        } else if was_built && !is_built {
            motion.loss = tweens.timer(0.7);
            audio.play(&self.sounds.loss, 1.0);
        }
        if placed.emptied {
            self.celebrate(news, out);
        }
    }

    fn celebrate(&mut self, news: &News, out: &mut Outputs) {
        let seconds = *self.emptied_seconds;
        self.motion.emptied = out.services.tweens.timer(seconds);
        out.services.audio.play(&self.sounds.emptied, 1.0);
        out.services.vibrate(*self.vibration);
        for (tile, distance) in news.grid.around(news.area().0) {
            let delay = seconds * (WAVE_WIDTH / 2.0 + distance * (1.0 - WAVE_WIDTH));
            out.burst(
                *self.sparks,
                tile.centre,
                ring_color(news, distance),
                1,
                delay,
            );
        }
    }

    fn draw(&self, news: &News, home: Vector3<f32>, out: &mut Outputs) {
        let (tweens, mut stamps) = (&out.services.tweens, Vec::new());
        if let Some(combo) = news.board.combo() {
            let (glow, (centre, size)) = (tweens.value(&self.motion.glow), news.area());
            if glow > 0.0 {
                let color = faded(self.color(self.motion.built), glow);
                stamps.push(Token::Aura.filling(centre, size.add_scalar(1.25), 2.0, color));
            }
            stamps.extend(self.meter(combo, home, tweens));
            stamps.extend(self.wave(news, tweens));
        }
        out.stamp(*self.tokens, stamps);
    }

    fn meter(&self, combo: Combo, home: Vector3<f32>, tweens: &Tweens) -> Vec<Stamp> {
        let (color, motion) = (self.color(combo.multiplier), &self.motion);
        let size = Vector3::new(READOUT_SIZE.x, 0.0, READOUT_SIZE.y - 0.2);
        let mut stamps =
            vec![Token::Plate.filling(home, size, size.z, Color::BLACK.with_new_alpha(90))];
        let step = (2.4 / f32::from(combo.rule.chances)).min(0.72);
        for chance in 0..combo.rule.chances {
            let along = 1.1 + step * (f32::from(chance) - f32::from(combo.rule.chances - 1) / 2.0);
            let (size, color) = match combo.chances {
                left if chance >= left => (0.6, SPENT),
                1 => (1.15, LAST_CHANCE),
                _ => (0.95, color),
            };
            stamps.push(Token::Dot.at(home + Vector3::x() * along, size * step, color));
        }
        let figure = |multiplier: u8, fall: f32, size: f32, color: Color| {
            let centre = home + Vector3::new(-1.25, 0.0, fall);
            number(Some(Token::Times), multiplier.into(), centre, size, color)
        };
        match passing(&motion.loss, 1.0, tweens).filter(|spent| *spent < 1.0) {
            Some(spent) => {
                let fading = faded(LAST_CHANCE, 1.0 - spent);
                stamps.extend(figure(1, 0.0, spent, color));
                stamps.extend(figure(motion.built, 0.9 * spent * spent, 1.3, fading));
            }
            None => {
                let size = if combo.multiplier > 1 { 1.3 } else { 1.0 };
                let size = size + tweens.value(&motion.swell);
                stamps.extend(figure(combo.multiplier, 0.0, size, color));
            }
        }
        stamps
    }

    /// Rings of colour that spread over the empty slots. With reduced motion all are lit at once.
    fn wave(&self, news: &News, tweens: &Tweens) -> Vec<Stamp> {
        let Some(spent) = passing(&self.motion.emptied, 0.0, tweens) else {
            return Vec::new();
        };
        let light = |(tile, distance): (&Tile, f32)| {
            let own = ((spent - distance * (1.0 - WAVE_WIDTH)) / WAVE_WIDTH).clamp(0.0, 1.0);
            let lit = if tweens.is_calm() {
                0.6
            } else {
                4.0 * own * (1.0 - own)
            };
            let size = news.grid.spacing() * (0.6 + 0.35 * lit);
            Token::Plate.at(tile.centre, size, faded(ring_color(news, distance), lit))
        };
        news.grid.around(news.area().0).map(light).collect()
    }
}

/// The first colour is left out, since the points stand over the middle in one like it.
fn ring_color(news: &News, distance: f32) -> Color {
    pick(&news.colors, 1 + (distance * 4.9) as u8)
}
