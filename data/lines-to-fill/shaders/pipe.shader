// A length of round pipe. It writes its height as depth, so lengths that overlap join with no seam.
(
    name: "Pipe",
    resources: [
        (
            name: "properties",
            kind: PropertyGroup([
                // How bright the highlight is.
                (name: "shine", kind: Float(value: 0.5)),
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
                depth_write: true,
                stencil_test: None,
                depth_test: Some(LessOrEqual),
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
                    float fromAxis = length(offset) / 0.96;
                    // The way out from the axis on screen, however the length is turned.
                    vec2 slope = vec2(dot(offset, dFdx(offset)), dot(offset, dFdy(offset)));
                    float pixel = max(length(slope) / max(fromAxis, 0.0001), 0.0001);
                    float alpha = clamp(0.5 + (1.0 - fromAxis) / pixel, 0.0, 1.0);
                    if (alpha == 0.0) discard;

                    float height = sqrt(max(1.0 - fromAxis * fromAxis, 0.0));
                    vec3 normal = vec3(slope / max(length(slope), 1e-9) * min(fromAxis, 1.0), height);
                    float light = dot(normal, vec3(-0.3, 0.42, 0.856));
                    vec3 color = paint.rgb * (0.74 + 0.28 * light);
                    color = mix(color, vec3(1.0), properties.shine * smoothstep(0.8, 1.05, light));
                    FragColor = vec4(color, alpha * paint.a);
                    gl_FragDepth = gl_FragCoord.z - 0.004 * (1.0 - fromAxis);
                }
            "#,
        ),
    ],
)
