// Draws the game's widgets, whose colours are all in their vertices. The engine's own widget shader
// also handles gradients, at several times the cost for each pixel.
(
    name: "Flat widget",
    resources: [
        (name: "fyrox_widgetTexture", kind: Texture(kind: Sampler2D, fallback: White), binding: 0),
        (name: "fyrox_widgetData", kind: PropertyGroup([]), binding: 0),
    ],
    passes: [
        (
            name: "Forward",
            vertex_shader: r#"
                layout(location = 0) in vec2 position;
                layout(location = 1) in vec2 uv;
                layout(location = 2) in vec4 color;
                out vec2 texel;
                out vec4 paint;
                void main() {
                    texel = uv;
                    paint = color;
                    gl_Position = fyrox_widgetData.projectionMatrix * vec4(position, 1.0, 1.0);
                }
            "#,
            fragment_shader: r#"
                in vec2 texel;
                in vec4 paint;
                out vec4 FragColor;
                void main() {
                    // The texture is a glyph's coverage, or else white. Naming the level spares
                    // the engine's 16x anisotropic filter.
                    FragColor = vec4(paint.rgb, paint.a * textureLod(fyrox_widgetTexture, texel, 0.0).r);
                }
            "#,
        ),
    ],
)
