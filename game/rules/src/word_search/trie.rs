//! A set of words that is searched for all at once.

/// Words as a tree of their tiles, in which words that begin alike share a branch.
#[derive(Clone)]
pub(super) struct Trie {
    /// The first is the root.
    nodes: Vec<Node>,
}

#[derive(Clone, Default)]
struct Node {
    tile: char,
    ends_word: bool,
    first_child: Option<u32>,
    next_sibling: Option<u32>,
}

impl Trie {
    pub(super) fn new() -> Self {
        let nodes = vec![Node::default()];
        Self { nodes }
    }

    /// Adds a word and its reverse, so that reading a line one way finds it either way.
    pub(super) fn insert_both_ways(&mut self, tiles: &str) {
        self.insert(tiles.chars());
        self.insert(tiles.chars().rev());
    }

    /// For each word that `tiles` begin with, the index of its last tile.
    pub(super) fn word_ends(&self, tiles: impl Iterator<Item = char>) -> impl Iterator<Item = u8> {
        let path = tiles.scan(0, |node, tile| {
            *node = self.child(*node, tile)?;
            Some(self.nodes[*node].ends_word)
        });
        (0..).zip(path).filter_map(|(at, ends)| ends.then_some(at))
    }

    fn insert(&mut self, tiles: impl Iterator<Item = char>) {
        let last = tiles.fold(0, |node, tile| {
            let child = self.child(node, tile);
            child.unwrap_or_else(|| self.add_child(node, tile))
        });
        self.nodes[last].ends_word = true;
    }

    fn child(&self, parent: usize, tile: char) -> Option<usize> {
        let mut child = self.nodes[parent].first_child? as usize;
        while self.nodes[child].tile != tile {
            child = self.nodes[child].next_sibling? as usize;
        }
        Some(child)
    }

    fn add_child(&mut self, parent: usize, tile: char) -> usize {
        let child = self.nodes.len();
        let next_sibling = self.nodes[parent].first_child.replace(child as u32);
        self.nodes.push(Node {
            tile,
            next_sibling,
            ..Node::default()
        });
        child
    }
}
