//! Large tiles. One with any wall in it is lost, and a narrow door with it.

use stepstar_search::{Coords, Edge, Graph, Node, Order, Problem, SearchError, Size, Tile, WALL};

use super::Network;
use super::walk::Ground;

/// The smallest side at which a map of this size has few enough large tiles for a graph.
pub fn least_side(map: Size) -> u32 {
    (2..Size::MAX_SIDE)
        .find(|&side| count(map, side).area() < Graph::MAX_NODES as usize)
        .unwrap_or(2)
}

fn count(map: Size, side: u32) -> Size {
    Size { width: map.width.div_ceil(side), height: map.height.div_ceil(side) }
}

/// The first tile and the extent of the large tile that holds `tile`.
pub fn block_of(map: Size, side: u32, tile: Tile) -> (Tile, Size) {
    let (top, left) = (tile.row as u32 / side * side, tile.col as u32 / side * side);
    let extent = Size { width: side.min(map.width - left), height: side.min(map.height - top) };
    (Tile::new(top as i32, left as i32), extent)
}

/// A stop in the middle of each open block, or on the start or goal if it holds that.
pub(super) fn blocks(
    ground: &Ground,
    problem: &Problem,
    order: Order,
    side: u32,
) -> Result<Network, SearchError> {
    let (map, order) = (ground.grid.size(), order.under(problem.rules)?);
    if side < least_side(map) {
        return Err(SearchError::GraphSize { nodes: Graph::MAX_NODES, edges: Graph::MAX_EDGES });
    }
    let blocks = count(map, side);
    let (mut stops, mut stops_in) = (Vec::new(), Vec::new());
    for block in (0..blocks.area() as Node).map(|block| blocks.tile(block)) {
        let (corner, extent) =
            block_of(map, side, Tile::new(block.row * side as i32, block.col * side as i32));
        let first = corner.row as u32 * map.width + corner.col as u32;
        let holds = |&end: &Node| block_of(map, side, map.tile(end)).0 == corner;
        let before = stops.len();
        stops.extend(Some(problem.start).filter(holds));
        stops.extend(Some(problem.goal).filter(holds).filter(|&goal| goal != problem.start));
        let row = |down| {
            &ground.grid.terrain()[(first + down * map.width) as usize..][..extent.width as usize]
        };
        if stops.len() == before && !(0..extent.height).any(|down| row(down).contains(&WALL)) {
            stops.push(first + (extent.height - 1) / 2 * map.width + (extent.width - 1) / 2);
        }
        stops_in.push(before..stops.len());
    }
    let mut edges = Vec::new();
    for (block, own) in (0..).zip(&stops_in) {
        let around =
            order.directions().filter_map(|way| blocks.node(blocks.tile(block).towards(way)));
        let others = own.clone().chain(around.flat_map(|block| stops_in[block as usize].clone()));
        for from in own.clone() {
            edges.extend(others.clone().filter(|&to| to != from).filter_map(|to| {
                let [cost, _] = ground.walk(stops[from], stops[to])?;
                Some(Edge { from: from as Node, to: to as Node, cost, both_ways: false })
            }));
        }
    }
    Ok((stops.into_iter().map(|node| (node, Coords::Rc1.show(map.tile(node)))).collect(), edges))
}
