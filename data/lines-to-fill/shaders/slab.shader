// A soft raised tile: a rounded face over the side that it stands on. Lengths are shares of the mesh.
(
    name: "Slab",
    resources: [
        (
            name: "properties",
            kind: PropertyGroup([
                // The width of the tile.
                (name: "size", kind: Float(value: 0.93)),
                // Of its corners.
                (name: "radius", kind: Float(value: 0.16)),
                // How much of its side shows.
                (name: "height", kind: Float(value: 0.075)),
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
                    func: BlendFunc(sfactor: SrcAlpha, dfactor: OneMinusSrcAlpha, alpha_sfactor: Zero, alpha_dfactor: One),
                    equation: BlendEquation(rgb: Add, alpha: Add),
                )),
                stencil_op: StencilOp(fail: Keep, zfail: Keep, zpass: Keep, write_mask: 0xFFFF_FFFF),
                scissor_box: None,
            ),
            vertex_shader: r#"
                layout(location = 0) in vec3 position;
                layout(location = 1) in vec2 uv;
                layout(location = 3) in vec4 color;
                layout(location = 4) in vec4 emission;
                out vec2 offset;
                flat out vec3 paint;
                flat out vec3 body;
                void main() {
                    offset = uv - 0.5;
                    paint = mix(color.rgb, emission.rgb, emission.a);
                    body = vec3(0.5 * properties.size - properties.radius, properties.radius, properties.height);
                    gl_Position = fyrox_cameraData.viewProjectionMatrix * vec4(position, 1.0);
                }
            "#,
            fragment_shader: r#"
                in vec2 offset;
                flat in vec3 paint;
                flat in vec3 body;
                out vec4 FragColor;

                float outside(vec2 point) {
                    return length(max(abs(point) - body.x, 0.0)) - body.y;
                }

                void main() {
                    float edge = outside(offset), pixel = fwidth(offset.x);
                    // The face ends where a copy of the tile, moved up by its height, does.
                    float face = outside(vec2(offset.x, max(offset.y + body.z, 0.0)));
                    float side = smoothstep(-0.03, 0.012, face) * smoothstep(0.0, 0.35, offset.y);
                    float rim = smoothstep(-0.06, 0.0, edge) * max(-offset.y - 0.3 * offset.x, 0.0);
                    vec3 color = paint * (1.0 - 0.08 * offset.y + 0.26 * rim - 0.3 * side);
                    FragColor = vec4(color, clamp(0.5 - edge / pixel, 0.0, 1.0));
                }
            "#,
        ),
    ],
)
