//! Undo and redo. Scenes share their maps, so a snapshot costs only what an edit changed.

use std::collections::VecDeque;

use stepstar_formats::Scene;
use stepstar_search::World;

use crate::Studio;

const MOST_SCENES: usize = 200;
/// Roughly the bytes that the kept maps may take together.
const MOST_BYTES: usize = 64 << 20;

#[derive(Default)]
pub(crate) struct History {
    pub past: VecDeque<Scene>,
    pub future: Vec<Scene>,
}

impl History {
    pub fn remember(&mut self, scene: Scene) {
        self.future.clear();
        self.past.push_back(scene);
        let mut bytes: usize = self.past.iter().skip(1).map(weight).sum();
        while self.past.len() > MOST_SCENES || bytes > MOST_BYTES {
            self.past.pop_front();
            bytes -= self.past.front().map_or(0, weight);
        }
    }
}

fn weight(scene: &Scene) -> usize {
    match &scene.problem.world {
        World::Graph(graph) => {
            let vertices = graph.vertices().iter().map(|vertex| 80 + vertex.name.len());
            vertices.sum::<usize>() + 32 * graph.edges().len()
        }
        world => 2 * world.sites(),
    }
}

impl Studio {
    pub fn undo(&mut self) {
        if let Some(scene) = self.history.past.pop_back() {
            self.history.future.push(self.scene.clone());
            self.restore(scene);
        }
    }

    pub fn redo(&mut self) {
        if let Some(scene) = self.history.future.pop() {
            self.history.past.push_back(self.scene.clone());
            self.restore(scene);
        }
    }

    /// The user stays in the place they are in.
    fn restore(&mut self, scene: Scene) {
        self.stroke = None;
        self.apply(|old| *old = Scene { compare: old.compare, ..scene });
    }
}
