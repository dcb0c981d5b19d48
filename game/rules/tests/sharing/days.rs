use proptest::prelude::*;
use quintet_rules::{Day, Moment};

use crate::samples::day;

#[test]
fn known_days() {
    for (text, number, weekday) in [
        ("2000-01-01", 0, 5),
        ("2000-02-29", 59, 1),
        ("2026-12-25", 9_855, 4),
        ("9999-12-31", 2_921_939, 4),
    ] {
        assert_eq!(
            (day(text).number(), day(text).weekday()),
            (number, weekday),
            "{text}"
        );
        assert_eq!(serde_json::to_value(day(text)).unwrap(), text);
    }
    assert_eq!(Day::default(), day("2026-01-01"));
}

#[test]
fn only_a_real_date_in_its_one_spelling_is_a_day() {
    for text in [
        "",
        "1999-12-31",
        "10000-01-01",
        "2100-02-29",
        "2026-13-01",
        "2026-1-5",
        "+2026-01-05",
        "2026-01-05-",
    ] {
        assert!(text.parse::<Day>().is_err(), "{text}");
    }
}

#[test]
fn steps_keep_to_the_calendar_and_its_ends() {
    assert_eq!(day("2028-01-31").plus_months(1), Day::new(2028, 2, 29));
    assert_eq!(day("2027-01-15").plus_months(-1), Day::new(2026, 12, 15));
    assert_eq!(day("2026-12-25").first_of_month(), day("2026-12-01"));
    for (from, step) in [
        ("2000-01-01", -1),
        ("9999-12-31", 1),
        ("2026-01-01", i32::MIN),
        ("2026-01-01", i32::MAX),
    ] {
        assert_eq!(
            (day(from).plus(step), day(from).plus_months(step)),
            (None, None)
        );
    }
}

proptest! {
    #![proptest_config(crate::common::seeded())]

    #[test]
    fn a_day_survives_its_number_and_its_text(number in 0..2_921_940_u32) {
        let date = day("2000-01-01").plus(number as i32).unwrap();
        prop_assert_eq!(date.number(), number);
        prop_assert_eq!(day(&date.to_string()), date);
    }
}

#[test]
fn a_date_begins_in_the_line_islands_at_ten_in_utc() {
    let christmas = Day::new(2026, 12, 25).unwrap();
    assert_eq!(Moment::in_utc(christmas, 0).unix_seconds, 1_798_156_800);
    // (hour in UTC, zone, today, the latest date, hours to midnight)
    for (hour, zone, today, latest, left) in [
        (9, 0, 25, 25, 15),
        (10, 0, 25, 26, 14),
        (10, -12, 24, 26, 2),
        (23, 1, 26, 26, 24),
    ] {
        let now = Moment {
            utc_offset: zone * 3600,
            ..Moment::in_utc(christmas, hour * 3600)
        };
        let seen = (
            now.today().day(),
            now.latest_day().day(),
            now.until_midnight().as_secs(),
        );
        assert_eq!(seen, (today, latest, left * 3600), "{hour} {zone}");
    }
}
