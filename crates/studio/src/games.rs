//! What a scene can have beside its search: threats, a vehicle, or a link game in play.

pub mod journey;
pub mod link;
pub mod threats;

use serde::Serialize;
use stepstar_formats::Scene;
use stepstar_games::area::Area;
use stepstar_games::influence::TileCost;
use stepstar_search::World;
use tsify::Tsify;

use self::journey::{Journey, VehicleView};
use self::link::{LinkView, Linking};
use self::threats::ThreatView;
use crate::Studio;
use crate::run::Run;

#[derive(Clone, Debug, Serialize, Tsify)]
pub struct GameView {
    pub threats: Option<ThreatView>,
    pub vehicle: Option<VehicleView>,
    pub link: Option<LinkView>,
}

/// What the games know of the tile that is pointed at.
#[derive(Clone, Debug, Default, Serialize, Tsify)]
pub struct GameDetail {
    /// Only where the scene has threats.
    pub cost: Option<TileCost>,
    pub ambush: bool,
    /// Whether the vehicle has yet to see it.
    pub unseen: bool,
    /// Which of the link game's sets holds it.
    pub set: Option<u32>,
}

impl Run {
    /// This run of a scene's own problem, with the scene's vehicle or link game.
    pub(crate) fn with_game(self, scene: &Scene) -> Self {
        let journey = Journey::new(scene, &self.problem);
        let mut run = match &journey {
            Some(journey) => Self::of(journey.drive.problem(0, &journey.knowledge), self.method),
            None => self,
        };
        (run.journey, run.linking) = (journey, Linking::new(&run.problem));
        run
    }

    /// Whether a vehicle is on the move, when its plan's search is not drawn.
    pub(crate) fn is_driving(&self) -> bool {
        self.journey.as_ref().is_some_and(|journey| journey.is_moving())
    }
}

impl Studio {
    pub(crate) fn game_view(&self) -> GameView {
        GameView {
            threats: self.threat_view(),
            vehicle: self.vehicle_view(),
            link: self.link_view(),
        }
    }

    pub fn game_detail(&self) -> GameDetail {
        let (Some(site), threats) = (self.pointed, &self.scene.threats) else {
            return GameDetail::default();
        };
        let World::Grid(grid) = &self.scene.problem.world else {
            return GameDetail { set: self.set_of(site), ..GameDetail::default() };
        };
        let unseen =
            self.journey().is_some_and(|journey| journey.knowledge.terrain(site).is_none());
        GameDetail {
            cost: threats.tile_cost(grid, site).filter(|_| !threats.is_empty() && !unseen),
            ambush: threats.ambushes.iter().any(|ambush| ambush.at == grid.size().tile(site)),
            unseen,
            set: None,
        }
    }
}

/// Drops whatever an edit has left off the map, so that the scene can be read back, and a vehicle
/// that has no tiles to drive on.
pub(crate) fn tidy(scene: &mut Scene) {
    let size = match &scene.problem.world {
        World::Grid(grid) => Some(grid.size()),
        _ => None,
    };
    let on_map = |tile| size.is_some_and(|size| size.node(tile).is_some());
    scene.threats.retain(on_map);
    scene.vehicle.take_if(|_| size.is_none() || scene.search.area != Area::Fine);
    if let Some(vehicle) = &mut scene.vehicle {
        vehicle.changes.retain(|change| on_map(change.at));
    }
}
