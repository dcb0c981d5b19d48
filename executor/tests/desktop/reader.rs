//! What AccessKit's adapters are given, and what they may ask for, on the desktop and on Android.

use accesskit::{Action, ActionHandler, ActionRequest, Live, Node, NodeId, Role, TreeId};
use quintet_game::platform::Reader;
use quintet_harness::{Device, Player, Screen, enter_project};

struct Listener {
    player: Player,
    reader: Reader,
}

impl Listener {
    fn start(address: &str) -> Self {
        enter_project();
        let device = Device::default();
        Self {
            player: Player::start(&device, address),
            reader: Reader::new(move |news| device.report(news)),
        }
    }

    fn nodes(&self) -> Vec<(NodeId, Node)> {
        self.reader.show(&self.player.screen());
        self.reader.tree().nodes
    }

    fn find(&self, name: &str) -> Option<(NodeId, Node)> {
        (self.nodes().into_iter()).find(|(_, node)| node.label().or(node.value()) == Some(name))
    }

    fn is_told(&self, words: &str) -> bool {
        let mut live = self
            .nodes()
            .into_iter()
            .filter(|(_, node)| node.live() == Some(Live::Polite));
        live.any(|(_, node)| node.value().is_some_and(|news| news.contains(words)))
    }

    fn ask(&mut self, action: Action, name: &str) {
        self.ask_of(action, self.find(name).expect(name));
    }

    fn ask_of(&mut self, action: Action, (target_node, node): (NodeId, Node)) {
        assert!(node.supports_action(action), "{node:?}");
        self.reader.do_action(ActionRequest {
            action,
            target_tree: TreeId::ROOT,
            target_node,
            data: None,
        });
        self.player.wake();
    }
}

#[test]
fn a_level_is_won_through_the_tree_and_the_win_is_announced() {
    let mut listener = Listener::start("#/lights-out/1");
    assert!(listener.find("Undo").unwrap().1.is_disabled());
    for cell in listener.player.screen().solution() {
        let name = listener.player.screen().cell(cell).label.clone();
        listener.ask(Action::Click, &name);
    }
    assert!(listener.is_told("Level Complete"));
}

#[test]
fn a_dialog_hides_the_board_and_its_slider_can_be_moved() {
    let mut listener = Listener::start("#/lights-out/1");
    let cell = listener.player.screen().cells()[0].1.label.clone();
    assert!(listener.find(&cell).is_some());
    listener.ask(Action::Click, "Menu");
    listener.ask(Action::Click, "How to play");
    assert!(listener.is_told("flips it and its four neighbours"));
    listener.ask(Action::Click, "Close");
    listener.ask(Action::Click, "Settings");
    assert!(listener.find(&cell).is_none());

    let slider = |listener: &Listener| {
        let mut nodes = listener.nodes().into_iter();
        nodes.find(|(_, node)| node.role() == Role::Slider).unwrap()
    };
    let (id, before) = slider(&listener);
    listener.ask_of(Action::Decrement, (id, before.clone()));
    assert!(slider(&listener).1.numeric_value() < before.numeric_value());
    assert_eq!(listener.reader.tree().focus, id);
}
