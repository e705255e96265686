//! Values for JavaScript.

use js_sys::JSON;
use maxtile::view::messages::Lang;
use serde_json::Value;
use wasm_bindgen::JsValue;

pub fn to_js(value: &Value) -> JsValue {
    JSON::parse(&value.to_string()).expect("serde writes valid JSON")
}

/// The text in each language, so that the page can switch without asking again.
pub fn worded(text: impl Fn(Lang) -> String) -> Value {
    Lang::ALL.into_iter().map(|lang| (lang.code(), text(lang))).collect()
}
