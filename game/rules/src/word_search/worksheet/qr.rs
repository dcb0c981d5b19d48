//! A link's QR code, as SVG.

use qrcodegen::{QrCode, QrCodeEcc};

use super::text::escaped;

/// The blank modules that the standard asks for on each side.
const QUIET_ZONE: i32 = 4;

/// Any smaller, and an office printer and a phone's camera lose them.
const SMALLEST_MODULE_MM: f32 = 0.45;

/// A code is larger only if its modules need it.
const USUAL_SIDE_MM: f32 = 34.0;

pub struct Qr(QrCode);

impl Qr {
    /// `None` for a link that no code can hold.
    pub fn of(link: &str) -> Option<Self> {
        let code = QrCode::encode_binary(link.as_bytes(), QrCodeEcc::Low);
        code.ok().map(Self)
    }

    /// With its quiet zone.
    pub fn side_mm(&self) -> f32 {
        (self.modules() as f32 * SMALLEST_MODULE_MM).max(USUAL_SIDE_MM)
    }

    pub fn figure(&self, caption: &str) -> String {
        format!(
            r#"<figure style="width:{side:.2}mm"><svg viewBox="-{QUIET_ZONE} -{QUIET_ZONE} {modules} {modules}"><path d="{path}"/></svg><figcaption>{caption}</figcaption></figure>"#,
            side = self.side_mm(),
            modules = self.modules(),
            path = self.path(),
            caption = escaped(caption),
        )
    }

    fn modules(&self) -> i32 {
        self.0.size() + 2 * QUIET_ZONE
    }

    /// A rectangle for each run of dark modules. In one path, they show no seams.
    fn path(&self) -> String {
        let mut path = String::new();
        for y in 0..self.0.size() {
            let mut x = 0;
            while x < self.0.size() {
                let run = (x..).take_while(|&x| self.0.get_module(x, y)).count() as i32;
                if run > 0 {
                    path += &format!("M{x} {y}h{run}v1H{x}z");
                }
                x += run + 1;
            }
        }
        path
    }
}
