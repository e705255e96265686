//! The page, as the judge's worker sees it.

use js_sys::{JSON, Promise};
use maxtile::judge::monitor::Halt;
use serde::de::DeserializeOwned;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

#[wasm_bindgen]
extern "C" {
    pub type Host;

    #[wasm_bindgen(method)]
    pub fn build(this: &Host, text: &str, build: &str) -> Promise;

    #[wasm_bindgen(method)]
    pub fn run(this: &Host, program: u32, job: JsValue) -> Promise;

    #[wasm_bindgen(method)]
    pub fn progress(this: &Host, phase: &str, done: usize, total: Option<usize>);

    #[wasm_bindgen(method)]
    pub fn report(this: &Host, report: JsValue);
}

pub fn from_js<T: DeserializeOwned>(value: &JsValue) -> Result<T, Halt> {
    let text = JSON::stringify(value).ok().and_then(|text| text.as_string()).unwrap_or_default();
    serde_json::from_str(&text).map_err(|error| Halt::Failed(error.into()))
}

/// The page keeps the reason for a refusal, and tells the user.
pub async fn answer<T: DeserializeOwned>(promise: Promise) -> Result<T, Halt> {
    from_js(&JsFuture::from(promise).await.map_err(|_| Halt::Failed("the page cannot run it".into()))?)
}
