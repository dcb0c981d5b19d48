//! Finds an address in text as people paste it.

/// Room for a long message around the longest link.
const MAX_PASTED_BYTES: usize = 100_000;

const START: &str = "#/";

/// The first `#/…` address of any route, without the URL, quotes or punctuation around it.
/// `None` if there is none, or if the text is over 100,000 bytes.
pub fn find_address(pasted: &str) -> Option<&str> {
    if pasted.len() > MAX_PASTED_BYTES {
        return None;
    }
    pasted.match_indices(START).find_map(|(at, _)| {
        let rest = &pasted[at + START.len()..];
        let path = rest.split(|mark| !is_in_path(mark)).next()?;
        let is_route = path.starts_with(|mark: char| mark.is_ascii_alphabetic());
        is_route.then(|| &pasted[at..at + START.len() + path.len()])
    })
}

fn is_in_path(mark: char) -> bool {
    mark.is_ascii_alphanumeric() || "/-_%".contains(mark)
}
