// The toy's case: glossy moulded plastic. It is lit at its vertices, as it covers much of the screen.
(
    name: "Plastic",
    resources: [
        (
            name: "properties",
            kind: PropertyGroup([
                // The light thrown up by the floor.
                (name: "bounce", kind: Color(r: 255, g: 61, b: 200, a: 255)),
                // How bright the band of reflected light across its face is.
                (name: "gloss", kind: Float(value: 0.11)),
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
                cull_face: Some(Back),
                color_write: ColorMask(red: true, green: true, blue: true, alpha: true),
                depth_write: true,
                stencil_test: None,
                depth_test: Some(LessOrEqual),
                blend: None,
                stencil_op: StencilOp(fail: Keep, zfail: Keep, zpass: Keep, write_mask: 0xFFFF_FFFF),
                scissor_box: None,
            ),
            vertex_shader: r#"
                layout(location = 0) in vec3 position;
                layout(location = 2) in vec3 normal;
                layout(location = 3) in vec4 color;
                // Its colour, and how much of the band it shows.
                out vec4 lit;
                out float across;
                void main() {
                    vec3 facing = normalize(normal);
                    float near = clamp(0.5 + 0.06 * position.z, 0.0, 1.0);
                    vec3 shade = color.rgb * (0.42 + max(facing.y, 0.0) * (0.66 - 0.34 * near));
                    float shoulder = max(1.0 - abs(facing.y - 0.86) / 0.12, 0.0);
                    shade = mix(shade, vec3(1.0), shoulder * (0.55 - 0.45 * facing.x - 0.25 * facing.z));
                    shade += properties.bounce.rgb * (1.0 - smoothstep(-0.9, 0.15, facing.y)) * 0.6;
                    lit = vec4(shade, properties.gloss * step(0.99, facing.y));
                    across = 0.8 * position.x + 0.6 * position.z + 3.6;
                    gl_Position = fyrox_cameraData.viewProjectionMatrix * vec4(position, 1.0);
                }
            "#,
            fragment_shader: r#"
                in vec4 lit;
                in float across;
                out vec4 FragColor;
                void main() {
                    // A sharp edge, and a long fade behind it.
                    float band = clamp(min(-12.0 * across, 1.0 + 0.3 * across), 0.0, 1.0);
                    FragColor = vec4(lit.rgb + lit.a * band, 1.0);
                }
            "#,
        ),
    ],
)
