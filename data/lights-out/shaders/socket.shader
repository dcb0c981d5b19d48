// The well that a button stands in, painted on the base: a dark gap, a lit lip and a soft shadow.
(
    name: "Socket",
    resources: [
        (
            name: "properties",
            kind: PropertyGroup([
                // The light on the near side of the well.
                (name: "lip", kind: Color(r: 180, g: 140, b: 255, a: 255)),
                // Of the well, as a share of the mesh.
                (name: "radius", kind: Float(value: 0.83)),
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
                depth_test: Some(LessOrEqual),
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
                flat out vec3 shade;
                // Cheaper to read for each pixel than the properties themselves.
                flat out vec4 rim;
                void main() {
                    offset = 2.0 * uv - 1.0;
                    shade = color.rgb;
                    rim = vec4(properties.lip.rgb, properties.radius);
                    gl_Position = fyrox_cameraData.viewProjectionMatrix * vec4(position, 1.0);
                }
            "#,
            fragment_shader: r#"
                in vec2 offset;
                flat in vec3 shade;
                flat in vec4 rim;
                out vec4 FragColor;
                void main() {
                    float outside = length(offset) - rim.a;
                    float well = clamp(0.5 - outside / fwidth(outside), 0.0, 1.0);
                    float shadow = max(well, (1.0 - smoothstep(0.0, 0.17, outside)) * (0.3 - 0.2 * offset.y));
                    float lip = (1.0 - smoothstep(0.0, 0.07, outside)) * (1.0 - well) * max(offset.y + 0.2, 0.0) * 0.4;
                    FragColor = vec4(shade * shadow + rim.rgb * lip, shadow);
                }
            "#,
        ),
    ],
)
