// A small cube seen from one corner, painted on a particle.
(
    name: "Cube",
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
                out vec2 offset;
                out vec4 paint;
                void main() {
                    offset = 2.0 * uv - 1.0;
                    paint = color;
                    gl_Position = fyrox_cameraData.viewProjectionMatrix * vec4(position, 1.0);
                }
            "#,
            fragment_shader: r#"
                in vec2 offset;
                in vec4 paint;
                out vec4 FragColor;
                void main() {
                    vec2 folded = abs(offset);
                    float edge = max(folded.x, dot(folded, vec2(0.5, 0.866))) - 0.8;
                    bool top = offset.y > folded.x * 0.577;
                    vec3 color = top ? mix(paint.rgb, vec3(1.0), 0.45) : paint.rgb * (offset.x < 0.0 ? 1.0 : 0.68);
                    FragColor = vec4(color, paint.a * clamp(0.5 - edge / fwidth(edge), 0.0, 1.0));
                }
            "#,
        ),
    ],
)
