// A synthwave night that fills the screen, wherever its mesh is.
(
    name: "Backdrop",
    resources: [
        (
            name: "properties",
            kind: PropertyGroup([
                // The sky at the top of the screen.
                (name: "top", kind: Color(r: 18, g: 4, b: 44, a: 255)),
                // The colour at the horizon.
                (name: "middle", kind: Color(r: 60, g: 10, b: 107, a: 255)),
                // The floor at the bottom of the screen.
                (name: "bottom", kind: Color(r: 163, g: 21, b: 143, a: 255)),
                // The grid and the glow on the horizon.
                (name: "neon", kind: Color(r: 255, g: 79, b: 216, a: 255)),
                // Its height, from 0 at the bottom to 1 at the top.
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
                out vec2 screen;
                void main() {
                    screen = uv;
                    gl_Position = vec4(2.0 * uv - 1.0, 0.9999, 1.0);
                }
            "#,
            fragment_shader: r#"
                in vec2 screen;
                out vec4 FragColor;

                float noise(vec2 point) {
                    vec3 p = fract(point.xyx * vec3(0.1031, 0.1030, 0.0973));
                    p += dot(p, p.yzx + 33.33);
                    return fract((p.x + p.y) * p.z);
                }

                void main() {
                    vec2 pixel = vec2(dFdx(screen.x), abs(dFdy(screen.y)));
                    // From the middle of the horizon, in screen heights.
                    vec2 at = vec2((screen.x - 0.5) * pixel.y / pixel.x, screen.y - properties.horizon);
                    vec3 color;
                    if (at.y > 0.0) {
                        float up = at.y / (1.0 - properties.horizon);
                        color = mix(properties.middle.rgb, properties.top.rgb, up * (2.0 - up));
                        vec2 cell = floor(at * 26.0);
                        float chance = noise(cell * 7.0 + 900.0);
                        // A star among the counters would read as a full stop.
                        float clear = smoothstep(0.13, 0.16, abs(at.x)) * max(step(abs(at.x), 0.5), step(0.24, at.y));
                        vec2 star = fract(at * 26.0) - 0.15 - 0.7 * fract(chance * vec2(37.0, 91.0));
                        color += (1.0 - smoothstep(0.0, 0.055, length(star))) * max(chance - 0.8, 0.0) * 4.0 * up * clear;
                    } else {
                        float down = -at.y / properties.horizon;
                        color = mix(properties.middle.rgb, properties.bottom.rgb, down);
                        float depth = 1.0 / (0.1 - at.y);
                        vec2 ground = vec2(at.x * 4.5, 1.6) * depth;
                        vec2 perPixel = vec2(4.5 * (1.0 + abs(at.x) * depth), 1.6 * depth) * depth * pixel.y;
                        vec2 lines = abs(fract(ground + 0.5) - 0.5) / perPixel;
                        float width = 0.7 + 0.0007 / pixel.y;
                        float line = max(1.0 - min(lines.x, lines.y) / width, 0.0);
                        color += properties.neon.rgb * line * 0.34 * down * (2.0 - down);
                    }
                    float haze = 1.0 / (1.0 + abs(at.y) * 16.0);
                    color += properties.neon.rgb * haze * haze * 0.28;
                    // Dither hides the steps of a dark gradient.
                    FragColor = vec4(color + (fract(dot(gl_FragCoord.xy, vec2(0.754878, 0.56984))) - 0.5) / 255.0, 1.0);
                }
            "#,
        ),
    ],
)
