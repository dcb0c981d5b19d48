//! The search against known figures. The first chapter's come from an independent search.

use crate::start;
use quintet_rules::blue::{Search, Verdict, mechanics::NAMES};

/// The shortest solution, the positions that each group can reach, and whether any is a dead end.
const FIGURES: [(&str, u32, &[usize], bool); 50] = [
    ("inward", 7, &[256; 4], false),
    ("cross", 2, &[512], false),
    ("darts", 1, &[2], false),
    ("roller", 10, &[734], false),
    ("merge", 7, &[221], true),
    ("weave", 7, &[6_902], false),
    ("beam", 7, &[4_096], false),
    ("stack", 7, &[5_040], false),
    ("fans", 10, &[1_728], false),
    ("ten", 7, &[192], true),
    ("burst", 6, &[29], true),
    ("pinch", 7, &[76], true),
    ("fold", 8, &[229], true),
    ("tilt", 8, &[157], true),
    ("whiteout", 7, &[5_145], false),
    ("twins", 12, &[788], false),
    ("sprout", 8, &[17_380], true),
    ("scales", 6, &[5_040], false),
    ("keys", 7, &[231], true),
    ("eclipse", 5, &[81], false),
    ("knot", 5, &[40_320], false),
    ("hubs", 12, &[12_870], false),
    ("ruler", 10, &[3_256], false),
    ("twist", 10, &[65_536], false),
    ("feast", 25, &[122_917], true),
    ("balloon", 4, &[7], false),
    ("zip", 8, &[11], false),
    ("rewind", 6, &[9], false),
    ("daisy", 7, &[254], false),
    ("dive", 3, &[4], false),
    ("screws", 12, &[345], false),
    ("sling", 4, &[16], false),
    ("sleuth", 7, &[134], false),
    ("chimes", 7, &[8], false),
    ("leaks", 4, &[39], false),
    ("airbed", 7, &[81], false),
    ("mixup", 5, &[196], false),
    ("flock", 12, &[4256], false),
    ("odd", 5, &[6], false),
    ("thaw", 5, &[13], true),
    ("gears", 6, &[244], false),
    ("dial", 2, &[3], false),
    ("tickle", 6, &[19], false),
    ("blackout", 4, &[840], false),
    ("fuse", 8, &[42], true),
    ("tiptoe", 5, &[20], false),
    ("stride", 10, &[195], false),
    ("lasso", 12, &[1732], false),
    ("safe", 9, &[72], false),
    ("fifty", 7, &[8], false),
];

#[test]
fn every_design_has_its_known_figures() {
    assert_eq!(FIGURES.map(|(name, ..)| name), NAMES);
    let mut wrong = Vec::new();
    for (name, shortest, states, dead_ends) in FIGURES {
        let start = start(name);
        let search = Search::completed(&start);
        let found = (
            search.verdict(&start),
            search.states(),
            search.dead_ends() > 0,
        );
        if found != (Verdict::Solvable(shortest), states.to_vec(), dead_ends) {
            wrong.push((name, found));
        }
    }
    assert_eq!(wrong, []);
}
