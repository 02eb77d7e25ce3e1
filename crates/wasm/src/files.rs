//! Import, sharing and autosave. What cannot be read is thrown as a `ReadError`.

use stepstar_formats::{Legend, Scenario, Scene, code, decode_with};
use stepstar_studio::files::{Bookmark, Imported, Snapshot, import};
use tsify::Ts;
use wasm_bindgen::prelude::{JsValue, wasm_bindgen};
use web_sys::{TextDecoder, TextDecoderOptions};

use crate::boundary::{Fallible, from_js, refusal, to_js};
use crate::studio::Studio;

#[wasm_bindgen(js_name = checkLength)]
pub fn check_length(bytes: f64) -> Fallible {
    stepstar_formats::check_length(bytes as usize).map_err(refusal)
}

/// The text, and whether any of it was malformed.
fn browser_text(encoding: &str, bytes: &[u8]) -> (String, bool) {
    let decode = |fatal| {
        let options = TextDecoderOptions::new();
        options.set_fatal(fatal);
        TextDecoder::new_with_label_and_options(encoding, &options)?.decode_with_u8_array(bytes)
    };
    // The second reading only finds the line to blame.
    decode(true).map_or_else(|_| (decode(false).unwrap_or_default(), true), |text| (text, false))
}

#[wasm_bindgen(js_name = importBytes)]
pub fn import_bytes(
    bytes: &[u8],
    name: Option<String>,
    encoding: Option<String>,
    legend: Option<String>,
) -> Fallible<Ts<Imported>> {
    let legend: Option<Legend> = legend.map(|text| text.parse()).transpose().map_err(refusal)?;
    let text =
        decode_with(bytes, encoding.as_deref(), |used, bytes| browser_text(used.name(), bytes))
            .map_err(refusal)?;
    to_js(&import(&text, name.as_deref(), legend.as_ref()).map_err(refusal)?)
}

#[wasm_bindgen(js_name = packScene)]
pub fn pack_scene(json: &str) -> String {
    code::pack(Scene::CODE, json)
}

#[wasm_bindgen(js_name = unpackScene)]
pub fn unpack_scene(packed: &str) -> Fallible<String> {
    code::unpack(packed, Scene::CODE).map_err(refusal)
}

/// A scene file on its way in. Opening it reads whatever is left.
#[wasm_bindgen]
pub struct SceneReader(stepstar_formats::SceneReader);

#[wasm_bindgen]
impl SceneReader {
    #[wasm_bindgen(constructor)]
    pub fn new(json: &str) -> Fallible<Self> {
        stepstar_formats::SceneReader::new(json).map(Self).map_err(refusal)
    }

    /// Reads for about a millisecond; false once nothing is left.
    pub fn work(&mut self) -> Fallible<bool> {
        self.0.advance(1000).map_err(refusal)
    }

    fn scene(self) -> Fallible<Scene> {
        self.0.finish().map_err(refusal)
    }
}

#[wasm_bindgen]
impl Studio {
    #[wasm_bindgen(js_name = sceneFile)]
    pub fn scene_file(&self) -> String {
        self.0.scene().to_json()
    }

    #[wasm_bindgen(js_name = sceneCode)]
    pub fn scene_code(&self) -> String {
        self.0.scene().to_code()
    }

    pub fn snapshot(&self) -> Fallible<Ts<Snapshot>> {
        to_js(&self.0.scene().into())
    }

    /// Whether a scene has been opened since the last call. If `wanted`, it gives the one replaced.
    #[wasm_bindgen(js_name = takeReplaced, unchecked_return_type = "Snapshot | boolean")]
    pub fn take_replaced(&mut self, wanted: bool) -> Fallible<JsValue> {
        Ok(match self.0.take_replaced() {
            Some(scene) if wanted => to_js(&Snapshot::from(scene))?.into(),
            scene => scene.is_some().into(),
        })
    }

    pub fn bookmark(&self) -> Fallible<Ts<Bookmark>> {
        to_js(&self.0.bookmark())
    }

    /// Shows a snapshot where the user left it, with nothing to undo.
    pub fn resume(&mut self, file: SceneReader, bookmark: Ts<Bookmark>) -> Fallible {
        let Bookmark { compare, step } = from_js(&bookmark)?;
        self.0.show(Scene { compare, step, ..file.scene()? });
        Ok(())
    }

    /// Opens a scene as it was saved.
    #[wasm_bindgen(js_name = openScene)]
    pub fn open_scene(&mut self, file: SceneReader) -> Fallible {
        self.0.open(file.scene()?);
        Ok(())
    }

    #[wasm_bindgen(js_name = openHere)]
    pub fn open_here(&mut self, file: SceneReader) -> Fallible<bool> {
        Ok(self.0.open_here(file.scene()?))
    }

    #[wasm_bindgen(js_name = openWorld)]
    pub fn open_world(&mut self, file: SceneReader) -> Fallible {
        self.0.open_world(file.scene()?);
        Ok(())
    }

    pub fn describe(&mut self, title: &str, notes: &str) {
        self.0.describe(title, notes);
    }

    pub fn pose(&mut self, scenario: Ts<Scenario>) -> Fallible {
        self.0.pose(&from_js(&scenario)?).map_err(refusal)
    }

    #[wasm_bindgen(js_name = isPosed)]
    pub fn is_posed(&self, scenario: Ts<Scenario>) -> Fallible<bool> {
        Ok(self.0.is_posed(&from_js(&scenario)?))
    }

    #[wasm_bindgen(js_name = endLabels)]
    pub fn end_labels(&self) -> Vec<String> {
        self.0.end_labels().into()
    }
}
