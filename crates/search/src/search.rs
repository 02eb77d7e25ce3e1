use crate::policy::Policy;
use crate::space::AnySpace;
use crate::walker::{CLEARED_A_STEP, Driver, Observer, Walker};
use crate::{
    Cost, Decimal, Effort, Expansion, Method, Node, Problem, SearchError, Solution, World,
};

/// A search in progress: an iterator whose every item is one expansion.
#[derive(Clone, Debug)]
pub struct Search {
    pub(crate) space: AnySpace,
    pub(crate) walker: Walker,
    pub(crate) driver: Option<Driver>,
}

impl Search {
    pub fn new(problem: &Problem, method: &Method) -> Result<Self, SearchError> {
        if method.weight() > Decimal::whole(Method::MAX_WEIGHT) {
            return Err(SearchError::WeightTooLarge { limit: Method::MAX_WEIGHT });
        }
        let policy = Policy::new(method);
        let space = AnySpace::new(problem, method, policy.is_stack())?;
        let walker = Walker::new(policy, stride(problem));
        let driver = Driver::new(&space, problem, method);
        Ok(Self { space, walker, driver })
    }

    /// Readies the search's memory for about as long as `steps` steps take, and says whether it is
    /// ready. Otherwise the first step does all of that, which on a large map takes frames.
    pub(crate) fn prepare(&mut self, steps: u32) -> bool {
        if self.walker.prepare(&self.space, (steps as usize).saturating_mul(CLEARED_A_STEP))
            && let Some(driver) = &mut self.driver
        {
            driver.begin(&mut self.walker, &self.space);
        }
        self.walker.is_ready
    }

    /// As [`Search::advance`], but it is one slice of work even before the first step.
    pub fn work(&mut self, steps: u32) -> Option<&Solution> {
        if self.prepare(steps) { self.advance(steps) } else { None }
    }

    /// Takes up to `steps` steps without describing them, and gives the result if that ends it.
    pub fn advance(&mut self, steps: u32) -> Option<&Solution> {
        self.run(steps, &mut ());
        self.solution()
    }

    /// Runs the rest of the search.
    pub fn finish(&mut self) -> &Solution {
        self.advance(u32::MAX).expect("a search ends within its step limit")
    }

    /// Takes a step from a node of one's own choosing; `None` if it is not on OPEN.
    pub fn choose(&mut self, node: Node) -> Option<Expansion> {
        self.step(Some(node), &mut ())
    }

    pub fn solution(&self) -> Option<&Solution> {
        self.walker.solution.as_ref()
    }

    pub fn effort(&self) -> Effort {
        if self.walker.is_ready {
            return self.walker.effort();
        }
        let second_root = self.driver.as_ref().and_then(|driver| driver.second_root(&self.space));
        Effort { generated: 1 + u32::from(second_root.is_some()), ..Effort::default() }
    }

    pub(crate) fn run(&mut self, steps: u32, observer: &mut impl Observer) {
        self.prepare(u32::MAX);
        match (&mut self.driver, &self.space) {
            (None, AnySpace::Grid(space)) => self.walker.run(&**space, steps, observer),
            (None, AnySpace::Graph(space)) => self.walker.run(space, steps, observer),
            (None, space) => self.walker.run(space, steps, observer),
            (Some(driver), space) => driver.run(&mut self.walker, space, steps, observer),
        }
    }

    pub(crate) fn step(
        &mut self,
        chosen: Option<Node>,
        observer: &mut impl Observer,
    ) -> Option<Expansion> {
        self.prepare(u32::MAX);
        match &mut self.driver {
            None => self.walker.step(&self.space, chosen, observer),
            Some(driver) => driver.step(&mut self.walker, &self.space, chosen, observer),
        }
    }
}

impl Iterator for Search {
    type Item = Expansion;

    fn next(&mut self) -> Option<Expansion> {
        self.step(None, &mut ())
    }
}

/// The cost of a typical move, which sizes OPEN's buckets. It affects speed only.
pub(crate) fn stride(problem: &Problem) -> Cost {
    match &problem.world {
        World::Grid(_) => problem.rules.straight_length(),
        World::Board(_) => Cost::ONE,
        World::Graph(graph) => {
            graph.edges().iter().take(64).map(|edge| edge.cost).max().unwrap_or_default().into()
        }
    }
}
