use serde::Serialize;
use serde::de::DeserializeOwned;
use tsify::{Ts, Tsify};
use wasm_bindgen::JsValue;

pub type Fallible<T = ()> = Result<T, JsValue>;

/// An error as the plain object that the page words in the user's language.
pub fn refusal(error: impl Serialize) -> JsValue {
    let serializer = serde_wasm_bindgen::Serializer::new().serialize_maps_as_objects(true);
    error.serialize(&serializer).unwrap_or_else(JsValue::from)
}

pub fn to_js<T: Tsify + Serialize>(value: &T) -> Fallible<Ts<T>> {
    Ts::from_rust(value).map_err(mismatch)
}

pub fn from_js<T: Tsify<JsType: Clone> + DeserializeOwned>(value: &Ts<T>) -> Fallible<T> {
    value.to_rust().map_err(mismatch)
}

/// A value that does not match its declared type is a fault of the page, not of the user.
fn mismatch(error: tsify::Error) -> JsValue {
    js_sys::TypeError::new(&error.to_string()).into()
}
