//! Chooses the largest type that leaves a page room for its grid.
//!
//! The browser gives the grid whatever the text leaves, which takes up the error in our guess at
//! the text's size. Lengths are in millimetres, and agree with worksheet.css.

use super::{entry::Entry, list::Columns, text::Measure};

/// A4's width and Letter's height, less the margins.
const WIDTH: f32 = 186.0;
const HEIGHT: f32 = 247.0;

const POINT: f32 = 25.4 / 72.0;

/// In points.
const TYPE_SIZES: [f32; 11] = [14.0, 13.0, 12.0, 11.0, 10.0, 9.0, 8.0, 7.5, 7.0, 6.5, 6.0];
/// A QR code is not worth smaller type.
const SMALLEST_TYPE_WITH_QR: f32 = 7.0;
const OVERFLOWING_TYPE: f32 = 8.0;
const INSTRUCTION_TYPE: f32 = 10.5;

/// For each point of the list's type. Nobody has to draw on the key's grid.
const PUZZLE_CELL: f32 = 0.68;
const KEY_CELL: f32 = 0.62;
const LARGEST_CELL: f32 = 22.0;

/// How far the browser may shrink the grid below its planned size.
const GIVE: f32 = 0.75;

const AROUND_GRID: f32 = 10.0;
const NAME_LINE: f32 = 12.0;
const KEY_LABEL: f32 = 8.0;
const BESIDE_QR: f32 = 4.0;
const QR_CAPTION: f32 = 6.0;
const LARGEST_QR_IN_HEADER: f32 = 48.0;

pub struct Content<'a> {
    pub side: u8,
    pub title: &'a str,
    /// The key has none, and no line for a name.
    pub instruction: Option<&'a str>,
    pub entries: &'a [Entry],
    pub qr_mm: Option<f32>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum QrPlace {
    InHeader,
    BesideList,
    BesideGrid,
}

pub struct Layout {
    pub columns: Columns,
    pub qr: Option<QrPlace>,
    type_size: f32,
    title_size: f32,
    least_grid: f32,
    most_grid: f32,
}

impl Layout {
    pub fn of(content: &Content) -> Self {
        use QrPlace::{BesideGrid, BesideList, InHeader};
        let qr_places: &[_] = match content.qr_mm {
            Some(..=LARGEST_QR_IN_HEADER) => &[InHeader, BesideList, BesideGrid],
            Some(_) => &[BesideList, BesideGrid],
            None => &[],
        };
        let with_qr = (TYPE_SIZES.into_iter())
            .filter(|&size| size >= SMALLEST_TYPE_WITH_QR)
            .flat_map(|size| qr_places.iter().map(move |&place| (size, Some(place))));
        (with_qr.chain(TYPE_SIZES.map(|size| (size, None))))
            .map(|(type_size, qr)| Self::new(content, type_size, qr))
            .find(|layout| layout.fits(content))
            .unwrap_or_else(|| Self::overflowing(content, qr_places.last().copied()))
    }

    pub fn css_variables(&self) -> String {
        format!(
            "--type:{}pt;--title:{}pt;--least-grid:{:.1}mm;--most-grid:{:.1}mm",
            self.type_size, self.title_size, self.least_grid, self.most_grid
        )
    }

    fn overflowing(content: &Content, qr: Option<QrPlace>) -> Self {
        let layout = Self::new(content, OVERFLOWING_TYPE, qr);
        Self {
            least_grid: content.grid_for(OVERFLOWING_TYPE).min(layout.most_grid),
            ..layout
        }
    }

    fn new(content: &Content, type_size: f32, qr: Option<QrPlace>) -> Self {
        let most_grid = f32::from(content.side) * LARGEST_CELL;
        let list_width = content.width_at(QrPlace::BesideList, qr);
        Self {
            columns: Columns::lowest(content.entries, list_width / (type_size * POINT)),
            qr,
            type_size,
            title_size: content.title_size(content.width_at(QrPlace::InHeader, qr), type_size),
            least_grid: content.grid_for(type_size) * GIVE,
            most_grid: most_grid.min(content.width_at(QrPlace::BesideGrid, qr)),
        }
    }

    fn fits(&self, content: &Content) -> bool {
        let qr_at = |place| match content.qr_mm {
            Some(side) if self.qr == Some(place) => side + QR_CAPTION,
            _ => 0.0,
        };
        let width = content.width_at(QrPlace::InHeader, self.qr);
        let header = (content.header(width, self.title_size)).max(qr_at(QrPlace::InHeader));
        let grid = content.grid_for(self.type_size);
        let middle = grid.max(qr_at(QrPlace::BesideGrid)) + AROUND_GRID;
        let list = (self.columns.height * self.type_size * POINT).max(qr_at(QrPlace::BesideList));
        grid <= self.most_grid && header + middle + list <= HEIGHT
    }
}

impl Content<'_> {
    /// The side of the smallest grid that looks right above type of that size.
    fn grid_for(&self, type_size: f32) -> f32 {
        let cell = self.instruction.map_or(KEY_CELL, |_| PUZZLE_CELL);
        f32::from(self.side) * type_size * cell
    }

    /// What the QR code leaves of the page's width there.
    fn width_at(&self, place: QrPlace, qr: Option<QrPlace>) -> f32 {
        match self.qr_mm {
            Some(side) if qr == Some(place) => WIDTH - side - BESIDE_QR,
            _ => WIDTH,
        }
    }

    /// Smaller for a long title, or on a crowded page.
    fn title_size(&self, width: f32, type_size: f32) -> f32 {
        let on_one_line = width / POINT / Measure::of(self.title, Measure::BOLD).on_one_line();
        let size = on_one_line.min(2.0 * type_size + 4.0);
        size.clamp(16.0, 28.0).floor()
    }

    fn header(&self, width: f32, title_size: f32) -> f32 {
        let height = |text, weight, size: f32| {
            Measure::of(text, weight).lines(width / (size * POINT)) * 1.25 * size * POINT
        };
        let rest = (self.instruction).map_or(KEY_LABEL, |instruction| {
            NAME_LINE + height(instruction, Measure::PLAIN, INSTRUCTION_TYPE)
        });
        height(self.title, Measure::BOLD, title_size) + rest
    }
}
