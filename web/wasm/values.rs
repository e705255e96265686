//! Values for JavaScript.

use std::collections::BTreeMap;

use maxtile::view::messages::Lang;
use serde::Serialize;
use serde_wasm_bindgen::Serializer;
use wasm_bindgen::JsValue;

/// A text in each language, so that the page can switch without asking again.
pub type Localized = BTreeMap<&'static str, String>;

pub fn localized(text: impl Fn(Lang) -> String) -> Localized {
    Lang::ALL.into_iter().map(|lang| (lang.code(), text(lang))).collect()
}

pub fn to_js(value: &impl Serialize) -> JsValue {
    value.serialize(&Serializer::json_compatible()).expect("no tile is too large for a number")
}
