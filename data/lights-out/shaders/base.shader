// The toy's case: satin plastic under a soft purple light, with neon caught on its edges.
(
    name: "Base",
    resources: [
        (
            name: "properties",
            kind: PropertyGroup([
                // The soft light from all around.
                (name: "ambient", kind: Color(r: 138, g: 77, b: 255, a: 255)),
                // The light thrown up by the floor.
                (name: "bounce", kind: Color(r: 255, g: 61, b: 200, a: 255)),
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
                out vec3 facing;
                out vec3 toEye;
                out vec3 plastic;
                // Cheaper to read for each pixel than the properties themselves.
                flat out vec3 ambient;
                flat out vec3 bounce;
                void main() {
                    ambient = properties.ambient.rgb;
                    bounce = properties.bounce.rgb;
                    facing = normal;
                    toEye = fyrox_cameraData.position - position;
                    plastic = color.rgb;
                    gl_Position = fyrox_cameraData.viewProjectionMatrix * vec4(position, 1.0);
                }
            "#,
            fragment_shader: r#"
                in vec3 facing;
                in vec3 toEye;
                in vec3 plastic;
                flat in vec3 ambient;
                flat in vec3 bounce;
                out vec4 FragColor;
                void main() {
                    vec3 normal = normalize(facing);
                    vec3 mirrored = reflect(-normalize(toEye), normal);
                    // The far end mirrors more of the lamp.
                    float sheen = smoothstep(0.9, 1.005, dot(mirrored, vec3(-0.15, 0.69, -0.71)));
                    vec3 color = plastic * (0.34 + 0.5 * max(normal.y, 0.0) + 0.32 * sheen);
                    color += ambient * (0.05 + 0.07 * sheen);
                    float bevel = 1.0 - abs(normal.y - 0.72) / 0.27;
                    color += mix(ambient, vec3(1.0), 0.3) * max(bevel, 0.0) * (0.4 - 0.12 * normal.x);
                    color += bounce * (1.0 - smoothstep(-0.9, 0.1, normal.y)) * 0.7;
                    FragColor = vec4(color, 1.0);
                }
            "#,
        ),
    ],
)
