//! Large tiles or waypoints, over the map that they stand for.

use stepstar_games::area::{Area, block_of};
use stepstar_search::{Graph, Grid, Node, Size, Status, Tile};

use crate::paint::card::{Card, Lettering};
use crate::paint::figures::End;
use crate::paint::grid::{SMALLEST_CARD, Window};
use crate::paint::{Ink, Painter, Point, Rect, Shape};
use crate::view::lists::Column;

impl Painter<'_> {
    pub(crate) fn area(&mut self, grid: &Grid, graph: &Graph) {
        let window = Window::new(self.frame, grid.size());
        self.surface.clip(Some(self.frame.area.inset(-2.0)));
        self.raster(grid, &window, false, &[]);
        if self.frame.scale >= SMALLEST_CARD {
            self.terrain_patterns(grid, &window);
        }
        if let Area::Coarse(side) = self.run.area {
            self.blocks(grid.size(), graph, side, &window);
        } else {
            if self.frame.scale >= 6.0 {
                self.grid_lines(&window);
            }
            self.graph(graph);
        }
        let (studio, run) = (self.studio, self.run);
        let lit = studio
            .spotlight
            .iter()
            .map(|&site| (site, true))
            .chain(studio.pointed.map(|site| (site, false)));
        for (site, dashed) in lit.filter(|&(site, _)| studio.node_at(run, site).is_none()) {
            self.ring(self.frame.tile(grid.size().tile(site)), dashed);
        }
        self.surface.clip(None);
        self.rulers(&window);
    }

    fn blocks(&mut self, map: Size, graph: &Graph, side: u32, window: &Window) {
        let (frame, palette, run) = (self.frame, self.palette, self.run);
        let block = |tile: Tile| {
            let (corner, extent) = block_of(map, side, tile);
            let [width, height] =
                [extent.width, extent.height].map(|tiles| f64::from(tiles) * frame.scale);
            Rect { width, height, ..frame.tile(corner) }
        };
        let tile_of = |node: Node| graph.vertices()[node as usize].tile();
        let [start, goal] = [run.problem.start, run.problem.goal];
        let ends_share = start != goal && block(tile_of(start)) == block(tile_of(goal));
        let rect_of = |node: Node| {
            let shares = ends_share && (node == start || node == goal);
            if shares { frame.tile(tile_of(node)) } else { block(tile_of(node)) }
        };
        self.lost_blocks(map, graph, side, window);
        let pixels = f64::from(side) * frame.scale;
        let mut on_trail = vec![false; graph.vertices().len()];
        for &node in &run.trail {
            on_trail[node as usize] = true;
        }
        let cards: Vec<Card> = (0..)
            .zip(on_trail)
            .filter_map(|(node, on_trail)| {
                let rect = Some(rect_of(node)).filter(|rect| rect.overlaps(frame.area))?;
                Some(Card { node, visit: run.visit_on(node)?, rect, on_trail })
            })
            .collect();
        let trail: Vec<Point> = run.trail.iter().map(|&node| rect_of(node).centre()).collect();
        let columns = Column::of(run.method.algorithm);
        let whole = Lettering::choose(&cards, columns, pixels);
        if pixels < SMALLEST_CARD {
            for card in &cards {
                let edge = if card.visit.status == Status::Open {
                    palette.open_edge
                } else {
                    palette.closed_edge
                };
                self.surface.shape(Shape::Rect(card.rect, 0.0), Ink::fill(edge.faded(0.5)));
            }
            self.surface.shape(Shape::Polyline(&trail), Ink::line(palette.path, 2.5));
        } else {
            self.surface
                .shape(Shape::Polyline(&trail), Ink::line(palette.path, (pixels * 0.07).max(2.5)));
            for card in &cards {
                // The map's edge may cut a block short.
                let room = card.rect.width.min(card.rect.height);
                let square = Card {
                    rect: Rect::around(card.rect.centre(), Point::new(room, room)),
                    ..*card
                };
                self.card_face(card, card.rect.inset(room * 0.08));
                self.card_scores(
                    &square,
                    if room + 0.5 < pixels {
                        Lettering::choose(&[square], columns, room)
                    } else {
                        whole
                    },
                );
                if let Some(parent) = card.visit.parent {
                    let way = rect_of(parent).centre() - card.rect.centre();
                    let reach =
                        (card.rect.width / way.x.abs()).min(card.rect.height / way.y.abs()) / 2.0;
                    let color = if card.on_trail { palette.path } else { palette.ink };
                    self.arrowhead(
                        card.rect.centre() + way * reach,
                        way,
                        (room * 0.15).max(6.0),
                        color,
                    );
                }
            }
        }
        for (end, node, across) in [(End::Goal, goal, 0.87), (End::Start, start, 0.13)] {
            if pixels >= SMALLEST_CARD && cards.iter().any(|card| card.node == node) {
                self.end(end, rect_of(node).at(across, 0.13), pixels * 0.11);
            } else {
                self.end(end, frame.tile(tile_of(node)).centre(), frame.scale * 0.4);
            }
        }
        self.node_rings(rect_of);
    }

    /// The lines between blocks, and a shade over each block that a wall spoils.
    fn lost_blocks(&mut self, map: Size, graph: &Graph, side: u32, window: &Window) {
        let across = map.width.div_ceil(side);
        let index =
            |tile: Tile| (tile.row as u32 / side * across + tile.col as u32 / side) as usize;
        let mut is_open = vec![false; (across * map.height.div_ceil(side)) as usize];
        for vertex in graph.vertices() {
            is_open[index(vertex.tile())] = true;
        }
        let starts = |span: &std::ops::Range<i32>| {
            (span.start / side as i32 * side as i32..span.end).step_by(side as usize)
        };
        let (frame, whole) = (self.frame, window.rect(self.frame));
        for row in starts(&window.rows) {
            for tile in starts(&window.cols)
                .map(|col| Tile::new(row, col))
                .filter(|&tile| !is_open[index(tile)])
            {
                let extent = block_of(map, side, tile).1;
                let [width, height] =
                    [extent.width, extent.height].map(|tiles| f64::from(tiles) * frame.scale);
                let rect = Rect { width, height, ..frame.tile(tile) };
                self.surface
                    .shape(Shape::Rect(rect, 0.0), Ink::fill(self.palette.wall.faded(0.45)));
            }
        }
        let ink = Ink::line(self.palette.muted.faded(0.35), 1.0);
        let (near, far) = (whole.at(0.0, 0.0), whole.at(1.0, 1.0));
        for y in starts(&window.rows).map(|row| frame.tile(Tile::new(row, 0)).y).chain([far.y]) {
            self.surface
                .shape(Shape::Polyline(&[near.x, far.x].map(|x| Point::new(x, y + 0.5))), ink);
        }
        for x in starts(&window.cols).map(|col| frame.tile(Tile::new(0, col)).x).chain([far.x]) {
            self.surface
                .shape(Shape::Polyline(&[near.y, far.y].map(|y| Point::new(x + 0.5, y))), ink);
        }
    }
}
