//! A widget's fields as text, found by reflection as the inspector finds them.

use anyhow::{Context, Result, ensure};
use fyrox::{
    core::{ImmutableString, algebra::Vector2, color::Color, reflect::Reflect},
    gui::{HorizontalAlignment, Thickness, UiNode, VerticalAlignment},
};
use quintet_game::ui::widgets::{Flow, Role, Wing};
use std::{any::Any, str::FromStr};
use strum::VariantNames;

/// Those of the engine's many that the game's screens use.
const WIDGET_FIELDS: [&str; 8] = [
    "name",
    "width",
    "height",
    "min_size",
    "max_size",
    "margin",
    "horizontal_alignment",
    "vertical_alignment",
];

struct Field {
    /// For reflection.
    path: String,
    value: String,
    parse: fn(&str) -> Result<Box<dyn Reflect>>,
}

impl Field {
    /// Without the structs that a widget is built up from.
    fn name(&self) -> &str {
        self.path
            .trim_start_matches("panel.")
            .trim_start_matches("widget.")
    }
}

pub fn list(node: &UiNode) -> String {
    let line = |field: &Field| format!("{}={}\n", field.name(), field.value);
    fields_of(node).iter().map(line).collect()
}

/// Each of `settings` is `FIELD=VALUE`.
pub fn set(node: &mut UiNode, settings: &[String]) -> Result<()> {
    let fields = fields_of(node);
    for setting in settings {
        let (name, text) =
            (setting.split_once('=')).with_context(|| format!("{setting} is not FIELD=VALUE"))?;
        let field = fields.iter().find(|field| field.name() == name);
        let field =
            field.with_context(|| format!("it has no field {name}: `show WIDGET` lists them"))?;
        let value = (field.parse)(text).with_context(|| format!("{name} cannot be {text:?}"))?;
        let mut is_set = false;
        (node as &mut dyn Reflect)
            .set_field_by_path(&field.path, value, &mut |old| is_set = old.is_ok());
        ensure!(is_set, "{name} cannot be changed");
    }
    Ok(())
}

fn fields_of(node: &UiNode) -> Vec<Field> {
    let mut fields = Vec::new();
    collect(node, "", &mut fields);
    fields
}

fn collect(value: &dyn Reflect, path: &str, found: &mut Vec<Field>) {
    let mut leaf = None;
    value.as_any(&mut |any| leaf = as_field(any, path));
    if let Some(field) = leaf {
        return found.push(field);
    }
    value.as_array(&mut |items| {
        let items = items
            .into_iter()
            .flat_map(|items| (0..).map_while(|index| items.reflect_index(index)));
        for (index, item) in items.enumerate() {
            collect(item, &format!("{path}[{index}]"), found);
        }
    });
    let is_widget = path.ends_with("widget");
    if !is_widget && !value.type_name().starts_with("quintet_game") {
        return;
    }
    value.fields_ref(&mut |fields| {
        for field in fields
            .iter()
            .filter(|field| !is_widget || WIDGET_FIELDS.contains(&field.name))
        {
            let path = format!("{path}.{}", field.name);
            collect(
                field.value.field_value_as_reflect(),
                path.trim_start_matches('.'),
                found,
            );
        }
    });
}

fn as_field(any: &dyn Any, path: &str) -> Option<Field> {
    macro_rules! read_as {
        ($($type:ty: $show:expr, $parse:expr;)+) => {$(
            if let Some(value) = any.downcast_ref::<$type>() {
                let show: fn(&$type) -> String = $show;
                return Some(Field {
                    path: path.to_owned(),
                    value: show(value),
                    parse: |text| {
                        let parse: fn(&str) -> Result<$type> = $parse;
                        Ok(Box::new(parse(text)?))
                    },
                });
            }
        )+};
    }
    read_as! {
        String: String::clone, |text| Ok(text.into());
        ImmutableString: ToString::to_string, |text| Ok(text.into());
        bool: bool::to_string, |text| Ok(text.parse()?);
        u8: u8::to_string, |text| Ok(text.parse()?);
        f32: f32::to_string, |text| Ok(text.parse()?);
        Color: |color| format!("#{:08x}", u32::from_be_bytes([color.r, color.g, color.b, color.a])), color;
        Vector2<f32>: |size| format!("{},{}", size.x, size.y), |text| Ok(numbers::<2>(text)?.into());
        Thickness: |edges| format!("{},{},{},{}", edges.left, edges.top, edges.right, edges.bottom), thickness;
        Flow: name_of, variant;
        Role: name_of, variant;
        Wing: name_of, variant;
        HorizontalAlignment: name_of, variant;
        VerticalAlignment: name_of, variant;
    }
    None
}

fn color(text: &str) -> Result<Color> {
    let digits = text.trim_start_matches('#');
    ensure!([6, 8].contains(&digits.len()), "write #rrggbb or #rrggbbaa");
    let [red, green, blue, alpha] =
        u32::from_str_radix(&format!("{digits:f<8}"), 16)?.to_be_bytes();
    Ok(Color::from_rgba(red, green, blue, alpha))
}

fn thickness(text: &str) -> Result<Thickness> {
    let [left, top, right, bottom] = numbers(text)?;
    Ok(Thickness {
        left,
        top,
        right,
        bottom,
    })
}

fn numbers<const COUNT: usize>(text: &str) -> Result<[f32; COUNT]> {
    let numbers = text.split(',').map(|number| number.trim().parse());
    let numbers = numbers.collect::<Result<Vec<f32>, _>>()?.try_into().ok();
    numbers.with_context(|| format!("write {COUNT} numbers, with commas between"))
}

fn name_of<T: AsRef<str>>(variant: &T) -> String {
    variant.as_ref().to_owned()
}

fn variant<T: FromStr + VariantNames>(text: &str) -> Result<T> {
    (text.parse().ok()).with_context(|| format!("write one of {}", T::VARIANTS.join(", ")))
}
