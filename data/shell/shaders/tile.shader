// A rounded tile seen from above and lit from the top left. Lengths are shares of the mesh.
(
    name: "Tile",
    resources: [
        (
            name: "properties",
            kind: PropertyGroup([
                // The width of the tile.
                (name: "size", kind: Float(value: 0.92)),
                // Of its corners.
                (name: "radius", kind: Float(value: 0.14)),
                // How brightly its rim catches the light. Below 0 it is a recess.
                (name: "bevel", kind: Float(value: 0.0)),
                // The width of that rim.
                (name: "bevelWidth", kind: Float(value: 0.1)),
                // How softly the rim meets the face.
                (name: "bevelBlur", kind: Float(value: 0.02)),
                // How much lighter the face is towards the light.
                (name: "gloss", kind: Float(value: 0.0)),
                // How dark its drop shadow is.
                (name: "shadow", kind: Float(value: 0.0)),
                // The width of a line along its edge.
                (name: "outline", kind: Float(value: 0.0)),
                // How opaque it is inside that line.
                (name: "fill", kind: Float(value: 1.0)),
                // How far past its mesh it draws.
                (name: "reach", kind: Float(value: 0.2)),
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
                layout(location = 2) in vec3 normal;
                layout(location = 3) in vec4 color;
                layout(location = 4) in vec4 emission;
                out vec2 offset;
                out vec4 paint;
                // Cheaper to read for each pixel than the properties themselves.
                flat out vec4 body;
                flat out vec4 lighting;
                flat out float shadow;
                void main() {
                    body = vec4(0.5 * properties.size - properties.radius, properties.radius, properties.outline, properties.fill);
                    lighting = vec4(properties.bevel, properties.bevelWidth, properties.bevelBlur, properties.gloss);
                    shadow = properties.shadow;
                    // Room for the shadow, and no more. The normal's length is the tile's scale.
                    vec2 side = 2.0 * uv - 1.0;
                    vec2 margin = shadow > 0.0 ? side * (0.5 * properties.size - 0.4) + abs(side) * vec2(0.05, 0.08) : side * 0.02;
                    offset = uv - 0.5 + margin;
                    paint = vec4(mix(color.rgb, emission.rgb, emission.a), max(color.a, emission.a));
                    vec3 spread = vec3(margin.x, 0.0, margin.y) * length(normal);
                    gl_Position = fyrox_cameraData.viewProjectionMatrix * vec4(position + spread, 1.0);
                }
            "#,
            fragment_shader: r#"
                in vec2 offset;
                in vec4 paint;
                flat in vec4 body;
                flat in vec4 lighting;
                flat in float shadow;
                out vec4 FragColor;

                // How far outside the tile a point is, and which way is out.
                float outside(vec2 point, out vec2 away) {
                    float straight = body.x, radius = body.y;
                    vec2 corner = abs(point) - straight;
                    vec2 past = max(corner, 0.0);
                    away = normalize(past + 0.0001 * step(corner.yx, corner)) * sign(point);
                    return length(past) + min(max(corner.x, corner.y), 0.0) - radius;
                }

                void main() {
                    float outline = body.z, fill = body.w;
                    float bevel = lighting.x, bevelWidth = lighting.y, bevelBlur = lighting.z, gloss = lighting.w;
                    vec2 away;
                    float edge = outside(offset, away);
                    float pixel = max(length(vec2(dFdx(edge), dFdy(edge))), 0.0001);
                    float inside = clamp(0.5 - edge / pixel, 0.0, 1.0);
                    float line = clamp(0.5 + (edge + outline) / pixel, 0.0, 1.0);
                    float alpha = paint.a * inside * mix(fill, 1.0, line);

                    float rim = smoothstep(-bevelBlur, bevelBlur, edge + bevelWidth);
                    float light = mix(gloss * 2.0 * dot(offset, vec2(-0.4, -0.9)), bevel * dot(away, vec2(-0.5, -0.87)), rim);
                    // Light is added in step with the colour's own brightness, so a dark tile gets no white rim.
                    float brightness = max(paint.r, max(paint.g, paint.b));
                    vec3 color = light > 0.0 ? mix(paint.rgb, vec3(min(1.6 * brightness, 1.0)), light) : paint.rgb * (1.0 + 0.8 * light);

                    // The same edge, moved down and to the right.
                    float shade = shadow * paint.a * clamp(0.5 - 6.5 * (edge - 0.01 - dot(away, vec2(0.05, 0.08))), 0.0, 1.0);
                    FragColor = vec4(color * alpha, alpha + shade * (1.0 - alpha));
                }
            "#,
        ),
    ],
)
