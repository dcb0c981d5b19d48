//! Takes HTML and Markdown off a line, and leaves its text.

const BLOCK_TAGS: &str = "br div p li ul ol hr table tr td th h1 h2 h3 h4";
const INLINE_TAGS: &str = "a b i u s em strong span font img sub sup small code mark ruby rt";
/// No longer entity is read, so the search for its end is short.
const LONGEST_ENTITY: usize = 10;

/// What an export in HTML has. Without one, a tag is what the teacher meant to write.
const SIGNS_OF_HTML: [&str; 7] = [
    "#html:true",
    "#separator:",
    "<br",
    "&nbsp;",
    "</div>",
    "</li>",
    "</td>",
];

pub(super) fn is_html(text: &str) -> bool {
    SIGNS_OF_HTML.iter().any(|sign| text.contains(sign))
}

/// `line` without tags, entities, emphasis, check boxes, links' addresses or Anki's sounds.
pub(super) fn plain(mut line: String, is_html: bool) -> String {
    let is_mark = |byte| matches!(byte, b'<' | b'&' | b'[' | b'*' | b'_' | b'`');
    if !line.bytes().any(is_mark) {
        return line;
    }
    if is_html {
        line = replaced(&replaced(&line, '<', tag), '&', entity);
    }
    line = replaced(&line, '[', bracketed);
    for emphasis in ["**", "__", "`"] {
        if line.matches(emphasis).count().is_multiple_of(2) {
            line = line.replace(emphasis, "");
        }
    }
    line
}

/// Given what follows an opening mark, what to put instead and what is left after it.
type Reader = fn(&str) -> Option<(String, &str)>;

fn replaced(line: &str, opening: char, read: Reader) -> String {
    let mut parts = line.split(opening);
    let mut plain = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let (text, rest) = read(part).unwrap_or_else(|| (opening.into(), part));
        plain.extend([text.as_str(), rest]);
    }
    plain
}

fn tag(text: &str) -> Option<(String, &str)> {
    let (inside, rest) = text.split_once('>')?;
    let name = inside.trim_matches('/').split(' ').next()?;
    let is_among = |tags: &str| tags.split(' ').any(|tag| tag.eq_ignore_ascii_case(name));
    if is_among(INLINE_TAGS) {
        return Some((String::new(), rest));
    }
    is_among(BLOCK_TAGS).then(|| (" ".into(), rest))
}

fn entity(text: &str) -> Option<(String, &str)> {
    let end = text.bytes().take(LONGEST_ENTITY).position(|b| b == b';')?;
    let letter = match &text[..end] {
        "nbsp" => ' ',
        "amp" => '&',
        "lt" => '<',
        "gt" => '>',
        "quot" => '"',
        "apos" => '\'',
        name => char::from_u32(match name.strip_prefix("#x") {
            Some(hex) => u32::from_str_radix(hex, 16).ok()?,
            None => name.strip_prefix('#')?.parse().ok()?,
        })?,
    };
    Some((letter.into(), &text[end + 1..]))
}

fn bracketed(text: &str) -> Option<(String, &str)> {
    let (inside, rest) = text.split_once(']')?;
    if inside.starts_with("sound:") || matches!(inside, " " | "x" | "X") {
        return Some((String::new(), rest));
    }
    let (address, rest) = rest.strip_prefix('(')?.split_once(')')?;
    address.contains('/').then(|| (inside.into(), rest))
}
