//! What each widget of a screen last drew.
//!
//! When one widget changes, the engine draws all that hold it again, and copies the whole screen.
//! Here a widget that holds others keeps its drawing until it is itself changed or moved.

use super::widgets::paint_focus;
use crate::draw::overlay::Patch;
use fyrox::{
    core::{
        algebra::{Matrix3, Vector2},
        color::Color,
        math::Rect,
    },
    graph::SceneGraph,
    gui::{
        UiNode, UserInterface,
        brush::Brush,
        draw::{CommandTexture, Draw, DrawingContext},
    },
};
use std::rc::Rc;

/// The clip of most widgets. Only those with the same clip can share a draw call.
pub const UNCLIPPED: Rect<f32> = Rect {
    position: Vector2::new(0.0, 0.0),
    size: Vector2::new(16384.0, 16384.0),
};

/// As in the engine.
const DISABLED_OPACITY: f32 = 0.4;

#[derive(Default)]
pub struct Drawings {
    /// By the index of each widget's handle.
    by_widget: Vec<Option<Drawing>>,
    /// Of all that are shown, from back to front.
    patches: Vec<Rc<Patch>>,
    on_top: Vec<Rc<Patch>>,
}

struct Drawing {
    setting: Setting,
    patches: Vec<Rc<Patch>>,
}

/// What a drawing takes from its widget's place in the screen.
#[derive(PartialEq)]
struct Setting {
    transform: [[f32; 3]; 3],
    size: [[f32; 2]; 1],
    opacity: f32,
}

/// What a widget takes from those that hold it.
#[derive(Clone, Copy)]
struct Inherited {
    opacity: f32,
    is_enabled: bool,
    is_on_top: bool,
}

impl Drawings {
    pub fn patches(&self) -> &[Rc<Patch>] {
        &self.patches
    }

    pub fn forget_all(&mut self) {
        self.by_widget.clear();
    }

    /// Call it before a layout, which marks the holders of a changed widget as changed too.
    pub fn forget_changed(&mut self, ui: &UserInterface) {
        for widget in ui.linear_iter().filter(|widget| !widget.visual_valid.get()) {
            *self.of(widget) = None;
        }
    }

    /// Call it after the layout.
    pub fn draw(&mut self, ui: &UserInterface) {
        let (root, mut ctx) = (&ui[ui.root()], DrawingContext::new(ui.style.clone()));
        // The widgets look here for the screen's scale.
        ctx.transform_stack.push(*root.visual_transform());
        let plain = Inherited {
            opacity: 1.0,
            is_enabled: true,
            is_on_top: false,
        };
        self.patches.clear();
        self.add(root, plain, ui, &mut ctx);
        self.patches.append(&mut self.on_top);
    }

    fn add(
        &mut self,
        widget: &UiNode,
        mut state: Inherited,
        ui: &UserInterface,
        ctx: &mut DrawingContext,
    ) {
        state.is_enabled &= widget.enabled();
        state.is_on_top |= widget.is_draw_on_top();
        state.opacity = match state.is_enabled {
            true => widget.opacity().unwrap_or(state.opacity),
            false => DISABLED_OPACITY,
        };
        let setting = Setting {
            transform: widget.visual_transform().data.0,
            size: widget.actual_local_size().data.0,
            opacity: state.opacity,
        };
        let has_changed = !widget.visual_valid.replace(true) && widget.children().is_empty();
        let kept = self.of(widget).take();
        let drawing = (kept.filter(|drawing| !has_changed && drawing.setting == setting))
            .unwrap_or_else(|| Drawing::new(widget, setting, ctx));
        match state.is_on_top {
            true => self.on_top.extend_from_slice(&drawing.patches),
            false => self.patches.extend_from_slice(&drawing.patches),
        }
        *self.of(widget) = Some(drawing);
        for child in widget.children().iter().map(|child| &ui[*child]) {
            if child.is_globally_visible() && widget.clip_bounds().intersects(child.clip_bounds()) {
                self.add(child, state, ui, ctx);
            }
        }
    }

    fn of(&mut self, widget: &UiNode) -> &mut Option<Drawing> {
        let index = widget.handle().index() as usize;
        if index >= self.by_widget.len() {
            self.by_widget.resize_with(index + 1, || None);
        }
        &mut self.by_widget[index]
    }
}

impl Drawing {
    fn new(widget: &UiNode, setting: Setting, ctx: &mut DrawingContext) -> Self {
        ctx.render_data.clear();
        ctx.push_opacity(setting.opacity);
        ctx.transform_stack.push(Matrix3::from(setting.transform));
        widget.draw(ctx);
        ctx.transform_stack.pop();
        ctx.pop_opacity();
        let patches = Patch::all_of(&ctx.render_data);
        // The engine finds the text box under a click by these.
        let mut known = widget.render_data_set.borrow_mut();
        std::mem::swap(&mut known.draw_result, &mut ctx.render_data);
        Self { setting, patches }
    }
}

/// Covers a window of `size`.
pub fn veil(size: Vector2<f32>, color: Color) -> Vec<Rc<Patch>> {
    painted(|ctx| ctx.push_rect_multicolor(&Rect::new(0.0, 0.0, size.x, size.y), [color; 4]))
}

/// Marks `area` as having the focus. `scale` is the device pixels in one unit.
pub fn ring(area: Rect<f32>, scale: f32) -> Vec<Rc<Patch>> {
    painted(|ctx| paint_focus(ctx, area, scale))
}

fn painted(paint: impl FnOnce(&mut DrawingContext)) -> Vec<Rc<Patch>> {
    let mut ctx = DrawingContext::new(Default::default());
    paint(&mut ctx);
    // The painter has its own material for a white brush.
    let (white, unused) = (Brush::Solid(Color::WHITE), Default::default());
    ctx.commit(UNCLIPPED, white, CommandTexture::None, &unused, None);
    Patch::all_of(&ctx.render_data)
}
