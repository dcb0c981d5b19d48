// Glossy plastic that lights up from inside. Its reflections are painted, so it needs no lights.
(
    name: "Button",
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
                layout(location = 1) in vec2 uv;
                layout(location = 2) in vec3 normal;
                layout(location = 3) in vec4 color;
                layout(location = 4) in vec4 emission;
                out vec2 offset;
                out vec3 facing;
                out vec3 toEye;
                flat out vec3 plastic;
                flat out vec4 light;
                flat out vec3 deep;
                flat out vec3 hot;
                // Cheaper to read for each pixel than the properties themselves.
                flat out vec3 ambient;
                flat out vec3 bounce;
                void main() {
                    ambient = properties.ambient.rgb;
                    bounce = properties.bounce.rgb;
                    offset = 2.0 * uv - 1.0;
                    facing = normal;
                    toEye = normalize(fyrox_cameraData.position - position);
                    plastic = color.rgb;
                    light = emission;
                    deep = emission.rgb * mix(vec3(0.95), emission.rgb, 0.55);
                    hot = sqrt(emission.rgb) * 1.08;
                    gl_Position = fyrox_cameraData.viewProjectionMatrix * vec4(position, 1.0);
                }
            "#,
            fragment_shader: r#"
                in vec2 offset;
                in vec3 facing;
                in vec3 toEye;
                flat in vec3 plastic;
                flat in vec4 light;
                flat in vec3 deep;
                flat in vec3 hot;
                flat in vec3 ambient;
                flat in vec3 bounce;
                out vec4 FragColor;
                void main() {
                    vec3 normal = normalize(facing);
                    vec3 mirrored = reflect(-toEye, normal);
                    float grazing = 1.0 - max(dot(normal, toEye), 0.0);

                    vec3 off = plastic * (0.25 + 0.6 * normal.y * normal.y);
                    off += ambient * grazing * grazing * 0.3 * normal.y;
                    off += bounce * smoothstep(0.55, 1.0, mirrored.z) * 0.16;

                    // White-hot in the middle, and deeper where the plastic is thick.
                    float centre = 1.0 - dot(offset, offset);
                    vec3 on = mix(deep, light.rgb * 1.04, smoothstep(0.1, 0.85, normal.y));
                    on = mix(on, hot, smoothstep(0.1, 1.1, centre));
                    on += centre * centre * centre * 0.42;

                    // A studio lamp above and behind, and its faint spill.
                    vec2 lamp = (mirrored.xz - vec2(-0.2, -0.8)) * (1.0 / vec2(0.42, 0.17));
                    float shine = (1.0 - smoothstep(0.55, 1.0, length(lamp))) * smoothstep(0.0, 0.25, mirrored.y) * 0.62;
                    shine += (1.0 - smoothstep(-0.9, 0.1, mirrored.z)) * max(mirrored.y, 0.0) * 0.09;

                    vec3 color = min(mix(off, on, light.a), 1.0);
                    FragColor = vec4(mix(color, vec3(1.0, 0.95, 1.0), shine), 1.0);
                }
            "#,
        ),
    ],
)
