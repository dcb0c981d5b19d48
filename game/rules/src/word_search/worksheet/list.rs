//! Entries dealt into columns. CSS could do that, but Safari does not print its columns.

use std::ops::Range;

use super::entry::Entry;

const MOST_COLUMNS: usize = 5;

/// In ems, as in worksheet.css.
const GUTTER: f32 = 1.2;

pub struct Columns {
    /// The entries of each.
    ranges: Vec<Range<usize>>,
    /// Of the tallest, in ems.
    pub height: f32,
}

impl Columns {
    /// The lowest arrangement in `width` ems, with the fewest columns among equals.
    pub fn lowest(entries: &[Entry], width: f32) -> Self {
        let least_width = least_width(entries);
        let column = |count| (width + GUTTER) / count as f32 - GUTTER;
        let mut lowest = Self::balanced(entries, 1, width);
        // One overlong word is broken rather than let it halve the page.
        for count in (2..=MOST_COLUMNS).filter(|&count| count == 2 || column(count) >= least_width)
        {
            let columns = Self::balanced(entries, count, column(count));
            if columns.height < lowest.height {
                lowest = columns;
            }
        }
        lowest
    }

    pub fn html(&self, entries: &[Entry]) -> String {
        let mut html = format!(
            r#"<div class="list" style="--least-column:{:.1}em">"#,
            least_width(entries)
        );
        for range in &self.ranges {
            html += "\n<ul>";
            html.extend(entries[range.clone()].iter().map(|entry| &*entry.html));
            html += "</ul>";
        }
        html + "\n</div>"
    }

    fn balanced(entries: &[Entry], count: usize, width: f32) -> Self {
        let heights: Vec<_> = entries.iter().map(|entry| entry.height(width)).collect();
        let mut limit = heights.iter().sum::<f32>() / count as f32;
        loop {
            let columns = Self::filled(&heights, limit);
            if columns.ranges.len() <= count {
                return columns;
            }
            limit += 0.25;
        }
    }

    fn filled(heights: &[f32], limit: f32) -> Self {
        let (mut ranges, mut height) = (Vec::new(), 0.0_f32);
        let (mut start, mut used) = (0, 0.0);
        for (index, entry) in heights.iter().enumerate() {
            if index > start && used + entry > limit {
                ranges.push(start..index);
                (start, used) = (index, 0.0);
            }
            used += entry;
            height = height.max(used);
        }
        ranges.push(start..heights.len());
        Self { ranges, height }
    }
}

fn least_width(entries: &[Entry]) -> f32 {
    entries.iter().map(Entry::least_width).fold(0.0, f32::max)
}
