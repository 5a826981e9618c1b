//! Where the boxes and arrows go, from left to right.

use dagre::{
    EdgeLabel, LayoutOptions, NodeLabel, RankDir,
    graph::{Graph, GraphOptions},
};
use learntrace_protocol::{Arrow, CanvasBox};

/// Returns the size of the whole.
pub(crate) fn place(boxes: &mut [CanvasBox], arrows: &mut [Arrow]) -> (i32, i32) {
    if boxes.is_empty() {
        return (0, 0);
    }
    let (width, height) = CanvasBox::SIZE;
    let key = |at: usize| format!("box {at:03}");
    let mut graph =
        Graph::with_options(GraphOptions { directed: true, multigraph: true, compound: true });
    for at in 0..boxes.len() {
        graph.set_node(
            key(at),
            Some(NodeLabel { width: width.into(), height: height.into(), ..NodeLabel::default() }),
        );
    }
    for arrow in &*arrows {
        graph.set_edge(key(arrow.from), key(arrow.to), Some(EdgeLabel::default()), None);
    }
    let options = LayoutOptions {
        rankdir: RankDir::LR,
        nodesep: 8.0,
        edgesep: 4.0,
        ranksep: 36.0,
        tie_keep_first: true,
        ..LayoutOptions::default()
    };
    dagre::layout(&mut graph, Some(options));

    for (at, it) in boxes.iter_mut().enumerate() {
        let centre = graph.node(&key(at)).and_then(|it| it.x.zip(it.y)).unwrap_or_default();
        it.corner = (centre.0 as i32 - width / 2, centre.1 as i32 - height / 2);
    }
    for arrow in &mut *arrows {
        let edge = graph.edge(&key(arrow.from), &key(arrow.to), None);
        let bends = edge
            .and_then(|it| it.points.get(2..it.points.len().saturating_sub(2)))
            .unwrap_or_default();
        let (from, to) = (boxes[arrow.from].corner, boxes[arrow.to].corner);
        let (leaves, arrives) = if from.0 < to.0 { (width, 0) } else { (0, width) };
        // It passes each column in between on a level, clear of the boxes there.
        let side = if from.0 < to.0 { width / 2 } else { -width / 2 };
        let passes = bends
            .iter()
            .step_by(2)
            .flat_map(|it| [-side, side].map(|off| (it.x as i32 + off, it.y as i32)));
        let ends = [(from.0 + leaves, from.1 + height / 2), (to.0 + arrives, to.1 + height / 2)];
        arrow.points = [ends[0]].into_iter().chain(passes).chain([ends[1]]).collect();
    }
    let corners = boxes.iter().map(|it| (it.corner.0 + width, it.corner.1 + height));
    corners
        .chain(arrows.iter().flat_map(|it| it.points.clone()))
        .fold((0, 0), |a, b| (a.0.max(b.0), a.1.max(b.1)))
}
