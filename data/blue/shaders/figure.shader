// A flat shape in two tones. The edge is worked out for each pixel, so it is smooth at any size.
(
    name: "Figure",
    resources: [
        (
            name: "properties",
            kind: PropertyGroup([
                // The two tones, as red, green and blue from 0 to 1.
                (name: "blue", kind: Vector3(value: (0.0, 0.266667, 1.0))),
                (name: "white", kind: Vector3(value: (1.0, 1.0, 1.0))),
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
                    func: BlendFunc(sfactor: One, dfactor: OneMinusSrcAlpha, alpha_sfactor: Zero, alpha_dfactor: One),
                    equation: BlendEquation(rgb: Add, alpha: Add),
                )),
                stencil_op: StencilOp(fail: Keep, zfail: Keep, zpass: Keep, write_mask: 0xFFFF_FFFF),
                scissor_box: None,
            ),
            vertex_shader: r#"
                layout(location = 0) in vec3 position;
                layout(location = 1) in vec2 vertexOffset;
                layout(location = 2) in vec4 vertexContour;
                layout(location = 3) in vec4 vertexPaint;
                out vec2 offset;
                flat out vec4 contour;
                flat out vec4 paint;
                void main() {
                    offset = vertexOffset;
                    contour = vertexContour;
                    paint = vertexPaint;
                    gl_Position = fyrox_cameraData.viewProjectionMatrix * vec4(position, 1.0);
                }
            "#,
            fragment_shader: r#"
                in vec2 offset;
                flat in vec4 contour;
                flat in vec4 paint;
                out vec4 FragColor;

                // How far outside the shape a point of its right half is. Up is -y.
                float outside(vec2 point, vec2 extent, float kind, float detail) {
                    if (kind < 0.5) {
                        vec2 corner = abs(point) - extent + detail;
                        return length(max(corner, 0.0)) + min(max(corner.x, corner.y), 0.0) - detail;
                    }
                    if (kind < 1.5) {
                        vec2 lip = vec2(sin(detail), -cos(detail));
                        float intoMouth = dot(point, vec2(lip.y, -lip.x));
                        float fromLip = dot(point, lip) > 0.0 ? abs(intoMouth) : length(point);
                        return max(length(point) - extent.x, intoMouth > 0.0 ? fromLip : -fromLip);
                    }
                    vec2 slope = normalize(vec2(2.0 * extent.y, -extent.x));
                    return max(point.y - extent.y, dot(point + vec2(0.0, extent.y), slope));
                }

                void main() {
                    float pixel = length(dFdx(offset));
                    float edge = outside(vec2(abs(offset.x), offset.y), contour.xy, contour.z, contour.w);
                    float whole = clamp(0.5 - edge / pixel, 0.0, 1.0);
                    float inner = clamp(0.5 - (edge + paint.w) / pixel, 0.0, 1.0);
                    float line = whole - inner;
                    float fill = inner * paint.y;
                    vec3 color = line * mix(properties.blue, properties.white, paint.z)
                        + fill * mix(properties.blue, properties.white, paint.x);
                    // A shape thinner than a pixel covers only part of it.
                    FragColor = vec4(color, line + fill) * min(2.0 * min(contour.x, contour.y) / pixel, 1.0);
                }
            "#,
        ),
    ],
)
