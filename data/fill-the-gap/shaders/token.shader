// Digits, gems, ice and the other small figures of Combo, Boxes and Journey. A stamp chooses its
// figure by moving its texture window two along for each: see extras/tokens.rs.
(
    name: "Token",
    resources: [
        (
            name: "properties",
            kind: PropertyGroup([
                // How far past its mesh it draws.
                (name: "reach", kind: Float(value: 0.0)),
            ]),
            binding: 0,
        ),
        (name: "fyrox_cameraData", kind: PropertyGroup([]), binding: 1),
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
                depth_test: None,
                blend: Some(BlendParameters(
                    func: BlendFunc(sfactor: One, dfactor: OneMinusSrcAlpha, alpha_sfactor: Zero, alpha_dfactor: One),
                    equation: BlendEquation(rgb: Add, alpha: Add),
                )),
                stencil_op: StencilOp(fail: Keep, zfail: Keep, zpass: Keep, write_mask: 0xFFFF_FFFF),
                scissor_box: None,
            ),
            vertex_shader: r#"
                layout(location = 0) in vec3 position;
                layout(location = 1) in vec2 uv;
                layout(location = 3) in vec4 color;
                out vec2 offset;
                flat out vec4 paint;
                flat out int figure;
                void main() {
                    float number = floor(0.5 * uv.x + 0.25);
                    figure = int(number);
                    offset = 2.0 * vec2(uv.x - 2.0 * number, uv.y) - 1.0;
                    paint = color;
                    gl_Position = fyrox_cameraData.viewProjectionMatrix * vec4(position, 1.0);
                }
            "#,
            fragment_shader: r#"
                // From -1 to 1, rightwards and down. Every colour below is multiplied by its alpha.
                in vec2 offset;
                flat in vec4 paint;
                flat in int figure;
                out vec4 FragColor;

                const vec3 INK = vec3(0.05, 0.04, 0.13);
                float pixel = 1.0;

                float inside(float edge) { return clamp(0.5 - edge / pixel, 0.0, 1.0); }
                vec4 over(vec4 under, vec3 color, float alpha) { return mix(under, vec4(color, 1.0), alpha); }

                float line(vec2 p, float x0, float y0, float x1, float y1) {
                    vec2 from = p - vec2(x0, y0), along = vec2(x1 - x0, y1 - y0);
                    return length(from - along * clamp(dot(from, along) / dot(along, along), 0.0, 1.0));
                }

                // Degrees run clockwise from the right.
                float arc(vec2 p, float x, float y, float radius, float from, float to) {
                    float middle = radians(from + to) / 2.0, reach = radians(to - from) / 2.0;
                    vec2 axis = vec2(cos(middle), sin(middle)), end = vec2(cos(reach), sin(reach));
                    p -= vec2(x, y);
                    p = vec2(dot(p, axis), abs(p.y * axis.x - p.x * axis.y));
                    return p.x * end.y > p.y * end.x ? abs(length(p) - radius) : length(p - radius * end);
                }

                float ring(vec2 p, float y, float radius) { return abs(length(p - vec2(0.0, y)) - radius); }

                float square(vec2 p, float reach, float radius) {
                    vec2 corner = abs(p) - reach + radius;
                    return length(max(corner, 0.0)) + min(max(corner.x, corner.y), 0.0) - radius;
                }

                // How far a point is from the pen's path for a digit, a plus, a cross or a tick.
                float pen(vec2 p) {
                    if (figure == 1) return abs(line(p, 0.0, -0.28, 0.0, 0.28) - 0.32);
                    if (figure == 2) return min(line(p, 0.1, -0.6, 0.1, 0.6), line(p, 0.1, -0.6, -0.2, -0.38));
                    if (figure == 3) return min(arc(p, 0.0, -0.3, 0.3, 195.0, 400.0), min(line(p, 0.23, -0.107, -0.3, 0.6), line(p, -0.3, 0.6, 0.32, 0.6)));
                    if (figure == 4) return min(arc(p, 0.0, -0.32, 0.28, 210.0, 450.0), arc(p, 0.0, 0.28, 0.32, 270.0, 510.0));
                    if (figure == 5) return min(line(p, 0.16, -0.6, -0.36, 0.28), min(line(p, -0.36, 0.28, 0.36, 0.28), line(p, 0.16, -0.6, 0.16, 0.6)));
                    if (figure == 6) return min(arc(p, -0.02, 0.25, 0.35, 230.0, 500.0), min(line(p, 0.28, -0.6, -0.2, -0.6), line(p, -0.2, -0.6, -0.245, -0.02)));
                    if (figure == 8) return min(line(p, -0.32, -0.6, 0.32, -0.6), line(p, 0.32, -0.6, -0.1, 0.6));
                    if (figure == 9) return min(ring(p, -0.33, 0.27), ring(p, 0.28, 0.32));
                    if (figure == 11) return min(line(p, -0.3, 0.0, 0.3, 0.0), line(p, 0.0, -0.3, 0.0, 0.3));
                    if (figure == 12) return line(abs(p - vec2(0.0, 0.14)), 0.0, 0.0, 0.24, 0.24);
                    if (figure == 13) return min(line(p, -0.5, 0.05, -0.15, 0.42), line(p, -0.15, 0.42, 0.52, -0.42));
                    // A nine is a six upside down.
                    if (figure == 10) p = -p;
                    return min(ring(p, 0.27, 0.33), line(p, -0.285, 0.105, 0.13, -0.6));
                }

                // The paint, lighter at the top, in a dark edge that has dropped a little.
                vec4 badge(float edge, float dropped) {
                    vec4 seen = over(vec4(0.0), INK, 0.85 * inside(min(edge, dropped) - 0.09));
                    return over(seen, mix(paint.rgb, vec3(1.0), clamp(0.12 - 0.55 * offset.y, 0.0, 1.0)), inside(edge));
                }

                float sparkle(vec2 p) {
                    vec2 root = sqrt(abs(p));
                    return 1.0 - smoothstep(0.8, 1.0, root.x + root.y);
                }

                float star(vec2 p) {
                    float turn = mod(atan(p.x, -p.y) + 0.6283, 1.2566) - 0.6283;
                    p = length(p) * vec2(abs(sin(turn)), cos(turn));
                    return dot(p - vec2(0.0, 0.78), vec2(0.86, 0.51));
                }

                float piece(vec2 p) {
                    return min(square(p - vec2(-0.38, -0.38), 0.32, 0.1), square(vec2(abs(p.x), p.y) - 0.38, 0.32, 0.1));
                }

                // A brilliant from the side: a crown of three facets over a pavilion of three.
                vec4 gem(vec2 p) {
                    float x = abs(p.x), girdle = p.y + 0.14;
                    float edge = max(-0.52 - p.y, max(dot(vec2(x - 0.7, girdle), vec2(0.77, -0.64)), dot(vec2(x - 0.7, girdle), vec2(0.755, 0.655))));
                    float crown = inside(girdle);
                    float middle = inside(x - mix(0.3 - 0.372 * girdle, 0.3 + 0.36 * girdle, crown));
                    float light = mix(mix(p.x < 0.0 ? -0.08 : -0.42, 0.14, middle), mix(p.x < 0.0 ? 0.42 : 0.04, 0.68, middle), crown);
                    vec3 color = light > 0.0 ? mix(paint.rgb, vec3(1.0), light) : paint.rgb * (1.0 + light * vec3(0.4, 1.0, 1.0));
                    vec4 seen = vec4(paint.rgb, 0.6) * 0.5 * (1.0 - smoothstep(0.0, 0.28, edge));
                    seen = over(over(seen, 0.25 * paint.rgb, inside(edge - 0.055)), color, inside(edge));
                    return over(seen, vec3(1.0), sparkle((p - vec2(-0.38, -0.42)) / 0.36));
                }

                // Flat and clear, so that the slot still looks open and a block shows through.
                vec4 ice(vec2 p, bool thick) {
                    float edge = square(p, 0.95, 0.26);
                    float frost = smoothstep(thick ? -0.5 : -0.3, 0.0, edge);
                    vec4 seen = over(vec4(0.0), paint.rgb, (thick ? 0.42 : 0.28) + 0.35 * frost);
                    float slant = p.x + p.y;
                    seen = over(seen, vec3(1.0), 0.2 * inside(min(abs(slant + 0.85) - 0.16, abs(slant + 0.45) - 0.05)));
                    float marks;
                    if (thick) {
                        float turn = mod(atan(p.x, p.y) + 0.5236, 1.0472) - 0.5236;
                        vec2 arm = length(p) * vec2(abs(sin(turn)), cos(turn));
                        marks = min(line(arm, 0.0, 0.0, 0.0, 0.58), line(arm, 0.0, 0.32, 0.15, 0.46)) - 0.045;
                    } else {
                        marks = min(line(p, 0.1, 0.08, -0.25, -0.25), line(p, -0.25, -0.25, -0.32, -0.75));
                        marks = min(marks, min(line(p, 0.1, 0.08, 0.5, -0.08), line(p, 0.5, -0.08, 0.8, -0.42)));
                        marks = min(marks, min(line(p, 0.1, 0.08, 0.0, 0.45), line(p, 0.0, 0.45, 0.25, 0.8)));
                        marks = min(marks, line(p, 0.0, 0.45, -0.55, 0.55)) - 0.04 + 0.025 * length(p);
                    }
                    seen = over(seen, vec3(1.0), 0.85 * max(inside(marks), 1.0 - inside(edge + (thick ? 0.1 : 0.05))));
                    return seen * inside(edge);
                }

                void main() {
                    // The middle of a stretched stamp has no slope of its own.
                    pixel = max(max(length(dFdx(offset)), length(dFdy(offset))), 0.001);
                    vec2 p = offset, above = offset - vec2(0.0, 0.07);
                    vec4 seen;
                    if (figure == 0) {
                        seen = vec4(mix(vec3(1.0), paint.rgb, min(2.5 * length(p), 1.0)), 1.0) * sparkle(p);
                    } else if (figure <= 13) {
                        seen = badge(pen(p) - 0.14, pen(above) - 0.14);
                    } else if (figure == 14) {
                        seen = gem(p);
                    } else if (figure <= 16) {
                        seen = ice(p, figure == 15);
                    } else if (figure == 17) {
                        seen = vec4(mix(paint.rgb, vec3(1.0), 0.5 * inside(length(p + 0.24) - 0.2)), 1.0) * inside(length(p) - 0.75);
                    } else if (figure == 18) {
                        seen = badge(star(p) - 0.04, star(above) - 0.04);
                    } else if (figure == 19) {
                        seen = vec4(paint.rgb, 1.0) * inside(piece(p));
                    } else if (figure == 20) {
                        seen = vec4(paint.rgb, 1.0) * inside(square(p, 0.97, 0.45));
                    } else {
                        float away = abs(square(p, 0.5, 0.3));
                        float glow = pow(max(1.0 - away / 0.5, 0.0), 2.5);
                        seen = over(vec4(paint.rgb, 0.7) * 0.8 * glow, mix(paint.rgb, vec3(1.0), 0.4), inside(away - 0.035));
                    }
                    FragColor = seen * paint.a;
                }
            "#,
        ),
    ],
)
