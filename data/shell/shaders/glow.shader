// A soft disc or ring of light. It adds to what is behind it, and can tint it too.
(
    name: "Glow",
    resources: [
        (
            name: "properties",
            kind: PropertyGroup([
                // How far past its mesh a level glow spreads. The mesh stays small, so that clicks in the editor miss it.
                (name: "reach", kind: Float(value: 0.0)),
                // The brightness at the peak.
                (name: "strength", kind: Float(value: 1.0)),
                // Where the peak is, from 0 at the centre to 1 at the edge.
                (name: "ring", kind: Float(value: 0.0)),
                // Higher is tighter.
                (name: "falloff", kind: Float(value: 2.0)),
                // How much of what is behind it is replaced, rather than added to.
                (name: "cover", kind: Float(value: 0.5)),
                // How white the peak is.
                (name: "core", kind: Float(value: 0.0)),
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
                layout(location = 2) in vec3 normal;
                layout(location = 3) in vec4 color;
                layout(location = 4) in vec4 emission;
                out vec2 offset;
                flat out vec4 light;
                // Cheaper to read for each pixel than the properties themselves.
                flat out vec4 shape;
                flat out float cover;
                void main() {
                    offset = 2.0 * uv - 1.0;
                    light = vec4(color.rgb * color.a + emission.rgb * emission.a, max(color.a, emission.a));
                    shape = vec4(properties.ring, properties.falloff, properties.strength, properties.core);
                    cover = properties.cover;
                    // A mesh whose normals lie level spreads along them, and so can be turned.
                    vec3 outward = abs(normal.y) < 0.001 * length(normal) ? normalize(normal) * length(offset) : vec3(offset.x, 0.0, offset.y);
                    vec3 spread = outward * properties.reach;
                    gl_Position = fyrox_cameraData.viewProjectionMatrix * vec4(position + spread, 1.0);
                }
            "#,
            fragment_shader: r#"
                in vec2 offset;
                flat in vec4 light;
                flat in vec4 shape;
                flat in float cover;
                out vec4 FragColor;
                void main() {
                    float ring = shape.x, falloff = shape.y, strength = shape.z, core = shape.w;
                    float away = abs(length(offset) - ring) / (1.0 - ring);
                    float glow = pow(max(1.0 - away, 0.0), falloff) * strength;
                    vec4 thrown = light * min(glow, 1.0);
                    FragColor = vec4(thrown.rgb + core * glow * glow * light.a, thrown.a * cover);
                }
            "#,
        ),
    ],
)
