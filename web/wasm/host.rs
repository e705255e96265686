//! The page, as the judge's worker sees it.

use js_sys::Promise;
use maxtile::judge::monitor::Halt;
use serde::de::DeserializeOwned;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

#[wasm_bindgen]
extern "C" {
    pub type Host;

    #[wasm_bindgen(method)]
    pub fn build(this: &Host, request: JsValue) -> Promise;

    /// The check is about to end without a verdict, since clang refuses what GCC may build.
    #[wasm_bindgen(method, js_name = cannotBuild)]
    pub fn cannot_build(this: &Host, complaint: &str) -> Promise;

    #[wasm_bindgen(method)]
    pub fn run(this: &Host, program: u32, job: JsValue) -> Promise;

    #[wasm_bindgen(method)]
    pub fn slowdown(this: &Host) -> Promise;

    #[wasm_bindgen(method)]
    pub fn progress(this: &Host, phase: &str, done: usize, total: Option<usize>);

    #[wasm_bindgen(method)]
    pub fn report(this: &Host, report: JsValue);
}

pub fn from_js<T: DeserializeOwned>(value: JsValue) -> Result<T, Halt> {
    serde_wasm_bindgen::from_value(value).map_err(|error| Halt::Failed(error.to_string().into()))
}

/// The page keeps the reason for a refusal, and tells the user. This listens at once, or the refusal of a reply that
/// nobody awaits any more would be an uncaught error.
pub fn reply<T: DeserializeOwned>(promise: Promise) -> impl Future<Output = Result<T, Halt>> {
    let settled = JsFuture::from(promise);
    async { from_js(settled.await.map_err(|_| Halt::Failed("the page cannot run it".into()))?) }
}
