//! Threats, the vehicle and the link game.

use stepstar_studio::games::GameDetail;
use stepstar_studio::games::threats::ThreatSetting;
use stepstar_studio::paint::Point;
use tsify::Ts;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::boundary::{Fallible, from_js, refusal, to_js};
use crate::studio::Studio;

#[wasm_bindgen]
impl Studio {
    #[wasm_bindgen(js_name = gameDetail)]
    pub fn game_detail(&self) -> Fallible<Ts<GameDetail>> {
        to_js(&self.0.game_detail())
    }

    #[wasm_bindgen(js_name = setThreat)]
    pub fn set_threat(&mut self, setting: Ts<ThreatSetting>, text: &str) -> Fallible {
        self.0.set_threat(from_js(&setting)?, text).map_err(refusal)
    }

    #[wasm_bindgen(js_name = removeEnemy)]
    pub fn remove_enemy(&mut self) {
        self.0.remove_enemy();
    }

    #[wasm_bindgen(js_name = forgetKills)]
    pub fn forget_kills(&mut self) {
        self.0.forget_kills();
    }

    #[wasm_bindgen(js_name = playRound)]
    pub fn play_round(&mut self) {
        self.0.play_round();
    }

    #[wasm_bindgen(js_name = setVehicle)]
    pub fn set_vehicle(&mut self, sensor: Option<u32>) -> Fallible {
        self.0.set_vehicle(sensor).map_err(refusal)
    }

    #[wasm_bindgen(js_name = stepPlans)]
    pub fn step_plans(&mut self, on: bool) {
        self.0.step_plans(on);
    }

    #[wasm_bindgen(js_name = skipAhead)]
    pub fn skip_ahead(&mut self) {
        self.0.skip_ahead();
    }

    pub fn deal(&mut self, width: u32, height: u32, seed: u32) -> Fallible {
        self.0.deal(width, height, seed).map_err(refusal)
    }

    pub fn pick(&mut self, at: Ts<Point>) -> Fallible {
        self.0.pick(from_js(&at)?);
        Ok(())
    }

    #[wasm_bindgen(js_name = removePair)]
    pub fn remove_pair(&mut self) {
        self.0.remove_pair();
    }

    pub fn hint(&mut self) {
        self.0.hint();
    }

    pub fn shuffle(&mut self, seed: u32) {
        self.0.shuffle(seed);
    }
}
