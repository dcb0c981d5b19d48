// A neon grid that fills the screen below the horizon, wherever its mesh is.
(
    name: "Floor",
    resources: [
        (
            name: "properties",
            kind: PropertyGroup([
                // The colour at the horizon.
                (name: "middle", kind: Color(r: 60, g: 10, b: 107, a: 255)),
                // The bottom of the screen.
                (name: "bottom", kind: Color(r: 163, g: 21, b: 143, a: 255)),
                // The grid, and the glow on the horizon.
                (name: "neon", kind: Color(r: 255, g: 79, b: 216, a: 255)),
                // Its height, from 0 at the bottom to 1 at the top. Keep the sky and the floor alike.
                (name: "horizon", kind: Float(value: 0.52)),
            ]),
            binding: 0,
        ),
    ],
    disabled_passes: ["GBuffer", "DirectionalShadow", "PointShadow", "SpotShadow"],
    passes: [
        (
            name: "Forward",
            draw_parameters: DrawParameters(
                cull_face: None,
                color_write: ColorMask(red: true, green: true, blue: true, alpha: true),
                depth_write: false,
                stencil_test: None,
                depth_test: Some(LessOrEqual),
                blend: None,
                stencil_op: StencilOp(fail: Keep, zfail: Keep, zpass: Keep, write_mask: 0xFFFF_FFFF),
                scissor_box: None,
            ),
            vertex_shader: r#"
                layout(location = 1) in vec2 uv;
                // From the middle of the horizon: across in screen widths, and down in screen heights.
                out vec2 place;
                // Cheaper to read for each pixel than the properties themselves.
                flat out vec3 bottom;
                flat out float horizon;
                flat out vec3 middle;
                flat out vec3 neon;
                void main() {
                    bottom = properties.bottom.rgb;
                    horizon = properties.horizon;
                    middle = properties.middle.rgb;
                    neon = properties.neon.rgb;
                    place = vec2(uv.x - 0.5, uv.y * properties.horizon);
                    gl_Position = vec4(2.0 * place.x, 2.0 * (properties.horizon - place.y) - 1.0, 0.9999, 1.0);
                }
            "#,
            fragment_shader: r#"
                in vec2 place;
                flat in vec3 bottom;
                flat in float horizon;
                flat in vec3 middle;
                flat in vec3 neon;
                out vec4 FragColor;
                void main() {
                    float down = place.y / horizon;
                    float pixel = abs(dFdy(place.y));
                    float near = 0.1 + place.y;
                    vec2 ground = vec2(4.5 * place.x * pixel / dFdx(place.x), 1.6) / near;
                    vec2 pixelsAway = abs(fract(ground + 0.5) - 0.5) / fwidth(ground);
                    float line = max(1.0 - min(pixelsAway.x, pixelsAway.y) / (0.7 + 0.0007 / pixel), 0.0);
                    float haze = 1.0 / (1.0 + place.y * 16.0);
                    float glow = line * 0.34 * down * (2.0 - down) + haze * haze * 0.28;
                    FragColor = vec4(mix(middle, bottom, down) + neon * glow, 1.0);
                }
            "#,
        ),
    ],
)
