//! Every choice that changes a search, with the lecture's as the defaults.

use serde::{Deserialize, Serialize};

use crate::{Cost, Decimal, Direction, Heuristic, Order, SearchError};

/// Declares an option with a fixed set of named values, the first being the default.
#[macro_export]
macro_rules! choice {
    ($(#[$doc:meta])* $type:ident as $option:literal {
        $first:ident = $first_name:literal $(, $value:ident = $name:literal)* $(,)?
    }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
        #[derive(serde::Serialize, serde::Deserialize)]
        #[cfg_attr(feature = "ts", derive(tsify::Tsify))]
        pub enum $type {
            #[default]
            #[serde(rename = $first_name)]
            $first,
            $(#[serde(rename = $name)] $value,)*
        }

        impl $type {
            pub const ALL: &[Self] = &[Self::$first, $(Self::$value),*];
            pub const NAMES: &[&str] = &[$first_name, $($name),*];

            pub fn name(self) -> &'static str {
                Self::NAMES[self as usize]
            }
        }

        impl std::str::FromStr for $type {
            type Err = $crate::SearchError;

            fn from_str(text: &str) -> Result<Self, Self::Err> {
                let index = Self::NAMES.iter().position(|n| n.eq_ignore_ascii_case(text.trim()));
                index.map(|index| Self::ALL[index]).ok_or_else(|| $crate::SearchError::UnknownChoice {
                    option: $option.into(),
                    value: text.into(),
                    allowed: Self::NAMES.join(", "),
                })
            }
        }
    };
}

choice!(Algorithm as "algorithm" {
    AStar = "astar",
    Dijkstra = "dijkstra",
    Greedy = "greedy",
    Bfs = "bfs",
    Dfs = "dfs",
    LocalBest = "local-best",
    Bidirectional = "bidirectional",
    Jps = "jps",
    Ida = "ida",
    Ids = "ids",
});
choice!(Ties as "ties" { Oldest = "oldest", Newest = "newest", LowH = "low-h" });
choice!(Revisit as "revisit" { Reopen = "reopen", Update = "update", Never = "never" });
choice!(GoalTest as "goal-test" { Select = "select", Generate = "generate" });
choice!(Moves as "moves" { Eight = "8", Four = "4" });
choice!(Diagonal as "diagonal" { One = "1", Fourteen = "14", Sqrt2 = "sqrt2" });
choice!(Corners as "corners" { Cut = "cut", Avoid = "avoid", Squeeze = "squeeze" });
choice!(Border as "border" { Outside = "outside", Inside = "inside" });

/// Which moves exist and what they cost. Searches that share these solve the same problem.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
pub struct Rules {
    pub moves: Moves,
    pub diagonal: Diagonal,
    pub corners: Corners,
    pub border: Border,
}

impl Rules {
    pub fn straight_length(self) -> Cost {
        if self.diagonal == Diagonal::Fourteen { Cost::whole(10) } else { Cost::ONE }
    }

    pub fn length(self, direction: Direction) -> Cost {
        match self.diagonal {
            Diagonal::Fourteen if direction.is_diagonal() => Cost::whole(14),
            Diagonal::Sqrt2 if direction.is_diagonal() => Cost::SQRT2,
            _ => self.straight_length(),
        }
    }

    pub fn allows(self, direction: Direction) -> bool {
        self.moves == Moves::Eight || !direction.is_diagonal()
    }
}

/// How one search goes about a problem.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
pub struct Method {
    pub algorithm: Algorithm,
    pub heuristic: Heuristic,
    pub weight: Decimal,
    pub ties: Ties,
    /// `None` follows the weight: see [`Method::revisit`].
    pub revisit: Option<Revisit>,
    pub goal_test: GoalTest,
    #[cfg_attr(feature = "ts", tsify(type = "string"))]
    pub order: Order,
}

impl Default for Method {
    fn default() -> Self {
        Algorithm::default().into()
    }
}

impl From<Algorithm> for Method {
    fn from(algorithm: Algorithm) -> Self {
        Self {
            algorithm,
            heuristic: Heuristic::default(),
            weight: Decimal::ONE,
            ties: Ties::default(),
            revisit: None,
            goal_test: GoalTest::default(),
            order: Order::default(),
        }
    }
}

impl Algorithm {
    /// The ones that a student runs by hand, with one OPEN and one CLOSED.
    pub const LECTURE: &[Self] =
        &[Self::AStar, Self::Dijkstra, Self::Greedy, Self::Bfs, Self::Dfs, Self::LocalBest];

    pub fn uses_h(self) -> bool {
        self.uses_c() || matches!(self, Self::Greedy | Self::LocalBest)
    }

    /// Whether it scores nodes by c = s + weight × h.
    pub fn uses_c(self) -> bool {
        matches!(self, Self::AStar | Self::Bidirectional | Self::Jps | Self::Ida)
    }

    pub fn uses_weight(self) -> bool {
        self == Self::AStar
    }

    /// Whether OPEN is ordered by a score, and so can hold ties.
    pub fn is_ranked(self) -> bool {
        self != Self::Bfs && !self.is_stack()
    }

    pub fn is_stack(self) -> bool {
        matches!(self, Self::Dfs | Self::Ida | Self::Ids)
    }

    pub fn uses_revisit(self) -> bool {
        matches!(self, Self::AStar | Self::Dijkstra)
    }

    pub fn uses_goal_test(self) -> bool {
        Self::LECTURE.contains(&self)
    }
}

impl Method {
    pub const MAX_WEIGHT: u32 = 1000;

    /// The weight in force: 1 for an algorithm that takes none.
    pub fn weight(&self) -> Decimal {
        if self.algorithm.uses_weight() { self.weight } else { Decimal::ONE }
    }

    /// The revisit rule in force. Weighted A* reopens so often that by default it does not.
    pub fn revisit(&self) -> Revisit {
        match self.revisit {
            _ if self.algorithm.uses_c() && !self.algorithm.uses_revisit() => Revisit::Reopen,
            _ if !self.algorithm.uses_revisit() => Revisit::Never,
            Some(revisit) => revisit,
            None if self.weight() > Decimal::ONE => Revisit::Update,
            None => Revisit::Reopen,
        }
    }

    /// The goal test in force.
    pub fn goal_test(&self) -> GoalTest {
        if self.algorithm.uses_goal_test() { self.goal_test } else { GoalTest::Select }
    }

    /// The tie rule in force.
    pub fn ties(&self) -> Ties {
        if self.ties == Ties::LowH && !self.algorithm.uses_h() { Ties::Oldest } else { self.ties }
    }
}

/// The names that [`set_option`] takes.
pub const OPTION_NAMES: &[&str] = &[
    "algorithm",
    "heuristic",
    "weight",
    "ties",
    "revisit",
    "goal-test",
    "order",
    "moves",
    "diagonal",
    "corners",
    "border",
];

/// The named values of an option, default first; empty for one that takes free text.
pub fn option_choices(name: &str) -> &'static [&'static str] {
    match name {
        "algorithm" => Algorithm::NAMES,
        "heuristic" => Heuristic::NAMES,
        "ties" => Ties::NAMES,
        "revisit" => Revisit::NAMES,
        "goal-test" => GoalTest::NAMES,
        "moves" => Moves::NAMES,
        "diagonal" => Diagonal::NAMES,
        "corners" => Corners::NAMES,
        "border" => Border::NAMES,
        "coords" => crate::Coords::NAMES,
        _ => &[],
    }
}

/// Sets an option from text, as the command, JavaScript and the page all do.
pub fn set_option(
    rules: &mut Rules,
    method: &mut Method,
    name: &str,
    value: &str,
) -> Result<(), SearchError> {
    match name {
        "algorithm" => method.algorithm = value.parse()?,
        "heuristic" => method.heuristic = value.parse()?,
        "weight" => {
            method.weight = value.parse().map_err(|why| SearchError::BadNumber {
                option: name.into(),
                value: value.into(),
                why,
            })?;
        }
        "ties" => method.ties = value.parse()?,
        "revisit" if value == "auto" => method.revisit = None,
        "revisit" => method.revisit = Some(value.parse()?),
        "goal-test" | "goalTest" => method.goal_test = value.parse()?,
        "order" => method.order = value.parse()?,
        "moves" => rules.moves = value.parse()?,
        "diagonal" => rules.diagonal = value.parse()?,
        "corners" => rules.corners = value.parse()?,
        "border" => rules.border = value.parse()?,
        _ => return Err(SearchError::UnknownOption { name: name.into() }),
    }
    Ok(())
}
