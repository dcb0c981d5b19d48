//! The mirror as AccessKit's tree, for the screen readers of Android and the desktop.

use super::{
    Key, News,
    mirror::{Element, Mirror},
};
use accesskit::{
    Action, ActionHandler, ActionRequest, ActivationHandler, Affine, AriaCurrent,
    DeactivationHandler, Live, Node, NodeId, Rect, Role, TreeId, TreeInfo, TreeUpdate,
};
use fyrox::core::parking_lot::Mutex;
use std::{
    hash::{DefaultHasher, Hash, Hasher},
    sync::Arc,
};

const ROOT: NodeId = NodeId(0);

/// Answers an AccessKit adapter, on whatever thread that asks. Clones share one screen.
#[derive(Clone)]
pub struct Reader {
    screen: Arc<Mutex<Screen>>,
    tell_game: Arc<dyn Fn(News) + Send + Sync>,
}

#[derive(Default)]
struct Screen {
    mirror: Mirror,
    /// What is said as it opens, and its depth, which tells a puzzle from the menu of that name.
    introduction: (String, usize),
}

impl Reader {
    pub fn new(tell_game: impl Fn(News) + Send + Sync + 'static) -> Self {
        Self {
            screen: Arc::default(),
            tell_game: Arc::new(tell_game),
        }
    }

    pub fn show(&self, mirror: &Mirror) {
        let mut screen = self.screen.lock();
        screen.mirror.clone_from(mirror);
        if let Some(introduction) = introduction(mirror) {
            screen.introduction = (introduction, mirror.depth);
        }
    }

    pub fn tree(&self) -> TreeUpdate {
        let Screen {
            mirror,
            introduction,
        } = &*self.screen.lock();
        let mut nodes: Vec<_> = spoken(mirror)
            .map(|element| (id(&element.key), node(element)))
            .collect();
        // A live node is spoken as it appears, so each new thing to say has a new id.
        let (count, news) = &mirror.announcement;
        for (id, words) in [
            (id(introduction), &introduction.0),
            (id((news, count)), news),
        ] {
            nodes.extend((!words.is_empty()).then(|| (id, live(words))));
        }

        let children: Vec<_> = nodes.iter().map(|(id, _)| *id).collect();
        let focus = mirror
            .focus
            .as_ref()
            .map(id)
            .filter(|id| children.contains(id));
        let mut root = Node::new(Role::Window);
        root.set_label("Quintet");
        root.set_language(mirror.language.as_str());
        root.set_transform(Affine::scale(mirror.pixel_ratio.max(f32::EPSILON).into()));
        root.set_children(children);
        nodes.push((ROOT, root));
        TreeUpdate {
            nodes,
            tree: Some(TreeInfo::new(ROOT)),
            tree_id: TreeId::ROOT,
            focus: focus.unwrap_or(ROOT),
        }
    }
}

impl ActivationHandler for Reader {
    fn request_initial_tree(&mut self) -> Option<TreeUpdate> {
        Some(self.tree())
    }
}

impl DeactivationHandler for Reader {
    fn deactivate_accessibility(&mut self) {}
}

impl ActionHandler for Reader {
    fn do_action(&mut self, request: ActionRequest) {
        let target = (self.screen.lock().mirror.elements.iter())
            .find(|element| id(&element.key) == request.target_node)
            .map(|element| element.key.clone());
        let Some(key) = target else { return };
        let news = match request.action {
            Action::Click => vec![News::Activated(key)],
            Action::Focus => vec![News::Focused(key)],
            Action::Increment => vec![News::Focused(key), News::Key(Key::Right)],
            Action::Decrement => vec![News::Focused(key), News::Key(Key::Left)],
            _ => Vec::new(),
        };
        news.into_iter().for_each(&*self.tell_game);
    }
}

fn id(key: impl Hash) -> NodeId {
    let mut hasher = DefaultHasher::new();
    key.hash(&mut hasher);
    NodeId(hasher.finish())
}

fn named(role: Role, name: &str) -> Node {
    let mut node = Node::new(role);
    match role {
        Role::Label => node.set_value(name),
        _ => node.set_label(name),
    }
    node
}

/// It has an area only because TalkBack passes over what has none.
fn live(words: &str) -> Node {
    let mut node = named(Role::Label, words);
    node.set_live(Live::Polite);
    node.set_bounds(Rect::new(0.0, 0.0, 2.0, 2.0));
    node
}

fn spoken(mirror: &Mirror) -> impl Iterator<Item = &Element> {
    (mirror.elements.iter()).filter(|element| !element.aria.contains_key("hidden"))
}

/// The title, and the text of a dialog, which the focus never comes to. There is none behind the
/// curtain.
fn introduction(mirror: &Mirror) -> Option<String> {
    if !mirror.data.contains_key("dialog") {
        return (!mirror.data.contains_key("busy")).then(|| mirror.title.clone());
    }
    let (controls, rest): (Vec<_>, Vec<_>) =
        spoken(mirror).partition(|element| element.tabindex.is_some());
    // The remarks on what is typed change with every key.
    let takes_typing = controls.iter().any(|control| control.role == "textbox");
    let prose = (rest
        .iter()
        .filter(|element| element.role != "heading" && !takes_typing))
    .filter(|element| {
        controls
            .iter()
            .all(|control| control.label != element.label)
    })
    .map(|element| element.label.trim_end_matches('.'));
    Some(Vec::from_iter([mirror.title.as_str()].into_iter().chain(prose)).join(". "))
}

fn node(element: &Element) -> Node {
    let aria = |name| element.aria.get(name).map(String::as_str);
    let plain = |role| named(role, &element.label);
    let mut node = match element.role.as_str() {
        "heading" => plain(Role::Heading),
        "button" => plain(Role::Button),
        "switch" => plain(Role::Switch),
        "slider" => plain(Role::Slider),
        "textbox" => plain(Role::MultilineTextInput),
        "img" => plain(Role::Image),
        "group" => plain(Role::Group),
        // No reader here speaks of struck-out text, so a found word is a ticked one.
        "deletion" => plain(Role::CheckBox),
        _ => plain(Role::Label),
    };
    let [left, top, width, height] = element.area.map(f64::from);
    node.set_bounds(Rect::new(left, top, left + width, top + height));
    match node.role() {
        Role::Switch => node.set_toggled((aria("checked") == Some("true")).into()),
        Role::CheckBox => node.set_toggled(true.into()),
        Role::MultilineTextInput => {
            node.set_value(element.data.get("text").map_or("", String::as_str))
        }
        _ => {}
    }
    if let Some(percent) = aria("valuenow").and_then(|value| value.parse().ok()) {
        node.set_numeric_value(percent);
        node.set_min_numeric_value(0.0);
        node.set_max_numeric_value(100.0);
    }
    if aria("current").is_some() {
        node.set_aria_current(AriaCurrent::True);
        node.set_selected(true);
    }
    if aria("disabled").is_some() {
        node.set_disabled();
    } else if element.tabindex.is_some() {
        let actions: &[Action] = match node.role() {
            Role::Slider => &[Action::Focus, Action::Increment, Action::Decrement],
            Role::Group => &[Action::Focus],
            _ => &[Action::Focus, Action::Click],
        };
        actions.iter().for_each(|action| node.add_action(*action));
    }
    node
}
