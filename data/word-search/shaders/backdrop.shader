// Fills the screen, wherever its mesh is: its colour at the top, and its emission at the bottom.
(
    name: "Gradient",
    resources: [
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
                blend: None,
                stencil_op: StencilOp(fail: Keep, zfail: Keep, zpass: Keep, write_mask: 0xFFFF_FFFF),
                scissor_box: None,
            ),
            vertex_shader: r#"
                layout(location = 1) in vec2 uv;
                layout(location = 3) in vec4 color;
                layout(location = 4) in vec4 emission;
                out vec3 tint;
                void main() {
                    tint = mix(color.rgb, emission.rgb, emission.a * (1.0 - uv.y));
                    gl_Position = vec4(2.0 * uv - 1.0, 0.9999, 1.0);
                }
            "#,
            fragment_shader: r#"
                in vec3 tint;
                out vec4 FragColor;
                void main() {
                    FragColor = vec4(tint, 1.0);
                }
            "#,
        ),
    ],
)
