//! The lists as articles on search write them: `OPEN=[H3,G4]; CLOSED=[C4,B4,A5]`.

use stepstar_search::Node;

use crate::Studio;
use crate::view::lists::Column;

impl Studio {
    /// Each node with the score that orders OPEN, and `…` after `most` entries of a list.
    pub fn notation(&self, pane: usize, most: u32) -> String {
        let Some((run, trace)) = self.traced(pane) else { return String::new() };
        let algorithm = run.method.algorithm;
        let column = Column::of(algorithm).last().filter(|_| algorithm.is_ranked());
        let entry = |node: Node| {
            let label = self.spot(run, node).label;
            match column.zip(trace.visit(node)).and_then(|(column, visit)| column.value(&visit)) {
                None => label,
                // Node 12 with 3 must not read as node 1 with 23.
                Some(score) if label.ends_with(char::is_numeric) => format!("{label}:{score}"),
                Some(score) => format!("{label}{score}"),
            }
        };
        let list = |nodes: Vec<Node>, length: u32| {
            let entries = nodes.into_iter().map(entry).chain((length > most).then(|| "…".into()));
            entries.collect::<Vec<_>>().join(",")
        };
        let open = list(trace.open(0..most), trace.open_len());
        format!("OPEN=[{open}]; CLOSED=[{}]", list(trace.closed(0..most), trace.closed_len()))
    }
}
