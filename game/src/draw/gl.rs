//! The two things that the engine's graphics server cannot do, done in OpenGL behind its back.

use bytemuck::{Pod, cast_slice};
use fyrox::{
    core::{
        algebra::Vector2,
        color::Color,
        math::{Rect, TriangleDefinition},
    },
    graphics::{geometry_buffer::GpuGeometryBuffer, server::GraphicsServer},
    graphics_gl::{buffer::GlBuffer, geometry_buffer::GlGeometryBuffer, server::GlGraphicsServer},
};
use glow::HasContext;

pub fn whole(size: Vector2<f32>) -> Rect<i32> {
    Rect::new(0, 0, size.x as i32, size.y as i32)
}

/// Clears `area` to `ground`, and paints within it.
///
/// The engine has no clip for a clear or for a scene's batches. It believes that none is set, and
/// so leaves this one alone.
pub fn clipped<T>(
    server: &dyn GraphicsServer,
    area: Rect<f32>,
    size: Vector2<f32>,
    ground: Color,
    paint: impl FnOnce() -> T,
) -> T {
    let (gl, window) = (context(server), server.back_buffer());
    // This also turns off the clip that the screens left.
    window.clear(whole(size), None, Some(1.0), None);
    let bottom = size.y - area.y() - area.h();
    let [x, y, width, height] = [area.x(), bottom, area.w(), area.h()].map(|length| length as i32);
    // SAFETY: the context is current, and these calls pass no pointers.
    unsafe {
        gl.enable(glow::SCISSOR_TEST);
        gl.scissor(x, y, width, height);
    }
    window.clear(whole(size), Some(ground), None, None);
    let painted = paint();
    // SAFETY: as above.
    unsafe { gl.disable(glow::SCISSOR_TEST) };
    painted
}

/// `start` counts words.
pub fn write_vertices(
    server: &dyn GraphicsServer,
    buffers: &GpuGeometryBuffer,
    start: usize,
    words: &[u32],
) {
    write(server, &native(buffers).buffers[0], start, words);
}

pub fn write_triangles(
    server: &dyn GraphicsServer,
    buffers: &GpuGeometryBuffer,
    start: usize,
    triangles: &[TriangleDefinition],
) {
    write(server, &native(buffers).element_buffer, start, triangles);
}

/// The engine can write a buffer only from its beginning.
fn write<T: Pod>(server: &dyn GraphicsServer, buffer: &GlBuffer, start: usize, items: &[T]) {
    // No draw reads from this binding, so the engine's own stay as it left them.
    const SPARE: u32 = glow::COPY_WRITE_BUFFER;
    let (gl, offset) = (context(server), start * size_of::<T>());
    // SAFETY: the context is current, and OpenGL refuses a write past the buffer's end.
    unsafe {
        gl.bind_buffer(SPARE, Some(buffer.id));
        gl.buffer_sub_data_u8_slice(SPARE, offset as i32, cast_slice(items));
    }
}

fn context(server: &dyn GraphicsServer) -> &glow::Context {
    let server = server.as_any().downcast_ref::<GlGraphicsServer>();
    &server.expect("the engine's only server").gl
}

fn native(buffers: &GpuGeometryBuffer) -> &GlGeometryBuffer {
    (buffers.as_any().downcast_ref()).expect("made by the engine's only server")
}
