// A round pipe or ball, or its shadow, lit from the top left. The UVs say where on it a point is.
(
    name: "Pipe",
    resources: [
        (
            name: "properties",
            kind: PropertyGroup([
                // How bright the highlight is.
                (name: "shine", kind: Float(value: 0.62)),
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
                layout(location = 2) in vec3 normal;
                layout(location = 3) in vec4 color;
                layout(location = 4) in vec4 emission;
                out vec2 offset;
                out vec2 toLight;
                flat out vec4 paint;
                // Its shine, and how soft its edge is.
                flat out vec2 finish;
                void main() {
                    offset = 2.0 * uv - 1.0;
                    // The normal says which way U runs, unless it points up.
                    vec2 across = normal.y > 0.0 ? vec2(1.0, 0.0) : normal.xz;
                    toLight = vec2(-0.31, -0.35) * mat2(across, -across.y, across.x);
                    paint = color;
                    finish = vec2(properties.shine * (1.0 - emission.r), 0.0001 + 0.8 * emission.a);
                    gl_Position = fyrox_cameraData.viewProjectionMatrix * vec4(position, 1.0);
                }
            "#,
            fragment_shader: r#"
                in vec2 offset;
                in vec2 toLight;
                flat in vec4 paint;
                flat in vec2 finish;
                out vec4 FragColor;
                void main() {
                    float inside = 1.0 - dot(offset, offset);
                    float alpha = smoothstep(0.0, max(1.4 * fwidth(inside), finish.y), inside);
                    float light = dot(vec3(offset, sqrt(max(inside, 0.0))), vec3(toLight, 0.885));
                    // Shade deepens the colour instead of greying it.
                    vec3 shade = paint.rgb * (0.3 + 0.3 * paint.rgb);
                    vec3 color = mix(shade, 1.04 * paint.rgb, smoothstep(-0.2, 0.95, light));
                    color = mix(color, vec3(1.0), finish.x * smoothstep(0.88, 0.965, light));
                    FragColor = vec4(color, alpha * paint.a);
                }
            "#,
        ),
    ],
)
