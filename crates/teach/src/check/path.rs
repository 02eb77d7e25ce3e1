//! Checks that a path is legal, and as cheap as its algorithm promises.

use std::collections::HashMap;

use stepstar_search::{
    Algorithm, Cost, Direction, Fate, GoalTest, Node, Problem, Revisit, Search, Ties, World,
};

use super::program::Program;
use super::{Entry, Failure, Fault, Habit, Marking};
use crate::Refusal;

/// Naming a mistake is a courtesy, so a search for one stops after this many chosen steps.
const GUIDED_STEPS: u32 = 20_000;

pub(super) fn judge(program: &Program, entries: &[Entry]) -> Marking {
    let Walk { mut marking, costs, sources } = walk_either_way(program, entries);
    if !marking.is_valid() {
        return marking;
    }
    (marking.cost, marking.cheapest) = (costs.last().copied(), program.cheapest());
    let path = &marking.trail;
    let as_far_as = |index: usize, algorithm: Option<Algorithm>| {
        let problem = Problem { goal: path[index], ..program.problem.clone() };
        let method = algorithm.map_or_else(|| problem.reference_method(), Into::into);
        Program::new(&problem, &method).search().finish().clone()
    };
    let fault_at = |index: usize| {
        if program.method.algorithm == Algorithm::Bfs {
            let least = as_far_as(index, Some(Algorithm::Bfs)).path.len().saturating_sub(1) as u32;
            (least < index as u32).then_some(Fault::Longer { moves: index as u32, least })
        } else {
            let least = as_far_as(index, None).cost?;
            (least < costs[index]).then_some(Fault::Costlier { cost: costs[index], least })
        }
    };
    let is_wrong = if program.method.algorithm == Algorithm::Bfs {
        fault_at(path.len() - 1).is_some()
    } else {
        marking.cost > marking.cheapest
            && dearest_promised(program, marking.cheapest).is_some_and(|c| marking.cost > Some(c))
    };
    if is_wrong {
        // Every part of a best path is a best path, so the first bad prefix is found by halving.
        let indexes: Vec<usize> = (0..path.len()).collect();
        let index = indexes.partition_point(|&index| fault_at(index).is_none());
        marking.failure = fault_at(index).map(|fault| Failure {
            node: Some(path[index]),
            ..Failure::new(&path[..index], sources[index], fault, Vec::new())
        });
    }
    marking
}

/// The most that a correct program's path can cost; `None` if its method promises nothing.
fn dearest_promised(program: &Program, cheapest: Option<Cost>) -> Option<Cost> {
    let Program { problem, method, .. } = program;
    if problem.guarantees_cheapest(method) {
        return cheapest;
    }
    let is_thorough = method.algorithm == Algorithm::AStar
        && method.revisit() == Revisit::Reopen
        && method.goal_test == GoalTest::Select;
    if !is_thorough {
        return None;
    }
    // Whatever h is, the highest c that A* expands is the same under every tie-breaking.
    let mut search = program.search();
    let at_goal = search.scores(problem.goal, Cost::ZERO).c?;
    let highest = search.by_ref().filter_map(|step| step.scores.c).max()?;
    search.solution()?.cost.map(|_| highest - at_goal + Cost::floor(1e-7))
}

/// Whether `program` returns this very path under one of the usual tie rules, or one that
/// favours the path.
pub(super) fn is_returned_by(program: &Program, entries: &[Entry]) -> bool {
    let marking = walk_either_way(program, entries).marking;
    let path = &marking.trail;
    let under = |&ties: &Ties| program.with(|_, method| method.ties = ties).search();
    marking.is_valid()
        && (guided_path(program, path).as_ref() == Some(path)
            || program.signed.is_none()
                && Ties::ALL.iter().map(under).any(|mut search| search.finish().path == *path))
}

fn guided_path(program: &Program, path: &[Node]) -> Option<Vec<Node>> {
    let mut run = program.start();
    let places: HashMap<Node, usize> = path.iter().copied().zip(0..).collect();
    let mut reached = 0;
    for _ in 0..GUIDED_STEPS {
        let wanted = path.get(reached).filter(|&&node| run.standings.refuse(node).is_none());
        let node = wanted.copied().or_else(|| run.standings.allowed().next())?;
        reached = reached.max(places.get(&node).map_or(0, |place| place + 1));
        run.take(node);
        if let Some(solution) = run.search.solution() {
            return Some(solution.path.clone());
        }
    }
    None
}

pub(super) fn is_legal(program: &Program, entries: &[Entry]) -> bool {
    walk_either_way(program, entries).marking.is_valid()
}

/// A path as far as it is legal, with the cost up to each node and the entry that gave it.
struct Walk {
    marking: Marking,
    costs: Vec<Cost>,
    sources: Vec<Option<Entry>>,
}

fn walk_either_way(program: &Program, entries: &[Entry]) -> Walk {
    let forwards = walk(program, entries.iter().copied());
    if forwards.marking.is_valid() {
        return forwards;
    }
    let mut backwards = walk(program, entries.iter().copied().rev());
    backwards.marking.note(Habit::Backwards);
    let (start, goal) = (Some(program.problem.start), Some(program.problem.goal));
    let is_backwards = match (entries[0].1, entries[entries.len() - 1].1) {
        _ if backwards.marking.is_valid() => true,
        (first, last) if first == start || last == goal => false,
        (first, last) if first == goal || last == start => true,
        _ => backwards.marking.reach() > forwards.marking.reach(),
    };
    if is_backwards { backwards } else { forwards }
}

fn walk(program: &Program, entries: impl Iterator<Item = Entry>) -> Walk {
    let Problem { start, goal, world, .. } = &program.problem;
    let search = Program::new(&program.problem, &Algorithm::Bfs.into()).search();
    let mut marking = Marking { trail: vec![*start], ..Marking::default() };
    let (mut costs, mut sources) = (vec![Cost::ZERO], vec![None]);
    let mut walked = vec![false; world.sites()];
    walked[*start as usize] = true;
    let mut entries = entries.peekable();
    if entries.next_if(|first| first.1 == Some(*start)).is_none() {
        marking.note(Habit::NoStart);
    }
    for entry in entries.map(Some).chain([None]) {
        let from = marking.trail[marking.trail.len() - 1];
        let to = entry.map_or(Some(*goal), |entry| entry.1);
        let fault = match to.map(|to| (to, search.move_cost(from, to))) {
            None => Fault::NoSuchNode,
            // A list of moves names each node twice.
            Some((to, _)) if to == from => continue,
            Some(_) if from == *goal => Fault::AfterEnd,
            Some((to, Some(Ok(_)))) if walked[to as usize] => Fault::Loop,
            Some((to, Some(Ok(cost)))) => {
                walked[to as usize] = true;
                costs.push(costs[costs.len() - 1] + cost);
                sources.push(entry);
                marking.trail.push(to);
                if entry.is_none() {
                    marking.note(Habit::NoGoal);
                }
                continue;
            }
            Some(_) if entry.is_none() => Fault::Incomplete,
            Some((_, Some(Err(Fate::Corner)))) => Fault::CutsCorner { from },
            Some((_, Some(Err(_)))) => Fault::Refused { why: Refusal::Wall },
            Some((_, None)) => Fault::NotANeighbour { from },
        };
        let mut allowed = exits(world, &search, from);
        allowed.retain(|&node| !walked[node as usize] && from != *goal);
        marking.failure = Some(Failure::new(&marking.trail, entry, fault, allowed));
        break;
    }
    Walk { marking, costs, sources }
}

fn exits(world: &World, search: &Search, from: Node) -> Vec<Node> {
    if let World::Graph(graph) = world {
        return graph.arcs(from).iter().map(|arc| arc.0).collect();
    }
    let near = |&way| world.size().and_then(|size| size.node(size.tile(from).towards(way)));
    let is_legal = |&to: &Node| matches!(search.move_cost(from, to), Some(Ok(_)));
    Direction::ALL.iter().filter_map(near).filter(is_legal).collect()
}
