// One letter of an atlas that the board draws from its font.
(
    name: "Letter",
    resources: [
        (name: "atlas", kind: Texture(kind: Sampler2D, fallback: Black), binding: 0),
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
                out vec2 texel;
                out vec4 ink;
                void main() {
                    texel = uv;
                    ink = color;
                    gl_Position = fyrox_cameraData.viewProjectionMatrix * vec4(position, 1.0);
                }
            "#,
            fragment_shader: r#"
                in vec2 texel;
                in vec4 ink;
                out vec4 FragColor;
                void main() {
                    FragColor = vec4(ink.rgb, ink.a * texture(atlas, texel).r);
                }
            "#,
        ),
    ],
)
