//! One journey, worked out a slice at a time and kept so that any part can be shown again.

use std::sync::Arc;

use serde::Serialize;
use stepstar_search::{
    Cost, Decimal, Direction, Grid, Method, Node, Outcome, Problem, Rules, STEP_LIMIT, Search,
    SearchError, Size, WALL, World,
};

use super::knowledge::{Knowledge, Sighting};
use super::{Change, Vehicle};
use crate::sight::{disc, in_range, sees};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
pub enum Surprise {
    /// A wall blocks the plan.
    Wall,
    /// A tile on the plan costs more than was thought.
    Cost,
    /// A tile that it had seen is now open or cheaper, so there may be a better way.
    Opening,
}

/// What made the vehicle plan again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cause {
    pub surprise: Surprise,
    pub node: Node,
}

/// One plan, and the moves made on it.
#[derive(Clone, Debug)]
pub struct Leg {
    /// The moves made before it.
    pub moves: u32,
    /// The search steps of all the plans before it, and of its own.
    pub steps_before: u32,
    pub steps: u32,
    /// `None` for the first plan.
    pub cause: Option<Cause>,
}

#[derive(Clone, Debug)]
pub struct Drive {
    /// The map as it is at the vehicle's latest move.
    world: Grid,
    rules: Rules,
    goal: Node,
    method: Method,
    sensor: u32,
    /// The changes still to come, last first, each with the terrain that it brings.
    pending: Vec<(Change, u8)>,
    knowledge: Knowledge,
    sightings: Vec<Sighting>,
    /// Every tile stood on, with the cost of the drive up to there.
    trail: Vec<(Node, Cost)>,
    legs: Vec<Leg>,
    planning: Option<(Search, Option<Cause>)>,
    /// What is left of the plan, from the goal back to the vehicle.
    plan: Vec<Node>,
    end: Option<Result<Outcome, SearchError>>,
}

impl Drive {
    /// `grid` is `problem`'s world, with its influence.
    pub fn new(
        grid: &Grid,
        problem: &Problem,
        method: &Method,
        vehicle: &Vehicle,
    ) -> Result<Self, SearchError> {
        problem.search(method)?;
        let (mut world, mut pending) = (grid.clone(), Vec::new());
        for &change in vehicle.changes.iter().rev() {
            if let Some(node) = grid.size().node(change.at).filter(|&node| node != problem.goal) {
                pending.push((change, world.terrain()[node as usize]));
                world.set(node, change.was);
            }
        }
        let mut drive = Self {
            world,
            rules: problem.rules,
            goal: problem.goal,
            method: method.clone(),
            sensor: vehicle.sensor,
            pending,
            knowledge: Knowledge::new(grid.size()),
            sightings: Vec::new(),
            trail: vec![(problem.start, Cost::ZERO)],
            legs: Vec::new(),
            planning: None,
            plan: Vec::new(),
            end: None,
        };
        drive.sense();
        drive.start_planning(None);
        Ok(drive)
    }

    /// Does about as much work as `steps` steps of a search. It ends `Found` on arrival.
    pub fn advance(&mut self, steps: u32) -> Option<&Result<Outcome, SearchError>> {
        let mut left = steps;
        while left > 0 && self.end.is_none() {
            let work = if self.planning.is_some() { self.think(left) } else { self.roll() };
            left = left.saturating_sub(work);
        }
        self.end()
    }

    pub fn end(&self) -> Option<&Result<Outcome, SearchError>> {
        self.end.as_ref()
    }

    pub fn size(&self) -> Size {
        self.world.size()
    }

    /// The finished plans.
    pub fn legs(&self) -> &[Leg] {
        &self.legs
    }

    /// Every tile stood on, with the cost of the drive up to there.
    pub fn trail(&self) -> &[(Node, Cost)] {
        &self.trail
    }

    /// The search steps of all the finished plans.
    pub fn steps(&self) -> u32 {
        self.legs.last().map_or(0, |leg| leg.steps_before + leg.steps)
    }

    /// Brings `knowledge` to what the vehicle knew after `moves` moves.
    pub fn recall(&self, moves: u32, knowledge: &mut Knowledge) {
        let count = self.sightings.partition_point(|sighting| sighting.moves <= moves);
        knowledge.hold(&self.sightings, count, &self.world);
    }

    /// The search that the vehicle would make after `moves` moves, knowing this.
    pub fn problem(&self, moves: u32, knowledge: &Knowledge) -> Problem {
        let world = World::Grid(Arc::clone(knowledge.map()));
        Problem { world, rules: self.rules, start: self.trail[moves as usize].0, goal: self.goal }
    }

    fn moves(&self) -> u32 {
        self.trail.len() as u32 - 1
    }

    fn start_planning(&mut self, cause: Option<Cause>) {
        match self.problem(self.moves(), &self.knowledge).search(&self.method) {
            Ok(search) => self.planning = Some((search, cause)),
            Err(error) => self.end = Some(Err(error)),
        }
    }

    fn think(&mut self, steps: u32) -> u32 {
        let Some((mut search, cause)) = self.planning.take() else { return 0 };
        let before = search.effort().expanded;
        let Some(solution) = search.work(steps) else {
            self.planning = Some((search, cause));
            return steps;
        };
        let steps = solution.effort.expanded;
        self.legs.push(Leg { moves: self.moves(), steps_before: self.steps(), steps, cause });
        self.plan = solution.path.iter().rev().copied().collect();
        if self.plan.len() <= 1 {
            self.end = Some(Ok(solution.outcome));
        } else if self.steps() >= 10 * STEP_LIMIT {
            self.end = Some(Ok(Outcome::GaveUp));
        }
        steps - before
    }

    /// Makes one move and looks around.
    fn roll(&mut self) -> u32 {
        let [.., to, from] = self.plan[..] else { unreachable!("a plan has a move left") };
        self.plan.pop();
        let length = self.rules.length(self.direction(from, to));
        let driven = self.trail[self.moves() as usize].1 + length * self.world.tile_cost(to);
        self.trail.push((to, driven));
        let first = self.sightings.len();
        self.sense();
        if to == self.goal {
            self.end = Some(Ok(Outcome::Found));
        } else if let Some(cause) = self.contradiction(&self.sightings[first..]) {
            self.start_planning(Some(cause));
        }
        4 * self.sensor * self.sensor + self.plan.len() as u32 / 16
    }

    fn sense(&mut self) {
        let (moves, size) = (self.moves(), self.world.size());
        while let Some((change, terrain)) = self.pending.pop_if(|next| next.0.after <= moves) {
            size.node(change.at).into_iter().for_each(|node| self.world.set(node, terrain));
        }
        let own = self.trail[moves as usize].0;
        let here = size.tile(own);
        for (tile, node) in disc(size, here, self.sensor) {
            let (terrain, before) =
                (self.world.terrain()[node as usize], self.knowledge.terrain(node));
            // It feels every tile that it could move to, and drives out of a wall dropped on it.
            if before != Some(terrain)
                && (node != own || terrain != WALL)
                && (in_range(here, tile, 1) || sees(&self.world, here, tile))
            {
                self.sightings.push(Sighting { moves, node, terrain, before });
            }
        }
        self.knowledge.hold(&self.sightings, self.sightings.len(), &self.world);
    }

    /// The first thing along the plan that `news` contradicts.
    fn contradiction(&self, news: &[Sighting]) -> Option<Cause> {
        let map = self.knowledge.map();
        let (size, exits) = (map.size(), map.exits(self.rules.corners));
        let here = size.tile(*self.plan.last()?);
        let is_dearer = |seen: &Sighting| match seen.before {
            None => map.tile_cost(seen.node) > Decimal::ONE,
            Some(before) => seen.terrain > before,
        };
        let near = |pair: &&[Node]| in_range(here, size.tile(pair[0]), self.sensor + 2);
        let on_plan = self.plan.windows(2).rev().filter(near).find_map(|pair| {
            let (from, to) = (pair[1], pair[0]);
            if exits[from as usize] >> self.direction(from, to) as u8 & 1 == 0 {
                // The wall is the tile itself, or one whose corner the move would pass.
                let (a, b) = (from % size.width, to % size.width);
                let node = [to, from - a + b, to - b + a].into_iter().find(|&n| map.is_wall(n))?;
                return Some(Cause { surprise: Surprise::Wall, node });
            }
            let dearer = news.iter().any(|seen| seen.node == to && is_dearer(seen));
            dearer.then_some(Cause { surprise: Surprise::Cost, node: to })
        });
        let is_opening = |seen: &&Sighting| {
            seen.terrain != WALL && seen.before.is_some_and(|was| was == WALL || was > seen.terrain)
        };
        on_plan.or_else(|| {
            let node = news.iter().find(is_opening)?.node;
            Some(Cause { surprise: Surprise::Opening, node })
        })
    }

    fn direction(&self, from: Node, to: Node) -> Direction {
        let (from, to) = (self.world.size().tile(from), self.world.size().tile(to));
        from.direction_to(to).expect("a path moves one tile at a time")
    }
}
