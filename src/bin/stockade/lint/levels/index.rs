//! Finds the boxes that meet another, without trying each.

use stockade::Vec2;

use super::budget::Budget;
use crate::preview::figure::{Extent, union};

struct Node {
    item: usize,
    own: Extent,
    /// The box round its own and those of all below it.
    whole: Extent,
}

/// A tree in a list: the middle of each part is its root, with a branch on either side.
pub struct Index(Vec<Node>);

impl Index {
    pub fn new(items: impl Iterator<Item = (usize, Extent)>) -> Self {
        let mut nodes: Vec<Node> = items.map(|(item, own)| Node { item, own, whole: own }).collect();
        arrange(&mut nodes);
        Self(nodes)
    }

    /// Whether `test` holds for the item of any box that is within `margin` of `extent`.
    pub fn any(
        &self,
        [low, high]: Extent,
        margin: f32,
        budget: &Budget,
        mut test: impl FnMut(usize) -> bool,
    ) -> bool {
        search(&self.0, [low - margin, high + margin], budget, &mut test)
    }
}

fn arrange(nodes: &mut [Node]) {
    let Some(whole) = nodes.iter().map(|node| node.own).reduce(union) else { return };
    let (size, middle) = (whole[1] - whole[0], nodes.len() / 2);
    let axis = if size.x > size.y { Vec2::X } else { Vec2::Y };
    let along = |node: &Node| (node.own[0] + node.own[1]).dot(axis);
    let (before, root, after) =
        nodes.select_nth_unstable_by(middle, |one, two| along(one).total_cmp(&along(two)));
    root.whole = whole;
    arrange(before);
    arrange(after);
}

fn search(nodes: &[Node], wanted: Extent, budget: &Budget, test: &mut dyn FnMut(usize) -> bool) -> bool {
    let meets = |[low, high]: Extent| low.cmple(wanted[1]).all() && high.cmpge(wanted[0]).all();
    let middle = nodes.len() / 2;
    nodes.get(middle).is_some_and(|root| {
        budget.allows(1)
            && meets(root.whole)
            && (meets(root.own) && test(root.item)
                || search(&nodes[..middle], wanted, budget, test)
                || search(&nodes[middle + 1..], wanted, budget, test))
    })
}
