//! Placing enemies, kills and ambushes, and sending characters past them.

use serde::{Deserialize, Serialize};
use stepstar_games::GameError;
use stepstar_games::influence::{Ambush, Enemy, Threats};
use stepstar_search::{Decimal, Node, SearchError, Tile, World};
use tsify::Tsify;

use crate::Studio;
use crate::run::Run;
use crate::view::lists::Spot;

/// The view lists the kills on this many tiles.
const MOST_LISTED: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum Threat {
    Enemy,
    Kill,
    Ambush,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum ThreatSetting {
    Range,
    Facing,
    Arc,
    Cost,
    KillCost,
    Fade,
}

#[derive(Clone, Debug, Serialize, thiserror::Error)]
#[serde(untagged)]
#[error(transparent)]
pub enum ThreatError {
    Game(#[from] GameError),
    Search(#[from] SearchError),
}

/// What the user is doing with the threats. It is not saved.
#[derive(Clone, Debug, Default)]
pub(crate) struct Handling {
    /// The enemy that was last touched.
    chosen: usize,
    /// Whether the last press placed the first threat of its kind. Its card waits for the release,
    /// or it would move the board under the pointer.
    is_first: bool,
    /// The last round, with the revision of the scene that it left.
    round: Option<(u32, Round)>,
}

#[derive(Clone, Copy, Debug)]
struct Round {
    number: u32,
    death: Option<Tile>,
}

#[derive(Clone, Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct ThreatView {
    /// The enemy whose settings are on show.
    pub enemy: Option<Enemy>,
    pub enemy_at: Option<Spot>,
    pub kills: Vec<KillView>,
    pub kill_cost: Decimal,
    pub fade: u32,
    pub ambushes: u32,
    /// For each pane that shows its path, how many of its moves are onto a tile with influence.
    pub exposed: Vec<Option<u32>>,
    /// The ambush that the path on show walks into.
    pub deadly: Option<Spot>,
    /// Whether a character can be sent now.
    pub can_play: bool,
    /// Whether the first of a kind is being placed.
    pub placing: bool,
    pub round: Option<RoundView>,
}

#[derive(Clone, Debug, Serialize, Tsify)]
pub struct KillView {
    pub spot: Spot,
    pub count: Decimal,
    /// The whole cost of the tile.
    pub cost: Option<Decimal>,
}

#[derive(Clone, Debug, Serialize, Tsify)]
pub struct RoundView {
    pub number: u32,
    pub death: Option<Spot>,
    /// Whether the next character will die on the same tile; `None` until its path is known.
    pub repeats: Option<bool>,
}

impl Run {
    /// The path, while the end of the search is on show.
    fn shown_path(&self) -> Option<&[Node]> {
        let solution = self.trace().filter(|trace| trace.is_at_end())?.solution()?;
        solution.cost.map(|_| &solution.path[..])
    }
}

impl Studio {
    pub(crate) fn chosen_enemy(&self) -> Option<usize> {
        Some(self.handling.chosen.min(self.scene.threats.enemies.len().checked_sub(1)?))
    }

    /// Chooses the enemy on this tile, if there is one.
    pub(crate) fn grab_enemy(&mut self, tile: Tile) -> bool {
        self.handling.is_first = false;
        let found = self.scene.threats.enemies.iter().position(|enemy| enemy.at == tile);
        found.inspect(|&index| self.handling.chosen = index).is_some()
    }

    /// The threats as they are once `threat` is pressed on `tile`, or dragged there.
    /// `None` if that changes nothing.
    pub(crate) fn placed(&mut self, threat: Threat, tile: Tile, is_press: bool) -> Option<Threats> {
        let World::Grid(grid) = &self.scene.problem.world else { return None };
        let (mut threats, chosen) = (self.scene.threats.clone(), self.chosen_enemy());
        if is_press {
            self.handling.is_first = match threat {
                Threat::Enemy => threats.enemies.is_empty(),
                _ => threats.kills.is_empty() && threats.ambushes.is_empty(),
            };
        }
        let has_enemy = threats.enemies.iter().any(|enemy| enemy.at == tile);
        match threat {
            _ if !grid.is_open(tile) => return None,
            Threat::Enemy if has_enemy => return None,
            Threat::Enemy if is_press => {
                // A new enemy is like the last, so a row of them needs setting only once.
                let model = chosen.map_or(Enemy::new(tile), |index| threats.enemies[index]);
                self.handling.chosen = threats.enemies.len();
                threats.enemies.push(Enemy { at: tile, ..model });
            }
            Threat::Enemy => threats.enemies.get_mut(self.handling.chosen)?.at = tile,
            _ if !is_press => return None,
            Threat::Kill => threats.record_kill(tile),
            Threat::Ambush if threats.ambushes.contains(&Ambush { at: tile }) => {
                threats.ambushes.retain(|ambush| ambush.at != tile);
            }
            Threat::Ambush => threats.ambushes.push(Ambush { at: tile }),
        }
        // Past a limit on their number, nothing more is placed.
        threats.check(&self.scene.problem.world).ok().map(|()| threats)
    }

    /// Sets a number of the chosen enemy, or of all kills, from what the user typed.
    pub fn set_threat(&mut self, setting: ThreatSetting, text: &str) -> Result<(), ThreatError> {
        let value: Decimal = text.parse().map_err(|why| SearchError::BadNumber {
            option: "threat".into(),
            value: text.into(),
            why,
        })?;
        let (whole, chosen) = ((value.thousandths() + 500) / 1000, self.chosen_enemy());
        self.try_edit(|scene| {
            let threats = &mut scene.threats;
            match (setting, chosen.map(|index| &mut threats.enemies[index])) {
                (ThreatSetting::KillCost, _) => threats.kill_cost = value,
                (ThreatSetting::Fade, _) => threats.fade = whole,
                (_, None) => {}
                (ThreatSetting::Range, Some(enemy)) => enemy.range = whole,
                (ThreatSetting::Facing, Some(enemy)) => enemy.facing = whole % 360,
                (ThreatSetting::Arc, Some(enemy)) => enemy.arc = whole,
                (ThreatSetting::Cost, Some(enemy)) => enemy.cost = value,
            }
            Ok(threats.check(&scene.problem.world)?)
        })
    }

    pub fn remove_enemy(&mut self) {
        if let Some(index) = self.chosen_enemy() {
            self.edit(|scene| _ = scene.threats.enemies.remove(index));
        }
    }

    pub fn forget_kills(&mut self) {
        self.edit(|scene| scene.threats.kills.clear());
    }

    /// Sends one character along the path, and shows the path that the next one will take.
    pub fn play_round(&mut self) {
        let (Some(path), Some(size)) = (self.next_path(), self.scene.problem.world.size()) else {
            return;
        };
        let mut threats = self.scene.threats.clone();
        let death = threats.play_round(size, path);
        let number = self.last_round().map_or(1, |round| round.number + 1);
        self.edit(|scene| scene.threats = threats);
        self.handling.round = Some((self.revision, Round { number, death }));
        self.finish();
    }

    /// The way that a character would go, wherever the clock stands.
    fn next_path(&self) -> Option<&[Node]> {
        let is_plain = !self.scene.compare && self.scene.vehicle.is_none();
        let run = self.runs.first().filter(|run| {
            is_plain && run.problem.world.size() == self.scene.problem.world.size()
        })?;
        let solution = run.trace()?.solution()?;
        solution.cost.map(|_| &solution.path[..])
    }

    fn last_round(&self) -> Option<Round> {
        self.handling.round.filter(|round| round.0 == self.revision).map(|round| round.1)
    }

    pub(crate) fn threat_view(&self) -> Option<ThreatView> {
        let (World::Grid(grid), threats) = (&self.scene.problem.world, &self.scene.threats) else {
            return None;
        };
        if threats.is_empty() {
            return None;
        }
        let spot = |tile| grid.size().node(tile).map(|site| self.site_spot(site));
        let next_death = self.next_path().map(|path| threats.first_ambush(grid.size(), path));
        let exposed = |run: &Run| {
            let World::Grid(heated) = &run.problem.world else { return None };
            let is_hot =
                |&&node: &&Node| heated.influence().get(node as usize) > Some(&Decimal::ZERO);
            Some(run.shown_path()?.iter().skip(1).filter(is_hot).count() as u32)
        };
        let kills = threats.kills.iter().take(MOST_LISTED).filter_map(|kills| {
            let spot = spot(kills.at)?;
            let cost = threats.tile_cost(grid, spot.site).map(|cost| cost.total);
            Some(KillView { spot, count: kills.count, cost })
        });
        let enemy = self.chosen_enemy().map(|index| threats.enemies[index]);
        Some(ThreatView {
            enemy,
            enemy_at: enemy.and_then(|enemy| spot(enemy.at)),
            kills: kills.collect(),
            kill_cost: threats.kill_cost,
            fade: threats.fade,
            ambushes: threats.ambushes.len() as u32,
            exposed: self.runs.iter().map(exposed).collect(),
            deadly: next_death.flatten().filter(|_| self.is_at_end()).and_then(spot),
            can_play: next_death.is_some(),
            placing: self.handling.is_first && self.stroke.is_some(),
            round: self.last_round().map(|Round { number, death }| RoundView {
                number,
                death: death.and_then(spot),
                repeats: next_death.map(|next| next.is_some() && next == death),
            }),
        })
    }
}
