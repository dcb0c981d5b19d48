//! One puzzle's figures and charts.

use super::{
    kit::{Item, column, item, label, layers, row},
    parts::*,
};
use fyrox::gui::UiNode;
use quintet_game::shell::ui::widgets::{Chart, Plate};

pub fn statistics() -> Item {
    let figure = |_| {
        let lines = [
            label("statistics-figure", 24.0, WHITE).height(28.0),
            label("statistics-caption", 13.0, SOFT).height(17.0),
        ];
        raised(column(0.0, lines))
            .id("figure")
            .padding(4.0, 5.0)
            .grow(1.0)
    };
    let charts = column(5.0, [chart(0x5fd0ff, 0x2b8cf0), chart(0xffcb45, 0xff9a0d)]);
    wide_dialog(
        "statistics",
        [
            pager("statistics", label("daily-puzzle", 17.0, AMBER)),
            row(5.0, (0..3).map(figure)),
            charts.turning().grow(1.0).at_most(ANY, 340.0),
        ],
    )
}

fn chart(top: u32, bottom: u32) -> Item {
    let mut chart = Chart::default();
    (chart.size, chart.text_color, chart.mark_color) = (11.0, SOFT, WHITE);
    chart.bar = Plate {
        bottom: rgb(bottom),
        ..Plate::flat(rgb(top), 4.0)
    };
    let empty = layers([label("chart-empty", 15.0, SOFT)]).id("empty");
    let lines = [
        label("statistics-caption", 13.0, WHITE).left().height(20.0),
        layers([item("Chart", UiNode::new(chart)), empty]).grow(1.0),
    ];
    raised(column(2.0, lines))
        .id("chart")
        .padding(10.0, 7.0)
        .grow(1.0)
}

fn raised(panel: Item) -> Item {
    panel.plate(Plate::flat(RAISED, 16.0))
}
