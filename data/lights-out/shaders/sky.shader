// A starry night that fills the screen above the horizon, wherever its mesh is.
(
    name: "Sky",
    resources: [
        (
            name: "properties",
            kind: PropertyGroup([
                // The top of the screen.
                (name: "top", kind: Color(r: 18, g: 4, b: 44, a: 255)),
                // The colour at the horizon.
                (name: "middle", kind: Color(r: 60, g: 10, b: 107, a: 255)),
                // The glow on the horizon.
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
                // From the middle of the horizon: across in screen widths, and up in screen heights.
                out vec2 place;
                // Cheaper to read for each pixel than the properties themselves.
                flat out float horizon;
                flat out vec3 middle;
                flat out vec3 neon;
                flat out vec3 top;
                void main() {
                    horizon = properties.horizon;
                    middle = properties.middle.rgb;
                    neon = properties.neon.rgb;
                    top = properties.top.rgb;
                    place = vec2(uv.x - 0.5, uv.y * (1.0 - properties.horizon));
                    gl_Position = vec4(2.0 * place.x, 2.0 * (properties.horizon + place.y) - 1.0, 0.9999, 1.0);
                }
            "#,
            fragment_shader: r#"
                in vec2 place;
                flat in float horizon;
                flat in vec3 middle;
                flat in vec3 neon;
                flat in vec3 top;
                out vec4 FragColor;
                void main() {
                    float up = place.y / (1.0 - horizon);
                    vec2 at = vec2(place.x * abs(dFdy(place.y)) / dFdx(place.x), place.y) * 26.0;
                    vec2 cell = floor(at);
                    float chance = fract(dot(cell, cell.yx * 0.3719 + cell * 0.1373 + 0.618) + 0.37);
                    vec2 star = at - cell - 0.15 - 0.7 * fract(chance * vec2(37.0, 91.0));
                    float twinkle = max(1.0 - 420.0 * dot(star, star), 0.0) * max(chance - 0.7, 0.0) * 2.8 * up;
                    // A star among the counters would read as a full stop.
                    twinkle *= step(4.0, abs(at.x)) * max(step(abs(at.x), 13.0), step(6.0, at.y));
                    float haze = 1.0 / (1.0 + place.y * 16.0);
                    // Dither hides the steps of a dark gradient.
                    float dither = (fract(dot(gl_FragCoord.xy, vec2(0.754878, 0.56984))) - 0.5) / 255.0;
                    vec3 color = mix(middle, top, up * (2.0 - up));
                    FragColor = vec4(color + neon * (haze * haze * 0.28) + (twinkle + dither), 1.0);
                }
            "#,
        ),
    ],
)
